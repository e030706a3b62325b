//! Words as the tiles that spell them, each with the tile to start from.

use rayon::prelude::*;

use super::Unsuited;
use crate::board::TileId;
use crate::dictionary::{Rank, WordTable};
use crate::search::grid::Grid;
use crate::text::letter_count;

/// How far from the anchor a pattern is tested before its path is looked for.
pub(super) const REACH: usize = 3;
/// Stands where a word has ended. No pattern has a hole.
pub(super) const NO_TILE: u8 = TileId::HOLE.0 as u8;
/// The words in one thread's unit of work.
const TASK_WORDS: usize = 4096;
/// Tiles such as `a`, `aa` and `aaa` would spell a word in countless ways.
const MAX_TRIES_PER_CHARACTER: usize = 64;
/// What a cell costs a pattern when the rows rule it out, with a search from it as 1.
const ROW_COST: f32 = 0.002;

/// The tiles on one side of an anchor, the nearest first.
pub(super) type Side = [u8; REACH];

/// One way to spell a word. It runs backwards, which is all the same to a path.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub rank: Rank,
    /// Where its anchor is in [`Patterns::tiles`]. [`NO_TILE`] ends it on both sides.
    pub middle: u32,
    pub sides: [Side; 2],
}

impl Pattern {
    /// Equal for those with the same sides.
    pub(super) fn key(&self) -> u64 {
        let [[a, b, c], [d, e, f]] = self.sides;
        u64::from_be_bytes([0, 0, a, b, d, e, c, f])
    }
}

pub(super) struct Patterns {
    pub tiles: Vec<u8>,
    /// Indexed by the anchor's byte, and each in rank order.
    pub by_anchor: Vec<Vec<Pattern>>,
}

impl Patterns {
    /// Those of every word that is long enough, and that the board has the tiles for.
    pub(super) fn new(grid: Grid, table: &WordTable) -> Result<Self, Unsuited> {
        let spell = |first: usize| {
            let (mut speller, mut word) = (Speller::new(grid), Vec::new());
            for rank in first..table.len().min(first + TASK_WORDS) {
                if letter_count(table.word(rank)) >= grid.rules.min_length {
                    word.clear();
                    word.extend(table.word(rank).chars());
                    speller.tries = MAX_TRIES_PER_CHARACTER * word.len();
                    speller.spell(Rank(rank as u32), &word)?;
                }
            }
            Ok((speller.tiles, speller.patterns))
        };
        let parts = (0..table.len()).into_par_iter().step_by(TASK_WORDS).map(spell);
        let mut all = Self { tiles: Vec::new(), by_anchor: vec![Vec::new(); 256] };
        for (tiles, patterns) in parts.collect::<Result<Vec<_>, _>>()? {
            let end = u32::try_from(all.tiles.len() + tiles.len()).map_err(|_| Unsuited)?;
            for pattern in patterns {
                let middle = end - tiles.len() as u32 + pattern.middle;
                let anchor = usize::from(tiles[pattern.middle as usize]);
                all.by_anchor[anchor].push(Pattern { middle, ..pattern });
            }
            all.tiles.extend(tiles);
        }
        Ok(all)
    }
}

struct Speller<'a> {
    grid: Grid<'a>,
    /// For each byte, the chance that a step can be taken to that tile.
    chances: [f32; 256],
    tries: usize,
    /// The tiles for the end of the word, the last first.
    chosen: Vec<u8>,
    tiles: Vec<u8>,
    patterns: Vec<Pattern>,
}

impl<'a> Speller<'a> {
    fn new(grid: Grid<'a>) -> Self {
        let (counts, cells) = (&grid.layout.padded.counts, grid.board.cell_count() as f32);
        let mut chances = std::array::from_fn(|byte| 7.0 * counts[byte] as f32 / cells);
        chances[usize::from(NO_TILE)] = 1.0;
        let (chosen, patterns) = Default::default();
        Self { grid, chances, tries: 0, chosen, tiles: vec![NO_TILE; REACH], patterns }
    }

    /// Adds a pattern for each way to spell what is left of a word.
    fn spell(&mut self, rank: Rank, mut left: &[char]) -> Result<(), Unsuited> {
        let depth = self.chosen.len();
        while !left.is_empty() {
            self.tries = self.tries.checked_sub(1).ok_or(Unsuited)?;
            // Nearly always one tile fits, and only the others need a call of their own.
            let (mut next, mut outcome, grid) = (None, Ok(()), self.grid);
            grid.matches(left, |found| {
                if found.is_whole
                    && let Some(other) = next.replace(found)
                {
                    self.chosen.push(other.tile.byte());
                    let before = &left[..left.len() - other.length];
                    outcome = std::mem::replace(&mut outcome, Ok(())).and(self.spell(rank, before));
                    self.chosen.pop();
                }
            });
            outcome?;
            let Some(found) = next else { break };
            self.chosen.push(found.tile.byte());
            left = &left[..left.len() - found.length];
        }
        if left.is_empty() {
            self.add(rank);
        }
        self.chosen.truncate(depth);
        Ok(())
    }

    fn add(&mut self, rank: Rank) {
        let first = self.tiles.len() - REACH;
        self.tiles.extend_from_slice(&self.chosen);
        self.tiles.extend([NO_TILE; REACH]);
        let stretches = self.tiles[first..].windows(2 * REACH + 1);
        // The bits of positive numbers are in their order.
        let costs = stretches.map(|stretch| self.cost(stretch).to_bits());
        let (_, start) = costs.zip(first..).min().expect("a word has a tile");
        let middle = start + REACH;
        let sides = [
            std::array::from_fn(|step| self.tiles[middle - 1 - step]),
            std::array::from_fn(|step| self.tiles[middle + 1 + step]),
        ];
        self.patterns.push(Pattern { rank, middle: middle as u32, sides });
    }

    /// The chance that a cell anchors these tiles and so needs a search, plus the cost of the rows.
    #[inline]
    fn cost(&self, stretch: &[u8]) -> f32 {
        let chance = |&tile: &u8| self.chances[usize::from(tile)];
        stretch.iter().map(chance).product::<f32>() + ROW_COST * chance(&stretch[REACH])
    }
}
