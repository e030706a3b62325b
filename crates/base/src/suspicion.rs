//! Refusing text that would be folded as English by default, and is plainly not English.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, ErrorExt, Result};
use crate::message::{Setting, message};
use crate::text::{Language, quote};

/// The languages that fold as English does have these, so losing their accents changes nothing.
const HARMLESS: &str = "àáâãçèéêëìíîïòóôõùúûÿœæß";

#[derive(Clone, Copy, PartialEq)]
enum Suspect {
    Spanish,
    German,
    /// Polish, Swedish, Turkish and many more.
    Other,
}

impl Suspect {
    /// The language that a letter tells of, if English would lose it.
    fn of(letter: char) -> Option<Self> {
        let small = letter.to_lowercase().next().filter(|_| !letter.is_ascii())?;
        match small {
            'ñ' => Some(Self::Spanish),
            'ä' | 'ö' | 'ü' => Some(Self::German),
            'i' if letter == 'İ' => Some(Self::Other),
            _ if HARMLESS.contains(small) => None,
            // The other accented Latin letters, and those that Vietnamese adds.
            'å'..='ɏ' | 'ḁ'..='ỿ' if small.is_alphabetic() && small != 'ĳ' => {
                Some(Self::Other)
            }
            _ => None,
        }
    }

    /// The fewest words in a thousand of a real list that have such a letter. Borrowed words in
    /// English, French and Dutch lists stay far below that.
    fn per_thousand(self) -> usize {
        if self == Self::Spanish { 5 } else { 20 }
    }

    fn error(self, text: &str) -> Error {
        let (name, code) = match self {
            Self::Spanish => ("Spanish", " es"),
            Self::German => ("German", " de"),
            Self::Other => ("a language that keeps its accents", " and its code"),
        };
        let letters = text.replace(|c: char| !c.is_alphabetic(), "");
        let folded = Language::ENGLISH.fold(&letters).unwrap_or(letters);
        // The folded form is left unsaid for a word, which may well be a rude one.
        let loss = match folded.chars().count() {
            1 => format!("English would make it {folded}"),
            _ => "English would take its accent off".to_owned(),
        };
        Error::input(message!(
            format!("{} looks like {name}, and {loss}; give ", quote(text)),
            Setting::Language,
            code,
            ", or ",
            Setting::Language,
            " en to read it as English"
        ))
    }
}

/// Fails if many of `total` words have letters that English would lose. `spellings` are composed,
/// and may leave out those in ASCII.
pub fn suspect_words<'a>(spellings: impl Iterator<Item = &'a str>, total: usize) -> Result<()> {
    // A Swedish or Turkish list has German's letters too, so the rarer sign comes first.
    let mut signs = [Suspect::Other, Suspect::Spanish, Suspect::German].map(|sign| (sign, 0, ""));
    for word in spellings.filter(|word| !word.is_ascii()) {
        for (suspect, count, example) in &mut signs {
            if word.chars().any(|letter| Suspect::of(letter) == Some(*suspect)) {
                *example = if *count == 0 { word } else { example };
                *count += 1;
            }
        }
    }
    let is_telling = |(suspect, count, _): &(Suspect, usize, &str)| {
        *count > 0 && 1000 * count >= suspect.per_thousand() * total
    };
    signs.into_iter().find(is_telling).map_or(Ok(()), |(sign, _, word)| Err(sign.error(word)))
}

/// Fails if a tile has a letter that English would lose.
pub fn suspect_tile(tile: &str) -> Result<()> {
    let sign = tile.nfc().find_map(|letter| Some((Suspect::of(letter)?, letter)));
    sign.map_or(Ok(()), |(suspect, letter)| Err(suspect.error(&letter.to_string())))
}
