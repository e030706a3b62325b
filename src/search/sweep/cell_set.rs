//! A set of one board's cells, a bit for each.

use wide::bytemuck::Pod;

/// A set of a board's cells: `u16` or `u32`.
pub(super) trait CellSet: Pod + Default + Into<u32> {
    const BYTES: usize = size_of::<Self>();
    const CAPACITY: usize = 8 * Self::BYTES;
    /// A 32-bit lane holds two `u16` sets or one `u32`. This has 1 in each, so multiplying by it
    /// copies a set across the lane.
    const ONES: u32 = if Self::BYTES == 2 { 0x1_0001 } else { 1 };

    /// The set in the low bits.
    fn of(bits: u32) -> Self;
}

impl CellSet for u16 {
    fn of(bits: u32) -> Self {
        bits as Self
    }
}

impl CellSet for u32 {
    fn of(bits: u32) -> Self {
        bits
    }
}
