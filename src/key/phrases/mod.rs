//! The phrases that sheets have in each language. A new language is a file here, and its code in
//! [`FILES`].

use gridlex_base::prelude::*;
use gridlex_print::Phrasebook;

use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::Language;

macro_rules! files {
    ($($code:literal),*) => { [$(($code, include_str!(concat!($code, ".ftl")))),*] };
}

const FILES: &[(&str, &str)] = &files!["en", "de", "es", "fr", "nl"];

pub(super) fn of(language: Language) -> Result<Phrasebook> {
    let Some(&(code, source)) = FILES.iter().find(|&&(code, _)| code == language.code()) else {
        let codes = Vec::from_iter(FILES.iter().map(|&(code, _)| code)).join(", ");
        let cause =
            format!(": there are no sheets for the language {language}; choose from {codes}");
        return Err(Error::input(message!(Setting::SheetLanguage, cause)));
    };
    Ok(Phrasebook::new(code, source))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_has_the_english_messages_with_their_values() {
        let english = of(Language::ENGLISH).unwrap().outline();
        for &(code, source) in FILES {
            assert_eq!(Phrasebook::new(code, source).outline(), english, "{code}");
        }
        for (id, values) in english {
            assert!(values.is_some(), "{id}");
        }
        assert_eq!(std::fs::read_dir("src/key/phrases").unwrap().count(), FILES.len() + 1);
    }

    #[test]
    fn numbers_take_their_own_languages_plural_and_grouping() {
        for (code, wanted) in [
            ("en", ["0 words", "1 word", "1,214 words"]),
            ("fr", ["0 mot", "1 mot", "1\u{202F}214 mots"]),
            ("de", ["0 Wörter", "1 Wort", "1.214 Wörter"]),
        ] {
            let phrases = of(code.parse().unwrap()).unwrap();
            assert_eq!([0, 1, 1214].map(|count| phrases.count("word-count", count)), wanted);
        }
    }
}
