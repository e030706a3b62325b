//! One object a line. It is written directly, since a batch prints millions of words a second.

use super::buffer::buffered;
use super::escape::is_unsafe;
use super::paths::CellNames;
use super::{Answer, Origin, push_joined, push_number};
use crate::board::{Board, Cell};
use crate::check::{Checked, Misplaced};
use crate::dictionary::Dictionary;
use crate::rules::Rules;
use crate::search::{Solution, Word};
use crate::tally::Tally;

/// Also escapes what JSON allows but a terminal would obey.
pub(super) fn push_string(text: &str, out: &mut String) {
    let needs_escape = |c| c == '"' || c == '\\' || is_unsafe(c);
    out.push('"');
    if text.contains(needs_escape) {
        for c in text.chars() {
            match c {
                '"' | '\\' => out.extend(['\\', c]),
                _ if is_unsafe(c) => out.push_str(&format!("\\u{:04x}", c as u32)),
                _ => out.push(c),
            }
        }
    } else {
        out.push_str(text);
    }
    out.push('"');
}

#[inline]
pub(super) fn push_array<T>(
    items: impl IntoIterator<Item = T>,
    out: &mut String,
    push: impl FnMut(T, &mut String),
) {
    out.push('[');
    push_joined(items, ',', out, push);
    out.push(']');
}

#[inline]
pub(super) fn push_cell(cell: Cell, out: &mut String) {
    out.push('[');
    push_number(cell.row, out);
    out.push(',');
    push_number(cell.column, out);
    out.push(']');
}

pub(super) fn push_board(board: &Board, out: &mut String) {
    push_array(0..board.rows(), out, |row, out| {
        push_array(0..board.columns(), out, |column, out| {
            let tile = board.tile(Cell { row, column });
            out.push('"');
            tile.text().chars().chain(tile.multipliers().chars()).for_each(|c| out.push(c));
            out.push('"');
        });
    });
}

/// Opens an object for a word, and leaves it open.
pub(super) fn open_word<'a>(
    word: &str,
    spellings: impl Iterator<Item = &'a str>,
    out: &mut String,
) {
    out.push_str("{\"word\":");
    push_string(word, out);
    push_spellings(spellings, out);
}

#[inline]
fn push_spellings<'a>(spellings: impl Iterator<Item = &'a str>, out: &mut String) {
    let mut spellings = spellings.peekable();
    if spellings.peek().is_some() {
        out.push_str(",\"spellings\":");
        push_array(spellings, out, push_string);
    }
}

/// Some words of `solution`, as an array.
#[inline]
fn push_words<'a>(
    solution: &Solution,
    words: impl IntoIterator<Item = Word<'a>>,
    out: &mut String,
) {
    static NAMES: CellNames<{ "[0,0],".len() }> = CellNames::new(push_cell, ',');
    let paths = NAMES.writer(solution);
    let has_spellings = solution.has_spellings();
    out.push('[');
    buffered(out, |out| {
        for word in words {
            // A dictionary's words are letters, which need no escapes.
            out.push("{\"word\":\"");
            out.push_word(word);
            out.push("\"");
            if has_spellings(&word) {
                push_spellings(word.spellings(), out.flushed());
            }
            out.push(",\"score\":");
            out.push_number(word.score());
            out.push(",\"path\":[");
            paths.write(word, out);
            out.push("]},");
        }
    });
    out.truncate(out.len() - usize::from(out.ends_with(',')));
    out.push(']');
}

pub(super) fn setting(dictionary: &Dictionary, rules: &Rules) -> String {
    let mut out = format!(",\"rules\":\"{}\",\"dictionary\":{{\"name\":", rules.label());
    push_string(dictionary.name(), &mut out);
    out + &format!(",\"fingerprint\":\"{}\"}}", dictionary.fingerprint())
}

pub(super) fn answer(answer: Answer, setting: &str, out: &mut String) {
    open_answer(answer, setting, out);
    out.push_str("}\n");
}

/// Opens an object for a board, and leaves it open.
pub(super) fn open_answer(answer: Answer, setting: &str, out: &mut String) {
    out.push_str("{\"board\":");
    push_board(answer.board, out);
    out.push_str(setting);
    if let Some(Origin { seed, index }) = answer.origin {
        out.push_str(&format!(",\"seed\":{seed},\"index\":{index}"));
    }
    out.push_str(",\"count\":");
    push_number(answer.totals.count, out);
    out.push_str(",\"score\":");
    push_number(answer.totals.score, out);
    if let Some(solution) = answer.words {
        out.push_str(",\"words\":");
        push_words(solution, solution.words(), out);
    }
}

pub(super) fn push_familiar(is_familiar: Option<bool>, out: &mut String) {
    if let Some(is_familiar) = is_familiar {
        out.push_str(if is_familiar { ",\"familiar\":true" } else { ",\"familiar\":false" });
    }
}

pub(super) fn push_definition(definition: Option<&str>, out: &mut String) {
    if let Some(definition) = definition {
        out.push_str(",\"definition\":");
        push_string(definition, out);
    }
}

/// Opens an object for a verdict, and leaves it open.
fn open_verdict(checked: &Checked, has_board: bool, out: &mut String) {
    open_word(&checked.word, std::iter::empty(), out);
    out.extend([",\"verdict\":\"", checked.verdict.name(), "\""]);
    if has_board {
        out.push_str(",\"score\":");
        push_number(checked.score, out);
        out.push_str(",\"path\":");
        push_array(checked.path.iter().copied(), out, push_cell);
    }
}

/// Opens an object for a guess, and leaves it open.
pub(super) fn open_guess(guess: &str, checked: &Checked, has_board: bool, out: &mut String) {
    open_verdict(checked, has_board, out);
    out.push_str(",\"guess\":");
    push_string(guess, out);
}

pub(super) fn push_misplaced(misplaced: Option<Misplaced>, out: &mut String) {
    if let Some(Misplaced { cell, only }) = misplaced {
        out.push_str(",\"misplaced\":{\"cell\":");
        push_cell(cell, out);
        out.extend([",\"only\":\"", only.name(), "\"}"]);
    }
}

pub(super) fn tally(tally: &Tally) -> impl Iterator<Item = String> {
    let item_start = |index| if index == 0 { String::new() } else { ",".to_owned() };
    let players = tally.standings().iter().enumerate().flat_map(move |(index, player)| {
        let mut head = item_start(index) + "{\"name\":";
        push_string(&player.name, &mut head);
        head.push_str(&format!(",\"rank\":{},\"score\":{},\"words\":[", player.rank, player.score));
        let guesses = tally.guesses(player).enumerate().map(move |(index, word)| {
            let mut item = item_start(index);
            item.reserve(64);
            open_verdict(&word, true, &mut item);
            item + "}"
        });
        std::iter::once(head).chain(guesses).chain(["]}".to_owned()])
    });
    let mut end = "],\"missed\":".to_owned();
    push_words(tally.solution(), tally.missed(), &mut end);
    std::iter::once("{\"players\":[".to_owned()).chain(players).chain([end + "}\n"])
}
