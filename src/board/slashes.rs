//! Telling the `/` in an either-or tile from the one that ends a row.
//!
//! Each of the first kind becomes a [`TILE_SLASH`], so the rest of the reader sees only row ends.

use std::borrow::Cow;

use super::brackets;
use super::layout::{BoardSize, is_empty_row};
use super::row::{DELIMITERS, is_filler, is_separator};
use super::special::{TILE_SLASH, TileText};
use super::title::Heading;
use crate::message::{Message, message};
use crate::text::{is_mark, letter_count, quote};

/// More slashes than this, on one line with no other row ends, are rows with a slip in them.
const MOST_IN_A_RUN: usize = 2;

/// A slash in brackets is always part of a tile. Spaces in the brackets go.
pub(super) fn mark_bracketed(text: &str) -> Cow<'_, str> {
    let mut marked = String::new();
    let mut copied = 0;
    for (group, _) in brackets::tiles_in(text).filter(|(_, tile)| tile.contains(['/', ' '])) {
        marked.push_str(&text[copied..group.start]);
        let kept = text[group.clone()].chars().filter(|&c| c != ' ');
        marked.extend(kept.map(|c| if c == '/' { TILE_SLASH } else { c }));
        copied = group.end;
    }
    if copied == 0 { text.into() } else { (marked + &text[copied..]).into() }
}

/// Among separated tiles, `A/E` is one tile too, unless its slash leaves rows of one length, as in
/// `c a/t s`.
pub(super) fn mark_bare(
    text: &str,
    size: Option<BoardSize>,
    notes: &mut Vec<Message>,
) -> Option<String> {
    let is_tight = |at: usize| !text[..at].ends_with(' ');
    let could_have_one = memchr::memchr_iter(b'/', text.as_bytes()).any(is_tight)
        && text.trim().contains(is_separator);
    if !could_have_one || size.is_none() && is_rectangle(text) {
        return None;
    }
    let marked = with_each_marked(text)?;
    let heading = Heading::split(&marked);
    let title_lines = marked[..marked.len() - heading.body.len()].matches('\n').count();
    let titles: String = text.split_inclusive('\n').take(title_lines).collect();
    let body = heading.body;
    let rows = widths(body).count();
    let tiles: usize = widths(body).sum();
    let is_meant = match size.or(heading.size) {
        _ if widths(body).any(|width| width < 2) => false,
        Some(size) => rows == size.0 || tiles == size.0 * size.1,
        None if is_rectangle(&text[titles.len()..]) => false,
        // Rows on their own lines are read so even with a slip in them, which the error then names.
        None if rows > 1 => is_rectangle(body) || body.trim().contains('\n'),
        None => {
            let either: Vec<_> =
                text[titles.len()..].split(is_separator).filter(is_either).collect();
            let is_square = tiles >= 9 && tiles.isqrt().pow(2) == tiles;
            let is_run = is_square && (1..=MOST_IN_A_RUN).contains(&either.len());
            let note = |tile: &&str| message!("read ", quote(tile), " as one either-or tile");
            notes.extend(either.iter().filter(|_| is_run).map(note));
            is_run
        }
    };
    is_meant.then(|| titles + body)
}

/// The text with every word that could be an either-or tile made one, if it has any.
fn with_each_marked(text: &str) -> Option<String> {
    let mut marked = String::new();
    for word in text.split_inclusive(is_separator) {
        match is_either(&word) {
            true => marked.extend(word.chars().map(|c| if c == '/' { TILE_SLASH } else { c })),
            false => marked.push_str(word),
        }
    }
    (marked.len() > text.len()).then_some(marked)
}

/// One of its readings must be short, or `cat/dog/pig` would pass for a tile.
fn is_either(word: &&str) -> bool {
    let word = word.trim_matches(is_filler);
    let (tile, multipliers) = word.split_once(':').unwrap_or((word, ""));
    let readings = || TileText::listed_in(tile).map(|reading| reading.letters);
    let is_letters = |text: &str| text.chars().all(|c| c.is_alphabetic() || is_mark(c));
    tile.contains('/')
        && !multipliers.contains('/')
        && readings().all(|letters| !letters.is_empty() && is_letters(letters))
        && readings().any(|letters| letter_count(letters) <= 2)
}

/// The number of separated cells in each row.
fn widths(text: &str) -> impl Iterator<Item = usize> {
    let cells = |cell: &str| cell.split_whitespace().count().max(1);
    let rows = text.split(['/', '\n']).filter(|row| !is_empty_row(row));
    rows.map(move |row| row.split(DELIMITERS).map(cells).sum())
}

fn is_rectangle(text: &str) -> bool {
    let mut widths = widths(text);
    let first = widths.next();
    widths.all(|width| Some(width) == first)
}
