//! Numbered boards, no two alike, each independent of where its run starts.
//!
//! Most boards come from so large a space that a repeat cannot be expected, and are drawn from
//! their index alone. A *scarce* one, from a small space or a long search, is compared with the
//! scarce boards before it, which a run that starts later has to draw again.

use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

use super::arrangement::symmetry_key;
use super::local_search::LocalSearch;
use super::problem::SearchProblem;
use super::random::{Purpose, Random};
use super::supply::Face;
use crate::board::Board;
use crate::error::{ErrorKind, Result};

/// Repeats are ruled out within each run of this many indices, which bounds memory and redrawing.
const BLOCK: u64 = 1 << 20;
/// A board is scarce below this many tenths of a bit of entropy, or after this many candidates.
const SCARCE_ENTROPY: usize = 500;
const SCARCE_EFFORT: u64 = 2_000;
/// The entropy of where a pinned tile lies.
const PIN_ENTROPY: usize = 16;
/// The space counts as used up after this many candidates, and 30 for each board seen, gave only repeats.
const REPEAT_EFFORT: u64 = 100_000;

struct Drawn {
    faces: Vec<Face>,
    is_scarce: bool,
    effort: u64,
}

/// The iterator that [`Generator::boards`](super::Generator::boards) returns. It borrows nothing.
pub struct Boards<'a> {
    problem: Arc<SearchProblem>,
    /// Only the time spent making boards counts, and not the caller's between them.
    time_left: Option<Duration>,
    deadline: Option<Instant>,
    seed: u64,
    /// A word count to aim for. A board that cannot reach it is made without it.
    band: Option<RangeInclusive<u64>>,
    /// The entropy of one rolled tile.
    entropy: usize,
    wanted: Range<u64>,
    ahead: VecDeque<Result<Drawn>>,
    batch: u64,
    /// The scarce boards of the indices in `seen_range`.
    seen: HashSet<u128>,
    seen_range: Range<u64>,
    is_used_up: bool,
    lifetime: PhantomData<&'a ()>,
}

impl Boards<'_> {
    pub(super) fn new(
        problem: Arc<SearchProblem>,
        seed: u64,
        band: Option<RangeInclusive<u64>>,
        time_left: Option<Duration>,
        wanted: Range<u64>,
    ) -> Self {
        Self {
            entropy: problem.supply.entropy(),
            problem,
            time_left,
            deadline: None,
            seed,
            band,
            wanted,
            ahead: VecDeque::new(),
            batch: 1,
            seen: HashSet::new(),
            seen_range: 0..0,
            is_used_up: false,
            lifetime: PhantomData,
        }
    }

    /// Whether the distinct boards ran out, so that some are repeats, rotations or mirror images
    /// of earlier ones. O(1).
    pub fn has_repeats(&self) -> bool {
        self.is_used_up
    }

    fn next_board(&mut self) -> Option<Result<Board>> {
        let index = self.wanted.next()?;
        if self.ahead.is_empty() {
            // Batches start with one board, so that an impossible recipe fails only once.
            self.ahead =
                self.draw_all(index..self.wanted.end.min(index.saturating_add(self.batch))).into();
            self.batch = (self.batch * 8).min((1 << 18) / self.problem.shape.cells() as u64).max(1);
        }
        let board = self.ahead.pop_front()?.and_then(|drawn| self.settle(index, drawn));
        if board.is_err() {
            self.wanted = 0..0;
        }
        Some(board)
    }

    fn settle(&mut self, index: u64, mut drawn: Drawn) -> Result<Board> {
        if drawn.is_scarce || index.is_multiple_of(BLOCK) {
            self.catch_up(index)?;
        }
        if drawn.is_scarce {
            drawn = self.first_unseen(index, drawn)?;
        }
        if self.seen_range.end == index {
            self.seen_range.end += 1;
        }
        Ok(self.problem.board_of(&drawn.faces))
    }

    /// Makes `seen` hold the scarce boards from the start of this index's block up to it.
    fn catch_up(&mut self, index: u64) -> Result<()> {
        let block = index - index % BLOCK;
        if self.seen_range.start != block {
            self.seen_range = block..block;
            self.is_used_up = false;
            self.seen.clear();
        }
        for start in (self.seen_range.end..index).step_by(4096) {
            for (drawn, earlier) in
                self.draw_all(start..index.min(start.saturating_add(4096))).into_iter().zip(start..)
            {
                if let Some(drawn) = Some(drawn?).filter(|drawn| drawn.is_scarce) {
                    self.first_unseen(earlier, drawn)?;
                }
            }
        }
        self.seen_range.end = index;
        Ok(())
    }

    fn first_unseen(&mut self, index: u64, mut drawn: Drawn) -> Result<Drawn> {
        let problem = Arc::clone(&self.problem);
        let mut search = None;
        let mut effort = 0;
        for attempt in 1.. {
            if self.seen.insert(symmetry_key(&drawn.faces, self.problem.shape.topology))
                || self.is_used_up
            {
                break;
            }
            effort += drawn.effort;
            self.is_used_up = attempt > 30 && effort > REPEAT_EFFORT + 30 * self.seen.len() as u64;
            drawn = self.draw(
                search.get_or_insert_with(|| LocalSearch::new(&problem, false, self.deadline)),
                index,
                attempt,
            )?;
        }
        Ok(drawn)
    }

    fn draw_all(&self, indices: Range<u64>) -> Vec<Result<Drawn>> {
        let draw = |search: &mut LocalSearch, index| self.draw(search, index, 0);
        crate::threads();
        indices
            .into_par_iter()
            .map_init(|| LocalSearch::new(&self.problem, false, self.deadline), draw)
            .collect()
    }

    fn draw(&self, search: &mut LocalSearch, index: u64, attempt: u64) -> Result<Drawn> {
        let mut run = |word_count: &RangeInclusive<u64>| {
            search.evaluator.word_count = word_count.clone();
            search.run(&mut Random::new(self.seed, Purpose::Board, index, attempt))
        };
        let outcome = match self.band.as_ref().map(&mut run) {
            Some(Err(error)) if error.kind() == ErrorKind::Unmet => run(&self.problem.word_count)?,
            Some(outcome) => outcome?,
            None => run(&self.problem.word_count)?,
        };
        let free = outcome.arrangement.free.len();
        let entropy = free * self.entropy + (self.problem.shape.tiles() - free) * PIN_ENTROPY;
        let is_scarce = entropy < SCARCE_ENTROPY || search.effort > SCARCE_EFFORT;
        Ok(Drawn { faces: outcome.arrangement.faces, is_scarce, effort: search.effort })
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let Some(time_left) = self.time_left else { return self.next_board() };
        let begun = Instant::now();
        self.deadline = begun.checked_add(time_left);
        let board = self.next_board();
        self.time_left = Some(time_left.saturating_sub(begun.elapsed()));
        board
    }
}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").finish_non_exhaustive()
    }
}
