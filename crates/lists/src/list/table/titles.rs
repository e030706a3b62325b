//! The cells that name the lists, in a table that holds several.

use super::columns::Column;
use crate::list::headings::{TITLE_HEADINGS, is_clue_heading, is_word_heading};
use crate::list::{EntryCollector, ListSplitting};
use crate::table::{Row, is_among, is_number};

/// What heads the names of lists where no title does, the likeliest first.
const LIST_NAMES: &str = "week lesson list puzzle unit chapter theme topic semaine leçon liste thème \
    woche lektion thema semana lección lista tema les";
/// These may as well describe single words, so they count only in a file that is not split already.
const GROUPS: &str = "category group set catégorie kategorie categoría categorie";
/// What lists are gathered in, the widest first.
const OUTER_NAMES: &str = "grade year term unit";

/// Whether a heading is that of a column of titles, as `Week` and `list_name` are.
fn is_title_heading(heading: &str) -> bool {
    [TITLE_HEADINGS, LIST_NAMES, GROUPS].iter().any(|names| is_among(names, &subject(heading)))
}

/// A heading without a word such as `name` or `no` after it.
fn subject(heading: &str) -> String {
    let heading = heading.trim_end_matches('.');
    let parts = heading.rsplit_once([' ', '_', '-']);
    let parts = parts.filter(|(_, last)| is_among("name title no number # id", last));
    parts.map_or(heading, |(first, _)| first).to_lowercase()
}

/// Which of these headings is that of the lists' own names.
pub(in crate::list) fn title_column(headings: &[&str], splitting: ListSplitting) -> Option<usize> {
    let groups = if splitting == ListSplitting::ByAnyGroups { GROUPS } else { "" };
    let mut names =
        [TITLE_HEADINGS, LIST_NAMES, groups].into_iter().flat_map(str::split_whitespace);
    let subjects = Vec::from_iter(headings.iter().map(|heading| subject(heading)));
    names.find_map(|name| subjects.iter().position(|subject| subject == name))
}

/// A cell under a heading, as a list's name. A `3` under `week` is `Week 3`.
pub(in crate::list) fn list_name(heading: &str, cell: &str) -> String {
    let subject = subject(heading);
    let mut letters = subject.chars();
    match letters.next().filter(|_| is_number(cell) && !is_among(TITLE_HEADINGS, &subject)) {
        Some(first) => format!("{}{} {cell}", first.to_uppercase(), letters.as_str()),
        None => cell.to_owned(),
    }
}

/// The columns that give each row's list its names, the outermost first.
pub(super) fn headed_columns(
    header: &Row,
    columns: &[Column],
    splitting: ListSplitting,
) -> Vec<usize> {
    let named = |name| header.cells().position(|cell| subject(cell) == name);
    let own = title_column(&Vec::from_iter(header.cells()), splitting);
    // `term` heads words too.
    let is_outer = |&column: &usize| {
        let is_words = is_word_heading(header.cell(column));
        Some(column) != own && (!is_words || columns.get(column).is_some_and(Column::is_numbers))
    };
    let has_outer = own.is_some() || splitting == ListSplitting::ByAnyGroups;
    let outer = OUTER_NAMES.split(' ').filter_map(named).filter(is_outer).filter(|_| has_outer);
    outer.chain(own).collect()
}

/// Whether each of a header's cells could be the name of the list under it.
pub(super) fn could_name_lists(header: &Row) -> bool {
    let is_other = |cell| is_word_heading(cell) || is_clue_heading(cell) || is_title_heading(cell);
    header.filled() > 1 && !header.cells().any(is_other)
}

/// Whether `names` are written as titles, and most of `words` in another way.
pub(super) fn stand_out<'a>(
    names: impl Iterator<Item = &'a str>,
    words: impl Iterator<Item = &'a str>,
) -> bool {
    let case =
        |cell: &str| (cell.starts_with(char::is_lowercase), cell.contains(char::is_lowercase));
    let cases = Vec::from_iter(names.filter(|name| !name.is_empty()).map(case));
    let unlike =
        Vec::from_iter(words.filter(|word| !word.is_empty()).map(|it| !cases.contains(&case(it))));
    !cases.iter().any(|&(starts_small, _)| starts_small)
        && 4 * unlike.iter().filter(|&&is_unlike| is_unlike).count() > 3 * unlike.len()
}

/// Tells the sink which list each row is in.
pub(super) struct RowTitles {
    /// Each column of names, with its heading and its last name.
    columns: Vec<(usize, String, String)>,
}

impl RowTitles {
    pub(super) fn new(columns: &[usize], header: Option<&Row>) -> Self {
        let heading = |column| header.map_or("", |header| header.cell(column)).to_owned();
        Self {
            columns: columns
                .iter()
                .map(|&column| (column, heading(column), String::new()))
                .collect(),
        }
    }

    /// An empty cell is as the one above it, since that is how merged cells are saved.
    pub(super) fn enter(&mut self, row: &Row, entries: &mut EntryCollector) {
        if self.columns.is_empty() {
            return;
        }
        for (column, heading, name) in &mut self.columns {
            match row.cell(*column) {
                "" => {}
                cell => *name = list_name(heading, cell),
            }
        }
        let names = self.columns.iter().map(|(_, _, name)| name.as_str());
        entries.sink.name_list(&Vec::from_iter(names.filter(|name| !name.is_empty())), 0);
    }
}
