//! The words to hide, as the teacher typed them.

use std::sync::{Arc, OnceLock};

use gridlex_base::prelude::*;
use gridlex_lists::list::read_phrases;
use gridlex_lists::{TextReader, TextReaderExt};

use super::clues;
use crate::dictionary::{ListOptions, is_word};
use crate::error::{Error, Result};
use crate::generate::{hidden_form, is_left_off_tiles};
use crate::message::{At, Message, Setting, message};
use crate::query::Audience;
use crate::text::{Language, is_invisible, one_line, quote};

/// More would not fit a page.
const MAX_WORDS: usize = 200;
const MAX_TEXT_CHARS: usize = 400;
/// These leave room for repeats and other columns, and stop a whole dictionary as it is read.
const MAX_LIST_ENTRIES: usize = 2_000;
const MAX_LIST_BYTES: usize = 1 << 20;

/// Words and phrases to hide, in their order, each perhaps with a clue.
#[derive(Clone, Debug)]
pub struct WordBank {
    pub(super) language: Language,
    pub(super) assumes_english: bool,
    pub(super) entries: Vec<BankEntry>,
    notes: Vec<Message>,
    /// The fault if clues are printed: a word has two.
    second_clue: Option<Error>,
    /// The fault if they are not: a list's clues may be words to hide.
    lost_words: Option<Error>,
}

#[derive(Clone, Debug)]
pub(super) struct BankEntry {
    pub text: String,
    pub folded: String,
    pub clue: Option<String>,
    /// Whether a note says that it came again.
    is_repeated: bool,
}

impl BankEntry {
    pub(super) fn new(text: &str, clue: Option<&str>, language: Language) -> Result<Self> {
        let text = one_line(text);
        let clue = clue.map(one_line).filter(|clue| !clue.is_empty());
        if clue.iter().chain([&text]).any(|text| text.chars().count() > MAX_TEXT_CHARS) {
            let fault =
                format!("this or its clue is past the limit of {MAX_TEXT_CHARS} characters");
            return Err(Error::limit(fault).at(At::Text(&text)));
        }
        let folded = hidden_form(&text, language)?;
        if !is_word(&folded) {
            return Err(Error::limit("past the limit of 100 letters").at(At::Text(&text)));
        }
        Ok(Self { text, folded, clue, is_repeated: false })
    }

    /// For a message, which spells out no rude word.
    pub(super) fn quoted(&self, language: Language) -> String {
        let rude = Audience::Children.rude_words(language);
        let is_rude =
            |word: &str| rude.as_ref().is_ok_and(|rude| rude.contains(word).unwrap_or(false));
        let mut words = self.text.split(|c: char| !c.is_alphabetic());
        match is_rude(&self.folded) || words.any(is_rude) {
            true => "a rude word".to_owned(),
            false => quote(&self.text),
        }
    }

    /// What stays the same when an entry is typed twice. `were` and `we're` differ in it.
    fn spelling(&self) -> String {
        let text = self.text.to_lowercase().replace(['’', '‘', '`'], "'").replace(is_invisible, "");
        let words =
            text.split(|c: char| c != '\'' && is_left_off_tiles(c)).filter(|word| !word.is_empty());
        Vec::from_iter(words).join(" ")
    }
}

impl WordBank {
    /// An empty bank. The language decides which accents the tiles keep. O(1).
    pub fn new(language: Language) -> Self {
        Self {
            language,
            assumes_english: false,
            entries: Vec::new(),
            notes: Vec::new(),
            second_clue: None,
            lost_words: None,
        }
    }

    /// Says whether the language is English only because the user named none. If so,
    /// [`Worksheet::new`](super::Worksheet::new) refuses words that look like another. O(1).
    #[must_use]
    pub fn assuming_english(self, is_assumed: bool) -> Self {
        Self { assumes_english: is_assumed, ..self }
    }

    /// Adds a word or a phrase, which is hidden without its spaces and punctuation. A repeat is
    /// left out, with a note, but another entry with the same letters is an error. Linear in the
    /// bank, which holds up to 200.
    pub fn add(&mut self, text: &str, clue: Option<&str>) -> Result<()> {
        let entry = BankEntry::new(text, clue, self.language)?;
        let Some(first) = self.entries.iter_mut().find(|first| first.folded == entry.folded) else {
            if self.entries.len() == MAX_WORDS {
                let fault = format!("past the limit of {MAX_WORDS} words for one puzzle");
                return Err(Error::limit(fault + "; split the list"));
            }
            self.entries.push(entry);
            return Ok(());
        };
        if first.spelling() != entry.spelling() {
            let [first, second] = [&*first, &entry].map(|entry| entry.quoted(self.language));
            let cause = format!("{first} and {second} would be the same tiles");
            return Err(Error::input(cause + "; leave one of them out"));
        }
        if first.clue.is_none() {
            first.clue.clone_from(&entry.clue);
        } else if entry.clue.is_some() && entry.clue != first.clue && self.second_clue.is_none() {
            let fault = message!(
                Setting::Clues,
                ": ",
                entry.quoted(self.language),
                " has two clues; keep one"
            );
            self.second_clue = Some(Error::input(fault));
        }
        if !std::mem::replace(&mut first.is_repeated, true) {
            let word = entry.quoted(self.language);
            self.notes.push(format!("{word} is listed more than once, and is hidden once").into());
        }
        Ok(())
    }

    /// Adds the entries of a word list. A table's next column, or what follows a word and a dash
    /// or a colon, is its clue. An entry that cannot be hidden is an error. Linear in the list.
    pub fn add_list(&mut self, reader: TextReader<'_>, options: &ListOptions) -> Result<()> {
        let name = reader.name().to_owned();
        let opening = Arc::new(OnceLock::new());
        let seen = Arc::clone(&opening);
        let mut bytes = 0;
        let reader = reader.with_filter(Box::new(move |lines, _, _| {
            seen.get_or_init(|| lines.text.clone());
            bytes += lines.text.len();
            if bytes > MAX_LIST_BYTES { Err(too_long_a_list()) } else { Ok(None) }
        }));
        let (phrases, notes) = read_phrases(options.apply_to(reader)?, &options.for_layouts())?;
        self.notes.extend(notes);
        if phrases.is_empty() {
            let fault = "there is no word in it; write a word or a phrase a line";
            return Err(Error::input(fault).at(At::Input(&name)));
        }
        if phrases.len() > MAX_LIST_ENTRIES {
            return Err(too_long_a_list().at(At::Input(&name)));
        }
        if options.column.is_none() && options.read_as.is_none() && self.lost_words.is_none() {
            let doubt = clues::doubt(&phrases, opening.get().map_or("", String::as_str));
            self.lost_words = doubt.map(|error| error.at(At::Input(&name)));
        }
        phrases.iter().try_for_each(|phrase| {
            self.add(&phrase.text, phrase.clue.as_deref())
                .map_err(|error| error.at(At::Line(phrase.line)).at(At::Input(&name)))
        })
    }

    /// What the user should know about how the entries were read. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.notes
    }

    pub(super) fn expect_no_lost_words(&self) -> Result<()> {
        self.lost_words.clone().map_or(Ok(()), Err)
    }

    pub(super) fn expect_clues(&self) -> Result<()> {
        let Some(entry) = self.entries.iter().find(|entry| entry.clue.is_none()) else {
            return self.second_clue.clone().map_or(Ok(()), Err);
        };
        let fix = " has no clue; write one beside it in the list, as in: cat, a small pet";
        Err(Error::input(message!(Setting::Clues, ": ", entry.quoted(self.language), fix)))
    }
}

fn too_long_a_list() -> Error {
    let limits = "200 different words, 2,000 entries or 1 MiB";
    Error::limit(format!("past the limit of {limits} for one puzzle; split the list"))
}
