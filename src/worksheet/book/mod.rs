//! Many lists, each with puzzles of its own.

mod faults;
mod reading;
mod titles;

use std::collections::HashMap;
use std::ops::Range;

use gridlex_base::prelude::*;
use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::bank::WordBank;
use super::maker::Worksheet;
use super::options::WorksheetOptions;
use super::puzzle::Puzzle;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::message::{At, Message};
use crate::text::one_line;

/// Titled lists of words, for a term's sheets or a whole book.
///
/// A list's puzzles depend only on the seed, the options, and its own name and words. So changing,
/// adding or moving one list leaves the others' puzzles as they were.
///
/// ```
/// use gridlex::{Book, Key, KeyFormat, KeyOptions, ListOptions, TextReader, WorksheetOptions};
/// let lists = "# Pond\nfrog, newt, heron\n\n# Farm\ngoat, sheep, tractor\n";
/// let mut book = Book::default();
/// book.add_lists(TextReader::new("term.md", lists.as_bytes()), &ListOptions::default());
/// let puzzles = book.puzzles(&WorksheetOptions::default(), 7, 0..1)?;
/// assert_eq!(puzzles[1].title(), Some("Farm"));
/// let mut options = KeyOptions::default();
/// options.paper = "6x9in".parse()?;
/// let svg = Key::of_book(puzzles, options)?.render(KeyFormat::Svg)?;
/// assert!(String::from_utf8_lossy(&svg).contains("Contents"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Book {
    lists: Vec<BookList>,
    /// For each file, the heading that stands above all its lists.
    headings: Vec<Option<String>>,
    notes: Vec<Message>,
    /// How many of the notes are about reading.
    read_notes: usize,
    /// Whether a list fails too if the fonts of a PDF cannot print it.
    pub(crate) is_for_pdf: bool,
}

#[derive(Clone, Debug)]
struct BookList {
    /// From the outermost to its own. Input that could not be split into lists has none.
    names: Vec<String>,
    bank: Result<WordBank>,
}

impl Book {
    /// Adds one list. O(1).
    pub fn add(&mut self, title: &str, bank: WordBank) {
        self.add_read(title, Ok(bank));
    }

    pub(crate) fn add_read(&mut self, title: &str, bank: Result<WordBank>) {
        self.lists.push(BookList { names: vec![one_line(title)], bank });
    }

    /// The heading above all the lists, if they came from one document that has one. O(1).
    pub fn title(&self) -> Option<&str> {
        let [Some(heading)] = &self.headings[..] else { return None };
        Some(heading.as_str()).filter(|heading| heading.chars().count() <= limits::TITLE_CHARS)
    }

    /// What the user should know about how the lists were read, and their puzzles last made. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.notes
    }

    /// The puzzles of each list in turn, with these indices, made on the current rayon pool. There
    /// may be 10,000 in all.
    ///
    /// If any list could not be read or does not fit, the one error names every such list with its
    /// cause. Its kind is [`Unmet`](ErrorKind::Unmet) only if that is the kind of each.
    pub fn puzzles(
        &mut self,
        options: &WorksheetOptions,
        seed: u64,
        indices: Range<u64>,
    ) -> Result<Vec<Puzzle>> {
        options.check()?;
        let count = indices.end.saturating_sub(indices.start);
        if count.saturating_mul(self.lists.len() as u64) > limits::PUZZLES as u64 {
            return Err(limits::too_many_puzzles());
        }
        if self.lists.is_empty() {
            return Err(Error::input("there is no list to make a puzzle of; give some"));
        }
        let titles =
            titles::distinct(&Vec::from_iter(self.lists.iter().map(|list| &list.names[..])));
        let make = |((list, title), own_seed): ((&BookList, &String), u64)| {
            let bank = list.bank.as_ref().map_err(Error::clone)?;
            let worksheet = Worksheet::new(bank, options, own_seed)?;
            let mut puzzles = worksheet.different_puzzles(indices.clone())?;
            for puzzle in &mut puzzles {
                puzzle.title = Some(title.clone()).filter(|title| !title.is_empty());
                puzzle.seed = seed;
                self.expect_printable(puzzle)?;
            }
            // A list has one puzzle as a rule, and a vector starts with room for four.
            puzzles.shrink_to_fit();
            Ok((puzzles, [bank.messages(), worksheet.messages()].concat()))
        };
        crate::threads();
        let made = self.lists.par_iter().zip(&titles).zip(self.seeds(seed)).map(make);
        let mut all = Vec::with_capacity(count as usize * self.lists.len());
        let mut faults = Vec::new();
        let mut notes = Vec::new();
        for (outcome, title) in Vec::<Result<_>>::from_par_iter(made).into_iter().zip(&titles) {
            match outcome {
                Ok((puzzles, own_notes)) => {
                    all.extend(puzzles);
                    notes.extend(own_notes.into_iter().map(|note| (title.as_str(), note)));
                }
                Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
                Err(error) => faults.push((title.as_str(), error)),
            }
        }
        self.notes.truncate(self.read_notes);
        self.notes.extend(faults::gathered(notes));
        if faults.is_empty() { Ok(all) } else { Err(faults::one_error(faults, titles.len())) }
    }

    /// A seed for each list. Of lists that are wholly alike, each has its own.
    fn seeds(&self, seed: u64) -> Vec<u64> {
        let mut times = HashMap::new();
        let seed_of = |BookList { names, bank }: &BookList| {
            let words = bank.iter().flat_map(|bank| &bank.entries).map(|entry| &entry.folded);
            let mut hash = Xxh3::with_seed(seed);
            for text in names.last().into_iter().chain(words) {
                hash.update(text.as_bytes());
                hash.update(b"\n");
            }
            let earlier = times.entry(hash.digest()).and_modify(|it| *it += 1).or_insert(0u64);
            hash.update(&earlier.to_le_bytes());
            hash.digest()
        };
        self.lists.iter().map(seed_of).collect()
    }

    fn expect_printable(&self, puzzle: &Puzzle) -> Result<()> {
        if puzzle.title().is_some_and(|title| title.chars().count() > limits::TITLE_CHARS) {
            let cause = format!("past the limit of {} characters; shorten it", limits::TITLE_CHARS);
            return Err(Error::limit(cause).at(At::Part("its title")));
        }
        #[cfg(feature = "pdf")]
        if self.is_for_pdf {
            let texts = puzzle.words.iter().flat_map(|word| word.clue.iter().chain([&word.text]));
            texts.chain(&puzzle.title).try_for_each(|text| gridlex_print::check_glyphs(text))?;
        }
        Ok(())
    }
}
