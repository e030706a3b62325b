//! Any text, in each layout of a word list, is an error or a sound dictionary.

#![no_main]

use gridlex::{ListOptions, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for layout in ListOptions::layouts().map(Some).chain([None]) {
        let mut options = ListOptions::default();
        options.read_as = layout.map(str::to_owned);
        options.most_frequent = bytes.len().is_multiple_of(4).then_some(3);
        options.parts.extend(bytes.len().is_multiple_of(3).then(|| "Week 1".to_owned()));
        let Ok(source) = Source::read("list", bytes) else { return };
        if source.is_list()
            && let Ok(dictionary) = source.load(&options)
        {
            dictionary.verify().unwrap();
            let lint = Source::read("list", bytes).unwrap().lint(&options).unwrap();
            assert!(lint.entries >= dictionary.word_count() || bytes.starts_with(b"PK"));
        }
    }
});
