//! What every part of the reader needs, and what it gives.

use gridlex_base::prelude::*;
use gridlex_lists::TextReader;

use crate::board::{Board, BoardParser};
use crate::cancel::Cancel;
use crate::dictionary::ListOptions;
use crate::error::Error;
use crate::find::given::GivenWords;
use crate::find::search::Searcher;
use crate::message::Message;
use crate::rules::Rules;
use crate::text::Language;

pub(in crate::find) struct Context<'a> {
    pub language: Language,
    pub rules: &'a Rules,
    pub options: &'a ListOptions,
    pub size: Option<(usize, usize)>,
    pub cancel: &'a Cancel,
    pub given: &'a GivenWords,
    /// What the text came from, which has its name and the parts that are asked for.
    pub source: &'a TextReader<'a>,
}

/// A puzzle taken apart.
pub(in crate::find) struct Split {
    pub board: Board,
    pub entries: Vec<String>,
    pub title: Option<String>,
    pub notes: Vec<Message>,
}

impl Context<'_> {
    pub(in crate::find) fn searcher<'a>(&'a self, board: &'a Board) -> Searcher<'a> {
        Searcher { board, rules: self.rules, cancel: self.cancel }
    }

    /// A reader of boards of any size.
    pub(super) fn parser(&self) -> BoardParser {
        BoardParser::new(self.language, self.rules)
            .assuming_english(self.options.language.is_none())
    }

    /// A reader of boards of the size that the user gave, if any.
    pub(super) fn sized_parser(&self) -> BoardParser {
        self.size
            .into_iter()
            .fold(self.parser(), |parser, (rows, columns)| parser.size(rows, columns))
    }
}

pub(super) fn only_clues() -> Error {
    Error::input("this puzzle has clues, and not their answers; give the words to seek")
}
