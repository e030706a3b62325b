//! Short English definitions. `dictionaries/en/define.py` makes the table, and describes its lines.

use std::borrow::Cow;

use gridlex_base::prelude::*;

use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::Language;

/// The table's lines, if they are built in and at hand.
fn table() -> Option<&'static [u8]> {
    #[cfg(feature = "definitions")]
    return crate::data::bytes_of(&gridlex_dictionaries::DEFINITIONS);
    #[cfg(not(feature = "definitions"))]
    None
}

/// Short definitions of English words and their inflections, from WordNet. Each gives the commonest
/// sense or two. They are read in place, and cost nothing until one is asked for.
///
/// ```
/// # #[cfg(feature = "definitions")] {
/// let definitions = gridlex::Definitions::new(gridlex::Language::ENGLISH)?;
/// assert!(definitions.get("Mice").unwrap().starts_with("form of mouse: a small rodent"));
/// # }
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Definitions(());

impl Definitions {
    /// Fails for any language but English, and without the `definitions` feature. O(1).
    pub fn new(language: Language) -> Result<Self> {
        if !language.is_english() {
            let cause = format!("definitions are English only, and the language is {language}; ");
            return Err(Error::input(message!(cause, "leave ", Setting::Define, " out")));
        }
        let missing = || Error::input("definitions need the `definitions` feature of gridlex");
        table().map(|_| Self(())).ok_or_else(missing)
    }

    /// The definition of `word`, once that is folded. O(log n).
    pub fn get(self, word: &str) -> Option<Cow<'static, str>> {
        let is_folded = word.bytes().all(|byte| byte.is_ascii_lowercase());
        let entry = if is_folded { entry(word) } else { entry(&Language::ENGLISH.fold(word)?) }?;
        let Some(inflection) = entry.strip_prefix('=') else { return Some(entry.into()) };
        let (stem, meaning) = match inflection.split_once('\t') {
            Some(both) => both,
            None => (inflection, self::entry(inflection)?),
        };
        Some(["form of ", stem, ": ", meaning].concat().into())
    }
}

/// What follows a word's tab. A binary search of the bytes needs no index.
fn entry(word: &str) -> Option<&'static str> {
    let mut lines = table()?;
    let word = word.as_bytes();
    while !lines.is_empty() {
        let start = memchr::memrchr(b'\n', &lines[..lines.len() / 2]).map_or(0, |end| end + 1);
        let end = start + memchr::memchr(b'\n', &lines[start..])?;
        let line = &lines[start..end];
        // A tab sorts before every letter.
        match line.strip_prefix(word).and_then(|rest| rest.strip_prefix(b"\t")) {
            Some(entry) => return str::from_utf8(entry).ok(),
            None if line < word => lines = &lines[end + 1..],
            None => lines = &lines[..start],
        }
    }
    None
}
