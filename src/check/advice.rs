//! What helps the keeper of a word list to decide on a guess: suggestions and flags.

use std::cmp::Reverse;
use std::fmt;

use gridlex_base::prelude::*;

use super::{Checked, Checker, Verdict};
use crate::dictionary::{Dictionary, MOST_EDITS};
use crate::error::Result;
use crate::limits;
use crate::query::Audience;
use crate::text::{letter_count, letters};

const MOST_SUGGESTIONS: usize = 3;

/// A word that a guess may have been meant for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The folded word.
    pub word: String,
    /// The word as its list spells it, in the first way if there are several.
    pub spelling: String,
    /// How many edits it is from the guess: 1 or 2.
    pub edits: usize,
}

/// What is known of a guess, whether or not the dictionary has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// It is on the list of familiar words.
    pub is_familiar: bool,
    /// It is an obscenity or a slur, or a phrase that holds one.
    pub is_rude: bool,
}

impl Flags {
    /// The names used in output, of those that are set. O(1).
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let flags = [self.is_familiar.then_some("familiar"), self.is_rude.then_some("rude")];
        flags.into_iter().flatten()
    }
}

/// Suggests words for misspelt guesses, and flags guesses as familiar or rude. Hand a clone to each
/// thread.
///
/// ```
/// use gridlex::{Adviser, Checker, Dictionary};
/// let dictionary = Dictionary::english();
/// let mut adviser = Adviser::new(&Checker::without_board(&dictionary))?;
/// assert_eq!(adviser.suggestions("Freind")?[0].word, "friend");
/// assert!(adviser.flags("friend")?.is_familiar);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone)]
pub struct Adviser<'a> {
    checker: Checker<'a>,
    familiar: Option<Dictionary>,
    rude: Dictionary,
}

impl<'a> Adviser<'a> {
    /// An adviser for the dictionary, the board and the rules of `checker`. The familiar words are
    /// those of [`Checker::with_common`], or else the language's built-in ones. Linear in the cells
    /// and in the language's rude words.
    pub fn new(checker: &Checker<'a>) -> Result<Self> {
        let language = checker.language();
        let familiar = match (&checker.common, &checker.dictionary) {
            (Some(common), _) => Some(common.clone()),
            (None, Some(dictionary)) => dictionary.familiar_or_usual(),
            (None, None) => Dictionary::usual_familiar(language),
        };
        let rude = Audience::Family.rude_words(language)?;
        Ok(Self { checker: checker.clone(), familiar, rude })
    }

    /// Whether it has a list of familiar words. Without one, no word is familiar. O(1).
    pub fn knows_familiar(&self) -> bool {
        self.familiar.is_some()
    }

    /// The flags of a guess. Linear in its length.
    pub fn flags(&self, guess: &str) -> Result<Flags> {
        let is_familiar = self.familiar.as_ref().map_or(Ok(false), |list| list.contains(guess))?;
        let mut is_rude = self.rude.contains(guess)?;
        if guess.contains(|c: char| !c.is_alphabetic()) {
            // A list of words to add takes a phrase without its spaces and hyphens.
            let joined = guess.replace([' ', '-'], "");
            let words = guess.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
            for word in words.chain([joined.as_str()]) {
                is_rude |= self.rude.contains(word)?;
            }
        }
        Ok(Flags { is_familiar, is_rude })
    }

    /// Up to three other words within two edits of `guess`. An edit adds, drops or changes a
    /// letter, or swaps two neighbours, and no letter is edited twice.
    ///
    /// The nearest come first, then the familiar, then the likelier slips. Each would be a valid
    /// guess, so it is on the board if there is one, and none is an obscenity or a slur. The search
    /// visits only the prefixes that are within two edits, and needs no index.
    pub fn suggestions(&mut self, guess: &str) -> Result<Vec<Suggestion>> {
        let mut suggestions = Vec::new();
        let (Some(dictionary), Some(guess)) = (self.checker.dictionary.clone(), self.typo(guess))
        else {
            return Ok(suggestions);
        };
        for edits in 1..=MOST_EDITS {
            self.checker.finder.cancel.check()?;
            let mut ranked = Vec::new();
            for near in dictionary.words_at(&guess, edits)? {
                let familiar = self.familiar.as_ref();
                let is_familiar = familiar.map_or(Ok(false), |list| list.holds(&near.word))?;
                ranked.push((Reverse(is_familiar), Slip::between(&guess, &near.word), near));
            }
            ranked.sort_unstable_by_key(|&(familiar, slip, ref near)| (familiar, slip, near.rank));
            for (.., near) in ranked {
                match self.checker.check_alone(&near.word)?.verdict {
                    Verdict::Valid if !self.rude.holds(&near.word)? => {}
                    // Each of the other words could use up a step budget of its own.
                    Verdict::Undecided => return Ok(suggestions),
                    _ => continue,
                }
                let spelling = dictionary.spellings_of(near.rank, &near.word).next();
                let spelling = spelling.unwrap_or(&near.word).to_owned();
                suggestions.push(Suggestion { word: near.word, spelling, edits });
                if suggestions.len() == MOST_SUGGESTIONS {
                    return Ok(suggestions);
                }
            }
        }
        Ok(suggestions)
    }

    /// Judges a guess as [`Checker::check_alone`] does.
    pub(crate) fn check(&mut self, guess: &str) -> Result<&Checked> {
        self.checker.check_alone(guess)
    }

    /// The guess with its letters folded, and each digit or symbol left as a wrong letter. It is
    /// `None` if the guess has no letter, or is far longer than any word.
    fn typo(&self, guess: &str) -> Option<String> {
        if guess.len() > 2 * limits::WORD_BYTES || !guess.contains(char::is_alphabetic) {
            return None;
        }
        let language = self.checker.language();
        let folded = |letter: &str| language.fold(letter).unwrap_or_else(|| letter.to_owned());
        Some(language.fold(guess).unwrap_or_else(|| letters(guess).map(folded).collect()))
    }
}

/// How unlikely it is that one word was typed for another. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Slip {
    /// A swap, or a letter that is wrongly single or double, leaves the set of letters as it was.
    changes_letters: bool,
    changes_first_letter: bool,
    /// Letters are left out more often than stray ones are put in.
    stray_letters: usize,
    length_difference: usize,
    shared_start: Reverse<usize>,
}

impl Slip {
    fn between(guess: &str, word: &str) -> Self {
        let lacking =
            |text: &str, other: &str| text.chars().filter(|&c| !other.contains(c)).count();
        let stray_letters = lacking(guess, word);
        let shared_start = guess.chars().zip(word.chars()).take_while(|(a, b)| a == b).count();
        Self {
            changes_letters: stray_letters > 0 || lacking(word, guess) > 0,
            changes_first_letter: shared_start == 0,
            stray_letters,
            length_difference: letter_count(guess).abs_diff(letter_count(word)),
            shared_start: Reverse(shared_start),
        }
    }
}

impl fmt::Debug for Adviser<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Adviser").field("checker", &self.checker).finish_non_exhaustive()
    }
}
