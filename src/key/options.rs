//! The choices for a key.

use gridlex_print::{Pages, Paper, PerPage};

use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::query::Familiarity;
use crate::text::Language;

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
