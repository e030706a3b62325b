//! Writing the paths of all the words on a board, where each cell's name is worked out once.

use super::push_joined;
use crate::board::Cell;
use crate::search::{Solution, Word};

/// On a larger board most names would go unused, and they would differ in length.
const MAX_NAMED_CELLS: usize = 81;

/// `WIDTH` is the usual length of a cell's name with its separator.
pub(super) struct PathWriter<const WIDTH: usize> {
    push_cell: fn(Cell, &mut String),
    separator: char,
    /// Each cell's name and a separator, if all have the usual length. Otherwise empty.
    names: String,
}

impl<const WIDTH: usize> PathWriter<WIDTH> {
    /// No name may be shorter than usual.
    #[inline]
    pub(super) fn new(
        solution: &Solution,
        push_cell: fn(Cell, &mut String),
        separator: char,
    ) -> Self {
        let (rows, columns) = solution.size();
        let mut names = String::new();
        if rows * columns <= MAX_NAMED_CELLS {
            names.reserve(WIDTH * rows * columns);
            for row in 0..rows {
                for column in 0..columns {
                    push_cell(Cell { row, column }, &mut names);
                    names.push(separator);
                }
            }
        }
        if names.len() != WIDTH * rows * columns {
            names.clear();
        }
        Self { push_cell, separator, names }
    }

    #[inline(always)]
    pub(super) fn write(&self, word: Word, out: &mut String) {
        let cells = word.cells();
        if cells.is_empty() || self.names.is_empty() {
            return push_joined(word.path(), self.separator, out, self.push_cell);
        }
        for &cell in cells {
            out.push_str(&self.names[WIDTH * cell.index()..WIDTH * (cell.index() + 1)]);
        }
        out.truncate(out.len() - 1);
    }
}
