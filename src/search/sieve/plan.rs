//! The patterns that a round looks for, arranged so that work on a side is shared.

use std::ops::Range;

use super::pattern::{SideTiles, TilePattern};

pub(super) struct RoundPlan<'a> {
    pub patterns: &'a [TilePattern],
    /// Each side that any pattern has, in order.
    pub sides: Vec<SideTiles>,
    pub groups: Vec<PatternGroup>,
}

/// The patterns that are alike as far as a window shows.
pub(super) struct PatternGroup {
    /// Where their two sides are in [`RoundPlan::sides`].
    pub sides: [usize; 2],
    pub patterns: Range<usize>,
}

impl<'a> RoundPlan<'a> {
    /// The patterns must be in the order of their keys.
    pub(super) fn new(patterns: &'a [TilePattern]) -> Self {
        let mut groups = Vec::<PatternGroup>::new();
        // A side, above the place to write its index: one number sorts faster than a pair.
        let mut uses = Vec::new();
        for alike in patterns.chunk_by(|a, b| a.sides == b.sides) {
            for [a, b, c] in alike[0].sides {
                uses.push(u64::from_be_bytes([0, a, b, c, 0, 0, 0, 0]) | uses.len() as u64);
            }
            let first = groups.last().map_or(0, |group| group.patterns.end);
            groups.push(PatternGroup { sides: [0; 2], patterns: first..first + alike.len() });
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
