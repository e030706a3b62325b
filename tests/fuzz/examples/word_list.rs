//! Any bytes are an error, or a dictionary that is sound and can be rebuilt from its spellings.

#![no_main]

use gridlex::{Dice, Dictionary, DictionaryBuilder, ListOptions, TextReader, WordBank};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let choice = usize::from(choice);
    let language = ["en", "es", "tr", "ru", "de", "el", "uk"][choice % 7].parse().unwrap();
    let mut options = ListOptions::default();
    (options.language, options.skip_names) = (Some(language), choice & 4 != 0);
    options.column = [None, None, Some("2"), Some("word")][choice >> 3 & 3].map(str::to_owned);
    let _ = Dice::read(TextReader::new("dice", text), language);
    let _ = WordBank::new(language).add_list(TextReader::new("bank", text), &options);
    let _ = language.with_house_rules(&String::from_utf8_lossy(&text[..text.len().min(12)]));
    let Ok(dictionary) = Dictionary::read(["list", "list.csv"][choice >> 7], text, &options) else {
        return;
    };
    dictionary.verify().unwrap();
    Dictionary::read("compiled", &dictionary.to_bytes()[..], &options).unwrap().verify().unwrap();
    let mut builder = DictionaryBuilder::new(language);
    builder.add_dictionary(&dictionary).unwrap();
    assert_eq!(builder.build("again").unwrap().fingerprint(), dictionary.fingerprint());
});
