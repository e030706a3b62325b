//! Many boards through one solver.

use std::fmt;

use super::features::Wanted;
use super::solution::{Solution, Totals};
use super::solver::{BlockPlace, Solver};
use super::sweep::{Keep, MAX_BOARDS};
use crate::board::Board;
use crate::error::Result;

/// The answers for many boards, in their order. [`Solver::batch`] makes one.
///
/// As an iterator it gives each board's totals. Every answer, and every error, is the one that the
/// solver gives for that board alone. Ask the same of each board: a change may redo much work.
///
/// ```
/// use gridlex::{Board, Dictionary, Rules, Solver};
/// let dictionary = Dictionary::english();
/// let mut solver = Solver::new(&dictionary, Rules::classic());
/// let parse = |text| Board::parse(text, dictionary.language());
/// let boards = [parse("ca/ts")?, parse("do/gs")?];
/// for totals in solver.batch(&boards) {
///     assert!(totals?.count > 3);
/// }
/// let mut batch = solver.batch(&boards);
/// while let Some(solution) = batch.next_solution() {
///     println!("{}", solution?.best_first()[0]);
/// }
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Batch<'a> {
    solver: &'a mut Solver,
    /// Those not yet answered for.
    boards: &'a [Board],
}

/// How some boards stand to a solver's last batch.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BatchStart {
    Afresh,
    /// They are exactly those that it had not answered for, so what was found for them still holds.
    WhereItStopped,
}

impl Solver {
    /// The answers for many boards, on the calling thread. Thousands of boards of one shape, with
    /// up to 32 cells, are searched together, which is up to twice as fast as one by one.
    /// That gain is greatest from [`Batch::BEST_LENGTH`] boards on, and takes some tens of megabytes.
    pub fn batch<'a>(&'a mut self, boards: &'a [Board]) -> Batch<'a> {
        self.batch_from(BatchStart::Afresh, boards)
    }

    pub(crate) fn batch_from<'a>(
        &'a mut self,
        start: BatchStart,
        boards: &'a [Board],
    ) -> Batch<'a> {
        if start == BatchStart::Afresh {
            self.block = BlockPlace::default();
        }
        Batch { solver: self, boards }
    }
}

impl<'a> Batch<'a> {
    /// The most boards that are searched together. It may differ between versions.
    pub const BEST_LENGTH: usize = MAX_BOARDS;

    /// The boards not yet answered for. O(1).
    pub(crate) fn remaining(&self) -> &'a [Board] {
        self.boards
    }

    /// What [`Solver::solve`] gives for the next board.
    pub fn next_solution(&mut self) -> Option<Result<&Solution>> {
        Some(self.advance(Wanted::Paths, Keep::Words)?.map(|()| self.solver.solution()))
    }

    /// What [`Solver::list`] gives for the next board.
    pub fn next_list(&mut self) -> Option<Result<&Solution>> {
        Some(self.advance(Wanted::Words, Keep::Words)?.map(|()| self.solver.solution()))
    }

    /// The next board's totals. Once every board is done, each has added one to `holders` at the
    /// rank of each of its words.
    pub(crate) fn next_counted(&mut self, holders: &mut [u64]) -> Option<Result<Totals>> {
        let board = self.remaining().first()?;
        let is_fresh = self.cover(self.unless_tiles_count(Keep::Holders));
        let at = self.step();
        if let Some(sweep) = self.solver.swept().filter(|_| self.solver.block.keep == Keep::Holders)
        {
            if is_fresh {
                sweep.results.count_into(holders);
            }
            if let Some(totals) = sweep.totals(at) {
                return Some(Ok(totals));
            }
        }
        Some(self.solver.count_words(board, at, holders))
    }

    /// The next board's totals and its words with spaces between, if a sweep has them ready. That is
    /// much faster than joining them. Otherwise the board is still the next.
    #[inline]
    pub(crate) fn next_joined(&mut self) -> Option<(Totals, &str)> {
        self.remaining().first()?;
        self.cover(self.unless_tiles_count(Keep::Text));
        let BlockPlace { next, keep, .. } = self.solver.block;
        let totals = self.solver.swept().filter(|_| keep == Keep::Text)?.totals(next)?;
        self.step();
        Some((totals, self.solver.swept()?.results.text(next)))
    }

    /// Passes the next board, and returns its position in the block.
    #[inline]
    fn step(&mut self) -> usize {
        self.boards = &self.boards[1..];
        self.solver.block.next += 1;
        self.solver.block.next - 1
    }

    /// Where tiles have values, any score needs the paths of the words.
    fn unless_tiles_count(&self, keep: Keep) -> Keep {
        if self.solver.rules().scoring.values_tiles() { Keep::Words } else { keep }
    }

    #[inline]
    fn advance(&mut self, wanted: Wanted, keep: Keep) -> Option<Result<()>> {
        let board = self.remaining().first()?;
        self.cover(keep);
        let at = self.step();
        Some(self.solver.search(board, Some(at), wanted))
    }

    /// Sweeps a block from the next board on, unless the last block has what is wanted for that
    /// board. Returns whether it swept.
    #[inline]
    fn cover(&mut self, keep: Keep) -> bool {
        let block = self.solver.block;
        if block.next < block.length {
            let is_swept = || self.solver.swept()?.totals(block.next);
            // A block that kept its words can give any answer, and a board that it left out is
            // searched alone whatever it kept.
            if block.keep == keep || block.keep == Keep::Words || is_swept().is_none() {
                return false;
            }
        }
        let length = self.solver.sweep(self.boards, keep);
        self.solver.block = BlockPlace { next: 0, length, keep };
        true
    }
}

impl Iterator for Batch<'_> {
    type Item = Result<Totals>;

    #[inline]
    fn next(&mut self) -> Option<Result<Totals>> {
        let searched = self.advance(Wanted::Totals, self.unless_tiles_count(Keep::Totals))?;
        Some(searched.map(|()| self.solver.solution().totals))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining().len(), Some(self.remaining().len()))
    }
}

impl ExactSizeIterator for Batch<'_> {}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Batch({} boards left)", self.boards.len())
    }
}
