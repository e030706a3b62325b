//! The words that boards and keys for families and for children leave out.

use gridlex_base::prelude::*;
use gridlex_dictionaries::{RUDE_LISTS, RudeLists};

use crate::dictionary::{Dictionary, DictionaryBuilder, is_word};
use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::rules::{Directions, Rules};
use crate::search::Solver;
use crate::text::Language;

/// Whom a list of rude words is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Family,
    Children,
}

impl Audience {
    /// The stricter of the two that are asked for.
    pub(crate) fn of(family_safe: bool, for_children: bool) -> Option<Self> {
        for_children.then_some(Self::Children).or(family_safe.then_some(Self::Family))
    }

    pub(crate) fn setting(self) -> Setting {
        match self {
            Self::Family => Setting::FamilySafe,
            Self::Children => Setting::ForChildren,
        }
    }

    /// The rude words of `language`. The English ones stand in for a list that it lacks.
    pub(crate) fn rude_words(self, language: Language) -> Result<Dictionary> {
        let english = &RUDE_LISTS[0];
        let own = lists_of(language).unwrap_or(english);
        let mut lists = vec![own.family_safe];
        if self == Self::Children {
            match own.for_children {
                Some(list) => lists.push(list),
                None => lists.extend([english.family_safe].into_iter().chain(english.for_children)),
            }
        }
        let mut builder = DictionaryBuilder::new(language);
        for word in lists.into_iter().flat_map(str::split_ascii_whitespace) {
            // House rules may leave nothing of a word, which no board can then spell.
            let is_spelled = || language.fold(word).is_some_and(|folded| is_word(&folded));
            builder
                .add_word(word)
                .or_else(|error| if is_spelled() { Err(error) } else { Ok(()) })?;
        }
        builder.build("the list of rude words")
    }
}

fn lists_of(language: Language) -> Option<&'static RudeLists> {
    let code = language.code();
    RUDE_LISTS.iter().find(|lists| lists.code == code || lists.variants.contains(&code))
}

/// A solver that finds unwanted words wherever they can be traced, however short they are and
/// whichever way they run.
pub(crate) fn spotter(unwanted: &Dictionary, rules: Rules) -> Solver {
    let mut rules = rules.unscored();
    rules.min_length = 1;
    rules.directions = Directions::ALL;
    Solver::new(unwanted, rules)
}

/// What to tell someone who wants no rude words in `language`. `fix` takes a list of more.
pub(crate) fn language_note(language: Language, fix: Setting) -> Option<Message> {
    let cause = format!(
        "no list of rude words is built in for {language}, so the English one is used; list others with "
    );
    lists_of(language).is_none().then(|| message!(cause, fix).warning())
}
