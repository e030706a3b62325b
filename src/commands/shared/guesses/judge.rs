//! What every way of judging guesses needs.

use rayon::iter::Either;

use super::remarker::Remarker;
use crate::commands::shared::pipeline;
use crate::commands::shared::printers::VerdictPrinter;
use crate::{Cell, Checked, Checker, Result, split_guesses, split_lines};

#[derive(Clone)]
pub struct Judge<'a> {
    pub checker: Checker<'a>,
    pub remarker: Remarker<'a>,
    pub printer: VerdictPrinter,
}

/// What each line of a text holds.
#[derive(Clone, Copy, PartialEq)]
pub enum LineHolds {
    /// One guess, as a reader of lists has left it.
    BareGuess,
    /// One guess, perhaps with a number or quotes.
    TypedGuess,
    /// Any number of those.
    TypedGuesses,
    /// The cells of a dragged path, whose brackets and commas are part of it.
    Path,
}

impl LineHolds {
    pub fn split(self, text: &str) -> impl Iterator<Item = &str> {
        match self {
            Self::BareGuess | Self::Path => {
                let lines = pipeline::lines(text).map(|(line, _)| line);
                Either::Left(lines.filter(|line| !line.chars().all(char::is_whitespace)))
            }
            Self::TypedGuess => Either::Right(Either::Left(split_lines(text))),
            Self::TypedGuesses => Either::Right(Either::Right(split_guesses(text))),
        }
    }

    /// Judges one item of [`Self::split`], and remembers nothing.
    #[inline]
    pub fn check<'c>(self, item: &str, checker: &'c mut Checker) -> Result<&'c Checked> {
        match self {
            Self::Path => checker.check_path_alone(&Cell::parse_path(item)?),
            _ => checker.check_alone(item),
        }
    }
}
