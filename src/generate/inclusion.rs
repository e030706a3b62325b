//! What can be said about the included words before any search: notes, and plain impossibilities.

use std::collections::{BTreeMap, BTreeSet};

use gridlex_base::prelude::*;

use super::lookout::Ban;
use super::plan::{Plan, unmet};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::query::Audience;
use crate::text::{letter_count, letters, quote};

/// What spelling some words takes at the least.
#[derive(Default)]
struct Needs<'a> {
    /// How many tiles must show each letter alone.
    singles: BTreeMap<&'a str, usize>,
    /// The letters that a long tile could bring.
    others: BTreeSet<&'a str>,
    /// The most letters on such a tile.
    widest: usize,
}

impl Needs<'_> {
    fn tiles(&self) -> usize {
        let others = self.others.iter().filter(|&letter| !self.singles.contains_key(letter));
        self.singles.values().sum::<usize>() + others.count().div_ceil(self.widest.max(1))
    }
}

impl Plan {
    /// Refuses at once what no search could do, and notes what the user may not expect.
    pub(super) fn check_included_words(&mut self, dictionary: &Dictionary) -> Result<()> {
        let mut notes = Vec::new();
        let is_for_children = self.audience == Some(Audience::Children) && !self.include.is_empty();
        let listed = is_for_children.then(|| dictionary.familiar()).flatten();
        for word in &self.include {
            // A rude word gets its own note, which does not spell it.
            if self.ban_on(word) != Some(Ban::Rude) {
                notes.extend(self.why_uncounted(word, dictionary, listed.as_ref())?);
            }
            let Some(tiles) = self.q.tiles(word) else {
                let fix =
                    message!(" has a q without u; allow that with ", Setting::LoneQ, " either");
                return Err(unmet(message!(Setting::Include, ": ", quote(word), fix)));
            };
            for (ban, list) in &self.bans {
                let Some(part) = part_among(list, &tiles)? else { continue };
                if *ban == Ban::Avoided {
                    return Err(unmet(message!(Setting::Include, ": ", forbidden(word, &part))));
                }
                notes.push(allowance(word, &part));
                // With reuse, some such recipes could be met without care, and keep those boards.
                self.is_careful |= !self.rules.reuse;
            }
        }
        self.notes.extend(notes);
        self.check_room()
    }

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

    fn check_room(&self) -> Result<()> {
        let refuse = |cause: String| {
            Err(unmet(message!(Setting::Include, cause, "; use a larger ", Setting::Size)))
        };
        let (needs, tiles) = (self.needs(&self.include), self.shape.tiles());
        if needs.tiles() > tiles {
            let needed = needs.tiles();
            return refuse(format!(
                ": these words need {needed} tiles or more, and a board has {tiles}"
            ));
        }
        if self.rules.is_straight() && !self.rules.wrap {
            let line = self.shape.longest_line();
            let is_too_long =
                |word: &&String| self.needs(std::slice::from_ref(word)).tiles() > line;
            if let Some(word) = self.include.iter().find(is_too_long) {
                return refuse(format!(
                    ": {} is longer than any line, at {line} tiles",
                    quote(word)
                ));
            }
        }
        let singles =
            needs.singles.iter().flat_map(|(&letter, &count)| std::iter::repeat_n(letter, count));
        match self.placement().first_undealt(singles) {
            Some(letter) => Err(unmet(message!(
                Setting::Include,
                format!(": no die is left to show {}; use other ", quote(letter)),
                Setting::Dice
            ))),
            None => Ok(()),
        }
    }

    fn needs<'a>(&self, words: &'a [String]) -> Needs<'a> {
        let readings = self.supply.faces.iter().flat_map(|face| self.q.readings(face));
        let long: Vec<_> = readings.filter(|reading| letter_count(reading) > 1).collect();
        let mut needs = Needs::default();
        for word in words {
            let (mut singles, mut at, mut covered_until) = (BTreeMap::new(), 0, 0);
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

/// A word of `list` that lies along these tiles, forwards or backwards.
pub(crate) fn part_among(list: &Dictionary, tiles: &[&str]) -> Result<Option<String>> {
    for tiles in [tiles.to_vec(), tiles.iter().rev().copied().collect()] {
        for part in (1..=tiles.len()).flat_map(|length| tiles.windows(length)).map(<[_]>::concat) {
            if list.holds(&part)? {
                return Ok(Some(part));
            }
        }
    }
    Ok(None)
}

/// The fault of a user's own word that holds an avoided `part`, which may well be an obscenity.
pub(crate) fn forbidden(word: &str, part: &str) -> Message {
    let cause = match word.to_lowercase() == part {
        true => format!("{} is a word that ", masked(word)),
        false => {
            format!("a board that spells {} also spells {}, which ", quote(word), masked(part))
        }
    };
    message!(cause, Setting::Avoid, " forbids")
}

/// The note on a user's own word that holds a rude `part`, which it does not spell out.
pub(crate) fn allowance(word: &str, part: &str) -> Message {
    message!(match word.to_lowercase() == part {
        true =>
            format!("{} is on the list of rude words, but is allowed as your own", masked(word)),
        false => format!(
            "the letters of {} also spell a rude word, which is allowed only there",
            quote(word)
        ),
    })
}

/// The word in quotes, with a star for each letter but the first.
fn masked(word: &str) -> String {
    let starred = letters(word).enumerate().map(|(at, letter)| if at == 0 { letter } else { "*" });
    quote(&String::from_iter(starred))
}
