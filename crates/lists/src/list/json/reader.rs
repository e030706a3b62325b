//! Passing on the entries of the lists that an outline has found.

use std::collections::HashSet;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Count, Message, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;
use serde_json::value::RawValue;

use super::KEYS;
use super::columns::ColumnarTable;
use super::node::{Node, Shape};
use super::outline::split_words;
use super::record::{WordField, could_be_word, count_in, is_sentence};
use crate::json::{self, JsonField};
use crate::list::headings::is_clue_heading;
use crate::list::table::{list_name, title_column};
use crate::list::{Entry, EntryCollector, ListInput, ListSplitting, Skipped};
use crate::listed;
use crate::table::is_number;

pub(super) struct Reader<'r, 'e> {
    text: &'r str,
    /// The last place that was asked about, and its line.
    place: (usize, u64),
    input: &'r ListInput<'r>,
    entries: &'r mut EntryCollector<'e>,
    /// The names of the lists that have been read.
    names: Vec<&'r str>,
    /// The names of the list that is being read, and of those around it.
    path: Vec<&'r str>,
    /// What tells that list from others of its name.
    id: u64,
    /// Whether any record has had a word.
    has_read_record: bool,
    /// The notes that have been given, which would otherwise come again for each list.
    told: Vec<Told>,
}

#[derive(PartialEq)]
enum Told {
    Field,
    Keys,
    Table,
}

impl<'r, 'e> Reader<'r, 'e> {
    /// `text` holds the document, and starts on `first_line`.
    pub(super) fn new(
        text: &'r str,
        first_line: u64,
        input: &'r ListInput<'r>,
        entries: &'r mut EntryCollector<'e>,
    ) -> Self {
        let place = (0, first_line);
        Self {
            text,
            place,
            input,
            entries,
            names: Vec::new(),
            path: Vec::new(),
            id: 0,
            has_read_record: false,
            told: Vec::new(),
        }
    }

    /// Reads the lists that are asked for, or else all that the document holds. `name` is that of
    /// the variable that holds it, if there are others.
    pub(super) fn read(mut self, document: &'r Node, name: Option<&'r str>) -> Result<()> {
        let mut lists = document.asked(self.input.parts);
        let is_chosen = !lists.is_empty();
        if !is_chosen {
            lists.push((Vec::new(), document));
        }
        let takes_keys = self.input.options.read_as.as_deref() == Some(KEYS);
        for (outer, list) in lists {
            self.path = [name.as_slice(), &outer].concat();
            self.id += 1;
            match json::object(list.value).filter(|_| takes_keys) {
                Some(fields) => self.keys(&fields)?,
                None => self.list(list, None)?,
            }
        }
        let mut seen = HashSet::new();
        let names = listed(self.names.iter().copied().filter(|&name| seen.insert(name)));
        let lists = Count::of(self.names.len(), "list");
        self.entries.report.note(match self.names.len() {
            0 => return Ok(()),
            1 => message!("read the words under ", names),
            _ if is_chosen || self.input.lists.is_some() => {
                message!(format!("read {lists}: {names}"))
            }
            _ => message!(format!("read {lists}: {names}; "), Setting::Part, " picks one by name"),
        });
        Ok(())
    }

    /// `outer_name` is that of the nearest list around this one that has a name.
    fn list(&mut self, node: &'r Node, outer_name: Option<&'r str>) -> Result<()> {
        let outer_names = self.path.len();
        self.path.extend(node.name());
        if self.input.lists.is_some() {
            // The unnamed rows of a named list are all that one list.
            let is_own = node.name().is_some() || self.path.is_empty();
            self.id += u64::from(is_own);
            self.entries.sink.name_list(&self.path, self.id);
        }
        let outcome = self.content(node, node.name().or(outer_name));
        self.path.truncate(outer_names);
        outcome
    }

    fn content(&mut self, node: &'r Node, name: Option<&'r str>) -> Result<()> {
        let fields = || json::object(node.value).unwrap_or_default();
        match &node.shape {
            Shape::Entry => return self.entry(node.value, false).map(drop),
            Shape::Unclear(doubt) => return Err(self.fault_at(node, doubt)),
            Shape::KeysOrLists(doubt) if self.input.lists.is_none() => {
                return Err(self.fault_at(node, doubt));
            }
            Shape::Lists | Shape::KeysOrLists(_) => {
                let mut held = node.children.iter().filter(|child| child.is_held);
                return held.try_for_each(|child| self.list(child, name));
            }
            Shape::Array => self.array(node, name)?,
            Shape::Keys => self.keys(&fields())?,
            Shape::Table => {
                let fields = fields();
                let table = ColumnarTable::of(&fields, self.input.options.column.as_deref());
                table.iter().try_for_each(|table| self.columns(table))?;
            }
            Shape::Text => {
                let line = self.line_of(node.value);
                let text = json::string(node.value).unwrap_or_default();
                split_words(&text).try_for_each(|word| self.entries.add(Entry::new(word, line)))?;
            }
        }
        let holds_lists = matches!(node.shape, Shape::Array) && !node.children.is_empty();
        let name = name.or(node.key.as_deref()).filter(|_| !holds_lists);
        // The parts of one list, such as its rows, have one name.
        let is_new = |name: &&str| self.names.last().is_none_or(|last| !std::ptr::eq(*last, *name));
        self.names.extend(name.filter(is_new));
        Ok(())
    }

    fn array(&mut self, node: &'r Node, name: Option<&'r str>) -> Result<()> {
        let mut lists = node.children.iter().peekable();
        let mut doubt = None;
        json::for_each(node.value, |element| {
            match lists.next_if(|list| std::ptr::eq(list.value, element)) {
                Some(list) => self.list(list, name),
                None => {
                    let found = self.entry(element, !node.children.is_empty())?;
                    doubt = doubt.take().or(found);
                    Ok(())
                }
            }
        })?;
        doubt.filter(|_| !self.has_read_record).map_or(Ok(()), Err)
    }

    fn fault_at(&mut self, node: &Node, doubt: &Message) -> Error {
        Error::input(doubt.clone()).at(At::Line(self.line_of(node.value)))
    }

    /// Says whether this is the first time.
    fn is_untold(&mut self, note: Told) -> bool {
        let is_untold = !self.told.contains(&note);
        self.told.extend(is_untold.then_some(note));
        is_untold
    }

    /// Values must be asked about in their order.
    fn line_of(&mut self, value: &RawValue) -> u64 {
        let (from, line) = self.place;
        let to = (value.get().as_ptr() as usize - self.text.as_ptr() as usize).max(from);
        self.place =
            (to, line + memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..to]).count() as u64);
        self.place.1
    }

    fn columns(&mut self, table: &ColumnarTable) -> Result<()> {
        if let Some(other) = table.rival {
            return Err(rival_fields([table.heading, other].into_iter()));
        }
        if self.is_untold(Told::Table) {
            let heading = quote(table.heading);
            self.entries.report.note(message!("read as a table, taking the words under ", heading));
        }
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
        if self.is_untold(Told::Keys) {
            self.entries.report.note("read the keys of this object as the words");
        }
        for JsonField { key, value } in fields {
            let count = json::object(value).map_or(Some(value.get()), |fields| count_in(&fields));
            let line = self.line_of(value);
            let clue = self.entries.sink.wants_phrases().then(|| json::string(value)).flatten();
            let count = count.filter(|count| is_number(count));
            self.entries.add(Entry { count, clue: clue.as_deref(), ..Entry::new(key, line) })?;
        }
        Ok(())
    }

    /// A word, a record with a word, or a row such as `["cat", 12]`. For a record with several
    /// fields that could be the word, it returns the error to give if no other record has one.
    fn entry(&mut self, entry: &RawValue, is_among_lists: bool) -> Result<Option<Error>> {
        let line = self.line_of(entry);
        let column = self.input.options.column.as_deref();
        let mut clue = None;
        let mut doubt = None;
        let (word, count) = if let Some(fields) = json::object(entry) {
            let word = match WordField::of(&fields, column) {
                // It is the name of a list that has no words yet.
                WordField::Guessed(_) | WordField::Unknown(_) if is_among_lists => None,
                WordField::Unknown(rivals) => {
                    doubt = (!rivals.is_empty() && !self.has_read_record).then(|| {
                        rival_fields(rivals.iter().map(|field| &*field.key)).at(At::Line(line))
                    });
                    None
                }
                WordField::Named(field) => Some(field),
                WordField::Headed(field) | WordField::Guessed(field) => {
                    if self.is_untold(Told::Field) {
                        let read = format!("read the field {} of each object; ", quote(&field.key));
                        self.entries.report.note(message!(read, Setting::Column, " picks another"));
                    }
                    Some(field)
                }
            };
            self.has_read_record |= word.is_some();
            if let Some(title) = word.and_then(|word| self.title_among(&fields, word)) {
                self.entries.sink.name_list(&[&self.path[..], &[&title]].concat(), self.id);
            }
            if self.entries.sink.wants_phrases() {
                let is_word = |field: &JsonField| word.is_some_and(|word| word.key == field.key);
                let others = || fields.iter().filter(|field| !is_word(field));
                let headed = others().find(|field| is_clue_heading(&field.key));
                let field = headed.or_else(|| others().find(|field| is_sentence(field)));
                clue = field.and_then(|field| json::string(field.value));
            }
            (word.map(|field| field.value), count_in(&fields))
        } else if json::is_array(entry) {
            let row = json::elements(entry);
            let mut texts = row.iter().filter_map(|item| json::string(item));
            if self.entries.sink.wants_phrases() && texts.clone().count() == 2 {
                clue = texts.nth(1);
            } else if column.is_none() && texts.clone().skip(1).any(|text| could_be_word(&text)) {
                return self.row_of_words(texts, line).map(|()| None);
            }
            (self.word_item(&row), row.iter().map(|item| item.get()).rfind(|item| is_number(item)))
        } else {
            (Some(entry), None)
        };
        match word.and_then(json::string) {
            Some(text) => self.entries.add(Entry {
                count,
                clue: clue.as_deref(),
                ..Entry::new(&text, line)
            })?,
            None => self.entries.skip(Entry::new(entry.get(), line), Skipped::NotText),
        }
        Ok(doubt)
    }

    /// The name of a record's list, as in `{"word": "cat", "week": 1}`, if lists are wanted.
    fn title_among(&self, fields: &[JsonField], word: &JsonField) -> Option<String> {
        let splitting = self.input.lists?;
        let splitting = if self.path.is_empty() { splitting } else { ListSplitting::ByTitles };
        let others = Vec::from_iter(fields.iter().filter(|field| field.key != word.key));
        let keys = Vec::from_iter(others.iter().map(|field| &*field.key));
        let JsonField { key, value } = others[title_column(&keys, splitting)?];
        let text =
            json::string(value).or_else(|| is_number(value.get()).then(|| value.get().into()))?;
        Some(list_name(key, &text))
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

fn rival_fields<'a>(keys: impl Iterator<Item = &'a str>) -> Error {
    let cause = format!("{} could each hold the words; ", listed(keys));
    Error::input(message!(cause, Setting::Column, " picks one"))
}
