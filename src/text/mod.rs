//! Turning bytes into text, and text into the folded letters that everything else compares.

mod container;
mod decoder;
pub(crate) mod encoding;
mod fence;
mod file_name;
mod fold;
mod folding;
mod guesses;
pub(crate) mod json;
mod language;
pub(crate) mod literal;
mod parts;
mod reader;
mod repertoire;
mod suspicion;
pub(crate) mod table;

pub(crate) use container::read_whole;
pub(crate) use decoder::undecodable;
pub(crate) use fence::unfence;
pub use file_name::looks_like_file_name;
pub(crate) use fold::{is_invisible, is_mark, letter_count, letters};
pub(crate) use folding::{Folding, is_joiner};
pub(crate) use guesses::without_numbering;
pub use guesses::{split_guesses, split_lines};
pub use language::Language;
pub(crate) use parts::{Parts, listed, prefer};
pub(crate) use reader::Filter;
pub use reader::{Lines, TextReader};
pub(crate) use suspicion::{suspect_tile, suspect_words};

/// Quotes a piece of input for a message, cut to a readable length.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// A user's text with nothing that a terminal, XML or a font would take for more than text.
pub(crate) fn one_line(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}
