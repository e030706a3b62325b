//! What a vector kernel needs from a processor.

#![allow(unsafe_code)]

/// Operations on a register of `u32` lanes. A value of the implementing type is proof that the
/// processor has them.
pub(super) trait Lanes: Copy {
    type Vector: Copy;
    /// 4, 8 or 16.
    const COUNT: usize;

    /// Runs `work`. What is inlined into it may use the processor's features.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, value: u32) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn count_ones(self, a: Self::Vector) -> Self::Vector;
    /// The position of each lane's only set bit.
    fn bit_index(self, a: Self::Vector) -> Self::Vector;
    /// `value` in the lanes where `test` is zero, and zero elsewhere.
    fn where_zero(self, test: Self::Vector, value: Self::Vector) -> Self::Vector;
    /// A bit for each lane that is not zero.
    fn nonzero(self, a: Self::Vector) -> u32;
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

    /// # Safety
    /// `from` must be readable for `COUNT` values.
    unsafe fn load(self, from: *const u32) -> Self::Vector;

    /// Writes the chosen lanes side by side, and anything after them.
    ///
    /// # Safety
    /// `to` must be writable for `COUNT` values.
    unsafe fn pack(self, to: *mut u32, chosen: u32, a: Self::Vector);
}

/// Defines [`Lanes`] methods that only compute on registers.
#[cfg(target_arch = "x86_64")]
macro_rules! register_methods {
    ($cpu:ident; $(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($cpu, $($argument: $type),*) -> $output {
            // SAFETY: `self` proves that the processor has these instructions, and none of them
            // touches memory.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
pub(super) use register_methods;
