//! Turning the ranks that a kernel or a sweep found into words with paths.

use super::features::Wanted;
use super::one_word::WordFinder;
use super::solution::Solution;
use super::trace::QuickTracer;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::Rank;
use crate::error::Result;
use crate::rules::Rules;

#[derive(Default)]
pub(super) struct Transcriber {
    /// Made on first use, since it is large.
    quick: Option<Box<QuickTracer>>,
    finder: WordFinder,
}

impl Transcriber {
    pub(super) fn cancel_on(&mut self, cancel: Cancel) {
        self.finder.cancel = cancel;
    }

    /// Fills `solution` from the rank and the length score of each word, in order. Returns whether
    /// every path that is wanted could be traced.
    pub(super) fn write(
        &mut self,
        words: impl Iterator<Item = (Rank, u64)>,
        board: &Board,
        rules: &Rules,
        wanted: Wanted,
        Solution { dictionary, found, .. }: &mut Solution,
    ) -> Result<bool> {
        let table = dictionary.table()?;
        found.clear();
        found.refer_to(table, words);
        if wanted != Wanted::Paths {
            return Ok(true);
        }
        let quick = self.quick.get_or_insert_default();
        let is_quick = quick.prepare(board, rules);
        let mut is_prepared = false;
        Ok(found.add_paths(table, |word, score, cells| {
            if is_quick && quick.trace(board, word, cells) {
                return Some(score);
            }
            if !std::mem::replace(&mut is_prepared, true) {
                self.finder.prepare(board, rules);
            }
            let score = self.finder.find(board, rules, word).ok()?;
            cells.extend_from_slice(self.finder.path());
            score
        }))
    }
}
