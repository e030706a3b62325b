//! The choices of format, paper and pages.

use gridlex_base::named;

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
}

named!(PerPage, "number to a page is", { One => "1", Two => "2", Four => "4" });

/// How sheets are put on paper.
#[derive(Clone, Copy, Debug)]
pub struct PageSetup {
    /// The page size.
    pub paper: Paper,
    /// Puzzles, answers or both.
    pub pages: Pages,
    /// How many panels share a page.
    pub per_page: PerPage,
    /// Whether the type is set larger.
    pub large_print: bool,
}

impl PageSetup {
    /// The width and the height of a page, in points.
    pub(crate) fn page_size(self) -> (f32, f32) {
        match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }

    /// The rows and the columns of panels on a page.
    pub(crate) fn grid(self) -> (usize, usize) {
        match self.per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (2, 1),
            PerPage::Four => (2, 2),
        }
    }

    /// The factor by which a panel is enlarged after it is laid out. At one to a page, large print
    /// must bring the word bank to at least 18 points.
    pub(crate) fn scale(self) -> f32 {
        let [usual, large] = match self.per_page {
            PerPage::One => [1.0, 1.6],
            PerPage::Two => [0.9, 1.2],
            PerPage::Four => [0.72, 0.9],
        };
        if self.large_print { large } else { usual }
    }
}
