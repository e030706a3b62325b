//! Any bytes are an error, or a board that reads back and that every engine solves alike.

#![no_main]

use std::cell::RefCell;

use gridlex::{
    BoardParser, Dictionary, DictionaryBuilder, Engine, Language, Rules, Solver, TextReader,
};

const ENGINES: [Engine; 4] = [Engine::Walk, Engine::Portable, Engine::Avx2, Engine::Avx512];

fn dictionary() -> Dictionary {
    let mut builder = DictionaryBuilder::new(Language::ENGLISH);
    for word in
        "aaa aaaaaa abab quit qat cat cats the then tee мой किताब क्षमा read sing bat bet".split(' ')
    {
        builder.add_word(word).unwrap();
    }
    builder.build("fuzz").unwrap()
}

thread_local! {
    static SOLVERS: RefCell<Vec<Solver>> = {
        let solver = |engine| Solver::new(&dictionary(), Rules::classic()).with_engine(engine).ok();
        RefCell::new(ENGINES.into_iter().filter_map(solver).collect())
    };
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for code in ["tr", "de", "en"] {
        let mut parser = BoardParser::new(code.parse().unwrap(), &Rules::classic());
        let Ok(board) = parser.read(TextReader::new("fuzz", bytes)) else { continue };
        assert_eq!(parser.parse(&board.to_string()).unwrap(), board);
        if code == "en" {
            SOLVERS.with_borrow_mut(|solvers| {
                let totals: Vec<_> =
                    solvers.iter_mut().map(|solver| solver.totals(&board).unwrap()).collect();
                assert!(totals.iter().all(|other| *other == totals[0]));
            });
        }
    }
});
