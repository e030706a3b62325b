//! JSON: lists at any depth, each an array of entries or an object keyed by word; or a value a line.
//!
//! [`outline`] makes a tree of the lists and their names, and [`Reader`] reads those that are chosen.

mod columns;
mod names;
mod node;
mod outline;
mod reader;
mod record;
mod roles;

use gridlex_base::error::Result;
use serde_json::value::RawValue;

pub(super) use self::names::are_a_series;
use self::outline::outline;
use self::reader::Reader;
use super::{EntryCollector, Fit, LayoutMatch, ListInput, ListLayout};
use crate::json;

pub(super) const LAYOUT: ListLayout = ListLayout { name: "json", description: "JSON", recognise };
/// The name of the layout that takes an object's keys for the words.
pub(super) const KEYS: &str = "keys";

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    if !json::looks_like_json(input.text) && input.options.read_as.is_none() {
        return LayoutMatch::new(Fit::No, |_| Ok(()));
    }
    match json::parse(input.text) {
        Ok(document) => LayoutMatch::new(Fit::Sure, move |entries| {
            read_document(document, input.text, 1, None, input, entries)
        }),
        Err(_) if input.lines().all(|(line, _)| json::parse(line).is_ok()) => {
            LayoutMatch::new(Fit::Sure, |entries| {
                let text = array_of_lines(input);
                read_document(json::parse(&text)?, &text, 1, None, input, entries)
            })
        }
        // It may yet be JSON with comments, which reads as a program does.
        Err(error) => LayoutMatch::new(Fit::Likely, |_| Err(error)),
    }
}

/// Makes one array of a value a line, in which each value keeps its line.
fn array_of_lines(input: &ListInput) -> String {
    let mut text = String::from("[");
    let mut last_line = 1;
    for (value, line) in input.lines() {
        text.extend((text.len() > 1).then_some(','));
        text.extend((last_line..line).map(|_| '\n'));
        text.push_str(value);
        last_line = line;
    }
    text + "]"
}

/// `document` is part of `text`, which starts on `first_line`. It has a `name` if it is one
/// variable of several.
pub(super) fn read_document(
    document: &RawValue,
    text: &str,
    first_line: u64,
    name: Option<&str>,
    input: &ListInput,
    entries: &mut EntryCollector,
) -> Result<()> {
    let document = outline(document, input.options.column.as_deref())?;
    Reader::new(text, first_line, input, entries).read(&document, name)
}

/// Whether a document has a list that the user has asked for by name.
pub(super) fn has_asked_list(text: &str, input: &ListInput) -> bool {
    let column = input.options.column.as_deref();
    let document = json::parse(text).and_then(|document| outline(document, column));
    document.is_ok_and(|document| !document.asked(input.parts).is_empty())
}
