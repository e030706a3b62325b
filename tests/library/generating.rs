//! `Generator` and `Hunt`.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use gridlex::{
    Board, Cell, Dice, ErrorKind, Generator, Goal, Hunt, Language, Moves, Recipe, Rules, Setting,
    Solver, TextReader,
};

use crate::reference::Reference;
use crate::{common, dictionary, dictionary_in, on_threads};

fn recipe(change: impl FnOnce(&mut Recipe)) -> Recipe {
    let mut recipe = Recipe::default();
    change(&mut recipe);
    recipe
}

fn generate(recipe: &Recipe, rules: Rules, indices: Range<u64>) -> gridlex::Result<Vec<Board>> {
    Generator::new(&common(), rules, recipe, 11)?.boards(indices).collect()
}

fn dice(text: &str) -> Option<Dice> {
    Some(Dice::read(TextReader::new("dice", text.as_bytes()), Language::ENGLISH).unwrap())
}

fn words(list: &str) -> Vec<String> {
    list.split(' ').map(str::to_owned).collect()
}

fn tiles(board: &Board) -> Vec<Vec<String>> {
    let row = |row| {
        (0..board.columns()).map(|column| board.tile(Cell { row, column }).to_string()).collect()
    };
    (0..board.rows()).map(row).collect()
}

/// The least of a square board's eight images.
fn canonical(board: &Board) -> Vec<Vec<String>> {
    let mut image = tiles(board);
    let images = (0..8).map(|turn| {
        if turn % 2 == 0 {
            image.reverse();
        } else {
            image = (0..image.len())
                .map(|column| image.iter().map(|row| row[column].clone()).collect())
                .collect();
        }
        image.clone()
    });
    images.min().unwrap()
}

#[test]
fn all_the_constraints_hold_together() {
    let recipe = recipe(|recipe| {
        (recipe.size, recipe.word_count, recipe.score) = (Some((5, 5)), 150..=220, 260..=u64::MAX);
        (recipe.longest, recipe.include, recipe.avoid) =
            (9, words("queen school"), vec![dictionary(["the", "in"])]);
        (recipe.family_safe, recipe.all_tiles) = (true, true);
    });
    let mut solver = Solver::new(&common(), Rules::classic());
    for board in generate(&recipe, Rules::classic(), 0..6).unwrap() {
        let solution = solver.solve(&board).unwrap();
        let reference = Reference { board: &board, rules: Rules::classic() };
        assert!((150..=220).contains(&solution.totals().count) && solution.totals().score >= 260);
        assert!(solution.words().any(|word| word.letters() >= 9));
        assert!(["queen", "school"].iter().all(|word| reference.best(word).is_some()));
        let banned =
            include_str!("../../dictionaries/en/family-safe.txt").lines().chain(["the", "in"]);
        assert_eq!(banned.filter(|word| reference.best(word).is_some()).count(), 0);
        assert_eq!(solution.words().flat_map(|word| word.path()).collect::<HashSet<_>>().len(), 25);
    }
}

#[test]
fn included_words_follow_the_rules_and_get_a_like_difficulty() {
    let mut rules = Rules::classic();
    (rules.moves, rules.wrap) = (Moves::Orthogonal, true);
    let recipe =
        recipe(|recipe| (recipe.size, recipe.include) = (Some((4, 5)), words("friend people")));
    let boards = generate(&recipe, rules, 0..20).unwrap();
    assert!(boards.iter().all(|board| {
        ["friend", "people"].iter().all(|word| Reference { board, rules }.best(word).is_some())
    }));
    let counts: Vec<_> =
        boards.iter().map(|board| crate::words_on(board, &common(), rules).len()).collect();
    let fewest = counts.iter().min().unwrap();
    let most = counts.iter().max().unwrap();
    assert!(most - fewest <= 4 + most / 5, "{counts:?}");
}

#[test]
fn each_die_is_used_once() {
    let recipe = recipe(|recipe| {
        (recipe.dice, recipe.include) =
            (dice("# my dice\nCCCB\nA E\n[Th Th Ch] TTTS\n"), words("cat"));
    });
    for board in generate(&recipe, Rules::classic(), 0..5).unwrap() {
        let mut shown = tiles(&board).concat();
        shown.sort();
        assert!(shown == ["a", "c", "t", "th"] || shown == ["a", "c", "ch", "t"], "{board}");
    }
}

#[test]
fn a_board_depends_on_neither_the_threads_nor_the_start() {
    let small = recipe(|recipe| recipe.dice = dice("ab\nab\nabc\nabcd\n"));
    for recipe in [Recipe::default(), recipe(|recipe| recipe.word_count = 200..=210), small] {
        let whole = on_threads(1, || generate(&recipe, Rules::classic(), 0..16).unwrap());
        assert_eq!(whole, on_threads(4, || generate(&recipe, Rules::classic(), 0..16).unwrap()));
        assert_eq!(whole[9..], generate(&recipe, Rules::classic(), 9..16).unwrap());
    }
}

#[test]
fn boards_repeat_only_when_the_space_is_used_up() {
    // Up to symmetry there are 21 ways to fill four cells with three letters.
    let generator = Generator::new(
        &common(),
        Rules::classic(),
        &recipe(|recipe| {
            recipe.dice = dice(&"abc\n".repeat(4));
            recipe.word_count = 0..=9999;
        }),
        3,
    )
    .unwrap();
    let mut boards = generator.boards(0..25);
    let distinct: HashSet<_> =
        boards.by_ref().take(21).map(|board| canonical(&board.unwrap())).collect();
    assert_eq!((distinct.len(), boards.has_repeats()), (21, false));
    assert_eq!((boards.by_ref().count(), boards.has_repeats()), (4, true));
}

#[test]
fn a_roll_stands_unless_it_has_no_word() {
    let mut straight = Rules::classic();
    straight.moves = Moves::Straight;
    let games = [(2, Rules::classic()), (3, Rules::classic()), (3, straight)];
    for (side, rules) in games {
        let plain = recipe(|recipe| recipe.size = Some((side, side + 1)));
        let mut any = plain.clone();
        any.word_count = 0..=9999;
        let has_word = |board| !crate::words_on(board, &common(), rules).is_empty();
        let rolls = generate(&any, rules, 0..60).unwrap();
        let boards = generate(&plain, rules, 0..60).unwrap();
        assert!(!rolls.iter().all(has_word) || side == 3);
        for (roll, board) in rolls.iter().zip(&boards) {
            assert!(has_word(board), "{board}");
            assert_eq!(roll == board, has_word(roll), "{roll}");
        }
    }
}

#[test]
fn a_word_too_rare_to_roll_is_laid() {
    // The classic dice have too few Zs for the last.
    for (list, side) in [("photosynthesis chlorophyll", 4), ("photosynthesis", 9), ("pizzazz", 4)] {
        let own = dictionary(list.split(' '));
        let recipe = recipe(|recipe| recipe.size = Some((side, side)));
        for board in Generator::new(&own, Rules::classic(), &recipe, 1).unwrap().boards(0..5) {
            assert_ne!(crate::words_on(&board.unwrap(), &own, Rules::classic()), [""; 0]);
        }
    }
}

#[test]
fn a_board_that_can_have_no_word_is_rolled_with_a_note() {
    let tiny = recipe(|recipe| recipe.size = Some((1, 1)));
    let mute = recipe(|recipe| recipe.dice = dice(&"xz\n".repeat(4)));
    let own = dictionary(["cat", "zoo"]);
    for recipe in [tiny, mute] {
        let generator = Generator::new(&own, Rules::classic(), &recipe, 1).unwrap();
        assert!(generator.messages()[0].to_string().contains("can be laid on such a board"));
        assert_eq!(generator.boards(0..2).flatten().count(), 2);
    }
}

#[test]
fn rare_wishes_are_reached() {
    let long = generate(&recipe(|recipe| recipe.longest = 15), Rules::classic(), 0..2).unwrap();
    assert!(long.iter().all(|board| {
        crate::words_on(board, &common(), Rules::classic()).iter().any(|word| word.len() >= 15)
    }));
    let rich =
        generate(&recipe(|recipe| recipe.word_count = 450..=u64::MAX), Rules::classic(), 0..1)
            .unwrap();
    assert!(crate::words_on(&rich[0], &common(), Rules::classic()).len() >= 450);
    let clean = generate(
        &recipe(|recipe| (recipe.size, recipe.family_safe) = (Some((20, 20)), true)),
        Rules::classic(),
        0..1,
    )
    .unwrap();
    let rude = dictionary(include_str!("../../dictionaries/en/family-safe.txt").lines());
    assert_eq!(crate::words_on(&clean[0], &rude, Rules::classic()), [""; 0]);
}

#[test]
fn an_included_word_is_allowed_whatever_it_holds_and_for_every_seed() {
    let list =
        "friend because people school about class separate necessary sussex weird until often";
    let rude = dictionary(include_str!("../../dictionaries/en/family-safe.txt").lines());
    let recipe = recipe(|recipe| {
        (recipe.size, recipe.include, recipe.family_safe) = (Some((8, 8)), words(list), true)
    });
    for seed in 0..10 {
        let generator = Generator::new(&common(), Rules::classic(), &recipe, seed).unwrap();
        assert!(generator.messages().iter().any(|note| note.to_string().contains("class")));
        let board = generator.boards(0..1).next().unwrap().unwrap();
        let reference = Reference { board: &board, rules: Rules::classic() };
        assert!(list.split(' ').all(|word| reference.best(word).is_some()));
        let backwards: String = list.chars().rev().collect();
        for word in crate::words_on(&board, &rude, Rules::classic()) {
            let letters = || word.chars().collect::<HashSet<_>>();
            let is_within = list.split(' ').any(|own| letters().iter().all(|&c| own.contains(c)));
            assert!(is_within && (list.contains(&word) || backwards.contains(&word)), "{word}");
        }
    }
}

#[test]
fn an_included_word_that_a_childrens_key_would_leave_out_gets_a_warning() {
    let recipe = recipe(|recipe| (recipe.include, recipe.for_children) = (words("tepal"), true));
    let generator =
        Generator::new(&gridlex::Dictionary::english(), Rules::classic(), &recipe, 1).unwrap();
    assert!(
        generator
            .messages()
            .iter()
            .any(|note| note.is_warning() && note.settings().eq([Setting::Add]))
    );
}

#[test]
fn a_large_board_can_be_fit_for_children() {
    let lists = [
        include_str!("../../dictionaries/en/family-safe.txt"),
        include_str!("../../dictionaries/en/for-children.txt"),
    ];
    let rude = dictionary(lists.iter().flat_map(|list| list.lines()));
    assert!(
        ["harlot", "heroin", "cretins", "nonce"].iter().all(|word| rude.contains(word).unwrap())
    );
    for side in [4, 40] {
        let recipe =
            recipe(|recipe| (recipe.size, recipe.for_children) = (Some((side, side)), true));
        for board in generate(&recipe, Rules::classic(), 0..2).unwrap() {
            assert_eq!(crate::words_on(&board, &rude, Rules::classic()), [""; 0]);
        }
    }
}

#[test]
fn a_roll_is_kept_exactly_if_it_spells_no_avoided_word() {
    // A long tile reads only one way, whichever way its word runs.
    let avoided = ["then", "anther", "quean", "nth", "hone", "teeth", "treat"];
    let set = "[Th He Qu An Er] [E E T N] [A O Q R] [T N H E]\n".repeat(3);
    let mut kept = 0;
    for (case, size) in [(3, 4), (2, 6), (1, 12)].into_iter().cycle().take(36).enumerate() {
        let mut rules = Rules::classic();
        rules.moves = [Moves::All, Moves::Orthogonal, Moves::Straight][case / 3 % 3];
        rules.wrap = case / 9 % 2 == 1;
        rules.reuse = case >= 18;
        let is_clean =
            |board| avoided.iter().all(|word| Reference { board, rules }.best(word).is_none());
        let mut recipe = recipe(|recipe| (recipe.size, recipe.dice) = (Some(size), dice(&set)));
        let rolls = generate(&recipe, rules, 0..20).unwrap();
        recipe.avoid = vec![dictionary(avoided)];
        let boards = generate(&recipe, rules, 0..20).unwrap();
        for (roll, board) in rolls.iter().zip(&boards) {
            assert!(is_clean(board), "{board} {rules:?}");
            assert_eq!(is_clean(roll), roll == board, "{roll} {rules:?}");
            kept += usize::from(roll == board);
        }
    }
    assert!((100..700).contains(&kept), "{kept}");
}

#[test]
fn every_word_of_a_long_list_is_avoided() {
    // The list is far longer than the ban index takes.
    let all = common();
    let long_words = dictionary(all.words().unwrap().filter(|word| word.len() > 4));
    let recipe = recipe(|recipe| {
        recipe.avoid = vec![long_words.clone()];
        recipe.include = words("star line");
        recipe.word_count = 60..=u64::MAX;
    });
    for board in generate(&recipe, Rules::classic(), 0..3).unwrap() {
        assert_eq!(crate::words_on(&board, &long_words, Rules::classic()), [""; 0]);
    }
}

#[test]
fn an_impossible_wish_names_its_constraint() {
    let cases = [
        (
            recipe(|recipe| (recipe.size, recipe.word_count) = (Some((2, 2)), 100..=200)),
            Setting::WordCount,
        ),
        (recipe(|recipe| (recipe.size, recipe.score) = (Some((2, 2)), 500..=600)), Setting::Score),
        (recipe(|recipe| recipe.longest = 40), Setting::Longest),
        (recipe(|recipe| recipe.include = words("abcdefghi jklmnopr")), Setting::Include),
        (
            recipe(|recipe| {
                (recipe.include, recipe.avoid) = (words("class"), vec![dictionary(["lass"])])
            }),
            Setting::Avoid,
        ),
        (
            recipe(|recipe| {
                (recipe.include, recipe.family_safe) = (words("jumpy blocks fright vex"), true)
            }),
            Setting::Include,
        ),
        (
            recipe(|recipe| (recipe.dice, recipe.all_tiles) = (dice("c\na\nt\nj"), true)),
            Setting::AllTiles,
        ),
    ];
    for (recipe, setting) in cases {
        let error = generate(&recipe, Rules::classic(), 0..3).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unmet);
        assert!(error.message().settings().any(|named| named == setting), "{error}");
    }
}

#[test]
fn other_languages_draw_on_their_own_letters() {
    let russian = dictionary_in("ru", ["мой", "ком", "дом"]);
    for board in
        Generator::new(&russian, Rules::classic(), &Recipe::default(), 1).unwrap().boards(0..5)
    {
        assert!(board.unwrap().to_string().chars().all(|c| "мойкд/".contains(c)));
    }
}

#[test]
fn a_hunt_reaches_the_boards_that_are_proved_best() {
    let words = common();
    let score =
        |board: &Board| gridlex::Solver::new(&words, Rules::classic()).totals(board).unwrap().score;
    let proved =
        gridlex::Proof::new(&words, Rules::classic(), (2, 3), 70).unwrap().run(|_, _| {}).unwrap();
    let mut recipe = Recipe::default();
    recipe.size = Some((2, 3));
    recipe.time_limit = Some(std::time::Duration::from_secs(600));
    let best = score(&proved[0]);
    let hunted = Hunt::new(Goal::Score).run(&words, Rules::classic(), &recipe, |most| most < best);
    assert_eq!(score(&hunted.unwrap()[0]), best);
}

#[test]
fn a_hunt_keeps_a_shapes_holes() {
    let mut recipe = Recipe::default();
    recipe.shape = Some(crate::board("aa./aaa"));
    let mut hunt = Hunt::new(Goal::Words);
    hunt.keep = 200;
    let reports = std::sync::atomic::AtomicUsize::new(0);
    let proceed = |_| reports.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < 6;
    for found in hunt.run(&common(), Rules::classic(), &recipe, proceed).unwrap() {
        assert_eq!(Vec::from_iter(found.to_string().match_indices('.').map(|it| it.1)), ["."]);
        assert!(found.tile(Cell { row: 0, column: 2 }).is_hole(), "{found}");
    }
}

#[test]
fn maximize_finds_the_best_board_and_stops_when_told() {
    let dictionary = dictionary(["tea", "eat", "ate", "seat", "east", "teas", "dog", "god"]);
    let recipe = recipe(|recipe| {
        (recipe.size, recipe.time_limit) = (Some((2, 2)), Some(Duration::from_secs(600)))
    });
    let hunt = Hunt::new(Goal::Words);
    let best = hunt.run(&dictionary, Rules::classic(), &recipe, |most| most < 6).unwrap();
    assert_eq!(crate::words_on(&best[0], &dictionary, Rules::classic()).len(), 6);
}

#[test]
fn an_included_phrase_is_spelled_without_its_spaces_and_punctuation() {
    let wanted = recipe(|recipe| {
        recipe.size = Some((5, 5));
        recipe.include = vec!["ice cream, don't".to_owned(), "X-ray".to_owned()];
    });
    let board = &generate(&wanted, Rules::classic(), 0..1).unwrap()[0];
    let whole = dictionary(["dont", "icecream", "xray"]);
    assert_eq!(crate::words_on(board, &whole, Rules::classic()), ["dont", "icecream", "xray"]);

    let unusable = recipe(|recipe| recipe.include = words("cat r2d2"));
    let error = generate(&unusable, Rules::classic(), 0..1).unwrap_err().to_string();
    assert!(error.contains("r2d2"), "{error}");
}

#[test]
fn a_shape_with_multipliers_is_refused() {
    let shaped = recipe(|recipe| recipe.shape = Some(crate::board("a:dlb/c.")));
    let error = generate(&shaped, Rules::classic(), 0..1).unwrap_err();
    assert_eq!(Vec::from_iter(error.message().settings()), [Setting::Shape]);
}

#[test]
fn no_die_is_lost_as_a_heading() {
    let read = |text: &str| Dice::read(TextReader::new("dice", text.as_bytes()), Language::ENGLISH);
    let spaced = recipe(|recipe| recipe.dice = dice("AAAA\nAAAA\nSch Sch Sch Sch\nAAAA\n"));
    let board = &generate(&spaced, Rules::classic(), 0..1).unwrap()[0];
    assert!(board.to_string().contains("[sch]"), "{board}");

    assert!(read("tion,a,e").is_ok());

    let error = read(&format!("Aaeegn\n{}", "ABBJOO\n".repeat(15))).unwrap_err();
    assert_eq!(error.message().location().line, Some(1));
    assert!(read(&format!("Boggle\n{}", "ABBJOO\n".repeat(16))).is_ok());
}

#[test]
fn dice_past_a_limit_are_refused() {
    let kind = |reader| Dice::read(reader, Language::ENGLISH).err().map(|error| error.kind());
    let of = |text: String| kind(TextReader::new("dice", std::io::Cursor::new(text)));
    assert_eq!(of("abcdef\n".repeat(10_000)), None);
    assert_eq!(of("abcdef\n".repeat(10_001)), Some(ErrorKind::Limit));
    assert_eq!(of("a".repeat(1_000)), None);
    assert_eq!(of("a".repeat(1_001)), Some(ErrorKind::Input));
    for endless in [b'a', b'\n'] {
        assert_eq!(kind(TextReader::new("dice", std::io::repeat(endless))), Some(ErrorKind::Limit));
    }
}

#[test]
fn spanish_words_and_dice_are_not_folded_as_english_unasked() {
    let load = |language| {
        let mut options = gridlex::ListOptions::default();
        options.language = language;
        gridlex::Source::read("list", &b"cat"[..]).unwrap().load(&options).unwrap()
    };
    let recipes = [
        recipe(|recipe| recipe.include = words("niña")),
        recipe(|recipe| recipe.dice = dice("ABC\nAÑO\nABC\nABC")),
    ];
    for recipe in recipes {
        let error = Generator::new(&load(None), Rules::classic(), &recipe, 1).unwrap_err();
        assert!(error.message().settings().any(|setting| setting == Setting::Language), "{error}");
        assert!(
            Generator::new(&load(Some(Language::ENGLISH)), Rules::classic(), &recipe, 1).is_ok()
        );
    }
}

#[test]
fn a_list_to_include_loses_no_entry() {
    let load = |text: &'static str| {
        let mut options = gridlex::ListOptions::default().beside(&dictionary(["cat"]));
        options.strict = true;
        gridlex::Source::read("list", text.as_bytes()).unwrap().load(&options)
    };
    let list = load("tea\nice cream\ndon't\nSt. Ives\nx-ray\n").unwrap();
    assert_eq!(
        Vec::from_iter(list.words().unwrap()),
        ["dont", "icecream", "stives", "tea", "xray"]
    );
    let error = load("tea\ncat\nr2d2\ndog\n").unwrap_err();
    assert_eq!(error.message().location().line, Some(3));
}
