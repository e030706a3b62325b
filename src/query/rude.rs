//! The words that boards and keys for families and for children leave out.

use crate::dictionary::{BuiltIn, Dictionary, DictionaryBuilder};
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

    /// Those of `language`, or the English ones if it has none.
    pub(crate) fn rude_words(self, language: Language) -> Result<Dictionary> {
        self.rude_words_from(BuiltIn::of(language).unwrap_or(BuiltIn::english()), language)
    }

    pub(crate) fn rude_words_from(self, lists: &BuiltIn, language: Language) -> Result<Dictionary> {
        let more = if self == Self::Children { lists.for_children } else { "" };
        let mut builder = DictionaryBuilder::new(language);
        lists
            .family_safe
            .lines()
            .chain(more.lines())
            .try_for_each(|word| builder.add_word(word))?;
        builder.build("the list of rude words")
    }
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
    BuiltIn::of(language).is_none().then(|| message!(cause, fix))
}
