//! The search with a one-word vocabulary: the walk's chain and tracer, without the dictionary.

use super::budget::{Budget, Halt, Meter};
use super::chain::{Chain, LargeChain, SmallChain};
use super::grid::{Grid, Layout};
use super::trace::Tracer;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::rules::Rules;
use crate::text::letter_count;

/// Finds given words on one board, with the very paths that solving it gives.
#[derive(Clone, Default)]
pub(crate) struct WordFinder {
    layout: Layout,
    small: SmallChain,
    large: LargeChain,
    tracer: Tracer,
    word: Vec<char>,
    path: Vec<u32>,
    pub cancel: Cancel,
}

impl WordFinder {
    /// Later calls must pass the same board, and rules with the same moves and Q.
    pub(crate) fn prepare(&mut self, board: &Board, rules: &Rules) {
        self.layout.prepare(board, rules);
        self.tracer.forget();
    }

    /// The cells of the word that was last found.
    pub(crate) fn path(&self) -> &[u32] {
        &self.path
    }

    /// The score of a folded word's best path, if it has one.
    pub(crate) fn find(
        &mut self,
        board: &Board,
        rules: &Rules,
        word: &str,
    ) -> Result<Option<u64>, Halt> {
        self.word.clear();
        self.word.extend(word.chars());
        let grid = Grid { board, rules, layout: &self.layout };
        let budget = Budget::for_word(board.cell_count(), rules, &self.cancel);
        let mut pursuit =
            Pursuit { grid, word: &self.word, tracer: &mut self.tracer, meter: budget.meter() };
        let points = match grid.is_small() {
            _ if word.is_empty() => None,
            true => pursuit.run(&mut self.small, &mut self.path)?,
            false => pursuit.run(&mut self.large, &mut self.path)?,
        };
        Ok(points
            .map(|points| points.saturating_add(rules.scoring.length_points(letter_count(word)))))
    }
}

struct Pursuit<'a> {
    grid: Grid<'a>,
    word: &'a [char],
    tracer: &'a mut Tracer,
    meter: Meter<'a>,
}

impl Pursuit<'_> {
    fn run<C: Chain>(&mut self, chain: &mut C, path: &mut Vec<u32>) -> Result<Option<u64>, Halt> {
        let mut best = None;
        for band in C::bands(self.grid) {
            chain.restart(self.grid, band);
            if !self.follow(chain)? {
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

    /// Extends the chain to the whole word, unless it dies on the way.
    fn follow(&mut self, chain: &mut impl Chain) -> Result<bool, Halt> {
        for length in 1..=self.word.len() {
            let (alive, steps) = chain.extend(self.grid, &self.word[..length]);
            self.meter.charge(steps)?;
            if !alive {
                return Ok(false);
            }
            if length % 16 == 0 && !self.grid.is_small() {
                self.meter.hold(chain.held())?;
                self.meter.charge(length)?;
            }
        }
        Ok(true)
    }
}
