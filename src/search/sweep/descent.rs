//! One depth-first pass over the trie, with a list of states for each prefix on the way.

use std::ops::Range;

use super::cell_set::Cells;
use super::ledger::Ledger;
use super::limits::{GaveUp, Limits};
use super::list::{List, Pool};
use super::page::{Page, States, registers};
use super::records::{CODES, Coder, LEADING_PLANES, PLANES, Reading, Records};
use super::spread::Spread;
use crate::board::Topology;
use crate::dictionary::{SYMBOLS, Trie, TrieNode};
use crate::search::bits;
use crate::search::cpu::Register;

/// A list for each last symbol, then one for each reading that starts here.
type Level<S> = [List<S>; SYMBOLS + Coder::MAX_READINGS];

/// The memory that a descent keeps for the next.
#[derive(Default)]
pub(super) struct Lists<S> {
    /// By the length of the prefix. The root's list is the first of level 0.
    levels: Vec<Level<S>>,
    pool: Pool<S>,
}

/// Boards of one shape, and what they are searched for.
pub(super) struct Task<'a, S> {
    pub trie: &'a Trie,
    pub min_length: usize,
    pub topology: Topology,
    /// Positions in `records`.
    pub boards: &'a [u16],
    pub records: &'a Records<S>,
    pub readings: &'a [Reading],
}

/// A prefix on the way down.
struct Frame {
    node: TrieNode,
    /// The symbols after it that still have states to visit.
    pending: u32,
    transits: Range<usize>,
}

/// States that are partway through a reading. They wait in a list of the level where it started.
#[derive(Clone, Copy)]
struct Transit {
    level: usize,
    reading: usize,
}

/// A register of states, ready to be tried on an edge.
#[derive(Clone, Copy)]
struct Ready<V, S> {
    /// With only the cells that may come next.
    planes: [V; PLANES],
    free: V,
    /// The states with the ends that are left for later.
    rest: States<V, S>,
}

struct Descent<'a, R: Register, S> {
    cpu: R,
    task: &'a Task<'a, S>,
    spread: Spread<R>,
    lists: &'a mut Lists<S>,
    transits: Vec<Transit>,
    /// A bit for the first symbol of each reading.
    reading_starts: u32,
    /// One page.
    bench: Vec<Ready<R::Vector, S>>,
}

pub(super) fn run<R: Register, S: Cells>(
    cpu: R,
    task: &Task<S>,
    lists: &mut Lists<S>,
    ledger: &mut Ledger,
    limits: &mut Limits,
) -> Result<(), GaveUp> {
    cpu.run(
        #[inline(always)]
        || {
            let rest = States::none(cpu);
            let unused = Ready { planes: [rest.free; PLANES], free: rest.free, rest };
            let starts = task.readings.iter().map(|reading| 1 << reading.symbols()[0]);
            let mut descent = Descent {
                cpu,
                task,
                spread: Spread::new::<S>(cpu, task.topology),
                lists,
                transits: Vec::new(),
                reading_starts: starts.fold(0, |all, start| all | start),
                bench: vec![unused; registers::<R>()],
            };
            descent.run(ledger, limits)
        },
    )
}

impl<R: Register, S: Cells> Descent<'_, R, S> {
    #[inline(always)]
    fn run(&mut self, ledger: &mut Ledger, limits: &mut Limits) -> Result<(), GaveUp> {
        let Task { trie, min_length, topology, boards, .. } = *self.task;
        let (nodes, recurrences) = (trie.nodes(), trie.recurrences());
        self.lists.seed(boards, u32::MAX >> (32 - topology.rows * topology.columns));

        let mut frames: Vec<Frame> = Vec::new();
        let (mut index, mut symbol, mut needs_cell) = (0, 0, false);
        loop {
            let (node, level) = (nodes[index], frames.len());
            let letters = (node.link >> TrieNode::LENGTH_SHIFT) as u8;
            let Lists { levels, pool } = &mut *self.lists;
            let list = &mut levels[level][symbol];
            if usize::from(letters) >= min_length.max(1) && !list.is_empty() {
                ledger.enter(list, letters, || trie.rank(index as u32));
            }
            let mut pending = 0;
            if node.children == 0 {
                limits.charge(list.pages().map(Page::len).sum(), pool.bytes(), ledger.logged())?;
                list.clear(pool);
            } else {
                self.cpu.prefetch(&nodes[node.child(0)]);
                self.cpu.prefetch(&recurrences[node.child(0) / 64]);
                pending = self.expand(level, symbol, node.children, needs_cell, limits)?;
            }
            let transits = frames.last().map_or(0, |frame| frame.transits.end)..self.transits.len();
            for &transit in &self.transits[transits.clone()] {
                pending |= node.children & 1 << self.ahead(transit, level + 1)[0];
            }
            frames.push(Frame { node, pending, transits });

            while frames.pop_if(|frame| frame.pending == 0).is_some() {}
            let level = frames.len();
            let Some(parent) = frames.last_mut() else { return Ok(()) };
            symbol = parent.pending.trailing_zeros() as usize;
            parent.pending &= parent.pending - 1;
            index = parent.node.child(symbol);
            needs_cell = self.carry(parent.transits.clone(), level, symbol)
                | (recurrences[index / 64] >> (index % 64) & 1 == 1);
        }
    }

    /// The symbols that a transit has yet to spell, from that of `level` on.
    #[inline(always)]
    fn ahead(&self, transit: Transit, level: usize) -> &[u8] {
        &self.task.readings[transit.reading].symbols()[level - transit.level..]
    }

    /// Takes a parent's transits down one edge. Returns whether any ended, and so joined the list.
    #[inline(always)]
    fn carry(&mut self, transits: Range<usize>, level: usize, symbol: usize) -> bool {
        self.transits.truncate(transits.end);
        let mut has_arrivals = false;
        for at in transits {
            let transit = self.transits[at];
            match *self.ahead(transit, level) {
                [last] if usize::from(last) == symbol => {
                    self.lists.reach(level);
                    let levels = &mut self.lists.levels;
                    while let Some(page) = levels[transit.level][SYMBOLS + transit.reading].pop() {
                        levels[level][symbol].push(page);
                    }
                    has_arrivals = true;
                }
                [next, ..] if usize::from(next) == symbol => {
                    self.lists.reach(level);
                    self.transits.push(transit);
                }
                _ => {}
            }
        }
        has_arrivals
    }

    /// Empties one list into the next level, and returns the symbols that got any state.
    ///
    /// If a word below may want the last tile again, it matters which of a state's ends the path
    /// used: the lowest is taken, and the others go back on the list. Otherwise all go on together.
    #[inline(always)]
    fn expand(
        &mut self,
        level: usize,
        symbol: usize,
        children: u32,
        needs_cell: bool,
        limits: &mut Limits,
    ) -> Result<u32, GaveUp> {
        self.lists.reach(level + 1);
        let (cpu, Lists { levels, pool }) = (self.cpu, &mut *self.lists);
        let [here, below] = levels.get_disjoint_mut([level, level + 1]).expect("both exist");
        let mut edges = u64::from(children);
        if children & self.reading_starts != 0 {
            for (index, reading) in self.task.readings.iter().enumerate() {
                below[SYMBOLS + index].clear(pool);
                edges |= u64::from(children >> reading.symbols()[0] & 1) << (SYMBOLS + index);
            }
        }
        let if_needed = cpu.splat(u32::from(needs_cell).wrapping_neg());
        let mut reached = 0u64;
        while let Some(page) = here[symbol].pop() {
            limits.charge(page.len(), pool.bytes(), 0)?;
            let bench = page.lay_out(
                cpu,
                self.task.records,
                &mut self.bench,
                #[inline(always)]
                |States { boards, free, ends }, mut planes| {
                    // Only an empty set borrows from the next in its lane, which is empty too.
                    let left = cpu.and(cpu.and(ends, cpu.sub(ends, cpu.splat(S::ONES))), if_needed);
                    let taken = cpu.and_not(ends, left);
                    let after = cpu.and_not(free, cpu.and(taken, if_needed));
                    let open = cpu.and(self.spread.around(cpu, taken), after);
                    for plane in &mut planes[..LEADING_PLANES] {
                        *plane = cpu.and(*plane, open);
                    }
                    Ready { planes, rest: States { boards, free, ends: left }, free: after }
                },
            );
            pool.give(page);
            if needs_cell {
                here[symbol].extend(cpu, pool, bench, |ready| ready.rest);
            }
            for edge in bits(edges).map(|edge| edge as usize) {
                let code = match edge.checked_sub(SYMBOLS) {
                    None => CODES[edge],
                    Some(reading) => self.task.readings[reading].code,
                };
                let [a, b, c] = code.map(|plane| usize::from(plane) % PLANES);
                below[edge].extend(
                    cpu,
                    pool,
                    bench,
                    #[inline(always)]
                    |Ready { planes, rest, free }| {
                        let ends = cpu.and(cpu.and(planes[a], planes[b]), planes[c]);
                        States { boards: rest.boards, free: *free, ends }
                    },
                );
                reached |= u64::from(!below[edge].is_empty()) << edge;
            }
        }
        let started = bits(reached >> SYMBOLS).map(|reading| reading as usize);
        self.transits.extend(started.map(|reading| Transit { level: level + 1, reading }));
        Ok(reached as u32)
    }
}

impl<S: Cells> Lists<S> {
    /// Leaves only the root's list, with a state for each board.
    fn seed(&mut self, boards: &[u16], cells: u32) {
        self.levels.iter_mut().flatten().for_each(|list| list.clear(&mut self.pool));
        self.reach(0);
        for boards in boards.chunks(Page::<S>::CAPACITY) {
            let mut page = self.pool.take();
            page.seed(boards, cells);
            self.levels[0][0].push(page);
        }
    }

    /// Makes sure that a level exists.
    #[inline(always)]
    fn reach(&mut self, level: usize) {
        if self.levels.len() <= level {
            self.levels.resize_with(level + 1, || std::array::from_fn(|_| List::default()));
        }
    }
}
