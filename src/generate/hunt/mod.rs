//! The hunt for the best board. Every core anneals from random boards, and between runs climbs from
//! the best boards that any has found.

mod climb;
mod hunter;
mod prospects;
mod standings;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

use self::climb::Frontier;
use self::hunter::{Hunter, SharedHunt};
use self::standings::Standings;
use super::local_search::LocalSearch;
use super::preparation::{DefaultTiles, prepare};
use super::random::{Purpose, Random};
use super::recipe::Recipe;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::names::named;
use crate::rules::Rules;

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
        let shared = SharedHunt {
            problem: &problem,
            goal: self.goal,
            started,
            time: recipe.time_limit.unwrap_or(Self::DEFAULT_TIME),
            proceed: &proceed,
            standings: Standings::new(self.keep, problem.shape.topology).into(),
            frontier: Frontier::of(&problem),
            is_over: AtomicBool::new(false),
        };
        let run = |thread| {
            let random = Random::new(self.seed, Purpose::Maximize, thread, 0);
            let outcome = Hunter::new(&shared, random).run();
            outcome.inspect_err(|_| shared.is_over.store(true, Ordering::Relaxed))
        };
        (0..crate::threads() as u64).into_par_iter().try_for_each(run)?;
        let standings = shared.standings.into_inner().expect("no thread panics");
        if standings.best_value().is_none() && self.keep > 0 {
            return Err(LocalSearch::new(&problem, true, None).failure(standings.nearest.as_ref()));
        }
        Ok(standings.leaders().map(|faces| problem.board_of(faces)).collect())
    }
}
