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

const SPELLINGS: &str = "friend,because,people,school,about,class,separate,necessary,ice cream,\
                         Wednesday,beautiful,rhythm";
const KINDS: [WorksheetKind; 3] =
    [WorksheetKind::Straight, WorksheetKind::Winding, WorksheetKind::Cover];

fn bank(list: &str) -> WordBank {
    let mut bank = WordBank::new(Language::ENGLISH);
    list.split(',').for_each(|word| bank.add(word, None).unwrap());
    bank
}

fn options(kind: WorksheetKind, change: impl FnOnce(&mut WorksheetOptions)) -> WorksheetOptions {
    let mut options = WorksheetOptions::default();
    options.kind = kind;
    change(&mut options);
    options
}

fn puzzles(list: &str, options: &WorksheetOptions, count: u64) -> Vec<Puzzle> {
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
fn assert_sound(puzzle: &Puzzle, kind: WorksheetKind) {
    let (board, words) = (puzzle.board(), puzzle.words());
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
            include_str!("../../dictionaries/family-safe.txt"),
            include_str!("../../dictionaries/for-children.txt"),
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
        let unused = tile_cells(&puzzle)
            .into_iter()
            .filter(|cell| !puzzle.words().iter().any(|word| word.path.contains(cell)));
        let left: String = unused.map(|cell| puzzle.board().tile(cell).text()).collect();
        assert!(left.starts_with("welldoneall"), "{left}");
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
fn words_that_are_taken_as_clues_are_not_dropped_in_silence() {
    let warnings = |list: &str| {
        let (mut bank, options) = (WordBank::new(Language::ENGLISH), WorksheetOptions::default());
        bank.add_list(TextReader::new("list", list.as_bytes()), &Default::default()).unwrap();
        let worksheet = Worksheet::new(&bank, &options, 1).unwrap();
        worksheet.messages().iter().filter(|message| message.is_warning()).count()
    };
    assert_eq!(warnings("apple, banana\npear, ice cream\n"), 1);
    assert_eq!(warnings("apple, It keeps doctors away\npear, A fruit\n"), 0);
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
