//! A user's own table, with the results as new columns.

use std::collections::HashSet;

use super::escape::visible;
use super::remarks::Remarks;
use super::{Format, VerdictWriter, csv, json, push_joined};
use crate::check::Checked;

/// A row of a table of guesses, and what became of it.
#[derive(Clone, Copy)]
pub(crate) enum RowResult<'a> {
    Header,
    /// A title, a total, a comment, or a row with no word.
    NoGuess,
    Judged {
        guess: &'a str,
        checked: &'a Checked,
        remarks: &'a Remarks,
    },
}

pub(crate) struct KeptTable {
    verdicts: VerdictWriter,
    delimiter: char,
    /// A distinct name for each of the user's columns, and for each new one.
    own_names: Vec<String>,
    new_names: Vec<String>,
}

impl KeptTable {
    /// `header` is empty if the table has none.
    pub fn new(verdicts: VerdictWriter, header: &[String], width: usize, delimiter: char) -> Self {
        let mut taken = HashSet::new();
        let own_name = |column: usize| {
            let heading = header.get(column).map_or("", |heading| heading.trim());
            let number = (column + 1).to_string();
            unused(if heading.is_empty() { &number } else { heading }, column + 1, &mut taken)
        };
        let own_names = Vec::from_iter((0..width).map(own_name));
        let new_names = verdicts.result_headings().map(|heading| unused(heading, 2, &mut taken));
        Self { verdicts, delimiter, own_names, new_names: new_names.collect() }
    }

    /// The row's own cells, then any results. A short row is filled up, so that they line up.
    pub fn extended(&self, cells: &[String], result: RowResult) -> Vec<String> {
        let results = match result {
            RowResult::NoGuess => return cells.to_vec(),
            RowResult::Header => self.new_names.clone(),
            RowResult::Judged { checked, remarks, .. } => self.verdicts.results(checked, remarks),
        };
        let mut row = cells.to_vec();
        row.resize(self.own_names.len().max(cells.len()), String::new());
        row.extend(results);
        row
    }

    pub fn write(&self, cells: &[String], result: RowResult, out: &mut String) {
        match self.verdicts.format() {
            Format::Json => return self.write_json(cells, result, out),
            Format::Plain => push_joined(self.extended(cells, result), '\t', out, |cell, out| {
                out.push_str(&visible(&cell));
            }),
            Format::Csv => {
                push_joined(self.extended(cells, result), self.delimiter, out, |cell, out| {
                    csv::push_kept(&cell, self.delimiter, out);
                });
            }
        }
        out.push('\n');
    }

    /// The header only names the fields, and a blank row has none.
    fn write_json(&self, cells: &[String], result: RowResult, out: &mut String) {
        match result {
            RowResult::Header => return,
            RowResult::NoGuess if cells.iter().all(|cell| cell.trim().is_empty()) => return,
            RowResult::NoGuess => self.verdicts.open_no_guess(out),
            RowResult::Judged { guess, checked, remarks } => {
                self.verdicts.open_json(guess, checked, remarks, out);
            }
        }
        out.push_str(",\"columns\":{");
        push_joined(self.own_names.iter().enumerate(), ',', out, |(column, name), out| {
            json::push_string(name, out);
            out.push(':');
            json::push_string(cells.get(column).map_or("", String::as_str), out);
        });
        out.push_str("}}\n");
    }
}

/// `name`, or else the first free one of `name_2`, `name_3` and so on, counting from `number`.
fn unused(name: &str, mut number: usize, taken: &mut HashSet<String>) -> String {
    let mut candidate = name.to_owned();
    while !taken.insert(candidate.to_lowercase()) {
        candidate = format!("{name}_{number}");
        number += 1;
    }
    candidate
}
