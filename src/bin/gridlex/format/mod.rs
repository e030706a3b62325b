//! Output for people, and the choice between that and the library's formats for programs.

mod selection;
pub mod stats;
pub mod terminal;
pub mod text;

use clap::Args;
use clap::builder::PossibleValuesParser;
use gridlex::report::{Answer, AnswerWriter, Format, VerdictWriter};
use gridlex::{Batch, Checked, Checker, Dictionary, Query, Rules, Selection};

use self::terminal::Terminal;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct FormatOption {
    /// The form of the results [default: text on a terminal, else plain]
    #[arg(long, value_parser = PossibleValuesParser::new(["text"].into_iter().chain(Format::names())))]
    pub format: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Text(Terminal),
    Data(Format),
}

impl Style {
    /// Text needs what plain output needs, and stands in for it only where it has a look of its own.
    pub fn format(self) -> Format {
        match self {
            Self::Text(_) => Format::Plain,
            Self::Data(format) => format,
        }
    }
}

/// Writes what boards hold.
pub struct AnswerPrinter {
    pub style: Style,
    pub writer: AnswerWriter,
    query: Query,
}

impl AnswerPrinter {
    pub fn new(style: Style, dictionary: &Dictionary, rules: &Rules) -> Self {
        Self {
            style,
            writer: AnswerWriter::new(style.format(), dictionary, rules),
            query: Query::default(),
        }
    }

    /// The same printer for the answers to a query. Text has a place for anything.
    pub fn for_query(self, query: &Query) -> gridlex::Result<Self> {
        let writer = match self.style {
            Style::Text(_) => self.writer,
            Style::Data(_) => self.writer.for_query(query)?,
        };
        Ok(Self { writer, query: query.clone(), ..self })
    }

    pub fn write_selection(&self, selection: &Selection, out: &mut String) {
        match self.style {
            Style::Text(terminal) => {
                selection::write(selection, &self.query, &self.writer, terminal, out)
            }
            Style::Data(_) => self.writer.write_selection(selection, None, out),
        }
    }

    pub fn write(&self, answer: Answer, out: &mut String) {
        match self.style {
            Style::Text(terminal) => text::answer(answer, &self.writer, terminal, out),
            Style::Data(_) => self.writer.write(answer, out),
        }
    }

    #[inline]
    pub fn write_next(&self, batch: &mut Batch, out: &mut String) -> Option<gridlex::Result<()>> {
        match self.style {
            Style::Text(_) => {
                Some(self.writer.solve_next(batch)?.map(|answer| self.write(answer, out)))
            }
            Style::Data(_) => self.writer.write_next(batch, out),
        }
    }

    pub fn write_error(&self, line: u64, error: &str, out: &mut String) {
        match self.style {
            Style::Text(terminal) => text::error(line, error, terminal, out),
            Style::Data(_) => self.writer.write_error(line, error, out),
        }
    }
}

/// Writes what became of guesses.
#[derive(Clone, Copy)]
pub struct VerdictPrinter {
    style: Style,
    pub writer: VerdictWriter,
    min_length: usize,
}

impl VerdictPrinter {
    pub fn new(
        style: Style,
        checker: &Checker,
        min_length: usize,
        define: bool,
    ) -> gridlex::Result<Self> {
        let writer = VerdictWriter::new(style.format(), checker);
        Ok(Self {
            style,
            writer: if define { writer.with_definitions()? } else { writer },
            min_length,
        })
    }

    pub fn write(&self, guess: &str, checked: &Checked, out: &mut String) {
        match self.style {
            Style::Text(terminal) => {
                text::verdict(guess, checked, self.min_length, terminal, out);
                self.writer.definition(checked).inspect(|text| terminal.hanging("  ", text, out));
            }
            Style::Data(_) => self.writer.write(guess, checked, out),
        }
    }

    pub fn write_error(&self, line: u64, error: &str, out: &mut String) {
        match self.style {
            Style::Text(terminal) => text::error(line, error, terminal, out),
            Style::Data(_) => self.writer.write_error(line, error, out),
        }
    }
}
