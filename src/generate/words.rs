//! The words that a recipe counts, includes and avoids.

use super::Recipe;
use crate::dictionary::{BuiltIn, Dictionary, DictionaryBuilder};
use crate::error::{Error, Result};
use crate::message::{Message, Setting, message};
use crate::query::{Audience, language_note};
use crate::text::{Language, letter_count, quote};

/// Placing words recurses once a letter.
const MAX_INCLUDED_LETTERS: usize = 1_000;

/// The dictionary, or those of its words that are familiar.
pub(super) fn counted_words(recipe: &Recipe, dictionary: &Dictionary) -> Result<Dictionary> {
    let Some(common) = &recipe.common else { return Ok(dictionary.clone()) };
    let common = common.folded_for(dictionary.language())?;
    let (mut builder, mut is_empty) = (DictionaryBuilder::new(dictionary.language()), true);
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

/// Folded, longest first.
pub(super) fn included_words(recipe: &Recipe, dictionary: &Dictionary) -> Result<Vec<String>> {
    let fold = |word: &String| {
        let folded = dictionary.language().fold(word.trim());
        folded.filter(|folded| crate::dictionary::is_word(folded)).ok_or_else(|| {
            Error::input(message!(
                Setting::Include,
                ": ",
                quote(word),
                " is not a word of 1 to 100 letters"
            ))
        })
    };
    let mut words = recipe.include.iter().map(fold).collect::<Result<Vec<_>>>()?;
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

/// One list of the words of several, unless there are none.
pub(super) fn merged<'a>(
    lists: impl IntoIterator<Item = &'a Dictionary>,
    language: Language,
) -> Result<Option<Dictionary>> {
    let (mut builder, mut lists) = (DictionaryBuilder::new(language), lists.into_iter().peekable());
    if lists.peek().is_none() {
        return Ok(None);
    }
    lists.try_for_each(|list| builder.add_dictionary(list))?;
    builder.build("the avoided words").map(Some)
}

/// The list for an audience, and what to say if it is not in the dictionary's language.
pub(super) fn rude_words(
    audience: Option<Audience>,
    dictionary: &Dictionary,
) -> Result<(Option<Dictionary>, Option<Message>)> {
    let (Some(audience), language) = (audience, dictionary.language()) else {
        return Ok((None, None));
    };
    // Seeds are promised to give such a dictionary the boards that the English list gave.
    let is_fixed =
        audience == Audience::Family && !dictionary.is_built_in() && !language.is_english();
    if is_fixed && BuiltIn::of(language).is_some() {
        let cause = " avoids English words when the dictionary is your own; ";
        let warning = message!(
            Setting::FamilySafe,
            cause,
            Setting::ForChildren,
            " avoids those of its language"
        );
        return Ok((
            Some(audience.rude_words_from(BuiltIn::english(), language)?),
            Some(warning.warning()),
        ));
    }
    Ok((Some(audience.rude_words(language)?), language_note(language, Setting::Avoid)))
}
