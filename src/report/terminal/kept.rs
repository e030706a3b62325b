//! A user's own table and its results, in columns for people.

use unicode_width::UnicodeWidthStr;

use super::layout::{BAD, BOLD, GOOD, Terminal, padded};
use crate::Verdict;
use crate::report::{RowResult, visible};

/// A wider cell pushes the rest of its row along.
const WIDEST_COLUMN: usize = 32;
/// Room for the longest verdict.
const RESULT_WIDTH: usize = 12;

/// The width of each of the user's columns.
pub fn widths(rows: impl Iterator<Item = Vec<String>>) -> Vec<usize> {
    let mut widths = Vec::new();
    for cells in rows {
        widths.resize(widths.len().max(cells.len()), 0);
        for (width, cell) in widths.iter_mut().zip(&cells) {
            *width = visible(cell).width().clamp(*width, WIDEST_COLUMN);
        }
    }
    widths
}

pub fn row(
    cells: &[String],
    widths: &[usize],
    result: RowResult,
    terminal: Terminal,
    out: &mut String,
) {
    let widths = widths.iter().copied().chain(std::iter::repeat(RESULT_WIDTH));
    let cells = cells.iter().zip(widths).map(|(cell, width)| padded(&visible(cell), width));
    let line = Vec::from_iter(cells).join("  ");
    let line = line.trim_end();
    out.push_str(&match result {
        RowResult::Header => format!("  {}\n", terminal.paint(BOLD, line)),
        RowResult::NoGuess => format!("  {line}\n"),
        RowResult::Judged { checked, .. } if checked.verdict == Verdict::Valid => {
            format!("{} {line}\n", terminal.paint(GOOD, "✓"))
        }
        RowResult::Judged { .. } => format!("{} {line}\n", terminal.paint(BAD, "✗")),
    });
}
