//! Boards, and paths on them, as shapes.

use std::f32::consts::PI;
use std::ops::Range;

use gridlex_base::text::is_mark;

use crate::answer_list::Listing;
use crate::drawing::{ACCENT, Align, Drawing, FAINT, GREY, INK, Point, START, WASH, WHITE};
use crate::font;
use crate::sheet::{Bank, Sheet};

/// The radius of the ring round a path's letter, in cells.
const RING_RADIUS: f32 = 0.36;
/// The radius of the outline round a straight word, in cells.
const OUTLINE_RADIUS: f32 = 0.4;
/// Past this many rows or columns, a word's diagram has only those of its path.
const DIAGRAM_LINES: usize = 6;

/// A part of a board, and where it is drawn.
pub(crate) struct BoardView<'a> {
    sheet: &'a Sheet<'a>,
    rows: Range<usize>,
    columns: Range<usize>,
    at: Point,
    /// The side of a cell.
    step: f32,
    /// The size of the letters, as a share of the usual.
    boldness: f32,
}

impl<'a> BoardView<'a> {
    pub(crate) fn whole(sheet: &'a Sheet<'a>, at: Point, step: f32) -> Self {
        Self { sheet, rows: 0..sheet.rows, columns: 0..sheet.columns, at, step, boldness: 1.0 }
    }

    /// In large print, the letters fill more of their cells.
    pub(crate) fn in_large_print(self, is_large: bool) -> Self {
        Self { boldness: if is_large { 1.17 } else { 1.0 }, ..self }
    }

    /// A view centred in a square. Of a large board it shows only the path's rows and columns.
    pub(crate) fn around(sheet: &'a Sheet<'a>, path: &[u32], at: Point, side: f32) -> Self {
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
        let overhang = if sheet.wraps { 0.4 } else { 0.0 };
        let step = side / (rows.len().max(columns.len()).max(3) as f32 + overhang);
        let margin = |lines: &Range<usize>| (side - step * lines.len() as f32) / 2.0;
        let at = (at.0 + margin(&columns), at.1 + margin(&rows));
        Self { rows, columns, ..Self::whole(sheet, at, step) }
    }

    /// Draws the board as a puzzle shows it.
    pub(crate) fn board(&self, page: &mut Drawing) {
        let outline = Some((INK, (self.step / 55.0).max(0.5)));
        if self.sheet.is_bare {
            self.frame(page);
        } else {
            self.cells().for_each(|cell| {
                page.square(self.centre(cell), self.step * 0.9, 0.14, WHITE, outline)
            });
        }
        let share = if self.sheet.is_bare { 0.62 } else { 0.52 };
        self.letters(page, share * self.boldness, &[], |_| true);
        for cell in self.cells().filter(|&cell| !self.sheet.tiles[cell].multipliers.is_empty()) {
            self.badge(page, cell);
        }
    }

    /// Draws the board with all of a bank's words outlined.
    pub(crate) fn solved(&self, page: &mut Drawing, bank: &Bank) {
        let is_straight = self.sheet.is_straight;
        if is_straight {
            self.frame(page);
        }
        for &cell in bank.message.iter().flat_map(|message| &message.path.cells) {
            let (x, y) = self.centre(cell as usize);
            let underline = (x - self.step * 0.24, y + self.step * 0.34);
            page.rule(underline, self.step * 0.48, self.step / 18.0, INK);
        }
        for path in bank.words.iter().map(|word| &word.path.cells) {
            if is_straight { self.outline(page, path) } else { self.rings(page, path) }
        }
        let is_used = bank.used_cells(self.sheet);
        self.letters(page, if is_straight { 0.56 } else { 0.44 }, &[], |cell| is_used[cell]);
    }

    /// Draws the board with the paths of words that share no cell.
    pub(crate) fn diagram(&self, page: &mut Drawing, words: &[&Listing]) {
        page.rectangle(self.at, self.size(), self.step * 0.2, WASH, None);
        words.iter().for_each(|word| self.rings(page, &word.path.cells));
        let blanks = Vec::from_iter(words.iter().flat_map(|word| &word.path.blanks));
        let is_used = |cell| words.iter().any(|word| word.path.cells.contains(&(cell as u32)));
        self.letters(page, 0.48, &blanks, is_used);
    }

    fn size(&self) -> Point {
        (self.step * self.columns.len() as f32, self.step * self.rows.len() as f32)
    }

    /// Draws a frame round the board. Where it has holes, the frame follows the edges of its tiles.
    fn frame(&self, page: &mut Drawing) {
        let width = (self.step / 30.0).max(0.5);
        if self.cells().count() == self.sheet.tiles.len() {
            return page.rectangle(
                self.at,
                self.size(),
                self.step * 0.25,
                WHITE,
                Some((GREY, width)),
            );
        }
        let Sheet { rows, columns, tiles, .. } = self.sheet;
        let half = self.step / 2.0;
        for cell in self.cells() {
            let (x, y) = self.centre(cell);
            for (down, across) in [(-1i8, 0i8), (1, 0), (0, -1), (0, 1)] {
                let row = (cell / columns).wrapping_add_signed(down.into());
                let column = (cell % columns).wrapping_add_signed(across.into());
                if row >= *rows
                    || column >= *columns
                    || tiles[row * columns + column].text.is_empty()
                {
                    let [down, across] = [down, across].map(|step| f32::from(step) * half);
                    let ends = [
                        (x + across - down, y + down - across),
                        (x + across + down, y + down + across),
                    ];
                    page.line(ends, width, GREY);
                }
            }
        }
    }

    /// Draws a line round a straight path, with a half circle at each end.
    fn outline(&self, page: &mut Drawing, path: &[u32]) {
        const SEGMENTS: usize = 10;
        let first = self.centre(path[0] as usize);
        let last = self.centre(path[path.len() - 1] as usize);
        let heading = (last.1 - first.1).atan2(last.0 - first.0);
        let radius = self.step * OUTLINE_RADIUS;
        let half = |(x, y): Point, from: f32| {
            let angles = (0..=SEGMENTS).map(move |part| from + PI * part as f32 / SEGMENTS as f32);
            angles.map(move |angle| (x + radius * angle.cos(), y + radius * angle.sin()))
        };
        let mut points: Vec<_> =
            half(last, heading - PI / 2.0).chain(half(first, heading + PI / 2.0)).collect();
        points.push(points[0]);
        page.line(points, (self.step / 24.0).max(0.6), INK);
    }

    /// Draws a ring round each letter, the first one bold, with arrows between.
    fn rings(&self, page: &mut Drawing, path: &[u32]) {
        for pair in path.windows(2) {
            let is_two_way = path.windows(2).any(|other| other == [pair[1], pair[0]]);
            self.arrow(page, [pair[0], pair[1]].map(|cell| cell as usize), is_two_way);
        }
        for (at, &cell) in path.iter().enumerate().rev() {
            let fill = if at == 0 { START } else { WHITE };
            let width = self.step * if at == 0 { 0.1 } else { 0.035 };
            let diameter = 2.0 * RING_RADIUS * self.step;
            page.square(self.centre(cell as usize), diameter, 0.5, fill, Some((INK, width)));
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
        let length = across.hypot(down);
        // Two opposite arrows between the same cells each keep to their right, so that both show.
        let aside = if is_two_way { 0.14 } else { 0.0 };
        let unit = self.step / length;
        // The point that is `along` cells ahead of a cell's centre, and `right` cells to its right.
        let point = |cell, along: f32, right: f32| {
            let (x, y) = self.centre(cell);
            let right = right + aside;
            (x + unit * (along * across - right * down), y + unit * (along * down + right * across))
        };
        let tip = -RING_RADIUS - 0.03;
        let width = self.step * 0.07;
        if wraps_across || wraps_down {
            page.line([point(from, 0.0, 0.0), point(from, 0.62 * length, 0.0)], width, INK);
            page.line([point(to, -0.62 * length, 0.0), point(to, tip, 0.0)], width, INK);
        } else {
            page.line([point(from, 0.0, 0.0), point(to, tip, 0.0)], width, INK);
        }
        let head = [point(to, tip - 0.12, 0.1), point(to, tip, 0.0), point(to, tip - 0.12, -0.1)];
        page.line(head, width * 0.8, INK);
    }

    /// Draws the tiles' letters at a font size of `share` cells, faintly where a cell is not used.
    /// A blank or an either-or tile shows the letters that `blanks` gives for it.
    fn letters(
        &self,
        page: &mut Drawing,
        share: f32,
        blanks: &[&(u32, String)],
        is_used: impl Fn(usize) -> bool,
    ) {
        // Half the height of a letter, as a share of the font size.
        let half_height = if self.sheet.lower_case { 0.3 } else { 0.365 };
        let step = self.step;
        for cell in self.cells() {
            let face = &self.sheet.tiles[cell];
            let (x, y) = self.centre(cell);
            let mut readings: Vec<_> = blanks
                .iter()
                .filter(|blank| blank.0 == cell as u32)
                .map(|blank| &*blank.1)
                .collect();
            readings.dedup();
            let text = if readings.is_empty() { face.text.clone() } else { readings.join("/") };
            // A mark that the font lacks would be measured as a whole letter.
            let size = font::fit(&text.replace(is_mark, ""), step * share, step * share * 1.35);
            let colour = if is_used(cell) { INK } else { FAINT };
            page.text((x, y + size * half_height), Align::Middle, size, colour, text);
        }
    }

    /// Draws a tile's multipliers, white on dark, over its top left corner.
    fn badge(&self, page: &mut Drawing, cell: usize) {
        let text = &self.sheet.tiles[cell].multipliers;
        let size = font::fit(text, 0.23 * self.step, 0.86 * self.step);
        let (x, y) = self.centre(cell);
        let (left, top) = (x - 0.5 * self.step, y - 0.5 * self.step);
        let extent = (font::width(text, size) + 0.4 * size, 1.05 * size);
        page.rectangle((left, top), extent, 0.25 * size, ACCENT, None);
        page.text((left + 0.2 * size, top + 0.89 * size), Align::Start, size, WHITE, text);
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
