//! One depth-first pass over the trie, with a list of states for each prefix on the way down.
//!
//! Visiting a node empties its list into a list for each of its children. A tile of several symbols
//! spans several edges, so its states wait in a list of their own until the descent has followed them.
//! Take a Qu tile after the prefix *s*. Expanding *s* puts its states in Qu's list at level 2, and
//! notes a [`PartialReading`]. The descent visits *sq*, though that list may be empty. On the edge to
//! *squ* the reading is complete, and its states join the list of *squ*.

use std::ops::Range;

use super::cell_set::CellSet;
use super::limits::{Abandoned, BlockLimits};
use super::list::{Pool, StateList};
use super::page::{StatePage, StateVector, registers};
use super::records::{CODES, Coder, LEADING_PLANES, LongReading, PLANES, Records};
use super::results::BlockResults;
use crate::board::Topology;
use crate::dictionary::{SYMBOLS, Trie, TrieNode};
use crate::search::bits;
use crate::search::cpu::Register;
use crate::search::spread::Spread;

/// The lists at one depth of the trie: one for each last symbol of a prefix, and then one for each
/// long reading whose first symbol is at this depth.
type SweepLevel<S> = [StateList<S>; SYMBOLS + Coder::MAX_READINGS];

/// The memory that a descent keeps for the next.
#[derive(Default)]
pub(super) struct LevelLists<S> {
    /// Indexed by the length of the prefix. The root's list is the first of level 0.
    levels: Vec<SweepLevel<S>>,
    pool: Pool<S>,
}

/// Boards of one shape, and what they are searched for.
pub(super) struct DescentInput<'a, S> {
    pub trie: &'a Trie,
    pub min_length: usize,
    pub topology: Topology,
    /// The positions of the boards in `records`.
    pub boards: &'a [u16],
    pub records: &'a Records<S>,
    pub readings: &'a [LongReading],
}

/// A prefix on the way down.
struct Prefix {
    node: TrieNode,
    /// The symbols after it that still have states to visit.
    pending: u32,
    /// Its part of [`Descent::partials`].
    partials: Range<usize>,
}

/// A long reading whose first symbols end the current prefix. Its states wait in its list at the
/// level where it started.
#[derive(Clone, Copy)]
struct PartialReading {
    /// The length of the prefix that ends with its first symbol.
    level: usize,
    reading: usize,
}

/// A register of states, ready to be tried on an edge.
#[derive(Clone, Copy)]
struct PreparedStates<V, S> {
    /// The records of the boards, cut down to the cells that may come next.
    planes: [V; PLANES],
    /// The cells that are free once the path has taken its end.
    free: V,
    /// The same states with only the ends that have not been taken yet.
    rest: StateVector<V, S>,
}

struct Descent<'a, R: Register, S> {
    cpu: R,
    input: &'a DescentInput<'a, S>,
    spread: Spread<R>,
    lists: &'a mut LevelLists<S>,
    /// A stack of the unfinished long readings of each prefix on the way down.
    partials: Vec<PartialReading>,
    /// A bit for the first symbol of each reading.
    reading_starts: u32,
    /// Room for one page of states, which is prepared once and then tried on every edge.
    prepared: Vec<PreparedStates<R::Vector, S>>,
}

pub(super) fn run<R: Register, S: CellSet>(
    cpu: R,
    input: &DescentInput<S>,
    lists: &mut LevelLists<S>,
    results: &mut BlockResults,
    limits: &mut BlockLimits,
) -> Result<(), Abandoned> {
    cpu.run(
        #[inline(always)]
        || {
            let rest = StateVector::none(cpu);
            let unused = PreparedStates { planes: [rest.free; PLANES], free: rest.free, rest };
            let starts = input.readings.iter().map(|reading| 1 << reading.symbols()[0]);
            let mut descent = Descent {
                cpu,
                input,
                spread: Spread::new(cpu, input.topology, input.topology.axes(), S::ONES),
                lists,
                partials: Vec::new(),
                reading_starts: starts.fold(0, |all, start| all | start),
                prepared: vec![unused; registers::<R>()],
            };
            descent.run(results, limits)
        },
    )
}

impl<R: Register, S: CellSet> Descent<'_, R, S> {
    #[inline(always)]
    fn run(
        &mut self,
        results: &mut BlockResults,
        limits: &mut BlockLimits,
    ) -> Result<(), Abandoned> {
        let DescentInput { trie, min_length, topology, boards, .. } = *self.input;
        let nodes = trie.nodes();
        let recurrences = trie.recurrences();
        self.lists.seed(boards, u32::MAX >> (32 - topology.rows * topology.columns));

        let mut prefixes: Vec<Prefix> = Vec::new();
        // These are the node to visit, the symbol that led to it, and whether its states must split.
        let mut index = 0;
        let mut symbol = 0;
        let mut must_split = false;
        loop {
            // If the prefix is a word, every board in its list has that word.
            let node = nodes[index];
            let level = prefixes.len();
            let letters = (node.link >> TrieNode::LENGTH_SHIFT) as u8;
            let LevelLists { levels, pool } = &mut *self.lists;
            let list = &mut levels[level][symbol];
            if usize::from(letters) >= min_length.max(1) && !list.is_empty() {
                results.add_word(list, letters, || trie.rank(index as u32));
            }

            // Its states move on to the lists of its children.
            let mut pending = 0;
            if node.children == 0 {
                limits.charge(
                    list.pages().map(StatePage::len).sum(),
                    pool.bytes(),
                    results.logged(),
                )?;
                list.clear(pool);
            } else {
                self.cpu.prefetch(&nodes[node.child(0)]);
                self.cpu.prefetch(&recurrences[node.child(0) / 64]);
                pending = self.expand(level, symbol, node.children, must_split, limits)?;
            }
            let partials =
                prefixes.last().map_or(0, |prefix| prefix.partials.end)..self.partials.len();
            // A child is also worth a visit if it continues a long reading.
            for &partial in &self.partials[partials.clone()] {
                pending |= node.children & 1 << self.symbols_left(partial, level + 1)[0];
            }
            prefixes.push(Prefix { node, pending, partials });

            // The next node is the first pending child of the deepest prefix that has one.
            while prefixes.pop_if(|prefix| prefix.pending == 0).is_some() {}
            let level = prefixes.len();
            let Some(parent) = prefixes.last_mut() else { return Ok(()) };
            symbol = parent.pending.trailing_zeros() as usize;
            parent.pending &= parent.pending - 1;
            index = parent.node.child(symbol);
            // The trie knows whether a single symbol comes again below, but not whether a long tile does.
            must_split = self.advance_readings(parent.partials.clone(), level, symbol)
                | (recurrences[index / 64] >> (index % 64) & 1 == 1);
        }
    }

    /// The symbols of a long reading from the one at `level` on.
    #[inline(always)]
    fn symbols_left(&self, partial: PartialReading, level: usize) -> &[u8] {
        &self.input.readings[partial.reading].symbols()[level - partial.level..]
    }

    /// Follows one edge with the parent's unfinished long readings. The states of any that it
    /// finishes join the child's list, and it returns whether there were some.
    #[inline(always)]
    fn advance_readings(&mut self, partials: Range<usize>, level: usize, symbol: usize) -> bool {
        self.partials.truncate(partials.end);
        let mut has_arrivals = false;
        for at in partials {
            let partial = self.partials[at];
            match *self.symbols_left(partial, level) {
                [last] if usize::from(last) == symbol => {
                    self.lists.ensure_level(level);
                    let levels = &mut self.lists.levels;
                    while let Some(page) = levels[partial.level][SYMBOLS + partial.reading].pop() {
                        levels[level][symbol].push(page);
                    }
                    has_arrivals = true;
                }
                [next, ..] if usize::from(next) == symbol => {
                    self.lists.ensure_level(level);
                    self.partials.push(partial);
                }
                _ => {}
            }
        }
        has_arrivals
    }

    /// Empties one list into the next level, and returns the symbols that got any state.
    ///
    /// A state may stand for several paths that end on different cells. If no word below wants the
    /// last tile again, those paths go on together and the cell need not be marked as used. Otherwise
    /// `must_split` is set: the lowest end is taken and marked, and the others go back on the list.
    #[inline(always)]
    fn expand(
        &mut self,
        level: usize,
        symbol: usize,
        children: u32,
        must_split: bool,
        limits: &mut BlockLimits,
    ) -> Result<u32, Abandoned> {
        self.lists.ensure_level(level + 1);
        let cpu = self.cpu;
        let LevelLists { levels, pool } = &mut *self.lists;
        let [here, below] = levels.get_disjoint_mut([level, level + 1]).expect("both exist");
        let mut edges = u64::from(children);
        if children & self.reading_starts != 0 {
            for (index, reading) in self.input.readings.iter().enumerate() {
                // An earlier prefix may have started this reading and never finished it.
                below[SYMBOLS + index].clear(pool);
                edges |= u64::from(children >> reading.symbols()[0] & 1) << (SYMBOLS + index);
            }
        }
        // As a mask, the flag chooses between the two ways with no branch.
        let if_split = cpu.splat(u32::from(must_split).wrapping_neg());
        let mut reached = 0u64;
        while let Some(page) = here[symbol].pop() {
            limits.charge(page.len(), pool.bytes(), 0)?;
            let prepared = page.load(
                cpu,
                self.input.records,
                &mut self.prepared,
                #[inline(always)]
                |StateVector { boards, free, ends }, mut planes| {
                    // `ends & (ends - 1)` drops the lowest end. Two 16-bit sets share 32 bits, so an
                    // empty one would borrow from the next. Only the padding after the last state
                    // is empty, and there the AND with `ends` still gives nothing.
                    let but_lowest = cpu.and(ends, cpu.sub(ends, cpu.splat(S::ONES)));
                    let postponed = cpu.and(but_lowest, if_split);
                    // This is the lowest end in a split, and otherwise all of them.
                    let current = cpu.and_not(ends, postponed);
                    let still_free = cpu.and_not(free, cpu.and(current, if_split));
                    // The root's ends are every cell, and even a lone one may come first.
                    let near = cpu.or(current, self.spread.beside(cpu, current));
                    let reachable = cpu.and(near, still_free);
                    // Every code has a leading plane, so masking those here serves every edge below.
                    for plane in &mut planes[..LEADING_PLANES] {
                        *plane = cpu.and(*plane, reachable);
                    }
                    PreparedStates {
                        planes,
                        rest: StateVector { boards, free, ends: postponed },
                        free: still_free,
                    }
                },
            );
            pool.give(page);
            if must_split {
                here[symbol].extend(cpu, pool, prepared, |ready| ready.rest);
            }
            for edge in bits(edges).map(|edge| edge as usize) {
                let code = match edge.checked_sub(SYMBOLS) {
                    None => CODES[edge],
                    Some(reading) => self.input.readings[reading].code,
                };
                // The remainder changes nothing, but spares the bounds checks in the loop.
                let [a, b, c] = code.map(|plane| usize::from(plane) % PLANES);
                below[edge].extend(
                    cpu,
                    pool,
                    prepared,
                    #[inline(always)]
                    |PreparedStates { planes, rest, free }| {
                        let ends = cpu.and(cpu.and(planes[a], planes[b]), planes[c]);
                        StateVector { boards: rest.boards, free: *free, ends }
                    },
                );
                reached |= u64::from(!below[edge].is_empty()) << edge;
            }
        }
        let started = bits(reached >> SYMBOLS).map(|reading| reading as usize);
        self.partials.extend(started.map(|reading| PartialReading { level: level + 1, reading }));
        Ok(reached as u32)
    }
}

impl<S: CellSet> LevelLists<S> {
    /// Leaves only the root's list, with a state for each board from which any cell may come next.
    fn seed(&mut self, boards: &[u16], cells: u32) {
        self.levels.iter_mut().flatten().for_each(|list| list.clear(&mut self.pool));
        self.ensure_level(0);
        for boards in boards.chunks(StatePage::<S>::CAPACITY) {
            let mut page = self.pool.take();
            page.seed(boards, cells);
            self.levels[0][0].push(page);
        }
    }

    /// Makes sure that a level exists.
    #[inline(always)]
    fn ensure_level(&mut self, level: usize) {
        if self.levels.len() <= level {
            self.levels.resize_with(level + 1, || std::array::from_fn(|_| StateList::default()));
        }
    }
}
