//! Boards written as JSON, or as a value in a program.

use gridlex_base::prelude::*;
use gridlex_lists::json::{self, JsonField};
use gridlex_lists::literal::{Program, looks_like_source};
use gridlex_lists::{Parts, prefer};
use serde_json::value::RawValue;

use super::doubts::check_one_array;
use super::layout::{BoardSize, add_row};
use super::pasted::spaces;
use super::row::RowReader;
use super::slashes;
use crate::error::{Error, Result};
use crate::message::{At, Message, message};
use crate::text::{letter_count, quote};

/// Words that mark a field as the board, where several could be.
const BOARD_NAMES: [&str; 5] = ["board", "grid", "tiles", "letters", "matrix"];
const MAX_DEPTH: usize = 4;

impl RowReader<'_> {
    /// Reads an array of rows, or an object with one, in JSON or in a program. It returns `None`
    /// for any other text.
    pub(super) fn structured_board(
        &mut self,
        text: &str,
        size: Option<BoardSize>,
        parts: &Parts,
        notes: &mut Vec<Message>,
    ) -> Result<Option<BoardSize>> {
        let as_json = json::looks_like_json(text).then(|| json::parse(text));
        if let Some(Ok(value)) = as_json {
            return self.json_value(value, size, parts, notes).map(Some);
        }
        let is_source = text.contains(['\'', '"', '`']) && looks_like_source(text);
        let program = if is_source { Program::scan(text) } else { Program::default() };
        let found = program.literals.into_iter().map(|literal| Ok((literal.name, literal.json?)));
        let found: Result<Vec<_>> = found.collect();
        let found = match (found, as_json) {
            (Ok(found), _) if !found.is_empty() => found,
            // JSON has no single quotes, so what is wrong there is wrong as a program's value.
            (Err(error), _) if text.contains('\'') => return Err(error),
            (_, Some(Err(error))) | (Err(error), _) => return Err(error),
            _ => return Ok(None),
        };
        let values: Vec<_> = found.iter().map(|(_, json)| json.as_str()).collect();
        let fields = found.iter().map(|(name, json)| format!("\"{name}\":{json}"));
        let document = match values[..] {
            [only] => only.to_owned(),
            // A loop has printed a row at a time.
            _ if found.iter().all(|(name, _)| name.contains(' ')) => {
                format!("[{}]", values.join(","))
            }
            _ => format!("{{{}}}", fields.collect::<Vec<_>>().join(",")),
        };
        self.json_value(json::parse(&document)?, size, parts, notes).map(Some)
    }

    fn json_value(
        &mut self,
        value: &RawValue,
        size: Option<BoardSize>,
        parts: &Parts,
        notes: &mut Vec<Message>,
    ) -> Result<BoardSize> {
        let Some(fields) = json::object(value) else {
            return self.checked_board(value, size, notes);
        };
        let asked = fields.iter().find(|field| parts.include(&field.key));
        if let Some(field) = asked.or_else(|| fields.iter().rfind(|field| field.key == "board")) {
            return self.json_value(field.value, size, &Parts::default(), notes);
        }
        let mut grids = Vec::new();
        self.find_grids(&fields, "", size, &mut grids);
        prefer(&mut grids, |(name, _)| parts.include(name));
        prefer(&mut grids, |(name, _)| {
            BOARD_NAMES.iter().any(|known| name.to_lowercase().contains(known))
        });
        prefer(&mut grids, |(_, value)| json::is_array(value));
        if grids.is_empty() {
            return Err(Error::input(
                "this JSON object has no \"board\" field, nor any other that holds rows of tiles",
            ));
        }
        let (name, board) = parts.choose(grids, "grids")?;
        notes.push(message!("read the board in the field ", quote(&name)));
        self.checked_board(board, size, notes)
    }

    /// Reads a board whose spaces may be holes, and fails if it may not be one board.
    fn checked_board(
        &mut self,
        board: &RawValue,
        size: Option<BoardSize>,
        notes: &mut Vec<Message>,
    ) -> Result<BoardSize> {
        let has_strings =
            board.get().strip_prefix('[').is_some_and(|it| it.trim_start().starts_with('"'));
        let rows: Vec<String> = match has_strings && board.get().contains(' ') {
            true => serde_json::from_str(board.get()).unwrap_or_default(),
            false => Vec::new(),
        };
        let is_spelled_out =
            |row: &String| row.len() > 2 && row.split(' ').all(|tile| letter_count(tile) == 1);
        // As holes, those spaces would leave no tiles side by side.
        self.spaces_are_holes &= rows.is_empty() || !rows.iter().all(is_spelled_out);
        let pictured = match self.spaces_are_holes {
            true => None,
            false => spaces::with_holes(rows.iter().map(String::as_str), notes),
        };
        let found = match pictured {
            Some(rows) => self.board(&rows.join("/"), size)?,
            None => self.json_board(board, size)?,
        };
        if size.is_none() && json::is_array(board) {
            check_one_array(has_strings, found, self.tiles)?;
        }
        Ok(found)
    }

    /// Collects each field that reads as a board of two rows and columns or more, by its path.
    fn find_grids<'j>(
        &mut self,
        fields: &[JsonField<'j>],
        path: &str,
        size: Option<BoardSize>,
        grids: &mut Vec<(String, &'j RawValue)>,
    ) {
        for JsonField { key, value } in fields {
            let name = format!("{path}{key}");
            if let Some(inner) =
                json::object(value).filter(|_| path.matches('/').count() < MAX_DEPTH)
            {
                self.find_grids(&inner, &format!("{name}/"), size, grids);
                continue;
            }
            // Any word of four letters would make a board, and any sentence one of long tiles.
            let is_board = |(rows, columns): BoardSize| match json::string(value) {
                Some(text) => {
                    rows.min(columns) >= 2
                        && (text.contains('/')
                            || rows * columns >= 9 && text.len() < 3 * rows * columns)
                }
                None => {
                    rows.min(columns) >= 2
                        || columns == 1 && rows >= 9 && rows.isqrt().pow(2) == rows
                }
            };
            if self.json_board(value, size).is_ok_and(is_board) {
                grids.push((name, value));
            }
        }
    }

    fn json_board(&mut self, board: &RawValue, size: Option<BoardSize>) -> Result<BoardSize> {
        if let Some(notation) = json::string(board) {
            let notation = slashes::mark_bracketed(&notation);
            let marked = slashes::mark_bare(&notation, size, &mut Vec::new());
            return self.board(marked.as_deref().unwrap_or(&notation), size);
        }
        if !json::is_array(board) {
            return Err(unexpected(board, "an array of rows"));
        }
        self.first_style(board.get(), |reader| {
            let mut found = (0, 0);
            json::for_each(board, |row| add_row(&mut found, reader.json_row(row)))?;
            Ok(found)
        })
    }

    fn json_row(&mut self, row: &RawValue) -> Result<usize> {
        if let Some(text) = json::string(row) {
            let text = slashes::mark_bracketed(&text);
            return self.row(&if self.spaces_are_holes {
                text.replace(char::is_whitespace, ".").into()
            } else {
                text
            });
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
