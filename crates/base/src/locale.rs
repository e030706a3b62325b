//! Reading a [`Language`] from a locale's name and house rules.
//!
//! An [`Error`] can hold a language, so what can fail is here and not beside the type.

use std::str::FromStr;

use crate::error::{Error, ErrorExt, Result};
use crate::message::{Setting, message};
use crate::text::{Folding, Language, LanguageExt, quote};

/// Other names of the languages that fold in their own way: those of Windows' locales, and
/// three-letter codes.
const ALIASES: [(&str, &str); 20] = [
    ("dutch", "nl"),
    ("english", "en"),
    ("french", "fr"),
    ("german", "de"),
    ("italian", "it"),
    ("portuguese", "pt"),
    ("spanish", "es"),
    ("turkish", "tr"),
    ("aze", "az"),
    ("deu", "de"),
    ("dut", "nl"),
    ("eng", "en"),
    ("fra", "fr"),
    ("fre", "fr"),
    ("ger", "de"),
    ("ita", "it"),
    ("nld", "nl"),
    ("por", "pt"),
    ("spa", "es"),
    ("tur", "tr"),
];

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
        let alias = ALIASES.iter().find(|(long, _)| *long == primary);
        let primary = alias.map_or(primary.as_str(), |(_, short)| short);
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
