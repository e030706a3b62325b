//! One word on one board: its paths in turn, or one through a pinned tile.

use std::ops::ControlFlow;

use crate::board::{Board, CellIndex};
use crate::rules::Rules;
use crate::search::budget::{Halt, StepMeter};
use crate::search::chain::Chain;
use crate::search::grid::{Grid, GridPlace};
use crate::search::one_word::{WordFinder, Workspace, follow};
use crate::search::trace::{self, TilePin};
use crate::text::letter_count;

pub(super) struct WordSurvey<'a, 'm> {
    grid: Grid<'a>,
    workspace: &'a mut Workspace,
    /// A cell that every path of interest uses, which spares the rest of a large board.
    near: Option<CellIndex>,
    letters: usize,
    meter: &'a mut StepMeter<'m>,
    /// The cells on which a path may end, once [`Self::list`] has run out of patience.
    ends: Vec<CellIndex>,
}

impl WordFinder {
    /// Starts on the paths of a folded word. With `near`, only those through that cell are sure to be seen.
    pub(super) fn survey<'a, 'm>(
        &'a mut self,
        board: &'a Board,
        rules: &'a Rules,
        text: &str,
        near: Option<CellIndex>,
        meter: &'a mut StepMeter<'m>,
    ) -> WordSurvey<'a, 'm> {
        let grid = Grid { board, rules, layout: &self.layout };
        let workspace = &mut self.workspace;
        workspace.word.clear();
        workspace.word.extend(text.chars());
        let letters = letter_count(text);
        WordSurvey { grid, workspace, near, letters, meter, ends: Vec::new() }
    }
}

impl WordSurvey<'_, '_> {
    pub(super) fn paths_differ(&self) -> bool {
        self.grid.paths_differ()
    }

    /// Shows `each` the paths and their scores until it breaks; some may come twice. Returns false
    /// if that took more than `patience` steps for each character from one end.
    ///
    /// For one of a series of words that are all on the board, `shared` is how many first characters
    /// it has in common with the word before it.
    pub(super) fn list(
        &mut self,
        shared: Option<usize>,
        patience: usize,
        each: impl FnMut(&[CellIndex], u64) -> ControlFlow<()>,
    ) -> Result<bool, Halt> {
        match self.grid.is_small() {
            _ if self.grid.rules.is_straight() => {
                self.list_with(|all| &mut all.straight, patience, shared, each)
            }
            true => self.list_with(|all| &mut all.small, patience, None, each),
            false => self.list_with(|all| &mut all.large, patience, shared, each),
        }
    }

    fn list_with<C: Chain>(
        &mut self,
        choose: fn(&mut Workspace) -> &mut C,
        patience: usize,
        shared: Option<usize>,
        each: impl FnMut(&[CellIndex], u64) -> ControlFlow<()>,
    ) -> Result<bool, Halt> {
        let mut chain = std::mem::take(choose(self.workspace));
        let is_whole = self.list_along(&mut chain, patience, shared, each);
        *choose(self.workspace) = chain;
        is_whole
    }

    fn list_along<C: Chain>(
        &mut self,
        chain: &mut C,
        patience: usize,
        shared: Option<usize>,
        mut each: impl FnMut(&[CellIndex], u64) -> ControlFlow<()>,
    ) -> Result<bool, Halt> {
        let grid = self.grid;
        let Workspace { tracer, word, path, .. } = &mut *self.workspace;
        let nearby = self.near.and_then(|cell| grid.places_near(cell, word.len()));
        // With the whole board as one band, the sets of a prefix serve every word that has it.
        // Where one tile fills much of the board, those sets would take too much memory.
        let shared = shared.filter(|_| !grid.layout.padded.is_monotonous);
        let mut bands = C::bands(grid);
        let mut is_whole = true;
        let mut is_over = false;
        while let Some(mut band) = bands.next() {
            if let Some(nearby) = &nearby {
                band = band.start.max(nearby.start)..band.end.min(nearby.end);
            }
            if band.is_empty() {
                continue;
            }
            if let Some(shared) = shared {
                band.end = bands.by_ref().last().map_or(band.end, |last| last.end);
                if shared == 0 {
                    chain.restart(grid, band);
                }
                for length in shared + 1..=word.len() {
                    let (_, steps) = chain.extend(grid, &word[..length]);
                    self.meter.charge(steps)?;
                }
            } else {
                chain.restart(grid, band);
                if !follow(chain, grid, word, self.meter)? {
                    continue;
                }
            }
            let mut steps = 0;
            let show = |places: &[GridPlace], points: u64| {
                path.clear();
                path.extend(places.iter().rev().map(|&place| C::cell(grid, place)));
                is_over = each(path, self.grid.rules.scoring.word_points(self.letters, points))
                    .is_break();
                is_over
            };
            let ended = tracer.explore(chain, grid, word, patience, &mut steps, show);
            self.meter.charge(2 * steps)?;
            if is_over {
                return Ok(true);
            }
            if ended.is_err() {
                is_whole = false;
                self.ends.extend(chain.ends(word.len()).map(|place| C::cell(grid, place)));
            }
        }
        Ok(is_whole)
    }

    /// Every place for a tile on the paths that were not listed, if tiles could be reused.
    pub(super) fn pins(&mut self) -> Result<Vec<TilePin>, Halt> {
        trace::pins(self.grid, &self.workspace.word, self.ends.clone(), self.meter)
    }

    /// The best of those paths that has this tile, and starts on this cell, with its score.
    pub(super) fn pinned(
        &mut self,
        pin: TilePin,
        starts: Option<CellIndex>,
    ) -> Result<Option<(&[CellIndex], u64)>, Halt> {
        let allows = |tile: TilePin| {
            let is_beside = tile.stretch.1 <= pin.stretch.0 || pin.stretch.1 <= tile.stretch.0;
            let is_free = self.grid.rules.reuse || tile.cell != pin.cell;
            (tile == pin || is_beside && is_free)
                && starts.is_none_or(|cell| !tile.is_first() || tile.cell == cell)
        };
        let Workspace { tracer, word, .. } = &mut *self.workspace;
        let points = tracer.trace_among(self.grid, word, self.ends.clone(), &allows, self.meter)?;
        Ok(points.map(|points| {
            (tracer.path(), self.grid.rules.scoring.word_points(self.letters, points))
        }))
    }
}
