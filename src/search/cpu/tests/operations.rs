//! Each vector operation does what the model does.

#![allow(unsafe_code)]

use std::array::from_fn;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Model;
use crate::search::cpu::{Lanes, Register, simd128};

/// Each operation's name and result.
type OperationResults = Vec<(&'static str, Vec<u32>)>;

/// Inputs that depend only on the seed, with many halves of all zeros or all ones.
fn inputs(seed: u64) -> [u32; 64] {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    from_fn(|_| match random.next_u32() % 7 {
        0 => 0,
        1 => u32::MAX,
        2 => random.next_u32() << 16,
        3 => random.next_u32() >> 16,
        _ => random.next_u32(),
    })
}

fn packed<R: Register>(cpu: R, chosen: u32, vector: R::Vector) -> Vec<u32> {
    let mut lanes = vec![0; R::COUNT];
    let chosen = chosen >> (32 - R::COUNT);
    // SAFETY: `lanes` is a register long.
    unsafe { cpu.pack(lanes.as_mut_ptr(), chosen, vector) };
    lanes.truncate(chosen.count_ones() as usize);
    lanes
}

fn of_register<R: Register>(cpu: R, seed: u64) -> OperationResults {
    let table = inputs(seed);
    // SAFETY: the last row starts at 42, which leaves more than 16 lanes.
    let rows: [_; 8] = from_fn(|row| unsafe { cpu.load(table[6 * row..].as_ptr()) });
    // SAFETY: the last part starts at 33.
    let parts = unsafe { cpu.load_parts(|part| table[11 * part..].as_ptr()) };
    let a = rows[0];
    let b = rows[3];
    let lanes = |vector| packed(cpu, u32::MAX, vector);
    let mut halves = [[0; 33]; 3];
    let to = halves.each_mut().map(|field| field.as_mut_ptr());
    // SAFETY: each field has room for a register after its first half.
    let end = unsafe { cpu.pack_halves(to, 1, [a, b, rows[5]]) };
    vec![
        ("load", lanes(a)),
        ("load_parts", lanes(parts)),
        ("splat", lanes(cpu.splat(table[0]))),
        ("and", lanes(cpu.and(a, b))),
        ("and_not", lanes(cpu.and_not(a, b))),
        ("or", lanes(cpu.or(a, b))),
        ("sub", lanes(cpu.sub(a, b))),
        ("shift_left", lanes(cpu.shift_left(a, seed as u32 % 32))),
        ("shift_right", lanes(cpu.shift_right(a, seed as u32 % 32))),
        ("nonzero", vec![cpu.nonzero(a)]),
        ("transpose", cpu.transpose(from_fn(|row| rows[row])).map(lanes).concat()),
        ("transpose_halves", cpu.transpose_halves(rows).map(lanes).concat()),
        ("pack", packed(cpu, table[63], a)),
        (
            "pack_halves",
            halves.iter().flat_map(|field| &field[..end]).map(|&half| half.into()).collect(),
        ),
    ]
}

fn of_lanes<L: Lanes>(cpu: L, seed: u64) -> OperationResults {
    let table = inputs(seed);
    let a = cpu.read(&table);
    let b = cpu.read(&table[16..]);
    let single_bits = cpu.read(&table.map(|value| 1 << (value % 32)));
    let lanes = |vector| {
        let mut lanes = vec![0; L::COUNT];
        cpu.write(&mut lanes, vector);
        lanes
    };
    let more = vec![
        ("xor", lanes(cpu.xor(a, b))),
        ("add", lanes(cpu.add(a, b))),
        ("count_ones", lanes(cpu.count_ones(a))),
        ("bit_index", lanes(cpu.bit_index(single_bits))),
        ("where_zero", lanes(cpu.where_zero(a, b))),
        ("greater", vec![cpu.greater(cpu.shift_right(a, 1), cpu.shift_right(b, 1))]),
        ("permute", lanes(cpu.permute(a, b))),
        ("look_up 32", lanes(cpu.look_up::<1>(&table, b))),
        ("look_up 64", lanes(cpu.look_up::<2>(&table, b))),
    ];
    [of_register(cpu, seed), more].concat()
}

fn assert_alike(found: impl Fn(u64) -> OperationResults, wanted: impl Fn(u64) -> OperationResults) {
    for seed in 0..200 {
        for (found, wanted) in found(seed).into_iter().zip(wanted(seed)) {
            assert_eq!(found, wanted, "seed {seed}");
        }
    }
}

#[test]
#[cfg_attr(lacks_simd128, ignore = "this processor lacks 128-bit vectors")]
fn each_simd128_operation_matches_the_model() {
    let cpu = simd128::Simd128::detect().unwrap();
    assert_alike(|seed| of_lanes(cpu, seed), |seed| of_lanes(Model::<4>, seed));
}

#[cfg(target_arch = "x86_64")]
#[test]
#[cfg_attr(lacks_avx2, ignore = "this processor lacks AVX2")]
fn each_avx2_operation_matches_the_model() {
    let cpu = crate::search::cpu::avx2::Avx2::detect().unwrap();
    assert_alike(|seed| of_lanes(cpu, seed), |seed| of_lanes(Model::<8>, seed));
}

#[cfg(target_arch = "x86_64")]
#[test]
#[cfg_attr(lacks_avx512, ignore = "this processor lacks AVX-512")]
fn each_avx512_operation_matches_the_model() {
    let cpu = crate::search::cpu::avx512::Avx512::detect().unwrap();
    assert_alike(|seed| of_lanes(cpu, seed), |seed| of_lanes(Model::<16>, seed));
}

#[cfg(target_arch = "x86_64")]
#[test]
#[cfg_attr(lacks_avx512, ignore = "this processor lacks AVX-512")]
fn avx512_lists_sums_in_the_order_of_their_bits() {
    let cpu = crate::search::cpu::avx512::Avx512::detect().unwrap();
    let bases = from_fn(|at| 1000 * at as u32);
    let offsets = from_fn(|at| (at as u32).wrapping_sub(3));
    for chosen in [0, 1 << 63, 0xFFFF, 0x1_FFFF, 0xA5A5_0F0F_1234_8001, u64::MAX] {
        let mut sums = [0; 64];
        cpu.list_sums(chosen, [&bases, &offsets], &mut sums);
        let sum = |bit: u32| bases[bit as usize / 8].wrapping_add(offsets[bit as usize % 8]);
        let wanted: Vec<_> = crate::search::bits(chosen).map(sum).collect();
        assert_eq!(sums[..wanted.len()], wanted);
    }
}
