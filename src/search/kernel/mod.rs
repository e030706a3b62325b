//! The tuned engine for small boards that come one by one: a branch-free search of the flat trie.
//!
//! A *state* is a trie node, the slots that its path has left free, and the moves not yet tried
//! from it. One *step* takes a state's lowest move and writes both the child and what remains of
//! the parent; each is kept, by advancing an index, only if it has a move. Blocks of states are
//! taken from the top of a stack, so the search is depth-first and its memory is bounded.

mod blocks;
mod portable;
mod slots;
#[cfg(test)]
mod tests;
mod vector;
mod word_set;

use self::blocks::GaveUp;
use self::portable::Portable;
use self::slots::{MAX_SLOTS, SlotSet, Slots};
use self::word_set::WordSet;
use super::cpu::Cpu;
use super::features::Features;
use super::spelling::Speller;
use crate::board::{Board, Topology};
use crate::dictionary::Trie;
use crate::rules::Rules;

/// Reuse and blanks multiply paths but not prefixes, so the walk is better at them. A state has no
/// direction, so it cannot keep straight. Paths are traced afterwards, from the words.
pub(super) const HANDLES: Features = Features {
    all_moves: true,
    orthogonal_moves: true,
    wrap: true,
    paths: true,
    large_points: true,
    cells: MAX_SLOTS,
    ..Features::NONE
};

/// One thread's kernel, for one trie and one set of rules.
pub(super) struct Kernel {
    cpu: Cpu,
    speller: Speller,
    /// The last board's words.
    pub words: WordSet,
    slots: (Slots<u32>, Slots<u64>, Slots<u128>),
    portable: (Portable<u32>, Portable<u64>, Portable<u128>),
    stacks: vector::Stacks,
}

impl Kernel {
    pub(super) fn new(cpu: Cpu, trie: &Trie, rules: &Rules) -> Self {
        Self {
            cpu,
            speller: Speller::default(),
            words: WordSet::new(trie, rules),
            slots: Default::default(),
            portable: Default::default(),
            stacks: vector::Stacks::default(),
        }
    }

    /// Returns the instructions that it ran on, and the number of states that it searched.
    pub(super) fn search(
        &mut self,
        trie: &Trie,
        board: &Board,
        rules: &Rules,
    ) -> Result<(Cpu, u64), GaveUp> {
        self.words.clear();
        self.speller.prepare(trie, board, rules);
        let topology = Topology::of(board, rules);
        let Self { cpu, speller, words, slots, portable, stacks } = self;
        if slots.0.fill(board, topology, speller) {
            search_on::<_, 1>(*cpu, trie, &slots.0, &mut portable.0, stacks, words)
        } else if slots.1.fill(board, topology, speller) {
            search_on::<_, 2>(*cpu, trie, &slots.1, &mut portable.1, stacks, words)
        } else if slots.2.fill(board, topology, speller) {
            Ok((Cpu::Portable, portable.2.search(trie, &slots.2, words)?))
        } else {
            Err(GaveUp::TooManySlots)
        }
    }
}

/// Runs the kernel for `cpu` on a board whose sets of slots are `W` words of 32 bits.
#[inline(always)]
fn search_on<S: SlotSet, const W: usize>(
    cpu: Cpu,
    trie: &Trie,
    slots: &Slots<S>,
    portable: &mut Portable<S>,
    stacks: &mut vector::Stacks,
    words: &mut WordSet,
) -> Result<(Cpu, u64), GaveUp> {
    let states = match cpu {
        Cpu::Portable => portable.search(trie, slots, words),
        Cpu::Simd128(cpu) => vector::search::<_, _, W>(cpu, trie, slots, stacks, words),
        #[cfg(target_arch = "x86_64")]
        Cpu::Avx2(cpu) => vector::search::<_, _, W>(cpu, trie, slots, stacks, words),
        #[cfg(target_arch = "x86_64")]
        Cpu::Avx512(cpu) => vector::search::<_, _, W>(cpu, trie, slots, stacks, words),
    };
    Ok((cpu, states?))
}
