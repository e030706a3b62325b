//! What the first release did with every Unicode character. Fingerprints and seeded boards depend
//! on it, so these numbers are never renewed.

use gridlex::{DictionaryBuilder, Language};

#[test]
fn every_character_folds_as_released() {
    for (code, wanted) in [
        ("en", 0xA1C94B93E56F300C),
        ("es", 0xDE62C5635F123B7A),
        ("de", 0x9BB9D8CF8FC8A71F),
        ("tr", 0x66D64C63054476B1),
        ("ru", 0x31E37E749321AC9A),
    ] {
        let language: Language = code.parse().unwrap();
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        for word in ('\0'..=char::MAX).flat_map(|c| [format!("{c}"), format!("a{c}")]) {
            if let Some(folded) = language.fold(&word) {
                hash.update(format!("{word} {folded}\n").as_bytes());
            }
        }
        assert_eq!(hash.digest(), wanted, "{code}");
    }
}

#[test]
fn a_list_of_every_character_has_its_released_fingerprint() {
    for (code, count, fingerprint) in [
        ("en", 282294, "e2502d98f422ca5f45c46931b41d3840"),
        ("tr", 285404, "9fdac857debfc649cbd028059191217a"),
    ] {
        let mut builder = DictionaryBuilder::new(code.parse().unwrap());
        for c in ('\0'..=char::MAX).filter(|&c| Language::ENGLISH.fold(&format!("a{c}")).is_some())
        {
            // A mark alone is no word.
            let _ = builder.add_word(&c.to_string());
            builder.add_word(&format!("é{c}")).unwrap();
        }
        let dictionary = builder.build("everything").unwrap();
        assert_eq!(
            (dictionary.word_count(), dictionary.fingerprint().as_str()),
            (count, fingerprint)
        );
    }
}
