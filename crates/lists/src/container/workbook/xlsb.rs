//! Excel's binary workbooks, in which every formula has a value.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use calamine::{Reader, Xlsb};
use gridlex_base::error::Result;

use super::hidden::Hidden;
use super::package::Package;
use super::values::NumberStyle;
use super::{SheetChoice, damaged, unopenable, unreadable};

/// `BrtRowHdr`, `BrtColInfo`, `BrtEndSheetData`, `BrtBundleSh` and `BrtEndBundleShs`, as [MS-XLSB]
/// 2.3 numbers them.
const ROW: u32 = 0x00;
const COLUMNS: u32 = 0x3C;
const END_OF_CELLS: u32 = 0x92;
const SHEET: u32 = 0x9C;
const END_OF_SHEETS: u32 = 0x90;

pub(super) fn read(bytes: &[u8], choice: &mut SheetChoice) -> Result<()> {
    let mut workbook = Xlsb::new(Cursor::new(bytes)).map_err(unopenable)?;
    let mut package = Package::new(bytes)?;
    let ids = sheet_ids(package.open("xl/workbook.bin")?).map_err(unreadable)?;
    let targets = package.targets("xl/_rels/workbook.bin.rels")?;
    choice.offer_all(workbook.sheets_metadata().to_vec(), |name, sheet| {
        let path = ids.get(name).and_then(|id| targets.get(id)).ok_or_else(damaged)?;
        sheet.hidden = hidden_in(package.open(path)?).map_err(unreadable)?;
        let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while !sheet.has_failed()
            && let Some(cell) = cells.next_cell().map_err(unreadable)?
        {
            let value = cell.get_value().clone().into();
            sheet.put(cell.get_position().into(), &value, NumberStyle::default());
        }
        Ok(())
    })
}

/// The id of each sheet's file, by the sheet's name.
fn sheet_ids(workbook: impl Read) -> io::Result<HashMap<String, String>> {
    let mut ids = HashMap::new();
    for_each_record(workbook, END_OF_SHEETS, |kind, data| {
        if kind == SHEET
            && let Some((id, rest)) = data.get(8..).and_then(split_text)
            && let Some((name, _)) = split_text(rest)
        {
            ids.insert(name, id);
        }
    })?;
    Ok(ids)
}

fn hidden_in(sheet: impl Read) -> io::Result<Hidden> {
    let mut hidden = Hidden::default();
    for_each_record(sheet, END_OF_CELLS, |kind, data| {
        let has_flag = |at: usize, flag: u8| data.get(at).is_some_and(|byte| byte & flag != 0);
        let number = |at: usize| split_number(&data[at..]).map_or(0, |(number, _)| number);
        match kind {
            ROW if has_flag(11, 0x10) => hidden.rows.hide(number(0)..number(0).saturating_add(1)),
            COLUMNS if has_flag(16, 1) => {
                hidden.columns.hide(number(0)..number(4).saturating_add(1))
            }
            _ => {}
        }
    })?;
    Ok(hidden)
}

/// Gives the kind and the data of each record before the one of kind `end`.
fn for_each_record(
    mut source: impl Read,
    end: u32,
    mut each: impl FnMut(u32, &[u8]),
) -> io::Result<()> {
    let mut data = Vec::new();
    loop {
        let kind = read_varint(&mut source)?;
        if kind == end {
            return Ok(());
        }
        let length = read_varint(&mut source)?;
        data.clear();
        source.by_ref().take(length.into()).read_to_end(&mut data)?;
        each(kind, &data);
    }
}

/// Up to four bytes of seven bits each, the lowest first. The top bit says that another follows.
fn read_varint(source: &mut impl Read) -> io::Result<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let mut byte = [0];
        source.read_exact(&mut byte)?;
        number |= u32::from(byte[0] & 0x7F) << shift;
        if byte[0] < 0x80 {
            break;
        }
    }
    Ok(number)
}

fn split_number(data: &[u8]) -> Option<(usize, &[u8])> {
    let (number, rest) = data.split_first_chunk()?;
    Some((u32::from_le_bytes(*number) as usize, rest))
}

/// Text is its length, and then UTF-16.
fn split_text(data: &[u8]) -> Option<(String, &[u8])> {
    let (length, rest) = split_number(data)?;
    let (text, rest) = rest.split_at_checked(length.checked_mul(2)?)?;
    Some((encoding_rs::UTF_16LE.decode_without_bom_handling(text).0.into_owned(), rest))
}
