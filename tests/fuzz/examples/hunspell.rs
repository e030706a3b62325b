//! Any affixes, and after a line of `%%` any stems, are an error or a sound dictionary.

#![no_main]

use gridlex::{ListOptions, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cut = bytes.windows(3).position(|line| line == b"%%\n").unwrap_or(0);
    let (affixes, stems) = bytes.split_at(cut);
    if let Ok(dictionary) =
        Source::hunspell("fuzz.dic", stems, affixes.to_vec()).load(&ListOptions::default())
    {
        dictionary.verify().unwrap();
    }
});
