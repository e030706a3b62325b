//! One thread's part in a batch: from lines to boards, and from answers to results.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use crate::commands::request::board_text;
use crate::commands::shared::pipeline::{self, Worker};
use crate::commands::shared::printers::AnswerPrinter;
use crate::search::BatchStart;
use crate::{Batch, Board, BoardParser, Error, ErrorKind, Message, Result};

/// A board with more cells gives its memory back after use.
const KEPT_CELLS: usize = 128;
/// About the memory that a note or an error takes.
const MESSAGE_BYTES: usize = 500;

/// One thread's work on some boards. It enters them in order, for as long as there is room.
pub trait Task<T>: FnMut(&[Board], &mut Entries<T>) + Send {}

impl<T, F: FnMut(&[Board], &mut Entries<T>) + Send> Task<T> for F {}

/// What became of a chunk. Each note and answer has the number of its line.
pub struct Results<T> {
    pub text: String,
    pub notes: Vec<(u64, Message)>,
    /// One for each board or bad line, unless its error is in the text.
    pub answers: Vec<(u64, Result<T>)>,
    pub inline_failures: u64,
    failures: usize,
    pub cost: Cost,
}

/// What some lines took and gave, by which the next chunk is sized.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub boards: usize,
    pub input_bytes: usize,
    /// As [`Results::weight`].
    pub weight: usize,
    pub time: Duration,
}

impl<T> Default for Results<T> {
    fn default() -> Self {
        Self {
            text: String::new(),
            notes: Vec::new(),
            answers: Vec::new(),
            inline_failures: 0,
            failures: 0,
            cost: Cost::default(),
        }
    }
}

impl<T> Results<T> {
    /// About the memory that the text and the messages take.
    fn weight(&self) -> usize {
        self.text.len() + MESSAGE_BYTES * (self.notes.len() + self.failures)
    }
}

/// What a line has to say, apart from its board's answer.
enum Remark {
    Note(Message),
    Empty,
    Unreadable(Error),
}

/// Where a board's line ends in its chunk, and its number.
#[derive(Clone, Copy)]
struct BoardLine {
    end: usize,
    number: u64,
}

/// Puts the answers for a chunk's boards among what its other lines have to say.
pub struct Entries<'a, T> {
    inline_errors: Option<&'a AnswerPrinter>,
    most_bytes: usize,
    lines: Vec<BoardLine>,
    answered: usize,
    remarks: VecDeque<(u64, Remark)>,
    results: Results<T>,
}

impl<T> Entries<'_, T> {
    /// Whether the task's boards are new, or are those for which it last had no room.
    pub fn start(&self) -> BatchStart {
        if self.answered == 0 { BatchStart::Afresh } else { BatchStart::WhereItStopped }
    }

    /// Gives the next board its turn: `answer` may add to the text. Returns whether there is room
    /// for another.
    #[inline]
    pub fn enter(&mut self, answer: impl FnOnce(&mut String) -> Result<T>) -> bool {
        let number = self.lines[self.answered].number;
        self.remark_up_to(number);
        self.answered += 1;
        match answer(&mut self.results.text) {
            Ok(answer) => self.results.answers.push((number, Ok(answer))),
            Err(error) => self.fail(number, error),
        }
        self.results.weight() <= self.most_bytes
    }

    #[inline]
    fn remark_up_to(&mut self, last: u64) {
        while self.remarks.front().is_some_and(|&(number, _)| number <= last) {
            let (number, remark) = self.remarks.pop_front().expect("there is one");
            match remark {
                Remark::Note(note) => self.results.notes.push((number, note)),
                Remark::Empty => self.inline_errors.into_iter().for_each(|printer| {
                    let error = "there is no board on this line".into();
                    printer.write_error(number, &error, &mut self.results.text);
                }),
                Remark::Unreadable(error) => self.fail(number, error),
            }
        }
    }

    fn fail(&mut self, number: u64, error: Error) {
        match self.inline_errors.filter(|_| error.kind() != ErrorKind::Dictionary) {
            Some(printer) => {
                self.results.inline_failures += 1;
                printer.write_error(number, error.message(), &mut self.results.text);
            }
            None => {
                self.results.failures += 1;
                self.results.answers.push((number, Err(error)));
            }
        }
    }
}

pub struct BatchWorker<'a, T, W> {
    parser: BoardParser,
    /// Whether each line is the JSON of one item of a list, which must be a board.
    is_list: bool,
    task: W,
    /// Kept from chunk to chunk for their memory.
    boards: Vec<Board>,
    entries: Entries<'a, T>,
    /// How much the last chunk printed.
    printed: usize,
    /// How much of the chunk's text `boards` were read from.
    parsed_bytes: usize,
    /// The cost of those that are answered.
    cost: Cost,
    /// The line on which the others start, if there are any.
    rest_line: Option<u64>,
}

impl<'a, T, W> BatchWorker<'a, T, W> {
    /// A chunk stops early once it has printed half as much again as `result_bytes`.
    pub fn new(
        parser: BoardParser,
        is_list: bool,
        task: W,
        inline_errors: Option<&'a AnswerPrinter>,
        result_bytes: usize,
    ) -> Self {
        let entries = Entries {
            inline_errors,
            most_bytes: result_bytes + result_bytes / 2,
            lines: Vec::new(),
            answered: 0,
            remarks: VecDeque::new(),
            results: Results::default(),
        };
        Self {
            parser,
            is_list,
            task,
            boards: Vec::new(),
            entries,
            printed: 0,
            parsed_bytes: 0,
            cost: Cost::default(),
            rest_line: None,
        }
    }

    /// Reads as many lines as one task should take, and returns where they end.
    fn parse(&mut self, text: &str, first_line: u64) -> usize {
        let Entries { lines, remarks, most_bytes, inline_errors, .. } = &mut self.entries;
        let is_large = |board: &&mut Board| board.rows() * board.columns() > KEPT_CELLS;
        self.boards[..lines.len()]
            .iter_mut()
            .filter(is_large)
            .for_each(|board| *board = Board::default());
        lines.clear();
        remarks.clear();
        for ((line, end), number) in pipeline::lines(text).zip(first_line..) {
            if self.boards.len() == lines.len() {
                self.boards.push(Board::default());
            }
            let board = &mut self.boards[lines.len()];
            let has_board = if self.is_list {
                // The only string that JSON holds and Rust cannot is one with half a character.
                let text = board_text(line).unwrap_or("\u{FFFD}".into());
                self.parser.parse_into(&text, board).map(|()| true)
            } else {
                self.parser.parse_line(line, board)
            };
            match has_board {
                Ok(true) => {
                    lines.push(BoardLine { end, number });
                    let notes = self.parser.messages().iter().cloned();
                    remarks.extend(notes.map(|note| (number, Remark::Note(note))));
                }
                Ok(false) => remarks.extend(inline_errors.map(|_| (number, Remark::Empty))),
                Err(error) => remarks.push_back((number, Remark::Unreadable(error))),
            }
            if lines.len() == Batch::BEST_LENGTH || MESSAGE_BYTES * remarks.len() > *most_bytes {
                return end;
            }
        }
        text.len()
    }
}

impl<T: Send + 'static, W: Task<T>> Worker for BatchWorker<'_, T, W> {
    type Results = Results<T>;

    fn process(&mut self, text: &str, first_line: u64, results: &mut Results<T>) -> usize {
        let begun = Instant::now();
        if self.rest_line != Some(first_line) {
            self.parsed_bytes = self.parse(text, first_line);
            self.entries.answered = 0;
            self.cost = Cost::default();
        }
        let Self { entries, cost, .. } = self;
        let boards = &self.boards[entries.answered..entries.lines.len()];
        entries.results.text.reserve(self.printed + self.printed / 8);
        entries.results.answers.reserve(boards.len());
        (self.task)(boards, entries);
        let mut end = self.parsed_bytes;
        if entries.answered == entries.lines.len() {
            entries.remark_up_to(u64::MAX);
            self.rest_line = None;
        } else {
            let last = entries.lines[entries.answered - 1];
            end = last.end;
            self.rest_line = Some(last.number + 1);
        }
        self.printed = entries.results.text.len().min(entries.most_bytes);
        *results = std::mem::take(&mut entries.results);
        let taken = end - cost.input_bytes;
        cost.boards += results.answers.len() + results.inline_failures as usize;
        cost.input_bytes = end;
        cost.weight += results.weight();
        cost.time += begun.elapsed();
        results.cost = *cost;
        taken
    }
}
