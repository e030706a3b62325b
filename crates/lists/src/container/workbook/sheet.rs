//! The cells of one sheet that hold something, and the text that they make.

use std::iter::repeat_n;
use std::ops::Range;

use calamine::Data;
use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::Message;
use gridlex_base::prelude::*;

use super::hidden::Hidden;
use super::values::{self, NumberStyle};
use super::{Address, unreadable};

/// As many as a spreadsheet program allows.
const MAX_ROWS: usize = 1 << 20;
const MAX_COLUMNS: usize = 16_384;
/// The most cells of a sheet, with the empty ones to the left of each that is filled.
const MAX_CELLS: usize = 50_000_000;
/// Rows are filled out to one width, as a board's holes need, unless that adds more cells than
/// this for each byte of text. A sheet that is so empty holds no board.
const PADDING_PER_BYTE: usize = 8;
/// A small sheet is always filled out.
const FREE_PADDING: usize = 1 << 20;
/// These stand for a line break and a tab within a cell, so that a row stays one line. Both are
/// white space to a reader that does not look for them.
const LINE_BREAK: char = '\u{2028}';
const TAB: char = '\u{2029}';

/// Cells of one row that were read in order from left to right.
struct CellRun {
    row: usize,
    columns: Range<usize>,
    /// Where they are in the sheet's text.
    bytes: Range<usize>,
}

#[derive(Default)]
pub(super) struct SheetCells {
    /// A row or a column must be hidden before its cells are put.
    pub hidden: Hidden,
    /// Whether the sheet is to be given back: with what is hidden, and each value as it is shown.
    is_whole: bool,
    /// Each run's cells, between tabs.
    text: String,
    runs: Vec<CellRun>,
    cells: usize,
    /// The first error. It matters only if this sheet turns out to be the one that is meant.
    fault: Option<Error>,
}

impl SheetCells {
    pub(super) fn new(is_whole: bool) -> Self {
        Self { is_whole, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.fault.is_none() && self.messages().is_empty()
    }

    /// What the user must know of hidden rows and columns.
    pub(super) fn messages(&self) -> Vec<Message> {
        self.hidden.messages(self.is_whole)
    }

    /// Whether further cells can make no difference.
    pub(super) fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub(super) fn put(&mut self, cell: Address, value: &Data, style: NumberStyle) {
        match value {
            Data::Empty => {}
            Data::Error(error) => self.put_error(cell, &error.to_string()),
            Data::String(text) => self.put_text(cell, text),
            _ => self.put_text(cell, &self.text_of(value, style)),
        }
    }

    pub(super) fn text_of(&self, value: &Data, style: NumberStyle) -> String {
        // A count is easier to read without its format.
        let style = if self.is_whole { style } else { NumberStyle::default() };
        match value {
            Data::Int(number) => values::number(*number as f64, style),
            Data::Float(number) => values::number(*number, style),
            Data::DateTime(date) => values::excel_date(date),
            Data::DateTimeIso(date) => values::iso_date(date),
            Data::DurationIso(duration) => values::iso_duration(duration),
            // A spreadsheet makes values of the words "true" and "false", which are no names.
            Data::Bool(truth) if self.is_whole => truth.to_string().to_uppercase(),
            _ => value.to_string(),
        }
    }

    pub(super) fn put_error(&mut self, cell: Address, error: &str) {
        let error = gridlex_base::text::quote(error);
        let fix = "mend its formula, or clear the cell";
        self.fail_at(cell, Error::input(format!("cell {cell} holds the error {error}; {fix}")));
    }

    /// Programs that write workbooks leave formulas for a spreadsheet to work out.
    pub(super) fn put_bare_formula(&mut self, cell: Address) {
        let fix = "open the workbook in a spreadsheet program and save it, or type the value";
        self.fail_at(
            cell,
            Error::input(format!("cell {cell} has a formula with no stored value; {fix}")),
        );
    }

    /// Fills `count` rows alike. Each text comes with its first column and how many it fills.
    pub(super) fn put_rows(&mut self, top: usize, count: usize, texts: &[(usize, usize, String)]) {
        let size = |weight: fn(&str) -> usize| {
            let sizes = texts.iter().map(|(_, columns, text)| columns.saturating_mul(weight(text)));
            sizes.fold(0, usize::saturating_add).saturating_mul(count)
        };
        if size(|_| 1) == 0 || !self.has_room(size(|_| 1), size(str::len)) {
            return;
        }
        for row in top..top.saturating_add(count) {
            for (first, columns, text) in texts {
                let columns = *first..first.saturating_add(*columns);
                columns.for_each(|column| self.put_text(Address { row, column }, text));
            }
        }
    }

    fn put_text(&mut self, Address { row, column }: Address, text: &str) {
        let text = text.trim();
        if text.is_empty() || self.has_failed() {
            return;
        }
        if row >= MAX_ROWS || column >= MAX_COLUMNS {
            return self.fail(Error::limit("past the limit of 1,048,576 rows or 16,384 columns"));
        }
        if self.leaves_out(Address { row, column }) {
            // Such cells take time, and so count towards the limit.
            self.cells += usize::from(self.has_room(1, 0));
            return;
        }
        let open_run = self.runs.last().filter(|run| run.row == row && run.columns.end <= column);
        let tabs = open_run.map_or(0, |run| column + 1 - run.columns.end);
        if !self.has_room(tabs.max(1), tabs + text.len()) {
            return;
        }
        self.cells += tabs.max(1);
        if tabs == 0 {
            let start = self.text.len();
            self.runs.push(CellRun { row, columns: column..column, bytes: start..start });
        }
        self.text.extend(repeat_n('\t', tabs));
        self.push_cell(text);
        let run = self.runs.last_mut().expect("the cell has a run");
        run.columns.end = column + 1;
        run.bytes.end = self.text.len();
    }

    fn push_cell(&mut self, text: &str) {
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            self.text.push(match character {
                '\r' if characters.peek() == Some(&'\n') => continue,
                '\r' | '\n' => LINE_BREAK,
                '\t' if self.is_whole => TAB,
                _ if character.is_control() => ' ',
                _ => character,
            });
        }
    }

    /// Notes that a cell holds something, and says whether it is left out for being hidden.
    fn leaves_out(&mut self, cell: Address) -> bool {
        let is_in_hidden_row = self.hidden.rows.mark_filled(cell.row);
        let is_in_hidden_column = self.hidden.columns.mark_filled(cell.column);
        (is_in_hidden_row || is_in_hidden_column) && !self.is_whole
    }

    fn fail_at(&mut self, cell: Address, fault: Error) {
        if !self.leaves_out(cell) {
            self.fail(fault);
        }
    }

    fn has_room(&mut self, cells: usize, bytes: usize) -> bool {
        if cells > MAX_CELLS - self.cells {
            self.fail(too_many_cells());
        } else if bytes > limits::FILE_BYTES.saturating_sub(self.text.len()) {
            self.fail(limits::too_large());
        }
        !self.has_failed()
    }

    fn fail(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }

    /// Line numbers are the sheet's row numbers. Empty columns at either side are left out. A
    /// hidden row is an empty line, and a hidden column keeps its place, so that no other moves.
    pub(super) fn into_text(mut self) -> Result<String> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if self.runs.is_empty() {
            return Err(Error::input("all that it holds is hidden; unhide its rows and columns"));
        }
        self.runs.sort_by_key(|run| (run.row, run.columns.start));
        let rows = || self.runs.chunk_by(|a, b| a.row == b.row);
        let starts = self.runs.iter().map(|run| run.columns.start);
        let left = starts.chain(self.hidden.columns.first_filled()).min().unwrap_or(0);
        let right = self.runs.iter().map(|run| run.columns.end).max().unwrap_or(1) - 1;
        let widths = rows().map(|runs| (runs[runs.len() - 1].columns.end - left) as u64);
        if widths.sum::<u64>() > MAX_CELLS as u64 {
            return Err(too_many_cells());
        }
        let top = self.runs.first().map_or(0, |run| run.row);
        let bottom = self.runs.last().map_or(0, |run| run.row);
        let area = (bottom - top + 1).saturating_mul(right - left + 1);
        let is_padded = area.saturating_sub(FREE_PADDING) / PADDING_PER_BYTE <= self.text.len();
        // An empty row keeps a tab even so, or it would pass for an empty line.
        let least_end = if is_padded { right } else { right.min(left + 1) };
        let empty_row = "\t".repeat(least_end - left) + "\n";

        let mut text = "\n".repeat(top);
        let mut next_row = top;
        for runs in rows() {
            let is_left_out = |row| !self.is_whole && self.hidden.rows.contains(row);
            let gap = next_row..runs[0].row;
            text.extend(gap.map(|row| if is_left_out(row) { "\n" } else { &empty_row }));
            next_row = runs[0].row + 1;
            if runs.windows(2).any(|pair| pair[1].columns.start < pair[0].columns.end) {
                return Err(unreadable(format!("the cells of row {next_row} are out of order")));
            }
            let mut column = left;
            for run in runs {
                text.extend(repeat_n('\t', run.columns.start - column));
                text.push_str(&self.text[run.bytes.clone()]);
                column = run.columns.end - 1;
            }
            text.extend(repeat_n('\t', least_end.saturating_sub(column)));
            text.push('\n');
        }
        Ok(text)
    }
}

fn too_many_cells() -> Error {
    Error::limit(
        "past the limit of 50,000,000 cells, with the empty ones to the left of the others",
    )
}
