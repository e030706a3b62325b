//! A bank and its options, checked and in the form that laying the words needs.

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_words;

use super::bank::{BankEntry, WordBank};
use super::options::{WorksheetKind, WorksheetOptions};
use crate::cancel::Cancel;
use crate::dictionary::{Dictionary, DictionaryBuilder};
use crate::error::{Error, Result};
use crate::generate::{
    Ban, BanIndex, BoardShape, Face, Supply, check_own_word, hidden_form, unmet,
};
use crate::message::{Message, Setting, message};
use crate::query::{Audience, language_note};
use crate::rules::{Directions, LoneQ, Moves, Rules};
use crate::text::{Language, letters};

/// Each letter takes some 100 bytes in the ban index.
const MAX_AVOIDED_LETTERS: usize = 1_000_000;

pub(super) struct PuzzleSpec {
    pub kind: WorksheetKind,
    pub rules: Rules,
    pub language: Language,
    pub words: Vec<Spelled>,
    /// The index of the word that touches two sides.
    pub span: Option<usize>,
    pub message: Option<Spelled>,
    pub supply: Supply,
    pub index: BanIndex,
    pub cancel: Cancel,
    pub notes: Vec<Message>,
}

pub(super) struct Spelled {
    pub entry: BankEntry,
    /// There is one for each letter.
    pub faces: Vec<Face>,
}

impl PuzzleSpec {
    pub(super) fn new(bank: &WordBank, options: &WorksheetOptions) -> Result<Self> {
        expect_kind(options)?;
        let language = bank.language;
        let mut notes = Vec::new();
        let (entries, span) = entries(bank, options)?;
        let message = options.message.as_deref().map(|text| {
            BankEntry::new(text, None, language).map_err(|error| blaming(Setting::Message, &error))
        });
        let message = message.transpose()?;
        if bank.assumes_english && language.is_english() {
            let texts = entries.iter().chain(&message).map(|entry| entry.text.as_str());
            suspect_words(texts, entries.len())?;
        }
        let own = list_of(language, entries.iter().map(|entry| entry.folded.as_str()))?;
        let mut bans = vec![(Ban::Rude, Audience::Children.rude_words(language)?)];
        notes.extend(language_note(language, Setting::Avoid));
        expect_few_avoided(options)?;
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
        let supply = filler(options, &own, &required, &mut notes)?;
        bans.extend((options.kind != WorksheetKind::Winding).then_some((Ban::Repeated, own)));
        let mut banned = Vec::new();
        for (ban, list) in &bans {
            banned.extend(list.words()?.map(|word| (*ban, word)));
        }
        let spelled = |entry: BankEntry| {
            let face = |letter| supply.face(letter).expect("the supply has every required letter");
            Spelled { faces: letters(&entry.folded).map(face).collect(), entry }
        };
        let mut rules: Rules = "plain".parse()?;
        if options.kind == WorksheetKind::Straight {
            rules.moves = Moves::Straight;
            rules.directions = options.directions.unwrap_or_else(|| forwards(&entries[0].folded));
        }
        Ok(Self {
            kind: options.kind,
            rules,
            language,
            words: entries.into_iter().map(spelled).collect(),
            span,
            message: message.map(spelled),
            index: BanIndex::new(banned, &supply, LoneQ::Q, false),
            supply,
            cancel: options.cancel.clone(),
            notes,
        })
    }

    pub(super) fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        self.words.iter().map(|word| word.faces.len())
    }

    /// How many letters the words have in all.
    pub(super) fn letters(&self) -> usize {
        self.lengths().sum()
    }

    /// How many tiles the words must leave over for the message.
    pub(super) fn message_tiles(&self) -> usize {
        self.message.as_ref().map_or(0, |secret| super::message::tiles_for(secret.faces.len()))
    }

    /// Whether two puzzles of this shape might well be the same.
    pub(super) fn is_scarce(&self, shape: &BoardShape) -> bool {
        let has_filler = self.kind != WorksheetKind::Cover && shape.tiles() > self.letters() + 12;
        !has_filler && self.letters() < 30
    }
}

/// The ways in which a word's script reads easily.
fn forwards(word: &str) -> Directions {
    use unicode_script::{Script, UnicodeScript};
    match word.chars().next().map(|c| c.script()) {
        Some(Script::Hebrew | Script::Arabic) => {
            "w,s,sw,nw".parse().expect("they are compass points")
        }
        _ => Directions::FORWARDS,
    }
}

/// Refuses an option that belongs to another kind.
fn expect_kind(options: &WorksheetOptions) -> Result<()> {
    let uses = [
        (options.directions.is_some(), Setting::Directions, WorksheetKind::Straight),
        (options.message.is_some(), Setting::Message, WorksheetKind::Straight),
        (options.span.is_some(), Setting::Span, WorksheetKind::Cover),
    ];
    match uses.into_iter().find(|&(is_given, _, kind)| is_given && kind != options.kind) {
        Some((_, setting, kind)) => {
            Err(Error::input(message!(setting, " needs ", Setting::Kind, format!(" {kind}"))))
        }
        None => Ok(()),
    }
}

fn expect_few_avoided(options: &WorksheetOptions) -> Result<()> {
    let mut count = 0;
    for list in &options.avoid {
        for word in list.words()? {
            count += letters(word).count();
            if count > MAX_AVOIDED_LETTERS {
                let fault = ": past the limit of 1,000,000 letters in all; give a shorter list";
                return Err(Error::limit(message!(Setting::Avoid, fault)));
            }
        }
    }
    Ok(())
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

fn list_of<'a>(language: Language, words: impl IntoIterator<Item = &'a str>) -> Result<Dictionary> {
    let mut builder = DictionaryBuilder::new(language);
    words.into_iter().try_for_each(|word| builder.add_word(word))?;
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
