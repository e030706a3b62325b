//! Sets of tiles, a bit for each.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of up to `64 * N` tiles, by their numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TileSet<const N: usize>([u64; N]);

impl<const N: usize> TileSet<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn of(tiles: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        for tile in tiles {
            set.0[tile / 64] |= 1 << (tile % 64);
        }
        set
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        let index = self.0.iter().position(|&bits| bits != 0)?;
        Some(64 * index + self.0[index].trailing_zeros() as usize)
    }
}

impl<const N: usize> BitAnd for TileSet<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const N: usize> BitOr for TileSet<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const N: usize> Sub for TileSet<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

/// What a path takes from the board. No other path may take any of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Footprint<const N: usize> {
    pub tiles: TileSet<N>,
    /// The squares of four tiles in which it takes a diagonal. A second path could only cross it there.
    pub squares: TileSet<N>,
}

impl<const N: usize> Footprint<N> {
    pub const EMPTY: Self = Self { tiles: TileSet::EMPTY, squares: TileSet::EMPTY };

    pub fn meets(self, other: Self) -> bool {
        !((self.tiles & other.tiles) | (self.squares & other.squares)).is_empty()
    }
}

impl<const N: usize> BitOr for Footprint<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { tiles: self.tiles | other.tiles, squares: self.squares | other.squares }
    }
}
