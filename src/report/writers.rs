//! A stream of results: an answer for each board.

use super::answer::Answer;
use super::extras::Extras;
use super::{Format, csv, json, plain};
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::query::Query;
use crate::rules::Rules;
use crate::search::{Batch, Solver};

/// Solves boards as far as a format needs, and writes them in it. Writing is linear in the output.
#[derive(Clone, Debug)]
pub struct AnswerWriter {
    /// Whether to give the totals without the words.
    pub summary: bool,
    /// Whether plain output for one board has paths. CSV and JSON always do.
    pub paths: bool,
    /// Whether several boards share the output.
    pub batch: bool,
    /// Whether [`Self::write_error`] may be called, for which CSV gains a last column.
    pub inline_errors: bool,
    pub(super) format: Format,
    pub(super) extras: Extras,
    /// The JSON fields that are the same for every board.
    pub(super) json_setting: String,
}

impl AnswerWriter {
    /// A writer for every word of one board.
    pub fn new(format: Format, dictionary: &Dictionary, rules: &Rules) -> Self {
        let json_setting = json::setting(dictionary, rules);
        Self {
            summary: false,
            paths: false,
            batch: false,
            inline_errors: false,
            format,
            extras: Extras::default(),
            json_setting,
        }
    }

    /// The same writer for the answers to a query, which go to [`Self::write_selection`]. It fails
    /// if the format has no place for them, so set `batch` first.
    pub fn for_query(mut self, query: &Query) -> Result<Self> {
        self.extras = Extras::of(query, self.format, self.batch)?;
        Ok(self)
    }

    /// What comes before the first answer.
    pub fn header(&self) -> String {
        header(self.format, &self.columns(), self.inline_errors)
    }

    /// Does the least search that this output needs.
    pub fn solve<'a>(&self, solver: &'a mut Solver, board: &'a Board) -> Result<Answer<'a>> {
        if self.summary {
            return Ok(Answer::summary(board, solver.totals(board)?));
        }
        let solution =
            if self.needs_paths() { solver.solve(board)? } else { solver.list(board)? };
        Ok(Answer::of(board, solution))
    }

    /// As [`Self::solve`], for the next board of a batch.
    #[inline]
    pub(crate) fn solve_next<'a>(&self, batch: &'a mut Batch) -> Option<Result<Answer<'a>>> {
        let board = batch.remaining().first()?;
        if self.summary {
            let summary = |totals| Answer::summary(board, totals);
            return Some(batch.next()?.map(summary));
        }
        let solution =
            if self.needs_paths() { batch.next_solution()? } else { batch.next_list()? };
        Some(solution.map(|solution| Answer::of(board, solution)))
    }

    /// Solves the next board of a batch and appends its answer, faster than a board at a time.
    #[inline]
    pub fn write_next(&self, batch: &mut Batch, out: &mut String) -> Option<Result<()>> {
        let board = batch.remaining().first()?;
        if self.batch
            && !self.summary
            && !self.needs_paths()
            && let Some((totals, words)) = batch.next_joined()
        {
            plain::joined_answer(Answer::summary(board, totals), words, out);
            return Some(Ok(()));
        }
        Some(self.solve_next(batch)?.map(|answer| self.write(answer, out)))
    }

    /// Whether words are written with their paths.
    pub(crate) fn needs_paths(&self) -> bool {
        self.paths || self.format != Format::Plain
    }

    /// Appends an answer, in whole lines.
    pub fn write(&self, answer: Answer, out: &mut String) {
        match self.format {
            Format::Plain => plain::answer(answer, self.batch, self.paths, out),
            Format::Csv => csv::answer(answer, self.batch, csv::row_end(self.inline_errors), out),
            Format::Json => json::answer(answer, &self.json_setting, out),
        }
    }

    /// Appends one line in place of the answer to a line of input.
    pub fn write_error(&self, line: u64, error: &str, out: &mut String) {
        write_error(self.format, &self.columns(), line, error, out);
    }

    fn columns(&self) -> String {
        match self.extras.columns(self.summary) {
            None => "board,count,score".to_owned(),
            Some(columns) if self.batch => format!("board,{columns}"),
            Some(columns) => columns,
        }
    }
}

pub(super) fn header(format: Format, columns: &str, inline_errors: bool) -> String {
    match format {
        Format::Csv if inline_errors => format!("{columns},error\n"),
        Format::Csv => format!("{columns}\n"),
        Format::Plain | Format::Json => String::new(),
    }
}

pub(super) fn write_error(format: Format, columns: &str, line: u64, error: &str, out: &mut String) {
    let placed = format!("line {line}: {error}");
    match format {
        // No board or guess is empty, so an empty first field can mean nothing else.
        Format::Plain => out.extend(["\terror\t", &super::visible(&placed)]),
        Format::Csv => {
            out.extend(columns.split(',').map(|_| ','));
            csv::push_text(&placed, out);
        }
        Format::Json => {
            out.push_str(&format!("{{\"line\":{line},\"error\":"));
            json::push_string(error, out);
            out.push('}');
        }
    }
    out.push('\n');
}
