//! Views of a solution: which of a board's words are wanted, and which of those are familiar.
//!
//! [`Rules`] say what a word is, and are `Copy`. What needs a set of words belongs here.

mod family_safe;

pub(crate) use family_safe::{language_note, rude_words, spotter};

use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::rules::Rules;
use crate::search::{Solution, Solver, Word};

/// The sets of words that a view consults.
pub(crate) struct Query {
    familiar: Option<Dictionary>,
    /// Finds the words to leave out.
    spotter: Option<Solver>,
}

/// What a query makes of one board.
pub(crate) struct View<'a> {
    /// Best first.
    pub words: Vec<Selected<'a>>,
    /// The unwanted words that the board spells, in order, whether or not they would count.
    pub unwanted: Vec<&'a str>,
}

pub(crate) struct Selected<'a> {
    pub word: Word<'a>,
    /// Whether there is a list of familiar words, and it lacks this one.
    pub is_bonus: bool,
}

impl Query {
    pub(crate) fn new(
        rules: Rules,
        familiar: Option<Dictionary>,
        unwanted: Option<Dictionary>,
    ) -> Self {
        Self { familiar, spotter: unwanted.map(|unwanted| spotter(&unwanted, rules)) }
    }

    pub(crate) fn view<'a>(
        &'a mut self,
        board: &Board,
        solution: &'a Solution,
    ) -> Result<View<'a>> {
        let spotted = self.spotter.as_mut().map(|spotter| spotter.list(board)).transpose()?;
        let unwanted: Vec<_> =
            spotted.into_iter().flat_map(Solution::words).map(|word| word.text()).collect();
        let select = |word: Word<'a>| {
            let rank = self.familiar.as_ref().map(|familiar| familiar.rank(word.text()));
            Ok(Selected { word, is_bonus: rank.transpose()? == Some(None) })
        };
        let wanted = |word: &Word| unwanted.binary_search(&word.text()).is_err();
        let words =
            solution.best_first().into_iter().filter(wanted).map(select).collect::<Result<_>>()?;
        Ok(View { words, unwanted })
    }
}
