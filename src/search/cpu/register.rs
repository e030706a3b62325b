//! What the sweep needs from a processor.

#![allow(unsafe_code)]

/// Operations on a register of `u32` *lanes*, each of which is also two `u16` *halves*, the low one
/// first. Four lanes make a *part*. A value of the implementing type is proof that the processor
/// has the operations.
pub(in crate::search) trait Register: Copy {
    type Vector: Copy;
    /// The lanes: 4, 8 or 16.
    const COUNT: usize;

    /// Runs `work`. What is inlined into it may use the processor's features.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Hints that `item` will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has the instruction, and it never faults.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
        }
        let _ = item;
    }

    fn splat(self, value: u32) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a` without the bits of `b`.
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// By fewer than 32 bits, as is [`Self::shift_right`].
    fn shift_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: u32) -> Self::Vector;
    /// A bit for each lane that is not zero.
    fn nonzero(self, a: Self::Vector) -> u32;
    /// Swaps rows and columns, within each part.
    fn transpose(self, rows: [Self::Vector; 4]) -> [Self::Vector; 4];
    fn transpose_halves(self, rows: [Self::Vector; 8]) -> [Self::Vector; 8];

    /// # Safety
    /// `from` must be readable for a register's length. It need not be aligned.
    unsafe fn load(self, from: *const u32) -> Self::Vector;

    /// Loads each part from its own address.
    ///
    /// # Safety
    /// `from(part)` must be readable for 16 bytes. It need not be aligned.
    unsafe fn load_parts(self, from: impl Fn(usize) -> *const u32) -> Self::Vector;

    /// Writes the chosen lanes side by side, and after them zeros or any lanes of `a`.
    ///
    /// # Safety
    /// `to` must be writable for a register's length. It need not be aligned.
    unsafe fn pack(self, to: *mut u32, chosen: u32, a: Self::Vector);

    /// As [`Self::pack`], for each field at `to[field] + at`. It chooses the halves in which the last
    /// field is not zero, and returns `at` plus their number.
    ///
    /// # Safety
    /// Each `to[field] + at` must be writable for a register's length.
    unsafe fn pack_halves(self, to: [*mut u16; 3], at: usize, fields: [Self::Vector; 3]) -> usize;
}

/// For each set of items `WIDTH` units wide, the shuffle of units that brings them to the front.
pub(super) const fn packings<const SETS: usize, const WIDTH: usize>() -> [[u8; 16]; SETS] {
    let mut packings = [[0; 16]; SETS];
    let mut chosen = 0;
    while chosen < SETS {
        let mut left = chosen;
        let mut at = 0;
        while at < 16 {
            let item = if left == 0 { 0 } else { left.trailing_zeros() as usize };
            packings[chosen][at] = (item * WIDTH + at % WIDTH) as u8;
            at += 1;
            if at % WIDTH == 0 {
                left &= left.wrapping_sub(1);
            }
        }
        chosen += 1;
    }
    packings
}

/// The byte shuffles that pack the halves of one part.
pub(super) const HALF_PACKINGS: &[[u8; 16]; 256] = &packings::<256, 2>();

/// Defines methods that only compute on registers.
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

/// Defines both transpositions from the instructions that interleave 16, 32 and 64 bits.
#[cfg(target_arch = "x86_64")]
macro_rules! transpositions {
    ($vector:ty, $low_16:ident $high_16:ident, $low_32:ident $high_32:ident, $low_64:ident $high_64:ident) => {
        register_methods! { self;
            fn transpose(rows: [$vector; 4]) -> [$vector; 4] {
                let [a, b, c, d] = rows;
                let [a, b, c, d] = [$low_32(a, b), $low_32(c, d), $high_32(a, b), $high_32(c, d)];
                [$low_64(a, b), $high_64(a, b), $low_64(c, d), $high_64(c, d)]
            }
            fn transpose_halves(rows: [$vector; 8]) -> [$vector; 8] {
                let [a, b, c, d, e, f, g, h] = rows;
                let low = [$low_16(a, b), $low_16(c, d), $low_16(e, f), $low_16(g, h)];
                let high = [$high_16(a, b), $high_16(c, d), $high_16(e, f), $high_16(g, h)];
                let [a, b, c, d] = self.transpose(low);
                let [e, f, g, h] = self.transpose(high);
                [a, b, c, d, e, f, g, h]
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub(super) use {register_methods, transpositions};
