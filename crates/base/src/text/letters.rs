//! Letters. A *letter* is an alphabetic character together with the combining marks after it.
//! An Indic conjunct, such as क्ष, is one letter too.

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// The most letters on a tile, and so the most that one letter may fold to.
pub const TILE_LETTERS: usize = 8;

/// No script before Devanagari has conjuncts.
const FIRST_INDIC: char = '\u{900}';

/// Whether `c` belongs to the letter before it.
#[inline]
pub fn is_mark(c: char) -> bool {
    // The ranges spare Latin, Greek and Cyrillic letters the look-up.
    !matches!(c, '\0'..='\u{2FF}' | '\u{370}'..='\u{482}') && is_combining_mark(c)
}

/// Whether `c` is part of the letter before it. `earlier` has the characters before `c`, the
/// nearest first.
#[inline]
pub fn continues_letter(earlier: impl Iterator<Item = char>, c: char) -> bool {
    is_mark(c) || c >= FIRST_INDIC && joins_conjunct(earlier, c)
}

/// Whether `text` ends in a virama, so that a consonant after it would join its last letter.
#[inline]
pub fn ends_in_half_letter(text: &str) -> bool {
    !text.is_ascii() && joins_conjunct(text.chars().rev(), 'क')
}

/// Unicode's rule for grapheme clusters joins a consonant to a virama, in the scripts that do so.
fn joins_conjunct(earlier: impl Iterator<Item = char>, consonant: char) -> bool {
    /// No spelling puts more marks than this between a virama and its consonant.
    const MOST_MARKS: usize = 4;
    let mut buffer = [0; 4 * (MOST_MARKS + 1)];
    let mut start = buffer.len();
    let marks = earlier.take(MOST_MARKS).take_while(|&c| is_mark(c));
    for c in std::iter::once(consonant).chain(marks) {
        start -= c.len_utf8();
        c.encode_utf8(&mut buffer[start..]);
    }
    let text = str::from_utf8(&buffer[start..]).expect("it holds whole characters");
    let is_longer = |cluster: &str| cluster.len() > consonant.len_utf8();
    is_longer(text) && text.graphemes(true).next_back().is_some_and(is_longer)
}

/// Characters that editors leave in text and that no reader sees: soft hyphens, joiners,
/// direction marks, stray byte-order marks and the DOS end-of-file mark.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The length of a word in letters.
#[inline]
pub fn letter_count(word: &str) -> usize {
    let starts_letter = |&(at, c): &(usize, char)| !continues_letter(word[..at].chars().rev(), c);
    if word.is_ascii() { word.len() } else { word.char_indices().filter(starts_letter).count() }
}

/// Each letter of a word, with its marks.
pub fn letters(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut characters = word.char_indices();
        characters.next()?;
        let next = characters.find(|&(at, c)| !continues_letter(word[..at].chars().rev(), c));
        let length = next.map_or(word.len(), |(at, _)| at);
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

    #[test]
    fn a_conjunct_is_one_letter_in_the_scripts_that_join_it() {
        for spaced in [
            "क्ष मा",
            "स्त्री",
            "रा ष्ट्र",
            "ज़्या दा",
            "वा क्",
            "क् अ",
            "ক্ষ মা",
            "પ્રે મ",
            "ଓ ଡ଼ି ଶ୍ଚ",
            "అ మ్మ",
            "അ മ്മ",
            "ខ្មែ រ",
            // Tamil shows its virama as a dot, and joins nothing.
            "அ ம் மா",
        ] {
            let word = spaced.replace(' ', "");
            assert_eq!(Vec::from_iter(letters(&word)).join(" "), spaced);
            assert_eq!(letter_count(&word), spaced.split(' ').count());
        }
    }
}
