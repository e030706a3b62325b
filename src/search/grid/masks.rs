//! The layout of a board of up to 64 cells.

use crate::board::{NeighbourSets, Readings, Tiles, Topology};
use crate::search::bits;

/// A small board as sets of cells.
#[derive(Clone, Default)]
pub(in crate::search) struct Masks {
    pub neighbours: NeighbourSets<u64, { Masks::MAX_CELLS }>,
    /// For each cell, a bit for each of a–z that a neighbour starts with.
    pub next_letters: Vec<u32>,
    /// For each tile id, the cells that hold it.
    pub cells_with: Vec<u64>,
}

impl Masks {
    pub(in crate::search) const MAX_CELLS: usize = 64;

    pub(in crate::search) fn prepare(
        &mut self,
        tiles: &Tiles,
        readings: Readings,
        topology: Topology,
    ) {
        self.neighbours.update(topology, |cell| 1 << cell);
        self.cells_with.clear();
        self.cells_with.resize(tiles.id_count(), 0);
        let mut initials = [0; Self::MAX_CELLS];
        for (cell, initials) in initials[..tiles.len()].iter_mut().enumerate() {
            self.cells_with[tiles.id(cell).0 as usize] |= 1 << cell;
            *initials = readings.of(tiles, tiles.id(cell)).initials();
        }
        let next_letters =
            |&around: &u64| bits(around).fold(0, |all, cell| all | initials[cell as usize]);
        self.next_letters.clear();
        self.next_letters.extend(self.neighbours.sets[..tiles.len()].iter().map(next_letters));
    }
}
