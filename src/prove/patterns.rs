//! The words in a trie of their *patterns*, which are the classes of their letters in turn. Each
//! path on a part has one pattern, so a whole list of words fits it.

use std::ops::Range;

use super::classes::{Classes, MAX_CLASSES};
use crate::generate::Face;

/// Points in a unit that is large enough for the target to fit. Sums stop at the maximum.
pub(super) type Points = u16;

/// A pattern's place in the trie. The empty one is no child, so there it stands for none.
pub(super) type PatternId = u32;
pub(super) const EMPTY_PATTERN: PatternId = 0;

#[derive(Clone, Default)]
pub(super) struct Pattern {
    /// By class.
    pub children: [PatternId; MAX_CLASSES],
    /// Its words, as indices of [`Patterns::digits`].
    pub words: Range<u32>,
}

pub(super) struct Patterns {
    pub trie: Vec<Pattern>,
    /// For each word, the digits of its tiles, with the first in the lowest four bits.
    pub digits: Vec<u64>,
    /// For each word, what it scores.
    pub points: Vec<Points>,
}

impl Patterns {
    /// No word may have more than 16 tiles.
    pub(super) fn of<'w>(
        words: impl Iterator<Item = (&'w [Face], Points)>,
        classes: &Classes,
    ) -> Self {
        let mut trie = vec![Pattern::default()];
        let mut filed = Vec::new();
        for (tiles, points) in words {
            let mut pattern = EMPTY_PATTERN as usize;
            let mut digits = 0;
            for (at, &tile) in tiles.iter().enumerate() {
                let (class, digit) = classes.place(tile);
                digits |= u64::from(digit) << (4 * at);
                if trie[pattern].children[class] == EMPTY_PATTERN {
                    trie[pattern].children[class] = trie.len() as PatternId;
                    trie.push(Pattern::default());
                }
                pattern = trie[pattern].children[class] as usize;
            }
            filed.push((pattern, digits, points));
        }
        filed.sort_unstable();
        let mut start = 0;
        for alike in filed.chunk_by(|a, b| a.0 == b.0) {
            trie[alike[0].0].words = start..start + alike.len() as u32;
            start += alike.len() as u32;
        }
        let (digits, points) =
            filed.into_iter().map(|(_, digits, points)| (digits, points)).unzip();
        Self { trie, digits, points }
    }
}
