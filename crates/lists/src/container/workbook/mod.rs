//! A workbook's sheet, as lines of cells between tabs.
//!
//! Each format has a file that passes on only the cells that hold something. calamine's ranges
//! hold the empty cells too, so one cell far from the others would cost gigabytes.

mod ods;
mod sheet;
mod xls;
mod xlsx;

use std::fmt::Display;
use std::io::Cursor;

use calamine::{SheetType, SheetVisible};
use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use self::sheet::Sheet;
use super::Content;
use crate::Parts;

/// The kinds of workbook, by the extension that their files usually have.
#[derive(Clone, Copy)]
pub(super) enum Format {
    Ods,
    Xls,
    Xlsb,
    Xlsx,
}

pub(super) fn open(
    bytes: &[u8],
    format: Format,
    parts: &Parts,
    content: &mut Content,
) -> Result<()> {
    // calamine trusts a few of the lengths in a damaged file.
    let outcome = std::panic::catch_unwind(|| chosen_sheet(bytes, format, parts));
    let (name, sheet) = outcome.unwrap_or_else(|_| Err(unreadable("it is damaged")))?;
    let place = format!("sheet {}", quote(&name));
    let text = sheet.into_text().map_err(|error| error.at(At::Part(&place)))?;
    content.bytes = Box::new(Cursor::new(text));
    content.is_sheet = true;
    content.notes.push(message!("read the ", place, " of this workbook"));
    Ok(())
}

fn chosen_sheet(bytes: &[u8], format: Format, parts: &Parts) -> Result<(String, Sheet)> {
    let mut choice = Choice { parts, claim: Claim::default(), filled: Vec::new() };
    match format {
        Format::Ods => ods::read(bytes, &mut choice)?,
        Format::Xls => xls::read(bytes, &mut choice)?,
        Format::Xlsb => xlsx::read_binary(bytes, &mut choice)?,
        Format::Xlsx => xlsx::read(bytes, &mut choice)?,
    }
    if choice.filled.is_empty() {
        return Err(Error::input("there is nothing in this workbook"));
    }
    parts.choose(choice.filled, "sheets")
}

/// How strong a sheet's claim is to be the one that is meant.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Claim {
    is_asked_for: bool,
    is_visible: bool,
}

/// The sheets with the strongest claim so far.
struct Choice<'a> {
    parts: &'a Parts,
    claim: Claim,
    /// Those that hold something. Two are an error, so only the first keeps its cells.
    filled: Vec<(String, Sheet)>,
}

impl Choice<'_> {
    /// Calls `read` unless another sheet has a stronger claim.
    fn offer(
        &mut self,
        name: &str,
        is_visible: bool,
        read: impl FnOnce(&mut Sheet) -> Result<()>,
    ) -> Result<()> {
        let claim = Claim { is_asked_for: self.parts.include(name), is_visible };
        if claim < self.claim {
            return Ok(());
        }
        if claim > self.claim {
            self.claim = claim;
            self.filled.clear();
        }
        let mut sheet = Sheet::default();
        read(&mut sheet)?;
        if !sheet.is_empty() {
            let kept = if self.filled.is_empty() { sheet } else { Sheet::default() };
            self.filled.push((name.to_owned(), kept));
        }
        Ok(())
    }

    /// Offers each sheet of cells, for a format whose sheets can be read in any order.
    fn offer_all(
        &mut self,
        mut sheets: Vec<calamine::Sheet>,
        mut read: impl FnMut(&str, &mut Sheet) -> Result<()>,
    ) -> Result<()> {
        sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
        // With the strongest claims first, the others are never read.
        sheets.sort_by_key(|sheet| {
            (!self.parts.include(&sheet.name), sheet.visible != SheetVisible::Visible)
        });
        sheets.iter().try_for_each(|calamine::Sheet { name, visible, .. }| {
            self.offer(name, *visible == SheetVisible::Visible, |sheet| read(name, sheet))
        })
    }
}

fn unopenable(_cause: impl Display) -> Error {
    unreadable("it is damaged, has a password, or is another kind of document")
}

fn unreadable(cause: impl Display) -> Error {
    Error::input(format!("this workbook cannot be read ({cause}); save it again, or as CSV"))
}
