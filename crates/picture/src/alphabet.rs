//! From the classifier's odds to the letters that they stand for on one board.

use std::collections::BTreeMap;

use gridlex_base::text::Language;

use crate::classifier::{BLANK, CLASSES, NOTHING, Odds, SEVERAL, SLASH, TURNED};

/// A tile that is less likely than this is doubtful.
pub(crate) const SURE: f32 = 0.9;
/// How likely a letter is in the case that the board is not in, or with an accent that no language was given for.
const OTHER_CASE: f32 = 0.02;
const ACCENT: f32 = 0.3;

#[derive(Clone)]
pub(crate) struct Tile {
    /// A hole has none.
    pub text: String,
    pub is_sure: bool,
}

/// What a cell may hold, each with its probability, the likeliest first.
pub(crate) type Guesses = Vec<(Guess, f32)>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Guess {
    Nothing,
    Several,
    /// A letter that is not the way up that the others are.
    Turned,
    Text(String),
}

/// What each class stands for on this board, and how likely that is before a cell is seen.
pub(crate) struct Alphabet(Vec<(Guess, f32)>);

impl Alphabet {
    /// `small` is the share of the letters that are in lower case.
    pub(crate) fn new(language: Option<Language>, small: f32) -> Self {
        let class = |(class, name): (usize, &&str)| match class {
            NOTHING | SLASH => (Guess::Nothing, 1.0),
            // An upright n is a u upside down too.
            TURNED => (Guess::Turned, 0.1),
            SEVERAL => (Guess::Several, 1.0),
            BLANK => (Guess::Text("?".to_owned()), 0.2),
            _ => {
                let lower = name.to_lowercase();
                let of_case = if lower == *name { small } else { 1.0 - small };
                let of_case =
                    if lower == "ß" { 1.0 } else { (2.0 * of_case).clamp(OTHER_CASE, 1.0) };
                let is_unexpected = language.is_none() && !lower.is_ascii();
                let folded = language.and_then(|language| language.fold(&lower));
                (
                    Guess::Text(folded.unwrap_or(lower)),
                    of_case * if is_unexpected { ACCENT } else { 1.0 },
                )
            }
        };
        Self(CLASSES.iter().enumerate().map(class).collect())
    }

    /// Makes the small letters as unlikely as they are on a board of capitals.
    pub(crate) fn keep_capitals(&self, odds: &mut Odds) {
        let classes = odds.iter_mut().zip(&*CLASSES).skip(BLANK + 1);
        classes
            .filter(|(_, name)| name.chars().all(char::is_lowercase))
            .for_each(|(odds, _)| *odds *= OTHER_CASE);
    }

    pub(crate) fn guesses(&self, odds: &Odds) -> Guesses {
        let mut weights = BTreeMap::new();
        for ((guess, prior), odds) in self.0.iter().zip(odds) {
            *weights.entry(guess).or_insert(0.0) += prior * odds;
        }
        let total: f32 = weights.values().sum();
        let mut guesses = Vec::from_iter(
            weights.into_iter().map(|(guess, weight)| (guess.clone(), weight / total)),
        );
        guesses.sort_by(|a, b| b.1.total_cmp(&a.1));
        guesses
    }
}
