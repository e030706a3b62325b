//! Which cells touch.

use super::Board;
use crate::rules::{Moves, Rules};

/// The shape of a board under some rules. Cells are indices counted row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub rows: usize,
    pub columns: usize,
    pub moves: Moves,
    pub wrap: bool,
}

impl Geometry {
    /// Row and column steps, in reading order.
    pub(crate) const DIRECTIONS: [(isize, isize); 8] =
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

    pub(crate) fn new(rows: usize, columns: usize, rules: &Rules) -> Self {
        Self { rows, columns, moves: rules.moves, wrap: rules.wrap }
    }

    pub(crate) fn of(board: &Board, rules: &Rules) -> Self {
        Self::new(board.rows(), board.columns(), rules)
    }

    /// Whether a step in this direction is a move. On a wrapped board one cell thick, a step
    /// across would lead back to the same line, and a cell is never its own neighbour.
    pub(crate) fn allows(self, (down, across): (isize, isize)) -> bool {
        let is_move = match self.moves {
            Moves::All => true,
            Moves::Orthogonal => down == 0 || across == 0,
        };
        is_move && (down == 0 || self.rows > 1) && (across == 0 || self.columns > 1)
    }

    /// The cell at a position up to one step off the board, if there is one.
    pub(crate) fn locate(self, row: isize, column: isize) -> Option<usize> {
        let fit = |position: isize, size: usize| match usize::try_from(position) {
            Ok(position) if position < size => Some(position),
            Ok(_) => self.wrap.then_some(0),
            Err(_) => self.wrap.then(|| size - 1),
        };
        Some(fit(row, self.rows)? * self.columns + fit(column, self.columns)?)
    }

    /// The neighbours of `cell`. A wrapped board two cells thick gives some of them twice.
    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let row = (cell / self.columns) as isize;
        let column = (cell % self.columns) as isize;
        Self::DIRECTIONS
            .into_iter()
            .filter(move |&direction| self.allows(direction))
            .filter_map(move |(down, across)| self.locate(row + down, column + across))
    }
}
