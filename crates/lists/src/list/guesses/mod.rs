//! Lists of guesses. They take every layout, but each entry is kept, word or not, and a long list is
//! never held whole.

mod kept;

pub use kept::{GuessRow, GuessTable, RowRole, records_as_sheet};

use gridlex_base::error::Result;
use gridlex_base::message::Message;

use super::headings::{is_sure_header, is_word_heading};
use super::input::{ListInput, TYPED_BYTES, TYPED_LINES};
use super::{
    Entry, EntryCollector, EntrySink, PieceReader, Read, ReadOptions, Report, Skipped, Splitting,
    choose, hunspell_pair, read_text,
};
use crate::table::{Piece, Syntax, rows};
use crate::{
    Lines, TextReader, TextReaderExt, json, split_guesses, split_lines, without_numbering,
};

/// Reads guesses as they come. A file's layout is settled by its first 10,000 lines or more.
/// Someone may be waiting on a pipe, so there the first line settles it.
pub struct GuessReader<'a> {
    reader: TextReader<'a>,
    options: ReadOptions,
    guesses: Guesses,
    state: State,
    report: Option<Report>,
    notes: Vec<Message>,
    /// Lines that have been read, but not yet split.
    held: Lines,
    given: u64,
}

enum State {
    Unread,
    /// Each line is split by itself, as a player types it.
    Typed,
    /// Each line is a JSON value.
    JsonLines,
    InPieces(PieceReader),
    Ended,
}

/// The guesses that have been found, a line each.
struct Guesses {
    splitting: Splitting,
    text: String,
}

impl Guesses {
    fn push(&mut self, guess: &str) {
        self.text.push_str(guess);
        self.text.push('\n');
    }
}

/// The guess that an entry is, on one line. Only a marker that a space sets off is no part of it.
fn guess_of(entry: &str) -> String {
    let entry = entry.trim();
    let bare = without_numbering(entry).strip_prefix(' ').map_or(entry, str::trim_start);
    bare.replace(['\n', '\r', '\u{2028}', '\u{2029}'], " ")
}

impl EntrySink for Guesses {
    fn wants_guesses(&self) -> Option<Splitting> {
        Some(self.splitting)
    }

    fn wants_runs(&self) -> bool {
        true
    }

    fn offer_run(&mut self, lines: &str) {
        self.text.push_str(lines);
    }

    #[inline]
    fn offer(&mut self, Entry { text, .. }: Entry) -> Result<Result<(), Skipped>> {
        if text.is_empty() {
            return Ok(Ok(()));
        }
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            self.push(text);
        } else if !text.trim().is_empty() {
            self.push(&guess_of(text));
        }
        Ok(Ok(()))
    }
}

impl<'a> GuessReader<'a> {
    /// Reads nothing yet.
    pub fn new(reader: TextReader<'a>, options: ReadOptions, splitting: Splitting) -> Self {
        Self {
            reader,
            options,
            guesses: Guesses { splitting, text: String::new() },
            state: State::Unread,
            report: None,
            notes: Vec::new(),
            held: Lines { text: String::new(), first_line: 1 },
            given: 0,
        }
    }

    /// Waits for at least one guess and returns all that have come, a line each; `None` at the end.
    pub fn next_lines(&mut self) -> Result<Option<Lines>> {
        while self.guesses.text.is_empty() {
            match self.state {
                State::Ended => return Ok(None),
                State::Unread => self.start()?,
                _ => {
                    let is_last = !self.hold_more()?;
                    self.split_held(is_last)?;
                }
            }
        }
        let text = std::mem::take(&mut self.guesses.text);
        let first_line = self.given + 1;
        self.given += memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        Ok(Some(Lines { text, first_line }))
    }

    /// How many bytes have been taken from the source.
    pub fn bytes_read(&self) -> u64 {
        self.reader.bytes_read()
    }

    /// What the user should know about how the list was read, once it has ended.
    pub fn messages(&self) -> Vec<Message> {
        self.notes.clone()
    }

    /// Says whether there was more.
    fn hold_more(&mut self) -> Result<bool> {
        let Some(lines) = self.reader.next_lines()? else { return Ok(false) };
        if self.held.text.is_empty() {
            self.held = lines;
        } else {
            self.held.text.push_str(&lines.text);
        }
        Ok(true)
    }

    fn start(&mut self) -> Result<()> {
        if let Some(pair) = hunspell_pair(&mut self.reader, &self.options)? {
            return self.read_whole("", Some(pair));
        }
        let mut has_more = true;
        while has_more && self.held.text.trim().is_empty() {
            has_more = self.hold_more()?;
        }
        let is_described = self.options.column.is_some() || self.options.read_as.is_some();
        let state = if self.guesses.splitting == Splitting::Lines && !is_described {
            Some(State::Typed)
        } else if self.reader.is_live() && self.reader.parts().is_empty() {
            self.state_for_first_line(is_described)?
        } else {
            let is_long =
                |text: &str| text.len() > TYPED_BYTES || text.lines().nth(TYPED_LINES).is_some();
            while has_more && !is_long(&self.held.text) {
                has_more = self.hold_more()?;
            }
            // A heading or a fence may be anywhere.
            let is_partial =
                has_more && self.reader.parts().is_empty() && !self.held.text.contains("```");
            if is_partial { self.plan(self.held.text.len())? } else { None }
        };
        let Some(state) = state else {
            let start = std::mem::take(&mut self.held.text);
            let text = self.reader.read_list_after(start)?;
            return self.read_whole(&text, None);
        };
        self.state = state;
        self.split_held(!has_more)
    }

    /// How to read a pipe a line at a time, unless it starts a JSON value of many lines.
    fn state_for_first_line(&mut self, is_described: bool) -> Result<Option<State>> {
        let text = &self.held.text;
        let blank = text.len() - text.trim_start().len();
        let end = text[blank..].find('\n').map_or(text.len(), |length| blank + length + 1);
        let first = &text[..end];
        let syntax = Syntax::likeliest(first, self.reader.dialect());
        if json::looks_like_json(first) || first.trim() == "[" {
            Ok(json::parse(first).ok().map(|_| State::JsonLines))
        } else if is_described {
            self.plan(end)
        } else if rows(first, syntax).any(|row| is_sure_header(&row)) {
            self.options.read_as = Some("table".to_owned());
            self.plan(end)
        } else {
            Ok(Some(State::Typed))
        }
    }

    /// How to read the list in pieces, from the first `length` bytes, if its layout allows that.
    fn plan(&mut self, length: usize) -> Result<Option<State>> {
        let text = &self.held.text[..length];
        let input =
            ListInput::new(text, None, &self.reader, &self.options, &self.guesses).partial();
        let named = |error| self.reader.named(error);
        let Read::InPieces(plan) = choose(&input).map_err(named)?.read else { return Ok(None) };
        let report = self.report.insert(Report::new(self.reader.name(), Vec::new()));
        let reader = plan(&mut EntryCollector::new(report, &mut self.guesses, false));
        Ok(Some(State::InPieces(reader.map_err(named)?)))
    }

    fn read_whole(&mut self, text: &str, hunspell: Option<(Vec<u8>, Vec<u8>)>) -> Result<()> {
        let report = read_text(text, hunspell, &self.reader, &self.options, &mut self.guesses)?;
        self.end(report);
        Ok(())
    }

    fn end(&mut self, mut report: Report) {
        report.note_comments();
        self.notes.extend(report.into_notes());
        self.state = State::Ended;
    }

    fn split_held(&mut self, is_last: bool) -> Result<()> {
        let Self { reader, options, guesses, held, .. } = self;
        let report = self.report.get_or_insert_with(|| Report::new(reader.name(), Vec::new()));
        let mut piece = Piece { text: &held.text, first_line: held.first_line, is_last };
        match &mut self.state {
            State::InPieces(read) => {
                let mut entries = EntryCollector::new(report, guesses, false);
                read(&mut piece, &mut entries).map_err(|error| reader.named(error))?;
            }
            State::JsonLines => {
                let mut entries = EntryCollector::new(report, guesses, false);
                let read = |entries: &mut EntryCollector, line: &str, number| {
                    read_json_line(line, number, reader, options, entries)
                };
                entries.each_line(&mut piece, read).map_err(|error| reader.named(error))?;
            }
            _ if guesses.splitting == Splitting::Lines => {
                split_lines(std::mem::take(&mut piece.text)).for_each(|guess| guesses.push(guess));
            }
            _ => split_guesses(std::mem::take(&mut piece.text)).for_each(|it| guesses.push(it)),
        }
        *held = Lines { text: piece.text.to_owned(), first_line: piece.first_line };
        if let Some(report) = self.report.take_if(|_| is_last) {
            self.notes = self.reader.messages();
            self.end(report);
        }
        Ok(())
    }
}

/// A line of a pipe is a whole list, or one record of a list.
fn read_json_line(
    line: &str,
    number: u64,
    reader: &TextReader,
    options: &ReadOptions,
    entries: &mut EntryCollector,
) -> Result<()> {
    let Ok(value) = json::parse(line) else { return entries.add_loose(Entry::new(line, number)) };
    let fields = json::object(value);
    let is_word = |field: &json::JsonField| {
        let is_named = is_word_heading(&field.key) || options.column.as_deref() == Some(&field.key);
        is_named && json::string(field.value).is_some()
    };
    let is_record = fields.is_some_and(|fields| fields.iter().any(is_word));
    let text = if is_record { format!("[{line}]") } else { line.to_owned() };
    let input = ListInput::new(&text, None, reader, options, entries.sink);
    super::json::read_document(json::parse(&text)?, &text, number, None, &input, entries)
}
