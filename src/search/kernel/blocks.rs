//! The loop that every kernel shares: which states to expand next, and when to give up.

use std::ops::Range;

use super::word_set::{HITS, WordSet};

/// The most states expanded in one go.
pub(super) const BLOCK: usize = 256;
/// How far past its last real item a vector kernel may read or write.
pub(super) const OVERHANG: usize = 16;
/// The room in each of the two stacks.
pub(super) const STACK: usize = 8192;
/// Real boards take thousands of states. Past this, paths are multiplying, and the walk copes better.
const MAX_STATES: u64 = 2_000_000;

/// Why a kernel left a board to the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum GaveUp {
    TooManySlots,
    TooManyStates,
    StackFull,
}

/// A block of states on one stack, to be expanded onto the other.
pub(super) struct StateBlock {
    pub from: usize,
    pub states: Range<usize>,
    /// The height of the other stack.
    pub top: usize,
    /// How many hits are waiting.
    pub hits: usize,
}

impl StateBlock {
    /// The bounds that unchecked reads and writes rely on. A state makes at most two states and
    /// one hit.
    #[inline(always)]
    pub(super) fn assert_room(&self) {
        let count = self.states.len();
        assert!(self.from < 2 && count <= BLOCK);
        assert!(self.states.end <= STACK - OVERHANG);
        assert!(self.top <= STACK - OVERHANG - 2 * count);
        assert!(self.hits <= HITS - OVERHANG - count);
    }
}

/// Runs a search whose stack 0 holds `seeds` states, and returns the number of states searched.
/// `expand` returns the new `top` and `hits`.
#[inline(always)]
pub(super) fn run(
    seeds: usize,
    words: &mut WordSet,
    mut expand: impl FnMut(StateBlock, &mut WordSet) -> (usize, usize),
) -> Result<u64, GaveUp> {
    let mut from = 0;
    let mut height = seeds;
    let mut other_height = 0;
    let mut hits = 0;
    let mut searched = 0;
    while height + other_height > 0 {
        if height.max(other_height) + 2 * BLOCK + OVERHANG > STACK {
            return Err(GaveUp::StackFull);
        }
        if searched > MAX_STATES {
            return Err(GaveUp::TooManyStates);
        }
        if hits + BLOCK + OVERHANG > HITS {
            words.absorb(std::mem::take(&mut hits));
        }
        let states = height.saturating_sub(BLOCK)..height;
        searched += states.len() as u64;
        let left = states.start;
        (height, hits) = expand(StateBlock { from, states, top: other_height, hits }, words);
        from = 1 - from;
        other_height = left;
    }
    words.absorb(hits);
    Ok(searched)
}
