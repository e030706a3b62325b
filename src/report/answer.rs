//! What is written about one board.

use crate::board::Board;
use crate::search::{Solution, Totals};

/// What is known about one board.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// The board itself.
    pub board: &'a Board,
    /// Its count and score.
    pub totals: Totals,
    /// Its words; absent in a summary.
    pub words: Option<&'a Solution>,
    /// Set this for a generated board.
    pub origin: Option<Origin>,
}

impl<'a> Answer<'a> {
    /// The answer for a board that is already solved. O(1).
    pub fn of(board: &'a Board, solution: &'a Solution) -> Self {
        Self { board, totals: solution.totals(), words: Some(solution), origin: None }
    }

    pub(super) fn summary(board: &'a Board, totals: Totals) -> Self {
        Self { board, totals, words: None, origin: None }
    }
}

/// Where a generated board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The generator's seed.
    pub seed: u64,
    /// The board's index in its series.
    pub index: u64,
}
