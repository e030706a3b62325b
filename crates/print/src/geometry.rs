//! The margins of a page, and the places of the panels within them. Lengths are in points.

use crate::drawing::Point;
use crate::options::{PageSetup, PerPage, SheetSide};

/// The layout is made for a page of at least this size, which A4 and Letter both have.
const USUAL_PAGE: Point = (595.0, 792.0);
/// Printers of books ask for half an inch.
const BOOK_MARGIN: f32 = 36.0;
const BOOK_GUTTER: f32 = 18.0;
/// The space between the panels of a book, which are not cut apart.
const BOOK_GAP: f32 = 16.0;
/// The height that a book's page keeps for its number.
const FOOTER: f32 = 20.0;

#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    pub page: Point,
    pub margin: f32,
    pub gutter: f32,
    pub footer: f32,
    /// The space between two panels.
    pub gap: f32,
    pub rows: usize,
    pub columns: usize,
    /// The factor by which a panel is enlarged after it is laid out.
    pub scale: f32,
}

impl Geometry {
    pub(crate) fn of_side(setup: PageSetup, side: SheetSide) -> Self {
        Self::new(setup, setup.per_page(side))
    }

    pub(crate) fn new(setup: PageSetup, per_page: PerPage) -> Self {
        let (width, height) = setup.paper.sides();
        let page = (width.points(), height.points());
        let share = (page.0.min(page.1) / USUAL_PAGE.0).min(page.0.max(page.1) / USUAL_PAGE.1);
        // A poster is a usual page, enlarged.
        let enlargement = if share > 1.1 { share } else { 1.0 };
        let is_cut = per_page != PerPage::One && !setup.is_book;
        // Large print gives up some margin, so that its board need not shrink.
        let margin = match (is_cut, setup.large_print) {
            (false, false) => 46.0 * share,
            (false, true) => 32.0 * share,
            (true, false) => 28.0 * share,
            (true, true) => 21.0 * share,
        };
        let least = if setup.is_book { BOOK_MARGIN.min(page.0.min(page.1) / 9.0) } else { 18.0 };
        let margin = margin.max(least);
        let (rows, columns) = per_page.grid();
        let usual_gutter = if setup.is_book { BOOK_GUTTER } else { 0.0 };
        // At one to a page, large print must bring the word bank to at least 18 points.
        let scales = match per_page {
            PerPage::One => [1.0, 1.6],
            PerPage::Two => [0.9, 1.2],
            PerPage::Four => [0.72, 0.9],
            PerPage::Six => [0.64, 0.8],
        };
        // On a wide page, the panels stand side by side.
        let (rows, columns) = if page.0 > page.1 { (columns, rows) } else { (rows, columns) };
        Self {
            page,
            margin,
            gutter: setup.gutter.map_or(usual_gutter, |gutter| gutter.points()),
            footer: if setup.is_book { FOOTER * enlargement } else { 0.0 },
            gap: if setup.is_book { BOOK_GAP * enlargement } else { 2.0 * margin },
            rows,
            columns,
            scale: enlargement * scales[usize::from(setup.large_print)],
        }
    }

    /// The size of what the margins, the gutter and the footer leave.
    pub(crate) fn area(&self) -> Point {
        let margins = 2.0 * self.margin;
        (self.page.0 - margins - self.gutter, self.page.1 - margins - self.footer)
    }

    /// The top left of that area. Pages count from 1, and an odd one is bound on its left.
    pub(crate) fn corner(&self, page: usize) -> Point {
        (self.margin + if page % 2 == 1 { self.gutter } else { 0.0 }, self.margin)
    }

    /// The size of a panel's place.
    pub(crate) fn place(&self) -> Point {
        let (width, height) = self.area();
        let share = |length: f32, count: usize| (length + self.gap) / count as f32 - self.gap;
        (share(width, self.columns), share(height, self.rows))
    }

    /// The top left of a page's nth place, within the area.
    pub(crate) fn offset(&self, nth: usize) -> Point {
        let (width, height) = self.place();
        let row = (nth / self.columns) as f32;
        let column = (nth % self.columns) as f32;
        (column * (width + self.gap), row * (height + self.gap))
    }

    /// The scale, or less on a page so small that a panel's shorter side would be under `side`.
    pub(crate) fn scale_for(&self, side: f32) -> f32 {
        let (width, height) = self.place();
        self.scale.min(width.min(height) / side)
    }
}
