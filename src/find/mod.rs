//! Solving a word search from its bank.

mod entry;
mod evidence;
mod findings;
mod given;
mod key;
mod reading;
mod search;

use std::collections::HashMap;

use gridlex_base::prelude::*;
use gridlex_lists::{TextReader, TextReaderExt};

use self::entry::Entry;
pub use self::findings::{Findings, FoundEntry, MissingEntry, NearMiss};
use self::given::GivenWords;
use self::reading::{Context, Split};
use self::search::Searcher;
use crate::board::{Board, PictureOptions, text_or_picture};
use crate::cancel::Cancel;
use crate::dictionary::ListOptions;
use crate::error::{Error, Result};
use crate::message::{At, Message, message};
use crate::rules::Rules;
use crate::text::quote;

/// Reading keeps each tile's place in the text, which takes some 20 bytes.
const MAX_PUZZLE_BYTES: usize = 32 << 20;
/// More notes of one kind would bury the others.
const MAX_NOTES: usize = 5;

/// Reads a word search as people have it: a grid with its bank, and perhaps a title, instructions
/// and a key. It takes text, tables, workbooks, Markdown and JSON, in time linear in them.
///
/// ```
/// use gridlex::{ListOptions, WordSearchReader};
/// let page = "Pond life\n\nF R O G\nT O A D\nN E X T\n\nFind: frog, toad, newt";
/// let reader = WordSearchReader::new("word-search".parse()?, &ListOptions::default());
/// let findings = reader.parse(page)?.solve()?;
/// assert_eq!((findings.found().len(), findings.leftover().as_str()), (2, "next"));
/// assert_eq!(findings.missing()[0].near_miss.as_ref().unwrap().cell.to_string(), "C3");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WordSearchReader {
    rules: Rules,
    options: ListOptions,
    size: Option<(usize, usize)>,
    cancel: Cancel,
    given: GivenWords,
}

/// A grid, and the entries to find in it. Every method is O(1) unless it says otherwise.
#[derive(Clone, Debug)]
pub struct WordSearch {
    board: Board,
    entries: Vec<Entry>,
    title: Option<String>,
    rules: Rules,
    assumes_english: bool,
    cancel: Cancel,
    messages: Vec<Message>,
}

impl WordSearchReader {
    /// Of the rules, only the moves and the Q rule matter. The options give the language, and
    /// describe any list for [`Self::seek_list`].
    pub fn new(rules: Rules, options: &ListOptions) -> Self {
        let given = GivenWords::default();
        Self { rules, options: options.clone(), size: None, cancel: Cancel::default(), given }
    }

    /// Says how large the grid is, which settles any doubt about where it ends.
    #[must_use]
    pub fn size(self, rows: usize, columns: usize) -> Self {
        Self { size: Some((rows, columns)), ..self }
    }

    /// Lets the reading and the solving be stopped.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Adds a word or a phrase to seek, in place of the puzzle's own bank.
    pub fn seek(&mut self, entry: &str) -> Result<()> {
        self.given.add(entry)
    }

    /// As [`Self::seek`], for each entry of a word list.
    pub fn seek_list(&mut self, list: TextReader<'_>) -> Result<()> {
        self.given.add_list(self.options.apply_to(list)?, &self.options)
    }

    /// Reads a puzzle of up to 32 MiB from its text.
    pub fn parse(&self, text: &str) -> Result<WordSearch> {
        check_length(text.len())?;
        let unnamed = TextReader::in_memory("the puzzle", Vec::new());
        let source = self.options.parts.iter().fold(unnamed, |reader, name| reader.part(name));
        self.parse_from(text, &source)
    }

    /// Reads all of `reader` as one puzzle. Of a [`Picture`](crate::Picture), only the grid is read.
    pub fn read(&self, reader: TextReader<'_>) -> Result<WordSearch> {
        let mut reader = self.options.apply_to(reader)?;
        let mut length = 0;
        let hints =
            PictureOptions { size: self.size, language: self.options.language, corners: None };
        let (text, is_picture) = text_or_picture(&mut reader, &hints, |block| {
            length += block.len();
            check_length(length)
        })?;
        if is_picture && self.given.is_empty() {
            let cause = "only the grid is read from a picture, and not the words to seek";
            return Err(reader.named(Error::input(format!("{cause}; give them after the puzzle"))));
        }
        let mut search = self.parse_from(&text, &reader).map_err(|error| reader.named(error))?;
        search.messages.extend(reader.messages());
        Ok(search)
    }

    fn parse_from(&self, text: &str, source: &TextReader) -> Result<WordSearch> {
        let language = self.options.list_language()?;
        let context = Context {
            language,
            rules: &self.rules,
            options: &self.options,
            size: self.size,
            cancel: &self.cancel,
            given: &self.given,
            source,
        };
        let Split { board, mut entries, title, notes } = reading::split(text, &context)?;
        let place = |note: Message| note.at(At::Input(source.name()));
        let mut messages = Vec::from_iter(notes.into_iter().map(place));
        if !self.given.is_empty() {
            if !entries.is_empty() {
                messages.push("sought only the words given, and not the puzzle's own bank".into());
            }
            let searcher = context.searcher(&board);
            entries = self.given.entries(searcher, &mut messages)?;
        }
        let entries = distinct(entries.iter().map(|it| Entry::new(it, language)), &mut messages);
        Ok(WordSearch {
            board,
            entries,
            title,
            rules: self.rules,
            assumes_english: self.options.language.is_none(),
            cancel: self.cancel.clone(),
            messages,
        })
    }
}

impl WordSearch {
    /// The grid.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The entries as they were written, without repeats.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(|entry| entry.text.as_str())
    }

    /// What the user should know about how the puzzle was read.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// Finds every place of each entry. With straight moves it is linear in the grid, the bank and
    /// the places, of which there may be 2,000,000.
    pub fn solve(&self) -> Result<Findings> {
        let searcher = Searcher { board: &self.board, rules: &self.rules, cancel: &self.cancel };
        let mut findings = Findings::new(searcher, &self.entries)?;
        findings.title.clone_from(&self.title);
        if self.assumes_english {
            findings.expect_english()?;
        }
        Ok(findings)
    }
}

fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_PUZZLE_BYTES {
        return Err(Error::limit("past the limit of 32 MiB for a word search"));
    }
    Ok(())
}

/// Keeps the first of the entries that have the same letters.
fn distinct(entries: impl Iterator<Item = Entry>, messages: &mut Vec<Message>) -> Vec<Entry> {
    let mut kept = Vec::<Entry>::new();
    let mut firsts = HashMap::new();
    let mut notes = Vec::new();
    for entry in entries {
        let letters = entry.word.clone().unwrap_or_else(|| entry.text.clone());
        let first = *firsts.entry(letters).or_insert(kept.len());
        let name = || quote(&entry.text);
        let note = match kept.get(first) {
            _ if notes.len() == MAX_NOTES => None,
            Some(first) if first.text.to_lowercase() == entry.text.to_lowercase() => {
                Some(message!(name(), " is listed more than once, and is shown once"))
            }
            Some(first) => Some(message!(name(), " has the letters of ", quote(&first.text))),
            None => entry.word.is_none().then(|| {
                let cause =
                    " cannot be in a grid, whose entries are up to 100 letters and no digit";
                message!(name(), cause).warning()
            }),
        };
        notes.extend(note.filter(|note| !notes.contains(note)));
        if first == kept.len() {
            kept.push(entry);
        }
    }
    messages.extend(notes);
    kept
}
