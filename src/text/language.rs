//! Language codes and the folding that each one selects.

use std::{fmt, str::FromStr};

use super::{Folding, quote};
use crate::error::{Error, Result};

/// The language of a dictionary. It decides which letters count as the same.
///
/// Parse one from an ISO 639 code such as `es`; the rest of a locale, as in `pt-BR` or
/// `de.UTF-8`, is ignored. Every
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
    pub const ENGLISH: Self = Self { code: *b"en\0" };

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

    pub(crate) fn folding(self) -> Folding {
        match &self.code {
            b"en\0" | b"fr\0" | b"it\0" | b"nl\0" | b"pt\0" => Folding::Unaccented,
            b"es\0" => Folding::Spanish,
            b"de\0" => Folding::German,
            b"tr\0" | b"az\0" => Folding::Turkic,
            _ => Folding::Accented,
        }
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
        Ok(Self { code })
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
