//! A game's rules as data: which moves and words are allowed, and what they score.

mod directions;
mod document;
mod games;
mod keys;
mod letter_keys;
mod letter_values;
mod lone_q;
mod reading;
mod scoring;
mod writing;

use std::str::FromStr;

pub use directions::Directions;
pub(crate) use directions::Step;
pub(crate) use letter_values::LetterValues;
pub use lone_q::LoneQ;
pub(crate) use scoring::{PathValue, Scoring};

use gridlex_base::prelude::*;
use gridlex_lists::{Lines, TextReader, TextReaderExt};

use crate::error::{Error, Result};
use crate::message::{At, Setting, message};
use crate::names::{named, unknown};
use crate::text::Language;

/// What a result calls rules of one's own.
pub(crate) const CUSTOM: &str = "custom";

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

/// The rules of a game: start from a named set or [your own](Self::from_toml), then change its
/// fields. A method is O(1) unless it says otherwise.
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
    /// The side of a generated board, unless something else decides it.
    pub(crate) board_side: u16,
    pub(crate) name: &'static str,
    /// Whether a file has changed the set that is named.
    pub(crate) is_custom: bool,
}

impl Rules {
    /// Boggle's rules, which are the default.
    pub const fn classic() -> Self {
        Self {
            min_length: 3,
            lone_q: None,
            reuse: false,
            moves: Moves::All,
            directions: Directions::ALL,
            wrap: false,
            step_limit: true,
            scoring: Scoring::CLASSIC,
            spaces_are_holes: false,
            english_q: LoneQ::Qu,
            board_side: 4,
            name: "classic",
            is_custom: false,
        }
    }

    /// Reads rules of one's own, whose keys the manual lists. An error has the line at fault.
    ///
    /// The text has up to 64 KiB. The points of each different text stay in memory until the
    /// process ends, which is what lets rules be `Copy`.
    ///
    /// ```
    /// use gridlex::{Board, Dictionary, Rules, Solver};
    /// let rules = Rules::from_toml("min-length = 4\nlength-points = [10]")?;
    /// let dictionary = Dictionary::english();
    /// let board = Board::parse("ca/ts", dictionary.language())?;
    /// assert_eq!(Solver::new(&dictionary, rules).totals(&board)?.score, 40);
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        reading::rules_of(&document::of_toml(text, None)?)
    }

    /// As [`Self::from_toml`], from a file or a stream. An error has its name too.
    pub fn read(reader: TextReader) -> Result<Self> {
        // A comment may be in any encoding.
        let mut reader = reader.pass_bad_lines();
        let mut size = 0;
        let text = reader.read_all(|block| {
            size += block.len();
            document::expect_size(size)
        })?;
        for (number, line) in (1..).zip(text.lines()) {
            if Lines::check(line.split_once('#').map_or(line, |(keys, _)| keys)).is_err() {
                let error = Error::input("this is not UTF-8 text; save the rules as UTF-8");
                return Err(reader.named(error.at(At::Line(number))));
            }
        }
        reading::rules_of(&document::of_toml(&text, Some(reader.name()))?)
    }

    /// The same from a JSON object, whose keys may also be in snake case or camel case.
    pub(crate) fn from_json(object: &str) -> Result<Self> {
        let mut entries = document::of_json(object)?;
        for entry in &mut entries {
            if let Some(key) = keys::spelled_as(&entry.path[0]) {
                key.clone_into(&mut entry.path[0]);
            }
        }
        reading::rules_of(&entries)
    }

    /// The rules as text that [`Self::from_toml`] reads as the same game. It leaves out
    /// [`Self::step_limit`]. Linear in the letters that have points.
    pub fn to_toml(&self) -> String {
        writing::toml_of(self)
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
        games::names()
    }

    /// The name of the set that these rules started from.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What a result calls these rules.
    pub(crate) fn label(&self) -> &'static str {
        if self.is_custom { CUSTOM } else { self.name }
    }

    pub(crate) fn is_straight(&self) -> bool {
        self.moves == Moves::Straight
    }

    /// Fails if they cannot score the words of this language.
    #[inline]
    pub(crate) fn expect_scores_in(&self, language: Language) -> Result<()> {
        if self.scoring.values_tiles() { self.scoring.expect_letters_of(language) } else { Ok(()) }
    }

    /// The same rules, for asking only whether a path exists.
    pub(crate) fn unscored(self) -> Self {
        Self { scoring: Scoring::ONE_EACH, ..self }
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
        games::named(name).ok_or_else(|| unknown("rules are", name, Self::names()))
    }
}
