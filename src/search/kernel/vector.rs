//! The vector kernel: the portable kernel's step, on a whole register of states at once.
//!
//! States are stored a field to an array. A slot set is `W` words of 32 bits, one or two.

#![allow(unsafe_code)]

use std::array::from_fn;

use super::blocks::{self, BLOCK, GaveUp, OVERHANG, STACK, StateBlock};
use super::slots::{SlotSet, Slots};
use super::word_set::{HITS, WordSet};
use crate::dictionary::{SYMBOLS, Trie, TrieNode};
use crate::search::cpu::Lanes;

/// The fewest lanes in a register, which sizes what is kept for each register.
const MIN_LANES: usize = 4;
const MAX_GROUPS: usize = SYMBOLS.div_ceil(MIN_LANES.ilog2() as usize);
/// The distance between fields. The excess keeps them from sharing cache sets.
const STRIDE: usize = STACK + 80;
const CHILDREN: usize = 0;
const LINK: usize = 1;
/// The first of two fields each.
const FREE: usize = 2;
const MOVES: usize = 4;

/// Empty until first used.
#[derive(Default)]
pub(super) struct Stacks(Option<StackMemory>);

struct StackMemory {
    /// The fields of one stack, then those of the other.
    stacks: Box<[StackField; 12]>,
    new_states: Box<NewStates>,
}

type Stack = [StackField];

#[derive(Clone)]
#[repr(align(64))]
struct StackField([u32; STRIDE]);

impl StackMemory {
    #[inline(never)]
    fn new() -> Self {
        let field = [0; BLOCK];
        let masks = [0; BLOCK / MIN_LANES];
        let new_states = NewStates {
            index: field,
            children: field,
            link: field,
            free: [field; 2],
            open: [field; 2],
            may_end: masks,
            has_move: masks,
        };
        // Made on the heap, since a thread's stack may be too small for them.
        let stacks = vec![StackField([0; STRIDE]); 12].into_boxed_slice().try_into().ok();
        Self { stacks: stacks.expect("there are twelve fields"), new_states: Box::new(new_states) }
    }
}

/// What a step needs to know about the board.
struct Tables<L: Lanes, const W: usize> {
    next: [[u32; 64]; W],
    lasts: [L::Vector; W],
    /// For each group of log2(`COUNT`) symbols, the slots that hold each subset of it.
    holding: [[L::Vector; MAX_GROUPS]; W],
}

impl<L: Lanes, const W: usize> Tables<L, W> {
    const GROUP_BITS: usize = L::COUNT.ilog2() as usize;
    const GROUPS: usize = SYMBOLS.div_ceil(Self::GROUP_BITS);

    #[inline(always)]
    fn new<S: SlotSet>(cpu: L, slots: &Slots<S>) -> Self {
        /// For each bit of a lane's number, all ones in the lanes that have it.
        const HAS_BIT: [[u32; 16]; 4] = {
            let mut rows = [[0; 16]; 4];
            let mut at = 0;
            while at < 64 {
                rows[at / 16][at % 16] = ((at as u32 % 16) >> (at / 16) & 1).wrapping_neg();
                at += 1;
            }
            rows
        };
        let zero = cpu.splat(0);
        let mut tables =
            Self { next: [[0; 64]; W], lasts: [zero; W], holding: [[zero; MAX_GROUPS]; W] };
        for w in 0..W {
            for slot in 0..32 * W {
                tables.next[w][slot] = word(slots.next[slot], w);
            }
            tables.lasts[w] = cpu.splat(word(slots.lasts, w));
            for symbol in 0..SYMBOLS {
                let lanes = cpu.read(&HAS_BIT[symbol % Self::GROUP_BITS]);
                let table = &mut tables.holding[w][symbol / Self::GROUP_BITS];
                *table = cpu.or(*table, cpu.and(lanes, cpu.splat(word(slots.holding[symbol], w))));
            }
        }
        tables
    }

    /// Word `w` of the slots that hold any of each lane's symbols.
    #[inline(always)]
    fn holding(&self, cpu: L, symbols: L::Vector, w: usize) -> L::Vector {
        let mut slots = cpu.permute(self.holding[w][0], symbols);
        for group in 1..Self::GROUPS {
            let subset = cpu.shift_right(symbols, (group * Self::GROUP_BITS) as u32);
            slots = cpu.or(slots, cpu.permute(self.holding[w][group], subset));
        }
        slots
    }
}

#[inline(always)]
fn word(set: impl SlotSet, w: usize) -> u32 {
    (set.into() >> (32 * w)) as u32
}

pub(super) fn search<L: Lanes, S: SlotSet, const W: usize>(
    cpu: L,
    trie: &Trie,
    slots: &Slots<S>,
    stacks: &mut Stacks,
    words: &mut WordSet,
) -> Result<u64, GaveUp> {
    cpu.run(
        #[inline(always)]
        || search_inlined::<L, S, W>(cpu, trie, slots, stacks, words),
    )
}

#[inline(always)]
fn search_inlined<L: Lanes, S: SlotSet, const W: usize>(
    cpu: L,
    trie: &Trie,
    slots: &Slots<S>,
    Stacks(memory): &mut Stacks,
    words: &mut WordSet,
) -> Result<u64, GaveUp> {
    const { assert!(S::CAPACITY == 32 * W && W <= 2) };
    const { assert!(L::COUNT.is_power_of_two() && MIN_LANES <= L::COUNT && L::COUNT <= OVERHANG) };
    let memory = memory.get_or_insert_with(StackMemory::new);
    let nodes = trie.nodes();
    let tables = Tables::<L, W>::new(cpu, slots);
    let root = nodes[0];
    let stack = &mut memory.stacks;
    let mut starts = slots.firsts;
    let mut seeds = 0;
    for at in (0..S::CAPACITY).step_by(L::COUNT) {
        cpu.write(&mut stack[CHILDREN].0[at..], cpu.splat(root.children));
        cpu.write(&mut stack[LINK].0[at..], cpu.splat(root.link));
        (0..W).for_each(|w| cpu.write(&mut stack[FREE + w].0[at..], cpu.splat(u32::MAX)));
    }
    while starts != S::EMPTY {
        (0..W).for_each(|w| stack[MOVES + w].0[seeds] = word(starts ^ starts.without_lowest(), w));
        starts = starts.without_lowest();
        seeds += 1;
    }
    let below = slots.below.first_chunk().expect("there are 128");
    blocks::run(
        seeds,
        words,
        #[inline(always)]
        |block, words| expand(cpu, nodes, &tables, below, memory, block, words),
    )
}

/// A register of states.
#[derive(Clone, Copy)]
struct StateRegister<V, const W: usize> {
    children: V,
    link: V,
    free: [V; W],
    moves: [V; W],
}

/// A block's new states, a field to an array.
#[repr(align(64))]
struct NewStates {
    /// Each one's node.
    index: [u32; BLOCK],
    children: [u32; BLOCK],
    link: [u32; BLOCK],
    free: [[u32; BLOCK]; 2],
    /// The free slots next to it, which later become its moves.
    open: [[u32; BLOCK]; 2],
    /// For each register, a bit for each lane that may end a word, and for each that has a move.
    may_end: [u32; BLOCK / MIN_LANES],
    has_move: [u32; BLOCK / MIN_LANES],
}

/// The work is split into passes so that the slow loads from the trie overlap. Some processors
/// hold a load back until all earlier store addresses are known, and where a state is stored
/// depends on those loads.
#[inline(always)]
fn expand<L: Lanes, const W: usize>(
    cpu: L,
    nodes: &[TrieNode],
    tables: &Tables<L, W>,
    below: &[u32; 64],
    StackMemory { stacks, new_states }: &mut StackMemory,
    block: StateBlock,
    words: &mut WordSet,
) -> (usize, usize) {
    block.assert_room();
    let StateBlock { from, states, mut top, mut hits } = block;
    let (first, second) = stacks.split_at_mut(6);
    let (source, target) = if from == 0 { (first, second) } else { (second, first) };
    let zero = cpu.splat(0);
    let index_mask = cpu.splat(TrieNode::INDEX_MASK);
    let count = states.len();
    // Lanes past the block hold stale states. They are worked on, but never kept.
    let registers = (0..count.div_ceil(L::COUNT)).map(|register| {
        let at = register * L::COUNT;
        (register, at, u32::MAX >> (32 - L::COUNT.min(count - at)))
    });

    for (register, at, real) in registers.clone() {
        // SAFETY: this is before `states.end`, and a register's room after that was asserted.
        let mut parent = unsafe { StateRegister::<_, W>::read(cpu, source, states.start + at) };
        let moves = parent.moves;
        let mut taken = [zero; W];
        taken[0] = cpu.and(moves[0], cpu.sub(zero, moves[0]));
        let mut slot = cpu.bit_index(taken[0]);
        if W == 2 {
            let upper = cpu.and(moves[W - 1], cpu.sub(zero, moves[W - 1]));
            taken[W - 1] = cpu.where_zero(moves[0], upper);
            let upper_half = cpu.where_zero(moves[0], cpu.splat(32));
            slot = cpu.add(cpu.bit_index(cpu.or(taken[0], taken[W - 1])), upper_half);
        }
        let earlier_siblings = cpu.and(parent.children, cpu.look_up::<W>(below, slot));
        let index = cpu.add(cpu.and(parent.link, index_mask), cpu.count_ones(earlier_siblings));
        cpu.write(&mut new_states.index[at..], index);
        let mut any_untried = zero;
        let mut may_end = zero;
        for w in 0..W {
            parent.moves[w] = cpu.xor(moves[w], taken[w]);
            let free = cpu.xor(parent.free[w], taken[w]);
            cpu.write(&mut new_states.free[w][at..], free);
            cpu.write(
                &mut new_states.open[w][at..],
                cpu.and(cpu.look_up::<W>(&tables.next[w], slot), free),
            );
            any_untried = cpu.or(any_untried, parent.moves[w]);
            may_end = cpu.or(may_end, cpu.and(taken[w], tables.lasts[w]));
        }
        new_states.may_end[register] = cpu.nonzero(may_end) & real;
        // SAFETY: in all passes together, each real lane raises `top` by at most 2, and room for
        // that and a register more was asserted.
        top += unsafe { parent.push(cpu, target, top, cpu.nonzero(any_untried) & real) };
    }

    for at in 0..count {
        let node = nodes[new_states.index[at] as usize];
        new_states.children[at] = node.children;
        new_states.link[at] = node.link;
    }

    let too_short = cpu.splat(words.least_link - 1);
    for (register, at, real) in registers.clone() {
        let children = cpu.read(&new_states.children[at..]);
        let mut any_move = zero;
        for w in 0..W {
            let moves =
                cpu.and(cpu.read(&new_states.open[w][at..]), tables.holding(cpu, children, w));
            cpu.write(&mut new_states.open[w][at..], moves);
            any_move = cpu.or(any_move, moves);
        }
        new_states.has_move[register] = cpu.nonzero(any_move) & real;
        new_states.may_end[register] &= cpu.greater(cpu.read(&new_states.link[at..]), too_short);
    }

    for (register, at, _) in registers {
        let children = cpu.read(&new_states.children[at..]);
        let link = cpu.read(&new_states.link[at..]);
        let free = from_fn(|w| cpu.read(&new_states.free[w][at..]));
        let moves = from_fn(|w| cpu.read(&new_states.open[w][at..]));
        let hit = cpu
            .or(cpu.read(&new_states.index[at..]), cpu.and(link, cpu.splat(!TrieNode::INDEX_MASK)));
        let is_word = new_states.may_end[register];
        debug_assert!(hits + L::COUNT <= HITS);
        // SAFETY: both masks hold only real lanes. `top` has room as above. Each real lane raises
        // `hits` by at most 1, and room for that and a register more was asserted.
        unsafe {
            top += StateRegister::<_, W> { children, link, free, moves }.push(
                cpu,
                target,
                top,
                new_states.has_move[register],
            );
            cpu.pack(words.hits.as_mut_ptr().add(hits), is_word, hit);
        }
        hits += is_word.count_ones() as usize;
    }
    (top, hits)
}

impl<V: Copy, const W: usize> StateRegister<V, W> {
    /// # Safety
    /// `at + L::COUNT <= STACK`.
    #[inline(always)]
    unsafe fn read<L: Lanes<Vector = V>>(cpu: L, stack: &Stack, at: usize) -> Self {
        debug_assert!(at + L::COUNT <= STACK);
        // SAFETY: every field is at least `STACK` long.
        let field = |field: usize| unsafe { cpu.load(stack[field].0.as_ptr().add(at)) };
        let free = from_fn(|w| field(FREE + w));
        let moves = from_fn(|w| field(MOVES + w));
        Self { children: field(CHILDREN), link: field(LINK), free, moves }
    }

    /// Writes the chosen lanes from `top` on, and returns how many there are.
    ///
    /// # Safety
    /// `top + L::COUNT <= STACK`.
    #[inline(always)]
    unsafe fn push<L: Lanes<Vector = V>>(
        self,
        cpu: L,
        stack: &mut Stack,
        top: usize,
        chosen: u32,
    ) -> usize {
        debug_assert!(top + L::COUNT <= STACK);
        // SAFETY: every field is at least `STACK` long.
        unsafe {
            cpu.pack(stack[CHILDREN].0.as_mut_ptr().add(top), chosen, self.children);
            cpu.pack(stack[LINK].0.as_mut_ptr().add(top), chosen, self.link);
            for w in 0..W {
                cpu.pack(stack[FREE + w].0.as_mut_ptr().add(top), chosen, self.free[w]);
                cpu.pack(stack[MOVES + w].0.as_mut_ptr().add(top), chosen, self.moves[w]);
            }
        }
        chosen.count_ones() as usize
    }
}
