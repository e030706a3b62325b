//! The kernels at their limits, and at register widths that this processor may lack.

use super::blocks::{BLOCK, GaveUp, OVERHANG, STACK, StateBlock};
use super::slots::{SlotSet, Slots};
use super::word_set::{HITS, WordSet};
use super::{Kernel, vector};
use crate::board::{Board, Topology};
use crate::dictionary::{Dictionary, DictionaryBuilder};
use crate::rules::Rules;
use crate::search::cpu::tests::Model;
use crate::search::cpu::{Cpu, Lanes};
use crate::search::spelling::Speller;
use crate::search::{Engine, Solver, Totals};
use crate::text::Language;

fn board(text: &str) -> Board {
    Board::parse(text, Language::ENGLISH).unwrap()
}

/// Runs of "a" of every length, so that each path on a board of that letter is a word.
fn runs_up_to(longest: usize) -> Dictionary {
    let mut builder = DictionaryBuilder::new(Language::ENGLISH);
    (1..=longest).for_each(|length| builder.add_word(&"a".repeat(length)).unwrap());
    builder.build("runs").unwrap()
}

fn with_lanes<S: SlotSet, const W: usize>(
    cpu: impl Lanes,
    board: &Board,
    dictionary: &Dictionary,
) -> Result<Totals, GaveUp> {
    let rules = Rules::classic();
    let trie = dictionary.trie().unwrap().unwrap();
    let mut speller = Speller::default();
    speller.prepare(trie, board, &rules);
    let mut slots = Slots::<S>::default();
    assert!(slots.fill(board, Topology::of(board, &rules), &speller));
    let mut words = WordSet::new(trie, &rules);
    vector::search::<_, S, W>(cpu, trie, &slots, &mut vector::Stacks::default(), &mut words)?;
    Ok(words.totals())
}

#[test]
fn the_vector_kernel_is_right_at_every_width() {
    let dictionary = Dictionary::built_in("en-common").unwrap();
    let mut walk = Solver::new(&dictionary, Rules::classic()).with_engine(Engine::Walk).unwrap();
    let narrow = board("pers/lat[qu]/sine/ters");
    let wanted = Ok(walk.totals(&narrow).unwrap());
    assert_eq!(with_lanes::<u32, 1>(Model::<4>, &narrow, &dictionary), wanted);
    assert_eq!(with_lanes::<u32, 1>(Model::<16>, &narrow, &dictionary), wanted);
    let wide = board(&"perslatg/sinetoyz/".repeat(4));
    let wanted = Ok(walk.totals(&wide).unwrap());
    assert_eq!(with_lanes::<u64, 2>(Model::<4>, &wide, &dictionary), wanted);
    assert_eq!(with_lanes::<u64, 2>(Model::<16>, &wide, &dictionary), wanted);
}

fn assert_sound_after_a_full_stack(engine: Engine) {
    let dictionary = runs_up_to(100);
    let rules = Rules::classic();
    let trie = dictionary.trie().unwrap().unwrap();
    let mut kernel = Kernel::new(Cpu::choose(engine).unwrap(), trie, &rules);
    let crowded = board(&"a".repeat(64));
    assert_eq!(kernel.search(trie, &crowded, &rules).err(), Some(GaveUp::StackFull));
    assert_eq!(kernel.search(trie, &board("aaa/aaa"), &rules).unwrap().0.engine(), engine);
    assert_eq!(kernel.words.totals(), Totals { count: 4, score: 7 });
}

#[test]
fn a_kernel_that_fills_its_stack_gives_up_and_is_sound_afterwards() {
    let crowded = board(&"a".repeat(64));
    let outcome = with_lanes::<u64, 2>(Model::<16>, &crowded, &runs_up_to(100));
    assert_eq!(outcome, Err(GaveUp::StackFull));
    assert_sound_after_a_full_stack(Engine::Portable);
}

#[test]
#[cfg_attr(lacks_simd128, ignore = "this processor lacks 128-bit vectors")]
fn simd128_is_sound_after_a_full_stack() {
    assert_sound_after_a_full_stack(Engine::Simd128);
}

#[test]
#[cfg_attr(lacks_avx2, ignore = "this processor lacks AVX2")]
fn avx2_is_sound_after_a_full_stack() {
    assert_sound_after_a_full_stack(Engine::Avx2);
}

#[test]
#[cfg_attr(lacks_avx512, ignore = "this processor lacks AVX-512")]
fn avx512_is_sound_after_a_full_stack() {
    assert_sound_after_a_full_stack(Engine::Avx512);
}

#[test]
fn a_block_with_too_little_room_is_refused() {
    let fullest = || StateBlock {
        from: 1,
        states: STACK - OVERHANG - BLOCK..STACK - OVERHANG,
        top: STACK - OVERHANG - 2 * BLOCK,
        hits: HITS - OVERHANG - BLOCK,
    };
    fullest().assert_room();
    let StateBlock { states, top, hits, .. } = fullest();
    for block in [
        StateBlock { from: 2, ..fullest() },
        StateBlock { states: states.start + 1..states.end + 1, ..fullest() },
        StateBlock { states: 0..BLOCK + 1, top: 0, hits: 0, ..fullest() },
        StateBlock { top: top + 1, ..fullest() },
        StateBlock { hits: hits + 1, ..fullest() },
    ] {
        assert!(std::panic::catch_unwind(|| block.assert_room()).is_err());
    }
}
