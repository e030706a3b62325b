//! One entry of a list: a word, or an object that has one.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::names::{describes_list, describes_word, is_list_key};
use crate::json::{self, JsonField};
use crate::list::headings::{is_count_heading, is_word_heading};
use crate::list::text::is_part_of_speech;
use crate::list::text::is_wordlike;
use crate::prefer;
use crate::table::{is_among, is_number};

/// An object with more fields than this is no record, unless it is in an array.
pub(super) const MAX_RECORD_FIELDS: usize = 12;
/// The fields that hold the word where none is headed so, the likeliest first.
const LIKELY_KEYS: [&str; 4] = ["answer", "text", "name", "value"];
/// Words that start a short definition.
const DEFINITION_STARTS: &str = "a an the to of not";

/// Whether text is a word, and no label of another.
pub(super) fn could_be_word(text: &str) -> bool {
    is_wordlike(text) && !is_part_of_speech(text)
}

/// Whether text is a word, or a pair of them such as `ice cream` that is no definition.
pub(super) fn could_be_entry(text: &str) -> bool {
    match text.trim().split_once(' ') {
        Some((first, second)) => {
            is_wordlike(first) && is_wordlike(second) && !is_among(DEFINITION_STARTS, first)
        }
        None => could_be_word(text.trim()),
    }
}

pub(super) fn is_string(value: &RawValue) -> bool {
    value.get().starts_with('"')
}

/// Whether a field has a whole sentence, which is no entry, but may be a clue.
pub(super) fn is_sentence(field: &JsonField) -> bool {
    json::string(field.value)
        .is_some_and(|text| text.ends_with(['.', '?', '!']) && text.contains(' '))
}

/// Which field of a record has the word.
pub(super) enum WordField<'f, 'a> {
    /// It is called `word`, or as the user has said.
    Named(&'f JsonField<'a>),
    /// It is called as a column of words might be.
    Headed(&'f JsonField<'a>),
    /// No other is as likely.
    Guessed(&'f JsonField<'a>),
    /// Each of these is as likely. There may be none.
    Unknown(Vec<&'f JsonField<'a>>),
}

impl<'f, 'a> WordField<'f, 'a> {
    pub(super) fn of(fields: &'f [JsonField<'a>], column: Option<&str>) -> Self {
        let named = |name: &str| {
            let exact = fields.iter().find(|field| field.key == name);
            exact.or_else(|| fields.iter().find(|field| field.key.eq_ignore_ascii_case(name)))
        };
        match named(column.unwrap_or("word")) {
            Some(field) => return Self::Named(field),
            None if column.is_some() => return Self::Unknown(Vec::new()),
            None => {}
        }
        let mut texts: Vec<_> = fields.iter().filter(|field| is_string(field.value)).collect();
        if let Some(field) = texts.iter().find(|field| is_word_heading(&field.key)) {
            return Self::Headed(field);
        }
        let mut likely = LIKELY_KEYS.iter().filter_map(|key| named(key));
        if let Some(field) = likely.find(|field| is_string(field.value)) {
            return Self::Guessed(field);
        }
        // A code or an address is no word, whatever its field is called.
        let is_lettered = |text: Cow<str>| text.split(' ').any(is_wordlike);
        prefer(&mut texts, |field| json::string(field.value).is_some_and(is_lettered));
        prefer(&mut texts, |field| !describes_list(&field.key));
        // A clue's heading, such as `english`, may also be that of the words.
        let is_clue = |field: &JsonField| {
            describes_word(&field.key) && !is_among("english anglais englisch", &field.key)
        };
        prefer(&mut texts, |field| !is_clue(field));
        prefer(&mut texts, |field| !is_sentence(field));
        match texts[..] {
            [only] => Self::Guessed(only),
            _ => Self::Unknown(texts),
        }
    }

    pub(super) fn field(&self) -> Option<&'f JsonField<'a>> {
        match *self {
            Self::Named(field) | Self::Headed(field) | Self::Guessed(field) => Some(field),
            Self::Unknown(_) => None,
        }
    }
}

/// Whether an object outside any array is one entry, as `{"word": "cat"}` is.
pub(super) fn is_lone_record(fields: &[JsonField], column: Option<&str>) -> bool {
    let name = column.unwrap_or("word");
    let is_word = |field: &JsonField| field.key == name && is_string(field.value);
    let is_attribute = |field: &JsonField| {
        field.key == name
            || field.key == "spellings"
            || describes_list(&field.key)
            || describes_word(&field.key)
    };
    let has_list =
        || fields.iter().any(|field| is_list_key(&field.key) && json::is_array(field.value));
    fields.iter().any(is_word)
        && (column.is_some() && fields.len() < MAX_RECORD_FIELDS && !has_list()
            || fields.iter().all(is_attribute))
}

pub(super) fn count_in<'a>(fields: &[JsonField<'a>]) -> Option<&'a str> {
    let headed = fields.iter().filter(|field| is_count_heading(&field.key));
    headed.map(|field| field.value.get().trim_matches('"')).find(|count| is_number(count))
}
