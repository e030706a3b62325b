//! Text as lines of content, and as the rows of a table.

use gridlex_base::text::is_invisible;

mod rows;
mod splitter;

pub use rows::{Piece, Row, rows};
pub use splitter::Splitter;

/// The earlier one wins a tie. The comma is last, since it is the likeliest to be part of a cell.
const DELIMITERS: [u8; 4] = *b"\t;|,";

/// What a file, apart from its rows, says about being a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Unknown,
    /// Its name ends in `.csv` or `.tsv`.
    Named,
    /// Its first line names this delimiter.
    Declared(u8),
    /// It comes from a workbook.
    Sheet,
}

/// How a table's cells are set apart.
#[derive(Clone, Copy, PartialEq)]
pub struct Syntax {
    /// A space stands for any run of white space.
    pub delimiter: u8,
    has_quoting: bool,
}

impl Syntax {
    pub const fn delimited(delimiter: u8) -> Self {
        Self { delimiter, has_quoting: true }
    }

    /// The first of [`Self::candidates`], or else commas.
    pub fn likeliest(text: &str, dialect: Dialect) -> Self {
        Self::candidates(text, dialect).first().copied().unwrap_or(Self::delimited(b','))
    }

    /// Each syntax that splits most rows of `text`, or its first, the likeliest first.
    pub fn candidates(text: &str, dialect: Dialect) -> Vec<Self> {
        match dialect {
            Dialect::Sheet => return vec![Self { delimiter: b'\t', has_quoting: false }],
            Dialect::Declared(delimiter) => return vec![Self::delimited(delimiter)],
            Dialect::Named | Dialect::Unknown => {}
        }
        let score = |delimiter: u8| {
            memchr::memchr(delimiter, text.as_bytes())?;
            let syntax = Self::delimited(delimiter);
            let mut all = 0u64;
            let mut split = 0u64;
            let mut starts_split = false;
            for row in rows(text, syntax).filter(|row| !row.is_comment()) {
                all += 1;
                split += u64::from(row.width() > 1);
                starts_split |= all == 1 && split == 1;
            }
            (split * 2 > all || starts_split && delimiter != b',')
                .then(|| (syntax, 100 * split / all))
        };
        let mut scored: Vec<_> = DELIMITERS.into_iter().filter_map(score).collect();
        scored.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        scored.into_iter().map(|(syntax, _)| syntax).collect()
    }
}

/// Whether `text` is a number as people write one, perhaps with separators, a sign or a unit.
pub fn is_number(text: &str) -> bool {
    let digits = text.trim_matches(|c| "-−+.$€£%() \u{A0}".contains(c));
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ".,'’eE-+".contains(c))
}

/// What stands between white space and delimiters.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || ",;|".contains(c)).filter(|piece| !piece.is_empty())
}

pub fn trim(entry: &str) -> &str {
    match entry.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => entry,
        _ => entry.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)),
    }
}

/// Trimmed lines that are not blank, with their numbers.
pub fn filled_lines(text: &str, first_line: u64) -> impl Iterator<Item = (&str, u64)> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let lines = ends.map(move |end| trim(&text[std::mem::replace(&mut start, end + 1)..end]));
    lines.zip(first_line..).filter(|(line, _)| !line.is_empty())
}

/// The same without comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = (&str, u64)> {
    filled_lines(text, 1).filter(|(line, _)| !is_comment(line))
}

/// Whether a trimmed line is a comment, and not a row such as `#1,frog` or an entry such as `#1 frog`.
#[inline]
pub fn is_comment(line: &str) -> bool {
    line.starts_with('#') && {
        let (first, rest) = line.split_once([',', ';', '\t', '|']).unwrap_or((line, ""));
        starts_comment(first, rest.contains(char::is_alphanumeric))
    }
}

/// The same, from a row's first cell and whether anything follows it.
fn starts_comment(cell: &str, has_more: bool) -> bool {
    let Some(text) = cell.strip_prefix('#') else { return false };
    let is_numbered = super::without_numbering(cell).starts_with(char::is_whitespace);
    let is_remark = text.starts_with([' ', '#']) && !is_number(text);
    !is_numbered && (is_remark || !has_more)
}

/// Whether a cell labels a row of sums.
pub fn is_total(cell: &str) -> bool {
    ["total", "totals", "grand total", "sum"]
        .iter()
        .any(|label| cell.trim_end_matches(':').eq_ignore_ascii_case(label))
}

/// Whether a cell is one of the words of `names`, in any case.
pub fn is_among(names: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    names.split_whitespace().any(|name| name == text)
}
