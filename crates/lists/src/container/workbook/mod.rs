//! A workbook's sheet, as lines of cells between tabs.
//!
//! Each format has a file that passes on only the cells that hold something. calamine's ranges
//! hold the empty cells too, so one cell far from the others would cost gigabytes.

mod hidden;
mod ods;
mod package;
mod sheet;
mod values;
mod xls;
mod xlsb;
mod xlsx;

use std::cmp::Reverse;
use std::fmt::Display;
use std::io::Cursor;
use std::panic::AssertUnwindSafe;

use calamine::{SheetType, SheetVisible};
use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::{At, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use self::sheet::SheetCells;
use super::{ByteStream, SheetText};
use crate::Parts;

/// The kinds of workbook, by the extension that their files usually have.
#[derive(Clone, Copy)]
pub(super) enum WorkbookFormat {
    Ods,
    Xls,
    Xlsb,
    Xlsx,
}

/// A cell's place in a sheet, counted from zero.
#[derive(Clone, Copy)]
struct Address {
    row: usize,
    column: usize,
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        gridlex_base::text::write_cell_name(f, self.row, self.column)
    }
}

impl From<(u32, u32)> for Address {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row: row as usize, column: column as usize }
    }
}

pub(super) fn open(
    bytes: &[u8],
    format: WorkbookFormat,
    parts: &Parts,
    content: &mut ByteStream,
) -> Result<()> {
    let mut choice = SheetChoice {
        parts,
        is_whole: content.reads_hidden,
        keeps_all: content.sheets.is_some(),
        priority: SheetPriority::default(),
        filled: Vec::new(),
        held: 0,
    };
    let read = AssertUnwindSafe(|| match format {
        WorkbookFormat::Ods => ods::read(bytes, &mut choice),
        WorkbookFormat::Xls => xls::read(bytes, &mut choice),
        WorkbookFormat::Xlsb => xlsb::read(bytes, &mut choice),
        WorkbookFormat::Xlsx => xlsx::read(bytes, &mut choice),
    });
    // calamine trusts a few of the lengths in a damaged file.
    std::panic::catch_unwind(read).unwrap_or_else(|_| Err(damaged()))?;
    if choice.filled.is_empty() {
        return Err(Error::input("there is nothing in this workbook"));
    }
    content.is_sheet = true;
    if let Some(sheets) = &mut content.sheets {
        *sheets = choice.filled;
        return Ok(());
    }
    let (name, sheet) = parts.choose(choice.filled, "sheets")?;
    let place = format!("sheet {}", quote(&name));
    let SheetText { text, notes } = sheet.map_err(|error| error.at(At::Part(&place)))?;
    content.bytes = Box::new(Cursor::new(text));
    content.notes.push(message!("read the ", place.clone(), " of this workbook"));
    content.notes.extend(notes.into_iter().map(|note| note.at(At::Part(&place))));
    Ok(())
}

/// How likely a sheet is to be the one that the user means.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct SheetPriority {
    is_asked_for: bool,
    is_visible: bool,
    /// False for a sheet that is called "Read me".
    is_data: bool,
}

impl SheetPriority {
    fn of(name: &str, is_visible: bool, parts: &Parts) -> Self {
        let is_data = !name.replace([' ', '_', '-'], "").eq_ignore_ascii_case("readme");
        Self { is_asked_for: parts.include(name), is_visible, is_data }
    }
}

/// The sheets with the highest priority so far.
struct SheetChoice<'a> {
    parts: &'a Parts,
    is_whole: bool,
    keeps_all: bool,
    priority: SheetPriority,
    /// The sheets that are not empty. Unless it keeps all, two are an error, and the second has no text.
    filled: Vec<(String, Result<SheetText>)>,
    /// The bytes of text that have been kept.
    held: usize,
}

impl SheetChoice<'_> {
    /// Calls `read` unless another sheet has a higher priority.
    fn offer(
        &mut self,
        name: &str,
        is_visible: bool,
        read: impl FnOnce(&mut SheetCells) -> Result<()>,
    ) -> Result<()> {
        let priority = SheetPriority::of(name, is_visible, self.parts);
        if priority < self.priority {
            return Ok(());
        }
        if priority > self.priority {
            self.priority = priority;
            self.filled.clear();
        }
        let mut sheet = SheetCells::new(self.is_whole);
        read(&mut sheet)?;
        if !sheet.is_empty() {
            let notes = sheet.messages();
            let is_kept = self.keeps_all || self.filled.is_empty();
            let text = if is_kept { sheet.into_text() } else { Ok(String::new()) };
            self.held += text.as_ref().map_or(0, String::len);
            self.filled.push((name.to_owned(), text.map(|text| SheetText { text, notes })));
        }
        if self.held > limits::FILE_BYTES { Err(limits::too_large()) } else { Ok(()) }
    }

    /// Offers each sheet of cells, for a format whose sheets can be read in any order.
    fn offer_all(
        &mut self,
        mut sheets: Vec<calamine::Sheet>,
        mut read: impl FnMut(&str, &mut SheetCells) -> Result<()>,
    ) -> Result<()> {
        sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
        // With the highest priorities first, the others are never read.
        sheets.sort_by_cached_key(|sheet| {
            let is_visible = sheet.visible == SheetVisible::Visible;
            Reverse(SheetPriority::of(&sheet.name, is_visible, self.parts))
        });
        sheets.iter().try_for_each(|calamine::Sheet { name, visible, .. }| {
            self.offer(name, *visible == SheetVisible::Visible, |sheet| read(name, sheet))
        })
    }
}

fn unopenable(_cause: impl Display) -> Error {
    unreadable("it is damaged, has a password, or is another kind of document")
}

fn damaged() -> Error {
    unreadable("it is damaged")
}

fn unreadable(cause: impl Display) -> Error {
    Error::input(format!("this workbook cannot be read ({cause}); save it again, or as CSV"))
}
