//! The keys of a rules file, and the values that they take.

use std::str::FromStr;

use super::Directions;
use super::document::{Entry, Value};
use super::scoring::HUNDREDTHS;
use crate::error::{Error, Result};
use crate::text::quote;

pub(super) const LETTER_POINTS: &str = "letter-points";

/// Every key that stands outside any table.
pub(super) const KEYS: [&str; 18] = [
    "based-on",
    "min-length",
    "q",
    "english-q",
    "moves",
    "directions",
    "wrap",
    "reuse",
    "spaces-are-holes",
    "board-side",
    "length-points",
    "length-step",
    "length-multipliers",
    "multipliers",
    "default-letter-points",
    "long-tile-bonus",
    "either-tile-points",
    LETTER_POINTS,
];

/// With points up to this, no engine's sum over a dictionary can pass 64 bits.
pub(super) const MAX_POINTS: u32 = 1_000_000_000;
const POINTS: &str = "a whole number from 0 to 1,000,000,000";
const MAX_MULTIPLIER: u32 = 1_000;

/// The key that a program means by `min_length`, `minLength` or the like, if there is one.
pub(super) fn spelled_as(name: &str) -> Option<&'static str> {
    let bare = |name: &str| name.replace(['-', '_'], "").to_ascii_lowercase();
    let wanted = bare(name);
    if wanted == "loneq" {
        return Some("q");
    }
    KEYS.into_iter().find(|key| bare(key) == wanted)
}

/// The name with the fewest edits from `typed`, and whether it is near enough to be a slip.
pub(super) fn nearest(
    typed: &str,
    names: impl Iterator<Item = &'static str>,
) -> (&'static str, bool) {
    let typed = String::from_iter(typed.chars().take(40).flat_map(char::to_lowercase));
    let edits = |name: &&str| strsim::osa_distance(&typed, name);
    let holds = |name: &&str| typed.len() > 2 && name.contains(&typed);
    let is_near = |name: &&str| 3 * edits(name) <= name.len() || holds(name);
    let name = names.min_by_key(|name| (!is_near(name), edits(name))).expect("there are names");
    (name, is_near(&name))
}

pub(super) fn unknown_key(entry: &Entry) -> Error {
    let key = &entry.path[0];
    let fix = match spelled_as(key).map_or_else(|| nearest(key, KEYS.into_iter()), |it| (it, true))
    {
        (name, true) => format!("did you mean {name}?"),
        _ if key.chars().count() == 1 => "a letter's points go below [letter-points]".to_owned(),
        (name, false) => format!("the nearest is {name}, and the keys are {}", KEYS.join(", ")),
    };
    entry.place.fault(format!("no key is called {}; {fix}", quote(key)))
}

impl Entry {
    pub(super) fn key(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    fn wrong(&self, wanted: &str, found: &Value) -> Error {
        let key = if self.path.len() > 1 { quote(self.key()) } else { self.key().to_owned() };
        self.place.fault(format!("{key} must be {wanted}, not {}", found.shown()))
    }

    pub(super) fn expect_table(&self) -> Result<()> {
        match self.value {
            Value::Table => Ok(()),
            _ => Err(self.wrong("a table of letters, as in { k = 5, z = 10 }", &self.value)),
        }
    }

    pub(super) fn flag(&self) -> Result<bool> {
        match self.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(self.wrong("true or false", &self.value)),
        }
    }

    pub(super) fn points(&self) -> Result<u32> {
        points_in(&self.value).ok_or_else(|| self.wrong(POINTS, &self.value))
    }

    pub(super) fn side(&self) -> Result<u16> {
        let side = points_in(&self.value).filter(|side| (1..=10_000).contains(side));
        let side =
            side.ok_or_else(|| self.wrong("a whole number from 1 to 10,000", &self.value))?;
        Ok(side as u16)
    }

    pub(super) fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Text(text) => Ok(text.trim()),
            other => Err(self.wrong("a name in quotes", other)),
        }
    }

    pub(super) fn choice<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.text()?.parse().map_err(|error| self.place.locate(error))
    }

    pub(super) fn directions(&self) -> Result<Directions> {
        if let Value::Text(_) = self.value {
            return self.choice();
        }
        let name = |value: &Value| match value {
            Value::Text(name) => Some(name.clone()),
            _ => None,
        };
        let names = self.list("compass points, as in [\"e\", \"s\"]", name)?;
        names.join(",").parse().map_err(|error| self.place.locate(error))
    }

    pub(super) fn list_of_points(&self) -> Result<Vec<u32>> {
        self.list("a list of whole numbers from 0 to 1,000,000,000, as in [1, 2, 5]", points_in)
    }

    pub(super) fn list_of_hundredths(&self) -> Result<Vec<u32>> {
        let wanted = "a list of numbers from 0 to 1,000 with up to two decimals, as in [1, 1.5]";
        self.list(wanted, hundredths_in)
    }

    /// It has at least one item.
    fn list<T>(&self, wanted: &str, read: fn(&Value) -> Option<T>) -> Result<Vec<T>> {
        match &self.value {
            Value::List(items) if !items.is_empty() => {
                items.iter().map(|it| read(it).ok_or_else(|| self.wrong(wanted, it))).collect()
            }
            other => Err(self.wrong(wanted, other)),
        }
    }
}

fn points_in(value: &Value) -> Option<u32> {
    let Value::Number(digits) = value else { return None };
    digits.parse().ok().filter(|&points| points <= MAX_POINTS)
}

fn hundredths_in(value: &Value) -> Option<u32> {
    let Value::Number(digits) = value else { return None };
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let decimals = Some(decimals.trim_end_matches('0')).filter(|decimals| decimals.len() <= 2)?;
    let hundredths = format!("{whole}{decimals:0<2}").parse().ok()?;
    (hundredths <= MAX_MULTIPLIER * HUNDREDTHS).then_some(hundredths)
}
