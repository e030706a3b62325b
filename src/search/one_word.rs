//! The search with a one-word vocabulary: the walk's chain and tracer, without the dictionary.

use super::budget::{Budget, Halt, StepMeter};
use super::chain::{Chain, LargeChain, SmallChain, StraightChain};
use super::grid::{Grid, GridLayout};
use super::trace::Tracer;
use crate::board::{Board, CellIndex};
use crate::cancel::Cancel;
use crate::rules::{PathValue, Rules};
use crate::text::letter_count;

/// The memory for searching for one word.
#[derive(Clone, Default)]
pub(super) struct Workspace {
    pub small: SmallChain,
    pub large: LargeChain,
    pub straight: StraightChain,
    pub tracer: Tracer,
    pub word: Vec<char>,
    pub path: Vec<CellIndex>,
}

/// Finds given words on one board, with the very paths that solving it gives.
#[derive(Clone, Default)]
pub(crate) struct WordFinder {
    pub(super) layout: GridLayout,
    pub(super) workspace: Workspace,
    pub cancel: Cancel,
}

impl WordFinder {
    /// Later calls must pass the same board, and rules with the same moves, Q and points, or none.
    pub(crate) fn prepare(&mut self, board: &Board, rules: &Rules) {
        self.layout.prepare(board, rules);
        self.workspace.tracer.forget();
    }

    /// The cells of the word that was last found.
    pub(crate) fn path(&self) -> &[CellIndex] {
        &self.workspace.path
    }

    /// The score of a folded word's best path, if it has one.
    pub(crate) fn find(
        &mut self,
        board: &Board,
        rules: &Rules,
        text: &str,
    ) -> Result<Option<u64>, Halt> {
        let Workspace { small, large, straight, tracer, word, path } = &mut self.workspace;
        word.clear();
        word.extend(text.chars());
        let grid = Grid { board, rules, layout: &self.layout };
        let budget = Budget::for_word(board.cell_count(), rules, &self.cancel);
        let mut pursuit = WordSearch { grid, word, tracer, meter: budget.meter() };
        let points = match grid.is_small() {
            _ if text.is_empty() => None,
            _ if rules.is_straight() => pursuit.run(straight, path)?,
            true => pursuit.run(small, path)?,
            false => pursuit.run(large, path)?,
        };
        Ok(points.map(|points| rules.scoring.word_points(letter_count(text), points)))
    }

    /// What a folded word scores on these cells, if they spell it. Moves are not looked at.
    pub(crate) fn score_along(
        &self,
        board: &Board,
        rules: &Rules,
        text: &str,
        cells: &[CellIndex],
    ) -> Option<u64> {
        let grid = Grid { board, rules, layout: &self.layout };
        let word = Vec::from_iter(text.chars());
        let tiles = cells.iter().zip(grid.stretches(cells, &word)?);
        let values = tiles.map(|(&cell, stretch)| grid.value(cell, &word[stretch]));
        let value = values.fold(PathValue::EMPTY, PathValue::and);
        Some(rules.scoring.word_points(letter_count(text), value.points()))
    }

    /// On a small board with blanks, what words must share to have the same paths.
    pub(super) fn shape(&self, board: &Board, rules: &Rules, text: &str) -> Option<String> {
        let grid = Grid { board, rules, layout: &self.layout };
        (grid.has_blank() && grid.is_small())
            .then(|| grid.shape(&Vec::from_iter(text.chars())).collect())
    }
}

struct WordSearch<'a> {
    grid: Grid<'a>,
    word: &'a [char],
    tracer: &'a mut Tracer,
    meter: StepMeter<'a>,
}

impl WordSearch<'_> {
    fn run<C: Chain>(
        &mut self,
        chain: &mut C,
        path: &mut Vec<CellIndex>,
    ) -> Result<Option<u64>, Halt> {
        let mut best = None;
        for band in C::bands(self.grid) {
            chain.restart(self.grid, band);
            if !follow(chain, self.grid, self.word, &mut self.meter)? {
                continue;
            }
            let points = self.tracer.trace(chain, self.grid, self.word, &mut self.meter)?;
            if points > best {
                best = points;
                self.tracer.path().clone_into(path);
                if !self.grid.paths_differ() {
                    break;
                }
            }
        }
        Ok(best)
    }
}

/// Extends the chain to the whole word, unless it dies on the way.
pub(super) fn follow(
    chain: &mut impl Chain,
    grid: Grid,
    word: &[char],
    meter: &mut StepMeter,
) -> Result<bool, Halt> {
    for length in 1..=word.len() {
        let (alive, steps) = chain.extend(grid, &word[..length]);
        meter.charge(steps)?;
        if !alive {
            return Ok(false);
        }
        if length % 16 == 0 && !grid.is_small() {
            meter.hold(chain.held())?;
            meter.charge(length)?;
        }
    }
    Ok(true)
}
