//! Text of a table that was not taken for guesses, though it might be some.
//!
//! Whether that matters shows only when the board is known: if it would not score, the result is
//! the same either way.

use gridlex_base::prelude::*;
use gridlex_lists::split_guesses;

use crate::check::{Checker, Verdict};
use crate::error::{Error, Result};
use crate::message::{At, Message, message};
use crate::text::quote;

#[derive(Clone, Debug)]
pub(super) struct SkippedText {
    /// What the text was taken for, and the fix. It follows "would score, but".
    reason: Message,
    /// How many of its words must score for the reading to be in doubt.
    pub threshold: usize,
    pub input: String,
    /// A word a line, and the input's line for each.
    words: String,
    lines: Vec<u64>,
}

impl SkippedText {
    pub(super) fn new(reason: Message) -> Self {
        Self { reason, threshold: 1, input: String::new(), words: String::new(), lines: Vec::new() }
    }

    pub(super) fn add(&mut self, text: &str, line: u64) {
        for word in split_guesses(text) {
            self.words.extend([word, "\n"]);
            self.lines.push(line);
        }
    }

    pub(super) fn expect_no_score(&self, checker: &mut Checker) -> Result<()> {
        let mut scoring = 0;
        for (word, &line) in self.words.lines().zip(&self.lines) {
            scoring += usize::from(checker.check_alone(word)?.verdict == Verdict::Valid);
            if scoring >= self.threshold {
                let fault = message!(quote(word), " would score, but ", self.reason.clone());
                return Err(Error::input(fault).at(At::Line(line)).at(At::Input(&self.input)));
            }
        }
        Ok(())
    }
}
