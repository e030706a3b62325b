//! A dictionary seen as a tree of prefixes, a byte an edge.

use std::ops::Range;

/// A word by its place among the dictionary's folded words, in byte order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(crate) struct Rank(pub u32);

impl Rank {
    /// Its position in any array that has an item for each word.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// One more byte of a prefix.
pub(crate) struct Edge {
    pub byte: u8,
    /// The ranks of the words that start with the longer prefix; never empty.
    pub ranks: Range<Rank>,
    /// What the tree identifies that prefix by, such as a node's address.
    pub target: usize,
}

/// Implemented by the FST, and by the sorted table so that a word list need not be compiled first.
pub(crate) trait PrefixTree: Sync {
    /// The edge that leads to the empty prefix.
    fn entrance(&self) -> Edge;

    /// Whether the prefix that `edge` leads to is a word, which then has the first of its ranks,
    /// and the edges from there, in order. Any `None` means that the dictionary is damaged.
    fn follow(&self, edge: &Edge) -> Option<(bool, impl Iterator<Item = Option<Edge>>)>;
}
