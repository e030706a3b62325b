//! Running a task on each board of a batch, on all cores.

mod worker;

use std::time::Duration;

use self::worker::{BatchWorker, Cost, Results};
pub use self::worker::{Entries, Task};
use super::game::GameOptions;
use super::lexicon::{DictionaryOptions, Lexicon};
use super::pipeline::{self, Chunking, Stream};
use super::printers::AnswerPrinter;
use crate::commands::fault::{Fault, Place, Result};
use crate::commands::job::{Job, Usage};
use crate::commands::request::{BoardsInput, board_text, options};
use crate::report::counted;
use crate::{Batch, BoardParser, ErrorKind, ListOptions, Solver};

/// Input of this size holds enough boards to repay unpacking the dictionary at once.
const BULK_BYTES: u64 = 8 << 10;
/// A longer list is not looked at as the rows of one board.
const ROWS_OF_ONE_BOARD: u64 = 100;
/// The first chunks are small, and show what the boards take.
const FIRST_CHUNK_BYTES: usize = 512;
const MAX_CHUNK_BYTES: usize = 2 << 20;
/// A longer chunk would hold up the progress bar and the results.
const CHUNK_TIME: Duration = Duration::from_millis(500);

options! {
    pub(in crate::commands) struct ListPart {
        /// The index of the first board, where a package sends a long list in parts
        part_offset: Option<u64> => packages_only().argument(),
    }
}

options! {
    /// All the options of a command that only takes a batch.
    pub(in crate::commands) struct BatchOptions {
        /// A board on each line; - is standard input
        boards: BoardsInput => value("FILE").argument(),
        part: ListPart,
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary"),
    }
}

impl BatchOptions {
    /// Also gives the way to make a solver for each thread.
    pub fn open(
        self,
        job: &mut Job,
    ) -> Result<(BoardStream<'static>, impl Fn() -> Solver + Sync + use<>)> {
        let Lexicon { dictionary, reading } = self.words.load(job)?;
        let game = self.game.settle(None, Some(&self.boards), job)?;
        let parser = game.parser(&dictionary);
        let usage = Usage::Streamed;
        let stream = BoardStream::open(self.boards, self.part, parser, &reading, None, usage, job)?;
        let cancel = job.cancel();
        Ok((stream, move || Solver::new(&dictionary, game.rules).with_cancel(cancel.clone())))
    }
}

/// A batch that has been opened.
pub struct BoardStream<'a> {
    stream: Stream,
    numbering: Numbering,
    parser: BoardParser,
    bytes: Option<u64>,
    /// It writes the error of a bad line among the results.
    inline_errors: Option<&'a AnswerPrinter>,
    /// How much should be printed at a time.
    pub result_bytes: usize,
    /// Whether a chunk is a whole block however much that prints, and so is written in turns.
    pub prints_in_turns: bool,
    /// If it is set, the run goes on only after a line that is no board, and only so many times.
    pub max_failures: Option<u64>,
}

/// How the place of a board is told.
enum Numbering {
    File(String),
    List { first: u64, length: u64 },
}

impl Numbering {
    fn place(&self, line: u64) -> Place {
        match self {
            Self::File(name) => Place::Line(name.clone(), line),
            Self::List { first, .. } => Place::Index(first + line - 1),
        }
    }
}

/// What became of a batch. In a package the first failure is an error, so none is counted.
pub struct BatchCounts {
    name: String,
    pub solved: u64,
    pub failed: u64,
}

impl BatchCounts {
    /// Ends the output, unless no board could be solved. `end` is the last of it.
    pub fn finish(self, end: impl FnOnce() -> Result<String>, job: &mut Job) -> Result<()> {
        let Self { name, solved, failed } = self;
        let mut loss = "";
        if solved > 0 || failed == 0 {
            job.write(end()?)?;
            job.finish()?;
        } else if job.host.destination().path.is_some_and(|path| !path.exists() || path.is_file()) {
            loss = ", so no file was written";
        }
        if failed == 0 {
            return Ok(());
        }
        let boards = counted(solved + failed, "board");
        Err(Fault::plain(format!("{name}: {failed} of {boards} could not be solved{loss}")))
    }
}

impl<'a> BoardStream<'a> {
    pub fn open(
        boards: BoardsInput,
        part: ListPart,
        parser: BoardParser,
        reading: &ListOptions,
        inline_errors: Option<&'a AnswerPrinter>,
        usage: Usage,
        job: &mut Job,
    ) -> Result<Self> {
        let first = part.part_offset.unwrap_or(0);
        let bytes;
        let (stream, numbering) = match boards {
            BoardsInput::Listed(list) => {
                if first == 0 && list.length <= ROWS_OF_ONE_BOARD {
                    let texts: Vec<_> = list.lines.lines().filter_map(board_text).collect();
                    parser.check_batch(texts.iter().map(AsRef::as_ref))?;
                }
                bytes = Some(list.lines.len() as u64);
                (Stream::Text(list.lines), Numbering::List { first, length: list.length })
            }
            BoardsInput::Lines(input) => {
                bytes = input.length();
                let mut reader = job.reader(input, "the boards", reading, usage)?;
                if inline_errors.is_some() {
                    reader = reader.pass_bad_lines();
                }
                let numbering = Numbering::File(reader.name().to_owned());
                (Stream::Reader(Box::new(parser.checked_batch(reader))), numbering)
            }
        };
        let result_bytes = 1 << 20;
        Ok(Self {
            stream,
            numbering,
            parser,
            bytes,
            inline_errors,
            result_bytes,
            prints_in_turns: false,
            max_failures: None,
        })
    }

    /// Unpacks the dictionary at once, if the batch is large enough to repay that.
    pub fn warm_up(&self, solver: &mut Solver) -> crate::Result<()> {
        if self.bytes > Some(BULK_BYTES) { solver.warm_up() } else { Ok(()) }
    }

    /// Gives each thread a task. What the tasks write goes to the output, and what they return for
    /// each board goes to `take`, both in the order of the input.
    pub fn run<T: Send + 'static, W: Task<T>>(
        self,
        new_task: impl Fn() -> W + Sync,
        mut take: impl FnMut(T) -> crate::Result<()>,
        job: &mut Job,
    ) -> Result<BatchCounts> {
        let chunk_weight = if self.prints_in_turns { usize::MAX } else { self.result_bytes };
        let Self { stream, numbering, parser, bytes, inline_errors, result_bytes, .. } = self;
        let max_failures = self.max_failures;
        let name = match &numbering {
            Numbering::File(name) => name.clone(),
            Numbering::List { .. } => "the boards".to_owned(),
        };
        let mut counts = BatchCounts { name, solved: 0, failed: 0 };
        let is_list = matches!(numbering, Numbering::List { .. });
        let new_worker =
            || BatchWorker::new(parser.clone(), is_list, new_task(), inline_errors, result_bytes);
        let chunking = Chunking { bytes: FIRST_CHUNK_BYTES.into(), after: b"\n" };
        job.expect_work(bytes);
        let emit = |mut results: Results<T>, bytes_read| {
            chunking.bytes.set(next_chunk_bytes(results.cost, chunk_weight));
            results.notes.iter().for_each(|(line, note)| job.tell_at(note, numbering.place(*line)));
            counts.failed += results.inline_failures;
            for (line, answer) in results.answers.drain(..) {
                let Err(error) = answer.and_then(&mut take) else {
                    counts.solved += 1;
                    continue;
                };
                // A damaged dictionary is no fault of its line, and would fail every other.
                if matches!(error.kind(), ErrorKind::Dictionary | ErrorKind::Cancelled) {
                    return Err(error.into());
                }
                let is_last = |most| counts.failed == most || error.kind() != ErrorKind::Input;
                let is_last = max_failures.is_some_and(is_last);
                let fault = Fault::Library(error, numbering.place(line));
                if is_last {
                    return Err(fault);
                }
                counts.failed += 1;
                job.reject(fault)?;
            }
            if !results.text.is_empty() {
                job.send(&results.text)?;
            }
            let boards = counts.solved + counts.failed;
            let (done, total) = match numbering {
                Numbering::File(_) => (bytes_read, bytes),
                Numbering::List { length, .. } => (boards, Some(length)),
            };
            job.hooks.report(done, total, format_args!("{}", counted(boards, "board")));
            Ok(())
        };
        let notes = pipeline::run(stream, &chunking, new_worker, emit)?;
        job.tell(&notes);
        Ok(counts)
    }
}

/// As many boards as the solver takes together, if they would neither print nor last too much.
fn next_chunk_bytes(last: Cost, weight: usize) -> usize {
    // A little under, since lines differ in length.
    let boards = 0.97 * Batch::BEST_LENGTH as f64;
    let growth = (boards / last.boards as f64)
        .min(weight as f64 / last.weight as f64)
        .min(CHUNK_TIME.div_duration_f64(last.time));
    ((growth * last.input_bytes as f64) as usize).clamp(1, MAX_CHUNK_BYTES)
}
