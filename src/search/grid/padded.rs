//! The layout of a large board.

use std::ops::Range;

use crate::board::{CellIndex, TileId, Tiles, Topology};

/// A position in whichever layout a chain uses: a cell of a small board, an index into
/// [`Padded::bytes`], or such an index with a direction. `Chain::cell` gives its cell.
pub(in crate::search) type GridPlace = u32;

/// A byte a cell, inside a one-cell border: holes, or on a wrapped board the opposite edge.
/// A [`GridPlace`] indexes these bytes.
#[derive(Clone, Default)]
pub(in crate::search) struct Padded {
    pub bytes: Vec<u8>,
    pub topology: Topology,
    pub stride: u32,
    /// For each direction, the wrapping difference in place.
    pub offsets: [u32; 8],
    /// A bit for each direction that is a move.
    pub directions: u8,
    /// For each byte but the hole's, how many cells hold it.
    pub counts: Vec<usize>,
    /// For each byte, the `n` such that about one cell in `n` holds it.
    pub rarities: Vec<u32>,
    /// Whether one tile is on more than a quarter of the cells.
    pub is_monotonous: bool,
}

impl Padded {
    /// Holes after the last row, so that bytes can be read in whole blocks.
    const SPARE: usize = 64;

    pub(in crate::search) fn prepare(&mut self, tiles: &Tiles, topology: Topology) {
        let rows = topology.rows as isize;
        let columns = topology.columns as isize;
        let hole = TileId::HOLE.byte();
        let byte_at =
            |row, column| topology.locate(row, column).map_or(hole, |cell| tiles.bytes()[cell]);
        self.bytes.clear();
        self.bytes.reserve_exact((topology.rows + 2) * (topology.columns + 2) + Self::SPARE);
        for row in -1..=rows {
            self.bytes.push(byte_at(row, -1));
            match topology.locate(row, 0) {
                Some(first) => {
                    self.bytes.extend_from_slice(&tiles.bytes()[first..][..topology.columns])
                }
                None => self.bytes.extend(std::iter::repeat_n(hole, topology.columns)),
            }
            self.bytes.push(byte_at(row, columns));
        }
        self.bytes.extend([hole; Self::SPARE]);
        let mut counts = [0; 256];
        tiles
            .bytes()
            .iter()
            .for_each(|&byte| counts[usize::from(byte)] += usize::from(byte != hole));
        self.is_monotonous = counts.iter().any(|&count| count > tiles.len() / 4);
        counts[..].clone_into(&mut self.counts);
        self.rarities.clear();
        self.rarities.extend(counts.map(|count| (tiles.len() / count.max(1)) as u32));
        self.topology = topology;
        self.stride = columns as u32 + 2;
        self.offsets = Topology::offsets(columns + 2).map(|offset| offset as u32);
        let allowed = Topology::DIRECTIONS.map(|direction| u8::from(topology.allows(direction)));
        self.directions = allowed.iter().rfold(0, |directions, bit| directions << 1 | bit);
    }

    /// Cuts the board into *bands*, which are runs of start cells to be searched in turn. `divisor`
    /// shrinks the largest of them.
    pub(in crate::search) fn bands(
        &self,
        has_blank: bool,
        divisor: u32,
    ) -> impl Iterator<Item = Range<GridPlace>> + use<> {
        // Early bands are small, since they find the common words; the last size bounds memory.
        // A blank matches every word, so with blanks the first band is tiny. Where one tile fills
        // much of the board, sets grow with depth rather than shrink, so all bands stay small.
        const LARGEST: u32 = 1 << 19;
        let mut start = self.stride + 1;
        let end = (self.bytes.len() - Self::SPARE) as u32 - self.stride - 1;
        let usual = if self.is_monotonous { (end / 64).clamp(1 << 12, LARGEST) } else { LARGEST };
        let largest = usual / divisor;
        let mut size = if has_blank { 16 } else { largest.min(1 << 15) };
        std::iter::from_fn(move || {
            let band = start..end.min(start + size);
            start = band.end;
            size = largest.min(size * 4);
            (!band.is_empty()).then_some(band)
        })
    }

    /// The tiles around a place, in the order of [`Topology::DIRECTIONS`].
    #[inline(always)]
    pub(in crate::search) fn around(&self, place: GridPlace) -> [u8; 8] {
        self.surroundings()(place)
    }

    /// [`Self::around`], with the three rows cut to one length so that one bounds check serves.
    #[inline(always)]
    pub(in crate::search) fn surroundings(&self) -> impl Fn(GridPlace) -> [u8; 8] {
        let stride = self.stride as usize;
        let length = self.bytes.len() - 2 * stride;
        let above = &self.bytes[..length];
        let beside = &self.bytes[stride..][..length];
        let below = &self.bytes[2 * stride..][..length];
        #[inline(always)]
        move |place| {
            let corner = place.wrapping_sub(stride as u32 + 1) as usize;
            let read = |row: &[u8]| {
                u64::from(u32::from_le_bytes(
                    row[corner..corner + 4].try_into().expect("four bytes"),
                ))
            };
            let above = read(above);
            let beside = read(beside);
            let below = read(below);
            (above & 0xFF_FFFF | (beside & 0xFF) << 24 | (beside & 0xFF_0000) << 16 | below << 40)
                .to_le_bytes()
        }
    }

    /// Moves a place on a wrapped board's border to the cell that it mirrors.
    #[inline]
    pub(in crate::search) fn inside(&self, place: GridPlace) -> GridPlace {
        if !self.topology.wrap {
            return place;
        }
        let row = (place / self.stride) as isize - 1;
        let column = (place % self.stride) as isize - 1;
        let cell = self.topology.locate(row, column).expect("the board wraps") as u32;
        cell + self.stride + 1 + 2 * (cell / (self.stride - 2))
    }

    pub(in crate::search) fn cell(&self, place: GridPlace) -> CellIndex {
        CellIndex(place - self.stride - 1 - 2 * (place / self.stride - 1))
    }
}
