//! What a front end brings to a command, and what it gets back.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::commands::fault::Notice;
use crate::commands::front_end::FrontEnd;
use crate::{Cancel, Dictionary, Totals};

/// The surroundings of a command. The result is written to it between [`Self::begin`] and
/// [`Self::finish`]. The text of its errors is shown to the user as it is.
pub trait Host: io::Write {
    /// Whose habits to follow.
    fn front_end(&self) -> FrontEnd;

    /// The ways to watch long work and to stop it.
    fn hooks(&self) -> Hooks;

    /// Takes a note, a warning, or the error of one line of a batch.
    fn tell(&mut self, notice: Notice);

    /// Opens the output. Every input has been opened by then.
    fn begin(&mut self, content: Content) -> io::Result<()>;

    /// Says that the output is whole. After most errors this is never called.
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Where the output goes, which decides its format by default.
    fn destination(&self) -> Destination {
        Destination::default()
    }

    /// Whether standard input can stand in for an input that was not given.
    fn is_piped(&self) -> bool {
        false
    }

    /// Whether standard input is a file, so that nobody waits for an answer before sending more.
    fn is_stdin_a_file(&self) -> bool {
        false
    }

    /// Opens standard input.
    fn stdin(&mut self, _usage: Usage) -> io::Result<Box<dyn Read + Send>> {
        Err(io::Error::other("there is no standard input; give a file"))
    }

    /// Hears of a file that is read, so that the output need not destroy it.
    fn opened(&mut self, _path: &Path, _usage: Usage) {}

    /// Whether the process ends with this command. One that gives a single answer then maps its
    /// dictionaries, to start sooner. Any other copies them, to outlive a change to their files.
    fn ends_with_command(&self) -> bool {
        false
    }

    /// Says that long work begins, whose first [`Progress`] may be long in coming.
    fn work_begins(&self, _total: Option<u64>) {}

    /// Says that a hunt begins. Raising the flag ends it early, with the best boards so far.
    fn hunt_begins(&mut self) -> Option<&'static AtomicBool> {
        None
    }
}

/// What a result is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// JSON values, one a line.
    Json,
    /// Any other UTF-8.
    Text,
    /// A PDF or a compiled dictionary.
    Binary,
}

/// How an input is read, which decides whether the output may go to the same file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Usage {
    /// To its end, before anything is written.
    Whole,
    /// While results are written.
    Streamed,
}

/// Where a result goes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Destination {
    /// The file that the user named.
    pub path: Option<PathBuf>,
    /// Whether it is standard output only because the user named no other place.
    pub is_implicit: bool,
    /// Whether a person reads it as it is written.
    pub is_terminal: bool,
    /// The columns that text for people may fill. `None` is 80.
    pub width: Option<usize>,
    /// Whether text for people may have colour codes.
    pub has_colour: bool,
}

impl Destination {
    /// The ending of the file's name, in small letters.
    pub(in crate::commands) fn ending(&self) -> Option<String> {
        Some(self.path.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
    }
}

/// How far long work has come.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The work done, in any unit.
    pub done: u64,
    /// The work in all, if that is known.
    pub total: Option<u64>,
    /// What has been done, in words.
    pub label: &'a dyn fmt::Display,
}

/// The callbacks of a front end, which any thread may call. By default they do nothing.
#[derive(Clone)]
pub struct Hooks {
    pub(in crate::commands) cancel: Cancel,
    progress: Arc<dyn Fn(Progress) + Send + Sync>,
}

impl Hooks {
    /// `progress` may be called very often.
    pub fn new(cancel: Cancel, progress: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { cancel, progress: Arc::new(progress) }
    }

    pub(in crate::commands) fn report(&self, done: u64, total: Option<u64>, label: fmt::Arguments) {
        (self.progress)(Progress { done, total, label: &label });
    }
}

impl Default for Hooks {
    fn default() -> Self {
        Self::new(Cancel::default(), |_| {})
    }
}

/// How a command ended, if it did not fail.
#[derive(Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// The result is written.
    Done,
    /// The result is written, and the answer is no: a guess is not valid, or two lists differ.
    No,
    /// The result is written, but the search for some guess reached the step budget.
    Undecided,
    /// The result is this dictionary.
    Dictionary(Dictionary),
    /// The result is each board's number of words and score.
    Totals(Vec<Totals>),
}
