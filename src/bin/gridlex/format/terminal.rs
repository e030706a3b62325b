//! Laying text out for a terminal: colour, columns, and the board as a grid.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use gridlex::{Board, Cell};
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

/// `text` and the spaces that bring it to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

impl Terminal {
    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Lays items out in as many indented columns as fit, reading down.
    pub fn columns(self, items: &[String], out: &mut String) {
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

    /// Draws the board with its cell names. The cells of `path` are numbered in order.
    pub fn grid(self, board: &Board, path: &[Cell], out: &mut String) {
        let (rows, columns) = (board.rows(), board.columns());
        let label = |cell: Cell| {
            let tile = board.tile(cell);
            let face = if tile.is_hole() { "·".to_owned() } else { tile.face(board.language()) };
            let steps = path
                .iter()
                .zip(1..)
                .filter(|(step, _)| **step == cell)
                .map(|(_, number)| superscript(number));
            face + tile.multipliers() + &steps.take(3).collect::<Vec<_>>().join("˒")
        };
        let small = (1..=MAX_DRAWN_ROWS).contains(&rows) && columns <= self.width;
        let cells = (0..if small { rows * columns } else { 0 })
            .map(|at| Cell { row: at / columns, column: at % columns });
        let labels: Vec<_> = cells.map(|cell| (label(cell), path.contains(&cell))).collect();
        let width = labels.iter().map(|(label, _)| label.width()).max().unwrap_or(0).max(2) + 1;
        if !small || columns * width + 6 > self.width {
            out.push_str(&format!("A {rows}x{columns} board\n"));
            return;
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
            for (label, on_path) in row {
                let style = if *on_path {
                    GOOD
                } else if path.is_empty() {
                    BOLD
                } else {
                    DIM
                };
                out.push_str(&self.paint(style, padded(label, width)));
            }
            out.extend([&frame("│"), "\n"]);
        }
        out.push_str(&format!("   {}\n", frame(&format!("└{rule}┘"))));
    }
}

fn superscript(number: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}
