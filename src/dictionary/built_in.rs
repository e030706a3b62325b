//! The word lists that are part of the library. `dictionaries/README.md` gives their sources.

use gridlex_base::prelude::*;
use gridlex_dictionaries::{LETTER_WEIGHTS, WORD_LISTS};

use super::storage::Bytes;
use super::{Dictionary, DictionaryBuilder, Shared};
use crate::data::bytes_of;
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::Language;

impl Dictionary {
    /// The built-in `en`: about 257,000 English words. O(1).
    pub fn english() -> Self {
        Self::built_in("en").expect("en is built in")
    }

    /// A built-in dictionary by name: `en`, or `en-common` with about 32,000 familiar words. The
    /// `languages` feature adds `fr`, `de`, `es` and `nl`, each with its `-common`. O(1).
    pub fn built_in(name: &str) -> Option<Self> {
        let &(name, ref file) = WORD_LISTS.iter().flatten().find(|(known, _)| *known == name)?;
        let shared = Shared::of_file(name, &Bytes::owned(bytes_of(file)?), true).ok()?;
        Some(Self::of(Shared { origin: Some(name), ..shared }))
    }

    /// The names that [`Self::built_in`] takes. O(1).
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        WORD_LISTS.iter().flatten().map(|&(name, _)| name)
    }

    /// The one to use if only a language is named.
    pub(super) fn usual(language: Language) -> Result<Self> {
        Self::built_in(language.code()).ok_or_else(|| {
            let codes = Vec::from_iter(WORD_LISTS.iter().map(|&[(code, _), _]| code));
            let cause = format!(
                "no dictionary is built in for the language {language}, only for {}; ",
                codes.join(", ")
            );
            Error::input(message!(
                cause,
                "give a word list or a Hunspell dictionary with ",
                Setting::Dictionary
            ))
        })
    }

    /// The usual list of its familiar words, such as `en-common` for `en`, with any house words, if
    /// there are at most 1,000. O(1) without house words or house rules.
    pub fn familiar(&self) -> Option<Self> {
        let common = self.built_in_familiar()?;
        if self.0.house_words.is_empty() {
            return Some(common);
        }
        let mut builder = DictionaryBuilder::new(self.language());
        builder.add_dictionary(&common).ok()?;
        self.0.house_words.iter().try_for_each(|word| builder.add_word(word)).ok()?;
        builder.build(common.name()).ok()
    }

    /// Its own familiar words, or else those that are built in for its language.
    pub(crate) fn familiar_or_usual(&self) -> Option<Self> {
        self.familiar().or_else(|| Self::usual_familiar(self.language()))
    }

    pub(crate) fn usual_familiar(language: Language) -> Option<Self> {
        Self::built_in(&format!("{}-common", language.code()))?.folded_for(language).ok()
    }

    fn built_in_familiar(&self) -> Option<Self> {
        Self::built_in(&format!("{}-common", self.0.origin?))?.folded_for(self.language()).ok()
    }

    /// The fixed weights of a built-in dictionary's letters, which keep a seed's rolls the same when
    /// its words are revised. An English one with added words has none, as those words count too.
    pub(crate) fn letter_weights(&self) -> Option<&'static [(&'static str, usize)]> {
        let origin = self.0.origin?;
        if self.language().is_english() && Self::built_in(origin)?.word_count() != self.word_count()
        {
            return None;
        }
        LETTER_WEIGHTS.iter().find(|(name, _)| *name == origin).map(|&(_, weights)| weights)
    }

    /// Whether it is the built-in dictionary of this name, perhaps with more words but with none excluded.
    pub(crate) fn holds_all_of(&self, name: &str) -> bool {
        self.0.origin == Some(name) && !self.0.has_exclusions
    }

    /// Whether it is a built-in dictionary, perhaps with house words.
    pub(crate) fn is_built_in(&self) -> bool {
        self.0.origin.is_some()
    }
}
