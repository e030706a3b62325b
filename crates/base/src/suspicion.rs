//! Refusing text that would be folded as English by default, and is plainly not English.

use gridlex_dictionaries::{LanguageSign, SIGNS};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, ErrorExt, Result};
use crate::message::{Setting, message};
use crate::text::{Language, quote};

/// The languages that fold as English does have these, so losing their accents changes nothing.
const HARMLESS: &str = "àáâãçèéêëìíîïòóôõùúûÿœæß";

/// It stands for Polish, Swedish, Turkish and every other language that has no sign of its own.
const OTHER_LANGUAGE: LanguageSign = LanguageSign {
    code: "and its code",
    name: "a language that keeps its accents",
    letters: "",
    per_thousand: 20,
};

/// The language that a letter suggests, if English would lose it.
fn sign_of(letter: char) -> Option<&'static LanguageSign> {
    let small = letter.to_lowercase().next().filter(|_| !letter.is_ascii())?;
    if let Some(sign) = SIGNS.iter().find(|sign| sign.letters.contains(small)) {
        return Some(sign);
    }
    // These are the accented Latin letters, and those that Vietnamese adds.
    let is_accented =
        matches!(small, 'å'..='ɏ' | 'ḁ'..='ỿ') && small.is_alphabetic() && small != 'ĳ';
    (letter == 'İ' || is_accented && !HARMLESS.contains(small)).then_some(&OTHER_LANGUAGE)
}

fn wrong_language(sign: &LanguageSign, text: &str) -> Error {
    let LanguageSign { name, code, .. } = sign;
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
        format!(" {code}"),
        ", or ",
        Setting::Language,
        " en to read it as English"
    ))
}

/// Fails if many of `total` words have letters that English would lose. `spellings` are composed,
/// and may leave out those in ASCII.
pub fn suspect_words<'a>(spellings: impl Iterator<Item = &'a str>, total: usize) -> Result<()> {
    // Each sign has the number of words that show it, and the first of them.
    let mut tallies =
        Vec::from_iter([&OTHER_LANGUAGE].into_iter().chain(SIGNS).map(|sign| (sign, 0, "")));
    // A Swedish or Turkish list has German's letters too, so the narrower sign comes first.
    tallies.sort_by_key(|(sign, ..)| sign.letters.chars().count());
    for word in spellings.filter(|word| !word.is_ascii()) {
        for (sign, count, example) in &mut tallies {
            if word.chars().filter_map(sign_of).any(|found| found.code == sign.code) {
                *example = if *count == 0 { word } else { example };
                *count += 1;
            }
        }
    }
    let mut seen = tallies.into_iter().filter(|&(_, count, _)| count > 0);
    match seen.find(|(sign, count, _)| 1000 * count >= sign.per_thousand * total) {
        Some((sign, _, word)) => Err(wrong_language(sign, word)),
        None => Ok(()),
    }
}

/// Fails if a tile has a letter that English would lose.
pub fn suspect_tile(tile: &str) -> Result<()> {
    let sign = tile.nfc().find_map(|letter| Some((sign_of(letter)?, letter)));
    sign.map_or(Ok(()), |(sign, letter)| Err(wrong_language(sign, &letter.to_string())))
}
