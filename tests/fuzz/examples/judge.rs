//! Any bytes are answered, or are an error that names its place.

#![no_main]

use std::ops::ControlFlow;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let outcome = gridlex::judge(gridlex::TextReader::new("fuzz", bytes), |word, _| {
        assert!(!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_uppercase()));
        ControlFlow::Continue(())
    });
    assert!(outcome.err().is_none_or(|error| error.to_string().starts_with("fuzz: ")));
});
