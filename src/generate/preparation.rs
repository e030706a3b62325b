//! Checking a recipe, and choosing its shape and its tiles.

use gridlex_base::prelude::*;

use super::bans::Bans;
use super::dice::Dice;
use super::problem::ShortWords;
use super::problem::{SearchProblem, unmet};
use super::recipe::Recipe;
use super::shape::BoardShape;
use super::supply::Supply;
use super::words::{counted_words, included_words};
use crate::dictionary::{Dictionary, Rank};
use crate::error::{Error, Result};
use crate::message::{Count, Setting, message};
use crate::query::language_note;
use crate::rules::{LoneQ, Rules};
use crate::text::{Language, letter_count};

/// Where tiles come from if the recipe names no dice.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DefaultTiles {
    /// The real set of dice for the size, if there is one.
    Dice,
    Letters,
}

pub(super) fn prepare(
    dictionary: &Dictionary,
    rules: Rules,
    recipe: &Recipe,
    default_tiles: DefaultTiles,
) -> Result<SearchProblem> {
    let language = dictionary.language();
    if let Some(dice) = &recipe.dice {
        dice.expect_suit(dictionary)?;
    }
    rules.expect_scores_in(language)?;
    let (shape, given_dice) = BoardShape::of(recipe, &rules)?;
    let counted = counted_words(recipe, dictionary)?;
    let include = included_words(recipe, dictionary)?;
    let bans = Bans::new(recipe, language)?;

    let mut notes = Vec::from_iter(bans.audience.and(language_note(language, Setting::Avoid)));
    let tiles = shape.tiles();
    if let Some(dice) = given_dice.as_ref().map(Vec::len).filter(|&dice| dice > tiles) {
        notes.push(message!(format!("each board draws {tiles} of the {dice} dice")));
    }

    let q = rules.q_in(language);
    let rolled_q = rolled_q(dictionary, &rules, recipe);
    // Only in English do the familiar words that a recipe names set the letters.
    let weights = if language.is_english() { &counted } else { dictionary }.letter_weights();
    let letters = || match weights {
        Some(weights) => Ok(Supply::of_weights(weights, language, &include, [rolled_q, q])),
        None => Supply::of_letters(&counted, &include, [rolled_q, q]),
    };
    let usual_dice = shape
        .usual_dice(recipe.shape.is_some(), dictionary)
        .filter(|_| default_tiles == DefaultTiles::Dice && given_dice.is_none());
    let supply = match (&given_dice, &usual_dice) {
        (Some(dice), _) => Supply::of_dice(dice, rolled_q),
        (None, Some(dice)) => Supply::of_dice(&dice.for_cells(None)?, rolled_q),
        (None, None) => letters()?,
    };

    let mut problem = SearchProblem {
        dictionary: counted.clone(),
        is_familiar_only: recipe.common.is_some(),
        rules,
        shape,
        supply,
        q,
        word_count: recipe.word_count.clone(),
        score: recipe.score.clone(),
        longest: recipe.longest,
        needs_word: false,
        short_words: ShortWords::default(),
        long_words: Vec::new(),
        include: include.clone(),
        required_faces: Vec::new(),
        bans,
        all_tiles: recipe.all_tiles,
        cancel: recipe.cancel.clone(),
        notes,
    };
    problem.find_required_faces();
    if usual_dice.is_some() && !problem.words_fit() {
        problem.supply = letters()?;
        problem.find_required_faces();
        let note = "the usual dice cannot spell the included words, so any letters are used";
        problem.notes.push(message!(note));
    }
    problem.notes.extend(problem.check_included_words(dictionary)?);
    problem.check_totals()?;
    problem.find_long_words()?;
    problem.bans.build_index(&problem.supply, q, rules.reuse)?;
    Ok(problem)
}

/// The Q rule for the tiles that are rolled. The built-in languages have hardly a q without a u,
/// so their boards show a Qu wherever an English one would.
fn rolled_q(dictionary: &Dictionary, rules: &Rules, recipe: &Recipe) -> LoneQ {
    let language = dictionary.language();
    let q = rules.q_in(language);
    let is_built_in = dictionary.is_built_in()
        || recipe.dice.as_ref().is_some_and(Dice::are_for_another_language);
    if is_built_in && q == LoneQ::Q && language.fold("qu").as_deref() == Some("qu") {
        rules.q_in(Language::ENGLISH)
    } else {
        q
    }
}

impl SearchProblem {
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

    /// No word of more letters fits the board.
    pub(super) fn most_letters(&self) -> usize {
        let widest =
            self.supply.faces.iter().map(|face| letter_count(face)).max().unwrap_or(1).max(2);
        match self.rules {
            Rules { wrap: false, .. } if self.rules.is_straight() => {
                self.shape.longest_line() * widest
            }
            Rules { reuse: true, .. } => usize::MAX,
            _ => self.shape.tiles() * widest,
        }
    }

    fn find_long_words(&mut self) -> Result<()> {
        if self.longest == 0 {
            return Ok(());
        }
        let room = self.most_letters();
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
            .map(|(_, rank)| Rank(rank))
            .collect();
        Ok(())
    }
}
