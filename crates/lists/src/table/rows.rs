//! A table's rows.

use gridlex_base::message::{Message, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::splitter::{Cells, Splitter};
use super::{Syntax, trim};

pub struct Row<'a> {
    cells: Cells<'a>,
    pub line: u64,
}

impl Row<'_> {
    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| trim(cell))
    }

    /// The cells with any white space around them.
    pub fn untrimmed(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell)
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

    pub fn has_content(&self) -> bool {
        self.filled() > 0 && !self.is_rule()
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
    pub fn is_rule(&self) -> bool {
        self.cells().all(|cell| cell.chars().all(|c| "-:+".contains(c)))
            && self.cells().any(|cell| cell.contains("--"))
    }
}

/// The rows that hold something.
pub fn rows(text: &str, syntax: Syntax) -> impl Iterator<Item = Row<'_>> {
    let mut splitter = Splitter::new(syntax);
    let mut rest = Piece::whole(text);
    std::iter::from_fn(move || rest.next_row(&mut splitter)).filter(Row::has_content)
}

/// Whole lines of a text that may come in several pieces.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub first_line: u64,
    pub is_last: bool,
}

impl<'a> Piece<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, first_line: 1, is_last: true }
    }

    /// Takes off the first row, even an empty one. A row that may go on in the next piece is left.
    pub fn next_row(&mut self, splitter: &mut Splitter) -> Option<Row<'a>> {
        let text = Some(self.text).filter(|text| !text.is_empty())?;
        let (cells, written) = splitter.first_row(text, self.is_last)?;
        let row = Row { cells, line: self.first_line };
        self.text = text.get(written.len() + 1..).unwrap_or_default();
        self.first_line += 1 + memchr::memchr_iter(b'\n', written.as_bytes()).count() as u64;
        Some(row)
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
            ("a,\"say \"hi\" now\"\nb,c\n", "a|\"say \"hi\" now\" / b|c"),
            ("\"a pet,\nsoft,\nthat purrs\",cat\n", "a pet,\nsoft,\nthat purrs|cat"),
            ("\"a,x\n\"b,\nc\",y\n", "\"a|x / b,\nc|y"),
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
            table in prop::collection::vec(["[a-z]{1,4}", "x([a\";,]|, |\n){0,40}y"], 1..6),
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
