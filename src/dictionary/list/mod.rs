//! Reading word lists: a word a line, a table, one line of words, or JSON.

mod report;
mod table;

use serde_json::value::RawValue;

pub(super) use report::{Report, Skipped};

use super::Dictionary;
use crate::error::Result;
use crate::message::At;
use crate::text::table::{content_lines, trim};
use crate::text::{Language, TextReader, json, without_numbering};

/// How a word list is read. The default suits most lists.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// The language to fold for; `None` is English. A compiled dictionary must agree with it.
    pub language: Option<Language>,
    /// Whether to drop capitalised entries, unless the whole list is capitalised.
    pub skip_names: bool,
    /// A table's column, by number from 1 or by its heading; `None` is the first.
    pub column: Option<String>,
    /// The encoding, as for [`TextReader::encoding`]; `None` detects it.
    pub encoding: Option<String>,
}

impl ListOptions {
    /// The options for a second list that goes with `main`, such as house words or words to
    /// avoid: its language, the same encoding, and nothing that describes the main list. O(1).
    #[must_use]
    pub fn beside(&self, main: &Dictionary) -> Self {
        Self { language: Some(main.language()), encoding: self.encoding.clone(), ..Self::default() }
    }
}

/// Takes each entry of a list, and says whether it was a word.
pub(super) trait Sink: FnMut(&str) -> Result<Result<(), Skipped>> {}

impl<F: FnMut(&str) -> Result<Result<(), Skipped>>> Sink for F {}

pub(super) fn read(
    mut reader: TextReader<'_>,
    options: &ListOptions,
    report: &mut Report,
    mut sink: impl Sink,
) -> Result<()> {
    if let Some(label) = &options.encoding {
        reader = reader.encoding(label)?;
    }
    let text = reader.read_list()?;
    report.note_verbatim(reader.messages());
    let mut entries = Entries { report, sink: &mut sink };
    entries.read(&text, reader.name(), options).map_err(|error| error.at(At::Input(reader.name())))
}

fn is_number(text: &str) -> bool {
    let digits = text.trim_matches(|c| "-+.$€£% ".contains(c));
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ".,'eE-+".contains(c))
}

/// The word in `cat 12`, `1. cat`, `- cat`, `"cat"` or `cat # a pet`. Anything else is left whole.
fn bare_word(entry: &str) -> &str {
    let entry = trim(entry.split_once('#').map_or(entry, |(before, _)| {
        if before.ends_with(char::is_whitespace) { before } else { entry }
    }));
    let unnumbered = without_numbering(entry);
    let entry = if unnumbered.starts_with(char::is_whitespace) { trim(unnumbered) } else { entry };
    let mut parts = entry.split_whitespace();
    let word = parts.next().filter(|_| parts.all(is_number)).unwrap_or(entry);
    word.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”'])).unwrap_or(word)
}

/// Feeds entries to a sink, and counts those that it skips.
struct Entries<'a, S> {
    report: &'a mut Report,
    sink: &'a mut S,
}

impl<S: Sink> Entries<'_, S> {
    fn read(&mut self, text: &str, name: &str, options: &ListOptions) -> Result<()> {
        let column = options.column.as_deref();
        if json::looks_like_json(text) {
            return self.json(text, column.unwrap_or("word"));
        }
        let mut lines = content_lines(text);
        if let (Some((only, number)), None, None) = (lines.next(), lines.next(), column) {
            let words = bare_word(only).split(|c: char| c.is_whitespace() || ",;|".contains(c));
            return words.into_iter().try_for_each(|word| self.add(word, Some(number)));
        }
        if let Some(table) = table::Table::detect(text, name, column) {
            return table.read(self);
        }
        content_lines(text).try_for_each(|(line, number)| self.add(line, Some(number)))
    }

    fn add(&mut self, entry: &str, line: Option<u64>) -> Result<()> {
        let Err(mut reason) = (self.sink)(entry)? else { return Ok(()) };
        let word = bare_word(entry);
        if word.len() < entry.len() && !word.is_empty() {
            let Err(still) = (self.sink)(word)? else { return Ok(()) };
            reason = still;
        }
        if !word.is_empty() {
            self.report.skip(reason, entry, line);
        }
        Ok(())
    }

    /// Reads one JSON document, or one a line.
    fn json(&mut self, text: &str, field: &str) -> Result<()> {
        match json::parse(text) {
            Ok(document) => self.json_list(document, field),
            Err(error) => content_lines(text).try_for_each(|(line, _)| {
                self.json_entry(json::parse(line).map_err(|_| error.clone())?, field)
            }),
        }
    }

    /// An array of entries, an object that holds one such array, or an object keyed by word.
    fn json_list(&mut self, list: &RawValue, field: &str) -> Result<()> {
        let Some(fields) = json::object(list) else {
            return json::for_each(list, |entry| self.json_entry(entry, field));
        };
        let mut arrays = fields.values().copied().filter(|value| json::is_array(value));
        let only = arrays.next().filter(|_| arrays.next().is_none());
        match fields.get("words").copied().filter(|value| json::is_array(value)).or(only) {
            Some(array) => self.json_list(array, field),
            None if fields.get(field).is_some_and(|value| json::string(value).is_some())
                && fields.len() < 10 =>
            {
                self.json_entry(list, field)
            }
            None => {
                self.report.note("read the keys of this JSON object as the words".to_owned());
                fields.keys().try_for_each(|word| self.add(word, None))
            }
        }
    }

    fn json_entry(&mut self, entry: &RawValue, field: &str) -> Result<()> {
        let inner = json::object(entry).and_then(|fields| fields.get(field).copied());
        match json::string(inner.unwrap_or(entry)) {
            Some(word) => self.add(&word, None),
            None => {
                self.report.skip(Skipped::NotText, entry.get(), None);
                Ok(())
            }
        }
    }
}
