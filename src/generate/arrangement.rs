//! A board in the making, and the small changes that a local search tries on it.

use super::placement::PinnedTile;
use super::problem::SearchProblem;
use super::random::Random;
use super::supply::{Die, EMPTY, Face, Supply};
use crate::board::{CellIndex, Topology};

/// How often a cell is rolled while its tile completes a banned word.
const ROLLS_PER_CELL: usize = 40;

#[derive(Clone, Default)]
pub(super) struct Arrangement {
    /// For each cell, its tile and the die that shows it.
    pub faces: Vec<Face>,
    pub dice: Vec<Die>,
    /// The cells whose tiles may change, in order. The others are holes, or spell the included words.
    pub free: Vec<CellIndex>,
    /// Each word of the ban index that the board spells runs through one of these free cells. So only
    /// they need checking, and not the whole board.
    pub unchecked: Vec<CellIndex>,
}

impl Arrangement {
    /// Shakes the dice that are left into the cells that `pinned` leaves empty. A tile that completes a
    /// banned word is rolled again, with any of the dice that are left.
    pub(super) fn roll(
        &mut self,
        pinned: &[PinnedTile],
        problem: &SearchProblem,
        random: &mut Random,
    ) {
        let SearchProblem { shape, supply, .. } = problem;
        let mut spare: Vec<Die> = supply.dice().collect();
        spare.retain(|&die| pinned.iter().all(|pin| pin.die != die));
        random.shuffle(&mut spare);
        let cells = shape.cells();
        shape.clear(&mut self.faces);
        self.dice.resize(cells, Die::default());
        for &PinnedTile { cell, face, die } in pinned {
            self.faces[cell.index()] = face;
            self.dice[cell.index()] = die;
        }
        self.free.clear();
        self.free.extend(CellIndex::all(cells).filter(|&cell| self.faces[cell.index()] == EMPTY));
        self.unchecked.clear();
        for &cell in &self.free {
            let mut die = spare.pop().unwrap_or_default();
            for roll in 1..=ROLLS_PER_CELL {
                self.faces[cell.index()] = supply.roll(die, random);
                if problem.ban_through(&self.faces, cell).is_none() {
                    break;
                } else if roll == ROLLS_PER_CELL {
                    self.unchecked.push(cell);
                } else if !spare.is_empty() {
                    let other = random.below(spare.len());
                    std::mem::swap(&mut die, &mut spare[other]);
                }
            }
            self.dice[cell.index()] = die;
        }
    }

    /// Becomes `other` with one small change, often to one of the `suspects`.
    pub(super) fn vary(
        &mut self,
        other: &Self,
        suspects: &[CellIndex],
        supply: &Supply,
        random: &mut Random,
    ) {
        self.faces.clone_from(&other.faces);
        self.dice.clone_from(&other.dice);
        self.free.clone_from(&other.free);
        self.unchecked.clone_from(&other.unchecked);
        if !suspects.is_empty() && random.below(2) == 0 {
            // A large board has many faults, far apart, which can be mended together.
            for _ in 0..=suspects.len() / 32 {
                let cell = *random.pick(suspects);
                self.change(cell, supply, random);
            }
            return;
        }
        // A change to the very same tiles would waste a search.
        for _ in 0..8 {
            if self.faces != other.faces || self.free.is_empty() {
                break;
            }
            let cell = *random.pick(&self.free);
            self.change(cell, supply, random);
        }
    }

    /// Swaps a free cell with another, or rolls it again.
    fn change(&mut self, cell: CellIndex, supply: &Supply, random: &mut Random) {
        if self.free.binary_search(&cell).is_err() {
            return;
        }
        self.unchecked.push(cell);
        let cell = cell.index();
        let partner = random.below(self.faces.len());
        let swaps = random.below(2) == 0;
        if swaps && self.free.binary_search(&CellIndex::new(partner)).is_ok() {
            self.unchecked.push(CellIndex::new(partner));
            self.faces.swap(cell, partner);
            self.dice.swap(cell, partner);
            return;
        }
        // A pinned cell keeps its tile, but may trade its die for another that shows it.
        if swaps && supply.can_show(self.dice[cell], self.faces[partner]) {
            self.dice.swap(cell, partner);
        }
        self.faces[cell] = supply.roll(self.dice[cell], random);
    }
}

/// A key that is the same for all of a board's rotations and mirror images.
pub(super) fn symmetry_key(faces: &[Face], topology: Topology) -> u128 {
    let keys = topology.symmetries().map(|image| {
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        image.for_each(|cell| hash.update(&faces[cell].to_le_bytes()));
        hash.digest128()
    });
    keys.min().expect("there is the board itself")
}
