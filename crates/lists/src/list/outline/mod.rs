//! A list as people type it in a document, with headings, remarks, bullets and labels.
//!
//! [`of`] takes out what is no entry before any layout is tried, since a table or a glossary may
//! stand under a heading too.

mod items;
mod layout;
mod page;
mod roles;
mod sections;

pub(super) use layout::LAYOUT;
pub use page::{PageLine, PageMarkup, page_lines};

use gridlex_base::message::{Count, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use self::items::{is_one_word, joined, labelled};
use self::roles::Role;
use super::document::{self, Line, Markup, Outline};
use super::headings::{is_title, is_word_heading};
use super::text::is_wordlike;
use super::{EntrySink, Fit, ListInput, Report, Splitting};
use crate::table::{Dialect, Syntax, pieces, rows};

/// More skipped lines than this are only counted.
const MAX_NAMED_LINES: usize = 3;

/// `None` for what no person typed as a document. What is taken out goes in the report.
pub(super) fn of(
    input: &ListInput,
    report: &mut Report,
    sink: &mut dyn EntrySink,
) -> Option<Outline> {
    let is_asked = !input.parts.is_empty()
        || input.lists.is_some()
        || input.options.read_as.as_deref() == Some(LAYOUT.name);
    let has_headings = || input.complex_lines().next().is_some() || input.text.contains("# ");
    if !(input.is_typed() || is_asked && has_headings()) || is_data(input) {
        return None;
    }
    let is_table = input.dialect != Dialect::Unknown || input.options.column.is_some();
    let mut lines = document::lines(input.text, is_table);
    let is_document = lines.iter().any(|line| matches!(line.markup, Markup::Heading(_)));
    let mut roles = roles::roles(&lines, input.guesses != Some(Splitting::Words) || is_document);
    keep_column_heading(&lines, &mut roles, input);
    attach_clues(&mut lines, &roles);
    let chosen = sections::chosen(&lines, &roles, input.parts);
    let is_chosen = |index: usize| chosen.as_ref().is_none_or(|chosen| chosen[index]);
    let lists = input.lists.map(|_| sections::of_lists(&lines, &roles, &is_chosen, report));
    let list_starts = lists.iter().flatten().map(|section| section.line).collect();
    lists.into_iter().for_each(|sections| sink.take_sections(sections));
    let mut kept = Vec::new();
    let mut skipped = Vec::new();
    let mut has_sections = false;
    for (index, (line, role)) in lines.into_iter().zip(roles).enumerate() {
        has_sections |= role == Role::Heading && (!kept.is_empty() || chosen.is_some());
        match (role, line.markup) {
            _ if !is_chosen(index) => {}
            (Role::Entries, _) => kept.push(line),
            (Role::Clue, _) => {}
            (Role::Heading, _) if input.lists.is_some() => {}
            (_, Markup::Heading(_) | Markup::Aside) => report.comments.add(line.number),
            _ => skipped.push((line, role)),
        }
    }
    note_skipped(&skipped, report);
    take_off_full_stops(&mut kept);
    Some(Outline { list_starts, ..Outline::new(kept, has_sections) })
}

/// Whether a line could be a label and words with only spaces between them.
pub fn could_be_labelled(line: &str) -> bool {
    items::labelled_with_spaces(line).is_some()
}

/// Whether the text is JSON, a program, or a table with cells of several lines.
fn is_data(input: &ListInput) -> bool {
    let has_long_cells = || {
        let syntax = Syntax::likeliest(input.text, input.dialect);
        rows(input.text, syntax).any(|row| row.cells().any(|cell| cell.contains('\n')))
    };
    crate::json::looks_like_json(input.text)
        || (super::source::LAYOUT.recognise)(input).fit == Fit::Sure
        || input.text.contains('"') && has_long_cells()
}

/// A table of one column reads its own heading. In any other list, `Words` on top is a title.
fn keep_column_heading(lines: &[Line], roles: &mut [Role], input: &ListInput) {
    let wanted = input.options.column.as_deref().map(str::to_lowercase);
    let is_table = input.dialect != Dialect::Unknown;
    for (index, (line, role)) in lines.iter().zip(roles).enumerate().take(1 + MAX_NAMED_LINES) {
        let is_over_words =
            || lines.get(1).is_some_and(|it| it.text.starts_with(char::is_lowercase));
        if wanted == Some(line.text.to_lowercase()) || is_table && is_word_heading(&line.text) {
            *role = Role::Entries;
            return;
        } else if index == 0
            && !line.is_item()
            && input.guesses != Some(Splitting::Words)
            && is_wordlike(&line.text)
            && is_title(&line.text)
            && is_over_words()
        {
            *role = Role::Heading;
        }
    }
}

fn attach_clues(lines: &mut [Line], roles: &[Role]) {
    for index in (1..lines.len()).filter(|&index| roles[index] == Role::Clue) {
        let clue = lines[index].text.clone();
        lines[index - 1].clue.get_or_insert(clue);
    }
}

fn note_skipped(skipped: &[(Line, Role)], report: &mut Report) {
    for (line, role) in skipped.iter().take(MAX_NAMED_LINES) {
        let role = if *role == Role::Heading { "a heading" } else { "a remark" };
        let note = format!("skipped line {}, {}, as {role}", line.number, quote(&line.text));
        report.note(message!(note).warning());
    }
    if let Some(others @ [(next, _), ..]) = skipped.get(MAX_NAMED_LINES..) {
        let lines = Count::of(others.len(), "more line");
        let note = format!("skipped {lines} as headings or remarks, from line {}; ", next.number);
        report.note(message!(note, Setting::ReadAs, " lines takes every line").warning());
    }
}

/// A full stop ends a list, or each of its lines. On a few lines among others, it marks abbreviations.
fn take_off_full_stops(lines: &mut [Line]) {
    let is_stopped = |line: &Line| {
        let list =
            labelled(&line.text).map_or(&*line.text, |(label, _)| &line.text[label.len() + 1..]);
        let Some(list) = list.strip_suffix('.') else { return false };
        let is_clue = list.rsplit_once(',').is_some_and(|(_, last)| {
            !last.starts_with(' ') && last.contains(' ') || is_sentence_end(last)
        });
        let mut words = pieces(list.trim_start_matches(['.', '…', ' ', '-', '–', '—', ':']));
        !is_clue
            && !list.contains('\t')
            && words.all(|word| is_one_word(word) && !word.contains(['.', ':']))
    };
    let alone = lines.iter().filter(|line| is_stopped(line) && !line.text.contains(' ')).count();
    let are_sentences = alone <= 1 || 2 * alone > lines.len();
    let last = lines.len().saturating_sub(1);
    for (index, line) in lines.iter_mut().enumerate() {
        let ends_a_list = line.text.contains(", ") || are_sentences && (index == last || alone > 1);
        if ends_a_list && is_stopped(line) {
            line.text.pop();
        }
    }
}

/// Whether what follows the last comma is too long for an entry.
fn is_sentence_end(text: &str) -> bool {
    text.split_whitespace().nth(2).is_some() && joined(text).is_none()
}
