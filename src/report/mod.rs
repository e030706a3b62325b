//! Results in the forms that programs read. `docs/output.md` describes them, and they never change,
//! except that JSON may gain fields.
//!
//! ```
//! use gridlex::report::{AnswerWriter, Format};
//! use gridlex::{Board, Dictionary, Rules, Solver};
//! let (dictionary, rules) = (Dictionary::english(), Rules::classic());
//! let mut writer = AnswerWriter::new(Format::Csv, &dictionary, &rules);
//! writer.summary = true;
//! let mut out = writer.header();
//! let board = Board::parse("ca/ts", dictionary.language())?;
//! writer.write(writer.solve(&mut Solver::new(&dictionary, rules), &board)?, &mut out);
//! assert_eq!(out, "board,count,score\nca/ts,9,9\n");
//! # Ok::<(), gridlex::Error>(())
//! ```

mod answer;
mod buffer;
mod covers;
mod csv;
mod dictionary;
mod escape;
mod estimate;
mod extras;
mod findings;
mod json;
mod kept;
mod paths;
mod plain;
mod puzzle;
mod remarks;
mod selection;
mod stats;
pub(crate) mod terminal;
mod verdicts;
mod workbook;
mod writers;

pub use answer::{Answer, Origin};
pub use covers::covers;
pub use dictionary::{changes, doubt, doubts, info, words};
pub use escape::visible;
pub use estimate::estimate;
pub use findings::findings;
pub(crate) use kept::{KeptTable, RowResult};
pub use puzzle::{puzzle, puzzle_pages};
pub(crate) use remarks::{RemarkColumns, Remarks};
pub use stats::stats;
pub use verdicts::VerdictWriter;
pub(crate) use workbook::Workbook;
pub use writers::AnswerWriter;

use crate::board::Cell;
use crate::message::Count;
use crate::names::named;
use crate::tally::Tally;

/// A form of output for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lines of fields between tabs.
    Plain,
    /// A table with a header row, safe to open in a spreadsheet.
    Csv,
    /// One object a line.
    Json,
}

named!(Format, "format is", { Plain => "plain", Csv => "csv", Json => "json" });

/// The result of a round. O(n log n) in its words.
pub fn tally(format: Format, tally: &Tally) -> String {
    tally_pieces(format, tally).collect()
}

/// The same in small pieces, so that millions of guesses are never held as text.
pub fn tally_pieces(format: Format, tally: &Tally) -> Box<dyn Iterator<Item = String> + '_> {
    match format {
        Format::Plain => Box::new(plain::tally(tally)),
        Format::Csv => Box::new(csv::tally(tally)),
        Format::Json => Box::new(json::tally(tally)),
    }
}

/// `1,045 words`.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    format!("{:#}", Count::of(count, noun))
}

/// `1,045`.
pub(crate) fn grouped(number: u64) -> String {
    Count::grouped(number)
}

#[inline]
fn push_number(number: impl itoa::Integer + TryInto<u8>, out: &mut String) {
    match number.try_into() {
        Ok(digit @ ..10) => out.push(char::from(b'0' + digit)),
        _ => out.push_str(itoa::Buffer::new().format(number)),
    }
}

/// Writes each item, with `separator` between them.
#[inline]
fn push_joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: char,
    out: &mut String,
    mut push: impl FnMut(T, &mut String),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(separator);
        }
        push(item, out);
    }
}

/// As it displays, but several times faster.
#[inline]
fn push_cell(cell: Cell, out: &mut String) {
    use std::fmt::Write;
    if cell.column < 26 {
        out.push(char::from(b'A' + cell.column as u8));
        push_number(cell.row + 1, out);
    } else {
        write!(out, "{cell}").expect("a String takes any text");
    }
}

/// Cell names joined by spaces: `B1 A1 A2`.
fn push_path(path: impl IntoIterator<Item = Cell>, out: &mut String) {
    push_joined(path, ' ', out, push_cell);
}
