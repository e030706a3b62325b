//! No file makes a dictionary panic or hang, even one whose lengths and checksum are right.

#![no_main]

use gridlex::{Board, Dictionary, Engine, ListOptions, Rules, Solver};

fn exercise(file: &[u8]) {
    let Ok(dictionary) = Dictionary::read("fuzz", file, &ListOptions::default()) else { return };
    let _ = dictionary.contains("casas");
    for (text, engine) in
        [("??/??", Engine::Walk), ("cas/año", Engine::Walk), ("cas/año", Engine::Portable)]
    {
        // Its folding may leave a tile with no letter.
        let Ok(board) = Board::parse(text, dictionary.language()) else { continue };
        let mut solver = Solver::new(&dictionary, Rules::classic()).with_engine(engine).unwrap();
        let Ok(solution) = solver.solve(&board) else { continue };
        assert!(solution.words().all(|word| !word.to_string().contains(char::is_control)));
        assert!(solution.words().is_sorted_by(|a, b| a.text() < b.text()));
    }
    let _ = (dictionary.verify(), dictionary.to_bytes());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise(bytes);
    let Some(body) = bytes.len().checked_sub(64) else { return };
    let mut file = bytes.to_vec();
    let folding = usize::from(file[20]).min(body);
    file[20..24].copy_from_slice(&(folding as u32).to_le_bytes());
    let body = body - folding;
    let spellings = usize::from(file[56]).min(body);
    // A real dictionary is as slow to unpack as it is large, which is no finding.
    file[26..32].fill(0);
    file[48..56].copy_from_slice(&((body - spellings) as u64).to_le_bytes());
    file[56..64].copy_from_slice(&(spellings as u64).to_le_bytes());
    let checksum = crc32fast::hash(&file[16..]);
    file[12..16].copy_from_slice(&checksum.to_le_bytes());
    exercise(&file);
});
