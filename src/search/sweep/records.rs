//! Boards as the sweep sees them. A board's *record* is eight sets of cells, its *planes*.
//!
//! Each kind of tile has a *code*, which is three of the planes. A cell is in the planes of its
//! tile's code, so the cells that hold a tile are those in all three.

use super::cell_set::Cells;
use crate::board::{Board, TileId};
use crate::dictionary::{SYMBOLS, Trie};
use crate::rules::Rules;
use crate::search::spelling::{Speller, Spelling};

/// The most boards in a block. Twice a position fits 16 bits.
pub(in crate::search) const MAX_BOARDS: usize = 1 << 15;
pub(super) const PLANES: usize = 8;
/// Every code starts with one of this many planes, so clearing a cell from these hides it.
pub(super) const LEADING_PLANES: usize = 4;

pub(super) type Code = [u8; 3];
pub(super) type Records<S> = [[S; PLANES]; MAX_BOARDS];

/// First a code for each symbol alone, then some for other tiles.
pub(super) const CODES: [Code; 52] = {
    let (mut codes, mut count, mut planes) = ([[0; 3]; 52], 0, 0u32);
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

/// A way to read a tile that is not just one symbol: a long tile, a character of several symbols,
/// or either reading of a Q.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    spelling: Spelling,
    length: usize,
    pub code: Code,
}

impl Reading {
    #[inline(always)]
    pub(super) fn symbols(&self) -> &[u8] {
        &self.spelling.symbols[..self.length]
    }
}

/// Gives the tiles of a block their codes.
#[derive(Default)]
pub(super) struct Coder {
    speller: Speller,
    /// For each tile id of the current board, 1 in the planes of its code.
    marks: Vec<[u32; PLANES]>,
    /// At most [`Self::MAX_READINGS`].
    pub readings: Vec<Reading>,
}

impl Coder {
    pub(super) const MAX_READINGS: usize = CODES.len() - SYMBOLS;

    /// Starts a block.
    pub(super) fn clear(&mut self) {
        self.marks.clear();
        self.readings.clear();
    }

    /// `None` if the board has a tile that no code is left for.
    #[inline]
    pub(super) fn record<S: Cells>(
        &mut self,
        trie: &Trie,
        board: &Board,
        rules: &Rules,
    ) -> Option<[S; PLANES]> {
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

    fn long_code(&mut self, spelling: Spelling) -> Option<Code> {
        if let Some(known) = self.readings.iter().find(|known| known.spelling == spelling) {
            return Some(known.code);
        }
        let lengths =
            [spelling.length, spelling.early_exit].into_iter().filter(|&length| length > 0);
        if self.readings.len() + lengths.clone().count() > Self::MAX_READINGS {
            return None;
        }
        let code = CODES[SYMBOLS + self.readings.len()];
        self.readings.extend(lengths.map(|length| Reading { spelling, length, code }));
        Some(code)
    }
}
