//! Puzzle sheets and answer keys. This module chooses what each sheet says, and `gridlex_print`
//! lays it out and writes it.

mod crowding;
mod instructions;
mod options;
mod phrases;
pub(crate) mod prompts;
mod sheets;

use std::collections::HashSet;
use std::{fmt, io};

use gridlex_base::prelude::*;
use gridlex_print::{Detours, Document, Heading, PageSetup, Phrasebook, Sheets};
pub use gridlex_print::{KeyFormat, Length, Pages, Paper, PerPage};
pub use options::KeyOptions;

use self::sheets::SheetMaker;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::limits::{self, PAGE_SIDE};
use crate::message::{Count, Message, Setting, message};
use crate::query::{self, Audience, Order, Query, Selector};
use crate::rules::Rules;
use crate::search::{Solution, Solver, Surveyor};
use crate::text::{Language, one_line};
use crate::worksheet::Puzzle;

const MAX_WORDS: usize = 2_000_000;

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
    subject: Subject,
    title: String,
    /// That of a sheet that has none of its own.
    sheet_title: String,
    /// The language of the words, which need not be that of the phrases.
    language: Language,
    phrases: Phrasebook,
    rules: Rules,
    options: KeyOptions,
    is_book: bool,
    messages: Vec<Message>,
}

/// What a key prints. A sheet is far larger than these, so each is made only while it is written.
enum Subject {
    Solved(Box<SolvedBoards>),
    Hidden(Vec<Puzzle>),
}

struct SolvedBoards {
    solver: Solver,
    selector: Selector,
    boards: Vec<(Board, Solution)>,
    word_count: usize,
    /// Finds the rude words that a board spells, whether or not they would count.
    rude_solver: Option<(Solver, Audience)>,
    /// The rude words found so far, each of which causes only one warning.
    rude_words: HashSet<String>,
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
        let messages = selector.messages().to_vec();
        let rude_solver = selector.rude_words().map(|rude| query::spotter(rude, rules));
        let solved = SolvedBoards {
            solver: Solver::new(dictionary, rules).with_cancel(options.cancel.clone()),
            selector,
            boards: Vec::new(),
            word_count: 0,
            rude_solver: rude_solver.zip(audience),
            rude_words: HashSet::new(),
        };
        let subject = Subject::Solved(Box::new(solved));
        let mut key = Self::of(subject, dictionary.language(), rules, options, false)?;
        key.messages.splice(..0, messages);
        Ok(key)
    }

    /// The pages of a [`Worksheet`](crate::Worksheet), numbered by their indices, whose keys show
    /// only the hidden words. The options that choose words do not apply. It costs laying out one.
    pub fn of_puzzles(puzzles: Vec<Puzzle>, options: KeyOptions) -> Result<Self> {
        Self::hiding(puzzles, options, false)
    }

    /// The pages of a [`Book`](crate::Book): a title page, contents, the puzzles, and their keys with
    /// the page of each. PDF and SVG have page numbers, and no colour. It costs laying them all out.
    pub fn of_book(puzzles: Vec<Puzzle>, options: KeyOptions) -> Result<Self> {
        Self::hiding(puzzles, options, true)
    }

    fn hiding(puzzles: Vec<Puzzle>, options: KeyOptions, is_book: bool) -> Result<Self> {
        let first = puzzles.first().ok_or_else(|| Error::input("there is no puzzle to print"))?;
        let language = first.board.language();
        let rules = first.rules;
        let mut key = Self::of(Subject::Hidden(puzzles), language, rules, options, is_book)?;
        let warnings = crowding::warnings(&key.document())?;
        key.messages.extend(warnings);
        Ok(key)
    }

    fn of(
        subject: Subject,
        language: Language,
        rules: Rules,
        options: KeyOptions,
        is_book: bool,
    ) -> Result<Self> {
        options.check()?;
        let mut messages = Vec::new();
        let phrases = match options.sheet_language {
            Some(chosen) => phrases::of(chosen)?,
            None => phrases::of(language).or_else(|_| {
                let cause = format!("there are no sheets for the language {language}");
                messages.push(message!(
                    cause,
                    ", so they are in English; see ",
                    Setting::SheetLanguage
                ));
                phrases::of(Language::ENGLISH)
            })?,
        };
        let usual = || phrases.say(if is_book { "title-book" } else { usual_title(rules) });
        let title = options.title.as_deref().map_or_else(usual, one_line);
        let sheet_title = if is_book { phrases.say(usual_title(rules)) } else { title.clone() };
        Ok(Self {
            subject,
            title,
            sheet_title,
            language,
            phrases,
            rules,
            options,
            is_book,
            messages,
        })
    }

    /// Solves a board, of at most 50x50, and adds its pages. It costs that search. A key
    /// [of puzzles](Self::of_puzzles) takes no board.
    pub fn add(&mut self, board: &Board) -> Result<()> {
        let Subject::Solved(solved) = &mut self.subject else {
            return Err(Error::input("a worksheet's key has no dictionary to solve a board with"));
        };
        let rows = board.rows();
        let columns = board.columns();
        if rows == 0 {
            return Err(Error::input("a board with no cells makes no puzzle"));
        }
        if rows.max(columns) > PAGE_SIDE {
            return Err(Error::limit(format!(
                "a {rows}x{columns} board is past the limit of {PAGE_SIDE}x{PAGE_SIDE} for a page; solving it lists its words"
            )));
        }
        let solution = solved.solver.solve(board)?;
        let word_count = solved.word_count + solved.selector.select(board, solution)?.words.len();
        if solved.boards.len() == limits::PUZZLES {
            return Err(limits::too_many_puzzles());
        }
        if word_count > MAX_WORDS {
            return Err(Error::limit("past the limit of 2,000,000 words in one file"));
        }
        if let Some((rude_solver, audience)) = &mut solved.rude_solver {
            let words = rude_solver.list(board)?.words().map(|word| word.text());
            let new = words.filter(|&word| solved.rude_words.insert(word.to_owned())).count();
            self.messages.extend(rude_warning(new, solved.boards.len() + 1, *audience));
        }
        solved.word_count = word_count;
        solved.boards.push((board.clone(), solution.clone()));
        Ok(())
    }

    /// What the user should know, such as that a board spells a rude word. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// The whole file, in time linear in its words. A PDF fails on a letter that its font lacks.
    pub fn render(&self, format: KeyFormat) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        self.write(format, &mut file).map(|()| file)
    }

    /// As [`Self::render`], a page at a time, which takes little memory.
    pub fn write(&self, format: KeyFormat, out: &mut dyn io::Write) -> Result<()> {
        let document = self.document();
        if document.headings.is_empty() {
            return Err(Error::input("there is no board to make a key for"));
        }
        gridlex_print::write(&document, format, out)
    }

    fn document(&self) -> Document<'_> {
        let KeyOptions { paper, gutter, pages, per_page, large_print, .. } = self.options;
        let usual_keys = if self.is_book { PerPage::Four } else { per_page };
        Document {
            title: &self.title,
            language: self.language.to_string(),
            phrases: &self.phrases,
            setup: PageSetup {
                paper,
                gutter,
                pages,
                puzzles_per_page: per_page,
                keys_per_page: self.options.keys_per_page.unwrap_or(usual_keys),
                large_print,
                has_name_line: self.options.name_line.unwrap_or(!self.is_book),
                is_book: self.is_book,
            },
            headings: self.headings(),
            sheets: Box::new(|detours| self.sheets(detours)),
        }
    }

    fn headings(&self) -> Vec<Heading<'_>> {
        let title = self.sheet_title.as_str();
        match &self.subject {
            Subject::Solved(solved) => {
                (1..=solved.boards.len() as u64).map(|number| Heading { number, title }).collect()
            }
            Subject::Hidden(puzzles) => {
                let number = |(puzzle, place): (&Puzzle, u64)| {
                    if self.is_book { place } else { puzzle.index.saturating_add(1) }
                };
                let numbers = puzzles.iter().zip(1..).map(number);
                let titles = puzzles.iter().map(|puzzle| puzzle.title().unwrap_or(title));
                numbers.zip(titles).map(|(number, title)| Heading { number, title }).collect()
            }
        }
    }

    fn sheets(&self, detours: Detours) -> Sheets<'_> {
        let Self { options, phrases, .. } = self;
        let maker = move |board, rules| SheetMaker { board, rules, options, phrases };
        match &self.subject {
            Subject::Solved(solved) => {
                let mut selector = solved.selector.clone();
                let mut surveyor = Surveyor::default();
                surveyor.cancel_on(options.cancel.clone());
                Box::new(solved.boards.iter().map(move |(board, solution)| {
                    options.cancel.check()?;
                    let words = selector.select(board, solution)?.words;
                    let surveyor = (detours == Detours::Wanted).then_some(&mut surveyor);
                    maker(board, self.rules).solved(&words, surveyor)
                }))
            }
            Subject::Hidden(puzzles) => Box::new(puzzles.iter().map(move |puzzle| {
                options.cancel.check()?;
                Ok(maker(&puzzle.board, puzzle.rules).hidden(puzzle))
            })),
        }
    }
}

fn usual_title(rules: Rules) -> &'static str {
    if rules.is_straight() { "title-search" } else { "title-grid" }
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
        f.debug_struct("Key").field("boards", &self.headings().len()).finish_non_exhaustive()
    }
}
