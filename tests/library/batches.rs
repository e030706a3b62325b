//! A batch gives each board the answer that it gets alone.

use gridlex::report::{AnswerWriter, Format};
use gridlex::{Batch, Board, Cell, Dictionary, Engine, ErrorKind, Rules, Solution, Solver};
use proptest::prelude::*;

use crate::each_kernel::test_each_kernel;
use crate::engines::{rolls, solvers};
use crate::reference::{Reference, any_game};
use crate::{board, common, dictionary, filled, seeded};

type Words = Vec<(String, u64, Vec<Cell>)>;

fn words_of(solution: &Solution) -> Words {
    solution
        .words()
        .map(|word| (word.text().to_owned(), word.score(), word.path().collect()))
        .collect()
}

/// The same tiles, moved along by some cells.
fn shifted(original: &Board, cells: usize) -> Board {
    let count = original.rows() * original.columns();
    let columns = original.columns();
    let tile = |index: usize| {
        let from = (index + cells) % count;
        let tile = original.tile(Cell { row: from / columns, column: from % columns });
        let text = match tile.text() {
            text @ ("." | "?") => text.to_owned(),
            text => format!("[{text}]"),
        };
        text + tile.multipliers() + if (index + 1).is_multiple_of(columns) { "/" } else { "" }
    };
    board(&(0..count).map(tile).collect::<String>())
}

/// Holds each engine's totals, lists, paths and lines in a batch to the walk's for each board alone.
fn assert_as_alone(
    engines: &[Engine],
    boards: &[Board],
    dictionary: &Dictionary,
    rules: Rules,
) -> Vec<Words> {
    let mut solvers = solvers(engines, dictionary, rules);
    let (_, mut walk) = solvers.remove(0);
    let wanted: Vec<_> = boards.iter().map(|board| words_of(walk.solve(board).unwrap())).collect();
    let mut writer = AnswerWriter::new(Format::Plain, dictionary, &rules);
    let mut lines = String::new();
    writer.batch = true;
    boards
        .iter()
        .for_each(|board| writer.write(writer.solve(&mut walk, board).unwrap(), &mut lines));
    for (engine, mut solver) in solvers {
        let totals =
            solver.batch(boards).map(Result::unwrap).map(|totals| (totals.count, totals.score));
        let sum = |words: &Words| (words.len(), words.iter().map(|word| word.1).sum());
        assert!(totals.eq(wanted.iter().map(sum)), "{engine:?}");
        let mut batch = solver.batch(boards);
        for (index, wanted) in wanted.iter().enumerate() {
            if index % 2 == 0 {
                assert_eq!(
                    &words_of(batch.next_solution().unwrap().unwrap()),
                    wanted,
                    "{engine:?}"
                );
            } else {
                let pathless = wanted.iter().map(|word| (word.0.clone(), word.1, Vec::new()));
                let listed = words_of(batch.next_list().unwrap().unwrap());
                assert_eq!(listed, pathless.collect::<Words>(), "{engine:?}");
            }
        }
        assert!(batch.next_list().is_none());
        let mut batch = solver.batch(boards);
        let mut written = String::new();
        while writer.write_next(&mut batch, &mut written).transpose().unwrap().is_some() {}
        assert_eq!(written, lines, "{engine:?}");
    }
    wanted
}

test_each_kernel!(mixed_batches_match_the_reference);

fn mixed_batches_match_the_reference(engines: &[Engine]) {
    let small_game =
        any_game().prop_filter("small", |game| game.board.rows() * game.board.columns() <= 36);
    proptest!(seeded(600), |(game in small_game)| {
        let others = [board("ab/sq"), board("?e/sa"), board("a[qu]/es")];
        let mixed = (0..3).flat_map(|index| [shifted(&game.board, index), others[index].clone()]);
        let boards = mixed.collect::<Vec<_>>();
        let words = dictionary(&game.words);
        let answers = assert_as_alone(engines, &boards, &words, game.rules);
        for (board, found) in boards.iter().zip(answers) {
            let wanted = Reference { board, rules: game.rules }.solve(words.words().unwrap());
            prop_assert!(found.into_iter().map(|word| (word.0, word.1)).eq(wanted));
        }
    });
}

test_each_kernel!(real_batches_are_swept_and_match_the_walk);

fn real_batches_are_swept_and_match_the_walk(engines: &[Engine]) {
    let words = dictionary(common().words().unwrap().step_by(4));
    let shapes = [rolls(4, 4, 500), rolls(5, 5, 500), rolls(3, 3, 500), rolls(6, 6, 500)];
    let mixed: Vec<_> = (0..2000).map(|index| shapes[index % 4][index / 4].clone()).collect();
    assert_as_alone(engines, &mixed, &words, Rules::classic());
    // The sweep takes some paths together, and so counts other steps than the kernel.
    for (engine, mut solver) in solvers(engines, &words, Rules::classic()) {
        shapes[0].iter().for_each(|board| assert!(solver.totals(board).is_ok()));
        let alone = solver.steps();
        assert_eq!(solver.batch(&shapes[0]).flatten().count(), 500);
        let is_swept = solver.steps() != 2 * alone;
        assert!(
            is_swept != [Engine::Walk, Engine::Portable].contains(&engine)
                || engine == Engine::Auto
        );
    }
}

test_each_kernel!(no_board_is_lost_at_the_edge_of_a_block);

fn no_board_is_lost_at_the_edge_of_a_block(engines: &[Engine]) {
    let words = dictionary(["tea", "eat", "net", "ten", "tone", "toe", "set", "one", "quit"]);
    let boards = rolls(4, 4, Batch::BEST_LENGTH as u64 + 1);
    let mut solver = Solver::new(&words, Rules::classic());
    let wanted: Vec<_> = boards.iter().map(|board| solver.totals(board).unwrap()).collect();
    for (engine, mut solver) in solvers(engines, &words, Rules::classic()) {
        for length in [0, 1, Batch::BEST_LENGTH, Batch::BEST_LENGTH + 1] {
            let totals: Vec<_> = solver.batch(&boards[..length]).map(Result::unwrap).collect();
            assert!(totals == wanted[..length], "{engine:?} {length}");
        }
    }
}

#[test]
fn a_batch_with_more_words_than_a_block_holds_is_listed_whole() {
    let spell = |bits: u32| format!("{bits:b}")[1..].replace('0', "a").replace('1', "b");
    let words = dictionary((8..128).map(spell));
    let boards = vec![board("aab/bab/bba"); 30_000];
    let mut solver = Solver::new(&words, Rules::classic());
    let wanted = solver.list(&boards[0]).unwrap().clone();
    assert!(wanted.totals().count * boards.len() > 2_500_000);
    let mut batch = solver.batch(&boards);
    for _ in &boards {
        let found = batch.next_list().unwrap().unwrap().words().map(|word| word.text());
        assert!(found.eq(wanted.words().map(|word| word.text())));
    }
}

#[test]
fn a_bad_board_fails_in_its_place_and_what_is_asked_may_change() {
    let words = dictionary(["aaa", "cat"]);
    let mut boards = vec![filled("a", 2, 2), board("ca/tx"), board("ca/tx"), filled("a", 2, 2)];
    boards[1] = Board::parse("ca/tx", "es".parse().unwrap()).unwrap();
    let mut solver = Solver::new(&words, Rules::classic());
    let mut batch = solver.batch(&boards);
    assert_eq!(batch.next().unwrap().unwrap().count, 1);
    assert_eq!(batch.next().unwrap().unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(words_of(batch.next_solution().unwrap().unwrap())[0].0, "cat");
    assert_eq!((batch.len(), batch.next().unwrap().unwrap().count), (1, 1));
}
