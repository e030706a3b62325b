//! How often each distinct word was guessed.

use std::cmp::Reverse;
use std::fmt;
use std::hash::{BuildHasher, RandomState};

use gridlex_base::prelude::*;
use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::error::Result;
use crate::limits;
use crate::text::Language;

/// Counts guesses by their folded word. Its memory follows the distinct words, not the guesses.
///
/// ```
/// use gridlex::{GuessCounts, Language};
/// let mut counts = GuessCounts::new(Language::ENGLISH);
/// ["cat", "Zebra", "zebra"].into_iter().try_for_each(|guess| counts.add(guess))?;
/// let rows: Vec<_> = counts.commonest_first().map(|row| (row.guess, row.times)).collect();
/// assert_eq!(rows, [("Zebra", 2), ("cat", 1)]);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct GuessCounts {
    language: Language,
    /// Each distinct word, followed by its first guess if that differs.
    text: String,
    entries: HashTable<Entry>,
    /// Guesses come from strangers, who must not be able to make them collide.
    seed: u64,
    total: u64,
    folded: String,
}

/// One distinct word of [`GuessCounts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted<'a> {
    /// The first guess of it, as that was given.
    pub guess: &'a str,
    /// How many guesses came before that one.
    pub index: u64,
    /// How often it was guessed.
    pub times: u64,
}

struct Entry {
    word_start: u32,
    word_end: u32,
    /// It is `word_end` if the first guess was the word itself.
    guess_end: u32,
    /// The hash is kept so that growing the table reads no text.
    hash: u32,
    index: u64,
    times: u64,
}

impl Entry {
    fn word<'a>(&self, text: &'a str) -> &'a [u8] {
        &text.as_bytes()[self.word_start as usize..self.word_end as usize]
    }

    fn guess<'a>(&self, text: &'a str) -> &'a str {
        let start = if self.guess_end == self.word_end { self.word_start } else { self.word_end };
        &text[start as usize..self.guess_end as usize]
    }
}

/// The table takes bits from both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl GuessCounts {
    /// No guesses yet. O(1).
    pub fn new(language: Language) -> Self {
        Self {
            language,
            text: String::new(),
            entries: HashTable::new(),
            seed: RandomState::new().hash_one(0),
            total: 0,
            folded: String::new(),
        }
    }

    /// Counts a guess. One that holds anything but letters is compared in small letters. It fails
    /// past the limits of a word list, and is linear in the guess.
    pub fn add(&mut self, guess: &str) -> Result<()> {
        self.folded.clear();
        if self.language.folding().fold(guess, &mut self.folded).is_err() {
            self.folded.extend(guess.chars().flat_map(char::to_lowercase));
        }
        let word = self.folded.as_bytes();
        let hash = xxh3_64_with_seed(word, self.seed) as u32;
        match self.entries.find_mut(widened(hash), |entry| entry.word(&self.text) == word) {
            Some(entry) => entry.times += 1,
            None => self.insert(guess, hash)?,
        }
        self.total += 1;
        Ok(())
    }

    fn insert(&mut self, guess: &str, hash: u32) -> Result<()> {
        let bytes = self.text.len() + self.folded.len() + guess.len();
        if self.entries.len() == limits::LIST_WORDS || bytes > limits::FILE_BYTES {
            return Err(limits::too_many_words());
        }
        let word_start = self.text.len() as u32;
        self.text.push_str(&self.folded);
        let word_end = self.text.len() as u32;
        if guess != self.folded {
            self.text.push_str(guess);
        }
        let guess_end = self.text.len() as u32;
        let entry = Entry { word_start, word_end, guess_end, hash, index: self.total, times: 1 };
        self.entries.insert_unique(widened(hash), entry, |entry| widened(entry.hash));
        Ok(())
    }

    /// How many guesses have been counted. O(1).
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Each distinct word, the commonest first, and ties in folded byte order. O(n log n) in those.
    pub fn commonest_first(&self) -> impl ExactSizeIterator<Item = Counted<'_>> {
        // Most comparisons are settled by the first bytes, without a visit to the text.
        let keyed = self.entries.iter().map(|entry| {
            let mut head = [0; 8];
            head.iter_mut().zip(entry.word(&self.text)).for_each(|(to, from)| *to = *from);
            ((Reverse(entry.times), u64::from_be_bytes(head)), entry)
        });
        let mut keyed = Vec::from_iter(keyed);
        keyed.sort_unstable_by(|(key, entry), (other_key, other)| {
            key.cmp(other_key).then_with(|| entry.word(&self.text).cmp(other.word(&self.text)))
        });
        keyed.into_iter().map(|(_, entry)| Counted {
            guess: entry.guess(&self.text),
            index: entry.index,
            times: entry.times,
        })
    }
}

impl fmt::Debug for GuessCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GuessCounts").field("total", &self.total).finish_non_exhaustive()
    }
}
