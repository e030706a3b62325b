//! A recipe, checked and made ready for searching.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use gridlex_base::prelude::*;

use super::canvas::Canvas;
use super::lookout::{Ban, Lookout};
use super::placement::Placement;
use super::random::{Purpose, Random};
use super::shape::Shape;
use super::supply::Supply;
use super::words::{counted_words, included_words, merged};
use super::{Dice, Recipe};
use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::message::{Count, Message, Setting, message};
use crate::query::{Audience, language_note};
use crate::rules::{LoneQ, Rules};
use crate::text::{Language, letter_count};

/// If the usual dice hold the included words in none of this many tries, any letters are used.
const DICE_TRIALS: usize = 300;

pub(super) struct Plan {
    /// The words that the constraints count.
    pub dictionary: Dictionary,
    pub is_familiar_only: bool,
    pub rules: Rules,
    pub shape: Shape,
    pub supply: Supply,
    pub q: LoneQ,
    pub word_count: RangeInclusive<u64>,
    pub score: RangeInclusive<u64>,
    pub longest: usize,
    /// The ranks of words that would satisfy `longest` if planted.
    pub long_words: Vec<u32>,
    /// Folded, longest first.
    pub include: Vec<String>,
    /// The unwanted words, by the reason and all together.
    pub bans: Vec<(Ban, Dictionary)>,
    pub avoid: Option<Dictionary>,
    pub audience: Option<Audience>,
    lookout: OnceLock<Result<Lookout>>,
    /// Whether drafts are [careful](super::drafter) from the start.
    pub is_careful: bool,
    pub all_tiles: bool,
    pub cancel: Cancel,
    pub notes: Vec<Message>,
}

pub(crate) fn unmet(message: Message) -> Error {
    Error::new(ErrorKind::Unmet, message)
}

impl Plan {
    /// `usual_dice` says whether a size that has a real set of dice uses it by default.
    pub(super) fn new(
        dictionary: &Dictionary,
        rules: Rules,
        recipe: &Recipe,
        usual_dice: bool,
    ) -> Result<Self> {
        let language = dictionary.language();
        if recipe.dice.as_ref().is_some_and(|dice| dice.language != language) {
            return Err(Error::input(
                "the dice were read for another language than the dictionary's",
            ));
        }
        let suspicion = recipe.dice.as_ref().and_then(|dice| dice.suspicion.clone());
        if let Some(fault) = suspicion.filter(|_| dictionary.assumes_english()) {
            return Err(Error::input(fault));
        }
        rules.expect_scores_in(language)?;
        let (shape, given) = Shape::of(recipe, &rules)?;
        let spare_dice = given.as_ref().map(Vec::len).filter(|&dice| dice > shape.tiles());
        let counted = counted_words(recipe, dictionary)?;
        let q = rules.q_in(language);
        let include = included_words(recipe, dictionary)?;
        let usual = shape
            .usual_dice(recipe.shape.is_some(), dictionary)
            .filter(|_| usual_dice && given.is_none());
        // The newer dice and dictionaries show a Qu wherever English ones would.
        let is_newer =
            dictionary.is_built_in() || recipe.dice.as_ref().is_some_and(Dice::is_french);
        let shown_q = if is_newer && q == LoneQ::Q && language.fold("qu").as_deref() == Some("qu") {
            rules.q_in(Language::ENGLISH)
        } else {
            q
        };
        let letters = || {
            // The endings of a fully inflected list would crowd out the letters of everyday words.
            let familiar =
                (!language.is_english()).then(|| dictionary.built_in_familiar()).flatten();
            Supply::of_letters(familiar.as_ref().unwrap_or(&counted), &include, [shown_q, q])
        };
        let supply = match given.or(usual.as_ref().map(|dice| dice.for_cells(None)).transpose()?) {
            Some(dice) => Supply::of_dice(&dice, shown_q),
            None => letters()?,
        };
        let audience = Audience::of(recipe.family_safe, recipe.for_children);
        let rude = audience.map(|audience| audience.rude_words(language)).transpose()?;
        let avoided = merged(&recipe.avoid, language)?.map(|list| (Ban::Avoided, list));
        let bans = Vec::from_iter(avoided.into_iter().chain(rude.map(|list| (Ban::Rude, list))));
        let mut plan = Self {
            dictionary: counted.clone(),
            is_familiar_only: recipe.common.is_some(),
            rules,
            shape,
            supply,
            q,
            word_count: recipe.word_count.clone(),
            score: recipe.score.clone(),
            longest: recipe.longest,
            long_words: Vec::new(),
            include: include.clone(),
            avoid: merged(bans.iter().map(|(_, list)| list), language)?,
            bans,
            audience,
            lookout: OnceLock::new(),
            is_careful: recipe.for_children || rules.is_straight(),
            all_tiles: recipe.all_tiles,
            cancel: recipe.cancel.clone(),
            notes: Vec::new(),
        };
        plan.notes.extend(audience.and(language_note(language, Setting::Avoid)));
        let tiles = plan.shape.tiles();
        plan.notes.extend(
            spare_dice.map(|dice| message!(format!("each board draws {tiles} of the {dice} dice"))),
        );
        if usual.is_some() && !plan.dice_hold_included_words() {
            plan.supply = letters()?;
            plan.notes.push(
                "the usual dice cannot spell the included words, so any letters are used".into(),
            );
        }
        plan.check_included_words(dictionary)?;
        plan.check_totals()?;
        plan.find_long_words()?;
        Ok(plan)
    }

    pub(super) fn placement(&self) -> Placement<'_> {
        Placement { supply: &self.supply, shape: &self.shape, reuse: self.rules.reuse, q: self.q }
    }

    pub(super) fn limits_totals(&self) -> bool {
        [&self.word_count, &self.score].iter().any(|range| **range != (0..=u64::MAX))
    }

    fn dice_hold_included_words(&self) -> bool {
        let words: Vec<_> = self.include.iter().map(String::as_str).collect();
        let mut random = Random::new(0, Purpose::Pilot, u64::MAX, 0);
        (0..DICE_TRIALS).any(|_| self.placement().place(&words, &mut random).is_some())
    }

    /// Whether a fair share of careful tries place the included words.
    pub(super) fn places_words_easily(&self) -> Result<bool> {
        let words: Vec<_> = self.include.iter().map(String::as_str).collect();
        let (lookout, mut random) = (self.lookout()?, Random::new(0, Purpose::Pilot, 0, 0));
        let mut attempt = || {
            self.placement().place_in_turn(
                &words,
                1,
                &mut Canvas::new(&self.shape, lookout),
                &mut random,
            )
        };
        Ok((0..40).filter_map(|_| attempt()).nth(3).is_some())
    }

    /// `None` if no word is unwanted. The first call is linear in those that are.
    pub(super) fn lookout(&self) -> Result<Option<&Lookout>> {
        let make = || Lookout::new(&self.bans, &self.supply, self.q, self.rules.reuse);
        let lookout = self.avoid.as_ref().map(|_| self.lookout.get_or_init(make));
        lookout.map(|lookout| lookout.as_ref().map_err(Error::clone)).transpose()
    }

    pub(super) fn ban_on(&self, word: &str) -> Option<Ban> {
        self.bans.iter().find(|(_, list)| list.holds(word).unwrap_or(false)).map(|&(ban, _)| ban)
    }

    pub(super) fn setting_behind(&self, ban: Option<Ban>) -> Setting {
        let audience = self.audience.filter(|_| ban != Some(Ban::Avoided));
        audience.map_or(Setting::Avoid, Audience::setting)
    }

    fn check_totals(&self) -> Result<()> {
        for (range, setting) in
            [(&self.word_count, Setting::WordCount), (&self.score, Setting::Score)]
        {
            if range.is_empty() {
                return Err(Error::input(message!(
                    setting,
                    ": the range is empty; put the smaller number first"
                )));
            }
        }
        if *self.word_count.start() > self.dictionary.word_count() as u64 {
            let words = Count::of(self.dictionary.word_count(), "word");
            return Err(unmet(message!(
                Setting::WordCount,
                format!(": the dictionary has only {words}")
            )));
        }
        Ok(())
    }

    fn find_long_words(&mut self) -> Result<()> {
        if self.longest == 0 {
            return Ok(());
        }
        let widest =
            self.supply.faces.iter().map(|face| letter_count(face)).max().unwrap_or(1).max(2);
        let room = match self.rules {
            Rules { wrap: false, .. } if self.rules.is_straight() => {
                self.shape.longest_line() * widest
            }
            Rules { reuse: true, .. } => usize::MAX,
            _ => self.shape.tiles() * widest,
        };
        let wanted = self.longest.max(self.rules.min_length);
        let lengths = || self.dictionary.words().map(|words| words.map(letter_count));
        let Some(shortest) = lengths()?.filter(|length| (wanted..=room).contains(length)).min()
        else {
            return Err(unmet(message!(
                Setting::Longest,
                format!(": no word of {wanted} letters or more fits this board")
            )));
        };
        self.long_words = lengths()?
            .zip(0..)
            .filter(|&(length, _)| length == shortest)
            .map(|(_, rank)| rank)
            .collect();
        Ok(())
    }
}
