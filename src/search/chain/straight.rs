//! The chain for words that keep one direction, on boards of any size.
//!
//! Its places are *rays*: a place of the padded board, times eight, plus a direction. A ray has one
//! tile ahead of it, so no set ever repeats an item, and tracing has no choice to make. The one
//! exception is a tile such as `s/es`, which may end in one place by two spellings.

use std::ops::Range;

use super::list::{ByteFinder, RUN, SpareList};
use super::{Chain, LargeChain, NextLetters};
use crate::board::{CellIndex, TileId};
use crate::search::bits;
use crate::search::cpu::ByteScanner;
use crate::search::grid::{Grid, GridPlace, Padded};

/// Up to this many rays, it pays to note which letters they lead to.
const FEW_RAYS: usize = 64;

#[derive(Clone, Default)]
struct StraightLevel {
    character: char,
    /// What [`Chain::extend`] returned for this prefix.
    outcome: (bool, usize),
    rays: SpareList<GridPlace>,
    /// The tile that each ray leads to.
    ahead: SpareList<u8>,
    next_letters: u32,
}

#[derive(Clone, Default)]
pub(in crate::search) struct StraightChain {
    band: Range<GridPlace>,
    /// Level `i` is for the prefix of `i + 1` characters.
    levels: Vec<StraightLevel>,
    /// How many levels are up to date. Asking again for one of those costs nothing.
    known: usize,
    finder: Option<Box<ByteFinder>>,
}

/// The ray one cell further along, or with `sign` -1 one cell back.
#[inline(always)]
fn moved(padded: &Padded, ray: GridPlace, sign: i32) -> GridPlace {
    let offset = padded.offsets[ray as usize % 8].wrapping_mul(sign as u32);
    padded.inside((ray / 8).wrapping_add(offset)) * 8 + ray % 8
}

impl StraightChain {
    /// Adds the rays on which `tile` can follow the prefix of `length`, and returns the steps taken.
    #[inline(always)]
    fn gather(
        &mut self,
        scanner: ByteScanner,
        grid: Grid,
        (tile, length): (TileId, usize),
        rays: &mut SpareList<GridPlace>,
    ) -> usize {
        let padded = &grid.layout.padded;
        let first = rays.length;
        let byte = tile.byte();
        let finder = self.finder.get_or_insert_default();
        let rarity = padded.rarities[usize::from(byte)];
        let scanned = if let Some(before) = length.checked_sub(1) {
            let level = &self.levels[before];
            for (earlier, first) in level.rays.as_slice().chunks(RUN).zip((0..).step_by(RUN)) {
                let run = (&level.ahead.items[first..], earlier.len());
                let hits = finder.find(scanner, run, byte, rarity, |hits| hits);
                for (ray, &hit) in rays.spare(hits.len()).iter_mut().zip(hits) {
                    *ray = moved(padded, earlier[usize::from(hit)], 1);
                }
                rays.length += hits.len();
            }
            level.rays.length
        } else {
            // A word of one tile needs a ray even where there is no move.
            let directions = u64::from(padded.directions.max(1));
            for first in self.band.clone().step_by(RUN) {
                let run =
                    (&padded.bytes[first as usize..], RUN.min((self.band.end - first) as usize));
                let hits = finder.find(scanner, run, byte, rarity, |hits| hits);
                for place in hits.iter().map(|&hit| padded.inside(first + u32::from(hit))) {
                    for (ray, direction) in rays.spare(8).iter_mut().zip(bits(directions)) {
                        *ray = place * 8 + direction;
                    }
                    rays.length += directions.count_ones() as usize;
                }
            }
            self.band.len()
        };
        if byte == TileId::OVERFLOW {
            rays.retain_from(first, |ray| Self::tile(grid, ray) == tile);
        }
        scanned / 8 + rays.length - first
    }
}

impl StraightLevel {
    #[inline(always)]
    fn look_ahead(&mut self, grid: Grid) {
        let padded = &grid.layout.padded;
        let rays = self.rays.as_slice();
        let offsets = padded.offsets;
        self.ahead.length = 0;
        let ahead = &mut self.ahead.spare(rays.len() + 64)[..rays.len()];
        for (byte, &ray) in ahead.iter_mut().zip(rays) {
            *byte = padded.bytes[(ray / 8).wrapping_add(offsets[ray as usize % 8]) as usize];
        }
        if padded.directions == 0 {
            ahead.fill(TileId::HOLE.byte());
        }
        // Any letter may open a tile that is past the end of this table.
        let initials = &grid.layout.initials;
        let initials_of = |&byte: &u8| initials.get(usize::from(byte)).copied().unwrap_or(u32::MAX);
        self.next_letters = match rays.len() {
            ..=FEW_RAYS => ahead.iter().map(initials_of).fold(0, |all, bit| all | bit),
            _ => u32::MAX,
        };
    }
}

impl Chain for StraightChain {
    fn bands(grid: Grid) -> impl Iterator<Item = Range<GridPlace>> {
        // Where sets do not shrink with depth, a band must leave room for eight rays a cell.
        let is_crowded = grid.layout.padded.is_monotonous || grid.has_blank();
        grid.layout.padded.bands(grid.has_blank(), if is_crowded { 8 } else { 1 })
    }

    fn restart(&mut self, _: Grid, band: Range<GridPlace>) {
        self.band = band;
        self.known = 0;
    }

    fn extend(&mut self, grid: Grid, word: &[char]) -> (bool, usize) {
        let depth = word.len() - 1;
        let character = word[word.len() - 1];
        if depth < self.known && self.levels[depth].character == character {
            return self.levels[depth].outcome;
        }
        if depth == self.levels.len() {
            self.levels.push(StraightLevel::default());
        }
        let mut rays = std::mem::take(&mut self.levels[depth].rays);
        rays.length = 0;
        let mut partway = false;
        let mut steps = 16;
        steps += grid.matches(word, |found| {
            let first = rays.length;
            let wanted = (found.tile, word.len() - found.length);
            steps += ByteScanner::run(
                #[inline(always)]
                |scanner| self.gather(scanner, grid, wanted, &mut rays),
            );
            if !found.is_whole {
                partway |= std::mem::replace(&mut rays.length, first) > first;
            }
        });
        if grid.layout.has_nested_spellings {
            rays.dedup();
        }
        self.known = word.len();
        let level = &mut self.levels[depth];
        level.character = character;
        level.outcome = (partway || rays.length > 0, steps);
        level.rays = rays;
        level.look_ahead(grid);
        if partway {
            level.next_letters = u32::MAX;
        }
        level.outcome
    }

    fn next_letters(&self, _: Grid, length: usize) -> NextLetters {
        length
            .checked_sub(1)
            .map_or(NextLetters::ANY, |last| NextLetters(self.levels[last].next_letters))
    }

    fn held(&self) -> usize {
        self.levels[..self.known].iter().map(|level| level.rays.length).sum()
    }

    fn ends(&self, length: usize) -> impl Iterator<Item = GridPlace> {
        self.levels[length - 1].rays.as_slice().iter().copied()
    }

    #[inline]
    fn moves_back(&self, grid: Grid, _: &[char], path: &[GridPlace], _: u64) -> u64 {
        // A line round a wrapped board meets its own start before any other of its cells.
        let is_free = grid.rules.reuse || Self::follow(grid, path[path.len() - 1], 0) != path[0];
        u64::from(is_free && grid.layout.padded.directions != 0)
    }

    #[inline]
    fn follow(grid: Grid, from: GridPlace, _: u32) -> GridPlace {
        moved(&grid.layout.padded, from, -1)
    }

    #[inline]
    fn tile(grid: Grid, ray: GridPlace) -> TileId {
        LargeChain::tile(grid, ray / 8)
    }

    #[inline]
    fn cell(grid: Grid, ray: GridPlace) -> CellIndex {
        LargeChain::cell(grid, ray / 8)
    }
}
