//! The side of a sheet that a player gets.

use super::drawing::{ACCENT, Anchor, FAINT, GREY, INK, Shape, WASH, WHITE};
use super::flow::{Columns, Flow};
use super::font;
use super::sheet::{Answers, Bank, Sheet};
use super::word_list::WordList;

pub(super) const BANK_SIZE: f32 = 12.0;
pub(super) const BANK_LINE: f32 = 18.0;
const WRITING_LINE: f32 = 25.0;

impl Flow<'_> {
    pub(super) fn puzzle(&mut self, sheet: &Sheet) {
        self.y += 14.0;
        for (label, from, to) in [("name", 0.0, 0.62), ("date", 0.66, 1.0)] {
            let label = self.phrases.say(label);
            let (x, indent) = (from * self.width, font::width(&label, 10.0) + 6.0);
            self.panel.text((x, self.y), Anchor::Start, 10.0, GREY, label);
            self.panel.rule(
                (x + indent, self.y + 2.0),
                (to - from) * self.width - indent,
                0.5,
                GREY,
            );
        }
        self.y += 16.0;
        match &sheet.answers {
            Answers::All(list) => {
                let height = (22.0 * sheet.rows as f32).clamp(280.0, 440.0);
                let step = (height / sheet.rows as f32).min(84.0);
                self.board_with(
                    sheet,
                    step,
                    |board, panel| board.board(panel),
                    |flow| {
                        flow.paragraph(&sheet.instructions, 9.0, INK);
                        flow.paragraph(&list.counts_caption(), 9.0, INK);
                        flow.y += 8.0;
                        flow.counts(list);
                        flow.y += 2.0 * WRITING_LINE;
                    },
                );
                self.y -= 2.0 * WRITING_LINE;
                self.writing_lines();
            }
            Answers::Hidden(bank) => self.board_with(
                sheet,
                56.0,
                |board, panel| board.board(panel),
                |flow| {
                    flow.paragraph(&sheet.instructions, 10.5, INK);
                    flow.y += 4.0;
                    if bank.clues.is_empty() {
                        flow.word_bank(bank)
                    } else {
                        flow.clues(bank)
                    }
                    if bank.message.is_some() {
                        flow.y += 10.0;
                        flow.paragraph(&sheet.phrases.say("message-prompt"), 10.5, INK);
                        flow.y += 6.0;
                        flow.paragraph(&bank.message_gaps.join("\u{A0}\u{A0} "), 18.0, INK);
                    }
                },
            ),
        }
    }

    /// Each word after a box to tick.
    fn word_bank(&mut self, bank: &Bank) {
        const INDENT: f32 = 14.0;
        let widest =
            bank.words.iter().map(|word| font::width(&word.text, BANK_SIZE)).fold(0.0, f32::max);
        let grid = Columns {
            count: bank.words.len(),
            widest: widest + INDENT + 8.0,
            line: BANK_LINE,
            heading_height: 0.0,
            most: 5,
        };
        self.columns(
            grid,
            |_, _| {},
            |panel, index, (x, y), room| {
                let text = &*bank.words[index].text;
                panel.square((x + 4.5, y - 4.0), 8.5, 0.15, WHITE, Some((INK, 0.6)));
                panel.text(
                    (x + INDENT, y),
                    Anchor::Start,
                    font::fit(text, BANK_SIZE, room - INDENT),
                    INK,
                    text,
                );
            },
        );
    }

    /// Numbered, each with a line for its answer where there is room for one.
    fn clues(&mut self, bank: &Bank) {
        const SIZE: f32 = 11.5;
        const LINE: f32 = 14.5;
        let indent = font::width(&format!("{}. ", bank.clues.len()), SIZE);
        for (clue, number) in bank.clues.iter().zip(1..) {
            let answer_line = if self.width > 400.0 { 110.0 } else { 0.0 };
            let room = self.width - indent - answer_line;
            self.y += if answer_line > 0.0 { 4.0 } else { 1.5 };
            for (line, is_first) in font::wrap(clue, SIZE, room)
                .into_iter()
                .zip([true].into_iter().chain(std::iter::repeat(false)))
            {
                self.reserve(LINE);
                self.y += LINE;
                if is_first {
                    self.panel.text(
                        (self.left + indent - 4.0, self.y),
                        Anchor::End,
                        SIZE,
                        INK,
                        format!("{number}."),
                    );
                }
                self.panel.text(
                    (self.left + indent, self.y),
                    Anchor::Start,
                    font::fit(&line, SIZE, room),
                    INK,
                    line,
                );
            }
            if answer_line > 0.0 {
                self.panel.rule(
                    (self.left + self.width - answer_line + 8.0, self.y + 1.5),
                    answer_line - 8.0,
                    0.5,
                    GREY,
                );
            }
        }
    }

    /// The table of lengths, in as many strips as it needs.
    fn counts(&mut self, list: &WordList) {
        const HEADINGS: f32 = 72.0;
        const ROW: f32 = 17.0;
        let table = list.counts();
        let columns: Vec<_> = (1..table[0].len()).collect();
        let cell = ((self.width - HEADINGS) / columns.len() as f32).clamp(22.0, 36.0);
        for strip in columns.chunks((((self.width - HEADINGS) / cell + 0.01) as usize).max(1)) {
            self.reserve(ROW * table.len() as f32);
            let (at, size) = ((self.left, self.y), (HEADINGS + cell * strip.len() as f32, ROW));
            self.panel.shapes.push(Shape::Panel {
                at,
                size,
                radius: 3.0,
                fill: WASH,
                outline: None,
            });
            for (row, colour) in table.iter().zip([ACCENT, INK, GREY]) {
                self.panel.text(
                    (self.left + 5.0, self.y + 12.0),
                    Anchor::Start,
                    font::fit(&row[0], 9.0, HEADINGS - 5.0),
                    colour,
                    &row[0],
                );
                for (place, &column) in strip.iter().enumerate() {
                    let at = (self.left + HEADINGS + cell * (place as f32 + 0.5), self.y + 12.0);
                    self.panel.text(
                        at,
                        Anchor::Middle,
                        font::fit(&row[column], 9.5, cell - 4.0),
                        colour,
                        &row[column],
                    );
                }
                self.y += ROW;
            }
            self.y += 6.0;
        }
    }

    /// As many as fill the panel.
    fn writing_lines(&mut self) {
        const GAP: f32 = 18.0;
        let columns = ((self.width / 120.0) as usize).max(1);
        let length = (self.width + GAP) / columns as f32 - GAP;
        for line in 0..(self.room() / WRITING_LINE) as usize {
            let y = self.y + self.room() - line as f32 * WRITING_LINE;
            for column in 0..columns {
                self.panel.rule(
                    (self.left + column as f32 * (length + GAP), y),
                    length,
                    0.5,
                    FAINT,
                );
            }
        }
    }
}
