//! What each column of a table holds, from top to bottom.

use std::collections::HashSet;

use crate::list::ranks::Ranks;
use crate::list::text::{bare_word, is_wordlike};
use crate::list::text::{is_part_of_speech, is_prose};
use crate::table::{Row, is_number};

/// As many columns as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;
/// A column with more different words than this holds no mere categories.
const MANY: usize = 150;

#[derive(Default)]
pub(super) struct Column {
    pub filled: usize,
    numbers: usize,
    lettered: usize,
    words: usize,
    phrases: usize,
    /// The phrases of two words and nothing else, which are more often entries than remarks.
    pairs: usize,
    /// The phrases that read as definitions.
    prose: usize,
    /// Up to [`MANY`] of its words.
    distinct: HashSet<Box<str>>,
    pub ranks: Ranks,
    sum: f64,
    last: f64,
}

impl Column {
    pub(super) fn survey<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Self> {
        let mut columns = Vec::new();
        for row in rows {
            columns.resize_with(columns.len().max(row.width().min(MAX_COLUMNS)), Self::default);
            columns
                .iter_mut()
                .zip(row.cells())
                .filter(|(_, cell)| !cell.is_empty())
                .for_each(|(column, cell)| column.add(cell));
        }
        columns
    }

    fn add(&mut self, cell: &str) {
        self.filled += 1;
        if is_number(cell) {
            self.numbers += 1;
            self.ranks.add(cell);
            self.last = cell.replace([',', ' '], "").parse().unwrap_or(0.0);
            self.sum += self.last;
            return;
        }
        let word = if cell.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            cell
        } else {
            bare_word(cell)
        };
        self.lettered += usize::from(word.contains(char::is_alphabetic));
        self.phrases += usize::from(word.contains(' '));
        self.prose += usize::from(word.contains(' ') && is_prose(word));
        let pair = word.split_once(' ');
        self.pairs += usize::from(pair.is_some_and(|(a, b)| is_wordlike(a) && is_wordlike(b)));
        if is_wordlike(word) {
            self.words += 1;
            if self.distinct.len() < MANY {
                self.distinct.insert(word.into());
            }
        }
    }

    /// A few cells such as "n/a" do not stop a column from being numbers.
    pub(super) fn has_letters(&self) -> bool {
        self.lettered > 0 && !self.is_numbers()
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.numbers * 2 > self.filled
    }

    pub(super) fn tenths_of_words(&self) -> usize {
        10 * self.words / self.filled.max(1)
    }

    pub(super) fn is_phrases(&self) -> bool {
        self.phrases * 2 >= self.filled
    }

    pub(super) fn ends_in_sum(&self) -> bool {
        self.numbers > 2 && self.last > 0.0 && (self.sum - 2.0 * self.last).abs() < 1e-6 * self.sum
    }

    /// Whether it holds words, which are not just parts of speech.
    pub(super) fn is_words(&self) -> bool {
        self.words * 2 > self.filled && !self.is_parts_of_speech()
    }

    /// The same, where a short phrase is an entry too.
    pub(super) fn is_entries(&self) -> bool {
        (self.words + self.pairs) * 2 > self.filled && (self.pairs > 0 || self.is_words())
    }

    /// Whether it plainly holds no guesses, but numbers, definitions or parts of speech.
    pub(super) fn is_about_guesses(&self) -> bool {
        self.is_numbers()
            || self.prose * 2 >= self.filled.max(1)
            || self.words > 1 && self.is_parts_of_speech()
    }

    /// Whether a few labels repeat all the way down.
    pub(super) fn is_categories(&self) -> bool {
        self.distinct.len() * 3 <= self.words.min(MANY)
    }

    fn is_parts_of_speech(&self) -> bool {
        self.distinct.iter().all(|word| is_part_of_speech(word))
    }

    /// Whether this holds words, and `first` only codes, sentences or a few categories.
    pub(super) fn is_better_than(&self, first: &Self) -> bool {
        self.is_words()
            && (first.is_parts_of_speech()
                || first.words * 10 < first.filled
                || first.distinct.len() * 5 <= self.distinct.len())
    }
}
