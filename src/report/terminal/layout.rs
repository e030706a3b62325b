//! Laying text out for a terminal: colour, columns, and the board as a grid.

use std::fmt::Display;

use crate::{Board, Cell};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default().bold();

/// A taller board is given as its size.
const MAX_DRAWN_ROWS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub struct Terminal {
    pub width: usize,
    pub colour: bool,
}

/// Lines that each take `width` columns.
pub struct PathDrawing {
    lines: Vec<String>,
    width: usize,
}

/// `text` and the spaces that bring it to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

impl Terminal {
    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Writes a bold line after a blank one.
    pub fn heading(self, text: impl Display, out: &mut String) {
        out.push_str(&format!("\n{}\n", self.paint(BOLD, text)));
    }

    /// Lays items out in as many indented columns as fit, reading down.
    pub fn columns(self, items: impl IntoIterator<Item = String>, out: &mut String) {
        let items = Vec::from_iter(items);
        let width = items.iter().map(|item| item.width()).max().unwrap_or(0);
        let rows = items.len().div_ceil((self.width / (width + 2)).max(1));
        for row in 0..rows {
            let line: String = items[row..]
                .iter()
                .step_by(rows)
                .map(|item| format!("  {}", padded(item, width)))
                .collect();
            out.extend([line.trim_end(), "\n"]);
        }
    }

    /// Writes `text` after `lead`, broken at spaces so that it stays to the right of that, or
    /// below it where there is little room.
    pub fn hanging(self, lead: &str, text: &str, out: &mut String) {
        const LEAST_ROOM: usize = 24;
        let mut line = lead.to_owned();
        let mut indent = lead.width();
        if indent + LEAST_ROOM > self.width && indent > 4 && !text.is_empty() {
            out.extend([line.trim_end(), "\n"]);
            indent = 4;
            line = " ".repeat(indent);
        }
        for word in text.split_ascii_whitespace() {
            if line.width() > indent && line.width() + word.width() > self.width {
                out.extend([line.trim_end(), "\n"]);
                line = " ".repeat(indent);
            }
            line.extend([word, " "]);
        }
        out.extend([line.trim_end(), "\n"]);
    }

    /// A small board with only the tiles of a path, numbered in order, under a heading.
    pub fn path_drawing(self, board: &Board, path: &[Cell], heading: &str) -> PathDrawing {
        let label = |cell| match board.tile(cell) {
            tile if tile.is_hole() => (String::new(), DIM),
            tile if path.contains(&cell) => {
                (tile.face(board.language()) + &steps(cell, path), GOOD)
            }
            _ => ("·".to_owned(), DIM),
        };
        let labels: Vec<_> = cells(board).map(label).collect();
        let cell_width =
            labels.iter().map(|(label, _)| label.width()).max().unwrap_or(0).max(3) + 1;
        let width = heading.width().max(cell_width * board.columns());
        let row = |labels: &[(String, Style)]| {
            let cells = labels.iter().map(|(label, style)| {
                self.paint(*style, label) + &" ".repeat(cell_width - label.width())
            });
            cells.collect::<String>() + &" ".repeat(width - cell_width * labels.len())
        };
        let heading = self.paint(BOLD, heading) + &" ".repeat(width - heading.width());
        PathDrawing {
            lines: std::iter::once(heading)
                .chain(labels.chunks(board.columns()).map(row))
                .collect(),
            width,
        }
    }

    /// Lays drawings of one height out in as many columns as fit, reading across.
    pub fn side_by_side(self, drawings: &[PathDrawing], out: &mut String) {
        let width = drawings.iter().map(|drawing| drawing.width).max().unwrap_or(0);
        for row in drawings.chunks((self.width / (width + 2)).max(1)) {
            out.push('\n');
            for index in 0..row[0].lines.len() {
                let part = |drawing: &PathDrawing| {
                    format!("  {}{}", drawing.lines[index], " ".repeat(width - drawing.width))
                };
                out.extend([row.iter().map(part).collect::<String>().trim_end(), "\n"]);
            }
        }
    }

    /// Draws the board with its cell names. The cells of `path` are numbered in order.
    pub fn grid(self, board: &Board, path: &[Cell], out: &mut String) {
        let (rows, columns) = (board.rows(), board.columns());
        let label = |cell: Cell| {
            let tile = board.tile(cell);
            let face = if tile.is_hole() { "·".to_owned() } else { tile.face(board.language()) };
            let style = match path {
                [] => BOLD,
                _ if path.contains(&cell) => GOOD,
                _ => DIM,
            };
            (face + tile.multipliers() + &steps(cell, path), style)
        };
        let is_small = rows <= MAX_DRAWN_ROWS && columns <= self.width;
        if !is_small || !self.framed(&cells(board).map(label).collect::<Vec<_>>(), columns, out) {
            out.push_str(&format!("A {rows}x{columns} board\n"));
        }
    }

    /// Draws a label for each cell in a frame with the cells' names. Returns whether that fits.
    pub fn framed(self, labels: &[(String, Style)], columns: usize, out: &mut String) -> bool {
        let width = labels.iter().map(|(label, _)| label.width()).max().unwrap_or(0).max(2) + 1;
        if labels.is_empty()
            || labels.len() > MAX_DRAWN_ROWS * columns
            || columns * width + 6 > self.width
        {
            return false;
        }
        let name =
            |column| padded(Cell { row: 0, column }.to_string().trim_end_matches('1'), width);
        let frame = |text: &str| self.paint(DIM, text);
        let rule = "─".repeat(columns * width + 1);
        let names: String = (0..columns).map(name).collect();
        out.push_str(&format!(
            "     {}\n   {}\n",
            frame(names.trim_end()),
            frame(&format!("┌{rule}┐"))
        ));
        for (row, number) in labels.chunks(columns).zip(1..) {
            out.push_str(&frame(&format!("{number:>2} │ ")));
            for (label, style) in row {
                out.push_str(&self.paint(*style, padded(label, width)));
            }
            out.extend([&frame("│"), "\n"]);
        }
        out.push_str(&format!("   {}\n", frame(&format!("└{rule}┘"))));
        true
    }
}

pub fn cells(board: &Board) -> impl Iterator<Item = Cell> {
    let columns = board.columns();
    (0..board.rows()).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
}

/// The first few steps of a path that land on a cell.
fn steps(cell: Cell, path: &[Cell]) -> String {
    let steps = path.iter().zip(1..).filter(|(step, _)| **step == cell);
    steps.map(|(_, number)| superscript(number)).take(3).collect::<Vec<_>>().join("˒")
}

fn superscript(number: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}
