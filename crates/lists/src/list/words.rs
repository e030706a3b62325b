//! Words one after another, between spaces or commas, on one line or wrapped over many.

use std::collections::HashSet;

use gridlex_base::error::Error;
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::glossary::{has_single_words, is_descriptive, is_marked};
use super::input::SAMPLE_WORDS;
use super::text::{bare_word, is_wordlike};
use super::{Entry, Fit, LayoutMatch, ListInput, ListLayout, PieceReader};
use crate::table::{Dialect, Syntax, pieces, rows, trim};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "words", description: "several words a line", recognise };

const ENTRY_MARKS: [char; 4] = [',', ';', '\t', '|'];

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    let is_one_line = input.lines().nth(1).is_none();
    let fit = match input.dialect {
        _ if input.options.column.is_some() => Fit::No,
        // An export with no rows.
        _ if is_one_line && starts_with_header(input) => Fit::No,
        _ if is_one_line => Fit::Sure,
        Dialect::Unknown => fit_between_commas(input).max(fit_between_spaces(input)),
        _ => Fit::No,
    };
    LayoutMatch::in_pieces(fit, move |entries| {
        if let Some(line) = lone_pair(input).filter(|_| is_one_line) {
            let fix = "put a comma between them, or after the phrase";
            return Err(Error::input(format!(
                "{} could be two words or one phrase; {fix}",
                quote(line)
            )));
        }
        if !is_one_line && input.guesses.is_none() {
            entries.report.note(format!("read as {}", LAYOUT.description));
        }
        Ok(reader(input))
    })
}

fn starts_with_header(input: &ListInput) -> bool {
    let first = input.lines().next().map_or("", |(line, _)| line);
    let mut rows = rows(first, Syntax::likeliest(first, input.dialect));
    !first.contains(", ") && rows.any(|row| super::headings::is_sure_header(&row))
}

/// The first line, if it is just two words where a phrase would count too.
fn lone_pair<'a>(input: &ListInput<'a>) -> Option<&'a str> {
    let is_open = input.options.every_word && input.options.read_as.is_none();
    let (line, _) = input.lines().next().filter(|_| is_open)?;
    let (first, second) = line.split_once(' ')?;
    (is_wordlike(first) && is_wordlike(second)).then_some(line)
}

fn reader(input: &ListInput) -> PieceReader {
    // Where commas or tabs part the entries, a space is within a phrase, on every line.
    let has_marks =
        input.keeps_phrases && input.lines().any(|(line, _)| line.contains(ENTRY_MARKS));
    let takes_phrases = input.takes_phrases();
    Box::new(move |piece, entries| {
        entries.each_line(piece, |entries, line, number| {
            let add = |word| entries.add_loose(Entry::new(trim(word), number));
            // A quoted phrase is one entry, as in "cat", "ice cream".
            let is_quoted = line.starts_with('"')
                && line.trim_end_matches(',').ends_with('"')
                && line.contains("\",");
            if has_marks && !is_quoted {
                line.split(ENTRY_MARKS).filter(|entry| !entry.trim().is_empty()).try_for_each(add)
            } else if is_quoted || takes_phrases && line.contains([',', ';']) {
                line.split(|c| c == ',' || c == ';' && !is_quoted).try_for_each(add)
            } else {
                pieces(bare_word(line)).try_for_each(add)
            }
        })
    })
}

/// Whether the lines of several guesses are phrases among single words.
fn are_phrases_among_words(input: &ListInput) -> bool {
    let phrases = input.phrases();
    let is_bulleted = input.outline.is_some_and(|outline| outline.is_bulleted());
    2 * phrases.lines < input.line_count()
        || (has_single_words(input) || is_bulleted) && phrases.words <= 2 * phrases.lines
}

fn fit_between_spaces(input: &ListInput) -> Fit {
    if input.guesses.is_some() {
        return if are_phrases_among_words(input) { Fit::No } else { Fit::Possible };
    }
    let is_open = || !has_single_words(input) && !is_descriptive(input) && !is_marked(input);
    let are_phrases = input.keeps_phrases && input.phrases().words < 4 * input.phrases().lines;
    if !are_phrases
        && input.is_most(input.phrases().lines)
        && (input.phrases().are_sorted() || is_open())
    {
        Fit::Plausible
    } else {
        Fit::No
    }
}

/// A table looks much the same, but its rows are of one length and do not run on.
fn fit_between_commas(input: &ListInput) -> Fit {
    if !input.is_most(input.complex_lines().filter(|line| line.contains(',')).count()) {
        return Fit::No;
    }
    let mut words = 0;
    let mut distinct = HashSet::new();
    let mut first_width = None;
    let mut is_ragged = false;
    let mut sorted = 0;
    let mut open_ended = 0;
    let mut spaced = 0;
    let is_entry = |cell: &str| match cell.split_once(' ').filter(|_| input.takes_phrases()) {
        Some((first, second)) => is_wordlike(first) && is_wordlike(second),
        None => is_wordlike(cell),
    };
    for (line, _) in input.lines() {
        let cells: Vec<_> =
            line.strip_suffix(',').unwrap_or(line).split(',').map(bare_word).collect();
        if !cells.iter().all(|cell| is_entry(cell))
            || words == 0 && cells.iter().any(|cell| super::headings::is_word_heading(cell))
        {
            return Fit::No;
        }
        distinct.extend(cells.iter().take(SAMPLE_WORDS.saturating_sub(words)).copied());
        words += cells.len();
        is_ragged |= *first_width.get_or_insert(cells.len()) != cells.len();
        sorted += usize::from(
            cells.is_sorted() && !cells.windows(2).all(|pair| pair[1].starts_with(cells[0])),
        );
        open_ended += usize::from(line.ends_with(','));
        spaced += usize::from(line.contains(", "));
    }
    let lines = input.line_count();
    if words <= 2 * lines || distinct.len() * 10 < words.min(SAMPLE_WORDS) * 9 {
        Fit::No
    } else if open_ended + 1 >= lines
        || sorted + 1 >= lines && words >= 4 * lines - 3 && (is_ragged || spaced > 0 || words >= 20)
    {
        Fit::Sure
    } else if is_ragged || input.is_most(spaced) {
        Fit::Likely
    } else {
        Fit::No
    }
}
