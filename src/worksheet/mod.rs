//! Puzzles that hide a teacher's words.
//!
//! A seed gives the same puzzles on every machine, so nothing here uses floating point.

mod bank;
mod book;
mod clues;
mod cover;
mod dealing;
mod ingredients;
mod laying;
mod level;
mod maker;
mod message;
mod options;
mod puzzle;
mod sizing;
mod spec;
mod straight;

pub use bank::WordBank;
pub use book::Book;
pub use level::Level;
pub use maker::Worksheet;
pub use options::{WorksheetKind, WorksheetOptions};
pub use puzzle::{HiddenWord, Puzzle};
