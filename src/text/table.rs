//! Text as lines of content, and as the rows of a table.

use csv::{ReaderBuilder, StringRecord};

use super::is_invisible;
use crate::error::{Error, Result};
use crate::message::At;

/// How many lines decide what a table looks like.
pub(crate) const SAMPLE_LINES: usize = 30;

pub(crate) fn trim(entry: &str) -> &str {
    match entry.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => entry,
        _ => entry.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)),
    }
}

/// Trimmed lines that are neither blank nor comments, with their numbers.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (&str, u64)> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let lines = ends.map(move |end| trim(&text[std::mem::replace(&mut start, end + 1)..end]));
    lines.zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
}

/// The delimiter on most of the first lines, if there is one.
pub(crate) fn delimiter_of(text: &str) -> Option<u8> {
    let sample =
        || text.split('\n').filter(|line| content_lines(line).next().is_some()).take(SAMPLE_LINES);
    let lines_with =
        |delimiter: u8| sample().filter(|line| line.contains(char::from(delimiter))).count();
    // On a tie the later one wins: a comma is the likeliest to be part of a cell.
    let best = b",|;\t".iter().copied().max_by_key(|&delimiter| lines_with(delimiter))?;
    let on_first = sample().next().is_some_and(|line| line.contains(char::from(best)));
    (lines_with(best) * 2 > sample().count() || on_first && best != b',').then_some(best)
}

pub(crate) struct Row {
    cells: StringRecord,
    pub line: u64,
}

impl Row {
    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(trim)
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        trim(self.cells.get(column).unwrap_or(""))
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}

/// The rows that hold something. A space as the delimiter stands for any run of white space.
pub(crate) fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
    let rows: Box<dyn Iterator<Item = Result<Row>>> = if delimiter == b' ' {
        let row =
            |(text, line): (&str, u64)| Ok(Row { cells: text.split_whitespace().collect(), line });
        Box::new(content_lines(text).map(row))
    } else {
        Box::new(delimited_rows(text, delimiter))
    };
    let is_content = |row: &Row| row.filled() > 0 && !row.cell(0).starts_with("sep=");
    rows.filter(move |row| row.as_ref().map_or(true, is_content))
}

fn delimited_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut reader = builder.from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let mut cells = StringRecord::new();
        let start = reader.position().clone();
        match reader.read_record(&mut cells) {
            Ok(false) => return None,
            Ok(true) => {}
            Err(cause) => return Some(Err(Error::input(cause.to_string()))),
        }
        let raw = &text.as_bytes()[start.byte() as usize..reader.position().byte() as usize];
        let line = start.line() + raw.iter().take_while(|&&byte| byte == b'\n').count() as u64;
        // A stray quotation mark would swallow the rows after it without a word said.
        let quoted_lines = cells.as_slice().matches('\n').count();
        let unbalanced = memchr::memchr_iter(b'"', raw).count() % 2 == 1;
        Some(if quoted_lines > 0 && unbalanced || quoted_lines > SAMPLE_LINES {
            let fix = "a quotation mark opens a cell and is not closed; remove or close it";
            Err(Error::input(fix).at(At::Line(line)))
        } else {
            Ok(Row { cells, line })
        })
    })
}
