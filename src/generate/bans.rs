//! The words that a board must not spell, and what to say when a user's own word holds one.

use super::ban_index::{Ban, BanIndex};
use super::recipe::Recipe;
use super::supply::Supply;
use super::words::merged;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::message::{Message, Setting, message};
use crate::query::Audience;
use crate::rules::LoneQ;
use crate::text::{Language, letter_count, letters, quote};

/// The index stores a word once for each of its letters, so it takes only this many letters of the
/// avoided words. It takes the shortest, which random tiles are the likeliest to spell.
const MAX_INDEXED_LETTERS: usize = 20_000;

pub(super) struct Bans {
    /// The avoided words, if any, and then the rude ones.
    pub lists: Vec<(Ban, Dictionary)>,
    pub audience: Option<Audience>,
    /// It is `None` if no word is banned, and until [`Self::build_index`] is called.
    pub index: Option<BanIndex>,
    /// The avoided words, if the index lacks some. Each candidate is then solved for them.
    pub unindexed: Option<Dictionary>,
}

impl Bans {
    pub(super) fn new(recipe: &Recipe, language: Language) -> Result<Self> {
        let mut lists = Vec::new();
        if !recipe.avoid.is_empty() {
            lists.push((Ban::Avoided, merged(&recipe.avoid, language)?));
        }
        let audience = Audience::of(recipe.family_safe, recipe.for_children);
        if let Some(audience) = audience {
            lists.push((Ban::Rude, audience.rude_words(language)?));
        }
        Ok(Self { lists, audience, index: None, unindexed: None })
    }

    /// This is a step of its own, since the tiles are chosen after the included words are checked.
    pub(super) fn build_index(&mut self, supply: &Supply, q: LoneQ, reuse: bool) -> Result<()> {
        let mut indexed = Vec::new();
        for (ban, list) in &self.lists {
            let mut words = Vec::from_iter(list.words()?);
            if *ban == Ban::Avoided {
                keep_shortest(&mut words);
                self.unindexed = (words.len() < list.word_count()).then(|| list.clone());
            }
            indexed.extend(words.into_iter().map(|word| (*ban, word)));
        }
        self.index = (!indexed.is_empty()).then(|| BanIndex::new(indexed, supply, q, reuse));
        Ok(())
    }

    pub(super) fn ban_on(&self, word: &str) -> Option<Ban> {
        self.lists.iter().find(|(_, list)| list.holds(word).unwrap_or(false)).map(|&(ban, _)| ban)
    }

    /// The option to name in an error about a word with this ban.
    pub(super) fn setting_behind(&self, ban: Option<Ban>) -> Setting {
        let audience = self.audience.filter(|_| ban != Some(Ban::Avoided));
        audience.map_or(Setting::Avoid, Audience::setting)
    }
}

fn keep_shortest(words: &mut Vec<&str>) {
    words.sort_by_key(|word| word.len());
    let mut total = 0;
    words.retain(|word| {
        total += letter_count(word);
        total <= MAX_INDEXED_LETTERS
    });
}

/// Looks for banned words along the tiles of a user's own word. A rude one is allowed there, and
/// adds a note. An avoided one is not, and the fault is returned.
pub(crate) fn check_own_word(
    word: &str,
    tiles: &[&str],
    lists: &[(Ban, Dictionary)],
    notes: &mut Vec<Message>,
) -> Result<Option<Message>> {
    for (ban, list) in lists {
        match part_in(list, tiles)? {
            Some(part) if *ban == Ban::Avoided => return Ok(Some(forbidden(word, &part))),
            Some(part) => notes.push(allowance(word, &part)),
            None => {}
        }
    }
    Ok(None)
}

/// A word of `list` that lies along these tiles, forwards or backwards.
fn part_in(list: &Dictionary, tiles: &[&str]) -> Result<Option<String>> {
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
fn forbidden(word: &str, part: &str) -> Message {
    let cause = match word.to_lowercase() == part {
        true => format!("{} is a word that ", masked(word)),
        false => {
            format!("a board that spells {} also spells {}, which ", quote(word), masked(part))
        }
    };
    message!(cause, Setting::Avoid, " forbids")
}

/// The note on a user's own word that holds a rude `part`, which it does not spell out.
fn allowance(word: &str, part: &str) -> Message {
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
