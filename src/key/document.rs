//! All that a format needs. Boards are kept small, and become sheets one at a time.

use gridlex_base::prelude::*;

use super::phrases::Phrases;
use super::sheet::Sheet;
use super::{KeyOptions, Pages};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::message::{Message, Setting, message};
use crate::query::Selector;
use crate::rules::Rules;
use crate::search::Solution;
use crate::text::{Language, one_line};
use crate::worksheet::Puzzle;

const MAX_TITLE_CHARS: usize = 200;

pub(super) struct Document {
    pub title: String,
    /// That of the words.
    pub language: Language,
    pub phrases: &'static Phrases,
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
        let phrases = match options.sheet_language {
            Some(chosen) => Phrases::of(chosen)?,
            None => Phrases::of(language).or_else(|_| Phrases::of(Language::ENGLISH))?,
        };
        let usual = phrases.say(if rules.is_straight() { "title-search" } else { "title-grid" });
        let title = options.title.as_deref().unwrap_or(&usual);
        if title.chars().count() > MAX_TITLE_CHARS {
            let cause = format!(": past the limit of {MAX_TITLE_CHARS} characters");
            return Err(Error::limit(message!(Setting::Title, cause)));
        }
        Ok(Self { title: one_line(title), language, phrases, rules, options, content })
    }

    pub(super) fn language_note(&self) -> Option<Message> {
        let cause = format!(
            "there are no sheets for the language {}, so they are in English; see ",
            self.language
        );
        let is_surprising =
            self.options.sheet_language.is_none() && self.phrases.code != self.language.code();
        is_surprising.then(|| message!(cause, Setting::SheetLanguage))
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
        let id = if side == Side::Puzzle { "puzzle" } else { "key" };
        match self.number(at) {
            1 if self.len() == 1 => self.phrases.say(id),
            number => self.phrases.count(&format!("{id}-numbered"), number),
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
                    Sheet::of_words(board, &selection.words, self)
                }
                Content::Hidden(puzzles) => Sheet::of_puzzle(&puzzles[at], self),
            };
            Ok((at, sheet))
        })
    }
}
