//! A board as the walk sees it: the readings turned round, to say which tiles can spell a character.

mod masks;
mod padded;

use std::ops::Range;

use gridlex_base::prelude::*;

use self::masks::Masks;
pub(super) use self::padded::{GridPlace, Padded};
use super::bits;
use crate::board::{
    Board, CellIndex, Reading, Readings, TileId, TileText, Tiles, Topology, WordPlace,
    starts_letter,
};
use crate::error::{Error, Result};
use crate::rules::{LetterValues, PathValue, Rules};
use crate::text::ends_in_half_letter;

/// One character of one way that a tile is spelled.
#[derive(Clone, Copy)]
struct Part {
    character: char,
    tile: TileId,
    /// The spelling up to and including this character, as a range of `GridLayout::characters`.
    start: usize,
    end: usize,
    is_last: bool,
    /// Whether the spelling must start the word.
    is_prefix: bool,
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
pub(super) struct GridLayout {
    readings: Readings,
    /// A bit for each of a–z that its own tile spells on this board.
    plain_letters: u32,
    /// The tile that reads as any letter, if the board has it.
    blank: Option<TileId>,
    /// The parts of every other spelling, sorted by character.
    parts: Vec<Part>,
    characters: Vec<char>,
    /// Whether some tile can end in one place by two spellings, as `s/es` can.
    pub has_nested_spellings: bool,
    /// Whether two tiles can share a conjunct, which then scores as two letters.
    has_half_letter: bool,
    /// [`Reading::initials`] of the tiles a–z and the hole. Only straight moves use them.
    pub initials: [u32; TileId::HOLE.0 as usize + 1],
    letter_values: Option<LetterValues>,
    pub topology: Topology,
    pub masks: Masks,
    pub padded: Padded,
}

impl GridLayout {
    pub(super) fn prepare(&mut self, board: &Board, rules: &Rules) {
        let tiles = board.tiles();
        self.readings = Readings::new(board, rules);
        self.topology = Topology::of(board, rules);
        self.letter_values = rules.scoring.letter_values(board.language());
        self.index_readings(tiles);
        if rules.is_straight() {
            self.initials =
                std::array::from_fn(|id| self.readings.of(tiles, TileId(id as u32)).initials());
        }
        if is_small(board) && !rules.is_straight() {
            self.masks.prepare(tiles, self.readings, self.topology);
        } else {
            self.padded.prepare(tiles, self.topology);
        }
    }

    /// Files each reading of each tile on the board under the characters that it has.
    fn index_readings(&mut self, tiles: &Tiles) {
        self.plain_letters = 0;
        self.blank = None;
        self.has_nested_spellings = false;
        self.has_half_letter = false;
        self.parts.clear();
        self.characters.clear();
        let palette = TileId::FIRST_IN_PALETTE.0;
        let present = tiles.bytes().iter().fold(0u32, |present, &byte| present | 1 << byte.min(31));
        let fixed = bits((present & ((1 << palette) - 1)).into());
        for tile in fixed.chain(palette..tiles.id_count() as u32).map(TileId) {
            let reading = self.readings.of(tiles, tile);
            if reading == Reading::AnyLetter {
                self.blank = Some(tile);
            }
            if matches!(reading, Reading::Listed(_)) {
                self.index_special(tile, reading);
            }
            for text in reading.usual_texts() {
                match *text.as_bytes() {
                    [letter] if tile.ascii() == Some(letter) => self.plain_letters |= 1 << tile.0,
                    _ => self.add_spelling(tile, text, false),
                }
            }
        }
        self.parts.sort_unstable_by_key(|part| (part.character, part.end));
    }

    /// A suffix is filed as if it could stand anywhere, since a chain cannot know where its word will
    /// end. The tracer does know.
    fn index_special(&mut self, tile: TileId, reading: Reading) {
        for (index, TileText { letters, place }) in reading.options().enumerate() {
            self.add_spelling(tile, letters, place == WordPlace::Start);
            let nests = |other: TileText| {
                other.letters.ends_with(letters) || letters.ends_with(other.letters)
            };
            self.has_nested_spellings |= reading.options().take(index).any(nests);
        }
    }

    #[inline]
    fn has_plain_tile(&self, character: char) -> bool {
        let letter = (character as u32).wrapping_sub('a' as u32);
        letter < 26 && self.plain_letters >> letter & 1 == 1
    }

    fn add_spelling(&mut self, tile: TileId, spelling: &str, is_prefix: bool) {
        self.has_half_letter |= ends_in_half_letter(spelling);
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
            is_prefix,
        }));
    }
}

/// A board, its rules, and the layout prepared from the two.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub layout: &'a GridLayout,
}

impl<'a> Grid<'a> {
    /// Whether it is laid out as [`Masks`] and searched with one-word sets, and not as [`Padded`].
    pub(super) fn is_small(self) -> bool {
        is_small(self.board) && !self.rules.is_straight()
    }

    pub(super) fn has_blank(self) -> bool {
        self.layout.blank.is_some()
    }

    /// The blanks of a small board, a bit for each cell.
    pub(super) fn blank_cells(self) -> u64 {
        self.layout.blank.map_or(0, |blank| self.layout.masks.cells_with[blank.0 as usize])
    }

    pub(super) fn blank_count(self) -> usize {
        let count =
            |blank: TileId| memchr::memchr_iter(blank.byte(), self.board.tiles().bytes()).count();
        self.layout.blank.map_or(0, count)
    }

    #[inline(always)]
    pub(super) fn reading(self, tile: TileId) -> Reading<'a> {
        self.layout.readings.of(self.board.tiles(), tile)
    }

    /// Whether any tile on the board can cover the end of `word`.
    pub(super) fn has_tile_for(self, word: &[char]) -> bool {
        let mut has_tile = false;
        self.matches(word, |_| has_tile = true);
        has_tile
    }

    /// A word with `?` for each letter that needs a blank. Words of one shape have the same paths.
    pub(super) fn shape(self, word: &[char]) -> impl Iterator<Item = char> {
        let is_unknown = move |at| self.needs_blank(word[at]) && starts_letter(word, at);
        (0..word.len()).map(move |at| if is_unknown(at) { '?' } else { word[at] })
    }

    /// On a large board that does not wrap, the places within some rows of a cell.
    pub(super) fn places_near(self, cell: CellIndex, rows: usize) -> Option<Range<GridPlace>> {
        let row = 1 + cell.index() / self.board.columns();
        let stride = self.layout.padded.stride as usize;
        let place = |row: usize| (row * stride).min(GridPlace::MAX as usize) as GridPlace;
        (!self.is_small() && !self.rules.wrap)
            .then(|| place(row.saturating_sub(rows))..place(row + rows + 1))
    }

    /// Whether this is a character that no tile but a blank has any part in.
    #[inline]
    fn needs_blank(self, character: char) -> bool {
        !self.layout.has_plain_tile(character)
            && self.layout.parts.binary_search_by_key(&character, |part| part.character).is_err()
    }

    /// Whether at most one kind of tile can spell this character, and then spells nothing more.
    pub(super) fn is_always_alone(self, character: char) -> bool {
        let parts = &self.layout.parts;
        let first = parts.partition_point(|part| part.character < character);
        let mut parts = parts[first..].iter().take_while(|part| part.character == character);
        let is_alone = |part: &Part| {
            part.is_last && part.end - part.start == 1 && !self.layout.has_plain_tile(character)
        };
        !self.has_blank() && parts.next().is_none_or(is_alone) && parts.next().is_none()
    }

    /// Calls `each` for every tile that can cover the end of `word`, and returns the steps taken.
    #[inline]
    pub(super) fn matches(self, word: &[char], mut each: impl FnMut(Match)) -> usize {
        let layout = self.layout;
        let last = word[word.len() - 1];
        if layout.has_plain_tile(last) {
            each(Match { tile: TileId(last as u32 - 'a' as u32), length: 1, is_whole: true });
        }
        if let Some(tile) = layout.blank
            && let Some(length) = Reading::AnyLetter.span(word, word.len(), 0)
        {
            each(Match { tile, length, is_whole: true });
        }
        let first = layout.parts.partition_point(|part| part.character < last);
        let mut steps = 1;
        for part in layout.parts[first..].iter().take_while(|part| part.character == last) {
            steps += 1;
            let length = part.end - part.start;
            if word.ends_with(&layout.characters[part.start..part.end])
                && (!part.is_prefix || length == word.len())
            {
                each(Match { tile: part.tile, length, is_whole: part.is_last });
            }
        }
        steps
    }

    /// [`Reading::span`] of a tile.
    #[inline(always)]
    pub(super) fn span(
        self,
        tile: TileId,
        word: &[char],
        end: usize,
        over: usize,
    ) -> Option<usize> {
        match Readings::plain_letter(tile) {
            Some(letter) => {
                (over == 0 && word[..end].last() == Some(&char::from(letter))).then_some(1)
            }
            None => self.reading(tile).span(word, end, over),
        }
    }

    /// The characters of `word` that each cell of a path spells, in the way that scores the most.
    pub(super) fn stretches(self, path: &[CellIndex], word: &[char]) -> Option<Vec<Range<usize>>> {
        let points = |cell, letters: &[char]| self.value(cell, letters).letter_points;
        self.layout.readings.stretches(self.board.tiles(), path, word, points)
    }

    pub(super) fn neighbours(self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.layout.topology.neighbours(cell.index()).map(|other| CellIndex(other as u32))
    }

    /// Whether two paths for one word can score differently.
    pub(super) fn paths_differ(self) -> bool {
        let scoring = self.rules.scoring;
        let has_valued_tile = || {
            let values = self.layout.letter_values.as_ref();
            values.is_some_and(LetterValues::values_whole_tiles) && !self.layout.parts.is_empty()
        };
        let has_multipliers = || scoring.uses_multipliers() && self.board.tiles().has_multipliers();
        scoring.values_tiles()
            && (self.has_blank()
                || has_multipliers()
                || has_valued_tile()
                || self.layout.has_half_letter)
    }

    /// What `cell` adds to a score when it spells `letters`.
    #[inline]
    pub(super) fn value(self, cell: CellIndex, letters: &[char]) -> PathValue {
        let scoring = self.rules.scoring;
        let Some(values) = self.layout.letter_values.as_ref().filter(|_| scoring.values_tiles())
        else {
            return PathValue::EMPTY;
        };
        let tiles = self.board.tiles();
        let tile = tiles.id(cell.index());
        let points = match values.of_either_tile() {
            _ if Some(tile) == self.layout.blank => 0,
            Some(points) if self.reading(tile).is_either_or() => points,
            _ => values.of_tile(letters),
        };
        if !scoring.uses_multipliers() {
            return PathValue { letter_points: points, ..PathValue::EMPTY };
        }
        let multipliers = tiles.multipliers(cell.index());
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

/// Adds scores, refusing a sum or a saturated score that 64 bits cannot hold.
pub(crate) fn add_scores(a: u64, b: u64) -> Result<u64> {
    let overflow =
        || Error::limit("a score is past the limit of 64 bits; use fewer word multipliers");
    a.checked_add(b).filter(|&sum| sum < u64::MAX).ok_or_else(overflow)
}
