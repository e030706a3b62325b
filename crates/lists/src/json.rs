//! Reading JSON arrays an element at a time, so that a huge one needs no tree in memory.

use std::{borrow::Cow, fmt};

use gridlex_base::error::{Error, Result};
use gridlex_base::prelude::*;
use serde::de::{self, Deserializer};
use serde_json::value::RawValue;

/// Whether `text` opens as JSON does, and not as a bracketed tile such as `[qu]`.
pub fn looks_like_json(text: &str) -> bool {
    let text = text.trim_start();
    let opens = |rest: &str| rest.trim_start().starts_with(['"', '[', ']', '{']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens)
}

/// Checks the syntax of a whole document.
pub fn parse(text: &str) -> Result<&RawValue> {
    serde_json::from_str(text).map_err(malformed)
}

/// The text of `value`, if it is a string.
pub fn string(value: &RawValue) -> Option<Cow<'_, str>> {
    match value.get().strip_prefix('"')?.strip_suffix('"') {
        Some(plain) if !plain.contains('\\') => Some(Cow::Borrowed(plain)),
        _ => serde_json::from_str(value.get()).ok().map(Cow::Owned),
    }
}

#[derive(Clone)]
pub struct JsonField<'a> {
    pub key: Cow<'a, str>,
    pub value: &'a RawValue,
}

/// The fields of `value` in their order, if it is an object.
pub fn object(value: &RawValue) -> Option<Vec<JsonField<'_>>> {
    let read = || serde_json::Deserializer::from_str(value.get()).deserialize_map(Fields).ok();
    value.get().starts_with('{').then(read)?
}

/// The elements of `value`; none unless it is an array.
pub fn elements(value: &RawValue) -> Vec<&RawValue> {
    is_array(value).then(|| serde_json::from_str(value.get()).ok()).flatten().unwrap_or_default()
}

/// Up to `most` of the elements of `value`, without reading the rest.
pub fn first_elements(value: &RawValue, most: usize) -> Vec<&RawValue> {
    let mut found = Vec::new();
    let mut rest = value.get().strip_prefix('[').unwrap_or_default();
    while found.len() < most {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        let Some(Ok(element)) = values.next() else { break };
        found.push(element);
        rest = rest[values.byte_offset()..].trim_start().strip_prefix(',').unwrap_or_default();
    }
    found
}

pub fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// Whether `value` is an array or an object.
pub fn is_container(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// Calls `each` on the elements of an array until it fails.
pub fn for_each<'a>(
    array: &'a RawValue,
    each: impl FnMut(&'a RawValue) -> Result<()>,
) -> Result<()> {
    let mut failure = None;
    let visitor = Elements { each, failure: &mut failure };
    let outcome = serde_json::Deserializer::from_str(array.get()).deserialize_seq(visitor);
    failure.map_or_else(|| outcome.map_err(malformed), Err)
}

fn malformed(cause: serde_json::Error) -> Error {
    Error::input(format!("this starts like JSON but cannot be read: {cause}"))
}

struct Elements<'f, F> {
    each: F,
    failure: &'f mut Option<Error>,
}

impl<'a, F: FnMut(&'a RawValue) -> Result<()>> de::Visitor<'a> for Elements<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: de::SeqAccess<'a>>(mut self, mut elements: A) -> Result<(), A::Error> {
        while let Some(element) = elements.next_element()? {
            if let Err(error) = (self.each)(element) {
                *self.failure = Some(error);
                return Err(de::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}

struct Fields;

impl<'a> de::Visitor<'a> for Fields {
    type Value = Vec<JsonField<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry()? {
            fields.push(JsonField { key: string(key).unwrap_or_default(), value });
        }
        Ok(fields)
    }
}
