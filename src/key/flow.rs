//! One puzzle's or key's panels, filled from the top down.

use super::board_drawing::Window;
use super::document::Document;
use super::drawing::{ACCENT, Anchor, Colour, Drawing, FAINT, GREY, INK, Point};
use super::font;
use super::phrases::Phrases;
use super::sheet::Sheet;

/// The space between a board and what goes with it.
const GAP: f32 = 16.0;
/// A title that would take more lines than this beside its label goes below it.
const MOST_LINES_BESIDE: f32 = 3.0;

pub(super) struct Flow<'a> {
    title: &'a str,
    pub phrases: &'static Phrases,
    label: String,
    size: Point,
    /// The column that is being filled, which is the whole panel unless a board stands beside it.
    pub left: f32,
    pub width: f32,
    pub y: f32,
    pub panel: Drawing,
    full_panels: Vec<Drawing>,
}

impl<'a> Flow<'a> {
    pub(super) fn new(document: &'a Document, label: String, size: Point) -> Self {
        let title = &*document.title;
        let mut flow = Self { title, label: label.clone(), ..Self::blank(size, document.phrases) };
        let largest = if size.1 < 600.0 { 16.0 } else { 20.0 };
        let fits =
            |&points: &f32| font::width(title, points) < size.0 - font::width(&label, 12.0) - GAP;
        flow.heading([largest, 14.0].into_iter().find(fits).unwrap_or(12.0), label);
        flow
    }

    fn blank(size: Point, phrases: &'static Phrases) -> Self {
        let (label, panel, full_panels) = Default::default();
        Self {
            title: "",
            phrases,
            label,
            size,
            left: 0.0,
            width: size.0,
            y: 0.0,
            panel,
            full_panels,
        }
    }

    fn heading(&mut self, size: f32, label: String) {
        let label_size = font::fit(&label, size.min(12.0), self.width);
        let mut room = self.width - font::width(&label, label_size) - GAP;
        self.panel.text((self.width, self.y + size), Anchor::End, label_size, ACCENT, label);
        // In a narrow column beside the label, a long title could take the whole panel.
        if font::width(self.title, size) > MOST_LINES_BESIDE * room {
            self.y += size * 1.25;
            room = self.width;
        }
        for line in font::wrap(self.title, size, room) {
            self.panel.text(
                (0.0, self.y + size),
                Anchor::Start,
                font::fit(&line, size, room),
                INK,
                line,
            );
            self.y += size * 1.25;
        }
        self.panel.rule((0.0, self.y + 4.0), self.width, size / 16.0, ACCENT);
        self.y += 14.0;
    }

    /// The height that is left on this panel.
    pub(super) fn room(&self) -> f32 {
        self.size.1 - self.y
    }

    /// Starts another panel unless `height` still fits.
    pub(super) fn reserve(&mut self, height: f32) {
        if height > self.room() + 0.01 {
            self.full_panels.push(std::mem::take(&mut self.panel));
            (self.left, self.width, self.y) = (0.0, self.size.0, 0.0);
            self.heading(10.0, self.phrases.further_page(&self.label, self.full_panels.len() + 1));
        }
    }

    pub(super) fn finish(mut self) -> Vec<Drawing> {
        self.full_panels.push(self.panel);
        self.full_panels
    }

    /// Draws a board, with cells of up to `largest_step`, and goes on below it or beside it,
    /// whichever leaves the board larger and room for `text`, which it then sets.
    pub(super) fn board_with(
        &mut self,
        sheet: &Sheet,
        largest_step: f32,
        draw: impl Fn(&Window, &mut Drawing),
        text: impl Fn(&mut Flow),
    ) {
        let height_in = |width: f32| {
            let mut trial = Flow::blank((width, f32::INFINITY), self.phrases);
            text(&mut trial);
            trial.y
        };
        let (rows, columns, room) = (sheet.rows as f32, sheet.columns as f32, self.room());
        let step_in =
            |width: f32, height: f32| (width / columns).min(height / rows).min(largest_step);
        // If the text needs a second panel anyway, the board need not shrink for it.
        let spare = room - height_in(self.width) - GAP / 2.0;
        let above = step_in(self.width, if spare > 0.38 * room { spare } else { 0.75 * room });
        let steps = [0.6, 0.52, 0.44, 0.36].map(|share| step_in(share * self.width, room));
        let fits_beside = |step: &f32| height_in(self.width - step * columns - GAP) <= room;
        let is_wide = self.size.0 > self.size.1;
        let beside = steps
            .into_iter()
            .find(fits_beside)
            .filter(|&step| is_wide && (step >= above || spare <= 0.38 * room));
        if let Some(step) = beside {
            draw(&Window::whole(sheet, (0.0, self.y), step), &mut self.panel);
            self.left = step * columns + GAP;
            self.width -= self.left;
        } else {
            draw(
                &Window::whole(sheet, ((self.width - above * columns) / 2.0, self.y), above),
                &mut self.panel,
            );
            self.y += above * rows + GAP / 2.0;
        }
        text(self);
    }

    pub(super) fn paragraph(&mut self, text: &str, size: f32, colour: Colour) {
        for line in font::wrap(text, size, self.width) {
            self.reserve(size * 1.4);
            let fitted = font::fit(&line, size, self.width);
            self.panel.text((self.left, self.y + size * 1.1), Anchor::Start, fitted, colour, line);
            self.y += size * 1.4;
        }
    }

    pub(super) fn subheading(&mut self, name: &str, detail: &str) {
        self.y += 17.0;
        let name_size = font::fit(name, 9.5, 0.6 * self.width);
        self.panel.text((self.left, self.y), Anchor::Start, name_size, ACCENT, name);
        let detail_x = self.left + font::width(name, name_size) + 7.0;
        let size = font::fit(detail, 7.5, self.left + self.width - detail_x);
        self.panel.text((detail_x, self.y), Anchor::Start, size, GREY, detail);
        let rule_x = detail_x + font::width(detail, size) + 7.0;
        if rule_x < self.left + self.width {
            self.panel.rule((rule_x, self.y - 2.5), self.left + self.width - rule_x, 0.4, FAINT);
        }
        self.y += 3.0;
    }

    /// Sets `count` items in columns that read down, over as many panels as they need. Each part
    /// starts with `heading`, which is told whether it is the first. `draw` is given an item's index,
    /// its baseline's start and its room.
    pub(super) fn columns(
        &mut self,
        grid: Columns,
        heading: impl Fn(&mut Self, bool),
        draw: impl Fn(&mut Drawing, usize, Point, f32),
    ) {
        let Columns { count, widest, line, heading_height, most } = grid;
        let mut done = 0;
        while done < count {
            let shape = |width: f32| ((width / widest) as usize).clamp(1, most);
            self.reserve(
                heading_height + (count - done).div_ceil(shape(self.width)).min(3) as f32 * line,
            );
            heading(self, done == 0);
            let columns = shape(self.width);
            let rows =
                (count - done).div_ceil(columns).min(((self.room() + 0.02) / line) as usize).max(1);
            let (pitch, here) = (self.width / columns as f32, (count - done).min(rows * columns));
            for index in 0..here {
                let at = (
                    self.left + (index / rows) as f32 * pitch,
                    self.y + (index % rows + 1) as f32 * line,
                );
                draw(&mut self.panel, done + index, at, pitch);
            }
            self.y += rows as f32 * line;
            done += here;
        }
    }
}

/// The measures of a list in columns.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub count: usize,
    /// Of an item, with the space after it.
    pub widest: f32,
    pub line: f32,
    pub heading_height: f32,
    /// The most columns.
    pub most: usize,
}
