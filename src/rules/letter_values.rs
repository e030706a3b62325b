//! What each tile is worth, which can differ by language.

use gridlex_base::prelude::*;
use unicode_normalization::char::decompose_canonical;

use super::document::Place;
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::{Language, continues_letter, quote};

/// Letters and long tiles in lower case, with their points.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct LetterTable(Vec<(Vec<char>, u32)>);

impl LetterTable {
    /// They are in order.
    pub(super) fn entries(&self) -> &[(Vec<char>, u32)] {
        &self.0
    }

    fn find(&self, letters: &[char]) -> Result<usize, usize> {
        self.0.binary_search_by(|(listed, _)| listed[..].cmp(letters))
    }

    pub(super) fn get(&self, letters: &[char]) -> Option<u32> {
        self.find(letters).ok().map(|index| self.0[index].1)
    }

    pub(super) fn set(&mut self, letters: &[char], points: u32) {
        match self.find(letters) {
            Ok(index) => self.0[index].1 = points,
            Err(index) => self.0.insert(index, (letters.to_vec(), points)),
        }
    }

    pub(super) fn remove(&mut self, letters: &[char]) {
        if let Ok(index) = self.find(letters) {
            self.0.remove(index);
        }
    }
}

/// What a game gives for tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct TilePoints {
    /// For every language.
    pub shared: LetterTable,
    /// In order of the language's code. These come before the shared table.
    pub by_language: Vec<(String, LetterTable)>,
    /// For a letter that no table lists.
    pub default: u32,
    /// Is added to the letters of a long tile that no table lists.
    pub long_tile_bonus: u32,
    /// For an either-or tile, in place of the letter that it stands for.
    pub either_tile: Option<u32>,
    /// Whether a board's multipliers count.
    pub multipliers: bool,
}

impl TilePoints {
    pub(super) const NONE: Self = Self {
        shared: LetterTable(Vec::new()),
        by_language: Vec::new(),
        default: 0,
        long_tile_bonus: 0,
        either_tile: None,
        multipliers: true,
    };

    pub(super) fn are_any(&self) -> bool {
        *self != Self { multipliers: self.multipliers, ..Self::NONE }
    }

    fn table_of(&self, language: Language) -> Option<&LetterTable> {
        let wanted = language.code();
        self.by_language.iter().find(|(code, _)| code == wanted).map(|(_, table)| table)
    }

    /// Fails if the letters have points only in other languages.
    pub(super) fn expect_language(&self, language: Language) -> Result<()> {
        let is_for_all = self.by_language.is_empty() || !self.shared.0.is_empty();
        if is_for_all || self.table_of(language).is_some() {
            return Ok(());
        }
        let known = Vec::from_iter(self.by_language.iter().map(|(code, _)| code.as_str()));
        let cause = format!(
            "these rules' letter values are not known for the language {language}, only for {}; ",
            known.join(", ")
        );
        let own = ", or write your own with [letter-points]";
        Err(Error::input(message!(cause, "choose other ", Setting::Rules, own)))
    }
}

/// A key of a table of letters, as it was written.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct WrittenLetter {
    pub text: String,
    /// As the table has it.
    pub letters: Vec<char>,
    pub points: u32,
    pub place: Place,
}

/// The keys of one table. Which letters are the same is known only once the language is.
#[derive(Default, PartialEq, Eq, Hash)]
pub(super) struct WrittenLetters(pub Vec<WrittenLetter>);

impl WrittenLetters {
    pub(super) const NONE: Self = Self(Vec::new());

    /// Fails if the language reads a letter as another that has different points, since no board
    /// would then have that letter and its points would be lost.
    pub(super) fn expect_distinct(&self, tiles: &TilePoints, language: Language) -> Result<()> {
        let folding = language.folding();
        for WrittenLetter { text, letters, points, place } in &self.0 {
            if text.chars().map(|c| folding.fold_simple(c)).eq(letters.iter().copied().map(Some)) {
                continue;
            }
            let Some(folded) = language.fold(text) else { continue };
            let read_as = Vec::from_iter(folded.chars());
            let worth = Lookup::new(tiles, language).tile(&read_as);
            if read_as != *letters && worth != u64::from(*points) {
                let [text, folded] = [text, &folded].map(|letters| quote(letters));
                return Err(place.fault(format!(
                    "the language {} reads {text} as {folded}, which is worth {worth}, so it \
                     cannot be worth {points}; give the points to {folded} alone",
                    language.described()
                )));
            }
        }
        Ok(())
    }
}

/// The tables that apply in one language.
#[derive(Clone, Copy, Debug)]
struct Lookup<'a> {
    tiles: &'a TilePoints,
    own: Option<&'a LetterTable>,
}

impl<'a> Lookup<'a> {
    fn new(tiles: &'a TilePoints, language: Language) -> Self {
        Self { tiles, own: tiles.table_of(language) }
    }

    fn tables(self) -> impl Iterator<Item = &'a LetterTable> {
        self.own.into_iter().chain([&self.tiles.shared])
    }

    fn listed(self, letters: &[char]) -> Option<u64> {
        self.tables().find_map(|table| table.get(letters)).map(u64::from)
    }

    fn tile(self, characters: &[char]) -> u64 {
        self.listed(characters).unwrap_or_else(|| {
            let ends_letter = |&end: &usize| {
                let earlier = characters[..end].iter().rev().copied();
                characters.get(end).is_none_or(|&next| !continues_letter(earlier, next))
            };
            let ends = (1..=characters.len()).filter(ends_letter);
            let starts = std::iter::once(0).chain(ends.clone());
            let letters = starts.zip(ends).map(|(start, end)| &characters[start..end]);
            let is_long = letters.clone().nth(1).is_some();
            let bonus = if is_long { self.tiles.long_tile_bonus } else { 0 };
            letters.map(|letter| self.letter(letter)).sum::<u64>() + u64::from(bonus)
        })
    }

    /// One that is not listed is worth what it is without its marks, or as one of a to z.
    fn letter(self, letter: &[char]) -> u64 {
        let as_plain = || {
            let mut base = None;
            decompose_canonical(letter[0], |part| base = base.or(Some(part)));
            self.listed(&[base.filter(char::is_ascii_lowercase)?])
        };
        let listed = self.listed(letter).or_else(|| self.listed(&letter[..1])).or_else(as_plain);
        listed.unwrap_or(self.tiles.default.into())
    }
}

/// The values of one language's tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LetterValues {
    lookup: Lookup<'static>,
    a_to_z: [u32; 26],
    values_whole_tiles: bool,
}

impl LetterValues {
    pub(super) fn new(tiles: &'static TilePoints, language: Language) -> Self {
        let lookup = Lookup::new(tiles, language);
        let mut a_to_z = [tiles.default; 26];
        let mut values_whole_tiles = tiles.long_tile_bonus > 0 || tiles.either_tile.is_some();
        for (letters, points) in tiles.shared.0.iter().chain(lookup.own.iter().flat_map(|it| &it.0))
        {
            match letters[..] {
                [letter @ 'a'..='z'] => a_to_z[letter as usize - 'a' as usize] = *points,
                _ => values_whole_tiles |= letters.len() > 1,
            }
        }
        Self { lookup, a_to_z, values_whole_tiles }
    }

    /// What a tile that spells these folded letters is worth.
    #[inline]
    pub(crate) fn of_tile(&self, letters: &[char]) -> u64 {
        match *letters {
            [letter @ 'a'..='z'] => self.a_to_z[letter as usize - 'a' as usize].into(),
            _ => self.lookup.tile(letters),
        }
    }

    /// What an either-or tile is worth, if that is not the value of its letter.
    #[inline]
    pub(crate) fn of_either_tile(&self) -> Option<u64> {
        self.lookup.tiles.either_tile.map(u64::from)
    }

    /// Whether a tile can be worth something other than the sum of its letters.
    pub(crate) fn values_whole_tiles(&self) -> bool {
        self.values_whole_tiles
    }
}
