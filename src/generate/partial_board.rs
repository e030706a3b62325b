//! A board that is filled a tile at a time, and never spells a banned word on the way.

use super::ban_index::{Ban, BanIndex};
use super::shape::BoardShape;
use super::supply::{EMPTY, Face};
use crate::board::{CellIndex, NeighbourOffsets};

pub(crate) struct PartialBoard<'a> {
    index: Option<&'a BanIndex>,
    visible_moves: &'a NeighbourOffsets,
    pub faces: Vec<Face>,
    /// The paths of the user's own words. What lies along one of them, either way, is excused.
    pub paths: Vec<Vec<CellIndex>>,
    /// The cells of a secret message. A rude word along them is excused, but no other.
    pub message: Vec<CellIndex>,
    /// Why a tile was last refused.
    pub last_ban: Option<Ban>,
    /// The work done on it, in tiles tried.
    pub effort: usize,
}

impl<'a> PartialBoard<'a> {
    pub(crate) fn new(shape: &'a BoardShape, index: Option<&'a BanIndex>) -> Self {
        let mut faces = Vec::new();
        shape.clear(&mut faces);
        Self {
            index,
            visible_moves: &shape.visible_moves,
            faces,
            paths: Vec::new(),
            message: Vec::new(),
            last_ban: None,
            effort: 0,
        }
    }

    pub(crate) fn is_empty(&self, cell: CellIndex) -> bool {
        self.faces[cell.index()] == EMPTY
    }

    /// The empty cells, row by row.
    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = CellIndex> {
        CellIndex::all(self.faces.len()).filter(|&cell| self.is_empty(cell))
    }

    /// Lays a tile on an empty cell, unless that spells a banned word. `unfinished` is the path
    /// of the word that it belongs to, as far as that is known.
    pub(crate) fn lay(&mut self, cell: CellIndex, face: Face, unfinished: &[CellIndex]) -> bool {
        self.faces[cell.index()] = face;
        self.effort += 1;
        let is_excused = |ban, path: &[CellIndex]| {
            let mut own = self.paths.iter().map(Vec::as_slice).chain([unfinished]);
            ban != Ban::Avoided && own.any(|own| lies_along(path, own))
                || ban == Ban::Rude && lies_along(path, &self.message)
        };
        let ban = self.index.and_then(|index| {
            index.ban_through(self.visible_moves, &self.faces, cell, &is_excused)
        });
        if ban.is_some() {
            self.last_ban = ban;
            self.lift(cell);
        }
        ban.is_none()
    }

    pub(crate) fn lift(&mut self, cell: CellIndex) {
        self.faces[cell.index()] = EMPTY;
    }
}

/// Whether each step of `path` is one of `own`, forwards or backwards.
fn lies_along(path: &[CellIndex], own: &[CellIndex]) -> bool {
    let is_own =
        |step: &[CellIndex]| own.windows(2).any(|own| own == step || own == [step[1], step[0]]);
    own.contains(&path[0]) && path.windows(2).all(is_own)
}
