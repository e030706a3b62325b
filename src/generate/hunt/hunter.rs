//! One thread's part in a hunt.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use gridlex_base::prelude::*;
use web_time::Instant;

use super::Goal;
use super::climb::{Climber, Frontier};
use super::prospects::{Change, Prospects};
use super::standings::Standings;
use crate::error::Result;
use crate::generate::evaluation::Candidate;
use crate::generate::local_search::LocalSearch;
use crate::generate::problem::SearchProblem;
use crate::generate::random::Random;
use crate::generate::supply::Face;
use crate::search::{Solver, Totals};

/// One annealing run takes this many steps for each pair of cells.
const STEPS_PER_PAIR: f64 = 120.0;
/// Where climbing finishes the work, more and shorter runs reach more peaks.
const STEPS_PER_PAIR_BEFORE_CLIMBING: f64 = 20.0;
/// Climbing scores this many boards for each that annealing does.
const CLIMBING_RATIO: f64 = 0.55;
/// The typical loss that a step may bring, as a share of one cell's part of the value.
const FIRST_TEMPERATURE: f64 = 0.6;
const LAST_TEMPERATURE: f64 = 0.3;
/// Any change is tried, and nothing is learned, for this many steps a cell. The board is poor till then.
const WARM_UP_STEPS: f64 = 10.0;
/// Annealing favours the changes that most often hold up.
const GOOD_RATE: f64 = 0.4;
/// After this many, the last change is tried whatever its prospects.
const MOST_PASSED_OVER: usize = 30;
/// A cost of this much halves a board's value.
const HALVING_COST: f64 = 500.0;
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// What the threads of a hunt share.
pub(super) struct SharedHunt<'a> {
    pub problem: &'a SearchProblem,
    pub goal: Goal,
    pub started: Instant,
    pub time: Duration,
    pub proceed: &'a (dyn Fn(u64) -> bool + Sync),
    pub standings: Mutex<Standings>,
    pub frontier: Option<Frontier>,
    pub is_over: AtomicBool,
}

impl SharedHunt<'_> {
    fn standings(&self) -> MutexGuard<'_, Standings> {
        self.standings.lock().expect("no thread panics")
    }

    fn value(&self, totals: Totals) -> u64 {
        match self.goal {
            Goal::Score => totals.score,
            Goal::Words => totals.count as u64,
        }
    }
}

pub(super) struct Hunter<'a> {
    shared: &'a SharedHunt<'a>,
    random: Random,
    search: LocalSearch<'a>,
    prospects: Prospects,
    /// Candidates that cannot beat these never take the lock.
    value_to_beat: Option<u64>,
    cost_to_beat: u64,
    reported: Duration,
    /// How many boards climbing may score before the next annealing run.
    allowance: f64,
}

impl<'a> Hunter<'a> {
    pub(super) fn new(shared: &'a SharedHunt<'a>, random: Random) -> Self {
        Self {
            shared,
            random,
            search: LocalSearch::new(shared.problem, true, None),
            prospects: Prospects::new(shared.problem.shape.tiles()),
            value_to_beat: None,
            cost_to_beat: u64::MAX,
            reported: Duration::ZERO,
            allowance: 0.0,
        }
    }

    pub(super) fn run(mut self) -> Result<()> {
        let SearchProblem { dictionary, rules, cancel, .. } = self.shared.problem;
        let mut solver = Solver::new(dictionary, *rules).with_cancel(cancel.clone());
        let mut climber = Climber::default();
        while self.anneal()? && self.climb(&mut climber, &mut solver)? {}
        Ok(())
    }

    /// One run from a random board. Returns whether the hunt goes on.
    fn anneal(&mut self) -> Result<bool> {
        let SharedHunt { problem, frontier, started, time, .. } = self.shared;
        problem.cancel.check()?;
        let Some(pins) = self.search.pins(problem.longest > 12, &mut self.random)? else {
            return Ok(self.goes_on());
        };
        let mut current = Candidate::default();
        let mut next = Candidate::default();
        let cells = problem.shape.tiles() as f64;
        let per_pair =
            if frontier.is_some() { STEPS_PER_PAIR_BEFORE_CLIMBING } else { STEPS_PER_PAIR };
        let begun = started.elapsed();
        let mut step = 0.0;
        let mut cooled = 0.0;
        let mut worth = 0.0;
        let mut change = None;
        next.arrangement.roll(&pins, problem, &mut self.random);
        while cooled < 1.0 {
            self.search.evaluator.evaluate(&mut next)?;
            let value = self.shared.value(next.evaluation.totals);
            self.record(value, &next);
            let next_worth =
                (value as f64 + 1.0) / (1.0 + next.evaluation.cost as f64 / HALVING_COST);
            change.into_iter().for_each(|change| self.prospects.learn(change, worth, next_worth));
            let temperature =
                (FIRST_TEMPERATURE + cooled * (LAST_TEMPERATURE - FIRST_TEMPERATURE)) / cells;
            if next_worth >= worth * (1.0 + temperature * self.random.fraction().ln()) {
                std::mem::swap(&mut current, &mut next);
                worth = next_worth;
            }
            change = self.vary(&mut next, &current, step > WARM_UP_STEPS * cells);
            if !self.goes_on() {
                return Ok(false);
            }
            // A large board cools by the clock, since its run would outlast the hunt.
            step += 1.0;
            let by_clock =
                self.reported.saturating_sub(begun).div_duration_f64(time.saturating_sub(begun));
            cooled = (step / (per_pair * cells * cells)).max(by_clock);
        }
        self.allowance += CLIMBING_RATIO * step;
        Ok(true)
    }

    /// Makes `next` a small change of `current`. If it is choosy, it returns the kind of change.
    fn vary(
        &mut self,
        next: &mut Candidate,
        current: &Candidate,
        is_choosy: bool,
    ) -> Option<Change> {
        let mut change = None;
        for _ in 0..MOST_PASSED_OVER {
            next.vary(current, &self.shared.problem.supply, &mut self.random);
            change = Change::between(&current.arrangement.faces, &next.arrangement.faces)
                .filter(|_| is_choosy);
            if self.prospects.is_worth_trying(change?, GOOD_RATE, &mut self.random) {
                break;
            }
        }
        change
    }

    /// Spends the allowance on the neighbours of the best boards. Returns whether the hunt goes on.
    fn climb(&mut self, climber: &mut Climber, solver: &mut Solver) -> Result<bool> {
        let SharedHunt { problem, frontier: Some(frontier), .. } = self.shared else {
            return Ok(true);
        };
        while self.allowance > 0.0 {
            climber.gather(frontier, problem, &self.prospects, &mut self.random);
            let Climber { neighbours, boards, .. } = &*climber;
            self.allowance =
                if neighbours.is_empty() { 0.0 } else { self.allowance - neighbours.len() as f64 };
            for (neighbour, totals) in
                neighbours.iter().zip(solver.batch(&boards[..neighbours.len()]))
            {
                let value = self.shared.value(totals?);
                self.prospects.learn(neighbour.change, neighbour.from as f64, value as f64);
                self.enter(value, &neighbour.tiles[..problem.shape.cells()]);
                if !self.goes_on() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn record(&mut self, value: u64, Candidate { arrangement, evaluation }: &Candidate) {
        if evaluation.cost == 0 {
            self.enter(value, &arrangement.faces);
        } else if evaluation.cost < self.cost_to_beat {
            self.shared.standings().enter_miss(evaluation);
        }
        self.cost_to_beat = self.cost_to_beat.min(evaluation.cost);
    }

    /// Takes a board that meets the constraints.
    fn enter(&mut self, value: u64, faces: &[Face]) {
        self.shared.frontier.iter().for_each(|frontier| frontier.offer(value, faces));
        if Some(value) > self.value_to_beat {
            self.value_to_beat = self.shared.standings().enter(value, faces);
        }
    }

    fn goes_on(&mut self) -> bool {
        let SharedHunt { started, time, proceed, is_over, .. } = self.shared;
        let elapsed = started.elapsed();
        if elapsed >= self.reported + REPORT_EVERY {
            self.reported = elapsed;
            let best = self.shared.standings().best_value();
            if is_over.load(Ordering::Relaxed) || !proceed(best.unwrap_or(0)) {
                is_over.store(true, Ordering::Relaxed);
                return false;
            }
        }
        elapsed < *time
    }
}
