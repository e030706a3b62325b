//! The lines of a typed list, without their markup.

use super::forms::without_part_of_speech;
use crate::table::{is_among, is_comment};
use crate::without_numbering;

pub(super) const BULLETS: &str = "-*+•·◦▪‣–—☐□☑✓✔➢➤→\u{F0B7}\u{F0A7}";

/// What a fence around a plain list may name as its language.
const LIST_FENCES: &str = "text txt plain plaintext csv tsv md markdown";
const MAX_LABEL_BYTES: usize = "xxviii".len();

/// How a line is marked up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    Plain,
    /// After a number, a letter or a bullet.
    Item,
    /// After this many `#`, or above a rule. A comment is such a heading too.
    Heading(usize),
    /// Wholly in bold.
    Bold,
    /// A quotation, a comment in HTML, or part of the metadata at the top of Markdown.
    Aside,
    /// In a code fence that names a programming language.
    Code,
}

pub(super) struct Line {
    pub number: u64,
    pub indent: usize,
    pub text: String,
    pub markup: Markup,
    /// What a definition list, or an indented sentence, says about it.
    pub clue: Option<String>,
    /// Whether a blank line, a marked heading or the edge of the list is above it, and below it.
    pub gaps: [bool; 2],
}

impl Line {
    pub(super) fn is_item(&self) -> bool {
        self.markup == Markup::Item
    }
}

/// The lines of a document that hold entries.
pub(super) struct Outline {
    pub lines: Vec<Line>,
    /// The same lines for the other layouts to read, each where it was.
    pub text: String,
    /// Whether headings stood between them.
    pub has_sections: bool,
    /// The line on which each list starts, if they are to be kept apart.
    pub list_starts: Vec<u64>,
}

impl Outline {
    pub(super) fn new(lines: Vec<Line>, has_sections: bool) -> Self {
        let mut text = String::new();
        let mut number = 1;
        for line in &lines {
            text.extend((number..line.number).map(|_| '\n'));
            text.push_str(&line.text);
            number = line.number;
        }
        Self { lines, text, has_sections, list_starts: Vec::new() }
    }

    /// Each list, each table of Markdown, and each run of other lines, since each has a layout of its own.
    pub(super) fn into_blocks(self) -> Vec<Self> {
        let is_rule = |line: &Line| {
            line.text.contains("--")
                && line.text.contains('|')
                && line.text.chars().all(|c| "|-: ".contains(c))
        };
        let headers = self.lines.windows(2).filter(|pair| is_rule(&pair[1]));
        let mut headers = Vec::from_iter(headers.map(|pair| pair[0].number)).into_iter().peekable();
        let mut blocks = vec![Vec::new()];
        let mut is_in_table = false;
        let mut list = 0;
        for line in self.lines {
            let is_header = headers.next_if_eq(&line.number).is_some();
            let last_list = list;
            list = self.list_starts.partition_point(|&start| start <= line.number);
            if is_header || list != last_list || is_in_table && !line.text.contains('|') {
                is_in_table = is_header;
                blocks.push(Vec::new());
            }
            blocks.last_mut().expect("there is one from the start").push(line);
        }
        blocks.retain(|lines| !lines.is_empty());
        let has_sections = self.has_sections || blocks.len() > 1;
        blocks.into_iter().map(|lines| Self::new(lines, has_sections)).collect()
    }

    pub(super) fn is_bulleted(&self) -> bool {
        2 * self.lines.iter().filter(|line| line.is_item()).count() > self.lines.len()
    }

    pub(super) fn entry_lines(&self) -> impl Iterator<Item = &Line> + Clone {
        self.lines.iter().filter(|line| !is_comment(&line.text))
    }
}

/// The lines that hold something. In a table, a marker such as `1.` is a cell, and stays.
pub(super) fn lines(text: &str, is_table: bool) -> Vec<Line> {
    // Word pastes a tab after each marker, where a table has tabs on its other lines too.
    let is_tabbed = |line: &str| line.trim().contains('\t') && after_marker(line.trim()).is_none();
    let has_markers = !is_table && !text.lines().any(is_tabbed);
    let metadata_lines = metadata_lines(text);
    let mut lines: Vec<Line> = Vec::new();
    let mut is_after_gap = true;
    let mut is_code = false;
    for (written, number) in text.lines().zip(1..) {
        let spaced = written.replace(['\u{A0}', '\u{202F}'], " ");
        let trimmed = spaced.trim();
        let previous = lines.last_mut();
        if let Some(language) = trimmed.strip_prefix("```") {
            is_code = !language.is_empty() && !is_among(LIST_FENCES, language);
            is_after_gap = true;
        } else if trimmed.is_empty() || is_rule(trimmed) {
            if let Some(previous) = previous {
                let is_underlined = !is_after_gap && previous.gaps[0] && !trimmed.is_empty();
                if is_underlined && previous.markup == Markup::Plain {
                    previous.markup = Markup::Heading(if trimmed.starts_with('=') { 1 } else { 2 });
                }
                previous.gaps[1] = true;
            }
            is_after_gap = true;
        } else if let Some((clue, previous)) = trimmed.strip_prefix(": ").zip(previous) {
            previous.clue.get_or_insert_with(|| without_bold(clue.trim()));
        } else {
            let (markup, text) = match number <= metadata_lines {
                _ if is_code => (Markup::Code, trimmed),
                true => (Markup::Aside, trimmed),
                false => markup(spaced.trim_end_matches(' '), has_markers),
            };
            let text = without_bold(text);
            let text = if text.contains('\t') { &text } else { without_part_of_speech(&text) };
            let indent = spaced.len() - spaced.trim_start().len();
            let is_heading = matches!(markup, Markup::Heading(_));
            let gaps = [std::mem::replace(&mut is_after_gap, is_heading), false];
            lines.push(Line { number, indent, text: text.to_owned(), markup, clue: None, gaps });
        }
    }
    lines.last_mut().into_iter().for_each(|last| last.gaps[1] = true);
    lines.retain(|line| !line.text.is_empty());
    lines
}

/// How many lines the metadata between two lines of `---` takes at the top.
fn metadata_lines(text: &str) -> u64 {
    let inside = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
    let inside =
        inside.filter(|(inside, _)| inside.lines().next().is_some_and(|it| it.contains(':')));
    inside.map_or(0, |(inside, _)| 1 + inside.lines().count() as u64)
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| "-=_*~ ".contains(c))
}

fn markup(line: &str, has_markers: bool) -> (Markup, &str) {
    let trimmed = line.trim();
    let inside =
        trimmed.trim_end_matches(':').strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    if is_comment(trimmed) && trimmed.contains(' ') {
        let text = trimmed.trim_start_matches('#');
        (Markup::Heading(trimmed.len() - text.len()), text.trim_matches([' ', '#']))
    } else if trimmed.starts_with("> ") || trimmed.starts_with("<!--") {
        (Markup::Aside, trimmed)
    } else if let Some(rest) = after_marker(trimmed).filter(|_| has_markers) {
        let unticked = ["[ ] ", "[x] ", "[X] "].iter().find_map(|tick| rest.strip_prefix(tick));
        (Markup::Item, unticked.unwrap_or(rest))
    } else if inside.is_some_and(|inside| !inside.contains("**")) {
        (Markup::Bold, trimmed)
    } else {
        // A tab at either end is an empty cell.
        (Markup::Plain, line.trim_start_matches(' '))
    }
}

/// Takes off pairs of `**`, and leaves those of a censored word such as `f**k`.
fn without_bold(text: &str) -> String {
    let is_edge = |c: Option<char>| c.is_none_or(|c| !c.is_alphanumeric() && c != '*');
    let opens =
        text.split_once("**").is_some_and(|(before, _)| is_edge(before.chars().next_back()));
    let closes = text.rsplit_once("**").is_some_and(|(_, after)| is_edge(after.chars().next()));
    let are_paired = text.matches("**").count().is_multiple_of(2) && !text.contains("***");
    if are_paired && (opens || closes) { text.replace("**", "") } else { text.to_owned() }
}

/// What follows `1.`, `a)`, `iv.` or a bullet.
pub(super) fn after_marker(line: &str) -> Option<&str> {
    let by_label = || {
        let labelled = line.strip_prefix('(').unwrap_or(line);
        let end = labelled.bytes().take(MAX_LABEL_BYTES + 1).position(|it| b".)".contains(&it))?;
        let label = &labelled[..end];
        let rest = &labelled[end + 1..];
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
