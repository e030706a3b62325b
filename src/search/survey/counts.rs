//! How many words start on each cell and use it, as they are added up.

use crate::board::CellIndex;

/// What one cell is good for, by any path of the words selected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileCount {
    /// How many can start on it.
    pub starts: usize,
    /// How many can pass through it, which includes those.
    pub uses: usize,
}

/// Each word adds to cells all over the board. Its latest counts are kept in two bytes a cell,
/// which stay in the processor's cache on a board eight times as large as the totals would.
pub(super) struct TileCounter {
    /// Starts and uses. A start is also a use, so only the uses need checking for overflow.
    latest: Vec<[u8; 2]>,
    totals: Vec<TileCount>,
}

impl TileCounter {
    pub(super) fn new(cells: usize) -> Self {
        Self { latest: vec![[0; 2]; cells], totals: vec![TileCount::default(); cells] }
    }

    #[inline]
    pub(super) fn add(&mut self, cell: CellIndex, can_start: bool) {
        let [starts, uses] = &mut self.latest[cell.index()];
        *starts += u8::from(can_start);
        *uses += 1;
        if *uses == u8::MAX {
            self.carry(cell.index());
        }
    }

    pub(super) fn finish(mut self) -> Vec<TileCount> {
        (0..self.latest.len()).for_each(|cell| self.carry(cell));
        self.totals
    }

    fn carry(&mut self, cell: usize) {
        let [starts, uses] = std::mem::take(&mut self.latest[cell]);
        self.totals[cell].starts += usize::from(starts);
        self.totals[cell].uses += usize::from(uses);
    }
}
