//! Puts the panels of a series of sheets on pages.

use gridlex_base::error::Result;

use crate::document::{Detours, Document};
use crate::drawing::{Drawing, FAINT};
use crate::fitting::fit;
use crate::geometry::Geometry;
use crate::options::SheetSide;

/// What a page holds.
#[derive(Default)]
pub(crate) struct Page {
    /// From 1.
    pub number: usize,
    pub drawing: Drawing,
    /// The positions of the sheets that start on it.
    pub sheets: Vec<usize>,
    /// The names under which a PDF reader lists it.
    pub bookmarks: Vec<String>,
}

/// Takes each page as soon as it is full.
pub(crate) type PageSink<'a> = dyn FnMut(Page) -> Result<()> + 'a;

/// How one sheet comes out on paper.
pub struct Crowding {
    /// The places that its puzzle takes, or 0 if none is printed.
    pub places: usize,
    /// The side of its smallest cells, in points.
    pub cell: f32,
}

/// Lays out each sheet in turn, to tell how well it fits.
pub fn crowding<'a>(document: &'a Document) -> impl Iterator<Item = Result<Crowding>> + 'a {
    document.pass(Detours::Unwanted).map(|sheet| {
        let (at, sheet) = sheet?;
        let mut crowding = Crowding { places: 0, cell: f32::INFINITY };
        for &side in document.sides() {
            let fitted =
                fit(document, side, &sheet, [document.title_of(at), &document.label(side, at)]);
            crowding.cell = crowding.cell.min(fitted.cell);
            if side == SheetSide::Puzzle {
                crowding.places = fitted.panels.len();
            }
        }
        Ok(crowding)
    })
}

/// Lays out one side of every sheet, from page `first` on, and returns the number of the next page.
/// `label` gives the label of the sheet at a position.
pub(crate) fn pour(
    document: &Document,
    side: SheetSide,
    first: usize,
    label: &dyn Fn(usize) -> String,
    each: &mut PageSink,
) -> Result<usize> {
    let geometry = Geometry::of_side(document.setup, side);
    let blank = |number| {
        let mut page = Page { number, ..Page::default() };
        if !document.setup.is_book {
            page.drawing.place(cutting_lines(&geometry), geometry.corner(number), 1.0);
        }
        page
    };
    let mut page = blank(first);
    let mut filled = 0;
    for sheet in document.pass(Detours::Unwanted) {
        let (at, sheet) = sheet?;
        let fitted = fit(document, side, &sheet, [document.title_of(at), &label(at)]);
        page.sheets.push(at);
        for panel in fitted.panels {
            let (left, top) = geometry.corner(page.number);
            let (across, down) = geometry.offset(filled);
            page.drawing.place(panel, (left + across, top + down), fitted.scale);
            filled = (filled + 1) % (geometry.rows * geometry.columns);
            if filled == 0 {
                let next = blank(page.number + 1);
                each(std::mem::replace(&mut page, next))?;
            }
        }
    }
    let next = page.number + usize::from(filled > 0);
    if filled > 0 {
        each(page)?;
    }
    Ok(next)
}

/// Faint lines that show where to cut a page.
fn cutting_lines(geometry: &Geometry) -> Drawing {
    let (width, height) = geometry.area();
    let mut lines = Drawing::default();
    for row in 1..geometry.rows {
        let y = geometry.offset(row * geometry.columns).1 - geometry.gap / 2.0;
        lines.rule((0.0, y), width, 0.3, FAINT);
    }
    for column in 1..geometry.columns {
        let x = geometry.offset(column).0 - geometry.gap / 2.0;
        lines.line([(x, 0.0), (x, height)], 0.3, FAINT);
    }
    lines
}
