//! The shorthand of a typed entry: `garden(er)`, `goose/geese` and `early (adj.)`.

use super::text::is_wordlike;
use crate::table::is_among;

const PARTS_OF_SPEECH: &str = "n v vb vt vi adj adv prep pron conj det interj exclam art aux num pl noun \
    verb adjective adverb pronoun preposition conjunction determiner interjection modal";
/// Levels of the European scale, which follow the part of speech in a learner's list.
const LEVELS: &str = "a1 a2 b1 b2 c1 c2";
/// After a slash, these replace an ending that the list does not mark, as in `acteur/trice`.
const ENDINGS: &str = "trice rice euse se ve ne nne le lle te tte ère ere ière ive ienne elle aux ale \
    in innen en er es ed ing ies ly as os ra na sa triz";

/// The entries that `text` stands for, if it is shorthand.
pub(super) fn of(text: &str) -> Option<Vec<String>> {
    let entry = without_part_of_speech(text);
    let alternatives = Vec::from_iter(entry.split('/').map(str::trim));
    // A Hunspell stem's flags are capitals after a word that has none.
    let is_upper = |text: &str| !text.contains(char::is_lowercase);
    let starts_upper = is_upper(alternatives[0]);
    let is_alternative = |text: &&str| {
        text.chars().nth(1).is_some() && is_upper(text) == starts_upper && !is_among(ENDINGS, text)
    };
    let mut forms = Vec::new();
    if alternatives.len() == 1 || alternatives.iter().all(is_alternative) {
        for alternative in alternatives {
            match with_and_without(alternative) {
                Some(both) => forms.extend(both),
                None if is_short_entry(alternative) => forms.push(alternative.to_owned()),
                None => return None,
            }
        }
    }
    (!forms.is_empty() && forms != [text]).then_some(forms)
}

/// The two words of `garden(er)`, `colo(u)r` or `(un)happy`.
fn with_and_without(text: &str) -> Option<[String; 2]> {
    let (before, rest) = text.split_once('(')?;
    let (inside, after) = rest.split_once(')')?;
    let forms = [[before, after].concat(), [before, inside, after].concat()];
    // In `hobby(ies)` the letters replace others.
    let is_added = !inside.is_empty() && !inside.starts_with('-') && inside != "ies";
    (is_added && forms.iter().all(|form| is_wordlike(form))).then_some(forms)
}

/// Whether `text` is one word, or a phrase of up to three.
pub(super) fn is_short_entry(text: &str) -> bool {
    let mut words = text.split(' ').filter(|&word| word != "&");
    words.clone().nth(3).is_none() && words.clone().next().is_some() && words.all(is_wordlike)
}

/// The entry in `accident n.`, `early (adj.)` or `about prep., adv. A1`. Without a full stop or
/// brackets, a word such as `verb` is part of the entry.
pub(super) fn without_part_of_speech(text: &str) -> &str {
    let is_label = |tail: &str| {
        let mut words = tail.split(|c| " .,;/&()[]".contains(c)).filter(|word| !word.is_empty());
        let is_named = words.next().is_some_and(|first| is_among(PARTS_OF_SPEECH, first));
        is_named
            && tail.contains(['.', ')', ']'])
            && words.all(|word| is_among(PARTS_OF_SPEECH, word) || is_among(LEVELS, word))
    };
    let mut splits = text.match_indices(' ').take(3).map(|(at, _)| text.split_at(at));
    let found = splits.find(|(entry, tail)| !entry.ends_with([',', ':', '-']) && is_label(tail));
    found.map_or(text, |(entry, _)| entry.trim_end())
}
