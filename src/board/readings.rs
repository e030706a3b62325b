//! What each tile can read as.
//!
//! No engine knows about holes, blanks, long tiles or the Q rule. Each builds its own tables from
//! [`Readings::of`], so a new kind of tile is a new row there.

use std::ops::Range;

use super::special::{TileText, is_special};
use super::{Board, CellIndex, TileId, Tiles};
use crate::rules::{LoneQ, Rules};
use crate::text::continues_letter;

/// What one tile can spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading<'a> {
    /// No path may use the tile.
    Nothing,
    /// Any one letter, with its marks. It earns no letter points.
    AnyLetter,
    /// These folded letters.
    One(&'a str),
    /// Whichever of the two a word needs, the shorter first. Neither may be the end of the other.
    Either(&'a str, &'a str),
    /// Whatever a [special](super::special) tile lists.
    Listed(Listed<'a>),
}

/// The text of a special tile, and what a reading that is just `q` spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listed<'a> {
    text: &'a str,
    lone_q: LoneQ,
}

impl<'a> Listed<'a> {
    fn options(self) -> impl Iterator<Item = TileText<'a>> + Clone {
        let listed = TileText::listed_in(self.text);
        // A tile that names both q and qu means each as it is written.
        let names_qu = listed.clone().any(|text| text.letters == "qu");
        let lone_q = if names_qu { LoneQ::Q } else { self.lone_q };
        listed.flat_map(move |text| {
            lone_q.readings(text.letters).map(move |letters| TileText { letters, ..text })
        })
    }

    /// [`Reading::span`], out of the way of the usual tiles.
    #[inline(never)]
    fn span(self, word: &[char], end: usize, over: usize) -> Option<usize> {
        let span_of = |text: TileText| {
            let span = span_of(text.letters, &word[..end])?;
            (span > over && text.place.allows(span == end, end == word.len())).then_some(span)
        };
        self.options().filter_map(span_of).min()
    }

    #[inline(never)]
    fn initials(self) -> u32 {
        self.options().fold(0, |all, text| all | initial(text.letters))
    }
}

/// How many characters `text` has, if `word` ends with it.
#[inline(always)]
fn span_of(text: &str, word: &[char]) -> Option<usize> {
    let mut rest = word.iter().rev();
    let agrees = text.chars().rev().all(|c| rest.next() == Some(&c));
    agrees.then(|| word.len() - rest.len())
}

#[inline(always)]
fn initial(text: &str) -> u32 {
    1 << text.as_bytes()[0].wrapping_sub(b'a').min(31)
}

impl<'a> Reading<'a> {
    /// The texts that it names, each with its place in a word. For a blank there are none.
    #[inline]
    pub(crate) fn options(self) -> impl Iterator<Item = TileText<'a>> {
        let (texts, listed) = match self {
            Self::Nothing | Self::AnyLetter => ([None, None], None),
            Self::One(text) => ([Some(text), None], None),
            Self::Either(first, second) => ([Some(first), Some(second)], None),
            Self::Listed(listed) => ([None, None], Some(listed)),
        };
        let usual = texts.into_iter().flatten().map(TileText::anywhere);
        usual.chain(listed.into_iter().flat_map(Listed::options))
    }

    /// The texts of a tile that is not special, for the engines that refuse those.
    #[inline]
    pub(crate) fn usual_texts(self) -> impl Iterator<Item = &'a str> {
        let texts = match self {
            Self::Nothing | Self::AnyLetter | Self::Listed(_) => [None, None],
            Self::One(text) => [Some(text), None],
            Self::Either(first, second) => [Some(first), Some(second)],
        };
        texts.into_iter().flatten()
    }

    /// The fewest characters, if more than `over`, that it can spell just before `end` in a whole
    /// word. Only a tile such as `s/es` has more than one such length.
    #[inline(always)]
    pub(crate) fn span(self, word: &[char], end: usize, over: usize) -> Option<usize> {
        let start = &word[..end];
        let span = match self {
            Self::Nothing => None,
            Self::AnyLetter if end < word.len() && !starts_letter(word, end) => None,
            Self::AnyLetter => (0..end).rev().position(|at| starts_letter(word, at)).map(|n| n + 1),
            Self::One(text) => span_of(text, start),
            Self::Either(first, second) => span_of(first, start).or_else(|| span_of(second, start)),
            Self::Listed(listed) => listed.span(word, end, over),
        };
        span.filter(|&span| span > over)
    }

    /// Every number of characters that it can spell just before `end` in a whole word.
    #[inline]
    pub(crate) fn spans(self, word: &[char], end: usize) -> impl Iterator<Item = usize> {
        let is_special = matches!(self, Self::Listed(_));
        let longer = move |&span: &usize| is_special.then(|| self.span(word, end, span)).flatten();
        std::iter::successors(self.span(word, end, 0), longer)
    }

    /// A bit for each of a–z that it can start with, and the top bit for any other character.
    #[inline]
    pub(crate) fn initials(self) -> u32 {
        match self {
            Self::AnyLetter => u32::MAX,
            Self::Listed(listed) => listed.initials(),
            _ => self.usual_texts().fold(0, |all, text| all | initial(text)),
        }
    }

    /// Whether the tile itself lists several readings, as `a/e` does.
    pub(crate) fn is_either_or(self) -> bool {
        matches!(self, Self::Listed(listed) if listed.text.contains('/'))
    }

    /// Whether the tile can spell different things in different words.
    pub(crate) fn is_a_choice(self) -> bool {
        self == Self::AnyLetter || self.options().nth(1).is_some()
    }
}

/// Whether the character at `at` is the first of its letter.
#[inline(always)]
pub(crate) fn starts_letter(word: &[char], at: usize) -> bool {
    !continues_letter(word[..at].iter().rev().copied(), word[at])
}

/// The table of readings for a game in one language. Making it allocates nothing.
#[derive(Clone, Copy)]
pub(crate) struct Readings {
    q_rule: LoneQ,
    lone_q: Reading<'static>,
}

impl Readings {
    pub(crate) fn new(board: &Board, rules: &Rules) -> Self {
        let q_rule = rules.q_in(board.language());
        let mut texts = q_rule.readings("q");
        let first = texts.next().expect("a Q spells something");
        Self {
            q_rule,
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
            _ => match tiles.text(tile) {
                text if tiles.has_special() && is_special(text) => {
                    Reading::Listed(Listed { text, lone_q: self.q_rule })
                }
                text => Reading::One(text),
            },
        }
    }

    /// The characters of `word` that each cell of a path spells, if the path spells it. Of several
    /// ways it takes the one for which `points` adds up to the most.
    pub(crate) fn stretches(
        self,
        tiles: &Tiles,
        path: &[CellIndex],
        word: &[char],
        points: impl Fn(CellIndex, &[char]) -> u64,
    ) -> Option<Vec<Range<usize>>> {
        // For each cell from the last, what it may spell and the points of the word from there on.
        let mut layers = vec![vec![(word.len()..word.len(), 0)]];
        for &cell in path.iter().rev() {
            let reading = self.of(tiles, tiles.id(cell.index()));
            let mut layer = Vec::new();
            for (after, earned) in layers.last()? {
                let stretches =
                    reading.spans(word, after.start).map(|span| after.start - span..after.start);
                layer.extend(stretches.map(|own| (own.clone(), earned + points(cell, &word[own]))));
            }
            layer.sort_by_key(|(own, earned)| (own.start, std::cmp::Reverse(*earned)));
            layer.dedup_by_key(|(own, _)| own.start);
            layers.push(layer);
        }
        let mut stretches = Vec::new();
        let mut start = 0;
        for layer in layers.iter().rev() {
            let (own, _) = layer.iter().find(|(own, _)| own.start == start)?;
            stretches.push(own.clone());
            start = own.end;
        }
        stretches.pop();
        Some(stretches)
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
        Self { q_rule: LoneQ::Q, lone_q: Reading::One("q") }
    }
}

/// The kinds of tile on a board that some engine cannot search.
pub(crate) struct TileKinds {
    /// Whether any tile reads as [`Reading::AnyLetter`].
    pub blanks: bool,
    /// Whether any tile reads as [`Reading::Listed`].
    pub special: bool,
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
            special: tiles.has_special(),
            wide_ids: tiles.id_count() > TileId::OVERFLOW.into(),
        }
    }
}
