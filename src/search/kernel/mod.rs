//! The tuned engine for many small boards: a branch-free search of the flat trie.
//!
//! A *state* is a trie node, the slots that its path has left free, and the moves not yet tried
//! from it. One *step* takes a state's lowest move and writes both the child and what remains of
//! the parent; each is kept, by advancing an index, only if it has a move. Blocks of states are
//! taken from the top of a stack, so the search is depth-first and its memory is bounded.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod blocks;
#[cfg(any(test, target_arch = "x86_64"))]
mod lanes;
mod portable;
mod slots;
#[cfg(test)]
mod tests;
#[cfg(any(test, target_arch = "x86_64"))]
mod vector;
mod word_set;

use self::blocks::GaveUp;
use self::portable::Portable;
use self::slots::{Slots, Speller};
use self::word_set::WordSet;
use super::{Engine, Totals};
use crate::board::{Board, Geometry, TileId};
use crate::dictionary::Trie;
use crate::rules::Rules;

/// The code that takes steps. A vector variant holds proof that the processor can run it.
#[derive(Clone, Copy)]
pub(super) enum Code {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Code {
    fn engine(self) -> Engine {
        match self {
            Self::Portable => Engine::Portable,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => Engine::Avx2,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => Engine::Avx512,
        }
    }
}

/// The kernel for `engine`, if it has one that runs here.
pub(super) fn choose(engine: Engine) -> Option<Code> {
    match engine {
        Engine::Auto => {
            [Engine::Avx512, Engine::Avx2, Engine::Portable].into_iter().find_map(choose)
        }
        Engine::Portable => Some(Code::Portable),
        #[cfg(target_arch = "x86_64")]
        Engine::Avx2 => avx2::Avx2::detect().map(Code::Avx2),
        #[cfg(target_arch = "x86_64")]
        Engine::Avx512 => avx512::Avx512::detect().map(Code::Avx512),
        _ => None,
    }
}

/// Runs scalar `work` with the processor's bit-counting instructions, if it has them. That helps
/// only the code that is inlined into it.
#[inline(always)]
pub(super) fn with_bit_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = avx2::Avx2::detect() {
        return lanes::Lanes::run(cpu, work);
    }
    work()
}

/// One thread's kernel, for one trie and one set of rules.
pub(super) struct Kernel {
    code: Code,
    speller: Speller,
    words: WordSet,
    slots: (Slots<u32>, Slots<u64>, Slots<u128>),
    portable: (Portable<u32>, Portable<u64>, Portable<u128>),
    #[cfg(target_arch = "x86_64")]
    stacks: vector::Stacks,
}

impl Kernel {
    pub(super) fn new(code: Code, trie: &Trie, rules: &Rules) -> Self {
        Self {
            code,
            speller: Speller::default(),
            words: WordSet::new(trie, rules),
            slots: Default::default(),
            portable: Default::default(),
            #[cfg(target_arch = "x86_64")]
            stacks: vector::Stacks::default(),
        }
    }

    /// Blanks and reuse multiply paths but not prefixes, so the walk is better at them.
    #[inline]
    pub(super) fn takes(board: &Board, rules: &Rules) -> bool {
        let tiles = board.tiles().bytes();
        !rules.reuse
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
            match self.code {
                Code::Portable => self.portable.0.search(trie, slots, words),
                #[cfg(target_arch = "x86_64")]
                Code::Avx2(cpu) => {
                    vector::search::<_, _, 1>(cpu, trie, slots, &mut self.stacks, words)
                }
                #[cfg(target_arch = "x86_64")]
                Code::Avx512(cpu) => {
                    vector::search::<_, _, 1>(cpu, trie, slots, &mut self.stacks, words)
                }
            }
            .map(|states| (self.code.engine(), states))
        } else if self.slots.1.fill(board, geometry, &self.speller) {
            let slots = &self.slots.1;
            match self.code {
                Code::Portable => self.portable.1.search(trie, slots, words),
                #[cfg(target_arch = "x86_64")]
                Code::Avx2(cpu) => {
                    vector::search::<_, _, 2>(cpu, trie, slots, &mut self.stacks, words)
                }
                #[cfg(target_arch = "x86_64")]
                Code::Avx512(cpu) => {
                    vector::search::<_, _, 2>(cpu, trie, slots, &mut self.stacks, words)
                }
            }
            .map(|states| (self.code.engine(), states))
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
    pub(super) fn words(&mut self, trie: &Trie) -> impl Iterator<Item = (u32, u64)> {
        self.words.in_order(trie)
    }
}
