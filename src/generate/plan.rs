//! A recipe, checked and made ready for searching.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Recipe;
use super::placement::Placement;
use super::random::{Purpose, Random};
use super::shape::Shape;
use super::supply::Supply;
use super::words::{avoided_words, counted_words, included_words};
use crate::cancel::Cancel;
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result};
use crate::message::{Count, Message, Notes, Setting, message};
use crate::query;
use crate::rules::{LoneQ, Rules};
use crate::text::{letter_count, letters, quote};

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
    pub avoid: Option<Dictionary>,
    pub all_tiles: bool,
    pub cancel: Cancel,
    pub notes: Notes,
}

pub(super) fn unmet(message: Message) -> Error {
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
        let (shape, given) = Shape::of(recipe, &rules)?;
        let spare_dice = given.as_ref().map(Vec::len).filter(|&dice| dice > shape.tiles());
        let counted = counted_words(recipe, dictionary)?;
        let q = rules.q_in(language);
        let include = included_words(recipe, dictionary)?;
        let usual = shape
            .usual_dice(recipe.shape.is_some(), language)
            .filter(|_| usual_dice && given.is_none());
        let supply = match given.or(usual.as_ref().map(|dice| dice.for_cells(None)).transpose()?) {
            Some(dice) => Supply::of_dice(&dice, q),
            None => Supply::of_letters(&counted, &include, q)?,
        };
        let mut plan = Self {
            dictionary: counted,
            is_familiar_only: recipe.common.is_some(),
            rules,
            shape,
            supply,
            q,
            word_count: recipe.word_count.clone(),
            score: recipe.score.clone(),
            longest: recipe.longest,
            long_words: Vec::new(),
            include,
            avoid: avoided_words(recipe, dictionary)?,
            all_tiles: recipe.all_tiles,
            cancel: recipe.cancel.clone(),
            notes: Notes::default(),
        };
        plan.notes.extend(query::language_note(language).filter(|_| recipe.family_safe));
        let tiles = plan.shape.tiles();
        plan.notes.extend(
            spare_dice.map(|dice| message!(format!("each board draws {tiles} of the {dice} dice"))),
        );
        if recipe.shape.as_ref().is_some_and(|board| board.tiles().has_multipliers()) {
            plan.notes
                .push(message!(Setting::Shape, " keeps holes, but not multipliers").warning());
        }
        if usual.is_some() && !plan.dice_hold_included_words() {
            plan.supply = Supply::of_letters(&plan.dictionary, &plan.include, q)?;
            plan.notes
                .push("the usual dice cannot spell the included words, so any letters are used");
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

    /// Refuses at once what no search could do, and notes words that will not count.
    fn check_included_words(&mut self, dictionary: &Dictionary) -> Result<()> {
        let mut needed = BTreeMap::new();
        for word in &self.include {
            if !dictionary.holds(word)? {
                self.notes.push(message!(
                    quote(word),
                    " is not in the dictionary; ",
                    Setting::Add,
                    " makes it count"
                ));
            } else if !self.dictionary.holds(word)? {
                self.notes.push(message!(
                    quote(word),
                    " is not in ",
                    Setting::Common,
                    ", so it is a bonus word"
                ));
            } else if letter_count(word) < self.rules.min_length {
                self.notes.push(message!(
                    quote(word),
                    " is too short to count; see ",
                    Setting::MinLength
                ));
            }
            let Some(tiles) = self.q.tiles(word) else {
                let fix = message!("allow that with ", Setting::LoneQ, " either");
                return Err(unmet(message!(
                    Setting::Include,
                    ": ",
                    quote(word),
                    " has a q without u; ",
                    fix
                )));
            };
            for letter in letters(word) {
                let count = if self.rules.reuse {
                    1
                } else {
                    letters(word).filter(|&other| other == letter).count()
                };
                needed
                    .entry(letter)
                    .and_modify(|most: &mut usize| *most = count.max(*most))
                    .or_insert(count);
            }
            if let Some(part) = self.avoided_part(tiles)? {
                let cause =
                    format!("a board that spells {} also spells {}", quote(word), quote(&part));
                let ban = message!(Setting::Avoid, " or ", Setting::FamilySafe, " forbids");
                return Err(unmet(message!(Setting::Include, ": ", cause, ", which ", ban)));
            }
        }
        // A long tile would bring several letters in one cell.
        let is_long = |face: &String| {
            letter_count(face) > 1 && self.include.iter().any(|word| word.contains(face))
        };
        let tiles: usize = needed.values().sum();
        if tiles > self.shape.tiles()
            && !self.supply.faces.iter().any(is_long)
            && !needed.contains_key("q")
        {
            let cause = format!(
                "these words need at least {tiles} tiles, and the board has {}",
                self.shape.tiles()
            );
            return Err(unmet(message!(
                Setting::Include,
                ": ",
                cause,
                "; use a larger ",
                Setting::Size
            )));
        }
        Ok(())
    }

    /// An avoided word that lies along a word's tiles, forwards or backwards.
    fn avoided_part(&self, mut tiles: Vec<&str>) -> Result<Option<String>> {
        let Some(avoid) = &self.avoid else { return Ok(None) };
        for _ in 0..2 {
            for part in
                (1..=tiles.len()).flat_map(|length| tiles.windows(length)).map(<[_]>::concat)
            {
                if avoid.rank(&part)?.is_some() {
                    return Ok(Some(part));
                }
            }
            tiles.reverse();
        }
        Ok(None)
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
        let room = if self.rules.reuse { usize::MAX } else { self.shape.tiles() * widest };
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
