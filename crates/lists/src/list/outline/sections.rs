//! Picking the lines under the headings that the user has named.

use super::items::{labelled, sides};
use super::roles::Role;
use crate::Parts;
use crate::list::document::{Line, Markup};
use crate::list::headings::is_numbered_title;

/// Markdown has this many levels of heading.
const MARKED_LEVELS: usize = 6;

/// For each line, whether it is in a part that is asked for. It is `None` if no heading or label is.
pub(super) fn chosen(lines: &[Line], roles: &[Role], parts: &Parts) -> Option<Vec<bool>> {
    let mut kinds = Vec::new();
    let mut chosen_level = None;
    let mut chosen = Vec::new();
    for (line, &role) in lines.iter().zip(roles) {
        let label = labelled(&line.text).filter(|_| role == Role::Entries).map(|(label, _)| label);
        if let Some(name) = label.or((role == Role::Heading).then_some(&line.text)) {
            let level = level(line, name, &mut kinds);
            chosen_level.take_if(|chosen| level <= *chosen);
            if is_named(name, parts) {
                chosen_level.get_or_insert(level);
            }
        }
        chosen.push(chosen_level.is_some());
    }
    chosen.contains(&true).then_some(chosen)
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
