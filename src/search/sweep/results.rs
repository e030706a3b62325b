//! The words that a sweep finds. They arrive a word at a time, and are wanted a board at a time.

use super::cell_set::CellSet;
use super::list::StateList;
use super::records::MAX_BOARDS;
use crate::dictionary::{Rank, WordTable};
use crate::rules::Rules;
use crate::search::Totals;

/// A board's totals are packed in one `u64`, so that a word costs one addition: the count from this
/// bit up, and the score below. Both fit, as a trie has under 2²⁴ words and the sweep takes no
/// rules under which a length scores 2¹⁶.
const COUNT_SHIFT: u32 = 40;

/// A shorter word is copied at this fixed length, which is faster. Each board's text has room for that.
const SHORT_WORD: usize = 8;

/// What is kept about the words, beyond each board's totals.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::search) enum Keep {
    #[default]
    Totals,
    /// How many boards hold each word.
    Holders,
    /// Which words each board holds.
    Words,
    /// Which words each board holds, joined into text.
    Text,
}

/// A word, and how many boards hold it.
struct WordRun {
    rank: Rank,
    letters: u8,
    boards: u32,
}

pub(in crate::search) struct BlockResults {
    keep: Keep,
    /// What a word of each length adds to a board's packed totals.
    increments: [u64; 256],
    packed_totals: Box<[u64; MAX_BOARDS]>,
    /// For each state of the current word, the new totals of its board.
    updated: Vec<u64>,
    /// The words found, in rank order, unless only totals are kept.
    runs: Vec<WordRun>,
    /// The boards of each run in turn, with room to spare after the first `logged`.
    log: Vec<u16>,
    logged: usize,
    /// Each board's words in turn: a rank above a byte of length, or else the word and a space.
    words: Vec<u32>,
    text: Vec<u8>,
    /// Where each board's part of `words` or `text` starts and ends.
    starts: Vec<u32>,
    ends: Vec<u32>,
}

impl BlockResults {
    pub(super) fn new(rules: &Rules) -> Self {
        let increment = |letters| 1 << COUNT_SHIFT | rules.scoring.length_points(letters);
        Self {
            keep: Keep::Totals,
            increments: std::array::from_fn(increment),
            packed_totals: vec![0; MAX_BOARDS].try_into().expect("it has that length"),
            updated: Vec::new(),
            runs: Vec::new(),
            log: Vec::new(),
            logged: 0,
            words: Vec::new(),
            text: Vec::new(),
            starts: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// Starts a block.
    pub(super) fn start(&mut self, boards: usize, keep: Keep) {
        self.keep = keep;
        self.packed_totals[..boards].fill(0);
        self.runs.clear();
        self.logged = 0;
    }

    /// How many words are waiting to be sorted by board.
    pub(super) fn logged(&self) -> usize {
        self.logged
    }

    /// Gives a word to the boards of a list. A board with several paths is in the list several times.
    /// All new totals are worked out before any is stored, so it still gets the word once, with no branch.
    pub(super) fn add_word<S: CellSet>(
        &mut self,
        list: &StateList<S>,
        letters: u8,
        rank: impl FnOnce() -> Rank,
    ) {
        let packed_totals = &mut *self.packed_totals;
        let increment = self.increments[usize::from(letters)];
        self.updated.clear();
        for page in list.pages() {
            self.updated.extend(page.positions().map(|board| packed_totals[board] + increment));
        }
        let logs = matches!(self.keep, Keep::Words | Keep::Text);
        if logs && self.log.len() < self.logged + self.updated.len() {
            self.log.resize(self.logged + self.updated.len(), 0);
        }
        let mut updated = &self.updated[..];
        let log = &mut self.log[self.logged..];
        let mut holders = 0;
        // It returns 1 the first time that it meets a board, and 0 after that.
        let mut store = |board: usize, &new_totals: &u64| {
            usize::from(std::mem::replace(&mut packed_totals[board], new_totals) != new_totals)
        };
        for page in list.pages() {
            let entries = page.positions().zip(updated);
            updated = &updated[page.len()..];
            match self.keep {
                Keep::Totals => {
                    entries.for_each(|(board, new_totals)| _ = store(board, new_totals))
                }
                Keep::Holders => {
                    entries.for_each(|(board, new_totals)| holders += store(board, new_totals))
                }
                Keep::Words | Keep::Text => entries.for_each(|(board, new_totals)| {
                    log[holders] = board as u16;
                    holders += store(board, new_totals);
                }),
            }
        }
        if self.keep != Keep::Totals {
            self.logged += if logs { holders } else { 0 };
            self.runs.push(WordRun { rank: rank(), letters, boards: holders as u32 });
        }
    }

    /// Ends a block with a counting sort of the log by board. Words were added in rank order, so each
    /// board's come out in that order.
    pub(super) fn finish(&mut self, boards: usize, table: &WordTable) {
        let mut log = &self.log[..];
        let mut total = 0;
        let runs = self.runs.iter().map(move |run| {
            (run, log.split_off(..run.boards as usize).expect("each run was logged"))
        });
        // It sets aside some room after the boards before, and returns where that starts.
        let mut place = |room: u32| {
            total += room;
            total - room
        };
        self.starts.clear();
        if self.keep == Keep::Words {
            let counts =
                self.packed_totals[..boards].iter().map(|packed| (packed >> COUNT_SHIFT) as u32);
            self.starts.extend(counts.map(place));
            self.ends.clone_from(&self.starts);
            self.words.resize(self.words.len().max(self.logged), 0);
            for (run, boards) in runs {
                for &board in boards {
                    let end = &mut self.ends[usize::from(board)];
                    self.words[*end as usize] = run.rank.0 << 8 | u32::from(run.letters);
                    *end += 1;
                }
            }
        } else if self.keep == Keep::Text {
            self.starts.resize(boards, SHORT_WORD as u32);
            for (run, boards) in runs.clone() {
                let length = table.span(run.rank.index()).len() as u32 + 1;
                boards.iter().for_each(|&board| self.starts[usize::from(board)] += length);
            }
            self.starts.iter_mut().for_each(|room| *room = place(*room));
            self.ends.clone_from(&self.starts);
            self.text.resize(self.text.len().max(total as usize), 0);
            for (run, boards) in runs {
                copy_word(table.word(run.rank.index()), boards, &mut self.ends, &mut self.text);
            }
        }
    }

    #[inline]
    pub(super) fn totals(&self, board: usize) -> Totals {
        let packed = self.packed_totals[board];
        Totals { count: (packed >> COUNT_SHIFT) as usize, score: score_of(packed) }
    }

    /// The rank and the length score of each of a board's words. Needs [`Keep::Words`].
    pub(in crate::search) fn words(&self, board: usize) -> impl Iterator<Item = (Rank, u64)> {
        let words = self.words[self.starts[board] as usize..self.ends[board] as usize].iter();
        words.map(|&word| (Rank(word >> 8), score_of(self.increments[word as usize % 256])))
    }

    /// A board's words, with spaces between. Needs [`Keep::Text`].
    pub(in crate::search) fn text(&self, board: usize) -> &str {
        let text = &self.text[self.starts[board] as usize..self.ends[board] as usize];
        str::from_utf8(text.strip_suffix(b" ").unwrap_or(text)).expect("they are whole words")
    }

    /// Adds to each rank the boards that hold its word. Needs [`Keep::Holders`].
    pub(in crate::search) fn count_into(&self, holders: &mut [u64]) {
        self.runs.iter().for_each(|run| holders[run.rank.index()] += u64::from(run.boards));
    }
}

#[inline]
fn score_of(packed: u64) -> u64 {
    packed & ((1 << COUNT_SHIFT) - 1)
}

/// Appends a word and a space to the text of each board.
fn copy_word(word: &str, boards: &[u16], ends: &mut [u32], text: &mut [u8]) {
    let mut spaced = [b' '; SHORT_WORD];
    let is_short = word.len() < SHORT_WORD;
    if is_short {
        spaced[..word.len()].copy_from_slice(word.as_bytes());
    }
    for &board in boards {
        let end = &mut ends[usize::from(board)];
        let at = std::mem::replace(end, *end + word.len() as u32 + 1) as usize;
        if is_short {
            text[at..at + SHORT_WORD].copy_from_slice(&spaced);
        } else {
            text[at..at + word.len()].copy_from_slice(word.as_bytes());
            text[at + word.len()] = b' ';
        }
    }
}
