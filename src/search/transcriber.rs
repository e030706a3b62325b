//! Turning the ranks that a kernel or a sweep found into words with paths.

use super::cpu::Cpu;
use super::features::Wanted;
use super::one_word::WordFinder;
use super::solution::Solution;
use super::trace::QuickTracer;
use super::trace::first_try::FirstTry;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::Rank;
use crate::error::Result;
use crate::rules::Rules;

#[derive(Default)]
pub(super) struct Transcriber {
    /// These two are made on first use, since they are large.
    first_try: Option<Box<FirstTry>>,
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
        cpu: Cpu,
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
        let first_try = self.first_try.get_or_insert_default();
        let first_try = first_try.prepare(cpu, board, rules).then_some(&mut **first_try);
        let quick = self.quick.get_or_insert_default();
        let mut is_quick = None;
        let mut is_prepared = false;
        Ok(found.add_paths(table, first_try, |word, score, cells| {
            let is_quick = *is_quick.get_or_insert_with(|| quick.prepare(board, rules));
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
