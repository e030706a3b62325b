//! `gridlex solve --batch`

use std::path::Path;

use anyhow::{Result, ensure};
use gridlex::report::Format;
use gridlex::{Board, BoardParser, ErrorKind, ListOptions, Message, Solver};

use crate::console::advance;
use crate::context::Context;
use crate::format::{AnswerPrinter, Style};
use crate::pipeline::{self, Chunking, RESULT_BYTES, Worker};
use crate::wording::{counted, worded};
use crate::{Status, input};

/// A file of this size holds enough boards to repay unpacking the dictionary at once.
const BULK_BYTES: u64 = 8 << 10;

struct BatchWorker<'a> {
    name: &'a str,
    parser: BoardParser,
    solver: Solver,
    board: Board,
    printer: &'a AnswerPrinter,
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

impl BatchWorker<'_> {
    fn answer(&mut self, line: &str, number: u64, results: &mut Results) {
        let is_inline = self.printer.writer.inline_errors;
        match self.solve(line, number, results) {
            Ok(true) => results.solved += 1,
            Ok(false) if is_inline => {
                self.printer.write_error(
                    number,
                    "there is no board on this line",
                    &mut results.text,
                );
            }
            Ok(false) => {}
            Err(error) if error.kind() == ErrorKind::Dictionary => results.fatal = Some(error),
            Err(error) => {
                results.failed += 1;
                if is_inline {
                    self.printer.write_error(number, &worded(error.message()), &mut results.text);
                } else {
                    results.errors.push(error.message().clone().located(self.name, number));
                }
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
        let answer = self.printer.writer.solve(&mut self.solver, &self.board)?;
        self.printer.write(answer, &mut results.text);
        Ok(true)
    }
}

impl Worker for BatchWorker<'_> {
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

pub fn run(
    path: &Path,
    reading: &ListOptions,
    parser: &BoardParser,
    new_solver: impl Fn() -> Solver + Sync,
    printer: &AnswerPrinter,
    context: &mut Context,
) -> Result<Status> {
    let is_plain = printer.style == Style::Data(Format::Plain);
    ensure!(
        !(printer.writer.paths && is_plain),
        "a plain batch has no place for paths; use --format csv, json or text"
    );
    let reader = BoardParser::batch(context.inputs.stream(path, reading)?);
    let length = input::length(path);
    let (name, console) = (&reader.name().to_owned(), context.console);
    if length > Some(BULK_BYTES) {
        new_solver().warm_up()?;
    }
    let mut output = context.output()?;
    output.write(printer.writer.header())?;
    // Chunks are sized so that each takes a few milliseconds and its results stay in cache.
    let bytes = match (printer.writer.summary, is_plain) {
        (true, _) => 16 << 10,
        (false, true) => 4 << 10,
        (false, false) => 512,
    };
    let bar = console.progress(length);
    let (mut solved, mut failed) = (0, 0);
    let new_worker = || BatchWorker {
        name,
        parser: parser.clone(),
        solver: new_solver(),
        board: Board::default(),
        printer,
    };
    let emit = |results: Results, bytes_read| {
        if let Some(error) = results.fatal {
            return Err(error.into());
        }
        solved += results.solved;
        failed += results.failed;
        let is_shown =
            context.writes_to_terminal() || !results.notes.is_empty() || !results.errors.is_empty();
        let write = || {
            console.tell(&results.notes);
            results.errors.iter().for_each(|error| console.error(&worded(error)));
            output.write(&results.text)?;
            output.flush()
        };
        advance(&bar, bytes_read, || counted(solved + failed, "board"), is_shown, write)
    };
    let notes = pipeline::run(reader, Chunking { bytes, after: b"\n" }, new_worker, emit)?;
    drop(bar);
    console.tell(&notes);
    let mut outcome = "";
    if solved > 0 || failed == 0 {
        output.finish()?;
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
