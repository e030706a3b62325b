//! A table with a column of words: CSV, TSV, Markdown or a workbook's sheet.

mod columns;

use std::ops::Range;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Message, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use self::columns::Column;
use super::headings::{self, is_clue_heading, is_count_heading, is_word_heading};
use super::{Entry, EntryCollector, Fit, LayoutMatch, ListInput, ListLayout};
use crate::prefer;
use crate::table::{Dialect, Row, Syntax, is_total, rows};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "table", description: "a table with a column of words", recognise };

struct ListTable<'a> {
    input: &'a ListInput<'a>,
    syntax: Syntax,
    /// The titles, then the header if there is one.
    top: Vec<Row<'a>>,
    columns: Vec<Column>,
}

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    let is_declared = input.dialect != Dialect::Unknown || input.options.column.is_some();
    let starts_complex =
        || input.complex_lines().next() == input.lines().next().map(|(line, _)| line);
    let is_candidate = is_declared
        || input.options.read_as.is_some()
        || starts_complex()
        || input.is_most(input.complex_lines().count());
    let syntaxes =
        if is_candidate { Syntax::candidates(input.text, input.dialect) } else { Vec::new() };
    let mut best: Option<((Fit, usize), ListTable)> = None;
    for syntax in syntaxes {
        let table = ListTable::new(input, syntax);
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
    LayoutMatch::new(fit, |entries| {
        let delimiter = if input.dialect == Dialect::Unknown { b' ' } else { b',' };
        best.map_or_else(|| ListTable::new(input, Syntax::delimited(delimiter)), |(_, table)| table)
            .read(entries)
    })
}

fn content<'a>(input: &ListInput<'a>, syntax: Syntax) -> impl Iterator<Item = Row<'a>> + use<'a> {
    rows(input.text, syntax).filter(|row| !row.is_comment())
}

impl<'a> ListTable<'a> {
    fn new(input: &'a ListInput<'a>, syntax: Syntax) -> Self {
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
            Some(_) if self.input.takes_phrases() && !super::glossary::is_marked(self.input) => {
                Fit::Likely
            }
            Some(_) if self.columns.iter().any(Column::is_numbers) => Fit::Possible,
            _ => Fit::No,
        }
    }

    /// Whether most rows have nothing beside `column`.
    fn is_alone(&self, column: &Column) -> bool {
        let beside = self.columns.iter().map(|other| other.filled).sum::<usize>() - column.filled;
        beside * 2 < column.filled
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
            self.columns[index].ranks.are_row_numbers()
                || self.heading(index).is_some_and(headings::is_other_number)
        };
        let numeric = (0..self.columns.len()).filter(|&index| self.columns[index].is_numbers());
        let mut columns: Vec<_> =
            numeric.filter(|index| is_headed(index) || !is_other(index)).collect();
        prefer(&mut columns, is_headed);
        prefer(&mut columns, |&index| !self.columns[index].ranks.always_rise());
        columns
    }

    /// The other columns that could as well hold the words.
    fn rivals(&self, words: usize, clues: Option<&Range<usize>>) -> Vec<usize> {
        let heading = |index| self.heading(index).filter(|&heading| is_word_heading(heading));
        let is_settled = self.input.options.column.is_some()
            || self.input.options.read_as.is_some() && !self.takes_every_column()
            || heading(words).is_some_and(|heading| !heading.contains([' ', '_']));
        let is_rival = |&index: &usize| {
            let column = &self.columns[index];
            if self.takes_every_column() {
                return column.is_entries();
            }
            let is_clue = clues.is_some_and(|clues| clues.start == index);
            let is_outranked = heading(words).is_some() && heading(index).is_none();
            column.is_words() && !column.is_categories() && !is_clue && !is_outranked
        };
        self.lettered().filter(|&index| index != words && !is_settled).filter(is_rival).collect()
    }

    fn takes_every_column(&self) -> bool {
        self.input.options.every_word && self.top.is_empty()
    }

    /// The column of counts, if there is one.
    fn count_column(&self) -> Result<Option<usize>> {
        match self.count_columns()[..] {
            [first, second, ..] if self.input.options.most_frequent.is_some() => {
                Err(Error::input(format!(
                    "columns {} and {} could each hold the counts; head the right one \"count\"",
                    self.label(first),
                    self.label(second)
                )))
            }
            ref columns => Ok(columns.first().copied()),
        }
    }

    /// Whether the last row sums up the others, and is not the word "total".
    fn is_sum(&self, row: &Row, column: usize) -> bool {
        let is_capitalised = |row: &Row| row.cell(column).starts_with(char::is_uppercase);
        let stands_out = || {
            let first = content(self.input, self.syntax).nth(self.top.len());
            is_capitalised(row) && first.is_some_and(|first| !is_capitalised(&first))
        };
        row.filled() > 1
            && is_total(row.cell(column))
            && (self.columns.iter().any(Column::ends_in_sum) || stands_out())
    }

    fn read(self, entries: &mut EntryCollector) -> Result<()> {
        let column = self.word_column()?;
        let counts = self.count_column()?;
        let clues = self.clue_columns(column).filter(|_| !self.takes_every_column());
        let rivals = self.rivals(column, clues.as_ref());
        if let Some(&rival) = rivals.first().filter(|_| !self.takes_every_column()) {
            return Err(self.undecided(column.min(rival), column.max(rival)));
        }
        self.describe(column, &rivals, counts).into_iter().for_each(|it| entries.report.note(it));
        let mut body = content(self.input, self.syntax).skip(self.top.len()).peekable();
        while let Some(row) = body.next() {
            if body.peek().is_none() && self.is_sum(&row, column) {
                entries.report.note(row.skipped_as("the totals"));
                break;
            }
            let count = counts.map(|counts| row.cell(counts));
            let clue = clues.as_ref().map(|clues| {
                let cells = row.cells().take(clues.end).skip(clues.start);
                cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ")
            });
            let entry =
                Entry { text: row.cell(column), line: row.line, count, clue: clue.as_deref() };
            entries.add(entry)?;
            for &rival in rivals.iter().take_while(|&&rival| rival < row.width()) {
                entries.add(Entry::new(row.cell(rival), row.line))?;
            }
        }
        Ok(())
    }

    fn undecided(&self, first: usize, second: usize) -> Error {
        let cause =
            format!("columns {} and {} both hold words; ", self.label(first), self.label(second));
        Error::input(if self.input.options.every_word {
            message!(cause, "head the right one \"word\", or take the headings off to use all")
        } else {
            message!(
                cause,
                Setting::Column,
                " picks one, and ",
                Setting::ReadAs,
                " words takes all"
            )
        })
    }

    /// The notes that say which rows and columns were read, unless that is obvious.
    fn describe(&self, column: usize, rivals: &[usize], counts: Option<usize>) -> Vec<Message> {
        let mut notes = Vec::new();
        let wanted = self.input.options.column.as_deref();
        if let Some((header, titles)) = self.top.split_last() {
            notes.extend(titles.iter().map(|title| title.skipped_as("a title")));
            let is_plain = header.filled() > 1 && is_word_heading(header.cell(column))
                || wanted.is_some_and(|it| it.to_lowercase() == header.cell(column).to_lowercase());
            notes.extend((!is_plain).then(|| header.skipped_as("a heading")));
        }
        if !rivals.is_empty() {
            notes.push(message!(format!(
                "read as a table with {} columns of words",
                rivals.len() + 1
            )));
        } else if wanted.is_none() && self.columns.iter().filter(|it| it.filled > 0).count() > 1 {
            notes.push(message!(
                "read as a table, taking the words from column ",
                self.label(column)
            ));
        }
        if let Some(counts) = counts.filter(|_| self.input.options.most_frequent.is_some()) {
            notes.push(message!("took the counts from column ", self.label(counts)));
        }
        notes
    }
}
