//! One interactive page. The templates escape every value that they are given.

use askama::Template;

use gridlex_base::error::Result;

use crate::answer_list::{Listing, Trail};
use crate::board_drawing::BoardView;
use crate::document::{Detours, Document, Emit, SheetSide};
use crate::drawing::Drawing;
use crate::options::{PageSetup, Paper};
use crate::phrasebook::Phrasebook;
use crate::sheet::{Answers, Bank, Layer, Sheet};

const STYLE: &str =
    concat!(include_str!("../templates/screen.css"), include_str!("../templates/print.css"));
const SCRIPT: &str = concat!(
    include_str!("../templates/tracing.js"),
    include_str!("../templates/board.js"),
    include_str!("../templates/store.js"),
    include_str!("../templates/puzzle.js"),
    include_str!("../templates/answers.js")
);
/// The side of a drawn cell, in the units of its picture.
const STEP: f32 = 40.0;

#[derive(Template)]
#[template(path = "top.html", whitespace = "minimize")]
struct TopTemplate<'a, 'd> {
    document: &'a Document<'d>,
    phrases: &'a Phrasebook,
}

#[derive(Template)]
#[template(path = "sheet.html", whitespace = "minimize")]
struct SheetTemplate<'a, 'd> {
    document: &'a Document<'d>,
    phrases: &'a Phrasebook,
    side: SheetSide,
    at: usize,
    sheet: &'a Sheet<'a>,
}

pub(crate) fn write(document: &Document, emit: &mut Emit) -> Result<()> {
    let phrases = document.phrases;
    emit(&rendered(&TopTemplate { document, phrases }))?;
    for &side in document.sides() {
        let detours = if side == SheetSide::Answers { Detours::Wanted } else { Detours::Unwanted };
        for sheet in document.pass(detours) {
            let (at, sheet) = sheet?;
            emit(&rendered(&SheetTemplate { document, phrases, side, at, sheet: &sheet }))?;
        }
    }
    emit(&format!("</main>\n<script>\n\"use strict\";\n{SCRIPT}</script>\n</body>\n</html>\n"))
}

fn rendered(template: &impl Template) -> String {
    template.render().expect("writing to a String cannot fail") + "\n"
}

impl SheetSide {
    fn class(self) -> &'static str {
        if self == Self::Puzzle { "puzzle" } else { "key" }
    }

    fn plural(self) -> &'static str {
        if self == Self::Puzzle { "puzzles" } else { "keys" }
    }
}

impl TopTemplate<'_, '_> {
    fn paper(&self) -> &'static str {
        match self.document.setup.paper {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
        }
    }

    /// The number and the label of each sheet of one side.
    fn index(&self, side: &SheetSide) -> Vec<(u64, String)> {
        let entry = |(at, &number)| (number, self.document.label(*side, at));
        self.document.numbers.iter().enumerate().map(entry).collect()
    }
}

/// One sheet's share of a printed page, in whole points.
fn sheet_size(setup: &PageSetup) -> (f32, f32) {
    /// Twice the page's margin, and a little for rounding.
    const MARGINS: f32 = 72.0;
    let (width, height) = setup.page_size();
    let (rows, columns) = setup.grid();
    (((width - MARGINS) / columns as f32).round(), ((height - MARGINS) / rows as f32).round())
}

impl SheetTemplate<'_, '_> {
    fn label(&self) -> String {
        self.document.label(self.side, self.at)
    }

    /// The name under which a browser stores a pupil's words. Changing it would lose their work.
    fn storage_name(&self) -> String {
        let Document { title, numbers, .. } = self.document;
        let identity = format!("{title} {} {}", numbers[self.at], self.sheet.notation);
        format!("gridlex-{:016x}", xxhash_rust::xxh3::xxh3_64(identity.as_bytes()))
    }

    /// The moves that the script allows, as `down,across` pairs.
    fn steps(&self) -> String {
        let steps = self.sheet.steps.iter().map(|(down, across)| format!("{down},{across}"));
        steps.collect::<Vec<_>>().join(" ")
    }

    /// The word's path and then its detours, with commas between. A blank is written `cell=letter`.
    fn paths(&self, word: &Listing) -> String {
        let written = |path: &Trail| {
            let mut blanks = path.blanks.iter().peekable();
            let cell = |&cell: &u32| match blanks.next_if(|(blank, _)| *blank == cell) {
                Some((_, letter)) => format!("{cell}={letter}"),
                None => cell.to_string(),
            };
            path.cells.iter().map(cell).collect::<Vec<_>>().join(" ")
        };
        std::iter::once(&word.path).chain(&word.detours).map(written).collect::<Vec<_>>().join(",")
    }

    fn diagram(&self, word: &Listing) -> Drawing {
        let mut drawing = Drawing::default();
        BoardView::around(self.sheet, &word.path.cells, (0.0, 0.0), 400.0)
            .diagram(&mut drawing, &[word]);
        drawing
    }

    fn layer(&self, layer: &Layer) -> Drawing {
        let mut drawing = Drawing::default();
        BoardView::whole(self.sheet, (0.0, 0.0), STEP).diagram(&mut drawing, &layer.words);
        drawing
    }

    /// The fewest diagrams to a printed row that keep them all on their sheet, up to five.
    fn layers_across(&self, count: usize) -> usize {
        /// The heights of a sheet's headings and of one caption, in points.
        const HEADINGS: f32 = 70.0;
        const CAPTION: f32 = 40.0;
        let setup = &self.document.setup;
        let (width, height) = sheet_size(setup);
        let scale = setup.scale();
        let full_height = width * self.sheet.rows as f32 / self.sheet.columns as f32;
        let fits = |&across: &usize| {
            let row = full_height / across as f32 + CAPTION * scale;
            HEADINGS * scale + count.div_ceil(across) as f32 * row <= height
        };
        (1..5).find(fits).unwrap_or(5)
    }

    /// About how many lines a worksheet's puzzle prints below its board.
    fn text_lines(&self, bank: &Bank) -> usize {
        /// The usual width of a character, in points.
        const CHARACTER: f32 = 7.2;
        let setup = &self.document.setup;
        let line = ((sheet_size(setup).0 / setup.scale() / CHARACTER) as usize).max(20);
        let list = match bank.clues.is_empty() {
            true => {
                bank.words.len().div_ceil((line / (Self::column_width(&bank.words) + 4)).max(1))
            }
            false => bank.clues.iter().map(|clue| (clue.chars().count() + 18).div_ceil(line)).sum(),
        };
        let message = bank
            .message
            .as_ref()
            .map_or(0, |message| 2 + (8 * message.path.cells.len()).div_ceil(line));
        self.sheet.instructions.len().div_ceil(line) + list + message
    }

    fn solved(&self, bank: &Bank) -> Drawing {
        let mut drawing = Drawing::default();
        BoardView::whole(self.sheet, (0.0, 0.0), STEP).solved(&mut drawing, bank);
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
