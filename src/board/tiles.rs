//! Compact storage for a board's tiles: a byte a cell, and a palette for the unusual ones.

use std::collections::HashMap;

use super::special::is_special;

/// Names one distinct tile of a board. The ids of a–z, the hole, the blank and Qu are the same on
/// every board; the rest index that board's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TileId(pub u32);

const FIXED: [&str; 29] = [
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s",
    "t", "u", "v", "w", "x", "y", "z", ".", "?", "qu",
];

impl TileId {
    pub(crate) const Q: Self = Self(16);
    pub(crate) const HOLE: Self = Self(26);
    pub(crate) const BLANK: Self = Self(27);
    pub(crate) const QU: Self = Self(28);
    pub(crate) const FIRST_IN_PALETTE: Self = Self(FIXED.len() as u32);
    /// The byte stored for this id and all above it.
    pub(crate) const OVERFLOW: u8 = u8::MAX;

    /// The id of a tile that is one ASCII character in folded form.
    #[inline]
    pub(crate) const fn of_ascii(symbol: u8) -> Option<Self> {
        match symbol {
            b'a'..=b'z' => Some(Self((symbol - b'a') as u32)),
            b'.' => Some(Self::HOLE),
            b'?' => Some(Self::BLANK),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn ascii(self) -> Option<u8> {
        b"abcdefghijklmnopqrstuvwxyz.?".get(self.0 as usize).copied()
    }

    #[inline]
    pub(crate) fn byte(self) -> u8 {
        self.0.min(Self::OVERFLOW.into()) as u8
    }
}

/// A tile's multipliers, each 1, 2 or 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Multipliers {
    pub letter: u8,
    pub word: u8,
}

impl Multipliers {
    pub(crate) const NONE: Self = Self { letter: 1, word: 1 };

    pub(crate) fn notation(self) -> &'static str {
        const NOTATIONS: [[&str; 3]; 3] =
            [["", ":dw", ":tw"], [":dl", ":dl:dw", ":dl:tw"], [":tl", ":tl:dw", ":tl:tw"]];
        NOTATIONS[usize::from(self.letter - 1)][usize::from(self.word - 1)]
    }
}

/// A palette of up to this many tiles is searched; a larger one is hashed.
const SMALL_PALETTE: usize = 48;

/// The tiles of a board, row by row.
#[derive(Clone, Default)]
pub(crate) struct Tiles {
    bytes: Vec<u8>,
    /// Every cell's full id, once any id needs more than a byte.
    wide_ids: Vec<u32>,
    /// Every cell's multipliers, once any cell has one.
    multipliers: Vec<Multipliers>,
    palette_text: String,
    palette_ends: Vec<usize>,
    /// Each entry's character if it has just one, which makes the usual search a scan of integers.
    palette_chars: Vec<char>,
    palette_index: HashMap<Box<str>, TileId>,
    has_special: bool,
}

impl Tiles {
    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
        self.wide_ids.clear();
        self.multipliers.clear();
        self.palette_text.clear();
        self.palette_ends.clear();
        self.palette_chars.clear();
        self.palette_index.clear();
        self.has_special = false;
    }

    pub(crate) fn len(&self) -> usize {
        self.bytes.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// [`TileId::byte`] of every cell.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline]
    pub(crate) fn id(&self, cell: usize) -> TileId {
        match self.bytes[cell] {
            TileId::OVERFLOW => TileId(self.wide_ids[cell]),
            byte => TileId(byte.into()),
        }
    }

    /// One more than the highest id that this board may hold.
    pub(crate) fn id_count(&self) -> usize {
        FIXED.len() + self.palette_ends.len()
    }

    #[inline]
    pub(crate) fn text(&self, id: TileId) -> &str {
        let Some(entry) = (id.0 as usize).checked_sub(FIXED.len()) else {
            return FIXED[id.0 as usize];
        };
        let start = entry.checked_sub(1).map_or(0, |before| self.palette_ends[before]);
        &self.palette_text[start..self.palette_ends[entry]]
    }

    /// The text of each tile that has no fixed id.
    pub(crate) fn palette(&self) -> impl Iterator<Item = &str> {
        (TileId::FIRST_IN_PALETTE.0..self.id_count() as u32).map(|id| self.text(TileId(id)))
    }

    /// Whether any tile is [special](super::special).
    #[inline]
    pub(crate) fn has_special(&self) -> bool {
        self.has_special
    }

    pub(crate) fn has_multipliers(&self) -> bool {
        !self.multipliers.is_empty()
    }

    pub(crate) fn multipliers(&self, cell: usize) -> Multipliers {
        self.multipliers.get(cell).copied().unwrap_or(Multipliers::NONE)
    }

    /// Adds a cell that holds the folded `text`.
    pub(crate) fn push(&mut self, text: &str, multipliers: Multipliers) {
        let id = self.intern(text);
        if id.byte() == TileId::OVERFLOW || !self.wide_ids.is_empty() {
            let known = self.wide_ids.len();
            self.wide_ids.extend(self.bytes[known..].iter().map(|&byte| u32::from(byte)));
            self.wide_ids.push(id.0);
        }
        if multipliers != Multipliers::NONE || self.has_multipliers() {
            self.multipliers.resize(self.bytes.len(), Multipliers::NONE);
            self.multipliers.push(multipliers);
        }
        self.bytes.push(id.byte());
    }

    /// Adds cells whose ids are below [`TileId::OVERFLOW`].
    #[inline]
    pub(crate) fn extend_narrow(&mut self, ids: impl Iterator<Item = u8>) {
        self.bytes.extend(ids);
        if self.has_multipliers() {
            self.multipliers.resize(self.bytes.len(), Multipliers::NONE);
        }
    }

    /// The id of the folded `text`, which joins the palette if it is new.
    #[inline]
    pub(crate) fn intern(&mut self, text: &str) -> TileId {
        let mut chars = text.chars();
        let only = chars.next().filter(|_| chars.as_str().is_empty());
        let entry_id = |entry: usize| TileId(TileId::FIRST_IN_PALETTE.0 + entry as u32);
        let small = &self.palette_chars[..self.palette_chars.len().min(SMALL_PALETTE)];
        let known = match only {
            Some(c) if c.is_ascii() => TileId::of_ascii(c as u8),
            Some(c) => small.iter().position(|&entry| entry == c).map(entry_id),
            None if text == "qu" => Some(TileId::QU),
            None => (0..small.len()).map(entry_id).find(|&id| self.text(id) == text),
        };
        if let Some(id) = known.or_else(|| self.palette_index.get(text).copied()) {
            return id;
        }
        let id = entry_id(self.palette_ends.len());
        if self.palette_ends.len() >= SMALL_PALETTE {
            self.palette_index.insert(text.into(), id);
        }
        self.has_special |= only.is_none() && is_special(text);
        self.palette_text.push_str(text);
        self.palette_ends.push(self.palette_text.len());
        self.palette_chars.push(only.unwrap_or('\0'));
        id
    }
}
