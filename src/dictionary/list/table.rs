//! Word lists that are tables.

use super::{Entries, Sink, is_number};
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::quote;
use crate::text::table::{Row, SAMPLE_LINES, delimiter_of, rows};

/// Headings that mark a column of words.
const WORD_HEADINGS: [&str; 16] = [
    "word",
    "words",
    "term",
    "lemma",
    "entry",
    "headword",
    "spelling",
    "token",
    "mot",
    "mots",
    "wort",
    "palabra",
    "parola",
    "palavra",
    "woord",
    "слово",
];

pub(super) struct Table<'a> {
    text: &'a str,
    /// A space stands for any run of white space.
    delimiter: u8,
    column: Option<&'a str>,
    /// Whether the file's name says that it is a table.
    spreadsheet: bool,
}

impl<'a> Table<'a> {
    pub(super) fn detect(text: &'a str, name: &str, column: Option<&'a str>) -> Option<Self> {
        let spreadsheet = [".csv", ".tsv"].iter().any(|end| name.to_lowercase().ends_with(end));
        let fallback = if spreadsheet { Some(b',') } else { column.map(|_| b' ') };
        Some(Self { text, delimiter: delimiter_of(text).or(fallback)?, column, spreadsheet })
    }

    pub(super) fn read(&self, entries: &mut Entries<'_, impl Sink>) -> Result<()> {
        let is_comment =
            |row: &Result<Row>| row.as_ref().is_ok_and(|row| row.cell(0).starts_with('#'));
        let mut rows = rows(self.text, self.delimiter).filter(|row| !is_comment(row));
        let mut sample = rows.by_ref().take(SAMPLE_LINES).collect::<Result<Vec<_>>>()?;
        let width = sample.iter().map(Row::filled).max().unwrap_or(0);
        let header = self.header_row(&sample, width);
        let column = self.choose_column(&sample, header, entries)?;
        if let Some(header) = header {
            let heading = quote(sample[header].cell(column));
            if header > 0 || width == 1 {
                let line = sample[header].line;
                entries
                    .report
                    .note(format!("read the words under the heading {heading} on line {line}"));
            }
            sample.drain(..=header);
        } else if self.column.is_none() && sample.iter().any(|row| has_more_words(row, column)) {
            let note = message!(
                format!("read only column {} of this table; ", column + 1),
                Setting::Column,
                " picks another"
            );
            entries.report.note(note);
        }
        let mut last = None;
        for row in sample.into_iter().map(Ok).chain(rows) {
            let row = last.insert(row?);
            entries.add(row.cell(column), Some(row.line))?;
        }
        if let Some(row) =
            last.filter(|row| width > 1 && row.cell(column).eq_ignore_ascii_case("total"))
        {
            let line = row.line;
            entries.report.note(format!(
                "kept \"total\" on line {line} as a word; remove that row if it is a sum"
            ));
        }
        Ok(())
    }

    /// The index of the header, which may stand under a title.
    fn header_row(&self, sample: &[Row], width: usize) -> Option<usize> {
        let first = sample.iter().position(|row| row.filled() >= width.min(2))?;
        // A header may take two rows; the second is known by the numbers under it.
        let has_two =
            width > 1 && sample[first..].iter().any(|row| position(row, is_number).is_some());
        let mut candidates = first..sample.len().min(first + 1 + usize::from(has_two));
        candidates.rfind(|&index| {
            sample[first..=index].iter().all(|row| position(row, is_number).is_none())
                && self.heads(&sample[index], &sample[index + 1..], width)
        })
    }

    fn heads(&self, row: &Row, below: &[Row], width: usize) -> bool {
        let is_heading = |cell: &str| {
            WORD_HEADINGS.contains(&cell)
                || self.column.is_some_and(|name| name.to_lowercase() == cell)
        };
        let heads_numbers = (0..row.width()).any(|column| {
            let numbers = below.iter().filter(|row| is_number(row.cell(column))).count();
            row.cell(column).contains(char::is_alphabetic) && numbers * 2 > below.len()
        });
        let named = position(row, is_heading).is_some()
            && (width > 1 || self.spreadsheet || self.column.is_some());
        named || heads_numbers
    }

    fn choose_column(
        &self,
        sample: &[Row],
        header: Option<usize>,
        entries: &mut Entries<'_, impl Sink>,
    ) -> Result<usize> {
        let columns = sample.iter().map(Row::width).max().unwrap_or(1);
        let body = &sample[header.map_or(0, |header| header + 1)..];
        let Some(wanted) = self.column else {
            // Row numbers and empty margins are not what anyone means by the first column.
            let has_letters = |&column: &usize| {
                body.iter().any(|row| row.cell(column).contains(char::is_alphabetic))
            };
            let column = (0..columns).find(has_letters).unwrap_or(0);
            if column > 0 {
                let note = message!(
                    format!("read column {}, the first with letters; ", column + 1),
                    Setting::Column,
                    " picks another"
                );
                entries.report.note(note);
            }
            return Ok(column);
        };
        let by_number =
            wanted.parse::<usize>().ok().filter(|number| (1..=columns).contains(number));
        let by_heading = || position(&sample[header?], |cell| cell == wanted.to_lowercase());
        by_number.map(|number| number - 1).or_else(by_heading).ok_or_else(|| {
            Error::input(format!(
                "there is no column {}; give a heading, or a number from 1 to {columns}",
                quote(wanted)
            ))
        })
    }
}

fn has_more_words(row: &Row, column: usize) -> bool {
    row.cells().skip(column + 1).any(|cell| cell.contains(char::is_alphabetic) && !is_number(cell))
}

fn position(row: &Row, matches: impl Fn(&str) -> bool) -> Option<usize> {
    row.cells().position(|cell| matches(&cell.to_lowercase()))
}
