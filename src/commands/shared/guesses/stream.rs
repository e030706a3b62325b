//! Judging a file or a pipe on all cores, with each verdict written as soon as it is known.

use std::ops::Range;

use super::judge::{Judge, LineHolds};
use super::summary::Summary;
use crate::commands::fault::Result;
use crate::commands::job::Job;
use crate::commands::shared::pipeline::{self, Chunking, Stream, Worker};
use crate::report::Remarks;
use crate::{Checked, ErrorKind, Lines, Message, Verdict};

const CHUNK_BYTES: usize = 32 << 10;
/// A suggestion costs as much as thousands of verdicts.
const SUGGESTING_CHUNK_BYTES: usize = 1 << 10;

/// Returns the reader's notes. `length` is the input's size in bytes, if that is known.
pub fn judge_stream(
    stream: Stream,
    holds: LineHolds,
    length: Option<u64>,
    judge: &mut Judge,
    summary: &mut Summary,
    job: &mut Job,
) -> Result<Vec<Message>> {
    let bytes = if judge.remarker.suggests() { SUGGESTING_CHUNK_BYTES } else { CHUNK_BYTES };
    let chunking = Chunking { bytes: bytes.into(), after: b"\n" };
    let model = judge.clone();
    let new_worker = || GuessWorker { holds, judge: model.clone() };
    job.expect_work(length);
    pipeline::run(stream, &chunking, new_worker, |results, bytes_read| {
        enter(results, judge, summary, job)?;
        job.hooks.report(bytes_read, length, format_args!("{}", summary.total()));
        Ok(())
    })
}

/// Judges a few lines on this thread.
pub fn judge_text(
    text: &str,
    holds: LineHolds,
    judge: &mut Judge,
    summary: &mut Summary,
    job: &mut Job,
) -> Result<()> {
    let mut results = Verdicts::default();
    results.fatal = GuessWorker { holds, judge: judge.clone() }.judge_all(text, &mut results).err();
    enter(results, judge, summary, job)
}

/// A line that says "valid". Only in input order can it be known whether it is a duplicate.
struct Claim {
    line: Range<usize>,
    guess: String,
    checked: Checked,
    remarks: Remarks,
}

#[derive(Default)]
struct Verdicts {
    text: String,
    summary: Summary,
    claims: Vec<Claim>,
    /// An error that ends the run.
    fatal: Option<crate::Error>,
}

struct GuessWorker<'a> {
    holds: LineHolds,
    judge: Judge<'a>,
}

impl GuessWorker<'_> {
    fn judge(&mut self, guess: &str, results: &mut Verdicts) -> crate::Result<()> {
        let Judge { checker, remarker, printer } = &mut self.judge;
        let checked = self.holds.check(guess, checker)?;
        let guess = if self.holds == LineHolds::Path { &checked.word } else { guess };
        let remarks = remarker.remarks(checked)?;
        let start = results.text.len();
        printer.write(guess, checked, &remarks, &mut results.text);
        results.summary.add(checked.verdict);
        // Only a word with a path can be a duplicate.
        if !checked.path.is_empty() {
            let line = start..results.text.len();
            let checked = checked.clone();
            results.claims.push(Claim { line, guess: guess.to_owned(), checked, remarks });
        }
        Ok(())
    }

    fn judge_all(&mut self, text: &str, results: &mut Verdicts) -> crate::Result<()> {
        self.holds.split(text).try_for_each(|guess| self.judge(guess, results))
    }

    /// Writes at least one line.
    fn answer_line(
        &mut self,
        line: &str,
        number: u64,
        results: &mut Verdicts,
    ) -> crate::Result<()> {
        let printer = self.judge.printer;
        if let Err(error) = Lines::check(line) {
            results.summary.failed += 1;
            printer.write_error(number, error.message(), &mut results.text);
            return Ok(());
        }
        let start = results.text.len();
        for guess in self.holds.split(line) {
            match self.judge(guess, results) {
                Err(error) if error.kind() != ErrorKind::Dictionary => {
                    results.summary.failed += 1;
                    printer.write_error(number, error.message(), &mut results.text);
                }
                outcome => outcome?,
            }
        }
        if results.text.len() == start {
            let error = "there is no guess on this line".into();
            printer.write_error(number, &error, &mut results.text);
        }
        Ok(())
    }
}

impl Worker for GuessWorker<'_> {
    type Results = Verdicts;

    fn process(&mut self, text: &str, first_line: u64, results: &mut Verdicts) -> usize {
        results.text.reserve(4 * text.len());
        let outcome = if self.judge.printer.writer.inline_errors {
            let mut lines = pipeline::lines(text).zip(first_line..);
            lines.try_for_each(|((line, _), number)| self.answer_line(line, number, results))
        } else {
            self.judge_all(text, results)
        };
        results.fatal = outcome.err();
        text.len()
    }
}

/// Takes results in input order, and turns repeated claims into duplicates.
fn enter(
    mut results: Verdicts,
    judge: &mut Judge,
    summary: &mut Summary,
    job: &mut Job,
) -> Result<()> {
    let mut text = String::new();
    let mut copied = 0;
    for Claim { line, guess, mut checked, remarks } in results.claims {
        judge.checker.remember(&mut checked);
        if checked.verdict != Verdict::Valid {
            text.push_str(&results.text[copied..line.start]);
            judge.printer.write(&guess, &checked, &remarks, &mut text);
            copied = line.end;
            results.summary.replace(Verdict::Valid, checked.verdict);
        }
    }
    job.write(text)?;
    job.send(&results.text[copied..])?;
    summary.merge(results.summary);
    results.fatal.map_or(Ok(()), |error| Err(error.into()))
}
