//! A stream of results: a verdict for each guess.

use std::borrow::Cow;

use super::writers::{header, write_error};
use super::{Format, csv, json, plain};
use crate::check::{Checked, Checker, Verdict};
use crate::definitions::Definitions;
use crate::error::Result;
use crate::text::Language;

/// Writes verdicts, a line each. Writing is linear in the output.
#[derive(Clone, Copy, Debug)]
pub struct VerdictWriter {
    /// Whether [`Self::write_error`] may be called, for which CSV gains a last column.
    pub inline_errors: bool,
    format: Format,
    has_board: bool,
    marks_familiar: bool,
    language: Language,
    definitions: Option<Definitions>,
}

impl VerdictWriter {
    /// A writer for the answers of `checker`.
    pub fn new(format: Format, checker: &Checker) -> Self {
        Self {
            inline_errors: false,
            format,
            has_board: checker.has_board(),
            marks_familiar: checker.marks_familiar(),
            language: checker.language(),
            definitions: None,
        }
    }

    /// The same writer with each word's definition. It fails as [`Definitions::new`] does.
    pub fn with_definitions(mut self) -> Result<Self> {
        self.definitions = Some(Definitions::new(self.language)?);
        Ok(self)
    }

    /// The definition that is written for a guess, if any.
    pub(crate) fn definition(&self, checked: &Checked) -> Option<Cow<'static, str>> {
        self.definitions?.get(&checked.word).filter(|_| checked.verdict != Verdict::NotAWord)
    }

    /// What comes before the first verdict.
    pub fn header(&self) -> String {
        header(self.format, &self.columns(), self.inline_errors)
    }

    /// Appends the line for a guess.
    pub fn write(&self, guess: &str, checked: &Checked, out: &mut String) {
        let definition = self.definition(checked);
        let field = self.definitions.map(|_| definition.as_deref().unwrap_or(""));
        let mark = |bonus_and_familiar: [&'static str; 2]| {
            let name = checked
                .is_familiar
                .map_or("", |is_familiar| bonus_and_familiar[usize::from(is_familiar)]);
            self.marks_familiar.then_some(name)
        };
        match self.format {
            Format::Plain => {
                out.push_str(&super::visible(guess));
                plain::push_verdict(checked, self.has_board, '\t', out);
                out.extend(
                    mark(["bonus", "familiar"])
                        .into_iter()
                        .chain(field)
                        .flat_map(|text| ["\t", text]),
                );
                out.push('\n');
            }
            Format::Csv => {
                csv::push_text(guess, out);
                plain::push_verdict(checked, self.has_board, ',', out);
                for text in mark(["false", "true"]).into_iter().chain(field) {
                    out.push(',');
                    csv::push_text(text, out);
                }
                out.push_str(csv::row_end(self.inline_errors));
            }
            Format::Json => {
                json::open_guess(guess, checked, self.has_board, out);
                json::push_familiar(checked.is_familiar, out);
                json::push_definition(definition.as_deref(), out);
                out.push_str("}\n");
            }
        }
    }

    /// Appends one line in place of the verdicts on a line of input.
    pub fn write_error(&self, line: u64, error: &str, out: &mut String) {
        write_error(self.format, &self.columns(), line, error, out);
    }

    fn columns(&self) -> String {
        let columns = if self.has_board { "guess,verdict,score,path" } else { "guess,verdict" };
        columns.to_owned()
            + if self.marks_familiar { ",familiar" } else { "" }
            + if self.definitions.is_some() { ",definition" } else { "" }
    }
}
