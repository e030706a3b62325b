//! Taking the players and their guesses from a table, in each way that it can be set out.

use std::collections::HashMap;

use gridlex_base::prelude::*;
use gridlex_lists::table::{Row, is_among};
use unicode_normalization::UnicodeNormalization;

use super::headings::{heads_no_guesses, heads_player_details, is_guesses, mentions_remarks};
use super::margins::{Case, is_plainly_title, is_sums};
use super::{Entry, Sheet, TICKS, expect_few_columns, has_letter, is_mark, is_name};
use crate::error::{Error, Result};
use crate::message::{At, Message, Setting, message};
use crate::tally::aside::Aside;
use crate::text::quote;

/// What a column of a table with a player on each row is for.
enum Role {
    Guesses,
    Nothing,
    /// Its heading does not tell, so its text goes to this one of the entry's asides.
    Unknown(usize),
}

impl Sheet<'_> {
    /// Shows `read` each row under the first, apart from sums, comments and, if the first row
    /// `is_header`, copies of it.
    fn read_rows(
        &self,
        is_header: bool,
        entry: &mut Entry,
        mut read: impl FnMut(&Row, &mut Entry) -> Result<()>,
    ) -> Result<()> {
        let fate = "its row looks like sums or a comment; delete the row, or move the word";
        let mut aside = Aside::new(fate.into());
        let mut roles = Vec::new();
        for row in self.below() {
            let role = if is_sums(&row) {
                // A word with ticks beside it looks much the same.
                if !is_name(row.first_text()) || row.cells().skip(1).all(is_mark) {
                    aside.add(row.first_text(), row.line);
                }
                "the totals"
            } else if row.is_comment() {
                let rest = row.cells().skip(1).chain([row.cell(0).trim_start_matches('#')]);
                rest.filter(|cell| !cell.trim().contains(' '))
                    .for_each(|cell| aside.add(cell, row.line));
                "a comment"
            } else if is_header && row.cells().eq(self.first.cells()) {
                "the headings again"
            } else {
                read(&row, entry).map_err(|error| error.at(At::Line(row.line)))?;
                continue;
            };
            if !roles.contains(&role) {
                roles.push(role);
                entry.notes.push(row.skipped_as(role));
            }
        }
        entry.asides.push(aside);
        Ok(())
    }

    pub(super) fn by_ticks(&self, entry: &mut Entry) -> Result<()> {
        entry.notes.push("read as a word on each row, ticked for each player who found it".into());
        expect_few_columns(&self.first)?;
        let mut seats = Vec::new();
        for name in self.first.cells().skip(1) {
            let is_player = !name.is_empty() && !heads_no_guesses(name);
            seats.push(is_player.then(|| entry.round.seat(name)).transpose()?);
        }
        self.read_rows(true, entry, |row, entry| {
            for (column, cell) in row.cells().enumerate().skip(1) {
                match (seats.get(column - 1).copied().flatten(), is_among(TICKS, cell)) {
                    (Some(player), true) => entry.round.write_down(player, row.cell(0))?,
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
        entry: &mut Entry,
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
                Role::Guesses
            } else if names.contains(&column) {
                Role::Nothing
            } else if heads_no_guesses(heading) || heads_player_details(heading) {
                entry.notes.push(skipped_column(header, column, "no guesses"));
                Role::Nothing
            } else {
                if !heading.is_empty() {
                    entry.notes.push(skipped_column(header, column, "no guesses"));
                }
                let fix = "head it \"words\" if it holds guesses, or \"notes\" if not";
                let place = match heading {
                    "" => "its column has no heading".to_owned(),
                    _ => format!("it is under {}", quote(heading)),
                };
                entry.asides.push(Aside::new(format!("{place}; {fix}").into()));
                Role::Unknown(entry.asides.len() - 1)
            });
        }
        let mut players = PlayerRows::new(names, roles, entry);
        self.read_rows(true, entry, |row, entry| players.read(row, entry))
    }

    /// A player on each row, under no headings that are known.
    pub(super) fn by_bare_rows(&self, entry: &mut Entry) -> Result<()> {
        let first = &self.first;
        let add_headings = "put a row of headings, player and words, above the first player";
        let column = first.cells().position(has_letter).unwrap_or(0);
        let has_header = self.has_unknown_header()
            && !self.sample().any(|row| row.cell(column) == first.cell(column));
        if has_header {
            entry.notes.push(first.skipped_as("a heading"));
            let fate = format!("its row looks like headings; {add_headings}");
            let mut aside = Aside::new(fate.into());
            first.cells().skip(column + 1).for_each(|cell| aside.add(cell, first.line));
            entry.asides.push(aside);
        } else if let Some(title) = self.titles.last().filter(|title| !is_plainly_title(title)) {
            let text = quote(title.first_text());
            let fault =
                format!("{text} could be a title or a player with no guesses; {add_headings}");
            return Err(Error::input(fault).at(At::Line(title.line)));
        }
        let roles = (0..=column).map(|_| Role::Nothing).chain([Role::Guesses]).collect();
        let names = [column];
        let mut players = PlayerRows::new(&names, roles, entry);
        if !has_header {
            players.read(first, entry).map_err(|error| error.at(At::Line(first.line)))?;
        }
        self.read_rows(has_header, entry, |row, entry| players.read(row, entry))
    }

    pub(super) fn by_columns(&self, entry: &mut Entry) -> Result<()> {
        let names = &self.first;
        expect_few_columns(names)?;
        if names.filled() == 1 {
            let name = quote(names.first_text());
            entry
                .notes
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
        let mut seats = Vec::new();
        for (column, name) in names.cells().enumerate() {
            let holding = match holds[column] {
                _ if name.is_empty() => Some(""),
                (true, false) => Some("numbers"),
                _ if heads_no_guesses(name) => Some("no guesses"),
                _ if mentions_remarks(name) && entry.round.players_in.is_none() => {
                    return Err(player_or_remarks(names, column));
                }
                _ => None,
            };
            let told = holding.filter(|holding| !holding.is_empty());
            entry.notes.extend(told.map(|holding| skipped_column(names, column, holding)));
            seats.push(holding.is_none().then(|| entry.round.seat(name)).transpose()?);
        }
        // Names in lower case could come again as guesses.
        let is_header =
            names.filled() > 1 && names.cells().any(|name| Case::of(name) == Case::Title);
        self.read_rows(is_header, entry, |row, entry| {
            for (column, cell) in row.cells().enumerate() {
                match seats.get(column).copied().flatten() {
                    Some(player) => entry.round.write_down(player, cell)?,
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
    roles: Vec<Role>,
    seats: HashMap<String, usize>,
    /// The latest name as it was typed, and its seat.
    latest: Option<(String, usize)>,
}

impl<'a> PlayerRows<'a> {
    fn new(names: &'a [usize], roles: Vec<Role>, entry: &mut Entry) -> Self {
        let layout = "read as a player and guesses on each row";
        entry.notes.push(format!("{layout}, with the names in column {}", names[0] + 1).into());
        Self { names, roles, seats: HashMap::new(), latest: None }
    }

    fn read(&mut self, row: &Row, entry: &mut Entry) -> Result<()> {
        let parts = self.names.iter().map(|&column| row.cell(column));
        let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ");
        // gridlex's own table ends with the words that nobody found.
        if name.is_empty() && row.cell(0).is_empty() && row.cell(4) == "missed" {
            return Ok(());
        }
        let player = match &self.latest {
            // People leave a name out where it is the same as above.
            Some((latest, seat)) if name.is_empty() || name == *latest => *seat,
            None if name.is_empty() => return Err(Error::input("this row has no player's name")),
            _ => self.seat(name, entry)?,
        };
        for (column, cell) in row.cells().enumerate() {
            match self.roles[column.min(self.roles.len() - 1)] {
                Role::Guesses => entry.round.write_down(player, cell)?,
                Role::Unknown(aside) if !is_mark(cell) => entry.asides[aside].add(cell, row.line),
                Role::Unknown(_) | Role::Nothing => {}
            }
        }
        Ok(())
    }

    fn seat(&mut self, name: String, entry: &mut Entry) -> Result<usize> {
        let identity = identity(&name);
        let seat = match self.seats.get(&identity) {
            Some(&seat) => seat,
            None => *self.seats.entry(identity).or_insert(entry.round.seat(&name)?),
        };
        self.latest = Some((name, seat));
        Ok(seat)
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
