//! The entry point for reading boards.

use std::borrow::Cow;

use super::layout::{Size, is_empty_row};
use super::row::{Reading, RowReader};
use super::title::Heading;
use super::{Board, TileId, Tiles};
use crate::error::{Error, Result};
use crate::limits::{self, too_many_cells};
use crate::message::{At, Message, Notes, Setting, message};
use crate::rules::{LoneQ, Rules};
use crate::text::{Language, TextReader, is_invisible, json, letter_count, quote};

const SIZE_GIVEN: &str = "the size given is";

/// Reads boards: typed on one line, pasted, saved from a spreadsheet, JSON or Princeton's format.
/// Every method is linear in the text that it reads.
///
/// ```
/// use gridlex::{BoardParser, Language, Rules};
/// let mut parser = BoardParser::new(Language::ENGLISH, &Rules::classic()).size(2, 3);
/// assert_eq!(parser.parse("QUIETS")?.to_string(), "[qu]ui/ets");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardParser {
    language: Language,
    lone_q: LoneQ,
    size: Option<Size>,
    notes: Notes,
    folded: String,
}

impl BoardParser {
    /// Folds tiles for `language`, and turns a lone Q into Qu where `rules` say so.
    pub fn new(language: Language, rules: &Rules) -> Self {
        let lone_q = rules.q_in(language);
        Self { language, lone_q, size: None, notes: Notes::default(), folded: String::new() }
    }

    /// Shapes a run of tiles, row by row. A board of any other shape is then an error.
    #[must_use]
    pub fn size(mut self, rows: usize, columns: usize) -> Self {
        self.size = Some((rows, columns));
        self
    }

    /// What the user should know about the last board read, such as a skipped title.
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// The same, for a front end to word. O(1).
    pub fn messages(&self) -> &[Message] {
        self.notes.messages()
    }

    /// Reads one board.
    pub fn parse(&mut self, text: &str) -> Result<Board> {
        let mut board = Board::default();
        self.parse_into(text, &mut board).map(|()| board)
    }

    /// Reads one board into the memory of another. After an error `board` has no cells.
    pub fn parse_into(&mut self, text: &str, board: &mut Board) -> Result<()> {
        self.notes.clear();
        board.tiles.clear();
        board.language = self.language;
        let size = self.read_tiles(text, board);
        if size.is_err() {
            board.tiles.clear();
        }
        let kept = size.as_ref().ok().filter(|_| !board.tiles.is_empty());
        (board.rows, board.columns) = kept.copied().unwrap_or((0, 0));
        size.map(drop)
    }

    /// As [`Self::parse_into`], for one line of a batch. It returns `false` for a line with nothing
    /// on it, such as a spreadsheet's empty row.
    pub fn parse_line(&mut self, line: &str, board: &mut Board) -> Result<bool> {
        if line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '\u{1A}' | '\u{FEFF}'))
        {
            self.notes.clear();
            return Ok(false);
        }
        self.parse_into(line, board).map(|()| true)
    }

    /// Reads all of `reader` as one board, refusing an oversized one while it arrives.
    pub fn read(&mut self, mut reader: TextReader<'_>) -> Result<Board> {
        let mut cells = CellCounter::default();
        let text = reader.read_all(|block| cells.add(block))?;
        let board = self.parse(&text).map_err(|error| error.at(At::Input(reader.name())))?;
        let notes = self.notes.take();
        self.notes.extend(notes.into_iter().map(|note| note.at(At::Input(reader.name()))));
        self.notes.extend(reader.messages());
        Ok(board)
    }

    fn read_tiles(&mut self, text: &str, board: &mut Board) -> Result<Size> {
        let mut reader = RowReader {
            tiles: &mut board.tiles,
            folding: self.language.folding(),
            lone_q: self.lone_q,
            reading: Reading::default(),
            folded: &mut self.folded,
        };
        check_cell_limit(self.size)?;
        let text = text.trim_start_matches(is_invisible);
        if let Some(found) = reader.printed_board(text, self.size).filter(|found| found.1 > 1) {
            return self.size.map_or(Ok(found), |size| fit(found, size, SIZE_GIVEN));
        }
        let found = if json::looks_like_json(text) {
            reader.json_board(text, self.size)?
        } else {
            let text = if text.contains('\r') {
                Cow::Owned(text.replace('\r', "\n"))
            } else {
                Cow::Borrowed(text)
            };
            let heading = Heading::split(&text);
            let skipped = |title| message!("skipped the title line ", quote(title));
            self.notes.extend(heading.titles.iter().copied().map(skipped));
            read_below(&heading, &mut reader, self.size)?
        };
        if let Some(size) = self.size {
            return fit(found, size, SIZE_GIVEN);
        }
        self.notes.extend(doubt(text, found, &board.tiles));
        Ok(found)
    }
}

/// A note on a reading that is by the rules, but may well not be what was meant.
fn doubt(text: &str, (rows, columns): Size, tiles: &Tiles) -> Option<Message> {
    let cells = tiles.len();
    if columns == 1
        && let side @ 2.. = cells.isqrt()
        && side * side == cells
    {
        return Some(message!(
            format!("read as one column of {cells} tiles; "),
            Setting::Size,
            format!(" {side}x{side} makes it a square")
        ));
    }
    let palette =
        (TileId::FIRST_IN_PALETTE.0..tiles.id_count() as u32).map(|id| tiles.text(TileId(id)));
    if let Some(word) =
        palette.max_by_key(|tile| letter_count(tile)).filter(|_| !text.contains('['))
    {
        let all_long = || (0..cells).all(|cell| letter_count(tiles.text(tiles.id(cell))) > 2);
        if letter_count(word) > 3 || all_long() {
            return Some(format!(
                "read {} as one tile, on a {rows}x{columns} board; if it is a row, put / or a new line after it",
                quote(word)
            ).into());
        }
    }
    let is_empty =
        |column: usize| (0..rows).all(|row| tiles.id(row * columns + column) == TileId::HOLE);
    let has_margin =
        cells > 0 && (is_empty(0) || is_empty(columns - 1)) && !text.contains(['.', '#', '_']);
    has_margin.then(|| {
        message!("read an empty column at the edge as holes, which matters with ", Setting::Wrap)
    })
}

/// Reads the rows under a heading.
fn read_below(heading: &Heading, reader: &mut RowReader, size: Option<Size>) -> Result<Size> {
    let mut lines = heading.body.split('\n').filter(|line| !is_empty_row(line));
    let body = match (lines.next(), lines.next()) {
        (Some(only), None) => only,
        _ => heading.body,
    };
    let empty = body.split(['/', '\n']).all(is_empty_row);
    check_cell_limit(heading.size)?;
    match heading.size {
        None if empty => Err(Error::input("there is no board here; write one like cat/dog/pig")),
        None => reader.board(body, size),
        Some(declared) => {
            let found = if empty { (0, 0) } else { reader.board(body, Some(declared))? };
            fit(found, declared, "its first line says")
        }
    }
}

/// A column is a run of tiles too, and may be reshaped.
fn fit(found: Size, wanted: Size, claim: &str) -> Result<Size> {
    if found == wanted || found.1 <= 1 && found.0 * found.1 == wanted.0 * wanted.1 {
        return Ok(wanted);
    }
    Err(Error::input(format!(
        "the board is {}x{} (rows by columns), but {claim} {}x{}",
        found.0, found.1, wanted.0, wanted.1
    )))
}

fn check_cell_limit(size: Option<Size>) -> Result<()> {
    match size {
        Some((rows, columns)) if rows.saturating_mul(columns) > limits::BOARD_CELLS => {
            Err(too_many_cells())
        }
        _ => Ok(()),
    }
}

/// A low estimate of the cells in text that is still arriving.
#[derive(Default)]
struct CellCounter {
    cells: usize,
    /// The letters in the current run, and the byte before it.
    run: usize,
    before_run: u8,
    previous: u8,
}

impl CellCounter {
    /// Titles, and the words listed after a JSON board, are letters too.
    const SLACK: usize = limits::LIST_WORDS;

    fn add(&mut self, block: &[u8]) -> Result<()> {
        for &byte in block {
            match byte {
                b'u' | b'U' if matches!(self.previous, b'q' | b'Q') => {}
                // The tail of a character, or the start of a combining accent.
                0x80..=0xBF | 0xCC | 0xCD => {}
                b'a'..=b'z' | b'A'..=b'Z' | 0xC0.. => self.run += 1,
                _ => {
                    // A short run may be one tile, unless it is a whole line. A multiplier is none.
                    let is_row = self.run > limits::TILE_LETTERS
                        || (self.before_run, byte) == (b'\n', b'\n');
                    self.cells += if is_row {
                        self.run
                    } else {
                        usize::from(self.run > 0 && self.before_run != b':')
                    };
                    self.cells += usize::from(matches!(byte, b'.' | b'?' | b'#' | b'_'));
                    self.run = 0;
                    self.before_run = byte;
                }
            }
            self.previous = byte;
        }
        if self.cells + self.run > limits::BOARD_CELLS + Self::SLACK {
            return Err(too_many_cells());
        }
        Ok(())
    }
}
