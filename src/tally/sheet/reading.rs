//! Taking the players and their guesses from a table, in each way that it can be set out.

use std::collections::HashMap;

use gridlex_base::prelude::*;
use gridlex_lists::table::{Row, is_among};
use unicode_normalization::UnicodeNormalization;

use super::headings::{heads_no_guesses, heads_player_details, is_guesses, mentions_remarks};
use super::margins::{Case, is_plainly_title, is_sums};
use super::{RoundTable, TICKS, TableOutput, expect_few_columns, has_letter, is_mark, is_name};
use crate::error::{Error, Result};
use crate::message::{At, Message, Setting, message};
use crate::tally::skipped::SkippedText;
use crate::text::quote;

/// What a column of a table with a player on each row is for.
enum ColumnRole {
    Guesses,
    Nothing,
    /// Its heading does not tell, so its text goes to this index of [`TableOutput::skipped`].
    Unknown(usize),
}

impl RoundTable<'_> {
    /// Shows `read` each row under the first, apart from sums, comments and, if the first row
    /// `is_header`, copies of it.
    fn read_rows(
        &self,
        is_header: bool,
        out: &mut TableOutput,
        mut read: impl FnMut(&Row, &mut TableOutput) -> Result<()>,
    ) -> Result<()> {
        let reason = "its row looks like sums or a comment; delete the row, or move the word";
        let mut skipped = SkippedText::new(reason.into());
        let mut roles = Vec::new();
        for row in self.below() {
            let role = if is_sums(&row) {
                // A word with ticks beside it looks much the same.
                if !is_name(row.first_text()) || row.cells().skip(1).all(is_mark) {
                    skipped.add(row.first_text(), row.line);
                }
                "the totals"
            } else if row.is_comment() {
                let rest = row.cells().skip(1).chain([row.cell(0).trim_start_matches('#')]);
                rest.filter(|cell| !cell.trim().contains(' '))
                    .for_each(|cell| skipped.add(cell, row.line));
                "a comment"
            } else if is_header && row.cells().eq(self.first.cells()) {
                "the headings again"
            } else {
                read(&row, out).map_err(|error| error.at(At::Line(row.line)))?;
                continue;
            };
            if !roles.contains(&role) {
                roles.push(role);
                out.notes.push(row.skipped_as(role));
            }
        }
        out.skipped.push(skipped);
        Ok(())
    }

    pub(super) fn by_ticks(&self, out: &mut TableOutput) -> Result<()> {
        out.notes.push("read as a word on each row, ticked for each player who found it".into());
        expect_few_columns(&self.first)?;
        let mut players = Vec::new();
        for name in self.first.cells().skip(1) {
            let is_player = !name.is_empty() && !heads_no_guesses(name);
            players.push(is_player.then(|| out.round.register(name)).transpose()?);
        }
        self.read_rows(true, out, |row, out| {
            for (column, cell) in row.cells().enumerate().skip(1) {
                match (players.get(column - 1).copied().flatten(), is_among(TICKS, cell)) {
                    (Some(player), true) => out.round.add_guesses(player, row.cell(0))?,
                    (Some(_), false) if !is_mark(cell) => {
                        let fix = "is no tick; write x, or leave it empty";
                        return Err(Error::input(format!("{} {fix}", quote(cell))));
                    }
                    (None, true) if self.first.cell(column).is_empty() => {
                        return Err(nameless(row, column));
                    }
                    _ => {}
                }
            }
            Ok(())
        })
    }

    /// `names` are the columns that name a player, and `guesses` is the first that is headed so.
    pub(super) fn by_headed_rows(
        &self,
        names: &[usize],
        guesses: Option<usize>,
        out: &mut TableOutput,
    ) -> Result<()> {
        let header = &self.first;
        expect_few_columns(header)?;
        let last_heading = (0..header.width()).rfind(|&column| !header.cell(column).is_empty());
        let last_heading = last_heading.unwrap_or(0);
        // The last role is also that of every column past the headings.
        let mut roles = Vec::new();
        for column in 0..=last_heading + 1 {
            let heading = header.cell(column);
            let is_guess = match (guesses, heading) {
                (Some(_), "") => column > last_heading && is_guesses(header.cell(last_heading)),
                (Some(_), _) => is_guesses(heading) && !mentions_remarks(heading),
                (None, _) => names.iter().all(|&name| column > name) && !mentions_remarks(heading),
            };
            roles.push(if is_guess {
                ColumnRole::Guesses
            } else if names.contains(&column) {
                ColumnRole::Nothing
            } else if heads_no_guesses(heading) || heads_player_details(heading) {
                out.notes.push(skipped_column(header, column, "no guesses"));
                ColumnRole::Nothing
            } else {
                if !heading.is_empty() {
                    out.notes.push(skipped_column(header, column, "no guesses"));
                }
                let fix = "head it \"words\" if it holds guesses, or \"notes\" if not";
                let place = match heading {
                    "" => "its column has no heading".to_owned(),
                    _ => format!("it is under {}", quote(heading)),
                };
                out.skipped.push(SkippedText::new(format!("{place}; {fix}").into()));
                ColumnRole::Unknown(out.skipped.len() - 1)
            });
        }
        let mut players = PlayerRows::new(names, roles, out);
        self.read_rows(true, out, |row, out| players.read(row, out))
    }

    /// A player on each row, under no headings that are known.
    pub(super) fn by_bare_rows(&self, out: &mut TableOutput) -> Result<()> {
        let first = &self.first;
        let add_headings = "put a row of headings, player and words, above the first player";
        let column = first.cells().position(has_letter).unwrap_or(0);
        let has_header = self.has_unknown_header()
            && !self.sample().any(|row| row.cell(column) == first.cell(column));
        if has_header {
            out.notes.push(first.skipped_as("a heading"));
            let reason = format!("its row looks like headings; {add_headings}");
            let mut skipped = SkippedText::new(reason.into());
            first.cells().skip(column + 1).for_each(|cell| skipped.add(cell, first.line));
            out.skipped.push(skipped);
        } else if let Some(title) = self.titles.last().filter(|title| !is_plainly_title(title)) {
            let text = quote(title.first_text());
            let fault =
                format!("{text} could be a title or a player with no guesses; {add_headings}");
            return Err(Error::input(fault).at(At::Line(title.line)));
        }
        let roles =
            (0..=column).map(|_| ColumnRole::Nothing).chain([ColumnRole::Guesses]).collect();
        let names = [column];
        let mut players = PlayerRows::new(&names, roles, out);
        if !has_header {
            players.read(first, out).map_err(|error| error.at(At::Line(first.line)))?;
        }
        self.read_rows(has_header, out, |row, out| players.read(row, out))
    }

    pub(super) fn by_columns(&self, out: &mut TableOutput) -> Result<()> {
        let names = &self.first;
        expect_few_columns(names)?;
        if names.filled() == 1 {
            let name = quote(names.first_text());
            out.notes
                .push(format!("took the player's name from line {}: {name}", names.line).into());
        }
        // Whether each column has a number, and whether it has a letter.
        let mut holds = vec![(false, false); names.width()];
        for row in self.below().filter(|row| !is_sums(row) && !row.is_comment()) {
            for ((has_number, has_letter), cell) in holds.iter_mut().zip(row.cells()) {
                *has_number |= cell.contains(char::is_numeric);
                *has_letter |= cell.contains(char::is_alphabetic);
            }
        }
        let mut players = Vec::new();
        for (column, name) in names.cells().enumerate() {
            let holding = match holds[column] {
                _ if name.is_empty() => Some(""),
                (true, false) => Some("numbers"),
                _ if heads_no_guesses(name) => Some("no guesses"),
                _ if mentions_remarks(name) && out.round.players_in.is_none() => {
                    return Err(player_or_remarks(names, column));
                }
                _ => None,
            };
            let told = holding.filter(|holding| !holding.is_empty());
            out.notes.extend(told.map(|holding| skipped_column(names, column, holding)));
            players.push(holding.is_none().then(|| out.round.register(name)).transpose()?);
        }
        // Names in lower case could come again as guesses.
        let is_header =
            names.filled() > 1 && names.cells().any(|name| Case::of(name) == Case::Title);
        self.read_rows(is_header, out, |row, out| {
            for (column, cell) in row.cells().enumerate() {
                match players.get(column).copied().flatten() {
                    Some(player) => out.round.add_guesses(player, cell)?,
                    // Row numbers in a margin are nobody's guesses.
                    None if !has_letter(cell) || !names.cell(column).is_empty() => {}
                    None => return Err(nameless(row, column)),
                }
            }
            Ok(())
        })
    }
}

/// Reads rows that each have a player's name beside some guesses.
struct PlayerRows<'a> {
    names: &'a [usize],
    /// The last is also that of any further column.
    roles: Vec<ColumnRole>,
    players: HashMap<String, usize>,
    /// The latest name as it was typed, and its index.
    latest: Option<(String, usize)>,
}

impl<'a> PlayerRows<'a> {
    fn new(names: &'a [usize], roles: Vec<ColumnRole>, out: &mut TableOutput) -> Self {
        let layout = "read as a player and guesses on each row";
        out.notes.push(format!("{layout}, with the names in column {}", names[0] + 1).into());
        Self { names, roles, players: HashMap::new(), latest: None }
    }

    fn read(&mut self, row: &Row, out: &mut TableOutput) -> Result<()> {
        let parts = self.names.iter().map(|&column| row.cell(column));
        let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ");
        // gridlex's own table ends with the words that nobody found.
        if name.is_empty() && row.cell(0).is_empty() && row.cell(4) == "missed" {
            return Ok(());
        }
        let player = match &self.latest {
            // People leave a name out where it is the same as above.
            Some((latest, index)) if name.is_empty() || name == *latest => *index,
            None if name.is_empty() => return Err(Error::input("this row has no player's name")),
            _ => self.register(name, out)?,
        };
        for (column, cell) in row.cells().enumerate() {
            match self.roles[column.min(self.roles.len() - 1)] {
                ColumnRole::Guesses => out.round.add_guesses(player, cell)?,
                ColumnRole::Unknown(skipped) if !is_mark(cell) => {
                    out.skipped[skipped].add(cell, row.line)
                }
                ColumnRole::Unknown(_) | ColumnRole::Nothing => {}
            }
        }
        Ok(())
    }

    fn register(&mut self, name: String, out: &mut TableOutput) -> Result<usize> {
        let identity = identity(&name);
        let index = match self.players.get(&identity) {
            Some(&index) => index,
            None => *self.players.entry(identity).or_insert(out.round.register(&name)?),
        };
        self.latest = Some((name, index));
        Ok(index)
    }
}

/// What stays the same when a player types a name twice.
fn identity(name: &str) -> String {
    let name = name.nfkc().collect::<String>().to_lowercase();
    name.trim_end_matches('.').split_whitespace().collect::<Vec<_>>().join(" ")
}

fn nameless(row: &Row, column: usize) -> Error {
    let text = quote(row.cell(column));
    Error::input(format!("{text} is in column {}, which has no player's name above it", column + 1))
}

fn player_or_remarks(header: &Row, column: usize) -> Error {
    let heading = quote(header.cell(column));
    let cause = format!("column {} ({heading}) could be a player or remarks; ", column + 1);
    let fix = message!("head it \"notes\", or give ", Setting::PlayersIn, " columns for a player");
    Error::input(message!(cause, fix)).at(At::Line(header.line))
}

fn skipped_column(header: &Row, column: usize, holding: &str) -> Message {
    let heading = quote(header.cell(column));
    format!("skipped column {} ({heading}), which holds {holding}", column + 1).into()
}
