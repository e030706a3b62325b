//! The sieve, which lists the words of a large board when no paths are wanted.

use gridlex::{Board, Cell, Dictionary, Engine, Moves, Rules, Solver};
use proptest::prelude::*;
use proptest::sample::select;

use crate::engines::rolls;
use crate::reference::{Reference, any_game};
use crate::{board, common, dictionary, on_threads, seeded};

/// What `last_engine` says of the sieve.
const SIEVE: Option<Engine> = Some(Engine::Auto);
/// The fewest cells that it takes.
const CELLS: usize = 1 << 14;

/// With enough other words for the sieve, in letters that no board here has.
fn padded(words: &[String]) -> Dictionary {
    let greek = |digit: usize| char::from_u32('α' as u32 + digit as u32 % 10).unwrap();
    let others = (0..1000).map(|n| String::from_iter([n, n / 10, n / 100].map(greek)));
    dictionary(words.iter().cloned().chain(others))
}

/// `small` with holes added, so that it lies in the first or the last corner of a large board.
fn among_holes(small: &Board, least_columns: usize, is_first: bool) -> Board {
    let columns = small.columns().max(least_columns);
    let join =
        |own: &str, holes: String| if is_first { [own, &holes].concat() } else { holes + own };
    let widen = |row: String| join(&row, ".".repeat(columns - small.columns())) + "/";
    let tile = |row, column| {
        let tile = small.tile(Cell { row, column });
        format!("[{}]{}", tile.text(), tile.multipliers())
    };
    let row = |row| String::from_iter((0..small.columns()).map(|column| tile(row, column)));
    let rows = String::from_iter((0..small.rows()).map(row).map(widen));
    let more_rows = CELLS.div_ceil(columns).saturating_sub(small.rows());
    board(&join(&rows, (".".repeat(columns) + "/").repeat(more_rows)))
}

fn listed(solver: &mut Solver, board: &Board) -> Vec<(String, u64)> {
    solver.list(board).unwrap().words().map(|word| (word.text().to_owned(), word.score())).collect()
}

fn walked(dictionary: &Dictionary, rules: Rules, board: &Board) -> Vec<(String, u64)> {
    listed(&mut Solver::new(dictionary, rules).with_engine(Engine::Walk).unwrap(), board)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_games_match_the_reference(
        game in any_game(),
        columns in select(vec![1, 128, CELLS]),
        is_first in any::<bool>(),
    ) {
        let mut rules = game.rules;
        (rules.moves, rules.wrap, rules.reuse) = (Moves::All, false, false);
        let columns = columns.min(CELLS.div_ceil(game.board.rows()));
        let reference = Reference { board: &game.board, rules };
        let wanted = Vec::from_iter(reference.solve(game.words.iter().map(String::as_str)));
        prop_assume!(!game.board.to_string().contains('?'));
        let mut solver = Solver::new(&padded(&game.words), rules);
        assert_eq!(listed(&mut solver, &among_holes(&game.board, columns, is_first)), wanted);
        let notation = game.board.to_string();
        let is_special = |from: &str| from.split(']').next().is_some_and(|tile| tile.contains(['/', '-']));
        let needs_walk = ["ruzzle", "wordament"].contains(&rules.name()) || notation.split('[').skip(1).any(is_special);
        assert_eq!(solver.last_engine() == SIEVE, !needs_walk);
    }
}

#[test]
fn dice_match_the_walk_in_the_same_steps_at_any_thread_count() {
    for (rows, columns) in [(220, 220), (3, 16_000)] {
        let board = &rolls(rows, columns, 1)[0];
        let answer = |threads| {
            on_threads(threads, || {
                let mut solver = Solver::new(&common(), Rules::classic());
                (listed(&mut solver, board), solver.last_engine(), solver.steps())
            })
        };
        let alone = answer(1);
        assert!(alone.0 == walked(&common(), Rules::classic(), board) && alone.1 == SIEVE);
        assert!(alone == answer(5));
    }
}

#[test]
fn a_hundred_kinds_of_tile_are_told_apart() {
    let mut state = 1u32;
    let mut next = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from_u32('一' as u32 + (state >> 16) % 100).unwrap()
    };
    let text =
        String::from_iter((1..=129 * 128).map(|at| if at % 129 == 0 { '/' } else { next() }));
    let words = dictionary((0..9000).map(|at| String::from_iter((0..3 + at % 3).map(|_| next()))));
    let mut solver = Solver::new(&words, Rules::classic());
    let found = listed(&mut solver, &board(&text));
    assert!(found.len() > 1000 && found == walked(&words, Rules::classic(), &board(&text)));
    assert_eq!(solver.last_engine(), SIEVE);
}

#[test]
fn the_walk_takes_over_where_backtracking_or_spelling_would_never_end() {
    let a = |count| "a".repeat(count);
    for (small, words, count) in [
        ("aaaaaaaa/".repeat(8) + ".......b/", [a(20), a(30) + "b" + &a(30)], 2),
        ("a[aa][aaa]/".repeat(12), [a(40), a(60) + "b"], 1),
    ] {
        let mut solver = Solver::new(&padded(&words), Rules::classic());
        let found = listed(&mut solver, &among_holes(&board(&small), 128, true));
        assert_eq!(found, Vec::from_iter(words.into_iter().take(count).map(|word| (word, 11))));
        assert_eq!(solver.last_engine(), Some(Engine::Walk));
    }
}
