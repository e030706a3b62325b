//! The path of a word that is known to be on a small board, without the chain.
//!
//! It backtracks in the tracer's order and prunes less, so it finds the same path. It gives up no
//! later than the tracer would turn to `thorough`, whose choice may differ.

use super::PATIENCE_PER_CHARACTER;
use crate::board::{Board, CellIndex, NeighbourSets, Readings, Topology};
use crate::rules::Rules;

const MAX_CELLS: usize = 64;
/// A path of up to this many cells is copied at this fixed length, which is faster, and then cut.
const USUAL_CELLS: usize = 8;

#[derive(Clone)]
pub(in crate::search) struct QuickTracer {
    neighbours: NeighbourSets<u64, MAX_CELLS>,
    /// For each byte, the cells that can spell something that ends in it.
    ending: [u64; 256],
    /// The cells that may spell more than one byte.
    long: u64,
    readings: Readings,
    /// The path, which is filled from the end.
    cells: [CellIndex; MAX_CELLS + USUAL_CELLS],
    /// Beside each cell of the path, the others that could stand there and the bytes up to there.
    choices: [(u64, usize); MAX_CELLS],
}

impl Default for QuickTracer {
    fn default() -> Self {
        Self {
            neighbours: NeighbourSets::default(),
            ending: [0; 256],
            long: 0,
            readings: Readings::default(),
            cells: [CellIndex(0); MAX_CELLS + USUAL_CELLS],
            choices: [(0, 0); MAX_CELLS],
        }
    }
}

impl QuickTracer {
    /// Returns whether it can serve. The board must have no blank or special tile, and the rules no reuse.
    pub(in crate::search) fn prepare(&mut self, board: &Board, rules: &Rules) -> bool {
        let tiles = board.tiles();
        if tiles.len() > MAX_CELLS || rules.scoring.values_tiles() {
            return false;
        }
        self.neighbours.update(Topology::of(board, rules), |cell| 1 << cell);
        self.readings = Readings::new(board, rules);
        self.ending.fill(0);
        self.long = 0;
        for cell in 0..tiles.len() {
            let tile = tiles.id(cell);
            if let Some(letter) = Readings::plain_letter(tile) {
                self.ending[usize::from(letter)] |= 1 << cell;
                continue;
            }
            self.long |= 1 << cell;
            for last in
                self.readings.of(tiles, tile).usual_texts().flat_map(|text| text.bytes().last())
            {
                self.ending[usize::from(last)] |= 1 << cell;
            }
        }
        true
    }

    /// Appends the cells from the first letter on, unless they are hard to find.
    #[inline(always)]
    pub(in crate::search) fn trace(
        &mut self,
        board: &Board,
        word: &str,
        path: &mut Vec<CellIndex>,
    ) -> bool {
        let Some(first) = self.search(board, word.as_bytes()) else { return false };
        let length = path.len() + MAX_CELLS - first;
        path.extend_from_slice(&self.cells[first..first + USUAL_CELLS]);
        if path.len() < length {
            path.extend_from_slice(&self.cells[first + USUAL_CELLS..MAX_CELLS]);
        }
        path.truncate(length);
        true
    }

    /// Returns where the path starts in `cells`.
    #[inline(always)]
    fn search(&mut self, board: &Board, bytes: &[u8]) -> Option<usize> {
        let mut at = MAX_CELLS;
        let mut used = 0;
        let mut left = bytes.len();
        let mut untried = self.ending[usize::from(*bytes.last()?)];
        // A character is at most four bytes.
        for _ in 0..PATIENCE_PER_CHARACTER * bytes.len().div_ceil(4) {
            while untried == 0 {
                (untried, left) = *self.choices.get(at)?;
                used ^= 1 << self.cells[at].0;
                at += 1;
            }
            let cell = untried.trailing_zeros();
            untried &= untried - 1;
            let mut span = 1;
            if self.long >> cell & 1 == 1 {
                let tiles = board.tiles();
                let mut texts = self.readings.of(tiles, tiles.id(cell as usize)).usual_texts();
                let spelled = texts.find(|text| bytes[..left].ends_with(text.as_bytes()));
                let Some(text) = spelled else { continue };
                span = text.len();
            }
            at -= 1;
            self.cells[at] = CellIndex(cell);
            self.choices[at] = (untried, left);
            used |= 1 << cell;
            left -= span;
            let Some(&last) = bytes[..left].last() else { return Some(at) };
            untried = self.neighbours.sets[cell as usize] & self.ending[usize::from(last)] & !used;
        }
        None
    }
}
