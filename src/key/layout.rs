//! Setting sheets on pages of paper.

use super::drawing::{ACCENT, Anchor, Drawing, GREY, INK, Point, RULE, Shape, WASH};
use super::sheet::{Group, Sheet};
use super::{Document, Paper, font};

const MARGIN: f32 = 46.0;
const WORD_SIZE: f32 = 9.5;
const WORD_LINE: f32 = 12.6;
const SCORE_SIZE: f32 = 7.0;
const WRITING_LINE: f32 = 25.0;

pub(super) fn page_size(paper: Paper) -> Point {
    match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    }
}

/// Every page, made as it is asked for.
pub(super) fn pages(document: &Document) -> impl Iterator<Item = Drawing> {
    let puzzles =
        document.puzzles().flat_map(|(label, sheet)| Flow::new(document, label).puzzle(sheet));
    puzzles.chain(document.keys().flat_map(|(label, sheet)| Flow::new(document, label).key(sheet)))
}

/// One puzzle's or key's pages, filled from the top down.
struct Flow<'a> {
    title: &'a str,
    label: String,
    width: f32,
    bottom: f32,
    y: f32,
    page: Drawing,
    full_pages: Vec<Drawing>,
}

impl<'a> Flow<'a> {
    fn new(document: &'a Document, label: String) -> Self {
        let (width, height) = page_size(document.paper);
        let (page, full_pages) = Default::default();
        let mut flow = Self {
            title: &document.title,
            label,
            width: width - 2.0 * MARGIN,
            bottom: height - MARGIN,
            y: MARGIN,
            page,
            full_pages,
        };
        flow.heading(
            if font::width(flow.title, 20.0) < flow.width * 0.75 { 20.0 } else { 14.0 },
            flow.label.clone(),
        );
        flow
    }

    fn heading(&mut self, size: f32, label: String) {
        let label_size = size.min(12.0);
        let room = self.width - font::width(&label, label_size) - 16.0;
        self.page.text(
            (MARGIN + self.width, self.y + size),
            Anchor::End,
            label_size,
            ACCENT,
            label,
        );
        for line in font::wrap(self.title, size, room) {
            self.page.text(
                (MARGIN, self.y + size),
                Anchor::Start,
                font::fit(&line, size, room),
                INK,
                line,
            );
            self.y += size * 1.25;
        }
        self.page.rule((MARGIN, self.y + 4.0), self.width, size / 16.0, ACCENT);
        self.y += 16.0;
    }

    /// Turns the page unless `height` still fits.
    fn reserve(&mut self, height: f32) {
        if self.y + height > self.bottom {
            self.full_pages.push(std::mem::take(&mut self.page));
            self.y = MARGIN;
            self.heading(10.0, format!("{}, page {}", self.label, self.full_pages.len() + 1));
        }
    }

    fn finish(mut self) -> Vec<Drawing> {
        self.full_pages.push(self.page);
        self.full_pages
    }

    fn puzzle(mut self, sheet: &Sheet) -> Vec<Drawing> {
        self.y += 16.0;
        for (label, from, to) in [("Name", 0.0, 0.62), ("Date", 0.66, 1.0)] {
            let x = MARGIN + from * self.width;
            let indent = font::width(label, 10.0) + 6.0;
            self.page.text((x, self.y), Anchor::Start, 10.0, GREY, label);
            self.page.rule(
                (x + indent, self.y + 2.0),
                (to - from) * self.width - indent,
                0.6,
                RULE,
            );
        }
        self.y += 20.0;
        let height = (22.0 * sheet.rows as f32).clamp(280.0, 440.0);
        let step = (height / sheet.rows as f32).min(self.width / sheet.columns as f32).min(84.0);
        self.page.board(
            sheet,
            (MARGIN + (self.width - step * sheet.columns as f32) / 2.0, self.y),
            step,
        );
        self.y += step * sheet.rows as f32 + 8.0;
        for line in font::wrap(&sheet.rules, 9.0, self.width) {
            self.y += 13.0;
            self.page.text((MARGIN + self.width / 2.0, self.y), Anchor::Middle, 9.0, INK, line);
        }
        self.y += 14.0;
        self.counts(sheet);
        self.reserve(3.0 * WRITING_LINE);
        let gap = 18.0;
        let lines = ((self.bottom - self.y) / WRITING_LINE) as usize;
        let length = (self.width - 3.0 * gap) / 4.0;
        for (line, column) in (0..lines).flat_map(|line| (0..4).map(move |column| (line, column))) {
            let from =
                (MARGIN + column as f32 * (length + gap), self.bottom - line as f32 * WRITING_LINE);
            self.page.rule(from, length, 0.6, RULE);
        }
        self.finish()
    }

    /// The table of lengths, in as many strips as it needs.
    fn counts(&mut self, sheet: &Sheet) {
        const HEADINGS: f32 = 80.0;
        const CELL: f32 = 36.0;
        const ROW: f32 = 17.0;
        let table = sheet.counts();
        let columns: Vec<_> = (1..table[0].len()).collect();
        for strip in columns.chunks(((self.width - HEADINGS) / CELL) as usize) {
            let width = HEADINGS + CELL * strip.len() as f32;
            let left = MARGIN + (self.width - width) / 2.0;
            self.reserve(ROW * table.len() as f32);
            self.page.shapes.push(Shape::Panel {
                at: (left, self.y),
                size: (width, ROW),
                radius: 3.0,
                fill: WASH,
                outline: None,
            });
            for (row, colour) in table.iter().zip([ACCENT, INK, GREY]) {
                self.page.text((left + 7.0, self.y + 12.0), Anchor::Start, 9.0, colour, &row[0]);
                for (place, &column) in strip.iter().enumerate() {
                    let at = (left + HEADINGS + CELL * (place as f32 + 0.5), self.y + 12.0);
                    self.page.text(
                        at,
                        Anchor::Middle,
                        font::fit(&row[column], 9.5, CELL - 4.0),
                        colour,
                        &row[column],
                    );
                }
                self.y += ROW;
            }
            self.y += 6.0;
        }
    }

    fn key(mut self, sheet: &Sheet) -> Vec<Drawing> {
        self.overview(sheet);
        self.diagrams(sheet);
        for section in &sheet.sections {
            if sheet.has_bonus() {
                self.reserve(34.0 + 20.0 + 3.0 * WORD_LINE);
                self.y += 26.0;
                self.page.text((MARGIN, self.y), Anchor::Start, 13.0, INK, section.name());
                self.page.text(
                    (MARGIN + self.width, self.y),
                    Anchor::End,
                    9.0,
                    GREY,
                    section.totals(),
                );
                self.y += 2.0;
            }
            section.groups.iter().for_each(|group| self.group(group));
        }
        self.finish()
    }

    /// The board, with the totals beside it.
    fn overview(&mut self, sheet: &Sheet) {
        let longer = sheet.rows.max(sheet.columns) as f32;
        let step = (108.0 / longer).max(12.0).min(300.0 / longer).min(32.0);
        self.page.board(sheet, (MARGIN - step * 0.05, self.y), step);
        let x = MARGIN + step * sheet.columns as f32 + 20.0;
        let mut y = self.y + 20.0;
        let room = MARGIN + self.width - x;
        self.page.text(
            (x, y),
            Anchor::Start,
            font::fit(&sheet.totals(), 16.0, room),
            INK,
            sheet.totals(),
        );
        y += 6.0;
        let split = sheet.sections.iter().filter(|_| sheet.has_bonus()).map(|section| {
            format!("{}: {}", if section.is_bonus { "Bonus" } else { "Familiar" }, section.totals())
        });
        for line in split {
            y += 14.0;
            self.page.text((x, y), Anchor::Start, font::fit(&line, 9.5, room), INK, line);
        }
        y += 6.0;
        for line in
            font::wrap(&format!("{} The number after a word is its score.", sheet.rules), 8.0, room)
        {
            y += 11.0;
            self.page.text((x, y), Anchor::Start, 8.0, GREY, line);
        }
        self.y = y.max(self.y + step * sheet.rows as f32) + 4.0;
    }

    fn diagrams(&mut self, sheet: &Sheet) {
        const SIDE: f32 = 82.0;
        if sheet.longest.is_empty() {
            return;
        }
        self.subheading(sheet.longest_name(), "each starts at the gold dot");
        let pitch = (self.width - SIDE) / 4.0;
        for (place, word) in sheet.longest.iter().enumerate() {
            let x = MARGIN + place as f32 * pitch;
            self.page.diagram(sheet, &word.path, (x, self.y + 4.0), SIDE);
            let size = font::fit(&word.text, WORD_SIZE, SIDE + 12.0);
            self.page.text(
                (x + SIDE / 2.0, self.y + SIDE + 16.0),
                Anchor::Middle,
                size,
                INK,
                &word.text,
            );
        }
        self.y += SIDE + 20.0;
    }

    fn subheading(&mut self, name: &str, detail: &str) {
        self.y += 17.0;
        self.page.text((MARGIN, self.y), Anchor::Start, 9.5, ACCENT, name);
        let detail_x = MARGIN + font::width(name, 9.5) + 7.0;
        self.page.text((detail_x, self.y), Anchor::Start, 7.5, GREY, detail);
        let rule_x = detail_x + font::width(detail, 7.5) + 7.0;
        self.page.rule((rule_x, self.y - 2.5), MARGIN + self.width - rule_x, 0.5, RULE);
        self.y += 3.0;
    }

    /// The words in columns that read down, over as many pages as they need.
    fn group(&mut self, group: &Group) {
        const GAP: f32 = 3.0;
        let score_width = group
            .words
            .iter()
            .map(|word| font::width(&word.score.to_string(), SCORE_SIZE))
            .fold(0.0, f32::max);
        let widest =
            group.words.iter().map(|word| font::width(&word.text, WORD_SIZE)).fold(0.0, f32::max);
        let columns = ((self.width / (widest + GAP + score_width + 9.0)) as usize).clamp(1, 10);
        let pitch = self.width / columns as f32;
        let (mut rest, mut detail) = (&group.words[..], group.size());
        while !rest.is_empty() {
            let wanted = rest.len().div_ceil(columns);
            self.reserve(21.0 + wanted.min(3) as f32 * WORD_LINE);
            self.subheading(&group.name(), &std::mem::replace(&mut detail, "continued".to_owned()));
            let rows = wanted.min(((self.bottom - self.y) / WORD_LINE) as usize).max(1);
            let here;
            (here, rest) = rest.split_at(rest.len().min(rows * columns));
            let at = |index: usize| {
                (
                    MARGIN + (index / rows) as f32 * pitch,
                    self.y + (index % rows + 1) as f32 * WORD_LINE,
                )
            };
            let size = |text: &str| font::fit(text, WORD_SIZE, pitch - GAP - score_width);
            for (index, word) in here.iter().enumerate() {
                let ((x, y), size) = (at(index), size(&word.text));
                self.page.text((x, y), Anchor::Start, size, INK, &word.text);
                let after = x + font::width(&word.text, size) + GAP;
                self.page.text((after, y), Anchor::Start, SCORE_SIZE, GREY, word.score.to_string());
            }
            self.y += rows as f32 * WORD_LINE;
        }
    }
}
