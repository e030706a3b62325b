//! Finding the lists of a document, from the innermost outwards.

use std::collections::HashSet;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Message, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;
use serde_json::value::RawValue;

use super::columns::ColumnarTable;
use super::names::{is_index, is_list_key, is_list_name, is_plain_list_name, title_rank};
use super::node::{Evidence, Node, Shape};
use super::record::{WordField, could_be_entry, could_be_word, is_lone_record, is_string};
use super::roles::{describes, settle};
use crate::json::{self, JsonField};
use crate::table::is_number;

/// Each level reads its text again, so this bounds the time.
const MAX_DEPTH: usize = 32;
/// The elements of an array that show what kind it is.
const SAMPLE_ELEMENTS: usize = 200;
/// The fields of an object that show whether it is keyed by word.
const SAMPLE_FIELDS: usize = 1_000;

/// `column` is the field or the place in a row that the user has said holds the word.
pub(super) fn outline<'a>(document: &'a RawValue, column: Option<&str>) -> Result<Node<'a>> {
    Outliner { column, depth: 0 }.value(document)
}

#[derive(Clone, Copy)]
struct Outliner<'c> {
    column: Option<&'c str>,
    depth: usize,
}

impl Outliner<'_> {
    fn deeper(self) -> Result<Self> {
        if self.depth == MAX_DEPTH {
            let limit = "nested past the limit of 32 levels; save the list of words by itself";
            return Err(Error::limit(limit));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }

    fn value(self, value: &RawValue) -> Result<Node<'_>> {
        match json::object(value) {
            Some(fields) if !is_lone_record(&fields, self.column) => self.object(value, &fields),
            None if json::is_array(value) => self.array(value),
            _ => Ok(Node::new(value, Shape::Entry, Evidence::None)),
        }
    }

    fn object<'a>(self, value: &'a RawValue, fields: &[JsonField<'a>]) -> Result<Node<'a>> {
        let is_text = |field: &JsonField| json::is_container(field.value) || is_string(field.value);
        let is_indexed = fields.iter().all(|field| is_index(&field.key) && is_text(field))
            && (fields.len() > 1 || fields.iter().any(|field| json::is_container(field.value)));
        if fields.len() > SAMPLE_FIELDS && !is_indexed {
            // Fields from all over it, since a dictionary may start with numerals.
            let step = fields.len().div_ceil(SAMPLE_FIELDS);
            let sample: Vec<_> = fields.iter().step_by(step).cloned().collect();
            let node = self.object(value, &sample)?;
            if matches!(node.shape, Shape::Keys) {
                return Ok(node);
            }
        }
        let mut node = Node::new(value, Shape::Lists, Evidence::None);
        for field in fields {
            let mut child = match is_text_of_words(field) {
                true => text_of_words(field.value),
                false if is_indexed || json::is_container(field.value) => {
                    self.deeper()?.value(field.value)?
                }
                false => continue,
            };
            child.key = Some(field.key.to_string());
            node.children.push(child);
        }
        if let Some(table) = ColumnarTable::of(fields, self.column) {
            node.shape = Shape::Table;
            node.evidence = Evidence::Words;
            node.words = table.words.len();
        } else if is_indexed {
            node.evidence =
                node.children.iter().map(|child| child.evidence).fold(Evidence::Weak, Ord::max);
            node.words = node.children.iter().map(|child| child.words).sum();
        } else {
            node.titles = titles(fields);
            settle(&mut node, fields);
        }
        Ok(node)
    }

    fn array(self, value: &RawValue) -> Result<Node<'_>> {
        let mut node = Node::new(value, Shape::Array, Evidence::None);
        let sample = json::first_elements(value, SAMPLE_ELEMENTS);
        if memchr::memchr2(b'[', b'{', &value.get().as_bytes()[1..]).is_some() {
            let inner = self.deeper()?;
            let has_groups = self.column.is_none() && are_groups(&sample);
            json::for_each(value, |element| {
                node.children.extend(inner.list_in_array(element, has_groups)?);
                Ok(())
            })?;
        }
        if let Some(best) = node.children.iter().map(|child| child.evidence).max() {
            node.evidence = best;
            node.words = node.children.iter().map(|child| child.words).sum();
            return Ok(node);
        }
        let weights: Vec<_> =
            sample.iter().map(|element| self.evidence_of_entry(element)).collect();
        node.words = weights.iter().filter(|&&weight| weight >= Evidence::Words).count();
        node.evidence = match weights.iter().max() {
            Some(Evidence::Plain) => Evidence::Plain,
            _ if node.words == 0 => Evidence::None,
            _ if node.words * 4 >= weights.len() * 3 => Evidence::Words,
            _ => Evidence::Weak,
        };
        Ok(node)
    }

    fn evidence_of_entry(self, entry: &RawValue) -> Evidence {
        let word = match json::object(entry) {
            Some(fields) => match WordField::of(&fields, self.column) {
                WordField::Named(_) | WordField::Headed(_) => return Evidence::Plain,
                WordField::Guessed(field) => Some(field.value),
                WordField::Unknown(_) => None,
            },
            None if json::is_array(entry) => json::first_elements(entry, 1).pop(),
            None => Some(entry),
        };
        let is_word = word.and_then(json::string).is_some_and(|text| could_be_entry(&text));
        if is_word { Evidence::Words } else { Evidence::None }
    }

    /// The node of an array's element, unless it is an entry.
    fn list_in_array(self, element: &RawValue, has_groups: bool) -> Result<Option<Node<'_>>> {
        let text = element.get();
        let is_nested = memchr::memchr2(b'[', b'{', &text.as_bytes()[1..]).is_some();
        if json::is_array(element) {
            return match is_nested {
                true => self.nested_row(element),
                false => has_groups.then(|| self.array(element)).transpose(),
            };
        }
        // The words of a list may also be in one string.
        let fields = (is_nested || text.contains("ords\"")).then(|| json::object(element));
        match fields.flatten() {
            Some(fields) => self.nested_record(element, &fields),
            None => Ok(None),
        }
    }

    /// Such as `{"name": "Week 1", "words": […]}`, or a word with its synonyms.
    fn nested_record<'a>(
        self,
        value: &'a RawValue,
        fields: &[JsonField<'a>],
    ) -> Result<Option<Node<'a>>> {
        let word = WordField::of(fields, self.column);
        let is_called_word = |field: &JsonField| field.key.eq_ignore_ascii_case("word");
        if word.field().is_some_and(|field| is_called_word(field) && is_string(field.value)) {
            return Ok(None);
        }
        let mut node = self.object(value, fields)?;
        let is_keyed = matches!(node.shape, Shape::Keys);
        let lists = node.children.iter().filter(|child| child.is_held && !describes(child));
        let lists: Vec<_> = lists.collect();
        let strong = lists.iter().find(|list| list.evidence >= Evidence::Words);
        let has_named_list = lists.iter().any(|list| is_plain_list_name(list.key()));
        let has_records = lists.iter().any(|list| list.evidence == Evidence::Plain);
        let is_entry = match (&word, strong) {
            _ if lists.is_empty() => true,
            // Only records that have the same field outrank the user's choice.
            (WordField::Named(field), _) if is_string(field.value) => is_keyed || !has_records,
            // A heading such as `term` may be a list's title.
            (WordField::Headed(_), _) => is_keyed || !has_named_list || node.words == 0,
            (WordField::Guessed(field), Some(list)) if !is_keyed => {
                if could_name_a_word(field) && !has_named_list && !has_records {
                    node.shape = Shape::Unclear(word_or_list(&field.key, list.key()));
                }
                false
            }
            (WordField::Guessed(field), _) => {
                is_keyed || could_name_a_word(field) && node.evidence < Evidence::Plain
            }
            (WordField::Unknown(rivals), Some(list)) if is_keyed && self.column.is_none() => {
                let doubt = match rivals.first() {
                    Some(field) => word_or_list(&field.key, list.key()),
                    None => {
                        let cause = format!("the words could be under {}; ", quote(list.key()));
                        message!(cause, Setting::Part, " names each list to read")
                    }
                };
                node.shape = Shape::Unclear(doubt);
                false
            }
            _ => is_keyed,
        };
        Ok((!is_entry).then_some(node))
    }

    /// Such as `[["cat"], ["dog"]]`, `["Week 1", ["cat"]]`, or a word with its senses.
    fn nested_row(self, value: &RawValue) -> Result<Option<Node<'_>>> {
        let items = json::first_elements(value, 3);
        let (Some(title), [_, list, rest @ ..]) =
            (items.first().and_then(|it| json::string(it)), &items[..])
        else {
            return items
                .iter()
                .any(|item| json::is_container(item))
                .then(|| self.array(value))
                .transpose();
        };
        if self.column.is_some() || !rest.is_empty() || !json::is_container(list) {
            return Ok(None);
        }
        let list = self.deeper()?.value(list)?;
        if list.evidence < Evidence::Words {
            return Ok(None);
        }
        let mut node = Node::new(value, Shape::Lists, Evidence::Plain);
        if could_be_word(&title) && !is_list_name(&title) {
            let first = format!("{} could be a word (", quote(&title));
            let second = " 1), or the name of the list after it (";
            let fix = " with each name); say which";
            node.shape =
                Shape::Unclear(message!(first, Setting::Column, second, Setting::Part, fix));
        }
        node.titles.push(title.into_owned());
        node.words = list.words;
        node.children.push(list);
        Ok(Some(node))
    }
}

/// Whether a field may hold a record's word, and not only the name of a list beside it.
fn could_name_a_word(field: &JsonField) -> bool {
    let is_title = title_rank(&field.key).is_some() && !field.key.eq_ignore_ascii_case("name");
    !is_title
        && json::string(field.value)
            .is_some_and(|text| could_be_entry(&text) && !is_list_name(&text))
}

fn word_or_list(word_key: &str, list_key: &str) -> Message {
    message!(
        format!("the words could be under {} (", quote(word_key)),
        Setting::Column,
        format!(" {word_key}), or under {} (", quote(list_key)),
        Setting::Part,
        format!(" {list_key}); say which")
    )
}

/// Whether the inner arrays among these elements are lists, and not rows such as `["cat", "chat"]`.
fn are_groups(elements: &[&RawValue]) -> bool {
    let rows = elements.iter().filter(|element| json::is_array(element));
    let rows: Vec<_> = rows.map(|row| json::first_elements(row, SAMPLE_ELEMENTS)).collect();
    let word = |item: &RawValue| {
        json::string(item).filter(|text| could_be_entry(text)).map(|text| text.into_owned())
    };
    let items = || rows.iter().flatten();
    let words = items().filter_map(|item| word(item)).count();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    // A column of categories repeats itself.
    let repeats = |column: usize| {
        let distinct: HashSet<_> = rows.iter().map(|row| row[column].get()).collect();
        distinct.len() * 3 <= rows.len() * 2
    };
    let is_table =
        rows.iter().all(|row| row.len() == width) && (width == 2 || (1..width).any(repeats));
    let is_table = is_table && rows.len() == elements.len();
    width > 1
        && !is_table
        && items().all(|item| is_string(item))
        && words * 4 >= items().count() * 3
}

/// Whether a field is such as `"words": "cat, dog"`.
fn is_text_of_words(field: &JsonField) -> bool {
    let has_several = |text: &str| text.contains([',', '\n']) || text.matches(' ').count() > 1;
    field.key.eq_ignore_ascii_case("words")
        && json::string(field.value)
            .is_some_and(|text| has_several(&text) && split_words(&text).all(could_be_entry))
}

fn text_of_words(value: &RawValue) -> Node<'_> {
    let words = json::string(value).map_or(0, |text| split_words(&text).count());
    Node { words, ..Node::new(value, Shape::Text, Evidence::Words) }
}

/// The entries of a string that holds several.
pub(super) fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let gaps: &[char] = if text.contains([',', '\n']) { &[',', '\n'] } else { &[' '] };
    text.split(gaps).map(str::trim).filter(|word| !word.is_empty())
}

/// The names that an object's fields give it. `"week": 1` gives both `week 1` and `1`.
fn titles(fields: &[JsonField]) -> Vec<String> {
    if !fields.iter().any(|field| json::is_container(field.value) || is_list_key(&field.key)) {
        return Vec::new();
    }
    let mut ranked: Vec<_> =
        fields.iter().filter_map(|field| Some((title_rank(&field.key)?, field))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut titles = Vec::new();
    for (_, JsonField { key, value }) in ranked {
        let title = value.get().trim_matches('"');
        if is_number(title) {
            titles.extend([format!("{key} {title}"), title.to_owned()]);
        } else {
            titles.extend(json::string(value).filter(|text| !text.is_empty()).map(String::from));
        }
    }
    titles
}
