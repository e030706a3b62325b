//! Noticing that words which are being folded as English are not English.

use super::quote;
use crate::message::{Message, Setting, message};
use crate::text::Language;

/// A language, its code, the letters that only it keeps, and the fewest words in a thousand that
/// have one. Borrowed words in English, French and Dutch lists stay far below that.
const SIGNS: [(&str, &str, &str, usize); 2] =
    [("Spanish", "es", "ñÑ", 5), ("German", "de", "äöüÄÖÜ", 20)];

/// A warning if many of `total` words look Spanish or German. `spellings` are composed, and may
/// leave out those in ASCII.
pub(crate) fn suspected_language<'a>(
    spellings: impl Iterator<Item = &'a str> + Clone,
    total: usize,
) -> Option<Message> {
    SIGNS.iter().find_map(|&(name, code, letters, per_thousand)| {
        let accented = spellings.clone().filter(|word| !word.is_ascii());
        let telling = accented.filter(|word| word.contains(|c| letters.contains(c)));
        let example = telling.clone().min_by_key(|word| word.len().max(4))?;
        let folded = Language::ENGLISH.fold(&example.replace(|c: char| !c.is_alphabetic(), ""))?;
        let cause = format!(
            "these words look {name}, but are read as English, so {} becomes {}; ",
            quote(example),
            quote(&folded)
        );
        let warning = message!(cause, Setting::Language, format!(" {code} keeps that letter"));
        (1000 * telling.count() >= per_thousand * total).then(|| warning.warning())
    })
}

/// A warning if a board that is being read as English has such a letter.
pub(crate) fn suspected_board(text: &str) -> Option<Message> {
    SIGNS.iter().find_map(|&(name, code, letters, _)| {
        let letter = text.chars().find(|&c| letters.contains(c))?;
        let cause = format!(
            "the board is read as English, so {letter} loses its accent; if it is {name}, give "
        );
        Some(message!(cause, Setting::Language, " ", code).warning())
    })
}
