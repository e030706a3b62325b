//! Writing answers and verdicts in whichever style was chosen.

use super::style::Style;
use crate::commands::fault::{Notice, Place};
use crate::commands::front_end::FrontEnd;
use crate::report::terminal::{selection, text};
use crate::report::{Answer, AnswerWriter, Origin, Remarks, VerdictWriter};
use crate::{Batch, Checked, Checker, Dictionary, Message, Query, Result, Rules, Selection};

/// Only the program has inline errors.
fn worded(error: &Message) -> String {
    Notice::new(error, Place::Whole, FrontEnd::Program).text().to_owned()
}

/// Writes what boards hold.
pub struct AnswerPrinter {
    pub style: Style,
    pub writer: AnswerWriter,
    pub query: Query,
}

impl AnswerPrinter {
    pub fn new(style: Style, dictionary: &Dictionary, rules: &Rules) -> Self {
        Self {
            style,
            writer: AnswerWriter::new(style.format(), dictionary, rules),
            query: Query::default(),
        }
    }

    /// The same printer for the answers to a query. Text has a place for anything.
    pub fn for_query(self, query: &Query) -> Result<Self> {
        let writer = match self.style.terminal() {
            Some(_) => self.writer,
            None => self.writer.for_query(query)?,
        };
        Ok(Self { writer, query: query.clone(), ..self })
    }

    pub fn write_selection(&self, selection: &Selection, origin: Option<Origin>, out: &mut String) {
        match self.style.terminal() {
            Some(terminal) => selection::write(selection, &self.query, &self.writer, terminal, out),
            None => self.writer.write_selection(selection, origin, out),
        }
    }

    pub fn write(&self, answer: Answer, out: &mut String) {
        match self.style.terminal() {
            Some(terminal) => text::answer(answer, &self.writer, terminal, out),
            None => self.writer.write(answer, out),
        }
    }

    #[inline]
    pub fn write_next(
        &self,
        batch: &mut Batch,
        origin: Option<Origin>,
        out: &mut String,
    ) -> Option<Result<()>> {
        if origin.is_none() && self.style.terminal().is_none() {
            return self.writer.write_next(batch, out);
        }
        Some(
            self.writer
                .solve_next(batch)?
                .map(|answer| self.write(Answer { origin, ..answer }, out)),
        )
    }

    pub fn write_error(&self, line: u64, error: &Message, out: &mut String) {
        match self.style.terminal() {
            Some(terminal) => text::error(line, &worded(error), terminal, out),
            None => self.writer.write_error(line, &worded(error), out),
        }
    }
}

/// Writes what became of guesses.
#[derive(Clone, Copy)]
pub struct VerdictPrinter {
    pub style: Style,
    pub writer: VerdictWriter,
    min_length: usize,
}

impl VerdictPrinter {
    pub fn new(style: Style, checker: &Checker, min_length: usize, define: bool) -> Result<Self> {
        let writer = VerdictWriter::new(style.format(), checker);
        Ok(Self {
            style,
            writer: if define { writer.with_definitions()? } else { writer },
            min_length,
        })
    }

    pub fn write(&self, guess: &str, checked: &Checked, remarks: &Remarks, out: &mut String) {
        match self.style.terminal() {
            Some(terminal) => {
                text::verdict(guess, checked, remarks, self.min_length, terminal, out);
                self.writer.definition(checked).inspect(|text| terminal.hanging("  ", text, out));
            }
            None => self.writer.write_remarked(guess, checked, remarks, out),
        }
    }

    pub fn write_error(&self, line: u64, error: &Message, out: &mut String) {
        match self.style.terminal() {
            Some(terminal) => text::error(line, &worded(error), terminal, out),
            None => self.writer.write_error(line, &worded(error), out),
        }
    }
}
