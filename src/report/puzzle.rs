//! A worksheet's puzzle as JSON.

use super::json::{push_array, push_board, push_cell, push_string};
use crate::key::Pages;
use crate::key::prompts::{Prompt, Prompts};
use crate::worksheet::{HiddenWord, Puzzle};

/// One line of JSON, with the answers. Linear in the puzzle.
pub fn puzzle(puzzle: &Puzzle) -> String {
    let mut out = opening(puzzle);
    push_array(&puzzle.words, &mut out, push_word);
    if let Some(message) = &puzzle.message {
        out.push_str(",\"message\":");
        push_word(message, &mut out);
    }
    out + &format!(",\"seed\":{},\"index\":{}}}\n", puzzle.seed, puzzle.index)
}

/// As [`puzzle()`], with only what these pages would print. Under [`Pages::Puzzle`] there is no path,
/// a clued word or the message has only its `lengths`, and there is no seed, from which the key could
/// be made again.
pub fn puzzle_pages(puzzle: &Puzzle, pages: Pages) -> String {
    if pages != Pages::Puzzle {
        return self::puzzle(puzzle);
    }
    let prompts = Prompts::of(puzzle);
    let mut out = opening(puzzle);
    push_array(&prompts.words, &mut out, push_prompt);
    if let Some(lengths) = &prompts.message {
        out.push_str(",\"message\":{");
        push_lengths(lengths, &mut out);
        out.push('}');
    }
    out + &format!(",\"index\":{}}}\n", puzzle.index)
}

/// The line up to its list of words.
fn opening(puzzle: &Puzzle) -> String {
    let mut out = "{".to_owned();
    if let Some(title) = puzzle.title() {
        out.push_str("\"title\":");
        push_string(title, &mut out);
        out.push(',');
    }
    out.push_str("\"board\":");
    push_board(&puzzle.board, &mut out);
    out + ",\"words\":"
}

fn push_word(HiddenWord { word, text, clue, path }: &HiddenWord, out: &mut String) {
    out.push('{');
    push_spellings(word, text, out);
    if let Some(clue) = clue {
        out.push_str(",\"clue\":");
        push_string(clue, out);
    }
    out.push_str(",\"path\":");
    push_array(path.iter().copied(), out, push_cell);
    out.push('}');
}

fn push_prompt(prompt: &Prompt, out: &mut String) {
    out.push('{');
    match prompt {
        Prompt::Word { folded, text } => push_spellings(folded, text, out),
        Prompt::Withheld => {}
        Prompt::Clue { text, lengths } => {
            out.push_str("\"clue\":");
            push_string(text, out);
            out.push(',');
            push_lengths(lengths, out);
        }
    }
    out.push('}');
}

fn push_spellings(folded: &str, text: &str, out: &mut String) {
    out.push_str("\"word\":");
    push_string(folded, out);
    out.push_str(",\"text\":");
    push_string(text, out);
}

fn push_lengths(lengths: &[usize], out: &mut String) {
    out.push_str("\"lengths\":");
    push_array(lengths, out, |length, out| out.push_str(&length.to_string()));
}
