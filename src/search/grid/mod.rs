//! A board under a game's rules: what each tile spells, and what it is worth.

mod masks;
mod padded;

use std::ops::Range;

use gridlex_base::prelude::*;

use self::masks::Masks;
pub(super) use self::padded::Padded;
use crate::board::{Board, Geometry, TileId};
use crate::error::{Error, Result};
use crate::rules::{LetterValues, PathValue, Rules};
use crate::text::is_mark;

/// A layout's own name for a cell.
pub(super) type Place = u32;

/// One character of one way that a tile is spelled.
#[derive(Clone, Copy)]
struct Part {
    character: char,
    tile: TileId,
    /// The spelling up to and including this character, as a range of `Layout::characters`.
    start: usize,
    end: usize,
    is_last: bool,
}

/// A tile that agrees with the last `length` characters of a word.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub tile: TileId,
    pub length: usize,
    /// Whether that is all of the tile. If not, the word may still go on to finish it.
    pub is_whole: bool,
}

/// What is worked out once for a board. It keeps its memory from one board to the next.
#[derive(Clone, Default)]
pub(super) struct Layout {
    /// A bit for each of a–z that a tile on the board spells alone.
    plain_letters: u32,
    has_blank: bool,
    /// The parts of every other spelling, sorted by character.
    parts: Vec<Part>,
    characters: Vec<char>,
    /// The lengths of what a Q tile can spell, a bit for each.
    q_lengths: u8,
    letter_values: Option<&'static LetterValues>,
    pub geometry: Geometry,
    pub masks: Masks,
    pub padded: Padded,
}

impl Layout {
    pub(super) fn prepare(&mut self, board: &Board, rules: &Rules) {
        let (tiles, q) = (board.tiles(), rules.q_in(board.language()));
        self.q_lengths = q.readings("q").map(|reading| 1 << reading.len()).sum();
        self.letter_values = LetterValues::of(board.language());
        let present = tiles.bytes().iter().fold(0u32, |present, &byte| present | 1 << byte.min(31));
        let has = |tile: TileId| present >> tile.0 & 1 == 1;
        self.plain_letters =
            present & ((1 << 26) - 1) & !(u32::from(!self.q_spells(1)) << TileId::Q.0);
        self.has_blank = has(TileId::BLANK);
        self.parts.clear();
        self.characters.clear();
        for reading in q.readings("q").filter(|reading| has(TileId::Q) && reading.len() > 1) {
            self.add_spelling(TileId::Q, reading);
        }
        let first = if has(TileId::QU) { TileId::QU } else { TileId::FIRST_IN_PALETTE };
        for tile in (first.0..tiles.id_count() as u32).map(TileId) {
            self.add_spelling(tile, tiles.text(tile));
        }
        self.parts.sort_unstable_by_key(|part| (part.character, part.end));
        self.geometry = Geometry::of(board, rules);
        if is_small(board) && !rules.is_straight() {
            self.masks.prepare(tiles, self.geometry);
        } else {
            self.padded.prepare(tiles, self.geometry);
        }
    }

    #[inline]
    fn q_spells(&self, length: usize) -> bool {
        self.q_lengths >> length & 1 == 1
    }

    fn add_spelling(&mut self, tile: TileId, spelling: &str) {
        let start = self.characters.len();
        self.characters.extend(spelling.chars());
        let last = self.characters.len();
        let ends = self.characters[start..].iter().zip(start + 1..);
        self.parts.extend(ends.map(|(&character, end)| Part {
            character,
            tile,
            start,
            end,
            is_last: end == last,
        }));
    }
}

/// A board, its rules, and the layout prepared from the two.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub layout: &'a Layout,
}

impl Grid<'_> {
    /// Whether its sets are masks, and its layout too.
    pub(super) fn is_small(self) -> bool {
        is_small(self.board) && !self.rules.is_straight()
    }

    pub(super) fn has_blank(self) -> bool {
        self.layout.has_blank
    }

    /// Whether any tile on the board can cover the end of `word`.
    pub(super) fn has_tile_for(self, word: &[char]) -> bool {
        let mut has_tile = false;
        self.matches(word, |_| has_tile = true);
        has_tile
    }

    /// A word with `?` for each letter that needs a blank. Words of one shape have the same paths.
    pub(super) fn shape(self, word: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
        word.map(move |c| if self.needs_blank(c) { '?' } else { c })
    }

    /// On a large board that does not wrap, the places within some rows of a cell.
    pub(super) fn places_near(self, cell: u32, rows: usize) -> Option<Range<Place>> {
        let (row, stride) =
            (1 + cell as usize / self.board.columns(), self.layout.padded.stride as usize);
        let place = |row: usize| (row * stride).min(Place::MAX as usize) as Place;
        (!self.is_small() && !self.rules.wrap)
            .then(|| place(row.saturating_sub(rows))..place(row + rows + 1))
    }

    /// Whether this is a letter that no tile but a blank has any part in.
    #[inline]
    fn needs_blank(self, character: char) -> bool {
        let letter = (character as u32).wrapping_sub('a' as u32);
        let is_plain = letter < 26 && self.layout.plain_letters >> letter & 1 == 1;
        !is_plain
            && !is_mark(character)
            && self.layout.parts.binary_search_by_key(&character, |part| part.character).is_err()
    }

    /// Whether only a tile of just this character can spell it.
    pub(super) fn is_always_alone(self, character: char) -> bool {
        let parts = &self.layout.parts;
        let first = parts.partition_point(|part| part.character < character);
        let mut parts = parts[first..].iter().take_while(|part| part.character == character);
        !self.has_blank() && parts.all(|part| part.is_last && part.end - part.start == 1)
    }

    /// Calls `each` for every tile that can cover the end of `word`, and returns the steps taken.
    #[inline]
    pub(super) fn matches(self, word: &[char], mut each: impl FnMut(Match)) -> usize {
        let (layout, last) = (self.layout, word[word.len() - 1]);
        let letter = (last as u32).wrapping_sub('a' as u32);
        if letter < 26 && layout.plain_letters >> letter & 1 == 1 {
            each(Match { tile: TileId(letter), length: 1, is_whole: true });
        }
        if layout.has_blank
            && let Some(length) = last_letter_length(word)
        {
            each(Match { tile: TileId::BLANK, length, is_whole: true });
        }
        let first = layout.parts.partition_point(|part| part.character < last);
        let mut steps = 1;
        for part in layout.parts[first..].iter().take_while(|part| part.character == last) {
            steps += 1;
            if word.ends_with(&layout.characters[part.start..part.end]) {
                each(Match {
                    tile: part.tile,
                    length: part.end - part.start,
                    is_whole: part.is_last,
                });
            }
        }
        steps
    }

    /// How many characters at the end of `word` `tile` spells, if it spells any.
    #[inline(always)]
    pub(super) fn span(self, tile: TileId, word: &[char]) -> Option<usize> {
        match (tile, word) {
            (TileId::HOLE, _) => None,
            (TileId::BLANK, _) => last_letter_length(word),
            (TileId::Q, [.., 'q']) => self.layout.q_spells(1).then_some(1),
            (TileId::Q, [.., 'q', 'u']) => self.layout.q_spells(2).then_some(2),
            (TileId(letter @ ..26), [.., last]) => {
                (*last as u32 == 'a' as u32 + letter).then_some(1)
            }
            (tile, _) => {
                let mut rest = word.iter().rev();
                let agrees =
                    self.board.tiles().text(tile).chars().rev().all(|c| rest.next() == Some(&c));
                agrees.then(|| word.len() - rest.len())
            }
        }
    }

    /// Whether two paths for one word can score differently.
    pub(super) fn paths_differ(self) -> bool {
        self.rules.scoring.values_tiles()
            && (self.has_blank() || self.board.tiles().has_multipliers())
    }

    /// What `cell` adds to a score when it spells `letters`.
    #[inline]
    pub(super) fn value(self, cell: u32, letters: &[char]) -> PathValue {
        let tiles = self.board.tiles();
        let multipliers = tiles.multipliers(cell as usize);
        if !self.rules.scoring.values_tiles() {
            return PathValue::EMPTY;
        }
        // A solver and a checker refuse a language that has no letter values.
        let points = match (tiles.id(cell as usize), self.layout.letter_values) {
            (TileId::BLANK, _) | (_, None) => 0,
            (_, Some(values)) => values.sum(letters),
        };
        PathValue {
            letter_points: points * u64::from(multipliers.letter),
            word_multiplier: multipliers.word.into(),
        }
    }
}

/// Whether a set of the board's cells fits one machine word.
pub(crate) fn is_small(board: &Board) -> bool {
    board.cell_count() <= Masks::MAX_CELLS
}

/// The number of characters in the last letter: its base and its marks.
#[inline]
fn last_letter_length(word: &[char]) -> Option<usize> {
    word.iter().rev().position(|&c| !is_mark(c)).map(|marks| marks + 1)
}

/// Adds scores, refusing a sum or a saturated score that 64 bits cannot hold.
pub(crate) fn add_scores(a: u64, b: u64) -> Result<u64> {
    let overflow =
        || Error::limit("a score is past the limit of 64 bits; use fewer word multipliers");
    a.checked_add(b).filter(|&sum| sum < u64::MAX).ok_or_else(overflow)
}
