//! A board in the making, and the small changes that a local search tries on it.

use super::placement::Pin;
use super::random::Random;
use super::shape::Shape;
use super::supply::{Die, EMPTY, Face, Supply};
use crate::board::Board;

#[derive(Clone, Default)]
pub(super) struct Draft {
    /// For each cell, its tile and the die that shows it.
    pub faces: Vec<Face>,
    pub dice: Vec<Die>,
    /// The cells whose tiles may change, in order. The others are holes, or spell the included words.
    pub free: Vec<u32>,
}

impl Draft {
    /// Shakes the dice that are left into the cells that `pinned` leaves empty.
    pub(super) fn roll(
        &mut self,
        pinned: &[Pin],
        shape: &Shape,
        supply: &Supply,
        random: &mut Random,
    ) {
        let mut spare: Vec<Die> = supply.dice().collect();
        spare.retain(|&die| pinned.iter().all(|pin| pin.die != die));
        random.shuffle(&mut spare);
        let cells = shape.cells();
        shape.clear(&mut self.faces);
        self.dice.resize(cells, Die::default());
        for &Pin { cell, face, die } in pinned {
            self.faces[cell as usize] = face;
            self.dice[cell as usize] = die;
        }
        self.free.clear();
        self.free.extend((0..cells as u32).filter(|&cell| self.faces[cell as usize] == EMPTY));
        for &cell in &self.free {
            let die = spare.pop().unwrap_or_default();
            self.faces[cell as usize] = supply.roll(die, random);
            self.dice[cell as usize] = die;
        }
    }

    /// Lays the free tiles again one by one, trying others while one `offends`.
    pub(super) fn clean(
        &mut self,
        supply: &Supply,
        random: &mut Random,
        offends: impl Fn(&[Face], u32) -> bool,
    ) {
        const TRIES: usize = 40;
        self.free.iter().for_each(|&cell| self.faces[cell as usize] = EMPTY);
        for (at, &cell) in self.free.iter().enumerate() {
            for _ in 0..TRIES {
                self.dice.swap(cell as usize, *random.pick(&self.free[at..]) as usize);
                self.faces[cell as usize] = supply.roll(self.dice[cell as usize], random);
                if !offends(&self.faces, cell) {
                    break;
                }
            }
        }
    }

    /// Becomes `other` with one small change, often to one of the `suspects`.
    pub(super) fn vary(
        &mut self,
        other: &Self,
        suspects: &[u32],
        supply: &Supply,
        random: &mut Random,
    ) {
        self.faces.clone_from(&other.faces);
        self.dice.clone_from(&other.dice);
        self.free.clone_from(&other.free);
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

    fn change(&mut self, cell: u32, supply: &Supply, random: &mut Random) {
        if self.free.binary_search(&cell).is_err() {
            return;
        }
        let (cell, partner) = (cell as usize, random.below(self.faces.len()));
        let swaps = random.below(2) == 0;
        if swaps && self.free.binary_search(&(partner as u32)).is_ok() {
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

/// Shows `faces` on `board`. A face that is not in the supply is a hole.
pub(crate) fn show(faces: &[Face], columns: usize, supply: &Supply, board: &mut Board) {
    board.fill(
        columns,
        faces.iter().map(|&face| supply.faces.get(face as usize).map_or(".", String::as_str)),
    );
}

/// A key that is the same for all of a board's rotations and mirror images.
pub(super) fn symmetry_key(faces: &[Face], columns: usize) -> u128 {
    let rows = faces.len() / columns;
    let image = |symmetry: usize| {
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        for cell in 0..faces.len() {
            let (row, column) = (cell / columns, cell % columns);
            let row = if symmetry & 1 == 0 { row } else { rows - 1 - row };
            let column = if symmetry & 2 == 0 { column } else { columns - 1 - column };
            let source =
                if symmetry & 4 == 0 { row * columns + column } else { column * columns + row };
            hash.update(&faces[source].to_le_bytes());
        }
        hash.digest128()
    };
    (0..if rows == columns { 8 } else { 4 }).map(image).min().expect("there is the board itself")
}
