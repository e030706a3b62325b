//! The lines of a puzzle's page, cut at every mark that parts entries.
//!
//! A list's layout is judged from its text alone. A word search also has its grid to say which
//! lines hold entries and where a space parts two, so here those questions are left open.

use super::items::{is_sure_label, sides};
use crate::list::document::{self, BULLETS, Markup, after_marker};
use crate::list::headings::{is_clue_heading, is_numbered_title, is_title, is_word_heading};
use crate::list::text::{bare_word, is_prose};
use crate::table::is_among;

const LIST_MARKS: [char; 2] = [',', ';'];
const OTHER_LIST_MARKS: [char; 4] = ['，', '、', '،', '；'];
const COLUMN_MARKS: [char; 6] = ['\t', '|', '│', '┃', '║', '_'];
const MORE_BULLETS: &str = "○●■◻▢❏❑☑☒✗/";
/// Words that name a bank, in the built-in languages.
const BANK_NAMES: &str = "word words wordlist wordbank wordsearch bank find list vocabulary keywords \
    mots liste trouve trouver trouvez wörter wortliste finde suche palabras lista busca encuentra \
    woorden woordenlijst zoek vind";
const FORM_FIELDS: &str = "name date class period score teacher student nom prénom classe datum klasse \
    nombre fecha clase curso naam klas groep";

/// How a line of a page is marked up.
#[derive(Clone, Copy, PartialEq)]
pub enum PageMarkup {
    Plain,
    /// After a number or a bullet.
    Item,
    Heading,
    /// A form to fill in, a table's header, a quotation or code.
    Aside,
}

pub struct PageLine {
    pub number: u64,
    /// Without its markup.
    pub text: String,
    pub markup: PageMarkup,
    pub opens_paragraph: bool,
    /// What stands before a colon or a dash. It may be a label, or an entry that has a clue.
    pub label: Option<String>,
    /// The rest, cut at commas, columns, numbers and bullets. Each has single spaces.
    pub cells: Vec<String>,
    /// Whether commas or markers part the cells, so that no space in them does.
    pub is_punctuated: bool,
}

impl PageLine {
    /// Whether its label, or else the whole line, is like `Word bank` or `Puzzle 3`.
    pub fn names_a_list(&self) -> bool {
        let text = self.label.as_deref().unwrap_or(&self.text);
        words(text).any(|word| is_among(BANK_NAMES, word)) || is_title(text) || is_sure_label(text)
    }

    /// Whether it is like `Week 3` or `Page 1`.
    pub fn is_numbered_title(&self) -> bool {
        is_numbered_title(&self.text)
    }

    /// Whether a cell has the small words or the closing mark of a sentence.
    pub fn is_sentence(&self) -> bool {
        let has_phrase = self.cells.iter().any(|cell| cell.contains(' '));
        let is_long = |cell: &&String| cell.split(' ').nth(3).is_some();
        has_phrase && self.text.trim_end_matches(['"', '*', ')', ',']).ends_with(['.', '!', '?'])
            || self.cells.iter().filter(is_long).any(|cell| is_prose(&cell.to_lowercase()))
    }
}

/// The lines of `text` that hold a letter.
pub fn page_lines(text: &str) -> Vec<PageLine> {
    let mut lines = Vec::new();
    let mut opens_paragraph = true;
    // Under a header such as `Word, Clue`, only one column holds entries.
    let mut word_column = None;
    for line in document::lines(text, false) {
        opens_paragraph |= line.gaps[0];
        let text = line.text.trim_matches(|c: char| c.is_whitespace() || "\",;|".contains(c));
        if !text.contains(char::is_alphabetic) || is_size(text) {
            // A spreadsheet's empty row parts paragraphs, and the rule under a header does not.
            opens_paragraph |= !text.contains('-');
            continue;
        }
        word_column.take_if(|_| opens_paragraph);
        let plain = without_asides(text);
        let (label, rest) = labelled(&plain).filter(|_| word_column.is_none()).unzip();
        let (mut cells, has_markers) = cells(rest.unwrap_or(&plain), line.is_item());
        let header = cells.iter().position(|cell| is_word_heading(cell));
        let header =
            header.filter(|_| opens_paragraph && cells.iter().any(|it| is_clue_heading(it)));
        if let Some(column) = word_column {
            cells = Vec::from_iter(cells.into_iter().nth(column));
        }
        word_column = word_column.or(header);
        lines.push(PageLine {
            number: line.number,
            markup: match line.markup {
                _ if header.is_some() || is_form(text) => PageMarkup::Aside,
                Markup::Heading(_) => PageMarkup::Heading,
                Markup::Aside | Markup::Code => PageMarkup::Aside,
                Markup::Item => PageMarkup::Item,
                Markup::Plain | Markup::Bold => PageMarkup::Plain,
            },
            opens_paragraph: std::mem::take(&mut opens_paragraph),
            label: label.map(|label| single_spaced(bare_word(label))),
            is_punctuated: has_markers || line.is_item() || plain.contains(LIST_MARKS),
            cells,
            text: text.to_owned(),
        });
    }
    lines
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// As in `15x15`.
fn is_size(text: &str) -> bool {
    let sides = text.split_once(['x', 'X']);
    sides.is_some_and(|(rows, columns)| {
        [rows, columns].iter().all(|it| it.trim().parse::<u32>().is_ok())
    })
}

/// As in `Name: ____` or `Date: 3 May`, and not `NAME, DATE, PLACE`.
fn is_form(text: &str) -> bool {
    let is_field = |text: &str| words(text).last().is_some_and(|it| is_among(FORM_FIELDS, it));
    let first = ["__", "....", "……"].iter().filter_map(|blank| text.find(blank)).min();
    match (first, text.split_once(':')) {
        (Some(_), Some(_)) => true,
        (Some(blank), None) => is_field(&text[..blank]),
        (None, Some((label, _))) => is_field(label) && !label.chars().all(char::is_uppercase),
        (None, None) => false,
    }
}

/// Leaves out what is in brackets, such as a length, a gloss or a box to tick.
fn without_asides(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, inside)) = rest.split_once(['(', '['])
        && let Some((aside, after)) = inside.split_once([')', ']'])
    {
        let is_marker = !aside.contains(|c: char| c.is_alphabetic() && c != 'x');
        plain.extend([before, if is_marker { "  " } else { "" }]);
        rest = after;
    }
    let plain = (plain + rest).replace(OTHER_LIST_MARKS, ",");
    // A list may be wholly in brackets.
    if plain.contains(char::is_alphabetic) { plain } else { text.replace(['(', ')', '[', ']'], "") }
}

/// The two sides of a colon, or of a line's only dash.
fn labelled(text: &str) -> Option<(&str, &str)> {
    let has_dashes = [" - ", " – ", " — "].iter().any(|dash| text.matches(dash).count() > 1);
    let sides = text.rsplit_once(':').or_else(|| sides(text).filter(|_| !has_dashes));
    sides.filter(|(label, _)| label.contains(char::is_alphabetic))
}

/// The cells of `text`, and whether numbers or bullets part any of them.
fn cells(text: &str, is_item: bool) -> (Vec<String>, bool) {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    // Elsewhere a bare number is part of an entry, as in `Apollo 11`.
    let has_bare_numbers = !is_item && text.split_whitespace().next().is_some_and(is_number);
    let is_bullet = |c: char| BULLETS.contains(c) || MORE_BULLETS.contains(c);
    let mut cells = Vec::new();
    let mut has_markers = false;
    let is_mark = |c: char| LIST_MARKS.contains(&c) || COLUMN_MARKS.contains(&c);
    for column in text.split(is_mark).flat_map(|piece| piece.split("  ")) {
        let mut cell = Vec::new();
        for word in column.split_whitespace() {
            let is_numbered = word.trim_start_matches(['(', '#']).starts_with(char::is_numeric);
            let unmarked = match after_marker(word).filter(|_| is_numbered) {
                Some(rest) => rest,
                None if is_number(word) && has_bare_numbers => "",
                None if word.starts_with('#') && is_numbered => "",
                None => word.trim_start_matches(is_bullet),
            };
            if unmarked.len() < word.len() {
                has_markers = true;
                cells.push(std::mem::take(&mut cell).join(" "));
            }
            cell.extend(Some(unmarked).filter(|word| !word.is_empty()));
        }
        cells.push(cell.join(" "));
    }
    let bare = |cell: String| {
        let cell = cell.trim_matches(|c: char| "\"*` ".contains(c));
        let has_number = cell.ends_with(char::is_numeric);
        let word = if has_number { cell } else { bare_word(cell) };
        // A full stop ends the list, unless it is one of several, as in `U.S.A.`
        let unstopped = word.strip_suffix('.').filter(|rest| !rest.contains('.'));
        unstopped.unwrap_or(word).to_owned()
    };
    let filled = cells.into_iter().filter(|cell| cell.contains(char::is_alphabetic));
    (filled.map(bare).collect(), has_markers)
}
