//! Every way to lay a word on a part. A board scores no more than the terms that agree with it.

use super::classes::LetterRange;
use super::patterns::{EMPTY_PATTERN, Pattern, PatternId, Patterns};
use crate::error::Result;
use crate::search::bits;

/// Each path of this length asks whether to go on.
const CHECKED_LENGTH: usize = 4;

/// The low four bits of each byte, and the bit above them.
const NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
const CARRIES: u64 = 0x1010_1010_1010_1010;

/// A word on a path. There are millions, so it has no padding.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(super) struct Term {
    /// The digit that it needs at each level, with the first level in the highest four bits.
    pub key: u64,
    pub word: u32,
}

pub(super) struct TermLister<'a> {
    pub patterns: &'a Patterns,
    /// These two are by level.
    pub neighbours: &'a [u32],
    pub ranges: &'a [LetterRange],
    pub most: usize,
    pub go_on: &'a dyn Fn() -> Result<()>,
}

/// A path in the making.
#[derive(Clone, Copy, Default)]
struct Path {
    length: usize,
    used: u32,
    /// For each step, where its cell's digit goes in a key.
    shifts: [u8; 16],
    /// The first and the last digit that each step allows, laid out as a word's digits are.
    firsts: u64,
    lasts: u64,
}

impl TermLister<'_> {
    /// Returns whether it listed them all, which it does unless there are too many.
    pub(super) fn list(&self, terms: &mut Vec<Term>) -> Result<bool> {
        terms.clear();
        let anywhere = (1 << self.ranges.len()) - 1;
        self.extend(Path::default(), EMPTY_PATTERN, anywhere, terms)
    }

    /// Takes the path, which has this pattern, on to each of the `next` levels.
    fn extend(
        &self,
        path: Path,
        pattern: PatternId,
        next: u32,
        terms: &mut Vec<Term>,
    ) -> Result<bool> {
        if path.length == CHECKED_LENGTH {
            (self.go_on)()?;
        }
        for level in bits((next & !path.used).into()).map(|level| level as usize) {
            let range = self.ranges[level];
            let child = self.patterns.trie[pattern as usize].children[range.class];
            if child == EMPTY_PATTERN {
                continue;
            }
            let mut longer = path;
            longer.length += 1;
            longer.used |= 1 << level;
            longer.shifts[path.length] = 60 - 4 * level as u8;
            longer.firsts |= u64::from(range.first) << (4 * path.length);
            longer.lasts |= u64::from(range.last) << (4 * path.length);
            self.lay(&self.patterns.trie[child as usize], &longer, terms);
            if terms.len() > self.most
                || !self.extend(longer, child, self.neighbours[level], terms)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds the words of the path's pattern whose letters are within its ranges.
    fn lay(&self, pattern: &Pattern, path: &Path, terms: &mut Vec<Term>) {
        let words = pattern.words.clone();
        let all_digits = &self.patterns.digits[words.start as usize..words.end as usize];
        for (&digits, word) in all_digits.iter().zip(words) {
            if is_nowhere_below(digits, path.firsts) & is_nowhere_below(path.lasts, digits) {
                let moved = |(at, &shift): (usize, &u8)| (digits >> (4 * at) & 15) << shift;
                let key = path.shifts[..path.length].iter().enumerate().map(moved).sum();
                terms.push(Term { key, word });
            }
        }
    }
}

/// Whether each digit of `a` is at least that of `b`. Every other digit has a byte to itself, in
/// which a subtraction borrows the carry bit only if it falls short.
#[inline(always)]
fn is_nowhere_below(a: u64, b: u64) -> bool {
    let difference = |shift: u32| (a >> shift & NIBBLES | CARRIES) - (b >> shift & NIBBLES);
    difference(0) & difference(4) & CARRIES == CARRIES
}
