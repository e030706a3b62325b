//! What the vector kernel and the first try for paths need from a processor.

#![allow(unsafe_code)]

use super::Register;

/// More operations on lanes.
pub(in crate::search) trait Lanes: Register {
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn count_ones(self, a: Self::Vector) -> Self::Vector;
    /// The position of each lane's only set bit.
    fn bit_index(self, a: Self::Vector) -> Self::Vector;
    /// `value` in the lanes where `test` is zero, and zero elsewhere.
    fn where_zero(self, test: Self::Vector, value: Self::Vector) -> Self::Vector;
    /// A bit for each lane where `a > b`, both being below 2³¹.
    fn greater(self, a: Self::Vector, b: Self::Vector) -> u32;
    /// The lane of `table` that the low bits of each index name.
    fn permute(self, table: Self::Vector, index: Self::Vector) -> Self::Vector;
    /// The entry that the low `4 + W` bits of each index name.
    fn look_up<const W: usize>(self, table: &[u32; 64], index: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn read(self, from: &[u32]) -> Self::Vector {
        // SAFETY: the slice is cut to a register's length.
        unsafe { self.load(from[..Self::COUNT].as_ptr()) }
    }

    fn write(self, to: &mut [u32], a: Self::Vector);
}
