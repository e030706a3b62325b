//! The rows and columns that a sheet does not show, and what the user is told of them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use gridlex_base::message::{Count, Message, message};
use gridlex_base::prelude::*;

use super::Address;

/// The hidden rows of a sheet, or its hidden columns, counted from zero.
#[derive(Default)]
pub(super) struct HiddenLines {
    /// The end of each range, by its start.
    ranges: BTreeMap<usize, usize>,
    /// Those that hold something.
    filled: BTreeSet<usize>,
}

impl HiddenLines {
    pub(super) fn hide(&mut self, lines: Range<usize>) {
        if !lines.is_empty() {
            self.ranges.insert(lines.start, lines.end);
        }
    }

    pub(super) fn contains(&self, line: usize) -> bool {
        self.ranges.range(..=line).next_back().is_some_and(|(_, &end)| line < end)
    }

    /// Notes that a line holds something, and says whether it is hidden.
    pub(super) fn mark_filled(&mut self, line: usize) -> bool {
        let is_hidden = self.contains(line);
        if is_hidden {
            self.filled.insert(line);
        }
        is_hidden
    }

    pub(super) fn first_filled(&self) -> Option<usize> {
        self.filled.first().copied()
    }

    /// Such as `2 hidden rows (first row 7)`, if any holds something.
    fn described(&self, noun: &'static str, name: fn(usize) -> String) -> Option<String> {
        let first = name(self.first_filled()?);
        let count = Count::of(self.filled.len(), noun);
        Some(match self.filled.len() {
            1 => format!("{count} ({first})"),
            _ => format!("{count} (first {first})"),
        })
    }
}

#[derive(Default)]
pub(super) struct Hidden {
    pub rows: HiddenLines,
    pub columns: HiddenLines,
}

impl Hidden {
    pub(super) fn messages(&self, are_read: bool) -> Vec<Message> {
        let rows = self.rows.described("hidden row", |row| format!("row {}", row + 1));
        let columns = self.columns.described("hidden column", column_name);
        let messages = if are_read {
            let fix = " too; delete any that must not count";
            [
                rows.map(|rows| message!("read ", rows, " too")),
                columns.map(|columns| message!("read ", columns, fix).warning()),
            ]
        } else {
            let fix = "; to read every row, unhide them and clear any filter";
            [
                rows.map(|rows| message!("left out ", rows, fix).warning()),
                columns.map(|columns| {
                    message!("left out ", columns, "; to read every column, unhide them").warning()
                }),
            ]
        };
        messages.into_iter().flatten().collect()
    }
}

fn column_name(column: usize) -> String {
    let first_cell = Address { row: 0, column }.to_string();
    format!("column {}", first_cell.trim_end_matches('1'))
}
