//! All that a pupil is told of a worksheet's words. Every format of the puzzle takes it from here.

use crate::text::letter_count;
use crate::worksheet::{HiddenWord, Puzzle, hidden_form};

pub(crate) struct Prompts<'a> {
    pub words: Vec<Prompt<'a>>,
    /// The letters in each word of the secret message, if there is one.
    pub message: Option<Vec<usize>>,
}

pub(crate) enum Prompt<'a> {
    /// A word of the bank, whose answer is its path.
    Word { folded: &'a str, text: &'a str },
    /// It stands for a word or a phrase, of which only the lengths are given.
    Clue { text: &'a str, lengths: Vec<usize> },
}

impl<'a> Prompts<'a> {
    pub(crate) fn of(puzzle: &'a Puzzle) -> Self {
        let prompt = |word: &'a HiddenWord| match &word.clue {
            Some(text) => Prompt::Clue { text, lengths: lengths(word, puzzle) },
            None => Prompt::Word { folded: &word.word, text: &word.text },
        };
        Self {
            words: puzzle.words.iter().map(prompt).collect(),
            message: puzzle.message.as_ref().map(|message| lengths(message, puzzle)),
        }
    }
}

/// The tiles that each word of a phrase takes.
fn lengths(phrase: &HiddenWord, puzzle: &Puzzle) -> Vec<usize> {
    let language = puzzle.board.language();
    let words = phrase.text.split(' ').filter_map(|word| hidden_form(word, language).ok());
    words.map(|folded| letter_count(&folded)).collect()
}
