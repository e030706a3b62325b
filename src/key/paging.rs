//! Setting panels on pages of paper. A *panel* is what would be a page if each had one to itself.

use gridlex_base::prelude::*;

use super::document::{Document, Side};
use super::drawing::{Drawing, FAINT, Point};
use super::flow::Flow;
use super::sheet::{Answers, Sheet};
use super::{KeyOptions, Paper, PerPage};
use crate::error::Result;
use crate::message::{Message, message};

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

/// The size of a panel's place on the page, and the margin within it.
fn slot(options: &KeyOptions) -> (Point, f32) {
    let ((width, height), (rows, columns)) = (page_size(options.paper), options.per_page.grid());
    let margin = if options.per_page == PerPage::One { 46.0 } else { 28.0 };
    ((width / columns as f32, height / rows as f32), margin)
}

/// One side of a sheet, and its scale. A worksheet shrinks a little if that keeps it in one piece,
/// but large print stays large.
fn panels(document: &Document, side: Side, at: usize, sheet: &Sheet) -> (Vec<Drawing>, f32) {
    let ((width, height), margin) = slot(&document.options);
    let at_scale = |scale: f32| {
        let size = ((width - 2.0 * margin) / scale, (height - 2.0 * margin) / scale);
        let mut flow = Flow::new(document, document.label(side, at), size);
        match side {
            Side::Puzzle => flow.puzzle(sheet),
            Side::Answers => flow.answers(sheet),
        }
        (flow.finish(), scale)
    };
    let full = at_scale(scale(&document.options));
    let may_shrink = !document.options.large_print && matches!(sheet.answers, Answers::Hidden(_));
    if full.0.len() == 1 || !may_shrink {
        return full;
    }
    let mut shrunk = [0.9, 0.8, 0.7].into_iter().map(|share| at_scale(share * full.1));
    shrunk.find(|(panels, _)| panels.len() == 1).unwrap_or(full)
}

/// What to say if a worksheet's puzzles do not fit their share of a page.
pub(super) fn overflow_warning(document: &Document) -> Result<Option<Message>> {
    let Some((at, sheet)) = document.sheets().next().transpose()? else { return Ok(None) };
    let count = panels(document, Side::Puzzle, at, &sheet).0.len();
    let cause = format!("on paper, each puzzle runs on over {count} places");
    let fix = "; print fewer to a page, or use fewer words or shorter clues";
    let runs_on = count > 1 && document.sides().contains(&Side::Puzzle);
    Ok(runs_on.then(|| message!(cause, fix).warning()))
}

/// Shows `each` every page, as it is made.
pub(super) fn each_page(
    document: &Document,
    each: &mut dyn FnMut(Drawing) -> Result<()>,
) -> Result<()> {
    let options = &document.options;
    let ((width, height), (rows, columns)) = (page_size(options.paper), options.per_page.grid());
    let (slot, margin) = slot(options);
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
            let (panels, scale) = panels(document, side, at, &sheet);
            for panel in panels {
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
