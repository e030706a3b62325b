//! The entry point for reading boards.

use gridlex_base::prelude::*;
use gridlex_lists::{Lines, Parts, TextReader, TextReaderExt};

use super::cell_counter::CellCounter;
use super::doubts::{advice, check_one_board};
use super::layout::{BoardSize, is_empty_row};
use super::picture::{PictureOptions, text_or_picture};
use super::row::{RowReader, RowStyle};
use super::special::TILE_SLASH;
use super::title::Heading;
use super::{Board, pasted, slashes};
use crate::error::{Detail, Error, Result};
use crate::limits::{self, too_many_cells};
use crate::message::{At, Message, Setting, message};
use crate::rules::{LoneQ, Rules};
use crate::text::{Language, is_invisible, quote};

const SIZE_GIVEN: &str = "the size given is";

/// Reads boards: typed on one line, pasted, saved from a spreadsheet, drawn in a box, as JSON
/// or a Python value, or in Princeton's format.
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
    spaces_are_holes: bool,
    expects_multipliers: bool,
    pub(super) size: Option<BoardSize>,
    /// The shape of a run of just so many tiles, if no size is given.
    usual_size: Option<BoardSize>,
    notes: Vec<Message>,
    /// Which named parts of a JSON input the current reader asks for.
    parts: Parts,
    folded: String,
    assumes_english: bool,
}

impl BoardParser {
    /// Folds tiles for `language`, and turns a lone Q into Qu where `rules` say so.
    pub fn new(language: Language, rules: &Rules) -> Self {
        let lone_q = rules.q_in(language);
        Self {
            language,
            lone_q,
            spaces_are_holes: rules.spaces_are_holes,
            expects_multipliers: rules.scoring.heeds_multipliers(),
            size: None,
            usual_size: None,
            notes: Vec::new(),
            parts: Parts::default(),
            folded: String::new(),
            assumes_english: false,
        }
    }

    /// Says whether the language is English only [by default](crate::Dictionary::assumes_english).
    /// A tile such as ñ is then an error.
    #[must_use]
    pub fn assuming_english(mut self, is_assumed: bool) -> Self {
        self.assumes_english = is_assumed;
        self
    }

    /// Shapes a run of tiles, row by row. A board of any other shape is then an error.
    #[must_use]
    pub fn size(mut self, rows: usize, columns: usize) -> Self {
        self.size = Some((rows, columns));
        self
    }

    /// Shapes a run of tiles that fits this size and no square, where no [size](Self::size) is given.
    pub(crate) fn usually(mut self, size: BoardSize) -> Self {
        self.usual_size = Some(size);
        self
    }

    /// What the user should know about the last board read, such as a skipped title.
    pub fn messages(&self) -> &[Message] {
        &self.notes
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
        let size = self.read_tiles(text, board).or_else(|error| self.reread(error, text, board));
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

    /// Reads all of `reader` as one board, refusing an oversized one while it arrives. It may be a
    /// [`Picture`](crate::Picture), if nothing in that is doubtful.
    pub fn read(&mut self, mut reader: TextReader<'_>) -> Result<Board> {
        let mut cells = CellCounter::default();
        let language = (!self.assumes_english).then_some(self.language);
        let hints = PictureOptions { size: self.size, language, corners: None };
        let (text, is_picture) = text_or_picture(&mut reader, &hints, |block| cells.add(block))?;
        self.parts = reader.parts().clone();
        let board = self.parse(&text);
        self.parts = Parts::default();
        let board = board.map_err(|error| reader.named(error))?;
        let mut notes = std::mem::take(&mut self.notes);
        if is_picture && self.expects_multipliers {
            let fix = "if the board has any, give it as text, with such tiles as a:dl and b:tw";
            notes.push(message!("multipliers are not read from a picture; ", fix).warning());
        }
        self.notes.extend(notes.into_iter().map(|note| note.at(At::Input(reader.name()))));
        self.notes.extend(reader.messages());
        Ok(board)
    }

    /// Tries the usual size on a run that `error` found no shape for.
    #[cold]
    fn reread(&mut self, error: Error, text: &str, board: &mut Board) -> Result<BoardSize> {
        let Some(Detail::NoShape { tiles, .. }) = error.detail() else { return Err(error) };
        if self.size.is_some() || self.usual_size.is_none_or(|size| size.0 * size.1 != tiles) {
            return Err(error);
        }
        self.notes.clear();
        board.tiles.clear();
        self.size = self.usual_size;
        let size = self.read_tiles(text, board);
        self.size = None;
        size
    }

    fn read_tiles(&mut self, text: &str, board: &mut Board) -> Result<BoardSize> {
        let mut reader = RowReader {
            tiles: &mut board.tiles,
            folding: self.language.folding(),
            lone_q: self.lone_q,
            spaces_are_holes: self.spaces_are_holes,
            style: RowStyle::default(),
            folded: &mut self.folded,
            assumes_english: self.assumes_english,
            suspicion: None,
        };
        check_cell_limit(self.size)?;
        let text = text.trim_start_matches(is_invisible);
        if let Some(found) = reader.printed_board(text, self.size).filter(|found| found.1 > 1) {
            return self.size.map_or(Ok(found), |size| fit(found, size, SIZE_GIVEN));
        }
        Lines::check(text)?;
        let text = pasted::tidy(text, &mut self.notes)?;
        let structured =
            reader.structured_board(&text, self.size, &self.parts, &mut self.notes).transpose();
        let found = structured.unwrap_or_else(|| {
            let text = slashes::mark_bracketed(&text);
            let marked = slashes::mark_bare(&text, self.size, &mut self.notes);
            read_titled(marked.as_deref().unwrap_or(&text), &mut reader, self.size, &mut self.notes)
        });
        let found = found.map_err(|error| {
            advice(&slashes::mark_bracketed(&text), &error).into_iter().fold(error, Error::advising)
        })?;
        if let Some(suspicion) = reader.suspicion {
            return Err(suspicion);
        }
        self.size.map_or(Ok(found), |size| fit(found, size, SIZE_GIVEN))
    }
}

/// Reads rows that may have titles above them.
fn read_titled(
    text: &str,
    reader: &mut RowReader,
    size: Option<BoardSize>,
    notes: &mut Vec<Message>,
) -> Result<BoardSize> {
    // A row with holes in it could pass for a title.
    if let Some(rows) = pasted::spaces::rewrite(text, notes) {
        return reader.board(&rows, size);
    }
    let mut heading = Heading::split(text);
    if let Some(taller) = heading.without_last_title(text)
        && let Ok((rows, columns)) = read_below(&taller, reader, None)
    {
        let line = quote(heading.titles[taller.titles.len()]);
        let is_row = match size {
            Some(size) => size == (rows, columns),
            None if rows == columns || rows == columns + 1 => rows == columns,
            None => {
                let as_row = message!(
                    " could be the first row (",
                    Setting::Size,
                    format!(" {rows}x{columns}), ")
                );
                let as_title = message!(
                    "or a title (",
                    Setting::Size,
                    format!(" {}x{columns}); say which", rows - 1)
                );
                return Err(Error::input(message!(line, as_row, as_title)));
            }
        };
        if is_row {
            notes.extend(
                size.is_none()
                    .then(|| message!("read ", line, " as the first row, which leaves a square")),
            );
            heading = taller;
        }
    }
    let as_typed = heading.titles.iter().map(|title| quote(&title.replace(TILE_SLASH, "/")));
    notes.extend(as_typed.map(|title| message!("skipped the title line ", title).warning()));
    let pictured = pasted::spaces::rewrite(heading.body, notes);
    let heading = Heading { body: pictured.as_deref().unwrap_or(heading.body), ..heading };
    let is_sized = size.or(heading.size).is_some();
    let found = read_below(&heading, reader, size);
    // In `a- b- c` the dashes are gaps, though they could make tiles that start a word.
    let has_gaps = || reader.tiles.has_special() && pasted::dashes::part_all_tiles(heading.body);
    let undashed = (found.is_err() || has_gaps()).then(|| pasted::dashes::rewrite(heading.body));
    let found = match undashed.flatten() {
        Some(rows) => {
            notes.push("read each dash as a gap, and not as a hole".into());
            read_below(&Heading { body: &rows, titles: Vec::new(), ..heading }, reader, size)?
        }
        None => found?,
    };
    let is_shaped = size.or(heading.size) == Some(found);
    let found = if is_shaped { found } else { reader.without_margins(heading.body, found) };
    if !is_sized {
        check_one_board(heading.body, found, reader.tiles)?;
    }
    Ok(found)
}

/// Reads the rows under a heading.
fn read_below(
    heading: &Heading,
    reader: &mut RowReader,
    size: Option<BoardSize>,
) -> Result<BoardSize> {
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

/// Fails unless the board has the wanted size. A single column is a run of tiles, and is reshaped.
fn fit(found: BoardSize, wanted: BoardSize, claim: &str) -> Result<BoardSize> {
    if found == wanted || found.1 <= 1 && found.0 * found.1 == wanted.0 * wanted.1 {
        return Ok(wanted);
    }
    Err(Error::input(format!(
        "the board is {}x{} (rows by columns), but {claim} {}x{}",
        found.0, found.1, wanted.0, wanted.1
    )))
}

fn check_cell_limit(size: Option<BoardSize>) -> Result<()> {
    match size {
        Some((rows, columns)) if rows.saturating_mul(columns) > limits::BOARD_CELLS => {
            Err(too_many_cells())
        }
        _ => Ok(()),
    }
}
