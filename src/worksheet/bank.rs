//! The words to hide, as the teacher typed them.

use crate::dictionary::{ListOptions, is_word, read_phrases};
use crate::error::{Error, Result};
use crate::message::{At, Message, Setting, message};
use crate::text::{Language, TextReader, is_invisible, one_line, quote};

/// More would not fit a page.
const MAX_WORDS: usize = 200;
const MAX_TEXT_CHARS: usize = 400;

/// Words and phrases to hide, in their order, each perhaps with a clue.
#[derive(Clone, Debug)]
pub struct WordBank {
    pub(super) language: Language,
    pub(super) entries: Vec<BankEntry>,
    notes: Vec<Message>,
}

#[derive(Clone, Debug)]
pub(super) struct BankEntry {
    pub text: String,
    pub folded: String,
    pub clue: Option<String>,
}

impl WordBank {
    /// An empty bank. The language decides which accents the tiles keep. O(1).
    pub fn new(language: Language) -> Self {
        Self { language, entries: Vec::new(), notes: Vec::new() }
    }

    /// Adds a word or a phrase, which is hidden without its spaces and punctuation. A repeat is
    /// left out, with a note. Linear in the bank, which holds up to 200.
    pub fn add(&mut self, text: &str, clue: Option<&str>) -> Result<()> {
        let text = one_line(text);
        let folded = hidden_form(&text, self.language)?;
        let clue = clue.map(one_line).filter(|clue| !clue.is_empty());
        if !is_word(&folded) {
            return Err(Error::limit("past the limit of 100 letters").at(At::Text(&text)));
        }
        if clue.iter().chain([&text]).any(|text| text.chars().count() > MAX_TEXT_CHARS) {
            let fault =
                format!("an entry or its clue is past the limit of {MAX_TEXT_CHARS} characters");
            return Err(Error::limit(fault).at(At::Text(&text)));
        }
        if let Some(first) = self.entries.iter().find(|entry| entry.folded == folded) {
            let cause = match first.text == text {
                true => "is listed twice".to_owned(),
                false => format!("has the letters of {}", quote(&first.text)),
            };
            let note = format!("{} {cause}, so it is left out", quote(&text));
            self.notes.push(message!(note).warning());
        } else if self.entries.len() == MAX_WORDS {
            return Err(Error::limit(format!(
                "past the limit of {MAX_WORDS} words for one puzzle; split the list"
            )));
        } else {
            self.entries.push(BankEntry { text, folded, clue });
        }
        Ok(())
    }

    /// Adds the entries of a word list. A table's next column, or what follows a word and a dash
    /// or a colon, is its clue. An entry that cannot be hidden is an error. Linear in the list.
    pub fn add_list(&mut self, reader: TextReader<'_>, options: &ListOptions) -> Result<()> {
        let name = reader.name().to_owned();
        let (phrases, notes) = read_phrases(reader, options)?;
        self.notes.extend(notes);
        if phrases.is_empty() {
            let fault = "there is no word in it; write a word or a phrase a line";
            return Err(Error::input(fault).at(At::Input(&name)));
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

    /// A warning, if every clue is so short that it may have been meant as a word to hide.
    pub(super) fn doubtful_clues(&self) -> Option<Message> {
        let mut clues = self.entries.iter().filter_map(|entry| entry.clue.as_deref());
        let first = clues.clone().next()?;
        let cause =
            format!("{} and its like are taken as clues, and are not hidden; ", quote(first));
        let warning = message!(cause, "to hide them, put each word on a line of its own").warning();
        clues.all(|clue| clue.split(' ').count() <= 2).then_some(warning)
    }

    pub(super) fn expect_clues(&self) -> Result<()> {
        let Some(entry) = self.entries.iter().find(|entry| entry.clue.is_none()) else {
            return Ok(());
        };
        let fix = " has no clue; write one beside it in the list, as in: cat, a small pet";
        Err(Error::input(message!(Setting::Clues, ": ", quote(&entry.text), fix)))
    }
}

/// The letters of a phrase, folded.
pub(crate) fn hidden_form(text: &str, language: Language) -> Result<String> {
    let is_dropped =
        |c: char| c.is_whitespace() || is_invisible(c) || "'’‘`\"“”-‐‑–—.,:;!?¡¿…".contains(c);
    let letters: String = text.chars().filter(|&c| !is_dropped(c)).collect();
    language.fold(&letters).filter(|folded| !folded.is_empty()).ok_or_else(|| {
        let fault = match letters.chars().find(|c| language.fold(&format!("a{c}")).is_none()) {
            Some(culprit) => {
                format!("'{culprit}' cannot go on a tile; spell it out, or leave it out")
            }
            None => "there is no letter to hide".to_owned(),
        };
        Error::input(fault).at(At::Text(text))
    })
}
