//! From a document's entries to rules.

use std::borrow::Cow;

use gridlex_base::prelude::*;

use super::document::{Entry, Value};
use super::keys::{KEYS, LETTER_POINTS, MAX_POINTS, nearest, unknown_key};
use super::letter_keys::LetterKeys;
use super::scoring::{ByLength, Points, Scoring};
use super::{Moves, Rules};
use crate::error::{Error, Result};
use crate::text::quote;

/// The entries outside any table. No key comes twice.
struct Keys<'a>(Vec<&'a Entry>);

pub(super) fn rules_of(entries: &[Entry]) -> Result<Rules> {
    let mut keys = Keys(Vec::new());
    let mut letters = LetterKeys::default();
    for entry in entries {
        match &entry.path[..] {
            [table, ..] if table == LETTER_POINTS => letters.add(entry)?,
            [key, ..] if !KEYS.contains(&key.as_str()) => return Err(unknown_key(entry)),
            [key] if key == "q" && matches!(entry.value, Value::Number(_)) => {
                return Err(entry.place.fault(
                    "q says what a lone Q spells, as in q = \"qu\"; a letter's points go below \
                     [letter-points]",
                ));
            }
            // None of these keys takes a table, and its own error says what it does take.
            [key, _, ..] => {
                let (path, place) = (vec![key.clone()], entry.place.clone());
                return rules_of(&[Entry { path, value: Value::Table, place }]);
            }
            _ => keys.add(entry)?,
        }
    }
    let base = keys.read("based-on", base_of)?.unwrap_or_default();
    let mut rules = base;
    keys.set_paths(&mut rules)?;
    let mut points = base.scoring.points().clone();
    keys.set_lengths(&mut points, rules.min_length)?;
    keys.set_tiles(&mut points)?;
    let written = letters.apply_to(&mut points.tiles)?;
    keys.expect_something_to_multiply(&mut points)?;
    rules.scoring = Scoring::new(points, written);
    rules.is_custom = rules != base;
    Ok(rules)
}

fn base_of(entry: &Entry) -> Result<Rules> {
    let name = entry.text()?;
    name.parse().map_err(|error: Error| {
        entry.place.locate(match nearest(name, Rules::names()) {
            (near, true) => {
                Error::input(format!("no rules are called {}; did you mean {near}?", quote(name)))
            }
            _ => error,
        })
    })
}

impl<'a> Keys<'a> {
    fn add(&mut self, entry: &'a Entry) -> Result<()> {
        let key = entry.key();
        if let Some(earlier) = self.get(key) {
            let line =
                earlier.place.line.map(|line| format!(" on line {line}")).unwrap_or_default();
            return Err(entry
                .place
                .fault(format!("{key} is given already{line}; keep one of them")));
        }
        self.0.push(entry);
        Ok(())
    }

    fn get(&self, key: &str) -> Option<&'a Entry> {
        self.0.iter().copied().find(|entry| entry.key() == key)
    }

    fn read<T>(&self, key: &str, read: fn(&Entry) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Leaves `field` as it is if the key is absent.
    fn set<T>(&self, key: &str, read: fn(&Entry) -> Result<T>, field: &mut T) -> Result<()> {
        if let Some(value) = self.read(key, read)? {
            *field = value;
        }
        Ok(())
    }

    /// Sets all but the scoring.
    fn set_paths(&self, rules: &mut Rules) -> Result<()> {
        self.set("min-length", |entry| Ok(entry.points()? as usize), &mut rules.min_length)?;
        self.set("q", |entry| entry.choice().map(Some), &mut rules.lone_q)?;
        self.set("english-q", Entry::choice, &mut rules.english_q)?;
        self.set("moves", Entry::choice, &mut rules.moves)?;
        self.set("wrap", Entry::flag, &mut rules.wrap)?;
        self.set("reuse", Entry::flag, &mut rules.reuse)?;
        self.set("spaces-are-holes", Entry::flag, &mut rules.spaces_are_holes)?;
        self.set("board-side", Entry::side, &mut rules.board_side)?;
        let Some(entry) = self.get("directions") else { return Ok(()) };
        rules.directions = entry.directions()?;
        if self.get("moves").is_some() && !rules.is_straight() {
            return Err(entry.place.fault(
                "directions is for words that run straight; leave it out, or write \
                 moves = \"straight\"",
            ));
        }
        rules.moves = Moves::Straight;
        Ok(())
    }

    /// A list that is given starts at `min_length`. One that is inherited keeps its own lengths.
    fn set_lengths(&self, points: &mut Points, min_length: usize) -> Result<()> {
        let by_length =
            |values| ByLength { first: min_length, values: Cow::Owned(values), step: 0 };
        if let Some(values) = self.read("length-points", Entry::list_of_points)? {
            points.lengths = by_length(values);
        }
        if let Some(values) = self.read("length-multipliers", Entry::list_of_hundredths)? {
            points.length_multipliers = by_length(values);
        }
        self.set("length-step", Entry::points, &mut points.lengths.step)?;
        match self.get("length-step") {
            Some(entry) if points.lengths.most() > MAX_POINTS.into() => Err(entry.place.fault(
                "with this length-step a word of 100 letters would pass the limit of \
                 1,000,000,000 points for a length; make it smaller",
            )),
            _ => Ok(()),
        }
    }

    fn set_tiles(&self, Points { tiles, .. }: &mut Points) -> Result<()> {
        self.set("multipliers", Entry::flag, &mut tiles.multipliers)?;
        self.set("default-letter-points", Entry::points, &mut tiles.default)?;
        self.set("long-tile-bonus", Entry::points, &mut tiles.long_tile_bonus)?;
        self.set("either-tile-points", |entry| entry.points().map(Some), &mut tiles.either_tile)
    }

    /// Multipliers of both kinds act only on the points of tiles.
    fn expect_something_to_multiply(&self, points: &mut Points) -> Result<()> {
        if points.tiles.are_any() {
            return Ok(());
        }
        // Having none turned off is the same game as having none.
        points.tiles.multipliers = true;
        let turned_on = self.get("multipliers").filter(|it| matches!(it.value, Value::Flag(true)));
        let Some(entry) = turned_on.or(self.get("length-multipliers")) else { return Ok(()) };
        Err(entry.place.fault(format!(
            "{} act on the points of letters, and these rules give letters none; leave it out, \
             or add [letter-points] or default-letter-points = 1",
            entry.key()
        )))
    }
}
