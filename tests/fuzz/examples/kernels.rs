//! Every kernel and sweep that this processor has gives the walk's totals, up to and past its limits.

#![no_main]

use std::cell::RefCell;

use gridlex::{Board, DictionaryBuilder, Engine, Language, Rules, Solver};

const TILES: [&str; 8] = ["a", "a", "a", "b", "b", "q", "[ab]", "."];

/// Every short word of a and b, and long runs of a, which fill the kernels' stacks.
fn solvers() -> Vec<Solver> {
    let mut builder = DictionaryBuilder::new(Language::ENGLISH);
    let short = (8..256).map(|bits| format!("{bits:b}")[1..].replace('0', "a").replace('1', "b"));
    for word in short.chain(["a".repeat(70), "aqua".to_owned()]) {
        builder.add_word(&word).unwrap();
    }
    let dictionary = builder.build("fuzz").unwrap();
    let solver = |engine| Solver::new(&dictionary, Rules::classic()).with_engine(engine).ok();
    [Engine::Walk, Engine::Portable, Engine::Simd128, Engine::Avx2, Engine::Avx512]
        .into_iter()
        .filter_map(solver)
        .collect()
}

fn agree(solvers: &mut [Solver], board: &Board) {
    let Ok(wanted) = solvers[0].totals(board) else { return };
    for solver in &mut solvers[1..] {
        let before = solver.steps();
        assert_eq!(solver.totals(board).unwrap(), wanted);
        // Nine are enough to be swept. A hard board would take too long nine times over.
        if solver.last_engine() != Some(Engine::Walk) && solver.steps() - before < 20_000 {
            let boards = vec![board.clone(); 9];
            solver.batch(&boards).for_each(|totals| assert_eq!(totals.unwrap(), wanted));
        }
    }
}

thread_local! {
    static SOLVERS: RefCell<Vec<Solver>> = {
        let mut solvers = solvers();
        // Chance would take a long time to fill a stack.
        agree(&mut solvers, &Board::parse(&"a".repeat(64), Language::ENGLISH).unwrap());
        RefCell::new(solvers)
    };
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&shape, tiles)) = bytes.split_first() else { return };
    let row = |row: &[u8]| row.iter().map(|&tile| TILES[usize::from(tile % 8)]).collect::<String>();
    let rows = tiles[..tiles.len().min(66)].chunks_exact(1 + usize::from(shape % 9));
    let text: String = rows.map(|tiles| row(tiles) + "/").collect();
    if let Ok(board) = Board::parse(&text, Language::ENGLISH) {
        SOLVERS.with_borrow_mut(|solvers| agree(solvers, &board));
    }
});
