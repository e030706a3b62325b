//! What a piece of a list's text is to a reader: a word, prose, or a word with decoration.

use std::collections::HashSet;
use std::sync::LazyLock;

use gridlex_base::text::{is_invisible, is_mark};

use crate::table::{is_number, trim};
use crate::without_numbering;

/// What may stand on both sides of a word.
const WRAPPERS: [(&str, &str); 8] = [
    ("\"", "\""),
    ("“", "”"),
    ("'", "'"),
    ("‘", "’"),
    ("„", "“"),
    ("«", "»"),
    ("**", "**"),
    ("`", "`"),
];

/// Words that are in nearly every definition, in the languages that have the most lists.
const FUNCTION_WORDS: &str = "a an the to of or and in that with for one is de la le les un une des du el los que \
                              der die das ein eine und het een van di il";
const PARTS_OF_SPEECH: &str = "n v adj adv noun verb adjective adverb pronoun preposition conjunction determiner \
                               interjection nn nns vb jj rb nom ver";

/// Whether a line such as `#yolo` is something that a player would guess, and no comment.
pub(super) fn is_hashtag(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|tag| !tag.contains([' ', '#']))
}

/// The word in `cat 12`, `1. cat`, `- cat`, `"cat"` or `cat # a pet`. A phrase is left whole.
pub fn bare_word(entry: &str) -> &str {
    let comment =
        entry.match_indices('#').find(|&(at, _)| entry[..at].ends_with(char::is_whitespace));
    let entry = trim(comment.map_or(entry, |(at, _)| &entry[..at]));
    let unnumbered = without_numbering(entry);
    let entry = if unnumbered.starts_with(char::is_whitespace) { trim(unnumbered) } else { entry };
    let mut parts = entry.split_whitespace();
    let mut word = parts.next().filter(|_| parts.all(is_number)).unwrap_or(entry);
    // A word that is quoted twice over has been through two programs.
    while let Some(inner) =
        WRAPPERS.iter().find_map(|(open, close)| word.strip_prefix(open)?.strip_suffix(close))
    {
        word = inner;
    }
    word
}

/// Whether `text` is one word to a reader, though it may be none to a game, as `it's` is not.
pub(super) fn is_wordlike(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && text
            .chars()
            .all(|c| c.is_alphabetic() || is_mark(c) || is_invisible(c) || "'’-".contains(c))
}

/// Whether a text has three words or more, and a word of grammar after the first.
pub(super) fn is_prose(text: &str) -> bool {
    static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| FUNCTION_WORDS.split(' ').collect());
    let words = || text.split_whitespace();
    words().nth(2).is_some() && words().skip(1).any(|word| KNOWN.contains(word))
}

pub(super) fn is_part_of_speech(text: &str) -> bool {
    PARTS_OF_SPEECH.split(' ').any(|name| name.eq_ignore_ascii_case(text.trim_end_matches('.')))
}
