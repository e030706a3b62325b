//! Verdicts on paths, as a player drags them.

use gridlex_base::prelude::*;

use super::{Checked, Checker, Misplaced, Verdict};
use crate::board::{Board, Cell, CellIndex, Reading, Readings, TileText, Topology};
use crate::error::Result;
use crate::message::Setting;
use crate::rules::Moves;
use crate::search::Solver;
use crate::text::letter_count;

impl Checker<'_> {
    /// Judges the word that a path spells, scores it by that very path, and remembers it as
    /// [`Self::check`] does. A fault in the path comes before any other verdict.
    ///
    /// A blank, an either-or tile or a Q that may be Qu is read so as to make the best word not yet given. It fails
    /// if a cell is off the board. Linear in the path, unless that has such tiles.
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
        let refused = |verdict| Checked::new(self.shown(&cells), verdict);
        let shortest = self.shortest_spelling(&cells);
        self.answer = match (self.fault_in(&cells), self.misplaced_in(&cells)) {
            (None | Some(Verdict::TileReused), misplaced @ Some(_)) => {
                Checked { misplaced, ..refused(Verdict::BadPath) }
            }
            (Some(verdict), _) => refused(verdict),
            (None, None) => match self.best_reading(&cells, &shortest)? {
                Some((word, score)) => {
                    Checked { score, path: path.to_vec(), ..Checked::new(word, Verdict::Valid) }
                }
                None if letter_count(&shortest) < self.rules.min_length.max(1) => {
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

    /// What each tile of a path can spell in its place there.
    fn options_along(
        &self,
        cells: &[CellIndex],
    ) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        let length = cells.len();
        self.readings_along(cells).enumerate().map(move |(at, reading)| {
            let fits = move |text: &TileText| text.place.allows(at == 0, at + 1 == length);
            reading.options().filter(fits).map(|text| text.letters)
        })
    }

    /// The letters along a path, with its choices left open, as in `b?t` and `b[a/e]t`.
    fn shown(&self, cells: &[CellIndex]) -> String {
        let q = self.rules.q_in(self.board.language());
        let shown = |cell: &CellIndex| match self.board.tile_at(cell.index()).under(q).text() {
            either if either.contains('/') => format!("[{either}]"),
            text => text.replace('-', ""),
        };
        cells.iter().map(shown).collect()
    }

    /// The fewest letters that a path spells, with `?` for a blank.
    fn shortest_spelling(&self, cells: &[CellIndex]) -> String {
        let shortest =
            self.options_along(cells).map(|texts| texts.min_by_key(|text| letter_count(text)));
        shortest.map(|text| text.unwrap_or("?")).collect()
    }

    /// The first tile of a path that has no reading for its place there.
    fn misplaced_in(&self, cells: &[CellIndex]) -> Option<Misplaced> {
        let mut tiles = cells.iter().zip(self.readings_along(cells)).zip(self.options_along(cells));
        tiles.find_map(|((&cell, reading), mut fitting)| {
            let only = reading.options().next().filter(|_| fitting.next().is_none())?.place;
            Some(Misplaced { cell: Cell::at(cell, self.board.columns()), only })
        })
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
    fn best_reading(&self, cells: &[CellIndex], shortest: &str) -> Result<Option<(String, u64)>> {
        let scored = |word: &str| {
            let score = self.finder.score_along(&self.board, &self.rules, word, cells)?;
            (letter_count(word) >= self.rules.min_length.max(1)).then(|| (word.to_owned(), score))
        };
        let Some(dictionary) = &self.dictionary else { return Ok(scored(shortest)) };
        if !self.readings_along(cells).any(Reading::is_a_choice)
            || cells.len() > crate::limits::WORD_LETTERS
        {
            return Ok(dictionary.holds(shortest)?.then(|| scored(shortest)).flatten());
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
        // Each tile adds a letter, unless it can join the one before in a conjunct.
        rules.min_length = if row.tiles().palette().all(str::is_ascii) { cells.len() } else { 1 };
        let mut solver = Solver::new(dictionary, rules).with_cancel(self.finder.cancel.clone());
        let readings = solver.list(&row)?.words().filter_map(|word| scored(word.text()));
        Ok(readings
            .min_by_key(|(word, score)| (self.given.contains(word), std::cmp::Reverse(*score))))
    }
}
