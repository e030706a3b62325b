//! Square and round brackets, which hold one tile.

use std::ops::Range;

use super::special::TileText;
use crate::text::{is_invisible, is_mark};

pub(super) const OPENING: [char; 2] = ['[', '('];
pub(super) const CLOSING: [char; 2] = [']', ')'];

/// The bracket that closes `c`, if `c` opens one.
pub(super) fn closing(c: char) -> Option<char> {
    match c {
        '[' => Some(']'),
        '(' => Some(')'),
        _ => None,
    }
}

/// What a pair of brackets round all of `text` holds.
pub(super) fn inside(text: &str) -> Option<&str> {
    let closing = closing(text.chars().next()?)?;
    text[1..].strip_suffix(closing)
}

/// Where each pair of brackets is, with what it holds, if that could be one tile.
pub(super) fn tiles_in(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    memchr::memchr2_iter(b'[', b'(', text.as_bytes()).filter_map(|start| {
        let length = text[start + 1..].find(['[', '(', ']', ')', '\n'])?;
        let (group, _) = text[start..].split_at(length + 2);
        let tile = inside(group)?;
        let is_part =
            |c: char| c.is_alphabetic() || is_mark(c) || is_invisible(c) || ":?.-".contains(c);
        let is_tile = tile.contains(char::is_alphabetic)
            && TileText::listed_in(tile).all(|reading| reading.letters.chars().all(is_part));
        is_tile.then_some((start..start + group.len(), tile))
    })
}
