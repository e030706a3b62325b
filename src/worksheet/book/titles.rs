//! The title of each list, out of the names of its file, its sheet and the headings above it.

use std::collections::{HashMap, HashSet};

/// Each list has its own name, unless that is every list's, as `Words` under each week is. Where lists
/// under different headings have one name, as with a `Week 1` in each term, those headings come first.
pub(super) fn distinct(lists: &[&[String]]) -> Vec<String> {
    let own = |names: &[String]| names.last().cloned();
    let has_one_name = lists.iter().all(|names| names.len() > 1 && own(names) == own(lists[0]));
    let is_said_above = has_one_name && lists.iter().any(|names| names != &lists[0]);
    let lists = Vec::from_iter(
        lists.iter().map(|names| &names[..names.len() - usize::from(is_said_above)]),
    );

    let mut depths = vec![1; lists.len()];
    loop {
        let mut owners: HashMap<_, HashSet<_>> = HashMap::new();
        for (names, &depth) in lists.iter().zip(&depths) {
            owners.entry(ending(names, depth)).or_default().insert(*names);
        }
        // The lists beside a doubtful one are titled as it is.
        let doubtful = owners.values().filter(|owners| owners.len() > 1).flatten();
        let parents =
            HashSet::<_>::from_iter(doubtful.filter_map(|names| Some(names.split_last()?.1)));
        let mut has_grown = false;
        for (names, depth) in lists.iter().zip(&mut depths) {
            if *depth < names.len() && parents.contains(&names[..names.len() - 1]) {
                *depth += 1;
                has_grown = true;
            }
        }
        if !has_grown {
            let titles = lists.iter().zip(depths);
            return numbered(
                titles.map(|(names, depth)| ending(names, depth).join(" – ")).collect(),
            );
        }
    }
}

/// Titles that are still alike become `Review (1)` and `Review (2)`.
fn numbered(mut titles: Vec<String>) -> Vec<String> {
    let mut places: HashMap<_, Vec<_>> = HashMap::new();
    for (at, title) in titles.iter().enumerate().filter(|(_, title)| !title.is_empty()) {
        places.entry(title.clone()).or_default().push(at);
    }
    for (at, number) in
        places.into_values().filter(|it| it.len() > 1).flat_map(|it| it.into_iter().zip(1..))
    {
        titles[at] += &format!(" ({number})");
    }
    titles
}

fn ending(names: &[String], depth: usize) -> &[String] {
    &names[names.len().saturating_sub(depth)..]
}
