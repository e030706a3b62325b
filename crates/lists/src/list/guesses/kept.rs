//! A list of guesses as the table that it came in, so that verdicts can be put beside its rows.

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Message, message};
use gridlex_base::prelude::*;
use serde_json::value::RawValue;

use super::guess_of;
use crate::list::{Entry, EntrySink, ReadOptions, Skipped, Splitting, hunspell_pair, read_text};
use crate::table::{Dialect, Piece, Row, Splitter, Syntax};
use crate::{TextReader, TextReaderExt, json, unfence};

/// Records with more fields than this make no table.
const MAX_FIELDS: usize = 256;

pub struct GuessRow {
    pub cells: Vec<String>,
    pub role: RowRole,
}

pub enum RowRole {
    Header,
    /// The guess that the row holds, without its decoration.
    Guess(String),
    /// A title, a comment, the totals, or a row with no word.
    Other,
}

/// A list that is no table has a column for its entries, and one for any counts or definitions.
pub struct GuessTable {
    found: Vec<Found>,
    table: Option<TableText>,
    is_workbook: bool,
    notes: Vec<Message>,
}

struct TableText {
    text: String,
    syntax: Syntax,
    header_line: Option<u64>,
    /// Whether it was made from a workbook or from JSON, and has no delimiter of its own.
    is_converted: bool,
}

struct Found {
    line: u64,
    /// `None` for a value of JSON that is no string.
    guess: Option<Box<str>>,
    beside: Option<Box<str>>,
}

struct FoundGuesses(Vec<Found>, Splitting);

impl EntrySink for FoundGuesses {
    fn wants_guesses(&self) -> Option<Splitting> {
        Some(self.1)
    }

    fn wants_rows(&self) -> bool {
        true
    }

    fn offer(&mut self, Entry { text, line, count, clue }: Entry) -> Result<Result<(), Skipped>> {
        let guess = Some(guess_of(text)).filter(|guess| !guess.is_empty()).map(Box::from);
        let beside = count.or(clue).filter(|beside| !beside.is_empty()).map(Box::from);
        self.0.push(Found { line, guess, beside });
        Ok(Ok(()))
    }

    fn skipped(&mut self, entry: Entry, _: Skipped) {
        self.0.push(Found { line: entry.line, guess: None, beside: Some(entry.text.into()) });
    }
}

impl GuessTable {
    /// Reads the whole list, hidden rows too.
    pub fn read(
        reader: TextReader<'_>,
        mut options: ReadOptions,
        splitting: Splitting,
    ) -> Result<Self> {
        let mut reader = reader.with_hidden_rows();
        let hunspell = hunspell_pair(&mut reader, &options)?;
        let text = if hunspell.is_some() { String::new() } else { reader.read_list()? };
        if splitting == Splitting::Lines && options.column.is_none() {
            options.read_as.get_or_insert_with(|| "lines".to_owned());
        }
        let mut sink = FoundGuesses(Vec::new(), splitting);
        let report = read_text(&text, hunspell, &reader, &options, &mut sink)?;
        let mut found = sink.0;
        let text = unfence(&text)?.map_or(text, |fenced| fenced.text);
        let is_workbook = reader.dialect() == Dialect::Sheet;
        let table = match (report.table, records_as_sheet(&text)) {
            (Some((syntax, header_line)), _) => {
                Some(TableText { text, syntax, header_line, is_converted: is_workbook })
            }
            (None, Some(text)) if text.lines().count() != found.len() + 1 => {
                let cause =
                    "its records do not hold one guess each, so their fields cannot be kept";
                let fix = "; give each guess a record, or leave the columns out";
                return Err(reader.named(Error::input(message!(cause, fix))));
            }
            (None, Some(text)) => {
                found.iter_mut().zip(2..).for_each(|(found, line)| found.line = line);
                let syntax = Syntax::likeliest(&text, Dialect::Sheet);
                Some(TableText { text, syntax, header_line: Some(1), is_converted: true })
            }
            _ => None,
        };
        let notes = report.without_skips();
        Ok(Self { found, table, is_workbook, notes })
    }

    /// Every row, in its order.
    pub fn rows(&self) -> Box<dyn Iterator<Item = GuessRow> + Send + '_> {
        let role = |found: &Found| {
            found.guess.as_deref().map_or(RowRole::Other, |it| RowRole::Guess(it.into()))
        };
        let Some(table) = &self.table else {
            return Box::new(self.found.iter().map(move |found| {
                let cells = [&found.guess, &found.beside].into_iter().flatten();
                GuessRow { cells: cells.map(|cell| cell.to_string()).collect(), role: role(found) }
            }));
        };
        let mut splitter = Splitter::new(table.syntax);
        let mut rest = Piece::whole(table.text.trim_start_matches('\n'));
        rest.first_line += (table.text.len() - rest.text.len()) as u64;
        let rows = std::iter::from_fn(move || rest.next_row(&mut splitter));
        let is_drawn = table.syntax.delimiter == b'|';
        Box::new(rows.filter(move |row| !(is_drawn && row.is_rule())).map(move |row| {
            let found = self.found.binary_search_by_key(&row.line, |found| found.line);
            let role = match found {
                _ if Some(row.line) == table.header_line => RowRole::Header,
                Ok(index) => role(&self.found[index]),
                Err(_) => RowRole::Other,
            };
            GuessRow { cells: table.cells(&row), role }
        }))
    }

    /// How many cells the longest row has.
    pub fn width(&self) -> usize {
        self.rows().map(|row| row.cells.len()).max().unwrap_or(1)
    }

    /// What stood between the cells, if the table was a kind of CSV.
    pub fn delimiter(&self) -> Option<u8> {
        let table = self.table.as_ref().filter(|table| !table.is_converted)?;
        Some(table.syntax.delimiter).filter(|delimiter| b",;\t".contains(delimiter))
    }

    pub fn is_workbook(&self) -> bool {
        self.is_workbook
    }

    /// What the user should know about how the list was read.
    pub fn messages(&self) -> Vec<Message> {
        self.notes.clone()
    }
}

impl TableText {
    fn cells(&self, row: &Row) -> Vec<String> {
        if self.is_converted {
            let restored = |cell: &str| cell.replace('\u{2028}', "\n").replace('\u{2029}', "\t");
            return row.untrimmed().map(restored).collect();
        }
        if self.syntax.delimiter != b'|' {
            return row.untrimmed().map(str::to_owned).collect();
        }
        // Markdown pads its cells, and has a bar at each end of a row.
        let cells = Vec::from_iter(row.cells());
        let inner = if let ["", inner @ .., ""] = &cells[..] { inner } else { &cells };
        inner.iter().map(|&cell| cell.to_owned()).collect()
    }
}

/// A JSON array of objects, or an object a line, as a workbook's sheet with a column for each field.
pub fn records_as_sheet(text: &str) -> Option<String> {
    let records = match json::looks_like_json(text).then(|| json::parse(text))? {
        Ok(document) if json::is_array(document) => json::elements(document),
        _ => {
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            lines.map(|line| json::parse(line).ok()).collect::<Option<_>>()?
        }
    };
    let cell = |text: &str| text.replace(['\n', '\r'], "\u{2028}").replace('\t', "\u{2029}");
    let shown = |value: &RawValue| match json::string(value) {
        Some(text) => cell(&text),
        None => cell(Some(value.get()).filter(|&text| text != "null").unwrap_or_default()),
    };
    let mut headings = Vec::new();
    let mut body = String::new();
    for record in records {
        let mut cells = Vec::new();
        for field in json::object(record)? {
            let heading = cell(&field.key);
            let column = headings.iter().position(|known| *known == heading).unwrap_or_else(|| {
                headings.push(heading);
                headings.len() - 1
            });
            if headings.len() > MAX_FIELDS {
                return None;
            }
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = shown(field.value);
        }
        body.extend([cells.join("\t").as_str(), "\n"]);
    }
    Some(headings.join("\t") + "\n" + &body).filter(|_| !headings.is_empty())
}
