//! Find, check and print the words on Boggle-style letter grids.
//!
//! ```
//! # use gridlex::{Board, Dictionary, Rules, Solver};
//! let dictionary = Dictionary::english();
//! let board = Board::parse("pers/latg/sine/ters", dictionary.language())?;
//! for word in Solver::new(&dictionary, Rules::classic()).solve(&board)?.words() {
//!     println!("{word} {}", word.score());
//! }
//! # Ok::<(), gridlex::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Load or build a dictionary, and share it between threads | [`Dictionary`], [`DictionaryBuilder`] |
//! | Read boards | [`Board::parse`], [`BoardParser`] |
//! | Find every word | [`Solver`] |
//! | Judge guesses, or score a round | [`Checker`], [`Round`] |
//! | Make boards | [`Generator`], [`maximize`] |
//! | Print puzzles and answer keys | [`Key`] |
//!
//! The library never prints. Parallel work runs on the current [rayon](https://docs.rs/rayon) pool.
//! With `default-features = false` it leaves out the command line (`cli`) and PDF (`pdf`).

mod board;
mod check;
mod dictionary;
mod error;
mod family_safe;
mod generate;
mod judge;
mod key;
mod limits;
mod rules;
mod search;
mod tally;
mod text;

pub use board::{Board, BoardParser, Cell, Tile};
pub use check::{Checked, Checker, Verdict};
pub use dictionary::{Dictionary, DictionaryBuilder, ListOptions};
pub use error::{Error, ErrorKind, Result};
pub use generate::{Boards, Dice, Generator, Goal, Recipe, maximize};
pub use judge::judge;
pub use key::{Key, KeyFormat, KeyOptions, Pages, Paper};
pub use rules::{LoneQ, Moves, Rules};
pub use search::{Engine, Solution, Solver, Totals, Word};
pub use tally::{Player, Round, Tally};
pub use text::{Language, Lines, TextReader, split_guesses};
