//! Turning bytes into text, and text into the folded letters that everything else compares.

mod fold;
mod guesses;
pub(crate) mod json;
mod language;
mod reader;
mod repertoire;
pub(crate) mod table;

pub(crate) use fold::{Folding, is_invisible, is_mark, letter_count, letters};
pub use guesses::split_guesses;
pub(crate) use guesses::without_numbering;
pub use language::Language;
pub use reader::{Lines, TextReader};

/// Quotes a piece of input for a message, cut to a readable length.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}
