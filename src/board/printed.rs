//! A shortcut for the lines that fill a batch: boards as gridlex prints them, or bare letters.
//!
//! It takes only text that can be read in one way, and leaves all else, errors included, to the
//! full reader.

use super::TileId;
use super::layout::{BoardSize, shape_run};
use super::row::RowReader;

/// With no more cells than this, every tile id fits a byte.
const MAX_CELLS: usize = 128;

impl RowReader<'_> {
    #[inline]
    pub(super) fn printed_board(
        &mut self,
        text: &str,
        size: Option<BoardSize>,
    ) -> Option<BoardSize> {
        if self.folding.changes_ascii {
            return None;
        }
        let q = self.q_tile();
        let mut ids = [0; MAX_CELLS];
        let mut count = 0;
        let mut rows = 0;
        let mut columns = 0;
        let mut row_start = 0;
        let mut chars = text.chars();
        while let Some(c) = chars.next() {
            let id = match c {
                'a'..='z' => {
                    if c == 'q' {
                        q
                    } else {
                        TileId::of_ascii(c as u8)?
                    }
                }
                '.' | '?' => TileId::of_ascii(c as u8)?,
                '/' => {
                    let width = count - std::mem::replace(&mut row_start, count);
                    if width == 0 || rows > 0 && width != columns {
                        return None;
                    }
                    rows += 1;
                    columns = width;
                    continue;
                }
                '[' => {
                    let (tile, rest) = chars.as_str().split_at_checked(2)?;
                    chars = rest.strip_prefix(']')?.chars();
                    tile.bytes()
                        .all(|byte| byte.is_ascii_lowercase())
                        .then(|| self.tiles.intern(tile))?
                }
                _ if self.assumes_english && !c.is_ascii() => return None,
                _ => {
                    // A capital Q may be the start of Qu.
                    let letter = self.folding.fold_simple(c).filter(|&letter| letter != 'q')?;
                    self.tiles.intern(letter.encode_utf8(&mut [0; 4]))
                }
            };
            *ids.get_mut(count)? = id.byte();
            count += 1;
        }
        self.tiles.extend_narrow(ids[..count].iter().copied());
        match count - row_start {
            width if rows > 0 && width == columns => Some((rows + 1, columns)),
            1.. if rows == 0 => shape_run(count, size).ok(),
            _ => None,
        }
    }
}
