//! A short list read as its writer meant it: phrases whole, in order, and with their clues.

use gridlex_base::error::Result;
use gridlex_base::message::{Message, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::entries::bare_word;
use super::headings::is_word_heading;
use super::{Entry, EntrySink, ReadOptions, Skipped};
use crate::TextReader;
use crate::table::{is_among, is_number};

/// Far more than any use for phrases has, which bounds the memory for a wrong file.
const MAX_PHRASES: usize = 10_000;

const LIST_NAMES: &str = "list spelling spellings vocabulary words group";
/// What lists are numbered by, in the built-in languages.
const COUNTED_PARTS: &str = "week day term year grade class unit lesson chapter level set stage part test \
    puzzle semaine liste leçon unité woche lektion klasse semana lista tema unidad lección les thema groep";

pub struct Phrase {
    pub text: String,
    pub clue: Option<String>,
    pub line: u64,
}

impl EntrySink for Vec<Phrase> {
    fn wants_phrases(&self) -> bool {
        true
    }

    fn offer(&mut self, Entry { text, line, clue, .. }: Entry) -> Result<Result<(), Skipped>> {
        // A list of counts has lost them by now, so this number is part of the entry.
        let bare = bare_word(text);
        let ends_in_number = text.strip_prefix(bare).is_some_and(|rest| is_number(rest.trim()));
        let text = if ends_in_number { text } else { bare }.trim_end_matches([',', ';']);
        if !text.is_empty() && self.len() < MAX_PHRASES {
            self.push(Phrase { text: text.to_owned(), clue: clue.map(str::to_owned), line });
        }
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

/// As in `Week 12` or `Spelling words`, and not `Apollo 11`.
pub(super) fn is_title(line: &str) -> bool {
    let words = || line.split([' ', '#', ':', ',']).filter(|word| !word.is_empty());
    let ends_as_list = words().next_back().is_some_and(|last| is_among(LIST_NAMES, last));
    let names_a_list = is_word_heading(line) || ends_as_list && line.contains(' ');
    let is_numbered = words().any(|word| word.starts_with(char::is_numeric))
        && words().any(|word| is_among(COUNTED_PARTS, word) || is_among(LIST_NAMES, word));
    line.starts_with(char::is_uppercase) && (names_a_list || is_numbered)
}
