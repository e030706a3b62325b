//! Lays out one puzzle or key from the top down, and starts a new panel when one is full.

use crate::board_drawing::BoardView;
use crate::document::Document;
use crate::drawing::{ACCENT, Align, Colour, Drawing, FAINT, GREY, INK, Point};
use crate::font;
use crate::options::PageSetup;
use crate::phrasebook::Phrasebook;
use crate::sheet::Sheet;

/// The font size of a worksheet's words.
pub(crate) const BANK_SIZE: f32 = 12.0;
/// The least space between two of them.
pub(crate) const BANK_SPACE: f32 = 10.0;
/// The space between a board and what goes with it.
const GAP: f32 = 16.0;
/// A title that would take more lines than this beside its label goes below it.
const MOST_LINES_BESIDE: f32 = 3.0;

/// How a worksheet's words are set.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ListStyle {
    Columns,
    /// One after another, as in a paragraph.
    RunIn,
    Omitted,
}

/// The ways in which a sheet can give or take room.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub list: ListStyle,
    /// The size of the headings and of the space between lines, as a share of the usual.
    pub trim: f32,
    /// The board has cells no smaller than this, even if the text must then run on.
    pub least_step: f32,
    /// Whether letters fill more of their cells.
    pub is_large: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { list: ListStyle::Columns, trim: 1.0, least_step: 0.0, is_large: false }
    }
}

/// The panels so far, and the place at which the next line goes.
pub(crate) struct Flow<'a> {
    title: &'a str,
    label: &'a str,
    pub phrases: &'a Phrasebook,
    pub setup: PageSetup,
    pub style: Style,
    size: Point,
    /// The column that is being filled, which is the whole panel unless a board stands beside it.
    pub left: f32,
    pub width: f32,
    pub y: f32,
    /// The side of a cell of the board that has been drawn.
    pub step: f32,
    pub panel: Drawing,
    full_panels: Vec<Drawing>,
}

impl<'a> Flow<'a> {
    pub(crate) fn new(
        document: &'a Document,
        [title, label]: [&'a str; 2],
        size: Point,
        style: Style,
    ) -> Self {
        let mut flow = Self {
            title,
            label,
            phrases: document.phrases,
            setup: document.setup,
            style,
            size,
            left: 0.0,
            width: size.0,
            y: 0.0,
            step: 0.0,
            panel: Drawing::default(),
            full_panels: Vec::new(),
        };
        let largest = if size.1 < 530.0 * style.trim.max(1.0) { 16.0 } else { 20.0 };
        let room = size.0 - font::width(label, flow.label_size()) - GAP;
        let sizes = [largest, 14.0].map(|points| points * style.trim);
        let fitting = sizes.into_iter().find(|&points| font::width(title, points) < room);
        flow.heading(fitting.unwrap_or(12.0 * style.trim), label.to_owned());
        flow
    }

    /// An endless column of this width, to measure text in.
    fn trial(&self, width: f32) -> Self {
        let size = (width, f32::INFINITY);
        let panel = Drawing::default();
        Self { size, left: 0.0, width, y: 0.0, panel, full_panels: Vec::new(), ..*self }
    }

    fn label_size(&self) -> f32 {
        self.style.trim * if self.size.0 < 300.0 * self.style.trim.max(1.0) { 9.5 } else { 12.0 }
    }

    fn heading(&mut self, size: f32, label: String) {
        let label_size = font::fit(&label, size.min(self.label_size()), self.width);
        let mut room = self.width - font::width(&label, label_size) - GAP;
        self.panel.text((self.width, self.y + size), Align::End, label_size, ACCENT, label);
        // In a narrow column beside the label, a long title could take the whole panel.
        let is_cut = |word| font::width(word, size) > room;
        if font::width(self.title, size) > MOST_LINES_BESIDE * room
            || self.title.split(' ').any(is_cut)
        {
            self.y += size * 1.25;
            room = self.width;
        }
        // However long it is, it leaves most of a small panel to the board.
        let height = |size| 1.25 * size * font::wrap(self.title, size, room).len() as f32;
        let sizes = [1.0, 0.85, 0.7].map(|share| share * size);
        let size =
            sizes.into_iter().find(|&size| height(size) < 0.2 * self.size.1).unwrap_or(sizes[2]);
        for line in font::wrap(self.title, size, room) {
            let fitted = font::fit(&line, size, room);
            self.panel.text((0.0, self.y + size), Align::Start, fitted, INK, line);
            self.y += size * 1.25;
        }
        self.panel.rule((0.0, self.y + 4.0), self.width, size / 16.0, ACCENT);
        self.y += 14.0 * self.style.trim;
    }

    pub(crate) fn full_panels(&self) -> usize {
        self.full_panels.len()
    }

    /// The height that is left on this panel.
    pub(crate) fn room(&self) -> f32 {
        self.size.1 - self.y
    }

    /// Starts another panel unless `height` still fits.
    pub(crate) fn reserve(&mut self, height: f32) {
        if height > self.room() + 0.01 {
            self.full_panels.push(std::mem::take(&mut self.panel));
            self.left = 0.0;
            self.width = self.size.0;
            self.y = 0.0;
            // In a book, "page 2" would be taken for the book's.
            let label = match (self.setup.is_book, self.label) {
                (true, "") => self.phrases.say("continued"),
                (true, label) => format!("{label}, {}", self.phrases.say("continued")),
                (false, label) => self.phrases.on_page(label, self.full_panels.len() + 1),
            };
            self.heading(10.0, label);
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Drawing> {
        self.full_panels.push(self.panel);
        self.full_panels
    }

    /// Draws a board with cells of up to `largest_step`, and then `text`. The text goes beside the
    /// board if the panel is wide and that lets the board be as large, and otherwise below it.
    /// `text` is also run on trial panels, to measure its height.
    pub(crate) fn board_with(
        &mut self,
        sheet: &Sheet,
        largest_step: f32,
        draw: impl Fn(&BoardView, &mut Drawing),
        text: impl Fn(&mut Flow),
    ) {
        let height_in = |width: f32| {
            let mut trial = self.trial(width);
            text(&mut trial);
            trial.y
        };
        let rows = sheet.rows as f32;
        let columns = sheet.columns as f32;
        let room = self.room();
        let step_in =
            |width: f32, height: f32| (width / columns).min(height / rows).min(largest_step);
        // If the text needs a second panel anyway, the board need not shrink for it.
        let spare = room - height_in(self.width) - GAP / 2.0;
        let above = step_in(self.width, if spare > 0.38 * room { spare } else { 0.75 * room });
        let least = self.style.least_step.min(self.width / columns).min(room / rows);
        let steps =
            [0.6, 0.52, 0.44, 0.36].map(|share| step_in(share * self.width, room).max(least));
        let fits_beside = |step: &f32| {
            let width = self.width - step * columns - GAP;
            width > 0.25 * self.width && height_in(width) <= room
        };
        let is_wide = self.size.0 > self.size.1;
        let beside = steps.into_iter().filter(|_| is_wide).find(fits_beside);
        let beside = beside.filter(|&step| step >= above || spare <= 0.38 * room);
        self.step = beside.unwrap_or(above.max(least));
        let left = if beside.is_some() { 0.0 } else { (self.width - self.step * columns) / 2.0 };
        let board = BoardView::whole(sheet, (left, self.y), self.step);
        draw(&board.in_large_print(self.style.is_large), &mut self.panel);
        if beside.is_some() {
            self.left = self.step * columns + GAP;
            self.width -= self.left;
        } else {
            self.y += self.step * rows + GAP / 2.0;
        }
        text(self);
    }

    pub(crate) fn paragraph(&mut self, text: &str, size: f32, colour: Colour) {
        for line in font::wrap(text, size, self.width) {
            self.reserve(size * 1.4);
            let fitted = font::fit(&line, size, self.width);
            self.panel.text((self.left, self.y + size * 1.1), Align::Start, fitted, colour, line);
            self.y += size * 1.4;
        }
    }

    pub(crate) fn subheading(&mut self, name: &str, detail: &str) {
        self.y += 17.0;
        let name_size = font::fit(name, 9.5, 0.6 * self.width);
        self.panel.text((self.left, self.y), Align::Start, name_size, ACCENT, name);
        let detail_x = self.left + font::width(name, name_size) + 7.0;
        let size = font::fit(detail, 7.5, self.left + self.width - detail_x);
        self.panel.text((detail_x, self.y), Align::Start, size, GREY, detail);
        let rule_x = detail_x + font::width(detail, size) + 7.0;
        if rule_x < self.left + self.width {
            self.panel.rule((rule_x, self.y - 2.5), self.left + self.width - rule_x, 0.4, FAINT);
        }
        self.y += 3.0;
    }

    /// Sets a list in columns that read downwards, over as many panels as it needs. Each part
    /// starts with `heading`, which is told whether it is the first. `draw` is given an item's
    /// index, the start of its baseline, and the width of its column.
    pub(crate) fn columns(
        &mut self,
        list: ColumnList,
        heading: impl Fn(&mut Self, bool),
        draw: impl Fn(&mut Drawing, usize, Point, f32),
    ) {
        let ColumnList { count, widest, line, heading_height, most } = list;
        let columns_in = |width: f32| ((width / widest) as usize).clamp(1, most);
        let mut done = 0;
        while done < count {
            let remaining = count - done;
            // A heading needs up to three rows below it, so that it never ends a panel.
            let first_rows = remaining.div_ceil(columns_in(self.width)).min(3);
            self.reserve(heading_height + first_rows as f32 * line);
            heading(self, done == 0);
            let columns = columns_in(self.width);
            let rows_that_fit = ((self.room() + 0.02) / line) as usize;
            let rows = remaining.div_ceil(columns).min(rows_that_fit).max(1);
            let pitch = self.width / columns as f32;
            let here = remaining.min(rows * columns);
            for index in 0..here {
                let x = self.left + (index / rows) as f32 * pitch;
                let y = self.y + (index % rows + 1) as f32 * line;
                draw(&mut self.panel, done + index, (x, y), pitch);
            }
            self.y += rows as f32 * line;
            done += here;
        }
    }

    /// Sets a worksheet's words as the style says. `widths` include the space after each, and `draw`
    /// is as for [`Self::columns`].
    pub(crate) fn bank(&mut self, widths: &[f32], draw: impl Fn(&mut Drawing, usize, Point, f32)) {
        let is_close = self.style.trim < 1.0 || self.style.list == ListStyle::RunIn;
        let line = if is_close { 14.5 } else { 18.0 };
        match self.style.list {
            ListStyle::Columns => {
                let widest = widths.iter().copied().fold(0.0, f32::max);
                let list =
                    ColumnList { count: widths.len(), widest, line, heading_height: 0.0, most: 5 };
                self.columns(list, |_, _| {}, draw);
            }
            ListStyle::RunIn => {
                let mut x = f32::INFINITY;
                for (index, width) in widths.iter().enumerate() {
                    if x + width > self.width + BANK_SPACE {
                        self.reserve(line);
                        self.y += line;
                        x = 0.0;
                    }
                    draw(&mut self.panel, index, (self.left + x, self.y), self.width - x);
                    x += width;
                }
            }
            ListStyle::Omitted => {}
        }
    }
}

/// The measures of a list in columns.
#[derive(Clone, Copy)]
pub(crate) struct ColumnList {
    pub count: usize,
    /// The width of the widest item, with the space after it.
    pub widest: f32,
    /// The height of a row.
    pub line: f32,
    pub heading_height: f32,
    /// The most columns.
    pub most: usize,
}
