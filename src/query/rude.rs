//! The words that boards and keys for families and for children leave out.

use crate::dictionary::{Dictionary, DictionaryBuilder};
use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::rules::{Directions, Rules};
use crate::search::Solver;
use crate::text::Language;

/// English only, and never complete. `dictionaries/README.md` gives their sources and credit.
const FAMILY_SAFE: &str = include_str!("../../dictionaries/family-safe.txt");
const MORE_FOR_CHILDREN: &str = include_str!("../../dictionaries/for-children.txt");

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

    pub(crate) fn rude_words(self, language: Language) -> Result<Dictionary> {
        let more = if self == Self::Children { MORE_FOR_CHILDREN } else { "" };
        let mut builder = DictionaryBuilder::new(language);
        FAMILY_SAFE.lines().chain(more.lines()).try_for_each(|word| builder.add_word(word))?;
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
    let cause = "the built-in list of rude words is English; list others with ";
    (language != Language::ENGLISH).then(|| message!(cause, fix))
}
