//! Reading the tables under `letter-points`.

use std::collections::BTreeMap;

use gridlex_base::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::document::{Entry, Value};
use super::keys::{KEYS, nearest, spelled_as};
use super::letter_values::{LetterTable, TilePoints, WrittenLetter, WrittenLetters};
use crate::error::Result;
use crate::limits::TILE_LETTERS;
use crate::text::{Language, is_mark, letter_count, quote};

/// As on a board, a longer tile needs brackets. So `aeiou = 1` is not taken for one.
pub(super) const BARE_LETTERS: usize = 3;

/// The letters of one document.
#[derive(Default)]
pub(super) struct LetterKeys {
    shared: WrittenLetters,
    by_language: Vec<(Language, WrittenLetters)>,
    /// The index of each key in its table, by the language's code and the letters.
    seen: BTreeMap<String, usize>,
}

impl LetterKeys {
    /// Takes an entry whose path starts with `letter-points`.
    pub(super) fn add(&mut self, entry: &Entry) -> Result<()> {
        let language =
            |code: &str| code.parse::<Language>().map_err(|error| entry.place.locate(error));
        let language = match (&entry.path[1..], &entry.value) {
            ([], _) => return entry.expect_table(),
            ([code], Value::Table) => return language(code).map(drop),
            ([_], _) => None,
            ([code, _], _) => Some(language(code)?),
            _ => return Err(entry.place.fault("a letter has a number, and no table of its own")),
        };
        let text = letters_of(entry)?;
        let letter = WrittenLetter {
            letters: lower_case(&text, language),
            text,
            points: entry.points()?,
            place: entry.place.clone(),
        };
        let code = language.as_ref().map_or("", Language::code);
        let name = format!("{code} {}", String::from_iter(&letter.letters));
        let table = match language {
            None => &mut self.shared,
            Some(language) => {
                let known = self.by_language.iter().position(|(known, _)| *known == language);
                let index = known.unwrap_or_else(|| {
                    self.by_language.push((language, WrittenLetters::NONE));
                    self.by_language.len() - 1
                });
                &mut self.by_language[index].1
            }
        };
        if let Some(earlier) = self.seen.insert(name, table.0.len()) {
            let WrittenLetter { text, place, .. } = &table.0[earlier];
            let line = place.line.map(|line| format!(" on line {line}")).unwrap_or_default();
            let [again, first] = [&letter.text, text].map(|text| quote(text));
            return Err(entry
                .place
                .fault(format!("{again} repeats {first}{line}; keep one of them")));
        }
        table.0.push(letter);
        Ok(())
    }

    /// Puts these letters over those of the base. Returns the keys that are for every language.
    pub(super) fn apply_to(self, tiles: &mut TilePoints) -> Result<WrittenLetters> {
        for letter in &self.shared.0 {
            tiles.shared.set(&letter.letters, letter.points);
            tiles.by_language.iter_mut().for_each(|(_, table)| table.remove(&letter.letters));
        }
        for (language, written) in &self.by_language {
            let code = language.code();
            let found = tiles.by_language.binary_search_by(|(known, _)| known.as_str().cmp(code));
            if let Err(index) = found {
                tiles.by_language.insert(index, (code.to_owned(), LetterTable::default()));
            }
            let (Ok(index) | Err(index)) = found;
            let table = &mut tiles.by_language[index].1;
            written.0.iter().for_each(|letter| table.set(&letter.letters, letter.points));
            written.expect_distinct(tiles, *language)?;
        }
        Ok(self.shared)
    }
}

/// The letters that an entry's key names.
fn letters_of(entry: &Entry) -> Result<String> {
    let key = entry.key();
    let bracketed = key.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let text = String::from_iter(bracketed.unwrap_or(key).nfc());
    let are_letters = text.starts_with(|c: char| !is_mark(c))
        && text.chars().all(|c| c.is_alphabetic() || is_mark(c))
        && Language::ENGLISH.fold(&text).is_some();
    let most = if bracketed.is_some() { TILE_LETTERS } else { BARE_LETTERS };
    let is_tile = are_letters && letter_count(&text) <= most;
    let is_q_rule = key == "q" && matches!(entry.value, Value::Text(_));
    if is_tile && !is_q_rule {
        return Ok(text);
    }
    let shown = quote(key);
    let could_be_tile = are_letters && matches!(entry.value, Value::Number(_));
    let (near, is_near) = nearest(key, KEYS.into_iter());
    let outer = spelled_as(key).or((is_near && !could_be_tile).then_some(near));
    Err(entry.place.fault(match outer {
        Some(outer) => format!(
            "{shown} is in the table [letter-points], which is for letters; put {outer} above \
             that line"
        ),
        _ if !are_letters => format!("{shown} is not a letter; write a line such as k = 5"),
        _ if bracketed.is_some() => {
            format!("{shown} is longer than a tile, which has up to 8 letters")
        }
        _ => format!(
            "{shown} is several letters; give each its own line, or for one long tile write {}",
            quote(&format!("[{key}]"))
        ),
    }))
}

fn lower_case(text: &str, language: Option<Language>) -> Vec<char> {
    let is_turkic = language.is_some_and(|language| language.folding().is_turkic);
    let dotted = |c| match c {
        'I' if is_turkic => 'ı',
        'İ' if is_turkic => 'i',
        _ => c,
    };
    text.chars().map(dotted).flat_map(char::to_lowercase).nfc().collect()
}
