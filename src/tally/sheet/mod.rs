//! A round kept in a spreadsheet: a column for each player, or a player at the start of each row.
//!
//! This file decides which it is, and `reading` takes the guesses.

mod headings;
mod lone_list;
mod margins;
mod reading;
mod records;

use std::collections::HashSet;
use std::path::Path;

use gridlex_base::prelude::*;
use gridlex_lists::table::{Dialect, Row, Syntax, is_among, rows};
use gridlex_lists::{TextReader, TextReaderExt, json, unfence};

use self::headings::{heads_no_guesses, heads_only_guesses, is_guesses, name_columns};
use self::margins::{Case, has_names, is_plainly_title, is_sums, labels_as_cells, title_count};
use self::records::players_in_json;
use super::Round;
use super::skipped::SkippedText;
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{At, Message, Setting, message};
use crate::names::named;
use crate::text::quote;

/// The names are on one of this many first rows.
const TITLE_ROWS: usize = 10;
/// How a table is set out shows in this many rows.
const SAMPLE_ROWS: usize = 100_000;

/// What a sheet of ticks has where a player found the word, and where not.
const TICKS: &str = "x ✓ ✔ ✔️ ✅ ☑ 1 y yes true";
const BLANKS: &str = "- 0 n no false";

/// Where a table has its players' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayersIn {
    /// Along the top, each above that player's guesses.
    Columns,
    /// In one column, each beside one or more guesses. A player may have many rows.
    Rows,
}

named!(PlayersIn, "place for the players is", { Columns => "columns", Rows => "rows" });

impl Round {
    /// Says how [`Self::read_table`] finds the players. Without this it tells by itself, and fails
    /// if both ways are plausible. O(1).
    pub fn players_in(&mut self, players: PlayersIn) {
        self.players_in = Some(players);
    }

    /// Adds every player of a CSV or TSV table, a workbook or JSON. If something that may or may not be
    /// guesses turns out to score, [`Self::tally`] fails and names it. A table with one
    /// list and no name in it is a player who is named by the file.
    pub fn read_table(&mut self, mut reader: TextReader<'_>) -> Result<()> {
        let text = reader.read_list()?;
        let file = Path::new(reader.name().trim_end_matches(".gz"));
        let owner = file.file_stem().unwrap_or_default().to_string_lossy();
        self.add_table(&text, &owner, &reader)
    }

    /// For a round that is one file: a table if its name, its kind or a row of names shows that, or if
    /// [`Self::players_in`] was called, and otherwise the guesses of one player called `name`.
    pub fn read_only_file(&mut self, name: &str, mut reader: TextReader<'_>) -> Result<()> {
        let text = reader.read_list()?;
        let is_table = reader.dialect() != Dialect::Unknown
            || self.players_in.is_some()
            || json::looks_like_json(&text)
            || has_names(&text);
        if is_table {
            self.add_table(&text, name, &reader)
        } else {
            self.add_list(&text, name, &reader)
        }
    }

    fn add_list(&mut self, text: &str, name: &str, reader: &TextReader) -> Result<()> {
        self.notes.extend(reader.messages());
        self.read_player(name, reader.with_text(text))
    }

    /// If the table turns out to be one player's list, that player is called `owner`.
    fn add_table(&mut self, text: &str, owner: &str, reader: &TextReader) -> Result<()> {
        let fenced = unfence(text).map_err(|error| reader.named(error))?;
        let text = fenced.as_ref().map_or(text, |fenced| &fenced.text);
        let converted = players_in_json(text);
        if converted.is_none() && json::looks_like_json(text) {
            return self.add_list(text, owner, reader);
        }
        let dialect = if converted.is_some() { Dialect::Sheet } else { reader.dialect() };
        let relabelled = converted.or_else(|| labels_as_cells(text));
        let text = relabelled.as_deref().unwrap_or(text);
        let notes = fenced.iter().filter_map(|fenced| fenced.note.clone()).collect();
        let syntax = Syntax::likeliest(text, dialect);
        let mut titles: Vec<_> = rows(text, syntax).take(TITLE_ROWS).collect();
        let Some(first) = titles.split_off(title_count(&titles)).into_iter().next() else {
            let fault = "this table is empty; it needs a row of names, then guesses";
            return Err(reader.named(Error::input(fault)));
        };
        let sheet = RoundTable { text, syntax, titles, first };
        if self.players_in.is_none() && sheet.is_one_list(owner) {
            return self.add_list(text, owner, reader);
        }
        let mut out = TableOutput { round: self, notes, skipped: Vec::new() };
        sheet.read_into(&mut out).map_err(|error| reader.named(error))?;
        let TableOutput { notes, mut skipped, .. } = out;
        skipped.iter_mut().for_each(|skipped| reader.name().clone_into(&mut skipped.input));
        self.skipped.extend(skipped);
        self.notes.extend(reader.messages());
        self.notes.extend(notes.into_iter().map(|note| note.at(At::Input(reader.name()))));
        Ok(())
    }
}

/// Its rows are parsed again for each pass, since storing them would take ten times the text's memory.
struct RoundTable<'a> {
    text: &'a str,
    syntax: Syntax,
    titles: Vec<Row<'a>>,
    /// The names, the headings, or the first player's row.
    first: Row<'a>,
}

/// The round that takes a table's guesses, with the notes and the text that was skipped.
struct TableOutput<'r> {
    round: &'r mut Round,
    notes: Vec<Message>,
    skipped: Vec<SkippedText>,
}

impl<'a> RoundTable<'a> {
    fn read_into(&self, out: &mut TableOutput) -> Result<()> {
        let header = &self.first;
        out.notes.extend(self.titles.iter().map(|title| title.skipped_as("a title")));
        let names = name_columns(header);
        let guesses = header.cells().position(is_guesses);
        let is_headed = |&last: &usize| guesses.is_some() || heads_only_guesses(header, last);
        match out.round.players_in {
            None | Some(PlayersIn::Columns) if self.is_ticks() => self.by_ticks(out),
            Some(PlayersIn::Columns) => self.by_columns(out),
            _ if names.last().is_some_and(is_headed) => self.by_headed_rows(&names, guesses, out),
            Some(PlayersIn::Rows) => self.by_bare_rows(out),
            None if self.is_one_row() && is_player(header) => self.by_bare_rows(out),
            None if self.could_be_by_rows() => Err(Error::input(message!(
                "the players could be along the first row (",
                Setting::PlayersIn,
                " columns), or down the first column (",
                Setting::PlayersIn,
                " rows); say which"
            ))),
            None => {
                out.skipped.push(self.doubt_names()?);
                self.by_columns(out)
            }
        }
    }

    /// Every row under the first.
    fn below(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let top = self.first.line;
        rows(self.text, self.syntax).skip_while(move |row| row.line <= top)
    }

    /// The first rows under the header that may hold guesses.
    fn sample(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        self.below().filter(|row| !is_sums(row) && !row.is_comment()).take(SAMPLE_ROWS)
    }

    /// Whether the first column looks more like names than the first row does.
    fn could_be_by_rows(&self) -> bool {
        let first = &self.first;
        let recurs = || self.sample().any(|row| row.cell(0) == first.cell(0));
        let has_pairs = || first.filled() == 2 && self.sample().all(|row| row.filled() == 2);
        let has_few_names = || {
            let names: HashSet<_> = self.sample().map(|row| row.cell(0).to_owned()).collect();
            names.len() * 2 <= self.sample().count()
        };
        let has_many_guesses = || self.sample().all(|row| row.cell(1).contains([',', ' ']));
        first.width() > 1
            && self.sample().next().is_some()
            && (has_letter(first.cell(0)) && has_pairs() && recurs()
                || is_player(first) && self.sample().all(|row| is_name(row.cell(0)))
                || self.has_unknown_header() && (has_few_names() || has_many_guesses()))
    }

    /// Whether the first row looks like headings that we do not know: `Child, Found` above `Ann, cat`.
    fn has_unknown_header(&self) -> bool {
        self.first.cells().all(is_name)
            && self.sample().next().is_some()
            && self.sample().all(|row| is_player(&row))
    }

    /// Whether there is a row for each word, with a tick under each player who found it.
    fn is_ticks(&self) -> bool {
        let corner = self.first.cell(0);
        if !corner.is_empty() && !is_guesses(corner) {
            return false;
        }
        let is_other = Vec::from_iter(self.first.cells().map(heads_no_guesses));
        let mut has_tick = false;
        let has_only_marks = self.sample().all(|row| {
            let cells = row.cells().enumerate().skip(1);
            cells.filter(|&(column, _)| is_other.get(column) != Some(&true)).all(|(_, cell)| {
                has_tick |= is_among(TICKS, cell);
                is_mark(cell)
            })
        });
        has_only_marks && has_tick
    }

    /// Fails if the first row may well not be the players' names. Names that look like the guesses
    /// under them are set aside, in case the table has none.
    fn doubt_names(&self) -> Result<SkippedText> {
        let names = || self.first.cells().filter(|cell| has_letter(cell));
        let say_so = message!(", or give ", Setting::PlayersIn, " columns if these are the names");
        let unsure = |cause: String| {
            Err(Error::input(message!(cause, say_so.clone())).at(At::Line(self.first.line)))
        };
        let case_of = |row: Row| row.cells().filter(|cell| has_letter(cell)).last().map(Case::of);
        let mut cases = self.sample().filter_map(case_of);
        let below = cases.next();
        let look_like_guesses = names().all(|name| Some(Case::of(name)) == below);
        if let Some(title) = self.titles.last().filter(|title| !is_plainly_title(title))
            && look_like_guesses
            && Some(Case::of(title.first_text())) != below
        {
            let title = quote(title.first_text());
            return unsure(format!(
                "these could be guesses, with {title} the only name; name every column"
            ));
        }
        if let Some(heading) = names().find(|name| headings::is_only_guesses(name))
            && self.first.filled() > 1
        {
            let heading = quote(heading);
            return unsure(format!(
                "{heading} heads words, but no column heads players; head one \"player\""
            ));
        }
        let has_digit = |name: &str| name.contains(char::is_numeric);
        if names().any(has_digit)
            && !names().all(has_digit)
            && below == Some(Case::Title)
            && cases.next().is_some_and(|next| next != Case::Title)
        {
            return unsure("this could be a title above the names; delete it".to_owned());
        }
        let fix =
            message!("it stands where a player's name should; add a first row of names", say_so);
        let mut skipped = SkippedText::new(fix);
        skipped.threshold = names().count().div_ceil(2).max(1);
        // Alone above a column, `Cat` may be a name, or a guess that a phone gave a capital.
        if look_like_guesses
            || self.is_one_column()
            || below.is_none() && names().all(|name| !is_name(name))
        {
            names()
                .filter(|name| !name.contains(' '))
                .for_each(|name| skipped.add(name, self.first.line));
        }
        Ok(skipped)
    }
}

fn expect_few_columns(row: &Row) -> Result<()> {
    match row.width() > limits::PLAYERS {
        true => Err(limits::too_many_players().at(At::Line(row.line))),
        false => Ok(()),
    }
}

fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn is_name(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

fn is_mark(cell: &str) -> bool {
    cell.is_empty() || is_among(TICKS, cell) || is_among(BLANKS, cell)
}

/// Whether a row looks like a name and then guesses.
fn is_player(row: &Row) -> bool {
    is_name(row.cell(0)) && row.filled() > 1 && !row.cells().skip(1).any(is_name)
}
