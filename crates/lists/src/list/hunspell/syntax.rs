//! The words and flags in Hunspell's files. They are read as bytes, since a flag may be a byte that
//! is no character.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use crate::undecodable;

/// Names a group of affixes, or a property such as being forbidden.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Flag(u32);

#[derive(Clone, Copy, Default)]
pub(super) enum FlagType {
    #[default]
    Byte,
    TwoBytes,
    Number,
    Character,
}

pub(super) struct Stem {
    pub text: String,
    pub flags: Vec<Flag>,
    pub line: u64,
}

/// A line of a `.dic` file, undecoded.
pub(super) struct StemLine<'a> {
    word: &'a [u8],
    flags: &'a [u8],
    number: u64,
}

/// How one dictionary writes its words and flags.
#[derive(Default)]
pub(super) struct HunspellSyntax {
    pub named_encoding: Option<&'static Encoding>,
    pub flag_type: FlagType,
    /// If there are any, a number stands for one of these sets of flags.
    pub aliases: Vec<Vec<Flag>>,
    /// Characters that are no part of a word, such as Arabic's vowel marks.
    pub ignored: String,
}

impl HunspellSyntax {
    pub(super) fn text(&self, bytes: &[u8]) -> Result<String> {
        let encoding = self.named_encoding.unwrap_or(UTF_8);
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.map(Cow::into_owned).ok_or_else(|| {
            let rank = message!("a SET line in the .aff file outranks ", Setting::Encoding);
            undecodable(encoding.name()).advising(rank)
        })
    }

    pub(super) fn without_ignored<'t>(&self, text: Cow<'t, str>) -> Cow<'t, str> {
        if self.ignored.is_empty() {
            return text;
        }
        Cow::Owned(text.replace(|c| self.ignored.contains(c), ""))
    }

    pub(super) fn flags(&self, bytes: &[u8]) -> Vec<Flag> {
        let text = String::from_utf8_lossy(bytes);
        match self.flag_type {
            FlagType::Byte => bytes.iter().map(|&byte| Flag(byte.into())).collect(),
            FlagType::TwoBytes => bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| Flag(u16::from_be_bytes(pair).into()))
                .collect(),
            FlagType::Number => text.split(',').filter_map(leading_number).map(Flag).collect(),
            FlagType::Character => text.chars().map(|c| Flag(c.into())).collect(),
        }
    }

    /// The flags after the slash of a stem or an affix.
    pub(super) fn flags_or_alias(&self, bytes: &[u8]) -> Result<Vec<Flag>> {
        if self.aliases.is_empty() || bytes.is_empty() {
            return Ok(self.flags(bytes));
        }
        let text = String::from_utf8_lossy(bytes);
        // As in Hunspell, what is no number at all stands for no flags.
        let Some(index) = leading_number(&text).and_then(|number| number.checked_sub(1)) else {
            return Ok(Vec::new());
        };
        self.aliases.get(index as usize).cloned().ok_or_else(|| {
            Error::input(format!("no AF line defines the alias {}; check that the .dic and .aff files belong together", quote(&text)))
        })
    }

    pub(super) fn stem(&self, line: &StemLine) -> Result<Stem> {
        let located = |error: Error| error.at(At::Line(line.number));
        let flags = self.flags_or_alias(line.flags).map_err(located)?;
        let text = self.without_ignored(self.text(line.word).map_err(located)?.into());
        Ok(Stem { text: text.into_owned(), flags, line: line.number })
    }
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Each line with its number, whatever ends it.
pub(super) fn numbered_lines(file: &[u8]) -> impl Iterator<Item = (&[u8], u64)> {
    let file = file.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(file);
    let end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    file.split(move |&byte| byte == end).map(<[u8]>::trim_ascii_end).zip(1..)
}

/// The stems, without the count above them, comments, and what describes their grammar.
pub(super) fn stem_lines(file: &[u8]) -> impl Iterator<Item = StemLine<'_>> {
    let mut lines = numbered_lines(file)
        .filter(|(line, _)| !matches!(line.first(), None | Some(b'\t' | b'#' | b'/')))
        .peekable();
    let is_count = |line: &[u8]| {
        line.trim_ascii_start()
            .split(u8::is_ascii_whitespace)
            .next()
            .is_some_and(|first| first.iter().all(u8::is_ascii_digit))
    };
    lines.next_if(|(line, _)| is_count(line));
    lines.map(|(line, number)| {
        let field = line.windows(4).position(|field| matches!(field, [b' ', _, _, b':']));
        let end = line.iter().position(|&byte| byte == b'\t').into_iter().chain(field).min();
        let line = line[..end.unwrap_or(line.len())].trim_ascii();
        let slash = (1..line.len()).find(|&at| line[at] == b'/' && line[at - 1] != b'\\');
        let flags = slash.and_then(|slash| line[slash + 1..].split(u8::is_ascii_whitespace).next());
        StemLine {
            word: &line[..slash.unwrap_or(line.len())],
            flags: flags.unwrap_or_default(),
            number,
        }
    })
}
