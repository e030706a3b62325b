//! One line of a page, taken as a row of the grid.

use std::ops::Range;

use crate::text::{is_mark, letter_count, letters};

const BARS: [char; 7] = ['|', '│', '┃', '║', '┆', '┊', '╎'];
/// What the board's notation takes for a hole.
const HOLES: [&str; 4] = [".", "·", "#", "_"];
/// What keys put in the place of a filler. A line of these alone is more often a rule.
const FILLERS: [&str; 9] = ["-", "*", "+", "•", "–", "■", "□", "⬛", "⬜"];
/// An entry beside the grid may start with so many words of one letter, or numbers.
const MAX_LOOSE_WORDS: usize = 3;

#[derive(Clone)]
pub(super) struct Row<'t> {
    /// The index of its line.
    pub index: usize,
    pub line: &'t str,
    /// Slices of the line.
    pub tiles: Vec<&'t str>,
    /// The text on its left and on its right.
    pub sides: [&'t str; 2],
    /// Whether a wide gap parts any such text from the tiles.
    pub stands_clear: bool,
    /// Whether it stands for a row of holes, with the tiles of another only to give its width.
    pub is_erased: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Upper,
    Lower,
    Capitalised,
    Mixed,
}

impl Case {
    /// Text without capitals is in small letters.
    pub(super) fn of(text: &str) -> Self {
        let mut cased = text.chars().filter(|c| c.is_uppercase() || c.is_lowercase() && *c != 'ß');
        let starts_upper = cased.next().is_some_and(char::is_uppercase);
        match (starts_upper, cased.clone().any(char::is_uppercase), cased.any(char::is_lowercase)) {
            (true, _, false) => Self::Upper,
            (false, false, _) => Self::Lower,
            (true, false, true) => Self::Capitalised,
            _ => Self::Mixed,
        }
    }
}

pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t') || BARS.contains(&c)
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == '"' || is_delimiter(c)
}

pub(super) fn is_hole(tile: &str) -> bool {
    !tile.starts_with(|c: char| c.is_ascii_alphabetic())
        && (HOLES.contains(&tile) || FILLERS.contains(&tile))
}

/// As in `7`, `7.` or `(7)`.
pub(super) fn is_number(word: &str) -> bool {
    let digits = word.trim_start_matches('(').trim_end_matches(['.', ')', ':']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// One letter, or a tile that the notation marks as one.
fn is_sure_tile(word: &str) -> bool {
    if let [byte] = word.as_bytes() {
        return byte.is_ascii_alphabetic() || *byte == b'?';
    }
    let face = word.split_once(':').filter(|(_, code)| code.len() >= 2).map_or(word, |it| it.0);
    face.starts_with(char::is_alphabetic) && letter_count(face) == 1
        || face.eq_ignore_ascii_case("qu")
        || face.starts_with('[') && face.ends_with(']') && face.contains(char::is_alphabetic)
}

/// As in `CH`, `A/E` or `RE-`, which are tiles only among others.
fn is_long_tile(word: &str) -> bool {
    let letters = word.trim_matches(['(', ')', '-']);
    let is_short = |letters: &str| {
        (1..=2).contains(&letter_count(letters))
            && letters.chars().all(|c| c.is_alphabetic() || is_mark(c))
    };
    letters.split('/').all(is_short) && (letter_count(letters) > 1 || word.ends_with('-'))
        || word.starts_with('-') && word.len() > 2 && word.len() < 6
}

/// How wide a gap is. A delimiter with its padding is one step, as a space is.
fn gap_width(gap: &str) -> usize {
    if gap.len() == 1 {
        return 1;
    }
    match gap.chars().filter(|&c| is_delimiter(c)).count() {
        0 => gap.chars().filter(|&c| c != '"').count(),
        delimiters => delimiters,
    }
}

/// Where a slice of `line` starts in it.
pub(super) fn offset(line: &str, piece: &str) -> usize {
    piece.as_ptr() as usize - line.as_ptr() as usize
}

impl<'t> Row<'t> {
    /// The row on a line whose tiles have spaces or delimiters between them.
    pub(super) fn spaced(index: usize, line: &'t str) -> Option<Self> {
        let words = Vec::from_iter(line.split(is_separator).filter(|word| !word.is_empty()));
        let end = |at: usize| offset(line, words[at]) + words[at].len();
        let gap_before = |at: usize| &line[end(at - 1)..offset(line, words[at])];
        let least_gap = (1..words.len()).map(|at| gap_width(gap_before(at))).min().unwrap_or(1);
        let is_tile = |at: usize| {
            let is_close = || words.len() > 1 && gap_width(gap_before(at.max(1))) <= least_gap + 1;
            let word = words[at];
            is_sure_tile(word)
                || is_hole(word)
                || is_number(word)
                || is_long_tile(word) && is_close()
        };
        let mut run = longest_run(words.len(), is_tile);
        let is_wide = |&at: &usize| {
            let gap = gap_before(at);
            gap_width(gap) > 1 || gap != ", " && gap.contains(is_delimiter)
        };
        let mut stands_clear = true;
        if run.end < words.len() && !run.is_empty() {
            let cut = (run.start + 1..=run.end).rev().take(MAX_LOOSE_WORDS).find(is_wide);
            stands_clear = cut.is_some();
            run.end = cut.unwrap_or(run.end);
        }
        if run.start > 0 {
            let cut = (run.start..run.end).take(MAX_LOOSE_WORDS).find(is_wide);
            stands_clear &= cut.is_some();
            run.start = cut.unwrap_or(run.start);
        }
        let tiles = words.get(run.clone()).filter(|tiles| !tiles.is_empty())?;
        let sides = [&line[..offset(line, tiles[0])], &line[end(run.end - 1)..]];
        let sides = sides.map(|side| side.trim_matches(is_separator));
        let sure = tiles.iter().filter(|tile| is_sure_tile(tile) || is_hole(tile)).count();
        let long = tiles.iter().filter(|tile| tile.len() > 1 && is_long_tile(tile)).count();
        let is_in_prose = sides[0].ends_with(':')
            || !stands_clear && (sure < 3 || sides.iter().all(|side| !side.is_empty()));
        (2 * sure > long + sure && !is_in_prose).then(|| Self {
            index,
            line,
            tiles: tiles.to_vec(),
            sides,
            stands_clear,
            is_erased: false,
        })
    }

    /// A row of holes on another line, as wide as this one.
    pub(super) fn erased_at(&self, index: usize) -> Self {
        Self { index, sides: [""; 2], is_erased: true, ..self.clone() }
    }

    /// The row on a line whose tiles stand side by side, perhaps with spaces for holes.
    pub(super) fn unspaced(index: usize, line: &'t str) -> Option<Self> {
        let is_margin = |c: char| c == '"' || is_delimiter(c);
        let mut rest = line.trim_matches(is_separator);
        let has_qu = rest.contains("Qu") && Case::of(&rest.replace("Qu", "Q")) == Case::Upper;
        let mut tiles = Vec::with_capacity(rest.len());
        while let Some(first) = rest.chars().next() {
            let mut length = match first {
                ' ' => {
                    rest = &rest[1..];
                    continue;
                }
                '[' => rest.find(']')? + 1,
                '(' => rest.find(')').filter(|&end| is_long_tile(&rest[..=end]))? + 1,
                'Q' if has_qu && rest.starts_with("Qu") => 2,
                _ if is_margin(first) || !first.is_alphanumeric() && !".·#_?".contains(first) => {
                    return None;
                }
                _ if rest.as_bytes().get(1).is_none_or(u8::is_ascii) && first.is_ascii() => 1,
                _ => letters(rest).next()?.len(),
            };
            let code = rest[length..].get(..3).filter(|code| code.starts_with(':'));
            let is_multiplier = |code: &&str| {
                [":dl", ":tl", ":dw", ":tw"].iter().any(|it| it.eq_ignore_ascii_case(code))
            };
            length += code.filter(is_multiplier).map_or(0, str::len);
            let tile;
            (tile, rest) = rest.split_at(length);
            tiles.push(tile);
        }
        let digits = tiles.iter().filter(|tile| is_number(tile)).count();
        // A digit among letters is a slip, which the board's reader names.
        (tiles.len() > 3 * digits && !line.contains("___")).then_some(Self {
            index,
            line,
            tiles,
            sides: [""; 2],
            stands_clear: true,
            is_erased: false,
        })
    }

    pub(super) fn width(&self) -> usize {
        self.tiles.len()
    }

    pub(super) fn has_text_beside(&self) -> bool {
        self.sides != [""; 2]
    }

    pub(super) fn has_letters(&self) -> bool {
        self.tiles.iter().any(|tile| !is_hole(tile))
    }

    /// Whether it is holes alone, written as the board's notation has them.
    pub(super) fn is_written_holes(&self) -> bool {
        self.tiles.iter().all(|tile| HOLES.contains(tile))
    }

    /// Its text, from the first tile to the last.
    pub(super) fn written(&self) -> &'t str {
        let last = self.tiles[self.width() - 1];
        &self.line[offset(self.line, self.tiles[0])..offset(self.line, last) + last.len()]
    }

    pub(super) fn has_inner_gap(&self) -> bool {
        self.written().contains(' ')
    }

    pub(super) fn case(&self) -> Case {
        match self.line.contains("Qu") && self.tiles.contains(&"Qu") {
            true => Case::Upper,
            false => Case::of(self.written().split(['[', ':']).next().unwrap_or_default()),
        }
    }

    /// Makes text of all but the first `width` tiles.
    pub(super) fn cut_after(&mut self, width: usize) {
        let right = &self.line[offset(self.line, self.tiles[width])..];
        self.sides[1] = right.trim_matches(is_separator);
        self.tiles.truncate(width);
    }

    /// The text between a tile and the one before it.
    pub(super) fn gap_before(&self, tile: usize) -> &'t str {
        let before = self.tiles[tile - 1];
        &self.line[offset(self.line, before) + before.len()..offset(self.line, self.tiles[tile])]
    }
}

/// The first of the longest runs of indices below `length` that pass the test.
fn longest_run(length: usize, passes: impl Fn(usize) -> bool) -> Range<usize> {
    let mut longest = 0..0;
    let mut start = 0;
    for at in 0..length {
        if !passes(at) {
            start = at + 1;
        } else if at + 1 - start > longest.len() {
            longest = start..at + 1;
        }
    }
    longest
}
