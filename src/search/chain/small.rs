//! The chain for boards of up to 64 cells, where a set is one machine word.

use std::ops::Range;

use super::{Chain, NextLetters};
use crate::board::{CellIndex, TileId, starts_letter};
use crate::search::bits;
use crate::search::grid::{Grid, GridPlace};

#[derive(Clone, Copy, Default)]
struct SmallLevel {
    /// The cells on which the prefix can end.
    ends: u64,
    /// Where the next tile may lie.
    reach: u64,
    next_letters: u32,
    /// Cells that every path to here has used.
    forced: u64,
    /// Cells that any path to here may have used.
    touched: u64,
    /// The fewest tiles on any path to here. If `touched` has fewer cells, every path reuses one.
    tiles: u32,
}

#[derive(Clone, Default)]
pub(in crate::search) struct SmallChain {
    levels: Vec<SmallLevel>,
}

impl Chain for SmallChain {
    fn bands(_: Grid) -> impl Iterator<Item = Range<GridPlace>> {
        std::iter::once(0..64)
    }

    fn restart(&mut self, _: Grid, _: Range<GridPlace>) {
        self.levels.clear();
        self.levels.push(SmallLevel {
            reach: u64::MAX,
            next_letters: u32::MAX,
            ..SmallLevel::default()
        });
    }

    #[inline]
    fn extend(&mut self, grid: Grid, word: &[char]) -> (bool, usize) {
        let masks = &grid.layout.masks;
        let mut ends = 0;
        let mut partway = 0;
        let steps = grid.matches(word, |found| {
            let cells = self.levels[word.len() - found.length].reach
                & masks.cells_with[found.tile.0 as usize];
            *(if found.is_whole { &mut ends } else { &mut partway }) |= cells;
        });
        if ends | partway == 0 {
            return (false, steps);
        }
        let mut level = SmallLevel { ends, ..self.levels[word.len() - 1] };
        // Where no tile straddles this point, every path spends a cell of `ends` on it.
        if !grid.rules.reuse && partway == 0 && starts_letter(word, word.len() - 1) {
            level.forced |= if ends.is_power_of_two() { ends } else { 0 };
            level.touched |= ends;
            level.tiles += 1;
            if level.tiles > level.touched.count_ones() {
                return (false, steps);
            }
        }
        level.reach = 0;
        level.next_letters = if partway == 0 { 0 } else { u32::MAX };
        for cell in bits(ends) {
            level.reach |= masks.neighbours.sets[cell as usize] & !level.forced;
            level.next_letters |= masks.next_letters[cell as usize];
        }
        self.levels.truncate(word.len());
        self.levels.push(level);
        (true, steps + 4)
    }

    #[inline]
    fn next_letters(&self, _: Grid, length: usize) -> NextLetters {
        NextLetters(self.levels[length].next_letters)
    }

    fn held(&self) -> usize {
        self.levels.len()
    }

    fn ends(&self, length: usize) -> impl Iterator<Item = GridPlace> {
        bits(self.levels[length].ends)
    }

    #[inline]
    fn moves_back(&self, grid: Grid, prefix: &[char], path: &[GridPlace], used: u64) -> u64 {
        let around = grid.layout.masks.neighbours.sets[path[path.len() - 1] as usize];
        around & self.levels[prefix.len()].ends & if grid.rules.reuse { u64::MAX } else { !used }
    }

    fn follow(_: Grid, _: GridPlace, bit: u32) -> GridPlace {
        bit
    }

    #[inline]
    fn tile(grid: Grid, place: GridPlace) -> TileId {
        grid.board.tiles().id(place as usize)
    }

    fn cell(_: Grid, place: GridPlace) -> CellIndex {
        CellIndex(place)
    }
}
