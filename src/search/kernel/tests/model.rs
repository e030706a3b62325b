//! Registers as plain arrays: what each vector operation must do, at any width.

#![allow(unsafe_code)]

use std::array::from_fn;

use crate::search::kernel::lanes::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Model<const N: usize>;

fn mask<const N: usize>(holds: impl Fn(usize) -> bool) -> u32 {
    (0..N).filter(|&lane| holds(lane)).map(|lane| 1 << lane).sum()
}

impl<const N: usize> Lanes for Model<N> {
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

    fn xor(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane] ^ b[lane])
    }

    fn add(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    fn sub(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    fn shift_right(self, a: [u32; N], bits: u32) -> [u32; N] {
        a.map(|lane| lane >> bits)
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

    fn nonzero(self, a: [u32; N]) -> u32 {
        mask::<N>(|lane| a[lane] != 0)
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

    unsafe fn load(self, from: *const u32) -> [u32; N] {
        // SAFETY: the caller vouches for `from`.
        unsafe { from.cast::<[u32; N]>().read() }
    }

    unsafe fn pack(self, to: *mut u32, chosen: u32, a: [u32; N]) {
        let mut kept = (0..N).filter(|lane| chosen >> lane & 1 == 1).map(|lane| a[lane]);
        // SAFETY: the caller vouches for `to`.
        unsafe { to.cast::<[u32; N]>().write(from_fn(|_| kept.next().unwrap_or(0))) }
    }
}
