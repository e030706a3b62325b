//! A round kept in a spreadsheet: a column per player, under a row of names.

use super::Round;
use crate::error::{Error, Result};
use crate::message::{At, message};
use crate::text::table::{Row, delimiter_of, rows};
use crate::text::{TextReader, quote};

/// As many columns as a spreadsheet has.
const MAX_PLAYERS: usize = 16_384;

impl Round {
    /// Adds a player for each column of a CSV or TSV table whose first row holds their names.
    pub fn read_table(&mut self, mut reader: TextReader<'_>) -> Result<()> {
        let text = reader.read_list()?;
        self.notes.extend(reader.messages());
        self.add_table(&text, reader.name()).map_err(|error| error.at(At::Input(reader.name())))
    }

    fn add_table(&mut self, text: &str, source: &str) -> Result<()> {
        let mut rows = rows(text, delimiter_of(text).unwrap_or(b','));
        let sample = rows.by_ref().take(10).collect::<Result<Vec<_>>>()?;
        let width = sample.iter().map(Row::filled).max().unwrap_or(0);
        let Some(header) = sample.iter().position(|row| row.filled() >= width.min(2)) else {
            return Err(Error::input("this table is empty; it needs a row of names, then guesses"));
        };
        let names = &sample[header];
        if names.width() > MAX_PLAYERS {
            return Err(Error::limit(format!("past the limit of {MAX_PLAYERS} players")));
        }
        if header > 0 || width == 1 {
            let first = quote(names.cells().find(|name| !name.is_empty()).unwrap_or(""));
            let note =
                format!("took the players' names from line {}, starting with {first}", names.line);
            self.notes.push(message!(note).at(At::Input(source)));
        }
        let seats: Vec<_> =
            names.cells().map(|name| (!name.is_empty()).then(|| self.seat(name))).collect();
        for row in sample.into_iter().skip(header + 1).map(Ok).chain(rows) {
            let row = row?;
            for (column, cell) in row.cells().enumerate() {
                match seats.get(column).copied().flatten() {
                    Some(player) => self.write_down(player, cell)?,
                    // Row numbers in a margin are nobody's guesses.
                    None if !cell.contains(char::is_alphabetic) => {}
                    None => {
                        return Err(Error::input(format!(
                            "{} is in column {}, which has no player's name above it",
                            quote(cell),
                            column + 1
                        ))
                        .at(At::Line(row.line)));
                    }
                }
            }
        }
        Ok(())
    }
}
