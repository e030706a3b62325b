//! What a query makes of one board.

use std::borrow::Cow;

use super::Hints;
use crate::board::{Board, Cell};
use crate::search::{TileCount, Totals, Word};

/// The answer to a [`Query`](super::Query) about one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Selection<'a> {
    /// The board itself.
    pub board: &'a Board,
    /// Of the words selected, before `top` cuts them.
    pub totals: Totals,
    /// In the order asked for. There are none beside hints.
    pub words: Vec<Selected<'a>>,
    /// For each cell, row by row, if asked for.
    pub tiles: Option<Vec<TileCount>>,
    /// If asked for.
    pub hints: Option<Hints>,
}

/// One word of a [`Selection`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Selected<'a> {
    /// The word as it was solved.
    pub word: Word<'a>,
    /// What `path` scores.
    pub score: u64,
    /// The best path that starts on and passes through the cells asked for. It may be empty if the
    /// solution has no paths and `top` is not set.
    pub path: Vec<Cell>,
    /// Whether it is a familiar word, if the query has a list of those.
    pub is_familiar: Option<bool>,
    /// If asked for, and if there is one.
    pub definition: Option<Cow<'static, str>>,
    /// If asked for: its paths, from any cell, sorted, and at most [`Self::MAX_PATHS`].
    pub paths: Vec<Vec<Cell>>,
    /// Whether it has more than those.
    pub has_more_paths: bool,
}

impl Selected<'_> {
    /// The most paths that are listed for one word.
    pub const MAX_PATHS: usize = 10_000;
}
