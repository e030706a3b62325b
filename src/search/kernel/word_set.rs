//! The distinct words that a kernel has found on one board.

use crate::dictionary::{Trie, TrieNode};
use crate::rules::Rules;
use crate::search::Totals;

/// Room for hits between two calls of [`WordSet::absorb`].
pub(super) const HITS: usize = 2048;

/// A *hit* is a word's node index, with its length above as in [`TrieNode::link`].
pub(super) struct WordSet {
    /// Kernels write here, repeats and all.
    pub hits: Box<[u32; HITS]>,
    /// Links below this are no word, or too short a word.
    pub least_link: u32,
    /// A bit for each node in `taken`. Unlike a stamp it cannot wrap, and it stays in cache.
    seen: Vec<u64>,
    /// Every hit so far; a repeat has lost its length.
    taken: Vec<u32>,
    totals: Totals,
    points: [u64; 256],
    ordered: Vec<u64>,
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
        let (seen, points, mut totals) = (&mut self.seen[..], &self.points, self.totals);
        self.taken.extend(self.hits[..hits].iter().map(|&hit| {
            let (word, bit) =
                (&mut seen[(hit & TrieNode::INDEX_MASK) as usize / 64], 1 << (hit % 64));
            let is_new = *word & bit == 0;
            *word |= bit;
            let hit = std::hint::select_unpredictable(is_new, hit, hit & TrieNode::INDEX_MASK);
            totals.count += usize::from(is_new);
            totals.score += points[(hit >> TrieNode::LENGTH_SHIFT) as usize];
            hit
        }));
        self.totals = totals;
    }

    pub(super) fn totals(&self) -> Totals {
        self.totals
    }

    pub(super) fn for_each(&mut self, trie: &Trie, mut each: impl FnMut(u32, u64)) {
        let rank_and_length = |&hit: &u32| {
            u64::from(trie.rank(hit & TrieNode::INDEX_MASK)) << 8
                | u64::from(hit >> TrieNode::LENGTH_SHIFT)
        };
        self.ordered.clear();
        self.ordered.extend(
            self.taken.iter().filter(|&&hit| hit > TrieNode::INDEX_MASK).map(rank_and_length),
        );
        self.ordered.sort_unstable();
        for &entry in &self.ordered {
            each((entry >> 8) as u32, self.points[entry as usize % 256]);
        }
    }
}
