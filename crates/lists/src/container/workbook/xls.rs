//! Excel's old workbooks.
//!
//! calamine lays out every sheet of these in full as it opens them. So it is given a copy whose
//! cells have been moved side by side, and each value is then put back where it came from.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Write};

use calamine::{Data, Reader, Xls};
use cfb::CompoundFile;
use gridlex_base::error::{Error, Result};
use gridlex_base::prelude::*;

use super::hidden::Hidden;
use super::values::NumberStyle;
use super::{Address, SheetChoice, damaged, unopenable, unreadable};

/// The columns of a sheet, and so of the copy.
const WIDTH: usize = 256;
const MAX_CELLS: usize = WIDTH << 16;

/// The records that start with a row and a column, as [MS-XLS] 2.3 numbers them.
const FORMULA: u16 = 0x0006;
/// Several numbers in a row: `MulRk`.
const NUMBERS: u16 = 0x00BD;
/// `RString`, `LabelSst`, `Number`, `Label`, `BoolErr` and `RK`.
const VALUES: [u16; 6] = [0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E];
/// `RecalcId`, which a spreadsheet program writes before the sheets. Libraries such as xlwt do not,
/// and store an empty string as the value of every formula.
const CALCULATED: u16 = 0x01C1;
/// `BoundSheet8`, `Row`, `ColInfo`, `Format`, `XF` and `EOF`.
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const COLUMNS: u16 = 0x007D;
const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const END: u16 = 0x000A;
/// The formats that a workbook need not write out, by their numbers.
const BUILT_IN_FORMATS: [(u16, &str); 4] = [(2, "0.00"), (4, "#,##0.00"), (9, "0%"), (10, "0.00%")];

/// Where a cell of the copy came from.
#[derive(Clone, Copy, Default)]
struct OriginalCell {
    row: u16,
    column: u16,
    style: u16,
    is_bare_formula: bool,
}

pub(super) fn read(bytes: &[u8], choice: &mut SheetChoice) -> Result<()> {
    let mut records = records_of(bytes).map_err(unopenable)?;
    let origins = pack(&mut records)?;
    let mut workbook = Xls::new(file_of(&records).map_err(unopenable)?).map_err(unopenable)?;
    let styles = number_styles(&records);
    let sheets = workbook.sheets_metadata().to_vec();
    let names = sheets.iter().map(|sheet| sheet.name.clone());
    let starts: HashMap<_, _> = names.zip(sheet_starts(&records)).collect();
    choice.offer_all(sheets, |name, sheet| {
        let start = starts.get(name).and_then(|&start| records.get(start..));
        sheet.hidden = hidden_in(start.ok_or_else(damaged)?);
        let range = workbook.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Vec::new();
        for (row, column, value) in range.cells().filter(|(.., value)| **value != Data::Empty) {
            let index = (top as usize + row) * WIDTH + left as usize + column;
            cells.push((origins.get(index).ok_or_else(damaged)?, value));
        }
        // A row's records may come in any order.
        cells.sort_by_key(|(origin, _)| (origin.row, origin.column));
        for (origin, value) in cells {
            let cell = Address { row: origin.row.into(), column: origin.column.into() };
            let style = styles.get(usize::from(origin.style)).copied().unwrap_or_default();
            match origin.is_bare_formula {
                true => sheet.put_bare_formula(cell),
                false => sheet.put(cell, value, style),
            }
        }
        Ok(())
    })
}

/// The kind and the data of each record, to the end of a sheet or of the workbook's own records.
fn section(mut records: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (header, rest) = records.split_at_checked(4)?;
        let (data, rest) = rest.split_at_checked(number_at(header, 2).into())?;
        records = rest;
        Some((number_at(header, 0), data)).filter(|&(kind, _)| kind != END)
    })
}

/// Where the records of each sheet start, in the order of the sheets.
fn sheet_starts(records: &[u8]) -> impl Iterator<Item = usize> {
    let sheets = section(records).filter(|&(kind, _)| kind == SHEET);
    sheets.filter_map(|(_, data)| Some(u32::from_le_bytes(*data.first_chunk()?) as usize))
}

fn hidden_in(sheet: &[u8]) -> Hidden {
    let mut hidden = Hidden::default();
    for (kind, data) in section(sheet) {
        let has_flag = |at: usize, flag: u8| data.get(at).is_some_and(|byte| byte & flag != 0);
        let number = |at| usize::from(number_at(data, at));
        match kind {
            ROW if has_flag(12, 0x20) => hidden.rows.hide(number(0)..number(0) + 1),
            COLUMNS if has_flag(8, 1) => hidden.columns.hide(number(0)..number(2) + 1),
            _ => {}
        }
    }
    hidden
}

/// How each of the workbook's styles shows a number.
fn number_styles(records: &[u8]) -> Vec<NumberStyle> {
    let mut formats =
        HashMap::from(BUILT_IN_FORMATS.map(|(id, code)| (id, NumberStyle::of_code(code))));
    let mut styles = Vec::new();
    for (kind, data) in section(records).filter(|(_, data)| data.len() > 4) {
        if kind == FORMAT {
            // The codes that matter are ASCII, whether it is stored in one byte or in two.
            let code = String::from_utf8_lossy(&data[5..]).replace('\0', "");
            formats.insert(number_at(data, 0), NumberStyle::of_code(&code));
        } else if kind == STYLE {
            styles.push(formats.get(&number_at(data, 2)).copied().unwrap_or_default());
        }
    }
    styles
}

fn records_of(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = CompoundFile::open(Cursor::new(bytes))?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?;
    let mut records = Vec::new();
    stream.take(bytes.len() as u64).read_to_end(&mut records)?;
    Ok(records)
}

fn file_of(records: &[u8]) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut stream = file.create_stream("Workbook")?;
    stream.write_all(records)?;
    stream.flush()?;
    drop(stream);
    Ok(Cursor::new(file.into_inner().into_inner()))
}

/// Moves each cell to the next free place, row by row, and returns where each place's cell was.
fn pack(mut records: &mut [u8]) -> Result<Vec<OriginalCell>> {
    let mut origins = Vec::new();
    let mut is_calculated = false;
    while let Some((header, rest)) = records.split_at_mut_checked(4)
        && let Some((data, rest)) = rest.split_at_mut_checked(number_at(header, 2).into())
    {
        records = rest;
        let kind = number_at(header, 0);
        is_calculated |= kind == CALCULATED;
        let count = match kind {
            NUMBERS => data.len().saturating_sub(6) / 6,
            _ => usize::from(kind == FORMULA || VALUES.contains(&kind)),
        };
        if count == 0 || data.len() < 6 {
            continue;
        }
        if origins.len() % WIDTH + count > WIDTH {
            origins.resize(origins.len().next_multiple_of(WIDTH), OriginalCell::default());
        }
        let place = origins.len();
        if place + count > MAX_CELLS {
            return Err(Error::limit("past the limit of 16,777,216 cells in an .xls workbook"));
        }
        let row = number_at(data, 0);
        let first = number_at(data, 2);
        let stores_empty_string = matches!(data.get(6..14), Some([3, .., 0xFF, 0xFF]));
        let is_bare_formula = kind == FORMULA && stores_empty_string && !is_calculated;
        origins.extend((0..count).map(|offset| OriginalCell {
            row,
            column: first.saturating_add(offset as u16),
            style: number_at(data, 4 + 6 * offset),
            is_bare_formula,
        }));
        set_number(data, 0, place / WIDTH);
        set_number(data, 2, place % WIDTH);
        if kind == NUMBERS {
            set_number(data, data.len() - 2, place % WIDTH + count - 1);
        }
    }
    Ok(origins)
}

fn number_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn set_number(bytes: &mut [u8], at: usize, number: usize) {
    bytes[at..at + 2].copy_from_slice(&(number as u16).to_le_bytes());
}
