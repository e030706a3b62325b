//! The hunt for the best board: simulated annealing from random boards, restarted on every core.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridlex_base::prelude::*;
use rayon::prelude::*;
use web_time::Instant;

use super::arrangement::symmetry_key;
use super::evaluation::{Candidate, Evaluation};
use super::local_search::LocalSearch;
use super::preparation::{DefaultTiles, prepare};
use super::problem::SearchProblem;
use super::random::{Purpose, Random};
use super::recipe::Recipe;
use super::supply::Face;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::names::named;
use crate::rules::Rules;

/// One annealing run takes this many steps for each pair of cells.
const STEPS_PER_PAIR: f64 = 120.0;
/// The typical loss that a step may bring, as a share of one cell's part of the value.
const FIRST_TEMPERATURE: f64 = 0.75;
const LAST_TEMPERATURE: f64 = 0.25;
/// A cost of this much halves a board's value.
const HALVING_COST: f64 = 500.0;
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// What a [`Hunt`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The highest total score.
    Score,
    /// The most words.
    Words,
}

named!(Goal, "goal is", { Score => "score", Words => "words" });

/// A hunt for the best boards that meet a recipe.
///
/// ```
/// use gridlex::{Dictionary, Goal, Hunt, Recipe, Rules};
/// let mut recipe = Recipe::default();
/// recipe.size = Some((2, 2));
/// let dictionary = Dictionary::built_in("en-common").unwrap();
/// let best = Hunt::new(Goal::Words).run(&dictionary, Rules::classic(), &recipe, |most| most < 10)?;
/// assert_eq!(best.len(), 1);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hunt {
    /// What makes a board the best.
    pub goal: Goal,
    /// Where the random search starts; at first 0.
    pub seed: u64,
    /// How many boards to return; at first 1.
    pub keep: usize,
}

impl Hunt {
    /// How long it runs if the recipe has no time limit.
    pub(crate) const DEFAULT_TIME: Duration = Duration::from_secs(10);

    /// A hunt for one board. O(1).
    pub fn new(goal: Goal) -> Self {
        Self { goal, seed: 0, keep: 1 }
    }

    /// Hunts on the current rayon pool, and returns the boards best first. It uses any letters
    /// unless the recipe names dice.
    ///
    /// It runs for the recipe's time limit, so the result depends on the machine. About twenty
    /// times a second each thread calls `proceed` with the best value so far; `false` ends the hunt
    /// early.
    pub fn run(
        &self,
        dictionary: &Dictionary,
        rules: Rules,
        recipe: &Recipe,
        proceed: impl Fn(u64) -> bool + Sync,
    ) -> Result<Vec<Board>> {
        let started = Instant::now();
        let problem = prepare(dictionary, rules, recipe, DefaultTiles::Letters)?;
        let annealing = Annealing {
            problem: &problem,
            goal: self.goal,
            keep: self.keep,
            started,
            time: recipe.time_limit.unwrap_or(Self::DEFAULT_TIME),
            proceed: &proceed,
            standings: Mutex::default(),
            is_over: AtomicBool::new(false),
        };
        let run = |thread| {
            let outcome = annealing.run(&mut Random::new(self.seed, Purpose::Maximize, thread, 0));
            outcome.inspect_err(|_| annealing.is_over.store(true, Ordering::Relaxed))
        };
        (0..crate::threads() as u64).into_par_iter().try_for_each(run)?;
        let Standings { best, nearest } =
            annealing.standings.into_inner().expect("no thread panics");
        if best.is_empty() && self.keep > 0 {
            return Err(LocalSearch::new(&problem, true, None).failure(nearest.as_ref()));
        }
        Ok(best.iter().map(|(.., faces)| problem.board_of(faces)).collect())
    }
}

#[derive(Default)]
struct Standings {
    /// The value, the symmetry key and the tiles of each leading board, best first.
    best: Vec<(u64, u128, Vec<Face>)>,
    /// The least bad candidate, while none meets the constraints.
    nearest: Option<Evaluation>,
}

/// What the threads of a hunt share.
struct Annealing<'a> {
    problem: &'a SearchProblem,
    goal: Goal,
    keep: usize,
    started: Instant,
    time: Duration,
    proceed: &'a (dyn Fn(u64) -> bool + Sync),
    standings: Mutex<Standings>,
    is_over: AtomicBool,
}

/// What one thread remembers between runs.
struct HuntThread<'a> {
    search: LocalSearch<'a>,
    /// Candidates that cannot beat these never take the lock.
    value_to_beat: Option<u64>,
    cost_to_beat: u64,
    reported: Duration,
}

impl Annealing<'_> {
    fn run(&self, random: &mut Random) -> Result<()> {
        let mut thread = HuntThread {
            search: LocalSearch::new(self.problem, true, None),
            value_to_beat: None,
            cost_to_beat: u64::MAX,
            reported: Duration::ZERO,
        };
        while self.anneal(&mut thread, random)? {}
        Ok(())
    }

    /// One run from a random board. Returns whether the hunt goes on.
    fn anneal(&self, thread: &mut HuntThread, random: &mut Random) -> Result<bool> {
        let problem = self.problem;
        problem.cancel.check()?;
        let Some(pins) = thread.search.pins(problem.longest > 12, random)? else {
            return Ok(self.goes_on(thread));
        };
        let mut current = Candidate::default();
        let mut next = Candidate::default();
        let cells = problem.shape.tiles() as f64;
        let begun = self.started.elapsed();
        let mut step = 0.0;
        let mut cooled = 0.0;
        let mut worth = 0.0;
        next.arrangement.roll(&pins, problem, random);
        while cooled < 1.0 {
            thread.search.evaluator.evaluate(&mut next)?;
            self.record(&next, thread);
            let next_worth = (self.value(&next.evaluation) as f64 + 1.0)
                / (1.0 + next.evaluation.cost as f64 / HALVING_COST);
            let temperature =
                (FIRST_TEMPERATURE + cooled * (LAST_TEMPERATURE - FIRST_TEMPERATURE)) / cells;
            if next_worth >= worth * (1.0 + temperature * random.fraction().ln()) {
                std::mem::swap(&mut current, &mut next);
                worth = next_worth;
            }
            next.vary(&current, &problem.supply, random);
            if !self.goes_on(thread) {
                return Ok(false);
            }
            // A large board cools by the clock, since its run would outlast the hunt.
            step += 1.0;
            let by_clock = thread
                .reported
                .saturating_sub(begun)
                .div_duration_f64(self.time.saturating_sub(begun));
            cooled = (step / (STEPS_PER_PAIR * cells * cells)).max(by_clock);
        }
        Ok(true)
    }

    fn value(&self, evaluation: &Evaluation) -> u64 {
        match self.goal {
            Goal::Score => evaluation.totals.score,
            Goal::Words => evaluation.totals.count as u64,
        }
    }

    fn record(&self, Candidate { arrangement, evaluation }: &Candidate, thread: &mut HuntThread) {
        let value = self.value(evaluation);
        let is_news = if evaluation.cost == 0 {
            Some(value) > thread.value_to_beat
        } else {
            evaluation.cost < thread.cost_to_beat
        };
        if !is_news {
            return;
        }
        thread.cost_to_beat = evaluation.cost;
        let Standings { best, nearest } = &mut *self.standings.lock().expect("no thread panics");
        if evaluation.cost > 0 {
            if nearest.as_ref().is_none_or(|nearest| evaluation.cost < nearest.cost) {
                *nearest = Some(evaluation.clone());
            }
            return;
        }
        let key = symmetry_key(&arrangement.faces, self.problem.shape.topology.columns);
        if let Err(place) =
            best.binary_search_by(|(other, other_key, _)| (value, key).cmp(&(*other, *other_key)))
        {
            best.insert(place, (value, key, arrangement.faces.clone()));
            best.truncate(self.keep);
        }
        thread.value_to_beat =
            best.last().filter(|_| best.len() == self.keep).map(|(value, ..)| *value);
    }

    fn goes_on(&self, thread: &mut HuntThread) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed >= thread.reported + REPORT_EVERY {
            thread.reported = elapsed;
            let best = self
                .standings
                .lock()
                .expect("no thread panics")
                .best
                .first()
                .map(|&(value, ..)| value);
            if self.is_over.load(Ordering::Relaxed) || !(self.proceed)(best.unwrap_or(0)) {
                self.is_over.store(true, Ordering::Relaxed);
                return false;
            }
        }
        elapsed < self.time
    }
}
