//! Lists of positions, filled by vector compares with no branch per item.

use wide::u8x16;

/// Positions are written this many at a time, needed or not, which keeps the loop predictable.
const GROUP: usize = 6;

/// A list that keeps its length in reserve, so that an item can be written first and kept later.
#[derive(Clone, Default)]
pub(super) struct List {
    pub items: Vec<u32>,
    pub length: usize,
}

impl List {
    pub(super) fn as_slice(&self) -> &[u32] {
        &self.items[..self.length]
    }

    #[inline(always)]
    pub(super) fn spare(&mut self, room: usize) -> &mut [u32] {
        if self.items.len() < self.length + room {
            self.items.resize(self.length + room, 0);
        }
        &mut self.items[self.length..self.length + room]
    }

    /// Appends the index of every byte that equals `wanted` and that `keep` leaves in a mask of 64.
    #[inline(always)]
    pub(super) fn push_positions(&mut self, bytes: &[u8], wanted: u8, keep: impl Fn(u64) -> u64) {
        const RUN: usize = 32;
        let splat = u8x16::splat(wanted);
        let hits_in = |block: &[u8; 64]| {
            let equal = |quarter: &[u8; 16]| {
                u64::from(u8x16::from_array(*quarter).simd_eq(splat).to_bitmask())
            };
            keep(
                block
                    .as_chunks::<16>()
                    .0
                    .iter()
                    .rfold(0, |hits, quarter| hits << 16 | equal(quarter)),
            )
        };
        // Comparing a run of blocks before storing anything keeps the loads ahead of the stores.
        let mut masks = [0; RUN];
        for (run, base) in bytes.chunks(64 * RUN).zip((0..).step_by(64 * RUN)) {
            let (blocks, rest) = run.as_chunks::<64>();
            masks.iter_mut().zip(blocks).for_each(|(mask, block)| *mask = hits_in(block));
            if !rest.is_empty() {
                let mut last = [!wanted; 64];
                last[..rest.len()].copy_from_slice(rest);
                masks[blocks.len()] = hits_in(&last);
            }
            self.push_bits(&masks[..run.len().div_ceil(64)], base);
        }
    }

    /// Appends `base` plus the index of every set bit.
    #[inline(always)]
    fn push_bits(&mut self, masks: &[u64], base: u32) {
        let (room, mut count) = (self.spare(64 * masks.len() + GROUP), 0);
        for (&mask, base) in masks.iter().zip((base..).step_by(64)) {
            let (mut left, mut at) = (mask, count);
            count += mask.count_ones() as usize;
            loop {
                for item in &mut room[at..at + GROUP] {
                    *item = base + (left | 1 << 63).trailing_zeros();
                    left &= left.wrapping_sub(1);
                }
                if left == 0 {
                    break;
                }
                at += GROUP;
            }
        }
        self.length += count;
    }
}
