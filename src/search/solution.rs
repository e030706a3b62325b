//! What a search returns.

use std::fmt;
use std::ops::Range;

use crate::board::Cell;
use crate::dictionary::Dictionary;

/// How many words a board holds and what they score together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// The number of distinct words.
    pub count: usize,
    /// The sum of their scores.
    pub score: u64,
}

#[derive(Clone)]
struct Entry {
    rank: u32,
    score: u64,
    text: Range<usize>,
    path: Range<usize>,
}

/// Words with their scores and paths, in three flat buffers.
#[derive(Clone, Default)]
pub(super) struct Found {
    entries: Vec<Entry>,
    text: String,
    cells: Vec<u32>,
}

impl Found {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.text.clear();
        self.cells.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, rank: u32, score: u64, text: &str, path: &[u32]) {
        let (text_start, path_start) = (self.text.len(), self.cells.len());
        self.text.push_str(text);
        if !path.is_empty() {
            self.cells.extend_from_slice(path);
        }
        let (text, path) = (text_start..self.text.len(), path_start..self.cells.len());
        self.entries.push(Entry { rank, score, text, path });
    }

    /// Adds the words of `other` in rank order, each with the first of its best scores.
    pub(super) fn absorb(&mut self, mut other: Self) {
        other.entries.sort_by_key(|entry| (entry.rank, std::cmp::Reverse(entry.score)));
        other.entries.dedup_by_key(|entry| entry.rank);
        for Entry { rank, score, text, path } in other.entries {
            self.push(rank, score, &other.text[text], &other.cells[path]);
        }
    }

    pub(super) fn forget_paths(&mut self) {
        if !self.cells.is_empty() {
            self.entries.iter_mut().for_each(|entry| entry.path = 0..0);
        }
    }

    pub(super) fn scores(&self) -> impl ExactSizeIterator<Item = u64> {
        self.entries.iter().map(|entry| entry.score)
    }
}

/// The words on a board, in folded byte order. Clone it to keep it past the solver's next board.
#[derive(Clone)]
pub struct Solution {
    pub(super) dictionary: Dictionary,
    pub(super) columns: usize,
    pub(super) found: Found,
    pub(super) totals: Totals,
}

impl Solution {
    /// The count and the score. O(1).
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Each word once. O(1) a word.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        self.found.entries.iter().map(|entry| Word { solution: self, entry })
    }

    /// The words by score, then by length, then in order. O(n log n).
    pub fn best_first(&self) -> Vec<Word<'_>> {
        let mut words: Vec<_> = self.words().collect();
        words.sort_by_cached_key(|word| std::cmp::Reverse((word.score(), word.letters())));
        words
    }

    pub(crate) fn word_of_rank(&self, rank: u32) -> Option<Word<'_>> {
        let entries = &self.found.entries;
        let index = entries.binary_search_by_key(&rank, |entry| entry.rank).ok()?;
        Some(Word { solution: self, entry: &entries[index] })
    }
}

/// One word of a [`Solution`]. It displays as its first real spelling.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    solution: &'a Solution,
    entry: &'a Entry,
}

impl<'a> Word<'a> {
    /// The folded form. O(1).
    #[inline]
    pub fn text(&self) -> &'a str {
        &self.solution.found.text[self.entry.text.clone()]
    }

    /// The length in letters. Linear in it.
    pub fn letters(&self) -> usize {
        crate::text::letter_count(self.text())
    }

    /// The score of its best path. O(1).
    pub fn score(&self) -> u64 {
        self.entry.score
    }

    /// That path, from the first letter; empty after [`Solver::list`](super::Solver::list).
    /// O(1) a cell.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<'a> {
        let columns = self.solution.columns;
        self.cells().iter().map(move |&index| Cell::at(index, columns))
    }

    /// As [`Dictionary::spellings`]: nothing unless the word lists spell it otherwise. O(log n).
    pub fn spellings(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.solution.dictionary.spellings(self.entry.rank as usize)
    }

    pub(crate) fn cells(&self) -> &'a [u32] {
        &self.solution.found.cells[self.entry.path.clone()]
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spellings().next().unwrap_or(self.text()))
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Word({}, {} points)", self.text(), self.score())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
