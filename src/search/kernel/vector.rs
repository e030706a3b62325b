//! The vector kernel: the portable kernel's step, on a whole register of states at once.
//!
//! States are stored a field to an array. A slot set is `W` words of 32 bits, one or two.

#![allow(unsafe_code)]

use std::array::from_fn;

use super::blocks::{self, Block, STACK};
use super::slots::{SlotSet, Slots};
use super::word_set::WordSet;
use crate::dictionary::{SYMBOLS, Trie, TrieNode};

/// Operations on a register of `u32` lanes. A value of the implementing type is proof that the
/// processor has them.
pub(super) trait Lanes: Copy {
    type Vector: Copy;
    /// 8 or 16.
    const COUNT: usize;

    fn splat(self, value: u32) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn count_ones(self, a: Self::Vector) -> Self::Vector;
    /// The position of each lane's only set bit.
    fn bit_index(self, a: Self::Vector) -> Self::Vector;
    /// `value` in the lanes where `test` is zero, and zero elsewhere.
    fn where_zero(self, test: Self::Vector, value: Self::Vector) -> Self::Vector;
    /// A bit for each lane that is not zero.
    fn nonzero(self, a: Self::Vector) -> u32;
    /// A bit for each lane where `a > b`, both being below 2³¹.
    fn greater(self, a: Self::Vector, b: Self::Vector) -> u32;
    /// The lane of `table` that the low bits of each index name.
    fn permute(self, table: Self::Vector, index: Self::Vector) -> Self::Vector;
    /// The entry that the low `4 + W` bits of each index name.
    fn look_up<const W: usize>(self, table: &[u32; 64], index: Self::Vector) -> Self::Vector;
    /// The `children` and the `link` of each indexed node. An index past the end gives the last.
    fn gather(self, nodes: &[TrieNode], index: Self::Vector) -> (Self::Vector, Self::Vector);

    /// # Safety
    /// `from` must be readable for `COUNT` values.
    unsafe fn load(self, from: *const u32) -> Self::Vector;

    /// Writes the chosen lanes side by side, and anything after them.
    ///
    /// # Safety
    /// `to` must be writable for `COUNT` values, and `chosen < 1 << COUNT`.
    unsafe fn pack(self, to: *mut u32, chosen: u32, a: Self::Vector);
}

/// The distance between fields. The excess keeps them from sharing cache sets.
const STRIDE: usize = STACK + 80;
const CHILDREN: usize = 0;
const LINK: usize = 1;
/// The first of two fields each.
const FREE: usize = 2;
const MOVES: usize = 4;

/// Two stacks of six fields; empty until first used.
#[derive(Default)]
pub(super) struct Stacks(Vec<[[u32; STRIDE]; 6]>);

/// What a step needs to know about the board.
struct Tables<L: Lanes, const W: usize> {
    next: [[u32; 64]; W],
    lasts: [L::Vector; W],
    /// For each group of log2(`COUNT`) symbols, the slots that hold each subset of it.
    holding: [[L::Vector; 11]; W],
}

impl<L: Lanes, const W: usize> Tables<L, W> {
    const GROUP_BITS: usize = L::COUNT.ilog2() as usize;
    const GROUPS: usize = SYMBOLS.div_ceil(Self::GROUP_BITS);

    #[inline(always)]
    fn new<S: SlotSet>(cpu: L, slots: &Slots<S>) -> Self {
        /// For each bit of a lane's number, all ones in the lanes that have it.
        const HAS_BIT: [[u32; 16]; 4] = {
            let (mut rows, mut at) = ([[0; 16]; 4], 0);
            while at < 64 {
                rows[at / 16][at % 16] = (at as u32 % 16 >> (at / 16) & 1).wrapping_neg();
                at += 1;
            }
            rows
        };
        let zero = cpu.splat(0);
        let mut tables = Self { next: [[0; 64]; W], lasts: [zero; W], holding: [[zero; 11]; W] };
        for w in 0..W {
            for slot in 0..32 * W {
                tables.next[w][slot] = word(slots.next[slot], w);
            }
            tables.lasts[w] = cpu.splat(word(slots.lasts, w));
            for symbol in 0..SYMBOLS {
                // SAFETY: a row has 16 values, and no register has more lanes.
                let lanes = unsafe { cpu.load(HAS_BIT[symbol % Self::GROUP_BITS].as_ptr()) };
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

/// Must be inlined into a function that has the processor features of `L` enabled.
#[inline(always)]
pub(super) fn search<L: Lanes, S: SlotSet, const W: usize>(
    cpu: L,
    trie: &Trie,
    slots: &Slots<S>,
    Stacks(stacks): &mut Stacks,
    words: &mut WordSet,
) -> Option<u64> {
    const { assert!(S::CAPACITY == 32 * W && W <= 2) };
    if stacks.is_empty() {
        stacks.extend([[[0; STRIDE]; 6]; 2]);
    }
    let stacks: &mut [_; 2] = stacks.first_chunk_mut()?;
    let (nodes, tables) = (trie.nodes(), Tables::<L, W>::new(cpu, slots));
    let root = *nodes.first()?;
    let (mut starts, mut seeds) = (slots.firsts, 0);
    while starts != S::EMPTY {
        let (slot, stack) = (starts.lowest(), &mut stacks[0]);
        (stack[CHILDREN][seeds], stack[LINK][seeds]) = (root.children, root.link);
        for w in 0..W {
            (stack[FREE + w][seeds], stack[MOVES + w][seeds]) = (u32::MAX, word(S::only(slot), w));
        }
        seeds += usize::from(root.children & (slots.below[slot] + 1) != 0);
        starts = starts.without_lowest();
    }
    let below = slots.below.first_chunk()?;
    blocks::run(
        seeds,
        words,
        #[inline(always)]
        |block, words| expand(cpu, nodes, &tables, below, stacks, block, words),
    )
}

#[inline(always)]
fn expand<L: Lanes, const W: usize>(
    cpu: L,
    nodes: &[TrieNode],
    tables: &Tables<L, W>,
    below: &[u32; 64],
    stacks: &mut [[[u32; STRIDE]; 6]; 2],
    Block { from, states, mut top, mut hits, .. }: Block,
    words: &mut WordSet,
) -> (usize, usize) {
    let [first, second] = stacks;
    let (source, target) = if from == 0 { (first, second) } else { (second, first) };
    let (source, target) = (source.as_flattened().as_ptr(), target.as_flattened_mut().as_mut_ptr());
    let (zero, index_mask) = (cpu.splat(0), cpu.splat(TrieNode::INDEX_MASK));
    let too_short = cpu.splat(words.least_link - 1);
    let found = words.hits.as_mut_ptr();

    let mut at = states.start;
    while at < states.end {
        // Lanes past the block hold stale states. They are worked on, but never kept.
        let real = u32::MAX >> (32 - L::COUNT.min(states.end - at));
        // SAFETY: `at < states.end`, and `Block` leaves a register's room after that in every field.
        let read = |field: usize| unsafe { cpu.load(source.add(field * STRIDE + at)) };
        let (children, link) = (read(CHILDREN), read(LINK));
        let (free, moves): ([_; W], [_; W]) =
            (from_fn(|w| read(FREE + w)), from_fn(|w| read(MOVES + w)));

        let mut taken = [zero; W];
        taken[0] = cpu.and(moves[0], cpu.sub(zero, moves[0]));
        let mut slot = cpu.bit_index(taken[0]);
        if W == 2 {
            taken[W - 1] =
                cpu.where_zero(moves[0], cpu.and(moves[W - 1], cpu.sub(zero, moves[W - 1])));
            let upper_half = cpu.where_zero(moves[0], cpu.splat(32));
            slot = cpu.add(cpu.bit_index(cpu.or(taken[0], taken[W - 1])), upper_half);
        }
        let earlier_siblings = cpu.count_ones(cpu.and(children, cpu.look_up::<W>(below, slot)));
        let index = cpu.add(cpu.and(link, index_mask), earlier_siblings);
        let (child_children, child_link) = cpu.gather(nodes, index);

        let (mut untried, mut child_free, mut child_moves) = ([zero; W], [zero; W], [zero; W]);
        let (mut any_untried, mut any_move, mut may_end) = (zero, zero, zero);
        for w in 0..W {
            untried[w] = cpu.xor(moves[w], taken[w]);
            child_free[w] = cpu.xor(free[w], taken[w]);
            let open = cpu.and(cpu.look_up::<W>(&tables.next[w], slot), child_free[w]);
            child_moves[w] = cpu.and(open, tables.holding(cpu, child_children, w));
            any_untried = cpu.or(any_untried, untried[w]);
            any_move = cpu.or(any_move, child_moves[w]);
            may_end = cpu.or(may_end, cpu.and(taken[w], tables.lasts[w]));
        }

        let parent = (any_untried, children, link, free, untried);
        let child = (any_move, child_children, child_link, child_free, child_moves);
        for (any, children, link, free, moves) in [parent, child] {
            let kept = cpu.nonzero(any) & real;
            // SAFETY: each real lane raises `top` by at most 2, and `Block` leaves room for that
            // and a register more in every field. `kept` is within `real`.
            unsafe {
                cpu.pack(target.add(CHILDREN * STRIDE + top), kept, children);
                cpu.pack(target.add(LINK * STRIDE + top), kept, link);
                for w in 0..W {
                    cpu.pack(target.add((FREE + w) * STRIDE + top), kept, free[w]);
                    cpu.pack(target.add((MOVES + w) * STRIDE + top), kept, moves[w]);
                }
            }
            top += kept.count_ones() as usize;
        }

        let is_word = cpu.greater(child_link, too_short) & cpu.nonzero(may_end) & real;
        let hit = cpu.or(index, cpu.and(child_link, cpu.splat(!TrieNode::INDEX_MASK)));
        // SAFETY: each real lane raises `hits` by at most 1, and `Block` leaves room for that and
        // a register more. `is_word` is within `real`.
        unsafe { cpu.pack(found.add(hits), is_word, hit) };
        hits += is_word.count_ones() as usize;
        at += L::COUNT;
    }
    (top, hits)
}

/// Defines [`Lanes`] methods that only compute on registers.
macro_rules! register_methods {
    ($cpu:ident; $(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($cpu, $($argument: $type),*) -> $output {
            // SAFETY: `self` proves that the processor has these instructions, and none of them
            // touches memory.
            unsafe { $body }
        }
    )*};
}

pub(super) use register_methods;
