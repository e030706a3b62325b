//! Cells, and their names.

use std::fmt;
use std::str::FromStr;

use gridlex_base::prelude::*;

use crate::error::{Error, Result};
use crate::text::{quote, write_cell_name};

/// A place on a board, counted from zero. It displays and parses as in a spreadsheet: row 0, column 1 is `B1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_cell_name(f, self.row, self.column)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let digits = name.trim().trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let letters = &name.trim().as_bytes()[..name.trim().len() - digits.len()];
        let add_letter = |number: usize, letter: &u8| {
            number.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
        };
        let column =
            letters.iter().try_fold(0, add_letter).and_then(|number| number.checked_sub(1));
        let row = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let cell = row.zip(column).filter(|_| !digits.starts_with('+'));
        cell.map(|(row, column)| Self { row, column }).ok_or_else(|| {
            let help =
                "write the column's letter and then the row's number, from A1 at the top left";
            Error::input(format!("{} is no cell; {help}", quote(name)))
        })
    }
}

impl Cell {
    /// Reads names between spaces, commas, dashes or `>`, as in `B1 A1 A2`, or a path as JSON
    /// output has it. Linear in the text.
    pub fn parse_path(text: &str) -> Result<Vec<Self>> {
        if let Ok(pairs) = serde_json::from_str::<Vec<(u32, u32)>>(text)
            && !pairs.is_empty()
        {
            return Ok(pairs
                .into_iter()
                .map(|(row, column)| Self { row: row as usize, column: column as usize })
                .collect());
        }
        let names = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '-' | '>'));
        let path =
            names.filter(|name| !name.is_empty()).map(str::parse).collect::<Result<Vec<_>>>()?;
        if path.is_empty() {
            Err(Error::input("there is no cell here; write a path like B1 A1 A2"))
        } else {
            Ok(path)
        }
    }

    /// The cell at an index counted row by row.
    #[inline]
    pub(crate) fn at(CellIndex(index): CellIndex, columns: usize) -> Self {
        let columns = columns as u32;
        Self { row: (index / columns) as usize, column: (index % columns) as usize }
    }
}

/// A cell by its number, counted row by row. Paths are kept in this form, which is four bytes a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub(crate) struct CellIndex(pub u32);

impl CellIndex {
    #[inline(always)]
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Each cell of a board that has `count`, in order.
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u32).map(Self)
    }

    /// Its position in any array that has an item for each cell.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}
