//! A short list as people type it in a document, with titles, markers and labels. Only phrases are
//! read so, since a dictionary's list is too long to be typed.

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::headings::is_word_heading;
use super::phrases::is_title;
use super::{Entry, EntryCollector, Report};
use crate::table::{is_among, is_comment};
use crate::without_numbering;

const BULLETS: &str = "-*+•·◦▪‣–—☐□☑✓✔➢➤→\u{F0B7}\u{F0A7}";
const CONJUNCTIONS: &str = "and & et und y e en";
const CLUE_SEPARATORS: [&str; 5] = [": ", " - ", " – ", " — ", " = "];

struct TypedLine<'a> {
    number: u64,
    /// The line without its number or bullet.
    text: &'a str,
    is_marked: bool,
}

/// The entries of a list, with all else taken out.
pub(super) struct Typed<'a>(Vec<TypedLine<'a>>);

impl<'a> Typed<'a> {
    pub(super) fn new(text: &'a str, report: &mut Report) -> Self {
        let has_content = |text: &str| text.contains(|c: char| c.is_alphanumeric() || c == '|');
        let numbered = text.lines().map(|line| line.trim_end_matches([' ', '\r'])).zip(1..);
        let kept = numbered.filter(|(text, _)| has_content(text) && !is_comment(text));
        let mut lines: Vec<_> = kept
            .map(|(text, number)| {
                let rest = after_marker(text.trim_start());
                TypedLine { number, text: rest.unwrap_or(text), is_marked: rest.is_some() }
            })
            .collect();
        let titles = title_count(&lines);
        // Among phrases with capitals, `Shopping list` may be an entry.
        let is_plain =
            |line: &&TypedLine| line.is_marked || line.text.starts_with(char::is_lowercase);
        let has_plain_entries = 2 * lines.iter().filter(is_plain).count() >= lines.len();
        let mut at = 0;
        lines.retain(|line| {
            at += 1;
            let is_heading =
                at <= titles || is_heading(line) || is_subheading(line, has_plain_entries);
            if is_heading {
                let note =
                    format!("skipped line {}, {}, as a heading", line.number, quote(line.text));
                report.note(message!(note).warning());
            }
            !is_heading
        });
        Self(lines)
    }

    /// Reads the list and returns true if it has a layout that only typed lists have.
    pub(super) fn read(&self, entries: &mut EntryCollector) -> Result<bool> {
        let all = |split: fn(&TypedLine<'a>) -> Option<Vec<&'a str>>| {
            self.0
                .iter()
                .map(split)
                .collect::<Option<Vec<_>>>()
                .filter(|rows| rows.iter().any(|row| row.len() > 1))
        };
        // Where few lines have a colon, what follows it is as likely a word as a clue.
        let has_colon = |line: &&TypedLine| line.text.contains(": ");
        let plain = self.0.iter().filter(|line| is_one_word(line.text) && !has_colon(line)).count();
        if let Some(line) = self.0.iter().find(has_colon).filter(|_| 2 * plain > self.0.len()) {
            let fix = message!("take any label off, or give ", Setting::ReadAs, " first-word");
            let cause = " could be a label and words, or a word and its clue; ";
            return Err(
                Error::input(message!(quote(line.text), cause, fix)).at(At::Line(line.number))
            );
        }
        if let Some(rows) = all(labelled) {
            let cause = "read what stands before each colon as a label, and not as a word; ";
            entries.report.note(message!(
                cause,
                Setting::ReadAs,
                " first-word reads words and clues"
            ));
            self.add_rows(&rows, entries)?;
        } else if let Some(rows) =
            all(numbered_on).or_else(|| all(in_columns).filter(|rows| rows[0].len() > 2))
        {
            self.add_rows(&rows, entries)?;
        } else if let Some(rows) = all(clued) {
            for (line, row) in self.0.iter().zip(rows) {
                entries.add(Entry { clue: Some(row[1]), ..Entry::new(row[0], line.number) })?;
            }
        } else if let Some(rows) = all(between_commas).filter(|rows| !is_table(rows)) {
            entries.report.note(message!("read as words and phrases between commas"));
            self.add_rows(&rows, entries)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn add_rows(&self, rows: &[Vec<&str>], entries: &mut EntryCollector) -> Result<()> {
        let mut rows = self.0.iter().zip(rows);
        rows.try_for_each(|(line, row)| {
            row.iter().try_for_each(|word| entries.add(Entry::new(word, line.number)))
        })
    }

    /// The cleaned text for the other layouts to read. Line numbers are unchanged.
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        let mut number = 1;
        for line in &self.0 {
            text.extend((number..line.number).map(|_| '\n'));
            text.push_str(line.text);
            number = line.number;
        }
        text
    }
}

/// What follows `1.`, `a)`, `iv.` or a bullet.
fn after_marker(line: &str) -> Option<&str> {
    let by_label = || {
        let (label, rest) = line.trim_start_matches('(').split_once(['.', ')'])?;
        let is_lettered = label.len() == 1 && label.starts_with(char::is_lowercase)
            || label.chars().all(|c| "ivx".contains(c));
        let fits = match label.parse::<u16>() {
            Ok(_) => !rest.starts_with(char::is_numeric),
            Err(_) => is_lettered && !label.is_empty() && rest.starts_with(char::is_whitespace),
        };
        fits.then_some(rest)
    };
    let by_bullet = || {
        line.strip_prefix(|c| BULLETS.contains(c))
            .filter(|rest| rest.starts_with(char::is_whitespace))
    };
    let by_hash = || {
        let rest = without_numbering(line);
        (line.starts_with('#') && rest.starts_with(' ')).then_some(rest)
    };
    // Word's second level of bullets is pasted as an o.
    let rest =
        by_label().or_else(by_bullet).or_else(by_hash).or(line.strip_prefix("o\t"))?.trim_start();
    (!rest.starts_with([',', ';'])).then_some(rest)
}

/// How many of the first lines are titles: those above marked lines, or above a gap and unlike the rest.
fn title_count(lines: &[TypedLine]) -> usize {
    const MOST: usize = 3;
    let is_title = |count: &usize| {
        let (titles, rest) = lines.split_at(*count);
        let is_apart = titles[count - 1].number + 1 < rest[0].number
            && rest.windows(2).all(|pair| pair[0].number + 1 == pair[1].number);
        let stands_out = |title: &TypedLine| {
            let is_alone =
                !title.text.trim_end_matches([',', ';', '\t']).contains([',', ';', '\t', '|']);
            let is_unlike = title.text.contains(' ')
                || rest.iter().all(|line| !line.text.starts_with(char::is_uppercase));
            title.text.starts_with(char::is_uppercase)
                && is_alone
                && is_unlike
                && clued(title).is_none()
        };
        !titles.iter().any(|title| title.is_marked)
            && (rest.iter().all(|line| line.is_marked) || is_apart && titles.iter().all(stands_out))
    };
    (1..=MOST.min(lines.len().saturating_sub(2))).find(is_title).unwrap_or(0)
}

/// `Animals:`, or `Name: ____  Date: ____`. A clue may end in either way too.
fn is_heading(line: &TypedLine) -> bool {
    let is_label =
        |text: &str| text.trim().is_empty() || is_one_word(text.trim_matches([' ', '\t', ':']));
    let is_form = line.text.ends_with("___") && line.text.split('_').all(is_label);
    !line.is_marked && is_form
        || line.text.ends_with(':')
            && !line.text.contains([',', ';', '\t'])
            && clued(line).is_none()
}

/// `Week 5` or `Red group`, above some of the entries.
fn is_subheading(line: &TypedLine, has_plain_entries: bool) -> bool {
    !line.is_marked
        && !line.text.contains([',', ';', '\t', '|'])
        && clued(line).is_none()
        && line.text.contains(' ')
        && is_title(line.text)
        && (has_plain_entries || line.text.contains(char::is_numeric))
}

/// The items of `a, b and c.`, where the others show that the last is two words and no phrase.
fn listed_words<'a>(text: &'a str, delimiter: &str) -> Vec<&'a str> {
    let items = text.trim_end_matches([',', ';', '.']).split(delimiter).map(str::trim);
    let mut items: Vec<_> = items.filter(|item| !item.is_empty()).collect();
    if let [others @ .., last] = &items[..]
        && others.len() > 1
        && others.iter().all(|item| is_one_word(item))
    {
        let words: Vec<_> = last.split(' ').collect();
        if let [.., joint, _] = words[..]
            && words.len() <= 3
            && is_among(CONJUNCTIONS, joint)
        {
            items.pop();
            items.extend(words.into_iter().filter(|&word| word != joint));
        }
    }
    items
}

fn is_one_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !text.contains([' ', ',', ';', '\t', '"', '|'])
}

/// The words of a line such as `Monday: said, they, were`.
fn labelled<'a>(line: &TypedLine<'a>) -> Option<Vec<&'a str>> {
    let (label, list) = line.text.split_once(": ")?;
    let words = listed_words(list, if list.contains(';') { ";" } else { "," });
    (label.starts_with(char::is_uppercase)
        && words.len() > 1
        && words.iter().all(|word| is_one_word(word)))
    .then_some(words)
}

/// The words of a line such as `1. cat 2. dog`.
fn numbered_on<'a>(line: &TypedLine<'a>) -> Option<Vec<&'a str>> {
    let mut words = Vec::new();
    let mut rest = line.text;
    let next = |rest: &'a str| {
        let starts = rest.match_indices([' ', '\t']).map(|(at, _)| at);
        let mut numbered = starts.filter(|&at| rest[at + 1..].starts_with(char::is_numeric));
        numbered.find_map(|at| {
            Some((&rest[..at], after_marker(&rest[at + 1..]).filter(|after| !after.is_empty())?))
        })
    };
    while let Some((word, after)) = next(rest) {
        words.push(word.trim());
        rest = after;
    }
    words.push(rest);
    (line.is_marked && clued(line).is_none()).then_some(words)
}

/// The words of a line such as `knee    wrap    gnat`.
fn in_columns<'a>(line: &TypedLine<'a>) -> Option<Vec<&'a str>> {
    let words: Vec<_> =
        line.text.split("  ").map(str::trim).filter(|word| !word.is_empty()).collect();
    words.iter().all(|word| is_one_word(word)).then_some(words)
}

/// `apple, ice cream, pear`. A program that writes a table puts no space after its commas.
fn between_commas<'a>(line: &TypedLine<'a>) -> Option<Vec<&'a str>> {
    let is_short = |item: &&str| item.split(' ').count() <= 3 && item.split(' ').all(is_one_word);
    let items = listed_words(line.text, ", ");
    items.iter().all(is_short).then_some(items)
}

/// Whether rows have headings, or could be words with their clues.
fn is_table(rows: &[Vec<&str>]) -> bool {
    let pairs = rows.iter().filter(|row| row.len() == 2).count();
    rows[0].iter().any(|item| is_word_heading(item))
        || 2 * pairs >= rows.len() && rows.iter().all(|row| row.len() <= 2)
}

/// The word and the clue of a line such as `Hastings - 1066`.
fn clued<'a>(line: &TypedLine<'a>) -> Option<Vec<&'a str>> {
    let found = CLUE_SEPARATORS.iter().filter_map(|separator| line.text.split_once(separator));
    let (word, clue) = found.min_by_key(|(word, _)| word.len())?;
    (word.split_whitespace().all(is_one_word) && !word.contains('\t'))
        .then(|| vec![word.trim(), clue.trim()])
}
