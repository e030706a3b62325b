//! One thread's part in a batch: from lines to boards, and from answers to results.

use std::time::{Duration, Instant};

use gridlex::{Board, BoardParser, Error, ErrorKind, Message};

use crate::format::AnswerPrinter;
use crate::pipeline::{self, Worker};
use crate::wording::worded;

/// A board with more cells gives its memory back after use.
const KEPT_CELLS: usize = 128;
/// About the memory that a note or an error takes.
const MESSAGE_BYTES: usize = 500;

/// One thread's work on some boards. It takes them in order, for as long as the sheet has room.
pub trait Job: FnMut(&[Board], &mut Sheet) + Send {}

impl<J: FnMut(&[Board], &mut Sheet) + Send> Job for J {}

#[derive(Default)]
pub struct Results {
    pub text: String,
    pub solved: u64,
    pub failed: u64,
    pub notes: Vec<Message>,
    /// Those that are not in the text.
    pub errors: Vec<Message>,
    /// An error that is no fault of its line, and so ends the run.
    pub fatal: Option<Error>,
    pub input_bytes: usize,
    pub time: Duration,
}

impl Results {
    /// About the memory that they take.
    pub fn weight(&self) -> usize {
        self.text.len() + MESSAGE_BYTES * (self.notes.len() + self.errors.len())
    }
}

/// What a line has to say, apart from its board's answer.
enum Remark {
    Note(Message),
    Empty,
    Unreadable(Error),
}

/// Where a line ends in its chunk, and its number.
#[derive(Clone, Copy)]
struct Line {
    end: usize,
    number: u64,
}

/// Puts the answers for a chunk's boards among what its other lines have to say.
pub struct Sheet<'a> {
    name: &'a str,
    inline_errors: Option<&'a AnswerPrinter>,
    most_bytes: usize,
    /// The line of each board.
    lines: Vec<Line>,
    answered: usize,
    remarks: std::collections::VecDeque<(u64, Remark)>,
    results: Results,
}

impl Sheet<'_> {
    /// Gives the next board its turn: `answer` adds to the text, or fails. Returns whether there is
    /// room for another.
    #[inline]
    pub fn enter(&mut self, answer: impl FnOnce(&mut String) -> gridlex::Result<()>) -> bool {
        let number = self.lines[self.answered].number;
        self.remark_up_to(number);
        self.answered += 1;
        match answer(&mut self.results.text) {
            Ok(()) => self.results.solved += 1,
            Err(error) => self.fail(number, error),
        }
        self.results.weight() <= self.most_bytes
    }

    #[inline]
    fn remark_up_to(&mut self, last: u64) {
        while self.remarks.front().is_some_and(|&(number, _)| number <= last) {
            let (number, remark) = self.remarks.pop_front().expect("there is one");
            match remark {
                Remark::Note(note) => self.results.notes.push(note.located(self.name, number)),
                Remark::Empty => self.inline_errors.into_iter().for_each(|printer| {
                    printer.write_error(
                        number,
                        "there is no board on this line",
                        &mut self.results.text,
                    );
                }),
                Remark::Unreadable(error) => self.fail(number, error),
            }
        }
    }

    fn fail(&mut self, number: u64, error: Error) {
        if error.kind() == ErrorKind::Dictionary {
            self.results.fatal = Some(error);
            return;
        }
        self.results.failed += 1;
        match self.inline_errors {
            Some(printer) => {
                printer.write_error(number, &worded(error.message()), &mut self.results.text);
            }
            None => self.results.errors.push(error.message().clone().located(self.name, number)),
        }
    }
}

pub struct BatchWorker<'a, J> {
    parser: BoardParser,
    job: J,
    /// Kept from chunk to chunk for their memory.
    boards: Vec<Board>,
    sheet: Sheet<'a>,
    /// How much the last chunk printed.
    printed: usize,
}

impl<'a, J> BatchWorker<'a, J> {
    /// A chunk stops early once it has printed half as much again as `result_bytes`.
    pub fn new(
        name: &'a str,
        parser: BoardParser,
        job: J,
        inline_errors: Option<&'a AnswerPrinter>,
        result_bytes: usize,
    ) -> Self {
        let (lines, remarks, results) = Default::default();
        let most_bytes = result_bytes + result_bytes / 2;
        let sheet = Sheet { name, inline_errors, most_bytes, lines, answered: 0, remarks, results };
        Self { parser, job, boards: Vec::new(), sheet, printed: 0 }
    }

    /// Reads as many lines as one job should take, and returns where they end.
    fn parse(&mut self, text: &str, first_line: u64) -> usize {
        let Sheet { lines, remarks, most_bytes, inline_errors, .. } = &mut self.sheet;
        lines.clear();
        remarks.clear();
        for ((line, end), number) in pipeline::lines(text).zip(first_line..) {
            if self.boards.len() == lines.len() {
                self.boards.push(Board::default());
            }
            match self.parser.parse_line(line, &mut self.boards[lines.len()]) {
                Ok(true) => {
                    lines.push(Line { end, number });
                    let notes = self.parser.messages().iter().cloned();
                    remarks.extend(notes.map(|note| (number, Remark::Note(note))));
                }
                Ok(false) => remarks.extend(inline_errors.map(|_| (number, Remark::Empty))),
                Err(error) => remarks.push_back((number, Remark::Unreadable(error))),
            }
            if lines.len() == gridlex::Batch::BEST_LENGTH
                || MESSAGE_BYTES * remarks.len() > *most_bytes
            {
                return end;
            }
        }
        text.len()
    }
}

impl<J: Job> Worker for BatchWorker<'_, J> {
    type Results = Results;

    fn process(&mut self, text: &str, first_line: u64, results: &mut Results) -> usize {
        let begun = Instant::now();
        let mut taken = self.parse(text, first_line);
        let sheet = &mut self.sheet;
        sheet.answered = 0;
        sheet.results.text.reserve(self.printed + self.printed / 8);
        let boards = &mut self.boards[..sheet.lines.len()];
        (self.job)(boards, sheet);
        if sheet.answered == boards.len() {
            sheet.remark_up_to(u64::MAX);
        } else {
            taken = sheet.lines[sheet.answered - 1].end;
        }
        for board in boards.iter_mut().filter(|board| board.rows() * board.columns() > KEPT_CELLS) {
            *board = Board::default();
        }
        self.printed = sheet.results.text.len().min(sheet.most_bytes);
        *results = Results {
            input_bytes: taken,
            time: begun.elapsed(),
            ..std::mem::take(&mut sheet.results)
        };
        taken
    }
}
