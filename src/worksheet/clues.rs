//! Telling a list's clues from a second column of words to hide.

use gridlex_base::prelude::*;
use gridlex_lists::list::{Phrase, could_be_labelled};
use gridlex_lists::table::is_among;

use crate::dictionary::ListOptions;
use crate::error::Error;
use crate::message::{At, Message, Setting, message};
use crate::text::quote;

/// Headings that leave no doubt about which column is which.
const HEADINGS: &str = "word term clue clues hint hints definition definitions meaning question \
    translation mot définition indice wort hinweis bedeutung palabra pista definición woord \
    omschrijving betekenis";
/// What stands between the cells of a table, and never between a word and its definition.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// The fault, should clues not be printed, if they are so short that they may be words to hide.
/// `opening` is the start of the list's text.
pub(super) fn doubt<'a>(
    phrases: impl IntoIterator<Item = &'a Phrase> + Clone,
    opening: &str,
    options: &ListOptions,
) -> Option<Error> {
    if options.column.is_some() || options.read_as.is_some() {
        return None;
    }
    let clued =
        phrases.clone().into_iter().filter_map(|phrase| Some((phrase, phrase.clue.as_deref()?)));
    let mut clued = clued.filter(|(_, clue)| clue.contains(char::is_alphabetic)).peekable();
    let (first, first_clue) = *clued.peek()?;
    let is_short = |clue: &str| clue.split(',').all(|part| part.split_whitespace().count() <= 2);
    let mut lines = opening.lines();
    let above = Vec::from_iter(lines.by_ref().take(first.line.saturating_sub(1) as usize));
    let rows = above.iter().filter(|line| line.contains(DELIMITERS));
    let cells = rows.flat_map(|line| line.split(DELIMITERS));
    let cells = Vec::from_iter(cells.map(|cell| cell.trim_matches([' ', '"']).to_lowercase()));
    // Beside `Challenge words`, a column of `Words` is not the only one.
    let plurals = Vec::from_iter(cells.iter().filter(|cell| cell.ends_with("words")));
    let is_headed = plurals == ["words"] || cells.iter().any(|cell| is_among(HEADINGS, cell));
    let after_word =
        lines.next().and_then(|line| line.split_once(&first.text)).map(|(_, rest)| rest);
    let is_defined = after_word.is_some_and(|rest| {
        rest.trim_start_matches([' ', '"', '*']).starts_with([':', '-', '–', '—', '=', '('])
    });
    let is_json = opening.trim_start().starts_with(['[', '{']);
    // As in `Animals: cat dog hen`, where no clue has a word of grammar.
    let is_list = |phrase: &Phrase| {
        let line = format!("{}: {}", phrase.text, phrase.clue.as_deref().unwrap_or_default());
        phrase.text.starts_with(char::is_uppercase)
            && opening.contains(&line)
            && could_be_labelled(&line)
    };
    if phrases.into_iter().all(is_list) {
        let ways = message!(
            Setting::ReadAs,
            " first-word leaves it out, and ",
            Setting::ReadAs,
            " outline hides it"
        );
        return Some(ambiguity(first, first_clue, ways));
    }
    if is_headed || is_defined || is_json || !clued.all(|(_, clue)| is_short(clue)) {
        return None;
    }
    let ways =
        message!(Setting::Column, " 1 leaves it out, and ", Setting::ReadAs, " words hides it");
    Some(ambiguity(first, first_clue, ways))
}

fn ambiguity(phrase: &Phrase, clue: &str, other_ways: Message) -> Error {
    let cause = " could be a clue or a word to hide; ";
    let fault = message!(quote(clue), cause, Setting::Clues, " prints it as a clue, ", other_ways);
    Error::input(fault).at(At::Line(phrase.line))
}
