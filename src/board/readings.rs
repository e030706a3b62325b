//! What each tile can read as.
//!
//! No engine knows about holes, blanks, long tiles or the Q rule. Each builds its own tables from
//! [`Readings::of`], so a new kind of tile is a new row there.

use super::{Board, TileId, Tiles};
use crate::rules::Rules;
use crate::text::is_mark;

/// What one tile can spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading<'a> {
    /// No path may use the tile.
    Nothing,
    /// Any one letter, with its marks. It earns no letter points.
    AnyLetter,
    /// These folded letters.
    One(&'a str),
    /// Whichever of the two a word needs, the shorter first. Neither may be the end of the other,
    /// since a path is traced backwards and must know where each tile began.
    Either(&'a str, &'a str),
}

impl<'a> Reading<'a> {
    /// The texts that it names, which for a blank are none.
    #[inline]
    pub(crate) fn texts(self) -> impl Iterator<Item = &'a str> {
        let texts = match self {
            Self::Nothing | Self::AnyLetter => [None, None],
            Self::One(text) => [Some(text), None],
            Self::Either(first, second) => [Some(first), Some(second)],
        };
        texts.into_iter().flatten()
    }

    /// How many characters at the end of `word` it spells, if it spells any.
    #[inline(always)]
    pub(crate) fn span(self, word: &[char]) -> Option<usize> {
        let span_of = |text: &str| {
            let mut rest = word.iter().rev();
            let agrees = text.chars().rev().all(|c| rest.next() == Some(&c));
            agrees.then(|| word.len() - rest.len())
        };
        match self {
            Self::Nothing => None,
            Self::AnyLetter => word.iter().rev().position(|&c| !is_mark(c)).map(|marks| marks + 1),
            Self::One(text) => span_of(text),
            Self::Either(first, second) => span_of(first).or_else(|| span_of(second)),
        }
    }

    /// A bit for each of a–z that it can start with, and the top bit for any other character.
    #[inline]
    pub(crate) fn initials(self) -> u32 {
        let initial = |text: &str| 1 << text.as_bytes()[0].wrapping_sub(b'a').min(31);
        match self {
            Self::AnyLetter => u32::MAX,
            _ => self.texts().fold(0, |all, text| all | initial(text)),
        }
    }

    /// Whether the tile can spell different things in different words.
    pub(crate) fn is_a_choice(self) -> bool {
        matches!(self, Self::AnyLetter | Self::Either(..))
    }
}

/// The table of readings for a game in one language. Making it allocates nothing.
#[derive(Clone, Copy)]
pub(crate) struct Readings {
    lone_q: Reading<'static>,
}

impl Readings {
    pub(crate) fn new(board: &Board, rules: &Rules) -> Self {
        let mut texts = rules.q_in(board.language()).readings("q");
        let first = texts.next().expect("a Q spells something");
        Self {
            lone_q: texts.next().map_or(Reading::One(first), |last| Reading::Either(first, last)),
        }
    }

    /// What one of `tiles` can spell.
    #[inline(always)]
    pub(crate) fn of(self, tiles: &Tiles, tile: TileId) -> Reading<'_> {
        match tile {
            TileId::HOLE => Reading::Nothing,
            TileId::BLANK => Reading::AnyLetter,
            TileId::Q => self.lone_q,
            _ => Reading::One(tiles.text(tile)),
        }
    }

    /// The letter of a tile that reads as that one letter of a–z in every game. Nearly every tile
    /// does, so hot loops ask this before they ask [`Self::of`].
    #[inline(always)]
    pub(crate) fn plain_letter(tile: TileId) -> Option<u8> {
        (tile < TileId::HOLE && tile != TileId::Q).then(|| b'a' + tile.0 as u8)
    }
}

impl Default for Readings {
    fn default() -> Self {
        Self { lone_q: Reading::One("q") }
    }
}

/// The kinds of tile on a board that some engine cannot search.
pub(crate) struct TileKinds {
    /// Whether any tile reads as [`Reading::AnyLetter`].
    pub blanks: bool,
    /// Whether the board has more distinct tiles than a byte can name.
    pub wide_ids: bool,
}

impl TileKinds {
    /// It runs for every board of a batch, so it is one pass over the bytes with no branch.
    #[inline]
    pub(crate) fn on(board: &Board) -> Self {
        let tiles = board.tiles();
        let is_blank = |byte: u8| byte == TileId::BLANK.byte();
        Self {
            blanks: tiles.bytes().iter().fold(false, |any, &byte| any | is_blank(byte)),
            wide_ids: tiles.id_count() > TileId::OVERFLOW.into(),
        }
    }
}
