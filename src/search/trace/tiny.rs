//! The best path on a board of up to 16 cells, where a set of cells is small enough to be a state.
//!
//! It backtracks from the last letter in the plain tracer's order, and tries each state once. So it
//! needs no budget. It turns back where the free cells cannot spell the rest, or cannot beat the best.

use std::cmp::Reverse;

use hashbrown::HashTable;

use super::lattice::TilePin;
use crate::board::{CellIndex, NearbyCells};
use crate::rules::PathValue;
use crate::search::bits;
use crate::search::budget::{Halt, StepMeter, UNBUDGETED_CELLS as CELLS};
use crate::search::grid::Grid;

/// A larger table of states is dropped after its word, since clearing it would slow the next ones.
const KEPT_STATES: usize = 4096;

/// Some characters of the word, and the cells that spell them on some path that may reuse tiles.
#[derive(Clone, Copy)]
struct Stretch {
    start: usize,
    end: usize,
    cells: u64,
    /// The cells, other than blanks, that these compete for with other stretches.
    rivals: u64,
}

/// A place between two characters of the word.
#[derive(Clone, Copy)]
struct Boundary {
    /// The first of the stretches that end here or earlier.
    first_stretch: usize,
    /// The fewest tiles that spell all before it.
    tiles: u32,
    /// For each cell, the most that those tiles are worth if they end there, and may be reused.
    ceilings: [PathValue; CELLS],
}

/// The length of the prefix that is still to be spelled, the cells on which it may end and those that
/// it could use, packed together; and the word multiplier so far.
type State = (u64, u64);

#[derive(Clone, Default)]
pub(super) struct TinyTracer {
    nearby: NearbyCells,
    blanks: u64,
    /// By falling end, and then by rising length.
    stretches: Vec<Stretch>,
    /// For each stretch, what each of its cells adds.
    values: Vec<[PathValue; CELLS]>,
    boundaries: Vec<Boundary>,
    /// For each boundary, the cells on which the tile before it may lie.
    reach: Vec<u64>,
    /// The cells that add letter points and those that multiply, each with its most, the best first.
    by_points: Vec<(u32, u64)>,
    by_multiplier: Vec<(u32, u64)>,
    /// The most letter points with which each state was reached.
    seen: HashTable<(State, u64)>,
    /// From the last letter, as is `best_path`.
    path: Vec<CellIndex>,
    best_path: Vec<CellIndex>,
    best: Option<u64>,
    paths_differ: bool,
}

impl TinyTracer {
    /// Writes to `path` the best path that stops on one of `ends` and has only tiles that `allows`
    /// does, and returns what its tiles score.
    pub(super) fn trace(
        &mut self,
        grid: Grid,
        word: &[char],
        ends: &[CellIndex],
        allows: &dyn Fn(TilePin) -> bool,
        meter: &mut StepMeter,
        path: &mut Vec<CellIndex>,
    ) -> Result<Option<u64>, Halt> {
        let ends = ends.iter().fold(0, |set, cell| set | 1 << cell.0);
        self.nearby.update(grid.layout.topology);
        self.blanks = grid.blank_cells();
        self.paths_differ = grid.paths_differ();
        self.list_stretches(grid, word, ends, allows);
        self.weigh_stretches(grid, word);
        self.find_rivals();
        meter.charge(CELLS * word.len())?;
        if self.seen.capacity() > KEPT_STATES {
            self.seen = HashTable::new();
        }
        self.seen.clear();
        self.path.clear();
        self.best = None;
        self.go_back(word.len(), ends, u64::MAX, PathValue::EMPTY, meter)?;
        if self.best.is_some() {
            path.clear();
            path.extend(self.best_path.iter().rev());
        }
        Ok(self.best)
    }

    /// Goes from the end of the word to its start, and keeps the tiles from which the rest can be spelled.
    fn list_stretches(
        &mut self,
        grid: Grid,
        word: &[char],
        ends: u64,
        allows: &dyn Fn(TilePin) -> bool,
    ) {
        let empty = Boundary { first_stretch: 0, tiles: 0, ceilings: [PathValue::EMPTY; CELLS] };
        self.boundaries.resize(self.boundaries.len().max(word.len() + 1), empty);
        self.stretches.clear();
        self.reach.clear();
        self.reach.resize(word.len(), 0);
        self.reach.push(ends);
        for end in (1..=word.len()).rev() {
            let first = self.stretches.len();
            self.boundaries[end].first_stretch = first;
            let mut left = self.reach[end];
            while left != 0 {
                let tile = grid.board.tiles().id(left.trailing_zeros() as usize);
                let alike = left & grid.layout.masks.cells_with[tile.0 as usize];
                left ^= alike;
                let spans = std::iter::successors(grid.span(tile, word, end, 0), |&shorter| {
                    grid.span(tile, word, end, shorter)
                });
                for start in spans.map(|span| end - span) {
                    let pin = |cell| TilePin { cell: CellIndex(cell), stretch: (start, end) };
                    let allowed = bits(alike).filter(|&cell| allows(pin(cell)));
                    let cells = allowed.fold(0, |set, cell| set | 1 << cell);
                    self.reach[start] |= self.nearby.of(cells);
                    match self.stretches[first..].iter_mut().find(|it| it.start == start) {
                        Some(same) => same.cells |= cells,
                        None => self.stretches.push(Stretch { start, end, cells, rivals: 0 }),
                    }
                }
            }
            self.stretches[first..].sort_unstable_by_key(|stretch| Reverse(stretch.start));
        }
    }

    /// Goes the other way: drops the tiles that no path reaches, and works out the bounds.
    fn weigh_stretches(&mut self, grid: Grid, word: &[char]) {
        let Self { nearby, stretches, values, boundaries, reach, .. } = self;
        let higher = |a: PathValue, b: PathValue| PathValue {
            letter_points: a.letter_points.max(b.letter_points),
            word_multiplier: a.word_multiplier.max(b.word_multiplier),
        };
        // Here it has the cells on which each prefix ends.
        reach.fill(0);
        values.resize(values.len().max(stretches.len()), [PathValue::EMPTY; CELLS]);
        for boundary in &mut boundaries[1..=word.len()] {
            boundary.tiles = u32::MAX;
            boundary.ceilings.fill(PathValue::EMPTY);
        }
        let mut most = [PathValue::EMPTY; CELLS];
        for (stretch, values) in stretches.iter_mut().zip(values).rev() {
            let Stretch { start, end, .. } = *stretch;
            stretch.cells &= if start == 0 { u64::MAX } else { nearby.of(reach[start]) };
            if stretch.cells == 0 {
                continue;
            }
            reach[end] |= stretch.cells;
            let [before, after] = boundaries.get_disjoint_mut([start, end]).expect("they differ");
            after.tiles = after.tiles.min(before.tiles + 1);
            if !grid.rules.scoring.values_tiles() {
                values.fill(PathValue::EMPTY);
                continue;
            }
            for cell in bits(stretch.cells).map(|cell| cell as usize % CELLS) {
                values[cell] = grid.value(CellIndex(cell as u32), &word[start..end]);
                most[cell] = higher(most[cell], values[cell]);
                let earlier = bits(nearby.of(1 << cell) & reach[start]);
                let earlier = earlier.map(|other| before.ceilings[other as usize % CELLS]);
                let ceiling = earlier.fold(PathValue::EMPTY, higher).and(values[cell]);
                after.ceilings[cell] = higher(after.ceilings[cell], ceiling);
            }
        }
        let rank = |ranking: &mut Vec<_>, amounts: [u64; CELLS], nothing| {
            ranking.clear();
            ranking.extend((0..).zip(amounts).filter(|&(_, amount)| amount > nothing));
            ranking.sort_unstable_by_key(|&(_, amount): &(u32, u64)| Reverse(amount));
        };
        rank(&mut self.by_points, most.map(|value| value.letter_points), 0);
        rank(&mut self.by_multiplier, most.map(|value| value.word_multiplier), 1);
    }

    /// Groups the cells so that those of one stretch are together. Usually a group is a letter's cells.
    fn find_rivals(&mut self) {
        let mut groups = [0; CELLS];
        let join = |groups: &[u64; CELLS], cells| {
            bits(cells).fold(cells, |group, cell| group | groups[cell as usize % CELLS])
        };
        for stretch in &self.stretches {
            let group = join(&groups, stretch.cells & !self.blanks);
            bits(group).for_each(|cell| groups[cell as usize % CELLS] = group);
        }
        for stretch in &mut self.stretches {
            stretch.rivals = join(&groups, stretch.cells & !self.blanks);
        }
    }

    /// Tries each way to spell the first `length` characters on `free` cells, with the last on one
    /// of `choices`. The characters after them are worth `after`.
    fn go_back(
        &mut self,
        length: usize,
        choices: u64,
        free: u64,
        after: PathValue,
        meter: &mut StepMeter,
    ) -> Result<(), Halt> {
        meter.charge(length)?;
        let Some((usable, most_tiles)) = self.usable_cells(length, choices, free) else {
            return Ok(());
        };
        if !self.is_new(length, choices & usable, usable, after) {
            return Ok(());
        }
        let most = after.and(self.most_from(usable, most_tiles));
        let first = self.boundaries[length].first_stretch;
        for cell in bits(choices & usable) {
            let ceiling = after.and(self.boundaries[length].ceilings[cell as usize % CELLS]);
            let ceiling = PathValue {
                letter_points: ceiling.letter_points.min(most.letter_points),
                word_multiplier: ceiling.word_multiplier.min(most.word_multiplier),
            };
            for index in first..self.stretches.len() {
                let Stretch { start, end, cells, .. } = self.stretches[index];
                let is_beaten = |best| !self.paths_differ || ceiling.points() <= best;
                if end < length || self.best.is_some_and(is_beaten) {
                    break;
                }
                if cells >> cell & 1 == 0 {
                    continue;
                }
                let value = after.and(self.values[index][cell as usize % CELLS]);
                self.path.push(CellIndex(cell));
                if start > 0 {
                    let free = usable ^ 1 << cell;
                    self.go_back(start, self.nearby.of(1 << cell) & free, free, value, meter)?;
                } else if self.best < Some(value.points()) {
                    self.best = Some(value.points());
                    self.best_path.clone_from(&self.path);
                }
                self.path.pop();
            }
        }
        Ok(())
    }

    /// The free cells that a prefix could use, and the most tiles that it could take. It is `None`
    /// if they do not reach the first letter, or are too few.
    fn usable_cells(&mut self, length: usize, choices: u64, free: u64) -> Option<(u64, usize)> {
        let Boundary { first_stretch, tiles: fewest_tiles, .. } = self.boundaries[length];
        let reach = &mut self.reach[..=length];
        reach.fill(0);
        reach[length] = choices;
        let mut usable = 0;
        let mut arrives = false;
        let mut most_tiles = 0;
        // Each stretch that a letter's own tile could spell takes one, for as long as they last.
        let mut taken = 0;
        for stretch in &self.stretches[first_stretch..] {
            let cells = reach[stretch.end] & stretch.cells & free;
            reach[stretch.start] |= self.nearby.of(cells);
            usable |= cells;
            arrives |= (stretch.start == 0) & (cells != 0);
            most_tiles += usize::from(cells != 0);
            let left = if cells & stretch.rivals == 0 { 0 } else { stretch.rivals & free & !taken };
            taken |= left & left.wrapping_neg();
        }
        let supply = (taken | usable & self.blanks).count_ones().min(usable.count_ones());
        (arrives && supply >= fewest_tiles).then_some((usable, most_tiles))
    }

    /// Whether the state has not been tried already with as many points.
    fn is_new(&mut self, length: usize, choices: u64, usable: u64, after: PathValue) -> bool {
        let cells = (length as u64) << (2 * CELLS) | choices << CELLS | usable;
        let state = (cells, after.word_multiplier);
        let hash = |(cells, multiplier): State| {
            let mixed = (cells ^ multiplier.rotate_right(20)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            mixed ^ mixed >> 32
        };
        let entry = self.seen.entry(hash(state), |seen| seen.0 == state, |seen| hash(seen.0));
        let needed = &mut entry.or_insert((state, 0)).into_mut().1;
        let is_new = after.letter_points >= *needed;
        *needed = (*needed).max(after.letter_points.saturating_add(1));
        is_new
    }

    /// The most that so many of the `usable` cells are worth, with each taken once.
    fn most_from(&self, usable: u64, tiles: usize) -> PathValue {
        fn best(ranking: &[(u32, u64)], usable: u64) -> impl Iterator<Item = u64> {
            ranking.iter().filter(move |(cell, _)| usable >> cell & 1 == 1).map(|&(_, most)| most)
        }
        PathValue {
            letter_points: best(&self.by_points, usable).take(tiles).fold(0, u64::saturating_add),
            word_multiplier: best(&self.by_multiplier, usable)
                .take(tiles)
                .fold(1, u64::saturating_mul),
        }
    }
}
