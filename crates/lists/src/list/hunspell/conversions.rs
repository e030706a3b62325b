//! An `ICONV` or `OCONV` table, which rewrites a word from left to right.

use std::borrow::Cow;

use gridlex_base::limits;

/// A longer text is no word, so there is no need to finish converting it.
const MAX_BYTES: usize = 4 * limits::WORD_BYTES;

/// One line of a table.
pub(super) struct Conversion {
    pub from: String,
    pub to: String,
    /// An underscore before or after the pattern ties it to that end of the word.
    only_at_start: bool,
    only_at_end: bool,
}

impl Conversion {
    pub(super) fn new(pattern: &str, to: &str) -> Self {
        let after_start = pattern.strip_prefix('_');
        let rest = after_start.unwrap_or(pattern);
        let before_end = rest.strip_suffix('_');
        Self {
            from: before_end.unwrap_or(rest).replace('_', " "),
            to: to.replace('_', " "),
            only_at_start: after_start.is_some(),
            only_at_end: before_end.is_some(),
        }
    }

    pub(super) fn applies_anywhere(&self) -> bool {
        !self.only_at_start && !self.only_at_end
    }
}

#[derive(Default)]
pub(super) struct ConversionTable {
    /// Sorted by pattern, and for one pattern with the most particular first.
    rows: Vec<Conversion>,
    /// Whether a pattern ends in this byte. Most words have no such byte, and need no search.
    is_last_byte: Vec<bool>,
}

impl ConversionTable {
    pub(super) fn new(mut rows: Vec<Conversion>) -> Self {
        fn key(row: &Conversion) -> (&str, bool, bool) {
            (&row.from, !row.only_at_end, !row.only_at_start)
        }
        // Of two lines for one pattern, the later counts.
        rows.reverse();
        rows.sort_by(|a, b| key(a).cmp(&key(b)));
        rows.dedup_by(|a, b| key(a) == key(b));
        rows.retain(|row| !row.from.is_empty());
        let mut is_last_byte = vec![false; 256];
        for byte in rows.iter().filter_map(|row| row.from.bytes().last()) {
            is_last_byte[usize::from(byte)] = true;
        }
        Self { rows, is_last_byte }
    }

    pub(super) fn rows(&self) -> &[Conversion] {
        &self.rows
    }

    #[inline]
    pub(super) fn convert<'w>(&self, word: &'w str) -> Cow<'w, str> {
        let may_match = || word.bytes().any(|byte| self.is_last_byte[usize::from(byte)]);
        if self.rows.is_empty() || word.len() > MAX_BYTES || !may_match() {
            return Cow::Borrowed(word);
        }
        let mut converted = String::new();
        let mut rest = word;
        while let Some(next) = rest.chars().next().filter(|_| converted.len() <= MAX_BYTES) {
            let own = &rest[..next.len_utf8()];
            let found = self.longest_match(rest, rest.len() == word.len());
            let (from, to) = found.map_or((own, own), |row| (&row.from, &row.to));
            converted.push_str(to);
            rest = &rest[from.len()..];
        }
        Cow::Owned(converted)
    }

    /// Narrows the rows a byte at a time, since Korean has one for each of its 11,172 syllables.
    fn longest_match(&self, rest: &str, is_start: bool) -> Option<&Conversion> {
        let mut rows = &self.rows[..];
        let mut longest = None;
        for (depth, byte) in rest.bytes().enumerate() {
            let byte_of = |row: &Conversion| row.from.as_bytes().get(depth).copied();
            rows = &rows[rows.partition_point(|row| byte_of(row) < Some(byte))..];
            rows = &rows[..rows.partition_point(|row| byte_of(row) == Some(byte))];
            if rows.is_empty() {
                break;
            }
            let is_end = depth + 1 == rest.len();
            let mut whole = rows.iter().take_while(|row| row.from.len() == depth + 1);
            let fitting =
                whole.find(|row| (is_start || !row.only_at_start) && (is_end || !row.only_at_end));
            longest = fitting.or(longest);
        }
        longest
    }
}
