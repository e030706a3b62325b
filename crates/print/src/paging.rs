//! Puts panels on pages. A *panel* is the area that one puzzle or key is laid out in: a whole page,
//! a half or a quarter. One that is too long runs on into further panels.

use gridlex_base::error::Result;

use crate::document::{Detours, Document, SheetSide};
use crate::drawing::{Drawing, FAINT, Point};
use crate::flow::Flow;
use crate::options::{PageSetup, PerPage};
use crate::sheet::{Answers, Sheet};

/// The size of a panel's place on the page, and the margin within it.
fn slot(setup: PageSetup) -> (Point, f32) {
    let (width, height) = setup.page_size();
    let (rows, columns) = setup.grid();
    let margin = if setup.per_page == PerPage::One { 46.0 } else { 28.0 };
    ((width / columns as f32, height / rows as f32), margin)
}

/// The panels of one side of a sheet, and their scale. A worksheet shrinks a little if that
/// keeps it in one panel, but large print stays large.
fn panels(document: &Document, side: SheetSide, at: usize, sheet: &Sheet) -> (Vec<Drawing>, f32) {
    let ((width, height), margin) = slot(document.setup);
    let at_scale = |scale: f32| {
        let size = ((width - 2.0 * margin) / scale, (height - 2.0 * margin) / scale);
        let mut flow = Flow::new(document, document.label(side, at), size);
        match side {
            SheetSide::Puzzle => flow.puzzle(sheet),
            SheetSide::Answers => flow.answers(sheet),
        }
        (flow.finish(), scale)
    };
    let full = at_scale(document.setup.scale());
    let may_shrink = !document.setup.large_print && matches!(sheet.answers, Answers::Hidden(_));
    if full.0.len() == 1 || !may_shrink {
        return full;
    }
    let mut shrunk = [0.9, 0.8, 0.7].into_iter().map(|share| at_scale(share * full.1));
    shrunk.find(|(panels, _)| panels.len() == 1).unwrap_or(full)
}

/// How many panels the first puzzle takes on paper, which is 0 if no puzzle is printed.
pub fn panels_per_puzzle(document: &Document) -> Result<usize> {
    match document.pass(Detours::Unwanted).next().transpose()? {
        Some((at, sheet)) if document.sides().contains(&SheetSide::Puzzle) => {
            Ok(panels(document, SheetSide::Puzzle, at, &sheet).0.len())
        }
        _ => Ok(0),
    }
}

/// Lays out the pages in order, and passes each one to `each` as soon as it is full.
pub(crate) fn each_page(
    document: &Document,
    each: &mut dyn FnMut(Drawing) -> Result<()>,
) -> Result<()> {
    let (width, height) = document.setup.page_size();
    let (rows, columns) = document.setup.grid();
    let (slot, margin) = slot(document.setup);
    let blank_page = || {
        let mut page = Drawing::default();
        // Faint lines show where to cut the page.
        if rows > 1 {
            page.rule((margin, slot.1), width - 2.0 * margin, 0.3, FAINT);
        }
        if columns > 1 {
            page.line([(slot.0, margin), (slot.0, height - margin)], 0.3, FAINT);
        }
        page
    };
    for &side in document.sides() {
        let mut page = blank_page();
        let mut filled = 0;
        for sheet in document.pass(Detours::Unwanted) {
            let (at, sheet) = sheet?;
            let (panels, scale) = panels(document, side, at, &sheet);
            for panel in panels {
                let row = (filled / columns) as f32;
                let column = (filled % columns) as f32;
                page.place(panel, (column * slot.0 + margin, row * slot.1 + margin), scale);
                filled = (filled + 1) % (rows * columns);
                if filled == 0 {
                    each(std::mem::replace(&mut page, blank_page()))?;
                }
            }
        }
        if filled > 0 {
            each(page)?;
        }
    }
    Ok(())
}
