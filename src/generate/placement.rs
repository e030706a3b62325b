//! Laying given words on an empty board, sharing tiles, with a different die for each cell.

use super::partial_board::PartialBoard;
use super::random::Random;
use super::shape::BoardShape;
use super::supply::{Die, Face, Supply};
use crate::board::CellIndex;
use crate::rules::LoneQ;

/// A cell, its tile, and the die that shows it.
#[derive(Clone, Copy)]
pub(crate) struct PinnedTile {
    pub cell: CellIndex,
    pub face: Face,
    pub die: Die,
}

/// The most paths that it pays for a word to choose among.
const MAX_CHOICES: usize = 32;
/// The random search gives up after this many tiles a letter. Starting afresh beats going on.
const TRIES_PER_LETTER: usize = 12;
/// A word gets this many such searches, each longer than the last.
const SEARCHES_PER_WORD: usize = 6;
/// On a large board, a word's first letter tries only this many empty cells.
const START_CELLS: usize = 64;

/// How many paths each word chooses among, after this many failed tries: 1, 1, 2, 1, 4, 1, 2, 1, 8
/// and so on. A few words fit soonest by quick tries, and a long list by careful ones, so each kind
/// gets a like share of the time.
pub(super) fn choices_after(failures: usize) -> usize {
    (1 << failures.max(1).trailing_zeros()).min(MAX_CHOICES)
}

pub(crate) struct WordPlacer<'a> {
    pub supply: &'a Supply,
    pub shape: &'a BoardShape,
    pub reuse: bool,
    pub q: LoneQ,
    /// Tiles that the words are known to need. Cells and dice are kept for them from the start, so
    /// that on a tight board an early word cannot use up what a later one needs.
    pub reserved: &'a [Face],
}

impl WordPlacer<'_> {
    /// One try at placing each word in turn on an empty board, which gets their paths. Each word
    /// takes, of `choices` random paths, the one that adds the fewest unreserved tiles.
    pub(crate) fn place(
        &self,
        words: &[&str],
        choices: usize,
        board: &mut PartialBoard,
        random: &mut Random,
    ) -> Option<Vec<PinnedTile>> {
        let mut dealer = Dealer::new(self.supply);
        random.shuffle(&mut dealer.dice);
        if !self.reserved.iter().all(|&face| dealer.reserve(face)) {
            return None;
        }
        let mut search =
            PathSearch { placer: self, board, random, dealer, path: Vec::new(), tries: 0 };
        for word in words {
            let (dealer, path) = search.best_path(word, choices)?;
            dealer
                .laid_pins()
                .iter()
                .for_each(|pin| search.board.faces[pin.cell.index()] = pin.face);
            search.board.paths.push(path);
            search.dealer = dealer;
        }
        Some(search.dealer.laid_pins().to_vec())
    }

    /// The first of these tiles that cannot have a die of its own beside those before it.
    pub(super) fn first_undealt<'t>(
        &self,
        mut tiles: impl Iterator<Item = &'t str>,
    ) -> Option<&'t str> {
        let mut dealer = Dealer::new(self.supply);
        tiles.find(|tile| self.supply.face(tile).is_none_or(|face| !dealer.reserve(face)))
    }

    /// The tiles that can start `rest`, each with the bytes that it covers.
    fn openings(&self, rest: &str) -> Vec<(Face, usize)> {
        let mut end = 0;
        let prefixes =
            crate::text::letters(rest).take(crate::limits::TILE_LETTERS).filter_map(|letter| {
                end += letter.len();
                Some((self.supply.face(&rest[..end])?, end))
            });
        let longer_q = self.q.readings("q").skip(1).find(|reading| rest.starts_with(reading));
        prefixes.chain(self.supply.face("q").zip(longer_q.map(str::len))).collect()
    }
}

/// A backtracking search for the path of one more word.
struct PathSearch<'a, 'b> {
    placer: &'a WordPlacer<'a>,
    board: &'a mut PartialBoard<'b>,
    random: &'a mut Random,
    dealer: Dealer<'a>,
    /// The cells of the word being spelled.
    path: Vec<CellIndex>,
    tries: usize,
}

impl<'a> PathSearch<'a, '_> {
    fn best_path(&mut self, word: &str, choices: usize) -> Option<(Dealer<'a>, Vec<CellIndex>)> {
        let mut best = self.random_path(word)?;
        for _ in 1..choices {
            if best.0.pins.len() == self.dealer.pins.len() {
                break;
            }
            let Some(other) = self.random_path(word) else { break };
            if other.0.pins.len() < best.0.pins.len() {
                best = other;
            }
        }
        Some(best)
    }

    /// Finds a path for the word, and takes it off again. It returns the dealer as it was then.
    fn random_path(&mut self, word: &str) -> Option<(Dealer<'a>, Vec<CellIndex>)> {
        let before = self.dealer.clone();
        for search in 1..=SEARCHES_PER_WORD {
            self.tries = search * TRIES_PER_LETTER * word.chars().count();
            if self.spell(word) {
                let after = std::mem::replace(&mut self.dealer, before);
                after.laid_pins()[self.dealer.laid..]
                    .iter()
                    .for_each(|pin| self.board.lift(pin.cell));
                return Some((after, std::mem::take(&mut self.path)));
            }
            // With tries to spare, it has tried every path from every cell.
            if self.tries > 0 && self.placer.shape.cells() <= START_CELLS {
                break;
            }
        }
        None
    }

    /// Spells the `rest` of the word.
    fn spell(&mut self, rest: &str) -> bool {
        if rest.is_empty() {
            return true;
        }
        for (cell, face, length, is_new) in self.choices(rest) {
            let Some(left) = self.tries.checked_sub(1) else { return false };
            self.tries = left;
            let is_extra = is_new && !self.dealer.has_reserved(face);
            let has_room = self.dealer.pins.len() < self.placer.shape.tiles();
            if is_extra && !(has_room && self.dealer.reserve(face)) {
                continue;
            }
            if is_new {
                self.dealer.lay(cell, face);
            }
            self.path.push(cell);
            let is_laid = !is_new || self.board.lay(cell, face, &self.path);
            if is_laid && self.spell(&rest[length..]) {
                return true;
            }
            self.path.pop();
            if is_new {
                self.board.lift(cell);
                self.dealer.laid -= 1;
            }
            if is_extra {
                self.dealer.release(face);
            }
        }
        false
    }

    /// Where the next tile may go, in random order but with tiles already there first. Each choice is
    /// a cell, its face, the bytes that it spells, and whether the tile is new.
    fn choices(&mut self, rest: &str) -> Vec<(CellIndex, Face, usize, bool)> {
        let topology = self.placer.shape.topology;
        let count = topology.rows * topology.columns;
        let cells: Vec<usize> = match self.path.len() {
            1.. => topology.onward(&self.path).collect(),
            0 if count <= START_CELLS => (0..count).collect(),
            0 => {
                let anywhere = (0..START_CELLS).map(|_| self.random.below(count));
                anywhere.chain(self.dealer.laid_pins().iter().map(|pin| pin.cell.index())).collect()
            }
        };
        let openings = self.placer.openings(rest);
        let mut choices = Vec::new();
        for cell in
            cells.into_iter().map(CellIndex::new).filter(|&cell| !self.placer.shape.is_hole(cell))
        {
            let shown = (!self.board.is_empty(cell)).then(|| self.board.faces[cell.index()]);
            if self.placer.reuse || !self.path.contains(&cell) {
                let fitting =
                    openings.iter().filter(|(face, _)| shown.is_none_or(|shown| shown == *face));
                choices
                    .extend(fitting.map(|&(face, length)| (cell, face, length, shown.is_none())));
            }
        }
        self.random.shuffle(&mut choices);
        choices.sort_by_key(|&(.., is_new)| is_new);
        choices
    }
}

/// A matching of pinned tiles to the dice that can show them.
#[derive(Clone)]
struct Dealer<'a> {
    supply: &'a Supply,
    /// The order in which dice are offered.
    dice: Vec<Die>,
    /// The first `laid` are on the board. The others are reserved, and have a die but no cell yet.
    pins: Vec<PinnedTile>,
    laid: usize,
}

impl<'a> Dealer<'a> {
    fn new(supply: &'a Supply) -> Self {
        Self { supply, dice: supply.dice().collect(), pins: Vec::new(), laid: 0 }
    }

    fn laid_pins(&self) -> &[PinnedTile] {
        &self.pins[..self.laid]
    }

    fn has_reserved(&self, face: Face) -> bool {
        self.pins[self.laid..].iter().any(|pin| pin.face == face)
    }

    fn reserved_pin(&self, face: Face) -> usize {
        self.pins.iter().rposition(|pin| pin.face == face).expect("the face is reserved")
    }

    /// Gives a reserved tile its cell.
    fn lay(&mut self, cell: CellIndex, face: Face) {
        let pin = self.reserved_pin(face);
        self.pins[pin].cell = cell;
        self.pins.swap(pin, self.laid);
        self.laid += 1;
    }

    fn release(&mut self, face: Face) {
        self.pins.swap_remove(self.reserved_pin(face));
    }

    /// Reserves a tile, if the dice can be dealt so that each pin has its own.
    fn reserve(&mut self, face: Face) -> bool {
        self.pins.push(PinnedTile { cell: CellIndex::default(), face, die: Die::NONE });
        let dealt = self.dice.is_empty()
            || self.deal(self.pins.len() - 1, &mut vec![false; self.dice.len()]);
        if !dealt {
            self.pins.pop();
        }
        dealt
    }

    /// Finds a die for a pin, moving other pins to other dice along an augmenting path if need be.
    fn deal(&mut self, pin: usize, asked: &mut [bool]) -> bool {
        for index in 0..self.dice.len() {
            let die = self.dice[index];
            if !self.supply.can_show(die, self.pins[pin].face)
                || std::mem::replace(&mut asked[index], true)
            {
                continue;
            }
            if self
                .pins
                .iter()
                .position(|other| other.die == die)
                .is_none_or(|holder| self.deal(holder, asked))
            {
                self.pins[pin].die = die;
                return true;
            }
        }
        false
    }
}
