//! Reading a [`Language`] from a locale's name and house rules.
//!
//! An [`Error`] can hold a language, so what can fail is here and not beside the type.

use std::str::FromStr;

use gridlex_dictionaries::LANGUAGES;

use crate::error::{Error, ErrorExt, Result};
use crate::message::{Setting, message};
use crate::text::{Folding, Language, LanguageExt, quote};

impl Language {
    /// The language with more letters that count as others, such as `ё=е,っ=つ`. With nothing
    /// after its `=`, an apostrophe or a hyphen within a word is ignored. Linear in the rules.
    ///
    /// ```
    /// # use gridlex_base::text::Language;
    /// let russian = "ru".parse::<Language>()?.with_house_rules("ё=е")?;
    /// assert_eq!(russian.fold("Ёж").as_deref(), Some("еж"));
    /// # Ok::<(), gridlex_base::error::Error>(())
    /// ```
    pub fn with_house_rules(self, rules: &str) -> Result<Self> {
        let mut rules = rules.split([',', '，', '、']).filter(|rule| !rule.trim().is_empty());
        let folding = rules.try_fold(self.folding(), Folding::with_house_rule);
        let fault = |cause| Error::input(message!(Setting::Fold, ": ", cause));
        Ok(self.folding_as(folding.map_err(fault)?))
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        let primary = tag.split(['-', '_', '.', '@']).next().unwrap_or(tag).to_ascii_lowercase();
        let aliased = LANGUAGES.iter().find(|profile| profile.aliases.contains(&primary.as_str()));
        let primary = aliased.map_or(primary.as_str(), |profile| profile.code);
        if !(2..=3).contains(&primary.len()) || !primary.bytes().all(|b| b.is_ascii_lowercase()) {
            return Err(Error::input(format!(
                "{} is not a language code; use two or three letters, such as en, fr, de or es",
                quote(tag)
            )));
        }
        Ok(Self::of_code(primary))
    }
}

/// The language with the folding of its code, if it folds less, as a dictionary of format 1 may.
pub fn updated(language: Language) -> Result<Option<Language>> {
    let usual = Folding::usual(language.code());
    if language.folding().text().starts_with(usual.text()) {
        return Ok(None);
    }
    language.folding_as(usual).with_house_rules(&language.house_rules()).map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_code_and_alias_gives_its_own_language_with_a_valid_folding() {
        for profile in LANGUAGES {
            for name in profile.aliases.iter().chain([&profile.code]) {
                let language: Language = name.parse().unwrap();
                assert_eq!(language.code(), profile.code);
                assert_eq!(language.folding().text(), profile.folding);
                assert_eq!(language.in_format_1().folding().text(), profile.format_1_folding);
            }
        }
    }
}
