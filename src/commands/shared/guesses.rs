//! Streaming guesses to verdicts, for `check` and `dict check`.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::iter::Either;

use super::pipeline::{self, Chunking, Stream, Worker};
use super::printers::VerdictPrinter;
use super::style::ErrorsTo;
use crate::commands::fault::{Fault, Result};
use crate::commands::job::{Job, Outcome, Usage};
use crate::commands::request::{Guesses, Input, options};
use crate::report::{counted, grouped};
use crate::{
    Cell, Checked, Checker, ErrorKind, Lines, ListOptions, Verdict, split_guesses, split_lines,
};

const CHUNK_BYTES: usize = 32 << 10;
/// Progress is reported after this many guesses of a list.
const LISTED_AT_ONCE: usize = 10_000;

options! {
    pub(in crate::commands) struct GuessOptions {
        /// The guesses [default: standard input]
        typed: Vec<String> => positional("WORD").program_only(),
        /// Also check each guess in this file; - is standard input
        guesses: Option<Guesses> => value("FILE").argument(),
        /// Take each line, or each argument, as one guess, spaces and all
        lines: bool,
        /// Add a short definition of each word, in English
        define: bool,
        /// With inline, every line of the guesses is answered in the results, even a bad or empty
        /// one [default: stderr]
        errors: Option<ErrorsTo> => value("WHERE").under("Output").program_only(),
    }
}

impl GuessOptions {
    /// Call this before any dictionary is opened.
    pub fn prepare(&self, job: &mut Job) -> Result<()> {
        if self.lone().is_some() {
            job.expect_one_answer();
        }
        job.expect_words(&self.typed, "guesses")
    }

    /// The guess, if exactly one was typed.
    pub fn lone(&self) -> Option<&str> {
        let mut typed = self.typed.iter().flat_map(|argument| split(argument, self.lines));
        typed.next().filter(|_| self.guesses.is_none() && typed.next().is_none())
    }

    /// Writes a verdict on every guess. With `are_paths`, each is the cells of a dragged path.
    pub fn judge(
        self,
        are_paths: bool,
        checker: Checker,
        mut printer: VerdictPrinter,
        reading: &ListOptions,
        job: &mut Job,
    ) -> Result<Outcome> {
        let may_be_empty = self.guesses.is_some();
        let mut listed = Vec::new();
        let mut file = None;
        match self.guesses {
            Some(Guesses::Listed(guesses)) => listed = guesses,
            Some(Guesses::File(input)) => file = Some(input),
            None if self.typed.is_empty() => {
                let wanted = format!(
                    "the words to check, or a file of them with {}",
                    job.mention("guesses")
                );
                file = Some(job.piped("guesses", &wanted)?);
            }
            None => {}
        }
        let length = file.as_ref().and_then(Input::length);
        let open = |input| job.reader(input, "the guesses", reading, Usage::Streamed);
        let reader = file.map(open).transpose()?;
        printer.writer.inline_errors = self.errors == Some(ErrorsTo::Inline);
        job.begin(printer.style.content())?;
        job.write(printer.writer.header())?;

        let by_lines = self.lines || are_paths;
        let new_worker = || GuessWorker { by_lines, are_paths, checker: checker.clone(), printer };
        let mut ledger =
            VerdictLedger { printer, checker: checker.clone(), counts: Counts::new(), failed: 0 };
        if !self.typed.is_empty() {
            let mut results = Verdicts::default();
            results.fatal = new_worker().judge_all(&self.typed.join("\n"), &mut results).err();
            ledger.enter(results, job)?;
        }
        ledger.judge_listed(&listed, job)?;
        let mut summary = None;
        if let Some(mut reader) = reader {
            let mut after: &[u8] = if by_lines { b"\n" } else { b"\n \t,;" };
            if printer.writer.inline_errors {
                reader = reader.pass_bad_lines();
                after = b"\n";
            }
            job.expect_work(length);
            let emit = |results, bytes_read| {
                ledger.enter(results, job)?;
                job.hooks.report(bytes_read, length, format_args!("{}", ledger.total()));
                Ok(())
            };
            let chunking = Chunking { bytes: CHUNK_BYTES.into(), after };
            let notes =
                pipeline::run(Stream::Reader(Box::new(reader)), &chunking, new_worker, emit)?;
            job.tell(&notes);
            summary = Some(ledger.summary());
        }
        if ledger.counts.is_empty() && !may_be_empty {
            return Err(Fault::plain(
                "there is no word to check; give some, or a file of them with --words",
            ));
        }
        job.finish()?;
        summary.into_iter().for_each(|summary| job.remark(summary));
        if ledger.failed > 0 {
            return Err(Fault::plain(format!(
                "{} could not be judged",
                counted(ledger.failed, "guess")
            )));
        }
        Ok(outcome(&Vec::from_iter(ledger.counts.into_keys())))
    }
}

pub fn outcome(verdicts: &[Verdict]) -> Outcome {
    if verdicts.contains(&Verdict::Undecided) {
        Outcome::Undecided
    } else if verdicts.iter().all(|&verdict| verdict == Verdict::Valid) {
        Outcome::Done
    } else {
        Outcome::No
    }
}

fn split(text: &str, by_lines: bool) -> impl Iterator<Item = &str> {
    if by_lines { Either::Left(split_lines(text)) } else { Either::Right(split_guesses(text)) }
}

/// A line that says "valid". Only in input order can it be known whether it is a duplicate.
struct Claim {
    line: Range<usize>,
    guess: String,
    checked: Checked,
}

#[derive(Default)]
struct Verdicts {
    text: String,
    counts: Counts,
    claims: Vec<Claim>,
    /// How many guesses have an error in the text.
    failed: u64,
    /// An error that ends the run.
    fatal: Option<crate::Error>,
}

type Counts = BTreeMap<Verdict, u64>;

struct GuessWorker<'a> {
    by_lines: bool,
    are_paths: bool,
    checker: Checker<'a>,
    printer: VerdictPrinter,
}

impl GuessWorker<'_> {
    fn split<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
        // The brackets and commas of a path are part of it.
        match self.are_paths {
            true => Either::Left(text.lines().filter(|line| !line.trim().is_empty())),
            false => Either::Right(split(text, self.by_lines)),
        }
    }

    fn judge(&mut self, guess: &str, results: &mut Verdicts) -> crate::Result<()> {
        let checked = match self.are_paths {
            true => self.checker.check_path_alone(&Cell::parse_path(guess)?)?,
            false => self.checker.check_alone(guess)?,
        };
        let guess = if self.are_paths { &checked.word } else { guess };
        let start = results.text.len();
        self.printer.write(guess, checked, &mut results.text);
        *results.counts.entry(checked.verdict).or_default() += 1;
        // Only a word with a path can be a duplicate.
        if !checked.path.is_empty() {
            let line = start..results.text.len();
            results.claims.push(Claim { line, guess: guess.to_owned(), checked: checked.clone() });
        }
        Ok(())
    }

    fn judge_all(&mut self, text: &str, results: &mut Verdicts) -> crate::Result<()> {
        self.split(text).try_for_each(|guess| self.judge(guess, results))
    }

    /// Writes at least one line.
    fn answer_line(
        &mut self,
        line: &str,
        number: u64,
        results: &mut Verdicts,
    ) -> crate::Result<()> {
        if let Err(error) = Lines::check(line) {
            results.failed += 1;
            self.printer.write_error(number, error.message(), &mut results.text);
            return Ok(());
        }
        let start = results.text.len();
        for guess in self.split(line) {
            match self.judge(guess, results) {
                Err(error) if error.kind() != ErrorKind::Dictionary => {
                    results.failed += 1;
                    self.printer.write_error(number, error.message(), &mut results.text);
                }
                outcome => outcome?,
            }
        }
        if results.text.len() == start {
            self.printer.write_error(
                number,
                &"there is no guess on this line".into(),
                &mut results.text,
            );
        }
        Ok(())
    }
}

impl Worker for GuessWorker<'_> {
    type Results = Verdicts;

    fn process(&mut self, text: &str, first_line: u64, results: &mut Verdicts) -> usize {
        results.text.reserve(4 * text.len());
        let outcome = if self.printer.writer.inline_errors {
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
struct VerdictLedger<'a> {
    printer: VerdictPrinter,
    checker: Checker<'a>,
    counts: Counts,
    failed: u64,
}

impl VerdictLedger<'_> {
    /// Each item gets one verdict, so that they line up with the list.
    fn judge_listed(&mut self, guesses: &[String], job: &mut Job) -> Result<()> {
        let mut done = 0;
        for part in guesses.chunks(LISTED_AT_ONCE) {
            let mut text = String::new();
            for guess in part {
                let checked = self.checker.check(guess.trim())?;
                self.printer.write(guess, checked, &mut text);
                *self.counts.entry(checked.verdict).or_default() += 1;
            }
            job.write(text)?;
            done += part.len() as u64;
            job.hooks.report(done, Some(guesses.len() as u64), format_args!("{}", self.total()));
        }
        Ok(())
    }

    fn enter(&mut self, mut results: Verdicts, job: &mut Job) -> Result<()> {
        let mut text = String::new();
        let mut copied = 0;
        for Claim { line, guess, mut checked } in results.claims {
            self.checker.remember(&mut checked);
            if checked.verdict != Verdict::Valid {
                text.push_str(&results.text[copied..line.start]);
                self.printer.write(&guess, &checked, &mut text);
                copied = line.end;
                *results.counts.entry(Verdict::Valid).or_default() -= 1;
                *results.counts.entry(checked.verdict).or_default() += 1;
            }
        }
        job.write(text)?;
        job.send(&results.text[copied..])?;
        for (verdict, count) in results.counts.into_iter().filter(|&(_, count)| count > 0) {
            *self.counts.entry(verdict).or_default() += count;
        }
        self.failed += results.failed;
        results.fatal.map_or(Ok(()), |error| Err(error.into()))
    }

    fn total(&self) -> String {
        counted(self.counts.values().sum::<u64>(), "guess")
    }

    /// Such as `3 guesses: 2 valid, 1 not-a-word`.
    fn summary(&self) -> String {
        let counts = self.counts.iter().rev();
        let counts = counts.map(|(verdict, &count)| format!(", {} {verdict}", grouped(count)));
        self.total() + &counts.collect::<String>().replacen(',', ":", 1)
    }
}
