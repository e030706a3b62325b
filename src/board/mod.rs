//! Boards and their notation, what their tiles can read as, and which of their cells touch.

mod batch;
mod brackets;
mod cell;
mod cell_counter;
mod doubts;
mod json;
mod layout;
mod parser;
mod pasted;
mod picture;
mod printed;
mod readings;
mod row;
mod slashes;
mod special;
mod tiles;
mod title;
mod topology;
mod word_search;

use std::fmt;

pub use cell::Cell;
pub(crate) use cell::CellIndex;
pub use parser::BoardParser;
pub(crate) use picture::text_or_picture;
pub use picture::{Picture, PictureOptions};
pub(crate) use readings::{Reading, Readings, TileKinds, starts_letter};
pub use special::WordPlace;
pub(crate) use special::{TileText, is_special};
pub(crate) use tiles::{Multipliers, TileId, Tiles};
pub(crate) use topology::{Axis, NearbyCells, NeighbourOffsets, NeighbourSets, Topology};

use gridlex_base::prelude::*;

use crate::error::{Error, Result, detail};
use crate::message::{Setting, message};
use crate::rules::{LoneQ, Rules};
use crate::text::{Language, ends_in_half_letter, letter_count};

/// What a cell holds. It displays as in JSON output: `a`, `qu`, `.`, `?`, `a/e`, `re-`, `a:dl`.
/// Every method is O(1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile<'a> {
    text: &'a str,
    multipliers: Multipliers,
}

impl<'a> Tile<'a> {
    /// The folded letters; `.` for a hole and `?` for a blank. An either-or tile is as in `a/e`, and
    /// one that only starts or ends a word as in `re-` and `-ing`.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Whether no path may use this cell.
    pub fn is_hole(&self) -> bool {
        self.text == "."
    }

    /// The multipliers as the notation writes them, such as `:dl`; empty if there are none.
    pub fn multipliers(&self) -> &'static str {
        self.multipliers.notation()
    }

    /// The tile as a Q rule shows it.
    pub(crate) fn under(self, q: LoneQ) -> Self {
        Self { text: q.resolve(self.text), ..self }
    }

    /// The tile as a die shows it: `A`, `Qu`, `İ`, `A/E`, `Re-`, `-ing`.
    pub fn face(&self, language: Language) -> String {
        if !is_special(self.text) {
            return capitalised(self.text, language);
        }
        Vec::from_iter(self.text.split('/').map(|text| capitalised(text, language))).join("/")
    }
}

/// Folded letters as a die shows them.
pub(crate) fn capitalised(text: &str, language: Language) -> String {
    let mut chars = text.chars();
    let first = chars.next().unwrap_or('.');
    let capital = match first {
        'i' if language.folding().is_turkic => 'İ',
        // Georgian has capitals in Unicode, but not in use.
        '\u{10D0}'..='\u{10FF}' => first,
        _ => first.to_uppercase().to_string().parse().unwrap_or(first),
    };
    format!("{capital}{}", chars.as_str())
}

impl fmt::Display for Tile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text)?;
        f.write_str(self.multipliers())
    }
}

/// A rectangle of tiles, held in about a byte a cell.
///
/// It displays in the one-line notation, which [`Board::parse`] reads back as the same board.
/// The default board has no cells.
#[derive(Clone, Default)]
pub struct Board {
    rows: usize,
    columns: usize,
    language: Language,
    tiles: Tiles,
}

impl Board {
    /// Reads a board in any documented notation, for a dictionary of `language`. Linear in the
    /// text. A lone Q stays `q`, and spells what the solver's rules say.
    ///
    /// [`BoardParser`] has the options, and reports skipped titles.
    ///
    /// ```
    /// use gridlex::{Board, Language};
    /// let board = Board::parse("Qu I\nT  E", Language::ENGLISH)?;
    /// assert_eq!(board.to_string(), "[qu]i/te");
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn parse(text: &str, language: Language) -> Result<Self> {
        let mut rules = Rules::classic();
        rules.lone_q = Some(LoneQ::Q);
        BoardParser::new(language, &rules).parse(text)
    }

    /// The height. O(1).
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width. O(1).
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The language that the tiles were folded for. O(1).
    pub fn language(&self) -> Language {
        self.language
    }

    /// The tile in `cell`. O(1).
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn tile(&self, cell: Cell) -> Tile<'_> {
        assert!(cell.row < self.rows && cell.column < self.columns, "{cell} is off the board");
        self.tile_at(cell.row * self.columns + cell.column)
    }

    /// Appends the notation to `out`; what `Display` gives, at a few nanoseconds a cell.
    pub fn write_notation(&self, out: &mut String) {
        if self.tiles.is_empty() {
            out.push_str("[]");
            return;
        }
        for (row, ids) in self.tiles.bytes().chunks(self.columns).enumerate() {
            if row > 0 {
                out.push('/');
            }
            for (&id, index) in ids.iter().zip(row * self.columns..) {
                match TileId(id.into()).ascii() {
                    // Masking shows the compiler that the symbol is one byte.
                    Some(symbol) => out.push(char::from(symbol & 0x7F)),
                    None => write_tile_text(self.tiles.text(self.tiles.id(index)), out),
                }
                if self.tiles.has_multipliers() {
                    out.push_str(self.tiles.multipliers(index).notation());
                }
            }
        }
        if self.rows == 1 {
            out.push('/');
        }
    }

    /// Fails unless its tiles can be compared with words that are folded for `language`.
    #[inline]
    pub(crate) fn expect_language(&self, language: Language) -> Result<()> {
        if self.language.folds_like(language) {
            return Ok(());
        }
        Err(Error::input(format!(
            "the board was read for the language {}, but the dictionary is for {}; read \
             it with the dictionary's language",
            self.language.described(),
            language.described()
        ))
        .with(detail::wrong_language(language, self.language)))
    }

    pub(crate) fn empty(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// Replaces the tiles with folded ones, keeping the allocations.
    pub(crate) fn fill<'t>(&mut self, columns: usize, tiles: impl Iterator<Item = &'t str>) {
        self.tiles.clear();
        for text in tiles {
            self.tiles.push(text, Multipliers::NONE);
        }
        self.rows = self.tiles.len() / columns;
        self.columns = columns;
    }

    /// The same board, except that every tile may stand anywhere in a word. It is `None` if that is
    /// so already.
    pub(crate) fn without_word_places(&self) -> Option<Self> {
        self.tiles.palette().any(|text| text.contains('-')).then(|| {
            let mut tiles = Tiles::default();
            for cell in 0..self.cell_count() {
                tiles.push(&self.tile_at(cell).text.replace('-', ""), Multipliers::NONE);
            }
            Self { tiles, ..*self }
        })
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.tiles.len()
    }

    /// The index, counted row by row, of a cell that the user gave for `setting`.
    pub(crate) fn index_of(&self, cell: Cell, setting: Setting) -> Result<CellIndex> {
        if cell.row < self.rows && cell.column < self.columns {
            return Ok(CellIndex((cell.row * self.columns + cell.column) as u32));
        }
        let cells = match self.cell_count() {
            0 => "which has no cells".to_owned(),
            count => {
                format!(
                    "whose cells run from A1 to {}",
                    Cell::at(CellIndex::new(count - 1), self.columns)
                )
            }
        };
        Err(Error::input(message!(setting, format!(": {cell} is off the board, {cells}"))))
    }

    pub(crate) fn cells_at(&self, indices: &[CellIndex]) -> Vec<Cell> {
        indices.iter().map(|&index| Cell::at(index, self.columns)).collect()
    }

    /// The tile at an index counted row by row.
    pub(crate) fn tile_at(&self, index: usize) -> Tile<'_> {
        Tile {
            text: self.tiles.text(self.tiles.id(index)),
            multipliers: self.tiles.multipliers(index),
        }
    }
}

fn write_tile_text(text: &str, out: &mut String) {
    // Hangul jamo, and a letter that ends in a virama, would join their neighbours if they stood bare.
    let joins = || {
        text.starts_with(|c| ('\u{1100}'..='\u{11FF}').contains(&c)) || ends_in_half_letter(text)
    };
    if text.len() > 2 && (letter_count(text) > 1 || joins()) || text.len() == 2 && text.is_ascii() {
        out.extend(["[", text, "]"]);
    } else {
        out.push_str(text);
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.columns, self.language) == (other.rows, other.columns, other.language)
            && (0..self.cell_count()).all(|index| self.tile_at(index) == other.tile_at(index))
    }
}

impl Eq for Board {}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut notation = String::new();
        self.write_notation(&mut notation);
        f.write_str(&notation)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
