//! The kernel for any processor, in safe code: one state a step.

use super::blocks::{self, BLOCK, GaveUp, STACK};
use super::slots::{MAX_SLOTS, Slot, SlotSet, Slots};
use super::word_set::{HITS, WordSet};
use crate::dictionary::{Trie, TrieNode};

#[derive(Clone, Copy, Default)]
struct State<S> {
    node: TrieNode,
    free: S,
    moves: S,
}

#[derive(Default)]
pub(super) struct Portable<S> {
    /// Both stacks; empty until this width of set is first used.
    stacks: Vec<State<S>>,
    /// A block's new states, before they are sorted out.
    new_states: Vec<State<S>>,
    /// For each byte of a symbol set, and each value of it, the slots that hold those symbols.
    holding: Vec<[S; 256]>,
}

impl<S: SlotSet> Portable<S> {
    pub(super) fn search(
        &mut self,
        trie: &Trie,
        slots: &Slots<S>,
        words: &mut WordSet,
    ) -> Result<u64, GaveUp> {
        self.stacks.resize(2 * STACK, State::default());
        self.holding.resize(4, [S::EMPTY; 256]);
        for (table, symbols) in self.holding.iter_mut().zip(slots.holding.as_chunks::<8>().0) {
            for (bit, &holders) in symbols.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | holders);
            }
        }
        let tables: &[_; 4] = self.holding.first_chunk().expect("there are four");
        let holding = |symbols: u32| {
            let slots = |byte: usize| tables[byte][usize::from(symbols.to_le_bytes()[byte])];
            slots(0) | slots(1) | slots(2) | slots(3)
        };

        self.new_states.resize(BLOCK, Default::default());
        let nodes = trie.nodes();
        let new_states = &mut self.new_states[..];
        let stacks: &mut [[_; STACK]; 2] =
            self.stacks.as_chunks_mut().0.first_chunk_mut().expect("there are two");
        let mut starts = slots.firsts;
        let mut seeds = 0;
        while starts != S::EMPTY {
            stacks[0][seeds] =
                State { node: nodes[0], free: !S::EMPTY, moves: S::only(starts.lowest()) };
            starts = starts.without_lowest();
            seeds += 1;
        }

        let mut below = [0; BLOCK];
        let mut indices = [0; BLOCK];
        let mut length_masks = [0; MAX_SLOTS];
        for (slot, mask) in Slot::all::<S>().zip(&mut length_masks) {
            *mask = if slots.lasts & S::only(slot) == S::EMPTY { 0 } else { !TrieNode::INDEX_MASK };
        }
        blocks::run(seeds, words, |block, words| {
            block.assert_room();
            let [first, second] = &mut *stacks;
            let (source, target) =
                if block.from == 0 { (&*first, second) } else { (&*second, first) };
            let mut top = block.top;
            let mut hits = block.hits;
            let least_link = words.least_link;
            let found = &mut *words.hits;
            let parents = &source[block.states];
            // Where a state is stored depends on loads, so each pass keeps its loads short or its
            // addresses fixed. The remainders never wrap; they only spare the bounds checks.
            let below = &mut below[..parents.len()];
            let indices = &mut indices[..parents.len()];
            for ((parent, below), index) in parents.iter().zip(&mut *below).zip(&mut *indices) {
                *below = parent.node.children & slots.below[parent.moves.lowest().index()];
                *index = parent.node.link & TrieNode::INDEX_MASK;
                let untried = parent.moves.without_lowest();
                target[top % STACK] = State { moves: untried, ..*parent };
                top += usize::from(untried != S::EMPTY);
            }
            // On its own this loop is vectorised, which matters where counting bits is slow.
            indices.iter_mut().zip(below).for_each(|(index, below)| *index += below.count_ones());
            for ((parent, index), child) in parents.iter().zip(&mut *indices).zip(&mut *new_states)
            {
                let slot = parent.moves.lowest();
                let node = nodes[*index as usize];
                let free = parent.free ^ S::only(slot);
                *child = State {
                    node,
                    free,
                    moves: slots.next[slot.index()] & free & holding(node.children),
                };
                *index |= node.link & length_masks[slot.index()];
            }
            for (&hit, &child) in indices.iter().zip(&*new_states) {
                target[top % STACK] = child;
                top += usize::from(child.moves != S::EMPTY);
                found[hits % HITS] = hit;
                hits += usize::from(hit >= least_link);
            }
            (top, hits)
        })
    }
}
