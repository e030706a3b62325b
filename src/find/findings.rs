//! What solving a word search shows.

use std::collections::HashSet;

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_words;

use super::entry::Entry;
use super::search::{Searcher, Trace};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::message::{Count, Message, Setting, message};
use crate::rules::{Moves, Rules};
use crate::text::{letter_count, letters, quote};

/// Nearly any cell is one letter from a shorter entry.
const MIN_NEAR_MISS_LETTERS: usize = 3;
/// More notes of one kind would bury the others.
const MAX_NOTES: usize = 5;
/// Past so many entries, places or cells, entries overlap by chance, and no note is worth its search.
const MAX_ADVISED_ENTRIES: usize = 500;
const MAX_ADVISED_PLACES: usize = 1_000;
const MAX_ADVISED_CELLS: usize = 10_000;

/// A solved [`WordSearch`](super::WordSearch). Every method is O(1) unless it says otherwise.
#[derive(Clone, Debug)]
pub struct Findings {
    pub(crate) board: Board,
    pub(crate) rules: Rules,
    pub(super) title: Option<String>,
    found: Vec<FoundEntry>,
    missing: Vec<MissingEntry>,
    /// For each cell, whether it is on some path.
    is_used: Vec<bool>,
    messages: Vec<Message>,
}

/// An entry that is in the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundEntry {
    /// Its letters, folded.
    pub word: String,
    /// The word or phrase as it was written.
    pub text: String,
    /// The cells of each of its places, in reading order. A palindrome has one path to a place.
    pub paths: Vec<Vec<Cell>>,
}

/// An entry that is not in the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissingEntry {
    /// Its letters, folded. It is empty if no tiles could spell it, as when it has a digit.
    pub word: String,
    /// The word or phrase as it was written.
    pub text: String,
    /// Where it would lie if one tile were changed. Of several such places, it is the one that
    /// least disturbs the entries that were found.
    pub near_miss: Option<NearMiss>,
}

/// A path that spells an entry of three letters or more, but for one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearMiss {
    /// Its cells, from the first letter.
    pub path: Vec<Cell>,
    /// The cell that is wrong.
    pub cell: Cell,
    /// The tile that is there.
    pub found: String,
    /// The letter that the entry needs there.
    pub wanted: String,
}

impl Findings {
    /// No two of `entries` may have the same letters.
    pub(super) fn new(searcher: Searcher, entries: &[Entry]) -> Result<Self> {
        let board = searcher.board;
        let words = Vec::from_iter(entries.iter().filter_map(|entry| entry.word.as_deref()));
        let mut places = searcher.places(&words)?.into_iter();
        let mut findings = Self {
            board: board.clone(),
            rules: *searcher.rules,
            title: None,
            found: Vec::new(),
            missing: Vec::new(),
            is_used: vec![false; board.cell_count()],
            messages: Vec::new(),
        };
        for entry in entries {
            let paths = entry.word.as_ref().and_then(|_| places.next()).unwrap_or_default();
            for cell in paths.iter().flatten() {
                findings.is_used[cell.row * board.columns() + cell.column] = true;
            }
            let Entry { text, word } = entry.clone();
            let word = word.unwrap_or_default();
            match paths.is_empty() {
                true => findings.missing.push(MissingEntry { word, text, near_miss: None }),
                false => findings.found.push(FoundEntry { word, text, paths }),
            }
        }
        findings.found.sort_unstable_by(|a, b| a.word.cmp(&b.word));
        findings.add_near_misses(searcher)?;
        let places: usize = findings.found.iter().map(|entry| entry.paths.len()).sum();
        if entries.len() <= MAX_ADVISED_ENTRIES
            && places <= MAX_ADVISED_PLACES
            && board.cell_count() <= MAX_ADVISED_CELLS
        {
            findings.note_overlaps();
            findings.note_winding(searcher);
        }
        Ok(findings)
    }

    /// The grid.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The puzzle's title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The entries that are in the grid, in byte order of their letters.
    pub fn found(&self) -> &[FoundEntry] {
        &self.found
    }

    /// The entries that are not, in the order of the bank.
    pub fn missing(&self) -> &[MissingEntry] {
        &self.missing
    }

    /// The cells that are no holes and lie on no path, in reading order. Linear in the grid.
    pub fn leftover_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let columns = self.board.columns();
        let is_left = |&index: &usize| !self.is_used[index] && !self.board.tile_at(index).is_hole();
        let indices = (0..self.is_used.len()).filter(is_left);
        indices.map(move |index| Cell { row: index / columns, column: index % columns })
    }

    /// The tiles of those cells, which often spell a message. Linear in the grid.
    pub fn leftover(&self) -> String {
        self.leftover_cells().map(|cell| self.board.tile(cell).text()).collect()
    }

    /// What the user should know, such as that an entry lies only inside another.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    pub(crate) fn is_used(&self, cell: Cell) -> bool {
        self.is_used[cell.row * self.board.columns() + cell.column]
    }

    /// Fails if entries may be missing only because they were folded as English.
    pub(super) fn expect_english(&self) -> Result<()> {
        let total = self.found.len() + self.missing.len();
        suspect_words(self.missing.iter().map(|entry| entry.text.as_str()), total)
    }

    fn add_near_misses(&mut self, searcher: Searcher) -> Result<()> {
        let is_long = |&at: &usize| letter_count(&self.missing[at].word) >= MIN_NEAR_MISS_LETTERS;
        let indices = Vec::from_iter((0..self.missing.len()).filter(is_long));
        let words = Vec::from_iter(indices.iter().map(|&at| self.missing[at].word.as_str()));
        let misses = searcher.near_misses(&words)?;
        if !misses.is_complete {
            let cause = "the search for near misses reached its step budget, so some may be \
                         unnamed; ";
            self.messages.push(message!(cause, Setting::NoLimit, " lets it finish").warning());
        }
        for (at, traces) in indices.into_iter().zip(misses.traces) {
            self.missing[at].near_miss = self.likeliest(&self.missing[at].word, traces);
        }
        Ok(())
    }

    /// A slip in a tile that another entry uses would have broken that entry too.
    fn likeliest(&self, word: &str, traces: Vec<Trace>) -> Option<NearMiss> {
        let ranked = traces.into_iter().filter_map(|Trace { path, slip }| {
            let slip = slip?;
            let shared = path.iter().filter(|&&cell| self.is_used(cell)).count();
            Some((self.is_used(slip.cell), shared, path, slip))
        });
        let (.., path, slip) = ranked.min()?;
        Some(NearMiss {
            path,
            cell: slip.cell,
            found: self.board.tile(slip.cell).text().to_owned(),
            wanted: letters(word).nth(slip.letter)?.to_owned(),
        })
    }

    /// Tells of the entries that make the leftover letters other than the setter meant.
    fn note_overlaps(&mut self) {
        let mut inside = Vec::new();
        let mut repeated = Vec::new();
        for entry in &self.found {
            let hosts = Vec::from_iter(self.found.iter().filter(|host| could_hold(host, entry)));
            let host_cells = HashSet::<&Cell>::from_iter(
                hosts.iter().flat_map(|host| host.paths.iter().flatten()),
            );
            let is_own = |path: &&Vec<Cell>| !path.iter().all(|cell| host_cells.contains(cell));
            let name = quote(&entry.text);
            match entry.paths.iter().filter(is_own).count() {
                0 => inside.push(format!(
                    "{name} lies only inside {}; if it has a place of its own, that has a slip",
                    quote(&hosts[0].text)
                )),
                1 => {}
                count => repeated.push(format!(
                    "{name} has {} of its own, and none of them counts as left over",
                    Count::of(count, "place")
                )),
            }
        }
        let notes = [inside, repeated].into_iter().flat_map(|it| it.into_iter().take(MAX_NOTES));
        self.messages.extend(notes.map(Message::from));
    }

    fn note_winding(&mut self, searcher: Searcher) {
        if !self.rules.is_straight() || self.missing.len() < self.found.len().max(2) {
            return;
        }
        let mut rules = self.rules;
        rules.moves = Moves::All;
        rules.step_limit = true;
        let winding = Searcher { rules: &rules, ..searcher };
        let winds = |entry: &MissingEntry| winding.holds(&[&entry.word]).is_ok_and(|it| it[0]);
        if self.missing.iter().all(winds) {
            let cause = "each missing entry is there if words may wind; give ";
            self.messages.push(message!(cause, Setting::Moves, " all"));
        }
    }
}

/// Whether `host` is longer than `entry`, and has its letters forwards or backwards.
fn could_hold(host: &FoundEntry, entry: &FoundEntry) -> bool {
    let backwards = || String::from_iter(Vec::from_iter(letters(&entry.word)).into_iter().rev());
    host.word.len() > entry.word.len()
        && (host.word.contains(&entry.word) || host.word.contains(&backwards()))
}
