//! An entry a line, perhaps with an edition mark, as in `SCAT#`.

use gridlex_base::error::Error;
use gridlex_base::message::{At, Count, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::marks::{has_edition_marks, unmarked};
use super::text::is_wordlike;
use super::{Entry, Fit, LayoutMatch, ListInput, ListLayout, PieceReader};
use crate::table::{Dialect, pieces};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "lines", description: "a word or phrase a line", recognise };

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    let is_table = input.dialect != Dialect::Unknown || input.options.column.is_some();
    let fit = match input.complex_lines().next() {
        None if !is_table && input.lines().nth(1).is_some() => Fit::Sure,
        Some(_) if input.guesses.is_some() => Fit::LastResort,
        // Long phrases among single words look much like definitions of some of them.
        Some(_) if super::glossary::could_be_phrases(input) => Fit::Plausible,
        _ => Fit::LastResort,
    };
    LayoutMatch::in_pieces(fit, |_| Ok(reader(input)))
}

fn reader(input: &ListInput) -> PieceReader {
    let has_marks = has_edition_marks(input);
    let is_forced = input.options.read_as.is_some();
    let takes_phrases = input.takes_phrases();
    let mut marked = 0;
    let mut example = String::new();
    Box::new(move |piece, entries| {
        entries.each_line(piece, |entries, line, number| {
            if !is_forced && is_several_words(line) {
                if !takes_phrases {
                    return Err(several_words(line).at(At::Line(number)));
                }
                return pieces(line).try_for_each(|word| entries.add(Entry::new(word, number)));
            }
            let word = if has_marks { unmarked(line) } else { None };
            if word.is_some() {
                marked += 1;
                line.clone_into(&mut example);
            }
            let entry = Entry::new(word.unwrap_or(line), number);
            if is_forced { entries.add(entry) } else { entries.add_loose(entry) }
        })?;
        if piece.is_last && marked > 0 {
            let words = Count::of(marked, "word");
            let note = format!("took an edition mark off {words}, such as {}", quote(&example));
            entries.report.note(note);
        }
        Ok(())
    })
}

/// Whether a line is several words between delimiters, such as `emu,owl`.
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
