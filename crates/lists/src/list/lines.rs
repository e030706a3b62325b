//! An entry a line, perhaps with an edition mark, as in `SCAT#`.

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Count, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::{is_mark, letter_count, quote};

use super::entries::is_wordlike;
use super::{Entries, Entry, Fit, Input, Layout, Reading};
use crate::table::{Dialect, pieces};

pub(super) const LAYOUT: Layout =
    Layout { name: "lines", description: "a word or phrase a line", recognise };

/// With these, game lists mark the words that only one edition has.
const MARKS: [char; 11] = ['#', '+', '*', '$', '^', '%', '!', '&', '=', '~', '<'];

fn recognise<'a>(input: &'a Input<'a>) -> Reading<'a> {
    let is_table = input.dialect != Dialect::Unknown || input.options.column.is_some();
    let fit = match input.odd_lines().next() {
        None if !is_table && input.lines().nth(1).is_some() => Fit::Sure,
        // Long phrases among single words look much like definitions of some of them.
        Some(_) if super::glossary::could_be_phrases(input) => Fit::Plausible,
        _ => Fit::LastResort,
    };
    Reading::new(fit, |entries| read(input, entries))
}

fn read(input: &Input, entries: &mut Entries) -> Result<()> {
    let has_marks = has_edition_marks(input);
    let mut marked = (0, "");
    for (line, number) in input.lines() {
        if input.options.read_as.is_none() && is_several_words(line) {
            if !input.takes_phrases() {
                return Err(several_words(line).at(At::Line(number)));
            }
            pieces(line).try_for_each(|word| entries.add(Entry::new(word, number)))?;
            continue;
        }
        let word = if has_marks { unmarked(line) } else { None };
        if word.is_some() {
            marked = (marked.0 + 1, line);
        }
        entries.add(Entry::new(word.unwrap_or(line), number))?;
    }
    if let (count @ 1.., example) = marked {
        let words = Count::of(count, "word");
        entries
            .report
            .note(format!("took an edition mark off {words}, such as {}", quote(example)));
    }
    Ok(())
}

/// As `emu,owl` is, among lines of one word.
#[inline]
fn is_several_words(line: &str) -> bool {
    let is_word = |cell: &str| is_wordlike(cell.trim());
    memchr::memchr3(b',', b';', b'\t', line.as_bytes()).is_some()
        && line.split([',', ';', '\t']).all(is_word)
}

fn several_words(line: &str) -> Error {
    Error::input(message!(
        quote(line),
        " is several words among lines of one; ",
        Setting::ReadAs,
        " words takes each, and ",
        Setting::ReadAs,
        " lines skips such lines"
    ))
}

/// Whether marks account for most of the symbols in the list. In `c++` they are part of the entry.
pub(super) fn has_edition_marks(input: &Input) -> bool {
    let (mut marked, mut others) = (0, 0);
    for word in input.odd_lines().filter_map(|line| line.split_whitespace().next()) {
        match unmarked(word) {
            Some(bare) if letter_count(bare) >= 3 && !word.ends_with('!') => marked += 1,
            Some(_) => {}
            None => {
                others += usize::from(
                    word.contains(|c: char| c.is_ascii_punctuation() && !"'-.".contains(c)),
                )
            }
        }
    }
    marked > others
}

/// The word of two letters or more before one or two marks.
pub(super) fn unmarked(entry: &str) -> Option<&str> {
    let word = entry.trim_end_matches(MARKS);
    let is_word =
        || letter_count(word) >= 2 && word.chars().all(|c| c.is_alphabetic() || is_mark(c));
    (matches!(entry.len() - word.len(), 1 | 2) && is_word()).then_some(word)
}
