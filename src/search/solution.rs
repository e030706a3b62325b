//! What a search returns.

use std::fmt;
use std::ops::Range;

use super::trace::first_try::{self, FirstTry};
use crate::board::{Cell, CellIndex};
use crate::dictionary::{Dictionary, Rank, WordTable};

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
struct SolutionEntry {
    rank: Rank,
    score: u64,
    text: Range<u32>,
    path: Range<u32>,
}

/// Words with their scores and paths, in three flat buffers.
#[derive(Clone, Default)]
pub(super) struct Found {
    entries: Vec<SolutionEntry>,
    text: String,
    cells: Vec<CellIndex>,
    /// Whether the entries point into the dictionary's own text, which saves copying it.
    is_borrowed: bool,
}

#[inline]
fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl Found {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.text.clear();
        self.cells.clear();
        self.is_borrowed = false;
    }

    #[inline]
    pub(super) fn push(&mut self, rank: Rank, score: u64, text: &str, path: &[CellIndex]) {
        // The limits on a dictionary keep both buffers below 2³² items.
        let text_start = self.text.len() as u32;
        let path_start = self.cells.len() as u32;
        self.text.push_str(text);
        self.cells.extend_from_slice(path);
        let text = text_start..self.text.len() as u32;
        let path = path_start..self.cells.len() as u32;
        self.entries.push(SolutionEntry { rank, score, text, path });
    }

    /// Fills an empty list with ranks and scores, and no paths.
    #[inline]
    pub(super) fn refer_to(&mut self, table: &WordTable, words: impl Iterator<Item = (Rank, u64)>) {
        let entry = |(rank, score)| SolutionEntry {
            rank,
            score,
            text: table.span(rank.index()),
            path: 0..0,
        };
        self.entries.extend(words.map(entry));
        self.is_borrowed = true;
        // Touching every word now overlaps cache misses that a reader would take one at a time.
        let first_bytes =
            self.entries.iter().map(|entry| table.text().as_bytes()[entry.text.start as usize]);
        std::hint::black_box(first_bytes.fold(0, u8::wrapping_add));
    }

    /// Completes what [`Self::refer_to`] began. Given a word that `first_try` has no path for, and its
    /// length score, `trace` appends the path and returns its score. Returns whether it always did.
    #[inline]
    pub(super) fn add_paths(
        &mut self,
        table: &WordTable,
        mut first_try: Option<&mut FirstTry>,
        mut trace: impl FnMut(&str, u64, &mut Vec<CellIndex>) -> Option<u64>,
    ) -> bool {
        for entries in self.entries.chunks_mut(first_try::WORDS) {
            if let Some(first_try) = &mut first_try {
                first_try.trace(table.text().as_bytes(), entries.iter().map(|it| widen(&it.text)));
            }
            for (index, entry) in entries.iter_mut().enumerate() {
                let start = self.cells.len();
                if !first_try
                    .as_ref()
                    .is_some_and(|tried| tried.append_path(index, &mut self.cells))
                {
                    let word = &table.text()[widen(&entry.text)];
                    let Some(score) = trace(word, entry.score, &mut self.cells) else {
                        return false;
                    };
                    entry.score = score;
                }
                entry.path = start as u32..self.cells.len() as u32;
            }
        }
        true
    }

    /// Adds the words of `other` in rank order, each with the first of its best scores.
    pub(super) fn absorb(&mut self, mut other: Self) {
        other.entries.sort_by_key(|entry| (entry.rank, std::cmp::Reverse(entry.score)));
        other.entries.dedup_by_key(|entry| entry.rank);
        for SolutionEntry { rank, score, text, path } in other.entries {
            self.push(rank, score, &other.text[widen(&text)], &other.cells[widen(&path)]);
        }
    }

    pub(super) fn forget_paths(&mut self) {
        if !self.cells.is_empty() {
            self.entries.iter_mut().for_each(|entry| entry.path = 0..0);
        }
    }

    pub(super) fn ranks(&self) -> impl ExactSizeIterator<Item = Rank> {
        self.entries.iter().map(|entry| entry.rank)
    }

    pub(super) fn scores(&self) -> impl ExactSizeIterator<Item = u64> {
        self.entries.iter().map(|entry| entry.score)
    }
}

/// The words on a board, in folded byte order. Clone it to keep it past the solver's next board.
#[derive(Clone)]
pub struct Solution {
    pub(super) dictionary: Dictionary,
    pub(super) rows: usize,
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
        let text = self.text();
        self.found.entries.iter().map(move |entry| Word { solution: self, text, entry })
    }

    /// The words by score, then by length, then in order. O(n log n).
    pub fn best_first(&self) -> Vec<Word<'_>> {
        let mut words: Vec<_> = self.words().collect();
        words.sort_by_cached_key(|word| std::cmp::Reverse((word.score(), word.letters())));
        words
    }

    pub(crate) fn word_of_rank(&self, rank: Rank) -> Option<Word<'_>> {
        let entries = &self.found.entries;
        let index = entries.binary_search_by_key(&rank, |entry| entry.rank).ok()?;
        Some(Word { solution: self, text: self.text(), entry: &entries[index] })
    }

    /// The rows and columns of its board.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// A quick test of whether one of its words has [`Word::spellings`].
    pub(crate) fn has_spellings(&self) -> impl Fn(&Word) -> bool {
        let has_spellings = self.dictionary.has_spellings();
        move |word| has_spellings(word.entry.rank)
    }

    pub(crate) fn language(&self) -> crate::Language {
        self.dictionary.language()
    }

    fn text(&self) -> &str {
        let table =
            self.found.is_borrowed.then(|| self.dictionary.table().expect("it was borrowed from"));
        table.map_or(&self.found.text, WordTable::text)
    }
}

/// One word of a [`Solution`]. It displays as its first real spelling.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    solution: &'a Solution,
    /// The text that the entry points into.
    text: &'a str,
    entry: &'a SolutionEntry,
}

impl<'a> Word<'a> {
    /// The folded form. O(1).
    #[inline]
    pub fn text(&self) -> &'a str {
        &self.text[widen(&self.entry.text)]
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
    #[inline]
    pub fn spellings(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.solution.dictionary.spellings_of(self.entry.rank, self.text())
    }

    /// Every real spelling, as in `côte/côté`, or else the folded form. O(log n).
    pub fn spelled(&self) -> String {
        let spellings = self.spellings().collect::<Vec<_>>().join("/");
        if spellings.is_empty() { self.text().to_owned() } else { spellings }
    }

    /// [`Self::text`] with whatever follows it, and its own length, if it fits and enough follows.
    #[inline(always)]
    pub(crate) fn padded_text<const N: usize>(&self) -> Option<(&'a [u8; N], usize)> {
        let Range { start, end } = widen(&self.entry.text);
        let padded = self.text.as_bytes().get(start..start + N)?.try_into().ok()?;
        (end - start <= N).then_some((padded, end - start))
    }

    /// [`Self::cells`] and then those of other words, if they fit and enough follow.
    #[inline(always)]
    pub(crate) fn padded_cells<const N: usize>(&self) -> Option<&'a [CellIndex; N]> {
        let Range { start, end } = widen(&self.entry.path);
        self.solution
            .found
            .cells
            .get(start..start + N)
            .filter(|_| end - start <= N)?
            .try_into()
            .ok()
    }

    #[inline]
    pub(crate) fn cells(&self) -> &'a [CellIndex] {
        &self.solution.found.cells[widen(&self.entry.path)]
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
