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
//! | Load or build a dictionary, and share it between threads | [`Dictionary`], [`Sources`], [`DictionaryBuilder`] |
//! | Compare or check word lists | [`Dictionary::diff`], [`Source::lint`] |
//! | Read boards | [`Board::parse`], [`BoardParser`] |
//! | Find every word | [`Solver`] |
//! | Filter, sort or define words; list paths, count tiles, give hints | [`Query`], [`Selector`], [`Definitions`] |
//! | Cover a board with words, as in Strands | [`Covers`] |
//! | Score or sum up many boards | [`Solver::batch`], [`Stats`] |
//! | Judge guesses, or score a round | [`Checker`], [`Round`] |
//! | Count guesses, suggest words for them, or flag them | [`GuessCounts`], [`Adviser`] |
//! | Make boards | [`Generator`], [`Hunt`] |
//! | Solve a word search from its bank | [`WordSearchReader`], [`Findings`] |
//! | Hide a teacher's words in puzzles | [`WordBank`], [`Worksheet`], [`Book`] |
//! | Print puzzles and answer keys | [`Key`] |
//! | Write results as plain text, CSV or JSON | [`report`] |
//! | Offer the program's commands in a front end of your own | [`commands`] |
//! | Word an error or a note for your own users | [`Message`] |
//! | Read a board from a screenshot or a photo | [`Picture`] |
//! | Stop long work | [`Cancel`] |
//!
//! The library never prints. Parallel work runs on the current [rayon](https://docs.rs/rayon) pool.
//! With `default-features = false` it leaves out the command line (`cli`), PDF (`pdf`), pictures (`pictures`), definitions
//! (`definitions`), the dictionaries besides English (`languages`), and input from gzip files, zip
//! archives and workbooks (`archives`).
//!
//! Whatever these pages show keeps working in later versions.

#![warn(missing_docs)]

mod board;
mod check;
pub mod commands;
mod cover;
mod data;
mod definitions;
mod dictionary;
mod find;
mod generate;
mod judge;
mod key;
mod licences;
mod prove;
mod query;
pub mod report;
mod rules;
mod search;
mod stats;
mod tally;
mod threads;
mod worksheet;

use gridlex_base::{cancel, error, limits, message, names, text};

pub use board::{Board, BoardParser, Cell, Picture, PictureOptions, Tile, WordPlace};
/// ```
/// use gridlex::{Board, Cancel, Dictionary, ErrorKind, Rules, Solver};
/// let dictionary = Dictionary::english();
/// let mut solver = Solver::new(&dictionary, Rules::classic()).with_cancel(Cancel::when(|| true));
/// let board = Board::parse("????/????", dictionary.language())?;
/// assert_eq!(solver.totals(&board).unwrap_err().kind(), ErrorKind::Cancelled);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub use cancel::Cancel;
pub use check::{
    Adviser, Checked, Checker, Counted, Flags, GuessCounts, Misplaced, Suggestion, Verdict,
};
pub use cover::{Cover, CoverOptions, CoverWord, Covers};
pub use definitions::Definitions;
pub use dictionary::{
    Change, Dictionary, DictionaryBuilder, Doubt, Lint, ListOptions, Problem, Source, Sources,
};
pub use error::{Detail, Error, ErrorKind, Result};
pub use find::{Findings, FoundEntry, MissingEntry, NearMiss, WordSearch, WordSearchReader};
pub use generate::{Boards, Dice, Generator, Goal, Hunt, Recipe, Silhouette};
#[cfg(gridlex_fetched_data)]
pub use gridlex_base::SUPPLIER;
pub use gridlex_lists::{Lines, TextReader, looks_like_file_name, split_guesses, split_lines};
pub use judge::judge;
pub use key::{Key, KeyFormat, KeyOptions, Length, Pages, Paper, PerPage};
pub use licences::licences;
pub use message::{Location, Message, Setting};
pub use prove::{Estimate, Proof, Sample};
pub use query::{Familiarity, Hints, Order, Query, Selected, Selection, Selector};
pub use rules::{Directions, LoneQ, Moves, Rules};
pub use search::{Batch, Engine, Solution, Solver, TileCount, Totals, Word};
pub use stats::{Distribution, Frequency, Stats};
pub use tally::{Player, PlayersIn, Round, Standing, Tally};
pub use text::Language;
pub use threads::pool_size;
use threads::threads;
pub use worksheet::{
    Book, HiddenWord, Level, Puzzle, WordBank, Worksheet, WorksheetKind, WorksheetOptions,
};
