//! Finding one board that meets the constraints, by local search with restarts.
//!
//! Each round pins the included words, rolls the other cells a few times, and then changes a tile
//! at a time. It keeps a change that lowers the cost, and now and then one that raises it a little.

use gridlex_base::prelude::*;
use web_time::Instant;

use super::ban_index::Ban;
use super::evaluation::{Candidate, Evaluation, Evaluator};
use super::partial_board::PartialBoard;
use super::placement::{PinnedTile, choices_after};
use super::problem::{SearchProblem, unmet};
use super::random::Random;
use crate::error::{Error, Result};
use crate::message::{Setting, message};

/// Fair rolls come first, so that an easy recipe gets a board as the dice would give it.
const FAIR_ROLLS: u64 = 16;
/// The first round takes this many steps a cell, and each later one half as many more.
const STEPS_PER_CELL: u64 = 40;
const MAX_STEPS_PER_CELL: u64 = 2_000;
/// A step may raise the cost by a few times this.
const TOLERANCE: u64 = 12;
/// The candidates allowed for one board, times its cells.
const EFFORT: u64 = 3_200_000;
/// What a try at placing words counts as, in candidates: this for each word, and one for every few
/// tiles that it lays.
const EFFORT_PER_WORD: u64 = 2;
const TILES_PER_EFFORT: u64 = 64;
/// Words of this length are too rare to wait for, so one is pinned in every round.
const PINNED_LENGTH: usize = 11;

pub(super) struct LocalSearch<'a> {
    problem: &'a SearchProblem,
    pub evaluator: Evaluator<'a>,
    /// If there is one, it replaces the fixed effort.
    deadline: Option<Instant>,
    /// The work done on this board, in candidates.
    pub effort: u64,
    /// What last stood in the way of placing the words.
    obstacle: Option<Ban>,
    /// How many tries at placing several words have failed for this board.
    failures: usize,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(
        problem: &'a SearchProblem,
        always_totals: bool,
        deadline: Option<Instant>,
    ) -> Self {
        let evaluator = Evaluator::new(problem, always_totals);
        Self { problem, deadline, evaluator, effort: 0, obstacle: None, failures: 0 }
    }

    pub(super) fn run(&mut self, random: &mut Random) -> Result<Candidate> {
        let problem = self.problem;
        let cells = self.problem.shape.tiles() as u64;
        self.effort = 0;
        self.failures = 0;
        let mut steps = STEPS_PER_CELL * cells;
        let mut nearest = None::<Evaluation>;
        let mut current = Candidate::default();
        let mut next = Candidate::default();
        while !self.is_spent() {
            problem.cancel.check()?;
            // A shorter word often comes by chance, so after a failed round half of them pin one.
            let pins_long_word = problem.longest >= PINNED_LENGTH
                || problem.are_words_rare() && nearest.is_some()
                || problem.longest > 0 && nearest.is_some() && random.below(2) == 0;
            let Some(pins) = self.pins(pins_long_word, random)? else { continue };
            let has_free_cells = pins.len() < problem.shape.tiles();
            let is_only_fair_roll = problem.are_words_rare() && nearest.is_none();
            let candidates =
                if has_free_cells && !is_only_fair_roll { FAIR_ROLLS + steps } else { 1 };
            for step in 0..candidates {
                let allowance = if step < FAIR_ROLLS {
                    next.arrangement.roll(&pins, problem, random);
                    0
                } else {
                    next.vary(&current, &problem.supply, random);
                    TOLERANCE * random.geometric()
                };
                self.evaluator.evaluate(&mut next)?;
                self.effort += 1;
                if next.evaluation.cost == 0 {
                    return Ok(next);
                }
                if nearest.as_ref().is_none_or(|nearest| next.evaluation.cost < nearest.cost) {
                    nearest = Some(next.evaluation.clone());
                }
                if step == 0
                    || next.evaluation.cost <= current.evaluation.cost.saturating_add(allowance)
                {
                    std::mem::swap(&mut current, &mut next);
                }
                if self.is_spent() {
                    break;
                }
            }
            steps = (steps + steps / 2).min(MAX_STEPS_PER_CELL * cells);
        }
        Err(self.failure(nearest.as_ref()))
    }

    /// One try at placing the included words, and perhaps a long one, so that they spell nothing banned.
    pub(super) fn pins(
        &mut self,
        pins_long_word: bool,
        random: &mut Random,
    ) -> Result<Option<Vec<PinnedTile>>> {
        let problem = self.problem;
        let mut words: Vec<_> = problem.include.iter().map(String::as_str).collect();
        if pins_long_word
            && words.first().is_none_or(|word| crate::text::letter_count(word) < problem.longest)
        {
            words.insert(
                0,
                problem.dictionary.table()?.word(random.pick(&problem.long_words).index()),
            );
        }
        if words.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let mut board = PartialBoard::new(&problem.shape, problem.bans.index.as_ref());
        let pins = problem.placer().place(&words, choices_after(self.failures), &mut board, random);
        self.effort +=
            EFFORT_PER_WORD * words.len() as u64 + board.effort as u64 / TILES_PER_EFFORT;
        self.obstacle = board.last_ban.or(self.obstacle);
        if pins.is_none() && words.len() > 1 {
            self.failures += 1;
        }
        if pins.is_some() && self.evaluator.spells_unindexed_word(&board.faces)? {
            self.obstacle = Some(Ban::Avoided);
            return Ok(None);
        }
        Ok(pins)
    }

    /// A time limit replaces the fixed effort. It decides only whether a board is found, not which.
    fn is_spent(&self) -> bool {
        let rules = &self.problem.rules;
        let slowness =
            if rules.reuse || rules.scoring.values_tiles() || self.problem.shape.cells() > 64 {
                8
            } else {
                1
            };
        match self.deadline {
            Some(deadline) => Instant::now() >= deadline,
            None => {
                self.effort
                    > 2 * FAIR_ROLLS + EFFORT / slowness / self.problem.shape.tiles().max(16) as u64
            }
        }
    }

    pub(super) fn failure(&self, nearest: Option<&Evaluation>) -> Error {
        let problem = self.problem;
        let constraint = match nearest {
            Some(nearest) => self.evaluator.explain(nearest),
            None if !problem.include.is_empty()
                && self.obstacle.is_some()
                && problem.words_fit() =>
            {
                let cause =
                    " (the included words fit, but always spelled such a word between them)";
                message!(problem.bans.setting_behind(self.obstacle), cause)
            }
            None if !problem.include.is_empty() => {
                message!(Setting::Include, " (the words could not all be placed)")
            }
            None if problem.longest > 0 => {
                message!(Setting::Longest, " (no word that long could be placed)")
            }
            None => message!(Setting::TimeLimit),
        };
        let time = message!("allow more ", Setting::TimeLimit);
        let fix =
            message!("loosen it, change ", Setting::Size, " or ", Setting::Dice, ", or ", time);
        unmet(message!("no board was found that meets ", constraint, "; ", fix))
    }
}
