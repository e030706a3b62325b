//! Backtracking with heavy pruning, for words that defeat the plain kind.
//!
//! Without reuse the problem is NP-hard, so this can still run out of steps. It never guesses.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::lattice::Lattice;
use crate::board::CellIndex;
use crate::rules::PathValue;
use crate::search::budget::{Halt, StepMeter};
use crate::search::grid::Grid;

/// Writes to `path` the best path through a lattice, and returns what its tiles score.
pub(super) fn trace(
    grid: Grid,
    lattice: Lattice,
    length: usize,
    meter: &mut StepMeter,
    path: &mut Vec<CellIndex>,
) -> Result<Option<u64>, Halt> {
    let reuse = grid.rules.reuse;
    if lattice.entries.is_empty() || !reuse && !has_enough_cells(&lattice, length, meter)? {
        return Ok(None);
    }
    let mut search = Backtracker::new(&lattice, reuse);
    // One early wrong turn can take exponential time to undo, so a search that finds nothing restarts
    // in another order, with more steps. The last one is complete, so a "no" is still certain.
    while !search.run(meter)? {
        search.round += 1;
    }
    let Some((points, best)) = search.best else { return Ok(None) };
    path.clear();
    path.extend(best.iter().map(|&index| lattice.cells[lattice.placements[index as usize].cell]));
    if lattice.backwards {
        path.reverse();
    }
    Ok(Some(points))
}

/// Whether each position of the word at which every path changes tile can have a cell of its own.
/// It is a bipartite matching by augmenting paths, which rules out more than counting letters would.
fn has_enough_cells(lattice: &Lattice, length: usize, meter: &mut StepMeter) -> Result<bool, Halt> {
    let mut choices = vec![Vec::new(); length + 1];
    let mut straddled = vec![false; length + 1];
    for placement in &lattice.placements {
        let (start, end) = placement.stretch;
        choices[end].push(placement.cell);
        straddled[start + 1..end].fill(true);
    }
    let mut owner = vec![None::<usize>; lattice.cells.len()];
    let mut owned = vec![None; length + 1];
    // For each cell, the point whose search last saw it and the point that wanted it.
    let mut wanted = vec![(0, 0); lattice.cells.len()];
    for point in (1..=length).filter(|&point| !straddled[point]) {
        let mut queue = vec![point];
        let mut free = None;
        while free.is_none()
            && let Some(asker) = queue.pop()
        {
            meter.charge(choices[asker].len())?;
            for &cell in &choices[asker] {
                if wanted[cell].0 != point && free.is_none() {
                    wanted[cell] = (point, asker);
                    queue.extend(owner[cell]);
                    free = owner[cell].is_none().then_some(cell);
                }
            }
        }
        if free.is_none() {
            return Ok(false);
        }
        while let Some(cell) = free {
            let asker = wanted[cell].1;
            owner[cell] = Some(asker);
            free = owned[asker].replace(cell);
        }
    }
    Ok(true)
}

/// The most that a path from a placement on can be worth, and the fewest tiles that it can take.
#[derive(Clone, Copy)]
struct Bounds {
    ceiling: PathValue,
    tiles: usize,
}

struct Backtracker<'a> {
    lattice: &'a Lattice,
    reuse: bool,
    bounds: Vec<Bounds>,
    /// The product of all word multipliers, which a path without reuse cannot pass.
    top_multiplier: u64,
    used: Vec<bool>,
    /// With reuse, the most letter points seen at a placement with a given multiplier.
    visited: HashMap<(u32, u64), u64>,
    /// Which flood fill of [`Self::can_finish`] last saw each placement and each cell.
    visited_by: (Vec<u64>, Vec<u64>),
    floods: u64,
    round: u32,
    best: Option<(u64, Vec<u32>)>,
}

impl<'a> Backtracker<'a> {
    fn new(lattice: &'a Lattice, reuse: bool) -> Self {
        let mut bounds =
            vec![Bounds { ceiling: PathValue::EMPTY, tiles: 0 }; lattice.placements.len()];
        let mut multipliers = vec![1; lattice.cells.len()];
        for (index, placement) in lattice.placements.iter().enumerate().rev() {
            let onward = placement.next.iter().map(|&next| bounds[next as usize]);
            let ceiling = PathValue {
                letter_points: onward
                    .clone()
                    .map(|next| next.ceiling.letter_points)
                    .max()
                    .unwrap_or(0),
                word_multiplier: onward
                    .clone()
                    .map(|next| next.ceiling.word_multiplier)
                    .max()
                    .unwrap_or(1),
            };
            let tiles = 1 + onward.map(|next| next.tiles).min().unwrap_or(0);
            bounds[index] = Bounds { ceiling: ceiling.and(placement.value), tiles };
            multipliers[placement.cell] = placement.value.word_multiplier;
        }
        let product = multipliers.into_iter().fold(1, u64::saturating_mul);
        Self {
            lattice,
            reuse,
            bounds,
            top_multiplier: if reuse { u64::MAX } else { product },
            used: vec![false; lattice.cells.len()],
            visited: HashMap::new(),
            visited_by: (vec![0; lattice.placements.len()], vec![0; lattice.cells.len()]),
            floods: 0,
            round: 0,
            best: None,
        }
    }

    /// Returns whether the search ran to its end.
    fn run(&mut self, meter: &mut StepMeter) -> Result<bool, Halt> {
        let mut patience = 200u64.saturating_mul(2u64.saturating_pow(self.round / 2));
        self.used.fill(false);
        let lattice = self.lattice;
        let mut path = Vec::new();
        let mut values = vec![PathValue::EMPTY];
        // Placements to try, each with the length of the path before it.
        let mut pending = Vec::new();
        self.offer(&lattice.entries, 0, &mut pending);
        while let Some((index, depth)) = pending.pop() {
            meter.charge(16)?;
            patience = patience.saturating_sub(1);
            if patience == 0 && self.best.is_none() && !self.reuse {
                return Ok(false);
            }
            for left in path.drain(depth..) {
                self.used[lattice.placements[left as usize].cell] = false;
            }
            values.truncate(depth + 1);
            if !self.is_promising(index, values[depth], meter)? {
                continue;
            }
            let placement = &lattice.placements[index as usize];
            path.push(index);
            values.push(values[depth].and(placement.value));
            self.used[placement.cell] = !self.reuse;
            if placement.next.is_empty() {
                self.best = Some((values[depth + 1].points(), path.clone()));
            }
            self.offer(&placement.next, depth + 1, &mut pending);
        }
        Ok(true)
    }

    /// Queues the free choices. The highest-scoring is tried first, then the one with the fewest ways on,
    /// which is the one that would otherwise be stranded.
    fn offer(&self, choices: &[u32], depth: usize, pending: &mut Vec<(u32, usize)>) {
        let placements = &self.lattice.placements;
        let is_free = |index: &&u32| !self.used[placements[**index as usize].cell];
        let first = pending.len();
        pending.extend(choices.iter().filter(is_free).map(|&index| (index, depth)));
        pending[first..].sort_by_cached_key(|&(index, _)| {
            let ways_on = placements[index as usize].next.iter().filter(is_free).count();
            let scrambled =
                xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), self.round.into());
            (self.bounds[index as usize].ceiling.points(), Reverse(ways_on), scrambled)
        });
    }

    fn is_promising(
        &mut self,
        index: u32,
        before: PathValue,
        meter: &mut StepMeter,
    ) -> Result<bool, Halt> {
        let mut ceiling = before.and(self.bounds[index as usize].ceiling);
        ceiling.word_multiplier = ceiling.word_multiplier.min(self.top_multiplier);
        if self.best.as_ref().is_some_and(|(points, _)| ceiling.points() <= *points) {
            return Ok(false);
        }
        if self.reuse {
            meter.hold(4 * self.visited.len())?;
            let most = self.visited.entry((index, before.word_multiplier)).or_insert(0);
            let is_better = *most <= before.letter_points;
            *most = (*most).max(before.letter_points + 1);
            return Ok(is_better);
        }
        // Once a path is known, the ceiling prunes at far less cost than a flood fill.
        Ok(self.best.is_some() || self.can_finish(index, meter)?)
    }

    /// Whether the free cells connect a placement to the far end, and are enough for the rest.
    fn can_finish(&mut self, from: u32, meter: &mut StepMeter) -> Result<bool, Halt> {
        self.floods += 1;
        let placements = &self.lattice.placements;
        let needed = self.bounds[from as usize].tiles;
        let own_cell = placements[from as usize].cell;
        let mut queue = vec![from];
        let mut cells = 0;
        let mut arrives = false;
        while let Some(index) = queue.pop() {
            let placement = &placements[index as usize];
            meter.charge(1 + placement.next.len())?;
            arrives |= placement.next.is_empty();
            cells += usize::from(
                std::mem::replace(&mut self.visited_by.1[placement.cell], self.floods)
                    != self.floods,
            );
            if arrives && cells >= needed {
                return Ok(true);
            }
            for &next in &placement.next {
                let cell = placements[next as usize].cell;
                let is_new = std::mem::replace(&mut self.visited_by.0[next as usize], self.floods)
                    != self.floods;
                queue.extend((is_new && !self.used[cell] && cell != own_cell).then_some(next));
            }
        }
        Ok(false)
    }
}
