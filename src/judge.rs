//! The input format of algospot's BOGGLE problem.

use std::ops::ControlFlow;

use gridlex_base::prelude::*;
use gridlex_lists::{TextReader, TextReaderExt};

use crate::board::Board;
use crate::check::{Checker, Verdict};
use crate::error::{Error, Result};
use crate::message::At;
use crate::rules::Rules;
use crate::text::{Language, is_invisible, quote};

const SIDE: usize = 5;

/// Reads algospot's BOGGLE format, and calls `answer` with each word and whether it is on its
/// board, until that breaks. Tiles may be reused, and there is no dictionary. Linear in the input.
///
/// ```
/// let input = "1 URLPM XPRET GIAET XTNZY XOQRS 2 PRETTY KARA";
/// let mut answers = Vec::new();
/// gridlex::judge(gridlex::TextReader::new("sample", input.as_bytes()), |_, found| {
///     answers.push(found);
///     std::ops::ControlFlow::Continue(())
/// })?;
/// assert_eq!(answers, [true, false]);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub fn judge(
    reader: TextReader<'_>,
    mut answer: impl FnMut(&str, bool) -> ControlFlow<()>,
) -> Result<()> {
    let mut rules: Rules = "plain".parse()?;
    rules.reuse = true;
    rules.step_limit = false;
    let mut input = CaseReader { reader, text: String::new(), at: 0, line: 1, case: 0, bytes: 0 };
    let cases = input.number("the number of cases")?;
    let mut board = Board::empty(Language::ENGLISH);
    let mut letters = String::new();
    for case in 1..=cases {
        input.case = case;
        letters.clear();
        for row in 1..=SIDE {
            let is_row = |token: &str| token.len() == SIDE && is_capitals(token);
            letters.push_str(
                input.expect(is_row, || format!("row {row} of the board, five capitals"))?,
            );
        }
        letters.make_ascii_lowercase();
        board.fill(SIDE, (0..letters.len()).map(|at| &letters[at..=at]));
        let mut checker = Checker::without_dictionary(rules, &board);
        let words = input.number("the number of words")?;
        for index in 1..=words {
            let word =
                input.expect(is_capitals, || format!("word {index} of {words}, in capitals"))?;
            if answer(word, checker.check_alone(word)?.verdict == Verdict::Valid).is_break() {
                return Ok(());
            }
        }
    }
    let Some(extra) = input.next()? else { return Ok(()) };
    let extra = quote(&input.text[extra]);
    Err(input.error(format!("{extra} follows the last case; check the numbers of cases and words")))
}

fn is_capitals(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_uppercase())
}

struct CaseReader<'a> {
    reader: TextReader<'a>,
    text: String,
    at: usize,
    /// The line of the last token.
    line: u64,
    case: u64,
    /// How much text there has been.
    bytes: usize,
}

impl CaseReader<'_> {
    /// Where the next token is in `text`.
    fn next(&mut self) -> Result<Option<std::ops::Range<usize>>> {
        let is_gap = |c: char| c.is_whitespace() || is_invisible(c);
        let mut line = self.line;
        loop {
            let rest = &self.text[self.at..];
            if let Some(gap) = rest.find(|c| !is_gap(c)) {
                self.line = line + rest[..gap].matches('\n').count() as u64;
                let start = self.at + gap;
                self.at = start + rest[gap..].find(is_gap).unwrap_or(rest.len() - gap);
                return Ok(Some(start..self.at));
            }
            let Some(lines) = self.reader.next_lines()? else { return Ok(None) };
            self.text = lines.text;
            self.at = 0;
            line = lines.first_line;
            self.bytes += self.text.len();
            self.reader.check_total(self.bytes)?;
        }
    }

    fn expect(&mut self, fits: impl Fn(&str) -> bool, wanted: impl Fn() -> String) -> Result<&str> {
        let found = match self.next()? {
            Some(token) if fits(&self.text[token.clone()]) => return Ok(&self.text[token]),
            Some(token) => format!("found {}", quote(&self.text[token])),
            None => "the input ends".to_owned(),
        };
        Err(self.error(format!("expected {}, but {found}", wanted())))
    }

    fn number(&mut self, wanted: &str) -> Result<u64> {
        let token = self.expect(|token| token.parse::<u64>().is_ok(), || wanted.to_owned())?;
        Ok(token.parse().expect("it was checked"))
    }

    fn error(&self, message: String) -> Error {
        let line = self.line;
        let place = if self.case > 0 { At::Case { case: self.case, line } } else { At::Line(line) };
        Error::input(message).at(place).at(At::Input(self.reader.name()))
    }
}
