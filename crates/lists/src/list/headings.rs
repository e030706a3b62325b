//! The rows above a table's entries, and what their headings mean.

use super::ListInput;
use super::text::is_wordlike;
use crate::table::{Dialect, Row, is_among, is_number};

/// A header is among this many rows, and they are enough to tell it from an entry.
const SAMPLE_ROWS: usize = 200;

const WORD_HEADINGS: &str = "word words term lemma entry headword spelling token wordform ortho mot mots wort \
                             palabra parola palavra woord слово guess guesses";
const COUNT_HEADINGS: &str =
    "count counts frequency freq freqcount occurrences n f anzahl häufigkeit fréquence frecuencia";
const CLUE_HEADINGS: &str = "clue clues hint hints definition definitions meaning question sentence \
    translation english anglais englisch inglés engels surname capital définition indice hinweis bedeutung \
    pista definición omschrijving betekenis";
/// Each of these heads the names of lists, whatever stands beside it.
pub(super) const TITLE_HEADINGS: &str = "title titre titel título titulo";
const OTHER_NUMBERS: &str = "rank id index no number # length len letters year level grade week";
const OTHER_HEADINGS: &str = "user username player name team pos type category topic source note notes \
    status reason verdict score points lang language date time timestamp board game tags guid";
const LIST_NAMES: &str = "list spelling spellings vocabulary words group";
/// What lists are numbered by, in the built-in languages.
const COUNTED_PARTS: &str = "week day term year grade class unit lesson chapter level set stage part test letter letters \
    puzzle semaine liste leçon unité woche lektion klasse semana lista tema unidad lección les thema groep";
/// What a column of numbers has where one is missing.
const MISSING: &str = "n/a na nan null none nil unknown missing tbd #n/a";

pub(super) fn is_word_heading(heading: &str) -> bool {
    is_among(WORD_HEADINGS, heading)
        || heading.rsplit_once([' ', '_']).is_some_and(|(first, last)| {
            is_wordlike(first) && is_among("word words", last) && !is_among("of per a the", first)
        })
}

/// As in `Week 12` or `Spelling words`, and not `Apollo 11`.
pub(super) fn is_title(line: &str) -> bool {
    let ends_as_list = title_words(line).next_back().is_some_and(|last| is_among(LIST_NAMES, last));
    let names_a_list = is_word_heading(line) || ends_as_list && line.contains(' ');
    line.starts_with(char::is_uppercase) && (names_a_list || is_numbered_title(line))
}

/// As in `week 12` or `Unit 3, long vowels`.
pub(super) fn is_numbered_title(line: &str) -> bool {
    let is_part = |word: &str| {
        let name = word.trim_end_matches(char::is_numeric);
        is_among(COUNTED_PARTS, name) || is_among(LIST_NAMES, name)
    };
    title_words(line)
        .any(|word| word.ends_with(char::is_numeric) || word.starts_with(char::is_numeric))
        && title_words(line).any(is_part)
}

fn title_words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split([' ', '#', ':', ',']).filter(|word| !word.is_empty())
}

/// Whether a heading such as `Words` allows for several in a cell.
pub(super) fn is_plural(heading: &str) -> bool {
    heading.rsplit([' ', '_']).next().is_some_and(|last| is_among("words guesses mots", last))
}

pub(super) fn is_count_heading(heading: &str) -> bool {
    heading.split([' ', '_']).any(|word| is_among(COUNT_HEADINGS, word))
}

pub(super) fn is_clue_heading(heading: &str) -> bool {
    is_among(CLUE_HEADINGS, heading)
}

pub(super) fn is_other_number(heading: &str) -> bool {
    heading.split([' ', '_']).any(|word| is_among(OTHER_NUMBERS, word))
}

/// Whether a row heads a column of words and another of a known kind. A word heading alone may
/// be a guess, as `term` is in `term,rate`.
pub(super) fn is_sure_header(row: &Row) -> bool {
    let is_label = |cell: &str| !cell.contains(' ') || cell.starts_with(char::is_uppercase);
    row.cells().any(is_word_heading)
        && row.cells().all(is_label)
        && row
            .cells()
            .any(|cell| !is_word_heading(cell) && is_known(cell) || is_among(TITLE_HEADINGS, cell))
}

/// Whether a cell heads something that stands beside words.
fn is_known(cell: &str) -> bool {
    is_count_heading(cell)
        || is_clue_heading(cell)
        || is_other_number(cell)
        || cell.split([' ', '_']).any(|word| is_among(OTHER_HEADINGS, word))
}

/// The titles and then the header, or nothing if there is no header.
pub(super) fn top_rows<'a>(rows: impl Iterator<Item = Row<'a>>, input: &ListInput) -> Vec<Row<'a>> {
    let mut sample: Vec<_> = rows.take(SAMPLE_ROWS).collect();
    sample.truncate(header_row(&sample, input).map_or(0, |header| header + 1));
    sample
}

fn header_row(sample: &[Row], input: &ListInput) -> Option<usize> {
    let width = sample.iter().map(Row::filled).max()?;
    let has_number = |row: &Row| row.cells().any(is_number);
    let first = sample.iter().position(|row| row.filled() >= width.min(2))?;
    // Lone words above the first full row are entries with nothing beside them.
    let is_entry = |cell: &str| is_wordlike(cell) && cell.starts_with(char::is_lowercase);
    // A header may take two rows; the second is known by the numbers under it.
    let has_two = width > 1 && sample[first..].iter().any(has_number);
    (first..sample.len().min(first + 1 + usize::from(has_two))).rfind(|&index| {
        let row = &sample[index];
        let below = &sample[index + 1..];
        // A word under "word" is an entry, whatever has gone wrong beside it.
        let is_under_its_heading = index > first
            && sample[first]
                .cells()
                .position(is_word_heading)
                .is_some_and(|column| is_entry(row.cell(column)));
        let is_guessed = || {
            !is_under_its_heading
                && !sample[..first].iter().any(|row| is_entry(row.cell(0)))
                && (heads_numbers(row, below) || heads_lower_case(row, below))
        };
        !sample[first..=index].iter().any(has_number)
            && (is_named(row, width, input) || is_guessed())
    })
}

/// In a list of one column, "word" is most likely a word.
fn is_named(row: &Row, width: usize, input: &ListInput) -> bool {
    let wanted = input.options.column.as_deref();
    let is_heading = |cell: &str| {
        is_among(WORD_HEADINGS, cell)
            || input.keeps_phrases && row.filled() > 1 && is_clue_heading(cell)
            || input.lists.is_some() && row.filled() > 1 && is_among(TITLE_HEADINGS, cell)
            || wanted.is_some_and(|name| name.to_lowercase() == cell.to_lowercase())
    };
    let is_described = |cell: &str| cell.starts_with(char::is_uppercase) && is_word_heading(cell);
    let is_mostly_known = 2 * row.cells().filter(|cell| is_known(cell)).count() > width.max(2);
    (is_mostly_known || row.cells().any(|cell| is_heading(cell) || is_described(cell)))
        && (width > 1 || input.dialect != Dialect::Unknown || wanted.is_some())
}

fn heads_numbers(row: &Row, below: &[Row]) -> bool {
    row.cells().enumerate().any(|(column, cell)| {
        let numbers = below.iter().filter(|row| is_number(row.cell(column))).count();
        let recurs = || below.iter().any(|row| row.cell(column) == cell);
        cell.contains(char::is_alphabetic)
            && numbers * 2 > below.len()
            && !is_among(MISSING, cell)
            && !recurs()
    })
}

/// Whether a capitalised row stands above lower-case ones, as `English,French` does above `cat,chat`.
fn heads_lower_case(row: &Row, below: &[Row]) -> bool {
    let capitals =
        |row: &Row| row.cells().filter(|cell| cell.starts_with(char::is_uppercase)).count();
    row.width() > 1
        && capitals(row) == row.width()
        && below.len() > 1
        && below.iter().all(|row| row.cell(0).starts_with(char::is_lowercase))
}
