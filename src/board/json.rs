//! Boards written as JSON.

use serde_json::value::RawValue;

use super::layout::{Size, add_row};
use super::row::RowReader;
use crate::error::{Error, Result};
use crate::message::At;
use crate::text::{json, quote};

impl RowReader<'_> {
    /// Reads an array of rows, or an object whose `board` field is one or is board text.
    pub(super) fn json_board(&mut self, text: &str, size: Option<Size>) -> Result<Size> {
        let mut board = json::parse(text)?;
        if let Some(fields) = json::object(board) {
            let missing = || Error::input("this JSON object has no \"board\" field");
            board = fields.get("board").ok_or_else(missing)?;
        }
        if let Some(notation) = json::string(board) {
            return self.board(&notation, size);
        }
        if !json::is_array(board) {
            return Err(unexpected(board, "an array of rows"));
        }
        self.first_reading(board.get(), |reader| {
            let mut found = (0, 0);
            json::for_each(board, |row| add_row(&mut found, reader.json_row(row)))?;
            Ok(found)
        })
    }

    fn json_row(&mut self, row: &RawValue) -> Result<usize> {
        if let Some(text) = json::string(row) {
            return self.row(&text);
        }
        if !json::is_array(row) {
            return Err(unexpected(row, "a row: a string or an array of tiles"));
        }
        let mut width = 0;
        json::for_each(row, |tile| {
            width += 1;
            let read = match json::string(tile) {
                Some(text) => self.whole_tile(&text),
                None if tile.get() == "null" => self.whole_tile(""),
                None => Err(unexpected(tile, "a tile in double quotes")),
            };
            read.map_err(|error| error.at(At::Tile(width)))
        })?;
        Ok(width)
    }
}

fn unexpected(found: &RawValue, wanted: &str) -> Error {
    Error::input(format!("found {} in place of {wanted}", quote(found.get())))
}
