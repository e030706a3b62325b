//! Every folded word in rank order, as one block of text.

use std::ops::Range;
use std::sync::OnceLock;

use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_64;

use super::{Edge, PrefixTree, Rank};
use crate::limits;
use crate::text::{is_mark, letter_count};

pub(crate) struct WordTable {
    /// Each word, followed by a newline.
    text: String,
    /// Where each word starts, and one more entry for the end.
    starts: Vec<u32>,
    index: OnceLock<HashTable<u32>>,
}

impl WordTable {
    /// `text` must be sorted, without repeats, and under 4 GiB.
    pub(super) fn from_lines(text: String) -> Self {
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end as u32 + 1);
        Self { starts: std::iter::once(0).chain(ends).collect(), text, index: OnceLock::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    #[inline]
    pub(crate) fn word(&self, rank: usize) -> &str {
        let span = self.span(rank);
        &self.text[span.start as usize..span.end as usize]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|rank| self.word(rank))
    }

    /// The first call builds a hash index, in linear time.
    #[inline]
    pub(super) fn rank(&self, word: &str) -> Option<u32> {
        let hash = |word: &str| xxh3_64(word.as_bytes());
        let index = self.index.get_or_init(|| {
            let mut index = HashTable::with_capacity(self.len());
            let hash_of = |&rank: &u32| hash(self.word(rank as usize));
            for rank in 0..self.len() as u32 {
                index.insert_unique(hash_of(&rank), rank, hash_of);
            }
            index
        });
        index.find(hash(word), |&rank| self.word(rank as usize) == word).copied()
    }

    /// Where a word is in [`Self::text`].
    #[inline]
    pub(crate) fn span(&self, rank: usize) -> Range<u32> {
        self.starts[rank]..self.starts[rank + 1] - 1
    }
}

/// An edge's target is the length of its prefix. With the range of ranks, that identifies the prefix.
impl PrefixTree for WordTable {
    fn entrance(&self) -> Edge {
        Edge { byte: 0, ranks: Rank(0)..Rank(self.len() as u32), target: 0 }
    }

    #[inline]
    fn follow(&self, edge: &Edge) -> Option<(bool, impl Iterator<Item = Option<Edge>>)> {
        let depth = edge.target;
        let mut ranks = edge.ranks.clone();
        let is_word = self.span(ranks.start.index()).len() == depth;
        ranks.start.0 += u32::from(is_word);
        let edges = std::iter::from_fn(move || {
            let starts = &self.starts[ranks.start.index()..ranks.end.index()];
            let byte_of = |start: &u32| self.text.as_bytes()[*start as usize + depth];
            let byte = byte_of(starts.first()?);
            let first = ranks.start;
            // Most prefixes have one edge, which spares the search.
            let is_last = byte_of(starts.last()?) == byte;
            ranks.start.0 += if is_last {
                starts.len()
            } else {
                starts.partition_point(|start| byte_of(start) == byte)
            } as u32;
            Some(Some(Edge { byte, ranks: first..ranks.start, target: depth + 1 }))
        });
        Some((is_word, edges))
    }
}

/// Whether text from a dictionary file may be passed on as a word.
pub(crate) fn is_word(text: &str) -> bool {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase());
    is_word_sized(text) && (is_plain || text.chars().all(|c| c.is_alphabetic() || is_mark(c)))
}

/// Whether a folded word is within the limits.
pub(super) fn is_word_sized(word: &str) -> bool {
    word.len() <= limits::WORD_BYTES && (1..=limits::WORD_LETTERS).contains(&letter_count(word))
}
