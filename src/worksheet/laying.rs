//! The tries at laying a puzzle's words on a board, and filling the rest of it.

use std::cmp::Reverse;

use gridlex_base::prelude::*;

use super::options::WorksheetKind;
use super::spec::PuzzleSpec;
use super::{cover, straight};
use crate::board::CellIndex;
use crate::error::Result;
use crate::generate::{BoardShape, Face, PartialBoard, Purpose, Random, WordPlacer};
use crate::rules::LoneQ;

/// Any search makes this many tries, however much effort they take.
pub(super) const FEWEST_TRIES: usize = 24;
/// How many letters a cell of filler tries before the whole layout is given up.
const FILLER_TRIES: usize = 100;

/// A finished board. An empty cell is a hole.
#[derive(Clone)]
pub(super) struct FilledBoard {
    pub faces: Vec<Face>,
    /// The words' paths, in the order of the spec.
    pub paths: Vec<Vec<CellIndex>>,
    pub message: Vec<CellIndex>,
}

impl PuzzleSpec {
    /// Random numbers that depend on no seed, so that the size does not either.
    pub(super) fn trial_numbers() -> Random {
        Random::new(0, Purpose::Sizing, 0, 0)
    }

    /// Tries until it has a layout, or has spent `effort`.
    pub(super) fn search(
        &self,
        shape: &BoardShape,
        effort: usize,
        random: &mut Random,
    ) -> Result<Option<FilledBoard>> {
        let mut spent = 0;
        for attempt in 0.. {
            let layout = self.attempt(shape, attempt, &mut spent, random)?;
            if layout.is_some() || attempt >= FEWEST_TRIES && spent > effort {
                return Ok(layout);
            }
        }
        Ok(None)
    }

    /// One try, which adds its work to `spent`. Later ones care less for looks and more for fitting.
    pub(super) fn attempt(
        &self,
        shape: &BoardShape,
        attempt: usize,
        spent: &mut usize,
        random: &mut Random,
    ) -> Result<Option<FilledBoard>> {
        self.cancel.check()?;
        let mut board = PartialBoard::new(shape, Some(&self.index));
        let mut order = Vec::from_iter(0..self.words.len());
        random.shuffle(&mut order);
        order.sort_by_key(|&word| Reverse(self.words[word].faces.len()));
        // A cover lays the words in its own order, so it rewrites `order` to match the paths.
        let is_done = match self.kind {
            WorksheetKind::Straight => {
                straight::lay(self, shape, &order, attempt, &mut board, random)
                    && self.write_message(shape, &mut board)
                    && {
                        straight::add_false_starts(self, shape, &mut board, random);
                        self.fill(&mut board, random)
                    }
            }
            WorksheetKind::Winding => {
                self.wind(shape, &order, attempt, &mut board, random)
                    && self.fill(&mut board, random)
            }
            WorksheetKind::Cover => {
                cover::lay(self, shape, &mut order, attempt, &mut board, random)
            }
        };
        *spent += board.effort + order.len();
        let mut paths = vec![Vec::new(); order.len()];
        order.into_iter().zip(board.paths).for_each(|(word, path)| paths[word] = path);
        Ok(is_done.then_some(FilledBoard { faces: board.faces, paths, message: board.message }))
    }

    fn wind(
        &self,
        shape: &BoardShape,
        order: &[usize],
        attempt: usize,
        board: &mut PartialBoard,
        random: &mut Random,
    ) -> bool {
        let words: Vec<_> =
            order.iter().map(|&word| self.words[word].entry.folded.as_str()).collect();
        let placement =
            WordPlacer { supply: &self.supply, shape, reuse: false, q: LoneQ::Q, reserved: &[] };
        placement.place(&words, 1 << (attempt / FEWEST_TRIES).min(5), board, random).is_some()
    }

    fn write_message(&self, shape: &BoardShape, board: &mut PartialBoard) -> bool {
        self.message
            .as_ref()
            .is_none_or(|secret| super::message::write(&secret.faces, shape, board))
    }

    fn fill(&self, board: &mut PartialBoard, random: &mut Random) -> bool {
        Vec::from_iter(board.empty_cells())
            .into_iter()
            .all(|cell| (0..FILLER_TRIES).any(|_| board.lay(cell, self.supply.draw(random), &[])))
    }
}
