//! Language codes and the folding that each one selects.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::Folding;

/// The language of a dictionary. It decides which letters count as the same.
///
/// Parse one from an ISO 639 code such as `es`; the rest of a locale, as in `pt-BR` or
/// `de.UTF-8`, is ignored. Two are equal if they have the same code and house rules. Every
/// operation is O(1) unless it says otherwise.
///
/// ```
/// # use gridlex_base::text::Language;
/// let spanish: Language = "es".parse()?;
/// assert_eq!(spanish.fold("Añó").as_deref(), Some("año"));
/// assert_eq!(Language::ENGLISH.fold("Añó").as_deref(), Some("ano"));
/// # Ok::<(), gridlex_base::error::Error>(())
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

    /// Its house rules, as [`Self::with_house_rules`] takes them; empty if it has none. Linear in them.
    pub fn house_rules(self) -> String {
        self.folding().house_rules().trim_end().replace('\n', ",")
    }

    /// `code` is two or three lower-case ASCII letters.
    pub(crate) fn of_code(code: &str) -> Self {
        let mut padded = [0; 3];
        padded[..code.len()].copy_from_slice(code.as_bytes());
        Self { code: padded, folding: None }.folding_as(Folding::usual(code))
    }

    pub(crate) fn folding_as(self, folding: &'static Folding) -> Self {
        let is_plain_english = self.is_english() && std::ptr::eq(folding, Folding::english());
        Self { folding: (!is_plain_english).then_some(ByHouseRules(folding)), ..self }
    }
}

/// What the other crates ask of a [`Language`]. It is a trait so that it stays out of the API of `gridlex`.
pub trait LanguageExt: Copy {
    /// Which letters count as the same.
    fn folding(self) -> &'static Folding;
    /// With the folding that a dictionary of format 2 stores, if that is valid.
    fn folding_by(self, text: &str) -> Option<Self>;
    /// As a dictionary of format 1 folds it.
    fn in_format_1(self) -> Self;
    /// Whether words that are folded for the one can be compared with tiles for the other.
    fn folds_like(self, other: Self) -> bool;
    /// Its code, and any house rules.
    fn described(self) -> String;
    /// With or without house rules.
    fn is_english(self) -> bool;
    /// Whether a capital marks a noun, and not only a name.
    fn capitalises_nouns(self) -> bool;
}

impl LanguageExt for Language {
    #[inline]
    fn folding(self) -> &'static Folding {
        self.folding.map_or_else(Folding::english, |folding| folding.0)
    }

    fn folding_by(self, text: &str) -> Option<Self> {
        Folding::of(text).map(|folding| self.folding_as(folding))
    }

    fn in_format_1(self) -> Self {
        self.folding_as(Folding::in_format_1(self.code()))
    }

    #[inline]
    fn folds_like(self, other: Self) -> bool {
        self.code == other.code && std::ptr::eq(self.folding(), other.folding())
    }

    fn described(self) -> String {
        match self.house_rules() {
            rules if rules.is_empty() => self.to_string(),
            rules => format!("{self} with {rules}"),
        }
    }

    fn is_english(self) -> bool {
        self.code == Self::ENGLISH.code
    }

    fn capitalises_nouns(self) -> bool {
        gridlex_dictionaries::profile(self.code()).is_some_and(|profile| profile.capitalises_nouns)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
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
