//! The chain for boards of up to 64 cells, where a set is one machine word.

use std::ops::Range;

use super::{Chain, Openings, Place, bits};
use crate::board::{Geometry, TileId, Tiles};
use crate::search::grid::Grid;
use crate::text::is_mark;

/// A small board as sets of cells.
#[derive(Clone, Default)]
pub(in crate::search) struct Masks {
    geometry: Geometry,
    neighbours: Vec<u64>,
    /// For each cell, a bit for each of a–z that a neighbour starts with.
    openings: Vec<u32>,
    /// Indexed by tile id.
    cells_with: Vec<u64>,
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

#[derive(Clone, Copy, Default)]
struct Level {
    ends: u64,
    /// Where the next tile may lie.
    reach: u64,
    openings: u32,
    /// Cells that every path to here has used.
    forced: u64,
    /// Cells that any path to here may have used, and how many each one has used at least.
    touched: u64,
    tiles: u32,
}

#[derive(Clone, Default)]
pub(in crate::search) struct SmallChain {
    levels: Vec<Level>,
}

impl Chain for SmallChain {
    fn bands(_: Grid) -> impl Iterator<Item = Range<Place>> {
        std::iter::once(0..64)
    }

    fn restart(&mut self, _: Grid, _: Range<Place>) {
        self.levels.clear();
        self.levels.push(Level { reach: u64::MAX, openings: u32::MAX, ..Level::default() });
    }

    #[inline]
    fn extend(&mut self, grid: Grid, word: &[char]) -> (bool, usize) {
        let masks = &grid.layout.masks;
        let (mut ends, mut partway) = (0, 0);
        let steps = grid.matches(word, |found| {
            let cells = self.levels[word.len() - found.length].reach
                & masks.cells_with[found.tile.0 as usize];
            *(if found.is_whole { &mut ends } else { &mut partway }) |= cells;
        });
        if ends | partway == 0 {
            return (false, steps);
        }
        let mut level = Level { ends, ..self.levels[word.len() - 1] };
        // Where no tile straddles this point, every path spends a cell of `ends` on it.
        if !grid.rules.reuse && partway == 0 && !is_mark(word[word.len() - 1]) {
            level.forced |= if ends.is_power_of_two() { ends } else { 0 };
            level.touched |= ends;
            level.tiles += 1;
            if level.tiles > level.touched.count_ones() {
                return (false, steps);
            }
        }
        (level.reach, level.openings) = (0, if partway == 0 { 0 } else { u32::MAX });
        for cell in bits(ends) {
            level.reach |= masks.neighbours[cell as usize] & !level.forced;
            level.openings |= masks.openings[cell as usize];
        }
        self.levels.truncate(word.len());
        self.levels.push(level);
        (true, steps + 4)
    }

    #[inline]
    fn openings(&self, _: Grid, length: usize) -> Openings {
        Openings(self.levels[length].openings)
    }

    fn held(&self) -> usize {
        self.levels.len()
    }

    fn ends(&self, length: usize) -> impl Iterator<Item = Place> {
        bits(self.levels[length].ends)
    }

    #[inline]
    fn moves_back(&self, grid: Grid, prefix: &[char], path: &[Place], used: u64) -> u64 {
        let around = grid.layout.masks.neighbours[path[path.len() - 1] as usize];
        around & self.levels[prefix.len()].ends & if grid.rules.reuse { u64::MAX } else { !used }
    }

    fn follow(_: Grid, _: Place, bit: u32) -> Place {
        bit
    }

    #[inline]
    fn tile(grid: Grid, place: Place) -> TileId {
        grid.board.tiles().id(place as usize)
    }

    fn cell(_: Grid, place: Place) -> u32 {
        place
    }
}
