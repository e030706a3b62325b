//! What many boards hold, summed up as they pass.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use gridlex_base::prelude::*;

use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::rules::Rules;
use crate::search::Solver;

/// How many boards have each number of words, or each score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution(BTreeMap<u64, u64>);

impl Distribution {
    /// Each value that occurs, lowest first, with its number of boards. O(1) a value.
    pub fn histogram(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> + Clone {
        self.0.iter().map(|(&value, &boards)| (value, boards))
    }

    /// The lowest value, unless there was no board. O(log n).
    pub fn min(&self) -> Option<u64> {
        self.0.keys().next().copied()
    }

    /// The highest value, unless there was no board. O(log n).
    pub fn max(&self) -> Option<u64> {
        self.0.keys().next_back().copied()
    }

    /// The mean, unless there was no board. Linear in the different values.
    pub fn mean(&self) -> Option<f64> {
        let weighted = |(value, boards)| u128::from(value) * u128::from(boards);
        let sum: u128 = self.histogram().map(weighted).sum();
        (!self.0.is_empty()).then(|| sum as f64 / self.boards() as f64)
    }

    /// The lowest value that at least half of the boards do not pass. Linear in the different values.
    pub fn median(&self) -> Option<u64> {
        let mut wanted = self.boards().div_ceil(2);
        self.histogram().find_map(|(value, boards)| {
            wanted = wanted.saturating_sub(boards);
            (wanted == 0).then_some(value)
        })
    }

    fn boards(&self) -> u64 {
        self.0.values().sum()
    }

    fn add(&mut self, (value, boards): (u64, u64)) {
        *self.0.entry(value).or_default() += boards;
    }
}

/// The counts and scores of many boards, and how many hold each word.
///
/// Its memory grows with the dictionary and the different scores, not with the boards. Keep one per
/// thread, and [merge](Self::merge) them.
///
/// ```
/// use gridlex::{Board, Dictionary, Rules, Solver, Stats};
/// let dictionary = Dictionary::english();
/// let mut stats = Stats::new(Solver::new(&dictionary, Rules::classic()));
/// let parse = |text| Board::parse(text, dictionary.language());
/// let failures = stats.add(&[parse("ca/ts")?, parse("ca/tx")?]);
/// assert!(failures.is_empty());
/// assert_eq!(stats.counts().max(), Some(9));
/// assert_eq!((stats.words()?[0].word, stats.words()?[0].boards), ("act", 2));
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Stats {
    solver: Solver,
    counts: Distribution,
    scores: Distribution,
    /// The boards that hold each word, by its rank.
    holders: Vec<u64>,
}

/// A word of [`Stats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frequency<'a> {
    /// The folded form.
    pub word: &'a str,
    /// Its place in the dictionary, for [`Dictionary::spellings`].
    pub index: usize,
    /// How many boards hold it.
    pub boards: u64,
}

impl Stats {
    /// Of no boards yet, under the dictionary and the rules of `solver`. O(1).
    pub fn new(solver: Solver) -> Self {
        let (counts, scores, holders) = Default::default();
        Self { solver, counts, scores, holders }
    }

    /// Solves boards and counts them, in little more time than [`Solver::batch`] takes for their
    /// totals. Returns the index and the error of each one that fails, which is not counted.
    #[must_use]
    pub fn add(&mut self, boards: &[Board]) -> Vec<(usize, Error)> {
        if let Err(error) = self.make_room() {
            return (0..boards.len()).map(|index| (index, error.clone())).collect();
        }
        let mut batch = self.solver.batch(boards);
        let mut failures = Vec::new();
        let all = std::iter::from_fn(|| batch.next_counted(&mut self.holders));
        for (index, totals) in all.enumerate() {
            match totals {
                Ok(totals) => {
                    self.counts.add((totals.count as u64, 1));
                    self.scores.add((totals.score, 1));
                }
                Err(error) => failures.push((index, error)),
            }
        }
        failures
    }

    /// Takes in the boards of `other`, which must have the same words and rules. Linear in the
    /// dictionary.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        if self.solver.rules() != other.solver.rules()
            || self.dictionary().table()?.text() != other.dictionary().table()?.text()
        {
            return Err(Error::input(
                "only statistics with the same dictionary and rules can be merged",
            ));
        }
        self.make_room()?;
        other.counts.histogram().for_each(|entry| self.counts.add(entry));
        other.scores.histogram().for_each(|entry| self.scores.add(entry));
        self.holders.iter_mut().zip(&other.holders).for_each(|(own, more)| *own += more);
        Ok(())
    }

    /// The solver's dictionary. O(1).
    pub fn dictionary(&self) -> &Dictionary {
        self.solver.dictionary()
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.solver.rules()
    }

    /// How many boards were counted. Linear in the different counts.
    pub fn boards(&self) -> u64 {
        self.counts.boards()
    }

    /// How many words the boards hold. O(1).
    pub fn counts(&self) -> &Distribution {
        &self.counts
    }

    /// What the boards score. O(1).
    pub fn scores(&self) -> &Distribution {
        &self.scores
    }

    /// Each word that any board holds: those on the most boards first, then in order. O(n log n).
    pub fn words(&self) -> Result<Vec<Frequency<'_>>> {
        let all = self.dictionary().words()?.zip(&self.holders).enumerate();
        let all = all.map(|(index, (word, &boards))| Frequency { word, index, boards });
        let mut words: Vec<_> = all.filter(|word| word.boards > 0).collect();
        words.sort_by_key(|word| Reverse(word.boards));
        Ok(words)
    }

    /// A file's word count is trusted only once its words have been read.
    fn make_room(&mut self) -> Result<()> {
        if self.holders.is_empty() {
            self.holders = vec![0; self.dictionary().table()?.len()];
        }
        Ok(())
    }
}

impl fmt::Debug for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stats({} boards)", self.boards())
    }
}
