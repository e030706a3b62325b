//! Excel's zipped workbooks, whose cells calamine can give one at a time.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsb, Xlsx};
use gridlex_base::error::Result;

use super::sheet::Address;
use super::{SheetChoice, unopenable, unreadable};

pub(super) fn read(bytes: &[u8], choice: &mut SheetChoice) -> Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unopenable)?;
    choice.offer_all(workbook.sheets_metadata().to_vec(), |name, sheet| {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while !sheet.has_failed()
            && let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)?
        {
            match cell.value {
                DataRef::Empty if cell.formula.is_some() => sheet.put_bare_formula(at(cell.pos)),
                value => sheet.put(at(cell.pos), &value.into()),
            }
        }
        Ok(())
    })
}

/// In the binary format, every formula has a value.
pub(super) fn read_binary(bytes: &[u8], choice: &mut SheetChoice) -> Result<()> {
    let mut workbook = Xlsb::new(Cursor::new(bytes)).map_err(unopenable)?;
    choice.offer_all(workbook.sheets_metadata().to_vec(), |name, sheet| {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while !sheet.has_failed()
            && let Some(cell) = cells.next_cell().map_err(unreadable)?
        {
            sheet.put(at(cell.get_position()), &cell.get_value().clone().into());
        }
        Ok(())
    })
}

fn at((row, column): (u32, u32)) -> Address {
    Address { row: row as usize, column: column as usize }
}
