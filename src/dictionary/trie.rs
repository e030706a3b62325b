//! The flat trie that bulk work searches. It lives only in memory, so its layout is free to change.

use std::sync::OnceLock;

use super::alphabet::Alphabet;
use super::{Rank, WordTable};
use crate::text::letter_count;

/// A prefix of some word.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(crate) struct TrieNode {
    /// A bit for each symbol that continues the prefix.
    pub children: u32,
    /// Below [`Self::LENGTH_SHIFT`], the index of the first child; the others follow it in symbol
    /// order. Above, the length in letters if the prefix is a word, and zero if not.
    pub link: u32,
}

impl TrieNode {
    pub(crate) const LENGTH_SHIFT: u32 = 24;
    pub(crate) const INDEX_MASK: u32 = (1 << Self::LENGTH_SHIFT) - 1;

    /// The index of the child that `symbol` leads to.
    #[inline(always)]
    pub(crate) fn child(self, symbol: usize) -> usize {
        let earlier_siblings = self.children & ((1 << symbol) - 1);
        ((self.link & Self::INDEX_MASK) + earlier_siblings.count_ones()) as usize
    }
}

/// Nodes in breadth-first order, with the root at index 0.
pub(crate) struct Trie {
    nodes: Vec<TrieNode>,
    /// For each node that is a word, its rank.
    ranks: Vec<Rank>,
    alphabet: Alphabet,
    recurrences: OnceLock<Vec<u64>>,
}

impl Trie {
    /// `None` if the nodes would not fit their 24-bit indices.
    pub(super) fn build(words: &WordTable) -> Option<Self> {
        let alphabet = Alphabet::of(words);
        // Sorted words create the nodes of each depth in breadth-first order.
        let mut levels = vec![vec![(TrieNode::default(), 0)]];
        let mut symbols = Vec::new();
        let mut previous = Vec::new();
        let mut count = 1;
        for (word, rank) in words.iter().zip(0..) {
            symbols.clear();
            word.chars().for_each(|c| symbols.extend(alphabet.symbols(c).iter().copied()));
            let shared = symbols.iter().zip(&previous).take_while(|(a, b)| a == b).count();
            count += symbols.len() - shared;
            if count > TrieNode::INDEX_MASK as usize {
                return None;
            }
            levels.resize_with(levels.len().max(symbols.len() + 1), Vec::new);
            for (depth, symbol) in symbols.iter().enumerate().skip(shared) {
                levels[depth].last_mut()?.0.children |= 1 << symbol;
                levels[depth + 1].push((TrieNode::default(), rank));
            }
            let length = letter_count(word) as u32;
            levels[symbols.len()].last_mut()?.0.link = length << TrieNode::LENGTH_SHIFT;
            std::mem::swap(&mut symbols, &mut previous);
        }
        let mut nodes = Vec::with_capacity(count);
        let mut ranks = Vec::with_capacity(count);
        let mut first_child = 1;
        for (node, rank) in levels.into_iter().flatten() {
            nodes.push(TrieNode { link: node.link | first_child, ..node });
            ranks.push(Rank(rank));
            first_child += node.children.count_ones();
        }
        assert_eq!(first_child as usize, nodes.len(), "every node but the root is a child once");
        Some(Self { nodes, ranks, alphabet, recurrences: OnceLock::new() })
    }

    pub(crate) fn nodes(&self) -> &[TrieNode] {
        &self.nodes
    }

    pub(crate) fn rank(&self, node: u32) -> Rank {
        self.ranks[node as usize]
    }

    /// A bit for each node whose last symbol comes again in some word below it. The first call takes
    /// linear time.
    pub(crate) fn recurrences(&self) -> &[u64] {
        self.recurrences.get_or_init(|| {
            let mut recurrences = vec![0; self.nodes.len().div_ceil(64)];
            let mut below = vec![0u32; self.nodes.len()];
            for (index, node) in self.nodes.iter().enumerate().rev() {
                let mut left = node.children;
                let mut child = node.child(0);
                below[index] = node.children;
                while left != 0 {
                    let recurs = below[child] >> left.trailing_zeros() & 1;
                    recurrences[child / 64] |= u64::from(recurs) << (child % 64);
                    below[index] |= below[child];
                    left &= left - 1;
                    child += 1;
                }
            }
            recurrences
        })
    }

    /// The symbols that spell a character; none if no word uses it.
    #[inline]
    pub(crate) fn symbols(&self, c: char) -> &[u8] {
        self.alphabet.symbols(c)
    }
}
