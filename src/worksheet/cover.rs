//! Laying winding words so that they use every tile once, and never cross.
//!
//! The board refuses any second path for a word, except along another word. So the longest words
//! can lie only where they do, then the next longest, and the cover is the only one.

use super::spec::PuzzleSpec;
use crate::board::CellIndex;
use crate::generate::{BoardShape, Face, PartialBoard, Random};

/// How many paths are tried from one cell before it becomes a hole, or an earlier word is moved.
const WALKS_PER_CELL: usize = 16;
/// The last two words have little choice, so they get fewer.
const LAST_WALKS: usize = 8;
const SPAN_WALKS: usize = 40;
/// The tiles that may be tried for each letter: by one walk, and by the whole search.
const WALK_EFFORT: usize = 4;
const EFFORT: usize = 100;
/// A move's rank has a random part below this, against 2 for each way out of its cell.
const JITTER: usize = 4;
/// How often the search may take words back without getting further than before.
const SETBACKS: usize = 24;
/// After each so many of those, it may take back one more word at once.
const SETBACKS_PER_WORD: usize = 6;
/// Only a list of up to this many letters is likely to fill a board exactly. A longer one needs a
/// spare cell for every few letters more, and with fewer takes a hundred times as long.
const EXACT_LETTERS: usize = 48;
const LETTERS_PER_SPARE_CELL: usize = 6;
/// How many cells stay empty beside each letter of a [repetitive](repeated_steps) word.
const MARGIN: usize = 3;

struct CoverLayer<'a, 'c> {
    spec: &'a PuzzleSpec,
    shape: &'a BoardShape,
    board: &'a mut PartialBoard<'c>,
    random: &'a mut Random,
    neighbours: Vec<Vec<CellIndex>>,
    /// The cells that may still get a tile.
    is_open: Vec<bool>,
    /// The cell before each on its word's path, or itself.
    previous: Vec<CellIndex>,
    /// The words on the board, in order, and the others, longest first.
    laid: Vec<usize>,
    left: Vec<usize>,
    /// The cells that were given up, each with the number of words that had been laid.
    holes: Vec<(usize, CellIndex)>,
}

/// A word on its way across the board.
struct WindingPath<'w> {
    faces: &'w [Face],
    /// The pairs of letters that may touch only as a step of its own.
    apart: Vec<[Face; 2]>,
    path: Vec<CellIndex>,
    effort: usize,
    /// If it must reach a side, how far each cell is from there.
    distance: Option<&'w dyn Fn(CellIndex) -> usize>,
}

/// `order` comes longest first, and is left as that of the board's paths.
pub(super) fn lay(
    spec: &PuzzleSpec,
    shape: &BoardShape,
    order: &mut Vec<usize>,
    attempt: usize,
    board: &mut PartialBoard,
    random: &mut Random,
) -> bool {
    let cells = CellIndex::all(shape.cells());
    let around =
        |cell: CellIndex| shape.topology.neighbours(cell.index()).map(CellIndex::new).collect();
    let mut cover = CoverLayer {
        spec,
        shape,
        neighbours: cells.clone().map(around).collect(),
        is_open: cells.clone().map(|cell| board.is_empty(cell)).collect(),
        previous: cells.collect(),
        laid: Vec::new(),
        left: order.clone(),
        holes: Vec::new(),
        board,
        random,
    };
    // The first tries keep the words in one tidy block. Later ones leave room for holes within it.
    let spare = ((1 + spec.letters() / 24) << attempt.min(16)) + slack(spec);
    let is_done = spec.span.is_none_or(|span| cover.span(span)) && {
        cover.close_outskirts(spare);
        cover.fill()
    };
    if is_done {
        *order = cover.laid;
    }
    is_done
}

/// About the fewest cells on which the words are likely to go.
pub(super) fn likely_cells(spec: &PuzzleSpec) -> usize {
    spec.letters() + slack(spec)
}

/// How many cells the words are likely to need beyond their letters.
fn slack(spec: &PuzzleSpec) -> usize {
    let repetitive = spec.words.iter().filter(|word| !repeated_steps(&word.faces).is_empty());
    let margins: usize = repetitive.map(|word| MARGIN * word.faces.len()).sum();
    margins + spec.letters().saturating_sub(EXACT_LETTERS) / LETTERS_PER_SPARE_CELL
}

/// The pairs of neighbouring letters of a word such as `hahahahaha`, and none for a usual word.
///
/// Wherever such a word touches itself, it has another way to go on. It then nearly always has a
/// second path, and the search for that is exponential, so it is laid with room around it.
fn repeated_steps(faces: &[Face]) -> Vec<[Face; 2]> {
    const SHORTEST: usize = 10;
    let mut steps = Vec::from_iter(faces.windows(2).map(|step| [step[0], step[1]]));
    steps.sort_unstable();
    steps.dedup();
    if faces.len() < SHORTEST || 2 * steps.len() > faces.len() {
        steps.clear();
    }
    steps
}

impl CoverLayer<'_, '_> {
    fn position(&self, cell: CellIndex) -> (usize, usize) {
        (cell.index() / self.shape.topology.columns, cell.index() % self.shape.topology.columns)
    }

    fn open_cells(&self) -> impl Iterator<Item = CellIndex> {
        CellIndex::all(self.is_open.len()).filter(|&cell| self.is_open[cell.index()])
    }

    /// The open cells to which a path could go on from `cell`, without crossing another.
    fn open_neighbours(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        let neighbours = self.neighbours[cell.index()].iter().copied();
        neighbours.filter(move |&next| self.is_open[next.index()] && !self.crosses(cell, next))
    }

    fn lengths_left(&self) -> impl Iterator<Item = usize> {
        self.left.iter().map(|&word| self.spec.words[word].faces.len())
    }

    /// Closes the cells furthest from the middle, until only `spare` more are open than are needed.
    fn close_outskirts(&mut self, spare: usize) {
        let rows = self.shape.topology.rows;
        let columns = self.shape.topology.columns;
        let mut cells = Vec::from_iter(self.open_cells());
        self.random.shuffle(&mut cells);
        cells.sort_by_key(|&cell| {
            let (row, column) = self.position(cell);
            ((2 * row + 1).abs_diff(rows) * columns).pow(2)
                + ((2 * column + 1).abs_diff(columns) * rows).pow(2)
        });
        let kept = self.lengths_left().sum::<usize>() + spare;
        cells.iter().skip(kept).for_each(|&cell| self.is_open[cell.index()] = false);
    }

    /// Lays a word from one side to the opposite one.
    fn span(&mut self, word: usize) -> bool {
        let rows = self.shape.topology.rows;
        let columns = self.shape.topology.columns;
        let length = self.spec.words[word].faces.len();
        (0..SPAN_WALKS).any(|_| {
            let runs_down = length >= rows && (length < columns || self.random.below(2) == 0);
            let lines = if runs_down { rows } else { columns };
            let far_side = self.random.below(2) * (lines - 1);
            let distance = |cell: CellIndex| {
                let line = if runs_down { cell.index() / columns } else { cell.index() % columns };
                line.abs_diff(far_side)
            };
            let starts =
                Vec::from_iter(self.open_cells().filter(|&cell| distance(cell) == lines - 1));
            if starts.is_empty() {
                return false;
            }
            let start = *self.random.pick(&starts);
            self.lay_word(word, start, Some(&distance)).is_some()
        })
    }

    /// Lays all the words that are left. At a dead end it takes back the last few, and more of them
    /// in time, since trying every way to lay the very last would seldom mend anything.
    fn fill(&mut self) -> bool {
        let fixed = self.laid.len();
        let mut most_laid = fixed;
        let mut setbacks = 0;
        let mut next = self.tightest_cell();
        while !self.left.is_empty() {
            if self.board.effort > EFFORT * self.spec.letters() || setbacks > SETBACKS {
                return false;
            }
            if let Some(Some(start)) = next {
                next = self.advance(start);
            } else {
                setbacks += 1;
                let count = 1 + self.random.below(1 + setbacks / SETBACKS_PER_WORD);
                self.take_back_to(self.laid.len().saturating_sub(count).max(fixed));
                next = self.tightest_cell();
            }
            if self.laid.len() > most_laid {
                most_laid = self.laid.len();
                setbacks = 0;
            }
        }
        true
    }

    /// Lays a word on `start`, or else makes it a hole. Unless that is a dead end, it returns
    /// the [tightest cell](Self::tightest_cell) then.
    fn advance(&mut self, start: CellIndex) -> Option<Option<CellIndex>> {
        for _ in 0..if self.left.len() <= 2 { LAST_WALKS } else { WALKS_PER_CELL } {
            // Short words fit the last gaps best, so they tend to wait.
            let choice = self.random.below(self.left.len()).min(self.random.below(self.left.len()));
            if let Some(next) = self.lay_word(self.left[choice], start, None) {
                return Some(next);
            }
        }
        self.is_open[start.index()] = false;
        self.holes.push((self.laid.len(), start));
        self.tightest_cell()
    }

    /// Leaves the board as it was just after the first `count` words were laid.
    fn take_back_to(&mut self, count: usize) {
        while self.laid.len() > count {
            self.take_back_word();
        }
        while let Some((_, cell)) = self.holes.pop_if(|(laid, _)| *laid >= count) {
            self.is_open[cell.index()] = true;
        }
    }

    fn take_back_word(&mut self) {
        let word = self.laid.pop().expect("a word was laid");
        let length = self.spec.words[word].faces.len();
        let place = self.lengths_left().take_while(|&other| other >= length).count();
        self.left.insert(place, word);
        self.board.paths.pop().into_iter().flatten().for_each(|cell| self.lift(cell));
    }

    /// The open cell that is hardest to reach, of those in a region that can hold a word.
    /// It returns `None` at a dead end, where the open regions cannot hold the words that are left.
    fn tightest_cell(&mut self) -> Option<Option<CellIndex>> {
        // Bit N is set if some of the words that are left have N letters together.
        let sums = self.lengths_left().fold(1u128, |sums, length| sums | sums << length);
        let usable = |size: usize| {
            if size < 128 { (sums << (127 - size) >> (127 - size)).ilog2() as usize } else { size }
        };
        let mut is_new = self.is_open.clone();
        let mut room = 0;
        let mut tightest = None;
        for first in self.open_cells() {
            let mut region =
                Vec::from_iter(std::mem::take(&mut is_new[first.index()]).then_some(first));
            let mut next = 0;
            while let Some(&cell) = region.get(next) {
                region.extend(
                    self.open_neighbours(cell)
                        .filter(|&cell| std::mem::take(&mut is_new[cell.index()])),
                );
                next += 1;
            }
            let holds = usable(region.len());
            room += holds;
            let ranks =
                region.iter().map(|&cell| (region.len(), self.open_neighbours(cell).count(), cell));
            tightest = tightest.into_iter().chain(ranks.filter(|_| holds > 0)).min();
        }
        self.board.effort += 1 + room / 32;
        (room >= self.lengths_left().sum()).then_some(tightest.map(|(.., cell)| cell))
    }

    /// Lays a word with either end on `start`, and keeps it if that leaves room for the others.
    /// It returns the [tightest cell](Self::tightest_cell) then.
    fn lay_word(
        &mut self,
        word: usize,
        start: CellIndex,
        distance: Option<&dyn Fn(CellIndex) -> usize>,
    ) -> Option<Option<CellIndex>> {
        let mut faces = self.spec.words[word].faces.clone();
        let is_backwards = self.random.below(2) == 0;
        if is_backwards {
            faces.reverse();
        }
        let apart = repeated_steps(&faces);
        let effort = WALK_EFFORT * faces.len();
        let mut walk = WindingPath { faces: &faces, apart, path: Vec::new(), effort, distance };
        if !self.step(&mut walk, start) {
            return None;
        }
        if is_backwards {
            walk.path.reverse();
        }
        let place = self.left.iter().position(|&left| left == word).expect("it was left");
        self.laid.push(self.left.remove(place));
        self.board.paths.push(walk.path);
        let next = self.tightest_cell();
        if next.is_none() {
            self.take_back_word();
        }
        next
    }

    /// Lays the walk's next letter on `cell`, and then the rest.
    fn step(&mut self, walk: &mut WindingPath, cell: CellIndex) -> bool {
        let at = walk.path.len();
        let from = walk.path.last().copied().unwrap_or(cell);
        let strays = walk.distance.is_some_and(|distance| {
            distance(cell) >= walk.faces.len() - at
                && walk.path.iter().all(|&cell| distance(cell) > 0)
        });
        if walk.effort == 0 || strays || self.crowds(walk, cell) {
            return false;
        }
        walk.effort -= 1;
        walk.path.push(cell);
        if self.board.lay(cell, walk.faces[at], &walk.path) {
            self.is_open[cell.index()] = false;
            self.previous[cell.index()] = from;
            if at + 1 == walk.faces.len()
                || self
                    .moves_from(cell, walk.distance.is_none() && walk.apart.is_empty())
                    .into_iter()
                    .any(|next| self.step(walk, next))
            {
                return true;
            }
            self.lift(cell);
        }
        walk.path.pop();
        false
    }

    /// Whether the walk's next letter on `cell` would touch one that it must stay apart from.
    fn crowds(&self, walk: &WindingPath, cell: CellIndex) -> bool {
        let face = walk.faces[walk.path.len()];
        let mut others = self.neighbours[cell.index()].iter();
        !walk.apart.is_empty()
            && others.any(|other| {
                let theirs = self.board.faces[other.index()];
                Some(other) != walk.path.last()
                    && (walk.apart.contains(&[face, theirs])
                        || walk.apart.contains(&[theirs, face]))
            })
    }

    /// The next cells of a path, in random order. A word that `hugs` prefers the cells with few ways out, and so leaves no gaps.
    fn moves_from(&mut self, cell: CellIndex, hugs: bool) -> Vec<CellIndex> {
        let mut ranked: Vec<_> = self
            .open_neighbours(cell)
            .map(|next| (usize::from(hugs) * 2 * self.open_neighbours(next).count(), next))
            .collect();
        ranked.iter_mut().for_each(|(rank, _)| *rank += self.random.below(JITTER));
        self.random.shuffle(&mut ranked);
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, next)| next).collect()
    }

    /// Whether this is a diagonal step, and a path takes the other diagonal of the same four cells.
    fn crosses(&self, from: CellIndex, to: CellIndex) -> bool {
        let (row, column) = self.position(from);
        let (to_row, to_column) = self.position(to);
        let columns = self.shape.topology.columns;
        let a = row * columns + to_column;
        let b = to_row * columns + column;
        row != to_row
            && column != to_column
            && (self.previous[a] == CellIndex::new(b) || self.previous[b] == CellIndex::new(a))
    }

    fn lift(&mut self, cell: CellIndex) {
        self.board.lift(cell);
        self.is_open[cell.index()] = true;
        self.previous[cell.index()] = cell;
    }
}
