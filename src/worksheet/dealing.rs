//! Dealing the words of a long list to a series of puzzles.
//!
//! The list is shuffled and dealt out, again and again, so no word has been used twice more than
//! another at any point.

use crate::generate::{Purpose, Random};

/// Gives each puzzle's words in turn, as indices in order.
pub(super) struct Dealer {
    seed: u64,
    words: usize,
    hand: usize,
    /// The number of the next shuffle.
    round: u64,
    /// What is left of the last one, the next word last.
    deck: Vec<usize>,
}

impl Dealer {
    /// It starts with puzzle `first`. `hand` is at most `words`.
    pub(super) fn new(seed: u64, words: usize, hand: usize, first: u64) -> Self {
        // After each `period` puzzles no word is left over, so only the puzzles since then matter.
        let period = (1..words)
            .find(|puzzles| (puzzles * hand).is_multiple_of(words))
            .unwrap_or(words)
            .max(1);
        let rounds_in_period = (period * hand / words.max(1)) as u64;
        let round = first / period as u64 * rounds_in_period;
        let mut dealer = Self { seed, words, hand, round, deck: Vec::new() };
        (0..first % period as u64).for_each(|_| _ = dealer.deal());
        dealer
    }

    pub(super) fn deal(&mut self) -> Vec<usize> {
        let mut hand = self.deck.split_off(self.deck.len().saturating_sub(self.hand));
        if hand.len() < self.hand {
            self.deck.extend(0..self.words);
            Random::new(self.seed, Purpose::Dealing, self.round, 0).shuffle(&mut self.deck);
            self.round += 1;
            while hand.len() < self.hand {
                let new = self.deck.iter().rposition(|word| !hand.contains(word));
                hand.push(self.deck.remove(new.expect("a hand is no larger than the list")));
            }
        }
        hand.sort_unstable();
        hand
    }
}
