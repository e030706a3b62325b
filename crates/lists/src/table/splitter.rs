//! Cutting a table's text into cells.
//!
//! A row that is valid CSV is split by the `csv` crate. Real tables also have quotation marks that
//! quote nothing, where that crate would swallow the rows that follow. In a row that is not valid
//! CSV, a mark is therefore just a character.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use super::{Syntax, is_number};

/// A row of several lines ends within this many bytes, which is room for a spreadsheet's longest cell.
const MAX_ROW_BYTES: usize = 128 << 10;

pub(super) type Cells<'a> = Vec<Cow<'a, str>>;

pub struct Splitter {
    syntax: Syntax,
    /// It takes some microseconds to make, so it waits for the first quotation mark.
    parser: Option<csv::Reader<Cursor<Vec<u8>>>>,
    record: csv::StringRecord,
}

impl Splitter {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, parser: None, record: csv::StringRecord::new() }
    }

    /// The cells of the first row of `text`, and the row's own text. It is `None` if the row may run
    /// on past the end of `text`, unless that `is_last`.
    pub(super) fn first_row<'a>(
        &mut self,
        text: &'a str,
        is_last: bool,
    ) -> Option<(Cells<'a>, &'a str)> {
        let line = &text[..memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())];
        let delimiter = char::from(self.syntax.delimiter);
        if delimiter == ' ' {
            return Some((line.split_whitespace().map(Cow::Borrowed).collect(), line));
        }
        let unquoted = || line.split(delimiter).map(Cow::Borrowed).collect();
        if !self.syntax.has_quoting || !line.contains('"') {
            return Some((unquoted(), line));
        }
        if has_odd_marks(line) && line.split(delimiter).any(|cell| cell.starts_with('"')) {
            match closed_row(text, line) {
                Some(row) if !self.are_rows(row) => {
                    if let Some(cells) = self.valid_cells(row) {
                        return Some((cells, row));
                    }
                }
                None if !is_last && text.len() < MAX_ROW_BYTES => return None,
                _ => {}
            }
        }
        let cells = self.valid_cells(line).or_else(|| self.spaced_cells(line));
        Some((cells.unwrap_or_else(unquoted), line))
    }

    /// The cells of `row`, if it is exactly what CSV writes for them.
    fn valid_cells<'a>(&mut self, row: &'a str) -> Option<Cells<'a>> {
        let delimiter = self.syntax.delimiter;
        let parser = self.parser.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        row.as_bytes().clone_into(parser.get_mut().get_mut());
        parser.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        parser.read_record(&mut self.record).ok()?;
        let mut cells = Vec::with_capacity(self.record.len());
        let mut rest = row;
        for (index, cell) in self.record.iter().enumerate() {
            if index > 0 {
                rest = rest.strip_prefix(char::from(delimiter))?;
            }
            let after = match rest.strip_prefix('"') {
                Some(inside) if cell.contains('"') => {
                    cells.push(Cow::Owned(cell.to_owned()));
                    inside.strip_prefix(&cell.replace('"', "\"\""))?.strip_prefix('"')
                }
                Some(inside) => {
                    cells.push(Cow::Borrowed(inside.get(..cell.len())?));
                    inside.strip_prefix(cell)?.strip_prefix('"')
                }
                None if cell.trim_start().starts_with('"') => None,
                None => {
                    cells.push(Cow::Borrowed(rest.get(..cell.len())?));
                    rest.strip_prefix(cell)
                }
            };
            rest = after?;
        }
        rest.is_empty().then_some(cells)
    }

    /// The cells of a row as people type it, such as `cat, "small, furry"`.
    fn spaced_cells<'a>(&mut self, line: &str) -> Option<Cells<'a>> {
        let delimiter = char::from(self.syntax.delimiter);
        let tight = line.trim_matches(' ');
        let tight = tight.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
        let tight = tight.replace(&format!("\" {delimiter}"), &format!("\"{delimiter}"));
        let cells = self.valid_cells(&tight)?;
        Some(cells.into_iter().map(|cell| Cow::Owned(cell.into_owned())).collect())
    }

    /// Whether each line between two marks is a whole row as it stands. A list of counts from raw
    /// text has such marks among its words, and they would happen to make valid CSV.
    fn are_rows(&self, text: &str) -> bool {
        let delimiter = char::from(self.syntax.delimiter);
        let mut lines = text.split('\n');
        let first = lines.next().unwrap_or_default();
        let mut are_numbers = Vec::from_iter(first.split(delimiter).map(is_number));
        let are_alike = lines.all(|line| {
            let cells = are_numbers.iter_mut().zip(line.split(delimiter));
            cells.for_each(|(are_numbers, cell)| *are_numbers &= is_number(cell));
            line.split(delimiter).count() == are_numbers.len()
        });
        let is_mark_alone = |line: &str| line.split(delimiter).any(|cell| cell == "\"");
        let are_marks_alone =
            is_mark_alone(first) && text.lines().last().is_some_and(is_mark_alone);
        are_alike && are_numbers.len() > 1 && (are_numbers.contains(&true) || are_marks_alone)
    }
}

fn has_odd_marks(line: &str) -> bool {
    memchr::memchr_iter(b'"', line.as_bytes()).count() % 2 == 1
}

/// The start of `text`, up to the end of the line that closes the mark left open by its `first` line.
fn closed_row<'a>(text: &'a str, first: &str) -> Option<&'a str> {
    let mut end = first.len();
    for line in text.get(end + 1..)?.split('\n') {
        end += 1 + line.len();
        if end > MAX_ROW_BYTES {
            break;
        } else if has_odd_marks(line) {
            return Some(&text[..end]);
        }
    }
    None
}
