//! TOML text, or a JSON object, as a flat list of keys and values.

use std::collections::BTreeMap;

use gridlex_base::prelude::*;
use serde_json::value::RawValue;
use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

use crate::error::{Error, Result};
use crate::message::{At, Message};
use crate::text::quote;

/// Far more than any rules need.
const MAX_BYTES: usize = 64 << 10;
const MAX_DEPTH: usize = 8;

/// Where something was written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub input: Option<String>,
    pub line: Option<u64>,
}

impl Place {
    pub(super) fn locate(&self, mut error: Error) -> Error {
        if let Some(line) = self.line {
            error = error.at(At::Line(line));
        }
        match &self.input {
            Some(name) => error.at(At::Input(name)),
            None => error,
        }
    }

    pub(super) fn fault(&self, message: impl Into<Message>) -> Error {
        self.locate(Error::input(message))
    }
}

pub(super) enum Value {
    Text(String),
    Flag(bool),
    /// In decimal.
    Number(String),
    List(Vec<Value>),
    /// Its keys are entries of their own.
    Table,
    /// A value of a kind that no key takes, in words.
    Other(&'static str),
}

impl Value {
    /// As a message shows it.
    pub(super) fn shown(&self) -> String {
        match self {
            Self::Text(text) => format!("the text {}", quote(text)),
            Self::Flag(flag) => flag.to_string(),
            Self::Number(digits) => quote(digits).replace('"', ""),
            Self::List(items) if items.is_empty() => "an empty list".to_owned(),
            Self::List(_) => "a list".to_owned(),
            Self::Table => "a table".to_owned(),
            Self::Other(kind) => (*kind).to_owned(),
        }
    }
}

pub(super) struct Entry {
    /// The tables that it is in, and then its own key.
    pub path: Vec<String>,
    pub value: Value,
    pub place: Place,
}

pub(super) fn expect_size(bytes: usize) -> Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Error::limit("larger than the limit of 64 KiB for rules; check that it is the right file"))
}

/// `input` is the name of the file, if there is one.
pub(super) fn of_toml(text: &str, input: Option<&str>) -> Result<Vec<Entry>> {
    expect_size(text.len())?;
    let text = as_meant(text);
    let source = Source::new(&text);
    let mut events = Vec::new();
    let mut error = None;
    let mut guarded = RecursionGuard::new(&mut events, MAX_DEPTH as u32);
    parse_document(&Vec::from_iter(source.lex()), &mut guarded, &mut error);
    let mut reader = EventReader {
        source,
        input,
        line_ends: Vec::from_iter(memchr::memchr_iter(b'\n', text.as_bytes())),
        events: events.into_iter(),
        entries: Vec::new(),
    };
    reader.expect_none(error)?;
    reader.document()?;
    Ok(reader.entries)
}

/// Undoes what editors do to plain text, and drops the fence of a block copied from Markdown.
fn as_meant(text: &str) -> String {
    let plain = |character| match character {
        '“' | '”' | '„' => '"',
        '‘' | '’' | '‚' => '\'',
        '\r' => '\n',
        '\n' => '\n',
        _ if character == '\u{FEFF}' || character.is_whitespace() => ' ',
        _ => character,
    };
    let text = String::from_iter(text.replace("\r\n", "\n").chars().map(plain));
    let unfenced = |line| if str::trim_start(line).starts_with("```") { "\n" } else { line };
    text.split_inclusive('\n').map(unfenced).collect()
}

/// Reads the events of a document whose syntax is right.
struct EventReader<'a> {
    source: Source<'a>,
    input: Option<&'a str>,
    line_ends: Vec<usize>,
    events: std::vec::IntoIter<Event>,
    entries: Vec<Entry>,
}

impl EventReader<'_> {
    fn place(&self, offset: usize) -> Place {
        let line = self.line_ends.partition_point(|&end| end < offset) + 1;
        Place { input: self.input.map(str::to_owned), line: Some(line as u64) }
    }

    fn expect_none(&self, error: Option<ParseError>) -> Result<()> {
        let Some(error) = error else { return Ok(()) };
        let offset = error.unexpected().or(error.context()).map_or(0, |span| span.start());
        let last = self.source.input().trim_end().len();
        Err(self.place(offset.min(last)).fault(format!(
            "this is not TOML ({}); write a key on each line, as in min-length = 4, wrap = true, \
             q = \"qu\" or length-points = [1, 2]",
            error.description()
        )))
    }

    fn next(&mut self) -> Option<Event> {
        use EventKind::{Comment, KeySep, Newline, ValueSep, Whitespace};
        self.events
            .find(|it| !matches!(it.kind(), Whitespace | Comment | Newline | KeySep | ValueSep))
    }

    fn document(&mut self) -> Result<()> {
        let mut table = Vec::new();
        while let Some(event) = self.next() {
            let place = self.place(event.span().start());
            match event.kind() {
                EventKind::SimpleKey => self.pair(&table, event)?,
                EventKind::ArrayTableOpen => {
                    return Err(place.fault("a table has single brackets, as in [letter-points]"));
                }
                _ => {
                    let first = self.next();
                    table = self.path(&[], first)?;
                    self.entries.push(Entry { path: table.clone(), value: Value::Table, place });
                }
            }
        }
        Ok(())
    }

    /// Reads a dotted key, and the `=` or `]` after it.
    fn path(&mut self, table: &[String], mut next: Option<Event>) -> Result<Vec<String>> {
        let mut path = table.to_vec();
        while let Some(event) = next.filter(|event| event.kind() == EventKind::SimpleKey) {
            let raw = self.source.get(event).expect("an event lies in its source");
            let mut key = String::new();
            let mut error = None;
            match event.encoding() {
                // TOML wants quotes around a key such as ä, but it can mean nothing else.
                None if !raw.is_empty() => key.push_str(raw.as_str()),
                _ => raw.decode_key(&mut key, &mut error),
            }
            self.expect_none(error)?;
            // Each entry has a copy of its path, which must therefore be short.
            if path.len() == MAX_DEPTH || key.len() > 256 {
                let place = self.place(event.span().start());
                return Err(place.fault("this is too long for a key, such as min-length"));
            }
            path.push(key);
            next = self.next();
        }
        Ok(path)
    }

    fn pair(&mut self, table: &[String], key: Event) -> Result<()> {
        let place = self.place(key.span().start());
        let path = self.path(table, Some(key))?;
        let Some(first) = self.next() else { return Err(place.fault("this key has no value")) };
        let index = self.entries.len();
        let value = self.value(&path, first)?;
        self.entries.insert(index, Entry { path, value, place });
        Ok(())
    }

    fn value(&mut self, path: &[String], first: Event) -> Result<Value> {
        match first.kind() {
            EventKind::ArrayOpen => {
                let mut items = Vec::new();
                while let Some(item) = self.next().filter(|it| it.kind() != EventKind::ArrayClose) {
                    items.push(self.value(path, item)?);
                }
                Ok(Value::List(items))
            }
            EventKind::InlineTableOpen => {
                while let Some(key) = self.next().filter(|it| it.kind() == EventKind::SimpleKey) {
                    self.pair(path, key)?;
                }
                Ok(Value::Table)
            }
            _ => self.scalar(first),
        }
    }

    fn scalar(&self, event: Event) -> Result<Value> {
        let raw = self.source.get(event).expect("an event lies in its source");
        let mut text = String::new();
        let mut error = None;
        let kind = raw.decode_scalar(&mut text, &mut error);
        self.expect_none(error)?;
        Ok(match kind {
            ScalarKind::String => Value::Text(text),
            ScalarKind::Boolean(flag) => Value::Flag(flag),
            ScalarKind::DateTime => Value::Other("a date"),
            ScalarKind::Float => Value::Number(text),
            ScalarKind::Integer(radix) => Value::Number(
                u64::from_str_radix(&text, radix.value())
                    .map_or_else(|_| raw.as_str().to_owned(), |number| number.to_string()),
            ),
        })
    }
}

/// A null stands for no value.
pub(super) fn of_json(object: &str) -> Result<Vec<Entry>> {
    expect_size(object.len())?;
    let mut entries = Vec::new();
    add_fields(object, &[], &mut entries);
    Ok(entries)
}

fn add_fields(object: &str, table: &[String], entries: &mut Vec<Entry>) {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(object).unwrap_or_default();
    for (key, json) in fields.into_iter().filter(|(_, json)| json.get() != "null") {
        let path = [table, &[key]].concat();
        let value = json_value(json.get(), true);
        let is_table = matches!(value, Value::Table);
        entries.push(Entry { path: path.clone(), value, place: Place::default() });
        if is_table && path.len() < MAX_DEPTH {
            add_fields(json.get(), &path, entries);
        }
    }
}

fn json_value(json: &str, may_be_list: bool) -> Value {
    match json.as_bytes()[0] {
        b'{' if json.starts_with("{\"$attached\"") => Value::Other("a file"),
        b'{' => Value::Table,
        b'[' if may_be_list => {
            let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            Value::List(items.iter().map(|item| json_value(item.get(), false)).collect())
        }
        b'[' => Value::Other("a list"),
        b'"' => Value::Text(serde_json::from_str(json).unwrap_or_default()),
        b't' | b'f' => Value::Flag(json == "true"),
        b'n' => Value::Other("a missing value"),
        _ => Value::Number(json.to_owned()),
    }
}
