//! `Checker`, `Round` and `judge`.

use std::ops::ControlFlow;

use gridlex::{Cell, Checker, Moves, Round, Rules, Solver, TextReader, Verdict, WordPlace};
use proptest::prelude::*;

use crate::reference::{Reference, any_game, any_rules};
use crate::{board, common, dictionary, seeded};

fn traced(text: &str, word: &str, rules: Rules) -> Verdict {
    Checker::without_dictionary(rules, &board(text)).check(word).unwrap().verdict
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn check_agrees_with_solve_and_the_reference(game in any_game()) {
        let dictionary = dictionary(&game.words);
        let mut with_reuse = "plain".parse::<Rules>().unwrap();
        let has_dice = ["classic", "big", "super-big"].contains(&game.rules.name()) && game.rules.moves != Moves::Straight;
        let custom = has_dice.then_some(gridlex::LoneQ::Qu);
        (with_reuse.reuse, with_reuse.lone_q) = (true, game.rules.lone_q.or(custom));
        (with_reuse.moves, with_reuse.wrap) = (game.rules.moves, game.rules.wrap);
        with_reuse.directions = game.rules.directions;
        let mut solver = Solver::new(&dictionary, game.rules);
        let solution = solver.solve(&game.board).unwrap();
        let mut checker = Checker::new(&dictionary, game.rules, &game.board).unwrap();
        for word in dictionary.words().unwrap() {
            let checked = checker.check(word).unwrap();
            let solved = solution.words().find(|solved| solved.text() == word);
            prop_assert_eq!(checked.verdict == Verdict::Valid, solved.is_some(), "{}", word);
            if let Some(solved) = solved {
                prop_assert_eq!((checked.score, &checked.path), (solved.score(), &solved.path().collect()));
            } else if checked.verdict != Verdict::TooShort {
                let reused = Reference { board: &game.board, rules: with_reuse }.best(word).is_some();
                prop_assert_eq!(checked.verdict, if reused { Verdict::TileReused } else { Verdict::NotOnBoard });
            }
        }
    }

    /// Long words on boards of mostly one letter are what the heavy pruning is for.
    #[test]
    fn hard_words_match_the_reference(
        tiles in prop::collection::vec(prop::sample::select(&["a", "a", "a", "a", "a:dw", "a:tl", "b", ".", "[aa]", "?", "[a/aa]", "[a/b]", "[a-]", "[-a]"][..]), 10),
        word in "a{3,9}b?a{0,3}",
        mut rules in any_rules(),
    ) {
        let board = board(&format!("{}/{}", tiles[..5].concat(), tiles[5..].concat()));
        let word = if rules.reuse { &word[..word.len().min(7)] } else { &word };
        rules.min_length = 1;
        let reference = Reference { board: &board, rules };
        let mut checker = Checker::without_dictionary(rules, &board);
        let checked = checker.check(word).unwrap();
        let score = (checked.verdict == Verdict::Valid).then_some(checked.score);
        prop_assert_ne!(checked.verdict, Verdict::Undecided);
        prop_assert_eq!(score, reference.best(word));
        prop_assert_eq!(score, reference.along(word, &checked.path));
    }
}

#[test]
fn looking_up_gives_what_tracing_gives() {
    let large = "perslatgs/inetersto/nedrailme/".repeat(3);
    for board in [board("pers/latg/sine/ters"), board(&large)] {
        let dictionary = common();
        let mut bulk = Checker::new(&dictionary, Rules::classic(), &board).unwrap();
        let mut tracer = Checker::without_dictionary(Rules::classic(), &board);
        for word in dictionary.words().unwrap() {
            assert_eq!(bulk.check_alone(word).unwrap(), tracer.check_alone(word).unwrap());
        }
    }
}

#[test]
fn long_paths_over_one_letter_are_found() {
    for side in [6, 8, 10] {
        for corner in 0..side {
            let mut tiles = vec!["a"; side * side];
            tiles[corner * side + corner] = "b";
            let word = "a".repeat(corner * 3) + "b" + &"a".repeat(side * side - corner * 3 - 1);
            assert_eq!(
                traced(&tiles.concat(), &word, Rules::classic()),
                Verdict::Valid,
                "{side} {corner}"
            );
        }
    }
}

#[test]
fn a_search_that_runs_out_is_undecided_and_never_a_no() {
    // The two missing corners are one colour of the chessboard, so no rook's path covers the rest.
    let mut rules = Rules::classic();
    rules.moves = Moves::Orthogonal;
    assert_eq!(
        traced(&format!(".{}.", "a".repeat(62)), &"a".repeat(62), rules),
        Verdict::Undecided
    );
}

#[test]
fn with_reuse_a_word_of_any_length_is_decided() {
    let mut rules = Rules::classic();
    rules.reuse = true;
    let long = "a".repeat(100_000);
    assert_eq!(traced("aaa/aaa/aab", &format!("{long}b"), rules), Verdict::Valid);
    assert_eq!(traced("aaa/aaa/aab", &format!("{long}bb"), rules), Verdict::NotOnBoard);
}

#[test]
fn a_dragged_q_reads_as_it_does_when_typed() {
    let words = dictionary(["qat", "quat"]);
    for (moves, word) in [(Moves::All, "quat"), (Moves::Straight, "qat")] {
        let mut rules = Rules::classic();
        rules.moves = moves;
        // With a blank on it, the path is searched under other moves for its readings.
        for board in ["qat/xxx", "q?t/xxx"].map(board) {
            let mut checker = Checker::new(&words, rules, &board).unwrap();
            assert_eq!(checker.check_alone(word).unwrap().verdict, Verdict::Valid);
            let dragged = checker.check_path(&Cell::parse_path("A1 B1 C1").unwrap()).unwrap();
            assert_eq!((dragged.word.as_str(), dragged.verdict), (word, Verdict::Valid));
        }
    }
}

#[test]
fn a_tile_that_is_out_of_its_place_is_named() {
    let words = dictionary(["read", "care", "sing", "sings", "ingot", "dog"]);
    let board = board("[re-]as/dc[-ing]/tos");
    let mut checker = Checker::new(&words, Rules::classic(), &board).unwrap();
    for (guess, verdict, blamed) in [
        ("read", Verdict::Valid, None),
        ("care", Verdict::NotOnBoard, Some(("A1", WordPlace::Start))),
        ("sings", Verdict::NotOnBoard, Some(("C2", WordPlace::End))),
        ("ingot", Verdict::NotOnBoard, Some(("C2", WordPlace::End))),
        ("dog", Verdict::NotOnBoard, None),
        ("ingo", Verdict::NotAWord, None),
    ] {
        let checked = checker.check(guess).unwrap();
        let misplaced = checked.misplaced.map(|tile| (tile.cell, tile.only));
        let blamed = blamed.map(|(cell, only)| (cell.parse().unwrap(), only));
        assert_eq!((checked.verdict, misplaced), (verdict, blamed), "{guess}");
    }
}

#[test]
fn a_dragged_path_takes_each_reading_in_turn() {
    let words = dictionary(["bat", "bet", "bating", "rebate", "bare"]);
    let board = board("b[a/e]t/x[re-][-ing]");
    let mut checker = Checker::new(&words, Rules::classic(), &board).unwrap();
    for (path, word, verdict, blamed) in [
        ("A1 B1 C1", "bat", Verdict::Valid, None),
        ("A1 B1 C1", "bet", Verdict::Valid, None),
        ("A1 B1 C1", "bat", Verdict::Duplicate, None),
        ("A1 B1 C1 C2", "bating", Verdict::Valid, None),
        ("A1 B1 A2", "b[a/e]x", Verdict::NotAWord, None),
        ("A1 B1", "b[a/e]", Verdict::TooShort, None),
        ("A1 B1 B2", "b[a/e]re", Verdict::BadPath, Some("B2")),
        ("C2 C1", "ingt", Verdict::BadPath, Some("C2")),
    ] {
        let checked = checker.check_path(&Cell::parse_path(path).unwrap()).unwrap();
        let misplaced = checked.misplaced.map(|tile| tile.cell.to_string());
        assert_eq!(
            (&*checked.word, checked.verdict, misplaced.as_deref()),
            (word, verdict, blamed)
        );
    }
}

#[test]
fn a_failed_guess_is_traced_as_far_as_it_goes() {
    let board = board("[th]e/an");
    let mut checker = Checker::without_dictionary(Rules::classic(), &board);
    for (guess, start, tiles) in [("THANK", "than", 3), ("ten", "", 0), ("an't", "an", 2)] {
        let (traced, path) = checker.longest_traceable(guess);
        assert_eq!((traced.as_str(), path.len()), (start, tiles));
    }
}

#[test]
fn a_round_cancels_shared_words_and_ranks_ties_alike() {
    let dictionary = dictionary(["cat", "act", "cats", "scat", "cast"]);
    let board = board("ca/ts");
    let mut round = Round::new();
    for (name, guesses) in [("red", "cat"), ("blue", "cat CAT act at"), ("red", "cats dog")] {
        round.add_player(name, guesses).unwrap();
    }
    let tally = round.tally(&dictionary, Rules::classic(), &board).unwrap();
    let standings: Vec<_> = tally
        .players()
        .iter()
        .map(|player| (player.rank, player.name.as_str(), player.score))
        .collect();
    assert_eq!(standings, [(1, "blue", 1), (1, "red (2)", 1), (3, "red", 0)]);
    let verdicts: Vec<_> = tally.players()[0].words.iter().map(|word| word.verdict).collect();
    assert_eq!(verdicts, [Verdict::Shared, Verdict::Duplicate, Verdict::Valid, Verdict::TooShort]);
    assert_eq!(tally.missed().iter().map(|word| word.text()).collect::<Vec<_>>(), ["cast", "scat"]);
    round.keep_shared(true);
    assert_eq!(round.tally(&dictionary, Rules::classic(), &board).unwrap().players()[0].score, 2);
}

#[test]
fn a_table_of_players_is_read_as_spreadsheets_save_it() {
    let scores = |text: &str| {
        let mut round = Round::new();
        round.read_table(TextReader::new("round.csv", text.as_bytes()))?;
        let tally = round.tally(&common(), Rules::classic(), &board("ca/ts"))?;
        Ok::<_, gridlex::Error>(
            tally
                .players()
                .iter()
                .map(|player| format!("{} {}", player.name, player.score))
                .collect::<Vec<_>>(),
        )
    };
    for text in [
        "Red,Blue\ncat,cat\nact,\n",
        "\u{FEFF}Red;Blue\r\ncat;cat\r\n;\r\nact\r\n",
        "Red\tBlue\n\"cat, act\"\tcat\n",
        "Friday,,\n,Red,Blue\n1,cat,cat\n2,act,\n",
    ] {
        assert_eq!(scores(text).unwrap(), ["Red 1", "Blue 0"], "{text}");
    }
    assert!(scores("Red,Blue\ncat,cat,act\n").unwrap_err().to_string().contains("line 2"));
}

#[test]
fn malformed_judge_input_names_the_case_and_the_line() {
    let rows = "AAAAA\n".repeat(5);
    for (input, wanted) in [
        ("x".to_owned(), "line 1: expected the number of cases"),
        (format!("2\n{rows}0\nAAAA\n"), "case 2, line 8: expected row 1"),
        (format!("1\n{rows}2\nAA\n"), "case 1, line 8: expected word 2 of 2"),
        (format!("1\n{rows}1\n\n\naa\n"), "case 1, line 10: expected word 1"),
        (format!("1\n{rows}1\nAA\nAA\n"), "case 1, line 9: \"AA\" follows the last case"),
    ] {
        let error = gridlex::judge(TextReader::new("in", input.as_bytes()), |_, _| {
            ControlFlow::Continue(())
        })
        .unwrap_err();
        assert!(error.to_string().contains(wanted), "{error}");
    }
}
