//! A short list read as its writer meant it: phrases whole, in order, and with their clues.

use gridlex_base::error::Result;
use gridlex_base::message::{Message, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::headings::is_title;
use super::text::bare_word;
use super::{Entry, EntrySink, ReadOptions, Skipped};
use crate::TextReader;
use crate::table::is_number;

/// It bounds the memory for a wrong file. A list that gives this many may have had more.
pub const MAX_PHRASES: usize = 500_001;

pub struct Phrase {
    pub text: String,
    pub clue: Option<String>,
    pub line: u64,
}

impl Phrase {
    /// `None` if the entry is nothing but decoration.
    pub(super) fn of(Entry { text, line, clue, .. }: Entry) -> Option<Self> {
        // A list of counts has lost them by now, so this number is part of the entry.
        let bare = bare_word(text);
        let ends_in_number = text.strip_prefix(bare).is_some_and(|rest| is_number(rest.trim()));
        let text = if ends_in_number { text } else { bare }.trim_end_matches([',', ';']);
        (!text.is_empty()).then(|| Self {
            text: text.to_owned(),
            clue: clue.map(str::to_owned),
            line,
        })
    }
}

impl EntrySink for Vec<Phrase> {
    fn wants_phrases(&self) -> bool {
        true
    }

    fn offer(&mut self, entry: Entry) -> Result<Result<(), Skipped>> {
        let has_room = self.len() < MAX_PHRASES;
        self.extend(Phrase::of(entry).filter(|_| has_room));
        Ok(Ok(()))
    }
}

/// The entries, whatever characters they hold, and what there is to say about them.
pub fn read_phrases(
    reader: TextReader<'_>,
    options: &ReadOptions,
) -> Result<(Vec<Phrase>, Vec<Message>)> {
    let mut phrases = Vec::<Phrase>::new();
    let mut report = super::read(reader, options, &mut phrases)?;
    while let [first, second, ..] = &phrases[..]
        && first.line < second.line
        && (is_title(&first.text) || heads_clues(&phrases))
    {
        let note = format!("skipped line {}, {}, as a title", first.line, quote(&first.text));
        report.note(message!(note).warning());
        phrases.remove(0);
    }
    Ok((phrases, report.into_notes()))
}

/// Whether the first entry is a line of prose above words that have clues.
fn heads_clues(phrases: &[Phrase]) -> bool {
    let is_prose = |phrase: &&Phrase| {
        phrase.clue.as_ref().is_none_or(String::is_empty) && phrase.text.contains(' ')
    };
    let (heading, rest) = phrases.split_at(phrases.iter().take_while(is_prose).count());
    !heading.is_empty()
        && rest.len() > 2 * heading.len()
        && rest.iter().all(|phrase| phrase.clue.as_ref().is_some_and(|clue| !clue.is_empty()))
}
