//! Folding text into the letters that boards, guesses and words are compared by.

mod fold;
mod folding;
mod language;
mod letters;
mod repertoire;

use std::fmt::{self, Write};

pub use fold::NotALetter;
pub use folding::{Folding, is_joiner};
pub use language::{Language, LanguageExt};
pub use letters::{
    TILE_LETTERS, continues_letter, ends_in_half_letter, is_invisible, is_mark, letter_count,
    letters,
};

/// Writes a cell's name as a spreadsheet does: row 0, column 1 is `B1`.
pub fn write_cell_name(out: &mut impl Write, row: usize, column: usize) -> fmt::Result {
    write_column_name(out, column)?;
    write!(out, "{}", row + 1)
}

fn write_column_name(out: &mut impl Write, column: usize) -> fmt::Result {
    if column >= 26 {
        write_column_name(out, column / 26 - 1)?;
    }
    out.write_char(char::from(b'A' + (column % 26) as u8))
}

/// Quotes a piece of input for a message, cut to a readable length.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// A user's text with nothing that a terminal, XML or a font would take for more than text.
pub fn one_line(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}
