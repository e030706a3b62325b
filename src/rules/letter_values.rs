//! What each letter is worth in Ruzzle, which differs by language.

use gridlex_base::prelude::*;
use gridlex_dictionaries::{LETTER_VALUES, LetterTable};
use unicode_normalization::char::decompose_canonical;

use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::{Language, is_mark};

/// The values of one language's letters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LetterValues(&'static LetterTable);

impl LetterValues {
    pub(crate) fn of(language: Language) -> Option<Self> {
        LETTER_VALUES.iter().find(|table| table.code == language.code()).map(Self)
    }

    /// Fails for a language whose values are not known, since any score would be a guess.
    pub(super) fn expect(language: Language) -> Result<()> {
        if Self::of(language).is_some() {
            return Ok(());
        }
        let known = Vec::from_iter(LETTER_VALUES.iter().map(|table| table.code)).join(", ");
        let cause = format!(
            "Ruzzle's letter values are not known for the language {language}, only for {known}; "
        );
        Err(Error::input(message!(cause, "choose other ", Setting::Rules)))
    }

    /// The sum of the values of some folded letters.
    pub(crate) fn sum(&self, letters: &[char]) -> u64 {
        letters.iter().map(|&letter| u64::from(self.value(letter))).sum()
    }

    /// A letter that the language lacks is worth its plain form, or 1 if it is of another script.
    fn value(&self, letter: char) -> u8 {
        if letter.is_ascii_lowercase() {
            return self.0.a_to_z[letter as usize - 'a' as usize];
        }
        if let Some(&(_, value)) = self.0.others.iter().find(|&&(other, _)| other == letter) {
            return value;
        }
        let mut base = None;
        decompose_canonical(letter, |part| base = base.or(Some(part)));
        match base.unwrap_or(letter) {
            plain @ 'a'..='z' => self.value(plain),
            other => u8::from(!is_mark(other)),
        }
    }
}
