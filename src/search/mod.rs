//! Finding words on boards. `docs/architecture.md` explains the engines and when each runs.

mod batch;
mod budget;
mod chain;
mod choice;
mod cpu;
mod engine;
mod features;
mod grid;
mod kernel;
mod one_word;
mod sieve;
mod solution;
mod solver;
mod spelling;
mod spread;
mod survey;
mod sweep;
mod trace;
mod transcriber;
mod walk;

pub use batch::Batch;
pub(crate) use batch::BatchStart;
pub(crate) use budget::{Budget, Halt, StepMeter, word_budget};
pub use engine::Engine;
pub(crate) use features::Features;
pub(crate) use grid::{add_scores, is_small};
pub(crate) use one_word::WordFinder;
pub use solution::{Solution, Totals, Word};
pub use solver::Solver;
pub use survey::TileCount;
pub(crate) use survey::{Route, Surveyor};

/// The indices of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit)
    })
}
