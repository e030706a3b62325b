//! Rows that may be the grid, and the shape that their places on the page give them.

use std::borrow::Cow;
use std::ops::Range;

use gridlex_base::prelude::*;

use super::row::{Row, is_delimiter, is_hole, is_number, offset};
use crate::board::{Board, BoardParser};
use crate::error::Result;
use crate::text::{Language, is_mark};

const TAB_STOP: usize = 8;
/// A shape with more holes than this to a tile is scattered text.
const MAX_HOLES_TO_A_TILE: usize = 20;

/// It has at least one row.
#[derive(Clone)]
pub(super) struct Block<'t> {
    pub rows: Vec<Row<'t>>,
    /// The indices of its lines, with any that names its columns.
    pub lines: Range<usize>,
}

/// The column of each tile of each row, and how many columns there are.
pub(super) struct Shape {
    columns: Vec<Vec<usize>>,
    width: usize,
}

/// Where a row's tiles are on the page, in characters or in a table's cells.
#[derive(PartialEq)]
struct Places {
    tiles: Vec<usize>,
    /// The last place that the line has, even if that is empty.
    last: usize,
}

impl<'t> Block<'t> {
    pub(super) fn new(rows: Vec<Row<'t>>) -> Self {
        Self { lines: rows[0].index..rows[rows.len() - 1].index + 1, rows }
    }

    pub(super) fn part(&self, rows: Range<usize>) -> Self {
        Self::new(self.rows[rows].to_vec())
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn tile_count(&self) -> usize {
        self.rows.iter().map(Row::width).sum()
    }

    /// The commonest number of tiles in a row, and how many rows have it.
    pub(super) fn usual_width(&self) -> (usize, usize) {
        let mut widths = Vec::from_iter(self.rows.iter().map(Row::width));
        widths.sort_unstable();
        let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len());
        commonest.map_or((0, 0), |same| (same[0], same.len()))
    }

    /// Takes off the numbers or letters that name its rows, and a row that names its columns.
    pub(super) fn take_off_labels(&mut self, lines: &[&str]) {
        let is_filled = |line: &&str| line.contains(char::is_alphanumeric);
        let header = lines[..self.lines.start].iter().rposition(is_filled);
        let above = header.map_or("", |header| lines[header]);
        let names =
            |row: &Row| (b'a'..=b'z').zip(&row.tiles).all(|(name, tile)| is_letter(tile, name));
        let is_numbered = |row: &Row| is_number(row.tiles[0]) && row.width() > 1;
        if self.height() > 1 && names(&self.rows[0]) && self.rows[1..].iter().all(is_numbered) {
            self.rows.remove(0);
        }
        let column_letters =
            above.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let is_header = (b'a'..=b'z').zip(column_letters).all(|(name, it)| is_letter(it, name));
        if is_header && self.rows.iter().all(is_numbered) {
            self.lines.start = header.unwrap_or(self.lines.start);
        }
        let mut column_names = above.split(super::row::is_separator).filter(|it| !it.is_empty());
        let is_lettered = column_names.clone().count() + 1 == self.rows[0].width()
            && self.rows[0].width() > 2
            && column_names.all(is_number)
            && (b'a'..=b'z').zip(&self.rows).all(|(name, row)| is_letter(row.tiles[0], name));
        if self.rows.iter().all(is_numbered)
            || is_lettered && self.rows.iter().all(|it| it.width() > 1)
        {
            self.rows.iter_mut().for_each(|row| _ = row.tiles.remove(0));
        }
        if self.rows.iter().all(|row| row.width() > 1 && is_number(row.tiles[row.width() - 1])) {
            self.rows.iter_mut().for_each(|row| _ = row.tiles.pop());
        }
    }

    /// Where most rows are alike, gives what stands clear of their right edge to the bank.
    pub(super) fn take_off_overhangs(&mut self) {
        let (width, alike) = self.usual_width();
        if 2 * alike <= self.height() || width < 2 || self.rows.iter().any(|it| it.width() < width)
        {
            return;
        }
        for row in self.rows.iter_mut().filter(|row| row.width() > width) {
            if row.gap_before(width).len() > row.gap_before(width - 1).len() {
                row.cut_after(width);
            }
        }
    }

    /// What parts the tiles of the widest row, unless that is spaces.
    fn delimiter(&self) -> Option<char> {
        let widest = self.rows.iter().max_by_key(|row| row.width()).filter(|it| it.width() > 1)?;
        let gaps = || (1..widest.width()).map(|tile| widest.gap_before(tile));
        let delimiters = widest.gap_before(1).chars().filter(|&c| is_delimiter(c));
        delimiters.min_by_key(|&c| c == '\t').filter(|&c| gaps().all(|gap| gap.contains(c)))
    }

    /// The shape that its rows draw, if they plainly leave holes. Otherwise each row is just its
    /// tiles, so that a row which lacks one is an error.
    pub(super) fn shape(&self, is_spaced: bool) -> Option<Shape> {
        let (_, alike) = self.usual_width();
        let is_even = alike == self.height();
        let span = |row: &Row| (offset(row.line, row.tiles[0]), row.line.trim_end().len());
        if is_even && self.rows.iter().all(|row| span(row) == span(&self.rows[0])) && !is_spaced {
            // Most grids end here, and are spared the work below.
            if !self.rows.iter().any(Row::has_inner_gap) {
                return None;
            }
        }
        let delimiter = self.delimiter();
        let places = Vec::from_iter(self.rows.iter().map(|row| Places::of(row, delimiter)));
        let all = || places.iter().flat_map(|row| row.tiles.iter().copied());
        let first = all().min()?;
        let last = all().max()?;
        let pitch = match delimiter.is_some() || !is_spaced {
            true => 1,
            false => {
                Some(all().fold(0, |pitch, at| gcd(pitch, at - first))).filter(|&it| it > 1)?
            }
        };
        let width = (last - first) / pitch + 1;
        let middle = &places[places.len() / 2].tiles;
        let in_line = places.iter().filter(|row| row.tiles == *middle).count();
        let is_full = middle[middle.len() - 1] - middle[0] + pitch == pitch * middle.len();
        let are_strays =
            is_even && 2 * in_line > places.len() && (is_full || in_line == places.len());
        let has_hole =
            |row: &Places| (row.tiles[row.tiles.len() - 1] - first) / pitch >= row.tiles.len();
        let with_holes = places.iter().filter(|row| has_hole(row)).count();
        let is_padded = places.iter().all(|row| row.last >= last);
        let widths = || self.rows.windows(2).map(|pair| pair[0].width().abs_diff(pair[1].width()));
        let is_staircase = self.height() > 3 && widths().all(|step| step == 1);
        let is_indented = places.iter().filter(|row| row.tiles[0] > first).count() > 1;
        // Spaces in unspaced lines far more often part words.
        let is_drawn =
            is_padded || is_staircase || if is_spaced { with_holes > 0 } else { is_indented };
        let is_scattered = width * self.height() > MAX_HOLES_TO_A_TILE * self.tile_count();
        let columns = |row: &Places| row.tiles.iter().map(|at| (at - first) / pitch).collect();
        let are_apart = places.iter().all(|row| row.tiles.is_sorted_by(|a, b| a < b));
        (is_drawn && are_apart && !are_strays && !is_scattered && self.height() > 1)
            .then(|| Shape { columns: places.iter().map(columns).collect(), width })
    }

    /// Reads it with the board's own reader, which is told its size.
    pub(super) fn board(
        &self,
        is_spaced: bool,
        parser: BoardParser,
        language: Language,
    ) -> Result<Board> {
        let shape = self.shape(is_spaced).or_else(|| self.one_row_with_holes(is_spaced));
        // Small ASCII letters side by side are by far the quickest to read.
        let is_plain = !language.folding().changes_ascii
            && self.rows.iter().flat_map(|row| &row.tiles).all(|tile| tile.len() == 1);
        let mut notation = String::new();
        for (index, row) in self.rows.iter().enumerate() {
            let width = shape.as_ref().map_or(row.width(), |shape| shape.width);
            let mut cells = vec![Cow::Borrowed("."); width];
            let is_filled = |(_, tile): &(usize, &&str)| !row.is_erased && !is_hole(tile);
            for (at, &tile) in row.tiles.iter().enumerate().filter(is_filled) {
                cells[shape.as_ref().map_or(at, |shape| shape.columns[index][at])] =
                    bracketed(tile);
            }
            notation.push_str(&cells.join(if is_plain { "" } else { " " }));
            notation.push_str(if is_plain { "/" } else { " / " });
        }
        if is_plain {
            notation.make_ascii_lowercase();
        }
        let width = shape.map_or(self.rows[0].width(), |shape| shape.width);
        parser.size(self.height(), width).parse(&notation)
    }

    /// The shape of a lone row such as `cat dog`, or `c a t   d o g`.
    fn one_row_with_holes(&self, is_spaced: bool) -> Option<Shape> {
        let [row] = &self.rows[..] else { return None };
        let Places { tiles, .. } = Places::of(row, self.delimiter());
        let steps = tiles.windows(2).map(|pair| pair[1] - pair[0]);
        let pitch = if is_spaced { steps.clone().min().filter(|&it| it > 0)? } else { 1 };
        let is_aligned = steps.clone().all(|step| step % pitch == 0);
        let columns = Vec::from_iter(tiles.iter().map(|at| (at - tiles[0]) / pitch));
        is_aligned.then(|| Shape { width: columns[columns.len() - 1] + 1, columns: vec![columns] })
    }
}

impl Places {
    fn of(row: &Row, delimiter: Option<char>) -> Self {
        let advance = |place: usize, c: char| match delimiter {
            Some(delimiter) => place + usize::from(c == delimiter),
            None if c == '\t' => (place / TAB_STOP + 1) * TAB_STOP,
            None => place + usize::from(!is_mark(c)),
        };
        let mut place = 0;
        let mut counted = 0;
        let mut place_at = |end: usize| {
            place =
                row.line[std::mem::replace(&mut counted, end)..end].chars().fold(place, advance);
            place
        };
        let tiles = row.tiles.iter().map(|tile| place_at(offset(row.line, tile))).collect();
        // Text beside a row pads it, whether or not the row has all its tiles.
        let is_open = delimiter.is_none() && !row.sides[1].is_empty();
        let end = if is_open { 0 } else { place_at(row.line.len()) };
        Self { tiles, last: end.saturating_sub(usize::from(delimiter.is_none())) }
    }
}

/// A bare `a/e` would end its row.
fn bracketed(tile: &str) -> Cow<'_, str> {
    match tile.len() > 1 && tile.contains('/') && !tile.starts_with(['[', '(']) {
        true => format!("[{tile}]").into(),
        false => tile.into(),
    }
}

fn is_letter(tile: &str, letter: u8) -> bool {
    tile.as_bytes().eq_ignore_ascii_case(&[letter])
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
