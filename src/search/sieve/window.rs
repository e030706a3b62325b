//! The tiles around a cell, in one cache line.

use super::pattern::{NO_TILE, REACH, SideTiles};
use crate::board::Topology;
use crate::search::cpu::ByteScanner;
use crate::search::grid::{GridPlace, Padded};

/// Eight rows of eight *spots*, with the cell at [`CENTRE`]. A set of spots is a `u64`.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct TileWindow(pub [u8; 64]);

pub(super) const CENTRE: usize = 8 * REACH + REACH;
pub(super) const STEPS: [isize; 8] = Topology::offsets(8);

impl TileWindow {
    /// Its rows may run over the board's edge into others, but no path crosses the holes between.
    #[inline(always)]
    pub(super) fn around(padded: &Padded, place: GridPlace) -> Self {
        let mut bytes = [NO_TILE; 64];
        let stride = padded.stride as usize;
        let corner = (place as usize).wrapping_sub(REACH * stride + REACH);
        for (row, tiles) in bytes.as_chunks_mut::<8>().0.iter_mut().enumerate().take(2 * REACH + 1)
        {
            let start = corner.wrapping_add(row * stride);
            let tile = |column| padded.bytes.get(start.wrapping_add(column)).copied();
            *tiles = match padded.bytes.get(start..).and_then(<[u8]>::first_chunk) {
                Some(&whole) => whole,
                None => std::array::from_fn(|column| tile(column).unwrap_or(NO_TILE)),
            };
        }
        Self(bytes)
    }

    /// Where a spot of the window around `centre` is on the board.
    #[inline(always)]
    pub(super) fn place(padded: &Padded, centre: GridPlace, spot: u32) -> GridPlace {
        let corner = centre.wrapping_sub(REACH as u32 * (padded.stride + 1));
        corner.wrapping_add(spot / 8 * padded.stride + spot % 8)
    }

    /// The spots on which a whole side can end.
    #[inline(always)]
    pub(super) fn ends(&self, scanner: ByteScanner, side: SideTiles) -> u64 {
        let mut ends = 1u64 << CENTRE;
        for tile in side {
            let beside = ends << 1 | ends >> 1;
            let neighbours = beside | (beside | ends) << 8 | (beside | ends) >> 8;
            ends = neighbours & scanner.equal_bytes(&self.0, tile) & !(1 << CENTRE);
        }
        ends
    }
}
