//! JSON: an array of entries, an object that holds such an array or is keyed by word, or an entry a
//! line.

mod shape;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;
use serde_json::value::RawValue;

use self::shape::{
    ColumnarTable, ObjectRole, could_be_word, could_hold_words, is_container, is_record, role,
};
use super::headings::{is_count_heading, is_word_heading};
use super::{Entry, EntryCollector, Fit, LayoutMatch, ListInput, ListLayout, Skipped};
use crate::json::{self, JsonField};
use crate::listed;
use crate::table::is_number;

pub(super) const LAYOUT: ListLayout = ListLayout { name: "json", description: "JSON", recognise };
/// The name of the layout that takes an object's keys for the words.
pub(super) const KEYS: &str = "keys";

const MAX_DEPTH: usize = 8;

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    if !json::looks_like_json(input.text) && input.options.read_as.is_none() {
        return LayoutMatch::new(Fit::No, |_| Ok(()));
    }
    match json::parse(input.text) {
        Ok(document) => LayoutMatch::new(Fit::Sure, move |entries| {
            read_document(document, input.text, 1, input, entries)
        }),
        Err(_) if input.lines().all(|(line, _)| json::parse(line).is_ok()) => {
            LayoutMatch::new(Fit::Sure, |entries| {
                let mut reader = Reader::new(input.text, 1, input, entries);
                input.lines().try_for_each(|(line, _)| reader.entry(json::parse(line)?))
            })
        }
        // It may yet be JSON with comments, which reads as a program does.
        Err(error) => LayoutMatch::new(Fit::Likely, |_| Err(error)),
    }
}

/// `document` is part of `text`, which starts on `first_line`.
pub(super) fn read_document(
    document: &RawValue,
    text: &str,
    first_line: u64,
    input: &ListInput,
    entries: &mut EntryCollector,
) -> Result<()> {
    Reader::new(text, first_line, input, entries).list(document, 0)
}

struct Reader<'r, 'e> {
    text: &'r str,
    /// The last place that was asked about, and its line.
    place: (usize, u64),
    input: &'r ListInput<'r>,
    entries: &'r mut EntryCollector<'e>,
    /// Whether the user has been told which field of the records is read.
    has_told: bool,
}

impl<'r, 'e> Reader<'r, 'e> {
    fn new(
        text: &'r str,
        first_line: u64,
        input: &'r ListInput<'r>,
        entries: &'r mut EntryCollector<'e>,
    ) -> Self {
        Self { text, place: (0, first_line), input, entries, has_told: false }
    }

    /// Values must be asked about in their order.
    fn line_of(&mut self, value: &RawValue) -> u64 {
        let (from, line) = self.place;
        let to = (value.get().as_ptr() as usize - self.text.as_ptr() as usize).max(from);
        self.place =
            (to, line + memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..to]).count() as u64);
        self.place.1
    }

    fn list(&mut self, list: &RawValue, depth: usize) -> Result<()> {
        if json::is_array(list) {
            return json::for_each(list, |entry| self.entry(entry));
        }
        let Some(fields) = json::object(list).filter(|_| depth < MAX_DEPTH) else {
            return self.entry(list);
        };
        let asked: Vec<_> = fields
            .iter()
            .filter(|field| self.input.parts.include(&field.key) && is_container(field))
            .collect();
        let column = self.input.options.column.as_deref();
        let role = match () {
            () if !asked.is_empty() => ObjectRole::Holds(asked.clone()),
            () if self.input.options.read_as.as_deref() == Some(KEYS) => ObjectRole::Keyed,
            () if is_record(&fields, column) => return self.entry(list),
            () => match ColumnarTable::of(&fields, column) {
                Some(table) => return self.columns(&table),
                None => role(&fields),
            },
        };
        let arrays = || fields.iter().filter(|field| json::is_array(field.value));
        match role {
            ObjectRole::Keyed => self.keys(&fields),
            ObjectRole::Holds(held) => {
                let names = listed(held.iter().map(|field| &*field.key));
                let is_rival = |array: &&JsonField| {
                    held.iter().all(|field| field.key != array.key) && could_hold_words(array)
                };
                let rivals = listed(arrays().filter(is_rival).map(|array| &*array.key));
                if !rivals.is_empty() && asked.is_empty() {
                    let cause = format!("there are words under {names}, and under {rivals}; ");
                    return Err(Error::input(message!(
                        cause,
                        Setting::Part,
                        " names each to read"
                    )));
                }
                self.entries.report.note(message!("read the words under ", names));
                held.into_iter().try_for_each(|field| self.list(field.value, depth + 1))
            }
            ObjectRole::Unclear => Err(Error::input(message!(
                "the words could be the keys of this object (",
                Setting::ReadAs,
                " keys), or in its arrays ",
                listed(arrays().map(|array| &*array.key)),
                " (",
                Setting::Part,
                " with each name); say which"
            ))),
        }
    }

    fn columns(&mut self, table: &ColumnarTable) -> Result<()> {
        if let Some(other) = table.rival {
            let names = listed([table.heading, other].into_iter());
            let cause = format!("{names} could each hold the words; ");
            return Err(Error::input(message!(cause, Setting::Column, " picks one")));
        }
        self.entries
            .report
            .note(message!("read as a table, taking the words under ", quote(table.heading)));
        for (row, &word) in table.words.iter().enumerate() {
            let line = self.line_of(word);
            let count = table.counts.get(row).map(|count| count.get());
            match json::string(word) {
                Some(text) => self.entries.add(Entry { count, ..Entry::new(&text, line) })?,
                None => self.entries.skip(Entry::new(word.get(), line), Skipped::NotText),
            }
        }
        Ok(())
    }

    fn keys(&mut self, fields: &[JsonField]) -> Result<()> {
        self.entries.report.note("read the keys of this object as the words");
        for JsonField { key, value } in fields {
            let count = json::object(value).map_or(Some(value.get()), |fields| count_in(&fields));
            let line = self.line_of(value);
            let clue = self.entries.sink.wants_phrases().then(|| json::string(value)).flatten();
            self.entries.add(Entry {
                text: key,
                line,
                clue: clue.as_deref(),
                count: count.filter(|count| is_number(count)),
            })?;
        }
        Ok(())
    }

    /// A word, a record with a word, or a row such as `["cat", 12]`.
    fn entry(&mut self, entry: &RawValue) -> Result<()> {
        let line = self.line_of(entry);
        let mut clue = None;
        let (word, count) = if let Some(fields) = json::object(entry) {
            if self.entries.sink.wants_phrases() {
                let field =
                    fields.iter().find(|field| super::headings::is_clue_heading(&field.key));
                clue = field.and_then(|field| json::string(field.value));
            }
            (self.word_field(&fields), count_in(&fields))
        } else if json::is_array(entry) {
            let row = json::elements(entry);
            let mut texts = row.iter().filter_map(|item| json::string(item));
            if self.entries.sink.wants_phrases() && texts.clone().count() == 2 {
                clue = texts.nth(1);
            } else if self.input.options.column.is_none()
                && texts.clone().skip(1).any(|text| could_be_word(&text))
            {
                return self.row_of_words(texts, line);
            }
            (self.word_item(&row), row.iter().map(|item| item.get()).rfind(|item| is_number(item)))
        } else {
            (Some(entry), None)
        };
        match word.and_then(json::string) {
            Some(text) => {
                self.entries.add(Entry { text: &text, line, count, clue: clue.as_deref() })?
            }
            None => self.entries.skip(Entry::new(entry.get(), line), Skipped::NotText),
        }
        Ok(())
    }

    fn word_field<'a>(&mut self, fields: &[JsonField<'a>]) -> Option<&'a RawValue> {
        let named = |name: &str| {
            fields
                .iter()
                .find(|field| field.key == name)
                .or_else(|| fields.iter().find(|field| field.key.eq_ignore_ascii_case(name)))
        };
        if let Some(name) = &self.input.options.column {
            return Some(named(name)?.value);
        }
        if let Some(field) = named("word") {
            return Some(field.value);
        }
        let mut texts = fields.iter().filter(|field| json::string(field.value).is_some());
        let headed = texts.clone().find(|field| is_word_heading(&field.key));
        let field = headed.or_else(|| texts.next().filter(|_| texts.next().is_none()))?;
        if !std::mem::replace(&mut self.has_told, true) {
            let read = format!("read the field {} of each object; ", quote(&field.key));
            self.entries.report.note(message!(read, Setting::Column, " picks another"));
        }
        Some(field.value)
    }

    /// An inner array of several words, which could be a group, or a word and its translation.
    fn row_of_words(
        &mut self,
        mut words: impl Iterator<Item = impl AsRef<str>>,
        line: u64,
    ) -> Result<()> {
        if !self.input.takes_phrases() {
            let cause = "this inner array holds several words; flatten the arrays to take all, or ";
            let error =
                Error::input(message!(cause, Setting::Column, " 1 takes the first of each"));
            return Err(error.at(At::Line(line)));
        }
        words.try_for_each(|word| self.entries.add(Entry::new(word.as_ref(), line)))
    }

    fn word_item<'a>(&self, row: &[&'a RawValue]) -> Option<&'a RawValue> {
        match &self.input.options.column {
            Some(column) => row.get(column.parse::<usize>().ok()?.checked_sub(1)?).copied(),
            None => row.iter().copied().find(|item| json::string(item).is_some()),
        }
    }
}

fn count_in<'a>(fields: &[JsonField<'a>]) -> Option<&'a str> {
    let headed = fields.iter().filter(|field| is_count_heading(&field.key));
    headed.map(|field| field.value.get().trim_matches('"')).find(|count| is_number(count))
}
