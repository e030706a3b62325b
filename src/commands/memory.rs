//! A host that keeps everything in memory, as the packages need.

use std::io;

use super::fault::Notice;
use super::front_end::FrontEnd;
use super::job::{Content, Hooks, Host, Outcome};
use crate::{Dictionary, Totals};

/// A batch could have a note for each of a million boards.
const MAX_NOTES: usize = 100;

/// What [`call`](super::call) gives when it succeeds.
#[derive(Debug)]
pub enum Returned {
    /// JSON values, one a line.
    Json(String),
    /// A file of text.
    Text(String),
    /// Any other file.
    Bytes(Vec<u8>),
    /// A dictionary to attach to later requests.
    Dictionary(Dictionary),
    /// Each board's number of words and score.
    Totals(Vec<Totals>),
}

/// The end of a [`call`](super::call).
#[derive(Debug)]
#[non_exhaustive]
pub struct Reply {
    /// The result, or why there is none.
    pub result: Result<Returned, Notice>,
    /// The first hundred notes and warnings, which matter either way.
    pub notes: Vec<Notice>,
}

struct Memory {
    front_end: FrontEnd,
    hooks: Hooks,
    content: Content,
    bytes: Vec<u8>,
    notes: Vec<Notice>,
}

pub(super) fn collect(
    front_end: FrontEnd,
    hooks: Hooks,
    run: impl FnOnce(&mut dyn Host) -> Result<Outcome, Notice>,
) -> Reply {
    let mut memory =
        Memory { front_end, hooks, content: Content::Text, bytes: Vec::new(), notes: Vec::new() };
    let outcome = run(&mut memory);
    let text = |bytes| String::from_utf8(bytes).expect("the command said that it is text");
    let result = outcome.map(|outcome| match (outcome, memory.content) {
        (Outcome::Dictionary(dictionary), _) => Returned::Dictionary(dictionary),
        (Outcome::Totals(totals), _) => Returned::Totals(totals),
        (_, Content::Json) => Returned::Json(text(memory.bytes)),
        (_, Content::Text) => Returned::Text(text(memory.bytes)),
        (_, Content::Binary) => Returned::Bytes(memory.bytes),
    });
    Reply { result, notes: memory.notes }
}

impl Host for Memory {
    fn front_end(&self) -> FrontEnd {
        self.front_end
    }

    fn hooks(&self) -> Hooks {
        self.hooks.clone()
    }

    fn tell(&mut self, notice: Notice) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(notice);
        }
    }

    fn begin(&mut self, content: Content) -> io::Result<()> {
        self.content = content;
        Ok(())
    }
}

impl io::Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
