//! The choices for a worksheet.

use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::names::named;
use crate::rules::Directions;

/// How a [`Worksheet`](super::Worksheet) hides its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WorksheetKind {
    /// A word search. Each word lies in one place only, unless it is part of another.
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
    /// Which ways straight words run. `None` is east, south, south-east and north-east, or
    /// their mirror images in Hebrew and Arabic.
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
