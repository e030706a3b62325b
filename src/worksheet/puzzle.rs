//! One board of a worksheet, and where its words are.

use crate::board::{Board, Cell};
use crate::rules::Rules;

use super::options::WorksheetKind;

/// A board with words hidden in it. [`Key::of_puzzles`](crate::Key::of_puzzles) prints it. Every
/// method is O(1).
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) title: Option<String>,
    pub(crate) board: Board,
    pub(crate) words: Vec<HiddenWord>,
    pub(crate) message: Option<HiddenWord>,
    pub(crate) kind: WorksheetKind,
    pub(crate) has_span: bool,
    /// Whether the page leaves out the list of words.
    pub(crate) no_bank: bool,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) index: u64,
    pub(crate) is_repeat: bool,
}

/// A word of a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HiddenWord {
    /// Its letters, folded.
    pub word: String,
    /// The word or phrase as it was typed.
    pub text: String,
    /// What the puzzle shows in its place, if clues were asked for.
    pub clue: Option<String>,
    /// Its cells, from the first letter.
    pub path: Vec<Cell>,
}

impl Puzzle {
    /// That of its list, if it is from a [`Book`](super::Book).
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The board, which has one letter on each tile. A lone Q is only a q.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The hidden words, in the order of the bank.
    pub fn words(&self) -> &[HiddenWord] {
        &self.words
    }

    /// Whether the words left too few ways to differ from the earlier puzzles.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }
}
