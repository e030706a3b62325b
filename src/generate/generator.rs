//! Numbered boards from a recipe and a seed.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

use gridlex_base::prelude::*;
use rayon::prelude::*;
use web_time::{Instant, SystemTime};

use super::local_search::LocalSearch;
use super::playable::prepare_playable;
use super::preparation::{DefaultTiles, prepare};
use super::problem::SearchProblem;
use super::random::{Purpose, Random};
use super::recipe::Recipe;
use super::series::Boards;
use super::shape::BoardShape;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::message::{Message, Setting, message};
use crate::rules::Rules;

/// How many trial boards show what word count is typical around the included words.
const TRIAL_BOARDS: u64 = 9;

/// Makes numbered boards. Board K depends only on the seed, K, the recipe, the rules and the
/// dictionary: not on the thread count or the machine. A plain roll, which has no constraint, is
/// also the same in every release, unless it has no word: then it is rolled again.
///
/// ```
/// use gridlex::{Dictionary, Generator, Recipe, Rules, Solver};
/// let dictionary = Dictionary::english();
/// let mut recipe = Recipe::default();
/// recipe.word_count = 120..=160;
/// let generator = Generator::new(&dictionary, Rules::classic(), &recipe, 2027)?;
/// let mut solver = Solver::new(&dictionary, Rules::classic());
/// for board in generator.boards(0..7) {
///     assert!((120..=160).contains(&solver.totals(&board?)?.count));
/// }
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Generator {
    problem: Arc<SearchProblem>,
    /// What the trial boards left of the time limit.
    time_left: Option<Duration>,
    seed: u64,
    /// The word count that makes boards with included words alike in difficulty.
    band: Option<RangeInclusive<u64>>,
}

impl Generator {
    /// Checks the recipe, and fails with [`Unmet`](crate::ErrorKind::Unmet) if it is plainly
    /// impossible. At most linear in the dictionary, plus a few trial boards for included words.
    pub fn new(dictionary: &Dictionary, rules: Rules, recipe: &Recipe, seed: u64) -> Result<Self> {
        let mut problem = prepare_playable(dictionary, rules, recipe)?;
        let advised = |error: Error| match error.kind() {
            ErrorKind::Unmet => {
                roomier_size(dictionary, rules, recipe).into_iter().fold(error, Error::advising)
            }
            _ => error,
        };
        let begun = Instant::now();
        let deadline = recipe.time_limit.and_then(|limit| begun.checked_add(limit));
        let mut band = None;
        if !problem.include.is_empty() && !problem.limits_totals() {
            let typical = typical_count(&problem, seed, deadline).map_err(advised)?;
            let margin = 2 + typical / 10;
            let fewest = typical.saturating_sub(margin);
            let most = typical + margin;
            let choice =
                format!("for a like difficulty, each board aims for {fewest} to {most} words; ");
            problem.notes.push(message!(choice, Setting::WordCount, " sets another range"));
            band = Some(fewest..=most);
        }
        let time_left = recipe.time_limit.map(|limit| limit.saturating_sub(begun.elapsed()));
        Ok(Self { problem: Arc::new(problem), time_left, seed, band })
    }

    /// A fresh seed, short enough to type and exact in every JSON reader. It is no secret. O(1).
    pub fn random_seed() -> u64 {
        // A browser gives the hasher no randomness, so the time goes in too.
        RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000_000
    }

    /// What the user should know about how the recipe was taken. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.problem.notes
    }

    /// The boards with these indices, made ahead on the current rayon pool. It ends after an error.
    ///
    /// A board costs one search of it for each candidate tried. Where boards are scarce enough to
    /// repeat, the boards before the range are made again to rule that out.
    pub fn boards(&self, indices: Range<u64>) -> Boards<'static> {
        let problem = Arc::clone(&self.problem);
        Boards::new(problem, self.seed, self.band.clone(), self.time_left, indices)
    }
}

/// Advice of a larger board, on which the included words are placed with ease.
fn roomier_size(dictionary: &Dictionary, rules: Rules, recipe: &Recipe) -> Option<Message> {
    let (shape, _) = BoardShape::of(recipe, &rules).ok().filter(|_| recipe.dice.is_none())?;
    let rows = shape.topology.rows;
    let columns = shape.topology.columns;
    let has_room = |&size: &(usize, usize)| {
        let larger = Recipe { size: Some(size), ..recipe.clone() };
        prepare(dictionary, rules, &larger, DefaultTiles::Dice)
            .is_ok_and(|problem| problem.places_words_easily())
    };
    let (rows, columns) = (1..=8).map(|more| (rows + more, columns + more)).find(has_room)?;
    Some(message!("the included words fit with ", Setting::Size, format!(" {rows}x{columns}")))
}

/// The median word count of some trial boards.
fn typical_count(problem: &SearchProblem, seed: u64, deadline: Option<Instant>) -> Result<u64> {
    let trial = |index| {
        let mut random = Random::new(seed, Purpose::Trial, index, 0);
        Ok(LocalSearch::new(problem, true, deadline).run(&mut random)?.evaluation.totals.count
            as u64)
    };
    crate::threads();
    // The first runs alone, so that an impossible recipe fails only once.
    let mut counts = vec![trial(0)?];
    counts.extend((1..TRIAL_BOARDS).into_par_iter().map(trial).collect::<Result<Vec<_>>>()?);
    counts.sort_unstable();
    Ok(counts[counts.len() / 2])
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("seed", &self.seed).finish_non_exhaustive()
    }
}
