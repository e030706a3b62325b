//! A short list read as its writer meant it: phrases whole, in order, and with their clues.

use super::entries::bare_word;
use super::table::is_word_heading;
use super::{Entry, ListOptions, Sink, Skipped};
use crate::error::Result;
use crate::message::{Message, message};
use crate::text::{TextReader, quote};

/// Far more than any use for phrases has, which bounds the memory for a wrong file.
const MAX_PHRASES: usize = 10_000;

pub(crate) struct Phrase {
    pub text: String,
    pub clue: Option<String>,
    pub line: u64,
}

impl Sink for Vec<Phrase> {
    fn wants_phrases(&self) -> bool {
        true
    }

    fn offer(&mut self, Entry { text, line, clue, .. }: Entry) -> Result<Result<(), Skipped>> {
        let text = bare_word(text).trim_end_matches([',', ';']);
        if !text.is_empty() && self.len() < MAX_PHRASES {
            self.push(Phrase { text: text.to_owned(), clue: clue.map(str::to_owned), line });
        }
        Ok(Ok(()))
    }
}

/// The entries, whatever characters they hold, and what there is to say about them.
pub(crate) fn read_phrases(
    reader: TextReader<'_>,
    options: &ListOptions,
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

/// As in `Week 12` or `Spelling words`.
fn is_title(line: &str) -> bool {
    let names_a_list = is_word_heading(line)
        || ["list", "spelling", "spellings", "vocabulary"]
            .iter()
            .any(|end| line.to_lowercase().ends_with(end))
            && line.contains(' ');
    let is_numbered = line.split([' ', '#']).skip(1).any(|word| word.starts_with(char::is_numeric));
    line.starts_with(char::is_uppercase) && (names_a_list || is_numbered)
}
