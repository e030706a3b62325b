//! A page of text, and what each choice of grid leaves as its bank.

use std::cell::OnceCell;
use std::ops::Range;

use super::bank::{Bank, Surroundings};
use super::block::Block;
use super::context::Context;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::find::entry::sought_form;

pub(super) struct Page<'t> {
    pub lines: Vec<&'t str>,
    /// The lines of the one puzzle that is being read.
    pub range: Range<usize>,
    /// The lines that hold other grids, such as its key's.
    pub others: Vec<Range<usize>>,
    /// The lines under its key's grid.
    pub key: Range<usize>,
    pub context: &'t Context<'t>,
    dictionary: OnceCell<Option<Dictionary>>,
}

/// One way to read a page.
pub(super) struct Candidate<'t> {
    pub block: Block<'t>,
    pub board: Board,
    pub bank: Bank,
}

impl<'t> Page<'t> {
    pub(super) fn new(text: &'t str, context: &'t Context<'t>) -> Self {
        let lines = Vec::from_iter(text.lines());
        Self {
            range: 0..lines.len(),
            lines,
            others: Vec::new(),
            key: 0..0,
            context,
            dictionary: OnceCell::new(),
        }
    }

    pub(super) fn read(&self, block: Block<'t>, is_spaced: bool) -> Result<Candidate<'t>> {
        let board = block.board(is_spaced, self.context.parser(), self.context.language)?;
        self.read_around(block, board)
    }

    pub(super) fn read_around(&self, block: Block<'t>, board: Board) -> Result<Candidate<'t>> {
        let mut beside = String::new();
        let mut line = 0;
        for row in block.rows.iter().filter(|row| row.has_text_beside()) {
            beside.extend((line..row.index).map(|_| '\n'));
            beside.push_str(row.sides.join("  ").trim());
            line = row.index;
        }
        let text = Surroundings {
            above: self.text(self.range.start..block.lines.start),
            beside,
            below: self.text(block.lines.end..self.range.end),
            key: self.text(self.key.clone()),
        };
        let bank = Bank::read(&text, self.context.searcher(&board))?;
        Ok(Candidate { block, board, bank })
    }

    /// These lines, after an empty one for each line before them.
    fn text(&self, lines: Range<usize>) -> String {
        let mut text = "\n".repeat(lines.start);
        for index in lines {
            if !self.others.iter().any(|other| other.contains(&index)) {
                text.push_str(self.lines[index]);
            }
            text.push('\n');
        }
        text
    }

    /// Whether `text` is in the language's built-in dictionary. Only doubts ask, so that few
    /// puzzles need it.
    pub(super) fn is_word(&self, text: &str) -> bool {
        let load = || Dictionary::built_in(self.context.language.code());
        let Some(dictionary) = self.dictionary.get_or_init(load) else { return false };
        let word = sought_form(text, dictionary.language());
        word.is_some_and(|word| dictionary.holds(&word).unwrap_or(false))
    }
}
