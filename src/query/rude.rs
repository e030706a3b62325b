//! The words that boards and keys for families and for children leave out.

use gridlex_base::prelude::*;

use crate::dictionary::{BuiltIn, Dictionary, DictionaryBuilder, is_word};
use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::rules::{Directions, Rules};
use crate::search::Solver;
use crate::text::Language;

/// The one list of each language that has no built-in dictionary: a line of its code and its words.
#[cfg(feature = "languages")]
const OTHER_LANGUAGES: &str = include_str!("../../dictionaries/others/family-safe.txt");
#[cfg(not(feature = "languages"))]
const OTHER_LANGUAGES: &str = "";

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

    /// Those of `language`. The English ones stand in for a list that it lacks.
    pub(crate) fn rude_words(self, language: Language) -> Result<Dictionary> {
        let built_in = BuiltIn::of(language).unwrap_or(BuiltIn::english());
        let other = other_list(language);
        let lists = match self {
            Self::Family => vec![other.unwrap_or(built_in.family_safe)],
            Self::Children => {
                vec![other.unwrap_or(""), built_in.family_safe, built_in.for_children]
            }
        };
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

fn other_list(language: Language) -> Option<&'static str> {
    // Norwegian has a code for each of its written forms too.
    let code = if matches!(language.code(), "nb" | "nn") { "no" } else { language.code() };
    OTHER_LANGUAGES.lines().find_map(|line| line.strip_prefix(code)?.strip_prefix(' '))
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
    let has_list = BuiltIn::of(language).is_some() || other_list(language).is_some();
    (!has_list).then(|| message!(cause, fix).warning())
}
