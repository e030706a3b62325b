//! The choices for a key.

use gridlex_base::prelude::*;
use gridlex_print::{Length, Pages, Paper, PerPage};

use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{Setting, message};
use crate::query::Familiarity;
use crate::text::Language;

/// How a [`Key`](super::Key) looks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct KeyOptions {
    /// At the top of each page, in up to 200 characters. `None` is "Word grid", or for straight
    /// words "Word search", in the sheets' language. A book has it on its title page.
    pub title: Option<String>,
    /// The language of the headings and the instructions: `en`, `de`, `es`, `fr` or `nl`. `None` is
    /// that of the words, or failing that English.
    pub sheet_language: Option<Language>,
    /// The page size.
    pub paper: Paper,
    /// More margin on the bound side: the left of odd pages, and the right of even ones. It is at
    /// most a quarter of the page. `None` is a quarter of an inch in a book, and otherwise nothing.
    pub gutter: Option<Length>,
    /// Puzzles, answers or both.
    pub pages: Pages,
    /// How many share a page. Puzzles and answers never do.
    pub per_page: PerPage,
    /// How many answers share a page. `None` is four in a book, and otherwise as `per_page`.
    pub keys_per_page: Option<PerPage>,
    /// Whether a puzzle has a line for a name and a date. `None` gives it one, except in a book.
    pub name_line: Option<bool>,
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

impl KeyOptions {
    /// Refuses a title or a gutter that no page has room for.
    pub(crate) fn check(&self) -> Result<()> {
        if self.title.as_ref().is_some_and(|title| title.chars().count() > limits::TITLE_CHARS) {
            let cause = format!(": past the limit of {} characters", limits::TITLE_CHARS);
            return Err(Error::limit(message!(Setting::Title, cause)));
        }
        match self.gutter.filter(|gutter| 4.0 * gutter.points() > self.paper.sides().0.points()) {
            Some(gutter) => {
                let cause = format!(": {gutter} is more than a quarter of the page; give less");
                Err(Error::limit(message!(Setting::Gutter, cause)))
            }
            None => Ok(()),
        }
    }
}
