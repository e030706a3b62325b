//! Batches that are more than a board a line: tables, such as gridlex's own results, and one board
//! that has been given as a batch.

use gridlex_base::prelude::*;
use gridlex_lists::table::{
    Dialect, Piece, Row, Splitter, Syntax, is_comment, is_number, pieces, rows,
};
use gridlex_lists::{Filter, Lines, TextReader, TextReaderExt};

use super::parser::BoardParser;
use super::{Board, slashes};
use crate::error::{Detail, Error, Result};
use crate::message::{Setting, message};
use crate::text::quote;

/// The header is on one of this many first lines, or there is none.
const HEADER_LINES: u64 = 10;
const BOARD_HEADINGS: [&str; 3] = ["board", "grid", "letters"];
/// A batch of more bytes than this is not looked at as one board.
const ONE_BOARD_BYTES: usize = 16 << 10;

struct BatchTable {
    splitter: Splitter,
    board: usize,
    /// A table of words repeats the board for each, in order.
    word: Option<usize>,
    last: (String, String),
}

impl BoardParser {
    /// Makes a reader give a board a line, for [`Self::parse_line`]. If the batch is a table with
    /// a `board` column, or gridlex's own results, only the boards are left on its lines.
    pub fn batch(reader: TextReader<'_>) -> TextReader<'_> {
        reader.with_filter(filter())
    }

    /// As [`Self::batch`], and at the end the reader puts a short batch to [`Self::check_batch`].
    pub(crate) fn checked_batch<'a>(&self, reader: TextReader<'a>) -> TextReader<'a> {
        // There, each line is a request of its own.
        if reader.passes_bad_lines() {
            return Self::batch(reader);
        }
        let parser = self.clone();
        let mut tables = filter();
        let mut kept = Some(String::new());
        reader.with_filter(Box::new(move |lines: &mut Lines, dialect, are_last| {
            let note = tables(lines, dialect, are_last)?;
            kept.take_if(|kept| note.is_some() || kept.len() + lines.text.len() > ONE_BOARD_BYTES);
            if let Some(kept) = &mut kept {
                kept.push_str(&lines.text);
                if are_last {
                    parser.check_batch(kept.lines())?;
                }
            }
            Ok(note)
        }))
    }

    /// Fails if the lines of a whole batch look like the rows of one board, unless a size is given.
    pub(crate) fn check_batch<'t>(&self, lines: impl Iterator<Item = &'t str>) -> Result<()> {
        if self.size.is_some() { Ok(()) } else { check_rows(&mut self.clone(), lines) }
    }
}

/// Leaves only the boards on the lines of a table, and other batches as they are.
fn filter() -> Filter {
    let mut table: Option<BatchTable> = None;
    Box::new(move |lines: &mut Lines, dialect, _| {
        if table.is_none() && lines.first_line > HEADER_LINES {
            return Ok(None);
        }
        let mut text = String::new();
        let mut note = None;
        let mut copied = 0;
        for (line, number) in lines.text.split_inclusive('\n').zip(lines.first_line..) {
            match &mut table {
                Some(table) => table.push_board(line, &mut text),
                None if number > HEADER_LINES => break,
                None => match BatchTable::starting_at(line, dialect) {
                    Some((mut found, header)) => {
                        let title = header.as_ref().and_then(|_| blank_titles(&mut text));
                        match &header {
                            Some(_) => text.push('\n'),
                            None => found.push_board(line, &mut text),
                        }
                        let column = found.board + 1;
                        let read = message!(format!(
                            "read as a table, taking the boards from column {column}"
                        ));
                        note = Some(match title {
                            Some(title) => message!(
                                read,
                                ", and skipped what is above the heading, such as ",
                                title
                            )
                            .warning(),
                            None => read,
                        });
                        table = Some(found);
                    }
                    None => text.push_str(line),
                },
            }
            copied += line.len();
        }
        lines.text.replace_range(..copied, &text);
        Ok(note)
    })
}

/// Fails if every line is a bare run of as many tiles as there are lines, or of four: nobody plays
/// on 2x2, and everybody on 4x4.
fn check_rows<'t>(parser: &mut BoardParser, lines: impl Iterator<Item = &'t str>) -> Result<()> {
    let is_json = |line: &str| line.starts_with("[\"") || line.starts_with("[[");
    let mut board = Board::default();
    let mut count = 0;
    let mut width = None;
    let mut has_title = false;
    for line in lines {
        let cells = match parser.parse_line(line, &mut board).map_err(|error| error.detail()) {
            Ok(false) => continue,
            _ if slashes::mark_bracketed(line).contains(['/', '\n', '{']) || is_json(line) => {
                return Ok(());
            }
            Ok(true) => board.cell_count(),
            Err(Some(Detail::NoShape { tiles, .. })) => tiles,
            Err(_) => return Ok(()),
        };
        // The first line may be a title that happens to make a board.
        if count == 1 && !has_title && width != Some(cells) {
            has_title = true;
            width = None;
            count = 0;
        }
        count += 1;
        let is_run = [1, cells].contains(&pieces(line).count());
        if !is_run || *width.get_or_insert(cells) != cells || cells != 4 && count > cells {
            return Ok(());
        }
    }
    let Some(width) = width.filter(|&width| count > 1 && (width == 4 || width == count)) else {
        return Ok(());
    };
    let rows = (1..=width.isqrt()).rfind(|rows| width.is_multiple_of(*rows)).unwrap_or(1);
    Err(Error::input(message!(
        format!("these {count} lines of {width} tiles look like rows; give them as one board and "),
        "not as a batch, or give ",
        Setting::Size,
        format!(" {rows}x{} if each is a board", width / rows)
    )))
}

/// Empties the lines above a header, except those with rows as a board has, and quotes the first.
fn blank_titles(above: &mut String) -> Option<String> {
    let is_title =
        |line: &&str| !line.contains('/') && !is_comment(line) && !line.trim().is_empty();
    let first = quote(above.lines().find(is_title)?.trim());
    *above =
        above.split_inclusive('\n').map(|line| if is_title(&line) { "\n" } else { line }).collect();
    Some(first)
}

impl BatchTable {
    /// The table that starts with this line, and the line as a row if it is a header.
    fn starting_at(line: &str, dialect: Dialect) -> Option<(Self, Option<Row<'_>>)> {
        let syntax = Syntax::likeliest(line, dialect);
        let row = rows(line, syntax).next()?;
        let headed = |names: &[&str]| {
            row.cells().position(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
        };
        // "grid" alone is a board, and so are four words of four letters.
        let is_board = row.cells().all(|cell| cell.len() == "grid".len());
        let table = |board, word| Self {
            splitter: Splitter::new(syntax),
            board,
            word,
            last: Default::default(),
        };
        match headed(&BOARD_HEADINGS).filter(|_| !is_board) {
            Some(board) if row.width() != 5 || row.cells().any(|cell| cell.len() != 5) => {
                Some((table(board, headed(&["word"])), Some(row)))
            }
            _ => (row.cell(0).contains('/') && is_number(row.cell(1)) && is_number(row.cell(2)))
                .then(|| (table(0, None), None)),
        }
    }

    fn push_board(&mut self, line: &str, out: &mut String) {
        if let Some(row) = Piece::whole(line).next_row(&mut self.splitter).filter(Row::has_content)
        {
            let board = row.cell(self.board);
            let word = self.word.map(|column| row.cell(column));
            let is_repeat =
                word.is_some_and(|word| board == self.last.0 && word > self.last.1.as_str());
            out.extend((!is_repeat).then_some(board));
            if let Some(word) = word {
                self.last = (board.to_owned(), word.to_owned());
            }
        }
        out.push('\n');
    }
}
