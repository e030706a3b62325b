//! A solved word search: its grid with only the entries, and where each of them lies.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::layout::{BAD, BOLD, DIM, GOOD, Terminal, UNSURE, cells, padded};
use crate::board::{Cell, capitalised};
use crate::find::{Findings, MissingEntry};
use crate::report::{counted, grouped, visible};

/// More than these are only counted.
const MAX_SHOWN_PLACES: usize = 8;
const MAX_SHOWN_LEFTOVERS: usize = 2_500;
const MAX_NAME_WIDTH: usize = 24;

pub fn write(findings: &Findings, terminal: Terminal) -> String {
    let mut out = String::new();
    if let Some(title) = findings.title() {
        out.push_str(&format!("{}\n\n", terminal.paint(BOLD, visible(title))));
    }
    grid(findings, terminal, &mut out);
    let names = findings
        .found()
        .iter()
        .map(|it| &it.text)
        .chain(findings.missing().iter().map(|it| &it.text));
    let width = names.clone().map(|name| name.width()).max().unwrap_or(0).min(MAX_NAME_WIDTH);
    let lead = |name: &str| format!("  {}  ", padded(&visible(name), width));
    let total = counted(names.count(), "word");
    terminal
        .heading(format!("Found {} of {total}", grouped(findings.found().len() as u64)), &mut out);
    for entry in findings.found() {
        let shown = entry.paths.iter().take(MAX_SHOWN_PLACES).map(|path| place(path));
        let mut places = Vec::from_iter(shown).join(", ");
        if let Some(more @ 1..) = entry.paths.len().checked_sub(MAX_SHOWN_PLACES) {
            places.push_str(&format!(", and {} more", grouped(more as u64)));
        }
        terminal.hanging(&lead(&entry.text), &places, &mut out);
    }
    if !findings.missing().is_empty() {
        out.push_str(&format!("\n{}\n", terminal.paint(BAD, "Missing")));
    }
    for entry in findings.missing() {
        terminal.hanging(&lead(&entry.text), &advice(entry, findings), &mut out);
    }
    leftovers(findings, terminal, &mut out);
    out
}

/// A dot stands for each letter that is left over, so that the entries show without colour too.
fn grid(findings: &Findings, terminal: Terminal, out: &mut String) {
    let board = findings.board();
    let label = |cell: Cell| match board.tile(cell) {
        tile if tile.is_hole() => (String::new(), DIM),
        tile if findings.is_used(cell) => (tile.face(board.language()), GOOD),
        _ => ("·".to_owned(), DIM),
    };
    if 2 * board.columns() > terminal.width || board.rows() > terminal.width {
        return out.push_str(&format!("A {}x{} grid\n", board.rows(), board.columns()));
    }
    let mut labels = Vec::from_iter(cells(board).map(label));
    let index = |cell: &Cell| cell.row * board.columns() + cell.column;
    let misses = || findings.missing().iter().filter_map(|entry| entry.near_miss.as_ref());
    for cell in misses().flat_map(|miss| &miss.path).filter(|&&cell| !findings.is_used(cell)) {
        labels[index(cell)] = (board.tile(*cell).text().to_owned(), UNSURE);
    }
    for miss in misses() {
        labels[index(&miss.cell)] = (format!("{}!", miss.found), BAD);
    }
    if terminal.framed(&labels, board.columns(), out) {
        return;
    }
    for row in labels.chunks(board.columns()) {
        let cell = |(label, style): &(String, Style)| {
            terminal.paint(*style, label) + &" ".repeat(2usize.saturating_sub(label.width()))
        };
        out.extend([row.iter().map(cell).collect::<String>().trim_end(), "\n"]);
    }
}

/// As in `A1–D1 →`. A path that turns, or runs over an edge, is given in full.
fn place(path: &[Cell]) -> String {
    const ARROWS: [&str; 9] = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];
    let arrow = |pair: &[Cell]| {
        let down = (pair[1].row + 1).checked_sub(pair[0].row).filter(|&it| it < 3)?;
        let across = (pair[1].column + 1).checked_sub(pair[0].column).filter(|&it| it < 3)?;
        Some(ARROWS[3 * down + across])
    };
    let mut arrows = path.windows(2).map(arrow);
    match arrows.next().flatten().filter(|&first| arrows.all(|other| other == Some(first))) {
        Some(arrow) => format!("{}–{} {arrow}", path[0], path[path.len() - 1]),
        None => Vec::from_iter(path.iter().map(Cell::to_string)).join(" "),
    }
}

fn advice(entry: &MissingEntry, findings: &Findings) -> String {
    let Some(miss) = &entry.near_miss else { return String::new() };
    let [found, wanted] =
        [&miss.found, &miss.wanted].map(|it| capitalised(it, findings.board().language()));
    format!("would be at {} if {} were {wanted}, and not {found}", place(&miss.path), miss.cell)
}

fn leftovers(findings: &Findings, terminal: Terminal, out: &mut String) {
    let board = findings.board();
    let count = findings.leftover_cells().count();
    terminal.heading(format!("Left over: {}", counted(count, "letter")), out);
    if count > MAX_SHOWN_LEFTOVERS {
        return;
    }
    let faces =
        Vec::from_iter(findings.leftover_cells().map(|it| board.tile(it).face(board.language())));
    for line in faces.chunks(terminal.width.saturating_sub(4).max(1)) {
        out.extend(["  ", &line.concat(), "\n"]);
    }
}
