//! Tables with a header row, safe to open in a spreadsheet.

use super::buffer::buffered;
use super::escape::visible;
use super::paths::CellNames;
use super::{Answer, plain, push_cell, push_joined};
use crate::tally::Tally;

/// Writes users' text as one cell. An apostrophe goes before anything that could start a formula.
pub(super) fn push_text(text: &str, out: &mut String) {
    let text = visible(text);
    if !is_formula(&text) && !text.contains([',', ';', '"']) {
        return out.push_str(&text);
    }
    // Where the list separator is a semicolon, a spreadsheet may cut the cell there.
    push_quoted(&text, &[';'], out);
}

/// The same for a cell of the user's own table, which keeps its tabs and line breaks.
pub(super) fn push_kept(text: &str, delimiter: char, out: &mut String) {
    let mut shown = String::new();
    for piece in text.split_inclusive(['\n', '\t']) {
        let line = piece.trim_end_matches(['\n', '\t']);
        shown.extend([&visible(line), &piece[line.len()..]]);
    }
    // A spreadsheet that expects another delimiter cuts the cell at that, and at its line breaks.
    let cuts: &[char] = if delimiter == ',' { &[';', '\t', '\n'] } else { &[',', ';', '\t', '\n'] };
    if shown.contains([delimiter, '"', '\n']) || shown.split(cuts).any(is_formula) {
        push_quoted(&shown, cuts, out);
    } else {
        out.push_str(&shown);
    }
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// No formula starts at the start of the cell, or after any of `cuts`.
fn push_quoted(text: &str, cuts: &[char], out: &mut String) {
    out.push('"');
    for part in text.split_inclusive(cuts) {
        out.extend(is_formula(part.trim_start_matches('"')).then_some('\''));
        out.push_str(&part.replace('"', "\"\""));
    }
    out.push('"');
}

/// What ends a row that is no error.
pub(super) fn row_end(has_error_column: bool) -> &'static str {
    if has_error_column { ",\n" } else { "\n" }
}

pub(super) fn answer(answer: Answer, batch: bool, end: &str, out: &mut String) {
    let Some(solution) = answer.words else {
        plain::push_totals(answer, ',', out);
        out.push_str(end);
        return;
    };
    let mut board = String::new();
    if batch {
        plain::push_board(answer.board, &mut board);
        board.push(',');
        // A board with no words still has a row, or it would seem never to have been solved.
        if answer.totals.count == 0 {
            out.extend([&board, ",0,,", end]);
        }
    }
    static NAMES: CellNames<{ "A1 ".len() }> = CellNames::new(push_cell, ' ');
    let paths = NAMES.writer(solution);
    let has_spellings = solution.has_spellings();
    buffered(out, |out| {
        for word in solution.words() {
            out.push(&board);
            out.push_word(word);
            out.push(",");
            out.push_number(word.score());
            out.push(",");
            paths.write(word, out);
            out.push(",");
            if has_spellings(&word) {
                let push = |spelling, out: &mut String| out.push_str(spelling);
                push_joined(word.spellings(), ' ', out.flushed(), push);
            }
            out.push(end);
        }
    });
}

pub(super) fn tally(tally: &Tally) -> impl Iterator<Item = String> {
    let players = tally.standings().iter().flat_map(|player| {
        let mut standing = String::new();
        push_text(&player.name, &mut standing);
        standing.push_str(&format!(",{},{},", player.rank, player.score));
        let idle = tally.guesses(player).next().is_none().then(|| format!("{standing},,0\n"));
        let guesses = tally.guesses(player).map(move |word| {
            let mut row = standing.clone();
            push_text(&word.word, &mut row);
            row + &format!(",{},{}\n", word.verdict, word.score)
        });
        guesses.chain(idle)
    });
    let missed = tally.missed().into_iter();
    let missed = missed.map(|word| format!(",,,{},missed,{}\n", word.text(), word.score()));
    std::iter::once("player,rank,total,word,verdict,score\n".to_owned())
        .chain(players)
        .chain(missed)
}
