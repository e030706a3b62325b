//! Telling the user what a word list held besides words.

use std::collections::BTreeMap;
use std::fmt;

use crate::message::{At, Count, Message};
use crate::text::quote;

/// Why an entry is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::dictionary) enum Skipped {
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
    pub(in crate::dictionary) fn holding(culprit: char) -> Self {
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
            Self::Undecodable => "not valid in the file's encoding",
            Self::TooLong => "past the limit of 100 letters",
            Self::NotText => "not a JSON string",
        })
    }
}

/// The notes about one list.
pub(in crate::dictionary) struct Report {
    name: String,
    notes: Vec<Message>,
    /// For each reason, the count and the first example.
    skipped: BTreeMap<Skipped, (usize, String)>,
}

impl Report {
    pub(in crate::dictionary) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), notes: Vec::new(), skipped: BTreeMap::new() }
    }

    pub(in crate::dictionary) fn note(&mut self, note: impl Into<Message>) {
        self.notes.push(note.into().at(At::Input(&self.name)));
    }

    pub(super) fn note_verbatim(&mut self, note: Vec<Message>) {
        self.notes.extend(note);
    }

    pub(super) fn skip(&mut self, reason: Skipped, entry: &str, line: Option<u64>) {
        let example = || match line {
            Some(line) => format!("{} on line {line}", quote(entry)),
            None => quote(entry),
        };
        self.skipped.entry(reason).or_insert_with(|| (0, example())).0 += 1;
    }

    pub(in crate::dictionary) fn into_notes(mut self) -> Vec<Message> {
        let total: usize = self.skipped.values().map(|(count, _)| count).sum();
        if total > 0 {
            let reasons = self
                .skipped
                .iter()
                .map(|(reason, (count, example))| format!("{count} {reason} (first {example})"));
            let reasons = reasons.collect::<Vec<_>>().join(", ");
            self.note(format!("skipped {}: {reasons}", Count::of(total, "entry")));
        }
        self.notes
    }
}
