//! Boards, and paths on them, as shapes.

use std::f32::consts::PI;
use std::ops::Range;

use super::drawing::{
    ACCENT, Anchor, Colour, Drawing, FAINT, GREY, INK, Point, START, Shape, WASH, WHITE,
};
use super::font;
use super::sheet::{Bank, Sheet};
use super::word_list::Listing;

/// Of the ring round a path's letter, and of the outline round a straight word, in cells.
const RING_RADIUS: f32 = 0.36;
const OUTLINE_RADIUS: f32 = 0.4;
/// Past this many rows or columns, a word's diagram has only those of its path.
const DIAGRAM_LINES: usize = 6;

/// A part of a board, and where it is drawn.
pub(super) struct Window<'a> {
    sheet: &'a Sheet<'a>,
    rows: Range<usize>,
    columns: Range<usize>,
    at: Point,
    /// The side of a cell.
    step: f32,
}

impl<'a> Window<'a> {
    pub(super) fn whole(sheet: &'a Sheet<'a>, at: Point, step: f32) -> Self {
        Self { sheet, rows: 0..sheet.rows, columns: 0..sheet.columns, at, step }
    }

    /// Centred in a square. On a large board, it has only the rows and columns of the path.
    pub(super) fn around(sheet: &'a Sheet<'a>, path: &[u32], (at, side): (Point, f32)) -> Self {
        let span = |line: &dyn Fn(usize) -> usize, size: usize| {
            let lines = || path.iter().map(|&cell| line(cell as usize));
            match (lines().min(), lines().max()) {
                (Some(low), Some(high)) if size > DIAGRAM_LINES => low..high + 1,
                _ => 0..size,
            }
        };
        let rows = span(&|cell| cell / sheet.columns, sheet.rows);
        let columns = span(&|cell| cell % sheet.columns, sheet.columns);
        // Arrows stick out of a wrapped board.
        let overhang = if sheet.rules.wrap { 0.4 } else { 0.0 };
        let step = side / (rows.len().max(columns.len()).max(3) as f32 + overhang);
        let margin = |lines: &Range<usize>| (side - step * lines.len() as f32) / 2.0;
        Self { sheet, at: (at.0 + margin(&columns), at.1 + margin(&rows)), rows, columns, step }
    }

    /// The board as a puzzle shows it.
    pub(super) fn board(&self, page: &mut Drawing) {
        let outline = Some((INK, (self.step / 55.0).max(0.5)));
        if self.sheet.is_bare() {
            self.frame(page);
        } else {
            self.cells().for_each(|cell| {
                page.square(self.centre(cell), self.step * 0.9, 0.14, WHITE, outline)
            });
        }
        self.letters(page, if self.sheet.is_bare() { 0.62 } else { 0.52 }, &[], |_| INK);
    }

    /// The board with all of a bank's words outlined.
    pub(super) fn solved(&self, page: &mut Drawing, bank: &Bank) {
        let is_straight = self.sheet.rules.is_straight();
        if is_straight {
            self.frame(page);
        }
        for &cell in bank.message.iter().flat_map(|message| message.path.iter()) {
            let (x, y) = self.centre(cell as usize);
            page.rule(
                (x - self.step * 0.24, y + self.step * 0.34),
                self.step * 0.48,
                self.step / 18.0,
                INK,
            );
        }
        for word in &bank.words {
            if is_straight { self.outline(page, &word.path) } else { self.rings(page, &word.path) }
        }
        let is_used = bank.used_cells(self.sheet);
        self.letters(page, if is_straight { 0.52 } else { 0.44 }, &[], |cell| {
            if is_used[cell] { INK } else { FAINT }
        });
    }

    /// The paths of words that share no cell.
    pub(super) fn diagram(&self, page: &mut Drawing, words: &[&Listing]) {
        page.shapes.push(Shape::Panel {
            at: self.at,
            size: self.size(),
            radius: self.step * 0.2,
            fill: WASH,
            outline: None,
        });
        words.iter().for_each(|word| self.rings(page, &word.path));
        let blanks = words.iter().flat_map(|word| self.sheet.blanks(word.folded, &word.path));
        let is_used = |cell: usize| words.iter().any(|word| word.path.contains(&(cell as u32)));
        self.letters(
            page,
            0.48,
            &Vec::from_iter(blanks),
            |cell| if is_used(cell) { INK } else { FAINT },
        );
    }

    fn size(&self) -> Point {
        (self.step * self.columns.len() as f32, self.step * self.rows.len() as f32)
    }

    /// A shaped board is its own frame.
    fn frame(&self, page: &mut Drawing) {
        if self.cells().count() == self.sheet.tiles.len() {
            let (size, outline) = (self.size(), Some((GREY, (self.step / 30.0).max(0.5))));
            page.shapes.push(Shape::Panel {
                at: self.at,
                size,
                radius: self.step * 0.25,
                fill: WHITE,
                outline,
            });
        }
    }

    /// A line round a straight path, with a half circle at each end.
    fn outline(&self, page: &mut Drawing, path: &[u32]) {
        const SEGMENTS: usize = 10;
        let [first, last] = [path[0], path[path.len() - 1]].map(|cell| self.centre(cell as usize));
        let (heading, radius) =
            ((last.1 - first.1).atan2(last.0 - first.0), self.step * OUTLINE_RADIUS);
        let half = |(x, y): Point, from: f32| {
            let angles = (0..=SEGMENTS).map(move |part| from + PI * part as f32 / SEGMENTS as f32);
            angles.map(move |angle| (x + radius * angle.cos(), y + radius * angle.sin()))
        };
        let mut points: Vec<_> =
            half(last, heading - PI / 2.0).chain(half(first, heading + PI / 2.0)).collect();
        points.push(points[0]);
        page.line(points, (self.step / 24.0).max(0.6), INK);
    }

    /// A ring round each letter, the first one bold, with arrows between.
    fn rings(&self, page: &mut Drawing, path: &[u32]) {
        for pair in path.windows(2) {
            let is_two_way = path.windows(2).any(|other| other == [pair[1], pair[0]]);
            self.arrow(page, [pair[0], pair[1]].map(|cell| cell as usize), is_two_way);
        }
        for (at, &cell) in path.iter().enumerate().rev() {
            let (fill, width) =
                if at == 0 { (START, self.step * 0.1) } else { (WHITE, self.step * 0.035) };
            page.square(
                self.centre(cell as usize),
                2.0 * RING_RADIUS * self.step,
                0.5,
                fill,
                Some((INK, width)),
            );
        }
    }

    /// A step across the edge of a wrapped board leaves on one side and comes in on the other.
    fn arrow(&self, page: &mut Drawing, [from, to]: [usize; 2], is_two_way: bool) {
        let shortest = |from: usize, to: usize| {
            let gap = to as f32 - from as f32;
            if gap.abs() > 1.0 { (-gap.signum(), true) } else { (gap, false) }
        };
        let columns = self.sheet.columns;
        let (across, wraps_across) = shortest(from % columns, to % columns);
        let (down, wraps_down) = shortest(from / columns, to / columns);
        let (length, aside) = (across.hypot(down), if is_two_way { 0.14 } else { 0.0 });
        let point = |cell, along: f32, right: f32| {
            let ((x, y), right, unit) = (self.centre(cell), right + aside, self.step / length);
            (x + unit * (along * across - right * down), y + unit * (along * down + right * across))
        };
        let (tip, width) = (-RING_RADIUS - 0.03, self.step * 0.07);
        if wraps_across || wraps_down {
            page.line([point(from, 0.0, 0.0), point(from, 0.62 * length, 0.0)], width, INK);
            page.line([point(to, -0.62 * length, 0.0), point(to, tip, 0.0)], width, INK);
        } else {
            page.line([point(from, 0.0, 0.0), point(to, tip, 0.0)], width, INK);
        }
        page.line(
            [point(to, tip - 0.12, 0.1), point(to, tip, 0.0), point(to, tip - 0.12, -0.1)],
            width * 0.8,
            INK,
        );
    }

    /// `share` is the type's size in cells. Blanks show the letters given for them.
    fn letters(
        &self,
        page: &mut Drawing,
        share: f32,
        blanks: &[(u32, String)],
        colour: impl Fn(usize) -> Colour,
    ) {
        // Half the height of a letter, as a share of the font size.
        let (half_height, step) = (if self.sheet.lower_case { 0.3 } else { 0.365 }, self.step);
        for cell in self.cells() {
            let (face, (x, y)) = (&self.sheet.tiles[cell], self.centre(cell));
            let mut readings: Vec<_> = blanks
                .iter()
                .filter(|blank| blank.0 == cell as u32)
                .map(|blank| &*blank.1)
                .collect();
            readings.dedup();
            let text = if readings.is_empty() { face.text.clone() } else { readings.join("/") };
            let size = font::fit(&text, step * share, step * share * 1.35);
            page.text((x, y + size * half_height), Anchor::Middle, size, colour(cell), text);
            if !face.multipliers.is_empty() {
                page.text(
                    (x - step * 0.38, y - step * 0.27),
                    Anchor::Start,
                    step * 0.15,
                    ACCENT,
                    &face.multipliers,
                );
            }
        }
    }

    /// The cells that are not holes.
    fn cells(&self) -> impl Iterator<Item = usize> {
        let cells = self.rows.clone().flat_map(move |row| {
            self.columns.clone().map(move |column| row * self.sheet.columns + column)
        });
        cells.filter(|&cell| !self.sheet.tiles[cell].text.is_empty())
    }

    fn centre(&self, cell: usize) -> Point {
        let row = cell / self.sheet.columns - self.rows.start;
        let column = cell % self.sheet.columns - self.columns.start;
        (self.at.0 + (column as f32 + 0.5) * self.step, self.at.1 + (row as f32 + 0.5) * self.step)
    }
}
