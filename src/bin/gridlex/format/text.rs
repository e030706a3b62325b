//! Output for people.

use std::collections::BTreeMap;

use gridlex::{Board, Cell, Solution, Tally, Verdict, Word};
use unicode_width::UnicodeWidthStr;

use super::escape::visible;
use super::terminal::{BAD, BOLD, DIM, GOOD, UNSURE, counted, padded};
use super::{Answer, AnswerWriter, Ruling, RulingWriter, plain, push_path};

const BEST_WORDS: usize = 5;
const MISSED_WORDS: usize = 12;

/// Every real spelling: `côte/côté`.
fn spelled(word: Word) -> String {
    let spellings = word.spellings().collect::<Vec<_>>().join("/");
    if spellings.is_empty() { word.text().to_owned() } else { spellings }
}

fn with_score(word: Word) -> String {
    format!("{} {}", spelled(word), word.score())
}

pub fn answer(answer: Answer, writer: &AnswerWriter, out: &mut String) {
    let terminal = writer.terminal;
    let totals = format!(
        "{}, {}",
        counted(answer.totals.count, "word"),
        counted(answer.totals.score, "point")
    );
    if writer.batch && writer.summary && answer.origin.is_none() {
        let mut board = String::new();
        plain::push_board(answer.board, &mut board);
        let room = answer.board.rows() * (answer.board.columns() + 1) + 2;
        out.push_str(&format!("{}  {totals}\n", padded(&board, room.min(80))));
        return;
    }
    terminal.grid(answer.board, &[], out);
    if let Some(solution) = answer.words {
        groups(solution, writer, out);
    }
    if answer.origin.is_some() {
        out.push_str(&format!("   {}\n   {totals}\n\n", answer.board));
        return;
    }
    out.push_str(&format!("\n{}\n", terminal.paint(BOLD, totals)));
    if let Some(solution) = answer.words.filter(|_| answer.totals.count > BEST_WORDS) {
        let (mut line, mut separator) = ("Best:".to_owned(), " ");
        for word in solution.best_first().into_iter().take(BEST_WORDS) {
            let item = format!("{separator}{} ({})", spelled(word), word.score());
            if line.width() + item.width() <= terminal.width || separator == " " {
                line += &item;
            }
            separator = ", ";
        }
        out.extend([&line, "\n"]);
    }
    if writer.batch {
        out.push('\n');
    }
}

/// The words by length, so that the longest end up beside the prompt.
fn groups(solution: &Solution, writer: &AnswerWriter, out: &mut String) {
    let mut groups: BTreeMap<usize, Vec<Word>> = BTreeMap::new();
    solution.words().for_each(|word| groups.entry(word.letters()).or_default().push(word));
    for (letters, words) in groups {
        let score = words[0].score();
        let alike = words.iter().all(|word| word.score() == score);
        let each =
            if alike { format!(", {} each", counted(score, "point")) } else { String::new() };
        let heading = writer.terminal.paint(BOLD, counted(letters, "letter"));
        let detail =
            writer.terminal.paint(DIM, format!("({}{each})", counted(words.len(), "word")));
        out.push_str(&format!("\n{heading} {detail}\n"));
        let item = |&word: &Word| {
            let mut item = if alike { spelled(word) } else { with_score(word) };
            if writer.paths {
                item.push_str("  ");
                push_path(word.path(), &mut item);
                item.push_str("  ");
            }
            item
        };
        writer.terminal.columns(&words.iter().map(item).collect::<Vec<_>>(), out);
    }
}

fn reason(verdict: Verdict, min_length: usize) -> String {
    match verdict {
        Verdict::TooShort => {
            return format!("too short: a word needs {}", counted(min_length, "letter"));
        }
        Verdict::NotAWord => "not in the dictionary",
        Verdict::NotOnBoard => "not on the board",
        Verdict::TileReused => "needs a tile twice",
        Verdict::Undecided => "undecided: the step budget ran out (--no-limit lifts it)",
        Verdict::Duplicate => "given before",
        Verdict::Shared => "shared with another player",
        _ => verdict.name(),
    }
    .to_owned()
}

pub fn ruling(ruling: Ruling, writer: &RulingWriter, out: &mut String) {
    let terminal = writer.terminal;
    let mark = match ruling.verdict {
        Verdict::Valid => terminal.paint(GOOD, "✓"),
        Verdict::Undecided => terminal.paint(UNSURE, "?"),
        _ => terminal.paint(BAD, "✗"),
    };
    let guess = padded(&visible(ruling.guess), 14);
    out.push_str(&format!("{mark} {guess} {}", reason(ruling.verdict, writer.min_length)));
    if let Some((score, path)) = ruling.on_board.filter(|_| ruling.verdict == Verdict::Valid) {
        let mut cells = String::new();
        push_path(path.iter().copied(), &mut cells);
        out.push_str(&format!(", {:<10} {}", counted(score, "point"), terminal.paint(DIM, cells)));
    }
    out.push('\n');
}

/// A lone guess, with its path drawn, or as much of it as could be traced.
pub fn lone_ruling(
    ruled: Ruling,
    board: &Board,
    traced: (&str, &[Cell]),
    writer: &RulingWriter,
    out: &mut String,
) {
    let (start, path) = traced;
    writer.terminal.grid(board, path, out);
    out.push('\n');
    ruling(ruled, writer, out);
    if ruled.verdict == Verdict::Valid {
        return;
    }
    let mut cells = String::new();
    push_path(path.iter().copied(), &mut cells);
    out.push_str(&match start {
        "" => "  No tile starts it.\n".to_owned(),
        _ if start == ruled.word => format!("  It can be traced in full: {cells}\n"),
        _ => format!("  It can be traced as far as \"{start}\": {cells}\n"),
    });
}

pub fn tally(tally: &Tally, board: &Board, writer: &RulingWriter, out: &mut String) {
    let terminal = writer.terminal;
    terminal.grid(board, &[], out);
    for player in tally.players() {
        out.push_str(&format!("\n{}\n", terminal.paint(BOLD, visible(&player.name))));
        for word in &player.words {
            out.push_str("  ");
            ruling(Ruling::new(&word.word, word), writer, out);
        }
    }
    let missed = tally.missed();
    if !missed.is_empty() {
        let count =
            format!("({} of {})", missed.len(), counted(tally.solution().totals().count, "word"));
        out.push_str(&format!(
            "\n{} {}\n",
            terminal.paint(BOLD, "Best words nobody found"),
            terminal.paint(DIM, count)
        ));
        terminal.columns(
            &missed.into_iter().take(MISSED_WORDS).map(with_score).collect::<Vec<_>>(),
            out,
        );
    }
    out.push_str(&format!("\n{}\n", terminal.paint(BOLD, "Result")));
    let width =
        tally.players().iter().map(|player| visible(&player.name).width()).max().unwrap_or(0);
    for player in tally.players() {
        let line = format!(
            "{}. {}  {}",
            player.rank,
            padded(&visible(&player.name), width),
            counted(player.score, "point")
        );
        out.push_str(&format!(
            "  {}\n",
            if player.rank == 1 { terminal.paint(GOOD, line) } else { line }
        ));
    }
}
