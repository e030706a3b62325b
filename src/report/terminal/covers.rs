//! Covers for people: the board with a line along each word, and the words below it.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::layout::{BOLD, DIM, Terminal, UNSURE, cells, padded};
use crate::report::{counted, push_path, visible};
use crate::{Board, Cell, Cover, Covers};

const COLOURS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Blue, AnsiColor::Red];
/// The columns between two tiles.
const GAP: usize = 3;
const MAX_DRAWN_ROWS: usize = 40;

/// What is drawn at each cell and in each gap, so it has twice the board's rows and columns, less one.
type Drawing = Vec<Vec<(String, Style)>>;

pub fn text(board: &Board, covers: &Covers, terminal: Terminal) -> String {
    let mut out = String::new();
    for (cover, number) in covers.sets.iter().zip(1..) {
        let rank = if covers.sets.len() > 1 { format!("Set {number}: ") } else { String::new() };
        let caveat = if covers.is_complete { "" } else { ", found before the budget ended" };
        let title = format!("{rank}{}{caveat}", counted(cover.words.len(), "word"));
        out.extend((number > 1).then_some('\n'));
        out.extend([&terminal.paint(BOLD, title), "\n\n"]);
        draw(board, cover, terminal, &mut out);
        list(cover, terminal, &mut out);
    }
    out
}

fn style_of(cover: &Cover, index: usize) -> Style {
    match cover.words[index].is_spanning {
        true => UNSURE,
        false => COLOURS[index % COLOURS.len()].on_default(),
    }
}

fn list(cover: &Cover, terminal: Terminal, out: &mut String) {
    let width = cover.words.iter().map(|word| visible(&word.text).width()).max().unwrap_or(0);
    for (index, word) in cover.words.iter().enumerate() {
        let text = terminal.paint(style_of(cover, index), padded(&visible(&word.text), width));
        out.push_str(&format!("  {text}  "));
        push_path(word.path.iter().copied(), out);
        out.push_str(if word.is_spanning { "  (spanning)\n" } else { "\n" });
    }
}

/// Draws nothing if the board does not fit.
fn draw(board: &Board, cover: &Cover, terminal: Terminal, out: &mut String) {
    if board.rows() > MAX_DRAWN_ROWS || board.columns() > terminal.width {
        return;
    }
    let drawing = drawing(board, cover);
    let tiles = drawing.iter().step_by(2).flat_map(|line| line.iter().step_by(2));
    let width = tiles.map(|(text, _)| text.width()).max().unwrap_or(1);
    if 5 + board.columns() * (width + GAP) - GAP > terminal.width {
        return;
    }
    let name = |column| Cell { row: 0, column }.to_string().trim_end_matches('1').to_owned();
    let names: String = (0..board.columns()).map(|at| padded(&name(at), width + GAP)).collect();
    out.push_str(&format!("     {}\n\n", terminal.paint(DIM, names.trim_end())));
    for (index, marks) in drawing.iter().enumerate() {
        let number = if index % 2 == 0 { (index / 2 + 1).to_string() } else { String::new() };
        let mut line = terminal.paint(DIM, format!("{number:>2}   "));
        for (at, (text, style)) in marks.iter().enumerate() {
            let room = if at % 2 == 0 { width } else { GAP };
            let filler = if at % 2 == 0 && is_dash(marks.get(at + 1)) { "─" } else { " " };
            line.extend((!text.is_empty()).then(|| terminal.paint(*style, text)));
            line.push_str(&filler.repeat(room.saturating_sub(text.width())));
        }
        out.extend([line.trim_end(), "\n"]);
    }
    out.push('\n');
}

fn is_dash(mark: Option<&(String, Style)>) -> bool {
    mark.is_some_and(|(text, _)| text.starts_with('─'))
}

/// A word's first tile has a capital. A step across a wrapped edge has no line.
fn drawing(board: &Board, cover: &Cover) -> Drawing {
    let line = vec![(String::new(), DIM); 2 * board.columns() - 1];
    let mut drawing = vec![line; 2 * board.rows() - 1];
    for cell in cells(board).filter(|&cell| board.tile(cell).is_hole()) {
        drawing[2 * cell.row][2 * cell.column].0.push('·');
    }
    for (index, word) in cover.words.iter().enumerate() {
        let style = style_of(cover, index);
        for (step, &cell) in word.path.iter().enumerate() {
            let tile = board.tile(cell);
            let face = if step == 0 { tile.face(board.language()) } else { tile.text().to_owned() };
            drawing[2 * cell.row][2 * cell.column] = (face, style.bold());
        }
        for step in word.path.windows(2) {
            let [from, to] = [step[0], step[1]];
            let mark = match (from.row.abs_diff(to.row), from.column.abs_diff(to.column)) {
                (0, 1) => "───",
                (1, 0) => "│",
                (1, 1) if (from.row < to.row) == (from.column < to.column) => " ╲",
                (1, 1) => " ╱",
                _ => continue,
            };
            let gap = &mut drawing[from.row + to.row][from.column + to.column];
            let is_crossed = !gap.0.is_empty();
            *gap = (if is_crossed { " ╳" } else { mark }.to_owned(), style);
        }
    }
    drawing
}
