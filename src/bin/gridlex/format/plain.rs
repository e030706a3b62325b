//! Lines of fields between tabs, for scripts.

use gridlex::{Board, Tally};

use super::escape::visible;
use super::{Answer, Ruling, push_joined, push_number, push_path};

/// A larger board is given as its size.
const MAX_PRINTED_CELLS: usize = 1024;

pub fn push_board(board: &Board, out: &mut String) {
    if board.rows() * board.columns() <= MAX_PRINTED_CELLS {
        board.write_notation(out);
    } else {
        out.push_str(&format!("{}x{}", board.rows(), board.columns()));
    }
}

/// The board, the count and the score.
pub fn push_totals(answer: Answer, separator: char, out: &mut String) {
    push_board(answer.board, out);
    out.push(separator);
    push_number(answer.totals.count, out);
    out.push(separator);
    push_number(answer.totals.score, out);
}

pub fn answer(answer: Answer, batch: bool, paths: bool, out: &mut String) {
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
        push_joined(solution.words(), ' ', out, |word, out| out.push_str(word.text()));
    }
    out.push('\n');
}

/// The fields after the guess, and the end of the line.
pub fn push_verdict(ruling: Ruling, separator: char, out: &mut String) {
    out.push(separator);
    out.push_str(ruling.verdict.name());
    if let Some((score, path)) = ruling.on_board {
        out.push(separator);
        push_number(score, out);
        out.push(separator);
        push_path(path.iter().copied(), out);
    }
    out.push('\n');
}

pub fn ruling(ruling: Ruling, out: &mut String) {
    out.push_str(&visible(ruling.guess));
    push_verdict(ruling, '\t', out);
}

pub fn tally(tally: &Tally, out: &mut String) {
    for player in tally.players() {
        out.push_str(&format!("{}\t{}\t{}\n", player.rank, visible(&player.name), player.score));
    }
}
