//! Statistics are what solving each board would add up to.

use std::collections::BTreeMap;

use gridlex::report::{self, Format};
use gridlex::{Engine, Rules, Solver, Stats};
use proptest::prelude::*;

use crate::each_kernel::test_each_kernel;
use crate::engines::solvers;
use crate::reference::{Reference, any_game};
use crate::{board, dictionary, seeded};

test_each_kernel!(merged_statistics_match_the_reference);

fn merged_statistics_match_the_reference(engines: &[Engine]) {
    proptest!(seeded(300), |(game in any_game())| {
        let words = dictionary(&game.words);
        let rules = game.rules;
        let mut all = Stats::new(Solver::new(&words, rules));
        let mut holders = BTreeMap::new();
        let mut counts = BTreeMap::new();
        let mut scores = BTreeMap::new();
        for (_, solver) in solvers(engines, &words, rules) {
            let mut stats = Stats::new(solver);
            let boards = [game.board.clone(), board("ab/ca"), game.board.clone()];
            prop_assert!(stats.add(&boards).is_empty());
            for board in &boards {
                let found: Vec<_> = Reference { board, rules }.solve(words.words().unwrap()).into_iter().collect();
                *counts.entry(found.len() as u64).or_insert(0) += 1;
                *scores.entry(found.iter().map(|word| word.1).sum()).or_insert(0) += 1;
                found.into_iter().for_each(|(word, _)| *holders.entry(word).or_insert(0) += 1);
            }
            all.merge(&stats).unwrap();
        }
        prop_assert!(all.counts().histogram().eq(counts) && all.scores().histogram().eq(scores));
        let listed = all.words().unwrap().into_iter().map(|word| (word.word.to_owned(), word.boards));
        prop_assert_eq!(listed.collect::<BTreeMap<_, _>>(), holders);
    });
}

#[test]
fn statistics_are_written_for_programs_even_of_no_boards() {
    let mut stats = Stats::new(Solver::new(&dictionary(["act", "cats", "coté"]), Rules::classic()));
    let json = |stats: &Stats| -> serde_json::Value {
        serde_json::from_str(&report::stats(Format::Json, stats).unwrap()).unwrap()
    };
    assert!(json(&stats)["boards"] == 0 && json(&stats)["score"]["mean"].is_null());
    for text in ["ca/ts", "co/te", "co/te", "xx/xx"] {
        assert!(stats.add(&[board(text)]).is_empty());
    }
    let values = serde_json::json!({"mean": 1.0, "median": 1, "min": 0, "max": 2, "histogram": [[0, 1], [1, 2], [2, 1]]});
    assert_eq!(json(&stats)["count"], values);
    assert_eq!(
        json(&stats)["words"][0],
        serde_json::json!({"word": "cote", "spellings": ["coté"], "boards": 2})
    );
    let csv = report::stats(Format::Csv, &stats).unwrap();
    assert!(csv.starts_with("measure,value,boards\nall,,4\ncount,0,1\n"));
    assert!(csv.ends_with("score,2,1\nword,cote,2\nword,act,1\nword,cats,1\n"));
    assert!(stats.merge(&Stats::new(Solver::new(&dictionary(["dog"]), Rules::classic()))).is_err());
}
