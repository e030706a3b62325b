//! The formats made of characters alone: plain text and Markdown.

use gridlex_base::error::Result;
use unicode_width::UnicodeWidthStr;

use crate::answer_list::{AnswerList, Listing};
use crate::document::{Detours, Document, Emit};
use crate::options::SheetSide;
use crate::phrasebook::Phrasebook;
use crate::sheet::{Answers, Bank, Sheet, TileFace, cell_name};
use crate::wrapping::wrap;

const WIDTH: usize = 78;
const WRITING_LINES: usize = 10;

/// How one format writes each part of a page. Every part ends in a blank line.
pub(crate) trait Markup {
    fn page_break(&self) -> &'static str;
    fn heading(&self, level: usize, text: &str) -> String;
    fn paragraph(&self, text: &str) -> String;
    /// An item of a numbered list.
    fn numbered(&self, number: usize, text: &str) -> String;
    /// The first row heads the columns.
    fn table(&self, rows: &[Vec<String>]) -> String;
    /// A list of short items, in columns.
    fn words(&self, items: &[String]) -> String;
}

pub(crate) fn write(document: &Document, markup: &impl Markup, emit: &mut Emit) -> Result<()> {
    let Document { phrases, setup, .. } = *document;
    if setup.is_book {
        emit(&markup.heading(1, document.title))?;
        emit(&markup.heading(2, &phrases.say("contents")))?;
        for (heading, number) in document.headings.iter().zip(1..) {
            emit(&markup.numbered(number, heading.title))?;
        }
    }
    for &side in document.sides() {
        let (rows, columns) = setup.per_page(side).grid();
        for sheet in document.pass(Detours::Unwanted) {
            let (at, sheet) = sheet?;
            let is_first = at == 0 && side == document.sides()[0] && !setup.is_book;
            if at % (rows * columns) == 0 && !is_first {
                emit(markup.page_break())?;
            }
            let title = document.title_of(at);
            emit(&markup.heading(1, &format!("{title} – {}", document.label(side, at))))?;
            emit(&markup.table(&board(&sheet, side)))?;
            emit(&markup.paragraph(&sheet.instructions))?;
            emit(&match (side, &sheet.answers) {
                (SheetSide::Puzzle, Answers::All(list)) => counts(list, markup),
                (SheetSide::Puzzle, Answers::Hidden(bank)) => prompts(bank, phrases, markup),
                (SheetSide::Answers, Answers::All(list)) => {
                    all_words(&sheet, list, phrases, markup)
                }
                (SheetSide::Answers, Answers::Hidden(bank)) => {
                    hidden_words(&sheet, bank, phrases, markup)
                }
            })?;
        }
    }
    Ok(())
}

fn counts(list: &AnswerList, markup: &impl Markup) -> String {
    let lines = markup.paragraph(&vec!["_".repeat(17); 4].join("  ")).repeat(WRITING_LINES);
    markup.paragraph(&list.counts_caption()) + &markup.table(&list.counts()) + &lines
}

fn prompts(bank: &Bank, phrases: &Phrasebook, markup: &impl Markup) -> String {
    let mut out: String =
        bank.clues.iter().zip(1..).map(|(clue, number)| markup.numbered(number, clue)).collect();
    if bank.is_listed() {
        out += &markup.words(&Vec::from_iter(bank.words.iter().map(|word| word.text.to_string())));
    }
    if bank.message.is_some() {
        out += &markup.paragraph(&phrases.say("message-prompt"));
        out += &markup.paragraph(&bank.message_gaps.join(" / "));
    }
    out
}

/// A table of words and their paths.
fn paths<'a>(
    sheet: &Sheet,
    headings: [String; 2],
    words: impl Iterator<Item = (&'a Listing<'a>, String)>,
) -> Vec<Vec<String>> {
    let rows = words.map(|(word, name)| vec![name, sheet.path_names(word)]);
    std::iter::once(headings.into()).chain(rows).collect()
}

fn hidden_words(sheet: &Sheet, bank: &Bank, phrases: &Phrasebook, markup: &impl Markup) -> String {
    let headings = [phrases.say("word"), phrases.say("path")];
    let mut out = markup.table(&paths(sheet, headings, bank.answers().into_iter()));
    if let Some(message) = &bank.message {
        out += &markup.paragraph(&format!("{} {}", phrases.say("message"), message.text));
    }
    out
}

fn all_words(
    sheet: &Sheet,
    list: &AnswerList,
    phrases: &Phrasebook,
    markup: &impl Markup,
) -> String {
    let mut out = markup.paragraph(&format!("{}. {}", list.totals(), list.legend()));
    if !list.longest.is_empty() {
        let words = list.longest.iter().map(|word| (word, word.text.to_string()));
        out += &markup.table(&paths(sheet, [list.longest_name(), phrases.say("path")], words));
    }
    for section in &list.sections {
        out += &markup.heading(2, &format!("{} ({})", section.name, section.totals));
        for group in &section.groups {
            let items =
                group.words.iter().map(|word| format!("{} {}", word.text, word.score_text()));
            out += &markup.heading(3, &format!("{} ({})", group.name, group.size));
            out += &markup.words(&items.collect::<Vec<_>>());
        }
    }
    out
}

/// The tiles under a header row. Only a key names its cells, since on a puzzle the columns'
/// letters could pass for tiles. A worksheet's key leaves out the filler.
fn board(sheet: &Sheet, side: SheetSide) -> Vec<Vec<String>> {
    let is_shown = match (side, &sheet.answers) {
        (SheetSide::Answers, Answers::Hidden(bank)) => bank.used_cells(sheet),
        _ => vec![true; sheet.tiles.len()],
    };
    let face =
        |(tile, is_shown): (&TileFace, bool)| match (tile.text.as_str(), tile.multipliers.as_str())
        {
            (text, _) if text.is_empty() || !is_shown => "·".to_owned(),
            (text, "") => text.to_owned(),
            (text, multipliers) => format!("{text} ({multipliers})"),
        };
    let faces: Vec<_> = sheet.tiles.iter().zip(is_shown).map(face).collect();
    let mut rows = vec![vec![String::new(); sheet.columns]];
    rows.extend(faces.chunks(sheet.columns).map(<[_]>::to_vec));
    if side == SheetSide::Answers {
        let name = |column| format!("({})", cell_name(0, column).trim_end_matches('1'));
        rows[0] = (0..sheet.columns).map(name).collect();
        for (number, row) in rows.iter_mut().enumerate() {
            row.insert(0, if number == 0 { String::new() } else { format!("({number})") });
        }
    }
    rows
}

/// Arranges items in as many columns as fit the page, to be read downwards.
fn columns(items: &[String]) -> Vec<Vec<String>> {
    let width = items.iter().map(|item| item.width()).max().unwrap_or(0);
    let rows = items.len().div_ceil((WIDTH / (width + 3)).max(1));
    (0..rows).map(|row| items[row..].iter().step_by(rows).cloned().collect()).collect()
}

pub(crate) struct PlainText;

impl Markup for PlainText {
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

pub(crate) struct Markdown;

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

    /// Also escapes what could open a list or a rule at the start of a block, such as `-` or `1.`.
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

impl Markup for Markdown {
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
