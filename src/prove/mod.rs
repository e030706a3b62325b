//! Proving which boards score at least so much, by branch and bound over classes of letters.
//!
//! The method is that of Dan Vanderkam's *A Computational Proof of the Highest-Scoring Boggle
//! Board*. `docs/architecture.md` explains it.
//!
//! | File | Job |
//! |---|---|
//! | `classes` | Sorts the letters into classes, such as vowels and consonants |
//! | `patterns` | Groups the words by the classes of their letters |
//! | `layout` | Puts the cells in the order in which they are fixed |
//! | `problem` | Cuts all boards into *parts*, each with one range of letters for each cell |
//! | `terms` | Lists every way to lay a word on a part |
//! | `tree` | Bounds what those can score together |
//! | `search` | Fixes one cell at a time, while the bound is high enough |
//! | `journal` | Keeps the finished parts in a file |
//! | `estimate` | Predicts the time from a sample |

mod classes;
mod estimate;
mod journal;
mod layout;
mod patterns;
mod problem;
mod search;
mod terms;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use gridlex_base::prelude::*;
use rayon::prelude::*;
use web_time::Instant;

pub use self::estimate::{Estimate, Sample};
use self::journal::Journal;
use self::problem::{Find, Problem, check_count};
use self::search::Search;
use crate::board::Board;
use crate::cancel::{Cancel, cancelled};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::rules::Rules;

/// A search of every board of one size, made of the letters that a dictionary's words have.
///
/// ```
/// use gridlex::{Dictionary, Proof, Rules};
/// let dictionary = Dictionary::built_in("en-common").unwrap();
/// let proof = Proof::new(&dictionary, Rules::classic(), (2, 2), 12)?;
/// let best = proof.run(|_done, _total| {})?;
/// assert!(!best.is_empty());
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Proof {
    problem: Problem,
    /// Which shard is searched, from 1, and of how many.
    shard: (usize, usize),
    cancel: Cancel,
    journal: Option<Mutex<Journal>>,
}

impl Proof {
    /// Prepares to find the boards of these rows and columns that score `at_least` so much. It fails
    /// past 16 cells or 60 letters, and for straight moves, reuse, or a Q that spells either q or
    /// qu. It takes under a second or so.
    pub fn new(
        dictionary: &Dictionary,
        rules: Rules,
        size: (usize, usize),
        at_least: u64,
    ) -> Result<Self> {
        let problem = Problem::new(dictionary, rules, size, at_least)?;
        Ok(Self { problem, shard: (1, 1), cancel: Cancel::default(), journal: None })
    }

    /// Searches only this one of `count` shards, from 1. Each board is in exactly one, on any
    /// machine with the same release. O(1).
    pub fn shard(self, number: usize, count: usize) -> Result<Self> {
        if !(1..=count).contains(&number) {
            let cause = format!(": there is no shard {number} of {count}; they count from 1");
            return Err(Error::input(message!(Setting::Shard, cause)));
        }
        if self.journal.is_some() {
            return Err(Error::input("choose the shard before the progress file, which names it"));
        }
        Ok(Self { shard: (number, count), ..self })
    }

    /// Lets `cancel` stop it. O(1).
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Keeps each finished part in this file, and takes from it those that an earlier run finished.
    /// It fails, and changes nothing, if the file is of another proof or is in use. Linear in the file.
    pub fn with_progress_file(self, path: impl AsRef<Path>) -> Result<Self> {
        let journal = Journal::open(path.as_ref(), &self.problem, self.shard)?;
        Ok(Self { journal: Some(Mutex::new(journal)), ..self })
    }

    /// How many parts [`Self::run`] has to search. Linear in them.
    pub fn parts_left(&self) -> u64 {
        let journal = self.journal.as_ref().map(|it| it.lock().expect("no thread panics"));
        let is_left =
            |part: &usize| journal.as_ref().is_none_or(|it| !it.finished.contains_key(part));
        self.parts().into_iter().filter(is_left).count() as u64
    }

    /// The boards, best first, with one for each set of rotations and mirror images. More than
    /// 1,000,000 are an error.
    ///
    /// It runs on the current rayon pool, in time exponential in the cells. `report` hears how many
    /// parts this call has done, and how many it has to do in all.
    pub fn run(self, report: impl Fn(u64, u64) + Sync) -> Result<Vec<Board>> {
        let journal = || self.journal.as_ref().map(|it| it.lock().expect("no thread panics"));
        let mut finished =
            journal().map(|mut it| std::mem::take(&mut it.finished)).unwrap_or_default();
        let mut parts = self.parts();
        let mut finds = Vec::new();
        parts.retain(|part| finished.remove(part).map(|found| finds.extend(found)).is_none());
        let total = parts.len() as u64;
        let standing = Mutex::new((0, finds));
        self.each_part(&parts, None, |part, search| {
            let found = search.run(part)?;
            journal().map_or(Ok(()), |mut journal| journal.record(part, &found))?;
            let (done, count) = {
                let (done, finds) = &mut *standing.lock().expect("no thread panics");
                *done += 1;
                finds.extend(found);
                (*done, finds.len())
            };
            report(done, total);
            check_count(count)
        })?;
        let (_, mut finds) = standing.into_inner().expect("no thread panics");
        check_count(finds.len())?;
        finds.sort_unstable_by(|a, b| b.score.cmp(&a.score).then_with(|| a.faces.cmp(&b.faces)));
        Ok(finds.iter().map(|Find { faces, .. }| self.problem.board_of(faces)).collect())
    }

    /// Predicts the processor time of [`Self::run`]. It starts no sample after `time`, once it has
    /// a few. `report` hears how many it has.
    pub fn estimate(&self, time: Duration, report: impl Fn(u64) + Sync) -> Result<Estimate> {
        let parts = self.parts();
        let samples = Mutex::new(Vec::new());
        self.each_part(&parts, Some(time), |part, search| {
            let letters = self.problem.letters_of(part);
            let sample = Sample { part: part + 1, letters, seconds: search.sample(part)? };
            let count = {
                let mut samples = samples.lock().expect("no thread panics");
                samples.push(sample);
                samples.len()
            };
            report(count as u64);
            Ok(())
        })?;
        let samples = samples.into_inner().expect("no thread panics");
        Ok(Estimate::of(samples, parts.len(), self.problem.sampled_cells() == 0))
    }

    /// The numbers of the shard's parts. Their order is random, so any first few are a fair sample.
    fn parts(&self) -> Vec<usize> {
        let (number, count) = self.shard;
        (number - 1..self.problem.part_count()).step_by(count).collect()
    }

    /// Hands out the parts in order to all threads, until one fails or the time is up.
    fn each_part(
        &self,
        parts: &[usize],
        time: Option<Duration>,
        work: impl Fn(usize, &mut Search) -> Result<()> + Sync,
    ) -> Result<()> {
        let started = Instant::now();
        let next = AtomicUsize::new(0);
        let failure = Mutex::new(None);
        let has_failed = AtomicBool::new(false);
        let go_on = || match has_failed.load(Ordering::Relaxed) {
            true => Err(cancelled()),
            false => self.cancel.check(),
        };
        (0..crate::threads()).into_par_iter().for_each(|_| {
            let mut search = Search::new(&self.problem, &go_on);
            loop {
                let at = next.fetch_add(1, Ordering::Relaxed);
                let is_late = time.is_some_and(|time| started.elapsed() > time);
                if at >= parts.len() || is_late && at >= Estimate::FEWEST_SAMPLES {
                    return;
                }
                if let Err(error) = go_on().and_then(|()| work(parts[at], &mut search)) {
                    failure.lock().expect("no thread panics").get_or_insert(error);
                    return has_failed.store(true, Ordering::Relaxed);
                }
            }
        });
        failure.into_inner().expect("no thread panics").map_or(Ok(()), Err)
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Proof").field("shard", &self.shard).finish_non_exhaustive()
    }
}
