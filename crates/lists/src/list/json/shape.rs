//! What a JSON object is to a list: one entry, a holder of entries, a table, or keyed by word.

use std::collections::HashSet;

use gridlex_base::text::letter_count;
use serde_json::value::RawValue;

use crate::json::{self, JsonField};
use crate::list::entries::is_wordlike;
use crate::list::headings::{is_count_heading, is_word_heading};
use crate::list::input::is_part_of_speech;
use crate::table::is_number;

/// The fields that hold a list, and those that describe it.
const LIST_KEYS: &str =
    "words wordlist word_list list data items entries results dictionary vocabulary lexicon";
const ABOUT_KEYS: &str = "name title description version language lang locale count total size length source \
                          license licence author date created updated id url type theme level meta metadata \
                          authors languages sources tags";
/// The fields that describe one word.
const ATTRIBUTE_KEYS: &str = "pos definition definitions meaning clue hint spellings score rank";
/// An object with more fields than this is no record.
const MAX_RECORD_FIELDS: usize = 12;

fn is_among(keys: &str, field: &JsonField) -> bool {
    keys.split_whitespace().any(|key| key.eq_ignore_ascii_case(&field.key))
}

pub(super) fn is_container(field: &JsonField) -> bool {
    field.value.get().starts_with(['[', '{'])
}

/// Whether text is a word, and no label of another.
pub(super) fn could_be_word(text: &str) -> bool {
    is_wordlike(text) && !is_part_of_speech(text)
}

/// Whether an array beside the list may be more of it, and is not said to describe it.
pub(super) fn could_hold_words(array: &JsonField) -> bool {
    let is_entry = |item: &&RawValue| match json::string(item) {
        Some(text) => could_be_word(&text),
        None => item.get().contains("\"word\""),
    };
    !is_among(ABOUT_KEYS, array) && json::elements(array.value).iter().any(is_entry)
}

fn size(field: &JsonField) -> usize {
    json::object(field.value)
        .map_or_else(|| json::elements(field.value).len(), |fields| fields.len())
}

/// What an object is to a list of words.
pub(super) enum ObjectRole<'f, 'a> {
    /// These fields hold the words.
    Holds(Vec<&'f JsonField<'a>>),
    Keyed,
    /// Its keys could be the words, or the names of groups of words.
    Unclear,
}

pub(super) fn role<'f, 'a>(fields: &'f [JsonField<'a>]) -> ObjectRole<'f, 'a> {
    let containers: Vec<_> = fields.iter().filter(|field| is_container(field)).collect();
    // Such keys are lengths, numbers or initials.
    let is_label = |field: &JsonField| {
        !field.key.contains(char::is_alphabetic) || letter_count(&field.key) == 1
    };
    let has_text = |field: &JsonField| is_container(field) || json::string(field.value).is_some();
    if fields.iter().all(is_label)
        && fields.iter().all(has_text)
        && (fields.len() > 1 || !containers.is_empty())
    {
        return ObjectRole::Holds(fields.iter().collect());
    }
    if fields.len() > MAX_RECORD_FIELDS {
        // Many fields of description can still stand around one long array.
        let mut arrays = containers.into_iter().filter(|field| json::is_array(field.value));
        let only =
            arrays.next().filter(|field| arrays.next().is_none() && size(field) > fields.len());
        return only.map_or(ObjectRole::Keyed, |field| ObjectRole::Holds(vec![field]));
    }
    let describes = |field: &JsonField| {
        is_among(ABOUT_KEYS, field) || !is_wordlike(&field.key) && !is_container(field)
    };
    let others: Vec<_> = fields.iter().filter(|field| !describes(field)).collect();
    let arrays: Vec<_> =
        containers.iter().copied().filter(|field| json::is_array(field.value)).collect();
    let is_list = |field: &&JsonField| {
        let is_alone = others.len() == 1 || arrays.len() == 1 && json::is_array(field.value);
        is_among(LIST_KEYS, field) && (is_alone || size(field) >= fields.len())
    };
    match (containers.iter().copied().find(is_list), &arrays[..]) {
        (Some(list), _) => ObjectRole::Holds(vec![list]),
        (None, &[only]) if others.len() <= 1 || size(only) >= fields.len() => {
            ObjectRole::Holds(vec![only])
        }
        (None, [_, _, ..])
            if others.iter().all(|field| is_container(field)) && could_be_groups(&arrays) =>
        {
            ObjectRole::Unclear
        }
        _ => ObjectRole::Keyed,
    }
}

/// Parts of speech repeat, and definitions are phrases. The words of groups are neither.
fn could_be_groups(arrays: &[&JsonField]) -> bool {
    let items: Vec<_> =
        arrays.iter().flat_map(|field| json::elements(field.value)).map(json::string).collect();
    let is_word = |text: &&str| could_be_word(text);
    let words: HashSet<_> =
        items.iter().filter_map(|item| item.as_deref()).filter(is_word).collect();
    let has_records = items.len() > arrays.len()
        && items.iter().all(Option::is_none)
        && arrays.iter().all(|field| field.value.get().contains("\"word\""));
    words.len() > arrays.len() && (words.len() * 10 >= items.len() * 9 || words.len() > 100)
        || has_records
}

/// Whether an object is one entry, as `{"word": "cat"}` is.
pub(super) fn is_record(fields: &[JsonField], column: Option<&str>) -> bool {
    let name = column.unwrap_or("word");
    let is_word = |field: &JsonField| field.key == name && json::string(field.value).is_some();
    let is_attribute = |field: &JsonField| {
        field.key == name
            || is_among(ABOUT_KEYS, field)
            || is_among(ATTRIBUTE_KEYS, field)
            || is_count_heading(&field.key)
    };
    fields.iter().any(is_word)
        && (column.is_some() && fields.len() < MAX_RECORD_FIELDS || fields.iter().all(is_attribute))
}

/// A table kept as a field for each column, as data frames write it.
pub(super) struct ColumnarTable<'f, 'a> {
    pub heading: &'f str,
    pub words: Vec<&'a RawValue>,
    /// Empty if there are none.
    pub counts: Vec<&'a RawValue>,
    /// Another column of words, unless this one is chosen or headed as the words.
    pub rival: Option<&'f str>,
}

impl<'f, 'a> ColumnarTable<'f, 'a> {
    pub(super) fn of(fields: &'f [JsonField<'a>], wanted: Option<&str>) -> Option<Self> {
        let cells = |field: &JsonField<'a>| match json::object(field.value) {
            Some(rows) => rows.iter().map(|row| is_number(&row.key).then_some(row.value)).collect(),
            None => json::is_array(field.value).then(|| json::elements(field.value)),
        };
        if !(2..=MAX_RECORD_FIELDS).contains(&fields.len()) {
            return None;
        }
        let columns = fields.iter().map(|field| Some((&*field.key, cells(field)?)));
        let columns: Vec<(_, Vec<_>)> = columns.collect::<Option<_>>()?;
        let height = columns[0].1.len();
        if height < 2 || columns.iter().any(|(_, cells)| cells.len() != height) {
            return None;
        }
        let (numbers, texts): (Vec<_>, Vec<_>) =
            columns.iter().partition(|(_, cells)| cells.iter().all(|cell| is_number(cell.get())));
        let asked =
            texts.iter().find(|(key, _)| wanted.is_some_and(|name| key.eq_ignore_ascii_case(name)));
        let headed = texts.iter().find(|(key, _)| is_word_heading(key));
        // A few words may each have as many senses or synonyms, but not by coincidence so many.
        let is_table =
            asked.is_some() || !numbers.is_empty() || headed.is_some() && height > fields.len();
        let (heading, words) = asked.or(headed).or(texts.first()).filter(|_| is_table)?;
        let counts = numbers.iter().find(|(key, _)| is_count_heading(key));
        let is_word = |cell: &&RawValue| json::string(cell).is_some_and(|it| could_be_word(&it));
        let rival = texts.iter().find(|(key, cells)| key != heading && cells.iter().any(is_word));
        Some(Self {
            heading,
            words: words.clone(),
            counts: counts.map(|(_, cells)| cells.clone()).unwrap_or_default(),
            rival: rival.filter(|_| asked.or(headed).is_none()).map(|(key, _)| *key),
        })
    }
}
