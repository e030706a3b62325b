//! The layout of a board of up to 64 cells.

use crate::board::{Geometry, TileId, Tiles};
use crate::search::bits;

/// A small board as sets of cells.
#[derive(Clone, Default)]
pub(in crate::search) struct Masks {
    geometry: Geometry,
    pub neighbours: Vec<u64>,
    /// For each cell, a bit for each of a–z that a neighbour starts with.
    pub openings: Vec<u32>,
    /// Indexed by tile id.
    pub cells_with: Vec<u64>,
}

impl Masks {
    pub(in crate::search) const MAX_CELLS: usize = 64;

    pub(in crate::search) fn prepare(&mut self, tiles: &Tiles, geometry: Geometry) {
        if std::mem::replace(&mut self.geometry, geometry) != geometry {
            let around = |cell| geometry.neighbours(cell).fold(0, |set, other| set | 1 << other);
            self.neighbours.clear();
            self.neighbours.extend((0..tiles.len()).map(around));
        }
        self.cells_with.clear();
        self.cells_with.resize(tiles.id_count(), 0);
        for cell in 0..tiles.len() {
            self.cells_with[tiles.id(cell).0 as usize] |= 1 << cell;
        }
        let opening = |cell: u32| match tiles.id(cell as usize) {
            TileId::BLANK => u32::MAX,
            id => 1 << tiles.text(id).as_bytes()[0].wrapping_sub(b'a').min(31),
        };
        self.openings.clear();
        self.openings.extend(
            self.neighbours
                .iter()
                .map(|&around| bits(around).fold(0, |all, cell| all | opening(cell))),
        );
    }
}
