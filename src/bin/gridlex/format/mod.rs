//! The output formats. Each file writes solutions, verdicts and tallies in one of them.

pub mod csv;
pub mod escape;
pub mod json;
pub mod plain;
pub mod terminal;
pub mod text;

use clap::{Args, ValueEnum};
use gridlex::{Board, Cell, Checked, Dictionary, Rules, Solution, Solver, Totals, Verdict};

use self::terminal::Terminal;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Plain,
    Csv,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct FormatOption {
    /// The form of the results [default: text on a terminal, else plain]
    #[arg(long)]
    pub format: Option<Format>,
}

/// What is known about one board.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub board: &'a Board,
    pub totals: Totals,
    /// Absent in a summary.
    pub words: Option<&'a Solution>,
    /// The seed and the index of a generated board.
    pub origin: Option<(u64, u64)>,
}

/// Solves boards as far as a format needs, and writes them in it.
pub struct AnswerWriter {
    pub format: Format,
    pub terminal: Terminal,
    pub summary: bool,
    pub paths: bool,
    /// Whether several boards share the output.
    pub batch: bool,
    /// The JSON fields that are the same for every board.
    json_setting: String,
}

impl AnswerWriter {
    pub fn new(format: Format, terminal: Terminal, dictionary: &Dictionary, rules: &Rules) -> Self {
        let json_setting = json::setting(dictionary, rules);
        Self { format, terminal, summary: false, paths: false, batch: false, json_setting }
    }

    pub fn header(&self) -> &'static str {
        if self.format == Format::Csv { csv::answer_header(self.summary, self.batch) } else { "" }
    }

    pub fn solve<'a>(
        &self,
        solver: &'a mut Solver,
        board: &'a Board,
    ) -> gridlex::Result<Answer<'a>> {
        if self.summary {
            return Ok(Answer { board, totals: solver.totals(board)?, words: None, origin: None });
        }
        let needs_paths = self.paths || matches!(self.format, Format::Csv | Format::Json);
        let solution = if needs_paths { solver.solve(board)? } else { solver.list(board)? };
        Ok(Answer { board, totals: solution.totals(), words: Some(solution), origin: None })
    }

    pub fn write(&self, answer: Answer, out: &mut String) {
        match self.format {
            Format::Text => text::answer(answer, self, out),
            Format::Plain => plain::answer(answer, self.batch, self.paths, out),
            Format::Csv => csv::answer(answer, self.batch, out),
            Format::Json => json::answer(answer, &self.json_setting, out),
        }
    }
}

/// A guess and what became of it.
#[derive(Clone, Copy)]
pub struct Ruling<'a> {
    pub guess: &'a str,
    pub word: &'a str,
    pub verdict: Verdict,
    /// The score and the path; absent where there is no board.
    pub on_board: Option<(u64, &'a [Cell])>,
}

impl<'a> Ruling<'a> {
    pub fn new(guess: &'a str, checked: &'a Checked) -> Self {
        let on_board = Some((checked.score, checked.path.as_slice()));
        Self { guess, word: &checked.word, verdict: checked.verdict, on_board }
    }
}

#[derive(Clone, Copy)]
pub struct RulingWriter {
    pub format: Format,
    pub terminal: Terminal,
    pub min_length: usize,
}

impl RulingWriter {
    pub fn write(&self, ruling: Ruling, out: &mut String) {
        match self.format {
            Format::Text => text::ruling(ruling, self, out),
            Format::Plain => plain::ruling(ruling, out),
            Format::Csv => csv::ruling(ruling, out),
            Format::Json => json::ruling(ruling, out),
        }
    }
}

pub fn push_number(number: impl itoa::Integer, out: &mut String) {
    out.push_str(itoa::Buffer::new().format(number));
}

/// Writes each item, with `separator` between them.
pub fn push_joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: char,
    out: &mut String,
    mut push: impl FnMut(T, &mut String),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(separator);
        }
        push(item, out);
    }
}

/// Cell names joined by spaces: `B1 A1 A2`.
pub fn push_path(path: impl IntoIterator<Item = Cell>, out: &mut String) {
    use std::fmt::Write;
    push_joined(path, ' ', out, |cell, out| {
        write!(out, "{cell}").expect("a String takes any text")
    });
}
