//! Scores that depend on the language, and those of words too short for their game.

use std::collections::BTreeMap;

use gridlex::{Board, Checker, Engine, Rules, Setting, Solver};

use crate::each_kernel::test_each_kernel;
use crate::engines::solvers;
use crate::reference::Reference;
use crate::{board, dictionary, dictionary_in};

fn ruzzle() -> Rules {
    "ruzzle".parse().unwrap()
}

#[test]
fn ruzzle_has_the_letter_values_of_the_language() {
    for (code, score) in [("en", 11), ("fr", 22), ("de", 7), ("es", 22), ("nl", 12), ("it", 22)] {
        let words = dictionary_in(code, ["kiwi"]);
        let board = Board::parse("ki/wi", words.language()).unwrap();
        assert_eq!(Solver::new(&words, ruzzle()).totals(&board).unwrap().score, score, "{code}");
        let mut checker = Checker::without_dictionary(ruzzle(), &board);
        assert_eq!(checker.check("kiwi").unwrap().score, score, "{code}");
    }
}

test_each_kernel!(every_engine_values_every_letter_as_the_reference_does);

fn every_engine_values_every_letter_as_the_reference_does(engines: &[Engine]) {
    for (code, own) in [("en", ""), ("fr", ""), ("de", "äöü"), ("es", "ñ"), ("nl", ""), ("it", "")]
    {
        for letter in ('a'..='z').chain(own.chars()) {
            let words = dictionary_in(code, [format!("e{letter}"), format!("e{letter}{letter}a")]);
            for tiles in [format!("e{letter}/{letter}a"), format!("e{letter}:tl?/{letter}:dwa.")] {
                let board = Board::parse(&tiles, words.language()).unwrap();
                let wanted =
                    Reference { board: &board, rules: ruzzle() }.solve(words.words().unwrap());
                assert_eq!(wanted.len(), 2);
                for (engine, mut solver) in solvers(engines, &words, ruzzle()) {
                    let found = solver.solve(&board).unwrap().words();
                    let scores = found.map(|word| (word.text().to_owned(), word.score()));
                    assert_eq!(BTreeMap::from_iter(scores), wanted, "{code} {tiles} {engine:?}");
                }
            }
        }
    }
}

#[test]
fn ruzzle_is_refused_in_a_language_whose_values_are_unknown() {
    let words = dictionary_in("fi", ["kiwi"]);
    let board = Board::parse("ki/wi", words.language()).unwrap();
    let errors = [
        Solver::new(&words, ruzzle()).totals(&board).err(),
        Checker::new(&words, ruzzle(), &board).err(),
        Checker::without_dictionary(ruzzle(), &board).check("kiwi").err(),
    ];
    for error in errors {
        assert_eq!(Vec::from_iter(error.unwrap().message().settings()), [Setting::Rules]);
    }
}

test_each_kernel!(a_word_shorter_than_the_table_scores_its_first_entry);

fn a_word_shorter_than_the_table_scores_its_first_entry(engines: &[Engine]) {
    let words = dictionary(["a", "at", "ate"]);
    let first_entries = [
        ("classic", 1),
        ("big", 1),
        ("super-big", 1),
        ("word-hunt", 100),
        ("squaredle", 4),
        ("plain", 1),
        ("word-search", 1),
    ];
    for (name, first_entry) in first_entries {
        let mut rules: Rules = name.parse().unwrap();
        rules.min_length = 1;
        for (engine, mut solver) in solvers(engines, &words, rules) {
            let totals = solver.totals(&board("ate/xxx")).unwrap();
            assert_eq!((totals.count, totals.score), (3, 3 * first_entry), "{name} {engine:?}");
        }
    }
}
