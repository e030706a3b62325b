//! How hard a word search is.

use crate::names::named;
use crate::rules::Directions;

/// How hard a word search is to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Words run along and down, and seldom cross.
    Easy,
    /// They also run along both forward diagonals.
    #[default]
    Medium,
    /// They run every way and cross often, and the filler has false starts of them.
    Hard,
}

named!(Level, "level is", { Easy => "easy", Medium => "medium", Hard => "hard" });

impl Level {
    /// The ways in which words run, if they are in the script of `word`.
    pub(super) fn directions(self, word: &str) -> Directions {
        use unicode_script::{Script, UnicodeScript};
        let script = word.chars().next().map(|c| c.script());
        let points = match (self, matches!(script, Some(Script::Hebrew | Script::Arabic))) {
            (Self::Easy, false) => "e,s",
            (Self::Easy, true) => "w,s",
            (Self::Medium, false) => return Directions::FORWARDS,
            (Self::Medium, true) => "w,s,sw,nw",
            (Self::Hard, _) => return Directions::ALL,
        };
        points.parse().expect("they are compass points")
    }

    /// What each tile that a word shares adds to the merit of its line.
    pub(super) fn merit_of_crossing(self) -> isize {
        match self {
            Self::Easy => -200,
            Self::Medium => 10,
            Self::Hard => 110,
        }
    }

    /// What a line loses for each tile of a word around it. Words that only sought crossings would
    /// gather in one knot.
    pub(super) fn cost_of_crowding(self) -> isize {
        if self == Self::Hard { 16 } else { 0 }
    }

    /// The most letters that the words have for each hundred tiles, on a board of the usual size.
    pub(super) fn density(self) -> usize {
        match self {
            Self::Easy => 55,
            Self::Medium => 62,
            // False starts need room.
            Self::Hard => 50,
        }
    }
}
