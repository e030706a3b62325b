//! Words as the tiles that spell them, each with the tile to start from.

use rayon::prelude::*;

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

/// The sieve gave up, and leaves the board to the walk, which prunes harder and reports any halt.
pub(in crate::search) struct Unsuited;

/// The tiles on one side of an anchor, the nearest first.
pub(super) type SideTiles = [u8; REACH];

/// One way to spell a word. It runs backwards, which is harmless since every move can be reversed.
#[derive(Clone, Copy)]
pub(super) struct TilePattern {
    pub rank: Rank,
    /// Where its anchor is in [`Patterns::tiles`]. [`NO_TILE`] ends it on both sides.
    pub middle: u32,
    pub sides: [SideTiles; 2],
}

impl TilePattern {
    /// A sort key that brings together the patterns with the same sides.
    pub(super) fn key(&self) -> u64 {
        let [[a, b, c], [d, e, f]] = self.sides;
        u64::from_be_bytes([0, 0, a, b, d, e, c, f])
    }
}

pub(super) struct Patterns {
    pub tiles: Vec<u8>,
    /// Indexed by the anchor's byte, and each in rank order.
    pub by_anchor: Vec<Vec<TilePattern>>,
}

impl Patterns {
    /// The patterns of every word that is long enough, and that the board has the tiles for.
    pub(super) fn new(grid: Grid, table: &WordTable) -> Result<Self, Unsuited> {
        let spell = |first: usize| {
            let mut speller = PatternSpeller::new(grid);
            let mut word = Vec::new();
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
                all.by_anchor[anchor].push(TilePattern { middle, ..pattern });
            }
            all.tiles.extend(tiles);
        }
        Ok(all)
    }
}

struct PatternSpeller<'a> {
    grid: Grid<'a>,
    /// For each byte, the chance that a step can be taken to that tile.
    chances: [f32; 256],
    tries: usize,
    /// The tiles for the end of the word, the last first.
    chosen: Vec<u8>,
    tiles: Vec<u8>,
    patterns: Vec<TilePattern>,
}

impl<'a> PatternSpeller<'a> {
    fn new(grid: Grid<'a>) -> Self {
        let counts = &grid.layout.padded.counts;
        let cells = grid.board.cell_count() as f32;
        let mut chances = std::array::from_fn(|byte| 7.0 * counts[byte] as f32 / cells);
        chances[usize::from(NO_TILE)] = 1.0;
        let tiles = vec![NO_TILE; REACH];
        Self { grid, chances, tries: 0, chosen: Vec::new(), tiles, patterns: Vec::new() }
    }

    /// Adds a pattern for each way to spell what is left of a word.
    fn spell(&mut self, rank: Rank, mut left: &[char]) -> Result<(), Unsuited> {
        let depth = self.chosen.len();
        while !left.is_empty() {
            self.tries = self.tries.checked_sub(1).ok_or(Unsuited)?;
            // Nearly always one tile fits, and only the others need a call of their own.
            let mut next = None;
            let mut outcome = Ok(());
            let grid = self.grid;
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
        // Positive floats sort as their bits do.
        let costs = stretches.map(|stretch| self.cost(stretch).to_bits());
        let (_, start) = costs.zip(first..).min().expect("a word has a tile");
        let middle = start + REACH;
        let sides = [
            std::array::from_fn(|step| self.tiles[middle - 1 - step]),
            std::array::from_fn(|step| self.tiles[middle + 1 + step]),
        ];
        self.patterns.push(TilePattern { rank, middle: middle as u32, sides });
    }

    /// The chance that a cell anchors these tiles and so needs a search, plus the cost of the rows.
    #[inline]
    fn cost(&self, stretch: &[u8]) -> f32 {
        let chance = |&tile: &u8| self.chances[usize::from(tile)];
        stretch.iter().map(chance).product::<f32>() + ROW_COST * chance(&stretch[REACH])
    }
}
