//! Guess lists as people type them.

const BULLETS: [char; 10] = ['-', '*', '+', '•', '·', '◦', '▪', '‣', '–', '—'];
const QUOTES: [char; 5] = ['"', '“', '”', '[', ']'];

/// Splits typed text into guesses at white space, commas and semicolons, dropping numbering,
/// bullets and double quotes. Linear in the text, and it allocates nothing.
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
    let is_margin = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let bare =
        move |line| undecorated(undecorated(str::trim_matches(line, is_margin)).trim_start());
    text.lines().map(bare).filter(|guess| !guess.is_empty())
}

fn undecorated(entry: &str) -> &str {
    if matches!(entry.as_bytes(), [first, .., last] if first.is_ascii_alphabetic() && last.is_ascii_alphabetic())
    {
        return entry;
    }
    without_numbering(
        entry.trim_matches(|c| QUOTES.contains(&c) || gridlex_base::text::is_invisible(c)),
    )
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
        let text = "1.cat (2) \"act\";• dog\t•god * it's 42 3.14 =x\u{A0}end";
        let guesses: Vec<_> = super::split_guesses(text).collect();
        assert_eq!(guesses, ["cat", "act", "dog", "god", "it's", "42", "3.14", "=x", "end"]);
    }
}
