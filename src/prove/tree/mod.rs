//! The terms of a part as a tree with a level for each cell, which bounds what they score together.
//!
//! A node's children are by the digit that their terms need in its cell. Those under 0 do not use
//! the cell, so they count beside any one letter's: the *bound* is theirs plus the best letter's.
//! That is loose, since the two may each assume another letter for a later cell. Fixing the cell
//! merges the two into one tree, where they must agree.
//!
//! Only a node's best letter bears on its bound, so the merges under its other letters are
//! *deferred*. Most of them are never needed.

mod building;

use std::hint::select_unpredictable;

pub(super) use self::building::TreeBuilder;
use super::classes::Digit;
use super::layout::MAX_CELLS;
use super::patterns::Points;

/// A link has an index in its low bits, then the number of its store, and last this flag.
const DEFERRED: u32 = 1 << 31;
const STORE_SHIFT: u32 = 27;
const INDEX_MASK: u32 = (1 << STORE_SHIFT) - 1;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C, align(8))]
pub(super) struct Node {
    pub bound: Points,
    /// A bit for each digit that has a child. A *leaf* has none, and stands for a single term.
    digits: u16,
    /// Where its children start, or the two nodes of a deferred merge. A leaf has its term's next eight digits here, from the
    /// highest bits, and any later ones are 0.
    link: u32,
}

impl Node {
    /// It scores nothing on any board.
    const EMPTY: Self = Self { bound: 0, digits: 0, link: 0 };

    /// It takes the place of a deferred merge's second node, once the first is the result.
    const DONE: Self = Self { bound: 0, digits: 1, link: 0 };

    #[inline(always)]
    fn is_deferred(self) -> bool {
        !self.is_leaf() & (self.link & DEFERRED != 0)
    }

    #[inline(always)]
    fn is_leaf(self) -> bool {
        self.digits == 0
    }

    /// A leaf acts as a node with one child.
    #[inline(always)]
    fn child_digits(self) -> u16 {
        select_unpredictable(self.is_leaf(), 1 << (self.link >> 28), self.digits)
    }

    #[inline(always)]
    fn is_same_term(self, other: Self) -> bool {
        self.digits | other.digits == 0 && self.link == other.link
    }

    /// The bound of its best letter, given its child under 0.
    #[inline(always)]
    fn best_letter(self, unused: Self) -> Points {
        if self.bound == Points::MAX { self.bound } else { self.bound - unused.bound }
    }
}

/// The children of all nodes. A merged tree shares what it can with its sources.
#[derive(Default)]
pub(super) struct Arena {
    /// One for each number of fixed cells. A deferred merge adds to the store of the tree that
    /// deferred it, so its result lasts for all the branches below that tree.
    stores: [Vec<Node>; MAX_CELLS + 1],
}

impl Arena {
    #[inline(always)]
    fn slot(&mut self, link: u32) -> &mut Node {
        &mut self.stores[store_of(link)][(link & INDEX_MASK) as usize]
    }

    /// The node's child at this position among its children. The first store must not be empty.
    #[inline(always)]
    fn nth(&self, node: Node, position: u32) -> Node {
        let index = select_unpredictable(node.is_leaf(), 0, node.link.wrapping_add(position));
        let of_leaf = Node { link: node.link << 4, ..node };
        select_unpredictable(
            node.is_leaf(),
            of_leaf,
            self.stores[store_of(index)][(index & INDEX_MASK) as usize],
        )
    }

    /// The node's terms that need this digit in its cell.
    #[inline(always)]
    fn child(&self, node: Node, digit: Digit) -> Node {
        let digits = node.child_digits();
        let holder = select_unpredictable(digits >> digit & 1 == 1, node, Node::EMPTY);
        self.nth(holder, (digits & ((1 << digit) - 1)).count_ones())
    }

    /// The tree that is left once the node's cell has this digit, unless its bound is below `target`.
    /// That makes `fixed` cells, and the new tree takes the memory of the last that had as many.
    pub(super) fn fix(
        &mut self,
        node: Node,
        digit: Digit,
        fixed: usize,
        target: Points,
    ) -> Option<Node> {
        let (unused, letter) = (self.child(node, 0), self.child(node, digit));
        let target = i32::from(target);
        if self.merged_bound(unused, letter, target) < target {
            return None;
        }
        self.stores[fixed].clear();
        Some(self.merge(unused, letter, target, fixed))
    }

    /// The node, or the result of the merge that it defers.
    #[inline(always)]
    fn resolved(&mut self, node: Node) -> Node {
        if node.is_deferred() { self.resolve(node.link) } else { node }
    }

    fn resolve(&mut self, link: u32) -> Node {
        let (a, b) = (*self.slot(link), *self.slot(link + 1));
        if b == Node::DONE {
            return a;
        }
        let merged = self.merge(a, b, 0, store_of(link));
        *self.slot(link) = merged;
        *self.slot(link + 1) = Node::DONE;
        merged
    }

    /// The tree of the terms of both. Letters that cannot bring its bound up to `floor` are left
    /// out, so it may underrate a board, but only one that could not reach the floor.
    fn merge(&mut self, a: Node, b: Node, floor: i32, store: usize) -> Node {
        let (a, b) = (self.resolved(a), self.resolved(b));
        if a.is_same_term(b) {
            return Node { bound: a.bound.saturating_add(b.bound), ..a };
        }
        let (digits_a, digits_b) = (a.child_digits(), b.child_digits());
        let nodes = &mut self.stores[store];
        let start = nodes.len();
        // Adding a fixed number and cutting it back takes no loop.
        nodes.extend_from_slice(&[Node::EMPTY; 16]);
        nodes.truncate(start + (digits_a | digits_b).count_ones() as usize);

        let (unused_a, unused_b) = (self.child(a, 0), self.child(b, 0));
        let (best_a, best_b) = (a.best_letter(unused_a), b.best_letter(unused_b));
        let unused = match digits_a & digits_b & 1 {
            1 => self.merge(
                unused_a,
                unused_b,
                floor.max(0) - i32::from(best_a) - i32::from(best_b),
                store,
            ),
            _ => select_unpredictable(digits_a & 1 == 1, unused_a, unused_b),
        };
        self.stores[store][start] = unused;
        let mut digits = u16::from(unused.bound > 0);
        let mut end = start + usize::from(digits);

        let letter_floor = (floor - i32::from(unused.bound)).max(1);
        let (mut next_a, mut next_b) = (u32::from(digits_a & 1), u32::from(digits_b & 1));
        let mut left = (digits_a | digits_b) & !1;
        let mut best = best_a.max(best_b);
        while left != 0 {
            let bit = left & left.wrapping_neg();
            left ^= bit;
            let (is_in_a, is_in_b) = (digits_a & bit != 0, digits_b & bit != 0);
            let (source, next) = select_unpredictable(is_in_a, (a, next_a), (b, next_b));
            let mut child = self.nth(source, next);
            if is_in_a & is_in_b {
                let other = self.nth(b, next_b);
                let bound = child.bound.saturating_add(other.bound);
                if bound > best && i32::from(bound) >= letter_floor {
                    child = self.merge(child, other, letter_floor, store);
                    best = child.bound.max(best);
                } else {
                    let link = DEFERRED | link_to(store, self.stores[store].len());
                    self.stores[store].extend_from_slice(&[child, other]);
                    child = Node { bound, digits: 1, link };
                }
            }
            next_a += u32::from(is_in_a);
            next_b += u32::from(is_in_b);
            let is_kept = i32::from(child.bound) >= letter_floor;
            self.stores[store][end] = child;
            end += usize::from(is_kept);
            digits |= bit * u16::from(is_kept);
        }
        let bound = unused.bound.saturating_add(best);
        if digits == 0 || i32::from(bound) < floor {
            return Node::EMPTY;
        }
        Node { bound, digits, link: link_to(store, start) }
    }

    /// The bound that merging the two would give, or any higher one that is still below `floor`.
    /// It follows only letters that could be the best, so it takes a small part of a merge's time.
    fn merged_bound(&mut self, a: Node, b: Node, floor: i32) -> i32 {
        let sum = |a: Node, b: Node| i32::from(a.bound) + i32::from(b.bound);
        if sum(a, b) < floor {
            return sum(a, b);
        }
        let (a, b) = (self.resolved(a), self.resolved(b));
        if a.is_same_term(b) {
            return sum(a, b);
        }
        let (digits_a, digits_b) = (a.child_digits(), b.child_digits());
        let (unused_a, unused_b) = (self.child(a, 0), self.child(b, 0));
        let unused_sum = sum(unused_a, unused_b);
        let mut best = i32::from(a.best_letter(unused_a).max(b.best_letter(unused_b)));
        let mut shared = digits_a & digits_b & !1;
        while shared != 0 {
            let below = (shared - 1) & !shared;
            shared &= shared - 1;
            let child_a = self.nth(a, (digits_a & below).count_ones());
            let child_b = self.nth(b, (digits_b & below).count_ones());
            let letter_floor = (floor - unused_sum).max(best + 1);
            best = best.max(self.merged_bound(child_a, child_b, letter_floor));
        }
        match digits_a & digits_b & 1 {
            1 => best + self.merged_bound(unused_a, unused_b, floor - best),
            _ => best + unused_sum,
        }
    }
}

#[inline(always)]
fn store_of(link: u32) -> usize {
    (link >> STORE_SHIFT) as usize % MAX_CELLS
}

#[inline(always)]
fn link_to(store: usize, index: usize) -> u32 {
    assert!(index < INDEX_MASK as usize - 16, "the limit on terms keeps a store far smaller");
    (store as u32) << STORE_SHIFT | index as u32
}
