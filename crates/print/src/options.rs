//! The choices of format, paper and pages.

use gridlex_base::named;

use crate::paper::{Length, Paper};

/// A file format for a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyFormat {
    /// With an embedded font that covers Latin, Greek, Cyrillic, Hebrew and Arabic. It needs the
    /// `pdf` feature.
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

/// Which pages a key has.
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
    /// In three rows of two.
    Six,
}

named!(PerPage, "number to a page is", { One => "1", Two => "2", Four => "4", Six => "6" });

impl PerPage {
    /// The rows and the columns of places on an upright page.
    pub(crate) fn grid(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (2, 1),
            Self::Four => (2, 2),
            Self::Six => (3, 2),
        }
    }
}

/// Each sheet is printed twice: for the player, and with its answers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SheetSide {
    Puzzle,
    Answers,
}

/// How sheets are put on paper.
#[derive(Clone, Copy, Debug)]
pub struct PageSetup {
    /// The page size.
    pub paper: Paper,
    /// More margin on the bound side. `None` is a quarter of an inch in a book, and otherwise nothing.
    pub gutter: Option<Length>,
    /// Puzzles, answers or both.
    pub pages: Pages,
    /// How many puzzles share a page.
    pub puzzles_per_page: PerPage,
    /// How many keys do.
    pub keys_per_page: PerPage,
    /// Whether the type is set larger.
    pub large_print: bool,
    /// Whether a puzzle has a line for a name and a date.
    pub has_name_line: bool,
    /// Whether there are a title page, contents and page numbers.
    pub is_book: bool,
}

impl PageSetup {
    pub(crate) fn per_page(self, side: SheetSide) -> PerPage {
        if side == SheetSide::Puzzle { self.puzzles_per_page } else { self.keys_per_page }
    }
}
