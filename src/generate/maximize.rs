//! The hunt for the best board: simulated annealing from random boards, restarted on every core.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::Recipe;
use super::draft::{Draft, show, symmetry_key};
use super::inspector::Findings;
use super::plan::Plan;
use super::random::{Purpose, Random};
use super::search::Search;
use super::supply::Face;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::rules::Rules;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// One annealing run takes this many steps for each pair of cells.
const STEPS_PER_PAIR: f64 = 120.0;
/// The typical loss that a step may bring, as a share of one cell's part of the value.
const FIRST_TEMPERATURE: f64 = 0.75;
const LAST_TEMPERATURE: f64 = 0.25;
/// A cost of this much halves a board's value.
const HALVING_COST: f64 = 500.0;
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// What [`maximize`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The highest total score.
    Score,
    /// The most words.
    Words,
}

/// Hunts on the current rayon pool for the `keep` best boards that meet the recipe, and returns
/// them best first. It uses any letters unless the recipe names dice.
///
/// It runs for the recipe's time limit, by default ten seconds, so the result depends on the
/// machine. About twenty times a second each thread calls `proceed` with the best value so far;
/// `false` ends the hunt early.
///
/// ```
/// use gridlex::{Dictionary, Goal, Recipe, Rules};
/// let mut recipe = Recipe::default();
/// recipe.size = Some((2, 2));
/// let dictionary = Dictionary::built_in("en-common").unwrap();
/// let best = gridlex::maximize(&dictionary, Rules::classic(), &recipe, 1, Goal::Words, 1, |most| most < 10)?;
/// assert_eq!(best.len(), 1);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub fn maximize(
    dictionary: &Dictionary,
    rules: Rules,
    recipe: &Recipe,
    seed: u64,
    goal: Goal,
    keep: usize,
    proceed: impl Fn(u64) -> bool + Sync,
) -> Result<Vec<Board>> {
    let (started, time) = (Instant::now(), recipe.time_limit.unwrap_or(DEFAULT_TIME));
    let plan = Plan::new(dictionary, rules, recipe, false)?;
    let hunt = Hunt {
        plan: &plan,
        goal,
        keep,
        started,
        time,
        proceed: &proceed,
        standings: Mutex::default(),
    };
    let threads = 0..rayon::current_num_threads() as u64;
    threads
        .into_par_iter()
        .try_for_each(|thread| hunt.run(&mut Random::new(seed, Purpose::Maximize, thread, 0)))?;
    let Standings { best, nearest, .. } = hunt.standings.into_inner().expect("no thread panics");
    if best.is_empty() && keep > 0 {
        return Err(Search::new(&plan, true).failure(nearest.as_ref()));
    }
    let board = |(_, _, faces): (_, _, Vec<Face>)| {
        let mut board = Board::empty(dictionary.language());
        show(&faces, plan.geometry.columns, &plan.supply, &mut board);
        board
    };
    Ok(best.into_iter().map(board).collect())
}

#[derive(Default)]
struct Standings {
    /// Value, symmetry key and tiles, best first.
    best: Vec<(u64, u128, Vec<Face>)>,
    /// The least bad draft, while none meets the constraints.
    nearest: Option<Findings>,
    is_over: bool,
}

struct Hunt<'a> {
    plan: &'a Plan,
    goal: Goal,
    keep: usize,
    started: Instant,
    time: Duration,
    proceed: &'a (dyn Fn(u64) -> bool + Sync),
    standings: Mutex<Standings>,
}

/// What one thread remembers between runs.
struct Hunter<'a> {
    search: Search<'a>,
    /// Drafts that cannot beat these never take the lock.
    value_to_beat: Option<u64>,
    cost_to_beat: u64,
    reported: Duration,
}

impl Hunt<'_> {
    fn run(&self, random: &mut Random) -> Result<()> {
        let search = Search::new(self.plan, true);
        let mut hunter = Hunter {
            search,
            value_to_beat: None,
            cost_to_beat: u64::MAX,
            reported: Duration::ZERO,
        };
        while self.anneal(&mut hunter, random)? {}
        Ok(())
    }

    /// One run from a random board. Returns whether the hunt goes on.
    fn anneal(&self, hunter: &mut Hunter, random: &mut Random) -> Result<bool> {
        let plan = self.plan;
        let Some(pins) = hunter.search.pins(plan.longest > 12, random)? else {
            return Ok(self.goes_on(hunter));
        };
        let (mut current, mut next) = <((Draft, Findings), (Draft, Findings))>::default();
        let (cells, begun) = (plan.cells() as f64, self.started.elapsed());
        let (mut step, mut cooled, mut worth) = (0.0, 0.0, 0.0);
        next.0.roll(&pins, plan.cells(), &plan.supply, random);
        while cooled < 1.0 {
            hunter.search.inspector.inspect(&next.0.faces, &mut next.1)?;
            self.record(&next.0, &next.1, hunter);
            let next_worth =
                (self.value(&next.1) as f64 + 1.0) / (1.0 + next.1.cost as f64 / HALVING_COST);
            let temperature =
                (FIRST_TEMPERATURE + cooled * (LAST_TEMPERATURE - FIRST_TEMPERATURE)) / cells;
            if next_worth >= worth * (1.0 + temperature * random.fraction().ln()) {
                std::mem::swap(&mut current, &mut next);
                worth = next_worth;
            }
            next.0.vary(&current.0, &current.1.suspects, &plan.supply, random);
            if !self.goes_on(hunter) {
                return Ok(false);
            }
            // A large board cools by the clock, since its run would outlast the hunt.
            step += 1.0;
            let by_clock = hunter
                .reported
                .saturating_sub(begun)
                .div_duration_f64(self.time.saturating_sub(begun));
            cooled = (step / (STEPS_PER_PAIR * cells * cells)).max(by_clock);
        }
        Ok(true)
    }

    fn value(&self, findings: &Findings) -> u64 {
        match self.goal {
            Goal::Score => findings.totals.score,
            Goal::Words => findings.totals.count as u64,
        }
    }

    fn record(&self, draft: &Draft, findings: &Findings, hunter: &mut Hunter) {
        let value = self.value(findings);
        let is_news = if findings.cost == 0 {
            Some(value) > hunter.value_to_beat
        } else {
            findings.cost < hunter.cost_to_beat
        };
        if !is_news {
            return;
        }
        hunter.cost_to_beat = findings.cost;
        let Standings { best, nearest, .. } =
            &mut *self.standings.lock().expect("no thread panics");
        if findings.cost > 0 {
            if nearest.as_ref().is_none_or(|nearest| findings.cost < nearest.cost) {
                *nearest = Some(findings.clone());
            }
            return;
        }
        let key = symmetry_key(&draft.faces, self.plan.geometry.columns);
        if let Err(place) =
            best.binary_search_by(|(other, other_key, _)| (value, key).cmp(&(*other, *other_key)))
        {
            best.insert(place, (value, key, draft.faces.clone()));
            best.truncate(self.keep);
        }
        hunter.value_to_beat =
            best.last().filter(|_| best.len() == self.keep).map(|(value, ..)| *value);
    }

    fn goes_on(&self, hunter: &mut Hunter) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed >= hunter.reported + REPORT_EVERY {
            hunter.reported = elapsed;
            let mut standings = self.standings.lock().expect("no thread panics");
            standings.is_over |=
                !(self.proceed)(standings.best.first().map_or(0, |(value, ..)| *value));
            if standings.is_over {
                return false;
            }
        }
        elapsed < self.time
    }
}
