//! Excel's workbooks of XML, whose cells calamine can give one at a time.

use std::io::{BufRead, Cursor};

use calamine::{DataRef, Reader, Xlsx};
use gridlex_base::error::Result;
use quick_xml::events::BytesStart;

use super::package::{Elements, Package, attribute};
use super::sheet::SheetCells;
use super::values::NumberStyle;
use super::{Address, SheetChoice, damaged, unopenable, unreadable};

pub(super) fn read(bytes: &[u8], choice: &mut SheetChoice) -> Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unopenable)?;
    let mut package = Package::new(bytes)?;
    let ids = package.pairs("xl/workbook.xml", "sheet", ["name", "id"])?;
    let targets = package.targets("xl/_rels/workbook.xml.rels")?;
    choice.offer_all(workbook.sheets_metadata().to_vec(), |name, sheet| {
        let path = ids.get(name).and_then(|id| targets.get(id)).ok_or_else(damaged)?;
        let mut markup =
            Markup { elements: Elements::new(package.open(path)?), is_row_hidden: false };
        let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while !sheet.has_failed()
            && let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)?
        {
            let address = Address::from(cell.pos);
            let style = markup.advance_to(address, sheet)?;
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let style = format.map(|format| NumberStyle::of_code(&format.format_code));
            match cell.value {
                DataRef::Empty if cell.formula.is_some() => sheet.put_bare_formula(address),
                value => sheet.put(address, &value.into(), style.unwrap_or_default()),
            }
        }
        Ok(())
    })
}

/// A second reader of a sheet, which keeps in step with calamine's to see what that passes over.
struct Markup<R> {
    elements: Elements<R>,
    is_row_hidden: bool,
}

impl<R: BufRead> Markup<R> {
    /// Reads as far as the next cell, telling `sheet` what is hidden. Returns the cell's style.
    fn advance_to(&mut self, cell: Address, sheet: &mut SheetCells) -> Result<usize> {
        loop {
            let element = self.elements.next()?.ok_or_else(damaged)?;
            match element.local_name().as_ref() {
                "col" if is_hidden(&element)? => {
                    let first = number(&element, "min")?.saturating_sub(1);
                    sheet.hidden.columns.hide(first..number(&element, "max")?);
                }
                "row" => self.is_row_hidden = is_hidden(&element)?,
                "c" => {
                    if self.is_row_hidden {
                        sheet.hidden.rows.hide(cell.row..cell.row.saturating_add(1));
                    }
                    return number(&element, "s");
                }
                _ => {}
            }
        }
    }
}

fn is_hidden(element: &BytesStart) -> Result<bool> {
    Ok(matches!(attribute(element, "hidden")?.as_deref(), Some("1" | "true")))
}

/// Zero if there is none.
fn number(element: &BytesStart, name: &str) -> Result<usize> {
    Ok(attribute(element, name)?.and_then(|text| text.parse().ok()).unwrap_or(0))
}
