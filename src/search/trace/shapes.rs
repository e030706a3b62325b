//! Remembers the paths of hard words by their *shape*: the word with `?` for each letter that needs a blank.
//!
//! Letters that only a blank can spell are all alike to a board, so where it has many blanks
//! thousands of words share one search.

use std::collections::HashMap;

use crate::board::CellIndex;
use crate::search::grid::Grid;

/// A search of fewer steps is as quickly done again.
const WORTHWHILE_STEPS: u64 = 100;
/// This many shapes take some 15 MB.
const MAX_SHAPES: usize = 100_000;

#[derive(Clone)]
pub(super) struct TracedShape {
    /// `None` if there is no path.
    pub points: Option<u64>,
    pub path: Box<[CellIndex]>,
    /// The steps of the search. They are charged for each word, so that the budget is the same at any thread count.
    pub steps: u64,
}

#[derive(Clone, Default)]
pub(super) struct Shapes {
    known: HashMap<Box<str>, TracedShape>,
    /// The shape of the word that was last looked up.
    shape: String,
}

impl Shapes {
    pub(super) fn clear(&mut self) {
        if !self.known.is_empty() {
            self.known = HashMap::new();
        }
    }

    pub(super) fn look_up(&mut self, grid: Grid, word: &[char]) -> Option<&TracedShape> {
        self.shape.clear();
        // To explain a miss, a guess is traced again with reuse.
        self.shape.extend(grid.rules.reuse.then_some('*'));
        self.shape.extend(grid.shape(word));
        self.known.get(self.shape.as_str())
    }

    /// Keeps the outcome for the word last looked up.
    pub(super) fn keep(&mut self, points: Option<u64>, path: &[CellIndex], steps: u64) {
        if steps >= WORTHWHILE_STEPS && self.known.len() < MAX_SHAPES {
            let outcome = TracedShape { points, path: path.into(), steps };
            self.known.insert(self.shape.as_str().into(), outcome);
        }
    }
}
