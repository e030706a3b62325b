//! Keeping users' text as text.

use std::borrow::Cow;

/// Characters that can command a terminal, break a line, or reorder what is shown around them.
pub(super) fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text`, with each character that could command a terminal, break a line or reorder what is shown
/// written as an escape such as `\u{1b}`. Linear in the text.
#[inline]
pub fn visible(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) || !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let shown = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() };
    Cow::Owned(text.chars().map(shown).collect())
}
