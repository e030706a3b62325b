//! Random numbers that are the same on every machine and in every version.
//!
//! Only ChaCha's raw stream is used, since `rand` may change its ranges and shuffles.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) struct Random(ChaCha8Rng);

/// Keeps apart the streams of a seed's different uses.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Board = 0,
    Trial = 1,
    Maximize = 2,
    Worksheet = 3,
    Sizing = 4,
    Proof = 5,
    Dealing = 6,
}

impl Random {
    pub(crate) fn new(seed: u64, purpose: Purpose, index: u64, attempt: u64) -> Self {
        let words = [seed, purpose as u64, index, attempt].map(u64::to_le_bytes);
        Self(ChaCha8Rng::from_seed(words.as_flattened().try_into().expect("four words are a key")))
    }

    /// A number below `bound`, which is under 2³². The bias is at most `bound` in 2³².
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// 0 half the time, 1 a quarter of the time, and so on.
    pub(super) fn geometric(&mut self) -> u64 {
        self.0.next_u32().trailing_zeros().into()
    }

    /// Between 0 and 1, neither included.
    pub(super) fn fraction(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / 2f64.powi(32)
    }
}
