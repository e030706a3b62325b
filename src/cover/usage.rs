//! How English words are used. `dictionaries/en/usage.py` makes the table, and describes its sections.

use gridlex_base::prelude::*;

use crate::data::bytes_of;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};

const THEME_BYTES: usize = 12;
const LEAST_THEME_LEVEL: u8 = 3;
const PAIR_PROBES: u64 = 4;
/// The themes before each block of this many words are counted in advance.
const BLOCK: usize = 256;

/// An inflection has the theme of its stem: an ending, and what replaces it.
const ENDINGS: [(&str, &str); 11] = [
    ("", ""),
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", "e"),
    ("ed", ""),
    ("ied", "y"),
    ("ing", "e"),
    ("ing", ""),
    ("ves", "f"),
    ("ves", "fe"),
];

/// What a word mostly is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Unknown,
    /// A noun for something that can be touched.
    Thing,
    Noun,
    Verb,
    Adjective,
    Name,
    Things,
    Nouns,
    Present,
    Past,
    Participle,
    Degree,
    Adverb,
    Function,
    Rude,
}

impl Kind {
    const ALL: [Self; 15] = [
        Self::Unknown,
        Self::Thing,
        Self::Noun,
        Self::Verb,
        Self::Adjective,
        Self::Name,
        Self::Things,
        Self::Nouns,
        Self::Present,
        Self::Past,
        Self::Participle,
        Self::Degree,
        Self::Adverb,
        Self::Function,
        Self::Rude,
    ];

    pub fn ends_in_s(self) -> bool {
        matches!(self, Self::Things | Self::Nouns | Self::Present)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Usage {
    pub kind: Kind,
    /// From 0 for a word that is never seen to 15. Each level is two and a half times as common.
    pub level: u8,
}

/// Bits that agree the more, the closer two words are in subject.
#[derive(Clone, Copy)]
pub(super) struct Theme(u128);

impl Theme {
    pub const BITS: i32 = 8 * THEME_BYTES as i32;

    /// From `-BITS` to `BITS`, and about 0 for words that have nothing to do with each other.
    pub fn likeness(self, other: Self) -> i32 {
        Self::BITS - 2 * (self.0 ^ other.0).count_ones() as i32
    }
}

/// Where in WordNet two words follow each other.
#[derive(Clone, Copy)]
pub(super) enum Pairing {
    Compound,
    Gloss,
}

pub(super) struct UsageTable {
    english: Dictionary,
    usages: &'static [u8],
    /// The words that `en` lacks, folded and as they are written, in order.
    extras: Vec<(String, &'static str)>,
    themes: &'static [u8],
    themes_before: Vec<usize>,
    pairs: &'static [u8],
}

fn has_theme(byte: &&u8) -> bool {
    (Kind::Thing as u8..=Kind::Name as u8).contains(&(**byte / 16))
        && **byte % 16 >= LEAST_THEME_LEVEL
}

impl UsageTable {
    pub fn english() -> Result<Self> {
        let found = Dictionary::built_in("en").zip(bytes_of(&gridlex_dictionaries::USAGE));
        let table = found.and_then(|(english, bytes)| Self::read(english, bytes));
        table.ok_or_else(|| Error::input("the table of English usage is not loaded"))
    }

    fn read(english: Dictionary, mut bytes: &'static [u8]) -> Option<Self> {
        let mut section = || {
            let (length, rest) = bytes.split_first_chunk()?;
            bytes = rest;
            bytes.split_off(..u32::from_le_bytes(*length) as usize)
        };
        let [usages, extras, themes, pairs] = [section()?, section()?, section()?, section()?];
        let folded = |text: &str| text.replace(['\'', '-'], "").to_ascii_lowercase();
        let extras = str::from_utf8(extras).ok()?.lines().map(|text| (folded(text), text));
        let mut themes_before = vec![0];
        let mut count = 0;
        for block in usages.chunks(BLOCK) {
            count += block.iter().filter(has_theme).count();
            themes_before.push(count);
        }
        let table =
            Self { english, usages, extras: extras.collect(), themes, themes_before, pairs };
        let is_sound = usages.len() == table.english.word_count() + table.extras.len()
            && themes.len() == count * THEME_BYTES;
        is_sound.then_some(table)
    }

    /// The names, contractions and hyphenated words that `en` lacks, folded.
    pub fn extras(&self) -> impl Iterator<Item = &str> {
        self.extras.iter().map(|(word, _)| word.as_str())
    }

    fn extra_index(&self, word: &str) -> Option<usize> {
        self.extras.binary_search_by(|(extra, _)| extra.as_str().cmp(word)).ok()
    }

    /// How one of those is written.
    pub fn written(&self, word: &str) -> Option<&'static str> {
        Some(self.extras[self.extra_index(word)?].1)
    }

    fn index(&self, word: &str) -> Option<usize> {
        let rank = self.english.rank(word).ok()?.map(|rank| rank.index());
        rank.or_else(|| Some(self.english.word_count() + self.extra_index(word)?))
    }

    pub fn usage(&self, word: &str) -> Option<Usage> {
        let byte = self.usages[self.index(word)?];
        Some(Usage { kind: *Kind::ALL.get(usize::from(byte / 16))?, level: byte % 16 })
    }

    pub fn theme(&self, word: &str) -> Option<Theme> {
        let of_stem = |(ending, replacement): (&str, &str)| {
            self.own_theme(&[word.strip_suffix(ending)?, replacement].concat())
        };
        ENDINGS.into_iter().find_map(of_stem)
    }

    fn own_theme(&self, word: &str) -> Option<Theme> {
        let index = self.index(word).filter(|&index| has_theme(&&self.usages[index]))?;
        let in_block = self.usages[index - index % BLOCK..index].iter().filter(has_theme).count();
        let start = THEME_BYTES * (self.themes_before[index / BLOCK] + in_block);
        let bytes = self.themes[start..start + THEME_BYTES].iter();
        Some(Theme(bytes.fold(0, |bits, &byte| bits << 8 | u128::from(byte))))
    }

    /// It is wrongly true for about one pair in twenty.
    pub fn has_pair(&self, first: &str, second: &str, pairing: Pairing) -> bool {
        let mark = match pairing {
            Pairing::Compound => "_",
            Pairing::Gloss => " ",
        };
        let second = second.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(second);
        let hash = fnv1a(&[first, mark, second].concat());
        (0..PAIR_PROBES).all(|probe| {
            let bit = ((hash & 0xFFFF_FFFF) + probe * (hash >> 32)) % (8 * self.pairs.len() as u64);
            self.pairs[(bit / 8) as usize] >> (bit % 8) & 1 == 1
        })
    }
}

fn fnv1a(text: &str) -> u64 {
    let mix = |state: u64, byte| (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    text.bytes().fold(0xCBF2_9CE4_8422_2325, mix)
}

#[cfg(test)]
mod tests {
    use super::{Kind, Pairing, UsageTable};

    /// It fails if `en` has changed and the table has not been rebuilt.
    #[test]
    fn the_table_follows_the_dictionary() {
        let table = UsageTable::english().unwrap();
        for (word, kind, level) in [
            ("the", Kind::Function, 15),
            ("zebras", Kind::Things, 5),
            ("christmas", Kind::Name, 10),
            ("youre", Kind::Function, 13),
        ] {
            let usage = table.usage(word).unwrap();
            assert_eq!((usage.kind, usage.level), (kind, level), "{word}");
        }
        assert_eq!(table.written("youre"), Some("you're"));
        let likeness = |a, b| table.theme(a).unwrap().likeness(table.theme(b).unwrap());
        assert!(likeness("trumpets", "tuba") > likeness("trumpets", "onion") + 30);
        assert!(table.has_pair("rock", "bands", Pairing::Compound));
        let is_pair = |number: &u32| table.has_pair("rock", &number.to_string(), Pairing::Compound);
        assert!((0..1000).filter(is_pair).count() < 100);
    }
}
