//! Every folded word in rank order, as one block of text.

use crate::limits;
use crate::text::{is_mark, letter_count};

pub(crate) struct WordTable {
    /// Each word, followed by a newline.
    text: String,
    /// Where each word starts, and one more entry for the end.
    starts: Vec<u32>,
}

impl WordTable {
    /// `text` must be sorted, without repeats, and under 4 GiB.
    pub(super) fn from_lines(text: String) -> Self {
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end as u32 + 1);
        Self { starts: std::iter::once(0).chain(ends).collect(), text }
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    #[inline]
    pub(crate) fn word(&self, rank: usize) -> &str {
        &self.text[self.starts[rank] as usize..self.starts[rank + 1] as usize - 1]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|rank| self.word(rank))
    }

    pub(super) fn rank(&self, word: &str) -> Option<u32> {
        // A newline sorts before every letter, so the text from a word's start compares as it does.
        let rest = |start: u32| &self.text.as_bytes()[start as usize..];
        let rank =
            self.starts[..self.len()].partition_point(|&start| rest(start) < word.as_bytes());
        (rank < self.len() && self.word(rank) == word).then_some(rank as u32)
    }
}

/// Whether text from a dictionary file may be passed on as a word.
pub(crate) fn is_word(text: &str) -> bool {
    is_word_sized(text) && text.chars().all(|c| c.is_alphabetic() || is_mark(c))
}

/// Whether a folded word is within the limits.
pub(super) fn is_word_sized(word: &str) -> bool {
    word.len() <= limits::WORD_BYTES && (1..=limits::WORD_LETTERS).contains(&letter_count(word))
}
