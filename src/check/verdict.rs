//! What becomes of a guess.

use std::fmt;

use crate::board::{Cell, WordPlace};

/// What a guess turned out to be. A guess gets the first that applies, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Verdict {
    /// It has fewer letters than the rules ask for.
    TooShort,
    /// It is not in the dictionary.
    NotAWord,
    /// No path spells it, even with reuse.
    NotOnBoard,
    /// Only a path that returns to a tile spells it, or the dragged path does so.
    TileReused,
    /// The search reached its step budget. It may or may not be on the board.
    Undecided,
    /// It is valid, but was given before.
    Duplicate,
    /// It is valid, but another player gave it too.
    Shared,
    /// It counts.
    Valid,
    /// A step of a dragged path is no move, or lands on a hole or a [`Misplaced`] tile. This comes
    /// before all the others.
    BadPath,
}

impl Verdict {
    /// The name used in output, such as `not-a-word`. O(1).
    pub fn name(self) -> &'static str {
        match self {
            Self::TooShort => "too-short",
            Self::NotAWord => "not-a-word",
            Self::NotOnBoard => "not-on-board",
            Self::TileReused => "tile-reused",
            Self::Undecided => "undecided",
            Self::Duplicate => "duplicate",
            Self::Shared => "shared",
            Self::Valid => "valid",
            Self::BadPath => "bad-path",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A tile that may only start or end a word, where a guess needs it elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Misplaced {
    /// Where the tile is.
    pub cell: Cell,
    /// Where in a word it may stand.
    pub only: WordPlace,
}

/// The answer for one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The folded guess, or the guess as given if it holds anything but letters.
    pub word: String,
    /// Whether it counts, and if not, why.
    pub verdict: Verdict,
    /// Its points; zero unless it is valid.
    pub score: u64,
    /// Its best path, which is the one that solving gives, or the dragged one. It is empty unless
    /// the word is valid, though perhaps a duplicate or shared one.
    pub path: Vec<Cell>,
    /// For a valid or repeated word, whether it is familiar, if the checker has a list of those.
    pub is_familiar: Option<bool>,
    /// For a guess that is not on the board, or a bad path, the tile to blame if that is the only
    /// reason.
    pub misplaced: Option<Misplaced>,
}

impl Checked {
    pub(crate) fn new(word: String, verdict: Verdict) -> Self {
        Self { word, verdict, score: 0, path: Vec::new(), is_familiar: None, misplaced: None }
    }

    /// Gives a valid word a verdict that earns nothing.
    pub(crate) fn strike_out(&mut self, verdict: Verdict) {
        self.verdict = verdict;
        self.score = 0;
    }
}
