//! The exact test of a pattern on one cell.

use wide::u8x16;

use super::pattern::{NO_TILE, REACH, TilePattern};
use super::window::TileWindow;
use crate::search::bits;
use crate::search::grid::{GridPlace, Padded};

/// Plain backtracking. Its indices are into the patterns' tiles.
pub(super) struct Paths<'a> {
    padded: &'a Padded,
    tiles: &'a [u8],
    path: Vec<GridPlace>,
    steps_left: usize,
}

impl<'a> Paths<'a> {
    pub(super) fn new(padded: &'a Padded, tiles: &'a [u8], steps: usize) -> Self {
        Self { padded, tiles, path: Vec::new(), steps_left: steps }
    }

    /// Once no steps are left, [`Self::exist`] says no without having finished.
    pub(super) fn steps_left(&self) -> usize {
        self.steps_left
    }

    /// `ends` has the spots of the anchor's window on which each of the pattern's sides can end.
    #[inline(always)]
    pub(super) fn exist(
        &mut self,
        anchor: GridPlace,
        ends: [u64; 2],
        pattern: &TilePattern,
    ) -> bool {
        let padded = self.padded;
        let middle = pattern.middle as usize;
        if !self.take_step() {
            return false;
        }
        // Nearly every pattern fails just outside the window, so that is looked at first.
        for (side, ends) in ends.into_iter().enumerate() {
            let onwards = 2 * side as isize - 1;
            let next = middle.wrapping_add_signed(onwards * (REACH as isize + 1));
            if pattern.sides[side][REACH - 1] == NO_TILE || self.tiles[next] == NO_TILE {
                continue;
            }
            let goes_on =
                |spot| self.may_go_on(TileWindow::place(padded, anchor, spot), next, onwards);
            if !bits(ends).any(goes_on) {
                return false;
            }
        }
        self.path.clear();
        self.path.push(anchor);
        self.go_on(anchor, middle, middle - 1)
    }

    /// Whether the tiles from `next` onwards can follow, if cells may be used again.
    #[inline(always)]
    fn may_go_on(&mut self, from: GridPlace, next: usize, onwards: isize) -> bool {
        let moves = self.moves(from, self.tiles[next]);
        moves != 0 && self.may_go_on_by(moves, from, next.wrapping_add_signed(onwards), onwards)
    }

    fn may_go_on_by(&mut self, moves: u64, from: GridPlace, next: usize, onwards: isize) -> bool {
        self.tiles[next] == NO_TILE
            || self.take_step()
                && bits(moves).any(|way| self.may_go_on(self.beside(from, way), next, onwards))
    }

    /// Goes to one end of the pattern, and then from the anchor at `middle` to the other.
    fn go_on(&mut self, from: GridPlace, middle: usize, next: usize) -> bool {
        let tile = self.tiles[next];
        if tile == NO_TILE {
            return next > middle || self.go_on(self.path[0], middle, middle + 1);
        }
        if !self.take_step() {
            return false;
        }
        for way in bits(self.moves(from, tile)) {
            let place = self.beside(from, way);
            if !self.path.contains(&place) {
                self.path.push(place);
                if self.go_on(place, middle, if next < middle { next - 1 } else { next + 1 }) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }

    /// A bit for each direction in which `tile` lies.
    #[inline(always)]
    fn moves(&self, from: GridPlace, tile: u8) -> u64 {
        let around = u128::from(u64::from_le_bytes(self.padded.around(from))).to_le_bytes();
        u64::from(u8x16::from_array(around).simd_eq(u8x16::splat(tile)).to_bitmask() as u8)
    }

    #[inline(always)]
    fn beside(&self, place: GridPlace, direction: u32) -> GridPlace {
        place.wrapping_add(self.padded.offsets[direction as usize])
    }

    #[inline(always)]
    fn take_step(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }
}
