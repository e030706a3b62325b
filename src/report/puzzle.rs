//! A worksheet's puzzle as JSON.

use super::json::{push_array, push_board, push_cell, push_string};
use crate::worksheet::{HiddenWord, Puzzle};

/// One line of JSON. Linear in the puzzle.
pub fn puzzle(puzzle: &Puzzle) -> String {
    let mut out = "{\"board\":".to_owned();
    push_board(&puzzle.board, &mut out);
    out.push_str(",\"words\":");
    push_array(&puzzle.words, &mut out, push_word);
    if let Some(message) = &puzzle.message {
        out.push_str(",\"message\":");
        push_word(message, &mut out);
    }
    out + &format!(",\"seed\":{},\"index\":{}}}\n", puzzle.seed, puzzle.index)
}

fn push_word(HiddenWord { word, text, clue, path }: &HiddenWord, out: &mut String) {
    out.push_str("{\"word\":");
    push_string(word, out);
    out.push_str(",\"text\":");
    push_string(text, out);
    if let Some(clue) = clue {
        out.push_str(",\"clue\":");
        push_string(clue, out);
    }
    out.push_str(",\"path\":");
    push_array(path.iter().copied(), out, push_cell);
    out.push('}');
}
