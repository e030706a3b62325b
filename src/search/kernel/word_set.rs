//! The distinct words that a kernel has found on one board.

use crate::dictionary::{Rank, Trie, TrieNode};
use crate::rules::Rules;
use crate::search::Totals;

/// Room for hits between two calls of [`WordSet::absorb`].
pub(super) const HITS: usize = 2048;

/// A *hit* is a word's node index, with its length above as in [`TrieNode::link`].
pub(in crate::search) struct WordSet {
    /// Kernels write here, repeats and all.
    pub(super) hits: Box<[u32; HITS]>,
    /// Links below this are no word, or too short a word.
    pub(super) least_link: u32,
    /// A bit for each node in `taken`. Unlike a stamp it cannot wrap, and it stays in cache.
    seen: Vec<u64>,
    /// Every hit so far; a repeat has lost its length.
    taken: Vec<u32>,
    totals: Totals,
    points: [u64; 256],
    ordered: Vec<u32>,
}

impl WordSet {
    pub(super) fn new(trie: &Trie, rules: &Rules) -> Self {
        Self {
            hits: Box::new([0; HITS]),
            least_link: (rules.min_length.clamp(1, 127) as u32) << TrieNode::LENGTH_SHIFT,
            seen: vec![0; trie.nodes().len().div_ceil(64)],
            taken: Vec::new(),
            totals: Totals::default(),
            points: std::array::from_fn(|letters| {
                if letters > 0 { rules.scoring.length_points(letters) } else { 0 }
            }),
            ordered: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        for hit in self.taken.drain(..) {
            self.seen[(hit & TrieNode::INDEX_MASK) as usize / 64] = 0;
        }
        self.totals = Totals::default();
    }

    /// Takes in the first `hits` hits.
    #[inline(always)]
    pub(super) fn absorb(&mut self, hits: usize) {
        let seen = &mut self.seen[..];
        let points = &self.points;
        let mut totals = self.totals;
        self.taken.extend(self.hits[..hits].iter().map(|&hit| {
            let word = &mut seen[(hit & TrieNode::INDEX_MASK) as usize / 64];
            let bit = 1 << (hit % 64);
            let is_new = *word & bit == 0;
            *word |= bit;
            let hit = std::hint::select_unpredictable(is_new, hit, hit & TrieNode::INDEX_MASK);
            totals.count += usize::from(is_new);
            totals.score += points[(hit >> TrieNode::LENGTH_SHIFT) as usize];
            hit
        }));
        self.totals = totals;
    }

    /// The totals, scored by length.
    pub(in crate::search) fn totals(&self) -> Totals {
        self.totals
    }

    /// Adds one to the rank of each word.
    pub(in crate::search) fn count_into(&self, trie: &Trie, holders: &mut [u64]) {
        for &hit in &self.taken {
            holders[trie.rank(hit & TrieNode::INDEX_MASK).index()] +=
                u64::from(hit > TrieNode::INDEX_MASK);
        }
    }

    /// The rank and the length score of each word, in rank order.
    pub(in crate::search) fn in_order(
        &mut self,
        trie: &Trie,
    ) -> impl Iterator<Item = (Rank, u64)> + use<'_> {
        // Repeats are dropped before the ranks are fetched, so that those slow loads overlap.
        self.ordered.resize(self.taken.len(), 0);
        let mut count = 0;
        for &hit in &self.taken {
            self.ordered[count] = hit;
            count += usize::from(hit > TrieNode::INDEX_MASK);
        }
        let ordered = &mut self.ordered[..count];
        for hit in &mut *ordered {
            // A trie has more nodes than words, so a rank fits where the index was.
            *hit = trie.rank(*hit & TrieNode::INDEX_MASK).0 << 8 | *hit >> TrieNode::LENGTH_SHIFT;
        }
        ordered.sort_unstable();
        ordered.iter().map(|&entry| (Rank(entry >> 8), self.points[entry as usize % 256]))
    }
}
