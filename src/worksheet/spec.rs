//! The words of one puzzle, in the form that laying them needs.

use std::sync::Arc;

use super::bank::BankEntry;
use super::ingredients::{Ingredients, list_of};
use super::level::Level;
use super::options::WorksheetKind;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::generate::{Ban, BanIndex, BoardShape, Face, Supply};
use crate::rules::{LoneQ, Moves, Rules};
use crate::text::{Language, letters};

pub(super) struct PuzzleSpec {
    pub kind: WorksheetKind,
    pub level: Level,
    pub rules: Rules,
    pub language: Language,
    /// Entries with the same tiles, such as `its` and `it's`, are one word here.
    pub words: Vec<Spelled>,
    /// The index of each entry among the ingredients, and that of its word.
    pub entries: Vec<(usize, usize)>,
    /// The index of the word that touches two sides.
    pub span: Option<usize>,
    pub message: Option<Spelled>,
    pub supply: Arc<Supply>,
    pub index: BanIndex,
    pub cancel: Cancel,
}

pub(super) struct Spelled {
    pub entry: BankEntry,
    /// There is one for each letter.
    pub faces: Vec<Face>,
}

impl PuzzleSpec {
    /// `chosen` are indices of entries.
    pub(super) fn new(ingredients: &Ingredients, chosen: &[usize]) -> Result<Self> {
        let Ingredients { options, language, supply, .. } = ingredients;
        let spelled = |entry: &BankEntry| {
            let face = |letter| supply.face(letter).expect("the supply has every required letter");
            Spelled { faces: letters(&entry.folded).map(face).collect(), entry: entry.clone() }
        };
        let mut words: Vec<Spelled> = Vec::new();
        let mut entries = Vec::new();
        for &index in chosen {
            let entry = &ingredients.entries[index];
            let twin = words.iter().position(|word| word.entry.folded == entry.folded);
            entries.push((index, twin.unwrap_or(words.len())));
            words.extend(twin.is_none().then(|| spelled(entry)));
        }
        let own = list_of(*language, words.iter().map(|word| &word.entry))?;
        let own = (options.kind != WorksheetKind::Winding).then_some((Ban::Repeated, own));
        let mut banned = Vec::new();
        for (ban, list) in ingredients.bans.iter().chain(&own) {
            banned.extend(list.words()?.map(|word| (*ban, word)));
        }
        let mut rules: Rules = "plain".parse()?;
        if options.kind == WorksheetKind::Straight {
            let of_level = || options.level.directions(&ingredients.entries[0].folded);
            rules.moves = Moves::Straight;
            rules.directions = options.directions.unwrap_or_else(of_level);
        }
        Ok(Self {
            kind: options.kind,
            level: options.level,
            rules,
            language: *language,
            words,
            span: entries.iter().find(|it| Some(it.0) == ingredients.span).map(|it| it.1),
            entries,
            message: ingredients.message.as_ref().map(spelled),
            index: BanIndex::new(banned, supply, LoneQ::Q, false),
            supply: Arc::clone(supply),
            cancel: options.cancel.clone(),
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
