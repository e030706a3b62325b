//! The kernel for any processor, in safe code: one state a step.

use super::blocks::{self, BLOCK, STACK};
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
    /// A block's new states with their hits, before they are sorted out.
    brood: Vec<(State<S>, u32)>,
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

        self.brood.resize(BLOCK, Default::default());
        let (nodes, brood) = (trie.nodes(), &mut self.brood[..]);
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
            let parents = &source[block.states];
            // Where a state is stored depends on loads, so each pass keeps its loads short or its
            // addresses fixed. The remainders never wrap; they only spare the bounds checks.
            for (parent, (child, hit)) in parents.iter().zip(brood.iter_mut()) {
                let slot = parent.moves.lowest() % MAX_SLOTS;
                let taken = parent.moves ^ parent.moves.without_lowest();
                let earlier_siblings = (parent.node.children & slots.below[slot]).count_ones();
                let index = (parent.node.link & TrieNode::INDEX_MASK) + earlier_siblings;
                let (node, free) = (nodes[index as usize], parent.free ^ taken);
                *child =
                    State { node, free, moves: slots.next[slot] & free & holding(node.children) };
                let length = if taken & slots.lasts != S::EMPTY {
                    node.link & !TrieNode::INDEX_MASK
                } else {
                    0
                };
                *hit = index | length;
            }
            for (parent, &(child, hit)) in parents.iter().zip(brood.iter()) {
                let parent = State { moves: parent.moves.without_lowest(), ..*parent };
                for state in [parent, child] {
                    target[top % STACK] = state;
                    top += usize::from(state.moves != S::EMPTY);
                }
                found[hits % HITS] = hit;
                hits += usize::from(hit >= least_link);
            }
            (top, hits)
        })
    }
}
