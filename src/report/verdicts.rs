//! A stream of results: a verdict for each guess.

use std::borrow::Cow;

use super::remarks::{RemarkColumns, Remarks};
use super::writers::{header, write_error};
use super::{Format, csv, json, plain, push_path};
use crate::check::{Checked, Checker, Verdict};
use crate::definitions::Definitions;
use crate::error::Result;
use crate::text::Language;

/// Writes verdicts, a line each. Writing is linear in the output.
#[derive(Clone, Copy, Debug)]
pub struct VerdictWriter {
    /// Whether [`Self::write_error`] may be called, for which CSV gains a last column.
    pub inline_errors: bool,
    pub(crate) remarks: RemarkColumns,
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
            remarks: RemarkColumns::default(),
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
        header(self.format, &self.headings().join(","), self.inline_errors)
    }

    /// Appends the line for a guess.
    pub fn write(&self, guess: &str, checked: &Checked, out: &mut String) {
        self.write_remarked(guess, checked, &Remarks::default(), out);
    }

    pub(crate) fn write_remarked(
        &self,
        guess: &str,
        checked: &Checked,
        remarks: &Remarks,
        out: &mut String,
    ) {
        match self.format {
            Format::Plain => {
                out.push_str(&super::visible(guess));
                plain::push_verdict(checked, self.has_board, '\t', out);
                self.each_extra(checked, remarks, |text| out.extend(["\t", text]));
                out.push('\n');
            }
            Format::Csv => {
                csv::push_text(guess, out);
                plain::push_verdict(checked, self.has_board, ',', out);
                self.each_extra(checked, remarks, |text| {
                    out.push(',');
                    csv::push_text(text, out);
                });
                out.push_str(csv::row_end(self.inline_errors));
            }
            Format::Json => {
                self.open_json(guess, checked, remarks, out);
                out.push_str("}\n");
            }
        }
    }

    /// Appends one line in place of the verdicts on a line of input.
    pub fn write_error(&self, line: u64, error: &str, out: &mut String) {
        write_error(self.format, &self.headings().join(","), line, error, out);
    }

    pub(super) fn format(&self) -> Format {
        self.format
    }

    /// Opens an object for a guess, and leaves it open.
    pub(super) fn open_json(
        &self,
        guess: &str,
        checked: &Checked,
        remarks: &Remarks,
        out: &mut String,
    ) {
        json::open_guess(guess, checked, self.has_board, out);
        json::push_misplaced(checked.misplaced, out);
        json::push_familiar(checked.is_familiar, out);
        json::push_definition(self.definition(checked).as_deref(), out);
        remarks.push_json(out);
    }

    /// The same for a row of the user's table that holds no guess.
    pub(super) fn open_no_guess(&self, out: &mut String) {
        out.push_str(r#"{"word":"","verdict":"no-guess""#);
        out.extend(self.has_board.then_some(r#","score":0,"path":[]"#));
        out.push_str(r#","guess":"""#);
    }

    pub(crate) fn headings(&self) -> Vec<String> {
        std::iter::once("guess").chain(self.result_headings()).map(str::to_owned).collect()
    }

    /// The headings of [`Self::results`].
    pub(super) fn result_headings(&self) -> impl Iterator<Item = &'static str> + use<> {
        let all = [
            (true, "verdict"),
            (self.has_board, "score"),
            (self.has_board, "path"),
            (self.marks_familiar, "familiar"),
            (self.definitions.is_some(), "definition"),
        ];
        let shown = all.into_iter().filter_map(|(is_shown, heading)| is_shown.then_some(heading));
        shown.chain(self.remarks.headings())
    }

    /// The cells that follow a guess in a table.
    pub(crate) fn results(&self, checked: &Checked, remarks: &Remarks) -> Vec<String> {
        let mut cells = vec![checked.verdict.name().to_owned()];
        if self.has_board {
            let mut path = String::new();
            push_path(checked.path.iter().copied(), &mut path);
            cells.extend([checked.score.to_string(), path]);
        }
        self.each_extra(checked, remarks, |text| cells.push(text.to_owned()));
        cells
    }

    /// Gives `take` the text of each column that an option has added.
    #[inline]
    fn each_extra(&self, checked: &Checked, remarks: &Remarks, mut take: impl FnMut(&str)) {
        if self.marks_familiar {
            take(match (checked.is_familiar, self.format) {
                (None, _) => "",
                (Some(true), Format::Plain) => "familiar",
                (Some(false), Format::Plain) => "bonus",
                (Some(true), _) => "true",
                (Some(false), _) => "false",
            });
        }
        if self.definitions.is_some() {
            take(self.definition(checked).as_deref().unwrap_or(""));
        }
        self.remarks.each_field(remarks, self.format, take);
    }
}
