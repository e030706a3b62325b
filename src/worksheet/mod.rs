//! Puzzles that hide a teacher's words.
//!
//! A seed gives the same puzzles on every machine, so nothing here uses floating point.

mod bank;
mod clues;
mod cover;
mod laying;
mod maker;
mod message;
mod options;
mod puzzle;
mod sizing;
mod spec;
mod straight;

pub use bank::WordBank;
pub use maker::Worksheet;
pub use options::{WorksheetKind, WorksheetOptions};
pub use puzzle::{HiddenWord, Puzzle};
