//! The sweep at its limits, and at register widths that this processor may lack.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Keep, Sweep, SweepContext};
use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::{Dictionary, DictionaryBuilder};
use crate::rules::Rules;
use crate::search::cpu::tests::Model;
use crate::search::cpu::{Cpu, Register};
use crate::search::{Engine, Solver, Totals};
use crate::text::Language;

fn board(text: &str) -> Board {
    Board::parse(text, Language::ENGLISH).unwrap()
}

fn dictionary(words: impl IntoIterator<Item = String>) -> Dictionary {
    let mut builder = DictionaryBuilder::new(Language::ENGLISH);
    words.into_iter().for_each(|word| builder.add_word(&word).unwrap());
    builder.build("test").unwrap()
}

/// The totals of each board that was swept.
fn swept(
    cpu: impl Register,
    boards: &[Board],
    dictionary: &Dictionary,
    cancel: &Cancel,
) -> Vec<Option<Totals>> {
    let rules = &Rules::classic();
    let trie = dictionary.trie().unwrap().unwrap();
    let mut sweep = Sweep::new(Cpu::Portable, rules);
    let mut all = Vec::new();
    while all.len() < boards.len() {
        let context = SweepContext { trie, dictionary, rules, cancel };
        let length = sweep.run_on(cpu, context, &boards[all.len()..], Keep::Totals);
        all.extend((0..length).map(|at| sweep.totals(at)));
    }
    all
}

fn walked(board: &Board, dictionary: &Dictionary) -> Option<Totals> {
    Solver::new(dictionary, Rules::classic()).with_engine(Engine::Walk).unwrap().totals(board).ok()
}

#[test]
fn the_sweep_is_right_at_every_width_and_around_a_full_page() {
    let common = Dictionary::built_in("en-common").unwrap();
    let words = dictionary(common.words().unwrap().step_by(15).map(String::from));
    let never = &Cancel::default();
    for texts in [
        ["pers/lat[qu]/sine/ters", "dogs/eset/tate/amin"],
        ["sepesdsr/aeintemr/alsdt.gq/ocin[th]ers"; 2],
    ] {
        let boards = texts.map(board);
        let wanted = texts.map(|text| walked(&board(text), &words));
        assert!(wanted[0].unwrap().count > 10);
        for count in [511, 512, 513, 1023, 1024, 1025] {
            let boards: Vec<_> = boards.iter().cycle().take(count).cloned().collect();
            let wanted: Vec<_> = wanted.into_iter().cycle().take(count).collect();
            assert_eq!(swept(Model::<4>, &boards, &words, never), wanted);
            assert_eq!(swept(Model::<16>, &boards, &words, never), wanted);
        }
    }
}

#[test]
fn a_board_whose_paths_multiply_is_left_out_and_most_others_are_not() {
    let runs = dictionary((1..=40).map(|length| "a".repeat(length)));
    let mut boards = vec![board("aaabb/abbbb/bbbbb/bbbba/bbbaa"); 30];
    boards[11] = board(&"a".repeat(25));
    let all = swept(Model::<8>, &boards, &runs, &Cancel::default());
    assert_eq!(all[11], None);
    assert!(all.iter().flatten().all(|&totals| Some(totals) == walked(&boards[0], &runs)));
    assert!(all.iter().flatten().count() > 20, "{all:?}");
}

#[test]
fn boards_are_left_out_once_the_codes_for_long_tiles_are_used_up() {
    let pairs = ('a'..='z').map(|letter| format!("x{letter}"));
    let words = dictionary(pairs.clone().map(|pair| pair + "o"));
    let boards: Vec<_> = pairs.map(|pair| board(&format!("[{pair}]o/"))).collect();
    let all = swept(Model::<4>, &boards, &words, &Cancel::default());
    // One code is Qu's, but no word here has it.
    assert_eq!(all.iter().flatten().count(), 19);
    assert!(all.iter().flatten().all(|totals| totals.count == 1));
}

#[test]
fn a_cancelled_block_gives_no_totals() {
    static QUESTIONS: AtomicUsize = AtomicUsize::new(0);
    let cancel = Cancel::when(|| QUESTIONS.fetch_add(1, Ordering::Relaxed) == 1);
    let common = Dictionary::built_in("en-common").unwrap();
    let boards = vec![board("perslatgsineters"); 4096];
    assert_eq!(swept(Model::<4>, &boards, &common, &cancel), [None; 4096]);
}
