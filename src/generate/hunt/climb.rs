//! Climbing from the best boards so far. Annealing ends near a peak but seldom on it, and the next
//! best boards lie around each peak. So the best board whose neighbours are unscored has them all
//! scored, in one batch for the sweep.

use std::collections::{BTreeSet, HashSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use wide::bytemuck::cast_slice;
use xxhash_rust::xxh3::xxh3_64;

use super::prospects::{Change, Prospects};
use crate::board::Board;
use crate::generate::problem::SearchProblem;
use crate::generate::random::Random;
use crate::generate::supply::{Face, HOLE};

/// The sweep takes no larger board.
const MAX_CELLS: usize = 32;
/// A board of more kinds of tile has too many neighbours.
const MAX_FACES: usize = 100;
/// How many boards wait for their turn. The worst are dropped.
const MOST_WAITING: usize = 4_000;
/// So many boards fill the sweep's registers.
const BATCH: usize = 6_000;
/// Past this many boards a set is emptied, which only lets some be scored again.
const MOST_REMEMBERED: usize = 1_500_000;
/// A neighbour is passed over only if such changes seldom hold up.
const GOOD_RATE: f64 = 0.06;

/// A board's tiles, turned so that they sort first, and then zeros.
type Tiles = [Face; MAX_CELLS];

/// The boards that wait to be climbed from, which all threads share.
pub(super) struct Frontier {
    cells: usize,
    /// The rotations and mirror images that leave the holes where they are.
    symmetries: Vec<Vec<usize>>,
    /// A board must be worth more than this to wait.
    floor: AtomicU64,
    boards: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    /// By value.
    waiting: BTreeSet<(u64, Tiles)>,
    /// The keys of all boards that have ever waited.
    known: HashSet<u64>,
}

/// A board to score, and the change and the value of the board that it came from.
pub(super) struct Neighbour {
    pub tiles: Tiles,
    pub change: Change,
    pub from: u64,
}

impl Frontier {
    /// There is one only if any tile may stand anywhere, so that every neighbour is a fair board.
    pub(super) fn of(problem: &SearchProblem) -> Option<Self> {
        let SearchProblem { shape, supply, .. } = problem;
        let cells = shape.cells();
        if !problem.is_unconstrained() || cells > MAX_CELLS || supply.faces.len() > MAX_FACES {
            return None;
        }
        let mut empty = Vec::new();
        shape.clear(&mut empty);
        let keeps_holes = |image: &Vec<usize>| image.iter().map(|&cell| &empty[cell]).eq(&empty);
        let images = shape.topology.symmetries().map(Vec::from_iter).filter(keeps_holes);
        // Words that run only some ways are other words once the board is turned.
        let symmetries = images.take(if problem.rules.is_straight() { 1 } else { 8 }).collect();
        Some(Self { cells, symmetries, floor: AtomicU64::new(0), boards: Mutex::default() })
    }

    pub(super) fn offer(&self, value: u64, faces: &[Face]) {
        if value <= self.floor.load(Ordering::Relaxed) {
            return;
        }
        let tiles = self.turned(faces);
        let Queue { waiting, known } = &mut *self.boards.lock().expect("no thread panics");
        if is_new(known, &tiles) {
            waiting.insert((value, tiles));
        }
        if waiting.len() > MOST_WAITING {
            self.floor.store(waiting.pop_first().map_or(0, |(value, _)| value), Ordering::Relaxed);
        }
    }

    fn take_best(&self) -> Option<(u64, Tiles)> {
        let Queue { waiting, .. } = &mut *self.boards.lock().expect("no thread panics");
        if waiting.len() < MOST_WAITING / 2 {
            self.floor.store(0, Ordering::Relaxed);
        }
        waiting.pop_last()
    }

    fn turned(&self, faces: &[Face]) -> Tiles {
        let image = |symmetry: &'_ Vec<usize>| {
            let mut tiles = [0; MAX_CELLS];
            tiles.iter_mut().zip(symmetry).for_each(|(tile, &cell)| *tile = faces[cell]);
            tiles
        };
        self.symmetries.iter().map(image).min().expect("there is the board itself")
    }
}

fn is_new(keys: &mut HashSet<u64>, tiles: &Tiles) -> bool {
    if keys.len() == MOST_REMEMBERED {
        keys.clear();
    }
    keys.insert(xxh3_64(cast_slice(tiles)))
}

/// One thread's batch.
#[derive(Default)]
pub(super) struct Climber {
    scored: HashSet<u64>,
    pub neighbours: Vec<Neighbour>,
    /// The same as boards, and after them spare ones that are kept for their memory.
    pub boards: Vec<Board>,
}

impl Climber {
    /// Fills the batch with the neighbours of the best waiting boards.
    pub(super) fn gather(
        &mut self,
        frontier: &Frontier,
        problem: &SearchProblem,
        prospects: &Prospects,
        random: &mut Random,
    ) {
        self.neighbours.clear();
        while self.neighbours.len() < BATCH
            && let Some((from, tiles)) = frontier.take_best()
        {
            let mut add = |change, edits: [(usize, Face); 2]| {
                if prospects.is_worth_trying(change, GOOD_RATE, random) {
                    let mut changed = tiles;
                    edits.into_iter().for_each(|(cell, face)| changed[cell] = face);
                    let tiles = frontier.turned(&changed);
                    if is_new(&mut self.scored, &tiles) {
                        self.neighbours.push(Neighbour { tiles, change, from });
                    }
                }
            };
            for (cell, &old) in
                tiles[..frontier.cells].iter().enumerate().filter(|it| *it.1 != HOLE)
            {
                for new in (0..problem.supply.faces.len() as Face).filter(|&new| new != old) {
                    add(Change::new(old, new, false), [(cell, new); 2]);
                }
                for (other, &new) in tiles[..cell].iter().enumerate() {
                    if new != old && new != HOLE {
                        add(Change::new(old, new, true), [(cell, new), (other, old)]);
                    }
                }
            }
        }
        let language = problem.dictionary.language();
        self.boards
            .resize_with(self.boards.len().max(self.neighbours.len()), || Board::empty(language));
        for (Neighbour { tiles, .. }, board) in self.neighbours.iter().zip(&mut self.boards) {
            problem.supply.show(&tiles[..frontier.cells], problem.shape.topology.columns, board);
        }
    }
}
