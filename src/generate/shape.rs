//! Which cells of a board are filled, and with which dice.

use gridlex_base::prelude::*;
use gridlex_dictionaries::{DICE, NamedDice};

use super::dice::Dice;
use super::dice_file::Faces;
use super::recipe::Recipe;
use super::supply::{EMPTY, Face, HOLE};
use crate::board::{CellIndex, NeighbourOffsets, Topology};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{Setting, message};
use crate::rules::{Directions, Rules};

pub(crate) struct BoardShape {
    pub topology: Topology,
    /// The moves along which a banned word is seen. A straight one is seen whichever way it runs.
    pub visible_moves: NeighbourOffsets,
    /// The cells that stay empty, in order.
    pub holes: Vec<CellIndex>,
}

impl BoardShape {
    /// The shape, and the dice that the recipe names for it.
    pub(crate) fn of(recipe: &Recipe, rules: &Rules) -> Result<(Self, Option<Vec<Faces>>)> {
        let mut size = recipe.size;
        let mut holes = Vec::new();
        if let Some(board) = &recipe.shape {
            let rows = board.rows();
            let columns = board.columns();
            if size.replace((rows, columns)).is_some_and(|given| given != (rows, columns)) {
                let cause = format!(" is {rows}x{columns}; leave ");
                return Err(Error::input(message!(Setting::Shape, cause, Setting::Size, " out")));
            }
            if board.tiles().has_multipliers() {
                let cause = " has multipliers, which a generated board cannot keep; take them out";
                return Err(Error::input(message!(Setting::Shape, cause)));
            }
            holes.extend(
                CellIndex::all(board.cell_count())
                    .filter(|&cell| board.tile_at(cell.index()).is_hole()),
            );
            if holes.len() == board.cell_count() {
                let cause = " has only holes, which . and # both are; write a letter in each cell to fill, as in .xx./xxxx/.xx.";
                return Err(Error::input(message!(Setting::Shape, cause)));
            }
        }
        let tiles = size.map(|(rows, columns)| rows.saturating_mul(columns) - holes.len());
        let mut dice = recipe.dice.as_ref().map(|dice| dice.for_cells(tiles)).transpose()?;
        if let Some(dice) = dice.as_mut().filter(|_| recipe.shape.is_some()) {
            // A face that is a hole would change the shape.
            dice.iter_mut().for_each(|die| die.retain(|face| face != "."));
            dice.retain(|die| !die.is_empty());
        }
        let side = dice.as_ref().map_or(rules.board_side.into(), |dice| dice.len().isqrt());
        let (rows, columns) = size.unwrap_or((side, side));
        match (rows.saturating_mul(columns), dice.as_ref().map(Vec::len)) {
            (0, _) => Err(Error::input(message!(
                Setting::Size,
                ": a board needs at least one row and one column"
            ))),
            (cells, _) if cells > limits::BOARD_CELLS => Err(limits::too_many_cells()),
            // With no size given, a die to spare is more likely a slip than meant.
            (cells, Some(count))
                if count < cells - holes.len() || size.is_none() && count != cells =>
            {
                Err(Error::input(message!(
                    format!(
                        "a {rows}x{columns} board needs {} dice, and the set has {count}; ",
                        cells - holes.len()
                    ),
                    "give a ",
                    Setting::Size,
                    " that matches"
                )))
            }
            _ => {
                let topology = Topology::new(rows, columns, rules);
                let visible_moves =
                    NeighbourOffsets::new(Topology { directions: Directions::ALL, ..topology });
                Ok((Self { topology, visible_moves, holes }, dice))
            }
        }
    }

    pub(crate) fn cells(&self) -> usize {
        self.topology.rows * self.topology.columns
    }

    /// How many cells are to be filled.
    pub(crate) fn tiles(&self) -> usize {
        self.cells() - self.holes.len()
    }

    pub(crate) fn is_hole(&self, cell: CellIndex) -> bool {
        self.holes.binary_search(&cell).is_ok()
    }

    /// The most tiles in a straight line of moves, if the board does not wrap.
    pub(crate) fn longest_line(&self) -> usize {
        let topology = Topology { wrap: false, ..self.topology };
        let is_tile = |&cell: &usize| !self.is_hole(CellIndex::new(cell));
        let longest = |(down, across)| {
            let after = move |&cell: &usize| topology.beside(cell, (down, across)).filter(is_tile);
            let starts_line = move |&cell: &usize| {
                topology.beside(cell, (-down, -across)).filter(is_tile).is_none()
            };
            let starts = (0..self.cells()).filter(is_tile).filter(starts_line);
            starts.map(move |start| std::iter::successors(Some(start), after).count())
        };
        topology.steps().flat_map(longest).max().unwrap_or(1)
    }

    /// Leaves `faces` with nothing on the board.
    pub(super) fn clear(&self, faces: &mut Vec<Face>) {
        faces.clear();
        faces.resize(self.cells(), EMPTY);
        self.holes.iter().for_each(|&cell| faces[cell.index()] = HOLE);
    }

    /// The real set of dice for it, if there is one. One that was `drawn` takes the smallest set
    /// that fills it and has no holes of its own.
    pub(super) fn usual_dice(&self, is_drawn: bool, dictionary: &Dictionary) -> Option<Dice> {
        let language = dictionary.language();
        // Outside English, a list of one's own is rolled from its own letters.
        if !language.is_english() && !dictionary.is_built_in() {
            return None;
        }
        let count = |set: &NamedDice| set.faces.split_whitespace().count();
        let fits = |set: &&NamedDice| match is_drawn {
            true => count(set) >= self.tiles() && !set.faces.contains(['#', '.']),
            false => count(set) == self.cells() && self.topology.rows == self.topology.columns,
        };
        let usual = DICE.iter().filter(|set| set.is_usual && set.code == language.code());
        Dice::named(usual.filter(fits).min_by_key(|set| count(set))?.name, language)
    }
}
