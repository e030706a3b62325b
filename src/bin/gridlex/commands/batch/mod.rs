//! Running a job on each board of a batch, on all cores.

mod worker;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use gridlex::{BoardParser, ListOptions, Solver};

use self::worker::{BatchWorker, Results};
pub use self::worker::{Job, Sheet};
use crate::console::advance;
use crate::context::Context;
use crate::format::AnswerPrinter;
use crate::pipeline::{self, Chunking};
use crate::wording::{counted, worded};
use crate::{Status, input};

/// A file of this size holds enough boards to repay unpacking the dictionary at once.
const BULK_BYTES: u64 = 8 << 10;

/// The first chunks are small, and show what the boards take.
const FIRST_CHUNK_BYTES: usize = 512;
const MAX_CHUNK_BYTES: usize = 2 << 20;
/// A longer chunk would hold up the progress bar and the results.
const CHUNK_TIME: Duration = Duration::from_millis(500);

pub struct Batch<'a> {
    pub path: &'a Path,
    pub reading: &'a ListOptions,
    pub parser: BoardParser,
    /// How much a chunk should print at most.
    pub result_bytes: usize,
    /// What writes the header and any inline errors, if each board gets an answer.
    pub printer: Option<&'a AnswerPrinter>,
}

impl Batch<'_> {
    /// Unpacks the dictionary at once, if the batch is large enough to repay that.
    pub fn warm_up(&self, mut solver: Solver) -> gridlex::Result<()> {
        if input::length(self.path) > Some(BULK_BYTES) { solver.warm_up() } else { Ok(()) }
    }

    /// As many boards as the solver takes together, if they would neither print nor last too much.
    fn next_chunk_bytes(&self, last: &Results) -> usize {
        // A little under, since lines differ in length.
        let boards = 0.97 * gridlex::Batch::BEST_LENGTH as f64;
        let growth = (boards / (last.solved + last.failed) as f64)
            .min(self.result_bytes as f64 / last.weight() as f64)
            .min(CHUNK_TIME.div_duration_f64(last.time));
        ((growth * last.input_bytes as f64) as usize).clamp(1, MAX_CHUNK_BYTES)
    }

    /// `summary` gives the end of the output, once every board is done.
    pub fn run<J: Job>(
        &self,
        new_job: impl Fn() -> J + Sync,
        summary: impl FnOnce() -> gridlex::Result<String>,
        context: &mut Context,
    ) -> Result<Status> {
        let inline_errors = self.printer.filter(|printer| printer.writer.inline_errors);
        let mut reader = context.inputs.stream(self.path, self.reading)?;
        if inline_errors.is_some() {
            reader = reader.pass_bad_lines();
        }
        let reader = self.parser.checked_batch(reader);
        let (name, console) = (&reader.name().to_owned(), context.console);
        let mut output = context.output()?;
        output.write(self.printer.map(|printer| printer.writer.header()).unwrap_or_default())?;
        let bar = console.progress(input::length(self.path));
        let (mut solved, mut failed) = (0, 0);
        let new_worker = || {
            BatchWorker::new(name, self.parser.clone(), new_job(), inline_errors, self.result_bytes)
        };
        let chunking = Chunking { bytes: FIRST_CHUNK_BYTES.into(), after: b"\n" };
        let emit = |results: Results, bytes_read| {
            if let Some(error) = results.fatal {
                return Err(error.into());
            }
            chunking.bytes.set(self.next_chunk_bytes(&results));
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
        let notes = pipeline::run(reader, &chunking, new_worker, emit)?;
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
