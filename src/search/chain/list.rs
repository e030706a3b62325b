//! Lists of positions, filled by vector compares with no branch per item.

use crate::search::cpu::ByteScanner;

/// A list with spare items past its length. A loop can always write the next item and then add 0 or
/// 1 to the length, which needs no branch.
#[derive(Clone, Default)]
pub(super) struct SpareList<T> {
    pub items: Vec<T>,
    pub length: usize,
}

impl<T: Copy + Default> SpareList<T> {
    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[T] {
        &self.items[..self.length]
    }

    #[inline(always)]
    pub(super) fn spare(&mut self, room: usize) -> &mut [T] {
        if self.items.len() < self.length + room {
            self.grow(self.length + room);
        }
        &mut self.items[self.length..self.length + room]
    }

    /// Drops those of the items from `first` on that are not wanted.
    pub(super) fn retain_from(&mut self, first: usize, is_wanted: impl Fn(T) -> bool) {
        for index in first..std::mem::replace(&mut self.length, first) {
            let item = self.items[index];
            self.items[self.length] = item;
            self.length += usize::from(is_wanted(item));
        }
    }

    /// Sorts the items, and drops the repeats.
    pub(super) fn dedup(&mut self)
    where
        T: Ord,
    {
        self.items.truncate(self.length);
        self.items.sort_unstable();
        self.items.dedup();
        self.length = self.items.len();
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        self.items.resize(length, T::default());
    }
}

/// The bytes that are searched together. Their matches stay in the L1 cache.
pub(super) const RUN: usize = 2048;
/// The most positions that are written before checking whether the mask has any more.
const MAX_GROUP: usize = 10;

/// Finds bytes in a run.
#[derive(Clone)]
pub(super) struct ByteFinder {
    masks: [u64; RUN / 64],
    positions: [u16; RUN + MAX_GROUP],
}

impl Default for ByteFinder {
    fn default() -> Self {
        Self { masks: [0; RUN / 64], positions: [0; RUN + MAX_GROUP] }
    }
}

impl ByteFinder {
    /// A bit for each of the first `length` bytes that equals `wanted` and that `keep` leaves in a
    /// mask of 64. `run` goes on to a whole mask.
    #[inline(always)]
    pub(super) fn compare(
        &mut self,
        scanner: ByteScanner,
        (run, length): (&[u8], usize),
        wanted: u8,
        keep: impl Fn(u64) -> u64,
    ) -> &[u64] {
        let count = length.div_ceil(64);
        let masks = &mut self.masks[..count];
        // Comparing a whole run before storing any position keeps the loads ahead of the stores.
        for (mask, block) in masks.iter_mut().zip(&run.as_chunks().0[..count]) {
            *mask = keep(scanner.equal_bytes(block, wanted));
        }
        masks[count - 1] &= u64::MAX >> (64 * count - length);
        masks
    }

    /// The index of each bit that [`Self::compare`] gives. One in `rarity` bytes is expected to match.
    #[inline(always)]
    pub(super) fn find(
        &mut self,
        scanner: ByteScanner,
        run: (&[u8], usize),
        wanted: u8,
        rarity: u32,
        keep: impl Fn(u64) -> u64,
    ) -> &[u16] {
        let count = self.compare(scanner, run, wanted, keep).len();
        let masks = &self.masks[..count];
        let found = match rarity {
            ..14 => unpack::<MAX_GROUP>(masks, &mut self.positions),
            14..32 => unpack::<6>(masks, &mut self.positions),
            _ => unpack::<3>(masks, &mut self.positions),
        };
        &self.positions[..found]
    }
}

/// Lists the set bits. They are written `GROUP` at a time, needed or not, which keeps the loop
/// predictable.
#[inline(always)]
fn unpack<const GROUP: usize>(masks: &[u64], positions: &mut [u16; RUN + MAX_GROUP]) -> usize {
    let mut count = 0;
    for (index, &mask) in masks.iter().enumerate() {
        let mut left = mask;
        let mut at = count;
        count += mask.count_ones() as usize;
        loop {
            for position in &mut positions[at..at + GROUP] {
                *position = (64 * index + left.trailing_zeros() as usize) as u16;
                left &= left.wrapping_sub(1);
            }
            if left == 0 {
                break;
            }
            at += GROUP;
        }
    }
    count
}
