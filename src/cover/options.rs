//! The choices for a cover.

use std::num::NonZero;

use crate::cancel::Cancel;

/// What is known of a puzzle besides its board. By default that is nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CoverOptions {
    /// The number of words, the spanning one included.
    pub word_count: Option<NonZero<usize>>,
    /// Whether one entry touches two opposite sides. It may be a phrase of up to four words of any
    /// length. With the built-in `en`, names and contractions then count as words too.
    pub spanning: bool,
    /// Words or phrases that every set has, in the dictionary or not. Commas part them as well.
    pub include: Vec<String>,
    /// How many sets are wanted, up to 1,000. `None` is one.
    pub top: Option<NonZero<usize>>,
    /// Stops the search sooner.
    pub cancel: Cancel,
}
