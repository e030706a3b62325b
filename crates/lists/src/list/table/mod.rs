//! A table with a column of words: CSV, TSV, Markdown or a workbook's sheet.

mod body;
mod columns;
mod titles;

use std::ops::Range;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Message, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use self::body::{Body, WordColumns};
use self::columns::Column;
use self::titles::RowTitles;
pub(super) use self::titles::{list_name, title_column};
use super::headings::{self, is_clue_heading, is_count_heading, is_word_heading};
use super::{EntryCollector, Fit, LayoutMatch, ListInput, ListLayout, PieceReader};
use crate::prefer;
use crate::table::{Dialect, Row, Splitter, Syntax, is_comment, is_total, rows};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "table", description: "a table with a column of words", recognise };

struct ListTable<'a> {
    input: &'a ListInput<'a>,
    syntax: Syntax,
    /// The titles, then the header if there is one.
    top: Vec<Row<'a>>,
    /// A column of titles counts as empty.
    columns: Vec<Column>,
    /// The columns that name each row's list, if lists are wanted.
    titles: Vec<usize>,
    /// Whether each row is a whole list.
    has_a_list_a_row: bool,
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
    let is_one_column = best.is_none() && input.options.column.is_none();
    let fit = if is_one_column { fit.min(Fit::Possible) } else { fit };
    // Typed guesses are all read, unless the lines show a heading or a column of something else.
    let is_typed = input.guesses.is_some()
        && !is_declared
        && !input.keeps_rows
        && best.as_ref().is_none_or(|(_, table)| table.is_only_guesses());
    let fit = if is_typed { Fit::No } else { fit };
    LayoutMatch::in_pieces(fit, |entries| {
        let delimiter = if input.dialect == Dialect::Unknown { b' ' } else { b',' };
        best.map_or_else(|| ListTable::new(input, Syntax::delimited(delimiter)), |(_, table)| table)
            .reader(entries)
    })
}

fn content<'a>(input: &ListInput<'a>, syntax: Syntax) -> impl Iterator<Item = Row<'a>> + use<'a> {
    rows(input.text, syntax).filter(|row| !row.is_comment())
}

impl<'a> ListTable<'a> {
    fn new(input: &'a ListInput<'a>, syntax: Syntax) -> Self {
        let mut top = headings::top_rows(content(input, syntax), input);
        let splitting = input.lists.filter(|_| input.options.column.is_none());
        let sample =
            Vec::from_iter(content(input, syntax).take(if splitting.is_some() { 50 } else { 0 }));
        if let [first, below @ ..] = &sample[..]
            && top.is_empty()
            && titles::could_name_lists(first)
            && titles::stand_out(first.cells(), below.iter().flat_map(Row::cells))
        {
            top.extend(content(input, syntax).next());
        }
        let mut columns = Column::survey(content(input, syntax).skip(top.len()));
        let is_wide = columns.iter().skip(1).filter(|column| column.is_entries()).count() > 2;
        let firsts = sample.iter().map(|row| row.cell(0));
        let firsts_recur = sample.windows(2).any(|pair| pair[0].cell(0) == pair[1].cell(0));
        let others = sample.iter().flat_map(|row| row.cells().skip(1));
        let titles = match (top.last(), input.lists) {
            (Some(header), Some(splitting)) => titles::headed_columns(header, &columns, splitting),
            (None, _) if (is_wide || firsts_recur) && titles::stand_out(firsts, others) => vec![0],
            _ => Vec::new(),
        };
        for &title in &titles {
            columns.get_mut(title).into_iter().for_each(|column| *column = Column::default());
        }
        let is_headed = top.last().is_some_and(|header| header.cells().any(is_word_heading));
        let has_a_list_a_row = splitting.is_some() && !titles.is_empty() && is_wide && !is_headed;
        Self { input, syntax, top, columns, titles, has_a_list_a_row }
    }

    fn first_lettered(&self) -> Option<&Column> {
        self.columns.iter().find(|column| column.has_letters())
    }

    /// Commas inside definitions also cut lines up, but leave a first column of phrases.
    fn fit(&self) -> Fit {
        match self.first_lettered() {
            Some(_) if !self.titles.is_empty() => Fit::Sure,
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

    fn is_only_guesses(&self) -> bool {
        let is_headed = |header: &Row| {
            headings::is_sure_header(header)
                || header.cells().all(|cell| cell.starts_with(char::is_uppercase))
        };
        !self.top.last().is_some_and(is_headed)
            && !self.columns.iter().any(Column::is_about_guesses)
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
            .find(|&index| index != words && !self.titles.contains(&index));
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
        let Some(first) = lettered().next() else {
            return Ok(self.headed(is_word_heading).unwrap_or(0));
        };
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
        // Beside numbers or definitions, another column of words is as likely the players' names as more guesses.
        let is_all_guesses = self.input.guesses.is_some()
            && !self.input.keeps_rows
            && self.input.options.column.is_none()
            && !self.columns.iter().any(Column::is_about_guesses);
        (self.input.options.every_word || is_all_guesses) && self.top.is_empty()
            || self.has_a_list_a_column()
            || self.has_a_list_a_row
    }

    /// Whether the columns are headed as `Week 1` and `Week 2` are. Where lists are wanted, `Pets`
    /// and `Fruit` will do too.
    fn has_a_list_a_column(&self) -> bool {
        let are_names =
            self.input.lists.is_some() && self.top.last().is_some_and(titles::could_name_lists);
        let is_list = |index: usize| match self.heading(index) {
            Some(_) if are_names && self.columns[index].is_entries() => true,
            heading => heading.is_some_and(headings::is_numbered_title),
        };
        let is_free = !self.input.keeps_rows && self.input.options.column.is_none();
        is_free && self.lettered().nth(1).is_some() && self.lettered().all(is_list)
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

    /// The last row, if it sums up the others, and is not the word "total".
    fn sum_row(&self, column: usize) -> Option<Row<'a>> {
        let has_total = |line| rows(line, self.syntax).any(|row| is_total(row.cell(column)));
        // This spares most tables another pass.
        let mut last_lines = self
            .input
            .text
            .lines()
            .rev()
            .filter(|line| line.contains(char::is_alphabetic) && !is_comment(line));
        let may_be_sum = self.input.is_whole && last_lines.next().is_some_and(has_total);
        let row =
            may_be_sum.then(|| content(self.input, self.syntax).skip(self.top.len()).last())??;
        let is_capitalised = |row: &Row| row.cell(column).starts_with(char::is_uppercase);
        let stands_out = || {
            let first = content(self.input, self.syntax).nth(self.top.len());
            is_capitalised(&row) && first.is_some_and(|first| !is_capitalised(&first))
        };
        let is_sum = row.filled() > 1
            && is_total(row.cell(column))
            && (self.columns.iter().any(Column::ends_in_sum) || stands_out());
        is_sum.then_some(row)
    }

    fn reader(self, entries: &mut EntryCollector) -> Result<PieceReader> {
        let column = self.word_column()?;
        let counts = self.count_column()?;
        let clues = self.clue_columns(column).filter(|_| !self.takes_every_column());
        let rivals = self.rivals(column, clues.as_ref());
        if let Some(&rival) = rivals.first().filter(|_| !self.takes_every_column()) {
            let fault = self.undecided(column.min(rival), column.max(rival));
            // A document may have many tables.
            let start = content(self.input, self.syntax).next().filter(|row| row.line > 1);
            return Err(start.into_iter().fold(fault, |fault, row| fault.at(At::Line(row.line))));
        }
        self.describe(column, &rivals, counts).into_iter().for_each(|it| entries.report.note(it));
        let sum = self.sum_row(column);
        sum.iter().for_each(|sum| entries.report.note(sum.skipped_as("the totals")));
        let header = self.top.last();
        entries.report.table = Some((self.syntax, header.map(|header| header.line)));
        let words = if self.takes_every_column() && self.input.guesses.is_some() {
            WordColumns::All
        } else {
            WordColumns::Chosen { column, rivals }
        };
        // Under "guess", a cell such as "cat,dog" is what somebody tried.
        let is_plural = self.heading(column).is_some_and(headings::is_plural);
        let may_have_lists = self.input.guesses.is_none() || is_plural && !self.input.keeps_rows;
        let mut body = Body {
            titles: RowTitles::new(&self.titles, header),
            has_a_list_a_column: self.has_a_list_a_column(),
            has_lists: may_have_lists && entries.is_typed(),
            splitter: Splitter::new(self.syntax),
            first_line: header.map_or(0, |header| header.line + 1),
            sum_line: sum.map(|sum| sum.line),
            header: header.map(|header| header.cells().map(str::to_owned).collect()),
            words,
            counts,
            clues,
        };
        Ok(Box::new(move |piece, entries| body.read(piece, entries)))
    }

    fn undecided(&self, first: usize, second: usize) -> Error {
        let cause =
            format!("columns {} and {} both hold words; ", self.label(first), self.label(second));
        Error::input(if self.input.options.every_word {
            message!(cause, "head the right one \"word\", or take the headings off to use all")
        } else if self.input.lists.is_some() {
            let fix = "head the lists' names \"title\" and their words \"word\", or ";
            message!(cause, fix, Setting::Column, " picks one")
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
            let is_used = self.input.lists.is_some() && self.takes_every_column();
            notes.extend((!is_plain && !is_used).then(|| header.skipped_as("a heading")));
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
