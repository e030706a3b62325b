//! A word or a phrase of a bank.

use crate::dictionary::is_word;
use crate::text::{Language, is_mark, one_line};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// As it was written.
    pub text: String,
    /// Its letters, folded. It is `None` if no tiles could spell it.
    pub word: Option<String>,
}

impl Entry {
    pub(super) fn new(text: &str, language: Language) -> Self {
        Self { text: one_line(text), word: sought_form(text, language) }
    }
}

/// The letters of `text` without its spaces and punctuation, unless it has a digit, no letter or
/// too many.
pub(super) fn sought_form(text: &str, language: Language) -> Option<String> {
    // The modifier letter is typed for an apostrophe.
    let is_kept = |&c: &char| c.is_alphanumeric() && c != 'ʼ' || is_mark(c) && c != '\u{FE0F}';
    let letters = String::from_iter(text.chars().filter(is_kept));
    language.fold(&letters).filter(|word| !word.is_empty() && is_word(word))
}
