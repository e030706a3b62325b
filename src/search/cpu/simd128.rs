//! Four lanes, with NEON, WebAssembly's SIMD or SSE4.1. One source serves all three.

#![allow(unsafe_code)]

use wide::bytemuck::cast;
use wide::{f32x4, i32x4, u8x16, u16x8, u32x4};

use super::lanes::Lanes;
use super::register::{HALF_PACKINGS, Register, packings};

static LANE_PACKINGS: [[u8; 16]; 16] = packings::<16, 4>();

/// Proof that the processor has 128-bit vectors with a byte shuffle.
#[derive(Clone, Copy)]
pub(in crate::search) struct Simd128(());

impl Simd128 {
    pub(super) fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        let present = is_x86_feature_detected!("sse4.1") && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let present = cfg!(target_endian = "little")
            && cfg!(any(
                all(target_arch = "aarch64", target_feature = "neon"),
                target_feature = "simd128"
            ));
        present.then_some(Self(()))
    }

    #[inline(always)]
    fn shuffle(self, a: u32x4, bytes: [u8; 16]) -> u8x16 {
        // `wide` chooses its instructions when it is compiled, and x86-64 need not have this one.
        #[cfg(target_arch = "x86_64")]
        // SAFETY: `self` proves that the processor has it, and it touches no memory.
        return cast(unsafe { std::arch::x86_64::_mm_shuffle_epi8(cast(a), cast(bytes)) });
        #[cfg(not(target_arch = "x86_64"))]
        cast::<_, u8x16>(a).shuffle(u8x16::from_array(bytes))
    }
}

impl Register for Simd128 {
    type Vector = u32x4;
    const COUNT: usize = 4;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "sse4.1,popcnt"))]
        unsafe fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has the features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn splat(self, value: u32) -> u32x4 {
        u32x4::splat(value)
    }

    #[inline(always)]
    fn and(self, a: u32x4, b: u32x4) -> u32x4 {
        a & b
    }

    #[inline(always)]
    fn and_not(self, a: u32x4, b: u32x4) -> u32x4 {
        a & !b
    }

    #[inline(always)]
    fn or(self, a: u32x4, b: u32x4) -> u32x4 {
        a | b
    }

    #[inline(always)]
    fn sub(self, a: u32x4, b: u32x4) -> u32x4 {
        a - b
    }

    #[inline(always)]
    fn shift_left(self, a: u32x4, bits: u32) -> u32x4 {
        a << bits
    }

    #[inline(always)]
    fn shift_right(self, a: u32x4, bits: u32) -> u32x4 {
        a >> bits
    }

    #[inline(always)]
    fn nonzero(self, a: u32x4) -> u32 {
        a.simd_eq(u32x4::ZERO).to_bitmask() ^ 0xF
    }

    #[inline(always)]
    fn transpose(self, rows: [u32x4; 4]) -> [u32x4; 4] {
        u32x4::transpose(rows)
    }

    #[inline(always)]
    fn transpose_halves(self, rows: [u32x4; 8]) -> [u32x4; 8] {
        cast(u16x8::transpose(cast(rows)))
    }

    #[inline(always)]
    unsafe fn load(self, from: *const u32) -> u32x4 {
        // SAFETY: the caller vouches for `from`.
        unsafe { from.cast::<u32x4>().read_unaligned() }
    }

    #[inline(always)]
    unsafe fn load_parts(self, from: impl Fn(usize) -> *const u32) -> u32x4 {
        // SAFETY: the caller vouches for the one part.
        unsafe { self.load(from(0)) }
    }

    #[inline(always)]
    unsafe fn pack(self, to: *mut u32, chosen: u32, a: u32x4) {
        let packed = self.shuffle(a, LANE_PACKINGS[chosen as usize % 16]);
        // SAFETY: the caller vouches for `to`.
        unsafe { to.cast::<u8x16>().write_unaligned(packed) }
    }

    #[inline(always)]
    unsafe fn pack_halves(self, to: [*mut u16; 3], at: usize, fields: [u32x4; 3]) -> usize {
        let chosen = !cast::<_, u16x8>(fields[2]).simd_eq(u16x8::ZERO).to_bitmask() as u8;
        for (to, field) in to.into_iter().zip(fields) {
            let packed = self.shuffle(field, HALF_PACKINGS[usize::from(chosen)]);
            // SAFETY: the caller vouches for `to`.
            unsafe { to.add(at).cast::<u8x16>().write_unaligned(packed) }
        }
        at + chosen.count_ones() as usize
    }
}

impl Lanes for Simd128 {
    #[inline(always)]
    fn xor(self, a: u32x4, b: u32x4) -> u32x4 {
        a ^ b
    }

    #[inline(always)]
    fn add(self, a: u32x4, b: u32x4) -> u32x4 {
        a + b
    }

    #[inline(always)]
    fn count_ones(self, a: u32x4) -> u32x4 {
        let counts = cast([0u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        let of_nibbles = |a: u32x4| self.shuffle(counts, cast(a & u32x4::splat(0x0F0F_0F0F)));
        let of_bytes: u32x4 = cast(of_nibbles(a) + of_nibbles(a >> 4u32));
        let of_halves = of_bytes + (of_bytes << 8u32);
        (of_halves + (of_halves << 16u32)) >> 24u32
    }

    #[inline(always)]
    fn bit_index(self, a: u32x4) -> u32x4 {
        // A power of two converts exactly, and its exponent is biased by 127, or -1 modulo 32.
        let exponent = cast::<_, u32x4>(f32x4::from_i32x4(cast(a))) >> 23u32;
        (exponent + u32x4::splat(1)) & u32x4::splat(31)
    }

    #[inline(always)]
    fn where_zero(self, test: u32x4, value: u32x4) -> u32x4 {
        test.simd_eq(u32x4::ZERO) & value
    }

    #[inline(always)]
    fn greater(self, a: u32x4, b: u32x4) -> u32 {
        cast::<_, i32x4>(a).simd_gt(cast::<_, i32x4>(b)).to_bitmask()
    }

    #[inline(always)]
    fn permute(self, table: u32x4, index: u32x4) -> u32x4 {
        const FIRST_BYTES: [u8; 16] = [0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12];
        let starts: u32x4 = cast(self.shuffle((index & u32x4::splat(3)) << 2u32, FIRST_BYTES));
        cast(self.shuffle(table, cast(starts | u32x4::splat(0x0302_0100))))
    }

    #[inline(always)]
    fn look_up<const W: usize>(self, table: &[u32; 64], index: u32x4) -> u32x4 {
        u32x4::from_array(index.to_array().map(|index| table[index as usize % (32 * W)]))
    }

    #[inline(always)]
    fn write(self, to: &mut [u32], a: u32x4) {
        to[..Self::COUNT].copy_from_slice(&a.to_array());
    }
}
