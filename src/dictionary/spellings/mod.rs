//! How the word lists wrote the words that they did not write in folded form.

mod listed;
mod patterned;

use std::collections::HashSet;
use std::sync::OnceLock;

pub(super) use listed::ListedWriter;

use gridlex_base::prelude::*;

use self::listed::Listed;
use self::patterned::Patterned;
use super::WordTable;
use super::storage::Bytes;
use crate::text::{Language, is_joiner, is_mark};

/// The ranks that share a word of a bit set.
const BLOCK: usize = 64;

/// The spellings of each rank of a block, written out on first use.
type CachedSpellings = Box<[OnceLock<Box<str>>; BLOCK]>;

pub(super) enum Spellings {
    /// Those of a word list, or of a file of format 1.
    Listed { section: Bytes, has_any: OnceLock<Vec<u64>> },
    /// Those of a file of format 2. Each word's are written out when they are first asked for.
    Patterned { section: Bytes, written: OnceLock<Vec<OnceLock<CachedSpellings>>> },
}

impl Spellings {
    pub(super) fn listed(section: Bytes) -> Self {
        Self::Listed { section, has_any: OnceLock::new() }
    }

    pub(super) fn patterned(section: Bytes) -> Self {
        Self::Patterned { section, written: OnceLock::new() }
    }

    /// Those of one word, which is asked for only if it is needed.
    pub(super) fn of<'w>(
        &self,
        rank: usize,
        word_count: usize,
        word: impl FnOnce() -> Option<&'w str>,
    ) -> impl Iterator<Item = &str> + Clone {
        let lines = match self {
            Self::Listed { section, .. } => Listed::new(section).of(rank),
            Self::Patterned { section, written } => {
                Patterned::new(section, word_count).of(rank).map(|pattern| {
                    let blocks =
                        written.get_or_init(|| vec![OnceLock::new(); word_count.div_ceil(BLOCK)]);
                    let block = blocks[rank / BLOCK]
                        .get_or_init(|| Box::new([const { OnceLock::new() }; BLOCK]));
                    let write =
                        || patterned::applied(pattern, word()?).filter(|lines| is_spellings(lines));
                    &**block[rank % BLOCK].get_or_init(|| write().unwrap_or_default().into())
                })
            }
        };
        lines.unwrap_or_default().split_terminator('\n')
    }

    /// A quick test, by rank, of whether [`Self::of`] has anything. The first call may be linear.
    pub(super) fn has_any(&self, word_count: usize) -> impl Fn(u32) -> bool + Copy {
        let (bits, patterned): (&[u64], _) = match self {
            Self::Listed { section, has_any } => (
                has_any.get_or_init(|| Listed::new(section).ranks(word_count)),
                Patterned::default(),
            ),
            Self::Patterned { section, .. } => (&[], Patterned::new(section, word_count)),
        };
        move |rank| {
            let block = rank as usize / BLOCK;
            bits.get(block).copied().unwrap_or_else(|| patterned.mask(block)) >> (rank % 64) & 1
                == 1
        }
    }

    /// Each word that has spellings, with its rank and them.
    fn all<'a>(
        &'a self,
        words: &'a WordTable,
    ) -> impl Iterator<Item = (u32, &'a str, Vec<&'a str>)> {
        let has_any = self.has_any(words.len());
        words.iter().zip(0..).filter(move |&(_, rank)| has_any(rank)).map(|(word, rank)| {
            (rank, word, self.of(rank as usize, words.len(), || Some(word)).collect())
        })
    }

    /// The section of a file of format 2, if that is at hand.
    pub(super) fn as_patterned(&self) -> Option<&[u8]> {
        match self {
            Self::Listed { section, .. } => section.is_empty().then_some(&[]),
            Self::Patterned { section, .. } => Some(section),
        }
    }

    pub(super) fn to_patterned(&self, words: &WordTable, language: Language) -> Vec<u8> {
        patterned::section(self.all(words), words.len(), language)
    }

    /// What the fingerprint covers: the section of format 1, which kept no mere capital.
    pub(super) fn fingerprinted(&self, words: &WordTable, language: Language) -> Vec<u8> {
        let mut writer = ListedWriter::default();
        for (rank, word, mut spellings) in self.all(words) {
            if spellings.iter().any(|spelling| !differs_only_in_case(spelling, word, language)) {
                keep_distinct(&mut spellings);
                writer.add(rank, &spellings);
            }
        }
        writer.finish()
    }

    pub(super) fn is_sound(&self, words: &WordTable) -> bool {
        let is_whole = match self {
            Self::Listed { section, .. } => Listed::new(section).is_sound(words.len()),
            Self::Patterned { .. } => true,
        };
        is_whole && self.all(words).all(|(.., spellings)| !spellings.is_empty())
    }
}

/// Whether lines from a dictionary file may be passed on as spellings.
fn is_spellings(lines: &str) -> bool {
    lines.chars().all(|c| c.is_alphabetic() || c == '\n' || is_mark(c) || is_joiner(c))
}

pub(super) fn differs_only_in_case(spelling: &str, folded: &str, language: Language) -> bool {
    let same = |(written, folded): (char, char)| {
        written.to_lowercase().eq([folded])
            || matches!((written, folded), ('I', 'ı'))
            || (written, folded) == ('İ', 'i') && language.folding().is_turkic
    };
    spelling.chars().count() == folded.chars().count()
        && spelling.chars().zip(folded.chars()).all(same)
}

/// Sorts spellings, keeping only the least capitalised of those that differ just in case.
pub(super) fn keep_distinct(spellings: &mut Vec<&str>) {
    if spellings.len() > 1 {
        spellings.sort_unstable_by(|a, b| b.cmp(a));
        spellings.dedup();
        let mut seen = HashSet::new();
        spellings.retain(|spelling| seen.insert(spelling.to_lowercase()));
        spellings.reverse();
    }
}

/// As [`keep_distinct`], but a noun stays beside the same word in small letters.
pub(super) fn keep_nouns(spellings: &mut Vec<&str>) {
    let nouns: Vec<_> = spellings.iter().copied().filter(|word| is_capitalised(word)).collect();
    keep_distinct(spellings);
    spellings.extend(nouns);
    spellings.sort_unstable();
    spellings.dedup();
}

/// Whether only its first letter is a capital.
pub(super) fn is_capitalised(spelling: &str) -> bool {
    let mut chars = spelling.chars();
    chars.next().is_some_and(char::is_uppercase)
        && !chars.as_str().is_empty()
        && !chars.any(char::is_uppercase)
}
