//! The *chain* of a word: for each of its prefixes, the set of cells on which that prefix can end.
//!
//! The sets are worked out as if tiles could be reused, so each follows from the ones before it in
//! linear time. With reuse they are exact. Without, they hold every cell that a real path ends on and
//! perhaps some others, and `trace` then looks for the real path. They also let a word go on
//! from a tile that may only end one, which `trace` does not.

mod large;
mod list;
mod small;
mod straight;

use std::ops::Range;

pub(super) use large::LargeChain;
pub(super) use small::SmallChain;
pub(super) use straight::StraightChain;

use super::grid::{Grid, GridPlace};
use crate::board::{CellIndex, TileId};

/// A bit for each of a–z that may come next. Any other byte always may.
#[derive(Clone, Copy)]
pub(super) struct NextLetters(u32);

impl NextLetters {
    const ANY: Self = Self(u32::MAX);

    #[inline]
    pub(super) fn admit(self, byte: u8) -> bool {
        (self.0 | u32::MAX << 26) >> byte.wrapping_sub(b'a').min(31) & 1 == 1
    }
}

pub(super) trait Chain: Default + Send {
    /// The groups of start cells, to be searched in turn. A word found from one band needs no
    /// work in the later ones.
    fn bands(grid: Grid) -> impl Iterator<Item = Range<GridPlace>>;

    /// Forgets every set, and starts paths in `band` only.
    fn restart(&mut self, grid: Grid, band: Range<GridPlace>);

    /// Works out the set for `word`, given those of its prefixes. Returns whether any path spells
    /// `word` or is partway through a tile that may extend it, and the steps that this takes.
    fn extend(&mut self, grid: Grid, word: &[char]) -> (bool, usize);

    /// A quick filter for what may follow the prefix of `length` characters.
    fn next_letters(&self, grid: Grid, length: usize) -> NextLetters;

    /// How many states it is holding.
    fn held(&self) -> usize;

    /// The set for the prefix of `length` characters.
    fn ends(&self, length: usize) -> impl Iterator<Item = GridPlace>;

    /// A bit for each move from the last place of `path` to a cell that may end `prefix`. Without
    /// reuse, places in `path` are left out; `used` has bit `place % 64` set for each of them.
    fn moves_back(&self, grid: Grid, prefix: &[char], path: &[GridPlace], used: u64) -> u64;

    /// Where a move from [`Self::moves_back`] leads.
    fn follow(grid: Grid, from: GridPlace, bit: u32) -> GridPlace;

    fn tile(grid: Grid, place: GridPlace) -> TileId;

    /// The cell that a place stands for.
    fn cell(grid: Grid, place: GridPlace) -> CellIndex;
}
