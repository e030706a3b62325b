//! Letters. A *letter* is an alphabetic character together with the combining marks after it.

use unicode_normalization::char::is_combining_mark;

/// The most letters on a tile, and so the most that one letter may fold to.
pub const TILE_LETTERS: usize = 8;

/// Whether `c` belongs to the letter before it.
#[inline]
pub fn is_mark(c: char) -> bool {
    // The ranges spare Latin, Greek and Cyrillic letters the look-up.
    !matches!(c, '\0'..='\u{2FF}' | '\u{370}'..='\u{482}') && is_combining_mark(c)
}

/// Characters that editors leave in text and that no reader sees: soft hyphens, joiners,
/// direction marks, stray byte-order marks and the DOS end-of-file mark.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The length of a word in letters.
#[inline]
pub fn letter_count(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { word.chars().filter(|&c| !is_mark(c)).count() }
}

/// Each letter of a word, with its marks.
pub fn letters(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = word.chars().next()?.len_utf8();
        let length = word.len() - word[first..].trim_start_matches(is_mark).len();
        let letter;
        (letter, word) = word.split_at(length);
        Some(letter)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_part_of_its_letter() {
        assert_eq!(letter_count("किताब"), 3);
        assert_eq!(letter_count("мой"), 3);
    }
}
