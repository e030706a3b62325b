//! Telling the user what a word list held besides words.

use std::collections::BTreeMap;
use std::fmt;

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Count, Message, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use crate::table::Syntax;

/// Why an entry is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skipped {
    Apostrophe,
    Hyphen,
    Space,
    Digit,
    Symbol,
    Undecodable,
    TooLong,
    NotText,
}

impl Skipped {
    /// The reason for an entry whose first character that is not a letter is `culprit`.
    pub fn holding(culprit: char) -> Self {
        match culprit {
            '\'' | '’' => Self::Apostrophe,
            '-' | '‐' | '–' => Self::Hyphen,
            char::REPLACEMENT_CHARACTER => Self::Undecodable,
            _ if culprit.is_whitespace() => Self::Space,
            _ if culprit.is_numeric() => Self::Digit,
            _ => Self::Symbol,
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Apostrophe => "written with an apostrophe",
            Self::Hyphen => "written with a hyphen",
            Self::Space => "written with a space",
            Self::Digit => "written with a digit",
            Self::Symbol => "written with a symbol",
            Self::Undecodable => "written with � for a lost letter",
            Self::TooLong => "past the limit of 100 letters",
            Self::NotText => "with no string for a word",
        })
    }
}

/// Lines of one kind that gave no entry.
#[derive(Default)]
pub(super) struct PassedLines {
    count: usize,
    first: u64,
}

impl PassedLines {
    pub(super) fn add(&mut self, line: u64) {
        if self.count == 0 {
            self.first = line;
        }
        self.count += 1;
    }

    fn note(&self, noun: &str, kind: &str) -> Option<String> {
        let lines = Count::of(self.count, noun);
        (self.count > 0).then(|| format!("skipped {lines:#}{kind}, from line {}", self.first))
    }
}

/// The notes about one list.
pub struct Report {
    name: String,
    notes: Vec<Message>,
    /// For each reason, the count and the first example.
    skipped: BTreeMap<Skipped, (usize, String)>,
    /// How many entries were words.
    pub(super) entries: usize,
    pub(super) comments: PassedLines,
    /// The rows of a table that have nothing in the column of words.
    pub(super) wordless: PassedLines,
    /// If the list was a table, its syntax and the line of any header.
    pub(super) table: Option<(Syntax, Option<u64>)>,
    /// False for a list that writes all its words in capitals.
    pub capitals_mark_names: bool,
}

impl Report {
    /// `notes` already name the list.
    pub(super) fn new(name: &str, notes: Vec<Message>) -> Self {
        Self {
            name: name.to_owned(),
            notes,
            skipped: BTreeMap::new(),
            entries: 0,
            comments: PassedLines::default(),
            wordless: PassedLines::default(),
            table: None,
            capitals_mark_names: true,
        }
    }

    pub fn note(&mut self, note: impl Into<Message>) {
        let note = note.into().at(At::Input(&self.name));
        // Each line of a pipe may be read as the one before it was.
        if self.notes.last() != Some(&note) {
            self.notes.push(note);
        }
    }

    /// Tells of the comments too, where the user expects an answer for every line.
    pub(super) fn note_comments(&mut self) {
        self.comments.note("comment", "").into_iter().for_each(|note| self.note(note));
    }

    pub(super) fn skip(&mut self, text: &str, line: u64, reason: Skipped) {
        let example = || format!("{} on line {line}", quote(text));
        self.skipped.entry(reason).or_insert_with(|| (0, example())).0 += 1;
    }

    /// The notes without the summary of skipped entries, for a sink that has seen each one.
    pub fn without_skips(self) -> Vec<Message> {
        self.notes
    }

    /// Fails if most entries were no words, since the list has then most likely been misread.
    /// A list with no word at all is left to the caller, if it `is_main`.
    pub fn check_losses(&self, is_main: bool) -> Result<()> {
        // These are words to a reader, so they show that the list was read rightly.
        let marked = [Skipped::Apostrophe, Skipped::Hyphen].map(|reason| self.skipped.get(&reason));
        let wordlike: usize = marked.into_iter().flatten().map(|(count, _)| count).sum();
        if self.skipped_count() - wordlike <= self.entries + wordlike
            || self.entries == 0 && is_main
        {
            return Ok(());
        }
        Err(Error::input(message!(
            format!("only {} of ", self.entries),
            Count::of(self.entries + self.skipped_count(), "entry").to_string(),
            format!(" can be words; the rest are {}; take those out, or ", self.reasons()),
            Setting::ReadAs,
            " says how the list is set out and skips them"
        )))
    }

    pub fn into_notes(mut self) -> Vec<Message> {
        self.wordless.note("row", " with no word").into_iter().for_each(|note| self.note(note));
        if !self.skipped.is_empty() {
            let entries = Count::of(self.skipped_count(), "entry");
            self.note(format!("skipped {entries}: {}", self.reasons()));
        }
        self.notes
    }

    fn skipped_count(&self) -> usize {
        self.skipped.values().map(|(count, _)| count).sum()
    }

    fn reasons(&self) -> String {
        let reasons = self.skipped.iter();
        let counted =
            reasons.map(|(reason, (count, example))| format!("{count} {reason} (first {example})"));
        counted.collect::<Vec<_>>().join(", ")
    }
}
