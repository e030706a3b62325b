//! A whole list, as each layout is shown it.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;

use encoding_rs::Encoding;

use super::document::Outline;
use super::text::{bare_word, is_part_of_speech, is_prose, is_wordlike};
use super::{EntrySink, ListSplitting, ReadOptions, Splitting};
use crate::table::{Dialect, content_lines, is_comment, is_number, trim};
use crate::{Parts, TextReader, TextReaderExt};

/// Enough words to tell whether a list repeats itself.
pub(super) const SAMPLE_WORDS: usize = 2_000;

/// A longer list was written by a program, and has no remarks or shorthand to be made out.
pub(super) const TYPED_LINES: usize = 10_000;
pub(super) const TYPED_BYTES: usize = 1 << 20;

/// Every layout asks for the complex lines, so this many are cached. A plain list has fewer.
const KEPT_COMPLEX_LINES: usize = 1 << 15;

pub(super) struct ListInput<'a> {
    pub text: &'a str,
    /// In place of the text, a Hunspell dictionary's stems and affixes.
    pub hunspell: Option<(Vec<u8>, Vec<u8>)>,
    pub file_name: &'a str,
    pub dialect: Dialect,
    pub encoding: Option<&'static Encoding>,
    pub parts: &'a Parts,
    pub options: &'a ReadOptions,
    /// Whether the sink [wants phrases](super::EntrySink::wants_phrases).
    pub keeps_phrases: bool,
    /// Whether it [wants guesses](super::EntrySink::wants_guesses), and how they are split.
    pub guesses: Option<Splitting>,
    /// Whether it [wants rows](super::EntrySink::wants_rows).
    pub keeps_rows: bool,
    /// Whether it [wants lists](super::EntrySink::wants_lists), and how they are split.
    pub lists: Option<ListSplitting>,
    /// False if `text` is only the start of the list.
    pub is_whole: bool,
    /// Where `text` is what is left of a typed list, that list.
    pub outline: Option<&'a Outline>,
    line_count: OnceCell<usize>,
    /// The byte ranges of the first [`KEPT_COMPLEX_LINES`] complex lines.
    complex_lines: OnceCell<Vec<Range<usize>>>,
    phrases: OnceCell<PhraseCounts>,
}

/// The lines that hold several words, which could be phrases, definitions or just more words.
#[derive(Default)]
pub(super) struct PhraseCounts {
    pub lines: usize,
    pub words: usize,
    /// The lines whose later words read as prose, or name a part of speech.
    pub descriptive: usize,
    /// The lines of nothing but words, in alphabetical order.
    pub sorted: usize,
    /// Whether hardly any two start with the same word.
    pub start_differently: bool,
}

impl PhraseCounts {
    /// Whether the lines average three words and are all in alphabetical order, which rules out prose.
    pub(super) fn are_sorted(&self) -> bool {
        self.sorted == self.lines && self.words >= 3 * self.lines
    }
}

impl<'a> ListInput<'a> {
    pub(super) fn new(
        text: &'a str,
        hunspell: Option<(Vec<u8>, Vec<u8>)>,
        reader: &'a TextReader,
        options: &'a ReadOptions,
        sink: &dyn EntrySink,
    ) -> Self {
        Self {
            text,
            hunspell,
            file_name: reader.file_name(),
            dialect: reader.dialect(),
            encoding: reader.chosen_encoding,
            parts: reader.parts(),
            options,
            keeps_phrases: sink.wants_phrases(),
            guesses: sink.wants_guesses(),
            keeps_rows: sink.wants_rows(),
            lists: sink.wants_lists(),
            is_whole: true,
            outline: None,
            line_count: OnceCell::new(),
            complex_lines: OnceCell::new(),
            phrases: OnceCell::new(),
        }
    }

    pub(super) fn with(self, outline: &'a Outline) -> Self {
        Self { outline: Some(outline), ..self }
    }

    /// The same input, where its text is only the start of the list.
    pub(super) fn partial(self) -> Self {
        Self { is_whole: false, ..self }
    }

    /// Whether a person may have typed the list. The layout `lines` takes each line as it is.
    pub(super) fn is_typed(&self) -> bool {
        let is_literal = self.options.read_as.as_deref() == Some("lines") && !self.keeps_phrases;
        self.text.len() <= TYPED_BYTES
            && self.text.lines().nth(TYPED_LINES).is_none()
            && self.hunspell.is_none()
            && !is_literal
    }

    /// Whether a phrase is an entry, and not something to skip or to split.
    pub(super) fn takes_phrases(&self) -> bool {
        self.keeps_phrases || self.options.every_word || self.guesses.is_some()
    }

    pub(super) fn has_extension(&self, extensions: &[&str]) -> bool {
        let extension = self.file_name.rsplit_once('.').map_or("", |(_, extension)| extension);
        extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// The lines that are neither blank nor comments, with their numbers.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&'a str, u64)> + use<'a> {
        content_lines(self.text)
    }

    pub(super) fn line_count(&self) -> usize {
        *self.line_count.get_or_init(|| self.lines().count())
    }

    /// Those of [`Self::lines`] with a space, a digit or a symbol. Only they can show a layout.
    pub(super) fn complex_lines(&self) -> impl Iterator<Item = &'a str> {
        let text = self.text;
        let after = move |start| {
            successors(next_complex_line(text, start), move |line| {
                next_complex_line(text, line.end)
            })
        };
        let kept = self.complex_lines.get_or_init(|| after(0).take(KEPT_COMPLEX_LINES).collect());
        let rest =
            kept.get(KEPT_COMPLEX_LINES - 1).into_iter().flat_map(move |last| after(last.end));
        let lines = kept.iter().cloned().chain(rest).map(move |line| trim(&text[line]));
        lines.filter(|line| !line.is_empty() && !is_comment(line))
    }

    /// Whether `count` is more than half of the lines. A small count needs few of them.
    pub(super) fn is_most(&self, count: usize) -> bool {
        count > 0 && self.lines().nth(2 * count - 1).is_none()
    }

    /// The lines that are several words even without their numbers and comments.
    pub(super) fn phrase_lines(&self) -> impl Iterator<Item = &'a str> {
        let has_several = |line: &&str| {
            line.split_whitespace().filter(|token| !is_number(token)).nth(1).is_some()
        };
        self.complex_lines().map(bare_word).filter(has_several)
    }

    pub(super) fn phrases(&self) -> &PhraseCounts {
        self.phrases.get_or_init(|| {
            let mut phrases = PhraseCounts::default();
            let mut starts = HashSet::new();
            for line in self.phrase_lines() {
                let words = || line.split_whitespace();
                phrases.lines += 1;
                phrases.words += words().count();
                phrases.descriptive +=
                    usize::from(is_prose(line) || words().nth(1).is_some_and(is_part_of_speech));
                phrases.sorted += usize::from(words().all(is_wordlike) && words().is_sorted());
                starts.extend(words().next().filter(|_| phrases.lines <= SAMPLE_WORDS));
            }
            PhraseCounts {
                start_differently: starts.len() * 10 >= phrases.lines.min(SAMPLE_WORDS) * 7,
                ..phrases
            }
        })
    }
}

/// Finds a complex line after `from`, without looking at each of the others.
fn next_complex_line(text: &str, from: usize) -> Option<Range<usize>> {
    let is_complex = |byte: u8| {
        byte.is_ascii()
            & !byte.is_ascii_alphabetic()
            & (byte != b'\n')
            & (byte != b'\'')
            & (byte != b'-')
    };
    let bytes = text.as_bytes();
    let has_complex = |block: &[u8]| block.iter().fold(false, |any, &byte| any | is_complex(byte));
    let block = from + 32 * bytes[from..].chunks(32).position(has_complex)?;
    let at = block + bytes[block..].iter().position(|&byte| is_complex(byte))?;
    let start = memchr::memrchr(b'\n', &bytes[..at]).map_or(0, |end| end + 1);
    Some(start..memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |length| at + length))
}
