//! Every engine gives the reference solver's answers, and the same paths as every other.

use std::collections::BTreeMap;

use gridlex::{
    Board, Cell, Dictionary, Engine, ErrorKind, Generator, Moves, Recipe, Rules, Solver,
};
use proptest::prelude::*;

use crate::each_kernel::test_each_kernel;
use crate::reference::{Reference, any_crowded_game, any_game};
use crate::{board, common, dictionary, filled, on_threads, seeded, words_on};

/// A solver for the walk, and then one for each engine.
pub fn solvers(engines: &[Engine], dictionary: &Dictionary, rules: Rules) -> Vec<(Engine, Solver)> {
    let solver = |&engine| (engine, Solver::new(dictionary, rules).with_engine(engine).unwrap());
    [Engine::Walk].iter().chain(engines).map(solver).collect()
}

/// The engine that must answer when `engine` is asked for, on a board that is not contrived.
fn due_engine(engine: Engine, board: &Board, rules: Rules) -> Option<Engine> {
    let cells = (0..board.rows())
        .flat_map(|row| (0..board.columns()).map(move |column| Cell { row, column }));
    let tiles: Vec<_> = cells.map(|cell| board.tile(cell).text()).collect();
    // A slot for each letter, twice over for a Q and for a letter of a large alphabet.
    let most_slots = |tile: &&str| if *tile == "q" { 4 } else { 2 * tile.chars().count() };
    match tiles.iter().map(most_slots).sum::<usize>() {
        _ if engine == Engine::Walk || rules.reuse || tiles.contains(&"?") => Some(Engine::Walk),
        _ if tiles.iter().any(|tile| tile.contains(['/', '-'])) => Some(Engine::Walk),
        _ if tiles.len() > 128 || rules.moves == Moves::Straight => Some(Engine::Walk),
        ..=64 if engine != Engine::Auto => Some(engine),
        _ => None,
    }
}

fn full_answer(solver: &mut Solver, board: &Board) -> Vec<(String, u64, Vec<Cell>)> {
    solver
        .solve(board)
        .unwrap()
        .words()
        .map(|word| (word.text().to_owned(), word.score(), word.path().collect()))
        .collect()
}

fn assert_engines_match_reference(
    engines: &[Engine],
    board: &Board,
    dictionary: &Dictionary,
    rules: Rules,
) -> usize {
    let reference = Reference { board, rules };
    let wanted: Vec<_> = reference.solve(dictionary.words().unwrap()).into_iter().collect();
    let mut first_answer = None;
    // A word list is walked as a sorted table, and a compiled dictionary as an FST.
    let mut all = solvers(engines, dictionary, rules);
    let compiled = crate::dictionary(dictionary.words().unwrap()).to_bytes();
    let compiled = Dictionary::read("compiled", &compiled[..], &Default::default()).unwrap();
    all.push((Engine::Walk, Solver::new(&compiled, rules).with_engine(Engine::Walk).unwrap()));
    for (engine, mut solver) in all {
        let listed: Vec<_> = solver
            .list(board)
            .unwrap()
            .words()
            .map(|word| (word.text().to_owned(), word.score()))
            .collect();
        assert_eq!(listed, wanted, "{engine:?}");
        let totals = solver.totals(board).unwrap();
        if let Some(due) = due_engine(engine, board, rules) {
            assert_eq!(solver.last_engine(), Some(due), "{board}");
        }
        assert_eq!(
            (totals.count, totals.score),
            (wanted.len(), wanted.iter().map(|entry| entry.1).sum()),
            "{engine:?}"
        );
        let answer = full_answer(&mut solver, board);
        assert!(
            answer
                .iter()
                .map(|entry| (&entry.0, &entry.1))
                .eq(wanted.iter().map(|entry| (&entry.0, &entry.1)))
        );
        for (word, score, path) in &answer {
            assert_eq!(reference.along(word, path), Some(*score), "{engine:?} {word} {path:?}");
        }
        assert_eq!(&answer, first_answer.get_or_insert_with(|| answer.clone()), "{engine:?}");
    }
    wanted.len()
}

pub fn rolls(rows: usize, columns: usize, count: u64) -> Vec<Board> {
    let mut recipe = Recipe::default();
    recipe.size = Some((rows, columns));
    Generator::new(&common(), Rules::classic(), &recipe, 7)
        .unwrap()
        .boards(0..count)
        .map(Result::unwrap)
        .collect()
}

test_each_kernel!(random_games_match_the_reference);

fn random_games_match_the_reference(engines: &[Engine]) {
    proptest!(seeded(1500), |(game in any_game())| {
        assert_engines_match_reference(engines, &game.board, &dictionary(&game.words), game.rules);
    });
}

#[test]
fn hard_words_on_tiny_boards_match_the_reference() {
    proptest!(seeded(300), |(game in any_crowded_game())| {
        assert_engines_match_reference(&[], &game.board, &dictionary(&game.words), game.rules);
    });
}

test_each_kernel!(real_boards_match_the_reference);

fn real_boards_match_the_reference(engines: &[Engine]) {
    for text in [
        "pers/latg/sine/ters",
        "snrt/oiel/eqtt/rsat",
        "se[th]ars/tr[in]edo/a.[er]nts/l[qu]i[he]am/e[an]s.re/doting",
    ] {
        assert!(
            assert_engines_match_reference(engines, &board(text), &common(), Rules::classic()) > 70
        );
    }
}

test_each_kernel!(kernels_match_the_walk_on_boards_of_every_width);

fn kernels_match_the_walk_on_boards_of_every_width(engines: &[Engine]) {
    let rich = board(&"perslatg/sineters/tersnise/latgrepe/".repeat(2));
    let long_tiles = board(&"[er][s][in][te]rs[la]t/s[at]i[ne]t[es]ra/".repeat(4));
    let narrow = [rolls(4, 4, 20), rolls(6, 6, 5), vec![rich]].concat();
    let wide = [rolls(11, 11, 1), vec![long_tiles]].concat();
    let mut solvers = solvers(engines, &common(), Rules::classic());
    for board in narrow.iter().chain(&wide) {
        let wanted = solvers[0].1.totals(board).unwrap();
        for (engine, solver) in solvers.iter_mut().filter(|(engine, _)| *engine != Engine::Walk) {
            assert_eq!(solver.totals(board).unwrap(), wanted, "{engine:?} {board}");
            match engine {
                _ if wide.contains(board) => {
                    assert_eq!(solver.last_engine(), Some(Engine::Portable))
                }
                Engine::Auto => assert_ne!(solver.last_engine(), Some(Engine::Walk)),
                _ => assert_eq!(solver.last_engine(), Some(*engine)),
            }
        }
    }
}

#[test]
fn a_processor_is_offered_each_kernel_that_it_can_run() {
    let offered = |engine| Solver::new(&common(), Rules::classic()).with_engine(engine).is_ok();
    assert_eq!(offered(Engine::Simd128), cfg!(not(lacks_simd128)));
    assert_eq!(offered(Engine::Avx2), cfg!(not(lacks_avx2)));
    assert_eq!(offered(Engine::Avx512), cfg!(not(lacks_avx512)));
}

test_each_kernel!(one_worker_is_still_right_after_70_000_boards);

fn one_worker_is_still_right_after_70_000_boards(engines: &[Engine]) {
    let words = [
        "tea", "eat", "ate", "seat", "east", "teas", "net", "ten", "tone", "note", "stone", "toe",
        "set", "one",
    ];
    let dictionary = dictionary(words);
    let boards = rolls(4, 4, 70_000);
    let score = |board| {
        Reference { board, rules: Rules::classic() }.solve(words.into_iter()).values().sum::<u64>()
    };
    let wanted: Vec<_> = boards.iter().map(score).collect();
    assert!(wanted.iter().sum::<u64>() > 70_000);
    for (engine, mut solver) in solvers(engines, &dictionary, Rules::classic()) {
        assert!(
            boards
                .iter()
                .map(|board| solver.totals(board).unwrap().score)
                .eq(wanted.iter().copied()),
            "{engine:?}"
        );
    }
}

#[test]
fn a_large_board_matches_the_reference_at_any_thread_count() {
    let board = &rolls(220, 220, 1)[0];
    let answer = |threads| {
        on_threads(threads, || full_answer(&mut Solver::new(&common(), Rules::classic()), board))
    };
    let alone = answer(1);
    assert_eq!(alone, answer(5));
    let reference = Reference { board, rules: Rules::classic() };
    let scores: BTreeMap<_, _> =
        alone.iter().map(|(word, score, _)| (word.as_str(), *score)).collect();
    for word in common().words().unwrap().step_by(400).filter(|word| word.len() >= 3) {
        assert_eq!(scores.get(word).copied(), reference.best(word), "{word}");
    }
    for (word, score, path) in alone.iter().step_by(300) {
        assert_eq!(reference.along(word, path), Some(*score), "{word}");
    }
}

#[test]
fn the_best_path_may_lie_anywhere_on_a_large_board() {
    let row = format!("cat{}/", "x".repeat(297));
    let board = board(&format!("{}ca:tlt:tw{}", row.repeat(150), "x".repeat(297)));
    for wrap in [false, true] {
        let mut rules: Rules = "ruzzle".parse().unwrap();
        rules.wrap = wrap;
        assert_eq!(
            assert_engines_match_reference(
                &[Engine::Auto],
                &board,
                &dictionary(["cat", "xc", "dog"]),
                rules
            ),
            1 + usize::from(wrap)
        );
    }
}

test_each_kernel!(a_board_may_have_hundreds_of_different_tiles);

fn a_board_may_have_hundreds_of_different_tiles(engines: &[Engine]) {
    let tiles: Vec<char> = ('一'..).take(400).collect();
    let text: String = tiles.chunks(20).flat_map(|row| row.iter().copied().chain(['/'])).collect();
    let words = (0..358)
        .flat_map(|at| [[at, at + 1, at + 21], [at, at + 2, at + 3]])
        .map(|word| String::from_iter(word.map(|at| tiles[at])));
    assert!(
        assert_engines_match_reference(
            engines,
            &board(&text),
            &dictionary(words.clone()),
            Rules::classic()
        ) > 300
    );
    let corner: String =
        tiles.chunks(20).take(4).flat_map(|row| row[..4].iter().copied().chain(['/'])).collect();
    assert_eq!(
        assert_engines_match_reference(
            engines,
            &board(&corner),
            &dictionary(words),
            Rules::classic()
        ),
        9
    );
}

#[test]
fn special_tiles_match_the_reference_on_real_boards() {
    let wordament = "[re-]a[s/t]e/[in]d[a/e/i]r/s[qu/z][-ing]t/[-s/-es]ol[l/ll]/";
    let large = format!("{}{}", wordament.repeat(4), "pers/lat?/");
    let some = dictionary(common().words().unwrap().step_by(40));
    for (text, words) in [(wordament, common()), (&large, some)] {
        let found =
            assert_engines_match_reference(&[Engine::Auto], &board(text), &words, Rules::classic());
        assert!(found > 10, "{found}");
    }
}

/// The ways to share a word among such tiles grow exponentially with its length.
#[test]
fn a_board_of_tiles_that_end_in_their_own_readings_finishes() {
    let dictionary = dictionary((1..=60).map(|length| "a".repeat(length)));
    for moves in [Moves::All, Moves::Straight] {
        let mut rules: Rules = "ruzzle".parse().unwrap();
        rules.moves = moves;
        let row = board(&format!(
            "{}[a/aa]:tl/",
            "[a/aa]".repeat(if moves == Moves::All { 9 } else { 24 })
        ));
        assert_eq!(words_on(&row, &dictionary, rules).len(), 2 * row.columns() - 1);
    }
}

#[test]
fn blanks_hold_every_word_that_fits() {
    for (side, most) in [(3, 9), (4, 16), (9, 81)] {
        let fitting =
            common().words().unwrap().filter(|word| (3..=most).contains(&word.len())).count();
        assert_eq!(words_on(&filled("?", side, side), &common(), Rules::classic()).len(), fitting);
    }
}

test_each_kernel!(a_board_of_one_letter_finishes);

fn a_board_of_one_letter_finishes(engines: &[Engine]) {
    let dictionary =
        dictionary((1..=100).flat_map(|length| ["a".repeat(length), "a".repeat(length - 1) + "b"]));
    for (side, count) in [(4, 14), (6, 34), (9, 79), (20, 98), (120, 98)] {
        for (engine, mut solver) in solvers(engines, &dictionary, Rules::classic()) {
            assert_eq!(
                solver.totals(&filled("a", side, side)).unwrap().count,
                count,
                "{engine:?} {side}"
            );
            assert_eq!(solver.last_engine(), Some(Engine::Walk), "{engine:?} {side}");
        }
    }
    let mut rules = Rules::classic();
    rules.reuse = true;
    assert_eq!(words_on(&filled("a", 4, 4), &dictionary, rules).len(), 98);
}

#[test]
fn a_score_too_large_to_hold_is_an_error() {
    let mut rules: Rules = "ruzzle".parse().unwrap();
    rules.reuse = true;
    let error =
        Solver::new(&dictionary(["ab".repeat(50)]), rules).totals(&board("a:twb:tw/")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn a_board_read_for_another_language_is_refused() {
    let spanish = crate::dictionary_in("es", ["año"]);
    let error = Solver::new(&spanish, Rules::classic()).totals(&board("añ/ox")).unwrap_err();
    assert!(error.to_string().contains("language"));
}

test_each_kernel!(a_reused_solver_does_not_allocate);

fn a_reused_solver_does_not_allocate(engines: &[Engine]) {
    let boards = [rolls(4, 4, 30), rolls(5, 5, 10), rolls(6, 6, 10)].concat();
    for (engine, mut solver) in solvers(engines, &common(), Rules::classic()) {
        let mut solve_all = || boards.iter().for_each(|board| assert!(solver.solve(board).is_ok()));
        solve_all();
        assert_eq!(allocation_counter::measure(solve_all).count_total, 0, "{engine:?}");
    }
}

/// A solver remembers hard words, but a checker that sees one word cannot.
#[test]
fn many_blanks_stay_within_the_budget_and_keep_their_paths() {
    let words = common();
    let hard = words.words().unwrap().filter(|word| word.len() >= 11).step_by(7);
    let hard = dictionary(hard);
    for (text, rules) in [
        ("iki?/?h?w/????/??r?", Rules::classic()),
        ("?:tw???/?e:tl??/??q?/s???:dw", "ruzzle".parse().unwrap()),
    ] {
        let board = board(text);
        let mut solver = Solver::new(&hard, rules);
        solver.totals(&crate::board("????/?t??/??i?/????")).unwrap();
        let alone = |word: &str| full_answer(&mut Solver::new(&dictionary([word]), rules), &board);
        let wanted: Vec<_> = hard.words().unwrap().flat_map(alone).collect();
        assert!((1..hard.word_count()).contains(&wanted.len()));
        assert_eq!(full_answer(&mut solver, &board), wanted);
    }
}
