//! Rules that are read from TOML.

use std::collections::BTreeMap;

use gridlex::{
    Board, Checker, Engine, ErrorKind, Generator, LoneQ, Moves, Recipe, Rules, Solver, TextReader,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::each_kernel::test_each_kernel;
use crate::engines::solvers;
use crate::house::any_house;
use crate::reference::{Reference, any_game, any_rules, letters};
use crate::{board, common, dictionary, dictionary_in, seeded};

fn own(text: &str) -> Rules {
    Rules::from_toml(text).unwrap()
}

fn read(bytes: &[u8]) -> gridlex::Result<Rules> {
    Rules::read(TextReader::new("r.toml", bytes))
}

fn score_in(code: &str, rules: Rules, tiles: &str, word: &str) -> gridlex::Result<u64> {
    let words = dictionary_in(code, [word]);
    let board = Board::parse(tiles, words.language()).unwrap();
    let totals = Solver::new(&words, rules).totals(&board)?;
    assert_eq!(totals.count, 1, "{word}");
    assert_eq!(Checker::new(&words, rules, &board)?.check(word)?.score, totals.score);
    Ok(totals.score)
}

fn score(rules: Rules, tiles: &str, word: &str) -> u64 {
    score_in("en", rules, tiles, word).unwrap()
}

test_each_kernel!(every_engine_scores_own_rules_as_the_reference_does);

fn every_engine_scores_own_rules_as_the_reference_does(engines: &[Engine]) {
    let games = any_game().prop_filter("paths are few", |game| {
        game.board.rows() * game.board.columns() <= 36 && !game.rules.reuse
    });
    let outcome = TestRunner::new(seeded(120)).run(&(games, any_house()), |(game, house)| {
        let mut rules = own(&house.toml());
        rules.lone_q = game.rules.lone_q;
        rules.moves = game.rules.moves;
        rules.wrap = game.rules.wrap;
        let board = &game.board;
        let words = dictionary(&game.words);
        let reference = Reference { board, rules };
        let best = |word: &str| {
            let paths = reference.spellings(word);
            let best = paths.iter().map(|tiles| house.score(board, word, tiles)).max();
            Some((word.to_owned(), best?))
        };
        let allowed = words.words().unwrap().filter(|word| letters(word) >= rules.min_length);
        let wanted = BTreeMap::from_iter(allowed.filter_map(best));
        for (engine, mut solver) in solvers(engines, &words, rules) {
            let found = solver.solve(board).unwrap().words();
            let scores = found.map(|word| (word.text().to_owned(), word.score()));
            prop_assert_eq!(&BTreeMap::from_iter(scores), &wanted, "{:?}", engine);
            let total: u64 = wanted.values().sum();
            prop_assert_eq!(solver.totals(board).unwrap().score, total, "{:?}", engine);
        }
        let mut checker = Checker::new(&words, rules, board).unwrap();
        for (word, &score) in &wanted {
            prop_assert_eq!(checker.check(word).unwrap().score, score);
        }
        Ok(())
    });
    outcome.unwrap();
}

test_each_kernel!(large_points_do_not_wrap_in_a_batch);

fn large_points_do_not_wrap_in_a_batch(engines: &[Engine]) {
    let boards = vec![board("pers/latg/sine/ters"); 600];
    let words = gridlex::Dictionary::english();
    for points in [65_535, 65_536, 1_000_000_000] {
        let rules = own(&format!("length-points = [{points}]"));
        for &engine in engines {
            let mut solver = Solver::new(&words, rules).with_engine(engine).unwrap();
            let totals = solver.batch(&boards).next().unwrap().unwrap();
            assert_eq!((totals.count, totals.score), (1223, 1223 * points), "{engine:?}");
        }
    }
}

#[test]
fn a_score_past_64_bits_is_an_error() {
    let rules = own("default-letter-points = 1_000_000_000\nlength-multipliers = [0.01]");
    let error = score_in("en", rules, &("a:tw".repeat(24) + "/"), &"a".repeat(24)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn the_default_rules_are_those_of_the_classic_file() {
    assert_eq!("classic".parse::<Rules>().unwrap(), Rules::classic());
    assert_eq!(own(""), Rules::classic());
}

#[test]
fn the_manual_shows_each_built_in_file() {
    let manual = std::fs::read_to_string("docs/rules.md").unwrap();
    assert_eq!(std::fs::read_dir("src/rules/games").unwrap().count(), Rules::names().count());
    for name in Rules::names() {
        let file = std::fs::read_to_string(format!("src/rules/games/{name}.toml")).unwrap();
        assert!(manual.contains(&format!("```toml\n# {name}\n{file}```")), "{name}");
    }
}

#[test]
fn the_manual_lists_every_key() {
    let manual = std::fs::read_to_string("docs/rules.md").unwrap();
    let error = Rules::from_toml("zzzzzzzz = 1").unwrap_err().to_string();
    for key in error.split_once("the keys are ").unwrap().1.split(", ") {
        assert!(manual.contains(&format!("| `{key}` |")), "{key}");
    }
}

#[test]
fn each_built_in_set_reads_back_as_itself() {
    for name in Rules::names() {
        let rules: Rules = name.parse().unwrap();
        assert_eq!(own(&rules.to_toml()), rules);
        assert_eq!(own(&format!("based-on = {name:?}")), rules);
    }
}

#[test]
fn points_stay_with_their_lengths_unless_they_are_given() {
    let row = "abcdefgh/";
    assert_eq!(score(own("min-length = 5"), row, "abcde"), 2);
    assert_eq!(score(own("min-length = 2"), row, "ab"), 1);
    let mut given = own("min-length = 4\nlength-points = [10, 20]");
    assert_eq!([score(given, row, "abcd"), score(given, row, "abcdefg")], [10, 20]);
    given.min_length = 5;
    assert_eq!(score(given, row, "abcde"), 20);
    given.min_length = 2;
    assert_eq!(score(given, row, "ab"), 10);
    // The last one repeats, though the base's would go on rising.
    assert_eq!(score(own("based-on = 'word-hunt'\nlength-points = [1, 2]"), row, "abcdefgh"), 2);
    assert_eq!(score(own("based-on = 'big'\nlength-points = [7, 8]"), row, "abcd"), 7);
}

#[test]
fn a_letter_that_is_left_out_keeps_the_points_of_the_base() {
    assert_eq!(score(own("[letter-points]\nK = 7"), "ki/wi", "kiwi"), 7 + 1);
    let ruzzle = own("based-on = 'ruzzle'\n[letter-points]\nk = 7\n[letter-points.de]\nk = 9");
    for (code, wanted) in [("en", 7 + 6), ("fr", 7 + 12), ("de", 9 + 5), ("fi", 7 + 3)] {
        assert_eq!(score_in(code, ruzzle, "ki/wi", "kiwi").unwrap(), wanted, "{code}");
    }
}

#[test]
fn a_letter_that_is_added_to_a_printed_set_counts() {
    let printed = "ruzzle".parse::<Rules>().unwrap().to_toml();
    assert_eq!(score(own(&(printed + "k = 7")), "ki/wi", "kiwi"), 7 + 6);
    let changed = own("based-on = 'ruzzle'\nletter-points = { k = 7, en = 3, de.k = 9 }");
    assert_eq!(own(&changed.to_toml()), changed);
}

#[test]
fn a_word_takes_the_long_tile_or_its_letters_whichever_scores_more() {
    let rules = |points| own(&format!("default-letter-points = 1\nletter-points.st = {points}"));
    for tiles in ["[st]a/st/..", "st/[st]a/.."] {
        assert_eq!(score(rules(9), tiles, "sta"), 9 + 1 + 1);
        assert_eq!(score(rules(0), tiles, "sta"), 3 + 1);
    }
    assert_eq!(score(own("letter-points = { q = 4, qu = 10 }"), "qi/t.", "quit"), 10 + 1);
    assert_eq!(score(own("letter-points = { q = 4, u = 2 }"), "qi/t.", "quit"), 6 + 1);
}

#[test]
fn wordament_multiplies_by_length() {
    let wordament = "wordament".parse().unwrap();
    for (word, wanted) in [("era", 5), ("maker", 22), ("gleams", 32), ("precesses", 45)] {
        assert_eq!(score(wordament, &format!("{word}/"), word), wanted);
    }
    assert_eq!(score(wordament, "[th]e/", "the"), 2 + 4 + 5 + 1);
}

#[test]
fn wordament_has_points_for_special_tiles() {
    let wordament = "wordament".parse().unwrap();
    for tiles in ["c[a/e]/at", "ca/[a/e]t"] {
        assert_eq!(score(wordament, tiles, "cat"), 3 + 20 + 2);
    }
    assert_eq!(score(wordament, "[re-]d/re", "red"), 2 + 1 + 5 + 3);
    assert_eq!(score(wordament, "s[-ing]/", "sing"), 2 + 8 + 5);
}

#[test]
fn a_letter_that_the_language_reads_as_another_has_no_points_of_its_own() {
    let rules = read("[letter-points]\nn = 1\nÑ = 8".as_bytes()).unwrap();
    assert_eq!(score_in("es", rules, "añ/o.", "año").unwrap(), 8 + 1);
    let error = score_in("en", rules, "an/o.", "ano").unwrap_err().to_string();
    assert!(error.starts_with("r.toml: line 3: the language en reads \"Ñ\" as \"n\""), "{error}");
    assert_eq!(score_in("fr", own("letter-points = { e = 2, é = 2 }"), "et/e.", "été").unwrap(), 5);
    let turkish = own("[letter-points.tr]\nI = 2\nİ = 30");
    assert_eq!(score_in("tr", turkish, "ıi/k.", "ıki").unwrap(), 33);
}

#[test]
fn the_other_keys_set_their_fields() {
    let rules = own("q = 'either'\ndirections = ['e', 'south']\nwrap = true\nreuse = true");
    assert_eq!((rules.lone_q, rules.moves), (Some(LoneQ::Either), Moves::Straight));
    assert_eq!((&*rules.directions.to_string(), rules.wrap, rules.reuse), ("e,s", true, true));
    let generator =
        Generator::new(&common(), own("board-side = 3"), &Recipe::default(), 1).unwrap();
    assert_eq!(generator.boards(0..1).next().unwrap().unwrap().rows(), 3);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "based-on = \"ruzzle\"\nmin-length = 4\n[letter-points]\n\"ä\" = 5\nk = 2\n";
    let utf16 = format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 11] = [
        format!("```toml\n{clean}```").into(),
        format!("\u{FEFF}{clean}").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace(' ', "\u{A0}").into(),
        clean.replace("\"ruzzle\"", "“Ruzzle”").into(),
        clean.replace("\"ä\"", "Ä").into(),
        clean.replace('ä', "a\u{308}").into(),
        clean.trim_end().into(),
        [b"# R\xE8gles\n", clean.as_bytes()].concat(),
        utf16,
    ];
    for bytes in variants {
        assert_eq!(read(&bytes).unwrap(), own(clean), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_slip_is_named_with_its_line() {
    let slips = [
        ("min-lenght = 4", 1, "no key is called \"min-lenght\"; did you mean min-length?"),
        ("\n# a remark\nmin_length = 4", 3, "did you mean min-length?"),
        ("[letter-point]\nk = 5", 1, "did you mean letter-points?"),
        ("[scoring]", 1, "the nearest is"),
        ("k = 5", 1, "below [letter-points]"),
        ("no-limit = true", 1, "no key is called"),
        ("based-on = 'ruzle'", 1, "did you mean ruzzle?"),
        ("based-on = 'other.toml'", 1, "choose from classic"),
        ("based-on = ruzzle", 1, "must be quoted"),
        ("wrap = true\nmin-length: 4", 2, "not TOML"),
        ("wrap = true\nmin-length =\n", 2, "not TOML"),
        ("length-points = [1, 2\n", 1, "not TOML"),
        ("min-length = '4'", 1, "a whole number"),
        ("min-length = 3.5", 1, "not 3.5"),
        ("wrap = 'yes'", 1, "true or false"),
        ("wrap = true\nwrap = false", 2, "already on line 1"),
        ("wrap.edges = true", 1, "wrap must be true or false, not a table"),
        ("[length-points]\n3 = 1", 2, "as in [1, 2, 5], not a table"),
        ("q = 10", 1, "below [letter-points]"),
        ("moves = 'knight'", 1, "choose from all"),
        ("moves = 'all'\ndirections = 'e'", 2, "for words that run straight"),
        ("length-points = []", 1, "not an empty list"),
        ("length-points = [1, -2]", 1, "not -2"),
        ("length-points = [99999999999999999999]", 1, "to 1,000,000,000"),
        ("length-step = 20_000_000", 1, "would pass the limit"),
        ("length-multipliers = [2]", 1, "give letters none"),
        ("multipliers = true", 1, "give letters none"),
        ("based-on = 'ruzzle'\nlength-multipliers = [1.125]", 2, "two decimals"),
        ("based-on = 'ruzzle'\nlength-multipliers = [-0.5]", 2, "from 0"),
        ("letter-points = 3", 1, "a table of letters"),
        ("[[letter-points]]", 1, "single brackets"),
        ("[letter-points]\nk = -1", 2, "not -1"),
        ("[letter-points]\nk = 1\nmin-length = 4", 3, "put min-length above"),
        ("[letter-points.fr]\nwrap = true", 2, "put wrap above"),
        ("[letter-points]\nq = 'qu'", 2, "put q above"),
        ("[letter-points]\nk = 1\nK = 2", 3, "repeats \"k\" on line 2"),
        ("[letter-points]\n7 = 1", 2, "not a letter"),
        ("[letter-points]\n'?' = 1", 2, "not a letter"),
        ("[letter-points]\naeiou = 1", 2, "several letters"),
        ("[letter-points]\ntion = 1", 2, "\"[tion]\""),
        ("[letter-points.fr]\ne = 1\né = 2", 3, "reads \"é\" as \"e\""),
        ("[letter-points.klingon]", 1, "klingon"),
    ];
    for (text, line, cause) in slips {
        let error = read(text.as_bytes()).unwrap_err();
        assert_eq!(error.message().location().line, Some(line), "{error}");
        let shown = error.to_string();
        assert!(shown.starts_with("r.toml: line") && shown.contains(cause), "{shown}");
    }
    let error = read(b"[letter-points]\n\xE4 = 5").unwrap_err().to_string();
    assert_eq!(error, "r.toml: line 2: this is not UTF-8 text; save the rules as UTF-8");
}

#[test]
fn what_is_far_too_large_or_too_deep_is_refused() {
    let endless = Rules::read(TextReader::new("endless", std::io::repeat(b'#')));
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
    for piece in ["[", "{a=", "{a.a.a.a="] {
        assert!(Rules::from_toml(&format!("length-points = {}", piece.repeat(5_000))).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn written_rules_read_back_as_the_same_game(
        named in any_rules(),
        house in any_house(),
        min_length in 0..12usize,
    ) {
        let mut changed = own(&house.toml());
        prop_assert_eq!(own(&changed.to_toml()), changed);
        changed.min_length = min_length;
        let words = dictionary((1..=14).map(|letters| &"quassesabcdefg"[..letters]));
        let board = board("q[ua]s:dwse:tlsabcdefg/");
        for rules in [named, changed] {
            let again = own(&rules.to_toml());
            prop_assert_eq!(again.to_toml(), rules.to_toml());
            let totals = |rules| Solver::new(&words, rules).totals(&board).unwrap();
            prop_assert_eq!(totals(again), totals(rules));
        }
    }

    #[test]
    fn any_text_is_rules_or_an_error_with_a_line(
        house in any_house(),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), select(vec![
                "", "\n", "[", "]", "{", "}", "=", ".", ",", "\"", "'", "#", "-", "é", "İ", "\u{301}",
                "9", "0x", "e9", "\0", "letter-points", "[letter-points.de]\n", "\"\"\"", "\\",
            ])),
            1..4,
        ),
    ) {
        let mut pieces = Vec::from_iter(house.toml().chars().map(String::from));
        for (index, piece) in edits {
            *index.get_mut(&mut pieces) = piece.to_owned();
        }
        match Rules::from_toml(&pieces.concat()) {
            Ok(rules) => prop_assert_eq!(own(&rules.to_toml()).to_toml(), rules.to_toml()),
            Err(error) => prop_assert!(error.message().location().line.is_some(), "{}", error),
        }
    }
}
