//! Lines of fields between tabs, for scripts.

use super::buffer::buffered;
use super::escape::visible;
use super::{Answer, push_number, push_path};
use crate::board::Board;
use crate::check::Checked;
use crate::tally::Tally;

/// A larger board is given as its size.
const MAX_PRINTED_CELLS: usize = 1024;

pub(super) fn push_board(board: &Board, out: &mut String) {
    if board.rows() * board.columns() <= MAX_PRINTED_CELLS {
        board.write_notation(out);
    } else {
        out.push_str(&format!("{}x{}", board.rows(), board.columns()));
    }
}

/// The board, the count and the score.
pub(super) fn push_totals(answer: Answer, separator: char, out: &mut String) {
    push_board(answer.board, out);
    out.push(separator);
    push_number(answer.totals.count, out);
    out.push(separator);
    push_number(answer.totals.score, out);
}

pub(super) fn answer(answer: Answer, batch: bool, paths: bool, out: &mut String) {
    if let Some(solution) = answer.words.filter(|_| !batch) {
        for word in solution.words() {
            out.push_str(word.text());
            if paths {
                out.push('\t');
                push_path(word.path(), out);
            }
            out.push('\n');
        }
        return;
    }
    push_totals(answer, '\t', out);
    if let Some(solution) = answer.words {
        out.push('\t');
        buffered(out, |out| {
            for word in solution.words() {
                out.push_word(word);
                out.push(" ");
            }
        });
        out.truncate(out.len() - usize::from(out.ends_with(' ')));
    }
    out.push('\n');
}

/// The line of [`answer`] for a batch, from words that are joined already.
pub(super) fn joined_answer(answer: Answer, words: &str, out: &mut String) {
    push_totals(answer, '\t', out);
    out.extend(["\t", words, "\n"]);
}

/// The fields after the guess.
pub(super) fn push_verdict(checked: &Checked, has_board: bool, separator: char, out: &mut String) {
    out.push(separator);
    out.push_str(checked.verdict.name());
    if has_board {
        out.push(separator);
        push_number(checked.score, out);
        out.push(separator);
        push_path(checked.path.iter().copied(), out);
    }
}

pub(super) fn tally(tally: &Tally) -> impl Iterator<Item = String> {
    let players = tally.standings().iter();
    players.map(|player| format!("{}\t{}\t{}\n", player.rank, visible(&player.name), player.score))
}
