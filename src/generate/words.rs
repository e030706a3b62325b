//! The words that a recipe counts, includes and avoids.

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_words;
use gridlex_lists::split_lines;
use unicode_normalization::UnicodeNormalization;

use super::recipe::Recipe;
use crate::dictionary::{Dictionary, DictionaryBuilder, is_word};
use crate::error::{Error, Result};
use crate::message::{At, Message, Setting, message};
use crate::text::{Language, is_invisible, letter_count, quote};

/// Placing words takes time that grows with the square of their letters.
const MAX_INCLUDED_LETTERS: usize = 1_000;

/// The dictionary, or those of its words that are familiar.
pub(super) fn counted_words(recipe: &Recipe, dictionary: &Dictionary) -> Result<Dictionary> {
    let Some(common) = &recipe.common else { return Ok(dictionary.clone()) };
    let common = common.folded_for(dictionary.language())?;
    let mut builder = DictionaryBuilder::new(dictionary.language());
    let mut is_empty = true;
    for word in common.words()? {
        if dictionary.holds(word)? {
            builder.add_word(word)?;
            is_empty = false;
        }
    }
    if is_empty {
        let cause = format!(
            ": no word of {} is in {}; choose lists that share some",
            common.name(),
            dictionary.name()
        );
        return Err(Error::input(message!(Setting::Common, cause)));
    }
    builder.build(common.name())
}

/// The words to include, folded and longest first.
pub(super) fn included_words(recipe: &Recipe, dictionary: &Dictionary) -> Result<Vec<String>> {
    let fold = |phrase: &str| {
        let blame = |fault: Message| Error::input(message!(Setting::Include, ": ", fault));
        let word = hidden_form(phrase, dictionary.language())
            .map_err(|error| blame(error.message().clone()))?;
        if !is_word(&word) {
            return Err(blame(message!(quote(phrase), " is past the limit of 100 letters")));
        }
        Ok(word)
    };
    let phrases =
        recipe.include.iter().flat_map(|text| text.split([',', ';'])).flat_map(split_lines);
    if dictionary.assumes_english() {
        let composed = Vec::from_iter(recipe.include.iter().map(|text| text.nfc().to_string()));
        suspect_words(composed.iter().map(String::as_str), composed.len())?;
    }
    let mut words = phrases.map(fold).collect::<Result<Vec<_>>>()?;
    words.sort_by(|a, b| letter_count(b).cmp(&letter_count(a)).then(a.cmp(b)));
    words.dedup();
    if words.iter().map(|word| letter_count(word)).sum::<usize>() > MAX_INCLUDED_LETTERS {
        return Err(Error::limit(message!(
            Setting::Include,
            format!(": past the limit of {MAX_INCLUDED_LETTERS} letters in all")
        )));
    }
    Ok(words)
}

/// One list of the words of several.
pub(super) fn merged(lists: &[Dictionary], language: Language) -> Result<Dictionary> {
    if let [only] = lists {
        return only.folded_for(language);
    }
    let mut builder = DictionaryBuilder::new(language);
    lists.iter().try_for_each(|list| builder.add_dictionary(list))?;
    builder.build("the avoided words")
}

/// Whether it is a space or punctuation, which a phrase is spelled without.
pub(crate) fn is_left_off_tiles(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || "'’‘`\"“”-‐‑–—.,:;!?¡¿…&".contains(c)
}

/// The letters of a phrase, folded.
pub(crate) fn hidden_form(text: &str, language: Language) -> Result<String> {
    let letters: String = text.chars().filter(|&c| !is_left_off_tiles(c)).collect();
    language.fold(&letters).filter(|folded| !folded.is_empty()).ok_or_else(|| {
        let fault = match letters.chars().find(|c| language.fold(&format!("a{c}")).is_none()) {
            Some(culprit) => {
                format!("'{culprit}' cannot go on a tile; spell it out, or leave it out")
            }
            None => "there is no letter to hide".to_owned(),
        };
        Error::input(fault).at(At::Text(text))
    })
}
