//! The patterns that a round looks for, arranged so that work on a side is shared.

use std::ops::Range;

use super::pattern::{Pattern, Side};

pub(super) struct Plan<'a> {
    pub patterns: &'a [Pattern],
    /// Each side that any pattern has, in order.
    pub sides: Vec<Side>,
    pub groups: Vec<Group>,
}

/// The patterns that are alike as far as a window shows.
pub(super) struct Group {
    /// Where their two sides are in [`Plan::sides`].
    pub sides: [usize; 2],
    pub patterns: Range<usize>,
}

impl<'a> Plan<'a> {
    /// The patterns must be in the order of their keys.
    pub(super) fn new(patterns: &'a [Pattern]) -> Self {
        let mut groups = Vec::<Group>::new();
        // A side, above the place to write its index: one number sorts faster than a pair.
        let mut uses = Vec::new();
        for alike in patterns.chunk_by(|a, b| a.sides == b.sides) {
            for [a, b, c] in alike[0].sides {
                uses.push(u64::from_be_bytes([0, a, b, c, 0, 0, 0, 0]) | uses.len() as u64);
            }
            let first = groups.last().map_or(0, |group| group.patterns.end);
            groups.push(Group { sides: [0; 2], patterns: first..first + alike.len() });
        }
        uses.sort_unstable();
        let mut sides = Vec::new();
        for same in uses.chunk_by(|a, b| a >> 32 == b >> 32) {
            for place in same.iter().map(|&both| both as u32 as usize) {
                groups[place / 2].sides[place % 2] = sides.len();
            }
            let [_, a, b, c, ..] = same[0].to_be_bytes();
            sides.push([a, b, c]);
        }
        Self { patterns, sides, groups }
    }
}
