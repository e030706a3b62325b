//! Finding the rectangle in a board's text.

use gridlex_base::prelude::*;

use super::row::{DELIMITERS, JoinQu, RowReader, RowStyle, is_filler, is_separator};
use super::special::TILE_SLASH;
use super::{TileId, brackets};
use crate::error::{Error, Result, detail};
use crate::message::{At, Count, Setting, message};
use crate::text::letter_count;

/// Rows, then columns.
pub(super) type BoardSize = (usize, usize);

impl RowReader<'_> {
    /// Reads text that holds only the board. `size` shapes a run of tiles.
    pub(super) fn board(&mut self, text: &str, size: Option<BoardSize>) -> Result<BoardSize> {
        if memchr::memchr2(b'/', b'\n', text.as_bytes()).is_some() {
            let rows = text.split(['/', '\n']);
            return self.first_style(text, |reader| reader.rectangle(rows.clone()));
        }
        let text = text.trim_matches(char::is_whitespace);
        let groups = text.split(is_separator).filter(|group| !group.is_empty());
        if text.contains(is_separator) && groups.clone().nth(1).is_some() {
            let as_rows = self.first_style(text, |reader| reader.rectangle(groups.clone()));
            match as_rows {
                Ok(found @ (_, 2..)) if size.is_none_or(|size| size.0 * size.1 != found.0) => {
                    return Ok(found);
                }
                // "pers latg sine ter" is a slip, not a 2x2 board of long tiles.
                Err(ragged) if size.is_none() && look_like_rows(groups) => return Err(ragged),
                _ => {}
            }
        }
        self.first_style(text, |reader| {
            let count = reader.row(text).map_err(|error| error.at(At::Row(1)))?;
            shape_run(count, size)
        })
    }

    /// Tries each style of row on `text` in turn. If none fits, the first one's error stands.
    pub(super) fn first_style(
        &mut self,
        text: &str,
        mut read: impl FnMut(&mut Self) -> Result<BoardSize>,
    ) -> Result<BoardSize> {
        let preferred =
            if has_qu_among_capitals(text) { JoinQu::AmongCapitals } else { JoinQu::Never };
        let styles = [
            (preferred, false),
            (JoinQu::Always, false),
            (JoinQu::Never, false),
            (preferred, true),
        ];
        let mut first_error = None;
        for (joins_qu, drops_trailing_cells) in styles {
            self.tiles.clear();
            self.suspicion = None;
            self.style = RowStyle { joins_qu, drops_trailing_cells };
            match read(self) {
                Err(error) if error.kind() != crate::ErrorKind::Limit => {
                    first_error.get_or_insert(error);
                }
                settled => return first_error.filter(|_| settled.is_err()).map_or(settled, Err),
            }
        }
        Err(first_error.expect("there are styles"))
    }

    fn rectangle<'t>(&mut self, rows: impl Iterator<Item = &'t str>) -> Result<BoardSize> {
        let mut size = (0, 0);
        let mut previous = "";
        let mut empty_rows = 0;
        for row in rows {
            if is_empty_row(row) {
                // A spreadsheet's empty row has the delimiters of the others.
                let delimiter = previous.chars().find(|c| DELIMITERS.contains(c));
                let is_cells =
                    delimiter.is_some_and(|it| row.contains(it)) && row.chars().all(is_filler);
                empty_rows += usize::from(is_cells);
                continue;
            }
            for _ in 0..std::mem::take(&mut empty_rows) {
                (0..size.1).try_for_each(|_| self.whole_tile(""))?;
                size.0 += 1;
            }
            let width = self.row(row);
            add_row(&mut size, width)?;
            previous = row;
        }
        Ok(size)
    }

    /// Takes off a spreadsheet's empty columns at either side. Holes that are written out stay.
    pub(super) fn without_margins(&mut self, text: &str, (rows, columns): BoardSize) -> BoardSize {
        let tiles = &*self.tiles;
        let is_filled =
            |&column: &usize| (0..rows).any(|row| tiles.id(row * columns + column) != TileId::HOLE);
        let kept = match (0..columns).find(is_filled).zip((0..columns).rfind(is_filled)) {
            Some((first, last)) if last - first + 1 < columns => first..last + 1,
            _ => return (rows, columns),
        };
        if text.contains(['.', '#', '_', '·']) {
            return (rows, columns);
        }
        let whole = tiles.clone();
        self.tiles.clear();
        for cell in (0..whole.len()).filter(|cell| kept.contains(&(cell % columns))) {
            self.tiles.push(whole.text(whole.id(cell)), whole.multipliers(cell));
        }
        (rows, kept.len())
    }
}

/// Counts a row that has just been read, or gives its error with the row's number.
pub(super) fn add_row((rows, columns): &mut BoardSize, width: Result<usize>) -> Result<()> {
    *rows += 1;
    let width = width.map_err(|error| error.at(At::Row(*rows)))?;
    if *rows == 1 {
        *columns = width;
    } else if width != *columns {
        return Err(Error::input(format!(
            "row {rows} has {}, but row 1 has {columns}; write . for a hole, and [th] for a tile \
             of several letters",
            Count::of(width, "tile")
        ))
        .with(detail::ragged_row(*columns, width)));
    }
    Ok(())
}

/// Blank lines, empty spreadsheet rows, code fences, and the rules of a Markdown or ASCII table.
pub(super) fn is_empty_row(row: &str) -> bool {
    let rule = || row.contains("--") && row.chars().all(|c| is_filler(c) || "-+:".contains(c));
    !row.starts_with(char::is_alphabetic)
        && (row.chars().all(is_filler) || rule() || row.starts_with("```"))
}

pub(super) fn shape_run(count: usize, size: Option<BoardSize>) -> Result<BoardSize> {
    let side = count.isqrt();
    let fault = match size {
        Some((rows, columns)) if rows * columns == count => return Ok((rows, columns)),
        Some((rows, columns)) => message!(format!(
            "the board has {}, but the size {rows}x{columns} needs {}",
            Count::of(count, "tile"),
            rows * columns
        )),
        None if side * side == count => return Ok((side, side)),
        None => {
            let rows = (1..=side).rfind(|rows| count.is_multiple_of(*rows)).unwrap_or(1);
            message!(
                format!("{count} tiles make no square; "),
                "put / between the rows, or give rows by columns, as in ",
                Setting::Size,
                format!(" {rows}x{}", count / rows)
            )
        }
    };
    Err(Error::input(fault).with(detail::no_shape(count)))
}

fn look_like_rows<'t>(groups: impl Iterator<Item = &'t str>) -> bool {
    let mut all = 0;
    let mut long = 0;
    for group in groups.filter(|group| !group.contains(['[', '(', ':', TILE_SLASH])) {
        all += 1;
        long += usize::from(letter_count(group) > 2);
    }
    long * 2 > all
}

/// Whether `Qu` occurs and its `u` is the only kind of small letter on the tiles.
fn has_qu_among_capitals(text: &str) -> bool {
    if memchr::memchr(b'Q', text.as_bytes()).is_none() || !text.contains("Qu") {
        return false;
    }
    let mut previous = ' ';
    let mut bracketed = false;
    let mut multiplier_left = 0;
    text.chars().all(|c| {
        let exempt = bracketed || multiplier_left > 0 || (previous, c) == ('Q', 'u');
        multiplier_left = if c == ':' { 2 } else { multiplier_left.max(1) - 1 };
        bracketed = brackets::OPENING.contains(&c) || bracketed && !brackets::CLOSING.contains(&c);
        previous = c;
        exempt || !c.is_lowercase()
    })
}
