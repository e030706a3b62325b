//! The rows of a round's table that hold neither names nor guesses: titles, sums and comments.

use gridlex_lists::table::{Row, is_number};

use super::headings::{is_guesses, is_sum_label, name_columns};

/// How a cell is capitalised, which often sets names apart from guesses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Lower,
    Title,
    Upper,
}

impl Case {
    pub(super) fn of(cell: &str) -> Self {
        match cell.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase) {
            false => Self::Lower,
            true if cell.contains(char::is_lowercase) => Self::Title,
            true => Self::Upper,
        }
    }
}

/// How many of a table's first rows stand above the names or the headings.
pub(super) fn title_count(rows: &[Row]) -> usize {
    let width = rows.iter().map(Row::filled).max().unwrap_or(0);
    let is_full = |row: &Row| row.filled() >= width.min(2) && !is_caption(row);
    let first = rows.iter().position(is_full).unwrap_or(0);
    let is_header = |row: &Row| !name_columns(row).is_empty() && row.cells().any(is_guesses);
    // A row of guesses could be "name,word", so something else must set headings apart.
    let stands_out = |pair: &[Row]| {
        pair[0].line + 1 < pair[1].line
            || pair[0].filled() < pair[1].filled()
            || Case::of(pair[1].first_text()) == Case::Title
    };
    match rows.iter().position(is_header) {
        Some(header) if header > first && stands_out(&rows[header - 1..]) => header,
        _ => first,
    }
}

/// Whether a row describes the table, as in `Date:,Friday` or `Round 1,2024-05-17`.
fn is_caption(row: &Row) -> bool {
    let is_date = |cell: &str| {
        let is_digits = |part: &str| part.parse::<u16>().is_ok();
        let parts = || cell.split(['-', '/', '.']);
        parts().count() == 3 && parts().all(is_digits)
    };
    let has_labels = row.first_text().ends_with(':')
        && row.cells().any(|cell| !cell.is_empty() && !cell.ends_with(':'));
    row.is_comment() || has_labels || row.cells().any(is_date)
}

/// Whether a row above the others is plainly not one player's name.
pub(super) fn is_plainly_title(row: &Row) -> bool {
    let text = row.first_text();
    row.filled() > 1
        || text.contains(|c: char| c.is_numeric() || ":#".contains(c))
        || text.split_whitespace().count() > 2
}

/// Whether a row is only numbers, perhaps after a label such as `Total`. In `1,total` the label is a guess.
pub(super) fn is_sums(row: &Row) -> bool {
    let mut cells = row.cells().filter(|cell| !cell.is_empty());
    row.filled() > 1
        && cells.clone().skip(1).all(is_number)
        && cells.next().is_some_and(|first| is_number(first) || is_sum_label(first))
}

/// Whether the text itself shows that it is a table, with names such as `Amy,Ben` above lower case.
pub(super) fn has_names(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let is_name = |cell: &str| cell.trim().starts_with(char::is_uppercase);
    let mut names = lines.next().unwrap_or("").split([',', ';', '\t']);
    let is_guesses = |line: &str| !line.contains(char::is_uppercase);
    names.clone().count() > 1 && names.all(is_name) && lines.next().is_some_and(is_guesses)
}

/// Rewrites lines such as `Amy: plate, sine` with the name in a cell of its own, if all are like that.
pub(super) fn labels_as_cells(text: &str) -> Option<String> {
    let relabelled = |line: &str| match line.split_once(": ") {
        _ if line.trim().is_empty() => Some("\n".to_owned()),
        Some((name, guesses)) if !name.contains([',', ';', '\t', '|']) => {
            Some(format!("{name},{guesses}\n"))
        }
        _ => None,
    };
    text.lines().map(relabelled).collect()
}
