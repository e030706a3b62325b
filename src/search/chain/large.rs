//! The chain for boards of any size, where a set is a list.
//!
//! Beside each listed cell go its eight neighbours' tiles, packed in eight bytes. Finding where
//! the next letter lies is then a vector compare over one flat array, with no branch per cell.

use std::ops::Range;

use wide::u8x16;

use super::{Chain, Openings, Place, bits};
use crate::board::{Geometry, TileId, Tiles};
use crate::search::grid::Grid;

/// A byte a cell, inside a one-cell border: holes, or on a wrapped board the opposite edge.
/// A [`Place`] indexes these bytes.
#[derive(Clone, Default)]
pub(in crate::search) struct Padded {
    bytes: Vec<u8>,
    geometry: Geometry,
    stride: u32,
    /// For each direction, the wrapping difference in place.
    offsets: [u32; 8],
    /// A bit for each direction that is a move.
    directions: u8,
}

impl Padded {
    pub(in crate::search) fn prepare(&mut self, tiles: &Tiles, geometry: Geometry) {
        let (rows, columns) = (geometry.rows as isize, geometry.columns as isize);
        let hole = TileId::HOLE.byte();
        let byte_at =
            |row, column| geometry.locate(row, column).map_or(hole, |cell| tiles.bytes()[cell]);
        self.bytes.clear();
        self.bytes.reserve_exact((geometry.rows + 2) * (geometry.columns + 2) + 1);
        for row in -1..=rows {
            self.bytes.push(byte_at(row, -1));
            match geometry.locate(row, 0) {
                Some(first) => {
                    self.bytes.extend_from_slice(&tiles.bytes()[first..][..geometry.columns])
                }
                None => self.bytes.extend(std::iter::repeat_n(hole, geometry.columns)),
            }
            self.bytes.push(byte_at(row, columns));
        }
        // `around` reads four bytes where it needs three.
        self.bytes.push(hole);
        (self.geometry, self.stride) = (geometry, columns as u32 + 2);
        self.offsets =
            Geometry::DIRECTIONS.map(|(down, across)| (down * (columns + 2) + across) as u32);
        let allowed = Geometry::DIRECTIONS.map(|direction| u8::from(geometry.allows(direction)));
        self.directions = allowed.iter().rfold(0, |directions, bit| directions << 1 | bit);
    }

    /// The tiles around a place, in the order of [`Geometry::DIRECTIONS`].
    #[inline]
    fn around(&self, place: Place) -> [u8; 8] {
        let (stride, corner) = (self.stride as usize, (place - self.stride - 1) as usize);
        let window = &self.bytes[corner..][..2 * stride + 4];
        let row = |at: usize| {
            u64::from(u32::from_le_bytes(window[at..at + 4].try_into().expect("four bytes")))
        };
        let (above, beside, below) = (row(0), row(stride), row(2 * stride));
        (above & 0xFF_FFFF | (beside & 0xFF) << 24 | (beside & 0xFF_0000) << 16 | below << 40)
            .to_le_bytes()
    }

    /// Moves a place on a wrapped board's border to the cell that it mirrors.
    #[inline]
    fn inside(&self, place: Place) -> Place {
        if !self.geometry.wrap {
            return place;
        }
        let (row, column) =
            ((place / self.stride) as isize - 1, (place % self.stride) as isize - 1);
        let cell = self.geometry.locate(row, column).expect("the board wraps") as u32;
        cell + self.stride + 1 + 2 * (cell / (self.stride - 2))
    }

    fn cell(&self, place: Place) -> u32 {
        place - self.stride - 1 - 2 * (place / self.stride - 1)
    }
}

/// Positions are written this many at a time, needed or not, which keeps the loop predictable.
const GROUP: usize = 6;

/// A list that keeps its length in reserve, so that an item can be written first and kept later.
#[derive(Clone, Default)]
struct List {
    items: Vec<u32>,
    length: usize,
}

impl List {
    fn as_slice(&self) -> &[u32] {
        &self.items[..self.length]
    }

    #[inline]
    fn spare(&mut self, room: usize) -> &mut [u32] {
        if self.items.len() < self.length + room {
            self.items.resize(self.length + room, 0);
        }
        &mut self.items[self.length..self.length + room]
    }

    /// Appends the index of every byte that equals `wanted` and whose bit is set in `lanes`.
    fn push_positions(&mut self, bytes: &[u8], wanted: u8, lanes: u64) {
        const RUN: usize = 32;
        let splat = u8x16::splat(wanted);
        let hits_in = |block: &[u8; 64]| {
            let equal = |quarter: &[u8; 16]| {
                u64::from(u8x16::from_array(*quarter).simd_eq(splat).to_bitmask())
            };
            block.as_chunks::<16>().0.iter().rfold(0, |hits, quarter| hits << 16 | equal(quarter))
                & lanes
        };
        // Comparing a run of blocks before storing anything keeps the loads ahead of the stores.
        let mut masks = [0; RUN];
        for (run, base) in bytes.chunks(64 * RUN).zip((0..).step_by(64 * RUN)) {
            let (blocks, rest) = run.as_chunks::<64>();
            masks.iter_mut().zip(blocks).for_each(|(mask, block)| *mask = hits_in(block));
            if !rest.is_empty() {
                let mut last = [!wanted; 64];
                last[..rest.len()].copy_from_slice(rest);
                masks[blocks.len()] = hits_in(&last);
            }
            self.push_bits(&masks[..run.len().div_ceil(64)], base);
        }
    }

    /// Appends `base` plus the index of every set bit.
    #[inline]
    fn push_bits(&mut self, masks: &[u64], base: u32) {
        let (room, mut count) = (self.spare(64 * masks.len() + GROUP), 0);
        for (&mask, base) in masks.iter().zip((base..).step_by(64)) {
            let (mut left, mut at) = (mask, count);
            count += mask.count_ones() as usize;
            loop {
                for item in &mut room[at..at + GROUP] {
                    *item = base + (left | 1 << 63).trailing_zeros();
                    left &= left.wrapping_sub(1);
                }
                if left == 0 {
                    break;
                }
                at += GROUP;
            }
        }
        self.length += count;
    }
}

#[derive(Clone, Default)]
struct Level {
    character: char,
    outcome: (bool, usize),
    ends: List,
    /// [`Padded::around`] for each end, filled when a longer prefix first needs it.
    around: Vec<[u8; 8]>,
}

#[derive(Clone, Default)]
pub(in crate::search) struct LargeChain {
    band: Range<Place>,
    /// Level `i` is for the prefix of `i + 1` characters.
    levels: Vec<Level>,
    /// How many levels are up to date. Asking again for one of those costs nothing.
    known: usize,
    candidates: List,
    /// A bit for each place; all clear between calls.
    listed: Vec<u64>,
}

impl LargeChain {
    /// Adds to the candidates the places of `tile` that can follow the prefix of `length`.
    fn gather(&mut self, grid: Grid, tile: TileId, length: usize) -> usize {
        let padded = &grid.layout.padded;
        let first = self.candidates.length;
        let scanned = if let Some(before) = length.checked_sub(1) {
            let Level { ends, around, .. } = &mut self.levels[before];
            let ends = ends.as_slice();
            if around.is_empty() {
                around.extend(ends.iter().map(|&place| padded.around(place)));
            }
            let lanes = u64::from_ne_bytes([padded.directions; 8]);
            self.candidates.push_positions(around.as_flattened(), tile.byte(), lanes);
            for item in &mut self.candidates.items[first..self.candidates.length] {
                *item = ends[*item as usize / 8].wrapping_add(padded.offsets[*item as usize % 8]);
            }
            ends.len()
        } else {
            let bytes = &padded.bytes[self.band.start as usize..self.band.end as usize];
            self.candidates.push_positions(bytes, tile.byte(), u64::MAX);
            for item in &mut self.candidates.items[first..self.candidates.length] {
                *item += self.band.start;
            }
            bytes.len() / 8
        };
        if padded.geometry.wrap || tile.byte() == TileId::OVERFLOW {
            let last = std::mem::replace(&mut self.candidates.length, first);
            for index in first..last {
                let place = padded.inside(self.candidates.items[index]);
                self.candidates.items[self.candidates.length] = place;
                self.candidates.length += usize::from(Self::tile(grid, place) == tile);
            }
        }
        scanned / 4 + self.candidates.length - first
    }

    /// Makes the candidates the ends of a level.
    fn settle(&mut self, depth: usize) {
        /// Lists above this depth serve so many longer prefixes that repeats are worth removing.
        const SHARED_DEPTH: usize = 4;
        // Deeper down, it is enough that no list with repeats outgrows the one before it.
        let keeps_repeats =
            depth >= SHARED_DEPTH && self.candidates.length <= self.levels[depth - 1].ends.length;
        let level = &mut self.levels[depth];
        level.around.clear();
        if keeps_repeats {
            return std::mem::swap(&mut level.ends, &mut self.candidates);
        }
        let candidates = self.candidates.as_slice();
        level.ends.length = 0;
        let (ends, mut count) = (level.ends.spare(candidates.len()), 0);
        for &place in candidates {
            let (word, bit) = (&mut self.listed[place as usize / 64], 1 << (place % 64));
            ends[count] = place;
            count += usize::from(*word & bit == 0);
            *word |= bit;
        }
        for &place in &ends[..count] {
            self.listed[place as usize / 64] = 0;
        }
        level.ends.length = count;
    }
}

impl Chain for LargeChain {
    fn bands(grid: Grid) -> impl Iterator<Item = Range<Place>> {
        // Early bands are small, since they find the common words; the last size bounds memory.
        // A blank matches every word, so with blanks the first band is tiny.
        const LARGEST: u32 = 1 << 19;
        let padded = &grid.layout.padded;
        let (mut start, end) = (padded.stride + 1, padded.bytes.len() as u32 - padded.stride - 2);
        let mut size = if grid.has_blank() { 16 } else { 1 << 15 };
        std::iter::from_fn(move || {
            let band = start..end.min(start + size);
            (start, size) = (band.end, LARGEST.min(size * 4));
            (!band.is_empty()).then_some(band)
        })
    }

    fn restart(&mut self, grid: Grid, band: Range<Place>) {
        (self.band, self.known) = (band, 0);
        let words = grid.layout.padded.bytes.len().div_ceil(64);
        if self.listed.len() < words {
            self.listed = vec![0; words];
        }
    }

    fn extend(&mut self, grid: Grid, word: &[char]) -> (bool, usize) {
        let (depth, character) = (word.len() - 1, word[word.len() - 1]);
        if depth < self.known && self.levels[depth].character == character {
            return self.levels[depth].outcome;
        }
        if depth == self.levels.len() {
            self.levels.push(Level::default());
        }
        self.candidates.length = 0;
        let (mut partway, mut steps) = (false, 16);
        steps += grid.matches(word, |found| {
            let (first, before) = (self.candidates.length, word.len() - found.length);
            steps += self.gather(grid, found.tile, before);
            if !found.is_whole {
                partway |= std::mem::replace(&mut self.candidates.length, first) > first;
            }
        });
        self.settle(depth);
        self.known = word.len();
        let level = &mut self.levels[depth];
        (level.character, level.outcome) = (character, (partway || level.ends.length > 0, steps));
        level.outcome
    }

    fn openings(&self, _: Grid, _: usize) -> Openings {
        Openings::ANY
    }

    fn held(&self) -> usize {
        self.levels[..self.known].iter().map(|level| level.ends.length).sum()
    }

    fn ends(&self, length: usize) -> impl Iterator<Item = Place> {
        self.levels[length - 1].ends.as_slice().iter().copied()
    }

    #[inline]
    fn moves_back(&self, grid: Grid, prefix: &[char], path: &[Place], used: u64) -> u64 {
        let (padded, from) = (&grid.layout.padded, path[path.len() - 1]);
        let around = padded.around(from);
        let mut likely = 0;
        grid.matches(prefix, |found| {
            let equal = around.map(|byte| u8::from(found.is_whole && byte == found.tile.byte()));
            likely |= equal.iter().rfold(0, |likely, bit| likely << 1 | bit);
        });
        let is_open = |&direction: &u32| {
            let place = Self::follow(grid, from, direction);
            let is_used =
                !grid.rules.reuse && used >> (place % 64) & 1 == 1 && path.contains(&place);
            let is_certain = around[direction as usize] != TileId::OVERFLOW;
            !is_used && (is_certain || grid.span(Self::tile(grid, place), prefix).is_some())
        };
        bits((likely & padded.directions).into())
            .filter(is_open)
            .fold(0, |moves, bit| moves | 1 << bit)
    }

    #[inline]
    fn follow(grid: Grid, from: Place, bit: u32) -> Place {
        let padded = &grid.layout.padded;
        padded.inside(from.wrapping_add(padded.offsets[bit as usize]))
    }

    #[inline]
    fn tile(grid: Grid, place: Place) -> TileId {
        match grid.layout.padded.bytes[place as usize] {
            TileId::OVERFLOW => grid.board.tiles().id(Self::cell(grid, place) as usize),
            byte => TileId(byte.into()),
        }
    }

    #[inline]
    fn cell(grid: Grid, place: Place) -> u32 {
        grid.layout.padded.cell(place)
    }
}
