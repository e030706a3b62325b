//! Any bytes are an error, or a dictionary that is sound and can be rebuilt from its spellings.

#![no_main]

use gridlex::{Dice, Dictionary, DictionaryBuilder, ListOptions, TextReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let choice = usize::from(choice);
    let language = ["en", "es", "tr", "ru"][choice % 4].parse().unwrap();
    let mut options = ListOptions::default();
    (options.language, options.skip_names) = (Some(language), choice & 4 != 0);
    options.column = [None, None, Some("2"), Some("word")][choice >> 3 & 3].map(str::to_owned);
    let _ = Dice::read(TextReader::new("dice", text), language);
    let Ok(dictionary) = Dictionary::read(["list", "list.csv"][choice >> 7], text, &options) else {
        return;
    };
    dictionary.verify().unwrap();
    let mut builder = DictionaryBuilder::new(language);
    builder.add_dictionary(&dictionary).unwrap();
    assert_eq!(builder.build("again").unwrap().fingerprint(), dictionary.fingerprint());
});
