//! What a search asks of an algorithm, and what an algorithm can do.
//!
//! Each algorithm lists the features that it handles and takes the rest from [`Features::NONE`], so
//! it refuses a new feature until it is taught it. This file names every field of the rules and
//! every kind of tile, so a new one does not compile until it is accounted for here.

use crate::board::{Board, TileKinds};
use crate::rules::{Moves, Rules};

/// How much of the answer is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Totals,
    Words,
    Paths,
}

/// The features that a search needs, or those that an algorithm handles.
#[derive(Clone, Copy)]
pub(crate) struct Features {
    pub all_moves: bool,
    pub orthogonal_moves: bool,
    pub straight_moves: bool,
    pub wrap: bool,
    pub reuse: bool,
    pub blanks: bool,
    /// Either-or tiles, and those that only start or end a word.
    pub special_tiles: bool,
    pub wide_ids: bool,
    /// Each word's best path, either for itself or for the score that it earns.
    pub paths: bool,
    /// Points for a length that do not fit in 16 bits.
    pub large_points: bool,
    /// The cells of the board, or the most that the algorithm takes.
    pub cells: usize,
}

impl Features {
    pub(crate) const NONE: Self = Self {
        all_moves: false,
        orthogonal_moves: false,
        straight_moves: false,
        wrap: false,
        reuse: false,
        blanks: false,
        special_tiles: false,
        wide_ids: false,
        paths: false,
        large_points: false,
        cells: 0,
    };

    /// What a search of this board needs.
    #[inline(always)]
    pub(super) fn needed(board: &Board, rules: &Rules, wanted: Wanted) -> Self {
        let TileKinds { blanks, special: special_tiles, wide_ids } = TileKinds::on(board);
        let by_rules = Self::of_rules(rules);
        let paths = by_rules.paths || wanted == Wanted::Paths;
        Self { blanks, special_tiles, wide_ids, paths, cells: board.cell_count(), ..by_rules }
    }

    /// What the rules need on any board.
    #[inline(always)]
    pub(crate) fn of_rules(rules: &Rules) -> Self {
        let Rules {
            moves,
            wrap,
            reuse,
            scoring,
            // Every algorithm applies this.
            min_length: _,
            // These reach the algorithms through the readings and the topology.
            lone_q: _,
            english_q: _,
            directions: _,
            // An algorithm with no step budget gives up early and leaves the board to the walk.
            step_limit: _,
            // These do not bear on a search.
            spaces_are_holes: _,
            board_side: _,
            name: _,
            is_custom: _,
        } = *rules;
        let by_moves = match moves {
            Moves::All => Self { all_moves: true, ..Self::NONE },
            Moves::Orthogonal => Self { orthogonal_moves: true, ..Self::NONE },
            Moves::Straight => Self { straight_moves: true, ..Self::NONE },
        };
        let large_points = scoring.has_large_points();
        Self { wrap, reuse, paths: scoring.values_tiles(), large_points, ..by_moves }
    }

    /// Whether an algorithm that handles these features can do a search that has those `needs`.
    #[inline(always)]
    pub(crate) fn cover(self, needs: Self) -> bool {
        let Self {
            all_moves,
            orthogonal_moves,
            straight_moves,
            wrap,
            reuse,
            blanks,
            special_tiles,
            wide_ids,
            paths,
            large_points,
            cells,
        } = needs;
        cells <= self.cells
            && (self.all_moves || !all_moves)
            && (self.orthogonal_moves || !orthogonal_moves)
            && (self.straight_moves || !straight_moves)
            && (self.wrap || !wrap)
            && (self.reuse || !reuse)
            && (self.blanks || !blanks)
            && (self.special_tiles || !special_tiles)
            && (self.wide_ids || !wide_ids)
            && (self.paths || !paths)
            && (self.large_points || !large_points)
    }
}
