//! Which cells touch.

use super::Board;
use crate::rules::{Directions, Moves, Rules, Step};

/// The shape of a board under some rules. Cells are indices counted row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub rows: usize,
    pub columns: usize,
    pub moves: Moves,
    pub directions: Directions,
    pub wrap: bool,
}

impl Geometry {
    /// Row and column steps, in reading order.
    pub(crate) const DIRECTIONS: [Step; 8] =
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

    pub(crate) fn new(rows: usize, columns: usize, rules: &Rules) -> Self {
        Self { rows, columns, moves: rules.moves, directions: rules.directions, wrap: rules.wrap }
    }

    pub(crate) fn of(board: &Board, rules: &Rules) -> Self {
        Self::new(board.rows(), board.columns(), rules)
    }

    /// Whether a step in this direction is a move. On a wrapped board one cell thick, a step
    /// across would lead back to the same line, and a cell is never its own neighbour.
    pub(crate) fn allows(self, (down, across): Step) -> bool {
        let is_move = match self.moves {
            Moves::All => true,
            Moves::Orthogonal => down == 0 || across == 0,
            Moves::Straight => self.directions.has((down, across)),
        };
        is_move && (down == 0 || self.rows > 1) && (across == 0 || self.columns > 1)
    }

    /// The cell at a position up to one step off the board, if there is one.
    #[inline]
    pub(crate) fn locate(self, row: isize, column: isize) -> Option<usize> {
        let fit = |position: isize, size: usize| match usize::try_from(position) {
            Ok(position) if position < size => Some(position),
            Ok(_) => self.wrap.then_some(0),
            Err(_) => self.wrap.then(|| size - 1),
        };
        Some(fit(row, self.rows)? * self.columns + fit(column, self.columns)?)
    }

    /// The steps that are moves.
    pub(crate) fn steps(self) -> impl Iterator<Item = Step> {
        Self::DIRECTIONS.into_iter().filter(move |&step| self.allows(step))
    }

    /// The cell one step from `cell`, if there is one.
    pub(crate) fn beside(self, cell: usize, (down, across): Step) -> Option<usize> {
        self.locate((cell / self.columns) as isize + down, (cell % self.columns) as isize + across)
    }

    /// The neighbours of `cell`. A wrapped board two cells thick gives some of them twice.
    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let row = (cell / self.columns) as isize;
        let column = (cell % self.columns) as isize;
        self.steps().filter_map(move |(down, across)| self.locate(row + down, column + across))
    }

    /// The cells to which a path may go on, whether or not it has used them. It has some cell.
    pub(crate) fn onward(self, path: &[u32]) -> impl Iterator<Item = usize> {
        let last = path[path.len() - 1] as usize;
        let before = path.len().checked_sub(2).filter(|_| self.moves == Moves::Straight);
        let before = before.map(|index| path[index] as usize);
        self.steps()
            .filter(move |&step| before.is_none_or(|cell| self.beside(cell, step) == Some(last)))
            .filter_map(move |step| self.beside(last, step))
    }
}
