//! Batches that are tables, such as gridlex's own results: a board in one column of each row.

use crate::message::{Message, message};
use crate::text::table::{Dialect, Row, Syntax, is_number, rows};
use crate::text::{Filter, Lines, quote};

/// The header is on one of this many first lines, or there is none.
const HEADER_LINES: u64 = 10;
const BOARD_HEADINGS: [&str; 3] = ["board", "grid", "letters"];
/// The columns that gridlex prints beside a board, which it can work out again.
const OWN_HEADINGS: [&str; 10] = [
    "",
    "count",
    "score",
    "word",
    "path",
    "spellings",
    "error",
    "familiar",
    "definition",
    "more_paths",
];

struct Table {
    syntax: Syntax,
    board: usize,
    /// A table of words repeats the board for each, in order.
    word: Option<usize>,
    last: (String, String),
}

/// Leaves only the boards on the lines of a table, and other batches as they are.
pub(super) fn filter() -> Filter {
    let mut table: Option<Table> = None;
    Box::new(move |lines: &mut Lines, dialect| {
        if table.is_none() && lines.first_line > HEADER_LINES {
            return None;
        }
        let (mut text, mut note, mut copied) = (String::new(), None, 0);
        for (line, number) in lines.text.split_inclusive('\n').zip(lines.first_line..) {
            match &mut table {
                Some(table) => table.push_board(line, &mut text),
                None if number > HEADER_LINES => break,
                None => match Table::starting_at(line, dialect) {
                    Some((mut found, header)) => {
                        let title = header.as_ref().and_then(|_| blank_titles(&mut text));
                        match &header {
                            Some(_) => text.push('\n'),
                            None => found.push_board(line, &mut text),
                        }
                        let read = found.describe(header);
                        note = Some(match title {
                            Some(title) => message!(
                                read,
                                ", and skipped what is above the heading, such as ",
                                title
                            )
                            .warning(),
                            None => read,
                        });
                        table = Some(found);
                    }
                    None => text.push_str(line),
                },
            }
            copied += line.len();
        }
        lines.text.replace_range(..copied, &text);
        note
    })
}

/// Empties the lines above a header, except those with rows as a board has, and quotes the first.
fn blank_titles(above: &mut String) -> Option<String> {
    let is_title =
        |line: &&str| !line.contains('/') && !line.starts_with('#') && !line.trim().is_empty();
    let first = quote(above.lines().find(is_title)?.trim());
    *above =
        above.split_inclusive('\n').map(|line| if is_title(&line) { "\n" } else { line }).collect();
    Some(first)
}

impl Table {
    /// The table that starts with this line, and the line as a row if it is a header.
    fn starting_at(line: &str, dialect: Dialect) -> Option<(Self, Option<Row<'_>>)> {
        let syntax =
            Syntax::candidates(line, dialect).first().copied().unwrap_or(Syntax::delimited(b','));
        let row = rows(line, syntax).next()?;
        let headed = |names: &[&str]| {
            row.cells().position(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
        };
        // "grid" alone is a board, and so are four words of four letters.
        let is_board = row.cells().all(|cell| cell.len() == "grid".len());
        let table = |board, word| Self { syntax, board, word, last: Default::default() };
        match headed(&BOARD_HEADINGS).filter(|_| !is_board) {
            Some(board) if row.width() != 5 || row.cells().any(|cell| cell.len() != 5) => {
                Some((table(board, headed(&["word"])), Some(row)))
            }
            _ => (row.cell(0).contains('/') && is_number(row.cell(1)) && is_number(row.cell(2)))
                .then(|| (table(0, None), None)),
        }
    }

    fn describe(&self, header: Option<Row>) -> Message {
        let note =
            message!(format!("read as a table, taking the boards from column {}", self.board + 1));
        let is_own = |(column, heading): (usize, &str)| {
            column == self.board || OWN_HEADINGS.contains(&heading)
        };
        if header.is_none_or(|header| header.cells().enumerate().all(is_own)) {
            note
        } else {
            message!(note, " and nothing from the others").warning()
        }
    }

    fn push_board(&mut self, line: &str, out: &mut String) {
        if let Some(row) = rows(line, self.syntax).next() {
            let board = row.cell(self.board);
            let word = self.word.map(|column| row.cell(column));
            let is_repeat =
                word.is_some_and(|word| board == self.last.0 && word > self.last.1.as_str());
            out.extend((!is_repeat).then_some(board));
            if let Some(word) = word {
                self.last = (board.to_owned(), word.to_owned());
            }
        }
        out.push('\n');
    }
}
