//! Sizes of paper, and lengths on it.

use std::fmt;
use std::str::FromStr;

use gridlex_base::error::{Error, ErrorExt, Result};
use gridlex_base::text::quote;

const INCH: u32 = 25_400;
const MILLIMETRE: u32 = 1_000;
/// Each unit's names, and its length in micrometres.
const UNITS: [(&[&str], f64); 4] = [
    (&["in", "inch", "inches", "\"", "″", "”"], INCH as f64),
    (&["mm"], MILLIMETRE as f64),
    (&["cm"], 10.0 * MILLIMETRE as f64),
    (&["pt"], INCH as f64 / 72.0),
];
const SHORTEST_SIDE: Length = Length(70 * MILLIMETRE);
const LONGEST_SIDE: Length = Length(2_000 * MILLIMETRE);

/// A length on paper. It parses from a number and `in`, `mm`, `cm` or `pt`, as in `0.5in`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(
    /// In micrometres, which hold both inches and millimetres exactly.
    u32,
);

impl Length {
    /// In points, of which an inch has 72. O(1).
    pub fn points(self) -> f32 {
        (f64::from(self.0) * 72.0 / f64::from(INCH)) as f32
    }

    /// `unit` stands in for one that the text lacks.
    fn read(text: &str, unit: &str) -> Option<Self> {
        let (number, own_unit) = split_unit(text);
        let unit = if own_unit.is_empty() { unit } else { own_unit };
        let number: f64 = number.replace(',', ".").parse().ok()?;
        let known = UNITS.iter().find(|(names, _)| names.contains(&unit));
        let micrometres = known.map(|(_, size)| number * size).or((number == 0.0).then_some(0.0));
        Some(Self(micrometres?.round() as u32))
    }
}

fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    (&text[..text.len() - unit.len()], unit.trim_start())
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(&text.to_lowercase(), "").ok_or_else(|| {
            let fix = "give a number and in, mm, cm or pt, as in 0.5in or 12mm";
            Error::input(format!("{} is no length; {fix}", quote(text)))
        })
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", f64::from(self.0) / f64::from(MILLIMETRE))
    }
}

/// The size of a printed page. It parses from a name, or from a size such as `6x9in` or `148x210mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// Any other size, which only parsing makes. Each side is from 70 to 2,000 mm.
    #[non_exhaustive]
    Sized {
        /// From left to right.
        width: Length,
        /// From top to bottom.
        height: Length,
    },
}

const NAMED: [(&str, Paper); 5] = [
    ("a4", Paper::A4),
    ("letter", Paper::Letter),
    ("a3", Paper::Sized { width: Length(297_000), height: Length(420_000) }),
    ("a5", Paper::Sized { width: Length(148_000), height: Length(210_000) }),
    ("legal", Paper::Sized { width: Length(17 * INCH / 2), height: Length(14 * INCH) }),
];

impl Paper {
    /// Its name, which is `custom` for a size that has none. O(1).
    pub fn name(self) -> &'static str {
        NAMED.iter().find(|(_, paper)| *paper == self).map_or("custom", |(name, _)| name)
    }

    /// The sizes that have names. O(1).
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|(name, _)| *name)
    }

    /// Its width and its height. O(1).
    pub fn sides(self) -> (Length, Length) {
        match self {
            Self::A4 => (Length(210_000), Length(297_000)),
            Self::Letter => (Length(17 * INCH / 2), Length(11 * INCH)),
            Self::Sized { width, height } => (width, height),
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        if let Some(&(_, paper)) = NAMED.iter().find(|(name, _)| *name == lower) {
            return Ok(paper);
        }
        let sides = lower.split_once(['x', '×']).and_then(|(width, height)| {
            Length::read(width, split_unit(height).1).zip(Length::read(height, ""))
        });
        let Some((width, height)) = sides else {
            let names = Vec::from_iter(Self::names()).join(", ");
            return Err(Error::input(format!(
                "no paper is called {}; choose from {names}, or give a size and its unit, as in 6x9in or 148x210mm",
                quote(text)
            )));
        };
        if width.min(height) < SHORTEST_SIDE || width.max(height) > LONGEST_SIDE {
            let limit = "is past the limit of 70 to 2,000 mm a side; check its unit";
            return Err(Error::limit(format!("{} {limit}", quote(text))));
        }
        let named = NAMED.iter().map(|&(_, paper)| paper).find(|it| it.sides() == (width, height));
        Ok(named.unwrap_or(Self::Sized { width, height }))
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name(), self.sides()) {
            ("custom", (width, height)) => f.pad(&format!("{width}x{height}")),
            (name, _) => f.pad(name),
        }
    }
}
