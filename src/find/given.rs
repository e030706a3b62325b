//! Words that are given apart from the puzzle, one by one or in lists.

use gridlex_base::prelude::*;
use gridlex_lists::list::{MAX_PHRASES, ReadOptions, read_phrases};
use gridlex_lists::{TextReader, TextReaderExt};

use super::evidence::Evidence;
use super::search::Searcher;
use crate::dictionary::ListOptions;
use crate::error::{Error, Result};
use crate::message::{At, Message};

/// So many entries or clues of a list are enough to show how it is set out.
const SAMPLE: usize = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct GivenWords {
    typed: Vec<String>,
    lists: Vec<GivenList>,
}

/// A list whose layout the grid may yet correct.
#[derive(Clone, Debug)]
pub(super) struct GivenList {
    pub entries: Vec<String>,
    /// What stands beside the entries.
    clues: Vec<String>,
    /// The entries if those clues are entries too.
    with_clues: Vec<String>,
    /// Whether the user has named its layout or its column.
    is_described: bool,
    notes: Vec<Message>,
}

impl GivenWords {
    pub(super) fn is_empty(&self) -> bool {
        self.typed.is_empty() && self.lists.is_empty()
    }

    pub(super) fn add(&mut self, entry: &str) -> Result<()> {
        if !entry.contains(char::is_alphanumeric) {
            return Err(Error::input("there is no letter to seek").at(At::Text(entry)));
        }
        self.typed.push(entry.to_owned());
        check_count(self.typed.len())
    }

    pub(super) fn add_list(&mut self, mut reader: TextReader, options: &ListOptions) -> Result<()> {
        let text = reader.read_list()?;
        let mut list = GivenList::read(&text, &reader, options)?;
        if list.entries.is_empty() {
            let fault = "there is no word in it; write a word or a phrase a line";
            return Err(reader.named(Error::input(fault)));
        }
        list.notes.extend(reader.messages());
        self.lists.push(list);
        check_count(self.as_read().count())
    }

    /// The entries, before any grid has been asked about them.
    pub(super) fn as_read(&self) -> impl Iterator<Item = &str> {
        let listed = self.lists.iter().flat_map(|list| &list.entries);
        self.typed.iter().chain(listed).map(String::as_str)
    }

    pub(super) fn entries(
        &self,
        searcher: Searcher,
        messages: &mut Vec<Message>,
    ) -> Result<Vec<String>> {
        let mut entries = self.typed.clone();
        for list in &self.lists {
            entries.extend(list.confirmed(searcher, messages)?);
        }
        Ok(entries)
    }
}

impl GivenList {
    /// Reads `text` as if it were all that `source` held.
    pub(super) fn read(text: &str, source: &TextReader, options: &ListOptions) -> Result<Self> {
        let layout = options.for_layouts();
        let (phrases, notes) = read_phrases(source.with_text(text), &layout)?;
        check_count(phrases.len()).map_err(|error| source.named(error))?;
        let is_described = options.column.is_some() || options.read_as.is_some();
        let clues = phrases.iter().filter_map(|phrase| phrase.clue.clone());
        let clues = Vec::from_iter(clues.filter(|clue| !clue.is_empty()).take(SAMPLE));
        let mut with_clues = Vec::new();
        if !clues.is_empty() && !is_described {
            let layout = ReadOptions { read_as: Some("words".to_owned()), ..layout };
            let (words, _) = read_phrases(source.with_text(text), &layout).unwrap_or_default();
            with_clues.extend(words.into_iter().map(|phrase| phrase.text));
        }
        let texts = phrases.into_iter().map(|phrase| phrase.text);
        let entries = texts.filter(|text| text.contains(char::is_alphanumeric)).collect();
        Ok(Self { entries, clues, with_clues, is_described, notes })
    }

    /// The entries. Columns of words look like words with clues, or like phrases, until the grid is
    /// seen to hold them.
    pub(super) fn confirmed(
        &self,
        searcher: Searcher,
        messages: &mut Vec<Message>,
    ) -> Result<Vec<String>> {
        let has_spaces = self.entries.iter().take(SAMPLE).any(|entry| entry.contains(' '));
        if !self.is_described && (has_spaces || !self.with_clues.is_empty()) {
            let sample = || self.entries.iter().take(SAMPLE);
            let cells = sample().chain(&self.clues).map(String::as_str);
            let evidence = Evidence::gather(searcher, cells)?;
            let is_words = |text: &&String| evidence.cut(text).share_found >= 0.5;
            let is_run = |text: &&String| {
                let single_spaced = Vec::from_iter(text.split_whitespace()).join(" ");
                is_words(text) && text.contains(' ') && !evidence.holds(&single_spaced)
            };
            let are_clues_words =
                2 * self.clues.iter().filter(is_words).count() >= self.clues.len();
            if are_clues_words && !self.with_clues.is_empty() {
                messages.push("read every column of the list as words to seek".into());
                return cut_all(&self.with_clues, searcher);
            }
            // The last line of several words may well have only one.
            let others = sample().count().saturating_sub(1).max(1);
            if 2 * sample().filter(is_run).count() > others {
                messages.push("read the list as several words a line".into());
                return cut_all(&self.entries, searcher);
            }
        }
        messages.extend(self.notes.iter().cloned());
        Ok(self.entries.clone())
    }
}

fn cut_all(lines: &[String], searcher: Searcher) -> Result<Vec<String>> {
    let evidence = Evidence::gather(searcher, lines.iter().map(String::as_str))?;
    Ok(lines.iter().flat_map(|line| evidence.cut(line).entries).collect())
}

pub(super) fn check_count(entries: usize) -> Result<()> {
    if entries >= MAX_PHRASES {
        return Err(Error::limit("past the limit of 500,000 entries in a bank"));
    }
    Ok(())
}
