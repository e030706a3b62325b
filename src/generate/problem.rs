//! A recipe in the form that the search needs.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU8;

use gridlex_base::prelude::*;

use super::ban_index::{Ban, BanIndex};
use super::bans::Bans;
use super::partial_board::PartialBoard;
use super::placement::{WordPlacer, choices_after};
use super::random::{Purpose, Random};
use super::shape::BoardShape;
use super::supply::{Face, Supply};
use crate::board::{Board, CellIndex};
use crate::cancel::Cancel;
use crate::dictionary::{Dictionary, Rank};
use crate::error::{Error, ErrorKind};
use crate::message::Message;
use crate::rules::{LoneQ, Rules};

pub(super) struct SearchProblem {
    /// The words that the constraints count.
    pub dictionary: Dictionary,
    pub is_familiar_only: bool,
    pub rules: Rules,
    pub shape: BoardShape,
    pub supply: Supply,
    pub q: LoneQ,
    pub word_count: RangeInclusive<u64>,
    pub score: RangeInclusive<u64>,
    pub longest: usize,
    /// Whether a board must have a word, though no constraint says so.
    pub needs_word: bool,
    pub short_words: ShortWords,
    /// The ranks of the shortest words that would satisfy `longest`, or `needs_word` where rolls
    /// seldom do.
    pub long_words: Vec<Rank>,
    /// The words that every board spells, folded and longest first.
    pub include: Vec<String>,
    /// Tiles that any way to spell them needs.
    pub required_faces: Vec<Face>,
    pub bans: Bans,
    pub all_tiles: bool,
    pub cancel: Cancel,
    pub notes: Vec<Message>,
}

pub(crate) fn unmet(message: Message) -> Error {
    Error::new(ErrorKind::Unmet, message)
}

impl SearchProblem {
    pub(super) fn placer(&self) -> WordPlacer<'_> {
        WordPlacer {
            supply: &self.supply,
            shape: &self.shape,
            reuse: self.rules.reuse,
            q: self.q,
            reserved: &self.required_faces,
        }
    }

    pub(super) fn board_of(&self, faces: &[Face]) -> Board {
        let mut board = Board::empty(self.dictionary.language());
        self.supply.show(faces, self.shape.topology.columns, &mut board);
        board
    }

    /// The ban on some word of the ban index whose path goes through `cell`.
    pub(super) fn ban_through(&self, faces: &[Face], cell: CellIndex) -> Option<Ban> {
        self.bans.index.as_ref()?.ban_through(&self.shape.visible_moves, faces, cell, &|_, _| false)
    }

    pub(super) fn limits_totals(&self) -> bool {
        [&self.word_count, &self.score].iter().any(|range| **range != (0..=u64::MAX))
    }

    /// Whether every board of the shape and the faces will do.
    pub(super) fn is_unconstrained(&self) -> bool {
        self.supply.dice().next().is_none()
            && self.include.is_empty()
            && self.bans.index.is_none()
            && self.bans.unindexed.is_none()
            && !(self.longest > 0 || self.all_tiles || self.needs_word || self.limits_totals())
    }

    /// Whether the included words can be placed at all, if no word is banned.
    pub(super) fn words_fit(&self) -> bool {
        self.trial_placements(choices_after, None).take(65).any(|is_placed| is_placed)
    }

    /// Whether a tenth of the quickest tries place the included words.
    pub(super) fn places_words_easily(&self) -> bool {
        let trials = self.trial_placements(|_| 1, self.bans.index.as_ref()).take(40);
        trials.filter(|&is_placed| is_placed).nth(3).is_some()
    }

    /// Whether each try in turn places the included words. The tries depend on no seed, so neither does
    /// what is decided from them.
    fn trial_placements(
        &self,
        choices: fn(usize) -> usize,
        index: Option<&BanIndex>,
    ) -> impl Iterator<Item = bool> {
        let words = Vec::from_iter(self.include.iter().map(String::as_str));
        let mut random = Random::new(0, Purpose::Trial, 0, 0);
        (0..).map(move |trial| {
            let mut board = PartialBoard::new(&self.shape, index);
            self.placer().place(&words, choices(trial), &mut board, &mut random).is_some()
        })
    }
}

/// Whether each run of three faces is a word. The threads fill it in as they meet them.
#[derive(Default)]
pub(super) struct ShortWords(pub Vec<AtomicU8>);
