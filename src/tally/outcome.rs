//! The result of a round. A round may have millions of guesses but few different valid words, so
//! each guess keeps only its text and its verdict, and scores and paths are kept by word.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::check::{Checked, Verdict};
use crate::dictionary::Dictionary;
use crate::search::{Solution, Word};

/// One player's place in a round. [`Tally::guesses`] has the verdicts.
#[derive(Clone, Debug)]
pub struct Standing {
    /// As given, with a number added if another player has the same.
    pub name: String,
    /// From 1; players with equal scores share a rank.
    pub rank: usize,
    /// The sum of the words' scores.
    pub score: u64,
    /// The [`Checked::word`] of each guess, a line each.
    pub(super) words: String,
    pub(super) verdicts: Vec<Verdict>,
}

/// One player's result in full.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// As given, with a number added if another player has the same.
    pub name: String,
    /// From 1; players with equal scores share a rank.
    pub rank: usize,
    /// The sum of the words' scores.
    pub score: u64,
    /// The verdict on each guess, in the order given.
    pub words: Vec<Checked>,
}

/// A valid word that somebody gave.
#[derive(Clone, Debug)]
pub(super) struct FoundWord {
    pub checked: Checked,
    /// The index of the latest player to give it.
    pub finder: usize,
    pub is_shared: bool,
}

/// The result of a round.
#[derive(Clone, Debug)]
pub struct Tally {
    pub(super) standings: Vec<Standing>,
    pub(super) players: OnceLock<Vec<Player>>,
    pub(super) solution: Solution,
    pub(super) finds: HashMap<String, FoundWord>,
    /// The words that are not shown as missed.
    pub(super) rude: Option<Dictionary>,
}

impl Tally {
    /// The players' names and scores, best first. O(1).
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// The verdict on each guess of one of [`Self::standings`], in the order given. O(1) a guess.
    pub fn guesses<'a>(&'a self, player: &'a Standing) -> impl Iterator<Item = Checked> + 'a {
        let words = player.words.split_terminator('\n');
        words.zip(&player.verdicts).map(|(word, &verdict)| match verdict {
            Verdict::Valid => self.finds[word].checked.clone(),
            Verdict::Duplicate | Verdict::Shared => {
                Checked { verdict, score: 0, ..self.finds[word].checked.clone() }
            }
            _ => {
                let word = word.to_owned();
                Checked::new(word, verdict)
            }
        })
    }

    /// The players with all their guesses, best first. The first call is linear in the guesses,
    /// and keeps some 100 bytes for each.
    pub fn players(&self) -> &[Player] {
        let in_full = |standing: &Standing| Player {
            name: standing.name.clone(),
            rank: standing.rank,
            score: standing.score,
            words: self.guesses(standing).collect(),
        };
        self.players.get_or_init(|| self.standings.iter().map(in_full).collect())
    }

    /// The words that nobody found, best first, without obscenities and slurs unless the round is
    /// [uncensored](super::Round::uncensored). O(n log n) in the board's words.
    pub fn missed(&self) -> Vec<Word<'_>> {
        let mut missed = self.solution.best_first();
        missed.retain(|word| !self.finds.contains_key(word.text()));
        if let Some(rude) = &self.rude {
            missed.retain(|word| rude.holds(word.text()).is_ok_and(|is_rude| !is_rude));
        }
        missed
    }

    /// Every word on the board. O(1).
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}
