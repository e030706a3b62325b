//! The general engine: a depth-first walk of the dictionary, pruned where no cell continues the prefix.
//!
//! It follows a prefix from all of its start cells at once, so it visits each prefix once, whatever
//! the board. Threads divide the dictionary by rank. Each thus owns its words outright, knows by
//! itself when a subtree is all found, and finds the same paths at any thread count.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::budget::{Budget, Halt, StepMeter};
use super::chain::{Chain, LargeChain, SmallChain, StraightChain};
use super::features::Features;
use super::grid::{Grid, GridPlace};
use super::solution::Found;
use super::trace::Tracer;
use crate::dictionary::{Edge, PrefixTree, Rank, is_word};
use crate::limits;
use crate::text::letter_count;

/// The walk takes whatever the others leave, and checking and queries run on its chains and tracer.
/// So this has no default, and a new feature does not compile until it is listed here.
pub(super) const HANDLES: Features = Features {
    all_moves: true,
    orthogonal_moves: true,
    straight_moves: true,
    wrap: true,
    reuse: true,
    blanks: true,
    special_tiles: true,
    wide_ids: true,
    paths: true,
    large_points: true,
    cells: usize::MAX,
};

/// Below this much work, a board is solved before a thread could start.
const PARALLEL_CELLS: usize = 56;
/// Straight lines are far fewer than winding paths, so they need more cells to repay a thread.
const PARALLEL_STRAIGHT_CELLS: usize = 1_000;
/// A blank brings about as much work as this many cells.
const CELLS_PER_BLANK: usize = 16;
/// The words in one thread's unit of work.
const TASK_WORDS: u32 = 256;

/// Why a walk ended early.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Halted(Halt),
    Damaged,
    /// It has found the one word that was asked for.
    Satisfied,
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// A callback that is given the work done and the work in all.
pub(super) type ProgressCallback = dyn Fn(u64, u64) + Send + Sync;

/// One thread's memory.
#[derive(Default)]
struct Scratch<C> {
    chain: C,
    tracer: Tracer,
    bytes: Vec<u8>,
    word: Vec<char>,
}

/// The memory that a solver keeps for boards which need only its own thread.
#[derive(Default)]
pub(super) struct Scratches {
    small: Scratch<SmallChain>,
    straight: Scratch<StraightChain>,
    large: Scratch<LargeChain>,
}

pub(super) struct Walk<'a> {
    pub grid: Grid<'a>,
    pub budget: &'a Budget<'a>,
    pub progress: Option<&'a ProgressCallback>,
    /// Whether to end with [`Stop::Satisfied`] at the first word.
    pub wants_one_word: bool,
}

impl Walk<'_> {
    /// Adds every word on the board to `found`, in rank order.
    pub(super) fn run(
        &self,
        tree: &impl PrefixTree,
        scratches: &mut Scratches,
        found: &mut Found,
    ) -> Result<(), Stop> {
        let grid = self.grid;
        if self.wants_one_word {
            return match grid.is_small() {
                _ if grid.rules.is_straight() => {
                    self.band_by_band(tree, &mut scratches.straight, found)
                }
                true => self.alone(tree, &mut scratches.small, 0..0, found),
                false => self.band_by_band(tree, &mut scratches.large, found),
            };
        }
        let cells = grid.board.cell_count();
        if grid.rules.is_straight() {
            let mut bands = StraightChain::bands(grid);
            return match (bands.next(), bands.next()) {
                (Some(band), None) if cells <= PARALLEL_STRAIGHT_CELLS => {
                    self.alone(tree, &mut scratches.straight, band, found)
                }
                _ => self.in_parallel::<StraightChain>(tree, found),
            };
        }
        if !grid.is_small() {
            return self.in_parallel::<LargeChain>(tree, found);
        }
        if cells + CELLS_PER_BLANK * grid.blank_count() > PARALLEL_CELLS {
            return self.in_parallel::<SmallChain>(tree, found);
        }
        self.alone(tree, &mut scratches.small, 0..0, found)
    }

    /// Searches a board that is one band, on the calling thread.
    fn alone<C: Chain>(
        &self,
        tree: &impl PrefixTree,
        scratch: &mut Scratch<C>,
        band: Range<GridPlace>,
        found: &mut Found,
    ) -> Result<(), Stop> {
        scratch.chain.restart(self.grid, band);
        scratch.tracer.forget();
        self.search(tree, scratch, tree.entrance().ranks, &mut [], found)
    }

    /// Searches on the calling thread. A word that several bands spell is found in each.
    fn band_by_band<C: Chain>(
        &self,
        tree: &impl PrefixTree,
        scratch: &mut Scratch<C>,
        found: &mut Found,
    ) -> Result<(), Stop> {
        C::bands(self.grid).try_for_each(|band| self.alone(tree, scratch, band, found))
    }

    fn in_parallel<C: Chain>(&self, tree: &impl PrefixTree, found: &mut Found) -> Result<(), Stop> {
        let word_count = tree.entrance().ranks.end.0;
        let mut tasks: Vec<_> = (0..word_count)
            .step_by(TASK_WORDS as usize)
            .map(|first| {
                (
                    Rank(first)..Rank(word_count.min(first + TASK_WORDS)),
                    [0; TASK_WORDS as usize / 64],
                    Found::default(),
                )
            })
            .collect();
        crate::threads();
        let work =
            C::bands(self.grid).map(|band| band.len() as u64).sum::<u64>() * tasks.len() as u64;
        let done = AtomicU64::new(0);
        // A task takes its memory out of here, so that no lock is held while callbacks run.
        let idle = Mutex::new(Vec::<Box<Scratch<C>>>::new());
        let idle = || idle.lock().expect("it is held only briefly");
        for band in C::bands(self.grid) {
            let restarted = |mut scratch: Box<Scratch<C>>| {
                scratch.chain.restart(self.grid, band.clone());
                scratch
            };
            idle().iter_mut().for_each(|scratch| scratch.chain.restart(self.grid, band.clone()));
            tasks.par_iter_mut().with_max_len(4).try_for_each(|(ranks, settled, found)| {
                let spare = idle().pop();
                let mut scratch = spare.unwrap_or_else(|| restarted(Box::default()));
                self.search(tree, &mut scratch, ranks.clone(), settled, found)?;
                idle().push(scratch);
                if let Some(progress) = self.progress {
                    let share = band.len() as u64;
                    progress(done.fetch_add(share, Ordering::Relaxed) + share, work);
                }
                Ok::<_, Stop>(())
            })?;
        }
        tasks.into_iter().for_each(|(_, _, part)| found.absorb(part));
        Ok(())
    }

    fn search<C: Chain>(
        &self,
        tree: &impl PrefixTree,
        scratch: &mut Scratch<C>,
        ranks: Range<Rank>,
        settled: &mut [u64],
        found: &mut Found,
    ) -> Result<(), Stop> {
        scratch.bytes.clear();
        scratch.word.clear();
        let mut task = WalkTask {
            tree,
            grid: self.grid,
            meter: self.budget.meter(),
            wants_one_word: self.wants_one_word,
            scratch,
            ranks,
            settled,
            found,
        };
        task.visit(&tree.entrance(), 0)?;
        Ok(task.meter.report()?)
    }
}

/// The walk over one range of ranks from one band of start cells.
struct WalkTask<'a, T, C> {
    tree: &'a T,
    grid: Grid<'a>,
    meter: StepMeter<'a>,
    wants_one_word: bool,
    scratch: &'a mut Scratch<C>,
    ranks: Range<Rank>,
    /// A bit for each rank that needs no more search; empty if there is only one band.
    settled: &'a mut [u64],
    found: &'a mut Found,
}

impl<T: PrefixTree, C: Chain> WalkTask<'_, T, C> {
    /// Searches all below an edge. The bytes from `partial` on are the start of a character.
    fn visit(&mut self, edge: &Edge, partial: usize) -> Result<(), Stop> {
        let tree = self.tree;
        let first = edge.ranks.start;
        let (is_word, edges) = tree.follow(edge).ok_or(Stop::Damaged)?;
        if is_word && self.wants(first..Rank(first.0 + 1)) {
            self.try_word(first)?;
        }
        let next_letters = self.scratch.chain.next_letters(self.grid, self.scratch.word.len());
        for edge in edges {
            let edge = edge.ok_or(Stop::Damaged)?;
            if next_letters.admit(edge.byte) && self.wants(edge.ranks.clone()) {
                self.scratch.bytes.push(edge.byte);
                self.descend(&edge, partial)?;
                self.scratch.bytes.pop();
            }
            if edge.ranks.end >= self.ranks.end {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn descend(&mut self, edge: &Edge, partial: usize) -> Result<(), Stop> {
        let Scratch { chain, bytes, word, .. } = &mut *self.scratch;
        let depth = bytes.len();
        let character = match bytes[partial..] {
            _ if depth > limits::WORD_BYTES => return Err(Stop::Damaged),
            [ascii @ ..0x80] => char::from(ascii),
            ref encoded => match str::from_utf8(encoded) {
                Ok(text) => text.chars().next().ok_or(Stop::Damaged)?,
                Err(error) if error.error_len().is_some() => return Err(Stop::Damaged),
                Err(_) => return self.visit(edge, partial),
            },
        };
        word.push(character);
        let (alive, steps) = chain.extend(self.grid, word);
        // A prefix that several tasks share is charged to the first, whoever works it out.
        if edge.ranks.start >= self.ranks.start {
            self.meter.charge(steps)?;
        }
        if alive {
            if word.len() % 8 == 0 {
                self.meter.hold(chain.held())?;
            }
            self.visit(edge, depth)?;
        } else if !self.settled.is_empty() && !self.grid.has_tile_for(word) {
            // No other band can spell this either.
            self.settle(edge.ranks.clone());
        }
        self.scratch.word.pop();
        Ok(())
    }

    /// Whether any of these ranks is this task's and still to be found.
    #[inline]
    fn wants(&self, ranks: Range<Rank>) -> bool {
        let start = ranks.start.max(self.ranks.start);
        let end = ranks.end.min(self.ranks.end);
        if start >= end || self.settled.is_empty() {
            return start < end;
        }
        let first = start.0 - self.ranks.start.0;
        let last = end.0 - 1 - self.ranks.start.0;
        (first / 64..=last / 64).any(|index| {
            let low = if index == first / 64 { u64::MAX << (first % 64) } else { u64::MAX };
            let high = if index == last / 64 { u64::MAX >> (63 - last % 64) } else { u64::MAX };
            !self.settled[index as usize] & low & high != 0
        })
    }

    fn try_word(&mut self, rank: Rank) -> Result<(), Stop> {
        let Scratch { chain, tracer, bytes, word } = &mut *self.scratch;
        let text = str::from_utf8(bytes).ok().filter(|text| is_word(text)).ok_or(Stop::Damaged)?;
        let rules = self.grid.rules;
        let letters = letter_count(text);
        if letters >= rules.min_length {
            let Some(points) = tracer.trace(chain, self.grid, word, &mut self.meter)? else {
                return Ok(());
            };
            if self.wants_one_word {
                return Err(Stop::Satisfied);
            }
            let score = rules.scoring.word_points(letters, points);
            self.found.push(rank, score, text, tracer.path());
            if self.grid.paths_differ() {
                return Ok(());
            }
        }
        self.settle(rank..Rank(rank.0 + 1));
        Ok(())
    }

    fn settle(&mut self, ranks: Range<Rank>) {
        for rank in ranks.start.max(self.ranks.start).0..ranks.end.min(self.ranks.end).0 {
            let index = rank - self.ranks.start.0;
            if let Some(bits) = self.settled.get_mut(index as usize / 64) {
                *bits |= 1 << (index % 64);
            }
        }
    }
}
