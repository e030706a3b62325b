//! Which of a block's cells have a side's tiles, worked out for all cells at once.

use super::pattern::{NO_TILE, SideTiles};
use super::window::{CENTRE, STEPS, TileWindow};
use crate::search::cpu::ByteScanner;

/// The cells in a block, whose rows then stay in the L2 cache.
pub(super) const CELLS: usize = 1024;
const WORDS: usize = CELLS / 64;
/// Tiles whose bytes are this far apart share their rows, which only lets more cells through.
const KINDS: usize = 1 << KIND_BITS;
const KIND_BITS: usize = 5;
/// Up to the last spot that a side can reach.
const SPOTS: usize = 2 * CENTRE + 1;

/// A bit for each cell of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct CellBits([u64; WORDS]);

/// The `N` spots that are up to `distance` steps from the centre.
const fn within<const N: usize>(distance: usize) -> [usize; N] {
    let mut spots = [0; N];
    let mut count = 0;
    let mut spot = 0usize;
    while count < N {
        let down = (spot / 8).abs_diff(CENTRE / 8);
        let across = (spot % 8).abs_diff(CENTRE % 8);
        if spot != CENTRE && down <= distance && across <= distance {
            spots[count] = spot;
            count += 1;
        }
        spot += 1;
    }
    spots
}

const FIRST: [usize; 8] = within(1);
const SECOND: [usize; 24] = within(2);
const THIRD: [usize; 48] = within(3);

#[derive(Default)]
pub(super) struct Rows {
    /// For each kind of tile and each spot of a window, the cells that have it there.
    at: Vec<[CellBits; SPOTS]>,
    /// The same for having it beside each of [`SECOND`].
    beside: Vec<[CellBits; SECOND.len()]>,
    sides: Vec<CellBits>,
}

impl Rows {
    /// The cells from which the side with this index may be spelled. None that can is left out.
    #[inline(always)]
    pub(super) fn having(&self, side: usize) -> &CellBits {
        &self.sides[side]
    }

    /// The sides must be in order.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        scanner: ByteScanner,
        windows: &[TileWindow],
        sides: &[SideTiles],
    ) {
        self.fill_tiles(scanner, windows);
        self.fill_sides(sides);
    }

    #[inline(always)]
    fn fill_tiles(&mut self, scanner: ByteScanner, windows: &[TileWindow]) {
        // For each spot and each bit of a kind, the cells that have that bit there.
        let mut planes = [[CellBits::EMPTY; KIND_BITS]; SPOTS];
        let mut present = CellBits::EMPTY;
        for (word, windows) in windows.chunks(64).enumerate() {
            present.0[word] = u64::MAX >> (64 - windows.len());
            let mut tiles = [[0; 64]; SPOTS];
            for (cell, window) in (0..64).zip(windows) {
                for (tiles, &tile) in tiles.iter_mut().zip(&window.0) {
                    tiles[cell] = tile;
                }
            }
            for (planes, tiles) in planes.iter_mut().zip(&tiles) {
                for (bit, plane) in planes.iter_mut().enumerate() {
                    let mut masked = *tiles;
                    masked.iter_mut().for_each(|tile| *tile &= 1 << bit);
                    plane.0[word] = scanner.equal_bytes(&masked, 1 << bit);
                }
            }
        }
        self.at.resize(KINDS, [CellBits::EMPTY; SPOTS]);
        for spot in THIRD {
            // Each bit splits the cells of every row so far in two.
            self.at[0][spot] = present;
            for (bit, plane) in planes[spot].iter().enumerate() {
                for low in 0..1 << bit {
                    let cells = self.at[low][spot];
                    self.at[low][spot] = cells.without(plane);
                    self.at[low | 1 << bit][spot] = cells.and(plane);
                }
            }
            // Past the end of a word, any tile will do.
            self.at[kind(NO_TILE)][spot] = present;
        }
        self.beside.resize(KINDS, [CellBits::EMPTY; SECOND.len()]);
        for (beside, at) in self.beside.iter_mut().zip(&self.at) {
            for (row, spot) in beside.iter_mut().zip(SECOND) {
                let mut any = CellBits::EMPTY;
                for step in STEPS {
                    any = any.or(&at[spot.wrapping_add_signed(step)]);
                }
                *row = any;
            }
        }
    }

    /// Sides that begin alike share the rows for those steps.
    #[inline(always)]
    fn fill_sides(&mut self, sides: &[SideTiles]) {
        self.sides.clear();
        let at = &self.at;
        let mut after_first = [CellBits::EMPTY; SPOTS];
        let mut second = [CellBits::EMPTY; SECOND.len()];
        for sides in sides.chunk_by(|a, b| a[0] == b[0]) {
            after_first.fill(CellBits::EMPTY);
            for spot in FIRST {
                for step in STEPS {
                    let row = &mut after_first[spot.wrapping_add_signed(step)];
                    *row = row.or(&at[kind(sides[0][0])][spot]);
                }
            }
            for sides in sides.chunk_by(|a, b| a[1] == b[1]) {
                for (row, spot) in second.iter_mut().zip(SECOND) {
                    *row = after_first[spot].and(&at[kind(sides[0][1])][spot]);
                }
                for side in sides {
                    let mut any = CellBits::EMPTY;
                    for (second, beside) in second.iter().zip(&self.beside[kind(side[2])]) {
                        any = any.or(&second.and(beside));
                    }
                    self.sides.push(any);
                }
            }
        }
    }
}

#[inline(always)]
fn kind(tile: u8) -> usize {
    usize::from(tile) % KINDS
}

impl CellBits {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    pub(super) fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
        self
    }

    #[inline(always)]
    fn or(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
        self
    }

    #[inline(always)]
    fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
        self
    }

    /// The indices of its cells. It skips empty words with no branch, since most are.
    #[inline(always)]
    pub(super) fn cells(mut self) -> impl Iterator<Item = usize> {
        let mut filled = 0u32;
        for (index, &word) in self.0.iter().enumerate() {
            filled |= u32::from(word != 0) << index;
        }
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let index = (filled != 0).then(|| filled.trailing_zeros() as usize % WORDS)?;
                let word = self.0[index];
                self.0[index] &= word - 1;
                filled ^= u32::from(self.0[index] == 0) << index;
                Some(64 * index + word.trailing_zeros() as usize)
            },
        )
    }
}
