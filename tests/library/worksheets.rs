//! Worksheets, held to the reference solver.

use std::collections::HashSet;

use gridlex::{
    Cell, ErrorKind, HiddenWord, Key, KeyFormat, KeyOptions, Language, ListOptions, Pages, PerPage,
    Puzzle, Rules, Setting, Solver, TextReader, WordBank, Worksheet, WorksheetKind,
    WorksheetOptions,
};
use proptest::prelude::*;

use crate::reference::Reference;
use crate::{board, dictionary, on_threads, seeded};

pub const SPELLINGS: &str = "friend,because,people,school,about,class,separate,necessary,ice cream,\
                         Wednesday,beautiful,rhythm";
pub const KINDS: [WorksheetKind; 3] =
    [WorksheetKind::Straight, WorksheetKind::Winding, WorksheetKind::Cover];

pub fn bank(list: &str) -> WordBank {
    let mut bank = WordBank::new(Language::ENGLISH);
    list.split(',').for_each(|word| bank.add(word, None).unwrap());
    bank
}

pub fn options(
    kind: WorksheetKind,
    change: impl FnOnce(&mut WorksheetOptions),
) -> WorksheetOptions {
    let mut options = WorksheetOptions::default();
    options.kind = kind;
    change(&mut options);
    options
}

pub fn puzzles(list: &str, options: &WorksheetOptions, count: u64) -> Vec<Puzzle> {
    Worksheet::new(&bank(list), options, 5).unwrap().puzzles(0..count).unwrap()
}

/// Every way in which a pupil's eye might read the board.
fn reading(kind: WorksheetKind) -> Rules {
    let mut rules: Rules =
        if kind == WorksheetKind::Straight { "word-search" } else { "plain" }.parse().unwrap();
    rules.min_length = 1;
    rules
}

fn tile_cells(puzzle: &Puzzle) -> Vec<Cell> {
    let board = puzzle.board();
    let cells = (0..board.rows())
        .flat_map(|row| (0..board.columns()).map(move |column| Cell { row, column }));
    cells.filter(|&cell| !board.tile(cell).is_hole()).collect()
}

fn lies_along(path: &[Cell], word: &HiddenWord) -> bool {
    let is_step =
        |step: &[Cell]| word.path.windows(2).any(|own| own == step || own == [step[1], step[0]]);
    word.path.contains(&path[0]) && path.windows(2).all(is_step)
}

/// Everything that its kind promises of a puzzle.
pub fn assert_sound(puzzle: &Puzzle, kind: WorksheetKind) {
    let board = puzzle.board();
    let words = puzzle.words();
    let reference = Reference { board, rules: reading(kind) };
    let is_only_along_words = |word: &str| {
        reference.paths(word).keys().all(|path| words.iter().any(|own| lies_along(path, own)))
    };
    for HiddenWord { word, path, .. } in words {
        assert!(reference.along(word, path).is_some(), "{word} on {board}");
        assert!(kind == WorksheetKind::Winding || is_only_along_words(word), "{word} on {board}");
    }
    static RUDE: std::sync::LazyLock<gridlex::Dictionary> = std::sync::LazyLock::new(|| {
        let lists = [
            include_str!("../../dictionaries/en/family-safe.txt"),
            include_str!("../../dictionaries/en/for-children.txt"),
        ];
        dictionary(lists.iter().flat_map(|list| list.lines()))
    });
    for rude in Solver::new(&RUDE, reading(kind)).list(board).unwrap().words() {
        assert!(is_only_along_words(rude.text()), "{} on {board}", rude.text());
    }
    if kind == WorksheetKind::Cover {
        let mut used: Vec<_> = words.iter().flat_map(|word| word.path.clone()).collect();
        used.sort();
        assert_eq!(used, tile_cells(puzzle), "{board}");
        // Two steps cross just if they have the same middle.
        let steps = words.iter().flat_map(|word| word.path.windows(2));
        let mut middles = HashSet::new();
        for step in steps {
            let middle = (step[0].row + step[1].row, step[0].column + step[1].column);
            assert!(middles.insert(middle), "{board}");
        }
    }
}

#[test]
fn a_class_set_is_sound_small_and_varied() {
    for kind in KINDS {
        let set = puzzles(SPELLINGS, &options(kind, |_| {}), 12);
        set.iter().for_each(|puzzle| assert_sound(puzzle, kind));
        let boards: HashSet<_> = set.iter().map(|puzzle| puzzle.board().to_string()).collect();
        let sizes: HashSet<_> =
            set.iter().map(|puzzle| (puzzle.board().rows(), puzzle.board().columns())).collect();
        assert_eq!((boards.len(), sizes.len()), (12, 1));
        assert!(sizes.iter().all(|&(rows, columns)| rows.max(columns) <= 15));
        let texts: Vec<_> = set[0].words().iter().map(|word| word.text.as_str()).collect();
        assert_eq!(texts.join(","), SPELLINGS);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Few letters, so that words hold one another, repeat by chance and spell rude ones.
    #[test]
    fn any_list_gets_a_sound_puzzle(
        words in prop::collection::vec("[aeistnqu]{2,7}", 1..7),
        kind in prop::sample::select(KINDS.to_vec()),
    ) {
        puzzles(&words.join(","), &options(kind, |_| {}), 2).iter().for_each(|puzzle| assert_sound(puzzle, kind));
    }
}

#[test]
fn a_puzzle_depends_on_neither_the_threads_nor_the_start() {
    for (list, kind) in KINDS
        .into_iter()
        .flat_map(|kind| [("cat,dog", kind), ("friend,people,school,because,about", kind)])
    {
        let boards = |threads, indices| {
            let worksheet = Worksheet::new(&bank(list), &options(kind, |_| {}), 3).unwrap();
            let set = on_threads(threads, || worksheet.puzzles(indices).unwrap());
            Vec::from_iter(set.iter().map(|puzzle| puzzle.board().to_string()))
        };
        assert_eq!(boards(1, 0..12)[7..], boards(3, 7..12));
    }
}

#[test]
fn straight_words_keep_to_their_directions_and_leave_the_message() {
    let options = options(WorksheetKind::Straight, |options| {
        options.directions = Some("w,s".parse().unwrap());
        options.message = Some("Well done, all!".to_owned());
    });
    for puzzle in puzzles(SPELLINGS, &options, 4) {
        let mut rules = reading(WorksheetKind::Straight);
        rules.directions = "w,s".parse().unwrap();
        let reference = Reference { board: puzzle.board(), rules };
        assert!(
            puzzle.words().iter().all(|word| reference.along(&word.word, &word.path).is_some())
        );
        assert!(every_third_left_over(&puzzle).starts_with("welldoneall"));
    }
}

/// What a pupil gets by following the sheet's instructions.
fn every_third_left_over(puzzle: &Puzzle) -> String {
    let is_left = |cell: &Cell| !puzzle.words().iter().any(|word| word.path.contains(cell));
    let left = tile_cells(puzzle).into_iter().filter(is_left);
    left.skip(2).step_by(3).map(|cell| puzzle.board().tile(cell).text()).collect()
}

#[test]
fn the_message_cannot_be_read_until_the_words_are_found() {
    let secret = dictionary(["well", "done", "youfound"]);
    let options = options(WorksheetKind::Straight, |options| {
        options.message = Some("Well done, you found it".to_owned());
    });
    for list in [SPELLINGS, "frog,newt"] {
        for puzzle in puzzles(list, &options, 10) {
            let board = puzzle.board();
            assert!(every_third_left_over(&puzzle).starts_with("welldoneyoufoundit"));
            let mut solver = Solver::new(&secret, reading(WorksheetKind::Straight));
            assert_eq!(solver.list(board).unwrap().words().count(), 0, "{board}");
            let tiles = tile_cells(&puzzle).into_iter().map(|cell| board.tile(cell).text());
            let unsolved: String = tiles.skip(2).step_by(3).collect();
            assert!(!unsolved.starts_with("well"), "{board}");
        }
    }
}

#[test]
fn a_word_within_another_leaves_the_same_message_wherever_it_is_found() {
    let options =
        options(WorksheetKind::Straight, |options| options.message = Some("Hello".into()));
    for puzzle in puzzles("scatter,cat,dog", &options, 4) {
        assert_eq!(puzzle.words()[1].path, puzzle.words()[0].path[1..4]);
        assert!(every_third_left_over(&puzzle).starts_with("hello"));
    }
}

#[test]
fn the_longest_list_makes_a_puzzle_of_each_kind() {
    let words = crate::common();
    let words = words.words().unwrap().filter(|word| (4..=7).contains(&word.len()));
    let list = Vec::from_iter(words.step_by(70).take(200));
    for kind in KINDS {
        let puzzle = &puzzles(&list.join(","), &options(kind, |_| {}), 1)[0];
        let spelled = |word: &HiddenWord| -> String {
            word.path.iter().map(|&cell| puzzle.board().tile(cell).text()).collect()
        };
        assert_eq!(Vec::from_iter(puzzle.words().iter().map(spelled)), list);
    }
}

#[test]
fn a_cover_may_leave_most_of_a_large_board_empty() {
    let options = options(WorksheetKind::Cover, |options| options.size = Some((50, 50)));
    let long = "pneumonoultramicroscopicsilicovolcanoconiosis";
    for list in ["frog,newt", long, &"ha".repeat(20)] {
        assert_sound(&puzzles(list, &options, 1)[0], WorksheetKind::Cover);
    }
}

#[test]
fn a_long_repetitive_word_is_laid() {
    for word in ["a".repeat(100), "ab".repeat(50), "abcde".repeat(20)] {
        for kind in [WorksheetKind::Winding, WorksheetKind::Cover] {
            assert_eq!(puzzles(&word, &options(kind, |_| {}), 1)[0].words()[0].path.len(), 100);
        }
        let error = Worksheet::new(&bank(&word), &WorksheetOptions::default(), 1).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unmet);
    }
}

#[test]
fn a_set_has_no_two_puzzles_alike_or_is_refused() {
    let worksheet =
        Worksheet::new(&bank("cats"), &options(WorksheetKind::Cover, |_| {}), 1).unwrap();
    let set = worksheet.different_puzzles(0..8).unwrap();
    assert_eq!(HashSet::<_>::from_iter(set.iter().map(|it| it.board().to_string())).len(), 8);
    // Four letters go on a 2x2 board in 24 ways.
    assert_eq!(worksheet.different_puzzles(0..25).unwrap_err().kind(), ErrorKind::Unmet);
}

#[test]
fn a_message_and_a_clue_have_limits() {
    let long = options(WorksheetKind::Straight, |options| options.message = Some("ab".repeat(51)));
    let error = Worksheet::new(&bank("cat"), &long, 1).unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.message().settings().eq([Setting::Message]));
    assert_eq!(
        bank("cat").add("dog", Some(&"x".repeat(401))).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_list_that_is_far_too_long_is_refused_unread() {
    let read = |list: &mut (dyn std::io::Read + Send)| {
        let reader = TextReader::new("list", list);
        WordBank::new(Language::ENGLISH).add_list(reader, &ListOptions::default()).unwrap_err()
    };
    let long = "cat\n".repeat(1_000_000);
    let mut rest = long.as_bytes();
    assert_eq!(read(&mut rest).kind(), ErrorKind::Limit);
    assert!(rest.len() > long.len() / 2);
    let word = |number: u32| {
        format!("{number:05}\n")
            .bytes()
            .map(|it| char::from(it + if it < b'0' { 0 } else { 49 }))
            .collect::<String>()
    };
    let late = String::from_iter((0..=10_000).map(word));
    assert_eq!(read(&mut late.as_bytes()).kind(), ErrorKind::Limit);
}

#[test]
fn only_a_true_repeat_is_left_out() {
    let mut words = bank("were,ice cream,Ice-cream,ICE CREAM");
    assert_eq!(Vec::from_iter(words.messages().iter().map(|note| note.is_warning())), [false]);
    for other in ["we're", "wére", "icecream"] {
        words.add(other, None).unwrap();
    }
    let puzzle =
        Worksheet::new(&words, &WorksheetOptions::default(), 1).unwrap().puzzles(0..1).unwrap();
    let texts = Vec::from_iter(puzzle[0].words().iter().map(|word| word.text.as_str()));
    assert_eq!(texts, ["were", "ice cream", "we're", "wére", "icecream"]);
    let mut twice = WordBank::new(Language::ENGLISH);
    ["A bird", "To bend down"].iter().for_each(|clue| twice.add("duck", Some(clue)).unwrap());
    let with_clues = options(WorksheetKind::Straight, |options| options.clues = true);
    assert!(Worksheet::new(&twice, &with_clues, 1).unwrap_err().to_string().contains("two clues"));
}

#[test]
fn words_of_another_language_are_not_taken_for_english_unasked() {
    let plain = WorksheetOptions::default();
    let secret = options(WorksheetKind::Straight, |options| options.message = Some("Schön".into()));
    for (list, options) in [("año,niña", &plain), ("cat,dog", &secret)] {
        let error = Worksheet::new(&bank(list).assuming_english(true), options, 1).unwrap_err();
        assert_eq!(error.message().settings().next(), Some(Setting::Language));
    }
    assert_eq!(puzzles("año", &plain, 1)[0].words()[0].word, "ano");
}

#[test]
fn no_note_or_error_spells_a_rude_word() {
    let words = bank("shit,Shit,mishit");
    let worksheet = Worksheet::new(&words, &WorksheetOptions::default(), 1).unwrap();
    let tight = options(WorksheetKind::Straight, |options| options.size = Some((3, 3)));
    let with_clues = options(WorksheetKind::Straight, |options| options.clues = true);
    let errors =
        [tight, with_clues].map(|options| Worksheet::new(&bank("shit"), &options, 1).unwrap_err());
    let notes = words.messages().iter().chain(worksheet.messages());
    for message in notes.chain(errors.iter().map(|error| error.message())) {
        assert!(!message.to_string().to_lowercase().contains("\"shit"), "{message}");
    }
}

#[test]
fn a_span_touches_two_opposite_sides_of_a_board_that_is_exactly_full() {
    let options = options(WorksheetKind::Cover, |options| {
        options.size = Some((6, 6));
        options.span = Some("vegetables".to_owned());
    });
    for puzzle in puzzles("carrot,onion,leek,potato,beans", &options, 4) {
        assert_sound(&puzzle, WorksheetKind::Cover);
        assert_eq!(tile_cells(&puzzle).len(), 36);
        let path = &puzzle.words().last().unwrap().path;
        let spans = |line: fn(&Cell) -> usize| {
            [0, 5].iter().all(|side| path.iter().any(|cell| line(cell) == *side))
        };
        assert!(spans(|cell| cell.row) || spans(|cell| cell.column));
    }
}

#[test]
fn forty_eight_letters_fill_a_board_of_eight_by_six() {
    let options = options(WorksheetKind::Cover, |options| {
        options.size = Some((8, 6));
        options.span = Some("vegetables".to_owned());
    });
    let puzzle = &puzzles("carrot,onion,leek,potato,beans,radish,celery", &options, 1)[0];
    assert_sound(puzzle, WorksheetKind::Cover);
    assert_eq!(tile_cells(puzzle).len(), 48);
}

#[test]
fn a_shape_keeps_its_holes() {
    let shape = board(".xxxx./xxxxxx/xx..xx/xx..xx/xxxxxx/.xxxx.");
    for kind in KINDS {
        let options = options(kind, |options| options.shape = Some(shape.clone()));
        for puzzle in puzzles("frog,newt,pond,lily", &options, 3) {
            assert_sound(&puzzle, kind);
            assert!(tile_cells(&puzzle).iter().all(|&cell| !shape.tile(cell).is_hole()));
        }
    }
}

#[test]
fn words_that_do_not_fit_are_told_a_size_that_does() {
    for (kind, side) in KINDS.into_iter().zip([8, 4, 9]) {
        let tight = options(kind, |options| options.size = Some((side, side)));
        let error = Worksheet::new(&bank(SPELLINGS), &tight, 1).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unmet);
        let text = error.to_string();
        let (rows, columns) = text.rsplit(' ').nth(1).unwrap().split_once('x').unwrap();
        let size = (rows.parse().unwrap(), columns.parse().unwrap());
        assert_sound(
            &puzzles(SPELLINGS, &options(kind, |options| options.size = Some(size)), 1)[0],
            kind,
        );
    }
}

#[test]
fn an_option_that_cannot_be_met_is_named() {
    let cases = [
        (
            options(WorksheetKind::Cover, |options| options.message = Some("hi".into())),
            Setting::Message,
        ),
        (
            options(WorksheetKind::Straight, |options| options.span = Some("cat".into())),
            Setting::Span,
        ),
        (options(WorksheetKind::Straight, |options| options.clues = true), Setting::Clues),
        (options(WorksheetKind::Straight, |options| options.size = Some((51, 9))), Setting::Size),
        (
            options(WorksheetKind::Winding, |options| options.avoid = vec![dictionary(["cat"])]),
            Setting::Avoid,
        ),
    ];
    for (options, setting) in cases {
        let error = Worksheet::new(&bank("scatter,dog"), &options, 1).unwrap_err();
        assert!(error.message().settings().any(|named| named == setting), "{error}");
    }
}

fn entries(list: &str) -> gridlex::Result<Vec<String>> {
    let mut bank = WordBank::new(Language::ENGLISH);
    bank.add_list(TextReader::new("list.txt", list.as_bytes()), &ListOptions::default())?;
    let with_clues = options(WorksheetKind::Straight, |options| options.clues = true);
    let worksheet = Worksheet::new(&bank, &with_clues, 1)
        .or_else(|_| Worksheet::new(&bank, &WorksheetOptions::default(), 1))?;
    let shown = |HiddenWord { word, text, clue, .. }: &HiddenWord| {
        format!("{word}|{text}|{}", clue.as_deref().unwrap_or_default())
    };
    Ok(worksheet.puzzles(0..1)?[0].words().iter().map(shown).collect())
}

#[test]
fn a_list_is_read_as_its_writer_meant_it() {
    let bare = ["icecream|ice cream|", "cafe|Café|", "dont|don't|"];
    for list in [
        "ice cream\nCafé\ndon't\n",
        "Week 12 spellings\n\n1. ice cream\n2. Café\n3. don't\nICE-CREAM\n",
        "ice cream, Café, don't",
        "ice cream, Café, don't,\nICE-CREAM, Café.\n",
        "ice cream\nCafé, don't\nICE-CREAM\n",
        "- ice cream\r\n- Café\r\n- don't\r\n",
        r#"["ice cream", "Café", "don't"]"#,
        "Spellings\n---------\nName: ______\n\na) ice cream\nb) Café\nc) don't\n",
        "Class Four\nOur words\n1.ice cream\n2.**Café**\n3.don't\n",
        "Food:\no\tice cream\no\tCafé\n\nOthers:\n☐ don't\n",
        "1. ice cream\t2. Café\n3. don't\n",
    ] {
        assert_eq!(entries(list).unwrap(), bare, "{list}");
    }
    for list in
        ["Monday: a, be\nTuesday: see, do\n", "a    be   see\ndo\n", "This week: a, be, see, do"]
    {
        assert_eq!(entries(list).unwrap(), ["a|a|", "be|be|", "see|see|", "do|do|"], "{list}");
    }
    for list in ["un,1\ndeux,2\n", "un: 1\ndeux: 2\n", "French;English\nun;1\ndeux;2\n"] {
        assert_eq!(entries(list).unwrap(), ["un|un|1", "deux|deux|2"], "{list}");
    }
    for list in ["so,It was ___\nto,Fill in:\n", "so\u{A0}- It was ___\nto - Fill in:\n"] {
        assert_eq!(entries(list).unwrap(), ["so|so|It was ___", "to|to|Fill in:"], "{list}");
    }
    let clued = ["icecream|ice cream|Cold, and sweet", "cat|Cat|A small pet"];
    for list in [
        "ice cream,\"Cold, and sweet\"\nCat,A small pet\n",
        "Word;Clue\nice cream;Cold, and sweet\nCat;A small pet\n",
        "ice cream\tCold, and sweet\nCat\tA small pet\n",
        "ice cream - Cold, and sweet\nCat - A small pet\n",
        "ice cream: Cold, and sweet\nCat: A small pet\n",
        "The Tudors\n\n• ice cream – Cold, and sweet\n• Cat – A small pet\n",
    ] {
        assert_eq!(entries(list).unwrap(), clued, "{list}");
    }
    assert_eq!(
        entries("Farm animals,\npig,Oink oink\ncow,Moo moo\nhen,Cluck cluck\n").unwrap().len(),
        3
    );
    let error = entries("cat\nr2d2\n").unwrap_err().to_string();
    assert!(["list.txt", "line 2", "'2'"].iter().all(|part| error.contains(part)), "{error}");
}

#[test]
fn words_that_could_be_clues_are_never_dropped() {
    let hidden = |list: &str, change: fn(&mut ListOptions)| {
        let mut reading = ListOptions::default();
        change(&mut reading);
        let mut bank = WordBank::new(Language::ENGLISH);
        bank.add_list(TextReader::new("list", list.as_bytes()), &reading)?;
        let set = Worksheet::new(&bank, &WorksheetOptions::default(), 1)?.puzzles(0..1)?;
        Ok::<_, gridlex::Error>(
            Vec::from_iter(set[0].words().iter().map(|word| &*word.word)).join(" "),
        )
    };
    for list in ["apple, banana\npear, ice cream\n", "apple,banana\npear,ice cream\n"] {
        let error = hidden(list, |_| {}).unwrap_err();
        assert!(error.message().settings().eq([Setting::Clues, Setting::Column, Setting::ReadAs]));
        assert_eq!(hidden(list, |it| it.column = Some("1".into())).unwrap(), "apple pear");
        let all = hidden(list, |it| it.read_as = Some("words".into()));
        assert_eq!(all.unwrap(), "apple banana pear icecream");
    }
    for list in [
        "apple, It keeps doctors away\npear, A fruit\n",
        "word,clue\napple,red\npear,green\n",
        "apple - red\npear - green\n",
        "apple,1\npear,2\n",
    ] {
        assert_eq!(hidden(list, |_| {}).expect(list), "apple pear");
    }
}

fn printed(set: &[Puzzle], format: KeyFormat, change: impl FnOnce(&mut KeyOptions)) -> String {
    let mut options = KeyOptions::default();
    change(&mut options);
    let key = Key::of_puzzles(set.to_vec(), options).unwrap();
    String::from_utf8(key.render(format).unwrap()).unwrap()
}

#[test]
fn each_sheet_keeps_to_its_share_of_a_page() {
    for kind in KINDS {
        let set = puzzles(SPELLINGS, &options(kind, |_| {}), 4);
        for (per_page, pages) in [(PerPage::One, 8), (PerPage::Two, 4), (PerPage::Four, 2)] {
            for large_print in [false, true] {
                let svg = printed(&set, KeyFormat::Svg, |options| {
                    options.per_page = per_page;
                    options.large_print = large_print;
                });
                assert_eq!(svg.matches("<g ").count(), pages, "{kind} {per_page} {large_print}");
            }
        }
    }
}

#[test]
fn clues_give_no_answer_away_and_stay_text() {
    let mut bank = WordBank::new(Language::ENGLISH);
    bank.add("Sea otter", Some("<img src=x> *floats*")).unwrap();
    let options = options(WorksheetKind::Straight, |options| options.clues = true);
    let set = Worksheet::new(&bank, &options, 1).unwrap().puzzles(0..1).unwrap();
    for format in [KeyFormat::Html, KeyFormat::Svg, KeyFormat::Markdown, KeyFormat::Text] {
        let puzzle = printed(&set, format, |options| options.pages = Pages::Puzzle);
        assert!(puzzle.contains("floats") && puzzle.contains("3,5") && !puzzle.contains("otter"));
        assert_eq!(puzzle.contains("<img"), format == KeyFormat::Text);
        assert!(printed(&set, format, |options| options.pages = Pages::Key).contains("Sea otter"));
    }
}

#[test]
fn a_conjunct_takes_one_cell() {
    for kind in [WorksheetKind::Straight, WorksheetKind::Winding] {
        let puzzle = &puzzles("विद्यालय,नमस्ते,पुस्तक", &options(kind, |_| {}), 1)[0];
        let tiles = |word: &HiddenWord| {
            Vec::from_iter(word.path.iter().map(|&cell| puzzle.board().tile(cell).text())).join(" ")
        };
        let hidden = Vec::from_iter(puzzle.words().iter().map(tiles));
        assert_eq!(hidden, ["वि द्या ल य", "न म स्ते", "पु स्त क"]);
        assert_eq!(board(&puzzle.board().to_string()), *puzzle.board());
    }
}
