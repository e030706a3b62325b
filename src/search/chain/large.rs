//! The chain for boards of any size, where a set is a list.
//!
//! Beside each listed cell go its eight neighbours' tiles, packed in eight bytes. Finding where
//! the next letter lies is then a vector compare over one flat array, with no branch per cell.

use std::ops::Range;

use wide::u8x16;

use super::list::{ByteFinder, RUN, SpareList};
use super::{Chain, NextLetters};
use crate::board::{CellIndex, TileId};
use crate::search::bits;
use crate::search::cpu::ByteScanner;
use crate::search::grid::{Grid, GridPlace, Padded};

/// Keeps only the bytes of a mask that have two bits set or more.
#[inline(always)]
fn at_least_two(mask: u64) -> u64 {
    u64::from_le_bytes(
        mask.to_le_bytes().map(|byte| if byte & byte.wrapping_sub(1) == 0 { 0 } else { byte }),
    )
}

#[derive(Clone, Default)]
struct LargeLevel {
    character: char,
    /// What [`Chain::extend`] returned for this prefix.
    outcome: (bool, usize),
    ends: SpareList<GridPlace>,
    /// [`Padded::around`] for each end, filled when a longer prefix first needs it.
    around: SpareList<[u8; 8]>,
}

impl LargeLevel {
    /// Fills `around` if it is empty, and leaves both lists with room for a last group of eight.
    #[inline(always)]
    fn look_around(&mut self, padded: &Padded) {
        if self.around.length == 0 {
            self.ends.spare(8);
            let ends = self.ends.as_slice();
            let surroundings = padded.surroundings();
            for (around, &place) in self.around.spare(ends.len() + 8).iter_mut().zip(ends) {
                *around = surroundings(place);
            }
            self.around.length = ends.len();
        }
    }
}

/// The places beside a level's ends that hold one byte.
struct NeighbourSearch<'a> {
    scanner: ByteScanner,
    padded: &'a Padded,
    level: &'a LargeLevel,
    byte: u8,
}

impl NeighbourSearch<'_> {
    /// Adds to `found` those that `keep` leaves in a mask of 64, as [`ByteFinder::find`] has it.
    #[inline(always)]
    fn list(
        self,
        finder: &mut ByteFinder,
        rarity: u32,
        keep: impl Fn(u64) -> u64,
        found: &mut SpareList<GridPlace>,
    ) {
        let Self {
            scanner,
            padded: Padded { offsets, .. },
            level: LargeLevel { ends, around, .. },
            byte,
        } = self;
        for first in (0..ends.length).step_by(RUN / 8) {
            let around = around.items[first..].as_flattened();
            let count = (ends.length - first).min(RUN / 8);
            let ends = &ends.items[first..];
            #[cfg(target_arch = "x86_64")]
            if let ByteScanner::Avx512(cpu) = scanner {
                let masks = finder.compare(scanner, (around, 8 * count), byte, &keep);
                let room = found.spare(8 * count + 64);
                let mut length = 0;
                for (&mask, ends) in masks.iter().zip(ends.as_chunks().0) {
                    let to = room[length..].first_chunk_mut().expect("there is room");
                    cpu.list_sums(mask, [ends, offsets], to);
                    length += mask.count_ones() as usize;
                }
                found.length += length;
                continue;
            }
            let hits = finder.find(scanner, (around, 8 * count), byte, rarity, &keep);
            for (place, &hit) in found.spare(hits.len()).iter_mut().zip(hits) {
                *place = ends[usize::from(hit) / 8].wrapping_add(offsets[usize::from(hit) % 8]);
            }
            found.length += hits.len();
        }
    }
}

#[derive(Clone, Default)]
pub(in crate::search) struct LargeChain {
    band: Range<GridPlace>,
    /// Level `i` is for the prefix of `i + 1` characters.
    levels: Vec<LargeLevel>,
    /// How many levels are up to date. Asking again for one of those costs nothing.
    known: usize,
    candidates: SpareList<GridPlace>,
    finder: Option<Box<ByteFinder>>,
    /// A bit for each place; all clear between calls.
    listed: Vec<u64>,
}

impl LargeChain {
    /// Adds to the candidates the places of `tile` that can follow the prefix of `length`.
    #[inline(always)]
    fn gather(
        &mut self,
        scanner: ByteScanner,
        grid: Grid,
        tile: TileId,
        length: usize,
        needs_two: bool,
    ) -> usize {
        let padded = &grid.layout.padded;
        let first = self.candidates.length;
        let byte = tile.byte();
        let finder = self.finder.get_or_insert_default();
        let rarity = padded.rarities[usize::from(byte)];
        let scanned = if let Some(before) = length.checked_sub(1) {
            let level = &mut self.levels[before];
            level.look_around(padded);
            let lanes = u64::from_ne_bytes([padded.directions; 8]);
            let search = NeighbourSearch { scanner, padded, level, byte };
            match needs_two {
                true => search.list(
                    finder,
                    4 * rarity,
                    |hits| at_least_two(hits & lanes),
                    &mut self.candidates,
                ),
                false => search.list(finder, rarity, |hits| hits & lanes, &mut self.candidates),
            }
            level.ends.length
        } else {
            for first in self.band.clone().step_by(RUN) {
                let run =
                    (&padded.bytes[first as usize..], RUN.min((self.band.end - first) as usize));
                let hits = finder.find(scanner, run, byte, rarity, |hits| hits);
                for (place, &hit) in self.candidates.spare(hits.len()).iter_mut().zip(hits) {
                    *place = first + u32::from(hit);
                }
                self.candidates.length += hits.len();
            }
            self.band.len() / 8
        };
        if padded.topology.wrap || tile.byte() == TileId::OVERFLOW {
            let found = &mut self.candidates.items[first..self.candidates.length];
            found.iter_mut().for_each(|place| *place = padded.inside(*place));
            self.candidates.retain_from(first, |place| Self::tile(grid, place) == tile);
        }
        scanned / 4 + self.candidates.length - first
    }

    /// Makes the candidates the ends of a level, without repeats where that is worth the time.
    #[inline(always)]
    fn settle(&mut self, depth: usize) {
        /// Lists above this depth serve so many longer prefixes that repeats are worth removing.
        const SHARED_DEPTH: usize = 4;
        // Deeper down, it is enough that no list with repeats outgrows the one before it.
        let keeps_repeats =
            depth >= SHARED_DEPTH && self.candidates.length <= self.levels[depth - 1].ends.length;
        let level = &mut self.levels[depth];
        level.around.length = 0;
        if keeps_repeats {
            return std::mem::swap(&mut level.ends, &mut self.candidates);
        }
        let candidates = self.candidates.as_slice();
        level.ends.length = 0;
        let ends = level.ends.spare(candidates.len());
        let mut count = 0;
        let listed = &mut self.listed[..];
        for &place in candidates {
            let word = &mut listed[place as usize / 64];
            ends[count] = place;
            count += (!*word >> (place % 64) & 1) as usize;
            *word |= 1 << (place % 64);
        }
        for &place in &ends[..count] {
            listed[place as usize / 64] = 0;
        }
        level.ends.length = count;
    }
}

impl Chain for LargeChain {
    fn bands(grid: Grid) -> impl Iterator<Item = Range<GridPlace>> {
        grid.layout.padded.bands(grid.has_blank(), 1)
    }

    fn restart(&mut self, grid: Grid, band: Range<GridPlace>) {
        self.band = band;
        self.known = 0;
        let words = grid.layout.padded.bytes.len().div_ceil(64);
        if self.listed.len() < words {
            self.listed = vec![0; words];
        }
    }

    fn extend(&mut self, grid: Grid, word: &[char]) -> (bool, usize) {
        let depth = word.len() - 1;
        let character = word[word.len() - 1];
        if depth < self.known && self.levels[depth].character == character {
            return self.levels[depth].outcome;
        }
        if depth == self.levels.len() {
            self.levels.push(LargeLevel::default());
        }
        self.candidates.length = 0;
        // In "ese" the s needs two e's beside it. Stepping back is the commonest reuse by far, so
        // ruling it out here keeps the sets much nearer to the real paths.
        let needs_two = !grid.rules.reuse
            && matches!(*word, [.., first, middle, last] if first == last && grid.is_always_alone(middle) && grid.is_always_alone(last));
        let mut partway = false;
        let mut steps = 16;
        steps += grid.matches(word, |found| {
            let first = self.candidates.length;
            let before = word.len() - found.length;
            steps += ByteScanner::run(
                #[inline(always)]
                |scanner| self.gather(scanner, grid, found.tile, before, needs_two),
            );
            if !found.is_whole {
                partway |= std::mem::replace(&mut self.candidates.length, first) > first;
            }
        });
        ByteScanner::run(
            #[inline(always)]
            |_| self.settle(depth),
        );
        self.known = word.len();
        let level = &mut self.levels[depth];
        level.character = character;
        level.outcome = (partway || level.ends.length > 0, steps);
        level.outcome
    }

    fn next_letters(&self, _: Grid, _: usize) -> NextLetters {
        NextLetters::ANY
    }

    fn held(&self) -> usize {
        self.levels[..self.known].iter().map(|level| level.ends.length).sum()
    }

    fn ends(&self, length: usize) -> impl Iterator<Item = GridPlace> {
        self.levels[length - 1].ends.as_slice().iter().copied()
    }

    #[inline]
    fn moves_back(&self, grid: Grid, prefix: &[char], path: &[GridPlace], used: u64) -> u64 {
        let padded = &grid.layout.padded;
        let from = path[path.len() - 1];
        let around = padded.around(from);
        let tiles = u8x16::from_array(u128::from(u64::from_le_bytes(around)).to_le_bytes());
        let mut likely = 0;
        grid.matches(prefix, |found| {
            if found.is_whole {
                likely |= tiles.simd_eq(u8x16::splat(found.tile.byte())).to_bitmask() as u8;
            }
        });
        let is_open = |&direction: &u32| {
            let place = Self::follow(grid, from, direction);
            let is_used =
                !grid.rules.reuse && used >> (place % 64) & 1 == 1 && path.contains(&place);
            let is_certain = around[direction as usize] != TileId::OVERFLOW;
            !is_used
                && (is_certain
                    || grid.span(Self::tile(grid, place), prefix, prefix.len(), 0).is_some())
        };
        bits((likely & padded.directions).into())
            .filter(is_open)
            .fold(0, |moves, bit| moves | 1 << bit)
    }

    #[inline]
    fn follow(grid: Grid, from: GridPlace, bit: u32) -> GridPlace {
        let padded = &grid.layout.padded;
        padded.inside(from.wrapping_add(padded.offsets[bit as usize]))
    }

    #[inline]
    fn tile(grid: Grid, place: GridPlace) -> TileId {
        match grid.layout.padded.bytes[place as usize] {
            TileId::OVERFLOW => grid.board.tiles().id(Self::cell(grid, place).index()),
            byte => TileId(byte.into()),
        }
    }

    #[inline]
    fn cell(grid: Grid, place: GridPlace) -> CellIndex {
        grid.layout.padded.cell(place)
    }
}
