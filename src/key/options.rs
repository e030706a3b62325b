//! The choices for a key.

use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::names::named;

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

/// How a [`Key`](super::Key) looks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct KeyOptions {
    /// At the top of each page, in up to 200 characters. `None` is "Word grid".
    pub title: Option<String>,
    /// The page size.
    pub paper: Paper,
    /// Puzzles, answers or both.
    pub pages: Pages,
    /// The familiar words. All others are listed after them as bonus words.
    /// [`Dictionary::familiar`] gives the usual ones.
    pub common: Option<Dictionary>,
    /// Whether to leave out a built-in list of rude English words. No such list is complete.
    pub family_safe: bool,
    /// Whether the HTML key shows a word's [definition](crate::Definitions) with its path.
    pub define: bool,
    /// Stops the solving of a board.
    pub cancel: Cancel,
}
