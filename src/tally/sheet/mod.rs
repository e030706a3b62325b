//! A round kept in a spreadsheet: a column for each player, or a player at the start of each row.

mod headings;

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use self::headings::{heads_only_guesses, is_guesses, is_remarks, name_columns};
use super::Round;
use crate::error::{Error, Result};
use crate::message::{At, Message, Setting, message};
use crate::names::named;
use crate::text::table::{Dialect, Row, Syntax, is_among, is_number, is_total, rows};
use crate::text::{TextReader, quote, unfence};

/// As many columns as a spreadsheet has.
const MAX_PLAYERS: usize = 16_384;
/// The names are on one of this many first rows.
const TITLE_ROWS: usize = 10;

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

    /// Adds every player of a CSV or TSV table or a workbook.
    pub fn read_table(&mut self, mut reader: TextReader<'_>) -> Result<()> {
        let text = reader.read_list()?;
        self.add_table(&text, &reader)
    }

    /// For a round that is one file: a table if its name or its kind shows that, or if
    /// [`Self::players_in`] was called, and otherwise the guesses of one player called `name`.
    #[doc(hidden)]
    pub fn read_only_file(&mut self, name: &str, mut reader: TextReader<'_>) -> Result<()> {
        let text = reader.read_list()?;
        if reader.dialect() != Dialect::Unknown || self.players_in.is_some() {
            return self.add_table(&text, &reader);
        }
        self.notes.extend(reader.messages());
        self.add_player(name, &text).map_err(|error| reader.named(error))
    }

    fn add_table(&mut self, text: &str, reader: &TextReader) -> Result<()> {
        let fenced = unfence(text).map_err(|error| reader.named(error))?;
        let text = fenced.as_ref().map_or(text, |fenced| &fenced.text);
        let notes = fenced.iter().filter_map(|fenced| fenced.note.clone()).collect();
        let syntax = Syntax::candidates(text, reader.dialect())
            .first()
            .copied()
            .unwrap_or(Syntax::delimited(b','));
        let mut sheet = Sheet { rows: rows(text, syntax).collect(), notes };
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

impl Sheet<'_> {
    fn enter(&mut self, round: &mut Round) -> Result<()> {
        self.trim()?;
        let header = &self.rows[0];
        let (names, guesses) = (name_columns(header), header.cells().position(is_guesses));
        let is_headed = |&last: &usize| guesses.is_some() || heads_only_guesses(header, last);
        match round.players_in {
            None | Some(PlayersIn::Columns) if self.is_ticks() => self.by_ticks(round),
            Some(PlayersIn::Columns) => self.by_columns(round),
            _ if names.last().is_some_and(is_headed) => self.by_headed_rows(&names, guesses, round),
            Some(PlayersIn::Rows) => {
                if self.has_unknown_header() {
                    self.notes.push(self.rows.remove(0).skipped_as("a heading"));
                }
                let names = self.rows[0].cells().position(has_letter).unwrap_or(0);
                self.by_rows(&[names], |column| column > names, round)
            }
            None if self.could_be_by_rows() => Err(Error::input(message!(
                "the players could be along the first row (",
                Setting::PlayersIn,
                " columns), or down the first column (",
                Setting::PlayersIn,
                " rows); say which"
            ))),
            None => self.by_columns(round),
        }
    }

    fn by_headed_rows(
        &mut self,
        names: &[usize],
        guesses: Option<usize>,
        round: &mut Round,
    ) -> Result<()> {
        let header = self.rows.remove(0);
        // Guesses may run on past the last heading.
        let last_heading = (0..header.width()).rfind(|&column| !header.cell(column).is_empty());
        let is_guess = |column: usize| match (guesses, header.cell(column)) {
            (Some(_), "") => {
                last_heading.is_some_and(|last| column > last && is_guesses(header.cell(last)))
            }
            (Some(_), heading) => is_guesses(heading) && !is_remarks(heading),
            (None, heading) => names.iter().all(|&name| column > name) && !is_remarks(heading),
        };
        let has_text = |column| self.rows.iter().any(|row| has_letter(row.cell(column)));
        let is_dropped =
            |column: &usize| !names.contains(column) && !is_guess(*column) && has_text(*column);
        let dropped: Vec<_> = (0..header.width()).filter(is_dropped).collect();
        self.notes.extend(
            dropped.into_iter().map(|column| skipped_column(&header, column, "no guesses")),
        );
        self.by_rows(names, is_guess, round)
    }

    /// Removes titles and a row of sums, and leaves at least one row.
    fn trim(&mut self) -> Result<()> {
        let width = self.rows.iter().take(TITLE_ROWS).map(Row::filled).max();
        let Some(top) = self.rows.iter().position(|row| Some(row.filled()) >= width.min(Some(2)))
        else {
            return Err(Error::input("this table is empty; it needs a row of names, then guesses"));
        };
        self.notes.extend(self.rows.drain(..top).map(|title| title.skipped_as("a title")));
        let is_sum = |row: &mut Row| {
            row.cells().any(is_number)
                && row.cells().all(|cell| cell.is_empty() || is_number(cell) || is_total(cell))
                && (row.cells().any(is_total) || !row.cell(0).is_empty() && row.filled() > 1)
        };
        if self.rows.len() > 1 {
            self.notes.extend(self.rows.pop_if(is_sum).map(|sums| sums.skipped_as("the totals")));
        }
        Ok(())
    }

    /// Whether the first column looks more like names than the first row does.
    fn could_be_by_rows(&self) -> bool {
        let (first, below) = (&self.rows[0], &self.rows[1..]);
        let recurs =
            has_letter(first.cell(0)) && below.iter().any(|row| row.cell(0) == first.cell(0));
        let names: HashSet<_> = below.iter().map(|row| row.cell(0)).collect();
        let has_many_guesses = |row: &Row| row.cell(1).contains([',', ' ']);
        first.width() > 1
            && !below.is_empty()
            && (recurs && self.rows.iter().all(|row| row.filled() == 2)
                || is_player(first) && self.rows.iter().all(|row| is_name(row.cell(0)))
                || self.has_unknown_header()
                    && (names.len() * 2 <= below.len() || below.iter().all(has_many_guesses)))
    }

    /// As in `Child, Found` above `Ann, cat`.
    fn has_unknown_header(&self) -> bool {
        self.rows.len() > 1
            && self.rows[0].cells().all(is_name)
            && self.rows[1..].iter().all(is_player)
    }

    /// Whether there is a row for each word, with a tick under each player who found it.
    fn is_ticks(&self) -> bool {
        let mut marks = self.rows[1..].iter().flat_map(|row| row.cells().skip(1));
        let is_mark =
            |cell: &str| cell.is_empty() || is_among(TICKS, cell) || is_among(BLANKS, cell);
        let corner = self.rows[0].cell(0);
        (corner.is_empty() || is_guesses(corner))
            && self.rows[1..]
                .iter()
                .any(|row| row.cells().skip(1).any(|cell| is_among(TICKS, cell)))
            && marks.all(is_mark)
    }

    fn by_ticks(&mut self, round: &mut Round) -> Result<()> {
        self.notes.push("read as a word on each row, ticked for each player who found it".into());
        check_players(self.rows[0].width())?;
        let names = self.rows[0].cells().skip(1);
        let seats: Vec<_> =
            names.map(|name| (!name.is_empty()).then(|| round.seat(name))).collect();
        for row in &self.rows[1..] {
            for (column, _) in
                row.cells().skip(1).enumerate().filter(|(_, cell)| is_among(TICKS, cell))
            {
                let player = seats.get(column).copied().flatten();
                round.write_down(player.ok_or_else(|| nameless(row, column + 1))?, row.cell(0))?;
            }
        }
        Ok(())
    }

    fn by_rows(
        &mut self,
        names: &[usize],
        is_guess: impl Fn(usize) -> bool,
        round: &mut Round,
    ) -> Result<()> {
        self.notes.push(
            format!(
                "read as a player and guesses on each row, with the names in column {}",
                names[0] + 1
            )
            .into(),
        );
        let (mut seats, mut name) = (HashMap::new(), String::new());
        for row in &self.rows {
            let parts: Vec<_> = names
                .iter()
                .map(|&column| row.cell(column))
                .filter(|part| !part.is_empty())
                .collect();
            // gridlex's own table ends with the words that nobody found.
            if parts.is_empty()
                && row.cells().any(|cell| cell == "missed")
                && row.cell(0).is_empty()
            {
                continue;
            }
            // People leave a name out where it is the same as above.
            if !parts.is_empty() {
                name = parts.join(" ");
            }
            if name.is_empty() {
                return Err(Error::input("this row has no player's name").at(At::Line(row.line)));
            }
            let player = *seats.entry(identity(&name)).or_insert_with(|| round.seat(&name));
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
                quote(names.first_text())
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
                is_remarks(name).then_some("remarks")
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
                    None => return Err(nameless(row, column)),
                }
            }
        }
        Ok(())
    }
}

/// What stays the same when a player types a name twice.
fn identity(name: &str) -> String {
    let name = name.nfkc().collect::<String>().to_lowercase();
    name.trim_end_matches('.').split_whitespace().collect::<Vec<_>>().join(" ")
}

fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn is_name(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

/// Whether a row looks like a name and then guesses.
fn is_player(row: &Row) -> bool {
    is_name(row.cell(0)) && row.filled() > 1 && !row.cells().skip(1).any(is_name)
}

fn nameless(row: &Row, column: usize) -> Error {
    let fault = format!(
        "{} is in column {}, which has no player's name above it",
        quote(row.cell(column)),
        column + 1
    );
    Error::input(fault).at(At::Line(row.line))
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
