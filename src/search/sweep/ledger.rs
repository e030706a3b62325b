//! The words that a sweep finds, entered against their boards.

use super::list::List;
use super::page::Cells;
use super::records::MAX_BOARDS;
use crate::rules::Rules;
use crate::search::Totals;

/// An account has the count of words above this bit, and their score below. A trie has under 2²⁴
/// words, and no length scores 2¹⁶.
const COUNT_SHIFT: u32 = 40;

/// What is kept about the words, beyond each board's totals.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::search) enum Keep {
    #[default]
    Totals,
    /// How many boards hold each word.
    Holders,
    /// Which words each board holds.
    Words,
}

/// A word, and how many boards hold it.
struct Run {
    rank: u32,
    letters: u8,
    boards: u32,
}

pub(super) struct Ledger {
    keep: Keep,
    /// What a word of each length adds to an account.
    credits: [u64; 256],
    accounts: Box<[u64; MAX_BOARDS]>,
    /// What each state's account is about to become.
    balances: Vec<u64>,
    runs: Vec<Run>,
    /// The boards of each run in turn, with room to spare after the first `logged`.
    log: Vec<u16>,
    logged: usize,
    /// Each board's words in turn, as a rank above a byte of length, and where each board's end.
    words: Vec<u32>,
    word_ends: Vec<u32>,
}

impl Ledger {
    pub(super) fn new(rules: &Rules) -> Self {
        let credit = |letters| 1 << COUNT_SHIFT | rules.scoring.length_points(letters);
        Self {
            keep: Keep::Totals,
            credits: std::array::from_fn(credit),
            accounts: vec![0; MAX_BOARDS].try_into().expect("it has that length"),
            balances: Vec::new(),
            runs: Vec::new(),
            log: Vec::new(),
            logged: 0,
            words: Vec::new(),
            word_ends: Vec::new(),
        }
    }

    /// Starts a block.
    pub(super) fn open(&mut self, boards: usize, keep: Keep) {
        self.keep = keep;
        self.accounts[..boards].fill(0);
        self.runs.clear();
        self.logged = 0;
    }

    /// How many words are waiting to be sorted by board.
    pub(super) fn logged(&self) -> usize {
        self.logged
    }

    /// Gives a word to the boards of a list. One that is there twice gets it once, without a branch,
    /// since every new balance is worked out before any is stored.
    pub(super) fn enter<S: Cells>(
        &mut self,
        list: &List<S>,
        letters: u8,
        rank: impl FnOnce() -> u32,
    ) {
        let (accounts, credit) = (&mut *self.accounts, self.credits[usize::from(letters)]);
        self.balances.clear();
        for page in list.pages() {
            self.balances.extend(page.positions().map(|board| accounts[board] + credit));
        }
        if self.keep == Keep::Words && self.log.len() < self.logged + self.balances.len() {
            self.log.resize(self.logged + self.balances.len(), 0);
        }
        let (mut balances, log, mut holders) =
            (&self.balances[..], &mut self.log[self.logged..], 0);
        let mut store = |board: usize, &balance: &u64| {
            usize::from(std::mem::replace(&mut accounts[board], balance) != balance)
        };
        for page in list.pages() {
            let entries = page.positions().zip(balances);
            balances = &balances[page.len()..];
            match self.keep {
                Keep::Totals => entries.for_each(|(board, balance)| _ = store(board, balance)),
                Keep::Holders => {
                    entries.for_each(|(board, balance)| holders += store(board, balance))
                }
                Keep::Words => entries.for_each(|(board, balance)| {
                    log[holders] = board as u16;
                    holders += store(board, balance);
                }),
            }
        }
        if self.keep != Keep::Totals {
            self.logged += if self.keep == Keep::Words { holders } else { 0 };
            self.runs.push(Run { rank: rank(), letters, boards: holders as u32 });
        }
    }

    /// Ends a block. Words were entered in rank order, so each board's come out in that order.
    pub(super) fn close(&mut self, boards: usize) {
        if self.keep != Keep::Words {
            return;
        }
        let mut total = 0;
        self.word_ends.clear();
        for account in &self.accounts[..boards] {
            self.word_ends.push(total);
            total += (account >> COUNT_SHIFT) as u32;
        }
        self.words.resize(self.words.len().max(self.logged), 0);
        let mut log = &self.log[..];
        for run in &self.runs {
            for &board in log.split_off(..run.boards as usize).expect("each run was logged") {
                let end = &mut self.word_ends[usize::from(board)];
                self.words[*end as usize] = run.rank << 8 | u32::from(run.letters);
                *end += 1;
            }
        }
    }

    #[inline]
    pub(super) fn totals(&self, board: usize) -> Totals {
        let account = self.accounts[board];
        Totals { count: (account >> COUNT_SHIFT) as usize, score: score_of(account) }
    }

    /// The rank and the length score of each of a board's words. Needs [`Keep::Words`].
    pub(super) fn words(&self, board: usize) -> impl Iterator<Item = (u32, u64)> {
        let end = self.word_ends[board] as usize;
        let words = self.words[end - self.totals(board).count..end].iter();
        words.map(|&word| (word >> 8, score_of(self.credits[word as usize % 256])))
    }

    /// Adds to each rank the boards that hold its word. Needs [`Keep::Holders`].
    pub(super) fn count_into(&self, holders: &mut [u64]) {
        self.runs.iter().for_each(|run| holders[run.rank as usize] += u64::from(run.boards));
    }
}

#[inline]
fn score_of(account: u64) -> u64 {
    account & ((1 << COUNT_SHIFT) - 1)
}
