//! A set of one board's cells, a bit for each.

use wide::bytemuck::Pod;

/// A set of a board's cells: `u16` or `u32`.
pub(super) trait Cells: Pod + Default + Into<u32> {
    const BYTES: usize = size_of::<Self>();
    const CAPACITY: usize = 8 * Self::BYTES;
    /// A lane with 1 in each of its sets.
    const ONES: u32 = if Self::BYTES == 2 { 0x1_0001 } else { 1 };

    /// The low bits.
    fn of(bits: u32) -> Self;
}

impl Cells for u16 {
    fn of(bits: u32) -> Self {
        bits as Self
    }
}

impl Cells for u32 {
    fn of(bits: u32) -> Self {
        bits
    }
}
