//! Finding the tile to blame, when a guess fails only because that tile must start or end a word.

use super::verdict::Misplaced;
use crate::board::{Board, Cell, CellIndex, Readings};
use crate::cancel::Cancel;
use crate::rules::Rules;
use crate::search::{Halt, WordFinder};

/// A board on which every tile may stand anywhere in a word.
#[derive(Clone)]
pub(super) struct LooseBoard {
    board: Board,
    finder: WordFinder,
}

impl LooseBoard {
    /// `None` if the board has no tile that only starts or ends a word.
    pub(super) fn of(board: &Board, rules: &Rules) -> Option<Self> {
        let board = board.without_word_places()?;
        let mut finder = WordFinder::default();
        finder.prepare(&board, rules);
        Some(Self { board, finder })
    }

    /// The first tile that is out of place on a path for `text`, which `real` does not spell.
    pub(super) fn blame(
        &mut self,
        real: &Board,
        rules: &Rules,
        text: &str,
        cancel: &Cancel,
    ) -> Result<Option<Misplaced>, Halt> {
        self.finder.cancel = cancel.clone();
        match self.finder.find(&self.board, &rules.unscored(), text) {
            Ok(Some(_)) => Ok(self.first_misplaced(real, rules, text)),
            // The verdict stands without its reason.
            Ok(None) | Err(Halt::OutOfSteps) => Ok(None),
            Err(halt) => Err(halt),
        }
    }

    fn first_misplaced(&self, real: &Board, rules: &Rules, text: &str) -> Option<Misplaced> {
        let word = Vec::from_iter(text.chars());
        let readings = Readings::new(real, rules);
        let path = self.finder.path();
        let stretches = readings.stretches(self.board.tiles(), path, &word, |_, _| 0)?;
        path.iter().zip(stretches).find_map(|(&cell, stretch): (&CellIndex, _)| {
            let reading = readings.of(real.tiles(), real.tiles().id(cell.index()));
            if reading.spans(&word, stretch.end).any(|span| span == stretch.len()) {
                return None;
            }
            let letters = String::from_iter(&word[stretch]);
            let only = reading.options().find(|text| text.letters == letters)?.place;
            Some(Misplaced { cell: Cell::at(cell, real.columns()), only })
        })
    }
}
