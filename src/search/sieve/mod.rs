//! The sieve, for a large board whose paths are not wanted.
//!
//! The walk lists every cell on which each prefix can end, and most of those lead nowhere. The sieve
//! starts each word from the middle of its rarest seven tiles instead. That tile is the word's
//! *anchor*, and the three tiles before it and the three after it are its two *sides*.
//!
//! For 1,024 cells that hold one anchor, it works out a row of bits for each side: the cells from
//! which that side can be spelled. Many words share a side, so the rows are cheap, and one AND of two
//! rows rules out nearly every cell for a word. Plain backtracking tries the cells that are left.

mod block;
mod paths;
mod pattern;
mod plan;
mod rows;
mod window;

use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use self::block::CellBlock;
use self::pattern::Unsuited;
use self::pattern::{Patterns, TilePattern};
use self::plan::RoundPlan;
use super::budget::Budget;
use super::features::Features;
use super::grid::{Grid, GridPlace};
use super::walk::ProgressCallback;
use crate::dictionary::{Rank, WordTable};

/// Its windows assume eight neighbours and a byte for each tile, and it stops at a word's first path.
pub(super) const HANDLES: Features =
    Features { all_moves: true, large_points: true, cells: usize::MAX, ..Features::NONE };

/// On fewer cells than this, the walk is done before the sieve has filled its first rows.
const MIN_CELLS: usize = 1 << 14;
/// The sieve has a cost for every word. With up to this many for each cell, it beats the walk.
const WORDS_PER_CELL: usize = 4;
/// With fewer words the walk passes most cells by. Each word takes some 50 bytes.
const WORDS: RangeInclusive<usize> = 1000..=1 << 22;
/// The most blocks of one anchor that are searched at once, before its found words are dropped.
const MAX_ROUND: usize = 16;

pub(super) struct Sieve<'a> {
    pub grid: Grid<'a>,
    pub budget: &'a Budget<'a>,
    pub progress: Option<&'a ProgressCallback>,
}

impl Sieve<'_> {
    /// Whether it is worth trying, for a dictionary of this many words.
    pub(super) fn suits(grid: Grid, words: usize) -> bool {
        // WebAssembly leaves it out, to keep the download small.
        cfg!(not(target_family = "wasm"))
            && grid.board.cell_count() >= MIN_CELLS.max(words / WORDS_PER_CELL)
            && WORDS.contains(&words)
            && !grid.layout.padded.is_monotonous
    }

    /// The ranks of the words on the board, in order.
    pub(super) fn run(&self, table: &WordTable) -> Result<Vec<Rank>, Unsuited> {
        crate::threads();
        let Patterns { tiles, by_anchor } = Patterns::new(self.grid, table)?;
        let counts = &self.grid.layout.padded.counts;
        let work =
            |anchor: usize, patterns: &[TilePattern]| (counts[anchor] * patterns.len()) as u64;
        let total = by_anchor.iter().enumerate().map(|(tile, all)| work(tile, all));
        let total = total.sum::<u64>().max(1);
        let done = AtomicU64::new(0);
        let spare = Mutex::default();
        let search = |(anchor, patterns): (usize, Vec<TilePattern>)| {
            let weight = patterns.len();
            self.search(anchor as u8, patterns, &tiles, &spare, |cells| {
                if let Some(progress) = self.progress {
                    let share = (cells * weight) as u64;
                    progress(done.fetch_add(share, Ordering::Relaxed) + share, total);
                }
            })
        };
        let anchors = by_anchor.into_par_iter().enumerate().with_max_len(1);
        let found = anchors.filter(|(_, patterns)| !patterns.is_empty()).map(search);
        let mut is_found = vec![false; table.len()];
        for rank in found.collect::<Result<Vec<_>, _>>()?.into_iter().flatten() {
            is_found[rank.index()] = true;
        }
        Ok((0..)
            .zip(is_found)
            .filter_map(|(rank, is_found)| is_found.then_some(Rank(rank)))
            .collect())
    }

    /// The ranks of those patterns of one anchor that are on the board. The rounds do not depend
    /// on the threads, so neither do the steps. `passed` is told of cells that are done with.
    fn search(
        &self,
        anchor: u8,
        mut patterns: Vec<TilePattern>,
        tiles: &[u8],
        spare: &Mutex<Vec<CellBlock>>,
        passed: impl Fn(usize),
    ) -> Result<Vec<Rank>, Unsuited> {
        let padded = &self.grid.layout.padded;
        let mut cells = memchr::memchr_iter(anchor, &padded.bytes).map(|place| place as GridPlace);
        patterns.sort_unstable_by_key(TilePattern::key);
        let mut ranks = Vec::new();
        let mut done = 0;
        while !patterns.is_empty() && done < padded.counts[usize::from(anchor)] {
            // Early rounds are short, since they find most of the words.
            let length = (done / 2).clamp(rows::CELLS, MAX_ROUND * rows::CELLS);
            let round = Vec::from_iter(cells.by_ref().take(length - length % rows::CELLS));
            let plan = RoundPlan::new(&patterns);
            let search = |places| {
                let spare = || spare.lock().expect("nothing panics with the lock");
                let mut block = spare().pop().unwrap_or_default();
                let found = block.search(padded, places, &plan, tiles, self.budget);
                spare().push(block);
                found
            };
            let found = round.par_chunks(rows::CELLS).map(search);
            let mut is_found = vec![false; patterns.len()];
            for index in found.collect::<Result<Vec<_>, _>>()?.into_iter().flatten() {
                is_found[index] = true;
            }
            let mut is_found = is_found.into_iter();
            let found = patterns.extract_if(.., |_| is_found.next() == Some(true));
            ranks.extend(found.map(|pattern| pattern.rank));
            done += round.len();
            passed(round.len());
        }
        passed(padded.counts[usize::from(anchor)] - done);
        Ok(ranks)
    }
}
