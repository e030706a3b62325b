//! *Special* tiles: those with several readings, as in `a/e`, and those that may only start or end
//! a word, as in `re-` and `-ing`.
//!
//! A board keeps such a tile as that very text, with its letters folded.

/// What parts the readings of a tile while a board's text is read, since `/` ends a row there.
/// It is the fraction slash.
pub(super) const TILE_SLASH: char = '\u{2044}';
pub(super) const SLASHES: [char; 2] = ['/', TILE_SLASH];
/// The hyphen, and what editors turn it into.
pub(super) const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// Where in a word some letters may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WordPlace {
    /// In any place.
    Anywhere,
    /// Only first, as the tile `re-`.
    Start,
    /// Only last, as the tile `-ing`.
    End,
}

impl WordPlace {
    /// The name used in output: `anywhere`, `start` or `end`. O(1).
    pub fn name(self) -> &'static str {
        match self {
            Self::Anywhere => "anywhere",
            Self::Start => "start",
            Self::End => "end",
        }
    }

    /// Whether it suits a tile that is, or is not, the first and the last of its word.
    #[inline]
    pub(crate) fn allows(self, is_first: bool, is_last: bool) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Start => is_first,
            Self::End => is_last,
        }
    }
}

/// One thing that a tile can spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileText<'a> {
    pub letters: &'a str,
    pub place: WordPlace,
}

impl<'a> TileText<'a> {
    pub(super) fn anywhere(letters: &'a str) -> Self {
        Self { letters, place: WordPlace::Anywhere }
    }

    /// Each reading that a tile's text lists, whether it is as typed or as a board keeps it.
    pub(crate) fn listed_in(tile: &'a str) -> impl Iterator<Item = Self> + Clone {
        tile.split(SLASHES).map(str::trim).map(|text| {
            // A spreadsheet takes -ING for a formula, unless an apostrophe comes first.
            let unescaped = text.strip_prefix(['\'', '=']).unwrap_or(text);
            match (unescaped.strip_prefix(DASHES), text.strip_suffix(DASHES)) {
                (Some(letters), _) => Self { letters: letters.trim(), place: WordPlace::End },
                (_, Some(letters)) => Self { letters: letters.trim(), place: WordPlace::Start },
                _ => Self::anywhere(text),
            }
        })
    }

    /// Appends it to the text of a tile.
    pub(crate) fn add_to(self, tile: &mut String) {
        tile.extend((!tile.is_empty()).then_some('/'));
        tile.extend((self.place == WordPlace::End).then_some('-'));
        tile.push_str(self.letters);
        tile.extend((self.place == WordPlace::Start).then_some('-'));
    }
}

/// Whether a tile, as a board keeps it, is special.
#[inline]
pub(crate) fn is_special(tile: &str) -> bool {
    tile.bytes().any(|byte| matches!(byte, b'/' | b'-'))
}

/// Whether a tile, as it was typed, is meant to be special.
#[inline]
pub(super) fn looks_special(tile: &str) -> bool {
    tile.len() > 1 && tile.contains(|c| SLASHES.contains(&c) || DASHES.contains(&c))
}
