//! How many guesses got each verdict.

use std::collections::BTreeMap;

use crate::Verdict;
use crate::commands::job::Outcome;
use crate::report::{counted, grouped};

#[derive(Default)]
pub struct Summary {
    counts: BTreeMap<Verdict, u64>,
    /// How many guesses have an error in place of a verdict.
    pub failed: u64,
    /// How many guesses there were, if each verdict is on a distinct word.
    pub before_counting: Option<u64>,
}

impl Summary {
    pub fn add(&mut self, verdict: Verdict) {
        *self.counts.entry(verdict).or_default() += 1;
    }

    pub fn replace(&mut self, old: Verdict, new: Verdict) {
        *self.counts.entry(old).or_default() -= 1;
        self.add(new);
    }

    pub fn merge(&mut self, other: Self) {
        for (verdict, count) in other.counts.into_iter().filter(|&(_, count)| count > 0) {
            *self.counts.entry(verdict).or_default() += count;
        }
        self.failed += other.failed;
    }

    pub fn judged(&self) -> u64 {
        self.counts.values().sum()
    }

    /// Such as `3 guesses`, or `3 guesses, 2 distinct`.
    pub fn total(&self) -> String {
        match self.before_counting {
            Some(all) => format!("{}, {} distinct", counted(all, "guess"), grouped(self.judged())),
            None => counted(self.judged(), "guess"),
        }
    }

    /// Such as `3 guesses: 2 valid, 1 not-a-word`.
    pub fn in_full(&self) -> String {
        let counts = self.counts.iter().rev();
        let counts = counts.map(|(verdict, &count)| format!(", {} {verdict}", grouped(count)));
        self.total() + &counts.collect::<String>().replacen(',', ":", 1)
    }

    pub fn outcome(&self) -> Outcome {
        if self.counts.contains_key(&Verdict::Undecided) {
            Outcome::Undecided
        } else if self.counts.keys().all(|&verdict| verdict == Verdict::Valid) {
            Outcome::Done
        } else {
            Outcome::No
        }
    }
}
