//! A puzzle as JSON, or as values in a program.

use gridlex_base::prelude::*;
use gridlex_lists::TextReaderExt;
use gridlex_lists::json::{self, JsonField};
use gridlex_lists::literal::{Program, looks_like_source};
use serde_json::value::RawValue;

use super::block::Block;
use super::context::{Context, Split};
use super::row::Row;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::find::given::GivenList;
use crate::message::{Message, Setting, message};
use crate::text::one_line;

/// Words that mark a field as the grid or as the bank, the surest first.
const GRID_NAMES: [&str; 7] = ["board", "grid", "puzzle", "matrix", "rows", "letters", "tiles"];
const BANK_NAMES: [&str; 7] = ["words", "word", "bank", "entries", "terms", "answers", "list"];
const MAX_DEPTH: usize = 4;

/// It is `None` for any other text.
pub(super) fn read(text: &str, context: &Context) -> Result<Option<Split>> {
    let text = chosen_line(text, context)?.unwrap_or(text);
    let as_json = json::looks_like_json(text).then(|| json::parse(text));
    let rewritten;
    let document = match as_json {
        Some(Ok(document)) => document,
        _ => {
            rewritten = from_source(text);
            match (&rewritten, as_json) {
                (Some(json), _) => json::parse(json)?,
                (None, Some(Err(error))) => return Err(error),
                _ => return Ok(None),
            }
        }
    };
    let mut fields = Vec::new();
    collect_fields(document, 0, &mut fields);
    let is_filled =
        |field: &&JsonField| json::is_array(field.value) || json::string(field.value).is_some();
    let named = |names: &[&str], taken: Option<&str>| {
        let free = || fields.iter().filter(|field| Some(&*field.key) != taken);
        let exact = |name: &&str| {
            free().find(|field| {
                field.key.eq_ignore_ascii_case(name) && (is_filled(field) || taken.is_some())
            })
        };
        let partial = |name: &&str| {
            free().find(|field| {
                field.key.to_lowercase().contains(*name) && json::is_array(field.value)
            })
        };
        names.iter().find_map(exact).or_else(|| names.iter().find_map(partial))
    };
    let grid = named(&GRID_NAMES, None);
    let mut notes = Vec::new();
    let board = board(grid.map_or(document, |field| field.value), context, &mut notes)?;
    let mut entries = Vec::new();
    if let Some(bank) = named(&BANK_NAMES, Some(grid.map_or("", |field| &field.key))) {
        entries = bank_entries(bank.value, &board, context, &mut notes)?;
    }
    // A result of `find` keeps the rest of its bank here.
    let missing = fields.iter().filter(|field| field.key == "missing");
    entries.extend(
        missing
            .flat_map(|field| json::elements(field.value))
            .filter_map(json::string)
            .map(String::from),
    );
    let title =
        fields.iter().find(|field| field.key == "title").and_then(|it| json::string(it.value));
    Ok(Some(Split { board, entries, title: title.map(|title| one_line(&title)), notes }))
}

/// The line that is asked for, if `text` has an object on each of several lines.
fn chosen_line<'t>(text: &'t str, context: &Context) -> Result<Option<&'t str>> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let is_object = |line: &&str| line.starts_with('{') && json::parse(line).is_ok();
    if lines.len() < 2 || !lines.iter().all(is_object) {
        return Ok(None);
    }
    let is_asked = |at: &usize| context.source.parts().include(&(at + 1).to_string());
    let [only] = Vec::from_iter((0..lines.len()).filter(is_asked))[..] else {
        let cause = format!("this holds {} puzzles, one on each line; ", lines.len());
        return Err(Error::input(message!(cause, Setting::Part, " picks one by its number")));
    };
    Ok(Some(lines[only]))
}

/// A program's variables as one object, or its only value.
fn from_source(text: &str) -> Option<String> {
    if !text.contains(['\'', '"']) || !looks_like_source(text) {
        return None;
    }
    let literals = Program::scan(text).literals.into_iter();
    let mut values = Vec::from_iter(literals.filter_map(|it| Some((it.name, it.json.ok()?))));
    if values.len() < 2 {
        return values.pop().map(|(_, json)| json);
    }
    let fields = values.iter().map(|(name, json)| format!("\"{name}\":{json}"));
    Some(format!("{{{}}}", Vec::from_iter(fields).join(",")))
}

/// The fields of an object, and then those of the objects in it.
fn collect_fields<'j>(value: &'j RawValue, depth: usize, all: &mut Vec<JsonField<'j>>) {
    let fields = json::object(value).filter(|_| depth < MAX_DEPTH).unwrap_or_default();
    all.extend(fields.iter().cloned());
    fields.iter().for_each(|field| collect_fields(field.value, depth + 1, all));
}

/// Rows of letters are read as on a page, where any size is a grid and a space is a hole.
fn board(value: &RawValue, context: &Context, notes: &mut Vec<Message>) -> Result<Board> {
    let text = json::string(value);
    let strings: Option<Vec<_>> = match &text {
        Some(text) if text.contains('\n') => Some(text.lines().map(Into::into).collect()),
        _ => json::elements(value).into_iter().map(json::string).collect(),
    };
    let strings = strings.filter(|_| context.size.is_none()).unwrap_or_default();
    for is_spaced in [true, false] {
        let row = |(index, line)| match is_spaced {
            true => Row::spaced(index, line).filter(|row| !row.has_text_beside()),
            false => Row::unspaced(index, line),
        };
        let rows: Option<Vec<_>> =
            strings.iter().map(|line| &**line).enumerate().map(row).collect();
        if let Some(rows) = rows.filter(|rows| rows.iter().any(|row| row.width() > 1)) {
            return Block::new(rows).board(is_spaced, context.parser(), context.language);
        }
    }
    let mut parser = context.sized_parser();
    let board = parser.parse(text.as_deref().unwrap_or(value.get()))?;
    notes.extend_from_slice(parser.messages());
    Ok(board)
}

fn bank_entries(
    value: &RawValue,
    board: &Board,
    context: &Context,
    notes: &mut Vec<Message>,
) -> Result<Vec<String>> {
    // An entry of gridlex's own is an object with its text, unless it shows only a clue.
    let text_of = |entry: &RawValue| {
        let fields = json::object(entry).unwrap_or_default();
        let named = |name: &str| fields.iter().find(|field| field.key == name).map(|it| it.value);
        json::string(named("text").or_else(|| named("word")).unwrap_or(entry)).map(String::from)
    };
    let elements = json::elements(value);
    let is_clue =
        |entry: &&RawValue| entry.get().contains("\"lengths\"") && text_of(entry).is_none();
    if elements.iter().any(is_clue) && context.given.is_empty() {
        return Err(super::context::only_clues());
    }
    let texts: Option<Vec<_>> = elements.iter().map(|entry| text_of(entry)).collect();
    match texts.filter(|_| json::is_array(value)) {
        Some(texts) => {
            Ok(texts.into_iter().filter(|it| it.contains(char::is_alphanumeric)).collect())
        }
        None if !context.given.is_empty() => Ok(Vec::new()),
        None => {
            let text = json::string(value).unwrap_or(value.get().into());
            let source = gridlex_lists::TextReader::in_memory("the bank", Vec::new());
            GivenList::read(&text, &source, context.options)?
                .confirmed(context.searcher(board), notes)
        }
    }
}
