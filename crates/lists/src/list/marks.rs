//! The symbols with which game lists mark the words that only one edition has, as in `SCAT#`.

use gridlex_base::text::{is_mark, letter_count};

use super::ListInput;

const MARKS: [char; 11] = ['#', '+', '*', '$', '^', '%', '!', '&', '=', '~', '<'];

/// Whether marks account for most of the symbols in the list. In `c++` they are part of the entry.
pub(super) fn has_edition_marks(input: &ListInput) -> bool {
    let mut marked = 0;
    let mut others = 0;
    for word in input.complex_lines().filter_map(|line| line.split_whitespace().next()) {
        match unmarked(word) {
            Some(bare) if letter_count(bare) >= 3 && !word.ends_with('!') => marked += 1,
            Some(_) => {}
            None => {
                others += usize::from(
                    word.contains(|c: char| c.is_ascii_punctuation() && !"'-.".contains(c)),
                )
            }
        }
    }
    marked > others
}

/// The word of two letters or more before one or two marks.
pub(super) fn unmarked(entry: &str) -> Option<&str> {
    let word = entry.trim_end_matches(MARKS);
    let is_word =
        || letter_count(word) >= 2 && word.chars().all(|c| c.is_alphabetic() || is_mark(c));
    (matches!(entry.len() - word.len(), 1 | 2) && is_word()).then_some(word)
}
