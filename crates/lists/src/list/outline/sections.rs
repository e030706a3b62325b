//! A document's headings: the lines under those that the user has named, and the list under each.

use gridlex_base::message::{At, Message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::items::{labelled, sides};
use super::roles::Role;
use crate::Parts;
use crate::list::document::{Line, Markup};
use crate::list::headings::is_numbered_title;
use crate::list::{Report, Section};

/// Markdown has this many levels of heading.
const MARKED_LEVELS: usize = 6;

/// A heading, or the label of a line of entries.
#[derive(Clone, Copy)]
struct Heading<'a> {
    /// That of its line, among the lines that hold something.
    index: usize,
    name: &'a str,
    level: usize,
}

fn headings<'a>(lines: &'a [Line], roles: &[Role]) -> Vec<Heading<'a>> {
    let mut kinds = Vec::new();
    let heading = |(index, (line, &role)): (usize, (&'a Line, &Role))| {
        let label = labelled(&line.text).filter(|_| role == Role::Entries).map(|(label, _)| label);
        let name = label.or((role == Role::Heading).then_some(&line.text))?;
        Some(Heading { index, name, level: level(line, name, &mut kinds) })
    };
    lines.iter().zip(roles).enumerate().filter_map(heading).collect()
}

/// For each line, whether it is in a part that is asked for. It is `None` if no heading or label is.
pub(super) fn chosen(lines: &[Line], roles: &[Role], parts: &Parts) -> Option<Vec<bool>> {
    let mut headings = headings(lines, roles).into_iter().peekable();
    let mut chosen_level = None;
    let mut chosen = Vec::new();
    for index in 0..lines.len() {
        if let Some(Heading { name, level, .. }) = headings.next_if(|it| it.index == index) {
            chosen_level.take_if(|chosen| level <= *chosen);
            if is_named(name, parts) {
                chosen_level.get_or_insert(level);
            }
        }
        chosen.push(chosen_level.is_some());
    }
    chosen.contains(&true).then_some(chosen)
}

/// The sections that have entries. A heading such as `Challenge words:` only parts one list, where
/// marked or numbered headings have made several, or where entries stand above it.
pub(super) fn of_lists(
    lines: &[Line],
    roles: &[Role],
    is_chosen: &dyn Fn(usize) -> bool,
    report: &mut Report,
) -> Vec<Section> {
    let has_entries = |headings: &[Heading], at: usize| {
        let end = headings.get(at + 1).map_or(lines.len(), |next| next.index);
        roles[headings[at].index..end].contains(&Role::Entries)
    };
    let mut all = headings(lines, roles);
    all.retain(|heading| !heading.name.ends_with("___"));
    let is_sure =
        |heading: &Heading| heading.level <= MARKED_LEVELS || is_numbered_title(heading.name);
    let sure = Vec::from_iter(all.iter().copied().filter(is_sure));
    let first_entries = roles.iter().position(|&role| role == Role::Entries).unwrap_or(0);
    let above = all.partition_point(|heading| heading.index <= first_entries);
    let opens_unsurely = all[..above].last().is_some_and(|heading| !is_sure(heading));
    let are_several = (0..sure.len()).filter(|&at| has_entries(&sure, at)).nth(1).is_some();
    let headings = if opens_unsurely && !are_several { all } else { sure };

    let is_filled = Vec::from_iter((0..headings.len()).map(|at| has_entries(&headings, at)));
    let list_level = headings.iter().zip(&is_filled).find(|it| *it.1).map(|it| it.0.level);
    let mut sections = Vec::new();
    let mut open: Vec<Heading> = Vec::new();
    for (at, &heading) in headings.iter().enumerate() {
        open.retain(|outer| outer.level < heading.level);
        open.push(heading);
        let line = lines[heading.index].number;
        let is_leaf = headings.get(at + 1).is_none_or(|next| next.level <= heading.level);
        if is_filled[at] {
            let name = |heading: &Heading| {
                heading.name.trim_matches([':', '*', ' ', ',', ';', '\t']).to_owned()
            };
            sections.push(Section { line, names: open.iter().map(name).collect() });
        } else if is_leaf
            && are_several
            && Some(heading.level) == list_level
            && is_chosen(heading.index)
        {
            let note = format!("{} has no words under it, and so no puzzle", quote(heading.name));
            report.note(Message::from(note).at(At::Line(line)).warning());
        }
    }
    sections
}

/// Headings that are not marked with a level rank in the order in which their kinds first come, so
/// that `Term 1` is above `Week 1` and `Challenge words:`.
fn level(line: &Line, name: &str, kinds: &mut Vec<String>) -> usize {
    let kind = match line.markup {
        Markup::Heading(level) => return level,
        _ if is_numbered_title(name) => {
            name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase()
        }
        Markup::Bold => "**".to_owned(),
        _ => format!("{} {}", line.indent, line.text.ends_with(':')),
    };
    let known = kinds.iter().position(|known| *known == kind);
    let rank = known.unwrap_or(kinds.len());
    // A list has few kinds, and this keeps the search short whatever it has.
    if known.is_none() && rank < MARKED_LEVELS {
        kinds.push(kind);
    }
    MARKED_LEVELS + 1 + rank
}

/// `Week 2: long vowels` goes by that name, and by each side of it.
fn is_named(heading: &str, parts: &Parts) -> bool {
    let heading = heading.trim_matches(|c: char| !c.is_alphanumeric() && c != ')');
    let sides = sides(heading).or_else(|| heading.strip_suffix(')')?.split_once(" ("));
    let names = sides.map_or_else(Vec::new, |(first, second)| vec![first, second]);
    // Each name is asked about, since that is how an error learns which there are.
    [heading].iter().chain(&names).filter(|name| parts.include(name)).count() > 0
}
