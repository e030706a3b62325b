//! What the user asks of generated boards.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::dice::Dice;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::Dictionary;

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
