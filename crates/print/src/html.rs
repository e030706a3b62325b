//! One interactive page. The templates escape every value that they are given.

use askama::Template;

use gridlex_base::error::Result;

use crate::answer_list::{Listing, Trail};
use crate::board_drawing::BoardView;
use crate::document::{Detours, Document, Emit, Heading};
use crate::drawing::Drawing;
use crate::geometry::Geometry;
use crate::options::{PageSetup, SheetSide};
use crate::phrasebook::Phrasebook;
use crate::sheet::{Answers, Bank, Layer, Sheet};

const STYLE: &str =
    concat!(include_str!("../templates/screen.css"), include_str!("../templates/print.css"));
const SCRIPT: &str = concat!(
    include_str!("../templates/tracing.js"),
    include_str!("../templates/store.js"),
    include_str!("../templates/board.js"),
    include_str!("../templates/puzzle.js"),
    include_str!("../templates/answers.js")
);
/// The side of a drawn cell, in the units of its picture.
const STEP: f32 = 40.0;
/// In points.
const PRINT_MARGIN: f32 = 34.0;

#[derive(Template)]
#[template(path = "top.html", whitespace = "minimize")]
struct TopTemplate<'a, 'd> {
    document: &'a Document<'d>,
    phrases: &'a Phrasebook,
}

/// Opens the element that holds all the puzzles or all the keys, with their measures on paper.
#[derive(Template)]
#[template(path = "side.html", whitespace = "minimize")]
struct SideTemplate {
    setup: PageSetup,
    side: SheetSide,
    columns: usize,
    size: (f32, f32),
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
        let setup = document.setup;
        let columns = Geometry::of_side(setup, side).columns;
        emit(&rendered(&SideTemplate { setup, side, columns, size: sheet_size(setup, side) }))?;
        for sheet in document.pass(detours) {
            let (at, sheet) = sheet?;
            emit(&rendered(&SheetTemplate { document, phrases, side, at, sheet: &sheet }))?;
        }
        emit("</div>\n")?;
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
    /// The paper and its margins, in CSS.
    fn page_rules(&self) -> String {
        let (width, height) = self.document.setup.paper.sides();
        let bound = PRINT_MARGIN + Geometry::of_side(self.document.setup, SheetSide::Puzzle).gutter;
        format!(
            "@page {{ size: {width} {height}; margin: {PRINT_MARGIN}pt; }}\n\
             @page :right {{ margin-left: {bound}pt; }}\n@page :left {{ margin-right: {bound}pt; }}"
        )
    }

    /// The text and the label of the link to each sheet of one side.
    fn index(&self, side: &SheetSide) -> Vec<(String, String)> {
        let entry = |(at, Heading { number, title }): (usize, &Heading)| {
            let label = self.document.label(*side, at);
            match self.document.setup.is_book {
                true => (format!("{number}. {title}"), format!("{number}. {title}, {label}")),
                false => (number.to_string(), label),
            }
        };
        self.document.headings.iter().enumerate().map(entry).collect()
    }
}

fn print_scale(setup: PageSetup, side: SheetSide) -> f32 {
    Geometry::of_side(setup, side).scale_for(260.0)
}

/// One sheet's share of a printed page, in whole points before it is scaled.
fn sheet_size(setup: PageSetup, side: SheetSide) -> (f32, f32) {
    /// Both margins, and a little for rounding.
    const MARGINS: f32 = 2.0 * PRINT_MARGIN + 4.0;
    let Geometry { page: (width, height), gutter, rows, columns, .. } =
        Geometry::of_side(setup, side);
    let share =
        |length: f32, count: usize| (length / count as f32 / print_scale(setup, side)).floor();
    (share(width - MARGINS - gutter, columns), share(height - MARGINS, rows))
}

impl SheetTemplate<'_, '_> {
    fn label(&self) -> String {
        self.document.label(self.side, self.at)
    }

    /// The name under which a browser stores a pupil's words. Changing it would lose their work.
    fn storage_name(&self) -> String {
        let Heading { title, number } = self.document.headings[self.at];
        let identity = format!("{title} {number} {}", self.sheet.notation);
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
        let (width, height) = sheet_size(self.document.setup, self.side);
        let full_height = width * self.sheet.rows as f32 / self.sheet.columns as f32;
        let fits = |&across: &usize| {
            let row = full_height / across as f32 + CAPTION;
            HEADINGS + count.div_ceil(across) as f32 * row <= height
        };
        (1..5).find(fits).unwrap_or(5)
    }

    /// About how many lines a worksheet's puzzle prints below its board.
    fn text_lines(&self, bank: &Bank) -> usize {
        /// The usual width of a character, in points.
        const CHARACTER: f32 = 7.2;
        let line = ((sheet_size(self.document.setup, self.side).0 / CHARACTER) as usize).max(20);
        let list = match bank.is_listed() {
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
