//! Puzzle sheets and answer keys.
//!
//! Every format is written from one [`Sheet`] a board. PDF and SVG share a page layout as well.

mod drawing;
mod font;
mod html;
mod layout;
mod options;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "pdf")]
mod shaping;
mod sheet;
mod svg;
mod typed;

use std::fmt;

pub use options::{KeyFormat, KeyOptions, Pages, Paper};

use self::sheet::Sheet;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::message::{Message, Notes, Setting, message};
use crate::query::{self, Order, Query, Selector};
use crate::rules::Rules;
use crate::search::{Solution, Solver};
use crate::text::{Language, quote};

const MAX_SIDE: usize = 50;
const MAX_PUZZLES: usize = 10_000;
const MAX_WORDS: usize = 2_000_000;
const MAX_TITLE_CHARS: usize = 200;

/// Puzzle sheets and their answer keys, for one board or a numbered series.
///
/// ```
/// use gridlex::{Board, Dictionary, Key, KeyFormat, KeyOptions, Rules};
/// let dictionary = Dictionary::english();
/// let mut key = Key::new(&dictionary, Rules::classic(), KeyOptions::default())?;
/// key.add(&Board::parse("ca/ts", dictionary.language())?)?;
/// let html = key.render(KeyFormat::Html)?;
/// assert!(String::from_utf8_lossy(&html).contains("cast"));
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Key {
    document: Document,
    rules: Rules,
    solver: Solver,
    selector: Selector,
    /// Finds the rude words that a board spells, whether or not they would count.
    spotter: Option<Solver>,
    word_count: usize,
    warnings: Notes,
}

/// All that a format needs.
struct Document {
    title: String,
    language: Language,
    paper: Paper,
    pages: Pages,
    sheets: Vec<Sheet>,
}

impl Document {
    fn puzzles(&self) -> impl Iterator<Item = (String, &Sheet)> {
        self.numbered("Puzzle", self.pages != Pages::Key)
    }

    fn keys(&self) -> impl Iterator<Item = (String, &Sheet)> {
        self.numbered("Answer key", self.pages != Pages::Puzzle)
    }

    /// Each sheet with its label, which has a number only in a series.
    fn numbered(
        &self,
        label: &'static str,
        wanted: bool,
    ) -> impl Iterator<Item = (String, &Sheet)> {
        let label = move |number| {
            if self.sheets.len() > 1 { format!("{label} {number}") } else { label.to_owned() }
        };
        (1..).map(label).zip(self.sheets.iter().filter(move |_| wanted))
    }
}

impl Key {
    /// A key with no boards yet. O(1), or a millisecond if it is family-safe.
    pub fn new(dictionary: &Dictionary, rules: Rules, options: KeyOptions) -> Result<Self> {
        let language = dictionary.language();
        let KeyOptions { common, family_safe, define, .. } = options;
        let query =
            Query { common, family_safe, define, sort: Some(Order::Score), ..Query::default() };
        let selector = Selector::new(dictionary, rules, &query)?;
        let title = options.title.as_deref().unwrap_or("Word grid");
        if title.chars().count() > MAX_TITLE_CHARS {
            return Err(Error::limit(message!(
                Setting::Title,
                format!(": past the limit of {MAX_TITLE_CHARS} characters")
            )));
        }
        let mut warnings = Notes::default();
        warnings.extend(selector.messages().iter().cloned());
        let (paper, pages) = (options.paper, options.pages);
        Ok(Self {
            document: Document {
                title: one_line(title),
                language,
                paper,
                pages,
                sheets: Vec::new(),
            },
            rules,
            solver: Solver::new(dictionary, rules).with_cancel(options.cancel),
            spotter: selector.rude_words().map(|rude| query::spotter(rude, rules)),
            selector,
            warnings,
            word_count: 0,
        })
    }

    /// Solves a board, of at most 50x50, and adds its pages. It costs that search.
    pub fn add(&mut self, board: &Board) -> Result<()> {
        let rows = board.rows();
        let columns = board.columns();
        let number = self.document.sheets.len() + 1;
        if rows == 0 {
            return Err(Error::input("a board with no cells makes no puzzle"));
        }
        if rows.max(columns) > MAX_SIDE {
            return Err(Error::limit(format!(
                "a {rows}x{columns} board is past the limit of {MAX_SIDE}x{MAX_SIDE} for a page; solving it lists its words"
            )));
        }
        let words = self.selector.select(board, self.solver.solve(board)?)?.words;
        let spotted = self.spotter.as_mut().map(|spotter| spotter.list(board)).transpose()?;
        let unwanted: Vec<_> =
            spotted.into_iter().flat_map(Solution::words).map(|word| word.text()).collect();
        if number > MAX_PUZZLES || self.word_count + words.len() > MAX_WORDS {
            return Err(Error::limit(
                "past the limit of 10,000 puzzles or 2,000,000 words in one file",
            ));
        }
        if !unwanted.is_empty() {
            let list =
                unwanted.iter().take(8).map(|word| quote(word)).collect::<Vec<_>>().join(", ");
            let more = if unwanted.len() > 8 { " and more" } else { "" };
            let warning = message!(
                format!("board {number} spells {list}{more}; "),
                "the key leaves that out, but a player can still find it (generating with ",
                Setting::FamilySafe,
                " makes boards that do not)"
            );
            self.warnings.push(warning.warning());
        }
        self.word_count += words.len();
        self.document.sheets.push(Sheet::new(board, &self.rules, &words));
        Ok(())
    }

    /// What a family-safe key has to warn of. O(1).
    pub fn warnings(&self) -> &[String] {
        self.warnings.texts()
    }

    /// The same, for a front end to word. O(1).
    pub fn messages(&self) -> &[Message] {
        self.warnings.messages()
    }

    /// The whole file, in time linear in its words. A PDF fails on a letter that its font lacks.
    pub fn render(&self, format: KeyFormat) -> Result<Vec<u8>> {
        let document = &self.document;
        if document.sheets.is_empty() {
            return Err(Error::input("there is no board to make a key for"));
        }
        Ok(match format {
            #[cfg(feature = "pdf")]
            KeyFormat::Pdf => pdf::render(document)?,
            #[cfg(not(feature = "pdf"))]
            KeyFormat::Pdf => return Err(Error::input("PDF needs the `pdf` feature of gridlex")),
            KeyFormat::Html => html::render(document).into_bytes(),
            KeyFormat::Svg => svg::render(document).into_bytes(),
            KeyFormat::Markdown => typed::markdown(document).into_bytes(),
            KeyFormat::Text => typed::text(document).into_bytes(),
        })
    }
}

/// A title with nothing that a terminal, XML or a font would take for more than text.
fn one_line(title: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    title
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Key").field("boards", &self.document.sheets.len()).finish_non_exhaustive()
    }
}

/// Breaks text at spaces into lines that fit, where its words allow.
fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
