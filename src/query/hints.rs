//! Counts that help a player on, and give no word away.

use std::collections::BTreeMap;

use crate::text::{letter_count, letters};

/// How many words there are of each length and with each start. No start is a whole word: a word too
/// short for one is not counted there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// By length in letters.
    pub lengths: BTreeMap<usize, usize>,
    /// By first letter and length.
    pub initials: BTreeMap<(String, usize), usize>,
    /// By the first two letters.
    pub pairs: BTreeMap<String, usize>,
}

impl Hints {
    pub(super) fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut hints = Self::default();
        let mut initials = BTreeMap::new();
        let mut pairs = BTreeMap::new();
        for word in words {
            let length = letter_count(word);
            let start = |count| &word[..letters(word).take(count).map(str::len).sum()];
            *hints.lengths.entry(length).or_default() += 1;
            if length > 1 {
                *initials.entry((start(1), length)).or_default() += 1;
            }
            if length > 2 {
                *pairs.entry(start(2)).or_default() += 1;
            }
        }
        hints.initials = initials
            .into_iter()
            .map(|((start, length), words)| ((start.to_owned(), length), words))
            .collect();
        hints.pairs = pairs.into_iter().map(|(start, words)| (start.to_owned(), words)).collect();
        hints
    }
}
