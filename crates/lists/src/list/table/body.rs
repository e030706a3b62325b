//! Taking the entries from a table's rows, once its columns are known.

use std::ops::Range;

use gridlex_base::error::Result;

use super::titles::RowTitles;
use crate::list::text::{is_hashtag, is_wordlike};
use crate::list::{Entry, EntryCollector};
use crate::table::{Piece, Row, Splitter};

pub(super) enum WordColumns {
    /// One column, which has the counts and clues, and perhaps others.
    Chosen { column: usize, rivals: Vec<usize> },
    /// Every cell may hold guesses.
    All,
}

pub(super) struct Body {
    pub splitter: Splitter,
    /// The rows before this line are the titles and the header.
    pub first_line: u64,
    pub sum_line: Option<u64>,
    /// The header comes again where several tables were put together.
    pub header: Option<Vec<String>>,
    pub words: WordColumns,
    pub titles: RowTitles,
    /// Whether the header names a list above each column.
    pub has_a_list_a_column: bool,
    /// Whether a cell may hold a whole list.
    pub has_lists: bool,
    pub counts: Option<usize>,
    pub clues: Option<Range<usize>>,
}

impl Body {
    pub(super) fn read(&mut self, piece: &mut Piece, entries: &mut EntryCollector) -> Result<()> {
        while let Some(row) = piece.next_row(&mut self.splitter) {
            let is_margin = row.line < self.first_line || Some(row.line) == self.sum_line;
            if is_margin || !row.has_content() || self.is_header(&row) {
                continue;
            }
            let is_guess = entries.sink.wants_guesses().is_some() && is_hashtag(row.cell(0));
            if row.is_comment() && !is_guess {
                entries.report.comments.add(row.line);
            } else {
                self.titles.enter(&row, entries);
                self.add(&row, entries)?;
            }
        }
        Ok(())
    }

    fn is_header(&self, row: &Row) -> bool {
        self.header.as_ref().is_some_and(|header| row.cells().eq(header) && row.filled() > 1)
    }

    fn add(&self, row: &Row, entries: &mut EntryCollector) -> Result<()> {
        let (column, rivals) = match &self.words {
            WordColumns::Chosen { column, rivals } => (*column, rivals),
            WordColumns::All => {
                return row
                    .cells()
                    .try_for_each(|cell| entries.add_loose(Entry::new(cell, row.line)));
            }
        };
        let count = self.counts.map(|counts| row.cell(counts));
        let clue = self.clues.as_ref().map(|clues| {
            let cells = row.cells().take(clues.end).skip(clues.start);
            cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ")
        });
        let text = row.cell(column);
        if text.is_empty() && rivals.iter().all(|&rival| row.cell(rival).is_empty()) {
            entries.report.wordless.add(row.line);
            return Ok(());
        }
        self.add_cell(
            column,
            Entry { text, line: row.line, count, clue: clue.as_deref() },
            entries,
        )?;
        let mut rivals = rivals.iter().take_while(|&&rival| rival < row.width());
        rivals.try_for_each(|&rival| {
            self.add_cell(rival, Entry::new(row.cell(rival), row.line), entries)
        })
    }

    /// A typed cell may hold a whole list, such as `cat, dog, hen`, or a word on each of its lines.
    fn add_cell(&self, column: usize, entry: Entry, entries: &mut EntryCollector) -> Result<()> {
        if entry.text.is_empty() {
            return Ok(());
        }
        if let Some(header) = self.header.as_ref().filter(|_| self.has_a_list_a_column) {
            entries.sink.name_list(&[&header[column]], column as u64);
        }
        if self.has_lists {
            let items = entry.text.split([',', ';', '\n', '\u{2028}']).map(str::trim);
            let items = Vec::from_iter(items.filter(|item| !item.is_empty()));
            let words = items.iter().filter(|item| is_wordlike(item)).count();
            // "Washington, DC" is one entry.
            let is_name = items.len() == 2 && entry.text.contains(char::is_uppercase);
            if words > 1 && 2 * words > items.len() && !is_name {
                return items.into_iter().try_for_each(|text| entries.add(Entry { text, ..entry }));
            }
        }
        entries.add(entry)
    }
}
