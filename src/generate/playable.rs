//! Making sure that a board has a word, where the recipe says nothing of its words.
//!
//! The first roll stands if it has one, so that a seed keeps its boards. Otherwise the dice are
//! rolled again or, if rolls seldom spell anything, a word is laid first.

use super::evaluation::{Candidate, Evaluator};
use super::partial_board::PartialBoard;
use super::placement::choices_after;
use super::preparation::{DefaultTiles, prepare};
use super::problem::SearchProblem;
use super::problem::ShortWords;
use super::random::{Purpose, Random};
use super::recipe::Recipe;
use crate::dictionary::{Dictionary, Rank};
use crate::error::Result;
use crate::message::{Setting, message};
use crate::rules::Rules;
use crate::text::letter_count;

/// Words count as rare if none of this many rolls has one.
const TRIAL_ROLLS: usize = 16;
/// The most rare words to choose among.
const RARE_WORDS: usize = 64;
/// How often each is tried on an empty board, and the cells that all those boards may have.
const TRIES_PER_WORD: usize = 4;
const TRIED_CELLS: usize = 2_000_000;

/// The problem whose boards each have a word. If none can, it is that of any board, with a note.
pub(super) fn prepare_playable(
    dictionary: &Dictionary,
    rules: Rules,
    recipe: &Recipe,
) -> Result<SearchProblem> {
    let mut problem = prepare(dictionary, rules, recipe, DefaultTiles::Dice)?;
    if problem.constrains_words() || problem.try_to_need_word()? {
        return Ok(problem);
    }
    if recipe.dice.is_none() && problem.supply.dice().next().is_some() {
        let mut lettered = prepare(dictionary, rules, recipe, DefaultTiles::Letters)?;
        if lettered.try_to_need_word()? {
            lettered.notes.push(message!("the usual dice spell no word, so any letters are used"));
            return Ok(lettered);
        }
    }
    problem.notes.push(message!(
        format!("no word of {} can be laid on such a board; change ", dictionary.name()),
        Setting::Size,
        ", ",
        Setting::Dice,
        " or ",
        Setting::MinLength
    ));
    Ok(problem)
}

impl SearchProblem {
    /// Whether a board gets its word by having one laid.
    pub(super) fn are_words_rare(&self) -> bool {
        self.needs_word && !self.long_words.is_empty()
    }

    fn constrains_words(&self) -> bool {
        self.limits_totals() || self.longest > 0 || self.all_tiles || !self.include.is_empty()
    }

    /// Asks a word of every board, if one can have it. The answer depends on no seed.
    fn try_to_need_word(&mut self) -> Result<bool> {
        self.needs_word = true;
        self.short_words = ShortWords::new(self);
        if !self.some_roll_will_do()? {
            self.long_words = self.layable_words()?;
            self.needs_word = !self.long_words.is_empty();
        }
        Ok(self.needs_word)
    }

    fn some_roll_will_do(&self) -> Result<bool> {
        let mut random = Random::new(0, Purpose::Trial, 0, 0);
        let mut evaluator = Evaluator::new(self, false);
        let mut candidate = Candidate::default();
        for _ in 0..TRIAL_ROLLS {
            candidate.arrangement.roll(&[], self, &mut random);
            evaluator.evaluate(&mut candidate)?;
            if candidate.evaluation.cost == 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The ranks of the shortest words that the tiles can spell, and that are not banned.
    fn layable_words(&self) -> Result<Vec<Rank>> {
        let lengths = self.rules.min_length..=self.most_letters();
        let mut fitting = Vec::from_iter(
            self.dictionary
                .words()?
                .zip(0..)
                .filter(|(word, _)| lengths.contains(&letter_count(word))),
        );
        fitting.sort_by_cached_key(|(word, _)| letter_count(word));
        fitting.truncate((TRIED_CELLS / TRIES_PER_WORD / self.shape.cells()).max(RARE_WORDS));
        let mut random = Random::new(0, Purpose::Trial, 0, 0);
        let mut can_lay = |word: &str| {
            (0..TRIES_PER_WORD).any(|failures| {
                let mut board = PartialBoard::new(&self.shape, self.bans.index.as_ref());
                self.placer()
                    .place(&[word], choices_after(failures), &mut board, &mut random)
                    .is_some()
            })
        };
        let layable = fitting
            .into_iter()
            .filter(|(word, _)| self.bans.ban_on(word).is_none() && can_lay(word));
        Ok(layable.map(|(_, rank)| Rank(rank)).take(RARE_WORDS).collect())
    }
}
