//! What several commands have in common, so that it means the same in each.

pub mod answers;
pub mod batch;
pub mod game;
pub mod guesses;
pub mod hiding;
pub mod lexicon;
mod pipeline;
pub mod printers;
pub mod printing;
pub mod series;
pub mod style;
