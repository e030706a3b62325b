//! The few shapes that pages are made of, and boards drawn with them.
//!
//! Lengths are in points, from the top left.

use super::font;
use super::sheet::Sheet;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Colour(pub [u8; 3]);

pub(super) const INK: Colour = Colour([0x1B, 0x1F, 0x27]);
pub(super) const GREY: Colour = Colour([0x66, 0x6D, 0x78]);
pub(super) const RULE: Colour = Colour([0xC4, 0xC9, 0xD1]);
pub(super) const WASH: Colour = Colour([0xF1, 0xF3, 0xF6]);
pub(super) const ACCENT: Colour = Colour([0x1D, 0x4E, 0x89]);
const TRAIL: Colour = Colour([0x9C, 0xC3, 0xEE]);
const START: Colour = Colour([0xF6, 0xC1, 0x5B]);
const WHITE: Colour = Colour([0xFF; 3]);

pub(super) type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) enum Shape {
    /// `at` is on the baseline.
    Text { at: Point, anchor: Anchor, size: f32, colour: Colour, text: String },
    /// A rectangle with round corners, and perhaps an outline of some width.
    Panel { at: Point, size: Point, radius: f32, fill: Colour, outline: Option<(Colour, f32)> },
    /// With round ends and joins.
    Line { points: Vec<Point>, width: f32, colour: Colour },
}

/// A diagram of a board with more rows or columns than this shows only the part around its path.
const MAX_DIAGRAM_SIDE: usize = 6;

#[derive(Default)]
pub(super) struct Drawing {
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub(super) fn text(
        &mut self,
        at: Point,
        anchor: Anchor,
        size: f32,
        colour: Colour,
        text: impl Into<String>,
    ) {
        self.shapes.push(Shape::Text { at, anchor, size, colour, text: text.into() });
    }

    pub(super) fn rule(&mut self, from: Point, length: f32, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line {
            points: vec![from, (from.0 + length, from.1)],
            width,
            colour,
        });
    }

    /// Draws the board with cells of `step` points.
    pub(super) fn board(&mut self, sheet: &Sheet, at: Point, step: f32) {
        let window = Window { top: 0, left: 0, rows: sheet.rows, columns: sheet.columns, at, step };
        self.tiles(sheet, window, Some((INK, (step / 55.0).max(0.4))));
        self.letters(sheet, window, |_| INK);
    }

    /// Draws a path on the board, centred in a square of `side` points. A gold dot starts it.
    pub(super) fn diagram(&mut self, sheet: &Sheet, path: &[u32], at: Point, side: f32) {
        let span = |positions: Vec<usize>, size: usize| match (
            positions.iter().min(),
            positions.iter().max(),
        ) {
            (Some(&low), Some(&high)) if size > MAX_DIAGRAM_SIDE => (low, high - low + 1),
            _ => (0, size),
        };
        let (top, rows) =
            span(path.iter().map(|&cell| cell as usize / sheet.columns).collect(), sheet.rows);
        let (left, columns) =
            span(path.iter().map(|&cell| cell as usize % sheet.columns).collect(), sheet.columns);
        let step = side / rows.max(columns).max(3) as f32;
        let at =
            (at.0 + (side - step * columns as f32) / 2.0, at.1 + (side - step * rows as f32) / 2.0);
        let window = Window { top, left, rows, columns, at, step };
        self.tiles(sheet, window, None);
        let points: Vec<_> = path.iter().map(|&cell| window.centre(cell as usize, sheet)).collect();
        let (first, radius) = (points[0], step * 0.37);
        self.shapes.push(Shape::Line { points, width: step * 0.24, colour: TRAIL });
        let at = (first.0 - radius, first.1 - radius);
        let size = (2.0 * radius, 2.0 * radius);
        self.shapes.push(Shape::Panel { at, size, radius, fill: START, outline: Some((INK, 0.4)) });
        self.letters(sheet, window, |cell| if path.contains(&(cell as u32)) { INK } else { RULE });
    }

    fn tiles(&mut self, sheet: &Sheet, window: Window, outline: Option<(Colour, f32)>) {
        let side = window.step * 0.9;
        let fill = if outline.is_some() { WHITE } else { WASH };
        for cell in window.cells(sheet) {
            let (x, y) = window.centre(cell, sheet);
            let at = (x - side / 2.0, y - side / 2.0);
            self.shapes.push(Shape::Panel {
                at,
                size: (side, side),
                radius: side * 0.14,
                fill,
                outline,
            });
        }
    }

    fn letters(&mut self, sheet: &Sheet, window: Window, colour: impl Fn(usize) -> Colour) {
        /// Half the height of a capital, as a share of the font size.
        const HALF_CAPITAL: f32 = 0.365;
        for cell in window.cells(sheet) {
            let face = &sheet.tiles[cell];
            let (x, y) = window.centre(cell, sheet);
            let step = window.step;
            let size = font::fit(&face.text, step * 0.52, step * 0.72);
            self.text((x, y + size * HALF_CAPITAL), Anchor::Middle, size, colour(cell), &face.text);
            if !face.multipliers.is_empty() {
                self.text(
                    (x - step * 0.38, y - step * 0.27),
                    Anchor::Start,
                    step * 0.15,
                    ACCENT,
                    &face.multipliers,
                );
            }
        }
    }
}

/// A part of a board, and where it is drawn.
#[derive(Clone, Copy)]
struct Window {
    top: usize,
    left: usize,
    rows: usize,
    columns: usize,
    at: Point,
    step: f32,
}

impl Window {
    /// The cells that are not holes.
    fn cells(self, sheet: &Sheet) -> impl Iterator<Item = usize> {
        let cell = move |index| {
            (self.top + index / self.columns) * sheet.columns + self.left + index % self.columns
        };
        (0..self.rows * self.columns).map(cell).filter(|&cell| !sheet.tiles[cell].text.is_empty())
    }

    fn centre(self, cell: usize, sheet: &Sheet) -> Point {
        let row = cell / sheet.columns - self.top;
        let column = cell % sheet.columns - self.left;
        (self.at.0 + (column as f32 + 0.5) * self.step, self.at.1 + (row as f32 + 0.5) * self.step)
    }
}
