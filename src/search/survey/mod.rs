//! Questions about all the paths of a word.
//!
//! Most words have few, and they are simply listed. Where that takes too long, the question becomes
//! several searches for one path each, with one tile pinned to a cell.

mod counts;
mod word;

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

pub use self::counts::TileCount;
use self::counts::TileCounter;
use super::budget::{Budget, Halt, StepMeter, word_budget};
use super::one_word::WordFinder;
use super::trace::TilePin;
use crate::board::{Board, CellIndex};
use crate::cancel::Cancel;
use crate::rules::Rules;

/// The steps for each character that listing may take from one end, before tiles are pinned instead.
const PATIENCE: usize = 64;
/// The most word shapes whose answers are remembered. They take some 20 MB.
const MAX_SHAPES: usize = 100_000;

/// What a path must do.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Route {
    pub starts: Option<CellIndex>,
    pub through: Option<CellIndex>,
}

impl Route {
    /// Whether every path fits it.
    pub(crate) fn is_any(self) -> bool {
        self.starts.or(self.through).is_none()
    }

    pub(crate) fn admits(self, path: &[CellIndex]) -> bool {
        self.starts.is_none_or(|cell| path.first() == Some(&cell))
            && self.through.is_none_or(|cell| path.contains(&cell))
    }
}

#[derive(Clone, Default)]
pub(crate) struct ScoredPath {
    pub score: u64,
    pub cells: Vec<CellIndex>,
}

/// The cells that a word can start on and pass through.
#[derive(Clone, Default)]
struct Reach {
    /// For each cell, [`Self::STARTS`] and [`Self::USES`] as they apply.
    marks: Vec<u8>,
    /// The cells with any mark.
    marked: Vec<CellIndex>,
    /// If they are wanted, the paths that reached a new cell.
    witnesses: Option<Vec<Vec<CellIndex>>>,
}

impl Reach {
    const STARTS: u8 = 1;
    const USES: u8 = 2;

    fn new(board: &Board) -> Self {
        Self { marks: vec![0; board.cell_count()], ..Self::default() }
    }

    fn mark(&mut self, cell: CellIndex, mark: u8) {
        let marks = &mut self.marks[cell.index()];
        self.marked.extend((*marks == 0).then_some(cell));
        *marks |= mark | Self::USES;
    }

    fn add(&mut self, path: &[CellIndex]) {
        let known = self.marked.len();
        self.mark(path[0], Self::STARTS);
        path.iter().for_each(|&cell| self.mark(cell, Self::USES));
        if let Some(witnesses) = self.witnesses.as_mut().filter(|_| self.marked.len() > known) {
            witnesses.push(path.to_vec());
        }
    }

    /// Removes and returns each marked cell with its marks.
    fn take(&mut self) -> impl Iterator<Item = (CellIndex, u8)> {
        self.marked.drain(..).map(|cell| (cell, std::mem::take(&mut self.marks[cell.index()])))
    }
}

/// Answers questions about all the paths of words. Each call must pass the board
/// and the rules that it was last prepared for.
#[derive(Clone, Default)]
pub(crate) struct Surveyor {
    finder: WordFinder,
    /// On a board with blanks, the best paths for the last route, by the shape of the word.
    known: (Route, HashMap<String, Option<ScoredPath>>),
}

impl Surveyor {
    pub(crate) fn cancel_on(&mut self, cancel: Cancel) {
        self.finder.cancel = cancel;
    }

    pub(crate) fn prepare(&mut self, board: &Board, rules: &Rules) {
        self.finder.prepare(board, rules);
        self.known = Default::default();
    }

    /// The best path that the route admits. With no route, it is the one that solving gives.
    pub(crate) fn best_path(
        &mut self,
        board: &Board,
        rules: &Rules,
        word: &str,
        route: Route,
    ) -> Result<Option<ScoredPath>, Halt> {
        if route.is_any() {
            let score = self.finder.find(board, rules, word)?;
            return Ok(score.map(|score| ScoredPath { score, cells: self.finder.path().to_vec() }));
        }
        if self.known.0 != route {
            self.known = (route, HashMap::new());
        }
        let shape = self.finder.shape(board, rules, word);
        if let Some(best) = shape.as_ref().and_then(|shape| self.known.1.get(shape)) {
            return Ok(best.clone());
        }
        let best = self.search_route(board, rules, word, route)?;
        let known = &mut self.known.1;
        known.extend(shape.filter(|_| known.len() < MAX_SHAPES).map(|shape| (shape, best.clone())));
        Ok(best)
    }

    fn search_route(
        &mut self,
        board: &Board,
        rules: &Rules,
        word: &str,
        route: Route,
    ) -> Result<Option<ScoredPath>, Halt> {
        let cancel = self.finder.cancel.clone();
        let budget = Budget::for_word(board.cell_count(), rules, &cancel);
        let mut meter = budget.meter();
        let mut best = None::<ScoredPath>;
        let mut survey =
            self.finder.survey(board, rules, word, route.starts.or(route.through), &mut meter);
        let paths_differ = survey.paths_differ();
        let mut offer = |path: &[CellIndex], score| {
            if route.admits(path) && best.as_ref().is_none_or(|best| score > best.score) {
                best = Some(ScoredPath { score, cells: path.to_vec() });
            }
            if best.is_none() || paths_differ {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        if survey.list(None, PATIENCE, &mut offer)? {
            return Ok(best);
        }
        let is_wanted = |pin: &TilePin| match route.through {
            Some(cell) => pin.cell == cell,
            None => pin.is_first() && Some(pin.cell) == route.starts,
        };
        for pin in survey.pins()?.into_iter().filter(is_wanted) {
            if let Some((path, score)) = survey.pinned(pin, route.starts)?
                && offer(path, score).is_break()
            {
                break;
            }
        }
        Ok(best)
    }

    /// Up to `most` of a word's paths, sorted.
    pub(crate) fn paths(
        &mut self,
        board: &Board,
        rules: &Rules,
        word: &str,
        most: usize,
    ) -> Result<Vec<Vec<CellIndex>>, Halt> {
        let cancel = self.finder.cancel.clone();
        let budget = Budget::for_word(board.cell_count(), rules, &cancel);
        let mut meter = budget.meter();
        let mut paths = BTreeSet::new();
        let patience = match rules.step_limit {
            true => word_budget(board.cell_count()) as usize / word.len(),
            false => usize::MAX,
        };
        let mut survey = self.finder.survey(board, rules, word, None, &mut meter);
        let is_whole = survey.list(None, patience, |path, _| {
            paths.insert(path.to_vec());
            if paths.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        if is_whole { Ok(paths.into_iter().collect()) } else { Err(Halt::OutOfSteps) }
    }

    /// For each cell, how many of these words can start on it and pass through it. They must be on
    /// the board, and it is quickest if they are in order.
    pub(crate) fn count_tiles<'w>(
        &mut self,
        board: &Board,
        rules: &Rules,
        words: impl Iterator<Item = &'w str>,
    ) -> Result<Vec<TileCount>, Halt> {
        let mut counts = TileCounter::new(board.cell_count());
        let mut reach = Reach::new(board);
        let mut known: HashMap<String, Vec<(CellIndex, u8)>> = HashMap::new();
        let cancel = self.finder.cancel.clone();
        let budget = Budget::for_board(board.cell_count(), rules, &cancel);
        let mut meter = budget.meter();
        let rules = &rules.unscored();
        let mut previous = "";
        for word in words {
            let mut count = |(cell, marks): (CellIndex, u8)| {
                counts.add(cell, marks & Reach::STARTS != 0);
            };
            let shape = self.finder.shape(board, rules, word);
            if let Some(cells) = shape.as_ref().and_then(|shape| known.get(shape)) {
                cells.iter().copied().for_each(count);
                continue;
            }
            let shared = word.chars().zip(previous.chars()).take_while(|(a, b)| a == b).count();
            previous = word;
            self.explore(board, rules, word, Some(shared), &mut reach, &mut meter)?;
            match shape.filter(|_| known.len() < MAX_SHAPES) {
                Some(shape) => {
                    _ = known.insert(shape, reach.take().inspect(|&cell| count(cell)).collect())
                }
                None => reach.take().for_each(count),
            }
        }
        Ok(counts.finish())
    }

    /// For each word and its path, more paths, so that every cell that it can use is on one.
    pub(crate) fn detours<'w>(
        &mut self,
        board: &Board,
        rules: &Rules,
        words: impl Iterator<Item = (&'w str, &'w [CellIndex])>,
    ) -> Result<Vec<Vec<Vec<CellIndex>>>, Halt> {
        let cancel = self.finder.cancel.clone();
        let budget = Budget::for_board(board.cell_count(), rules, &cancel);
        let mut meter = budget.meter();
        let mut reach = Reach::new(board);
        let detours = |(word, path)| {
            reach.add(path);
            reach.witnesses = Some(Vec::new());
            self.explore(board, &rules.unscored(), word, None, &mut reach, &mut meter)?;
            reach.take().for_each(drop);
            Ok(reach.witnesses.take().unwrap_or_default())
        };
        words.map(detours).collect()
    }

    /// Marks in `reach` every cell that any path of the word starts on or uses.
    fn explore(
        &mut self,
        board: &Board,
        rules: &Rules,
        word: &str,
        shared: Option<usize>,
        reach: &mut Reach,
        meter: &mut StepMeter,
    ) -> Result<(), Halt> {
        let mut survey = self.finder.survey(board, rules, word, None, meter);
        let add = |path: &[CellIndex], _| {
            reach.add(path);
            ControlFlow::Continue(())
        };
        if survey.list(shared, PATIENCE, add)? {
            return Ok(());
        }
        for pin in survey.pins()? {
            let mark = if pin.is_first() { Reach::STARTS } else { Reach::USES };
            if rules.reuse && reach.witnesses.is_none() {
                reach.mark(pin.cell, mark);
            } else if reach.marks[pin.cell.index()] & mark == 0
                && let Some((path, _)) = survey.pinned(pin, None)?
            {
                reach.add(path);
            }
        }
        Ok(())
    }
}
