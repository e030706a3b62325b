//! From guesses to verdicts, for `check` and `dict check`.
//!
//! A file or a pipe is streamed through every core. Guesses that must be counted first, keep their
//! table or go into a workbook are judged as rows, in order.

mod judge;
mod options;
mod picked;
mod reading;
mod remarker;
mod rows;
mod session;
mod sheet;
mod stream;
mod summary;

pub(in crate::commands) use options::GuessOptions;
pub use reading::{Described, load};
pub use session::Session;
