//! One interactive page. The templates escape every value that they are given.

use std::collections::HashMap;

use askama::Template;

use super::board_drawing::Window;
use super::document::{Document, Side};
use super::drawing::Drawing;
use super::phrases::Phrases;
use super::sheet::{Answers, Bank, Layer, Sheet};
use super::word_list::Listing;
use super::{KeyOptions, Paper, Sink, paging};
use crate::error::Result;
use crate::search::Surveyor;

const STYLE: &str = concat!(
    include_str!("../../crates/print/templates/screen.css"),
    include_str!("../../crates/print/templates/print.css")
);
const SCRIPT: &str = concat!(
    include_str!("../../crates/print/templates/board.js"),
    include_str!("../../crates/print/templates/store.js"),
    include_str!("../../crates/print/templates/puzzle.js"),
    include_str!("../../crates/print/templates/answers.js")
);
/// The side of a drawn cell, in the units of its picture.
const STEP: f32 = 40.0;

#[derive(Template)]
#[template(path = "top.html", config = "src/key/askama.toml", whitespace = "minimize")]
struct Top<'a> {
    document: &'a Document,
    phrases: &'a Phrases,
}

#[derive(Template)]
#[template(path = "sheet.html", config = "src/key/askama.toml", whitespace = "minimize")]
struct Section<'a> {
    document: &'a Document,
    phrases: &'a Phrases,
    side: Side,
    at: usize,
    sheet: &'a Sheet<'a>,
    /// For each word, the further paths that reach every cell which it can use.
    detours: HashMap<&'a str, Vec<Vec<u32>>>,
}

pub(super) fn write(document: &Document, sink: &mut Sink) -> Result<()> {
    let phrases = document.phrases;
    sink(&rendered(&Top { document, phrases }))?;
    let mut surveyor = Surveyor::default();
    surveyor.cancel_on(document.options.cancel.clone());
    for &side in document.sides() {
        for sheet in document.sheets() {
            let (at, sheet) = sheet?;
            let mut detours = HashMap::new();
            if let (Side::Answers, Answers::All(list)) = (side, &sheet.answers) {
                surveyor.prepare(sheet.board, &sheet.rules);
                let words = list.words().map(|word| (word.folded, &*word.path));
                let found = surveyor.detours(sheet.board, &sheet.rules, words)?;
                detours.extend(list.words().map(|word| word.folded).zip(found));
            }
            sink(&rendered(&Section { document, phrases, side, at, sheet: &sheet, detours }))?;
        }
    }
    sink(&format!("</main>\n<script>\n\"use strict\";\n{SCRIPT}</script>\n</body>\n</html>\n"))
}

fn rendered(template: &impl Template) -> String {
    template.render().expect("writing to a String cannot fail") + "\n"
}

impl Side {
    fn class(self) -> &'static str {
        if self == Self::Puzzle { "puzzle" } else { "key" }
    }

    fn plural(self) -> &'static str {
        if self == Self::Puzzle { "puzzles" } else { "keys" }
    }
}

impl Top<'_> {
    fn paper(&self) -> &'static str {
        match self.document.options.paper {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
        }
    }

    /// The number and the label of each sheet of one side.
    fn index(&self, side: &Side) -> Vec<(u64, String)> {
        let entry = |at| (self.document.number(at), self.document.label(*side, at));
        (0..self.document.len()).map(entry).collect()
    }
}

/// One sheet's share of a printed page, in whole points.
fn sheet_size(options: &KeyOptions) -> (f32, f32) {
    /// Twice the page's margin, and a little for rounding.
    const MARGINS: f32 = 72.0;
    let ((width, height), (rows, columns)) =
        (paging::page_size(options.paper), options.per_page.grid());
    (((width - MARGINS) / columns as f32).round(), ((height - MARGINS) / rows as f32).round())
}

impl Section<'_> {
    fn label(&self) -> String {
        self.document.label(self.side, self.at)
    }

    /// Under this name a browser keeps what a pupil has written. Changing it would lose that work.
    fn storage_name(&self) -> String {
        let identity = format!(
            "{} {} {}",
            self.document.title,
            self.document.number(self.at),
            self.sheet.board
        );
        format!("gridlex-{:016x}", xxhash_rust::xxh3::xxh3_64(identity.as_bytes()))
    }

    /// The moves, as `down,across` pairs.
    fn steps(&self) -> String {
        let steps = self.sheet.geometry().steps().map(|(down, across)| format!("{down},{across}"));
        steps.collect::<Vec<_>>().join(" ")
    }

    /// The word's path and then its detours, with commas between. A blank is written `cell=letter`.
    fn paths(&self, word: &Listing) -> String {
        let written = |path: &[u32]| {
            let mut blanks = self.sheet.blanks(word.folded, path).into_iter().peekable();
            let cell = |&cell: &u32| match blanks.next_if(|&(blank, _)| blank == cell) {
                Some((_, letter)) => format!("{cell}={letter}"),
                None => cell.to_string(),
            };
            path.iter().map(cell).collect::<Vec<_>>().join(" ")
        };
        let detours = self.detours.get(word.folded).into_iter().flatten().map(Vec::as_slice);
        std::iter::once(&*word.path).chain(detours).map(written).collect::<Vec<_>>().join(",")
    }

    fn diagram(&self, word: &Listing) -> Drawing {
        let mut drawing = Drawing::default();
        Window::around(self.sheet, &word.path, ((0.0, 0.0), 400.0)).diagram(&mut drawing, &[word]);
        drawing
    }

    fn layer(&self, layer: &Layer) -> Drawing {
        let mut drawing = Drawing::default();
        Window::whole(self.sheet, (0.0, 0.0), STEP).diagram(&mut drawing, &layer.words);
        drawing
    }

    /// The fewest diagrams to a printed row that keep them all on their sheet, up to five.
    fn layers_across(&self, count: usize) -> usize {
        const HEADINGS: f32 = 70.0;
        const CAPTION: f32 = 40.0;
        let options = &self.document.options;
        let ((width, height), scale) = (sheet_size(options), paging::scale(options));
        let full_height = width * self.sheet.rows as f32 / self.sheet.columns as f32;
        let fits = |&across: &usize| {
            let row = full_height / across as f32 + CAPTION * scale;
            HEADINGS * scale + count.div_ceil(across) as f32 * row <= height
        };
        (1..5).find(fits).unwrap_or(5)
    }

    /// About how many lines a worksheet's puzzle prints below its board.
    fn text_lines(&self, bank: &Bank) -> usize {
        const CHARACTER: f32 = 7.2;
        let options = &self.document.options;
        let line = ((sheet_size(options).0 / paging::scale(options) / CHARACTER) as usize).max(20);
        let list = match bank.clues.is_empty() {
            true => {
                bank.words.len().div_ceil((line / (Self::column_width(&bank.words) + 4)).max(1))
            }
            false => bank.clues.iter().map(|clue| (clue.chars().count() + 18).div_ceil(line)).sum(),
        };
        let message =
            bank.message.as_ref().map_or(0, |message| 2 + (8 * message.path.len()).div_ceil(line));
        self.sheet.instructions.len().div_ceil(line) + list + message
    }

    fn solved(&self, bank: &Bank) -> Drawing {
        let mut drawing = Drawing::default();
        Window::whole(self.sheet, (0.0, 0.0), STEP).solved(&mut drawing, bank);
        drawing
    }

    fn board_box(&self) -> String {
        format!("0 0 {} {}", STEP * self.sheet.columns as f32, STEP * self.sheet.rows as f32)
    }

    /// The width of a list's columns, in characters.
    fn column_width(words: &[Listing]) -> usize {
        let width = |word: &Listing| {
            unicode_width::UnicodeWidthStr::width(&*word.text) + word.score_text().len()
        };
        words.iter().map(width).max().unwrap_or(0) + 2
    }
}
