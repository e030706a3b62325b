//! A board's tiles by number, and the moves between them.

use gridlex_base::prelude::*;

use super::search::{Lines, Link, MOST_TILES, TileGraph};
use crate::board::{Board, Cell, CellIndex, TileId, Topology};
use crate::error::{Error, Result};
use crate::rules::{Moves, Rules};

/// The cells that are not holes, in order.
pub(super) struct TileNumbers {
    cells: Vec<usize>,
    rows: usize,
    columns: usize,
}

impl TileNumbers {
    pub fn of(board: &Board) -> Result<Self> {
        let cells = (0..board.cell_count()).filter(|&cell| board.tiles().id(cell) != TileId::HOLE);
        let cells = Vec::from_iter(cells.take(MOST_TILES + 1));
        if cells.len() > MOST_TILES {
            let fault = format!("the board is past the limit of {MOST_TILES} tiles for a cover");
            return Err(Error::limit(fault));
        }
        Ok(Self { cells, rows: board.rows(), columns: board.columns() })
    }

    /// The number of the tile in a cell, unless that is a hole.
    pub fn number(&self, cell: usize) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    pub fn cell(&self, tile: usize) -> Cell {
        Cell::at(CellIndex::new(self.cells[tile]), self.columns)
    }

    pub fn graph(&self, rules: &Rules) -> TileGraph {
        let topology = Topology::new(self.rows, self.columns, rules);
        let cells = (0..self.cells.len()).map(|tile| self.cell(tile));
        let places = Vec::from_iter(cells.map(|cell| [cell.row, cell.column]));
        // A margin of holes is no side.
        let sides = [0, 1].map(|axis| {
            let lines = places.iter().map(|place| place[axis]);
            [lines.clone().min(), lines.max()].map(|line| {
                (0..places.len()).filter(|&tile| Some(places[tile][axis]) == line).collect()
            })
        });
        TileGraph {
            links: self.cells.iter().map(|&cell| self.links(cell, topology)).collect(),
            sides,
            lines: (rules.moves == Moves::Straight)
                .then_some(Lines { places, size: [self.rows, self.columns] }),
        }
    }

    fn links(&self, cell: usize, topology: Topology) -> Vec<Link> {
        // On a wrapped board two cells thick, one of two diagonals can always go the other way round.
        let can_cross = !topology.wrap || self.rows.min(self.columns) > 2;
        let link = |(down, across): (isize, isize)| {
            let to = self.number(topology.beside(cell, (down, across))?)?;
            let corner = topology.beside(cell, (down.min(0), across.min(0)));
            let corner = corner.filter(|_| can_cross && down != 0 && across != 0);
            Some(Link { to, square: corner.and_then(|corner| self.number(corner)) })
        };
        let mut links = Vec::from_iter(topology.steps().filter_map(link));
        links.sort_by_key(|link| link.to);
        links.dedup_by_key(|link| link.to);
        links
    }
}
