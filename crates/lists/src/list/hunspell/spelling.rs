//! How people write a form. Hunspell converts what is typed by `ICONV`, takes out what `IGNORE`
//! names, and looks for the rest. `OCONV` leads back, though nothing makes it do so exactly.

use std::borrow::Cow;

use gridlex_base::message::{Message, Setting, message};
use gridlex_base::text::{Language, quote};

use super::affixes::Affixes;

/// More house rules than this would make a note too long to read.
const MAX_RULES: usize = 40;

/// A spelling that Hunspell takes for `form`. There is none if `ICONV` turns it into another.
#[inline]
pub(super) fn written<'w>(affixes: &Affixes, form: &'w str) -> Option<Cow<'w, str>> {
    let is_taken = |typed: &str| match affixes.input.convert(typed) {
        Cow::Borrowed(same) if std::ptr::eq(same, form) => true,
        converted => affixes.syntax.without_ignored(converted) == form,
    };
    let shown = affixes.output.convert(form);
    if is_taken(&shown) { Some(shown) } else { is_taken(form).then_some(Cow::Borrowed(form)) }
}

/// Names the other spellings that Hunspell takes, if `language` does not fold them alike. They are
/// not listed, since one word would then score several times; a house rule makes them one word.
pub(super) fn note_on_variants(affixes: &Affixes, mut language: Language) -> Option<Message> {
    let converted = affixes.input.rows().iter();
    let converted = converted.map(|row| (&*row.from, &*row.to, row.applies_anywhere()));
    let ignored = affixes.syntax.ignored.split_inclusive(|_| true).map(|from| (from, "", true));
    let mut example = None;
    let mut rules = Vec::new();
    for (from, to, applies_anywhere) in converted.chain(ignored) {
        // The neighbours are not Latin, since some languages take every mark off a Latin letter.
        let folded = |text: &str| language.fold(&format!("ж{text}ж"));
        // The folding has already had its say on a ligature, or on an accent that it takes off.
        let is_own_letter = folded(from) == Some(format!("ж{}ж", from.to_lowercase()));
        if !is_own_letter || folded(to).is_none() || folded(to) == folded(from) {
            continue;
        }
        example.get_or_insert(from);
        if applies_anywhere && rules.len() < MAX_RULES {
            let rule = format!("{from}={to}").to_lowercase();
            if let Ok(wider) = language.with_house_rules(&rule) {
                language = wider;
                rules.push(rule);
            }
        }
    }
    let note = message!(format!(
        "by ICONV or IGNORE, Hunspell also takes spellings that are not listed, such as with {}",
        quote(example?)
    ));
    if rules.is_empty() {
        return Some(note);
    }
    Some(message!(note, "; to let them in, give ", Setting::Fold, " ", rules.join(",")))
}
