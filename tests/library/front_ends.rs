//! What a second front end needs: the released formats, errors as data, owned values and a way to
//! stop.

use std::error::Error as _;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridlex::commands::{self, FrontEnd};
use gridlex::report::{self, AnswerWriter, Format, VerdictWriter};
use gridlex::{
    Board, BoardParser, Cancel, Checker, Detail, Dictionary, Engine, ErrorKind, Generator, Goal,
    Hunt, KeyFormat, Language, ListOptions, LoneQ, Moves, Pages, Paper, Recipe, Round, Rules,
    Solver, Source, Sources, TextReader, Verdict,
};

use crate::{board, common, filled, on_threads};

/// What the released program printed for a command.
fn golden(format: Format, command: &str) -> String {
    let text = std::fs::read_to_string(format!("tests/golden/{format}.txt")).unwrap();
    let option =
        if format == Format::Plain { String::new() } else { format!(" --format {format}") };
    let (_, rest) = text.split_once(&format!("$ gridlex {command}{option}\n")).unwrap();
    rest.split("[exit ").next().unwrap().to_owned()
}

fn sample(name: &str) -> TextReader<'static> {
    TextReader::open(format!("tests/fixtures/manual/{name}")).unwrap()
}

#[test]
fn the_released_output_needs_only_the_public_api() {
    let dictionary = Dictionary::english();
    let rules = Rules::classic();
    for format in Format::names().map(|name| name.parse().unwrap()) {
        let mut writer = AnswerWriter::new(format, &dictionary, &rules);
        writer.summary = true;
        writer.batch = true;
        let mut out = writer.header();
        let mut parser = BoardParser::new(dictionary.language(), &rules);
        let mut solver = Solver::new(&dictionary, rules);
        let mut next = Board::default();
        for line in sample("boards.txt").next_lines().unwrap().unwrap().text.lines() {
            assert!(parser.parse_line(line, &mut next).unwrap());
            writer.write(writer.solve(&mut solver, &next).unwrap(), &mut out);
        }
        assert_eq!(out, golden(format, "solve --batch boards.txt --summary"));

        let mut checker = Checker::without_board(&dictionary);
        let writer = VerdictWriter::new(format, &checker);
        let mut out = writer.header();
        for guess in ["Zebra", "zebrx"] {
            writer.write(guess, checker.check(guess).unwrap(), &mut out);
        }
        assert_eq!(out, golden(format, "dict check Zebra zebrx"));

        let mut round = Round::new();
        round.read_player("red", sample("red.txt")).unwrap();
        round.read_player("blue", sample("blue.txt")).unwrap();
        let tally = round.tally(&dictionary, rules, &board("ca/ts")).unwrap();
        assert_eq!(report::tally(format, &tally), golden(format, "tally ca/ts red.txt blue.txt"));
        assert_eq!(report::info(format, &dictionary), golden(format, "dict info"));
    }
}

#[test]
fn an_error_gives_its_place_its_facts_and_its_source() {
    let mut parser = BoardParser::new(Language::ENGLISH, &Rules::classic());
    let error = parser.read(TextReader::new("b.txt", &b"abc\nd5f\n"[..])).unwrap_err();
    let place = error.message().location();
    assert_eq!(
        (place.input.as_deref(), place.row, place.character),
        (Some("b.txt"), Some(2), Some(2))
    );
    assert!(matches!(error.detail(), Some(Detail::NotALetter { character: '5', .. })));
    assert!(error.to_string().contains(": '5' is not a letter"));
    let ragged = parser.parse("abc/de").unwrap_err().detail();
    assert!(matches!(ragged, Some(Detail::RaggedRow { expected: 3, found: 2, .. })));
    for name in ["nowhere", "nowhere.txt"] {
        let error = Source::open(name).unwrap_err();
        let cause = error.source().unwrap().downcast_ref::<std::io::Error>().unwrap();
        assert_eq!(cause.kind(), std::io::ErrorKind::NotFound);
    }
}

#[test]
fn the_library_names_no_flag() {
    // The commands' help is written with flags, and each package gets it in its own names.
    for front_end in [FrontEnd::Python, FrontEnd::JavaScript] {
        assert!(!commands::schema(front_end).contains("--"));
    }
    let for_the_program = ["src/bin", "src/commands", "src/report/terminal"];
    let mut folders = ["src", "crates"].map(std::path::PathBuf::from).to_vec();
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() && !for_the_program.iter().any(|folder| path.ends_with(folder)) {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = std::fs::read_to_string(&path).unwrap();
                let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
                let is_flag = |line: &&str| {
                    line.split("--").skip(1).any(|rest| rest.starts_with(char::is_alphabetic))
                };
                assert_eq!(code.filter(is_flag).collect::<Vec<_>>(), [""; 0], "{path:?}");
            }
        }
    }
}

#[test]
fn every_name_parses_to_what_displays_as_it() {
    macro_rules! round_trip {
        ($($type:ty),*) => {$(
            assert!(<$type>::names().all(|name| name.parse::<$type>().unwrap().to_string() == name));
            assert!("nonesuch".parse::<$type>().unwrap_err().to_string().contains("choose from"));
        )*};
    }
    round_trip!(Engine, Format, Goal, KeyFormat, LoneQ, Moves, Pages, Paper);
}

#[test]
fn house_words_keep_the_familiar_list() {
    let mut sources = Sources::default();
    sources.add.push(Source::read("house", &b"tsac"[..]).unwrap());
    let dictionary = sources.load(&ListOptions::default()).unwrap();
    assert_eq!((dictionary.name(), dictionary.familiar().unwrap().name()), ("en", "en-common"));
    assert!(common().familiar().is_none());
}

#[test]
fn a_checker_and_a_series_can_outlive_what_made_them() {
    let mut checker =
        Checker::new(&common(), Rules::classic(), &board("ca/ts")).unwrap().into_owned();
    let boards =
        Generator::new(&common(), Rules::classic(), &Recipe::default(), 1).unwrap().boards(0..3);
    let elsewhere =
        std::thread::spawn(move || (checker.check("cat").unwrap().verdict, boards.count()));
    assert_eq!(elsewhere.join().unwrap(), (Verdict::Valid, 3));
}

#[test]
fn waiting_between_boards_uses_none_of_the_time_limit() {
    let limit = Duration::from_secs(1);
    let mut recipe = Recipe::default();
    recipe.time_limit = Some(limit);
    let generator = Generator::new(&common(), Rules::classic(), &recipe, 1).unwrap();
    let mut boards = generator.boards(0..2);
    assert!(boards.next().unwrap().is_ok());
    std::thread::sleep(limit);
    assert!(boards.next().unwrap().is_ok() && generator.boards(0..1).all(|board| board.is_ok()));
}

/// Cancels at one question only, counted from zero.
fn at_question(number: usize) -> Cancel {
    let asked = AtomicUsize::new(0);
    Cancel::when(move || asked.fetch_add(1, Ordering::Relaxed) == number)
}

#[test]
fn long_work_is_cancelled_partway_and_never_gives_a_verdict() {
    let blanks = filled("?", 9, 9);
    let mut solver = Solver::new(&common(), Rules::classic()).with_cancel(at_question(5));
    assert_eq!(solver.totals(&blanks).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(
        solver.totals(&blanks).unwrap(),
        Solver::new(&common(), Rules::classic()).totals(&blanks).unwrap()
    );

    let mut endless = Rules::classic();
    endless.moves = Moves::Orthogonal;
    endless.step_limit = false;
    let rook = board(&format!(".{}.", "a".repeat(62)));
    let mut checker = Checker::without_dictionary(endless, &rook).with_cancel(at_question(5));
    assert_eq!(checker.check(&"a".repeat(62)).unwrap_err().kind(), ErrorKind::Cancelled);

    let mut recipe = Recipe::default();
    recipe.word_count = 9_000..=9_001;
    recipe.time_limit = Some(Duration::from_secs(3600));
    recipe.cancel = at_question(50);
    let mut boards = Generator::new(&common(), Rules::classic(), &recipe, 1).unwrap().boards(0..1);
    assert_eq!(boards.next().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
    recipe.cancel = at_question(50);
    let hunted = on_threads(2, || {
        Hunt::new(Goal::Score).run(&common(), Rules::classic(), &recipe, |_| true)
    });
    assert_eq!(hunted.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn a_callback_may_wait_for_another_threads_callback() {
    let both_inside = std::sync::Barrier::new(2);
    let mut recipe = Recipe::default();
    recipe.time_limit = Some(Duration::from_secs(3600));
    let proceed = |_| {
        both_inside.wait();
        false
    };
    let hunted =
        on_threads(2, || Hunt::new(Goal::Score).run(&common(), Rules::classic(), &recipe, proceed));
    assert_eq!(hunted.unwrap().len(), 1);
}

#[test]
fn a_progress_callback_may_use_the_pool() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let mut solver = Solver::new(&common(), Rules::classic()).with_progress(move |done, total| {
        // This runs another of the search's tasks on the same thread.
        rayon::yield_local();
        log.lock().unwrap().push(total - done);
    });
    on_threads(1, || solver.totals(&filled("?", 3, 3)).unwrap());
    assert!(reports.lock().unwrap().contains(&0));
}
