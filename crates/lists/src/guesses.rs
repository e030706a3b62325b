//! Guess lists as people type them.

const BULLETS: [char; 10] = ['-', '*', '+', '•', '·', '◦', '▪', '‣', '–', '—'];
const QUOTES: [char; 5] = ['"', '“', '”', '[', ']'];

/// Splits typed text into guesses at white space, commas and semicolons, dropping numbering,
/// bullets, double quotes, bold marks and a full stop after a word. Linear in the text, and it allocates nothing.
///
/// ```
/// # use gridlex_lists as gridlex;
/// let guesses: Vec<_> = gridlex::split_guesses("1. Cat\n2) act, cats\n- dog").collect();
/// assert_eq!(guesses, ["Cat", "act", "cats", "dog"]);
/// ```
pub fn split_guesses(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .map(undecorated)
        .filter(|guess| !guess.is_empty())
}

/// As [`split_guesses`], where each line is one guess, so that `ice cream` stays whole.
///
/// ```
/// # use gridlex_lists as gridlex;
/// let guesses: Vec<_> = gridlex::split_lines("1. ice cream\n\n\"cat\",").collect();
/// assert_eq!(guesses, ["ice cream", "cat"]);
/// ```
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(bare_guess).filter(|guess| !guess.is_empty())
}

/// A line or a cell that is one guess, without its decoration.
pub(crate) fn bare_guess(text: &str) -> &str {
    let is_margin = |c: char| c.is_whitespace() || c == ',' || c == ';';
    undecorated(undecorated(text.trim_matches(is_margin)).trim_start())
}

fn undecorated(entry: &str) -> &str {
    if matches!(entry.as_bytes(), [first, .., last] if first.is_ascii_alphabetic() && last.is_ascii_alphabetic())
    {
        return entry;
    }
    let is_word = |text: &&str| !text.is_empty() && text.chars().all(char::is_alphabetic);
    let is_quote = |c| QUOTES.contains(&c) || gridlex_base::text::is_invisible(c);
    let unstopped = entry.strip_suffix('.').unwrap_or(entry).trim_matches(is_quote);
    let unstopped = without_numbering(unstopped);
    let is_bold = entry.matches("**").count() == 2;
    let word = Some(if is_bold { unstopped.trim_matches('*') } else { unstopped }).filter(is_word);
    word.unwrap_or_else(|| without_numbering(entry.trim_matches(is_quote)))
}

/// Drops a leading `1.`, `2)`, `(3)`, `#4` or bullet.
pub fn without_numbering(entry: &str) -> &str {
    let number = entry.strip_prefix(['(', '#']).unwrap_or(entry);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    // A year after a `#` starts a comment.
    let is_hashed = entry.starts_with('#') && number.len() - after.len() < 4;
    let unmarked = (is_hashed && after.starts_with(' ')).then_some(after);
    match after.strip_prefix(['.', ')', ':']).or(unmarked) {
        Some(rest) if after.len() < number.len() && !rest.starts_with(char::is_numeric) => rest,
        _ => entry.trim_start_matches(BULLETS),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn decoration_goes_and_every_other_entry_stays() {
        let text = "1.cat (2) \"act\";• dog\t•god * it's 42 3.14 =x\u{A0}**big** f** e.g. end.";
        let guesses: Vec<_> = super::split_guesses(text).collect();
        assert_eq!(
            guesses,
            ["cat", "act", "dog", "god", "it's", "42", "3.14", "=x", "big", "f**", "e.g.", "end"]
        );
    }
}
