//! What a pupil is told about a worksheet's words. Sheets and JSON both take it from here, so that
//! neither gives an answer away.

use crate::generate::hidden_form;
use crate::text::{is_mark, letter_count};
use crate::worksheet::{HiddenWord, Puzzle};

pub(crate) struct Prompts<'a> {
    pub words: Vec<Prompt<'a>>,
    /// The letters in each word of the secret message, if there is one.
    pub message: Option<Vec<usize>>,
}

pub(crate) enum Prompt<'a> {
    /// A word of the bank, whose answer is its path.
    Word { folded: &'a str, text: &'a str },
    /// A word of which the page says nothing.
    Withheld,
    /// A clue to a word or a phrase, with the length of each word of the answer.
    Clue { text: String, lengths: Vec<usize> },
}

impl<'a> Prompts<'a> {
    pub(crate) fn of(puzzle: &'a Puzzle) -> Self {
        let prompt = |word: &'a HiddenWord| match &word.clue {
            Some(clue) => {
                Prompt::Clue { text: blanked(clue, word, puzzle), lengths: lengths(word, puzzle) }
            }
            None if puzzle.no_bank => Prompt::Withheld,
            None => Prompt::Word { folded: &word.word, text: &word.text },
        };
        Self {
            words: puzzle.words.iter().map(prompt).collect(),
            message: puzzle.message.as_ref().map(|message| lengths(message, puzzle)),
        }
    }
}

/// A clue with a gap wherever it spells out its answer, as an example sentence does.
fn blanked(clue: &str, answer: &HiddenWord, puzzle: &Puzzle) -> String {
    let is_letter = |c: char| c.is_alphabetic() || is_mark(c);
    let is_answer = |text: &str| {
        hidden_form(text, puzzle.board.language()).is_ok_and(|folded| folded == answer.word)
    };
    let parts = answer.text.split(|c| !is_letter(c)).filter(|part| !part.is_empty()).count();
    let mut blanked = String::new();
    let mut rest = clue;
    while let Some(start) = rest.find(is_letter) {
        blanked.push_str(&rest[..start]);
        rest = &rest[start..];
        let ends_word =
            |&end: &usize| rest[..end].ends_with(is_letter) && !rest[end..].starts_with(is_letter);
        let places = rest.char_indices().map(|(at, _)| at).chain([rest.len()]);
        let mut ends = places.filter(ends_word).take(parts.max(1));
        let first = ends.clone().next().unwrap_or(rest.len());
        let spelled = ends.find(|&end| is_answer(&rest[..end]));
        blanked.push_str(if spelled.is_some() { "_____" } else { &rest[..first] });
        rest = &rest[spelled.unwrap_or(first)..];
    }
    blanked + rest
}

/// The number of tiles in each word of a phrase.
fn lengths(phrase: &HiddenWord, puzzle: &Puzzle) -> Vec<usize> {
    let language = puzzle.board.language();
    let words = phrase.text.split(' ').filter_map(|word| hidden_form(word, language).ok());
    words.map(|folded| letter_count(&folded)).collect()
}
