//! Any archive, workbook or batch is lines in order, or an error that names it.

#![no_main]

use gridlex::{BoardParser, TextReader};

libfuzzer_sys::fuzz_target!(
    // gridlex turns a panic in the workbook's reader into an error, which libFuzzer's hook would not allow.
    init: std::panic::set_hook(Box::new(|_| {})),
    |bytes: &[u8]| {
        let mut reader = BoardParser::batch(TextReader::new("fuzz", bytes).part("Words"));
        let mut line = 1;
        loop {
            match reader.next_lines() {
                Ok(Some(lines)) => {
                    assert_eq!(lines.first_line, line);
                    line += lines.text.matches('\n').count() as u64;
                }
                Ok(None) => break,
                Err(error) => break assert!(error.to_string().starts_with("fuzz: ")),
            }
        }
    }
);
