//! Setting panels on pages of paper. A *panel* is what would be a page if each had one to itself.

use super::document::{Document, Side};
use super::drawing::{Drawing, FAINT, Point};
use super::flow::Flow;
use super::{KeyOptions, Paper, PerPage};
use crate::error::Result;

pub(super) fn page_size(paper: Paper) -> Point {
    match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    }
}

/// How much larger than it is laid out a panel is printed. At one to a page, large print has its
/// word bank in 18 points and more.
pub(super) fn scale(options: &KeyOptions) -> f32 {
    let [usual, large] = match options.per_page {
        PerPage::One => [1.0, 1.6],
        PerPage::Two => [0.9, 1.2],
        PerPage::Four => [0.72, 0.9],
    };
    if options.large_print { large } else { usual }
}

/// Shows `each` every page, as it is made.
pub(super) fn each_page(
    document: &Document,
    each: &mut dyn FnMut(Drawing) -> Result<()>,
) -> Result<()> {
    let options = &document.options;
    let ((width, height), (rows, columns)) = (page_size(options.paper), options.per_page.grid());
    let (slot, scale) = ((width / columns as f32, height / rows as f32), scale(options));
    let margin = if options.per_page == PerPage::One { 46.0 } else { 28.0 };
    let panel_size = ((slot.0 - 2.0 * margin) / scale, (slot.1 - 2.0 * margin) / scale);
    let blank_page = || {
        let mut page = Drawing::default();
        // Where to cut.
        (1..rows).for_each(|_| page.rule((margin, slot.1), width - 2.0 * margin, 0.3, FAINT));
        (1..columns)
            .for_each(|_| page.line([(slot.0, margin), (slot.0, height - margin)], 0.3, FAINT));
        page
    };
    for &side in document.sides() {
        let (mut page, mut filled) = (blank_page(), 0);
        for sheet in document.sheets() {
            let (at, sheet) = sheet?;
            let mut flow = Flow::new(&document.title, document.label(side, at), panel_size);
            match side {
                Side::Puzzle => flow.puzzle(&sheet),
                Side::Answers => flow.answers(&sheet),
            }
            for panel in flow.finish() {
                let (row, column) = ((filled / columns) as f32, (filled % columns) as f32);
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
