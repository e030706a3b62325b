//! A word at the start of each line, and after some or all of them a definition or a spelling.

use gridlex_base::error::Error;
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::{Language, quote};

use super::marks::{has_edition_marks, unmarked};
use super::text::{bare_word, is_wordlike};
use super::{Entry, Fit, LayoutMatch, ListInput, ListLayout, PieceReader};
use crate::table::{is_number, pieces, trim};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "first-word", description: "a word and its definition a line", recognise };

/// What sets a definition apart from its word.
const SEPARATORS: [&str; 15] =
    [": ", " :", " - ", " -- ", " – ", " — ", "—", " = ", "\t", "  ", " (", " [", " <", " {", " /"];

/// How a list shows where its words end.
#[derive(Clone, Copy, PartialEq)]
enum DefinitionStyle {
    /// The words are in capitals, and what follows them is not.
    Capitals,
    /// By a separator, or by spelling the word again.
    Separators,
    /// It does not, so the word is whatever comes first.
    Unmarked,
}

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    let style = style_of(input);
    let is_open = style == DefinitionStyle::Unmarked
        && !input.keeps_phrases
        && input.is_most(input.phrases().lines);
    let fits = style != DefinitionStyle::Unmarked
        || is_open
            && (could_be_phrases(input)
                || !has_single_words(input) && !input.phrases().are_sorted());
    let fits = if input.guesses.is_some() { are_defined_guesses(input, style) } else { fits };
    // Where nothing shows that the rest of a line is a definition, it may as well be more words.
    let fit = if fits { Fit::Plausible } else { Fit::No };
    LayoutMatch::in_pieces(fit, move |_| Ok(reader(input, style)))
}

/// Guesses have definitions only where that is plain. A wide gap, or a capital, is not enough.
fn are_defined_guesses(input: &ListInput, style: DefinitionStyle) -> bool {
    let is_only_words = |line: &&str| pieces(line).all(is_wordlike);
    let loose = input.phrase_lines().filter(is_only_words).count();
    style != DefinitionStyle::Unmarked
        && input.is_most(input.phrases().lines)
        && (2 * loose < input.phrases().lines || is_descriptive(input))
}

/// Whether a fifth of the lines are one word, as in a list of words and phrases.
pub(super) fn has_single_words(input: &ListInput) -> bool {
    input.phrases().lines * 5 <= input.line_count() * 4
}

/// Whether most lines of several words read as a word and its definition.
pub(super) fn is_descriptive(input: &ListInput) -> bool {
    let phrases = input.phrases();
    phrases.descriptive * 2 > phrases.lines && phrases.start_differently
}

/// Whether lines that read as unmarked definitions could be the long phrases of a mixed list.
pub(super) fn could_be_phrases(input: &ListInput) -> bool {
    input.is_most(input.phrases().lines)
        && has_single_words(input)
        && is_descriptive(input)
        && style_of(input) == DefinitionStyle::Unmarked
}

fn style_of(input: &ListInput) -> DefinitionStyle {
    let language = input.options.language.unwrap_or_default();
    // The first line alone shows nothing, since it may be a title.
    let first = input.lines().next().map_or("", |(line, _)| bare_word(line));
    let is_shown_in = |style| {
        let mut lines =
            input.phrase_lines().filter(|line| split(line, style, language).is_some()).peekable();
        let is_title_only = lines.next_if(|line| *line == first).is_some();
        let count = lines.count();
        if count > 0 { count + usize::from(is_title_only) } else { 0 }
    };
    let phrases = input.phrases().lines;
    if phrases == 0 {
        return DefinitionStyle::Unmarked;
    }
    let in_capitals = || {
        input
            .lines()
            .filter(|(line, _)| {
                bare_word(line).split_whitespace().next().is_some_and(is_in_capitals)
            })
            .count()
    };
    if is_shown_in(DefinitionStyle::Capitals) * 2 >= phrases
        && in_capitals() * 10 >= input.line_count() * 7
    {
        return DefinitionStyle::Capitals;
    }
    let is_a_twentieth = |count: usize| input.lines().nth(count * 20).is_none();
    match is_a_twentieth(phrases).then(|| is_shown_in(DefinitionStyle::Separators)) {
        Some(count) if count * 2 >= phrases && is_a_twentieth(count) => DefinitionStyle::Separators,
        _ => DefinitionStyle::Unmarked,
    }
}

fn is_in_capitals(word: &str) -> bool {
    word.contains(char::is_uppercase) && !word.contains(char::is_lowercase)
}

/// The entry on a line that shows the style, in its real spelling if the line gives that.
fn split(line: &str, style: DefinitionStyle, language: Language) -> Option<&str> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let first = first.trim_end_matches([':', ',']);
    let spelling = rest
        .split_whitespace()
        .next()
        .map(|word| word.trim_matches(|c: char| c.is_ascii_punctuation()));
    let respelled = spelling.filter(|&word| {
        word != first
            && !word.is_ascii()
            && language.fold(word).is_some_and(|word| Some(word) == language.fold(first))
    });
    let separated = || {
        let end = SEPARATORS.iter().filter_map(|separator| line.find(separator)).min()?;
        Some(trim(&line[..end]))
            .filter(|_| !is_number(line[end..].trim_start_matches([' ', ':', '=', '\t'])))
    };
    respelled.or_else(|| match style {
        DefinitionStyle::Capitals if !is_in_capitals(first) => None,
        // In "ICE CREAM - a dessert" the entry is a phrase.
        DefinitionStyle::Capitals => separated()
            .filter(|head| {
                is_in_capitals(head)
                    && head.split(' ').all(is_wordlike)
                    && line[head.len()..].starts_with([' ', ':', '\t'])
                    && !line[head.len()..].starts_with(" [")
            })
            .or(Some(first)
                .filter(|_| rest.contains(|c: char| c.is_lowercase() || "[<(".contains(c)))),
        DefinitionStyle::Separators => separated(),
        DefinitionStyle::Unmarked => Some(first),
    })
}

fn reader(input: &ListInput, style: DefinitionStyle) -> PieceReader {
    let language = input.options.language.unwrap_or_default();
    let has_marks = has_edition_marks(input);
    let keeps_clues = input.keeps_phrases || input.keeps_rows;
    let is_doubtful = style == DefinitionStyle::Unmarked && input.options.read_as.is_none();
    let mut has_told = false;
    Box::new(move |piece, entries| {
        entries.report.capitals_mark_names = style != DefinitionStyle::Capitals;
        entries.each_line(piece, |entries, line, number| {
            let bare = bare_word(line);
            let word = split(bare, style, language).unwrap_or(bare);
            if word.len() < bare.len() && !std::mem::replace(&mut has_told, true) {
                if is_doubtful {
                    return Err(definition_or_phrase(line));
                }
                let [layout, line, word] = [LAYOUT.description, &quote(line), &quote(word)];
                entries.report.note(format!("read as {layout}, so {line} gives {word}"));
            }
            let clue = bare.strip_prefix(word).filter(|_| keeps_clues).map(|rest| {
                rest.trim_start_matches(|c: char| c.is_whitespace() || ":-–—=".contains(c))
            });
            let word = if has_marks { unmarked(word).unwrap_or(word) } else { word };
            entries.add_loose(Entry { clue, ..Entry::new(word, number) })
        })
    })
}

fn definition_or_phrase(line: &str) -> Error {
    Error::input(message!(
        quote(line),
        " could be a word and its definition (",
        Setting::ReadAs,
        " first-word), or a phrase (",
        Setting::ReadAs,
        " lines); say which, or put a dash before each definition"
    ))
}

/// Whether the list shows where its words end.
pub(super) fn is_marked(input: &ListInput) -> bool {
    style_of(input) != DefinitionStyle::Unmarked
}
