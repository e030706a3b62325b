//! Writing the paths of all the words on a board, where each cell's name is worked out once.

use std::sync::OnceLock;

use super::buffer::TextBuffer;
use super::push_joined;
use crate::board::{Cell, CellIndex};
use crate::search::{Solution, Word};

/// On a larger board most names would go unused.
const MAX_NAMED_CELLS: usize = 64;
/// Nearly every path has at most this many cells.
const USUAL_CELLS: usize = 7;
/// A name is copied at this length, and the next one is written over the excess.
const PADDED_NAME: usize = 8;
/// No format gives the usual length to the name of a cell past this row or column.
const NAMED_LINES: usize = 26;

type PaddedName = [u8; PADDED_NAME];

/// How one format names cells. `WIDTH` is the usual length of a name with its separator.
pub(super) struct CellNames<const WIDTH: usize> {
    push_cell: fn(Cell, &mut String),
    separator: char,
    /// For each row, the names of its first cells, for as long as they have the usual length.
    rows: [OnceLock<Vec<PaddedName>>; NAMED_LINES],
}

pub(super) struct PathWriter<const WIDTH: usize> {
    style: &'static CellNames<WIDTH>,
    /// Each cell's name and a separator, if all have the usual length.
    names: Option<[PaddedName; MAX_NAMED_CELLS]>,
}

impl<const WIDTH: usize> CellNames<WIDTH> {
    pub(super) const fn new(push_cell: fn(Cell, &mut String), separator: char) -> Self {
        Self { push_cell, separator, rows: [const { OnceLock::new() }; NAMED_LINES] }
    }

    #[inline]
    pub(super) fn writer(&'static self, solution: &Solution) -> PathWriter<WIDTH> {
        let (rows, columns) = solution.size();
        let name_cells = || {
            let mut names = [[0; PADDED_NAME]; MAX_NAMED_CELLS];
            for (row, names) in
                names.get_mut(..rows * columns)?.chunks_mut(columns.max(1)).enumerate()
            {
                names.copy_from_slice(
                    self.rows.get(row)?.get_or_init(|| self.name_row(row)).get(..columns)?,
                );
            }
            Some(names)
        };
        PathWriter { style: self, names: name_cells() }
    }

    fn name_row(&self, row: usize) -> Vec<PaddedName> {
        let name = |column| {
            let mut name = String::new();
            (self.push_cell)(Cell { row, column }, &mut name);
            name.push(self.separator);
            let padded = std::array::from_fn(|at| name.as_bytes().get(at).copied().unwrap_or(0));
            (name.len() == WIDTH).then_some(padded)
        };
        (0..NAMED_LINES).map_while(name).collect()
    }
}

impl<const WIDTH: usize> PathWriter<WIDTH> {
    #[inline(always)]
    pub(super) fn write(&self, word: Word, out: &mut TextBuffer) {
        let cells = word.cells();
        let Some((names, (last, others))) = self.names.as_ref().zip(cells.split_last()) else {
            let CellNames { push_cell, separator, .. } = *self.style;
            return push_joined(word.path(), separator, out.flushed(), push_cell);
        };
        let name = |cell: &CellIndex| &names[cell.index() % MAX_NAMED_CELLS];
        if let Some(padded) = word.padded_cells::<USUAL_CELLS>() {
            return out.push_start::<{ USUAL_CELLS * PADDED_NAME }>(
                WIDTH * cells.len() - 1,
                |room| {
                    for (index, cell) in padded.iter().enumerate() {
                        room[WIDTH * index..][..PADDED_NAME].copy_from_slice(name(cell));
                    }
                },
            );
        }
        for cell in others {
            out.push_start(WIDTH, |room| *room = *name(cell));
        }
        out.push_start(WIDTH - 1, |room| *room = *name(last));
    }
}
