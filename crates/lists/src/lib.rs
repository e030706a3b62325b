//! The readers of [gridlex](https://docs.rs/gridlex), from bytes to the entries of a word list. Use
//! them through `gridlex`, since only what that re-exports is stable.
//!
//! A [`TextReader`] takes off any container and decodes, and [`list::read`] finds the entries in its
//! text. Boards, dice and rounds share [`table`], [`json`] and [`literal`] with lists.

mod container;
mod decoder;
mod encoding;
mod fence;
mod file_name;
mod guesses;
pub mod json;
pub mod list;
pub mod literal;
mod parts;
mod reader;
pub mod table;

pub use container::read_whole;
use decoder::undecodable;
pub use fence::unfence;
pub use file_name::looks_like_file_name;
use guesses::bare_guess;
pub use guesses::{split_guesses, split_lines, without_numbering};
use parts::listed;
pub use parts::{PartSearch, Parts, prefer};
pub use reader::{Filter, Lines, TextReader, TextReaderExt};
