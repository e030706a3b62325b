//! The words that family-safe boards and keys leave out.

use crate::dictionary::{Dictionary, DictionaryBuilder, ListOptions};
use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::rules::{Directions, Rules};
use crate::search::Solver;
use crate::text::{Language, TextReader};

/// English only, and never complete. `dictionaries/README.md` gives its source and credit.
const WORDS: &str = include_str!("../../dictionaries/family-safe.txt");

pub(crate) fn rude_words(language: Language) -> Result<Dictionary> {
    let mut builder = DictionaryBuilder::new(language);
    builder.add_list(
        TextReader::new("the family-safe list", WORDS.as_bytes()),
        &ListOptions::default(),
    )?;
    builder.build("the family-safe list")
}

/// A solver that finds unwanted words wherever they can be traced, however short they are and
/// whichever way they run.
pub(crate) fn spotter(unwanted: &Dictionary, rules: Rules) -> Solver {
    let mut rules = rules.unscored();
    rules.min_length = 1;
    rules.directions = Directions::ALL;
    Solver::new(unwanted, rules)
}

/// What to tell someone who asks for family-safe output in `language`.
pub(crate) fn language_note(language: Language) -> Option<Message> {
    let cause = "the family-safe list is English; list other words with ";
    (language != Language::ENGLISH)
        .then(|| message!(cause, Setting::Avoid, " or ", Setting::Exclude))
}
