//! Readings that are by the rules, but may well not be what was meant.

use super::layout::{Size, is_empty_row};
use super::title::is_capitalised;
use super::{TileId, Tiles};
use crate::message::{Message, Setting, message};
use crate::text::{letter_count, quote};

/// The cells of the boards that fill batches.
const USUAL_CELLS: [usize; 3] = [16, 25, 36];

/// What to say of the board that `text` was read as.
pub(super) fn doubt(text: &str, size: Size, tiles: &Tiles) -> Option<Message> {
    let warning = one_column(size)
        .or_else(|| word_as_tile(text, size, tiles))
        .or_else(|| boards_as_rows(text, size))
        .or_else(|| title_as_row(text, size));
    warning.map(Message::warning).or_else(|| empty_margin(text, size, tiles))
}

/// Advice for text that has a whole board on each line.
pub(super) fn batch_advice(text: &str) -> Option<Message> {
    let mut lines = text.split('\n').filter(|line| !is_empty_row(line));
    let is_board = |line: &str| {
        line.split('/').filter(|row| !is_empty_row(row)).nth(1).is_some() || line.starts_with('{')
    };
    (lines.clone().nth(1).is_some() && lines.all(is_board)).then(use_batch)
}

fn use_batch() -> Message {
    message!("if each line is a board, use ", Setting::Batch)
}

fn one_column((rows, columns): Size) -> Option<Message> {
    let side = rows.isqrt();
    (columns == 1 && side >= 2 && side * side == rows).then(|| {
        message!(
            format!("read as one column of {rows} tiles; "),
            Setting::Size,
            format!(" {side}x{side} makes it a square")
        )
    })
}

fn word_as_tile(text: &str, (rows, columns): Size, tiles: &Tiles) -> Option<Message> {
    let palette =
        (TileId::FIRST_IN_PALETTE.0..tiles.id_count() as u32).map(|id| tiles.text(TileId(id)));
    let word = palette.max_by_key(|tile| letter_count(tile)).filter(|_| !text.contains('['))?;
    let all_long = || (0..tiles.len()).all(|cell| letter_count(tiles.text(tiles.id(cell))) > 2);
    (letter_count(word) > 3 || all_long()).then(|| {
        let reading = format!("read {} as one tile, on a {rows}x{columns} board; ", quote(word));
        message!(reading, "if it is a row, put / or a new line after it")
    })
}

fn boards_as_rows(text: &str, (rows, columns): Size) -> Option<Message> {
    let are_runs =
        rows > 1 && rows != columns && USUAL_CELLS.contains(&columns) && !text.contains(['/', '[']);
    let advice = are_runs.then(use_batch).or_else(|| batch_advice(text))?;
    Some(message!(format!("read these lines as one {rows}x{columns} board; "), advice))
}

fn title_as_row(text: &str, (rows, columns): Size) -> Option<Message> {
    let mut lines = text.split('\n').filter(|line| !is_empty_row(line));
    let first = lines.next().filter(|line| {
        rows == columns + 1
            && columns > 2
            && is_capitalised(line)
            && !line.contains([' ', ',', '/'])
    })?;
    (lines.clone().count() == columns && !lines.any(is_capitalised)).then(|| {
        message!(
            "read ",
            quote(first),
            format!(" as the first of {rows} rows; if it is a title, put a colon after it")
        )
    })
}

fn empty_margin(text: &str, (rows, columns): Size, tiles: &Tiles) -> Option<Message> {
    let is_empty =
        |column: usize| (0..rows).all(|row| tiles.id(row * columns + column) == TileId::HOLE);
    let has_margin = !tiles.is_empty()
        && (is_empty(0) || is_empty(columns - 1))
        && !text.contains(['.', '#', '_', '·']);
    has_margin.then(|| {
        message!("read an empty column at the edge as holes, which matters with ", Setting::Wrap)
    })
}
