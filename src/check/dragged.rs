//! Verdicts on paths, as a player drags them.

use gridlex_base::prelude::*;

use super::{Checked, Checker, Verdict};
use crate::board::{Board, Cell, CellIndex, Reading, Readings, Topology};
use crate::error::Result;
use crate::message::Setting;
use crate::rules::Moves;
use crate::search::Solver;
use crate::text::letter_count;

impl Checker<'_> {
    /// Judges the word that a path spells, scores it by that very path, and remembers it as
    /// [`Self::check`] does. A fault in the path comes before any other verdict.
    ///
    /// A blank, or a Q that may be Qu, is read so as to make the best word not yet given. It fails
    /// if a cell is off the board. Linear in the path, unless that has blanks.
    ///
    /// ```
    /// use gridlex::{Board, Cell, Checker, Dictionary, Rules, Verdict};
    /// let dictionary = Dictionary::english();
    /// let board = Board::parse("cat/xsx", dictionary.language())?;
    /// let mut checker = Checker::new(&dictionary, Rules::classic(), &board)?;
    /// assert_eq!(checker.check_path(&Cell::parse_path("A1 B1 C1")?)?.word, "cat");
    /// assert_eq!(checker.check_path(&Cell::parse_path("B1 A1 C1")?)?.verdict, Verdict::BadPath);
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn check_path(&mut self, path: &[Cell]) -> Result<&Checked> {
        self.check_path_alone(path)?;
        super::strike_repeat(&mut self.given, &mut self.answer);
        Ok(&self.answer)
    }

    /// Judges a path, and remembers nothing. [`Self::remember`] takes its answers too.
    pub(crate) fn check_path_alone(&mut self, path: &[Cell]) -> Result<&Checked> {
        self.finder.cancel.check()?;
        let cells = path.iter().map(|&cell| self.board.index_of(cell, Setting::Path));
        let cells = cells.collect::<Result<Vec<_>>>()?;
        let q = self.rules.q_in(self.board.language());
        let shown: String =
            path.iter().map(|&cell| self.board.tile(cell).under(q).text()).collect();
        let refused = |verdict| Checked::new(shown.clone(), verdict);
        self.answer = match self.fault_in(&cells) {
            Some(verdict) => refused(verdict),
            None => match self.best_reading(&cells, &shown)? {
                Some((word, score)) => {
                    Checked { score, path: path.to_vec(), ..Checked::new(word, Verdict::Valid) }
                }
                None if letter_count(&shown) < self.rules.min_length.max(1) => {
                    refused(Verdict::TooShort)
                }
                None => refused(Verdict::NotAWord),
            },
        };
        self.finish()
    }

    fn readings_along(&self, cells: &[CellIndex]) -> impl Iterator<Item = Reading<'_>> {
        let readings = Readings::new(&self.board, &self.rules);
        let tiles = self.board.tiles();
        cells.iter().map(move |&cell| readings.of(tiles, tiles.id(cell.index())))
    }

    fn fault_in(&self, cells: &[CellIndex]) -> Option<Verdict> {
        let topology = Topology::of(&self.board, &self.rules);
        let is_move = |at: usize| topology.onward(&cells[..at]).any(|to| to == cells[at].index());
        if self.readings_along(cells).any(|reading| reading == Reading::Nothing)
            || !(1..cells.len()).all(is_move)
        {
            return Some(Verdict::BadPath);
        }
        let mut sorted = cells.to_vec();
        sorted.sort_unstable();
        (!self.rules.reuse && sorted.windows(2).any(|pair| pair[0] == pair[1]))
            .then_some(Verdict::TileReused)
    }

    /// The best word that a legal path spells, and its score.
    fn best_reading(&self, cells: &[CellIndex], shown: &str) -> Result<Option<(String, u64)>> {
        let scored = |word: &str| {
            let score = self.finder.score_along(&self.board, &self.rules, word, cells)?;
            (letter_count(word) >= self.rules.min_length.max(1)).then(|| (word.to_owned(), score))
        };
        let Some(dictionary) = &self.dictionary else { return Ok(scored(shown)) };
        if !self.readings_along(cells).any(Reading::is_a_choice)
            || cells.len() > crate::limits::WORD_LETTERS
        {
            return Ok(dictionary.holds(shown)?.then(|| scored(shown)).flatten());
        }
        // Every reading is among the words on a board of just these tiles in a row.
        let mut row = Board::empty(self.board.language());
        row.fill(cells.len(), cells.iter().map(|&cell| self.board.tile_at(cell.index()).text()));
        let mut rules = self.rules.unscored();
        // What a lone Q spells depends on the moves, so it is settled before they are changed.
        rules.lone_q = Some(self.rules.q_in(self.board.language()));
        rules.moves = Moves::All;
        rules.wrap = false;
        rules.reuse = false;
        rules.min_length = cells.len();
        let mut solver = Solver::new(dictionary, rules).with_cancel(self.finder.cancel.clone());
        let readings = solver.list(&row)?.words().filter_map(|word| scored(word.text()));
        Ok(readings
            .min_by_key(|(word, score)| (self.given.contains(word), std::cmp::Reverse(*score))))
    }
}
