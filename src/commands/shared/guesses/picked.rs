//! Holding back the guesses that a caller has picked, to write them in the caller's order.

use std::collections::HashMap;

use crate::Checked;
use crate::commands::fault::{Fault, Result};
use crate::report::{Remarks, counted};

pub struct PickedRow {
    pub cells: Vec<String>,
    pub guess: String,
    pub checked: Checked,
    pub remarks: Remarks,
}

pub struct Picked {
    /// The places of the guesses, in the order in which they are wanted.
    places: Vec<usize>,
    /// Each of those places has its row once that has been judged.
    rows: HashMap<usize, Option<PickedRow>>,
    /// How many guesses have gone by.
    seen: usize,
}

impl Picked {
    pub fn new(places: Vec<usize>) -> Self {
        let rows = places.iter().map(|&place| (place, None)).collect();
        Self { places, rows, seen: 0 }
    }

    pub fn wants_next(&self) -> bool {
        self.rows.contains_key(&self.seen)
    }

    /// Moves past the next guess. Its row is made only if it is wanted.
    pub fn offer(&mut self, row: impl FnOnce() -> PickedRow) {
        if let Some(slot) = self.rows.get_mut(&self.seen) {
            *slot = Some(row());
        }
        self.seen += 1;
    }

    /// Call this once every guess has been offered.
    pub fn in_order(&self) -> impl Iterator<Item = Result<&PickedRow>> {
        self.places.iter().map(|place| {
            self.rows[place].as_ref().ok_or_else(|| {
                let results = counted(self.seen as u64, "result");
                let fault = format!("`rows` has {place}, past the end of {results}; count from 0");
                Fault::of_option("rows", fault)
            })
        })
    }
}
