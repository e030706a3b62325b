//! Everything that goes into one file.

use gridlex_base::error::Result;

use crate::options::{PageSetup, Pages, SheetSide};
use crate::phrasebook::Phrasebook;
use crate::sheet::Sheet;

/// A series of sheets under one title.
pub struct Document<'a> {
    /// The title of the whole, on one line.
    pub title: &'a str,
    /// The code of the words' language, which need not be that of the phrases.
    pub language: String,
    /// The text of the headings and the labels.
    pub phrases: &'a Phrasebook,
    /// How the sheets are put on paper.
    pub setup: PageSetup,
    /// What stands at the top of each sheet.
    pub headings: Vec<Heading<'a>>,
    /// Makes the sheets in order, one for each heading. A format may call it several times, so that
    /// only one sheet is ever in memory.
    pub sheets: Box<dyn Fn(Detours) -> Sheets<'a> + 'a>,
}

/// What tells one sheet from the others.
pub struct Heading<'a> {
    /// Its number in the series.
    pub number: u64,
    /// On one line.
    pub title: &'a str,
}

/// One pass over a document's sheets. An error stops the writing.
pub type Sheets<'a> = Box<dyn Iterator<Item = Result<Sheet<'a>>> + 'a>;

/// Whether a pass shows [detours](crate::Listing::detours), which are costly to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detours {
    /// The pass writes the answers as HTML.
    Wanted,
    /// They may be left empty.
    Unwanted,
}

/// Takes the text of a file piece by piece.
pub(crate) type Emit<'a> = dyn FnMut(&str) -> Result<()> + 'a;

impl<'a> Document<'a> {
    pub(crate) fn sides(&self) -> &'static [SheetSide] {
        match self.setup.pages {
            Pages::Puzzle => &[SheetSide::Puzzle],
            Pages::Key => &[SheetSide::Answers],
            Pages::Both => &[SheetSide::Puzzle, SheetSide::Answers],
        }
    }

    pub(crate) fn title_of(&self, at: usize) -> &'a str {
        self.headings[at].title
    }

    /// What stands beside the title of the sheet at this position. It has a number only in a series.
    pub(crate) fn label(&self, side: SheetSide, at: usize) -> String {
        let id = if side == SheetSide::Puzzle { "puzzle" } else { "key" };
        match self.headings[..] {
            [Heading { number: 1, .. }] => self.phrases.say(id),
            _ => self.phrases.count(&format!("{id}-numbered"), self.headings[at].number),
        }
    }

    /// Each sheet with its position.
    pub(crate) fn pass(
        &self,
        detours: Detours,
    ) -> impl Iterator<Item = Result<(usize, Sheet<'a>)>> {
        (self.sheets)(detours).enumerate().map(|(at, sheet)| Ok((at, sheet?)))
    }
}
