//! Sixteen lanes, with AVX-512.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::sync::LazyLock;

use super::lanes::Lanes;
use super::register::{Register, register_methods, transpositions};

/// Proof that the processor has AVX-512 F, BW, CD, VL, VBMI2 and VPOPCNTDQ, with POPCNT, BMI1 and BMI2.
#[derive(Clone, Copy)]
pub(in crate::search) struct Avx512(());

impl Avx512 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        // A large board asks for each prefix.
        static IS_PRESENT: LazyLock<bool> = LazyLock::new(Avx512::is_present);
        IS_PRESENT.then_some(Self(()))
    }

    fn is_present() -> bool {
        is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && super::avx2::Avx2::detect().is_some()
    }

    register_methods! { self;
        fn equal(a: __m512i, wanted: u8) -> u64 {
            _mm512_cmpeq_epi8_mask(a, _mm512_set1_epi8(wanted as i8))
        }
    }

    /// A bit for each byte that is `wanted`.
    #[inline(always)]
    pub(super) fn equal_bytes(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        // SAFETY: the array is a register long.
        self.equal(unsafe { self.load(bytes.as_ptr().cast()) }, wanted)
    }

    /// For each bit `8 * i + j` of `chosen` in turn, writes `bases[i] + offsets[j]`, and after them
    /// anything.
    #[inline(always)]
    pub(in crate::search) fn list_sums(
        self,
        chosen: u64,
        [bases, offsets]: [&[u32; 8]; 2],
        to: &mut [u32; 64],
    ) {
        const BITS: [u8; 64] = {
            let mut bits = [0; 64];
            let mut bit = 0;
            while bit < 64 {
                bits[bit] = bit as u8;
                bit += 1;
            }
            bits
        };
        // SAFETY: `self` proves the features, and each load and store covers exactly its array.
        unsafe {
            let bases = _mm512_broadcast_i64x4(_mm256_loadu_si256(bases.as_ptr().cast()));
            let offsets = _mm512_broadcast_i64x4(_mm256_loadu_si256(offsets.as_ptr().cast()));
            let all = self.load(BITS.as_ptr().cast());
            let mut bits = _mm512_mask_compress_epi8(all, chosen, all);
            for (part, to) in to.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                let wide = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(bits));
                let bases = self.permute(bases, _mm512_srli_epi32::<3>(wide));
                self.write(to, self.add(bases, self.permute(offsets, wide)));
                if chosen.count_ones() as usize <= 16 * (part + 1) {
                    break;
                }
                bits = _mm512_alignr_epi32::<4>(bits, bits);
            }
        }
    }
}

impl Register for Avx512 {
    type Vector = __m512i;
    const COUNT: usize = 16;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(
            enable = "avx512f,avx512bw,avx512cd,avx512vl,avx512vbmi2,avx512vpopcntdq,popcnt,bmi1,bmi2"
        )]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has the features.
        unsafe { with_features(work) }
    }

    register_methods! { self;
        fn splat(value: u32) -> __m512i { _mm512_set1_epi32(value as i32) }
        fn and(a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn and_not(a: __m512i, b: __m512i) -> __m512i { _mm512_andnot_si512(b, a) }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn sub(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi32(a, b) }
        fn shift_left(a: __m512i, bits: u32) -> __m512i { _mm512_sllv_epi32(a, self.splat(bits % 32)) }
        fn shift_right(a: __m512i, bits: u32) -> __m512i { _mm512_srlv_epi32(a, self.splat(bits % 32)) }
        fn nonzero(a: __m512i) -> u32 { _mm512_test_epi32_mask(a, a).into() }
    }

    transpositions!(
        __m512i,
        _mm512_unpacklo_epi16 _mm512_unpackhi_epi16,
        _mm512_unpacklo_epi32 _mm512_unpackhi_epi32,
        _mm512_unpacklo_epi64 _mm512_unpackhi_epi64
    );

    #[inline(always)]
    unsafe fn load(self, from: *const u32) -> __m512i {
        // SAFETY: `self` proves the features, and the caller that the memory is readable.
        unsafe { _mm512_loadu_si512(from.cast()) }
    }

    #[inline(always)]
    unsafe fn load_parts(self, from: impl Fn(usize) -> *const u32) -> __m512i {
        // SAFETY: `self` proves the features, and the caller that the memory is readable.
        unsafe {
            let part = |index| _mm_loadu_si128(from(index).cast());
            let parts = _mm512_mask_broadcast_i32x4(_mm512_castsi128_si512(part(0)), 0xF0, part(1));
            let parts = _mm512_mask_broadcast_i32x4(parts, 0xF00, part(2));
            _mm512_mask_broadcast_i32x4(parts, 0xF000, part(3))
        }
    }

    #[inline(always)]
    unsafe fn pack(self, to: *mut u32, chosen: u32, a: __m512i) {
        // SAFETY: `self` proves the features, and the caller that the memory is writable.
        // Compressing straight to memory is very slow on some processors.
        unsafe { _mm512_storeu_si512(to.cast(), _mm512_mask_compress_epi32(a, chosen as u16, a)) }
    }

    #[inline(always)]
    unsafe fn pack_halves(self, to: [*mut u16; 3], at: usize, fields: [__m512i; 3]) -> usize {
        // SAFETY: `self` proves the features, and the caller that the memory is writable.
        unsafe {
            let chosen = _mm512_test_epi16_mask(fields[2], fields[2]);
            for (to, field) in to.into_iter().zip(fields) {
                let packed = _mm512_mask_compress_epi16(field, chosen, field);
                _mm512_storeu_si512(to.add(at).cast(), packed);
            }
            at + chosen.count_ones() as usize
        }
    }
}

impl Lanes for Avx512 {
    register_methods! { self;
        fn xor(a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn count_ones(a: __m512i) -> __m512i { _mm512_popcnt_epi32(a) }
        fn bit_index(a: __m512i) -> __m512i { self.xor(_mm512_lzcnt_epi32(a), self.splat(31)) }
        fn where_zero(test: __m512i, value: __m512i) -> __m512i {
            _mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(test, test), value)
        }
        fn greater(a: __m512i, b: __m512i) -> u32 { _mm512_cmpgt_epi32_mask(a, b).into() }
        fn permute(table: __m512i, index: __m512i) -> __m512i {
            _mm512_permutexvar_epi32(index, table)
        }
    }

    #[inline(always)]
    fn look_up<const W: usize>(self, table: &[u32; 64], index: __m512i) -> __m512i {
        // SAFETY: `self` proves the features, and the four loads cover exactly the 64 entries.
        unsafe {
            let at = table.as_ptr();
            let low = _mm512_permutex2var_epi32(self.load(at), index, self.load(at.add(16)));
            if W == 1 {
                return low;
            }
            let high =
                _mm512_permutex2var_epi32(self.load(at.add(32)), index, self.load(at.add(48)));
            _mm512_mask_blend_epi32(_mm512_test_epi32_mask(index, self.splat(32)), low, high)
        }
    }

    #[inline(always)]
    fn write(self, to: &mut [u32], a: __m512i) {
        // SAFETY: `self` proves the features, and the slice is cut to a register's length.
        unsafe { _mm512_storeu_si512(to[..Self::COUNT].as_mut_ptr().cast(), a) }
    }
}
