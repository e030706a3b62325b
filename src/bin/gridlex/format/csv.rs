//! Tables with a header row, safe to open in a spreadsheet.

use gridlex::Tally;

use super::escape::visible;
use super::{Answer, Ruling, plain, push_joined, push_number, push_path};

/// Writes users' text as one cell. An apostrophe goes before anything that could start a formula.
pub fn push_text(text: &str, out: &mut String) {
    let is_formula =
        |text: &str| text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let text = visible(text);
    if !is_formula(&text) && !text.contains([',', ';', '"']) {
        out.push_str(&text);
        return;
    }
    out.push('"');
    // Where the list separator is a semicolon, a spreadsheet may cut the cell there.
    push_joined(text.split(';'), ';', out, |part, out| {
        out.extend(is_formula(part.trim_start_matches('"')).then_some('\''));
        out.push_str(&part.replace('"', "\"\""));
    });
    out.push('"');
}

pub fn answer_header(summary: bool, batch: bool) -> &'static str {
    match (summary, batch) {
        (true, _) => "board,count,score\n",
        (false, true) => "board,word,score,path,spellings\n",
        (false, false) => "word,score,path,spellings\n",
    }
}

pub fn answer(answer: Answer, batch: bool, out: &mut String) {
    let Some(solution) = answer.words else {
        plain::push_totals(answer, ',', out);
        out.push('\n');
        return;
    };
    let mut board = String::new();
    if batch {
        plain::push_board(answer.board, &mut board);
        board.push(',');
        // A board with no words still has a row, or it would seem never to have been solved.
        if answer.totals.count == 0 {
            out.extend([&board, ",0,,\n"]);
        }
    }
    for word in solution.words() {
        out.extend([&board, word.text(), ","]);
        push_number(word.score(), out);
        out.push(',');
        push_path(word.path(), out);
        out.push(',');
        push_joined(word.spellings(), ' ', out, |spelling, out| out.push_str(spelling));
        out.push('\n');
    }
}

pub fn ruling_header(on_board: bool) -> &'static str {
    if on_board { "guess,verdict,score,path\n" } else { "guess,verdict\n" }
}

pub fn ruling(ruling: Ruling, out: &mut String) {
    push_text(ruling.guess, out);
    plain::push_verdict(ruling, ',', out);
}

pub fn tally(tally: &Tally, out: &mut String) {
    out.push_str("player,rank,total,word,verdict,score\n");
    for player in tally.players() {
        let mut standing = String::new();
        push_text(&player.name, &mut standing);
        standing.push_str(&format!(",{},{},", player.rank, player.score));
        if player.words.is_empty() {
            out.extend([&standing, ",,0\n"]);
        }
        for word in &player.words {
            out.push_str(&standing);
            push_text(&word.word, out);
            out.push_str(&format!(",{},{}\n", word.verdict, word.score));
        }
    }
    for word in tally.missed() {
        out.push_str(&format!(",,,{},missed,{}\n", word.text(), word.score()));
    }
}
