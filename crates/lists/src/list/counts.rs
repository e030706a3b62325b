//! A word and its count on each line, in either order.

use super::{Entry, Fit, LayoutMatch, ListInput, ListLayout, PieceReader};
use crate::table::{is_number, trim};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "counts", description: "a word and its count a line", recognise };

/// A line without the numbers at its ends.
struct Counted<'a> {
    text: &'a str,
    /// The numbers nearest to the text.
    before: Option<&'a str>,
    after: Option<&'a str>,
}

fn split(line: &str) -> Counted<'_> {
    let is_gap = |c: char| c.is_whitespace() || c == ':' || c == '=';
    let mut counted = Counted { text: line, before: None, after: None };
    while let Some((number, rest)) =
        counted.text.split_once(is_gap).filter(|(first, _)| is_number(first))
    {
        counted.before = Some(number);
        counted.text = rest.trim_start_matches(is_gap);
    }
    while let Some((rest, number)) =
        counted.text.rsplit_once(is_gap).filter(|(_, last)| is_number(last))
    {
        counted.after = Some(number);
        counted.text = trim(rest.trim_end_matches(is_gap));
    }
    counted
}

/// Whether most lines are one word with a number.
pub(super) fn fits(input: &ListInput) -> bool {
    let is_counted = |line: &Counted| {
        line.before.or(line.after).is_some() && !line.text.contains(char::is_whitespace)
    };
    input.is_most(input.complex_lines().map(split).filter(is_counted).count())
}

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    let fit = if fits(input) { Fit::Plausible } else { Fit::No };
    LayoutMatch::in_pieces(fit, |_| Ok(reader(input)))
}

fn reader(input: &ListInput) -> PieceReader {
    let numbers = input.complex_lines().filter_map(|line| split(line).before);
    let is_numbered = super::ranks::are_ranks(numbers);
    let mut has_counts = false;
    Box::new(move |piece, entries| {
        entries.each_line(piece, |entries, line, number| {
            let Counted { text, before, after } = split(line);
            let count = after.or(before.filter(|_| !is_numbered));
            has_counts |= count.is_some();
            entries.add_loose(Entry { count, ..Entry::new(text, number) })
        })?;
        if piece.is_last && has_counts {
            entries.report.note(format!("read as {}", LAYOUT.description));
        }
        Ok(())
    })
}
