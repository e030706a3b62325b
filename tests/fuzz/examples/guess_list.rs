//! Any bytes are an error, or guesses that each get a verdict.

#![no_main]

use std::sync::LazyLock;

use gridlex::{
    Board, Checker, Dictionary, ListOptions, Round, Rules, TextReader, Verdict, split_guesses,
};

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    Dictionary::read("fuzz", &b"cat act cats quat"[..], &ListOptions::default()).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board = Board::parse("ca?/ts[qu]/aa:tw[th]", DICTIONARY.language()).unwrap();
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
