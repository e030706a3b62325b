//! A board as the kernels see it: a directed graph of *slots*, each holding one trie symbol.
//!
//! A cell is one slot, and a longer tile adds a chain of slots behind it. Holes, moves, wrapping,
//! long tiles, large alphabets and the Q rules are all just edges here, so no kernel knows them.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use crate::board::{Board, NeighbourSets, Topology};
use crate::dictionary::SYMBOLS;
use crate::search::spelling::{Speller, Spelling};

/// A slot by its number. A cell's first slot has the number of the cell.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Slot(usize);

impl Slot {
    /// Its position in any array that has an item for each slot. The remainder changes nothing, but
    /// spares the bounds check.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 % MAX_SLOTS
    }

    pub(super) fn all<S: SlotSet>() -> impl Iterator<Item = Self> {
        (0..S::CAPACITY).map(Self)
    }
}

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

    fn only(slot: Slot) -> Self;
    fn lowest(self) -> Slot;
    fn without_lowest(self) -> Self;
}

macro_rules! slot_set {
    ($($set:ty),*) => {$(
        impl SlotSet for $set {
            const CAPACITY: usize = Self::BITS as usize;
            const EMPTY: Self = 0;

            fn only(slot: Slot) -> Self {
                1 << slot.0
            }

            fn lowest(self) -> Slot {
                Slot(self.trailing_zeros() as usize)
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
    /// For each slot, a bit for every symbol below its own. Counting a node's children among those
    /// gives the index of the child for this slot.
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
        self.neighbours.update(topology, |cell| S::only(Slot(cell)));
        self.next[..S::CAPACITY].copy_from_slice(&self.neighbours.sets[..S::CAPACITY]);
        self.holding = [S::EMPTY; SYMBOLS];
        let mut firsts = S::EMPTY;
        let mut lasts = S::EMPTY;
        let mut long = S::EMPTY;
        let mut symbols = [0; MAX_SLOTS];
        for (cell, (&tile, symbol)) in tiles.iter().zip(&mut symbols).enumerate() {
            let spelling = &speller.spellings[usize::from(tile)];
            let slot_if =
                |condition| select_unpredictable(condition, S::only(Slot(cell)), S::EMPTY);
            *symbol = spelling.symbols[0];
            firsts |= slot_if(spelling.starts_a_word);
            lasts |= slot_if(spelling.length == 1);
            long |= slot_if(spelling.length > 1);
        }
        for (cell, &symbol) in symbols[..tiles.len()].iter().enumerate() {
            let slot = Slot(cell);
            self.place(slot, S::only(slot) & (lasts | long), symbol);
        }
        self.firsts = firsts;
        self.lasts = lasts;
        let mut count = tiles.len();
        while long != S::EMPTY {
            let first = long.lowest();
            let spelling = &speller.spellings[usize::from(tiles[first.0])];
            if count + spelling.length - 1 > S::CAPACITY {
                return false;
            }
            self.chain(first, Slot(count), spelling);
            count += spelling.length - 1;
            long = long.without_lowest();
        }
        true
    }

    /// Puts a symbol in a slot. `holders` is just that slot, or is empty if no path may use it.
    #[inline]
    fn place(&mut self, slot: Slot, holders: S, symbol: u8) {
        let symbol = usize::from(symbol) % SYMBOLS;
        self.holding[symbol] |= holders;
        self.below[slot.index()] = (1 << symbol) - 1;
    }

    /// Links the rest of a long tile behind its first slot, in the slots from `free` on.
    fn chain(&mut self, first: Slot, free: Slot, spelling: &Spelling) {
        let neighbours = self.neighbours.sets[first.index()];
        let mut slot = first;
        for (done, added) in (1..spelling.length).zip((free.0..).map(Slot)) {
            self.next[slot.index()] = S::only(added);
            if done == spelling.early_exit {
                self.next[slot.index()] |= neighbours;
                self.lasts |= S::only(slot);
            }
            self.place(added, S::only(added), spelling.symbols[done]);
            slot = added;
        }
        self.next[slot.index()] = neighbours;
        self.lasts |= S::only(slot);
    }
}
