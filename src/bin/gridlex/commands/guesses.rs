//! Streaming guesses to verdicts, for `check` and `dict check`.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, bail};
use gridlex::{Cell, Verdict, split_guesses};

use crate::console::advance;
use crate::context::Context;
use crate::format::terminal::counted;
use crate::format::{Format, Ruling, RulingWriter, csv};
use crate::output::Output;
use crate::pipeline::{self, Worker};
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
}

impl Guesses {
    fn typed(&self) -> impl Iterator<Item = &str> {
        self.typed.iter().flat_map(|argument| split_guesses(argument))
    }

    /// The guess, if exactly one was given.
    pub fn lone(&self) -> Option<&str> {
        self.typed().next().filter(|_| self.words.is_none() && self.typed().count() == 1)
    }
}

/// Rules on one guess at a time, knowing nothing of the others.
pub trait Referee: Clone + Send + Sync {
    /// Whether rulings have a score and a path, and a repeat is a duplicate.
    const HAS_BOARD: bool;

    fn rule<'a>(&'a mut self, guess: &'a str) -> gridlex::Result<Ruling<'a>>;
}

/// A line that says "valid". Only in input order can it be known whether it is a duplicate.
struct Claim {
    line: Range<usize>,
    /// Ranges of [`Results::claimed`] and [`Results::cells`].
    guess: Range<usize>,
    word: Range<usize>,
    path: Range<usize>,
}

#[derive(Default)]
struct Results {
    text: String,
    counts: Counts,
    claims: Vec<Claim>,
    claimed: String,
    cells: Vec<Cell>,
    error: Option<gridlex::Error>,
}

type Counts = BTreeMap<Verdict, u64>;

struct GuessWorker<R> {
    referee: R,
    writer: RulingWriter,
}

impl<R: Referee> GuessWorker<R> {
    fn rule(&mut self, guess: &str, results: &mut Results) -> gridlex::Result<()> {
        let (ruling, start) = (self.referee.rule(guess)?, results.text.len());
        self.writer.write(ruling, &mut results.text);
        *results.counts.entry(ruling.verdict).or_default() += 1;
        if let (Verdict::Valid, Some((_, path))) = (ruling.verdict, ruling.on_board) {
            let mut keep = |text: &str| {
                results.claimed.push_str(text);
                results.claimed.len() - text.len()..results.claimed.len()
            };
            let (guess, word) = (keep(guess), keep(ruling.word));
            results.cells.extend_from_slice(path);
            let path = results.cells.len() - path.len()..results.cells.len();
            results.claims.push(Claim { line: start..results.text.len(), guess, word, path });
        }
        Ok(())
    }
}

impl<R: Referee> Worker for GuessWorker<R> {
    type Results = Results;

    fn is_boundary(byte: u8) -> bool {
        matches!(byte, b'\n' | b' ' | b'\t' | b',' | b';')
    }

    fn process(&mut self, text: &str, _: u64, results: &mut Results) -> usize {
        results.text.reserve(4 * text.len());
        results.error = split_guesses(text).try_for_each(|guess| self.rule(guess, results)).err();
        text.len()
    }
}

/// Takes results in input order, and turns repeated claims into duplicates.
struct Ledger {
    output: Output,
    writer: RulingWriter,
    given: HashSet<Box<str>>,
    counts: Counts,
}

impl Ledger {
    fn enter(&mut self, mut results: Results) -> Result<()> {
        let (mut text, mut copied) = (String::new(), 0);
        for claim in results.claims {
            let word = &results.claimed[claim.word];
            if !self.given.contains(word) {
                self.given.insert(word.into());
                continue;
            }
            let (guess, on_board) =
                (&results.claimed[claim.guess], Some((0, &results.cells[claim.path])));
            text.push_str(&results.text[copied..claim.line.start]);
            self.writer
                .write(Ruling { guess, word, verdict: Verdict::Duplicate, on_board }, &mut text);
            copied = claim.line.end;
            *results.counts.entry(Verdict::Valid).or_default() -= 1;
            *results.counts.entry(Verdict::Duplicate).or_default() += 1;
        }
        self.output.write(text)?;
        self.output.write(&results.text[copied..])?;
        self.output.flush()?;
        for (verdict, count) in results.counts.into_iter().filter(|&(_, count)| count > 0) {
            *self.counts.entry(verdict).or_default() += count;
        }
        results.error.map_or(Ok(()), |error| Err(error.into()))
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

pub fn run<R: Referee>(
    guesses: &Guesses,
    referee: &R,
    writer: RulingWriter,
    encoding: Option<&str>,
    context: &mut Context,
) -> Result<Status> {
    let path = match guesses.words.as_deref() {
        None if !guesses.typed.is_empty() => None,
        path => {
            Some(input::or_piped(path, "give the words to check, or a file of them with --words")?)
        }
    };
    let reader = path.map(|path| context.inputs.text(path, encoding)).transpose()?;
    let mut ledger =
        Ledger { output: context.output()?, writer, given: HashSet::new(), counts: Counts::new() };
    if writer.format == Format::Csv {
        ledger.output.write(csv::ruling_header(R::HAS_BOARD))?;
    }
    let new_worker = || GuessWorker { referee: referee.clone(), writer };
    if !guesses.typed.is_empty() {
        let mut results = Results::default();
        new_worker().process(&guesses.typed.join("\n"), 1, &mut results);
        ledger.enter(results)?;
    }
    if let Some((reader, path)) = reader.zip(path) {
        let (bar, is_shown) =
            (context.console.progress(input::length(path)), context.writes_to_terminal());
        let note = pipeline::run(reader, CHUNK_BYTES, new_worker, |results, bytes_read| {
            let total = ledger.total();
            advance(&bar, bytes_read, || total, is_shown, || ledger.enter(results))
        })?;
        drop(bar);
        context.console.notes(note);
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
    status(ledger.counts.keys().copied())
}
