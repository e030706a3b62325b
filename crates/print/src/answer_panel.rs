//! The side of a sheet that has the answers.

use crate::answer_list::{AnswerList, DIAGRAMS, LengthGroup, Listing};
use crate::board_drawing::BoardView;
use crate::drawing::{Align, GREY, INK};
use crate::flow::{BANK_SIZE, BANK_SPACE, ColumnList, Flow, ListStyle};
use crate::font;
use crate::sheet::{Answers, Bank, Sheet};

const WORD_SIZE: f32 = 9.5;
const WORD_LINE: f32 = 12.6;
const SCORE_SIZE: f32 = 7.0;
/// With less room than this, the diagrams of the longest words are left out in favour of the list.
const ROOM_FOR_DIAGRAMS: f32 = 300.0;
/// The height of a diagram's caption.
const CAPTION: f32 = 20.0;
/// The least space between diagrams.
const DIAGRAM_GAP: f32 = 8.0;

impl Flow<'_> {
    pub(crate) fn answers(&mut self, sheet: &Sheet) {
        match &sheet.answers {
            Answers::All(list) => self.all_words(sheet, list),
            Answers::Hidden(bank) if bank.is_tangled => self.tangled_words(sheet, bank),
            Answers::Hidden(bank) => {
                let text = |flow: &mut Flow| flow.hidden_words(sheet, bank);
                self.board_with(sheet, 56.0, |board, panel| board.solved(panel, bank), text);
            }
        }
    }

    fn hidden_words(&mut self, sheet: &Sheet, bank: &Bank) {
        if !sheet.is_straight {
            self.paragraph(&self.phrases.say("rings"), 10.5, INK);
        }
        let mut answers: Vec<_> = bank.answers().into_iter().map(|(_, caption)| caption).collect();
        // Only a comma shows where a phrase ends, if the words run on.
        if self.style.list == ListStyle::RunIn {
            answers.iter_mut().rev().skip(1).for_each(|answer| answer.push(','));
        }
        let widths = answers.iter().map(|answer| font::width(answer, BANK_SIZE) + BANK_SPACE);
        self.bank(&Vec::from_iter(widths), |panel, index, at, room| {
            let size = font::fit(&answers[index], BANK_SIZE, room);
            panel.text(at, Align::Start, size, INK, &answers[index]);
        });
        if let Some(message) = &bank.message {
            self.y += 10.0;
            let line = format!("{} {}", self.phrases.say("message-underlined"), message.text);
            self.paragraph(&line, BANK_SIZE, INK);
        }
    }

    /// Draws several boards with some of the words each. They take the largest size at which all
    /// fit the panel. If that is too small to read, they run on to further panels.
    fn tangled_words(&mut self, sheet: &Sheet, bank: &Bank) {
        const SMALLEST_STEP: f32 = 9.0;
        const LINE: f32 = 13.0;
        self.y -= 12.0;
        self.subheading(&self.phrases.say("words"), &self.phrases.say("diagram-legend"));
        let layers = bank.layers();
        let rows = sheet.rows as f32;
        let columns = sheet.columns as f32;
        // Each of these measures depends on how many boards stand in a row.
        let pitch = |across: usize| (self.width + DIAGRAM_GAP) / across as f32;
        let captions = |across: usize| -> Vec<_> {
            let room = pitch(across) - DIAGRAM_GAP;
            layers.iter().map(|layer| font::wrap(&layer.caption, WORD_SIZE, room)).collect()
        };
        let below = |captions: &[Vec<String>]| {
            LINE * captions.iter().map(Vec::len).max().unwrap_or(0) as f32 + DIAGRAM_GAP
        };
        let widest_step = |across: usize| (pitch(across) - DIAGRAM_GAP) / columns;
        let step = |across: usize| {
            let height = self.room() / layers.len().div_ceil(across) as f32;
            widest_step(across).min((height - below(&captions(across))) / rows).min(40.0)
        };
        let best = (1..=layers.len()).rev().max_by(|&a, &b| step(a).total_cmp(&step(b)));
        let (across, step) = match best.filter(|&across| step(across) >= SMALLEST_STEP) {
            Some(across) => (across, step(across)),
            None => {
                let across =
                    (1..).find(|&across| widest_step(across + 1) < SMALLEST_STEP).unwrap_or(1);
                let height = (self.room() - below(&captions(across))).max(self.room() / 2.0);
                (across, widest_step(across).min(height / rows))
            }
        };
        let pitch = pitch(across);
        let captions = captions(across);
        self.step = step;
        for (row, captions) in layers.chunks(across).zip(captions.chunks(across)) {
            self.reserve(step * rows + below(captions));
            for (place, (layer, caption)) in row.iter().zip(captions).enumerate() {
                let middle = (place as f32 + 0.5) * pitch - DIAGRAM_GAP / 2.0;
                BoardView::whole(sheet, (middle - step * columns / 2.0, self.y + 4.0), step)
                    .diagram(&mut self.panel, &layer.words);
                for (text, line) in caption.iter().zip(1u16..) {
                    let at = (middle, self.y + step * rows + 3.0 + LINE * f32::from(line));
                    let size = font::fit(text, WORD_SIZE, pitch - DIAGRAM_GAP);
                    self.panel.text(at, Align::Middle, size, INK, text);
                }
            }
            self.y += step * rows + below(captions);
        }
    }

    fn longest_words(&mut self, sheet: &Sheet, list: &AnswerList) {
        let pitch = (self.width + DIAGRAM_GAP) / DIAGRAMS as f32;
        let side = (pitch - DIAGRAM_GAP).min(92.0);
        self.subheading(&list.longest_name(), &self.phrases.say("diagram-legend"));
        for (place, word) in list.longest.iter().enumerate() {
            let x = place as f32 * (self.width - side) / (DIAGRAMS - 1) as f32;
            BoardView::around(sheet, &word.path.cells, (x, self.y + 4.0), side)
                .diagram(&mut self.panel, &[word]);
            let at = (x + side / 2.0, self.y + side + 16.0);
            let size = font::fit(&word.text, 10.0, side);
            self.panel.text(at, Align::Middle, size, INK, &*word.text);
        }
        self.y += side + CAPTION;
    }

    fn all_words(&mut self, sheet: &Sheet, list: &AnswerList) {
        self.overview(sheet, list);
        if !list.longest.is_empty() && self.room() > ROOM_FOR_DIAGRAMS {
            self.longest_words(sheet, list);
        }
        for section in &list.sections {
            if list.has_bonus() {
                // The headings of the section and of its first group stay with three rows of words.
                self.reserve(34.0 + 20.0 + 3.0 * WORD_LINE);
                self.y += 26.0;
                self.panel.text((0.0, self.y), Align::Start, 13.0, INK, &section.name);
                self.panel.text((self.width, self.y), Align::End, 9.0, GREY, &section.totals);
                self.y += 2.0;
            }
            section.groups.iter().for_each(|group| self.group(group));
        }
    }

    /// Draws a small board, with the totals beside it.
    fn overview(&mut self, sheet: &Sheet, list: &AnswerList) {
        let longer = sheet.rows.max(sheet.columns) as f32;
        let largest = (0.55 * self.width).min(self.room());
        let has_multipliers = sheet.tiles.iter().any(|tile| !tile.multipliers.is_empty());
        let least = if has_multipliers { 36.0 } else { 12.0 };
        let step = (0.21 * self.width / longer).min(32.0).max(least).min(largest / longer);
        BoardView::whole(sheet, (0.0, self.y), step).board(&mut self.panel);
        let full_width = self.width;
        let bottom = self.y + step * sheet.rows as f32;
        self.left = step * sheet.columns as f32 + 16.0;
        self.width -= self.left;
        self.paragraph(&list.totals(), font::fit(&list.totals(), 16.0, self.width - 1.0), INK);
        for section in list.sections.iter().filter(|_| list.has_bonus()) {
            let id = if section.is_bonus { "bonus-totals" } else { "familiar-totals" };
            self.paragraph(&self.phrases.fill(id, "totals", &section.totals), 9.5, INK);
        }
        self.y += 6.0;
        self.paragraph(&format!("{} {}", list.legend(), sheet.instructions), 8.0, GREY);
        self.left = 0.0;
        self.width = full_width;
        self.y = self.y.max(bottom) + 4.0;
    }

    fn group(&mut self, group: &LengthGroup) {
        const GAP: f32 = 3.0;
        let widest =
            |width: &dyn Fn(&Listing) -> f32| group.words.iter().map(width).fold(0.0, f32::max);
        let score_width = widest(&|word| font::width(&word.score_text(), SCORE_SIZE));
        let widest = widest(&|word| font::width(&word.text, WORD_SIZE)) + GAP + score_width + 9.0;
        let grid = ColumnList {
            count: group.words.len(),
            widest,
            line: WORD_LINE,
            heading_height: 21.0,
            most: 10,
        };
        let heading = |flow: &mut Self, is_first: bool| {
            let detail = if is_first { group.size.clone() } else { flow.phrases.say("continued") };
            flow.subheading(&group.name, &detail);
        };
        self.columns(grid, heading, |panel, index, (x, y), room| {
            let word = &group.words[index];
            let size = font::fit(&word.text, WORD_SIZE, room - GAP - score_width);
            panel.text((x, y), Align::Start, size, INK, &*word.text);
            let after = x + font::width(&word.text, size) + GAP;
            panel.text((after, y), Align::Start, SCORE_SIZE, GREY, word.score_text());
        });
    }
}
