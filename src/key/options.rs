//! The choices for a key.

use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::names::named;
use crate::query::Familiarity;
use crate::text::Language;

/// A file format for a [`Key`](super::Key).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyFormat {
    /// With an embedded font that covers Latin, Greek, Cyrillic, Hebrew and Arabic. It needs the `pdf` feature.
    Pdf,
    /// One interactive page that needs no other file.
    Html,
    /// The PDF's pages, one below another.
    Svg,
    /// Markdown with tables.
    Markdown,
    /// Plain text, with a form feed between pages.
    Text,
}

// The names and their aliases are also the file extensions.
named!(KeyFormat, "format is", {
    Pdf => "pdf",
    Html => "html" | "htm",
    Svg => "svg",
    Markdown => "md" | "markdown",
    Text => "text" | "txt" | "plain",
});

/// The size of a printed page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

named!(Paper, "paper is", { A4 => "a4", Letter => "letter" });

/// Which pages a [`Key`](super::Key) has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pages {
    /// Only the puzzles; the file then holds no answer.
    Puzzle,
    /// Only the answers.
    Key,
    /// All the puzzles, then all the answers.
    #[default]
    Both,
}

named!(Pages, "pages are", { Puzzle => "puzzle", Key => "key", Both => "both" });

/// How many puzzles, or keys, share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// A whole page each.
    #[default]
    One,
    /// One above the other.
    Two,
    /// In quarters.
    Four,
}

named!(PerPage, "number to a page is", { One => "1", Two => "2", Four => "4" });

impl PerPage {
    /// Rows and columns.
    pub(super) fn grid(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (2, 1),
            Self::Four => (2, 2),
        }
    }

    pub(super) fn count(self) -> usize {
        self.grid().0 * self.grid().1
    }
}

/// How a [`Key`](super::Key) looks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct KeyOptions {
    /// At the top of each page, in up to 200 characters. `None` is "Word grid", or for straight
    /// words "Word search", in the sheets' language.
    pub title: Option<String>,
    /// The language of the headings and the instructions: `en`, `de`, `es`, `fr` or `nl`. `None` is
    /// that of the words, or failing that English.
    pub sheet_language: Option<Language>,
    /// The page size.
    pub paper: Paper,
    /// Puzzles, answers or both.
    pub pages: Pages,
    /// How many share a page. Puzzles and answers never do.
    pub per_page: PerPage,
    /// Sets the type larger. Text and Markdown have no type to set.
    pub large_print: bool,
    /// Shows the tiles in small letters.
    pub lower_case: bool,
    /// The familiar words. All others are listed after them as bonus words.
    /// [`Dictionary::familiar`] gives the usual ones.
    pub common: Option<Dictionary>,
    /// Lists only one kind of word.
    pub only: Option<Familiarity>,
    /// As [`Query::for_children`](crate::Query::for_children).
    pub for_children: bool,
    /// Whether to warn if a board spells one of the obscenities and slurs that a key leaves out.
    pub family_safe: bool,
    /// Whether to list obscenities and slurs too. It excludes `family_safe` and `for_children`.
    pub uncensored: bool,
    /// Whether the HTML key shows a word's [definition](crate::Definitions) with its path.
    pub define: bool,
    /// Stops the solving of a board.
    pub cancel: Cancel,
}
