//! Help for a board of up to 16 cells, where a set of cells is small enough to be a state.

use super::lattice::{Lattice, TilePlacement};
use crate::rules::PathValue;
use crate::search::bits;
use crate::search::budget::{Halt, StepMeter, UNBUDGETED_CELLS};

/// What the rest of a path could still use.
pub(super) struct CellsAhead {
    /// For each placement, the cells that a path may go on to. No others matter there.
    ahead: Vec<usize>,
    /// The most that each cell adds.
    values: [PathValue; UNBUDGETED_CELLS],
    /// The cells that add anything.
    valuable: usize,
}

impl CellsAhead {
    pub(super) fn new(lattice: &Lattice) -> Self {
        let placements = &lattice.placements;
        let mut ahead = vec![0; placements.len()];
        let mut values = [PathValue::EMPTY; UNBUDGETED_CELLS];
        let mut valuable = 0;
        for (index, TilePlacement { cell, value, next, .. }) in placements.iter().enumerate().rev()
        {
            let onward = next.iter().map(|&next| next as usize);
            ahead[index] =
                onward.fold(0, |cells, next| cells | ahead[next] | 1 << placements[next].cell);
            let letter_points = value.letter_points.max(values[*cell].letter_points);
            values[*cell] = PathValue { letter_points, ..*value };
            valuable |= usize::from(letter_points > 0 || value.word_multiplier > 1) << cell;
        }
        Self { ahead, values, valuable }
    }

    /// Those of the `used` cells that could get in the way after a placement.
    pub(super) fn in_the_way(&self, placement: usize, used: usize) -> usize {
        used & self.ahead[placement]
    }

    /// The most that can be added after a placement, with each free cell taken once.
    pub(super) fn ceiling(&self, placement: usize, used: usize) -> PathValue {
        let free = self.ahead[placement] & self.valuable & !used;
        bits(free as u64).fold(PathValue::EMPTY, |sum, cell| sum.and(self.values[cell as usize]))
    }
}

/// A bit for each placement with each set of used cells.
#[derive(Clone, Default)]
pub(super) struct SeenStates {
    seen: Vec<u64>,
    /// The words of `seen` that are not zero.
    touched: Vec<usize>,
}

impl SeenStates {
    /// Whether the word has any path, trying each state once.
    pub(super) fn has_path(
        &mut self,
        lattice: &Lattice,
        cells_ahead: &CellsAhead,
        meter: &mut StepMeter,
    ) -> Result<bool, Halt> {
        let placements = &lattice.placements;
        self.clear(placements.len() << UNBUDGETED_CELLS);
        let onward = |index: usize| placements[index].next.iter().map(|&next| next as usize);
        let mut pending: Vec<_> =
            lattice.entries.iter().map(|&index| (index as usize, 0)).collect();
        while let Some((index, before)) = pending.pop() {
            let placement = &placements[index];
            if placement.next.is_empty() {
                return Ok(true);
            }
            let used = cells_ahead.in_the_way(index, before | 1 << placement.cell);
            if self.insert(index << UNBUDGETED_CELLS | used) {
                meter.charge(placement.next.len())?;
                let free = onward(index).filter(|&next| used >> placements[next].cell & 1 == 0);
                pending.extend(free.map(|next| (next, used)));
            }
        }
        Ok(false)
    }

    fn clear(&mut self, states: usize) {
        self.touched.drain(..).for_each(|word| self.seen[word] = 0);
        if self.seen.len() < states / 64 {
            self.seen = vec![0; states / 64];
        }
    }

    /// Returns whether the state is new.
    fn insert(&mut self, state: usize) -> bool {
        let before = self.seen[state / 64];
        self.touched.extend((before == 0).then_some(state / 64));
        self.seen[state / 64] |= 1 << (state % 64);
        before != self.seen[state / 64]
    }
}
