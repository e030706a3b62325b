//! Output for people.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::report::{self, Answer, AnswerWriter, Format, Remarks, visible};
use crate::{
    Board, Cell, Checked, Dictionary, Doubt, Misplaced, Problem, Tally, Totals, Verdict, Word,
};
use unicode_width::UnicodeWidthStr;

use super::layout::{BAD, BOLD, DIM, GOOD, Terminal, UNSURE, padded};
use crate::report::{counted, grouped};

const BEST_WORDS: usize = 5;
const MISSED_WORDS: usize = 12;

/// `B1 A1 A2`.
pub fn cell_names(path: impl IntoIterator<Item = impl Display>) -> String {
    path.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn totals(totals: Totals) -> String {
    format!("{}, {}", counted(totals.count, "word"), counted(totals.score, "point"))
}

/// One board of a batch, without its words.
pub fn summary_line(board: &Board, totals: Totals, out: &mut String) {
    let mut name = String::new();
    report::plain::push_board(board, &mut name);
    let room = board.rows() * (board.columns() + 1) + 2;
    out.push_str(&format!("{}  {}\n", padded(&name, room.min(80)), self::totals(totals)));
}

pub fn answer(answer: Answer, writer: &AnswerWriter, terminal: Terminal, out: &mut String) {
    if writer.batch && writer.summary && answer.origin.is_none() {
        return summary_line(answer.board, answer.totals, out);
    }
    let totals = totals(answer.totals);
    terminal.grid(answer.board, &[], out);
    if let Some(solution) = answer.words {
        let path = |word: Word| writer.paths.then(|| cell_names(word.path()));
        groups(solution.words().map(|word| (word, word.score(), path(word))), terminal, out);
    }
    if answer.origin.is_some() {
        out.push_str(&format!("   {}\n   {totals}\n\n", answer.board));
        return;
    }
    terminal.heading(totals, out);
    if let Some(solution) = answer.words.filter(|_| answer.totals.count > BEST_WORDS) {
        let mut line = "Best:".to_owned();
        let mut separator = " ";
        for word in solution.best_first().into_iter().take(BEST_WORDS) {
            let item = format!("{separator}{} ({})", word.spelled(), word.score());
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

/// Words with their scores and any paths, by length, so that the longest end up beside the prompt.
pub fn groups<'a>(
    words: impl Iterator<Item = (Word<'a>, u64, Option<String>)>,
    terminal: Terminal,
    out: &mut String,
) {
    let mut groups: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    words.for_each(|entry| groups.entry(entry.0.letters()).or_default().push(entry));
    for (letters, words) in groups {
        let score = words[0].1;
        let alike = words.iter().all(|&(_, other, _)| other == score);
        let each =
            if alike { format!(", {} each", counted(score, "point")) } else { String::new() };
        let heading = terminal.paint(BOLD, counted(letters, "letter"));
        let detail = terminal.paint(DIM, format!("({}{each})", counted(words.len(), "word")));
        out.push_str(&format!("\n{heading} {detail}\n"));
        let item = |(word, score, path): &(Word, u64, Option<String>)| {
            let mut item =
                if alike { word.spelled() } else { format!("{} {score}", word.spelled()) };
            item.extend(path.iter().flat_map(|path| ["  ", path, "  "]));
            item
        };
        terminal.columns(words.iter().map(item), out);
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
        Verdict::BadPath => "not a path: each step must go to a touching tile",
        Verdict::Duplicate => "given before",
        Verdict::Shared => "shared with another player",
        _ => verdict.name(),
    }
    .to_owned()
}

pub fn verdict(
    guess: &str,
    checked: &Checked,
    remarks: &Remarks,
    min_length: usize,
    terminal: Terminal,
    out: &mut String,
) {
    let mark = match checked.verdict {
        Verdict::Valid => terminal.paint(GOOD, "✓"),
        Verdict::Undecided => terminal.paint(UNSURE, "?"),
        _ => terminal.paint(BAD, "✗"),
    };
    let guess = padded(&visible(guess), 14);
    let times = remarks.times.map_or(String::new(), |times| format!("{:>9}× ", grouped(times)));
    let reason = match checked.misplaced {
        Some(Misplaced { cell, only }) => {
            format!("the tile on {cell} can only {} a word", only.name())
        }
        None => reason(checked.verdict, min_length),
    };
    out.push_str(&format!("{mark} {times}{guess} {reason}"));
    if checked.verdict == Verdict::Valid && !checked.path.is_empty() {
        let cells = terminal.paint(DIM, cell_names(&checked.path));
        out.push_str(&format!(", {:<10} {cells}", counted(checked.score, "point")));
    }
    out.extend((checked.is_familiar == Some(false)).then_some("  (a bonus word)"));
    for flag in remarks.flags.unwrap_or_default().names() {
        out.push_str(&format!("  {}", terminal.paint(UNSURE, format!("[{flag}]"))));
    }
    let suggestions = Vec::from_iter(remarks.suggestions.iter().flatten().map(|it| &*it.spelling));
    if !suggestions.is_empty() {
        out.push_str(&format!("  (perhaps {})", suggestions.join(", ")));
    }
    out.push('\n');
}

/// How far a guess that failed could be traced.
pub fn traced(checked: &Checked, start: &str, path: &[Cell], out: &mut String) {
    let cells = cell_names(path);
    out.push_str(&match start {
        "" => "  No tile starts it.\n".to_owned(),
        _ if start == checked.word => format!("  It can be traced in full: {cells}\n"),
        _ => format!("  It can be traced as far as \"{start}\": {cells}\n"),
    });
}

pub fn error(line: u64, error: &str, terminal: Terminal, out: &mut String) {
    out.push_str(&format!("{} line {line}: {}\n", terminal.paint(BAD, "error:"), visible(error)));
}

pub fn doubt(doubt: &Doubt, terminal: Terminal) -> String {
    let problem = match (doubt.problem, doubt.first_line) {
        (_, Some(first)) => &format!("already on line {first}"),
        (Problem::NotLetters, _) => "not only letters, so it is skipped",
        (Problem::TooLong, _) => "too long, so it is skipped",
        (Problem::MixedScripts, _) => {
            &format!("letters of two scripts: {}", doubt.entry.escape_default())
        }
        (Problem::Invisible, _) => {
            &format!("an invisible character: {}", doubt.entry.escape_default())
        }
        (Problem::Garbled, _) => "garbled by a wrong encoding",
        (problem, _) => problem.name(),
    };
    let line = terminal.paint(DIM, format!("line {:<7}", doubt.line));
    format!("{line} {} {problem}\n", padded(&visible(&doubt.entry), 20))
}

pub fn info(dictionary: &Dictionary) -> String {
    let fields = report::info(Format::Plain, dictionary);
    let fields = fields.lines().filter_map(|line| line.split_once('\t'));
    fields.map(|(label, value)| format!("{label:<12} {value}\n")).collect()
}

/// In small pieces, since there may be millions of guesses.
pub fn tally(
    tally: &Tally,
    board: &Board,
    min_length: usize,
    terminal: Terminal,
) -> impl Iterator<Item = String> {
    let mut grid = String::new();
    terminal.grid(board, &[], &mut grid);
    let players = tally.standings().iter().flat_map(move |player| {
        let name = format!("\n{}\n", terminal.paint(BOLD, visible(&player.name)));
        std::iter::once(name).chain(tally.guesses(player).map(move |word| {
            let mut line = "  ".to_owned();
            verdict(&word.word, &word, &Remarks::default(), min_length, terminal, &mut line);
            line
        }))
    });
    let mut end = String::new();
    tally_end(tally, terminal, &mut end);
    std::iter::once(grid).chain(players).chain([end])
}

/// The missed words and the scores.
fn tally_end(tally: &Tally, terminal: Terminal, out: &mut String) {
    let missed = tally.missed();
    if !missed.is_empty() {
        let count = format!("({})", counted(missed.len(), "word"));
        let title = terminal.paint(BOLD, "Best words nobody found");
        out.push_str(&format!("\n{title} {}\n", terminal.paint(DIM, count)));
        let with_score = |word: Word| format!("{} {}", word.spelled(), word.score());
        terminal.columns(missed.into_iter().take(MISSED_WORDS).map(with_score), out);
    }
    terminal.heading("Result", out);
    let width =
        tally.standings().iter().map(|player| visible(&player.name).width()).max().unwrap_or(0);
    for player in tally.standings() {
        let name = padded(&visible(&player.name), width);
        let line = format!("{}. {name}  {}", player.rank, counted(player.score, "point"));
        let line = if player.rank == 1 { terminal.paint(GOOD, line) } else { line };
        out.extend(["  ", &line, "\n"]);
    }
}
