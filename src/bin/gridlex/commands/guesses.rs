//! Streaming guesses to verdicts, for `check` and `dict check`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use gridlex::{
    Cell, Checked, Checker, ErrorKind, Lines, ListOptions, TextReader, Verdict, split_guesses,
    split_lines,
};
use rayon::iter::Either;

use crate::console::advance;
use crate::context::Context;
use crate::format::VerdictPrinter;
use crate::options::Errors;
use crate::output::Output;
use crate::pipeline::{self, Chunking, Worker};
use crate::wording::{counted, worded};
use crate::{Status, input};

const CHUNK_BYTES: usize = 32 << 10;

#[derive(clap::Args)]
#[command(next_help_heading = None::<&str>)]
pub struct Guesses {
    /// The guesses [default: standard input]
    #[arg(value_name = "WORD")]
    typed: Vec<String>,
    /// Also check each guess in this file; - is standard input
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Take each line, or each argument, as one guess, spaces and all
    #[arg(long)]
    lines: bool,
    /// Add a short definition of each word, in English
    #[arg(long)]
    pub define: bool,
    /// With inline, every line of the guesses is answered in the results, even a bad or empty one
    #[arg(long, value_name = "WHERE", default_value = "stderr", help_heading = "Output")]
    errors: Errors,
}

impl Guesses {
    fn typed(&self) -> impl Iterator<Item = &str> {
        self.typed.iter().flat_map(|argument| split(argument, self.lines))
    }

    /// Call this before anything is judged.
    pub fn expect_words(&self) -> Result<()> {
        input::expect_words(&self.typed, "--words")
    }

    /// The guess, if exactly one was given.
    pub fn lone(&self) -> Option<&str> {
        self.typed().next().filter(|_| self.words.is_none() && self.typed().count() == 1)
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
struct Results {
    text: String,
    counts: Counts,
    claims: Vec<Claim>,
    /// How many guesses have an error in the text.
    failed: u64,
    /// An error that ends the run.
    fatal: Option<gridlex::Error>,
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

    fn judge(&mut self, guess: &str, results: &mut Results) -> gridlex::Result<()> {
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

    fn judge_all(&mut self, text: &str, results: &mut Results) -> gridlex::Result<()> {
        self.split(text).try_for_each(|guess| self.judge(guess, results))
    }

    /// Writes at least one line.
    fn answer_line(
        &mut self,
        line: &str,
        number: u64,
        results: &mut Results,
    ) -> gridlex::Result<()> {
        if let Err(error) = Lines::check(line) {
            results.failed += 1;
            self.printer.write_error(number, &worded(error.message()), &mut results.text);
            return Ok(());
        }
        let start = results.text.len();
        for guess in self.split(line) {
            match self.judge(guess, results) {
                Err(error) if error.kind() != ErrorKind::Dictionary => {
                    results.failed += 1;
                    self.printer.write_error(number, &worded(error.message()), &mut results.text);
                }
                outcome => outcome?,
            }
        }
        if results.text.len() == start {
            self.printer.write_error(number, "there is no guess on this line", &mut results.text);
        }
        Ok(())
    }
}

impl Worker for GuessWorker<'_> {
    type Results = Results;

    fn process(&mut self, text: &str, first_line: u64, results: &mut Results) -> usize {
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
struct Ledger<'a> {
    output: Output,
    printer: VerdictPrinter,
    checker: Checker<'a>,
    counts: Counts,
    failed: u64,
}

impl Ledger<'_> {
    fn enter(&mut self, mut results: Results) -> Result<()> {
        let (mut text, mut copied) = (String::new(), 0);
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
        self.output.write(text)?;
        self.output.write(&results.text[copied..])?;
        self.output.flush()?;
        for (verdict, count) in results.counts.into_iter().filter(|&(_, count)| count > 0) {
            *self.counts.entry(verdict).or_default() += count;
        }
        self.failed += results.failed;
        results.fatal.map_or(Ok(()), |error| Err(error.into()))
    }

    fn total(&self) -> String {
        counted(self.counts.values().sum::<u64>(), "guess")
    }
}

/// The exit status that a set of verdicts earns.
pub fn status(verdicts: impl Iterator<Item = Verdict> + Clone) -> Result<Status> {
    if verdicts.clone().any(|verdict| verdict == Verdict::Undecided) {
        bail!(
            "a guess is undecided, because its search reached the step budget; --no-limit lifts it"
        );
    }
    Ok(if verdicts.clone().all(|verdict| verdict == Verdict::Valid) {
        Status::Done
    } else {
        Status::No
    })
}

pub fn run(
    guesses: &Guesses,
    are_paths: bool,
    checker: &Checker,
    mut printer: VerdictPrinter,
    reading: &ListOptions,
    context: &mut Context,
) -> Result<Status> {
    let path = match guesses.words.as_deref() {
        None if !guesses.typed.is_empty() => None,
        path => {
            Some(input::or_piped(path, "give the words to check, or a file of them with --words")?)
        }
    };
    let mut reader = path.map(|path| context.inputs.stream(path, reading)).transpose()?;
    printer.writer.inline_errors = guesses.errors == Errors::Inline;
    if printer.writer.inline_errors {
        reader = reader.map(TextReader::pass_bad_lines);
    }
    let mut ledger = Ledger {
        output: context.output()?,
        printer,
        checker: checker.clone(),
        counts: Counts::new(),
        failed: 0,
    };
    ledger.output.write(printer.writer.header())?;
    let by_lines = guesses.lines || are_paths;
    let new_worker = || GuessWorker { by_lines, are_paths, checker: checker.clone(), printer };
    if !guesses.typed.is_empty() {
        let mut results = Results::default();
        results.fatal = new_worker().judge_all(&guesses.typed.join("\n"), &mut results).err();
        ledger.enter(results)?;
    }
    if let Some((reader, path)) = reader.zip(path) {
        let bar = context.console.progress(input::length(path));
        let is_shown = context.writes_to_terminal();
        let after: &[u8] =
            if by_lines || printer.writer.inline_errors { b"\n" } else { b"\n \t,;" };
        let notes = pipeline::run(
            reader,
            &Chunking { bytes: CHUNK_BYTES.into(), after },
            new_worker,
            |results, bytes_read| {
                let total = ledger.total();
                advance(&bar, bytes_read, || total, is_shown, || ledger.enter(results))
            },
        )?;
        drop(bar);
        context.console.tell(&notes);
    }
    if ledger.counts.is_empty() && guesses.words.is_none() {
        bail!("there is no word to check; give some, or a file of them with --words");
    }
    if path.is_some() {
        let counts = ledger
            .counts
            .iter()
            .rev()
            .map(|(verdict, count)| format!(", {} {verdict}", indicatif::HumanCount(*count)));
        context.console.note(&format!(
            "{}{}",
            ledger.total(),
            counts.collect::<String>().replacen(',', ":", 1)
        ));
    }
    ledger.output.finish()?;
    ensure!(ledger.failed == 0, "{} could not be judged", counted(ledger.failed, "guess"));
    status(ledger.counts.keys().copied())
}
