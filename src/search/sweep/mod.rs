//! The sweep: one pass over the trie for a whole *block* of small boards of one shape.
//!
//! A *state* is a board and a path on it. Each prefix of the trie has a list of the states that spell
//! it, and an edge of the trie is tried on a vector register of states at once. So the trie is read
//! once, and the cost of visiting a node is shared by thousands of boards. `docs/architecture.md`
//! follows one board through it.
//!
//! | File | Job |
//! |---|---|
//! | `records` | Turns each board into eight sets of cells, from which any tile's cells take two ANDs |
//! | `descent` | Goes down the trie, and makes the list of each prefix from that of its parent |
//! | `list`, `page` | Store the states |
//! | `results` | Adds each word to the boards that spell it |
//! | `limits` | Gives up on a block that grows too large, so that a smaller one can be tried |

mod cell_set;
mod descent;
mod limits;
mod list;
mod page;
mod records;
mod results;
#[cfg(test)]
mod tests;

use gridlex_base::prelude::*;

use self::cell_set::CellSet;
use self::descent::{DescentInput, LevelLists};
use self::limits::{Abandoned, BlockLimits};
pub(super) use self::records::MAX_BOARDS;
use self::records::{Coder, PLANES, Records};
use self::results::BlockResults;
pub(super) use self::results::Keep;
use super::cpu::{Cpu, Register};
use super::features::{Features, Wanted};
use super::solution::Totals;
use crate::board::{Board, Topology};
use crate::cancel::Cancel;
use crate::dictionary::{Dictionary, Trie};
use crate::rules::Rules;

/// Like the kernel, it leaves blanks, reuse and straight lines to the walk. A set of cells must fit
/// one lane, which is 32 bits of a register. Paths are traced afterwards, for the words it finds.
pub(super) const HANDLES: Features = Features {
    all_moves: true,
    orthogonal_moves: true,
    wrap: true,
    paths: true,
    cells: u32::CAPACITY,
    ..Features::NONE
};

/// With fewer boards of one shape, lists are too short to fill registers, and the kernel is faster.
const FEWEST_BOARDS: usize = 4096;
/// A small trie is quick to pass over, so then one board for this many words is enough.
const WORDS_PER_BOARD: usize = 32;

/// If a block visits more states than this in all, it loses more in the cache than it gains from long lists. The
/// widest registers need longer ones.
const fn block_states(lanes: usize) -> u64 {
    if lanes < 16 { 17_000_000 } else { 45_000_000 }
}

/// What every board of a batch is searched with.
#[derive(Clone, Copy)]
pub(super) struct SweepContext<'a> {
    pub trie: &'a Trie,
    pub dictionary: &'a Dictionary,
    pub rules: &'a Rules,
    pub cancel: &'a Cancel,
}

/// The memory for boards whose sets of cells fit `S`. It is kept from one block to the next.
#[derive(Default)]
struct SweepMemory<S> {
    records: Option<Box<Records<S>>>,
    lists: LevelLists<S>,
}

/// One thread's sweep, for one trie and one set of rules.
pub(super) struct Sweep {
    pub cpu: Cpu,
    /// How many boards the next block may have. It follows what the last ones needed.
    block: usize,
    /// The rows, columns and position of each board that may be swept. Sorting it groups the shapes.
    shapes: Vec<((u8, u8), u16)>,
    /// The positions of the boards of the shape that is being swept.
    members: Vec<u16>,
    /// For each board of the block, whether its answer is in `results`.
    is_swept: Vec<bool>,
    coder: Coder,
    pub results: BlockResults,
    /// Boards of up to 16 cells have sets of 16 bits, so twice as many states fit a register.
    narrow: SweepMemory<u16>,
    wide: SweepMemory<u32>,
    /// How many states the last block visited.
    pub states: u64,
}

impl Sweep {
    pub(super) fn new(cpu: Cpu, rules: &Rules) -> Self {
        Self {
            cpu,
            block: MAX_BOARDS / 2,
            shapes: Vec::new(),
            members: Vec::new(),
            is_swept: Vec::new(),
            coder: Coder::default(),
            results: BlockResults::new(rules),
            narrow: SweepMemory::default(),
            wide: SweepMemory::default(),
            states: 0,
        }
    }

    /// Whether a sweep can repay itself on this many boards, with a dictionary of this many words.
    pub(super) fn suits(boards: usize, words: usize, keep: Keep) -> bool {
        // The sweep joins words into text much faster than the kernel, so it repays itself sooner.
        let fewest = if keep == Keep::Text { FEWEST_BOARDS / 4 } else { FEWEST_BOARDS };
        boards >= (words / WORDS_PER_BOARD).clamp(2, fewest)
    }

    /// Sweeps what it can of a block at the start of `boards`, and returns the block's length.
    pub(super) fn run(&mut self, context: SweepContext, boards: &[Board], keep: Keep) -> usize {
        match self.cpu {
            Cpu::Portable => boards.len(),
            Cpu::Simd128(cpu) => self.run_on(cpu, context, boards, keep),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(cpu) => self.run_on(cpu, context, boards, keep),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512(cpu) => self.run_on(cpu, context, boards, keep),
        }
    }

    fn run_on<R: Register>(
        &mut self,
        cpu: R,
        context: SweepContext,
        boards: &[Board],
        keep: Keep,
    ) -> usize {
        loop {
            // Blocks of equal length leave no short one at the end.
            let length = boards.len().div_ceil(boards.len().div_ceil(self.block));
            let outcome = self.try_block(cpu, context, &boards[..length], keep);
            match outcome {
                Ok(()) => {
                    self.block = self.next_block(length, block_states(R::COUNT));
                    return length;
                }
                Err(Abandoned::TooLarge) => {
                    self.narrow.lists = LevelLists::default();
                    self.wide.lists = LevelLists::default();
                    self.block = length.div_ceil(3);
                }
                Err(Abandoned::Cancelled) => {
                    self.forget();
                    return length;
                }
            }
        }
    }

    /// The best length for the next block, if its boards are like the `length` that were just swept.
    fn next_block(&self, length: usize, best_states: u64) -> usize {
        let scaled = |wanted: u64, used: u64| {
            (length as u64 * wanted / used.max(1)).min(MAX_BOARDS as u64) as usize
        };
        let for_speed = scaled(best_states, self.states).max(2 * FEWEST_BOARDS);
        let for_memory = scaled(BlockLimits::WORDS as u64 * 7 / 8, self.results.logged() as u64);
        // After a block was abandoned, the length at most doubles each time.
        for_speed.min(for_memory).min(2 * self.block).max(1)
    }

    /// Sweeps each shape of which the block has enough boards. The rest are left to the kernel.
    fn try_block(
        &mut self,
        cpu: impl Register,
        context: SweepContext,
        boards: &[Board],
        keep: Keep,
    ) -> Result<(), Abandoned> {
        let SweepContext { dictionary, rules, cancel, .. } = context;
        self.is_swept.clear();
        self.is_swept.resize(boards.len(), false);
        self.results.start(boards.len(), keep);
        let fits = |board: &Board| {
            (1..=HANDLES.cells).contains(&board.cell_count())
                && board.language().folds_like(dictionary.language())
                && HANDLES.cover(Features::needed(board, rules, Wanted::Totals))
        };
        let fitting = boards.iter().zip(0..).filter(|(board, _)| fits(board));
        self.shapes.clear();
        self.shapes
            .extend(fitting.map(|(board, at)| ((board.rows() as u8, board.columns() as u8), at)));
        self.shapes.sort_unstable();
        let limits = &mut BlockLimits::new(boards.len(), cancel);
        for alike in self.shapes.chunk_by(|a, b| a.0 == b.0) {
            if !Self::suits(alike.len(), dictionary.word_count(), keep) {
                continue;
            }
            self.members.clear();
            self.members.extend(alike.iter().map(|&(_, at)| at));
            let Self { members, coder, results, narrow, wide, .. } = self;
            let group = ShapeGroup { context, boards, members, coder };
            if boards[usize::from(alike[0].1)].cell_count() <= u16::CAPACITY {
                group.sweep(cpu, narrow, results, limits)?;
            } else {
                group.sweep(cpu, wide, results, limits)?;
            }
            self.members.iter().for_each(|&at| self.is_swept[usize::from(at)] = true);
        }
        self.results.finish(boards.len(), dictionary.table().expect("the trie was made from it"));
        self.states = limits.states;
        Ok(())
    }

    /// Leaves no board swept.
    pub(super) fn forget(&mut self) {
        self.is_swept.clear();
        self.results.start(0, Keep::Totals);
        self.states = 0;
    }

    /// The totals of the board at this position of the last block, if it was swept.
    #[inline]
    pub(super) fn totals(&self, at: usize) -> Option<Totals> {
        (self.is_swept.get(at) == Some(&true)).then(|| self.results.totals(at))
    }
}

/// The boards of a block that have one shape.
struct ShapeGroup<'a> {
    context: SweepContext<'a>,
    boards: &'a [Board],
    /// Their positions in the block. Those whose tiles cannot be coded are taken out.
    members: &'a mut Vec<u16>,
    coder: &'a mut Coder,
}

impl ShapeGroup<'_> {
    fn sweep<S: CellSet>(
        self,
        cpu: impl Register,
        SweepMemory { records, lists }: &mut SweepMemory<S>,
        results: &mut BlockResults,
        limits: &mut BlockLimits,
    ) -> Result<(), Abandoned> {
        let Self { context: SweepContext { trie, rules, .. }, boards, members, coder } = self;
        let topology = Topology::of(&boards[usize::from(members[0])], rules);
        let records = records.get_or_insert_with(|| {
            let records = vec![[S::default(); PLANES]; MAX_BOARDS];
            records.try_into().ok().expect("it has that length")
        });
        coder.clear();
        members.retain(|&at| {
            let record = coder.record(trie, &boards[usize::from(at)], rules);
            record.map(|record| records[usize::from(at)] = record).is_some()
        });
        let input = DescentInput {
            trie,
            min_length: rules.min_length,
            topology,
            boards: members,
            records,
            readings: &coder.readings,
        };
        descent::run(cpu, &input, lists, results, limits)
    }
}
