//! A table kept as a field for each column, as data frames write it.

use serde_json::value::RawValue;

use super::names::is_list_name;
use super::record::{MAX_RECORD_FIELDS, could_be_word};
use crate::json::{self, JsonField};
use crate::list::headings::{is_count_heading, is_word_heading};
use crate::table::is_number;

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
        let is_tall = headed.is_some() && height > fields.len();
        let are_named_lists = texts.iter().all(|(key, _)| is_list_name(key));
        let is_table = asked.is_some() || !numbers.is_empty() || is_tall && !are_named_lists;
        let (heading, words) = asked.or(headed).or(texts.first()).filter(|_| is_table)?;
        if words.iter().any(|cell| json::is_container(cell)) {
            return None;
        }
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
