//! Boards as the sweep sees them. A board's *record* is eight sets of cells, called its *planes*.
//!
//! A set for each letter would make a record too large to fetch for every state. So each kind of
//! tile gets a *code*, which is three of the eight planes, and a cell is put in the three planes of
//! its tile's code. No two codes are the same, so the cells that are in all three planes of a code
//! are exactly those that hold its tile.

use super::cell_set::CellSet;
use crate::board::{Board, TileId};
use crate::dictionary::{SYMBOLS, Trie};
use crate::rules::Rules;
use crate::search::spelling::{Speller, Spelling};

/// The most boards in a block. A page stores twice a position, which must fit 16 bits.
pub(in crate::search) const MAX_BOARDS: usize = 1 << 15;
pub(super) const PLANES: usize = 8;
/// Every code has one of the first four planes. Clearing a cell from just those four therefore takes
/// it out of the cells of every tile.
pub(super) const LEADING_PLANES: usize = 4;

pub(super) type PlaneCode = [u8; 3];
pub(super) type Records<S> = [[S; PLANES]; MAX_BOARDS];

/// Every choice of three planes that has a leading one. The first 32 stand for the symbols of the
/// trie, and the rest are given out to long tiles as a block meets them.
pub(super) const CODES: [PlaneCode; 52] = {
    let mut codes = [[0; 3]; 52];
    let mut count = 0;
    let mut planes = 0u32;
    while planes < 1 << PLANES {
        let first = planes.trailing_zeros();
        if planes.count_ones() == 3 && (first as usize) < LEADING_PLANES {
            let second = (planes ^ 1 << first).trailing_zeros();
            codes[count] = [first as u8, second as u8, planes.ilog2() as u8];
            count += 1;
        }
        planes += 1;
    }
    codes
};

/// A reading of a tile that has several symbols, such as Qu, and so has a code of its own. A Q that
/// may be Qu has two of these, with the same code.
#[derive(Clone, Copy)]
pub(super) struct LongReading {
    spelling: Spelling,
    length: usize,
    pub code: PlaneCode,
}

impl LongReading {
    #[inline(always)]
    pub(super) fn symbols(&self) -> &[u8] {
        &self.spelling.symbols[..self.length]
    }
}

/// Gives the tiles of a block their codes.
#[derive(Default)]
pub(super) struct Coder {
    speller: Speller,
    /// For each tile id of the current board, 1 for each plane of its code and 0 for the others.
    marks: Vec<[u32; PLANES]>,
    /// At most [`Self::MAX_READINGS`].
    pub readings: Vec<LongReading>,
}

impl Coder {
    pub(super) const MAX_READINGS: usize = CODES.len() - SYMBOLS;

    /// Starts a block.
    pub(super) fn clear(&mut self) {
        self.marks.clear();
        self.readings.clear();
    }

    /// The board's record, or `None` if it has a tile that is too long or that no code is left for.
    #[inline]
    pub(super) fn record<S: CellSet>(
        &mut self,
        trie: &Trie,
        board: &Board,
        rules: &Rules,
    ) -> Option<[S; PLANES]> {
        // The low tile ids mean the same on every board, and keep their codes for the whole block.
        // Each board numbers its other tiles itself, so those are worked out anew.
        self.marks.truncate(TileId::FIRST_IN_PALETTE.0 as usize);
        if self.marks.len() < board.tiles().id_count() {
            self.speller.prepare(trie, board, rules);
            for id in self.marks.len()..self.speller.spellings.len() {
                let marks = self.marks_of(self.speller.spellings[id])?;
                self.marks.push(marks);
            }
        }
        let add_cell = |planes: [u32; PLANES], &tile: &u8| {
            let marks = self.marks[usize::from(tile)];
            std::array::from_fn(|plane| planes[plane] << 1 | marks[plane])
        };
        Some(board.tiles().bytes().iter().rfold([0; PLANES], add_cell).map(S::of))
    }

    fn marks_of(&mut self, spelling: Spelling) -> Option<[u32; PLANES]> {
        let code = match spelling.length {
            0 => return Some([0; PLANES]),
            1 => CODES[usize::from(spelling.symbols[0])],
            Spelling::TOO_LONG => return None,
            _ => self.long_code(spelling)?,
        };
        Some(std::array::from_fn(|plane| code.contains(&(plane as u8)).into()))
    }

    /// The code of a long tile, which is given out now if the block has not met that tile.
    fn long_code(&mut self, spelling: Spelling) -> Option<PlaneCode> {
        if let Some(known) = self.readings.iter().find(|known| known.spelling == spelling) {
            return Some(known.code);
        }
        // A Q that may be Q or Qu has two readings, of which the shorter is its early exit.
        let lengths =
            [spelling.length, spelling.early_exit].into_iter().filter(|&length| length > 0);
        if self.readings.len() + lengths.clone().count() > Self::MAX_READINGS {
            return None;
        }
        let code = CODES[SYMBOLS + self.readings.len()];
        self.readings.extend(lengths.map(|length| LongReading { spelling, length, code }));
        Some(code)
    }
}
