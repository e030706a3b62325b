//! Eight lanes, with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::lanes::Lanes;
use super::register::{HALF_PACKINGS, Register, register_methods, transpositions};

/// For each set of lanes, the permutation that brings them to the front.
const PACKINGS: &[[u32; 8]; 256] = &{
    let mut packings = [[0; 8]; 256];
    let mut chosen = 0;
    while chosen < 256 {
        let mut left = chosen as u32;
        let mut at = 0;
        while left != 0 {
            packings[chosen][at] = left.trailing_zeros();
            left = left & (left - 1);
            at = at + 1;
        }
        chosen += 1;
    }
    packings
};

/// Proof that the processor has AVX2, POPCNT, BMI1 and BMI2.
#[derive(Clone, Copy)]
pub(in crate::search) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        present.then_some(Self(()))
    }

    register_methods! { self;
        // `if_set` where the index has this bit, and `if_clear` elsewhere.
        fn select(index: __m256i, bit: u32, if_clear: __m256i, if_set: __m256i) -> __m256i {
            let sign = _mm256_castsi256_ps(_mm256_sllv_epi32(index, self.splat(31 - bit)));
            let if_clear = _mm256_castsi256_ps(if_clear);
            let if_set = _mm256_castsi256_ps(if_set);
            _mm256_castps_si256(_mm256_blendv_ps(if_clear, if_set, sign))
        }
        fn signs(a: __m256i) -> u32 { _mm256_movemask_ps(_mm256_castsi256_ps(a)) as u32 }
    }

    #[inline(always)]
    pub(super) fn equal_bytes(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        // SAFETY: `self` proves the features, and the two loads cover exactly the 64 bytes.
        unsafe {
            let at = bytes.as_ptr().cast::<u32>();
            let wanted = _mm256_set1_epi8(wanted as i8);
            let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.load(at), wanted));
            let high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.load(at.add(8)), wanted));
            u64::from(low as u32) | u64::from(high as u32) << 32
        }
    }

    #[inline(always)]
    fn look_up_32(self, table: &[u32; 32], index: __m256i) -> __m256i {
        let at = table.as_ptr();
        // SAFETY: the four loads cover exactly the 32 entries.
        let [a, b, c, d] = unsafe {
            [self.load(at), self.load(at.add(8)), self.load(at.add(16)), self.load(at.add(24))]
        };
        let low = self.select(index, 3, self.permute(a, index), self.permute(b, index));
        let high = self.select(index, 3, self.permute(c, index), self.permute(d, index));
        self.select(index, 4, low, high)
    }
}

impl Register for Avx2 {
    type Vector = __m256i;
    const COUNT: usize = 8;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has the features.
        unsafe { with_features(work) }
    }

    register_methods! { self;
        fn splat(value: u32) -> __m256i { _mm256_set1_epi32(value as i32) }
        fn and(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn and_not(a: __m256i, b: __m256i) -> __m256i { _mm256_andnot_si256(b, a) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn sub(a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi32(a, b) }
        fn shift_left(a: __m256i, bits: u32) -> __m256i { _mm256_sllv_epi32(a, self.splat(bits % 32)) }
        fn shift_right(a: __m256i, bits: u32) -> __m256i { _mm256_srlv_epi32(a, self.splat(bits % 32)) }
        fn nonzero(a: __m256i) -> u32 { self.signs(_mm256_cmpeq_epi32(a, self.splat(0))) ^ 0xFF }
    }

    transpositions!(
        __m256i,
        _mm256_unpacklo_epi16 _mm256_unpackhi_epi16,
        _mm256_unpacklo_epi32 _mm256_unpackhi_epi32,
        _mm256_unpacklo_epi64 _mm256_unpackhi_epi64
    );

    #[inline(always)]
    unsafe fn load(self, from: *const u32) -> __m256i {
        // SAFETY: `self` proves the features, and the caller that the memory is readable.
        unsafe { _mm256_loadu_si256(from.cast()) }
    }

    #[inline(always)]
    unsafe fn load_parts(self, from: impl Fn(usize) -> *const u32) -> __m256i {
        // SAFETY: `self` proves the features, and the caller that the memory is readable.
        unsafe { _mm256_loadu2_m128i(from(1).cast(), from(0).cast()) }
    }

    #[inline(always)]
    unsafe fn pack(self, to: *mut u32, chosen: u32, a: __m256i) {
        // SAFETY: `self` proves the features, a packing is eight values, and the caller
        // vouches for `to`.
        unsafe {
            let packing = self.load(PACKINGS[chosen as usize % 256].as_ptr());
            _mm256_storeu_si256(to.cast(), self.permute(a, packing));
        }
    }

    #[inline(always)]
    unsafe fn pack_halves(self, to: [*mut u16; 3], at: usize, fields: [__m256i; 3]) -> usize {
        // SAFETY: `self` proves the features, and a packing is a part long. The second store starts
        // at most a part in, so it ends within the register that the caller vouches for.
        unsafe {
            // Packing a register with itself gives each part's byte of the mask twice.
            let zeros = _mm256_cmpeq_epi16(fields[2], self.splat(0));
            let chosen = !_mm256_movemask_epi8(_mm256_packs_epi16(zeros, zeros)) as u32;
            let chosen = [chosen & 0xFF, chosen >> 24];
            let packing =
                self.load_parts(|part| HALF_PACKINGS[chosen[part] as usize].as_ptr().cast());
            let middle = at + chosen[0].count_ones() as usize;
            for (to, field) in to.into_iter().zip(fields) {
                let packed = _mm256_shuffle_epi8(field, packing);
                _mm_storeu_si128(to.add(at).cast(), _mm256_castsi256_si128(packed));
                _mm_storeu_si128(to.add(middle).cast(), _mm256_extracti128_si256::<1>(packed));
            }
            middle + chosen[1].count_ones() as usize
        }
    }
}

impl Lanes for Avx2 {
    register_methods! { self;
        fn xor(a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn count_ones(a: __m256i) -> __m256i {
            let counts = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibbles = self.splat(0x0F0F_0F0F);
            let low = _mm256_shuffle_epi8(counts, self.and(a, nibbles));
            let high = _mm256_shuffle_epi8(counts, self.and(self.shift_right(a, 4), nibbles));
            let pairs = _mm256_maddubs_epi16(self.add(low, high), _mm256_set1_epi8(1));
            _mm256_madd_epi16(pairs, _mm256_set1_epi16(1))
        }
        fn bit_index(a: __m256i) -> __m256i {
            // A power of two converts exactly, and its exponent is biased by 127, or -1 modulo 32.
            let exponent = self.shift_right(_mm256_castps_si256(_mm256_cvtepi32_ps(a)), 23);
            self.and(self.add(exponent, self.splat(1)), self.splat(31))
        }
        fn where_zero(test: __m256i, value: __m256i) -> __m256i {
            self.and(_mm256_cmpeq_epi32(test, self.splat(0)), value)
        }
        fn greater(a: __m256i, b: __m256i) -> u32 { self.signs(_mm256_cmpgt_epi32(a, b)) }
        fn permute(table: __m256i, index: __m256i) -> __m256i {
            _mm256_permutevar8x32_epi32(table, index)
        }
    }

    #[inline(always)]
    fn look_up<const W: usize>(self, table: &[u32; 64], index: __m256i) -> __m256i {
        let halves = table.as_chunks().0;
        let low = self.look_up_32(&halves[0], index);
        if W == 1 { low } else { self.select(index, 5, low, self.look_up_32(&halves[1], index)) }
    }

    #[inline(always)]
    fn write(self, to: &mut [u32], a: __m256i) {
        // SAFETY: `self` proves the features, and the slice is cut to a register's length.
        unsafe { _mm256_storeu_si256(to[..Self::COUNT].as_mut_ptr().cast(), a) }
    }
}
