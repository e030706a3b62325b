//! The kernel for any processor, in safe code: one state a step.

use super::blocks::{self, STACK};
use super::slots::{MAX_SLOTS, SlotSet, Slots};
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
    /// For each byte of a symbol set, and each value of it, the slots that hold those symbols.
    holding: Vec<[S; 256]>,
}

impl<S: SlotSet> Portable<S> {
    pub(super) fn search(
        &mut self,
        trie: &Trie,
        slots: &Slots<S>,
        words: &mut WordSet,
    ) -> Option<u64> {
        self.stacks.resize(2 * STACK, State::default());
        self.holding.resize(4, [S::EMPTY; 256]);
        for (table, symbols) in self.holding.iter_mut().zip(slots.holding.as_chunks::<8>().0) {
            for (bit, &holders) in symbols.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | holders);
            }
        }
        let tables: &[_; 4] = self.holding.first_chunk()?;
        let holding = |symbols: u32| {
            let slots = |byte: usize| tables[byte][usize::from(symbols.to_le_bytes()[byte])];
            slots(0) | slots(1) | slots(2) | slots(3)
        };

        let nodes = trie.nodes();
        let stacks: &mut [[_; STACK]; 2] = self.stacks.as_chunks_mut().0.first_chunk_mut()?;
        let (mut starts, mut seeds) = (slots.firsts & holding(nodes[0].children), 0);
        while starts != S::EMPTY {
            stacks[0][seeds] =
                State { node: nodes[0], free: !S::EMPTY, moves: S::only(starts.lowest()) };
            (starts, seeds) = (starts.without_lowest(), seeds + 1);
        }

        blocks::run(seeds, words, |block, words| {
            let [first, second] = &mut *stacks;
            let (source, target) =
                if block.from == 0 { (&*first, second) } else { (&*second, first) };
            let (mut top, mut hits) = (block.top, block.hits);
            let (least_link, found) = (words.least_link, &mut *words.hits);
            // The remainders never wrap; they only spare the bounds checks.
            for state in &source[block.states] {
                let (slot, untried) =
                    (state.moves.lowest() % MAX_SLOTS, state.moves.without_lowest());
                let taken = state.moves ^ untried;
                target[top % STACK] = State { moves: untried, ..*state };
                top += usize::from(untried != S::EMPTY);

                let earlier_siblings = (state.node.children & slots.below[slot]).count_ones();
                let index = (state.node.link & TrieNode::INDEX_MASK) + earlier_siblings;
                let (node, free) = (nodes[index as usize], state.free ^ taken);
                let moves = slots.next[slot] & free & holding(node.children);
                target[top % STACK] = State { node, free, moves };
                top += usize::from(moves != S::EMPTY);

                found[hits % HITS] = index | node.link & !TrieNode::INDEX_MASK;
                hits += usize::from((node.link >= least_link) & (taken & slots.lasts != S::EMPTY));
            }
            (top, hits)
        })
    }
}
