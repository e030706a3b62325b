//! `gridlex solve --batch`

use std::path::Path;

use anyhow::{Result, ensure};
use gridlex::{Board, BoardParser, ErrorKind, Solver};

use crate::console::advance;
use crate::context::Context;
use crate::format::terminal::counted;
use crate::format::{AnswerWriter, Format};
use crate::pipeline::{self, RESULT_BYTES, Worker};
use crate::{Status, input};

/// A file of this size holds enough boards to repay unpacking the dictionary at once.
const BULK_BYTES: u64 = 8 << 10;

/// Lines with nothing on them, which includes a spreadsheet's empty rows.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '\u{1A}' | '\u{FEFF}'))
}

struct BatchWorker<'a> {
    parser: BoardParser,
    solver: Solver,
    board: Board,
    writer: &'a AnswerWriter,
}

#[derive(Default)]
struct Results {
    text: String,
    boards: u64,
    notes: Vec<(u64, String)>,
    errors: Vec<(u64, gridlex::Error)>,
}

impl BatchWorker<'_> {
    fn solve(&mut self, line: &str, number: u64, results: &mut Results) -> gridlex::Result<()> {
        self.parser.parse_into(line, &mut self.board)?;
        results.notes.extend(self.parser.notes().iter().map(|note| (number, note.clone())));
        let answer = self.writer.solve(&mut self.solver, &self.board)?;
        self.writer.write(answer, &mut results.text);
        Ok(())
    }
}

impl Worker for BatchWorker<'_> {
    type Results = Results;

    fn is_boundary(byte: u8) -> bool {
        byte == b'\n'
    }

    fn process(&mut self, text: &str, first_line: u64, results: &mut Results) -> usize {
        results.text.reserve(2 * text.len());
        let mut start = 0;
        for (end, number) in
            memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).zip(first_line..)
        {
            let line = &text[start..end];
            if !is_blank(line) {
                results.boards += 1;
                if let Err(error) = self.solve(line, number, results) {
                    results.errors.push((number, error));
                }
            }
            start = text.len().min(end + 1);
            if results.text.len() > RESULT_BYTES {
                break;
            }
        }
        start
    }
}

pub fn run(
    path: &Path,
    encoding: Option<&str>,
    parser: &BoardParser,
    new_solver: impl Fn() -> Solver + Sync,
    writer: &AnswerWriter,
    context: &mut Context,
) -> Result<Status> {
    ensure!(
        !(writer.paths && writer.format == Format::Plain),
        "a plain batch has no place for paths; use --format csv, json or text"
    );
    let (reader, length) = (context.inputs.text(path, encoding)?, input::length(path));
    let (name, console) = (reader.name().to_owned(), context.console);
    if length > Some(BULK_BYTES) {
        new_solver().warm_up()?;
    }
    let mut output = context.output()?;
    output.write(writer.header())?;
    // Chunks are sized so that each takes a few milliseconds and its results stay in cache.
    let chunk_bytes = match writer.format {
        _ if writer.summary => 16 << 10,
        Format::Plain => 4 << 10,
        _ => 512,
    };
    let bar = console.progress(length);
    let (mut boards, mut failures) = (0, 0);
    let new_worker = || BatchWorker {
        parser: parser.clone(),
        solver: new_solver(),
        board: Board::default(),
        writer,
    };
    let note = pipeline::run(reader, chunk_bytes, new_worker, |results: Results, bytes_read| {
        let is_fatal = |(_, error): &&(u64, gridlex::Error)| error.kind() == ErrorKind::Dictionary;
        if let Some((_, error)) = results.errors.iter().find(is_fatal) {
            return Err(error.clone().into());
        }
        boards += results.boards;
        failures += results.errors.len();
        let is_shown =
            context.writes_to_terminal() || !results.notes.is_empty() || !results.errors.is_empty();
        advance(
            &bar,
            bytes_read,
            || counted(boards, "board"),
            is_shown,
            || {
                results
                    .notes
                    .iter()
                    .for_each(|(line, note)| console.note(&format!("{name}: line {line}: {note}")));
                results.errors.iter().for_each(|(line, error)| {
                    console.error(&format!("{name}: line {line}: {error}"))
                });
                output.write(&results.text)?;
                output.flush()
            },
        )
    })?;
    drop(bar);
    console.notes(note);
    output.finish()?;
    ensure!(
        failures == 0,
        "{name}: {failures} of {} could not be solved",
        counted(boards, "board")
    );
    Ok(Status::Done)
}
