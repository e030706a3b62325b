//! The formats made of characters alone: plain text and Markdown.

use unicode_width::UnicodeWidthStr;

use super::sheet::{Face, Group, Sheet};
use super::{Document, wrap};
use crate::board::Cell;

const WIDTH: usize = 78;
const WRITING_LINES: usize = 10;

pub(super) fn text(document: &Document) -> String {
    pages(document, &Text).join("\u{C}\n")
}

pub(super) fn markdown(document: &Document) -> String {
    pages(document, &Markdown).join("---\n\n")
}

/// How one format writes each part of a page. Every part ends in a blank line.
trait Notation {
    fn heading(&self, level: usize, text: &str) -> String;
    fn paragraph(&self, text: &str) -> String;
    /// The first row heads the columns.
    fn table(&self, rows: &[Vec<String>]) -> String;
    fn words(&self, group: &Group) -> String;
}

fn pages(document: &Document, notation: &impl Notation) -> Vec<String> {
    let top = |label: &str, sheet: &Sheet, board: &[Vec<String>]| {
        notation.heading(1, &format!("{}: {label}", document.title))
            + &notation.table(board)
            + &notation.paragraph(&sheet.rules)
    };
    let puzzle = |(label, sheet): (String, _)| {
        let lines = notation.paragraph(&vec!["_".repeat(17); 4].join("  ")).repeat(WRITING_LINES);
        top(&label, sheet, &board(sheet, false)) + &notation.table(&sheet.counts()) + &lines
    };
    let key = |(label, sheet): (String, _)| {
        top(&label, sheet, &board(sheet, true)) + &answers(sheet, notation)
    };
    document.puzzles().map(puzzle).chain(document.keys().map(key)).collect()
}

fn answers(sheet: &Sheet, notation: &impl Notation) -> String {
    let mut out =
        notation.paragraph(&format!("{}. The number after a word is its score.", sheet.totals()));
    if !sheet.longest.is_empty() {
        let paths =
            sheet.longest.iter().map(|word| vec![word.text.clone(), sheet.path_names(word)]);
        let header = vec![sheet.longest_name().to_owned(), "Path".to_owned()];
        out += &notation.table(&std::iter::once(header).chain(paths).collect::<Vec<_>>());
    }
    for section in &sheet.sections {
        out += &notation.heading(2, &format!("{} ({})", section.name(), section.totals()));
        for group in &section.groups {
            out += &notation.heading(3, &format!("{} ({})", group.name(), group.size()));
            out += &notation.words(group);
        }
    }
    out
}

/// The tiles under a header row. Only a key names its cells, since on a puzzle the columns'
/// letters could pass for tiles.
fn board(sheet: &Sheet, is_named: bool) -> Vec<Vec<String>> {
    let name = |column| format!("({})", Cell { row: 0, column }.to_string().trim_end_matches('1'));
    let face = |tile: &Face| match (tile.text.as_str(), tile.multipliers.as_str()) {
        ("", _) => "·".to_owned(),
        (text, "") => text.to_owned(),
        (text, multipliers) => format!("{text} ({multipliers})"),
    };
    let mut rows = vec![vec![String::new(); sheet.columns]];
    rows.extend(sheet.tiles.chunks(sheet.columns).map(|tiles| tiles.iter().map(face).collect()));
    if is_named {
        rows[0] = (0..sheet.columns).map(name).collect();
        for (number, row) in rows.iter_mut().enumerate() {
            row.insert(0, if number == 0 { String::new() } else { format!("({number})") });
        }
    }
    rows
}

/// A group's words with their scores, in rows that fit the page and read down.
fn columns(group: &Group) -> Vec<Vec<String>> {
    let items: Vec<_> =
        group.words.iter().map(|word| format!("{} {}", word.text, word.score)).collect();
    let width = items.iter().map(|item| item.width()).max().unwrap_or(0);
    let rows = items.len().div_ceil((WIDTH / (width + 3)).max(1));
    (0..rows).map(|row| items[row..].iter().step_by(rows).cloned().collect()).collect()
}

struct Text;

impl Notation for Text {
    fn heading(&self, level: usize, text: &str) -> String {
        match ["=", "-"].get(level - 1) {
            Some(rule) => format!("{text}\n{}\n\n", rule.repeat(text.width())),
            None => format!("{text}\n"),
        }
    }

    fn paragraph(&self, text: &str) -> String {
        wrap(text, |line| line.width() <= WIDTH).join("\n") + "\n\n"
    }

    fn table(&self, rows: &[Vec<String>]) -> String {
        let width = |column| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
        };
        let widths: Vec<_> = (0..).map_while(width).collect();
        let line = |row: &Vec<String>| {
            let cells = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| format!("  {cell}{}", " ".repeat(width + 1 - cell.width())));
            cells.collect::<String>().trim_end().to_owned() + "\n"
        };
        rows.iter().map(line).collect::<String>() + "\n"
    }

    fn words(&self, group: &Group) -> String {
        self.table(&columns(group))
    }
}

struct Markdown;

impl Markdown {
    /// Escapes what could start markup, a link or HTML.
    fn literal(text: &str) -> String {
        let mut literal = String::new();
        for (at, c) in text.char_indices() {
            let joins = text[at + c.len_utf8()..].starts_with(|next: char| !next.is_whitespace());
            match c {
                '<' => literal.push_str("&lt;"),
                '>' => literal.push_str("&gt;"),
                '&' => literal.push_str("&amp;"),
                '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' | '!' | '@' | '{'
                | '}' => literal.extend(['\\', c]),
                ':' | '.' if joins => literal.extend(['\\', c]),
                _ => literal.push(c),
            }
        }
        literal
    }
}

impl Notation for Markdown {
    fn heading(&self, level: usize, text: &str) -> String {
        format!("{} {}\n\n", "#".repeat(level), Self::literal(text))
    }

    fn paragraph(&self, text: &str) -> String {
        Self::literal(text) + "\n\n"
    }

    fn table(&self, rows: &[Vec<String>]) -> String {
        let line = |row: &Vec<String>| {
            row.iter().map(|cell| format!("| {} ", Self::literal(cell))).collect::<String>() + "|\n"
        };
        let body: String = rows[1..].iter().map(line).collect();
        format!("{}{}|\n{body}\n", line(&rows[0]), "|---".repeat(rows[0].len()))
    }

    fn words(&self, group: &Group) -> String {
        let mut rows = columns(group);
        rows.insert(0, vec![String::new(); rows[0].len()]);
        self.table(&rows)
    }
}
