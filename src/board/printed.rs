//! A shortcut for the lines that fill a batch: boards as gridlex prints them, or bare letters.
//!
//! It takes only text that can be read in one way, and leaves all else, errors included, to the
//! full reader.

use super::layout::{Size, shape_run};
use super::row::RowReader;
use super::{Bonus, TileId};

/// A longer line is one large board, for which the full reader is as fast.
const MAX_BYTES: usize = 1024;

impl RowReader<'_> {
    #[inline]
    pub(super) fn printed_board(&mut self, text: &str, size: Option<Size>) -> Option<Size> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let (mut rows, mut columns, mut row_start) = (0, 0, 0);
        let mut chars = text.chars();
        while let Some(c) = chars.next() {
            match c {
                'q' if self.q_is_qu => self.tiles.push_fixed(TileId::QU),
                'a'..='z' | '.' | '?' => self.tiles.push_fixed(TileId::of_ascii(c as u8)?),
                '/' => {
                    let width =
                        self.tiles.len() - std::mem::replace(&mut row_start, self.tiles.len());
                    if width == 0 || rows > 0 && width != columns {
                        return None;
                    }
                    (rows, columns) = (rows + 1, width);
                }
                '[' => {
                    let (tile, rest) = chars.as_str().split_at_checked(2)?;
                    chars = rest.strip_prefix(']')?.chars();
                    tile.bytes()
                        .all(|byte| byte.is_ascii_lowercase())
                        .then(|| self.tiles.push(tile, Bonus::NONE))?;
                }
                // A capital Q may be the start of Qu.
                _ => self
                    .tiles
                    .push_letter(self.folding.fold_simple(c).filter(|&letter| letter != 'q')?),
            }
        }
        match self.tiles.len() - row_start {
            width if rows > 0 && width == columns => Some((rows + 1, columns)),
            count if rows == 0 && count > 0 => shape_run(count, size).ok(),
            _ => None,
        }
    }
}
