//! A file per subcommand.

pub mod about;
mod batch;
pub mod check;
pub mod dict;
pub mod generate;
mod guesses;
pub mod judge;
pub mod key;
pub mod solve;
pub mod stats;
pub mod tally;
mod upkeep;
pub mod worksheet;
