//! The entries and the readings of a board's tiles, with each letter as a number.

use std::collections::HashMap;

use crate::board::{Board, Cell, Reading, Readings, TileId, Tiles, Topology};
use crate::rules::{Rules, Step};
use crate::text::letters;

/// Letters are numbered in the order in which the entries first use them.
pub(super) type Letter = u32;

/// What one tile can spell.
#[derive(Clone)]
pub(super) enum TileLetters {
    Hole,
    /// This letter, anywhere in a word.
    One(Letter),
    Blank,
    Several(Vec<Spelling>),
}

#[derive(Clone)]
pub(super) struct Spelling {
    pub letters: Vec<Letter>,
    /// Whether it may stand in a word, by whether it is first there and then whether it is last.
    pub is_allowed: [[bool; 2]; 2],
}

#[derive(Clone)]
pub(super) struct Lettering<'a> {
    tiles: &'a Tiles,
    /// By tile id.
    table: Vec<TileLetters>,
    pub words: Vec<Vec<Letter>>,
    pub topology: Topology,
    /// The moves. A board with none has one that stays in place, for words of one tile.
    pub steps: Vec<Step>,
    pub reuses_tiles: bool,
}

impl<'a> Lettering<'a> {
    pub(super) fn new(board: &'a Board, rules: &Rules, words: &[&str]) -> Self {
        let mut numbers = HashMap::new();
        let mut numbered = |text: &str| -> Vec<Letter> {
            let number = |letter: &str| match numbers.get(letter) {
                Some(&number) => number,
                None => {
                    let next = numbers.len() as Letter;
                    numbers.insert(letter.to_owned(), next);
                    next
                }
            };
            letters(text).map(number).collect()
        };
        let words = words.iter().map(|word| numbered(word)).collect();
        let tiles = board.tiles();
        let readings = Readings::new(board, rules);
        let tile_letters = |id| match readings.of(tiles, TileId(id)) {
            Reading::Nothing => TileLetters::Hole,
            Reading::AnyLetter => TileLetters::Blank,
            reading => {
                let spellings = Vec::from_iter(reading.options().map(|text| Spelling {
                    letters: numbered(text.letters),
                    is_allowed: [false, true].map(|is_first| {
                        [false, true].map(|is_last| text.place.allows(is_first, is_last))
                    }),
                }));
                match &spellings[..] {
                    [only] if only.letters.len() == 1 && only.is_allowed == [[true; 2]; 2] => {
                        TileLetters::One(only.letters[0])
                    }
                    _ => TileLetters::Several(spellings),
                }
            }
        };
        let table = (0..tiles.id_count() as u32).map(tile_letters).collect();
        let topology = Topology::of(board, rules);
        let mut steps = Vec::from_iter(topology.steps());
        if steps.is_empty() {
            steps.push((0, 0));
        }
        Self { tiles, table, words, topology, steps, reuses_tiles: rules.reuse }
    }

    /// The same search from the other end: each word, tile and move is turned round.
    pub(super) fn mirrored(&self) -> Self {
        let mut mirror = self.clone();
        mirror.words.iter_mut().for_each(|word| word.reverse());
        mirror.steps.iter_mut().for_each(|(down, across)| (*down, *across) = (-*down, -*across));
        for tile in &mut mirror.table {
            let TileLetters::Several(spellings) = tile else { continue };
            for spelling in spellings {
                let [[inside, last], [first, whole]] = spelling.is_allowed;
                spelling.letters.reverse();
                spelling.is_allowed = [[inside, first], [last, whole]];
            }
        }
        mirror
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Topology { rows, columns, .. } = self.topology;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    #[inline(always)]
    pub(super) fn tile(&self, cell: Cell) -> &TileLetters {
        &self.table[self.tiles.id(cell.row * self.topology.columns + cell.column).0 as usize]
    }

    /// The cell one step on, if there is one.
    #[inline(always)]
    pub(super) fn after(&self, cell: Cell, (down, across): Step) -> Option<Cell> {
        let row = cell.row.wrapping_add_signed(down);
        let column = cell.column.wrapping_add_signed(across);
        if row < self.topology.rows && column < self.topology.columns {
            return Some(Cell { row, column }).filter(|_| (down, across) != (0, 0));
        }
        let index = self.topology.locate(row as isize, column as isize)?;
        Some(Cell { row: index / self.topology.columns, column: index % self.topology.columns })
    }
}
