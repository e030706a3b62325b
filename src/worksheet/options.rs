//! The choices for a worksheet.

use gridlex_base::prelude::*;

use super::level::Level;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::generate::Silhouette;
use crate::message::{Setting, message};
use crate::names::named;
use crate::rules::Directions;
use crate::text::letters;

/// Each letter takes some 100 bytes in the ban index.
const MAX_AVOIDED_LETTERS: usize = 1_000_000;

/// How a [`Worksheet`](super::Worksheet) hides its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WorksheetKind {
    /// A word search. Each word lies in one place only, which for a part of another word is within that.
    #[default]
    Straight,
    /// Words wind through touching tiles, and may share them.
    Winding,
    /// Winding words that never cross, and together use every tile once, in one way only.
    Cover,
}

named!(WorksheetKind, "kind of worksheet is", { Straight => "straight", Winding => "winding", Cover => "cover" });

/// What the puzzles of a [`Worksheet`](super::Worksheet) are like. The default is a word search.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// How the words are hidden.
    pub kind: WorksheetKind,
    /// Rows and columns, up to 50 of each. `None` is as small as is comfortable.
    pub size: Option<(usize, usize)>,
    /// A board whose holes stay holes. It sets the size.
    pub shape: Option<Board>,
    /// A shape that is drawn at the size given, or at a comfortable one. It excludes `shape`.
    pub silhouette: Option<Silhouette>,
    /// How hard a word search is.
    pub level: Level,
    /// Each puzzle hides only so many of the words, and a series uses them evenly.
    pub pick: Option<usize>,
    /// Whether the puzzles leave out the list of words. Their keys still have it.
    pub no_bank: bool,
    /// Which ways straight words run. `None` is those of the level, mirrored for Hebrew and Arabic.
    pub directions: Option<Directions>,
    /// A secret of up to 100 letters in a word search. It is every third letter that the words
    /// leave over, row by row.
    pub message: Option<String>,
    /// A word of a cover that touches two opposite sides. It is added if the bank lacks it.
    pub span: Option<String>,
    /// Whether the puzzles show each word's clue in place of the word.
    pub clues: bool,
    /// Filler has letters as common as they are in this. `None` is the language's built-in
    /// dictionary, or failing that the hidden words.
    pub dictionary: Option<Dictionary>,
    /// Words that no board spells, besides those that
    /// [`Recipe::for_children`](crate::Recipe::for_children) avoids.
    pub avoid: Vec<Dictionary>,
    /// Stops the work sooner.
    pub cancel: Cancel,
}

impl WorksheetOptions {
    /// Refuses options that suit no list of words.
    pub(super) fn check(&self) -> Result<()> {
        let uses = [
            (self.directions.is_some(), Setting::Directions, WorksheetKind::Straight),
            (self.level != Level::Medium, Setting::Level, WorksheetKind::Straight),
            (self.message.is_some(), Setting::Message, WorksheetKind::Straight),
            (self.span.is_some(), Setting::Span, WorksheetKind::Cover),
        ];
        if let Some((_, setting, kind)) = uses.into_iter().find(|it| it.0 && it.2 != self.kind) {
            return Err(Error::input(message!(
                setting,
                " needs ",
                Setting::Kind,
                format!(" {kind}")
            )));
        }
        if self.pick == Some(0) {
            return Err(Error::input(message!(Setting::Pick, ": give 1 or more")));
        }
        if let Some(silhouette) = self.silhouette {
            if self.shape.is_some() {
                return Err(Error::input(message!(
                    Setting::Shape,
                    ": give a board or a name, and not both"
                )));
            }
            if self.kind == WorksheetKind::Cover {
                let cause = format!(
                    ": a cover has only its words' tiles, which fill no {silhouette}; give "
                );
                return Err(Error::input(message!(
                    Setting::Shape,
                    cause,
                    Setting::Kind,
                    " straight or winding"
                )));
            }
            silhouette.side_for(self.size)?;
        }
        expect_few_avoided(self)
    }
}

fn expect_few_avoided(options: &WorksheetOptions) -> Result<()> {
    let mut count = 0;
    for list in &options.avoid {
        for word in list.words()? {
            count += letters(word).count();
            if count > MAX_AVOIDED_LETTERS {
                let fault = ": past the limit of 1,000,000 letters in all; give a shorter list";
                return Err(Error::limit(message!(Setting::Avoid, fault)));
            }
        }
    }
    Ok(())
}
