//! Making the tree of a list of terms.
//!
//! The terms are dealt out by their first digits until a heap fits the cache. That heap is sorted,
//! and its tree is made a level at a time from the bottom. Most nodes have one child or two, so a
//! recursion would guess wrong at nearly every one, where these loops have no branch to guess.

use std::hint::select_unpredictable;

use super::{Arena, Node};
use crate::prove::patterns::Points;
use crate::prove::terms::Term;

/// So many terms, their spares and their nodes fit the second cache.
const MOST_IN_CACHE: usize = if cfg!(test) { 300 } else { 12_000 };
/// Fewer do not repay a radix sort's tables.
const FEWEST_FOR_RADIX: usize = 100;

/// Its memory is kept from one tree to the next.
#[derive(Default)]
pub(in crate::prove) struct TreeBuilder {
    spare: Vec<Term>,
    /// The nodes of one level, in order, each with the key of some term of its own.
    layer: Vec<(u64, Node)>,
}

struct Building<'a> {
    levels: usize,
    points: &'a [Points],
    layer: &'a mut Vec<(u64, Node)>,
    nodes: &'a mut Vec<Node>,
}

impl TreeBuilder {
    /// Replaces all trees of `arena` with that of `terms`, which it overwrites. `points` is by word.
    pub(in crate::prove) fn build(
        &mut self,
        terms: &mut [Term],
        levels: usize,
        points: &[Points],
        arena: &mut Arena,
    ) -> Node {
        let nodes = &mut arena.stores[0];
        nodes.clear();
        nodes.push(Node::EMPTY);
        self.spare.resize(terms.len().max(self.spare.len()), Term::default());
        let spare = &mut self.spare[..terms.len()];
        Building { levels, points, layer: &mut self.layer, nodes }.tree(terms, spare, 0)
    }
}

impl Building<'_> {
    /// The terms have the same digits above `level`.
    fn tree(&mut self, terms: &mut [Term], spare: &mut [Term], level: usize) -> Node {
        if terms.len() <= MOST_IN_CACHE || level == self.levels {
            self.lay_leaves(sorted(terms, spare, level, self.levels));
            (level..self.levels).rev().for_each(|level| self.raise_layer(level));
            return self.layer.first().map_or(Node::EMPTY, |&(_, root)| root);
        }
        let mut start = 0;
        let mut children = Vec::new();
        for end in deal::<16>(terms, spare, 60 - 4 * level as u32) {
            let own = std::mem::replace(&mut start, end as usize)..end as usize;
            if let Some(&Term { key, .. }) = spare[own.clone()].first() {
                children
                    .push((key, self.tree(&mut spare[own.clone()], &mut terms[own], level + 1)));
            }
        }
        self.layer.clone_from(&children);
        self.raise_layer(level);
        self.layer[0].1
    }

    /// Makes the layer below the last level, with a leaf for each different key.
    fn lay_leaves(&mut self, sorted: &[Term]) {
        self.layer.clear();
        for alike in sorted.chunk_by(|a, b| { a.key } == { b.key }) {
            let mut bound = self.points[alike[0].word as usize];
            for (at, term) in alike.iter().enumerate().skip(1) {
                // A word with two paths over the same tiles scores once. To miss a far repeat only
                // loosens the bound.
                if !alike[..at].iter().rev().take(32).any(|earlier| earlier.word == term.word) {
                    bound = bound.saturating_add(self.points[term.word as usize]);
                }
            }
            self.layer.push((alike[0].key, Node { bound, digits: 0, link: 0 }));
        }
    }

    /// Replaces the layer below `level` with its parents. Each child rewrites its parent, and only
    /// the last moves on from it.
    fn raise_layer(&mut self, level: usize) {
        let layer = &mut self.layer[..];
        let above = !(u64::MAX >> (4 * level));
        let mut stored = self.nodes.len();
        self.nodes.resize(stored + layer.len(), Node::EMPTY);
        let nodes = &mut self.nodes[..];
        let mut parents = 0;
        let mut link = stored;
        // These sum up the children of the present parent so far.
        let (mut digits, mut unused, mut best): (u16, Points, Points) = (0, 0, 0);
        for at in 0..layer.len() {
            let (key, child) = layer[at];
            let is_last = layer.get(at + 1).is_none_or(|(next, _)| (key ^ next) & above != 0);
            let digit = (key >> (60 - 4 * level) & 15) as u32;
            let stays_a_leaf = is_last & (digits | child.digits == 0) & (child.link & 15 == 0);
            digits |= 1 << digit;
            unused += select_unpredictable(digit == 0, child.bound, 0);
            best = best.max(select_unpredictable(digit == 0, 0, child.bound));
            nodes[stored] = child;
            stored += usize::from(!stays_a_leaf);
            layer[parents] = (
                key,
                Node {
                    bound: unused.saturating_add(best),
                    digits: select_unpredictable(stays_a_leaf, 0, digits),
                    link: select_unpredictable(
                        stays_a_leaf,
                        digit << 28 | child.link >> 4,
                        link as u32,
                    ),
                },
            );
            parents += usize::from(is_last);
            link = select_unpredictable(is_last, stored, link);
            let kept = u16::from(is_last).wrapping_sub(1);
            (digits, unused, best) = (digits & kept, unused & kept, best & kept);
        }
        self.nodes.truncate(stored);
        self.layer.truncate(parents);
    }
}

/// The terms by their digits from `level` on, in either of the two slices.
fn sorted<'t>(
    mut terms: &'t mut [Term],
    mut spare: &'t mut [Term],
    level: usize,
    levels: usize,
) -> &'t [Term] {
    if terms.len() < FEWEST_FOR_RADIX {
        terms.sort_unstable_by_key(|term| term.key);
        return terms;
    }
    for shift in (64 - 4 * levels..64 - 4 * level).step_by(8) {
        deal::<256>(terms, spare, shift as u32);
        std::mem::swap(&mut terms, &mut spare);
    }
    terms
}

/// Copies the terms to `to`, in order of their keys' bits from `shift` up and otherwise as they
/// came. Returns where each heap ends.
fn deal<const HEAPS: usize>(terms: &[Term], to: &mut [Term], shift: u32) -> [u32; HEAPS] {
    let heap = |term: &Term| (term.key >> shift) as usize % HEAPS;
    let mut ends = [0; HEAPS];
    terms.iter().for_each(|term| ends[heap(term)] += 1);
    let mut total = 0;
    ends.iter_mut().for_each(|end| total += std::mem::replace(end, total));
    for term in terms {
        let end = &mut ends[heap(term)];
        to[*end as usize] = *term;
        *end += 1;
    }
    ends
}
