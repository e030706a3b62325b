//! Find, check and print the words on Boggle-style letter grids.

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
