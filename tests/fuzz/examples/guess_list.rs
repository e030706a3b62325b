//! Any bytes are an error, or guesses that each get a verdict.

#![no_main]

use std::sync::LazyLock;

use gridlex::{
    Board, Checker, Dictionary, ListOptions, Round, Rules, TextReader, Verdict, split_guesses,
};
use gridlex_lists::list::{GuessReader, GuessTable, ReadOptions, Splitting};

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    Dictionary::read("fuzz", &b"cat act cats quat"[..], &ListOptions::default()).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board = Board::parse("ca?/ts[qu]/aa:tw[th]", DICTIONARY.language()).unwrap();
    for name in ["guesses.csv", "guesses.txt"] {
        let reader = || TextReader::new(name, bytes);
        let mut live = GuessReader::new(reader(), ReadOptions::default(), Splitting::Phrases);
        while let Ok(Some(lines)) = live.next_lines() {
            assert!(lines.text.lines().all(|guess| !guess.is_empty()));
        }
        if let Ok(table) = GuessTable::read(reader(), ReadOptions::default(), Splitting::Phrases) {
            let width = table.width();
            assert!(table.rows().all(|row| row.cells.len() <= width));
        }
    }
    let mut round = Round::new();
    let _ = round.read_table(TextReader::new("round.csv", bytes));
    let _ = round.read_player("player", TextReader::new("player.txt", bytes));
    // What a table sets aside is an error if it would have scored.
    if let Err(error) = round.tally(&DICTIONARY, Rules::classic(), &board) {
        assert_eq!(error.kind(), gridlex::ErrorKind::Input, "{error}");
    }
    let mut checker = Checker::without_dictionary("ruzzle".parse().unwrap(), &board);
    for guess in split_guesses(&String::from_utf8_lossy(bytes)) {
        let checked = checker.check_alone(guess).unwrap();
        assert_eq!(checked.verdict == Verdict::Valid, !checked.path.is_empty());
        checker.longest_traceable(guess);
    }
});
