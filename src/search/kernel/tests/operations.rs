//! Each vector operation does what the model does.

#![allow(unsafe_code)]

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::model::Model;
use crate::search::kernel::lanes::Lanes;
use crate::search::kernel::{avx2, avx512};

/// Every operation's name and result, on inputs that depend only on the seed.
fn results<L: Lanes>(cpu: L, seed: u64) -> Vec<(&'static str, Vec<u32>)> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let table: [u32; 64] = std::array::from_fn(|_| match random.next_u32() % 5 {
        0 => 0,
        1 => u32::MAX,
        _ => random.next_u32(),
    });
    let (a, b) = (cpu.read(&table), cpu.read(&table[16..]));
    let single_bits = cpu.read(&table.map(|value| 1 << (value % 32)));
    let lanes = |vector| {
        let mut lanes = vec![0; L::COUNT];
        cpu.write(&mut lanes, vector);
        lanes
    };
    let chosen = random.next_u32() >> (32 - L::COUNT);
    let mut packed = vec![0; L::COUNT];
    // SAFETY: `packed` is a register long.
    unsafe { cpu.pack(packed.as_mut_ptr(), chosen, a) };
    packed.truncate(chosen.count_ones() as usize);
    vec![
        ("splat", lanes(cpu.splat(table[0]))),
        ("and", lanes(cpu.and(a, b))),
        ("or", lanes(cpu.or(a, b))),
        ("xor", lanes(cpu.xor(a, b))),
        ("add", lanes(cpu.add(a, b))),
        ("sub", lanes(cpu.sub(a, b))),
        ("shift_right", lanes(cpu.shift_right(a, seed as u32 % 32))),
        ("count_ones", lanes(cpu.count_ones(a))),
        ("bit_index", lanes(cpu.bit_index(single_bits))),
        ("where_zero", lanes(cpu.where_zero(a, b))),
        ("nonzero", vec![cpu.nonzero(a)]),
        ("greater", vec![cpu.greater(cpu.shift_right(a, 1), cpu.shift_right(b, 1))]),
        ("permute", lanes(cpu.permute(a, b))),
        ("look_up 32", lanes(cpu.look_up::<1>(&table, b))),
        ("look_up 64", lanes(cpu.look_up::<2>(&table, b))),
        ("pack", packed),
    ]
}

fn assert_like(cpu: impl Lanes, model: impl Lanes) {
    for seed in 0..200 {
        for (found, wanted) in results(cpu, seed).into_iter().zip(results(model, seed)) {
            assert_eq!(found, wanted, "seed {seed}");
        }
    }
}

#[test]
fn each_operation_that_this_processor_has_matches_the_model() {
    avx2::Avx2::detect().into_iter().for_each(|cpu| assert_like(cpu, Model::<8>));
    avx512::Avx512::detect().into_iter().for_each(|cpu| assert_like(cpu, Model::<16>));
}
