//! The side of a sheet that a player gets.

use crate::answer_list::AnswerList;
use crate::drawing::{ACCENT, Align, FAINT, GREY, INK, WASH, WHITE};
use crate::flow::{BANK_SIZE, BANK_SPACE, Flow};
use crate::font;
use crate::sheet::{Answers, Bank, Sheet};

const WRITING_LINE: f32 = 25.0;

impl Flow<'_> {
    pub(crate) fn puzzle(&mut self, sheet: &Sheet) {
        if self.setup.has_name_line {
            self.name_line();
        }
        match &sheet.answers {
            Answers::All(list) => {
                let height = (22.0 * sheet.rows as f32).clamp(280.0, 440.0);
                let step = (height / sheet.rows as f32).min(84.0);
                let text = |flow: &mut Flow| {
                    flow.paragraph(&sheet.instructions, 9.0, INK);
                    flow.paragraph(&list.counts_caption(), 9.0, INK);
                    flow.y += 8.0;
                    flow.counts(list);
                    // The board must leave room for at least two lines to write on.
                    flow.y += 2.0 * WRITING_LINE;
                };
                self.board_with(sheet, step, |board, panel| board.board(panel), text);
                self.y -= 2.0 * WRITING_LINE;
                self.writing_lines();
            }
            Answers::Hidden(bank) => {
                let text = |flow: &mut Flow| flow.tasks(sheet, bank);
                self.board_with(sheet, 56.0, |board, panel| board.board(panel), text);
            }
        }
    }

    fn name_line(&mut self) {
        let size = 10.0 * self.style.trim;
        self.y += 1.4 * size;
        for (label, from, to) in [("name", 0.0, 0.62), ("date", 0.66, 1.0)] {
            let label = self.phrases.say(label);
            let x = from * self.width;
            let indent = font::width(&label, size) + 6.0;
            self.panel.text((x, self.y), Align::Start, size, GREY, label);
            let length = (to - from) * self.width - indent;
            self.panel.rule((x + indent, self.y + 2.0), length, 0.5, GREY);
        }
        self.y += 1.6 * size;
    }

    /// Sets a worksheet's instructions, its words or clues, and the gaps for its message.
    fn tasks(&mut self, sheet: &Sheet, bank: &Bank) {
        self.paragraph(&sheet.instructions, 10.5 * self.style.trim.midpoint(1.0), INK);
        self.y += 4.0;
        if bank.is_listed() {
            self.word_bank(bank)
        } else {
            self.clues(bank)
        }
        if bank.message.is_some() {
            self.y += 10.0;
            self.paragraph(&self.phrases.say("message-prompt"), 10.5, INK);
            self.y += 6.0;
            self.paragraph(&bank.message_gaps.join("\u{A0}\u{A0} "), 18.0, INK);
        }
    }

    /// Sets each word after a box to tick.
    fn word_bank(&mut self, bank: &Bank) {
        const INDENT: f32 = 14.0;
        let widths = bank.words.iter().map(|word| font::width(&word.text, BANK_SIZE));
        let widths = Vec::from_iter(widths.map(|width| INDENT + width + BANK_SPACE));
        self.bank(&widths, |panel, index, (x, y), room| {
            let text = &*bank.words[index].text;
            let size = font::fit(text, BANK_SIZE, room - INDENT);
            panel.square((x + 4.5, y - 4.0), 8.5, 0.15, WHITE, Some((INK, 0.6)));
            panel.text((x + INDENT, y), Align::Start, size, INK, text);
        });
    }

    /// Sets the numbered clues, each with a line for its answer if the column is wide enough.
    fn clues(&mut self, bank: &Bank) {
        const SIZE: f32 = 11.5;
        const LINE: f32 = 14.5;
        let indent = font::width(&format!("{}. ", bank.clues.len()), SIZE);
        for (clue, number) in bank.clues.iter().zip(1..) {
            let answer_line = if self.width > 400.0 { 110.0 } else { 0.0 };
            let room = self.width - indent - answer_line;
            self.y += if answer_line > 0.0 { 4.0 } else { 1.5 };
            for (at, line) in font::wrap(clue, SIZE, room).into_iter().enumerate() {
                self.reserve(LINE);
                self.y += LINE;
                let x = self.left + indent;
                if at == 0 {
                    self.panel.text((x - 4.0, self.y), Align::End, SIZE, INK, format!("{number}."));
                }
                let size = font::fit(&line, SIZE, room);
                self.panel.text((x, self.y), Align::Start, size, INK, line);
            }
            if answer_line > 0.0 {
                let x = self.left + self.width - answer_line + 8.0;
                self.panel.rule((x, self.y + 1.5), answer_line - 8.0, 0.5, GREY);
            }
        }
    }

    /// Sets the table of word lengths. One that is too wide is cut into strips, one below another.
    fn counts(&mut self, list: &AnswerList) {
        const HEADINGS: f32 = 72.0;
        const ROW: f32 = 17.0;
        let table = list.counts();
        let columns: Vec<_> = (1..table[0].len()).collect();
        let cell = ((self.width - HEADINGS) / columns.len() as f32).clamp(22.0, 36.0);
        let per_strip = (((self.width - HEADINGS) / cell + 0.01) as usize).max(1);
        for strip in columns.chunks(per_strip) {
            self.reserve(ROW * table.len() as f32);
            let width = HEADINGS + cell * strip.len() as f32;
            self.panel.rectangle((self.left, self.y), (width, ROW), 3.0, WASH, None);
            for (row, colour) in table.iter().zip([ACCENT, INK, GREY]) {
                let y = self.y + 12.0;
                let size = font::fit(&row[0], 9.0, HEADINGS - 5.0);
                self.panel.text((self.left + 5.0, y), Align::Start, size, colour, &row[0]);
                for (place, &column) in strip.iter().enumerate() {
                    let x = self.left + HEADINGS + cell * (place as f32 + 0.5);
                    let size = font::fit(&row[column], 9.5, cell - 4.0);
                    self.panel.text((x, y), Align::Middle, size, colour, &row[column]);
                }
                self.y += ROW;
            }
            self.y += 6.0;
        }
    }

    /// Fills the rest of the panel with lines to write on.
    fn writing_lines(&mut self) {
        const GAP: f32 = 18.0;
        let columns = ((self.width / 120.0) as usize).max(1);
        let length = (self.width + GAP) / columns as f32 - GAP;
        for line in 0..(self.room() / WRITING_LINE) as usize {
            let y = self.y + self.room() - line as f32 * WRITING_LINE;
            for column in 0..columns {
                let x = self.left + column as f32 * (length + GAP);
                self.panel.rule((x, y), length, 0.5, FAINT);
            }
        }
    }
}
