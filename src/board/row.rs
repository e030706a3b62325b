//! Reading the tiles of one row.

use gridlex_base::prelude::*;
use gridlex_base::suspicion::suspect_tile;

use super::special::{SLASHES, TileText, WordPlace, looks_special};
use super::{Multipliers, TileId, Tiles, brackets};
use crate::error::{Error, Result, detail};
use crate::limits::{self, too_many_cells};
use crate::message::At;
use crate::rules::LoneQ;
use crate::text::{Folding, continues_letter, is_invisible, letter_count, quote};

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
            if let Some(closing) = brackets::closing(first) {
                let unclosed =
                    || (rest, Error::input(format!("this '{first}' has no '{closing}' after it")));
                end = rest.find(closing).ok_or_else(unclosed)? + 1;
            } else if self.starts_with_qu(rest) {
                end = 2;
            }
            end = letter_end(rest, end);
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
        if let Some(inner) = brackets::inside(letters) {
            refuse_round_multiplier(letters)?;
            letters = strip_multipliers(inner.trim(), &mut multipliers)?;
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
            _ if looks_special(letters) => {
                fold_special(letters, self.folding, self.lone_q, self.folded)?
            }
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

/// Where the letter ends that `text` has begun before `end`.
fn letter_end(text: &str, mut end: usize) -> usize {
    /// It asks only for another shape of the same conjunct.
    const JOINER: char = '\u{200D}';
    let start = end;
    for (offset, c) in text[start..].char_indices().filter(|&(_, c)| c != JOINER) {
        let earlier = text[..start + offset].chars().rev().filter(|&c| c != JOINER);
        let is_hangul_vowel_or_final = ('\u{1160}'..='\u{11FF}').contains(&c);
        if !is_hangul_vowel_or_final && !continues_letter(earlier, c) {
            break;
        }
        end = start + offset + c.len_utf8();
    }
    end
}

/// `A (DL)` is how a multiplier is often noted, and how a key prints one.
fn refuse_round_multiplier(token: &str) -> Result<(), RowFault<'_>> {
    let codes = ["(dl)", "(tl)", "(dw)", "(tw)"];
    let Some(code) = codes.iter().find(|code| code.eq_ignore_ascii_case(token)) else {
        return Ok(());
    };
    let code = &code[1..3];
    let fix = format!("write a:{code} for a multiplier, or [{code}] for a tile");
    Err((token, Error::input(format!("{} could mean two things; {fix}", quote(token)))))
}

/// Folds each reading of a special tile, and drops those that repeat another.
fn fold_special<'t, 'f>(
    tile: &'t str,
    folding: &'static Folding,
    lone_q: LoneQ,
    folded: &'f mut String,
) -> Result<&'f str, RowFault<'t>> {
    let mut readings = Vec::<(String, WordPlace)>::new();
    for (index, TileText { letters, place }) in TileText::listed_in(tile).enumerate() {
        if index == limits::TILE_READINGS {
            let limit = limits::TILE_READINGS;
            let message = format!("this tile is past the limit of {limit} readings");
            return Err((tile, Error::limit(message)));
        }
        if letters.is_empty() || looks_special(letters) || ["?", "."].contains(&letters) {
            let forms = "write [a/e] for either of two readings, [re-] for the start of a word, \
                         or [-ing] for its end";
            let tile_as_typed = quote(&tile.replace(SLASHES, "/"));
            return Err((tile, Error::input(format!("{tile_as_typed} is no tile; {forms}"))));
        }
        readings.push((fold_tile(letters, folding, folded)?.to_owned(), place));
    }
    // A tile that names both q and qu means each as it is written.
    let names_qu = readings.iter().any(|(letters, _)| letters == "qu");
    let lone_q = if names_qu { LoneQ::Q } else { lone_q };
    folded.clear();
    for (index, (letters, place)) in readings.iter().enumerate() {
        if !readings[..index].contains(&readings[index]) {
            TileText { letters: lone_q.resolve(letters), place: *place }.add_to(folded);
        }
    }
    Ok(folded)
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
        let hint = match culprit.0 {
            '[' | ']' | '\\' | '-' => "a tile is letters, or is written as [a/e], [re-] or [-ing]",
            _ => "a tile is letters, . for a hole or ? for a blank",
        };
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
    while !token.ends_with(brackets::CLOSING)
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
