//! Finding one word's best path, given the chain that says where it may end.
//!
//! Plain backtracking settles almost every word at once. Where it starts to thrash, as on a board
//! of one letter, the word goes to `tiny` or `thorough`, which prune hard.

pub(super) mod first_try;
mod lattice;
mod quick;
mod shapes;
mod thorough;
mod tiny;

use std::collections::HashMap;

use self::lattice::Lattice;
pub(super) use self::lattice::{TilePin, pins};
pub(super) use self::quick::QuickTracer;
use self::shapes::Shapes;
use self::tiny::TinyTracer;
use super::budget::{Halt, StepMeter, UNBUDGETED_CELLS};
use super::chain::Chain;
use super::grid::{Grid, GridPlace};
use crate::board::CellIndex;
use crate::rules::PathValue;

/// For each end that it tries, backtracking may take this many steps for each character.
const PATIENCE_PER_CHARACTER: usize = 32;

/// A tile on the path being tried, which runs from the end of the word backwards.
#[derive(Clone, Copy)]
struct Frame {
    /// How many characters come before this tile.
    before: usize,
    untried: u64,
    used: u64,
    value: PathValue,
    /// Whether the tile is still to be tried with a longer spelling.
    has_longer: bool,
}

/// Plain backtracking used up the steps that it was allowed.
pub(super) struct Thrashing;

#[derive(Clone, Default)]
pub(super) struct Tracer {
    frames: Vec<Frame>,
    places: Vec<GridPlace>,
    /// The cells of the best path found, from the first letter.
    path: Vec<CellIndex>,
    shapes: Shapes,
    /// Made on first use, since it is large.
    tiny: Option<Box<TinyTracer>>,
    /// On one straight line, the most letter points with which so many tiles left so many characters.
    line_points: HashMap<(usize, usize), u64>,
}

impl Tracer {
    pub(super) fn path(&self) -> &[CellIndex] {
        &self.path
    }

    /// Drops the paths that it remembers. It must be called between boards.
    pub(super) fn forget(&mut self) {
        self.shapes.clear();
    }

    /// Finds the best path that ends where `chain` allows, and returns what its tiles score.
    /// Among equal paths the choice depends only on the board, the rules and the word.
    #[inline]
    pub(super) fn trace<C: Chain>(
        &mut self,
        chain: &C,
        grid: Grid,
        word: &[char],
        meter: &mut StepMeter,
    ) -> Result<Option<u64>, Halt> {
        if !grid.has_blank() || !grid.is_small() {
            return self.search(chain, grid, word, meter);
        }
        if let Some(known) = self.shapes.look_up(grid, word) {
            meter.charge(known.steps as usize)?;
            known.path[..].clone_into(&mut self.path);
            return Ok(known.points);
        }
        let before = meter.total();
        let points = self.search(chain, grid, word, meter)?;
        self.shapes.keep(points, &self.path, meter.total() - before);
        Ok(points)
    }

    #[inline]
    fn search<C: Chain>(
        &mut self,
        chain: &C,
        grid: Grid,
        word: &[char],
        meter: &mut StepMeter,
    ) -> Result<Option<u64>, Halt> {
        let mut steps = 0;
        let mut best = None;
        let mut path = std::mem::take(&mut self.path);
        let keep_best = |places: &[GridPlace], points| {
            if best < Some(points) {
                best = Some(points);
                path.clear();
                path.extend(places.iter().rev().map(|&place| C::cell(grid, place)));
            }
            !grid.paths_differ()
        };
        let outcome =
            self.explore(chain, grid, word, PATIENCE_PER_CHARACTER, &mut steps, keep_best);
        self.path = path;
        meter.charge(2 * steps)?;
        outcome.map(|()| best).or_else(|Thrashing| {
            let ends = chain.ends(word.len()).map(|place| C::cell(grid, place));
            self.trace_among(grid, word, ends.collect(), &|_| true, meter)
        })
    }

    /// As [`Self::trace`], with heavy pruning, for paths that stop on one of the cells `ends` and
    /// have only tiles that `allows` does.
    pub(super) fn trace_among(
        &mut self,
        grid: Grid,
        word: &[char],
        ends: Vec<CellIndex>,
        allows: &dyn Fn(TilePin) -> bool,
        meter: &mut StepMeter,
    ) -> Result<Option<u64>, Halt> {
        if grid.is_small() && grid.board.cell_count() <= UNBUDGETED_CELLS && !grid.rules.reuse {
            let tiny = self.tiny.get_or_insert_default();
            return tiny.trace(grid, word, &ends, allows, meter, &mut self.path);
        }
        let lattice = Lattice::new(grid, word, ends, allows, meter)?;
        thorough::trace(grid, lattice, word.len(), meter, &mut self.path)
    }

    /// Plain backtracking. It shows `is_enough` each path, from the last letter, with what its tiles
    /// score. Each end adds `patience` steps for each character to what it may take.
    #[inline]
    pub(super) fn explore<C: Chain>(
        &mut self,
        chain: &C,
        grid: Grid,
        word: &[char],
        patience: usize,
        steps: &mut usize,
        mut is_enough: impl FnMut(&[GridPlace], u64) -> bool,
    ) -> Result<(), Thrashing> {
        let is_nested = grid.layout.has_nested_spellings;
        // The heavy pruning knows nothing of lines, and a line needs none.
        let patience = if grid.rules.is_straight() { usize::MAX } else { patience };
        let whole = Frame {
            before: word.len(),
            untried: 0,
            used: 0,
            value: PathValue::EMPTY,
            has_longer: false,
        };
        let mut most_steps = 0usize;
        self.frames.clear();
        self.places.clear();
        for end in chain.ends(word.len()) {
            most_steps = most_steps.saturating_add(patience.saturating_mul(word.len()));
            let mut place = end;
            let mut last = whole;
            // The tile at `place` has been tried with all spellings of up to this length.
            let mut tried = 0;
            if is_nested {
                self.line_points.clear();
            }
            loop {
                *steps += 1;
                if *steps > most_steps {
                    return Err(Thrashing);
                }
                let tile = C::tile(grid, place);
                let mut frame = whole;
                self.places.push(place);
                if let Some(span) = grid.span(tile, word, last.before, tried) {
                    frame.before = last.before - span;
                    frame.used = last.used | 1 << (place % 64);
                    frame.value = last.value;
                    if grid.rules.scoring.values_tiles() {
                        let letters = &word[frame.before..last.before];
                        frame.value = last.value.and(grid.value(C::cell(grid, place), letters));
                    }
                    let mut is_new = true;
                    if is_nested {
                        frame.has_longer =
                            grid.reading(tile).span(word, last.before, span).is_some();
                        is_new = !grid.rules.is_straight() || self.improves_line(frame);
                    }
                    if is_new && frame.before > 0 {
                        let prefix = &word[..frame.before];
                        frame.untried = chain.moves_back(grid, prefix, &self.places, frame.used);
                    } else if is_new && is_enough(&self.places, frame.value.points()) {
                        return Ok(());
                    }
                }
                while frame.untried == 0 && !frame.has_longer {
                    self.places.pop();
                    let Some(earlier) = self.frames.pop() else { break };
                    frame = earlier;
                }
                let Some(&from) = self.places.last() else { break };
                if frame.untried == 0 {
                    self.places.pop();
                    place = from;
                    last = self.frames.last().copied().unwrap_or(whole);
                    tried = last.before - frame.before;
                    continue;
                }
                place = C::follow(grid, from, frame.untried.trailing_zeros());
                frame.untried &= frame.untried - 1;
                self.frames.push(frame);
                last = frame;
                tried = 0;
            }
        }
        Ok(())
    }

    /// Whether no other spelling of the same tiles of a line has come this far with as many points.
    /// A line of tiles such as `a/aa` has countless spellings.
    fn improves_line(&mut self, frame: Frame) -> bool {
        let needed = self.line_points.entry((self.places.len(), frame.before)).or_insert(0);
        let improves = frame.value.letter_points >= *needed;
        *needed = (*needed).max(frame.value.letter_points + 1);
        improves
    }
}
