//! The formats made of characters alone: plain text and Markdown.

use unicode_width::UnicodeWidthStr;

use super::document::{Document, Side};
use super::sheet::{Answers, Bank, Face, Sheet};
use super::word_list::{Listing, WordList};
use super::{Sink, wrap};
use crate::board::Cell;
use crate::error::Result;

const WIDTH: usize = 78;
const WRITING_LINES: usize = 10;

/// How one format writes each part of a page. Every part ends in a blank line.
pub(super) trait Notation {
    fn page_break(&self) -> &'static str;
    fn heading(&self, level: usize, text: &str) -> String;
    fn paragraph(&self, text: &str) -> String;
    /// An item of a numbered list.
    fn numbered(&self, number: usize, text: &str) -> String;
    /// The first row heads the columns.
    fn table(&self, rows: &[Vec<String>]) -> String;
    fn words(&self, items: &[String]) -> String;
}

pub(super) fn write(document: &Document, notation: &impl Notation, sink: &mut Sink) -> Result<()> {
    for &side in document.sides() {
        for sheet in document.sheets() {
            let (at, sheet) = sheet?;
            if at % document.options.per_page.count() == 0
                && (at > 0 || side != document.sides()[0])
            {
                sink(notation.page_break())?;
            }
            sink(
                &notation.heading(1, &format!("{} – {}", document.title, document.label(side, at))),
            )?;
            sink(&notation.table(&board(&sheet, side)))?;
            sink(&notation.paragraph(&sheet.instructions))?;
            sink(&match (side, &sheet.answers) {
                (Side::Puzzle, Answers::All(list)) => counts(list, notation),
                (Side::Puzzle, Answers::Hidden(bank)) => prompts(&sheet, bank, notation),
                (Side::Answers, Answers::All(list)) => all_words(&sheet, list, notation),
                (Side::Answers, Answers::Hidden(bank)) => hidden_words(&sheet, bank, notation),
            })?;
        }
    }
    Ok(())
}

fn counts(list: &WordList, notation: &impl Notation) -> String {
    let lines = notation.paragraph(&vec!["_".repeat(17); 4].join("  ")).repeat(WRITING_LINES);
    notation.paragraph(&list.counts_caption()) + &notation.table(&list.counts()) + &lines
}

fn prompts(sheet: &Sheet, bank: &Bank, notation: &impl Notation) -> String {
    let mut out: String =
        bank.clues.iter().zip(1..).map(|(clue, number)| notation.numbered(number, clue)).collect();
    if bank.clues.is_empty() {
        out += &notation
            .words(&bank.words.iter().map(|word| word.text.to_string()).collect::<Vec<_>>());
    }
    if bank.message.is_some() {
        out += &notation.paragraph(&sheet.phrases.say("message-prompt"));
        out += &notation.paragraph(&bank.message_gaps.join(" / "));
    }
    out
}

fn paths<'a>(
    sheet: &Sheet,
    heading: &str,
    words: impl Iterator<Item = (&'a Listing<'a>, String)>,
) -> Vec<Vec<String>> {
    let rows = words.map(|(word, name)| vec![name, sheet.path_names(word)]);
    std::iter::once(vec![heading.to_owned(), sheet.phrases.say("path")]).chain(rows).collect()
}

fn hidden_words(sheet: &Sheet, bank: &Bank, notation: &impl Notation) -> String {
    let message = bank.message.iter().map(|message| {
        notation.paragraph(&format!("{} {}", sheet.phrases.say("message"), message.text))
    });
    notation.table(&paths(sheet, &sheet.phrases.say("word"), bank.answers().into_iter()))
        + &message.collect::<String>()
}

fn all_words(sheet: &Sheet, list: &WordList, notation: &impl Notation) -> String {
    let mut out = notation.paragraph(&format!("{}. {}", list.totals(), list.legend()));
    if !list.longest.is_empty() {
        let words = list.longest.iter().map(|word| (word, word.text.to_string()));
        out += &notation.table(&paths(sheet, &list.longest_name(), words));
    }
    for section in &list.sections {
        out += &notation.heading(2, &format!("{} ({})", section.name, section.totals));
        for group in &section.groups {
            let items =
                group.words.iter().map(|word| format!("{} {}", word.text, word.score_text()));
            out += &notation.heading(3, &format!("{} ({})", group.name, group.size));
            out += &notation.words(&items.collect::<Vec<_>>());
        }
    }
    out
}

/// The tiles under a header row. Only a key names its cells, since on a puzzle the columns'
/// letters could pass for tiles. A worksheet's key leaves out the filler.
fn board(sheet: &Sheet, side: Side) -> Vec<Vec<String>> {
    let is_shown = match (side, &sheet.answers) {
        (Side::Answers, Answers::Hidden(bank)) => bank.used_cells(sheet),
        _ => vec![true; sheet.tiles.len()],
    };
    let name = |column| format!("({})", Cell { row: 0, column }.to_string().trim_end_matches('1'));
    let face =
        |(tile, is_shown): (&Face, bool)| match (tile.text.as_str(), tile.multipliers.as_str()) {
            (text, _) if text.is_empty() || !is_shown => "·".to_owned(),
            (text, "") => text.to_owned(),
            (text, multipliers) => format!("{text} ({multipliers})"),
        };
    let faces: Vec<_> = sheet.tiles.iter().zip(is_shown).map(face).collect();
    let mut rows = vec![vec![String::new(); sheet.columns]];
    rows.extend(faces.chunks(sheet.columns).map(<[_]>::to_vec));
    if side == Side::Answers {
        rows[0] = (0..sheet.columns).map(name).collect();
        for (number, row) in rows.iter_mut().enumerate() {
            row.insert(0, if number == 0 { String::new() } else { format!("({number})") });
        }
    }
    rows
}

/// Items in rows that fit the page and read down.
fn columns(items: &[String]) -> Vec<Vec<String>> {
    let width = items.iter().map(|item| item.width()).max().unwrap_or(0);
    let rows = items.len().div_ceil((WIDTH / (width + 3)).max(1));
    (0..rows).map(|row| items[row..].iter().step_by(rows).cloned().collect()).collect()
}

pub(super) struct Text;

impl Notation for Text {
    fn page_break(&self) -> &'static str {
        "\u{C}\n"
    }

    fn heading(&self, level: usize, text: &str) -> String {
        match ["=", "-"].get(level - 1) {
            Some(rule) => format!("{text}\n{}\n\n", rule.repeat(text.width())),
            None => format!("{text}\n"),
        }
    }

    fn paragraph(&self, text: &str) -> String {
        wrap(text, |line| line.width() <= WIDTH).join("\n") + "\n\n"
    }

    fn numbered(&self, number: usize, text: &str) -> String {
        self.paragraph(&format!("{number}. {text}"))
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

    fn words(&self, items: &[String]) -> String {
        self.table(&columns(items))
    }
}

pub(super) struct Markdown;

impl Markdown {
    /// Escapes what could start markup, a link or HTML within a line. Every text of a sheet is one
    /// line, with no space at its ends.
    fn literal(text: &str) -> String {
        let mut literal = String::new();
        for (at, c) in text.char_indices() {
            let joins = text[at + c.len_utf8()..].starts_with(|next: char| !next.is_whitespace());
            match c {
                '<' => literal.push_str("&lt;"),
                '>' => literal.push_str("&gt;"),
                '&' => literal.push_str("&amp;"),
                '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' | '!' | '@' | '{'
                | '}' | '^' | '=' => literal.extend(['\\', c]),
                ':' | '.' if joins => literal.extend(['\\', c]),
                _ => literal.push(c),
            }
        }
        literal
    }

    /// The same at the start of a block, where a sign could open a list or a rule, as could `1.`
    /// and `1)`.
    fn block(text: &str) -> String {
        let mut block = Self::literal(text);
        let digits = block.bytes().take_while(u8::is_ascii_digit).count();
        let markers: &[char] = if digits == 0 { &['-', '+', ':'] } else { &['.', ')'] };
        if block[digits..].starts_with(markers) {
            block.insert(digits, '\\');
        }
        block
    }
}

impl Notation for Markdown {
    fn page_break(&self) -> &'static str {
        "---\n\n"
    }

    fn heading(&self, level: usize, text: &str) -> String {
        format!("{} {}\n\n", "#".repeat(level), Self::literal(text))
    }

    fn paragraph(&self, text: &str) -> String {
        Self::block(text) + "\n\n"
    }

    fn numbered(&self, number: usize, text: &str) -> String {
        format!("{number}. {}", self.paragraph(text))
    }

    fn table(&self, rows: &[Vec<String>]) -> String {
        let line = |row: &Vec<String>| {
            row.iter().map(|cell| format!("| {} ", Self::literal(cell))).collect::<String>() + "|\n"
        };
        let body: String = rows[1..].iter().map(line).collect();
        format!("{}{}|\n{body}\n", line(&rows[0]), "|---".repeat(rows[0].len()))
    }

    fn words(&self, items: &[String]) -> String {
        let mut rows = columns(items);
        rows.insert(0, vec![String::new(); rows[0].len()]);
        self.table(&rows)
    }
}
