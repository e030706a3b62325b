//! Laying given words on an empty board, sharing tiles, with a different die for each cell.

use super::canvas::Canvas;
use super::random::{Purpose, Random};
use super::shape::Shape;
use super::supply::{Die, Face, Supply};
use crate::rules::LoneQ;

/// A cell, its tile, and the die that shows it.
#[derive(Clone, Copy)]
pub(crate) struct Pin {
    pub cell: u32,
    pub face: Face,
    pub die: Die,
}

/// The random search gives up after this many tiles a letter. Starting afresh beats going on.
const TRIES_PER_LETTER: usize = 12;
/// A word that is placed by itself gets this many such searches, each longer than the last.
const SEARCHES_PER_WORD: usize = 6;
/// On a large board, a word's first letter tries only this many empty cells.
const START_CELLS: usize = 64;

pub(crate) struct Placement<'a> {
    pub supply: &'a Supply,
    pub shape: &'a Shape,
    pub reuse: bool,
    pub q: LoneQ,
}

impl Placement<'_> {
    /// One quick, random try at placing all of `words`.
    pub(super) fn place(&self, words: &[&str], random: &mut Random) -> Option<Vec<Pin>> {
        let mut attempt = Attempt::new(self, None, random);
        attempt.tries =
            TRIES_PER_LETTER * words.iter().map(|word| word.chars().count()).sum::<usize>();
        attempt.spell("", words).then_some(attempt.pins)
    }

    /// One try at placing each word in turn on an empty canvas, which gets their paths. It is far
    /// more likely to succeed than [`Self::place`]. Each word takes, of `choices` paths, the one
    /// with the fewest new tiles.
    pub(crate) fn place_in_turn(
        &self,
        words: &[&str],
        choices: usize,
        canvas: &mut Canvas,
        random: &mut Random,
    ) -> Option<Vec<Pin>> {
        let mut attempt = Attempt::new(self, Some(canvas), random);
        for word in words {
            let paths = (0..choices).map_while(|_| attempt.sketch(word));
            let (pins, path) = paths.min_by_key(|(pins, _)| pins.len())?;
            let canvas = attempt.canvas.as_mut()?;
            pins.iter().for_each(|pin| canvas.faces[pin.cell as usize] = pin.face);
            canvas.paths.push(path);
            attempt.pins = pins;
        }
        Some(attempt.pins)
    }

    /// The first of these tiles that cannot have a die of its own beside those before it.
    pub(super) fn first_undealt<'t>(
        &self,
        mut tiles: impl Iterator<Item = &'t str>,
    ) -> Option<&'t str> {
        let mut random = Random::new(0, Purpose::Pilot, 0, 0);
        let mut attempt = Attempt::new(self, None, &mut random);
        tiles.find(|tile| self.supply.face(tile).is_none_or(|face| !attempt.pin(0, face)))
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

struct Attempt<'a, 'c> {
    placement: &'a Placement<'a>,
    /// If there is one, it has a say on each new tile.
    canvas: Option<&'a mut Canvas<'c>>,
    random: &'a mut Random,
    /// The order in which dice are offered.
    dice: Vec<Die>,
    pins: Vec<Pin>,
    /// The cells of the word being spelled.
    path: Vec<u32>,
    tries: usize,
}

impl<'a, 'c> Attempt<'a, 'c> {
    fn new(
        placement: &'a Placement<'a>,
        canvas: Option<&'a mut Canvas<'c>>,
        random: &'a mut Random,
    ) -> Self {
        let mut dice: Vec<Die> = placement.supply.dice().collect();
        random.shuffle(&mut dice);
        Self { placement, canvas, random, dice, pins: Vec::new(), path: Vec::new(), tries: 0 }
    }

    /// Finds a path for one more word, and takes it off again. It gives all the pins that it had then.
    fn sketch(&mut self, word: &str) -> Option<(Vec<Pin>, Vec<u32>)> {
        let before = self.pins.clone();
        (1..=SEARCHES_PER_WORD).find(|search| {
            self.tries = search * TRIES_PER_LETTER * word.chars().count();
            self.spell(word, &[])
        })?;
        let pins = std::mem::replace(&mut self.pins, before);
        let canvas = self.canvas.as_mut()?;
        pins[self.pins.len()..].iter().for_each(|pin| canvas.lift(pin.cell));
        Some((pins, std::mem::take(&mut self.path)))
    }

    /// Spells the `rest` of the current word, then the `later` ones.
    fn spell(&mut self, rest: &str, later: &[&str]) -> bool {
        if rest.is_empty() {
            let Some((next, later)) = later.split_first() else { return true };
            let finished = std::mem::take(&mut self.path);
            let placed = self.spell(next, later);
            self.path = finished;
            return placed;
        }
        for (cell, face, length, is_new) in self.choices(rest) {
            let Some(left) = self.tries.checked_sub(1) else { return false };
            self.tries = left;
            if is_new && !self.pin(cell, face) {
                continue;
            }
            self.path.push(cell);
            let canvas = self.canvas.as_mut().filter(|_| is_new);
            if canvas.is_none_or(|canvas| canvas.lay(cell, face, &self.path))
                && self.spell(&rest[length..], later)
            {
                return true;
            }
            self.path.pop();
            if is_new {
                self.canvas.iter_mut().for_each(|canvas| canvas.lift(cell));
                self.pins.pop();
            }
        }
        false
    }

    /// Where the next tile may go, in random order but with tiles already there first.
    fn choices(&mut self, rest: &str) -> Vec<(u32, Face, usize, bool)> {
        let geometry = self.placement.shape.geometry;
        let count = geometry.rows * geometry.columns;
        let cells: Vec<usize> = match self.path.len() {
            1.. => geometry.onward(&self.path).collect(),
            0 if count <= START_CELLS => (0..count).collect(),
            0 => {
                let anywhere = (0..START_CELLS).map(|_| self.random.below(count));
                anywhere.chain(self.pins.iter().map(|pin| pin.cell as usize)).collect()
            }
        };
        let openings = self.placement.openings(rest);
        let mut choices = Vec::new();
        for cell in cells
            .into_iter()
            .map(|cell| cell as u32)
            .filter(|&cell| !self.placement.shape.is_hole(cell))
        {
            let shown = self.pins.iter().find(|pin| pin.cell == cell).map(|pin| pin.face);
            if self.placement.reuse || !self.path.contains(&cell) {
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

    /// Adds a pin, if the dice can be dealt so that each pin has its own.
    fn pin(&mut self, cell: u32, face: Face) -> bool {
        self.pins.push(Pin { cell, face, die: Die::NONE });
        let dealt = self.dice.is_empty()
            || self.deal(self.pins.len() - 1, &mut vec![false; self.dice.len()]);
        if !dealt {
            self.pins.pop();
        }
        dealt
    }

    /// Finds a die for a pin, moving other pins to other dice if need be.
    fn deal(&mut self, pin: usize, asked: &mut [bool]) -> bool {
        for index in 0..self.dice.len() {
            let die = self.dice[index];
            if !self.placement.supply.can_show(die, self.pins[pin].face)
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
