//! The lines that may stand above a board: titles, and a Princeton size line.

use super::brackets;
use super::layout::{BoardSize, is_empty_row};
use super::row::{is_filler, is_separator};
use super::special::{TileText, looks_special};
use crate::text::{is_mark, letter_count, letters};

/// More lines of prose than this are not a title.
const MAX_TITLE_LINES: usize = 8;

/// A board's text, split at its first row.
pub(super) struct Heading<'t> {
    pub titles: Vec<&'t str>,
    pub size: Option<BoardSize>,
    pub body: &'t str,
}

impl<'t> Heading<'t> {
    pub(super) fn split(text: &'t str) -> Self {
        let mut heading = Self { titles: Vec::new(), size: None, body: text };
        let last_row = text.rsplit('\n').find(|line| !is_empty_row(line)).unwrap_or("");
        while heading.size.is_none() && !heading.body.is_empty() {
            let (line, rest) = heading.body.split_once('\n').unwrap_or((heading.body, ""));
            heading.size = size_line(line);
            if heading.size.is_none() && !is_empty_row(line) {
                let room = heading.titles.len() < MAX_TITLE_LINES && !std::ptr::eq(line, last_row);
                if !(room && is_title(line, last_row)) {
                    break;
                }
                heading.titles.push(line.trim_matches(is_filler));
            }
            heading.body = rest;
        }
        heading
    }

    /// The same text with the last title as a row, if that is one word right above rows that are
    /// words too. `text` is what was split.
    pub(super) fn without_last_title(&self, text: &'t str) -> Option<Self> {
        let (last, titles) = self.titles.split_last().filter(|_| self.size.is_none())?;
        let above = text[..text.len() - self.body.len()].strip_suffix('\n')?;
        let line =
            above.rsplit('\n').next().filter(|line| line.trim_matches(is_filler) == *last)?;
        let is_run = |line: &str| words(line).nth(1).is_none() && !line.contains('/');
        let body = &text[above.len() - line.len()..];
        body.split('\n').all(is_run).then(|| Self { titles: titles.to_vec(), size: None, body })
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator)
        .map(|word| word.trim_matches(is_filler))
        .filter(|word| !word.is_empty())
}

/// Whether `text` starts with its only capital.
pub(super) fn is_capitalised(text: &str) -> bool {
    let mut letters = text.trim_matches(is_filler).chars();
    letters.next().is_some_and(char::is_uppercase) && letters.all(|c| !c.is_uppercase())
}

fn size_line(line: &str) -> Option<BoardSize> {
    let mut numbers = words(line).map(|word| word.parse::<u32>().ok());
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Some(rows), Some(columns), None) => Some((rows as usize, columns as usize)),
        _ => None,
    }
}

/// The length of the longest run of letters in a word, outside brackets and multipliers.
fn longest_run(word: &str) -> usize {
    let letters = word.split([':', '[']).next().unwrap_or("");
    letters.split(|c: char| !is_part_of_letter(c)).map(letter_count).max().unwrap_or(0)
}

fn is_part_of_letter(c: char) -> bool {
    c.is_alphabetic() || is_mark(c)
}

/// The line with a blank for each tile that is plainly one: in brackets, or special.
fn with_tiles_as_blanks(line: &str) -> String {
    let blanked = |word: &str| {
        let bare = word.trim_matches(is_filler);
        let tile = bare.split(':').next().unwrap_or(bare);
        let is_short = |text: TileText| {
            text.letters.chars().all(is_part_of_letter)
                && (1..=5).contains(&letter_count(text.letters))
        };
        if looks_special(tile) && TileText::listed_in(tile).all(is_short) {
            return word.replacen(tile, "?", 1);
        }
        // A title may end in a word such as "(easy)".
        let is_prose = |inner: &str| {
            brackets::inside(bare) == Some(inner)
                && !looks_special(inner)
                && letter_count(inner) > 3
        };
        let mut blanked = String::new();
        let mut copied = 0;
        for (group, _) in brackets::tiles_in(word).filter(|(_, inner)| !is_prose(inner)) {
            blanked.extend([&word[copied..group.start], "?"]);
            copied = group.end;
        }
        blanked + &word[copied..]
    };
    line.split_inclusive(is_separator).map(blanked).collect()
}

/// Whether `line` is prose beside a real `row`. A row with a slip in it is not: skipping that
/// would silently solve another board.
///
/// A title has no letters at all, or has a word of three and differs from the row in kind: by a
/// label or a comment mark, by its case, by characters that no tile has, or by its number of words.
fn is_title(line: &str, row: &str) -> bool {
    if line.len() > 400 {
        return false;
    }
    let line = &*with_tiles_as_blanks(line);
    let row = &*with_tiles_as_blanks(row);
    let count = words(line).count();
    let row_count = words(row).count();
    let long_words = |text| words(text).filter(|word| longest_run(word) >= 3).count();
    let no_letters = !line.contains(|c: char| c.is_alphabetic() || "?#_".contains(c))
        && line.contains(|c: char| !is_filler(c) && !"./".contains(c));
    if no_letters {
        return true;
    }
    let foreign = |c: char| !(is_part_of_letter(c) || is_filler(c) || ".#_?[]:/".contains(c));
    let labelled = line.trim_end_matches(is_filler).ends_with(':') || line.contains(": ");
    let cased_unlike_row = is_capitalised(line) && !is_capitalised(row);
    let squashed_row =
        letters(line).filter(|letter| !letter.starts_with(is_filler)).count().abs_diff(row_count)
            <= 1;
    let commented = line.starts_with("# ") && words(line).any(|word| longest_run(word) > 3);
    if long_words(line) == 0 {
        false
    } else if labelled || commented && long_words(row) <= 1 {
        true
    } else if row.contains('/') {
        !line.contains('/')
    } else if !row.trim().contains(is_separator) {
        // The tiles stand side by side, so a row is one word of about the right length.
        let gap = letter_count(line.trim()).abs_diff(letter_count(row.trim()));
        let odd = line.contains(foreign) || cased_unlike_row;
        count > 1 && (gap > 1 || odd) || count == 1 && odd && gap > 1 || cased_unlike_row && gap > 0
    } else if long_words(row) > 0 {
        line.contains(foreign) && count != row_count
    } else if count == 1 && !line.contains(foreign) {
        cased_unlike_row || !squashed_row
    } else {
        long_words(line) * 2 > count
            || long_words(line) * 2 == count && count != row_count
            || line.contains(foreign) && count != row_count
    }
}
