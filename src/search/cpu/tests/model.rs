//! Registers as plain arrays: what each vector operation must do, at any width.

#![allow(unsafe_code)]

use std::array::from_fn;

use crate::search::cpu::{Lanes, Register};

#[derive(Clone, Copy)]
pub(in crate::search) struct Model<const N: usize>;

fn mask<const N: usize>(holds: impl Fn(usize) -> bool) -> u32 {
    (0..N).filter(|&lane| holds(lane)).map(|lane| 1 << lane).sum()
}

fn half<const N: usize>(a: [u32; N], at: usize) -> u32 {
    a[at / 2] >> (at % 2 * 16) & 0xFFFF
}

impl<const N: usize> Register for Model<N> {
    type Vector = [u32; N];
    const COUNT: usize = N;

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn splat(self, value: u32) -> [u32; N] {
        [value; N]
    }

    fn and(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane] & b[lane])
    }

    fn or(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane] | b[lane])
    }

    fn sub(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    fn shift_right(self, a: [u32; N], bits: u32) -> [u32; N] {
        a.map(|lane| lane >> bits)
    }

    fn nonzero(self, a: [u32; N]) -> u32 {
        mask::<N>(|lane| a[lane] != 0)
    }

    fn and_not(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane] & !b[lane])
    }

    fn shift_left(self, a: [u32; N], bits: u32) -> [u32; N] {
        a.map(|lane| lane << bits)
    }

    fn transpose(self, rows: [[u32; N]; 4]) -> [[u32; N]; 4] {
        from_fn(|column| from_fn(|lane| rows[lane % 4][lane / 4 * 4 + column]))
    }

    fn transpose_halves(self, rows: [[u32; N]; 8]) -> [[u32; N]; 8] {
        let swapped = |column, at: usize| half(rows[at % 8], at / 8 * 8 + column);
        from_fn(|column| {
            from_fn(|lane| swapped(column, 2 * lane) | swapped(column, 2 * lane + 1) << 16)
        })
    }

    unsafe fn load_parts(self, from: impl Fn(usize) -> *const u32) -> [u32; N] {
        // SAFETY: the caller vouches for four lanes at each address.
        from_fn(|lane| unsafe { from(lane / 4).add(lane % 4).read_unaligned() })
    }

    unsafe fn load(self, from: *const u32) -> [u32; N] {
        // SAFETY: the caller vouches for `from`.
        unsafe { from.cast::<[u32; N]>().read_unaligned() }
    }

    unsafe fn pack(self, to: *mut u32, chosen: u32, a: [u32; N]) {
        let mut kept = (0..N).filter(|lane| chosen >> lane & 1 == 1).map(|lane| a[lane]);
        // SAFETY: the caller vouches for `to`.
        unsafe { to.cast::<[u32; N]>().write_unaligned(from_fn(|_| kept.next().unwrap_or(0))) }
    }

    unsafe fn pack_halves(self, to: [*mut u16; 3], at: usize, fields: [[u32; N]; 3]) -> usize {
        let chosen = (0..2 * N).filter(|&index| half(fields[2], index) != 0);
        for (to, field) in to.into_iter().zip(fields) {
            let mut kept = chosen.clone().map(|index| half(field, index) as u16);
            for index in 0..2 * N {
                // SAFETY: the caller vouches for `to`.
                unsafe { to.add(at + index).write(kept.next().unwrap_or(0)) }
            }
        }
        at + chosen.count()
    }
}

impl<const N: usize> Lanes for Model<N> {
    fn xor(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane] ^ b[lane])
    }

    fn add(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    fn count_ones(self, a: [u32; N]) -> [u32; N] {
        a.map(u32::count_ones)
    }

    fn bit_index(self, a: [u32; N]) -> [u32; N] {
        a.map(u32::trailing_zeros)
    }

    fn where_zero(self, test: [u32; N], value: [u32; N]) -> [u32; N] {
        from_fn(|lane| if test[lane] == 0 { value[lane] } else { 0 })
    }

    fn greater(self, a: [u32; N], b: [u32; N]) -> u32 {
        mask::<N>(|lane| a[lane] > b[lane])
    }

    fn permute(self, table: [u32; N], index: [u32; N]) -> [u32; N] {
        index.map(|index| table[index as usize % N])
    }

    fn look_up<const W: usize>(self, table: &[u32; 64], index: [u32; N]) -> [u32; N] {
        index.map(|index| table[index as usize % (32 * W)])
    }

    fn write(self, to: &mut [u32], a: [u32; N]) {
        to[..N].copy_from_slice(&a);
    }
}
