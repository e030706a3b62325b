//! A board as the kernels see it: a directed graph of *slots*, each holding one trie symbol.
//!
//! A cell is one slot, and a longer tile adds a chain of slots behind it. Holes, moves, wrapping,
//! long tiles, large alphabets and the Q rules are all just edges here, so no kernel knows them.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use crate::board::{Board, NeighbourSets, Topology};
use crate::dictionary::SYMBOLS;
use crate::search::spelling::{Speller, Spelling};

/// A set of slots.
pub(super) trait SlotSet:
    Copy
    + Default
    + Eq
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const CAPACITY: usize;
    const EMPTY: Self;

    fn only(slot: usize) -> Self;
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
}

macro_rules! slot_set {
    ($($set:ty),*) => {$(
        impl SlotSet for $set {
            const CAPACITY: usize = Self::BITS as usize;
            const EMPTY: Self = 0;

            fn only(slot: usize) -> Self {
                1 << slot
            }

            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

slot_set!(u32, u64, u128);

pub(super) const MAX_SLOTS: usize = 128;

pub(super) struct Slots<S> {
    /// For each slot, where a path may go next.
    pub next: [S; MAX_SLOTS],
    /// For each slot, a bit for every symbol below its own.
    pub below: [u32; MAX_SLOTS],
    /// For each symbol, the slots that hold it.
    pub holding: [S; SYMBOLS],
    /// Where a word may start, and where it may end.
    pub firsts: S,
    pub lasts: S,
    neighbours: NeighbourSets<S, MAX_SLOTS>,
}

impl<S: SlotSet> Default for Slots<S> {
    fn default() -> Self {
        Self {
            next: [S::EMPTY; MAX_SLOTS],
            below: [0; MAX_SLOTS],
            holding: [S::EMPTY; SYMBOLS],
            firsts: S::EMPTY,
            lasts: S::EMPTY,
            neighbours: NeighbourSets::default(),
        }
    }
}

impl<S: SlotSet> Slots<S> {
    /// Returns whether the board fits.
    #[inline]
    pub(super) fn fill(&mut self, board: &Board, topology: Topology, speller: &Speller) -> bool {
        let tiles = board.tiles().bytes();
        if tiles.len() > S::CAPACITY {
            return false;
        }
        self.neighbours.update(topology, S::only);
        self.next[..S::CAPACITY].copy_from_slice(&self.neighbours.sets[..S::CAPACITY]);
        self.holding = [S::EMPTY; SYMBOLS];
        let (mut firsts, mut lasts, mut long, mut symbols) =
            (S::EMPTY, S::EMPTY, S::EMPTY, [0; MAX_SLOTS]);
        for (cell, (&tile, symbol)) in tiles.iter().zip(&mut symbols).enumerate() {
            let spelling = &speller.spellings[usize::from(tile)];
            let slot_if = |condition| select_unpredictable(condition, S::only(cell), S::EMPTY);
            *symbol = spelling.symbols[0];
            firsts |= slot_if(spelling.starts_a_word);
            lasts |= slot_if(spelling.length == 1);
            long |= slot_if(spelling.length > 1);
        }
        for (cell, &symbol) in symbols[..tiles.len()].iter().enumerate() {
            self.place(cell, S::only(cell) & (lasts | long), symbol);
        }
        self.firsts = firsts;
        self.lasts = lasts;
        let mut count = tiles.len();
        while long != S::EMPTY {
            let cell = long.lowest();
            let spelling = &speller.spellings[usize::from(tiles[cell])];
            if count + spelling.length - 1 > S::CAPACITY {
                return false;
            }
            self.chain(cell, count, spelling);
            count += spelling.length - 1;
            long = long.without_lowest();
        }
        true
    }

    #[inline]
    fn place(&mut self, index: usize, slot: S, symbol: u8) {
        let symbol = usize::from(symbol) % SYMBOLS;
        self.holding[symbol] |= slot;
        self.below[index] = (1 << symbol) - 1;
    }

    /// Hangs the rest of a long tile behind its cell, in slots from `free` on.
    fn chain(&mut self, cell: usize, free: usize, spelling: &Spelling) {
        let mut slot = cell;
        for (done, added) in (1..spelling.length).zip(free..) {
            self.next[slot] = S::only(added);
            if done == spelling.early_exit {
                self.next[slot] |= self.neighbours.sets[cell];
                self.lasts |= S::only(slot);
            }
            self.place(added, S::only(added), spelling.symbols[done]);
            slot = added;
        }
        self.next[slot] = self.neighbours.sets[cell];
        self.lasts |= S::only(slot);
    }
}
