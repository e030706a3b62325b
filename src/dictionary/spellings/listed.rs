//! Spellings written out in full.
//!
//! It is empty, or a `u32` count, that many `(rank, end)` pairs of `u32` in rank order, and then
//! text. Each pair's text runs from the previous end to its own, with a newline after each spelling.

use super::is_spellings;

#[derive(Clone, Copy, Default)]
pub(super) struct Listed<'a> {
    index: &'a [[u8; 8]],
    text: &'a [u8],
    section_length: usize,
}

fn rank_and_end(entry: &[u8; 8]) -> (usize, usize) {
    let pair = u64::from_le_bytes(*entry);
    (pair as u32 as usize, (pair >> 32) as usize)
}

impl<'a> Listed<'a> {
    pub(super) fn new(section: &'a [u8]) -> Self {
        let split = || {
            let (count, rest) = section.split_first_chunk()?;
            rest.split_at_checked((u32::from_le_bytes(*count) as usize).checked_mul(8)?)
        };
        let (index, text) = split().unwrap_or_default();
        Self { index: index.as_chunks().0, text, section_length: section.len() }
    }

    /// The spellings of a word, one on each line.
    pub(super) fn of(self, rank: usize) -> Option<&'a str> {
        self.text_of(self.index.binary_search_by_key(&rank, |entry| rank_and_end(entry).0).ok()?)
    }

    /// A bit for each rank below `word_count` that has an entry.
    pub(super) fn ranks(self, word_count: usize) -> Vec<u64> {
        let mut bits = vec![0; word_count.div_ceil(64)];
        for (rank, _) in self.index.iter().map(rank_and_end).filter(|&(rank, _)| rank < word_count)
        {
            bits[rank / 64] |= 1 << (rank % 64);
        }
        bits
    }

    pub(super) fn is_sound(self, word_count: usize) -> bool {
        let Some((last_rank, end)) = self.index.last().map(rank_and_end) else {
            return self.section_length == 0;
        };
        last_rank < word_count
            && end == self.text.len()
            && self.index.is_sorted_by(|a, b| rank_and_end(a).0 < rank_and_end(b).0)
            && (0..self.index.len()).all(|entry| self.text_of(entry).is_some())
    }

    fn text_of(self, entry: usize) -> Option<&'a str> {
        let end = |entry: usize| rank_and_end(&self.index[entry]).1;
        let text = self.text.get(entry.checked_sub(1).map_or(0, end)..end(entry))?;
        str::from_utf8(text).ok().filter(|text| is_spellings(text))
    }
}

/// Writes the section, a word at a time in rank order.
#[derive(Default)]
pub(in crate::dictionary) struct ListedWriter {
    index: Vec<u8>,
    text: String,
}

impl ListedWriter {
    pub(in crate::dictionary) fn add(&mut self, rank: u32, spellings: &[&str]) {
        for spelling in spellings {
            self.text.extend([spelling, "\n"]);
        }
        self.index.extend(rank.to_le_bytes());
        self.index.extend((self.text.len() as u32).to_le_bytes());
    }

    pub(in crate::dictionary) fn finish(self) -> Vec<u8> {
        if self.index.is_empty() {
            return Vec::new();
        }
        let count = (self.index.len() / 8) as u32;
        [&count.to_le_bytes(), self.index.as_slice(), self.text.as_bytes()].concat()
    }
}
