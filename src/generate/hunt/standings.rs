//! The best boards of a hunt so far.

use std::collections::BTreeMap;

use crate::board::Topology;
use crate::generate::arrangement::symmetry_key;
use crate::generate::evaluation::Evaluation;
use crate::generate::supply::Face;

pub(super) struct Standings {
    keep: usize,
    topology: Topology,
    /// The tiles of each leading board, by its value and its symmetry key.
    leaders: BTreeMap<(u64, u128), Vec<Face>>,
    /// The least bad candidate, while none meets the constraints.
    pub nearest: Option<Evaluation>,
}

impl Standings {
    pub(super) fn new(keep: usize, topology: Topology) -> Self {
        Self { keep, topology, leaders: BTreeMap::new(), nearest: None }
    }

    /// Returns the value that a board must now beat, if there are enough.
    pub(super) fn enter(&mut self, value: u64, faces: &[Face]) -> Option<u64> {
        let key = (value, symmetry_key(faces, self.topology));
        self.leaders.entry(key).or_insert_with(|| faces.to_vec());
        if self.leaders.len() > self.keep {
            self.leaders.pop_first();
        }
        self.leaders.keys().next().filter(|_| self.leaders.len() == self.keep).map(|key| key.0)
    }

    pub(super) fn enter_miss(&mut self, evaluation: &Evaluation) {
        if self.nearest.as_ref().is_none_or(|nearest| evaluation.cost < nearest.cost) {
            self.nearest = Some(evaluation.clone());
        }
    }

    pub(super) fn best_value(&self) -> Option<u64> {
        self.leaders.keys().next_back().map(|key| key.0)
    }

    /// The best comes first.
    pub(super) fn leaders(&self) -> impl Iterator<Item = &[Face]> {
        self.leaders.values().rev().map(Vec::as_slice)
    }
}
