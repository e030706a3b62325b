//! Boards made to order.

mod canvas;
mod dice;
mod dice_file;
mod draft;
mod drafter;
mod inclusion;
mod inspector;
mod lookout;
mod maximize;
mod placement;
mod plan;
mod random;
mod series;
mod shape;
mod supply;
mod words;

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::marker::PhantomData;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

use gridlex_base::prelude::*;
use rayon::prelude::*;
use web_time::{Instant, SystemTime};

pub use dice::Dice;
pub use maximize::{Goal, Hunt, maximize};

// What worksheets are made with.
pub(crate) use self::{
    canvas::Canvas,
    draft::show,
    inclusion::{allowance, forbidden, part_among},
    lookout::{Ban, Lookout},
    placement::Placement,
    plan::unmet,
    random::{Purpose, Random},
    shape::Shape,
    supply::{Face, Supply},
};

use self::drafter::Drafter;
use self::plan::Plan;
use self::series::Series;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::message::{Message, Setting, message};
use crate::rules::Rules;

/// How many trial boards show what word count is typical around the included words.
const PILOTS: u64 = 9;

/// What generated boards must be like. The default is a fair roll of the classic dice.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// Rows and columns. `None` follows the dice, or else the rules: 4x4, or 5x5 for `big` and 6x6
    /// for `super-big`.
    pub size: Option<(usize, usize)>,
    /// A board whose holes stay holes, while every other cell is filled. It sets the size, and
    /// may have no multipliers.
    pub shape: Option<Board>,
    /// With more dice than cells to fill, each board draws some of them.
    /// `None` is the real set for an English 4x4, 5x5 or 6x6, and otherwise letters as common as
    /// they are in the dictionary.
    pub dice: Option<Dice>,
    /// The familiar words. If given, `word_count`, `score`, `longest`, `all_tiles` and a hunt's goal
    /// count only those of them that the dictionary holds.
    pub common: Option<Dictionary>,
    /// How many words a board holds.
    pub word_count: RangeInclusive<u64>,
    /// What they score together.
    pub score: RangeInclusive<u64>,
    /// Some word has at least this many letters.
    pub longest: usize,
    /// Words that every board spells. Commas, semicolons and line ends part them, and a phrase is
    /// spelled without its spaces and punctuation. Unless the totals are limited, the boards are then kept to
    /// a like difficulty: within a tenth of the typical word count.
    pub include: Vec<String>,
    /// Words that cannot be traced at all.
    pub avoid: Vec<Dictionary>,
    /// Whether to avoid a built-in list of the language's obscenities and slurs as well. No such
    /// list is complete. What an included word spells along its own path is allowed there, with a note.
    pub family_safe: bool,
    /// The same, for a far wider list.
    pub for_children: bool,
    /// Whether every tile lies on the reported path of some word; with `common`, on any path.
    pub all_tiles: bool,
    /// How long one run of boards may work before it gives up; time between boards does not count.
    /// `None` allows each board a fixed effort, of a second or two.
    pub time_limit: Option<Duration>,
    /// Stops the work sooner.
    pub cancel: Cancel,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: None,
            shape: None,
            dice: None,
            common: None,
            word_count: 0..=u64::MAX,
            score: 0..=u64::MAX,
            longest: 0,
            include: Vec::new(),
            avoid: Vec::new(),
            family_safe: false,
            for_children: false,
            all_tiles: false,
            time_limit: None,
            cancel: Cancel::default(),
        }
    }
}

/// Makes numbered boards. Board K depends only on the seed, K, the recipe, the rules and the
/// dictionary: not on the thread count or the machine. A plain roll, which has no constraint, is
/// also the same in every release.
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
    plan: Arc<Plan>,
    /// What the trial boards left of the time limit.
    time_left: Option<Duration>,
    seed: u64,
    band: Option<RangeInclusive<u64>>,
}

impl Generator {
    /// Checks the recipe, and fails with [`Unmet`](crate::ErrorKind::Unmet) if it is plainly
    /// impossible. At most linear in the dictionary, plus a few trial boards for included words.
    pub fn new(dictionary: &Dictionary, rules: Rules, recipe: &Recipe, seed: u64) -> Result<Self> {
        let mut plan = Plan::new(dictionary, rules, recipe, true)?;
        let advised = |error: Error| match error.kind() {
            ErrorKind::Unmet => {
                roomier_size(dictionary, rules, recipe).into_iter().fold(error, Error::advising)
            }
            _ => error,
        };
        let begun = Instant::now();
        let deadline = recipe.time_limit.and_then(|limit| begun.checked_add(limit));
        let mut band = None;
        if !plan.include.is_empty() && !plan.limits_totals() {
            let typical = match typical_count(&plan, seed, deadline) {
                Err(error)
                    if error.kind() == ErrorKind::Unmet
                        && !plan.is_careful
                        && deadline.is_none() =>
                {
                    plan.is_careful = true;
                    typical_count(&plan, seed, deadline).map_err(advised)?
                }
                outcome => outcome.map_err(advised)?,
            };
            let margin = 2 + typical / 10;
            let fewest = typical.saturating_sub(margin);
            let most = typical + margin;
            let choice =
                format!("for a like difficulty, each board aims for {fewest} to {most} words; ");
            plan.notes.push(message!(choice, Setting::WordCount, " sets another range"));
            band = Some(fewest..=most);
        }
        let time_left = recipe.time_limit.map(|limit| limit.saturating_sub(begun.elapsed()));
        Ok(Self { plan: Arc::new(plan), time_left, seed, band })
    }

    /// A fresh seed, short enough to type and exact in every JSON reader. It is no secret. O(1).
    pub fn random_seed() -> u64 {
        // A browser gives the hasher no randomness, so the time goes in too.
        RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000_000
    }

    /// What the user should know about how the recipe was taken. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.plan.notes
    }

    /// The boards with these indices, made ahead on the current rayon pool. It ends after an error.
    ///
    /// A board costs one search of it for each draft tried. Where boards are scarce enough to
    /// repeat, the boards before the range are made again to rule that out.
    pub fn boards(&self, indices: Range<u64>) -> Boards<'static> {
        Boards(Series::new(self, indices), PhantomData)
    }
}

/// Advice of a larger board, on which the included words are placed with ease.
fn roomier_size(dictionary: &Dictionary, rules: Rules, recipe: &Recipe) -> Option<Message> {
    let (shape, _) = Shape::of(recipe, &rules).ok().filter(|_| recipe.dice.is_none())?;
    let (rows, columns) = (shape.geometry.rows, shape.geometry.columns);
    let has_room = |&size: &(usize, usize)| {
        let larger = Recipe { size: Some(size), ..recipe.clone() };
        Plan::new(dictionary, rules, &larger, true)
            .and_then(|plan| plan.places_words_easily())
            .unwrap_or(false)
    };
    let (rows, columns) = (1..=8).map(|more| (rows + more, columns + more)).find(has_room)?;
    Some(message!("the included words fit with ", Setting::Size, format!(" {rows}x{columns}")))
}

/// The median word count of some trial boards.
fn typical_count(plan: &Plan, seed: u64, deadline: Option<Instant>) -> Result<u64> {
    let pilot = |index| {
        let mut random = Random::new(seed, Purpose::Pilot, index, 0);
        Ok(Drafter::new(plan, true, deadline).run(&mut random)?.findings.totals.count as u64)
    };
    crate::threads();
    // The first runs alone, so that an impossible wish fails only once.
    let mut counts = vec![pilot(0)?];
    counts.extend((1..PILOTS).into_par_iter().map(pilot).collect::<Result<Vec<_>>>()?);
    counts.sort_unstable();
    Ok(counts[counts.len() / 2])
}

/// The iterator that [`Generator::boards`] returns. It borrows nothing.
pub struct Boards<'a>(Series, PhantomData<&'a ()>);

impl Boards<'_> {
    /// Whether the distinct boards ran out, so that some are repeats, rotations or mirror images
    /// of earlier ones. O(1).
    pub fn has_repeats(&self) -> bool {
        self.0.is_used_up
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("seed", &self.seed).finish_non_exhaustive()
    }
}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").finish_non_exhaustive()
    }
}
