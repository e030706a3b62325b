//! A workbook's sheet, as lines of cells between tabs.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetType, SheetVisible};

use super::Content;
use crate::error::{Error, Result};
use crate::limits;
use crate::message::message;
use crate::text::{Parts, prefer, quote};

/// As many as a sheet can have.
const MAX_ROWS: u32 = 1 << 20;

pub(super) fn open(bytes: &[u8], parts: &Parts, content: &mut Content) -> Result<()> {
    // calamine trusts a few of the lengths in a damaged file.
    let outcome = std::panic::catch_unwind(|| chosen_sheet(bytes, parts));
    let (name, sheet) = outcome.unwrap_or_else(|_| Err(unreadable("it is damaged")))?;
    content.bytes = Box::new(Cursor::new(text_of(&sheet)?));
    content.is_sheet = true;
    content.notes.push(message!("read the sheet ", quote(&name), " of this workbook"));
    Ok(())
}

fn chosen_sheet(bytes: &[u8], parts: &Parts) -> Result<(String, Range<Data>)> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| unreadable("it is damaged, has a password, or is another kind of document"))?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    prefer(&mut sheets, |sheet| parts.include(&sheet.name));
    prefer(&mut sheets, |sheet| sheet.visible == SheetVisible::Visible);
    let (mut filled, mut last) = (Vec::new(), Range::empty());
    for sheet in sheets {
        let range = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        if filled_columns(&range).next().is_some() {
            filled.push((sheet.name, ()));
            last = range;
        }
    }
    if filled.is_empty() {
        return Err(Error::input("there is nothing in this workbook"));
    }
    Ok((parts.choose(filled, "sheets")?.0, last))
}

/// The column of each cell that holds something.
fn filled_columns(sheet: &Range<Data>) -> impl Iterator<Item = usize> {
    sheet.used_cells().filter(|(.., cell)| !cell_text(cell).is_empty()).map(|(_, column, _)| column)
}

/// Line numbers are the sheet's row numbers. Empty columns at either side are left out.
fn text_of(sheet: &Range<Data>) -> Result<String> {
    let columns =
        filled_columns(sheet).min().unwrap_or(0)..=filled_columns(sheet).max().unwrap_or(0);
    let mut text = "\n".repeat(sheet.start().map_or(0, |(row, _)| row.min(MAX_ROWS) as usize));
    for row in sheet.rows() {
        let cells: Vec<_> = row[columns.clone()].iter().map(cell_text).collect();
        text.extend([&cells.join("\t"), "\n"]);
        if text.len() > limits::FILE_BYTES {
            return Err(limits::too_large());
        }
    }
    Ok(text)
}

fn cell_text(cell: &Data) -> String {
    // A spreadsheet turns the words "true" and "false" into values, which display as those words.
    cell.to_string().trim().replace(char::is_control, " ")
}

fn unreadable(cause: impl Display) -> Error {
    Error::input(format!("this workbook cannot be read ({cause}); save it again, or as CSV"))
}
