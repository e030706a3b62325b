//! The ways in which one line of a typed list holds several entries, or an entry and its clue.

use crate::list::document::{Line, after_marker};
use crate::list::forms::{self, is_short_entry};
use crate::list::headings::{is_numbered_title, is_title};
use crate::list::text::{is_prose, is_wordlike};
use crate::table::is_among;

const CONJUNCTIONS: &str = "and & et und y e en";
const CLUE_SEPARATORS: [&str; 5] = [": ", " - ", " – ", " — ", " = "];
/// A longer item of a list is a sentence.
const MAX_ITEM_WORDS: usize = 6;

/// Whether `text` is one word to a reader, though it may have a digit or shorthand in it.
pub(super) fn is_one_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !text.contains([' ', ',', ';', '\t', '"', '|'])
}

/// The items of `cat, ice cream; hen and owl`.
pub(super) fn listed(text: &str) -> Vec<&str> {
    let items = text.split([',', ';', '|', '\t']).flat_map(|item| item.split(" • ")).map(str::trim);
    let mut items = Vec::from_iter(items.filter(|item| !item.is_empty()));
    // After single words, `hen and owl` is two more, and no phrase.
    if let [others @ .., last] = &items[..]
        && 2 * others.iter().filter(|item| is_one_word(item)).count() > others.len()
        && let Some(words) = joined(last)
    {
        items.pop();
        items.extend(words);
    }
    items
}

/// The words of `hen and owl`, or of `and owl`, with or without an ellipsis before it.
pub(super) fn joined(text: &str) -> Option<Vec<&str>> {
    let words = Vec::from_iter(text.trim_start_matches(['.', '…']).split_whitespace());
    match words[..] {
        [joint, last] if is_among(CONJUNCTIONS, joint) && joint.len() > 2 => Some(vec![last]),
        [joint, last] if joint == "&" || joint == "y" || joint == "et" => Some(vec![last]),
        [first, joint, last] if is_among(CONJUNCTIONS, joint) && joint != "&" => {
            Some(vec![first, last])
        }
        _ => None,
    }
}

/// Whether `items` are entries, and not the clauses of a sentence.
pub(super) fn are_entries(items: &[&str]) -> bool {
    let is_short =
        |item: &&&str| is_short_entry(item) || is_one_word(item) || forms::of(item).is_some();
    let is_phrase = |item: &&str| {
        item.split(' ').nth(MAX_ITEM_WORDS).is_none() && !item.contains(['"', ':', '['])
    };
    items.iter().all(is_phrase) && 4 * items.iter().filter(is_short).count() >= 3 * items.len()
}

/// The two sides of the first separator, such as the colon in `Monday: said, they`.
pub(super) fn sides(text: &str) -> Option<(&str, &str)> {
    let found = CLUE_SEPARATORS.iter().filter_map(|separator| text.split_once(separator));
    found
        .min_by_key(|(before, _)| before.len())
        .map(|(before, after)| (before.trim(), after.trim()))
}

/// Whether `text` can only be the name of a list.
pub(super) fn is_sure_label(text: &str) -> bool {
    !text.contains([',', '\t', '|'])
        && (is_numbered_title(text) || is_title(text) && text.contains(' '))
}

/// The label and the entries of a line such as `Monday: said, they, were` or `Week 1 - cat dog hen`.
pub(super) fn labelled(text: &str) -> Option<(&str, Vec<&str>)> {
    perhaps_labelled(text).filter(|(label, items)| {
        let words = items.iter().filter(|item| is_one_word(item)).count();
        let has_colon = text.trim_start()[label.len()..].trim_start().starts_with(':');
        let are_short = items.iter().all(|item| item.split(' ').nth(2).is_none());
        let is_list = words > 2 || words > 1 && are_short;
        is_sure_label(label) || has_colon && is_list
    })
}

/// The same, for a line such as `Colours: red` too, which only the lines around it can tell from a
/// word and its clue.
pub(super) fn perhaps_labelled(text: &str) -> Option<(&str, Vec<&str>)> {
    let as_row = || {
        let (label, list) = text.split_once([',', ';', '\t'])?;
        let items = listed(list);
        let are_words = items.len() > 2 && items.iter().all(|item| is_wordlike(item));
        (is_numbered_title(label) && are_words).then_some((label, items))
    };
    let Some((label, list)) = sides(text) else { return as_row() };
    let mut items = listed(list);
    if is_sure_label(label) && items.len() == 1 && list.split_whitespace().nth(2).is_some() {
        items = list.split_whitespace().collect();
    }
    // A glossary has its words in capitals or in small letters.
    let is_label = label.starts_with(char::is_uppercase)
        && label.contains(char::is_lowercase)
        && !label.contains([',', '\t', '|']);
    ((is_label || is_sure_label(label)) && are_entries(&items)).then_some((label, items))
}

/// The words of `Animals: cat dog hen`, which could as well be a word and a terse clue.
pub(super) fn labelled_with_spaces(text: &str) -> Option<Vec<&str>> {
    let (label, list) = text.split_once(": ")?;
    let words = Vec::from_iter(list.split_whitespace());
    let are_words = words.len() > 2 && words.iter().all(|word| is_wordlike(word));
    (are_words && !is_prose(text) && !has_cells(label)).then_some(words)
}

/// The entries of a line such as `1. cat 2. dog`.
pub(super) fn numbered_on(line: &Line) -> Option<Vec<&str>> {
    fn next(rest: &str) -> Option<(&str, &str)> {
        let starts = rest.match_indices([' ', '\t']).map(|(at, _)| at);
        let is_numbered =
            |&at: &usize| rest[at + 1..].trim_start_matches('#').starts_with(char::is_numeric);
        starts.filter(is_numbered).find_map(|at| {
            Some((&rest[..at], after_marker(&rest[at + 1..]).filter(|after| !after.is_empty())?))
        })
    }
    let mut entries = Vec::new();
    let mut rest = line.text.as_str();
    while let Some((entry, after)) = next(rest) {
        entries.push(entry.trim().trim_end_matches([',', ';']));
        rest = after;
    }
    entries.push(rest);
    (line.is_item() && entries.len() > 1 && clued(&line.text).is_none()).then_some(entries)
}

/// The words of a line such as `knee    wrap    gnat`.
pub(super) fn in_columns(text: &str) -> Option<Vec<&str>> {
    let words = Vec::from_iter(text.split("  ").map(str::trim).filter(|word| !word.is_empty()));
    words.iter().all(|word| is_wordlike(word)).then_some(words)
}

/// Whether a line is groups of words, such as `cap, map | hen, pen`.
pub(super) fn is_grouped(text: &str) -> bool {
    let mut groups = text.split(['|', ';', '\t']);
    let is_group = |group: &str| group.contains(", ") && are_entries(&listed(group));
    groups.clone().nth(1).is_some() && groups.all(is_group)
}

/// The entry and the clue of a line such as `Hastings - 1066`.
pub(super) fn clued(text: &str) -> Option<(&str, &str)> {
    let is_entry = |entry: &str| {
        let entry = forms::without_part_of_speech(entry);
        !entry.contains('\t')
            && entry.split_whitespace().all(|word| is_one_word(word) || word == "&")
    };
    sides(text).filter(|(entry, _)| is_entry(entry))
}

/// Whether a line is a table's row. A program that writes one puts no space after its delimiters.
pub(super) fn has_cells(text: &str) -> bool {
    let text = text.replace(", ", " ").replace("; ", " ");
    text.trim_end_matches([',', ';']).contains([',', ';', '\t', '|'])
}
