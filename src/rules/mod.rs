//! A game's rules as data: which moves and words are allowed, and what they score.

mod directions;
mod letter_values;
mod lone_q;
mod scoring;

use std::str::FromStr;

pub use directions::Directions;
pub(crate) use directions::Step;
pub(crate) use letter_values::LetterValues;
pub use lone_q::LoneQ;
pub(crate) use scoring::{PathValue, Scoring};

use gridlex_base::prelude::*;

use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::names::{named, unknown};
use crate::text::Language;

/// Which cells a path may step to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// All eight neighbours.
    #[default]
    All,
    /// Up, down, left and right.
    Orthogonal,
    /// On in one of the [`Rules::directions`], as in a word search.
    Straight,
}

named!(Moves, "moves are", { All => "all", Orthogonal => "orthogonal", Straight => "straight" });

/// The rules of a game: start from a named set, then change its fields. Every method is O(1).
///
/// ```
/// let mut rules: gridlex::Rules = "word-hunt".parse()?;
/// rules.wrap = true;
/// assert_eq!((rules.name(), rules.min_length), ("word-hunt", 3));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The fewest letters that a word may have.
    pub min_length: usize,
    /// What a lone Q spells. `None` takes the game's custom in English, and "q" in other languages
    /// and under [`Moves::Straight`].
    pub lone_q: Option<LoneQ>,
    /// Whether a word may return to a tile. It may never stay on one.
    pub reuse: bool,
    /// Which cells are neighbours.
    pub moves: Moves,
    /// Which ways a word may run under [`Moves::Straight`]. Other moves ignore it.
    pub directions: Directions,
    /// Whether opposite edges touch.
    pub wrap: bool,
    /// Whether a search gives up at the step budget. Turn it off only for input that you trust.
    pub step_limit: bool,
    pub(crate) scoring: Scoring,
    /// Whether a space in a row of a JSON board is a hole.
    pub(crate) spaces_are_holes: bool,
    /// What a lone Q spells in English by the game's custom.
    pub(crate) english_q: LoneQ,
    pub(crate) name: &'static str,
}

const GAMES: [Rules; 8] = [
    Rules::game("classic", 3, LoneQ::Qu, Scoring::Classic),
    Rules::game("big", 4, LoneQ::Qu, Scoring::Classic),
    Rules::game("super-big", 4, LoneQ::Qu, Scoring::SuperBig),
    Rules::game("word-hunt", 3, LoneQ::Q, Scoring::WordHunt),
    Rules::game("ruzzle", 2, LoneQ::Q, Scoring::Ruzzle),
    Rules::game("plain", 1, LoneQ::Q, Scoring::OneEach),
    Rules { spaces_are_holes: true, ..Rules::game("squaredle", 4, LoneQ::Q, Scoring::Squaredle) },
    Rules { moves: Moves::Straight, ..Rules::game("word-search", 2, LoneQ::Q, Scoring::OneEach) },
];

impl Rules {
    const fn game(name: &'static str, min_length: usize, q: LoneQ, scoring: Scoring) -> Self {
        Self {
            min_length,
            lone_q: None,
            reuse: false,
            moves: Moves::All,
            directions: Directions::ALL,
            wrap: false,
            step_limit: true,
            scoring,
            spaces_are_holes: false,
            english_q: q,
            name,
        }
    }

    /// Boggle's rules, which are the default.
    pub const fn classic() -> Self {
        GAMES[0]
    }

    /// The same game with a user's choice of either. Directions alone make the moves straight.
    pub(crate) fn steered(
        self,
        moves: Option<Moves>,
        directions: Option<Directions>,
    ) -> Result<Self> {
        match (moves, directions) {
            (moves, None) => Ok(Self { moves: moves.unwrap_or(self.moves), ..self }),
            (None | Some(Moves::Straight), Some(directions)) => {
                Ok(Self { moves: Moves::Straight, directions, ..self })
            }
            _ => Err(Error::input(message!(
                Setting::Directions,
                " is for words that run straight; leave it out, or give ",
                Setting::Moves,
                " straight"
            ))),
        }
    }

    /// The names that parse as rules.
    pub fn names() -> impl Iterator<Item = &'static str> {
        GAMES.iter().map(Self::name)
    }

    /// The name of the set that these rules started from.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn is_straight(&self) -> bool {
        self.moves == Moves::Straight
    }

    /// Fails if they cannot score the words of this language.
    #[inline]
    pub(crate) fn expect_scores_in(&self, language: Language) -> Result<()> {
        if self.scoring.values_tiles() { LetterValues::expect(language) } else { Ok(()) }
    }

    /// The same rules, for asking only whether a path exists.
    pub(crate) fn unscored(self) -> Self {
        Self { scoring: Scoring::OneEach, ..self }
    }

    pub(crate) fn q_in(&self, language: Language) -> LoneQ {
        let folding = language.folding();
        if folding.changes_ascii && ['q', 'u'].iter().any(|&c| folding.fold_simple(c) != Some(c)) {
            return LoneQ::Q;
        }
        // A word search has no dice, so its Q is a letter like any other.
        let has_custom = language.is_english() && !self.is_straight();
        self.lone_q.unwrap_or(if has_custom { self.english_q } else { LoneQ::Q })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic()
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let game = GAMES.into_iter().find(|game| game.name == name);
        game.ok_or_else(|| unknown("rules are", name, Self::names()))
    }
}
