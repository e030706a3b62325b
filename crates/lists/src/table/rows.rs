//! Cutting a table into rows and cells.
//!
//! Real tables are often not valid CSV: a quotation mark may be a token of its own, or stand
//! undoubled in a quoted cell. A strict reader then swallows rows, so here a mark quotes a cell only
//! where that makes sense, and is otherwise just a character.

use std::borrow::Cow;

use gridlex_base::message::{Message, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::{Syntax, trim};

/// A quoted cell with more line breaks than this is taken for a stray mark.
const MAX_CELL_LINES: usize = 30;

pub struct Row<'a> {
    cells: Vec<Cow<'a, str>>,
    pub line: u64,
}

impl Row<'_> {
    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| trim(cell))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| trim(cell))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    pub fn is_comment(&self) -> bool {
        self.cell(0).starts_with('#') && super::starts_comment(self.cell(0), self.filled() > 1)
    }

    pub fn first_text(&self) -> &str {
        self.cells().find(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// The note that this row was skipped as `role`, such as "a heading". A title is reported even to
    /// a user who wants no notes.
    pub fn skipped_as(&self, role: &str) -> Message {
        let start = quote(self.first_text());
        let note = message!(format!("skipped line {}, which starts {start}, as {role}", self.line));
        if role == "a title" { note.warning() } else { note }
    }

    /// The line under a Markdown table's header.
    fn is_rule(&self) -> bool {
        self.cells().all(|cell| cell.chars().all(|c| "-:+".contains(c)))
            && self.cells().any(|cell| cell.contains("--"))
    }
}

/// The rows that hold something.
pub fn rows(text: &str, syntax: Syntax) -> impl Iterator<Item = Row<'_>> {
    let mut cutter = Cutter { text, syntax, at: 0, line: 1, unclosed_until: 0 };
    std::iter::from_fn(move || cutter.row()).filter(|row| row.filled() > 0 && !row.is_rule())
}

struct Cutter<'a> {
    text: &'a str,
    syntax: Syntax,
    at: usize,
    line: u64,
    /// No mark before here opens a cell, which keeps a line of stray marks from taking quadratic time.
    unclosed_until: usize,
}

impl<'a> Cutter<'a> {
    fn row(&mut self) -> Option<Row<'a>> {
        let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
        let mut row = Row { cells: Vec::new(), line: self.line };
        if self.syntax.delimiter == b' ' {
            let line = rest.split('\n').next().unwrap_or(rest);
            row.cells.extend(line.split_whitespace().map(Cow::Borrowed));
            self.at += line.len() + 1;
        } else {
            let row_start = self.at;
            loop {
                row.cells.push(self.quoted_cell(row_start).unwrap_or_else(|| self.plain_cell()));
                self.at += 1;
                if self.text.as_bytes().get(self.at - 1) != Some(&self.syntax.delimiter) {
                    break;
                }
            }
        }
        self.line += 1;
        Some(row)
    }

    fn plain_cell(&mut self) -> Cow<'a, str> {
        let rest = &self.text[self.at..];
        let length =
            memchr::memchr2(self.syntax.delimiter, b'\n', rest.as_bytes()).unwrap_or(rest.len());
        self.at += length;
        Cow::Borrowed(&rest[..length])
    }

    fn quoted_cell(&mut self, row_start: usize) -> Option<Cow<'a, str>> {
        let inside = self.text[self.at..].trim_start_matches(' ').strip_prefix('"')?;
        let start = self.text.len() - inside.len();
        if !self.syntax.has_quoting || start <= self.unclosed_until {
            return None;
        }
        let found = self.closing(inside);
        let Some((length, end)) =
            found.filter(|&(_, end)| !self.are_rows(row_start, start, start + end))
        else {
            self.unclosed_until = start + inside.find('\n').unwrap_or(inside.len());
            return None;
        };
        let cell = &inside[..length];
        self.at = start + end;
        self.line += cell.matches('\n').count() as u64;
        Some(if cell.contains('"') {
            Cow::Owned(cell.replace("\"\"", "\""))
        } else {
            Cow::Borrowed(cell)
        })
    }

    /// Where the closing mark is, and where its cell ends.
    fn closing(&self, inside: &str) -> Option<(usize, usize)> {
        let bytes = inside.as_bytes();
        let cell_end = |after: usize| {
            let end = after + bytes[after..].iter().take_while(|&&byte| byte == b' ').count();
            bytes
                .get(end)
                .is_none_or(|&byte| byte == self.syntax.delimiter || byte == b'\n')
                .then_some(end)
        };
        let mut at = 0;
        let mut breaks = 0;
        // A cell such as "say "hi"" ends in what looks like a doubled mark.
        let mut has_bare_marks = false;
        loop {
            at += memchr::memchr2(b'"', b'\n', &bytes[at..])? + 1;
            if bytes[at - 1] == b'\n' {
                breaks += 1;
            } else if bytes.get(at) == Some(&b'"') && !has_bare_marks {
                at += 1;
            } else if let Some(end) = cell_end(at) {
                return Some((at - 1, end));
            } else {
                has_bare_marks = true;
            }
            if breaks > MAX_CELL_LINES || breaks > 0 && has_bare_marks {
                return None;
            }
        }
    }

    /// Whether a cell from `start` to `end` would swallow lines that are each a whole row as they stand.
    fn are_rows(&self, row_start: usize, start: usize, end: usize) -> bool {
        if !self.text[start..end].contains('\n') {
            return false;
        }
        let end = self.text[end..].find('\n').map_or(self.text.len(), |rest| end + rest);
        let delimiter = char::from(self.syntax.delimiter);
        // In prose, a space follows each comma.
        let shape = |line: &str| {
            (
                line.matches(delimiter).count(),
                line.split(delimiter).skip(1).any(|cell| cell.starts_with(' ')),
            )
        };
        let mut lines = self.text[row_start..end].split('\n');
        let first = lines.next().unwrap_or("");
        let is_row =
            matches!(shape(first), (1.., false)) || first.split(delimiter).any(|cell| cell == "\"");
        is_row && lines.all(|line| shape(line) == shape(first))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn cut(text: &str) -> Vec<Vec<String>> {
        rows(text, Syntax::delimited(b','))
            .map(|row| row.cells().map(str::to_owned).collect())
            .collect()
    }

    #[test]
    fn a_mark_quotes_only_where_that_makes_sense() {
        for (text, wanted) in [
            ("a,1\n\",2\nb,3\n\",4\n", "a|1 / \"|2 / b|3 / \"|4"),
            ("\"a,1\nb,2\nc\",3\n", "\"a|1 / b|2 / c\"|3"),
            ("a,\"1\nb,2\n", "a|\"1 / b|2"),
            ("a,\"1\nb,\"2\"\n", "a|\"1 / b|2"),
            ("a,\"say \"hi\" now\"\nb,\"say \"hi\"\"\n", "a|say \"hi\" now / b|say \"hi\""),
            ("a, \"x,y\" \n", "a|x,y"),
            ("a,\"one\nsmall, furry\"\n", "a|one\nsmall, furry"),
            ("a,5\" nail\n", "a|5\" nail"),
        ] {
            let rows: Vec<_> = cut(text).iter().map(|row| row.join("|")).collect();
            assert_eq!(rows.join(" / "), wanted, "{text:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(3625),
            failure_persistence: None,
            ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn what_the_csv_crate_writes_reads_back(
            table in prop::collection::vec(["[a-z]{1,4}", "x([a\";]|, |\n){0,6}y"], 1..6),
            quotes_all in any::<bool>(),
        ) {
            let style = if quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
            let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(Vec::new());
            table.iter().for_each(|row| writer.write_record(row).unwrap());
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            prop_assert_eq!(cut(&text), table.iter().map(|row| row.to_vec()).collect::<Vec<_>>());
        }
    }
}
