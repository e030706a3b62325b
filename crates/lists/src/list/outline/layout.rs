//! The layout for lines that only a document has: labels, groups, sentences and definition lists.

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::items::{
    are_entries, clued, has_cells, in_columns, is_grouped, is_one_word, is_sure_label, joined,
    labelled, labelled_with_spaces, listed, numbered_on, perhaps_labelled,
};
use crate::list::document::{Line, Outline};
use crate::list::headings::{is_sure_header, is_word_heading};
use crate::list::{Entry, EntryCollector, Fit, LayoutMatch, ListInput, ListLayout, forms};
use crate::table::{Syntax, is_comment, rows};

pub(in crate::list) const LAYOUT: ListLayout =
    ListLayout { name: "outline", description: "lists under headings or labels", recognise };

/// What one line holds.
struct LineEntries<'a> {
    entries: Vec<&'a str>,
    clue: Option<&'a str>,
    /// Whether it is written as only an outline writes a line.
    is_telling: bool,
}

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    let Some(outline) = input.outline else {
        return LayoutMatch::new(Fit::No, |_| {
            Err(Error::input(message!("this is no document; leave out ", Setting::ReadAs)))
        });
    };
    let lines = outline.entry_lines();
    let has_labels = has_labels(outline) || input.options.read_as.is_some();
    let has_columns = lines.clone().all(|line| in_columns(&line.text).is_some())
        && lines
            .clone()
            .next()
            .and_then(|line| in_columns(&line.text))
            .is_some_and(|it| it.len() > 2);
    // Guesses have no clues to lose.
    let has_spaced_labels = input.options.read_as.is_some()
        || input.guesses.is_some()
            && lines.clone().all(|line| labelled_with_spaces(&line.text).is_some());
    let mut previous = "";
    let last = lines.clone().last().map(|line| line.number);
    let read = Vec::from_iter(lines.clone().map(|line| {
        let above = std::mem::replace(&mut previous, &line.text);
        let is_last = Some(line.number) == last && !above.is_empty();
        let spaced = labelled_with_spaces(&line.text).filter(|_| has_spaced_labels);
        match spaced.or_else(|| in_columns(&line.text).filter(|_| has_columns)) {
            Some(entries) => LineEntries { entries, clue: None, is_telling: true },
            None => line_entries(line, has_labels, is_last.then_some(above)),
        }
    }));
    let doubt =
        lone_label(outline, &read).filter(|_| input.keeps_phrases || input.options.every_word);
    let fits = input.options.column.is_none() && (doubt.is_some() || fits(outline, &read, input));
    LayoutMatch::new(if fits { Fit::Sure } else { Fit::No }, move |entries| {
        match doubt.filter(|_| input.options.read_as.is_none()) {
            Some(line) => Err(label_or_word(line)),
            None => add_all(outline, &read, entries),
        }
    })
}

/// Whether what stands before each colon is a label, since it plainly is on most of those lines.
fn has_labels(outline: &Outline) -> bool {
    let texts = outline.entry_lines().map(|line| line.text.as_str());
    let mut doubtful = texts.filter(|text| clued(text).is_some());
    let plain = doubtful.clone().filter(|text| labelled(text).is_some()).count();
    let all = doubtful.clone().count();
    (all == 0 || 2 * plain > all) && doubtful.all(|text| perhaps_labelled(text).is_some())
}

/// `above` is the line before, if this is the last.
fn line_entries<'a>(line: &'a Line, has_labels: bool, above: Option<&str>) -> LineEntries<'a> {
    let text = line.text.as_str();
    let telling = |entries| LineEntries { entries, clue: None, is_telling: true };
    let is_label = |(label, _): &(&str, _)| has_labels || is_sure_label(label);
    // Only a comma above shows that `hen and owl` is no phrase.
    let ends_the_list =
        |words: &Vec<&str>| above.is_some_and(|it| words.len() == 1 || it.ends_with(','));
    if let Some(clue) = &line.clue {
        LineEntries { entries: vec![text], clue: Some(clue), is_telling: true }
    } else if let Some((_, entries)) = perhaps_labelled(text).filter(is_label) {
        telling(entries)
    } else if let Some(entries) = numbered_on(line).or(joined(text).filter(ends_the_list)) {
        telling(entries)
    } else if let Some((entry, clue)) = clued(text) {
        LineEntries { entries: vec![entry], clue: Some(clue), is_telling: false }
    } else {
        let entries = listed(text);
        let has_conjunction = text.rsplit_once(", ").is_some_and(|(_, end)| {
            joined(end).is_some() && entries.last().is_some_and(|last| is_one_word(last))
        });
        let has_forms = text.contains(" / ") && forms::of(text).is_some();
        let is_telling = is_grouped(text) || has_conjunction || has_forms;
        LineEntries { entries, clue: None, is_telling }
    }
}

fn fits(outline: &Outline, read: &[LineEntries], input: &ListInput) -> bool {
    let lines = || outline.entry_lines().zip(read);
    let is_clued = |line: &LineEntries| line.clue.is_some();
    if read.is_empty()
        || !read.iter().all(|line| {
            is_clued(line)
                || line.is_telling
                || are_entries(&line.entries)
                || line.entries.len() == 1
        })
    {
        return false;
    }
    let is_row = |(line, read): (&Line, &LineEntries)| {
        has_cells(&line.text) && !read.is_telling && !is_clued(read)
    };
    let has_rows = 2 * lines().filter(|&line| is_row(line)).count() >= read.len()
        || lines().next().is_some_and(is_row);
    let first = outline.entry_lines().next().map_or("", |line| &line.text);
    let is_headed = match input.guesses {
        Some(_) => rows(first, Syntax::delimited(b',')).any(|row| is_sure_header(&row)),
        None => {
            !read[0].is_telling
                && read[0].entries.len() > 1
                && read[0].entries.iter().any(|it| is_word_heading(it))
        }
    };
    if has_rows || is_headed {
        return false;
    }
    if read.iter().any(|line| line.is_telling) || input.keeps_phrases && read.iter().all(is_clued) {
        return true;
    }
    // Pairs could be words with their clues, and equal rows a table that has no heading.
    let pairs = read.iter().filter(|line| line.entries.len() == 2).count();
    let are_pairs = 2 * pairs >= read.len() && read.iter().all(|line| line.entries.len() <= 2);
    let is_short = |line: &LineEntries| !is_clued(line) && are_entries(&line.entries);
    let is_open = input.takes_phrases() || outline.has_sections || outline.is_bulleted();
    is_open && !are_pairs && read.iter().all(is_short) && read.iter().any(|it| it.entries.len() > 1)
}

/// Among single words, what follows a colon is as likely a word as a clue.
fn lone_label<'a>(outline: &'a Outline, read: &[LineEntries]) -> Option<&'a Line> {
    let is_words = |(line, read): &(&Line, &LineEntries)| {
        read.clue.is_none() && (read.is_telling || is_one_word(&line.text))
    };
    let words = outline.entry_lines().zip(read).filter(is_words).count();
    let mut lines = outline.entry_lines().zip(read);
    let found = lines.find(|(line, read)| line.text.contains(": ") && !read.is_telling);
    found.map(|(line, _)| line).filter(|_| 2 * words > read.len())
}

fn label_or_word(line: &Line) -> Error {
    let cause = " could be a label and words, or a word and its clue; ";
    let fix = message!("take any label off, or give ", Setting::ReadAs, " first-word");
    Error::input(message!(quote(&line.text), cause, fix)).at(At::Line(line.number))
}

fn add_all(outline: &Outline, read: &[LineEntries], entries: &mut EntryCollector) -> Result<()> {
    let lines = || outline.entry_lines().zip(read);
    let has_label = |(line, read): (&Line, &LineEntries)| {
        read.clue.is_none() && labelled(&line.text).is_some_and(|(label, _)| !is_sure_label(label))
    };
    if lines().any(has_label) {
        let cause = "read what stands before each colon as a label, and not as a word; ";
        entries.report.note(message!(cause, Setting::ReadAs, " first-word reads words and clues"));
    }
    for comment in outline.lines.iter().filter(|line| is_comment(&line.text)) {
        entries.report.comments.add(comment.number);
    }
    lines().try_for_each(|(line, LineEntries { entries: texts, clue, .. })| {
        let entry = |text| Entry { clue: *clue, ..Entry::new(text, line.number) };
        texts.iter().try_for_each(|&text| entries.add_loose(entry(text)))
    })
}
