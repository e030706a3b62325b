//! A table with a column of words: CSV, TSV, Markdown or a workbook's sheet.

mod columns;
mod headings;

pub(super) use columns::are_ranks;
pub(super) use headings::{is_clue_heading, is_count_heading, is_word_heading};

use std::ops::Range;

use self::columns::Column;
use super::{Entries, Entry, Fit, Input, Layout, Reading};
use crate::error::{Error, Result};
use crate::message::{At, Message, Setting, message};
use crate::text::table::{Dialect, Row, Syntax, is_total, rows};
use crate::text::{prefer, quote};

pub(super) const LAYOUT: Layout =
    Layout { name: "table", description: "a table with a column of words", recognise };

struct Table<'a> {
    input: &'a Input<'a>,
    syntax: Syntax,
    /// The titles, then the header if there is one.
    top: Vec<Row<'a>>,
    columns: Vec<Column>,
}

fn recognise<'a>(input: &'a Input<'a>) -> Reading<'a> {
    let is_declared = input.dialect != Dialect::Unknown || input.options.column.is_some();
    let starts_odd = || input.odd_lines().next() == input.lines().next().map(|(line, _)| line);
    let is_candidate = is_declared
        || input.options.read_as.is_some()
        || starts_odd()
        || input.is_most(input.odd_lines().count());
    let syntaxes =
        if is_candidate { Syntax::candidates(input.text, input.dialect) } else { Vec::new() };
    let mut best: Option<((Fit, usize), Table)> = None;
    for syntax in syntaxes {
        let table = Table::new(input, syntax);
        // The wrong delimiter leaves the right one in the first column, which then holds no words.
        let merit = (table.fit(), table.first_lettered().map_or(0, Column::tenths_of_words));
        if best.as_ref().is_none_or(|(best, _)| merit > *best) {
            best = Some((merit, table));
        }
        if merit >= (Fit::Likely, 5) {
            break;
        }
    }
    let fit =
        if is_declared { Fit::Likely } else { best.as_ref().map_or(Fit::No, |((fit, _), _)| *fit) };
    // A file of one column may be named as a table, and yet hold counts or definitions.
    let fit =
        if best.is_none() && input.options.column.is_none() { fit.min(Fit::Possible) } else { fit };
    Reading::new(fit, |entries| {
        let delimiter = if input.dialect == Dialect::Unknown { b' ' } else { b',' };
        best.map_or_else(|| Table::new(input, Syntax::delimited(delimiter)), |(_, table)| table)
            .read(entries)
    })
}

fn content<'a>(input: &Input<'a>, syntax: Syntax) -> impl Iterator<Item = Row<'a>> + use<'a> {
    rows(input.text, syntax).filter(|row| !row.is_comment())
}

impl<'a> Table<'a> {
    fn new(input: &'a Input<'a>, syntax: Syntax) -> Self {
        let top = headings::top_rows(content(input, syntax), input);
        Self { input, syntax, columns: Column::survey(content(input, syntax).skip(top.len())), top }
    }

    fn first_lettered(&self) -> Option<&Column> {
        self.columns.iter().find(|column| column.has_letters())
    }

    /// Commas inside definitions also cut lines up, but leave a first column of phrases.
    fn fit(&self) -> Fit {
        match self.first_lettered() {
            _ if self.syntax.delimiter == b'\t' || self.headed(is_word_heading).is_some() => {
                Fit::Likely
            }
            // Only a remark here and there holds the delimiter.
            Some(column) if self.is_alone(column) && super::counts::fits(self.input) => {
                Fit::Possible
            }
            Some(column) if !column.is_phrases() => Fit::Likely,
            Some(_) if self.input.keeps_phrases && !super::glossary::is_marked(self.input) => {
                Fit::Likely
            }
            Some(_) if self.columns.iter().any(Column::is_numbers) => Fit::Possible,
            _ => Fit::No,
        }
    }

    /// Whether most rows have nothing beside `column`.
    fn is_alone(&self, column: &Column) -> bool {
        let beside = self.columns.iter().map(Column::filled).sum::<usize>() - column.filled();
        beside * 2 < column.filled()
    }

    fn heading(&self, column: usize) -> Option<&str> {
        self.top.last().map(|header| header.cell(column)).filter(|heading| !heading.is_empty())
    }

    fn headed(&self, matches: impl Fn(&str) -> bool) -> Option<usize> {
        self.top.last()?.cells().position(matches)
    }

    /// `2`, or `2 ("word")`.
    fn label(&self, column: usize) -> String {
        let heading = self.heading(column).map(|heading| format!(" ({})", quote(heading)));
        format!("{}{}", column + 1, heading.unwrap_or_default())
    }

    fn lettered(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&index| self.columns[index].has_letters())
    }

    /// The column of clues, if they are wanted. Where it is the last that every row has, further
    /// cells are the rest of a clue with commas in it.
    fn clue_columns(&self, words: usize) -> Option<Range<usize>> {
        let first = self
            .headed(is_clue_heading)
            .into_iter()
            .chain(self.lettered())
            .chain(words + 1..self.columns.len())
            .find(|&index| index != words);
        let first = first.filter(|_| self.input.keeps_phrases)?;
        let is_last = match self.top.last() {
            Some(header) => header.cells().skip(first + 1).all(str::is_empty),
            None => content(self.input, self.syntax).any(|row| row.width() == first + 1),
        };
        let runs_on = is_last && words < first && self.syntax.delimiter == b',';
        Some(first..if runs_on { usize::MAX } else { first + 1 })
    }

    fn word_column(&self) -> Result<usize> {
        if let Some(wanted) = &self.input.options.column {
            let width = self.columns.len().max(self.top.last().map_or(1, Row::width));
            let by_number =
                wanted.parse::<usize>().ok().filter(|number| (1..=width).contains(number));
            let by_heading =
                || self.headed(|heading| heading.to_lowercase() == wanted.to_lowercase());
            let fault = || {
                format!(
                    "there is no column {}; give a heading, or a number from 1 to {width}",
                    quote(wanted)
                )
            };
            return by_number
                .map(|number| number - 1)
                .or_else(by_heading)
                .ok_or_else(|| Error::input(fault()));
        }
        let clues = self.headed(is_clue_heading).filter(|_| self.input.keeps_phrases);
        let lettered = || self.lettered().filter(move |&index| Some(index) != clues);
        let headed = lettered().find(|&index| self.heading(index).is_some_and(is_word_heading));
        let Some(first) = lettered().next() else { return Ok(0) };
        let better =
            lettered().find(|&index| self.columns[index].is_better_than(&self.columns[first]));
        Ok(headed.or(better).unwrap_or(first))
    }

    /// The columns that could be counts, and of those only the likeliest.
    fn count_columns(&self) -> Vec<usize> {
        let is_headed = |&index: &usize| self.heading(index).is_some_and(is_count_heading);
        let is_other = |&index: &usize| {
            self.columns[index].is_ranks()
                || self.heading(index).is_some_and(headings::is_other_number)
        };
        let numeric = (0..self.columns.len()).filter(|&index| self.columns[index].is_numbers());
        let mut columns: Vec<_> =
            numeric.filter(|index| is_headed(index) || !is_other(index)).collect();
        prefer(&mut columns, is_headed);
        prefer(&mut columns, |&index| !self.columns[index].always_rises());
        columns
    }

    fn read(self, entries: &mut Entries) -> Result<()> {
        let column = self.word_column()?;
        let counts = self.count_columns();
        let clues = self.clue_columns(column);
        self.describe(column, &counts, clues.clone())
            .into_iter()
            .for_each(|note| entries.report.note(note));
        let mut body = content(self.input, self.syntax).skip(self.top.len()).peekable();
        while let Some(row) = body.next() {
            let text = row.cell(column);
            if body.peek().is_none() && row.filled() > 1 && is_total(text) {
                let is_sum = self.columns.iter().any(Column::ends_in_sum);
                let fate = if is_sum {
                    "skipped this row, which is a sum"
                } else {
                    "kept this as a word; remove the row if it is a sum"
                };
                entries
                    .report
                    .note(message!(fate).warning().at(At::Text(text)).at(At::Line(row.line)));
                if is_sum {
                    break;
                }
            }
            let count = counts.first().map(|&counts| row.cell(counts));
            let clue = clues.as_ref().map(|clues| {
                let cells = row.cells().take(clues.end).skip(clues.start);
                cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ")
            });
            entries.add(Entry { text, line: row.line, count, clue: clue.as_deref() })?;
        }
        Ok(())
    }

    /// What was read, and a warning of each row or column that might have held words.
    fn describe(
        &self,
        column: usize,
        counts: &[usize],
        clues: Option<Range<usize>>,
    ) -> Vec<Message> {
        let mut notes = Vec::new();
        let is_chosen = self.input.options.column.is_some();
        if let Some((header, titles)) = self.top.split_last() {
            notes.extend(titles.iter().map(|title| title.skipped_as("a title")));
            let is_certain = header.filled() > 1 && is_word_heading(header.cell(column))
                || self.input.options.column.as_ref().is_some_and(|wanted| {
                    wanted.to_lowercase() == header.cell(column).to_lowercase()
                });
            notes.extend((!is_certain).then(|| header.skipped_as("a heading")));
        }
        // A column of single words may as well be more words to hide.
        let clues = clues.filter(|clues| {
            self.heading(clues.start).is_some_and(is_clue_heading)
                || self.columns.get(clues.start).is_some_and(Column::is_phrases)
        });
        let is_unread = |index: &usize| {
            *index != column && clues.as_ref().is_none_or(|clues| !clues.contains(index))
        };
        let others: Vec<_> = self.lettered().filter(is_unread).collect();
        let read = message!("read as a table, taking the words from column ", self.label(column));
        match others.first() {
            _ if is_chosen => {}
            Some(&other) => {
                let more = if others.len() > 1 { " or the others" } else { "" };
                let fix = message!(
                    Setting::Column,
                    " picks one, and ",
                    Setting::ReadAs,
                    " words takes all"
                );
                notes.push(
                    message!(read, " and not column ", self.label(other), more, "; ", fix)
                        .warning(),
                );
            }
            None => notes.extend(
                (self.columns.iter().filter(|column| !column.is_empty()).count() > 1)
                    .then_some(read),
            ),
        }
        if let (&[first, ref others @ ..], Some(_)) = (counts, self.input.options.most_frequent) {
            let note = message!("took the counts from column ", self.label(first));
            notes.push(match others.first() {
                Some(&other) => message!(note, " and not column ", self.label(other)).warning(),
                None => note,
            });
        }
        notes
    }
}
