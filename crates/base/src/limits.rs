//! The documented size limits. The step budget is in `search::budget`.

use crate::error::{Error, ErrorExt};
pub use crate::text::TILE_LETTERS;

pub const BOARD_CELLS: usize = 100_000_000;
/// The readings of an either-or tile.
pub const TILE_READINGS: usize = 32;
pub const WORD_LETTERS: usize = 100;
/// Room for [`WORD_LETTERS`] letters with combining marks. It bounds every walk down the FST.
pub const WORD_BYTES: usize = 1_000;
pub const LIST_WORDS: usize = 20_000_000;
/// The most text that is ever held whole: a word list, a board or a compiled dictionary's words.
pub const FILE_BYTES: usize = 1 << 30;
pub const LINE_BYTES: usize = 16 << 20;
/// The rows or columns of a printed board, and the boards in one file.
pub const PAGE_SIDE: usize = 50;
pub const PUZZLES: usize = 10_000;
pub const TITLE_CHARS: usize = 200;
/// A spreadsheet has this many columns.
pub const PLAYERS: usize = 16_384;

pub fn too_many_players() -> Error {
    Error::limit("past the limit of 16,384 players or columns in a round")
}

pub fn too_many_puzzles() -> Error {
    Error::limit("past the limit of 10,000 puzzles in one file")
}

pub fn too_many_cells() -> Error {
    Error::limit("the board is past the limit of 100,000,000 cells")
}

pub fn too_many_words() -> Error {
    Error::limit("past the limit of 20,000,000 words or 1 GiB in a list")
}

pub fn too_large() -> Error {
    Error::limit("larger than the limit of 1 GiB")
}
