//! When the sweep gives up on a block.

use gridlex_base::prelude::*;

use crate::cancel::Cancel;

/// Why a block was left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Abandoned {
    TooLarge,
    Cancelled,
}

/// Stops a block that takes too much memory or work. Fewer boards are tried then.
pub(super) struct BlockLimits<'a> {
    cancel: &'a Cancel,
    pub states: u64,
    most_states: u64,
    next_cancel_check: u64,
}

impl<'a> BlockLimits<'a> {
    const LIST_BYTES: usize = 16 << 20;
    /// The most words that are kept for a block. Each takes about eight bytes.
    pub(super) const WORDS: usize = 2 << 20;
    /// Real boards take thousands of states. Past this, paths are multiplying, and the walk copes better.
    const STATES_PER_BOARD: u64 = 50_000;
    /// This many states take about a millisecond.
    const STATES_PER_CANCEL_CHECK: u64 = 1 << 18;

    pub(super) fn new(boards: usize, cancel: &'a Cancel) -> Self {
        let most_states = Self::STATES_PER_BOARD * boards as u64;
        Self { cancel, states: 0, most_states, next_cancel_check: 0 }
    }

    /// Counts some more states. `bytes` and `words` are what the lists and the results hold in all.
    #[inline(always)]
    pub(super) fn charge(
        &mut self,
        states: usize,
        bytes: usize,
        words: usize,
    ) -> Result<(), Abandoned> {
        self.states += states as u64;
        if self.states > self.next_cancel_check {
            self.next_cancel_check = self.states + Self::STATES_PER_CANCEL_CHECK;
            if self.cancel.is_due() {
                return Err(Abandoned::Cancelled);
            }
        }
        if self.states > self.most_states || bytes > Self::LIST_BYTES || words > Self::WORDS {
            return Err(Abandoned::TooLarge);
        }
        Ok(())
    }
}
