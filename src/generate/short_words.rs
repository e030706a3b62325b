//! A quick proof that a board has a word: most have one of three tiles, on the first few paths.

use std::sync::atomic::{AtomicU8, Ordering};

use super::problem::{SearchProblem, ShortWords};
use super::supply::Face;
use crate::error::Result;
use crate::text::letter_count;

/// With more faces, the table would be too large to repay its making.
const MOST_FACES: usize = 64;
/// Past this many first cells, a search of the board is the quicker way.
const MOST_STARTS: usize = 16;

const UNKNOWN: u8 = 0;
const WORD: u8 = 1;
const NO_WORD: u8 = 2;

impl ShortWords {
    /// It is empty, and proves nothing, where paths cannot bend or three letters are too few.
    pub(super) fn new(problem: &SearchProblem) -> Self {
        let faces = problem.supply.faces.len();
        if faces > MOST_FACES || problem.rules.is_straight() || problem.rules.min_length > 3 {
            return Self::default();
        }
        Self((0..faces.pow(3)).map(|_| AtomicU8::new(UNKNOWN)).collect())
    }

    /// Whether it sees a word on the board. If not, there may still be one.
    pub(super) fn sees_one(&self, problem: &SearchProblem, faces: &[Face]) -> Result<bool> {
        if self.0.is_empty() {
            return Ok(false);
        }
        let topology = problem.shape.topology;
        let around = |cell| topology.steps().filter_map(move |step| topology.beside(cell, step));
        for first in 0..faces.len().min(MOST_STARTS) {
            for second in around(first).filter(|&cell| cell != first) {
                for third in around(second).filter(|&cell| cell != first && cell != second) {
                    let run = [faces[first], faces[second], faces[third]];
                    if self.is_word(problem, run.map(|face| face as usize))? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn is_word(&self, problem: &SearchProblem, [first, second, third]: [usize; 3]) -> Result<bool> {
        let texts = &problem.supply.faces;
        let is_hole = first.max(second).max(third) >= texts.len();
        if is_hole {
            return Ok(false);
        }
        let entry = &self.0[(first * texts.len() + second) * texts.len() + third];
        if entry.load(Ordering::Relaxed) == UNKNOWN {
            let text = [first, second, third].map(|face| texts[face].as_str()).concat();
            let is_long_enough = letter_count(&text) >= problem.rules.min_length;
            let is_word = is_long_enough && problem.dictionary.holds(&text)?;
            entry.store(if is_word { WORD } else { NO_WORD }, Ordering::Relaxed);
        }
        Ok(entry.load(Ordering::Relaxed) == WORD)
    }
}
