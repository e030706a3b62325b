//! Passing on a list's entries, without what decorates them.

use gridlex_base::error::Result;
use gridlex_base::text::{is_invisible, is_mark};

use super::{Report, Skipped};
use crate::table::{is_number, trim};
use crate::without_numbering;

/// What a list has in the place of one word.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub text: &'a str,
    pub line: u64,
    /// How often the word occurs, as written.
    pub count: Option<&'a str>,
    /// What the list says about it, if phrases are wanted.
    pub clue: Option<&'a str>,
}

impl<'a> Entry<'a> {
    pub(super) fn new(text: &'a str, line: u64) -> Self {
        Self { text, line, count: None, clue: None }
    }
}

/// Takes the entries of a list.
pub trait EntrySink {
    /// Whether it wants the forms that a list implies, as well as those that it writes out.
    fn wants_forms(&self) -> bool {
        true
    }

    /// Whether several words may be one entry, and what stands beside an entry is its clue.
    fn wants_phrases(&self) -> bool {
        false
    }

    /// Says whether the entry was a word. If not, it may be offered again with less around it.
    fn offer(&mut self, entry: Entry) -> Result<Result<(), Skipped>>;

    /// Called for an entry that is not a word, even without its decoration.
    fn skipped(&mut self, _: Entry, _: Skipped) {}
}

/// Passes the entries that a layout finds to the sink, and counts in the report those that it refuses.
pub(super) struct EntryCollector<'a> {
    pub report: &'a mut Report,
    pub sink: &'a mut dyn EntrySink,
}

impl EntryCollector<'_> {
    #[inline]
    pub(super) fn add(&mut self, entry: Entry) -> Result<()> {
        self.report.entries += 1;
        let Err(mut reason) = self.sink.offer(entry)? else { return Ok(()) };
        let word = bare_word(entry.text);
        if word.len() < entry.text.len() && !word.is_empty() {
            let Err(still) = self.sink.offer(Entry { text: word, ..entry })? else { return Ok(()) };
            reason = still;
        }
        self.report.entries -= 1;
        if !word.is_empty() {
            self.skip(entry, reason);
        }
        Ok(())
    }

    /// Takes a form that the list only implies, and says nothing if it is no word.
    pub(super) fn add_if_word(&mut self, entry: Entry) -> Result<()> {
        self.report.entries += usize::from(self.sink.offer(entry)?.is_ok());
        Ok(())
    }

    pub(super) fn skip(&mut self, entry: Entry, reason: Skipped) {
        self.report.skip(entry.text, entry.line, reason);
        self.sink.skipped(entry, reason);
    }
}

/// The word in `cat 12`, `1. cat`, `- cat`, `"cat"` or `cat # a pet`. A phrase is left whole.
pub fn bare_word(entry: &str) -> &str {
    let comment =
        entry.match_indices('#').find(|&(at, _)| entry[..at].ends_with(char::is_whitespace));
    let entry = trim(comment.map_or(entry, |(at, _)| &entry[..at]));
    let unnumbered = without_numbering(entry);
    let entry = if unnumbered.starts_with(char::is_whitespace) { trim(unnumbered) } else { entry };
    let mut parts = entry.split_whitespace();
    let mut word = parts.next().filter(|_| parts.all(is_number)).unwrap_or(entry);
    // A word that is quoted twice over has been through two programs.
    while let Some(inner) =
        [("\"", "\""), ("“", "”"), ("'", "'"), ("‘", "’"), ("„", "“"), ("«", "»")]
            .iter()
            .find_map(|(open, close)| word.strip_prefix(open)?.strip_suffix(close))
    {
        word = inner;
    }
    word
}

/// Whether `text` is one word to a reader, though it may be none to a game, as `it's` is not.
pub(super) fn is_wordlike(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && text
            .chars()
            .all(|c| c.is_alphabetic() || is_mark(c) || is_invisible(c) || "'’-".contains(c))
}
