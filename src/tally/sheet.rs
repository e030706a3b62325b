//! A round kept in a spreadsheet: a column for each player, or a player at the start of each row.

use std::collections::HashMap;

use super::Round;
use crate::error::{Error, Result};
use crate::message::{At, Message, Setting, message};
use crate::names::named;
use crate::text::table::{Dialect, Row, Syntax, is_among, is_number, is_total, rows};
use crate::text::{TextReader, quote};

/// As many columns as a spreadsheet has.
const MAX_PLAYERS: usize = 16_384;
/// The names are on one of this many first rows.
const TITLE_ROWS: usize = 10;

const PLAYER_HEADINGS: &str = "player players name names team student pupil who user username";
const GUESS_HEADINGS: &str = "word words guess guesses answer answers";
const REMARK_HEADINGS: &str = "remark remarks note notes comment comments date time timestamp \
    bemerkung bemerkungen remarque remarques notas";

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

    /// Adds every player of a CSV or TSV table or a workbook.
    pub fn read_table(&mut self, mut reader: TextReader<'_>) -> Result<()> {
        let text = reader.read_list()?;
        self.add_table(&text, &reader)
    }

    /// For a round that is one file: a table if its name or its kind shows that, or if
    /// [`Self::players_in`] was called, and otherwise the guesses of one player called `name`.
    pub fn read_only_file(&mut self, name: &str, mut reader: TextReader<'_>) -> Result<()> {
        let text = reader.read_list()?;
        if reader.dialect() != Dialect::Unknown || self.players_in.is_some() {
            return self.add_table(&text, &reader);
        }
        self.notes.extend(reader.messages());
        self.add_player(name, &text).map_err(|error| reader.named(error))
    }

    fn add_table(&mut self, text: &str, reader: &TextReader) -> Result<()> {
        let syntax = Syntax::candidates(text, reader.dialect())
            .first()
            .copied()
            .unwrap_or(Syntax::delimited(b','));
        let mut sheet = Sheet { rows: rows(text, syntax).collect(), notes: Vec::new() };
        sheet.enter(self).map_err(|error| reader.named(error))?;
        self.notes.extend(reader.messages());
        self.notes.extend(sheet.notes.into_iter().map(|note| note.at(At::Input(reader.name()))));
        Ok(())
    }
}

struct Sheet<'a> {
    rows: Vec<Row<'a>>,
    notes: Vec<Message>,
}

fn first_text<'r>(row: &'r Row) -> &'r str {
    row.cells().find(|cell| !cell.is_empty()).unwrap_or("")
}

impl Sheet<'_> {
    fn enter(&mut self, round: &mut Round) -> Result<()> {
        self.trim()?;
        let headed = |names| self.rows[0].cells().position(|cell| is_among(names, cell));
        match (round.players_in, headed(PLAYER_HEADINGS), headed(GUESS_HEADINGS)) {
            (Some(PlayersIn::Columns), ..) => self.by_columns(round),
            (_, Some(names), guesses) if guesses.is_some() || self.heads_only_guesses(names) => {
                let header = self.rows.remove(0);
                // Guesses may run on past the last heading.
                let is_guess = |column: usize| match guesses {
                    Some(first) => {
                        column == first
                            || column > first
                                && header
                                    .cells()
                                    .skip(first + 1)
                                    .take(column - first)
                                    .all(str::is_empty)
                    }
                    None => column > names && !is_among(REMARK_HEADINGS, header.cell(column)),
                };
                let has_text = |column| {
                    self.rows.iter().any(|row| row.cell(column).contains(char::is_alphabetic))
                };
                let dropped: Vec<_> = (0..header.width())
                    .filter(|&column| column != names && !is_guess(column) && has_text(column))
                    .collect();
                self.notes.extend(
                    dropped.into_iter().map(|column| skipped_column(&header, column, "no guesses")),
                );
                self.by_rows(names, is_guess, round)
            }
            (Some(PlayersIn::Rows), ..) => self.by_rows(0, |column| column > 0, round),
            _ if self.could_be_by_rows() => Err(Error::input(message!(
                "the players could be along the first row (",
                Setting::PlayersIn,
                " columns), or down the first column (",
                Setting::PlayersIn,
                " rows); say which"
            ))),
            _ => self.by_columns(round),
        }
    }

    /// Removes titles and a row of sums, and leaves at least one row.
    fn trim(&mut self) -> Result<()> {
        let width = self.rows.iter().take(TITLE_ROWS).map(Row::filled).max();
        let Some(top) = self.rows.iter().position(|row| Some(row.filled()) >= width.min(Some(2)))
        else {
            return Err(Error::input("this table is empty; it needs a row of names, then guesses"));
        };
        let skipped = |row: Row, role| {
            message!(format!(
                "skipped line {}, which starts {}, as {role}",
                row.line,
                quote(first_text(&row))
            ))
            .warning()
        };
        self.notes.extend(self.rows.drain(..top).map(|title| skipped(title, "a title")));
        let is_sum = |row: &mut Row| {
            row.cells().any(is_number)
                && row.cells().all(|cell| cell.is_empty() || is_number(cell) || is_total(cell))
                && (row.cells().any(is_total) || !row.cell(0).is_empty() && row.filled() > 1)
        };
        if self.rows.len() > 1 {
            self.notes.extend(self.rows.pop_if(is_sum).map(|sums| skipped(sums, "the totals")));
        }
        Ok(())
    }

    /// As in `Name, Word 1, Word 2`.
    fn heads_only_guesses(&self, names: usize) -> bool {
        let is_guess = |heading: &str| {
            let heading =
                heading.trim_end_matches(|c: char| c.is_ascii_digit() || " #_".contains(c));
            heading.is_empty()
                || is_among(GUESS_HEADINGS, heading)
                || is_among(REMARK_HEADINGS, heading)
        };
        self.rows[0].width() > names + 1 && self.rows[0].cells().skip(names + 1).all(is_guess)
    }

    /// Whether the first column looks more like names than the first row does.
    fn could_be_by_rows(&self) -> bool {
        let (first, below) = (&self.rows[0], &self.rows[1..]);
        let is_name = |cell: &str| cell.starts_with(char::is_uppercase);
        let are_words = |row: &Row| row.filled() > 1 && !row.cells().skip(1).any(is_name);
        let recurs = first.cell(0).contains(char::is_alphabetic)
            && below.iter().any(|row| row.cell(0) == first.cell(0));
        first.width() > 1
            && !below.is_empty()
            && (recurs && self.rows.iter().all(|row| row.filled() == 2)
                || are_words(first) && self.rows.iter().all(|row| is_name(row.cell(0))))
    }

    fn by_rows(
        &mut self,
        names: usize,
        is_guess: impl Fn(usize) -> bool,
        round: &mut Round,
    ) -> Result<()> {
        self.notes.push(
            format!(
                "read as a player and guesses on each row, with the names in column {}",
                names + 1
            )
            .into(),
        );
        let (mut seats, mut name) = (HashMap::new(), "");
        for row in &self.rows {
            // gridlex's own table ends with the words that nobody found.
            if row.cell(names).is_empty()
                && row.cells().any(|cell| cell == "missed")
                && row.cell(0).is_empty()
            {
                continue;
            }
            // People leave a name out where it is the same as above.
            name = Some(row.cell(names)).filter(|name| !name.is_empty()).unwrap_or(name);
            if name.is_empty() {
                return Err(Error::input("this row has no player's name").at(At::Line(row.line)));
            }
            let player = *seats.entry(name.to_lowercase()).or_insert_with(|| round.seat(name));
            check_players(seats.len())?;
            row.cells()
                .enumerate()
                .filter(|&(column, _)| is_guess(column))
                .try_for_each(|(_, cell)| round.write_down(player, cell))?;
        }
        Ok(())
    }

    fn by_columns(&mut self, round: &mut Round) -> Result<()> {
        let (names, below) = (&self.rows[0], &self.rows[1..]);
        check_players(names.width())?;
        if names.filled() == 1 {
            self.notes.push(message!(
                format!("took the player's name from line {}: ", names.line),
                quote(first_text(names))
            ));
        }
        // Whether each column has a number, and whether it has a letter.
        let mut holds = vec![(false, false); names.width()];
        for row in below {
            for ((has_number, has_letter), cell) in holds.iter_mut().zip(row.cells()) {
                *has_number |= cell.contains(char::is_numeric);
                *has_letter |= cell.contains(char::is_alphabetic);
            }
        }
        let mut seats = Vec::new();
        for (column, name) in names.cells().enumerate() {
            let role = if holds[column] == (true, false) {
                Some("numbers")
            } else {
                name.split(' ').any(|word| is_among(REMARK_HEADINGS, word)).then_some("remarks")
            };
            let role = role.filter(|_| !name.is_empty());
            self.notes.extend(role.map(|role| skipped_column(names, column, role)));
            seats.push((!name.is_empty()).then(|| role.is_none().then(|| round.seat(name))));
        }
        for row in below {
            for (column, cell) in row.cells().enumerate() {
                match seats.get(column).copied().flatten() {
                    Some(Some(player)) => round.write_down(player, cell)?,
                    Some(None) => {}
                    // Row numbers in a margin are nobody's guesses.
                    None if !cell.contains(char::is_alphabetic) => {}
                    None => {
                        let fault = format!(
                            "{} is in column {}, which has no player's name above it",
                            quote(cell),
                            column + 1
                        );
                        return Err(Error::input(fault).at(At::Line(row.line)));
                    }
                }
            }
        }
        Ok(())
    }
}

fn skipped_column(header: &Row, column: usize, holding: &str) -> Message {
    message!(format!(
        "skipped column {} ({}), which holds {holding}",
        column + 1,
        quote(header.cell(column))
    ))
    .warning()
}

fn check_players(count: usize) -> Result<()> {
    if count > MAX_PLAYERS {
        Err(Error::limit(format!("past the limit of {MAX_PLAYERS} players")))
    } else {
        Ok(())
    }
}
