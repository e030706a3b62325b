//! Puzzle sheets and answer keys.
//!
//! Every format is written from one [`Sheet`](sheet::Sheet) a board. PDF and SVG share a page layout
//! as well.

mod answer_panel;
mod board_drawing;
mod document;
mod drawing;
mod flow;
mod font;
mod html;
mod instructions;
mod options;
mod paging;
#[cfg(feature = "pdf")]
mod pdf;
mod phrases;
pub(crate) mod prompts;
mod puzzle_panel;
#[cfg(feature = "pdf")]
mod shaping;
mod sheet;
mod svg;
mod typed;
mod word_list;

use std::collections::HashSet;
use std::{fmt, io};

pub use options::{KeyFormat, KeyOptions, Pages, Paper, PerPage};

use gridlex_base::prelude::*;

use self::document::{Content, Document};
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::limits::{self, PAGE_SIDE};
use crate::message::{Count, Message, Setting, message};
use crate::query::{self, Audience, Order, Query, Selector};
use crate::rules::Rules;
use crate::search::Solver;
use crate::worksheet::Puzzle;

const MAX_WORDS: usize = 2_000_000;

/// Takes a file piece by piece.
type Sink<'a> = dyn FnMut(&str) -> Result<()> + 'a;

/// Puzzle sheets and their answer keys, for one board or a numbered series.
///
/// Unless it is [uncensored](KeyOptions::uncensored), a key neither lists nor counts the obscenities
/// and slurs of its dictionary's language.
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
    /// A worksheet's key has none.
    solver: Option<Solver>,
    /// Finds the rude words that a board spells, whether or not they would count.
    spotter: Option<(Solver, Audience)>,
    /// Those that it has warned of.
    spotted: HashSet<String>,
    word_count: usize,
    warnings: Vec<Message>,
}

impl Key {
    /// A key with no boards yet. It takes a millisecond to read the list of rude words.
    pub fn new(dictionary: &Dictionary, rules: Rules, options: KeyOptions) -> Result<Self> {
        let audience = Audience::of(options.family_safe, options.for_children);
        if let Some(audience) = audience.filter(|_| options.uncensored) {
            let cause = " lists the words that ";
            let fix = " leaves out; give only one of them";
            return Err(Error::input(message!(
                Setting::Uncensored,
                cause,
                audience.setting(),
                fix
            )));
        }
        let query = Query {
            common: options.common.clone(),
            only: options.only,
            family_safe: !options.uncensored,
            for_children: options.for_children,
            define: options.define,
            sort: Some(Order::Score),
            ..Query::default()
        };
        let selector = Selector::new(dictionary, rules, &query)?;
        let mut warnings = Vec::new();
        warnings.extend(selector.messages().iter().cloned());
        let spotter = selector.rude_words().map(|rude| query::spotter(rude, rules));
        let content = Content::Solved { selector: Box::new(selector), boards: Vec::new() };
        let solver = Solver::new(dictionary, rules).with_cancel(options.cancel.clone());
        let document = Document::new(content, dictionary.language(), rules, options)?;
        warnings.extend(document.language_note());
        Ok(Self {
            solver: Some(solver),
            spotter: spotter.zip(audience),
            document,
            spotted: HashSet::new(),
            warnings,
            word_count: 0,
        })
    }

    /// The pages of a [`Worksheet`](crate::Worksheet), numbered by their indices, whose keys show
    /// only the hidden words. The options that choose words do not apply. It costs laying out one.
    pub fn of_puzzles(puzzles: Vec<Puzzle>, options: KeyOptions) -> Result<Self> {
        let first = puzzles.first().ok_or_else(|| Error::input("there is no puzzle to print"))?;
        let (language, rules) = (first.board.language(), first.rules);
        let document = Document::new(Content::Hidden(puzzles), language, rules, options)?;
        let mut warnings = Vec::new();
        warnings.extend(document.language_note());
        warnings.extend(paging::overflow_warning(&document)?);
        let spotted = HashSet::new();
        Ok(Self { document, solver: None, spotter: None, spotted, word_count: 0, warnings })
    }

    /// Solves a board, of at most 50x50, and adds its pages. It costs that search. A key
    /// [of puzzles](Self::of_puzzles) takes no board.
    pub fn add(&mut self, board: &Board) -> Result<()> {
        let (Some(solver), Content::Solved { selector, boards }) =
            (&mut self.solver, &mut self.document.content)
        else {
            return Err(Error::input("a worksheet's key has no dictionary to solve a board with"));
        };
        let (rows, columns) = (board.rows(), board.columns());
        if rows == 0 {
            return Err(Error::input("a board with no cells makes no puzzle"));
        }
        if rows.max(columns) > PAGE_SIDE {
            return Err(Error::limit(format!(
                "a {rows}x{columns} board is past the limit of {PAGE_SIDE}x{PAGE_SIDE} for a page; solving it lists its words"
            )));
        }
        let solution = solver.solve(board)?;
        let word_count = self.word_count + selector.select(board, solution)?.words.len();
        if boards.len() == limits::PUZZLES {
            return Err(limits::too_many_puzzles());
        }
        if word_count > MAX_WORDS {
            return Err(Error::limit("past the limit of 2,000,000 words in one file"));
        }
        if let Some((spotter, audience)) = &mut self.spotter {
            let words = spotter.list(board)?.words().map(|word| word.text());
            let new = words.filter(|&word| self.spotted.insert(word.to_owned())).count();
            self.warnings.extend(rude_warning(new, boards.len() + 1, *audience));
        }
        self.word_count = word_count;
        boards.push((board.clone(), solution.clone()));
        Ok(())
    }

    /// What the user should know, such as that a board spells a rude word. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.warnings
    }

    /// The whole file, in time linear in its words. A PDF fails on a letter that its font lacks.
    pub fn render(&self, format: KeyFormat) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        self.write(format, &mut file).map(|()| file)
    }

    /// As [`Self::render`], a page at a time, which takes little memory. Only a PDF is made whole
    /// before any of it is written.
    pub fn write(&self, format: KeyFormat, out: &mut dyn io::Write) -> Result<()> {
        let document = &self.document;
        if document.len() == 0 {
            return Err(Error::input("there is no board to make a key for"));
        }
        let mut write = |bytes: &[u8]| {
            out.write_all(bytes).map_err(|cause| {
                Error::new(ErrorKind::Io, format!("the key cannot be written: {cause}"))
                    .caused_by(cause)
            })
        };
        let sink: &mut Sink = &mut |text| write(text.as_bytes());
        match format {
            #[cfg(feature = "pdf")]
            KeyFormat::Pdf => write(&pdf::render(document)?),
            #[cfg(not(feature = "pdf"))]
            KeyFormat::Pdf => Err(Error::input("PDF needs the `pdf` feature of gridlex")),
            KeyFormat::Html => html::write(document, sink),
            KeyFormat::Svg => svg::write(document, sink),
            KeyFormat::Markdown => typed::write(document, &typed::Markdown, sink),
            KeyFormat::Text => typed::write(document, &typed::Text, sink),
        }
    }
}

fn rude_warning(words: usize, number: usize, audience: Audience) -> Option<Message> {
    let warning = message!(
        format!("board {number} spells {}, as later ones may; ", Count::of(words, "rude word")),
        "the key leaves that out, but a player can still find it (generating with ",
        audience.setting(),
        " makes boards that do not, outside the included words)"
    );
    (words > 0).then(|| warning.warning())
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Key").field("boards", &self.document.len()).finish_non_exhaustive()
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
