//! What can be said about the included words before any search: notes, and plain impossibilities.

use std::collections::{BTreeMap, BTreeSet};

use gridlex_base::prelude::*;

use super::ban_index::Ban;
use super::bans::check_own_word;
use super::problem::{SearchProblem, unmet};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::query::Audience;
use crate::text::{letter_count, letters, quote};

/// A lower bound on the tiles that spell some words, if they share all that they can.
#[derive(Default)]
struct TileBound<'a> {
    /// How many tiles must show each letter alone.
    singles: BTreeMap<&'a str, usize>,
    /// The letters that a long tile could bring.
    others: BTreeSet<&'a str>,
    /// The most letters on such a tile.
    widest: usize,
}

impl<'a> TileBound<'a> {
    fn single_letters(&self) -> impl Iterator<Item = &'a str> {
        self.singles.iter().flat_map(|(&letter, &count)| std::iter::repeat_n(letter, count))
    }

    fn tiles(&self) -> usize {
        let others = self.others.iter().filter(|&letter| !self.singles.contains_key(letter));
        self.singles.values().sum::<usize>() + others.count().div_ceil(self.widest.max(1))
    }
}

impl SearchProblem {
    /// Refuses at once what no search could do. It returns notes on what the user may not expect.
    pub(super) fn check_included_words(&self, dictionary: &Dictionary) -> Result<Vec<Message>> {
        let mut notes = Vec::new();
        let is_for_children =
            self.bans.audience == Some(Audience::Children) && !self.include.is_empty();
        let listed = is_for_children.then(|| dictionary.familiar()).flatten();
        for word in &self.include {
            // A rude word gets its own note, which does not spell it.
            if self.bans.ban_on(word) != Some(Ban::Rude) {
                notes.extend(self.why_uncounted(word, dictionary, listed.as_ref())?);
            }
            let Some(tiles) = self.q.tiles(word) else {
                let fix =
                    message!(" has a q without u; allow that with ", Setting::LoneQ, " either");
                return Err(unmet(message!(Setting::Include, ": ", quote(word), fix)));
            };
            if let Some(fault) = check_own_word(word, &tiles, &self.bans.lists, &mut notes)? {
                return Err(unmet(message!(Setting::Include, ": ", fault)));
            }
        }
        self.check_room()?;
        Ok(notes)
    }

    /// A note on why an included word will not count, if it will not.
    /// `listed` are the words that a key would list, if not all.
    fn why_uncounted(
        &self,
        word: &str,
        dictionary: &Dictionary,
        listed: Option<&Dictionary>,
    ) -> Result<Option<Message>> {
        let cause = if !dictionary.holds(word)? {
            message!(" is not in the dictionary; ", Setting::Add, " makes it count")
        } else if !self.dictionary.holds(word)? {
            message!(" is not in ", Setting::Common, ", so it is a bonus word")
        } else if listed.map(|listed| listed.holds(word)).transpose()? == Some(false) {
            let cause = " is a rare word, which a key for children lists only if it is given with ";
            return Ok(Some(message!(quote(word), cause, Setting::Add).warning()));
        } else if letter_count(word) < self.rules.min_length {
            message!(" is too short to count; see ", Setting::MinLength)
        } else {
            return Ok(None);
        };
        Ok(Some(message!(quote(word), cause)))
    }

    pub(super) fn find_required_faces(&mut self) {
        let bound = self.tile_bound(&self.include);
        self.required_faces =
            bound.single_letters().filter_map(|letter| self.supply.face(letter)).collect();
    }

    fn check_room(&self) -> Result<()> {
        let refuse = |cause: String| {
            Err(unmet(message!(Setting::Include, cause, "; use a larger ", Setting::Size)))
        };
        let needs = self.tile_bound(&self.include);
        let tiles = self.shape.tiles();
        if needs.tiles() > tiles {
            let needed = needs.tiles();
            return refuse(format!(
                ": these words need {needed} tiles or more, and a board has {tiles}"
            ));
        }
        if self.rules.is_straight() && !self.rules.wrap {
            let line = self.shape.longest_line();
            let is_too_long =
                |word: &&String| self.tile_bound(std::slice::from_ref(word)).tiles() > line;
            if let Some(word) = self.include.iter().find(is_too_long) {
                return refuse(format!(
                    ": {} is longer than any line, at {line} tiles",
                    quote(word)
                ));
            }
        }
        match self.placer().first_undealt(needs.single_letters()) {
            Some(letter) => Err(unmet(message!(
                Setting::Include,
                format!(": no die is left to show {}; use other ", quote(letter)),
                Setting::Dice
            ))),
            None => Ok(()),
        }
    }

    fn tile_bound<'a>(&self, words: &'a [String]) -> TileBound<'a> {
        let readings = self.supply.faces.iter().flat_map(|face| self.q.readings(face));
        let long: Vec<_> = readings.filter(|reading| letter_count(reading) > 1).collect();
        let mut needs = TileBound::default();
        for word in words {
            let mut singles = BTreeMap::new();
            let mut at = 0;
            let mut covered_until = 0;
            for letter in letters(word) {
                for tile in long.iter().filter(|&tile| word[at..].starts_with(tile)) {
                    covered_until = covered_until.max(at + tile.len());
                    needs.widest = needs.widest.max(letter_count(tile));
                }
                if at < covered_until {
                    needs.others.insert(letter);
                } else {
                    *singles.entry(letter).or_insert(0) += 1;
                }
                at += letter.len();
            }
            for (letter, count) in singles {
                let most = needs.singles.entry(letter).or_insert(1);
                *most = if self.rules.reuse { 1 } else { count.max(*most) };
            }
        }
        needs
    }
}
