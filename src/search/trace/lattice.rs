//! Every way to lay one word on a board if tiles may be reused, as a graph with no dead ends.

use std::collections::HashMap;

use crate::board::CellIndex;
use crate::rules::PathValue;
use crate::search::budget::{Halt, StepMeter};
use crate::search::grid::Grid;

/// A cell of the board, and the characters of a word that it spells.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::search) struct TilePin {
    pub cell: CellIndex,
    pub stretch: (usize, usize),
}

impl TilePin {
    pub(in crate::search) fn is_first(self) -> bool {
        self.stretch.0 == 0
    }
}

/// Every tile of every path that stops on one of `ends` if tiles may be reused, the first ones first.
pub(in crate::search) fn pins(
    grid: Grid,
    word: &[char],
    ends: Vec<CellIndex>,
    meter: &mut StepMeter,
) -> Result<Vec<TilePin>, Halt> {
    let layers = layers_back_from(ends, grid, word, &|_| true, meter)?;
    let Lattice { placements, cells, .. } = Lattice::forwards(&layers, grid, word, meter)?;
    Ok(placements
        .iter()
        .map(|tile| TilePin { cell: cells[tile.cell], stretch: tile.stretch })
        .collect())
}

/// The tiles that end at one place in the word, in order: each cell, with where its spelling starts.
type Layer = Vec<(CellIndex, u32)>;

/// One tile spelling one stretch of the word.
pub(super) struct TilePlacement {
    /// An index into [`Lattice::cells`].
    pub cell: usize,
    /// The characters that it spells.
    pub stretch: (usize, usize),
    pub value: PathValue,
    /// The placements that may come next; none at the far end of the word.
    pub next: Vec<u32>,
}

/// `next` always points to a higher index.
#[derive(Default)]
pub(super) struct Lattice {
    pub placements: Vec<TilePlacement>,
    /// Where a search starts.
    pub entries: Vec<u32>,
    /// The board cells that lie on some path.
    pub cells: Vec<CellIndex>,
    /// Whether paths run from the last letter to the first.
    pub backwards: bool,
}

impl Lattice {
    /// It has only the tiles that `allows` does. Paths run from whichever end of the word has fewer cells.
    pub(super) fn new(
        grid: Grid,
        word: &[char],
        ends: Vec<CellIndex>,
        allows: &dyn Fn(TilePin) -> bool,
        meter: &mut StepMeter,
    ) -> Result<Self, Halt> {
        let layers = layers_back_from(ends, grid, word, allows, meter)?;
        let mut lattice = Self::forwards(&layers, grid, word, meter)?;
        let is_last = |placement: &&TilePlacement| placement.stretch.1 == word.len();
        if lattice.placements.iter().filter(is_last).count() < lattice.entries.len() {
            lattice.reverse();
        }
        Ok(lattice)
    }

    /// Keeps the placements that a path from the first letter reaches.
    fn forwards(
        layers: &[Layer],
        grid: Grid,
        word: &[char],
        meter: &mut StepMeter,
    ) -> Result<Self, Halt> {
        let mut lattice = Self::default();
        let mut cell_indices = HashMap::new();
        // For each prefix length, the kept cells in order, with their placements.
        let mut kept: Vec<Vec<(CellIndex, u32)>> = vec![Vec::new(); layers.len()];
        for (end, layer) in layers.iter().enumerate() {
            meter.charge(64 * layer.len())?;
            for &(cell, start) in layer {
                let start = start as usize;
                let index = lattice.placements.len() as u32;
                let mut is_reached = start == 0;
                for other in grid.neighbours(cell) {
                    let first = kept[start].partition_point(|&(cell, _)| cell < other);
                    for (_, earlier) in kept[start][first..].iter().take_while(|it| it.0 == other) {
                        let next = &mut lattice.placements[*earlier as usize].next;
                        next.extend(Some(index).filter(|index| next.last() != Some(index)));
                        is_reached = true;
                    }
                }
                if !is_reached {
                    continue;
                }
                let cell_index = *cell_indices.entry(cell).or_insert_with(|| {
                    lattice.cells.push(cell);
                    lattice.cells.len() - 1
                });
                let value = grid.value(cell, &word[start..end]);
                lattice.placements.push(TilePlacement {
                    cell: cell_index,
                    stretch: (start, end),
                    value,
                    next: Vec::new(),
                });
                lattice.entries.extend((start == 0).then_some(index));
                kept[end].push((cell, index));
            }
        }
        Ok(lattice)
    }

    fn reverse(&mut self) {
        let last = self.placements.len() as u32 - 1;
        let edges: Vec<_> = self
            .placements
            .iter_mut()
            .map(|placement| std::mem::take(&mut placement.next))
            .collect();
        self.placements.reverse();
        self.entries.clear();
        for (next, from) in edges.iter().zip(0..) {
            self.entries.extend(next.is_empty().then_some(last - from));
            for &to in next {
                self.placements[(last - to) as usize].next.push(last - from);
            }
        }
        self.backwards = true;
    }
}

/// For each prefix length, the tiles that end it and from which the rest can be spelled.
fn layers_back_from(
    ends: Vec<CellIndex>,
    grid: Grid,
    word: &[char],
    allows: &dyn Fn(TilePin) -> bool,
    meter: &mut StepMeter,
) -> Result<Vec<Layer>, Halt> {
    /// A placement is as large as this many of a chain's states.
    const WEIGHT: usize = 10;
    let mut held = word.len();
    meter.hold(WEIGHT * held)?;
    let tile = |cell: CellIndex| grid.board.tiles().id(cell.index());
    let mut candidates = vec![Vec::new(); word.len()];
    candidates.push(ends);
    let mut layers = vec![Layer::new(); word.len() + 1];
    for (end, layer) in layers.iter_mut().enumerate().skip(1).rev() {
        let mut cells = std::mem::take(&mut candidates[end]);
        cells.sort_unstable();
        cells.dedup();
        for cell in cells {
            let starts = grid.reading(tile(cell)).spans(word, end).map(|span| end - span);
            let allowed = starts.filter(|&start| allows(TilePin { cell, stretch: (start, end) }));
            layer.extend(allowed.map(|start| (cell, start as u32)));
        }
        layer.shrink_to_fit();
        held += layer.len();
        meter.charge(64 * layer.len())?;
        meter.hold(WEIGHT * held)?;
        for &(cell, start) in layer.iter().filter(|(_, start)| *start > 0) {
            let start = start as usize;
            let fits = |&other: &CellIndex| grid.span(tile(other), word, start, 0).is_some();
            candidates[start].extend(grid.neighbours(cell).filter(fits));
        }
    }
    Ok(layers)
}
