//! What each letter is worth in Ruzzle, which differs by language.
//!
//! These follow the open-source solvers ruzzlebot, Ruzzle Solver Pro and elzzur, in that order where
//! they differ, and Dutch has only the last. They take the values of some rare letters from Scrabble
//! in the same language, and so do ä, ö, ü and ñ here.

use gridlex_base::prelude::*;
use unicode_normalization::char::decompose_canonical;

use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::text::{Language, is_mark};

/// The values of one language's letters.
#[derive(Debug)]
pub(crate) struct LetterValues {
    code: &'static str,
    a_to_z: [u8; 26],
    others: &'static [(char, u8)],
}

static LANGUAGES: [LetterValues; 6] = [
    LetterValues::new(
        "en",
        &[(2, "du"), (3, "gm"), (4, "bcfhpvwy"), (5, "k"), (8, "x"), (10, "jqz")],
    ),
    LetterValues::new(
        "fr",
        &[(2, "dglm"), (3, "bcp"), (4, "fh"), (5, "v"), (8, "jq"), (10, "kwxyz")],
    ),
    LetterValues::new(
        "de",
        &[(2, "ghko"), (3, "blmwz"), (4, "cfp"), (6, "jv"), (8, "x"), (10, "qy")],
    )
    .with(&[('ä', 6), ('ö', 8), ('ü', 6)]),
    LetterValues::new(
        "es",
        &[(2, "dg"), (3, "bcmp"), (4, "fhvy"), (5, "q"), (8, "jx"), (10, "kwz")],
    )
    .with(&[('ñ', 8)]),
    LetterValues::new(
        "nl",
        &[(2, "dirstu"), (3, "gklm"), (4, "bfhjpv"), (5, "cwz"), (8, "xy"), (10, "q")],
    ),
    LetterValues::new("it", &[(2, "crst"), (3, "lmnu"), (5, "bdfpv"), (8, "ghz"), (10, "jkqwxy")]),
];

impl LetterValues {
    /// Each value comes with its letters. The rest are worth 1.
    const fn new(code: &'static str, groups: &[(u8, &str)]) -> Self {
        let mut a_to_z = [1; 26];
        let mut groups = groups;
        while let [(value, letters), later_groups @ ..] = groups {
            let mut letters = letters.as_bytes();
            while let [letter, later_letters @ ..] = letters {
                a_to_z[(*letter - b'a') as usize] = *value;
                letters = later_letters;
            }
            groups = later_groups;
        }
        Self { code, a_to_z, others: &[] }
    }

    const fn with(self, others: &'static [(char, u8)]) -> Self {
        Self { others, ..self }
    }

    pub(crate) fn of(language: Language) -> Option<&'static Self> {
        LANGUAGES.iter().find(|values| values.code == language.code())
    }

    /// Fails for a language whose values are not known, since any score would be a guess.
    pub(super) fn expect(language: Language) -> Result<()> {
        if Self::of(language).is_some() {
            return Ok(());
        }
        let known = Vec::from_iter(LANGUAGES.iter().map(|values| values.code)).join(", ");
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
            return self.a_to_z[letter as usize - 'a' as usize];
        }
        if let Some(&(_, value)) = self.others.iter().find(|&&(other, _)| other == letter) {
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
