//! All that a format needs. Boards are kept small, and become sheets one at a time.

use super::sheet::Sheet;
use super::{KeyOptions, Pages};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::query::Selector;
use crate::rules::Rules;
use crate::search::Solution;
use crate::text::{Language, one_line};
use crate::worksheet::Puzzle;

const MAX_TITLE_CHARS: usize = 200;

pub(super) struct Document {
    pub title: String,
    pub language: Language,
    pub rules: Rules,
    pub options: KeyOptions,
    pub content: Content,
}

pub(super) enum Content {
    Solved { selector: Box<Selector>, boards: Vec<(Board, Solution)> },
    Hidden(Vec<Puzzle>),
}

/// One of a board's two sheets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Puzzle,
    Answers,
}

impl Document {
    pub(super) fn new(
        content: Content,
        language: Language,
        rules: Rules,
        options: KeyOptions,
    ) -> Result<Self> {
        let usual = if rules.is_straight() { "Word search" } else { "Word grid" };
        let title = options.title.as_deref().unwrap_or(usual);
        if title.chars().count() > MAX_TITLE_CHARS {
            let cause = format!(": past the limit of {MAX_TITLE_CHARS} characters");
            return Err(Error::limit(message!(Setting::Title, cause)));
        }
        Ok(Self { title: one_line(title), language, rules, options, content })
    }

    pub(super) fn len(&self) -> usize {
        match &self.content {
            Content::Solved { boards, .. } => boards.len(),
            Content::Hidden(puzzles) => puzzles.len(),
        }
    }

    pub(super) fn sides(&self) -> &'static [Side] {
        match self.options.pages {
            Pages::Puzzle => &[Side::Puzzle],
            Pages::Key => &[Side::Answers],
            Pages::Both => &[Side::Puzzle, Side::Answers],
        }
    }

    /// The number that is printed for the board at this position.
    pub(super) fn number(&self, at: usize) -> u64 {
        match &self.content {
            Content::Solved { .. } => at as u64 + 1,
            Content::Hidden(puzzles) => puzzles[at].index.saturating_add(1),
        }
    }

    /// It has a number only in a series.
    pub(super) fn label(&self, side: Side, at: usize) -> String {
        let name = if side == Side::Puzzle { "Puzzle" } else { "Answer key" };
        match self.number(at) {
            1 if self.len() == 1 => name.to_owned(),
            number => format!("{name} {number}"),
        }
    }

    /// Each board's position and sheet.
    pub(super) fn sheets(&self) -> impl Iterator<Item = Result<(usize, Sheet<'_>)>> {
        let (mut own_selector, options) = (None, &self.options);
        (0..self.len()).map(move |at| {
            options.cancel.check()?;
            let sheet = match &self.content {
                Content::Solved { selector, boards } => {
                    let (board, solution) = &boards[at];
                    let selection = own_selector
                        .get_or_insert_with(|| selector.clone())
                        .select(board, solution)?;
                    Sheet::of_words(board, self.rules, &selection.words, options)
                }
                Content::Hidden(puzzles) => Sheet::of_puzzle(&puzzles[at], options),
            };
            Ok((at, sheet))
        })
    }
}
