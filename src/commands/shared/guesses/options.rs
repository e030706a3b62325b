//! The options that `check` and `dict check` share.

use crate::commands::fault::{Fault, Result};
use crate::commands::job::Job;
use crate::commands::request::{Common, Guesses, Label, choices, options};
use crate::commands::shared::style::{ErrorsTo, FormatName, FormatOption, Style};
use crate::names::named;
use crate::report::{Format, RemarkColumns};

options! {
    pub(in crate::commands) struct GuessOptions {
        /// The guesses [default: standard input]
        typed: Vec<String> => positional("WORD").program_only(),
        /// Also check each guess in this file, which may be any list or table; - is standard input
        guesses: Option<Guesses> => value("FILE").argument(),
        /// The column of the guesses, by number or heading, even if --column describes another list
        words_column: Option<Label> => value("N|NAME"),
        /// Take each line, or each argument, as one guess, spaces and all
        lines: bool,
        /// Add a short definition of each word, in English
        define: bool,
        /// Mark each valid word as familiar, if this list has it, or as a bonus word
        common: Option<Common> => value("DICT"),
        /// Give one row for each distinct word, with how many times it came, the commonest first
        unique: bool => under("Triage"),
        /// Suggest up to three words for each guess that is not one
        suggest: bool => under("Triage"),
        /// Flag each guess that is familiar or rude, in the dictionary or not
        flags: bool => under("Triage"),
        /// Give the table of guesses back as it came, with the results as new columns
        keep_columns: bool => under("Triage"),
        /// Give only the results at these places, from 0, in this order, and no row without a guess
        /// but the headings [default: all]
        rows: Vec<usize> => packages_only(),
        /// With inline, every line of the guesses is answered in the results, even a bad or empty
        /// one [default: stderr]
        errors: Option<ErrorsTo> => value("WHERE").under("Output").program_only(),
        /// The form of the results [default: text on a terminal, else plain]
        format: Option<VerdictFormat> => argument().under("Output"),
    }
}

/// The usual formats, and a workbook.
#[derive(Clone, Copy)]
pub enum VerdictFormat {
    Text,
    Plain,
    Csv,
    Json,
    Xlsx,
}

named!(VerdictFormat, "format is", {
    Text => "text", Plain => "plain", Csv => "csv", Json => "json", Xlsx => "xlsx",
});

choices!(VerdictFormat);

/// How the results are written. A workbook has the cells of CSV.
#[derive(Clone, Copy)]
pub struct Output {
    pub style: Style,
    pub is_workbook: bool,
}

impl GuessOptions {
    /// Whether guesses come from a file or a pipe.
    pub fn has_file(&self) -> bool {
        matches!(self.guesses, Some(Guesses::File(_))) || self.typed.is_empty()
    }

    pub(super) fn has_inline_errors(&self) -> bool {
        self.errors == Some(ErrorsTo::Inline)
    }

    pub(super) fn remark_columns(&self) -> RemarkColumns {
        RemarkColumns { times: self.unique, suggestions: self.suggest, flags: self.flags }
    }

    /// The format that was chosen, or else that of the output's name.
    pub(super) fn output(&self, job: &Job) -> Result<Output> {
        let destination = job.host.destination();
        let format = match self.format {
            Some(VerdictFormat::Text) => Some(FormatName::Text),
            Some(VerdictFormat::Plain) => Some(FormatName::Plain),
            Some(VerdictFormat::Csv) => Some(FormatName::Csv),
            Some(VerdictFormat::Json) => Some(FormatName::Json),
            None if destination.ending().as_deref() != Some("xlsx") => None,
            None | Some(VerdictFormat::Xlsx) if destination.is_terminal => {
                let fault = "a workbook is not text; write it to a file, as in -o verdicts.xlsx";
                return Err(Fault::plain(fault));
            }
            None | Some(VerdictFormat::Xlsx) => {
                return Ok(Output { style: Style::Data(Format::Csv), is_workbook: true });
            }
        };
        Ok(Output { style: FormatOption { format }.style(job)?, is_workbook: false })
    }

    /// Refuses what cannot be done together, where that depends on an option's value.
    pub(super) fn refuse_conflicts(&self, output: Output, job: &Job) -> Result<()> {
        if self.keep_columns && self.guesses.is_some() && !self.typed.is_empty() {
            return Err(Fault::conflict("keep_columns", "typed", job.front_end));
        }
        let not_by_lines = [
            (self.unique, "--unique"),
            (self.keep_columns, "--keep-columns"),
            (self.words_column.is_some(), "--words-column"),
            (output.is_workbook, "a workbook"),
        ];
        match not_by_lines.into_iter().find(|&(is_asked, _)| is_asked && self.has_inline_errors()) {
            Some((_, other)) => Err(Fault::plain(format!(
                "--errors inline answers each line as it comes, so it cannot be used with {other}; \
                 leave one out"
            ))),
            None => Ok(()),
        }
    }
}
