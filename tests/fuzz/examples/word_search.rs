//! Any bytes are an error, or a word search whose result reads back as the same puzzle.

#![no_main]

use gridlex::report::{self, Format};
use gridlex::{Language, ListOptions, TextReader, WordSearchReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ListOptions::default();
    options.language = Some(Language::ENGLISH);
    let plain = WordSearchReader::new("word-search".parse().unwrap(), &options);
    let mut seeking = plain.clone();
    seeking.seek("frog").unwrap();
    _ = seeking.seek_list(TextReader::new("fuzz", bytes));
    for reader in [plain.clone(), seeking.clone(), seeking.size(3, 4)] {
        let search = reader.read(TextReader::new("fuzz", bytes));
        let Ok(findings) = search.and_then(|search| search.solve()) else { continue };
        let (rows, columns) = (findings.board().rows(), findings.board().columns());
        let json = report::findings(Format::Json, &findings);
        let Ok(again) = plain.clone().size(rows, columns).parse(&json) else { continue };
        assert_eq!(again.board(), findings.board());
        assert_eq!(again.solve().unwrap().leftover(), findings.leftover());
    }
});
