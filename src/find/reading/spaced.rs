//! A page whose grids have spaces or delimiters between their tiles, so that no word looks like a row.

use gridlex_base::prelude::*;
use gridlex_lists::TextReaderExt;

use super::block::Block;
use super::page::{Candidate, Page};
use super::row::is_hole;
use crate::error::{Error, Result};

use crate::message::{Setting, message};

/// Each grid is compared with those before it, to tell the keys from the puzzles.
const MAX_GRIDS: usize = 2_000;

/// Reads the one puzzle of `grids`, or the one that is asked for. The others may be keys.
pub(super) fn read<'t>(page: &mut Page<'t>, mut grids: Vec<Block<'t>>) -> Result<Candidate<'t>> {
    if grids.len() > MAX_GRIDS {
        return Err(Error::limit("past the limit of 2,000 grids in one file"));
    }
    let is_key = |at: usize| {
        let above =
            page.lines[..grids[at].lines.start].iter().rfind(|it| !super::blocks::is_gap(it));
        at > 0 && above.is_some_and(|line| super::bank::names_key(line))
            || grids[..at].iter().any(|puzzle| is_key_of(&grids[at], puzzle))
    };
    let puzzles = Vec::from_iter((0..grids.len()).filter(|&at| !is_key(at)));
    let number = choose(&grids, &puzzles, page)?;
    let chosen = puzzles[number];
    let start_of = |grid: Option<&Block>| grid.map_or(page.lines.len(), |grid| grid.lines.start);
    let key = (chosen + 1..grids.len()).find(|&at| is_key_of(&grids[at], &grids[chosen]));
    page.key = key.map_or(0..0, |key| grids[key].lines.end..start_of(grids.get(key + 1)));
    let start = chosen.checked_sub(1).map_or(0, |before| grids[before].lines.end);
    let next = puzzles.get(number + 1).map(|&next| &grids[next]);
    page.range = start..start_of(next);
    page.others = grids[chosen + 1..].iter().map(|grid| grid.lines.clone()).collect();
    page.others.retain(|lines| lines.start < page.range.end);
    let block = grids.swap_remove(chosen);
    if puzzles.len() > 1 {
        narrow(page, &block);
    }
    page.read(block, true)
}

/// The index in `puzzles` of the one to read.
fn choose(grids: &[Block], puzzles: &[usize], page: &Page) -> Result<usize> {
    if puzzles.len() == 1 {
        return Ok(0);
    }
    let parts = page.context.source.parts();
    let is_asked = |at: &usize| {
        parts.include(&(at + 1).to_string()) | parts.include_alias(&format!("puzzle {}", at + 1))
    };
    if let [only] = Vec::from_iter((0..puzzles.len()).filter(is_asked))[..] {
        return Ok(only);
    }
    let [first, second] = [0, 1].map(|at| grids[puzzles[at]].lines.start + 1);
    let cause = format!(
        "this holds {} grids, the first two from lines {first} and {second}; ",
        puzzles.len()
    );
    Err(Error::input(message!(cause, Setting::Part, " picks one by its number")))
}

/// Among several puzzles, each starts at a page break or a heading, if the file has those.
fn narrow(page: &mut Page, grid: &Block) {
    let starts_page = |&index: &usize| {
        let is_underlined = page.lines.get(index + 1).is_some_and(|line| line.starts_with("==="));
        is_underlined
            || page.lines[index].starts_with("# ")
            || page.lines[index].starts_with('\u{C}')
    };
    let start = (page.range.start..grid.lines.start).rfind(starts_page);
    let end = (grid.lines.end..page.range.end).find(starts_page);
    page.range = start.unwrap_or(page.range.start)..end.unwrap_or(page.range.end);
}

/// Whether `key` has the tiles of `puzzle`, or holes in their place.
fn is_key_of(key: &Block, puzzle: &Block) -> bool {
    let agree = |(shown, tile): (&&str, &&str)| {
        is_hole(shown) || shown.to_lowercase() == tile.to_lowercase()
    };
    key.height() == puzzle.height()
        && key.rows.iter().zip(&puzzle.rows).all(|(shown, row)| {
            shown.width() == row.width() && shown.tiles.iter().zip(&row.tiles).all(agree)
        })
}
