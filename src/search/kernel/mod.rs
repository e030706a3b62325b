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
use self::slots::Slots;
use self::word_set::WordSet;
use super::cpu::Cpu;
use super::spelling::Speller;
use super::{Engine, Totals};
use crate::board::{Board, Geometry, TileId};
use crate::dictionary::Trie;
use crate::rules::Rules;

/// One thread's kernel, for one trie and one set of rules.
pub(super) struct Kernel {
    cpu: Cpu,
    speller: Speller,
    words: WordSet,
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

    /// Reuse multiplies paths but not prefixes, and a state here has no direction to keep.
    pub(super) fn plays_by(rules: &Rules) -> bool {
        !rules.reuse && !rules.is_straight()
    }

    /// Blanks multiply paths too, so the walk is better at them.
    #[inline]
    pub(super) fn takes(board: &Board, rules: &Rules) -> bool {
        let tiles = board.tiles().bytes();
        Self::plays_by(rules)
            && tiles.len() <= 128
            && !tiles.iter().fold(false, |any, &byte| any | (byte == TileId::BLANK.byte()))
    }

    /// Returns the engine that ran, and the number of states that it searched.
    pub(super) fn search(
        &mut self,
        trie: &Trie,
        board: &Board,
        rules: &Rules,
    ) -> Result<(Engine, u64), GaveUp> {
        self.words.clear();
        self.speller.prepare(trie, board, rules);
        let geometry = Geometry::of(board, rules);
        let words = &mut self.words;
        if self.slots.0.fill(board, geometry, &self.speller) {
            let slots = &self.slots.0;
            match self.cpu {
                Cpu::Portable => self.portable.0.search(trie, slots, words),
                Cpu::Simd128(cpu) => {
                    vector::search::<_, _, 1>(cpu, trie, slots, &mut self.stacks, words)
                }
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx2(cpu) => {
                    vector::search::<_, _, 1>(cpu, trie, slots, &mut self.stacks, words)
                }
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx512(cpu) => {
                    vector::search::<_, _, 1>(cpu, trie, slots, &mut self.stacks, words)
                }
            }
            .map(|states| (self.cpu.engine(), states))
        } else if self.slots.1.fill(board, geometry, &self.speller) {
            let slots = &self.slots.1;
            match self.cpu {
                Cpu::Portable => self.portable.1.search(trie, slots, words),
                Cpu::Simd128(cpu) => {
                    vector::search::<_, _, 2>(cpu, trie, slots, &mut self.stacks, words)
                }
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx2(cpu) => {
                    vector::search::<_, _, 2>(cpu, trie, slots, &mut self.stacks, words)
                }
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx512(cpu) => {
                    vector::search::<_, _, 2>(cpu, trie, slots, &mut self.stacks, words)
                }
            }
            .map(|states| (self.cpu.engine(), states))
        } else if self.slots.2.fill(board, geometry, &self.speller) {
            self.portable
                .2
                .search(trie, &self.slots.2, words)
                .map(|states| (Engine::Portable, states))
        } else {
            Err(GaveUp::TooManySlots)
        }
    }

    /// The last board's totals, scored by length.
    pub(super) fn totals(&self) -> Totals {
        self.words.totals()
    }

    /// Adds one to the rank of each of the last board's words.
    pub(super) fn count_into(&self, trie: &Trie, holders: &mut [u64]) {
        self.words.count_into(trie, holders);
    }

    /// The rank and the length score of each of the last board's words, in rank order.
    pub(super) fn words(&mut self, trie: &Trie) -> impl Iterator<Item = (u32, u64)> + use<'_> {
        self.words.in_order(trie)
    }
}
