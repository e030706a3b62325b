//! Patterns that whole words are matched against.

use std::ops::RangeInclusive;

use gridlex_base::prelude::*;

use crate::error::{Error, Result};
use crate::message::{At, Setting, message};
use crate::text::{Language, letter_count, letters, quote};

#[derive(Clone, Debug)]
enum Piece {
    /// Any number of letters.
    Run,
    /// One letter that is in some of these ranges, or if `is_negated` in none.
    Letter { ranges: Vec<RangeInclusive<String>>, is_negated: bool },
}

#[derive(Clone, Debug)]
pub(super) struct Pattern(Vec<Piece>);

impl Pattern {
    pub(super) fn parse(text: &str, language: Language) -> Result<Self> {
        let mut pieces = Vec::new();
        let mut rest = text.trim();
        if rest.is_empty() {
            return Err(fault(text, "it is empty"));
        }
        while let Some(first) = rest.chars().next() {
            let place = At::Character(text.trim_end().chars().count() - rest.chars().count() + 1);
            let length = match first {
                '*' | '?' => 1,
                '[' => rest.find(']').map_or(rest.len(), |end| end + 1),
                _ => rest.find(['*', '?', '[']).unwrap_or(rest.len()),
            };
            let (token, after) = rest.split_at(length);
            push_pieces(token, language, &mut pieces)
                .map_err(|cause| fault(text, &message!(cause).at(place).to_string()))?;
            rest = after;
        }
        Ok(Self(pieces))
    }

    /// In time at most the product of the two lengths.
    pub(super) fn matches(&self, word: &str) -> bool {
        let mut pieces = &self.0[..];
        let mut rest = word;
        // What follows the last run, and the text that it was last tried on.
        let mut retry: Option<(&[Piece], &str)> = None;
        loop {
            match (pieces, letters(rest).next()) {
                ([], None) => return true,
                ([Piece::Run, after @ ..], _) => {
                    retry = Some((after, rest));
                    pieces = after;
                }
                ([Piece::Letter { ranges, is_negated }, after @ ..], Some(letter))
                    if ranges.iter().any(|range| holds(range, letter)) != *is_negated =>
                {
                    pieces = after;
                    rest = &rest[letter.len()..];
                }
                _ => {
                    let Some((after, tried)) = retry else { return false };
                    let Some(swallowed) = letters(tried).next() else { return false };
                    pieces = after;
                    rest = &tried[swallowed.len()..];
                    retry = Some((after, rest));
                }
            }
        }
    }
}

fn holds(range: &RangeInclusive<String>, letter: &str) -> bool {
    (range.start().as_str()..=range.end().as_str()).contains(&letter)
}

fn fault(pattern: &str, cause: &str) -> Error {
    let help =
        "a pattern has letters, ? for any one, * for any number, and [aeiou] for one of these";
    Error::input(message!(Setting::Pattern, format!(" {}: {cause}; {help}", quote(pattern))))
}

fn push_pieces(token: &str, language: Language, pieces: &mut Vec<Piece>) -> Result<(), String> {
    let one_of = |ranges, is_negated| Piece::Letter { ranges, is_negated };
    match (token, token.strip_prefix('[')) {
        ("*", _) => pieces.push(Piece::Run),
        ("?", _) => pieces.push(one_of(Vec::new(), true)),
        (_, Some(class)) => {
            let class = class.strip_suffix(']').ok_or("this [ has no ] after it")?;
            let members = class.strip_prefix(['^', '!']);
            pieces.push(one_of(ranges(members.unwrap_or(class), language)?, members.is_some()));
        }
        _ => {
            let alone = |letter: &str| one_of(vec![letter.to_owned()..=letter.to_owned()], false);
            pieces.extend(letters(&folded(token, language)?).map(alone));
        }
    }
    Ok(())
}

/// Reads `aeiou` or `a-f`.
fn ranges(class: &str, language: Language) -> Result<Vec<RangeInclusive<String>>, String> {
    let single = |letter: &str| match folded(letter, language)? {
        folded if letter_count(&folded) == 1 => Ok(folded),
        _ => {
            Err(format!("{} counts as several letters, so it cannot be in brackets", quote(letter)))
        }
    };
    let mut ranges = Vec::new();
    let mut members = letters(class).peekable();
    while let Some(first) = members.next() {
        let last = members.next_if_eq(&"-").map_or(Some(first), |_| members.next());
        let range = single(first)?..=single(last.ok_or("this range has no end")?)?;
        if range.is_empty() {
            return Err("this range runs backwards".to_owned());
        }
        ranges.push(range);
    }
    if ranges.is_empty() { Err("these brackets hold no letter".to_owned()) } else { Ok(ranges) }
}

fn folded(text: &str, language: Language) -> Result<String, String> {
    let mut folded = String::new();
    language.folding().fold(text, &mut folded).map_err(|culprit| culprit.to_string())?;
    Ok(folded)
}
