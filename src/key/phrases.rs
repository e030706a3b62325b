//! The phrases that sheets have in each language, from its `phrases.ftl` in `dictionaries/`.

use gridlex_base::prelude::*;
use gridlex_dictionaries::PHRASES;
use gridlex_print::Phrasebook;

use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::Language;

pub(super) fn of(language: Language) -> Result<Phrasebook> {
    let Some(&(code, source)) = PHRASES.iter().find(|&&(code, _)| code == language.code()) else {
        let codes = Vec::from_iter(PHRASES.iter().map(|&(code, _)| code)).join(", ");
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
        for &(code, source) in PHRASES {
            assert_eq!(Phrasebook::new(code, source).outline(), english, "{code}");
        }
        for (id, values) in english {
            assert!(values.is_some(), "{id}");
        }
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
