//! Reading the tiles of one row.

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_tile;

use super::{Multipliers, TileId, Tiles};
use crate::error::{Error, Result, detail};
use crate::limits::{self, too_many_cells};
use crate::message::At;
use crate::rules::LoneQ;
use crate::text::{Folding, is_invisible, is_mark, letter_count, quote};

/// Separators between which nothing at all is a hole, as in a spreadsheet.
pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// Whether `c` is no part of any tile.
pub(super) fn is_filler(c: char) -> bool {
    is_separator(c) || is_quote(c) || is_invisible(c)
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

/// One way to read the parts of a board that can mean two things.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RowStyle {
    /// Whether `qu` among other letters is one tile.
    pub joins_qu: JoinQu,
    /// Whether empty cells at the end of a row are stray separators, not holes.
    pub drops_trailing_cells: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum JoinQu {
    #[default]
    Never,
    /// Only where it is written `Qu` and the other tiles are capitals.
    AmongCapitals,
    Always,
}

/// Appends the tiles of rows to a board.
pub(super) struct RowReader<'a> {
    pub tiles: &'a mut Tiles,
    pub folding: &'static Folding,
    pub lone_q: LoneQ,
    /// Whether a space in a row of a JSON board is a hole.
    pub spaces_are_holes: bool,
    pub style: RowStyle,
    pub folded: &'a mut String,
    /// Whether nobody has named the language.
    pub assumes_english: bool,
    /// The error for the first tile that is then in doubt. It waits until the rows have been found.
    pub suspicion: Option<Error>,
}

/// A fault, and the piece of the row that it is in.
type RowFault<'t> = (&'t str, Error);

impl RowReader<'_> {
    /// Reads a row in any style and returns its width. An error names the character.
    pub(super) fn row(&mut self, row: &str) -> Result<usize> {
        let before = self.tiles.len();
        if !self.plain_letters(row) {
            self.styled_row(row).map_err(|(piece, error)| {
                let offset = piece.as_ptr() as usize - row.as_ptr() as usize;
                error.at(At::Character(row[..offset].chars().count() + 1))
            })?;
        }
        if self.tiles.len() > limits::BOARD_CELLS {
            return Err(too_many_cells());
        }
        Ok(self.tiles.len() - before)
    }

    /// Reads `text` as exactly one tile; an empty one is a hole.
    pub(super) fn whole_tile(&mut self, text: &str) -> Result<()> {
        self.token(text.trim()).map_err(|(_, error)| error)
    }

    /// The tile that a written q becomes.
    #[inline]
    pub(super) fn q_tile(&self) -> TileId {
        if self.lone_q.resolve("q") == "q" { TileId::Q } else { TileId::QU }
    }

    /// The bulk case: nothing but lower-case ASCII tiles side by side.
    fn plain_letters(&mut self, row: &str) -> bool {
        const NO_ID: u8 = u8::MAX;
        const fn ids(q: TileId) -> [u8; 256] {
            let mut ids = [NO_ID; 256];
            let mut symbol = 0;
            while symbol < 128 {
                if let Some(id) = TileId::of_ascii(symbol) {
                    ids[symbol as usize] = if symbol == b'q' { q.0 as u8 } else { id.0 as u8 };
                }
                symbol += 1;
            }
            ids
        }
        static IDS: [[u8; 256]; 2] = [ids(TileId::Q), ids(TileId::QU)];

        let table = &IDS[usize::from(self.q_tile() == TileId::QU)];
        let ids = row.bytes().map(|symbol| table[usize::from(symbol)]);
        let plain = self.style.joins_qu != JoinQu::Always
            && !self.folding.changes_ascii
            && ids.clone().all(|id| id != NO_ID);
        if plain {
            self.tiles.extend_narrow(ids);
        }
        plain
    }

    fn styled_row<'t>(&mut self, row: &'t str) -> Result<(), RowFault<'t>> {
        let padding = |c: char| c != '\t' && c.is_whitespace() || is_invisible(c);
        let mut row = row.trim_matches(padding);
        if let Some(inner) = row.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
            row = inner;
        }
        if self.style.drops_trailing_cells {
            row = row.trim_end_matches(is_filler);
        }
        // Beside a visible delimiter, tabs are only padding.
        let visible = row.contains([',', ';', '|']);
        let delimits = |c| DELIMITERS.contains(&c) && !(visible && c == '\t');
        if !row.contains(is_separator) {
            return self.side_by_side(row.trim_matches(is_quote));
        }
        for cell in row.split(delimits) {
            let content = cell.trim_matches(is_filler);
            if content.is_empty() {
                self.token(content)?;
            }
            for token in content.split_whitespace() {
                self.token(token.trim_matches(is_filler))?;
            }
        }
        Ok(())
    }

    fn side_by_side<'t>(&mut self, mut rest: &'t str) -> Result<(), RowFault<'t>> {
        while let Some(first) = rest.chars().next() {
            let mut end = first.len_utf8();
            if is_invisible(first) {
                rest = &rest[end..];
                continue;
            }
            if first == '[' {
                let unclosed = || (rest, Error::input("this '[' has no ']' after it"));
                end = rest.find(']').ok_or_else(unclosed)? + 1;
            } else if self.starts_with_qu(rest) {
                end = 2;
            }
            end = rest.len() - rest[end..].trim_start_matches(joins_previous).len();
            while let Some(code) = rest[end..].strip_prefix(':') {
                end += 1 + code.chars().take(2).map(char::len_utf8).sum::<usize>();
            }
            self.token(&rest[..end])?;
            rest = &rest[end..];
            let mut ahead = rest.chars();
            if let Some((c, after)) = ahead.next().zip(ahead.next())
                && self.folding.ignores_between(first, c, after)
            {
                rest = &rest[c.len_utf8()..];
            }
        }
        Ok(())
    }

    fn starts_with_qu(&self, text: &str) -> bool {
        match self.style.joins_qu {
            JoinQu::Never => false,
            JoinQu::AmongCapitals => text.starts_with("Qu"),
            JoinQu::Always => text.get(..2).is_some_and(|pair| pair.eq_ignore_ascii_case("qu")),
        }
    }

    /// Reads one tile with its brackets and multipliers.
    fn token<'t>(&mut self, token: &'t str) -> Result<(), RowFault<'t>> {
        let mut multipliers = Multipliers::NONE;
        let mut letters = strip_multipliers(token, &mut multipliers)?;
        if let Some(inner) = letters.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            letters = strip_multipliers(inner, &mut multipliers)?;
        }
        let text = match letters {
            "" if !token.is_empty() => {
                return Err((token, Error::input("this tile has no letter")));
            }
            "" | "." | "·" | "#" | "_" if multipliers != Multipliers::NONE => {
                return Err((token, Error::input("a hole cannot have a multiplier")));
            }
            "" | "." | "·" | "#" | "_" => ".",
            "?" => "?",
            _ => fold_tile(letters, self.folding, self.folded)?,
        };
        if self.assumes_english && self.suspicion.is_none() && !letters.is_ascii() {
            self.suspicion = suspect_tile(letters).err();
        }
        self.tiles.push(self.lone_q.resolve(text), multipliers);
        if self.tiles.len() > limits::BOARD_CELLS {
            return Err((token, too_many_cells()));
        }
        Ok(())
    }
}

/// Marks, and the Hangul vowels and finals of a decomposed syllable.
fn joins_previous(c: char) -> bool {
    is_mark(c) || ('\u{1160}'..='\u{11FF}').contains(&c)
}

fn fold_tile<'t, 'f>(
    letters: &'t str,
    folding: &'static Folding,
    folded: &'f mut String,
) -> Result<&'f str, RowFault<'t>> {
    folded.clear();
    let too_long = || {
        let message = format!(
            "the tile {} is past the limit of {} letters a tile; put rows on separate lines or \
             join them with /",
            quote(letters),
            limits::TILE_LETTERS
        );
        (letters, Error::limit(message))
    };
    if letters.len() > limits::WORD_BYTES {
        return Err(too_long());
    }
    folding.fold(letters, folded).map_err(|culprit| {
        let hint = "a tile is letters, . for a hole or ? for a blank";
        let piece = &letters[letters.find(culprit.0).unwrap_or(0)..];
        let detail = detail::not_a_letter(culprit.0);
        (piece, Error::input(format!("{culprit}; {hint}")).with(detail))
    })?;
    match letter_count(folded) {
        0 => Err((letters, Error::input("this tile has no letter"))),
        1..=limits::TILE_LETTERS => Ok(folded),
        _ => Err(too_long()),
    }
}

fn strip_multipliers<'t>(
    mut token: &'t str,
    multipliers: &mut Multipliers,
) -> Result<&'t str, RowFault<'t>> {
    while !token.ends_with(']')
        && let Some(colon) = token.bytes().rposition(|byte| byte == b':')
    {
        let suffix = &token[colon..];
        let (multiplier, factor) = match suffix.as_bytes() {
            [_, b'd' | b'D', b'l' | b'L'] => (&mut multipliers.letter, 2),
            [_, b't' | b'T', b'l' | b'L'] => (&mut multipliers.letter, 3),
            [_, b'd' | b'D', b'w' | b'W'] => (&mut multipliers.word, 2),
            [_, b't' | b'T', b'w' | b'W'] => (&mut multipliers.word, 3),
            _ => {
                let message =
                    format!("{} is no multiplier; use :dl, :tl, :dw or :tw", quote(suffix));
                return Err((suffix, Error::input(message)));
            }
        };
        if std::mem::replace(multiplier, factor) != 1 {
            let message = "a tile takes one letter multiplier and one word multiplier at most";
            return Err((suffix, Error::input(message)));
        }
        token = &token[..colon];
    }
    Ok(token)
}
