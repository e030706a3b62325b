//! Any bytes are an error, or rules that read back and under which every engine scores alike.

#![no_main]

use std::sync::LazyLock;

use gridlex::{Board, Dictionary, DictionaryBuilder, Engine, Language, Rules, Solver, TextReader};

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    let mut builder = DictionaryBuilder::new(Language::ENGLISH);
    for word in "a at cat cats scat quit quits acquit that".split(' ') {
        builder.add_word(word).unwrap();
    }
    builder.build("fuzz").unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(rules) = Rules::read(TextReader::new("fuzz", bytes)) else { return };
    let text = rules.to_toml();
    // Written out in full, rules near the limit on their size may pass it.
    let Ok(again) =
        Rules::from_toml(&text).inspect_err(|error| assert!(text.len() > 60_000, "{error}"))
    else {
        return;
    };
    assert_eq!(again.to_toml(), text);
    let board = Board::parse("c:dw a [th]/q t:tl s/i u t", Language::ENGLISH).unwrap();
    let totals = |rules, engine| {
        Solver::new(&DICTIONARY, rules).with_engine(engine).unwrap().totals(&board).ok()
    };
    assert_eq!(totals(rules, Engine::Walk), totals(again, Engine::Portable));
});
