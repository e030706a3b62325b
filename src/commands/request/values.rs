//! The types of options that need no file.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::given::{Given, Value};
use super::spec::Kind;
use crate::commands::fault::Result;
use crate::{
    Cell, Directions, Engine, Familiarity, Goal, KeyFormat, Language, Length, Level, ListOptions,
    LoneQ, Moves, Order, Pages, Paper, PerPage, PlayersIn, WorksheetKind,
};

/// Makes options of types that JSON holds as they are.
macro_rules! plain {
    ($($type:ty: $kind:ident, $wanted:literal;)+) => {$(
        impl Value for $type {
            const WANTED: &str = $wanted;
            const KIND: Kind = Kind::$kind;

            fn read(given: Given) -> Result<Self> {
                given.shaped()
            }
        }
    )+};
}

plain! {
    u64: Number, "a whole number, 0 or more";
    usize: Number, "a whole number, 0 or more";
    NonZero<usize>: Number, "a whole number, 1 or more";
    String: Text, "a string";
}

/// Makes options of types that have `names` and `FromStr`.
macro_rules! choices {
    ($($type:ty),+) => {$(
        impl $crate::commands::request::Value for $type {
            const WANTED: &str = "a string";
            const KIND: $crate::commands::request::Kind = $crate::commands::request::Kind::Choice;

            fn choices() -> Vec<&'static str> {
                <$type>::names().collect()
            }

            fn read(given: $crate::commands::request::Given) -> $crate::commands::fault::Result<Self> {
                given.parsed()
            }
        }
    )+};
}

pub(in crate::commands) use choices;

choices!(Engine, Familiarity, Goal, KeyFormat, LoneQ, Moves, Order, Pages, PerPage);
choices!(Level, PlayersIn, WorksheetKind);

impl Given<'_> {
    /// A string, or a number where that names the choice.
    fn label(&self) -> Result<String> {
        self.as_a::<u64>().map_or_else(|| self.shaped(), |number| Ok(number.to_string()))
    }

    pub(in crate::commands) fn parsed<T: std::str::FromStr<Err = crate::Error>>(
        &self,
    ) -> Result<T> {
        self.label()?.parse().map_err(self.blame())
    }
}

impl Value for bool {
    const WANTED: &str = "true or false";
    const KIND: Kind = Kind::Flag;

    fn read(given: Given) -> Result<Self> {
        given.shaped()
    }

    fn absent() -> Option<Self> {
        Some(false)
    }
}

impl Value for Language {
    const WANTED: &str = "a code such as \"fr\"";
    const KIND: Kind = Kind::Text;

    fn read(given: Given) -> Result<Self> {
        given.parsed()
    }
}

impl Value for Paper {
    const WANTED: &str = "a name such as \"a4\", or a size such as \"6x9in\"";
    const KIND: Kind = Kind::Text;

    fn read(given: Given) -> Result<Self> {
        given.parsed()
    }
}

impl Value for Length {
    const WANTED: &str = "a length such as \"0.5in\" or \"12mm\"";
    const KIND: Kind = Kind::Text;

    fn read(given: Given) -> Result<Self> {
        given.parsed()
    }
}

/// A column's number or heading.
pub(in crate::commands) struct Label(pub String);

impl Value for Label {
    const WANTED: &str = "a string or a number";
    const KIND: Kind = Kind::Label;

    fn read(given: Given) -> Result<Self> {
        given.label().map(Self)
    }
}

/// The name of a layout of word lists, which the reader of lists checks.
pub(in crate::commands) struct Layout(pub String);

impl Value for Layout {
    const WANTED: &str = "a string";
    const KIND: Kind = Kind::Choice;

    fn choices() -> Vec<&'static str> {
        ListOptions::layouts().collect()
    }

    fn read(given: Given) -> Result<Self> {
        given.shaped().map(Self)
    }
}

/// Rows and columns.
#[derive(Clone, Copy)]
pub(in crate::commands) struct Size(pub (usize, usize));

impl Value for Size {
    const WANTED: &str = "rows by columns, each at least 1, as in 4x5";
    const KIND: Kind = Kind::Size;

    fn read(given: Given) -> Result<Self> {
        let written = || {
            let text = given.label().ok()?;
            let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((&text, &text));
            rows.trim().parse().ok().zip(columns.trim().parse().ok())
        };
        match given.as_a().or_else(written) {
            Some(size @ (1.., 1..)) => Ok(Self(size)),
            _ => Err(given.wrong()),
        }
    }
}

impl Value for RangeInclusive<u64> {
    const WANTED: &str = "a whole number, or a range with the smaller number first, such as \"120..160\" or \"120..\"";
    const KIND: Kind = Kind::Range;

    fn read(given: Given) -> Result<Self> {
        let end = |text: &str| match text.trim() {
            "" => Some(None),
            digits => digits.parse().ok().map(Some),
        };
        let written = || {
            let text = given.label().ok()?;
            let (least, most) = text.split_once("..").unwrap_or((&text, &text));
            end(least).zip(end(most.trim().trim_start_matches('=')))
        };
        let ends: Option<(Option<u64>, Option<u64>)> = given.as_a().or_else(written);
        let range = ends.map(|(least, most)| least.unwrap_or(0)..=most.unwrap_or(u64::MAX));
        range.filter(|range| !range.is_empty()).ok_or_else(|| given.wrong())
    }
}

impl Value for Duration {
    const WANTED: &str = "a number of seconds above zero";
    const KIND: Kind = Kind::Seconds;

    fn read(given: Given) -> Result<Self> {
        let seconds = given.as_a().or_else(|| given.as_a::<&str>()?.parse().ok());
        let time = seconds.and_then(|seconds| Self::try_from_secs_f64(seconds).ok());
        time.filter(|time| !time.is_zero()).ok_or_else(|| given.wrong())
    }
}

impl Value for Cell {
    const WANTED: &str = "a cell, such as [0, 1] or \"B1\"";
    const KIND: Kind = Kind::Cell;

    fn read(given: Given) -> Result<Self> {
        given.as_a().map_or_else(|| given.parsed(), |(row, column)| Ok(Self { row, column }))
    }
}

/// The cells that a player dragged over.
pub(in crate::commands) struct DraggedPath(pub Vec<Cell>);

impl Value for DraggedPath {
    const WANTED: &str = "a path, such as [[0, 1], [0, 0]] or \"B1 A1\"";
    const KIND: Kind = Kind::Path;

    fn read(given: Given) -> Result<Self> {
        if let Some(names) = given.as_a::<String>() {
            return Cell::parse_path(&names).map(Self).map_err(given.blame());
        }
        let cells: Vec<(usize, usize)> = given.shaped()?;
        Ok(Self(cells.into_iter().map(|(row, column)| Cell { row, column }).collect()))
    }
}

/// A program that builds its list of directions may well leave it empty for the default.
impl Value for Option<Directions> {
    const WANTED: &str = "compass points, such as \"e,s\" or [\"e\", \"s\"]";
    const KIND: Kind = Kind::Directions;

    fn read(given: Given) -> Result<Self> {
        match given.as_a::<Vec<String>>() {
            Some(points) if points.is_empty() => Ok(None),
            Some(points) => points.join(",").parse().map(Some).map_err(given.blame()),
            None => given.parsed().map(Some),
        }
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// A shard's number, and how many there are.
pub(in crate::commands) struct Shard(pub usize, pub usize);

impl Value for Shard {
    const WANTED: &str = "a shard's number and how many there are, as in 2/8";
    const KIND: Kind = Kind::Text;

    fn read(given: Given) -> Result<Self> {
        let written = || {
            let (number, count) = given.as_a::<&str>()?.split_once('/')?;
            Some(Self(number.trim().parse().ok()?, count.trim().parse().ok()?))
        };
        written().ok_or_else(|| given.wrong())
    }
}
