//! The words to hide, as the teacher typed them.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use gridlex_base::prelude::*;
use gridlex_lists::list::{Phrase, read_phrases};
use gridlex_lists::{TextReader, TextReaderExt};

use super::clues;
use crate::dictionary::{ListOptions, is_word};
use crate::error::{Error, Result};
use crate::generate::{hidden_form, is_left_off_tiles};
use crate::message::{At, Message, Setting, message};
use crate::query::Audience;
use crate::text::{Language, is_invisible, one_line, quote};

/// A puzzle hides far fewer, but may pick them from so many.
const MAX_WORDS: usize = 10_000;
const MAX_TEXT_CHARS: usize = 400;
/// It leaves room for other columns, and stops a whole dictionary as it is read.
const MAX_LIST_BYTES: usize = 1 << 20;

/// Words and phrases to hide, in their order, each perhaps with a clue.
#[derive(Clone, Debug)]
pub struct WordBank {
    pub(super) language: Language,
    pub(super) assumes_english: bool,
    pub(super) entries: Vec<BankEntry>,
    /// The index of the entry with each [spelling](BankEntry::spelling).
    places: HashMap<String, usize>,
    /// The name of the last list that was added.
    source: Option<String>,
    notes: Vec<Message>,
    /// The fault if clues are printed: a word has two.
    second_clue: Option<Error>,
    /// The fault if they are not: a list's clues may be words to hide.
    pub(super) lost_words: Option<Error>,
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
            places: HashMap::new(),
            source: None,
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
    /// left out, with a note. Entries with the same tiles, such as `its` and `it's`, are both
    /// printed, and share one place. Linear in the entry. A bank holds up to 10,000.
    pub fn add(&mut self, text: &str, clue: Option<&str>) -> Result<()> {
        let entry = BankEntry::new(text, clue, self.language)?;
        let Some(&place) = self.places.get(&entry.spelling()) else {
            if self.entries.len() == MAX_WORDS {
                return Err(too_long_a_list());
            }
            self.places.insert(entry.spelling(), self.entries.len());
            self.entries.push(entry);
            return Ok(());
        };
        let first = &mut self.entries[place];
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
        let (reader, opening) = watched(reader, MAX_LIST_BYTES, too_long_a_list);
        let (phrases, notes) = read_phrases(options.apply_to(reader)?, &options.for_layouts())?;
        self.notes.extend(notes);
        if phrases.is_empty() {
            return Err(no_word().at(At::Input(&name)));
        }
        if self.lost_words.is_none() {
            let doubt = clues::doubt(&phrases, opening.get().map_or("", String::as_str), options);
            self.lost_words = doubt.map(|error| error.at(At::Input(&name)));
        }
        let added = self.add_phrases(&phrases).map_err(|error| error.at(At::Input(&name)));
        self.source = Some(name);
        added
    }

    pub(super) fn add_phrases(&mut self, phrases: &[Phrase]) -> Result<()> {
        phrases.iter().try_for_each(|phrase| {
            self.add(&phrase.text, phrase.clue.as_deref())
                .map_err(|error| error.at(At::Line(phrase.line)))
        })
    }

    /// Puts the name of its list before an error about the whole bank.
    pub(super) fn named(&self, error: Error) -> Error {
        self.source.iter().fold(error, |error, name| error.at(At::Input(name)))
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

/// A reader that refuses more than `most` bytes as they come, and the start of its text once that has come.
pub(super) fn watched(
    reader: TextReader<'_>,
    most: usize,
    refusal: fn() -> Error,
) -> (TextReader<'_>, Arc<OnceLock<String>>) {
    let opening = Arc::new(OnceLock::new());
    let seen = Arc::clone(&opening);
    let mut bytes = 0;
    let reader = reader.with_filter(Box::new(move |lines, _, _| {
        seen.get_or_init(|| lines.text.clone());
        bytes += lines.text.len();
        if bytes > most { Err(refusal()) } else { Ok(None) }
    }));
    (reader, opening)
}

pub(super) fn no_word() -> Error {
    Error::input("there is no word in it; write a word or a phrase a line")
}

fn too_long_a_list() -> Error {
    Error::limit("past the limit of 10,000 words or 1 MiB in a worksheet's list; split the list")
}
