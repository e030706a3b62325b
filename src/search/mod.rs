//! Finding words on boards. `docs/architecture.md` explains the engines and when each runs.

mod budget;
mod chain;
mod grid;
mod kernel;
mod one_word;
mod solution;
mod solver;
mod trace;
mod walk;

pub(crate) use budget::word_budget;
pub(crate) use grid::add_scores;
pub(crate) use one_word::WordFinder;
pub use solution::{Solution, Totals, Word};
pub use solver::{Engine, Solver};
