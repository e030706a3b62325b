//! What is known of a word besides its letters, in any language and dictionary.

use gridlex_base::prelude::*;

use super::usage::{Kind, Theme, Usage, UsageTable};
use crate::dictionary::{Dictionary, DictionaryBuilder};
use crate::error::Result;
use crate::text::letter_count;

/// A guess at the level of a word that no table has. The shortest familiar words are the commonest.
fn likely_level(word: &str, is_familiar: bool) -> u8 {
    match letter_count(word) {
        _ if !is_familiar => 2,
        ..=2 => 13,
        3 => 10,
        _ => 7,
    }
}

pub(super) struct WordNotes {
    /// As it is written.
    pub text: String,
    pub usage: Usage,
    pub is_familiar: bool,
    /// Whether it is one of the table's words that the dictionary lacks.
    pub is_extra: bool,
    pub theme: Option<Theme>,
}

pub(super) struct Lore {
    /// Only English has one.
    pub table: Option<UsageTable>,
    familiar: Option<Dictionary>,
    dictionary: Dictionary,
}

impl Lore {
    pub fn of(dictionary: &Dictionary) -> Result<Self> {
        Ok(Self {
            familiar: dictionary.familiar_or_usual(),
            table: dictionary.language().is_english().then(UsageTable::english).transpose()?,
            dictionary: dictionary.clone(),
        })
    }

    /// The names and the like that may join the dictionary's words. They do so only for the built-in
    /// `en`, and not if words were taken out of that, since one of these may have been meant.
    pub fn extras(&self) -> Result<Option<Dictionary>> {
        let language = self.dictionary.language();
        let are_welcome = self.dictionary.holds_all_of("en") && language.house_rules().is_empty();
        let Some(table) = self.table.as_ref().filter(|_| are_welcome) else { return Ok(None) };
        let mut builder = DictionaryBuilder::new(language);
        table.extras().try_for_each(|word| builder.add_word(word))?;
        builder.build("the extra words").map(Some)
    }

    /// `spelling` is the user's or the dictionary's, if it is not simply the folded word.
    pub fn notes(&self, word: &str, spelling: Option<&str>, is_extra: bool) -> Result<WordNotes> {
        let table = self.table.as_ref();
        let listed = table.and_then(|table| table.usage(word));
        let is_function = listed.is_some_and(|usage| usage.kind == Kind::Function);
        let is_familiar = match &self.familiar {
            Some(familiar) => is_function || familiar.holds(word)?,
            None => true,
        };
        let level = likely_level(word, is_familiar);
        let written = table.filter(|_| is_extra).and_then(|table| table.written(word));
        Ok(WordNotes {
            text: spelling.or(written).unwrap_or(word).to_owned(),
            usage: listed.unwrap_or(Usage { kind: Kind::Unknown, level }),
            is_familiar,
            is_extra: is_extra && !is_function,
            theme: table.filter(|_| !is_function).and_then(|table| table.theme(word)),
        })
    }
}
