//! Predicting a proof's time from some of its parts.

use web_time::Instant;

use crate::generate::{Purpose, Random};

/// Where letters are sampled, one in this many is tried.
const THINNING: usize = 3;

/// How long a [`Proof`](super::Proof) should take on one of this machine's cores.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// The seconds of processor time.
    pub seconds: f64,
    /// Their standard error. A few parts take far longer than the rest, so a small sample is more
    /// often too low than too high.
    pub error: f64,
    /// How many parts there are to search.
    pub parts: usize,
    /// Those that were tried, in order.
    pub samples: Vec<Sample>,
}

/// One part of a proof, and its time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sample {
    /// Its number, from 1. With as many shards as the whole proof has parts, it is that shard.
    pub part: usize,
    /// For each cell in reading order, the tiles that it may hold.
    pub letters: Vec<Vec<String>>,
    /// How long it took. Past 12 cells that is itself a prediction, from some of its boards.
    pub seconds: f64,
}

impl Estimate {
    /// Fewer would say little about the error.
    pub(super) const FEWEST_SAMPLES: usize = 8;

    /// `are_whole` says whether each sample is the time of all its part.
    pub(super) fn of(mut samples: Vec<Sample>, parts: usize, are_whole: bool) -> Self {
        samples.sort_by_key(|sample| sample.part);
        let count = samples.len().max(1) as f64;
        let mean = samples.iter().map(|sample| sample.seconds).fold(0.0, |a, b| a + b) / count;
        let squares = samples.iter().map(|sample| (sample.seconds - mean).powi(2));
        let variance = squares.fold(0.0, |a, b| a + b) / (count - 1.0).max(1.0);
        // What has been timed is no longer in doubt.
        let untried = if are_whole { 1.0 - count / parts.max(1) as f64 } else { 1.0 };
        let error = parts as f64 * (variance * untried / count).sqrt();
        Self { seconds: parts as f64 * mean, error, parts, samples }
    }
}

/// A clock for a search that skips most letters of its first cells. It runs faster in the branches
/// that are tried, to make up for the others.
pub(super) struct Sampler {
    levels: usize,
    random: Random,
    started: Instant,
    /// The seconds that stand for skipped branches.
    added: f64,
}

impl Sampler {
    pub(super) fn start(part: usize, levels: usize) -> Self {
        let random = Random::new(0, Purpose::Proof, part as u64, 1);
        Self { levels, random, started: Instant::now(), added: 0.0 }
    }

    pub(super) fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64() + self.added
    }

    /// Gives what [`Self::end`] needs, unless the branch is to be skipped.
    pub(super) fn begin(&mut self, level: usize) -> Option<f64> {
        if level >= self.levels {
            return Some(0.0);
        }
        (self.random.below(THINNING) == 0).then(|| self.seconds())
    }

    pub(super) fn end(&mut self, level: usize, begun: f64) {
        if level < self.levels {
            self.added += (THINNING - 1) as f64 * (self.seconds() - begun);
        }
    }
}
