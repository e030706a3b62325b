//! Every answer to a query is what the reference solver's paths say.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use gridlex::{
    Board, Cell, Checker, Dictionary, Familiarity, Order, Query, Rules, Selected, Selection,
    Selector, Solver, Verdict,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reference::{Reference, any_game, any_rules, letters};
use crate::{board, common, dictionary, filled, seeded};

type Paths = BTreeMap<Vec<Cell>, u64>;

fn ask<T>(
    board: &Board,
    words: &Dictionary,
    rules: Rules,
    query: &Query,
    read: impl Fn(Selection) -> T,
) -> T {
    let mut solver = Solver::new(words, rules);
    let mut selector = Selector::new(words, rules, query).unwrap();
    read(selector.select(board, solver.solve(board).unwrap()).unwrap())
}

fn texts(selection: Selection) -> Vec<String> {
    selection.words.iter().map(|selected| selected.word.text().to_owned()).collect()
}

fn cell_of(board: &Board, index: usize) -> Cell {
    Cell { row: index / board.columns(), column: index % board.columns() }
}

/// Holds a query with every path and tile asked for to the reference solver. `keeps` is its filter on words.
fn assert_matches_reference(
    board: &Board,
    words: &Dictionary,
    rules: Rules,
    mut query: Query,
    keeps: impl Fn(&str) -> bool,
) {
    (query.all_paths, query.tiles) = (true, true);
    let reference = Reference { board, rules };
    let admits = |path: &Vec<Cell>| {
        query.starts.is_none_or(|cell| path[0] == cell)
            && query.through.is_none_or(|cell| path.contains(&cell))
    };
    let kept =
        words.words().unwrap().filter(|word| letters(word) >= rules.min_length && keeps(word));
    let with_best = |word| {
        let paths = reference.paths(word);
        let best = *paths.iter().filter(|(path, _)| admits(path)).map(|(_, score)| score).max()?;
        Some((word, best, paths))
    };
    let mut wanted: Vec<(&str, u64, Paths)> = kept.filter_map(with_best).collect();
    let totals = (wanted.len(), wanted.iter().map(|word| word.1).sum());
    let mut tiles = vec![(0, 0); board.rows() * board.columns()];
    for (_, _, paths) in &wanted {
        let starts: BTreeSet<_> = paths.keys().map(|path| path[0]).collect();
        for cell in paths.keys().flatten().collect::<BTreeSet<_>>() {
            let tile = &mut tiles[cell.row * board.columns() + cell.column];
            *tile = (tile.0 + usize::from(starts.contains(cell)), tile.1 + 1);
        }
    }
    match query.sort.or(query.top.map(|_| Order::Score)) {
        Some(Order::Score) => wanted.sort_by_key(|word| (Reverse(word.1), word.0)),
        Some(Order::Length) => wanted.sort_by_key(|word| (Reverse(letters(word.0)), word.0)),
        _ => {}
    }
    wanted.truncate(query.top.unwrap_or(usize::MAX));
    ask(board, words, rules, &query, |found| {
        assert_eq!((found.totals.count, found.totals.score), totals);
        assert_eq!(
            found.tiles.unwrap().iter().map(|tile| (tile.starts, tile.uses)).collect::<Vec<_>>(),
            tiles
        );
        assert_eq!(found.words.len(), wanted.len());
        for (found, (word, best, paths)) in found.words.iter().zip(&wanted) {
            assert_eq!((found.word.text(), found.score), (*word, *best));
            assert!(admits(&found.path) && paths.get(&found.path) == Some(best), "{word}");
            assert_eq!(found.has_more_paths, paths.len() > Selected::MAX_PATHS);
            assert_eq!(found.paths.len(), paths.len().min(Selected::MAX_PATHS), "{word}");
            assert!(
                found.paths.is_sorted_by(|a, b| a < b)
                    && found.paths.iter().all(|path| paths.contains_key(path))
            );
        }
    });
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn queries_match_the_reference(
        game in any_game(),
        cells in [prop::option::weighted(0.3, any::<Index>()), prop::option::weighted(0.4, any::<Index>())],
        longer_by in prop::option::weighted(0.3, 0..4usize),
        ending in prop::option::weighted(0.3, select(vec!["a", "s"])),
        only in prop::option::weighted(0.3, select(vec![Familiarity::Familiar, Familiarity::Bonus])),
        sort in prop::option::of(select(vec![Order::Word, Order::Score, Order::Length])),
        top in prop::option::of(0..6usize),
    ) {
        let words = dictionary(&game.words);
        let familiar = dictionary(game.words.iter().step_by(2));
        let count = game.board.rows() * game.board.columns();
        let mut query = Query::default();
        [query.starts, query.through] = cells.map(|index| Some(cell_of(&game.board, index?.index(count))));
        query.max_length = longer_by.map(|more| game.rules.min_length + more);
        query.pattern = ending.map(|ending| format!("?*{}", ending.to_uppercase()));
        (query.common, query.only, query.sort, query.top) = (Some(familiar.clone()), only, sort, top);
        let keeps = |word: &str| {
            longer_by.is_none_or(|more| letters(word) <= game.rules.min_length + more)
                && ending.is_none_or(|ending| word.len() > 1 && word.ends_with(ending))
                && only.is_none_or(|kind| familiar.contains(word).unwrap() == (kind == Familiarity::Familiar))
        };
        assert_matches_reference(&game.board, &words, game.rules, query, keeps);
    }

    #[test]
    fn a_dragged_path_is_judged_as_the_reference_would(game in any_game(), choice in any::<Index>()) {
        let words = dictionary(&game.words);
        let reference = Reference { board: &game.board, rules: game.rules };
        let found = reference.solve(words.words().unwrap());
        let word = found.keys().nth(choice.index(found.len().max(1)));
        for path in word.map(|word| reference.paths(word)).unwrap_or_default().keys().take(5) {
            let best = found.keys().filter_map(|word| reference.along(word, path)).max();
            let mut checker = Checker::new(&words, game.rules, &game.board).unwrap();
            let checked = checker.check_path(path).unwrap().clone();
            prop_assert_eq!((checked.verdict, Some(checked.score), &checked.path), (Verdict::Valid, best, path));
            prop_assert_eq!(reference.along(&checked.word, path), best);
            prop_assert_eq!(checker.check(&checked.word).unwrap().verdict, Verdict::Duplicate);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// So many paths that they are not listed, but found by pins.
    #[test]
    fn crowded_boards_match_the_reference(
        tiles in prop::collection::vec(select(vec!["a", "a", "a", "a:dw", "?", "b"]), 9),
        padding in select(vec![0, 22]),
        rules in any_rules(),
        cells in [prop::option::of(0..9usize), prop::option::of(0..9usize)],
    ) {
        let board = board(&tiles.chunks(3).map(|row| row.concat() + &".".repeat(padding) + "/").collect::<String>());
        let words = dictionary(if rules.reuse { ["aaaaa", "abaa", "aaaab"] } else { ["aaaaaaa", "aaabaaa", "baaaaab"] });
        let mut query = Query::default();
        [query.starts, query.through] = cells.map(|index| index.map(|index| Cell { row: index / 3, column: index % 3 }));
        assert_matches_reference(&board, &words, rules, query, |_| true);
    }
}

#[test]
fn tiles_are_counted_across_the_bands_of_a_large_board() {
    // A band has 32,768 places, so its edge runs through these words.
    let row = |letters: &str| format!("{letters}{}/", ".".repeat(8_185));
    let board =
        board(&["catsca", "tsactc", "acstas", "stcats", "catsac", "tacsta"].map(row).concat());
    let words = dictionary(["act", "acts", "cast", "casts", "cat", "cats", "scat", "tact"]);
    assert_matches_reference(&board, &words, Rules::classic(), Query::default(), |_| true);
}

#[test]
fn tiles_are_counted_where_there_are_billions_of_paths() {
    let board = board("aaaaa.a/aaaaa.a/aaaaa../aaaaa.a/aaaab.a");
    let mut query = Query::default();
    (query.tiles, query.all_paths) = (true, true);
    let words = dictionary(["a".repeat(20), "a".repeat(19) + "b"]);
    ask(&board, &words, Rules::classic(), &query, |found| {
        let tiles: Vec<_> =
            found.tiles.unwrap().iter().map(|tile| (tile.starts, tile.uses)).collect();
        assert_eq!([tiles[0], tiles[5], tiles[6], tiles[32]], [(2, 2), (0, 0), (0, 0), (0, 1)]);
        assert!(found.words.iter().all(|word| word.has_more_paths && word.paths.len() == 10_000));
    });
    let mut query = Query::default();
    query.tiles = true;
    let count = |found: Selection| (found.totals.count, found.tiles.unwrap()[5].starts);
    let (all, starting) = ask(&filled("?", 4, 4), &common(), Rules::classic(), &query, count);
    assert_eq!(all, starting);
}

#[test]
fn patterns_match_whole_folded_words_and_bad_ones_say_why() {
    let words = dictionary(["act", "cast", "cat", "cats", "sat", "scat"]);
    let with = |pattern: &str| {
        let mut query = Query::default();
        query.pattern = Some(pattern.to_owned());
        query
    };
    for (pattern, wanted) in [
        ("CÁT", "cat"),
        ("*a*t", "act cast cat sat scat"),
        ("**s", "cats"),
        ("[a-c]??", "act cat"),
        ("[^c]*", "act sat scat"),
        ("?", ""),
    ] {
        assert_eq!(
            ask(&board("ca/ts"), &words, Rules::classic(), &with(pattern), texts).join(" "),
            wanted
        );
    }
    for (pattern, cause) in [
        ("c[at", "character 2: this [ has no ]"),
        ("c.t", "'.' is not a letter"),
        ("[]t", "hold no letter"),
        ("[z-a]", "backwards"),
        ("[a-]", "no end"),
        ("[ß]", "several letters"),
        (" ", "empty"),
    ] {
        let error =
            Selector::new(&words, Rules::classic(), &with(pattern)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn hints_count_every_word_and_give_none_away() {
    let mut query = Query::default();
    query.hints = true;
    let words = dictionary(["a", "at", "cat", "cats", "sat"]);
    ask(&board("ca/ts"), &words, "plain".parse().unwrap(), &query, |found| {
        let hints = found.hints.unwrap();
        assert!(found.words.is_empty() && hints.lengths == [(1, 1), (2, 1), (3, 2), (4, 1)].into());
        let initials = hints
            .initials
            .iter()
            .map(|((start, letters), words)| format!("{start}{letters}:{words}"));
        assert_eq!(initials.collect::<Vec<_>>(), ["a2:1", "c3:1", "c4:1", "s3:1"]);
        assert_eq!(hints.pairs, [("ca".to_owned(), 2), ("sa".to_owned(), 1)].into());
    });
}

#[test]
fn cell_names_read_back_and_faults_in_a_path_come_first() {
    for cell in [(0, 0), (8, 25), (9, 26), (99, 702)].map(|(row, column)| Cell { row, column }) {
        assert_eq!(cell.to_string().to_lowercase().parse::<Cell>().unwrap(), cell);
    }
    for name in ["", "A", "1", "A0", "1A", "A+1", "É1", &"Z".repeat(40)] {
        assert!(name.parse::<Cell>().is_err(), "{name}");
    }
    let board = board("c?t/.sq");
    let mut checker = Checker::new(&dictionary(["cat", "cot"]), Rules::classic(), &board).unwrap();
    for (path, word, verdict) in [
        ("A1 B1 C1", "cat", Verdict::Valid),
        ("a1,b1,c1", "cot", Verdict::Valid),
        ("A1-B1-C1", "cat", Verdict::Duplicate),
        ("A1 A2", "c.", Verdict::BadPath),
        ("A1 A1", "cc", Verdict::BadPath),
        ("A1 B2 A1", "csc", Verdict::TileReused),
        ("C2", "qu", Verdict::TooShort),
        ("C2 B1", "qu?", Verdict::NotAWord),
    ] {
        let checked = checker.check_path(&Cell::parse_path(path).unwrap()).unwrap();
        assert_eq!((&checked.word[..], checked.verdict), (word, verdict));
    }
    let error = checker.check_path(&[Cell { row: 2, column: 0 }]).unwrap_err().to_string();
    assert!(error.ends_with("A3 is off the board, whose cells run from A1 to C2"), "{error}");
}

#[cfg(feature = "definitions")]
#[test]
fn nearly_every_familiar_word_has_a_definition() {
    let definitions = gridlex::Definitions::new(gridlex::Language::ENGLISH).unwrap();
    let words = common();
    let defined = words.words().unwrap().filter_map(|word| definitions.get(word));
    assert!(
        100 * defined.filter(|text| (2..140).contains(&text.len())).count()
            > 95 * words.word_count()
    );
    for (word, start) in [
        ("was", "form of be: "),
        ("his", "belonging to him"),
        ("Café", "a small restaurant"),
        ("zymurgy", "the branch"),
    ] {
        assert!(definitions.get(word).unwrap().starts_with(start), "{word}");
    }
    assert!(["", "a\t", "zzzzz", "catx"].iter().all(|word| definitions.get(word).is_none()));
    assert!(gridlex::Definitions::new("fr".parse().unwrap()).is_err());
}
