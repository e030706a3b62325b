//! The cells of a board in the order in which the search fixes them. A cell's place in that order is
//! its *level*.

use crate::board::Topology;
use crate::search::bits;

/// A term has four bits for each cell.
pub(super) const MAX_CELLS: usize = 16;
/// Paths of up to this many cells are counted to choose the order.
const WEIGHED_LENGTH: usize = 6;

pub(super) struct Layout {
    pub columns: usize,
    /// For each level, its cell's index in reading order.
    pub cells: Vec<usize>,
    /// For each level, a bit for the level of each neighbour.
    pub neighbours: Vec<u32>,
    /// For each rotation and mirror image, the cell that it brings to each cell. The first moves none.
    pub symmetries: Vec<Vec<usize>>,
}

impl Layout {
    /// The next cell is always the one on the most paths that avoid those before it. The fewer words
    /// can do without the fixed cells, the more each choice of a letter rules out.
    pub(super) fn of(topology: Topology) -> Self {
        let count = topology.rows * topology.columns;
        let set_of = |cell| topology.neighbours(cell).fold(0, |set, next| set | 1 << next);
        let around = Vec::from_iter((0..count).map(set_of));
        let mut cells = Vec::new();
        let mut left = (1u32 << count) - 1;
        while let Some(cell) = bits(left.into())
            .min_by_key(|cell| paths(&around, u32::MAX, left ^ 1 << cell, WEIGHED_LENGTH))
        {
            cells.push(cell as usize);
            left ^= 1 << cell;
        }
        let levels_around = |&cell: &usize| {
            let levels = (0..count).filter(|&level| around[cell] >> cells[level] & 1 == 1);
            levels.map(|level| 1 << level).sum()
        };
        let neighbours = cells.iter().map(levels_around).collect();
        let symmetries = Vec::from_iter(topology.symmetries().map(Vec::from_iter));
        Self { columns: topology.columns, cells, neighbours, symmetries }
    }

    /// Whether a cell has fewer neighbours than some other, and no more than any.
    pub(super) fn is_corner(&self, cell: usize) -> bool {
        let degrees = || self.neighbours.iter().map(|around| around.count_ones());
        let own =
            self.cells.iter().zip(degrees()).find(|&(&other, _)| other == cell).map(|it| it.1);
        own == degrees().min() && own != degrees().max()
    }
}

/// How many paths of up to `length` cells lie on the `free` ones and start on one of `starts`.
fn paths(around: &[u32], starts: u32, free: u32, length: usize) -> u32 {
    if length == 1 {
        return (starts & free).count_ones();
    }
    let from = |cell: u32| 1 + paths(around, around[cell as usize], free ^ 1 << cell, length - 1);
    bits((starts & free).into()).map(from).sum()
}
