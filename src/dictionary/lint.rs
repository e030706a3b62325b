//! The entries of a word list that its keeper would want to look at.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use gridlex_lists::list::{self, Entry, EntrySink, Skipped};
use hashbrown::HashTable;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::builder::fold_entry;
use super::source::{Source, SourceKind};
use super::{Dictionary, ListOptions};
use crate::error::Result;
use crate::limits;
use crate::message::Message;
use crate::names::named;
use crate::text::{Language, is_invisible};

/// What is doubtful about an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// An earlier entry is the same, apart from case.
    Duplicate,
    /// It holds a digit, a space or a symbol, so a dictionary skips it.
    NotLetters,
    /// It has letters of two scripts, such as a Cyrillic е in a Latin word.
    MixedScripts,
    /// It is past the limit of 100 letters, so a dictionary skips it.
    TooLong,
    /// It holds a character that nobody sees, such as a soft hyphen.
    Invisible,
    /// It was written or read in the wrong encoding.
    Garbled,
}

named!(Problem, "problem is", {
    Duplicate => "duplicate",
    NotLetters => "not-letters",
    MixedScripts => "mixed-scripts",
    TooLong => "too-long",
    Invisible => "invisible",
    Garbled => "garbled",
});

/// One problem with one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The entry's line, from 1. For a compiled dictionary, it is a line of its list of spellings.
    pub line: u64,
    /// As written.
    pub entry: String,
    /// What is doubtful.
    pub problem: Problem,
    /// For a duplicate, the line of the first.
    pub first_line: Option<u64>,
}

/// What [`Source::lint`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lint {
    /// In the list's order.
    pub doubts: Vec<Doubt>,
    /// How many entries there were.
    pub entries: usize,
    /// What the user should know about how the list was read.
    pub messages: Vec<Message>,
}

impl Source<'_> {
    /// Finds every doubtful entry. Of a Hunspell dictionary, it looks at the stems. Linear in the list.
    ///
    /// ```
    /// use gridlex::{ListOptions, Problem, Source};
    /// let lint = Source::read("mine", &b"cat\ndog\nCat\n"[..])?.lint(&ListOptions::default())?;
    /// assert_eq!((lint.doubts[0].line, lint.doubts[0].problem), (3, Problem::Duplicate));
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn lint(self, options: &ListOptions) -> Result<Lint> {
        let mut doubts = Vec::new();
        let lint = self.lint_each(options, |doubt| {
            doubts.push(doubt);
            ControlFlow::Continue(())
        })?;
        Ok(Lint { doubts, ..lint })
    }

    /// As [`Self::lint`], but each doubt goes to `each` as it is found, and none is kept. If `each`
    /// breaks, this fails as [`Cancelled`](crate::ErrorKind::Cancelled).
    pub(crate) fn lint_each(
        self,
        options: &ListOptions,
        mut each: impl FnMut(Doubt) -> ControlFlow<()>,
    ) -> Result<Lint> {
        let language = options.language.or(self.dictionary().map(Dictionary::language));
        let mut linter = Linter {
            language: options.with_house_rules(language.unwrap_or_default())?,
            seen: Seen::default(),
            each: &mut each,
            is_stopped: false,
            entries: 0,
            folded: String::new(),
        };
        let messages = match self.content {
            SourceKind::List(reader) => {
                list::read(options.apply_to(*reader)?, &options.for_layouts(), &mut linter)?
                    .without_skips()
            }
            SourceKind::Dictionary(dictionary) => {
                let spelled = dictionary.words()?.enumerate().flat_map(|(index, word)| {
                    let plain = dictionary.spellings(index).next().is_none().then_some(word);
                    dictionary.spellings(index).chain(plain)
                });
                spelled.zip(1..).try_for_each(|(text, line)| {
                    linter.offer(Entry { text, line, count: None, clue: None }).map(drop)
                })?;
                Vec::new()
            }
        };
        linter.go_on()?;
        Ok(Lint { doubts: Vec::new(), entries: linter.entries, messages })
    }
}

/// The line on which each spelling first came. A map of strings would take four times the memory.
#[derive(Default)]
struct Seen {
    /// For each spelling, its line in four bytes, its text, and [`Self::END`].
    records: Vec<u8>,
    starts: HashTable<u32>,
    hasher: RandomState,
}

impl Seen {
    /// No text has this byte.
    const END: u8 = 0xFF;

    /// The line of the same spelling if there was one. If not, this one is remembered.
    fn first_line(&mut self, spelling: &[u8], line: u64) -> Result<Option<u64>> {
        let Self { records, starts, hasher } = self;
        let hash = hasher.hash_one(spelling);
        if let Some(&start) = starts.find(hash, |&start| Self::record(records, start).1 == spelling)
        {
            return Ok(Some(Self::record(records, start).0.into()));
        }
        let start = u32::try_from(records.len()).map_err(|_| limits::too_many_words())?;
        records.extend(u32::try_from(line).map_err(|_| limits::too_many_words())?.to_le_bytes());
        records.extend(spelling);
        records.push(Self::END);
        starts.insert_unique(hash, start, |&start| hasher.hash_one(Self::record(records, start).1));
        Ok(None)
    }

    fn record(records: &[u8], start: u32) -> (u32, &[u8]) {
        let (line, rest) = records[start as usize..].split_first_chunk().expect("it has a line");
        let length = memchr::memchr(Self::END, rest).expect("it has an end");
        (u32::from_le_bytes(*line), &rest[..length])
    }
}

struct Linter<'a> {
    language: Language,
    /// In lower case.
    seen: Seen,
    each: &'a mut dyn FnMut(Doubt) -> ControlFlow<()>,
    is_stopped: bool,
    entries: usize,
    folded: String,
}

impl Linter<'_> {
    fn doubt(
        &mut self,
        Entry { text, line, .. }: Entry,
        problem: Problem,
        first_line: Option<u64>,
    ) {
        if !self.is_stopped {
            let doubt = Doubt { line, entry: text.to_owned(), problem, first_line };
            self.is_stopped = (self.each)(doubt).is_break();
        }
    }

    fn go_on(&self) -> Result<()> {
        if self.entries > limits::LIST_WORDS {
            return Err(limits::too_many_words());
        }
        if self.is_stopped { Err(crate::cancel::cancelled()) } else { Ok(()) }
    }
}

impl EntrySink for Linter<'_> {
    fn wants_forms(&self) -> bool {
        false
    }

    fn offer(&mut self, entry: Entry) -> Result<Result<(), Skipped>> {
        self.go_on()?;
        self.folded.clear();
        if let Err(reason) = fold_entry(entry.text, self.language, &mut self.folded) {
            return Ok(Err(reason));
        }
        self.entries += 1;
        let text = entry.text;
        let spelling = if text.is_ascii() {
            text.to_ascii_lowercase()
        } else {
            text.replace(is_invisible, "").to_lowercase().nfc().collect()
        };
        if let Some(first) = self.seen.first_line(spelling.as_bytes(), entry.line)? {
            self.doubt(entry, Problem::Duplicate, Some(first));
        }
        let found = [
            (Problem::Garbled, is_garbled(text)),
            (Problem::MixedScripts, mixes_scripts(text)),
            (Problem::Invisible, text.contains(is_invisible)),
        ];
        found
            .into_iter()
            .filter(|(_, is_found)| *is_found)
            .for_each(|(problem, _)| self.doubt(entry, problem, None));
        Ok(Ok(()))
    }

    fn skipped(&mut self, entry: Entry, reason: Skipped) {
        self.entries += 1;
        let problem = match reason {
            Skipped::TooLong => Problem::TooLong,
            Skipped::Undecodable => Problem::Garbled,
            _ if is_garbled(entry.text) => Problem::Garbled,
            _ => Problem::NotLetters,
        };
        self.doubt(entry, problem, None);
    }
}

/// Whether this is UTF-8 that was once read as Windows-1252, as in `cafÃ©`.
fn is_garbled(text: &str) -> bool {
    if !text.contains(['Â', 'Ã', 'Ä', 'Å', 'Î', 'Ï', 'Ð', 'Ñ', 'â']) {
        return false;
    }
    let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(text);
    !is_lossy && str::from_utf8(&bytes).is_ok()
}

fn mixes_scripts(word: &str) -> bool {
    // Japanese and Korean rightly write one word in several.
    let family = |c: char| match c.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => {
            Some(Script::Han)
        }
        script => Some(script),
    };
    let mut scripts = word.chars().filter_map(family);
    !word.is_ascii() && scripts.next().is_some_and(|first| scripts.any(|script| script != first))
}
