//! Running a job on each board of a batch, on all cores.

use std::path::Path;

use anyhow::{Result, ensure};
use gridlex::{Board, BoardParser, ErrorKind, ListOptions, Message, Solver};

use crate::console::advance;
use crate::context::Context;
use crate::format::AnswerPrinter;
use crate::pipeline::{self, Chunking, RESULT_BYTES, Worker};
use crate::wording::{counted, worded};
use crate::{Status, input};

/// A file of this size holds enough boards to repay unpacking the dictionary at once.
const BULK_BYTES: u64 = 8 << 10;

/// For a job that prints little. A chunk then takes a few milliseconds.
pub const TOTALS_CHUNK_BYTES: usize = 16 << 10;

pub struct Batch<'a> {
    pub path: &'a Path,
    pub reading: &'a ListOptions,
    pub parser: BoardParser,
    pub chunk_bytes: usize,
    /// What writes the header and any inline errors, if each board gets an answer.
    pub printer: Option<&'a AnswerPrinter>,
}

/// One thread's work on a board, which may add to the output.
pub trait Job: FnMut(&Board, &mut String) -> gridlex::Result<()> + Send {}

impl<J: FnMut(&Board, &mut String) -> gridlex::Result<()> + Send> Job for J {}

struct BatchWorker<'a, J> {
    name: &'a str,
    parser: BoardParser,
    job: J,
    board: Board,
    inline_errors: Option<&'a AnswerPrinter>,
}

#[derive(Default)]
struct Results {
    text: String,
    solved: u64,
    failed: u64,
    notes: Vec<Message>,
    /// Those that are not in the text.
    errors: Vec<Message>,
    /// An error that is no fault of its line, and so ends the run.
    fatal: Option<gridlex::Error>,
}

impl<J: Job> BatchWorker<'_, J> {
    fn answer(&mut self, line: &str, number: u64, results: &mut Results) {
        match (self.solve(line, number, results), self.inline_errors) {
            (Ok(true), _) => results.solved += 1,
            (Ok(false), Some(printer)) => {
                printer.write_error(number, "there is no board on this line", &mut results.text);
            }
            (Ok(false), None) => {}
            (Err(error), _) if error.kind() == ErrorKind::Dictionary => results.fatal = Some(error),
            (Err(error), Some(printer)) => {
                results.failed += 1;
                printer.write_error(number, &worded(error.message()), &mut results.text);
            }
            (Err(error), None) => {
                results.failed += 1;
                results.errors.push(error.message().clone().located(self.name, number));
            }
        }
    }

    /// Returns whether the line held a board.
    fn solve(&mut self, line: &str, number: u64, results: &mut Results) -> gridlex::Result<bool> {
        if !self.parser.parse_line(line, &mut self.board)? {
            return Ok(false);
        }
        let notes = self.parser.messages().iter();
        results.notes.extend(notes.map(|note| note.clone().located(self.name, number)));
        (self.job)(&self.board, &mut results.text)?;
        Ok(true)
    }
}

impl<J: Job> Worker for BatchWorker<'_, J> {
    type Results = Results;

    fn process(&mut self, text: &str, first_line: u64, results: &mut Results) -> usize {
        results.text.reserve(2 * text.len());
        for ((line, next), number) in pipeline::lines(text).zip(first_line..) {
            self.answer(line, number, results);
            if results.text.len() > RESULT_BYTES {
                return next;
            }
        }
        text.len()
    }
}

impl Batch<'_> {
    /// Unpacks the dictionary at once, if the batch is large enough to repay that.
    pub fn warm_up(&self, mut solver: Solver) -> gridlex::Result<()> {
        if input::length(self.path) > Some(BULK_BYTES) { solver.warm_up() } else { Ok(()) }
    }

    /// `summary` gives the end of the output, once every board is done.
    pub fn run<J: Job>(
        &self,
        new_job: impl Fn() -> J + Sync,
        summary: impl FnOnce() -> gridlex::Result<String>,
        context: &mut Context,
    ) -> Result<Status> {
        let reader = BoardParser::batch(context.inputs.stream(self.path, self.reading)?);
        let (name, console) = (&reader.name().to_owned(), context.console);
        let mut output = context.output()?;
        output.write(self.printer.map(|printer| printer.writer.header()).unwrap_or_default())?;
        let bar = console.progress(input::length(self.path));
        let (mut solved, mut failed) = (0, 0);
        let new_worker = || BatchWorker {
            name,
            parser: self.parser.clone(),
            job: new_job(),
            board: Board::default(),
            inline_errors: self.printer.filter(|printer| printer.writer.inline_errors),
        };
        let emit = |results: Results, bytes_read| {
            if let Some(error) = results.fatal {
                return Err(error.into());
            }
            solved += results.solved;
            failed += results.failed;
            let is_shown = context.writes_to_terminal() && !results.text.is_empty()
                || !results.notes.is_empty()
                || !results.errors.is_empty();
            let write = || {
                console.tell(&results.notes);
                results.errors.iter().for_each(|error| console.error(&worded(error)));
                output.write(&results.text)?;
                output.flush()
            };
            advance(&bar, bytes_read, || counted(solved + failed, "board"), is_shown, write)
        };
        let notes = pipeline::run(
            reader,
            Chunking { bytes: self.chunk_bytes, after: b"\n" },
            new_worker,
            emit,
        )?;
        drop(bar);
        console.tell(&notes);
        let mut outcome = "";
        if solved > 0 || failed == 0 {
            output.finish_with(summary()?)?;
        } else if output.replaces_file() {
            outcome = ", so no file was written";
        }
        ensure!(
            failed == 0,
            "{name}: {failed} of {} could not be solved{outcome}",
            counted(solved + failed, "board")
        );
        Ok(Status::Done)
    }
}
