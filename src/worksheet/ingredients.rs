//! A bank and its options, checked once for a whole series of puzzles.

use std::sync::Arc;

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_words;

use super::bank::{BankEntry, WordBank};
use super::options::{WorksheetKind, WorksheetOptions};
use crate::dictionary::{Dictionary, DictionaryBuilder};
use crate::error::{Error, Result};
use crate::generate::{Ban, Supply, check_own_word, hidden_form, unmet};
use crate::message::{Count, Message, Setting, message};
use crate::query::{Audience, language_note};
use crate::rules::LoneQ;
use crate::text::{Language, letters};

/// More would not fit a page.
const MAX_HIDDEN: usize = 200;

pub(super) struct Ingredients {
    pub options: WorksheetOptions,
    pub language: Language,
    /// As the puzzles show them.
    pub entries: Vec<BankEntry>,
    /// The index of the entry that touches two sides.
    pub span: Option<usize>,
    pub message: Option<BankEntry>,
    /// The rude words, and those to avoid.
    pub bans: Vec<(Ban, Dictionary)>,
    pub supply: Arc<Supply>,
    pub notes: Vec<Message>,
}

impl Ingredients {
    pub(super) fn new(bank: &WordBank, options: &WorksheetOptions) -> Result<Self> {
        options.check()?;
        let language = bank.language;
        let mut notes = Vec::new();
        let (entries, span) = entries(bank, options)?;
        expect_enough(entries.len(), options.pick).map_err(|error| bank.named(error))?;
        let message = options.message.as_deref().map(|text| {
            BankEntry::new(text, None, language).map_err(|error| blaming(Setting::Message, &error))
        });
        let message = message.transpose()?;
        if bank.assumes_english && language.is_english() {
            let texts = entries.iter().chain(&message).map(|entry| entry.text.as_str());
            suspect_words(texts, entries.len())?;
        }
        let mut bans = vec![(Ban::Rude, Audience::Children.rude_words(language)?)];
        notes.extend(language_note(language, Setting::Avoid));
        for list in &options.avoid {
            bans.push((Ban::Avoided, list.folded_for(language)?));
        }
        let mut required = Vec::new();
        for BankEntry { text, folded, .. } in entries.iter().chain(&message) {
            let tiles = Vec::from_iter(letters(folded));
            if let Some(fault) = check_own_word(text, &tiles, &bans, &mut notes)? {
                return Err(unmet(fault));
            }
            required.push(folded.clone());
        }
        let own = list_of(language, entries.iter())?;
        let supply = Arc::new(filler(options, &own, &required, &mut notes)?);
        Ok(Self { options: options.clone(), language, entries, span, message, bans, supply, notes })
    }

    /// How many of the entries each puzzle hides.
    pub(super) fn hand(&self) -> usize {
        self.options.pick.unwrap_or(self.entries.len())
    }
}

fn expect_enough(entries: usize, pick: Option<usize>) -> Result<()> {
    match pick {
        Some(pick) if pick > entries => {
            let cause = format!(
                ": the list has only {}; give {entries} or less",
                Count::of(entries, "word")
            );
            Err(Error::input(message!(Setting::Pick, cause)))
        }
        _ if pick.unwrap_or(entries) > MAX_HIDDEN => {
            let cause =
                format!("past the limit of {MAX_HIDDEN} words for one puzzle; split the list, or ");
            Err(Error::limit(message!(cause, Setting::Pick, " 20 hides twenty in each")))
        }
        _ => Ok(()),
    }
}

/// The entries as the puzzles show them, and the index of the one that spans.
fn entries(bank: &WordBank, options: &WorksheetOptions) -> Result<(Vec<BankEntry>, Option<usize>)> {
    let mut bank = bank.clone();
    let mut span = None;
    if let Some(text) = &options.span {
        let blame = |error| blaming(Setting::Span, &error);
        let folded = hidden_form(text, bank.language).map_err(blame)?;
        span = bank.entries.iter().position(|entry| entry.folded == folded);
        if span.is_none() {
            span = Some(bank.entries.len());
            bank.add(text, None).map_err(blame)?;
        }
    }
    if bank.entries.is_empty() {
        return Err(Error::input("there is no word to hide; give some"));
    }
    if options.clues {
        bank.expect_clues()?;
    } else {
        bank.expect_no_lost_words()?;
        bank.entries.iter_mut().for_each(|entry| entry.clue = None);
    }
    Ok((bank.entries, span))
}

fn blaming(setting: Setting, error: &Error) -> Error {
    Error::new(error.kind(), message!(setting, ": ", error.message().clone()))
}

pub(super) fn list_of<'a>(
    language: Language,
    mut entries: impl Iterator<Item = &'a BankEntry>,
) -> Result<Dictionary> {
    let mut builder = DictionaryBuilder::new(language);
    entries.try_for_each(|entry| builder.add_word(&entry.folded))?;
    builder.build("the hidden words")
}

/// The tiles that fill the spare cells: the language's letters, unless the words are mostly of another script and would stand out.
fn filler(
    options: &WorksheetOptions,
    own: &Dictionary,
    required: &[String],
    notes: &mut Vec<Message>,
) -> Result<Supply> {
    let built_in = || Dictionary::built_in(&format!("{}-common", own.language()));
    if let Some(dictionary) = options.dictionary.clone().or_else(built_in) {
        let dictionary = dictionary.folded_for(own.language())?;
        let supply = Supply::of_letters(&dictionary, required, [LoneQ::Q; 2])?;
        let all = || required.iter().flat_map(|word| letters(word));
        let known =
            all().filter_map(|letter| supply.face(letter)).filter(|&face| supply.draws(face));
        if 2 * known.count() >= all().count() {
            return Ok(supply);
        }
    }
    let cause = "the filler has only the letters of your words; a word list given with ";
    let note = message!(
        cause,
        Setting::Dictionary,
        " and ",
        Setting::Language,
        " lends it all the language's"
    );
    notes.extend((options.kind != WorksheetKind::Cover).then_some(note));
    Supply::of_letters(own, required, [LoneQ::Q; 2])
}
