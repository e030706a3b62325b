//! Language codes and the folding that each one selects.

use std::hash::{Hash, Hasher};
use std::{fmt, str::FromStr};

use super::{Folding, quote};
use crate::error::{Error, Result};
use crate::message::{Setting, message};

/// The language of a dictionary. It decides which letters count as the same.
///
/// Parse one from an ISO 639 code such as `es`; the rest of a locale, as in `pt-BR` or
/// `de.UTF-8`, is ignored. Two are equal if they have the same code and house rules. Every
/// operation is O(1) unless it says otherwise.
///
/// ```
/// let spanish: gridlex::Language = "es".parse()?;
/// assert_eq!(spanish.fold("Añó").as_deref(), Some("año"));
/// assert_eq!(gridlex::Language::ENGLISH.fold("Añó").as_deref(), Some("ano"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language {
    /// Lower-case ASCII, padded with a zero.
    code: [u8; 3],
    /// Plain English has none, so that [`Self::ENGLISH`] can be a pattern.
    folding: Option<ByHouseRules>,
}

/// A dictionary of format 1 is of the same language as a newer one, though it may fold less.
#[derive(Clone, Copy)]
struct ByHouseRules(&'static Folding);

impl PartialEq for ByHouseRules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.0.house_rules() == other.0.house_rules()
    }
}

impl Eq for ByHouseRules {}

impl Hash for ByHouseRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.house_rules().hash(state);
    }
}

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
    /// English, the default.
    pub const ENGLISH: Self = Self { code: *b"en\0", folding: None };

    /// The code, such as `en`.
    pub fn code(&self) -> &str {
        let code = self.code.strip_suffix(b"\0").unwrap_or(&self.code);
        str::from_utf8(code).expect("a language code is ASCII")
    }

    /// The form in which a word is compared, or `None` if it holds anything but letters.
    /// Linear in its length.
    pub fn fold(self, word: &str) -> Option<String> {
        let mut folded = String::with_capacity(word.len());
        self.folding().fold(word, &mut folded).ok().map(|()| folded)
    }

    /// The language with more letters that count as others, such as `ё=е,っ=つ`. With nothing
    /// after its `=`, an apostrophe or a hyphen within a word is ignored. Linear in the rules.
    ///
    /// ```
    /// let russian = "ru".parse::<gridlex::Language>()?.with_house_rules("ё=е")?;
    /// assert_eq!(russian.fold("Ёж").as_deref(), Some("еж"));
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn with_house_rules(self, rules: &str) -> Result<Self> {
        let mut rules = rules.split([',', '，', '、']).filter(|rule| !rule.trim().is_empty());
        let folding = rules.try_fold(self.folding(), Folding::with_house_rule);
        let fault = |cause| Error::input(message!(Setting::Fold, ": ", cause));
        Ok(self.folding_as(folding.map_err(fault)?))
    }

    /// Its house rules, as [`Self::with_house_rules`] takes them; empty if it has none. Linear in them.
    pub fn house_rules(self) -> String {
        self.folding().house_rules().trim_end().replace('\n', ",")
    }

    #[inline]
    pub(crate) fn folding(self) -> &'static Folding {
        self.folding.map_or_else(Folding::english, |folding| folding.0)
    }

    fn folding_as(self, folding: &'static Folding) -> Self {
        let is_plain_english = self.is_english() && std::ptr::eq(folding, Folding::english());
        Self { folding: (!is_plain_english).then_some(ByHouseRules(folding)), ..self }
    }

    /// With the folding that a dictionary of format 2 stores, if that is valid.
    pub(crate) fn folding_by(self, text: &str) -> Option<Self> {
        Folding::of(text).map(|folding| self.folding_as(folding))
    }

    /// As a dictionary of format 1 folds it.
    pub(crate) fn in_format_1(self) -> Self {
        self.folding_as(Folding::in_format_1(self.code()))
    }

    /// With the folding of its code, if it folds less, as a dictionary of format 1 may.
    pub(crate) fn updated(self) -> Result<Option<Self>> {
        let usual = Folding::usual(self.code());
        let is_outdated = !self.folding().text().starts_with(usual.text());
        is_outdated
            .then(|| self.folding_as(usual).with_house_rules(&self.house_rules()))
            .transpose()
    }

    /// Whether words that are folded for the one can be compared with tiles for the other.
    #[inline]
    pub(crate) fn folds_like(self, other: Self) -> bool {
        self.code == other.code && std::ptr::eq(self.folding(), other.folding())
    }

    /// Its code, and any house rules.
    pub(crate) fn described(self) -> String {
        match self.house_rules() {
            rules if rules.is_empty() => self.to_string(),
            rules => format!("{self} with {rules}"),
        }
    }

    /// With or without house rules.
    pub(crate) fn is_english(self) -> bool {
        self.code == Self::ENGLISH.code
    }

    /// Whether a capital marks a noun, and not only a name.
    pub(crate) fn capitalises_nouns(self) -> bool {
        matches!(self.code(), "de" | "lb")
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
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
        let mut code = [0; 3];
        code[..primary.len()].copy_from_slice(primary.as_bytes());
        Ok(Self { code, folding: None }.folding_as(Folding::usual(primary)))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({self})")
    }
}
