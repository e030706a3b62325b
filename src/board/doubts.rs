//! Refusing text that makes a board by the rules, but could as well mean something else.

use std::collections::BTreeSet;

use gridlex_base::prelude::*;

use super::layout::{BoardSize, is_empty_row};
use super::special::{TileText, is_special};
use super::title::is_capitalised;
use super::{TileId, Tiles, brackets, word_search};
use crate::error::{Error, Result};
use crate::message::{Message, Setting, message};
use crate::text::{letter_count, quote};

/// The cells of the boards that fill batches.
const USUAL_CELLS: [usize; 3] = [16, 25, 36];

/// Fails if the rows in `text`, which were read with no size given, may not be this one board.
pub(super) fn check_one_board(text: &str, size: BoardSize, tiles: &Tiles) -> Result<()> {
    let doubt = bank_as_rows(text)
        .or_else(|| board_a_line(text, size))
        .or_else(|| boards_between_gaps(text, size))
        .or_else(|| boards_side_by_side(text, size, tiles))
        .or_else(|| one_column(size).filter(|_| !text.contains('/')))
        .or_else(|| word_as_tile(text, size, tiles).filter(|_| !text.contains('[')))
        .or_else(|| bare_multiplier(text, tiles).filter(|_| !text.contains('[')))
        .or_else(|| rows_as_readings(size, tiles).filter(|_| !text.contains('/')))
        .or_else(|| title_as_row(text, size));
    refuse(doubt, size)
}

/// The same for a JSON array, whose rows are strings or else arrays of tiles.
pub(super) fn check_one_array(has_strings: bool, size: BoardSize, tiles: &Tiles) -> Result<()> {
    let doubt = match has_strings {
        true => one_column(size).or_else(|| could_be_runs(size).then(use_batch)),
        false => (size.1 > 2 && are_all_long(tiles)).then(|| {
            message!(
                "each inner array looks like a board; give each on a line for ",
                Setting::Batch
            )
        }),
    };
    let doubt = doubt.or_else(|| rows_as_readings(size, tiles));
    refuse(doubt, size)
}

fn refuse(doubt: Option<Message>, (rows, columns): BoardSize) -> Result<()> {
    let Some(doubt) = doubt else { return Ok(()) };
    let as_read = format!(" {rows}x{columns} if it is one board of that size");
    Err(Error::input(message!(doubt, ", or give ", Setting::Size, as_read)))
}

/// Advice for text that has a whole board on each line, or a word search's bank, unless `error`
/// gives it already.
pub(super) fn advice(text: &str, error: &Error) -> Option<Message> {
    let is_given = error.message().settings().any(|setting| setting == Setting::Batch);
    let is_new = |advice: &Message| !error.to_string().contains(&advice.to_string());
    (!is_given && has_board_a_line(text))
        .then(use_batch)
        .or_else(|| bank_as_rows(text).filter(is_new))
}

fn bank_as_rows(text: &str) -> Option<Message> {
    let advice = "this looks like a word search with its bank, which the find command solves; for \
                  any other, take the words out";
    (text.contains('\n') && word_search::has_bank(text)).then(|| advice.into())
}

fn has_board_a_line(text: &str) -> bool {
    let mut lines = text.split('\n').filter(|line| !is_empty_row(line));
    let is_board = |line: &str| {
        line.split('/').filter(|row| !is_empty_row(row)).nth(1).is_some()
            || line.starts_with('{')
            || line.starts_with("[[") && line.trim_end().ends_with("]]")
    };
    lines.clone().nth(1).is_some() && lines.all(is_board)
}

fn use_batch() -> Message {
    message!("if each line is a board, use ", Setting::Batch)
}

fn could_be_runs((rows, columns): BoardSize) -> bool {
    rows > 1 && rows != columns && USUAL_CELLS.contains(&columns)
}

fn board_a_line(text: &str, size: BoardSize) -> Option<Message> {
    (could_be_runs(size) && !text.contains('/') || has_board_a_line(text)).then(use_batch)
}

/// An empty line between rows may be a slip, or it may end a board.
fn boards_between_gaps(text: &str, (rows, columns): BoardSize) -> Option<Message> {
    let is_rule = |line: &&str| is_empty_row(line) && line.contains('|');
    let lines: Vec<_> = text.lines().filter(|line| !is_rule(line) && !line.contains('+')).collect();
    let groups = lines.split(|line| is_empty_row(line)).filter(|group| !group.is_empty());
    let heights: Vec<_> = groups.map(<[_]>::len).collect();
    let has_rows_of_holes = heights.iter().sum::<usize>() < rows;
    let are_boards = match has_rows_of_holes {
        true => heights.iter().all(|&height| height == columns && height > 2),
        false => {
            rows != columns && heights.iter().any(|&height| height > 1 && height + 1 >= columns)
        }
    };
    (heights.len() > 1 && are_boards).then(|| {
        let fix = "write each on one line, with / between its rows, for ";
        message!(
            format!("empty lines part this into {} boards; ", heights.len()),
            fix,
            Setting::Batch
        )
    })
}

fn boards_side_by_side(text: &str, (rows, columns): BoardSize, tiles: &Tiles) -> Option<Message> {
    let is_parted = || (0..rows).all(|row| tiles.id(row * columns + rows) == TileId::HOLE);
    (rows > 2 && columns > 2 * rows && !text.contains(['.', '#', '_', '·']) && is_parted())
        .then(|| message!("an empty column parts this into several boards; give one of them"))
}

/// The long tiles that nothing marks as meant, as a dash, a slash or round brackets do.
fn unmarked<'t>(text: &str, tiles: &'t Tiles) -> impl Iterator<Item = &'t str> + use<'t> {
    // Lengths are compared, since the tiles are folded and the text is not.
    let bracketed: BTreeSet<_> =
        brackets::tiles_in(text).map(|(_, tile)| letters_before_colon(tile)).collect();
    tiles
        .palette()
        .filter(move |tile| !is_special(tile) && !bracketed.contains(&letter_count(tile)))
}

fn letters_before_colon(tile: &str) -> usize {
    letter_count(tile.split(':').next().unwrap_or(tile))
}

/// `[cat/dog/pig]` is more likely a board in brackets than one tile.
fn rows_as_readings((rows, columns): BoardSize, tiles: &Tiles) -> Option<Message> {
    let tile = |cell| tiles.text(tiles.id(cell));
    let is_rows = |tile: &str| {
        tile.contains('/') && TileText::listed_in(tile).all(|text| letter_count(text.letters) > 1)
    };
    (rows > 0 && columns == 1 && (0..rows).map(tile).all(is_rows)).then(|| {
        let cause = " would be one either-or tile; if it is a board, take its brackets off";
        message!(quote(tile(0)), cause)
    })
}

fn bare_multiplier(text: &str, tiles: &Tiles) -> Option<Message> {
    let is_marked = |tile: &&str| {
        letter_count(tile) == 3 && ["dl", "tl", "dw", "tw"].iter().any(|code| tile.ends_with(code))
    };
    let cause = " would be one tile; a multiplier follows a colon, as in a:dl";
    unmarked(text, tiles).find(is_marked).map(|tile| message!(quote(tile), cause))
}

fn one_column((rows, columns): BoardSize) -> Option<Message> {
    let side = rows.isqrt();
    (columns == 1 && side >= 2 && side * side == rows).then(|| {
        let cause = format!("these {rows} tiles stand in one column; ");
        message!(cause, Setting::Size, format!(" {side}x{side} makes them a square"))
    })
}

fn are_all_long(tiles: &Tiles) -> bool {
    let is_long = |tile: &str| letter_count(tile) > 2 && !is_special(tile);
    (0..tiles.len()).all(|cell| is_long(tiles.text(tiles.id(cell))))
}

fn word_as_tile(text: &str, (rows, _): BoardSize, tiles: &Tiles) -> Option<Message> {
    let word = unmarked(text, tiles).max_by_key(|tile| letter_count(tile))?;
    (letter_count(word) > 3 || are_all_long(tiles)).then(|| {
        let cause = " would be one tile; if it is a row, put / or a new line after it";
        let doubt = message!(quote(word), cause);
        if rows > 1 && are_all_long(tiles) { message!(doubt, "; ", use_batch()) } else { doubt }
    })
}

fn title_as_row(text: &str, (rows, columns): BoardSize) -> Option<Message> {
    let mut lines = text.split('\n').filter(|line| !is_empty_row(line));
    let first = lines.next().filter(|line| {
        rows == columns + 1
            && columns > 2
            && is_capitalised(line)
            && !line.contains([' ', ',', '/'])
    })?;
    (lines.clone().count() == columns && !lines.any(is_capitalised))
        .then(|| message!(quote(first), " could be a title; if so, put a colon after it"))
}
