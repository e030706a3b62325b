//! A page on which a row looks like a word, so that the grid is the block which holds the others.

use std::cmp::Reverse;

use gridlex_base::prelude::*;
use gridlex_lists::prefer;

use super::bank::BankEntry;
use super::block::Block;
use super::page::{Candidate, Page};
use super::row::{Case, Row};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::WORD_LETTERS;
use crate::message::{At, Message, Setting, message};
use crate::text::{letter_count, quote};

const MAX_CANDIDATES: usize = 6;
/// A block with less than this share of the largest one's tiles is not the grid.
const LEAST_SHARE: usize = 8;
/// Past this many rows no line is tried as an entry, since each try costs a pass over the grid.
const MAX_DOUBTED_ROWS: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Top,
    Bottom,
}

/// Each of `blocks` has whether it is spaced. There is at least one.
pub(super) fn read<'t>(
    page: &Page<'t>,
    mut blocks: Vec<(Block<'t>, bool)>,
) -> Result<Candidate<'t>> {
    if let Some(size) = page.context.size {
        blocks = of_size(blocks, size);
    }
    let widest = blocks.iter().map(|(block, _)| block.rows[0].width()).max().unwrap_or(0);
    blocks.sort_by_cached_key(|(block, _)| Reverse(block.tile_count()));
    let most = blocks.first().map_or(0, |(block, _)| block.tile_count());
    let mut results = Vec::new();
    for (rank, (block, is_spaced)) in blocks.into_iter().enumerate() {
        let is_large = rank < MAX_CANDIDATES && LEAST_SHARE * block.tile_count() >= most;
        let is_lone_row = block.rows[0].width() == widest && most < 1_000;
        if is_large || is_lone_row && results.len() < 2 * MAX_CANDIDATES {
            results.push(page.read(block, is_spaced));
        }
    }
    let is_fatal = |error: &&Error| error.kind() == ErrorKind::Cancelled;
    let first_error = results.first().and_then(|first| first.as_ref().err()).cloned();
    results
        .iter()
        .filter_map(|it| it.as_ref().err())
        .find(is_fatal)
        .cloned()
        .map_or(Ok(()), Err)?;
    let mut candidates = Vec::from_iter(results.into_iter().flatten());
    let most_found = candidates.iter().map(|candidate| candidate.bank.found()).max();
    if let Some(error) = first_error.filter(|_| most_found.unwrap_or(0) < 2) {
        return Err(error);
    }
    if candidates.is_empty() {
        return Err(Error::input("no rows here make a grid of the size given"));
    }
    let best = candidates.remove(best(&candidates, page)?);
    if page.context.size.is_some() {
        return Ok(best);
    }
    let best = without_entries(best, page)?;
    expect_clean_edges(&best, page)?;
    expect_one_grid(&best, &candidates, page)?;
    Ok(best)
}

/// The first and the last rows of each block that is wide enough, and any lone run of tiles.
fn of_size<'t>(
    blocks: Vec<(Block<'t>, bool)>,
    (rows, columns): (usize, usize),
) -> Vec<(Block<'t>, bool)> {
    let mut sized = Vec::new();
    for (block, is_spaced) in blocks {
        let spare = block.height().checked_sub(rows).filter(|_| rows > 0);
        match spare.filter(|_| block.usual_width().0 == columns) {
            Some(spare @ 1..) => {
                sized.push((block.part(0..rows), is_spaced));
                sized.push((block.part(spare..spare + rows), is_spaced));
            }
            _ if spare == Some(0) || block.tile_count() == rows.saturating_mul(columns) => {
                sized.push((block, is_spaced));
            }
            _ => {}
        }
    }
    sized
}

/// The candidate whose grid holds the most entries. Of equals, it is the one that leaves the fewest
/// lines that are no words.
fn best(candidates: &[Candidate], page: &Page) -> Result<usize> {
    let found = |at: &usize| candidates[*at].bank.found();
    let most = (0..candidates.len()).map(|at| found(&at)).max();
    let mut best = Vec::from_iter((0..candidates.len()).filter(|at| Some(found(at)) == most));
    // A title or a bank is no rival to a grid that is far larger.
    let largest = candidates[best[0]].block.tile_count();
    best.retain(|&at| 3 * candidates[at].block.tile_count() > largest);
    if best.len() > 1 {
        let strange = |at: usize| {
            let Candidate { block, bank, .. } = &candidates[at];
            let is_strange = |text: &str| !page.is_word(text);
            let missing = bank.entries.iter().filter(|it| !it.is_found && is_strange(&it.text));
            let rivals = best.iter().flat_map(|&other| &candidates[other].block.rows);
            let is_skipped = |row: &&Row| {
                !block.lines.contains(&row.index)
                    && bank.entries.iter().all(|it| it.line != row.index)
            };
            missing.count()
                + rivals.take(50).filter(is_skipped).filter(|row| is_strange(row.line)).count()
        };
        let counts = Vec::from_iter(best.iter().map(|&at| strange(at)));
        let least = counts.iter().min().copied();
        best = best
            .iter()
            .zip(&counts)
            .filter(|(_, count)| Some(**count) == least)
            .map(|(&at, _)| at)
            .collect();
    }
    let is_of_one_case = |&at: &usize| {
        let rows = &candidates[at].block.rows;
        rows.iter().all(|row| row.case() == rows[0].case())
    };
    prefer(&mut best, is_of_one_case);
    let first = &candidates[best[0]];
    let is_rival = |other: &&Candidate| {
        let is_inside = first.block.lines.contains(&other.block.lines.start);
        other.board != first.board
            && !is_inside
            && other.block.tile_count() == first.block.tile_count()
    };
    match best[1..].iter().map(|&at| &candidates[at]).find(is_rival) {
        Some(other) if page.context.size.is_none() => Err(two_grids(&first.block, &other.block)),
        _ => Ok(best[0]),
    }
}

fn two_grids(one: &Block, other: &Block) -> Error {
    let mut starts = [one, other].map(|block| block.lines.start + 1);
    starts.sort_unstable();
    Error::input(format!(
        "the lines from {} and those from {} could each be the grid; if they are one, take out what \
         parts them, and if one is the bank, put commas between its words",
        starts[0], starts[1]
    ))
}

impl Edge {
    /// The row that is so many rows in from this edge.
    fn row<'a, 't>(self, block: &'a Block<'t>, depth: usize) -> &'a Row<'t> {
        &block.rows[if self == Self::Top { depth } else { block.height() - 1 - depth }]
    }

    /// The block without so many rows at this edge.
    fn without<'t>(self, block: &Block<'t>, rows: usize) -> Block<'t> {
        block.part(if self == Self::Top { rows..block.height() } else { 0..block.height() - rows })
    }

    /// The entry on the line right outside this edge, if it is written as a row is.
    fn neighbour<'a>(self, candidate: &'a Candidate) -> Option<&'a BankEntry> {
        let lines = &candidate.block.lines;
        let line = if self == Self::Top { lines.start.checked_sub(1)? } else { lines.end };
        let case = self.row(&candidate.block, 0).case();
        let entry = candidate.bank.entries.iter().find(|entry| entry.line == line);
        entry.filter(|entry| !entry.is_marked && Case::of(&entry.text) == case)
    }
}

/// Whether the rows further in than this one hold it.
fn is_echo(page: &Page, block: &Block, edge: Edge, depth: usize) -> Result<bool> {
    let row = edge.row(block, depth);
    let context = page.context;
    let word = crate::find::entry::sought_form(row.line, context.language);
    let is_filler = row.tiles.iter().all(|tile| *tile == row.tiles[0]);
    let Some(word) = word.filter(|word| letter_count(word) == row.width() && !is_filler) else {
        return Ok(false);
    };
    let board = edge.without(block, depth + 1).board(false, context.parser(), context.language)?;
    Ok(context.searcher(&board).holds(&[&word])?[0])
}

/// Where nothing parts the bank from the grid, gives the bank each row at that edge which the
/// other rows hold.
fn without_entries<'t>(whole: Candidate<'t>, page: &Page<'t>) -> Result<Candidate<'t>> {
    let block = &whole.block;
    let (width, alike) = block.usual_width();
    if alike < block.height()
        || !(3..=WORD_LETTERS).contains(&width)
        || block.height() > MAX_DOUBTED_ROWS
    {
        return Ok(whole);
    }
    let has_no_bank = whole.bank.found() == 0 && page.context.given.is_empty();
    for edge in [Edge::Bottom, Edge::Top] {
        let is_open = edge.neighbour(&whole).is_some();
        if !is_open && !has_no_bank {
            continue;
        }
        let depths = 0..block.height() - 1;
        let echoes =
            depths.map(|depth| is_echo(page, block, edge, depth)).collect::<Result<Vec<_>>>()?;
        let count = echoes.iter().take_while(|&&is_echo| is_echo).count();
        if !is_open && !echoes.contains(&true) {
            continue;
        }
        let peeled = page.read(edge.without(block, count), false)?;
        let doubt = || row_or_entry(edge.row(block, count), &peeled.block);
        // A word that no entry crosses may be an entry that is missing.
        let is_spare = peeled.block.height() > 1
            && page.is_word(edge.row(block, count).line)
            && page.read(edge.without(block, count + 1), false)?.bank.found()
                >= peeled.bank.found();
        if echoes[count..].contains(&true) || is_spare {
            return Err(doubt());
        }
        let mut peeled = peeled;
        if count > 0 {
            let lines = &peeled.block.lines;
            let note = format!(
                "took lines {} to {} as the grid, since they hold the lines beside them",
                lines.start + 1,
                lines.end
            );
            peeled.bank.notes.push(note.into());
        }
        return Ok(peeled);
    }
    Ok(whole)
}

fn row_or_entry(row: &Row, block: &Block) -> Error {
    let cause = " could be a row of the grid or stand outside it; put an empty line between the grid \
                 and the rest, or give ";
    let size = format!(" {}x{} if it is a row", block.height(), row.width());
    Error::input(message!(quote(row.line.trim()), cause, Setting::Size, size))
        .at(At::Line(row.index as u64 + 1))
}

/// Fails if the line next to the grid looks like a row with a slip, or the first row like a title.
fn expect_clean_edges(candidate: &Candidate, page: &Page) -> Result<()> {
    let Candidate { block, bank, .. } = candidate;
    let (width, _) = block.usual_width();
    for (edge, index) in
        [(Edge::Top, block.lines.start.checked_sub(1)), (Edge::Bottom, Some(block.lines.end))]
    {
        let Some(row) = index.and_then(|index| Row::unspaced(index, page.lines.get(index)?)) else {
            continue;
        };
        let is_found = bank.entries.iter().any(|entry| entry.line == row.index && entry.is_found);
        let is_like_a_row = row.width().abs_diff(width) <= (width / 8).clamp(1, 2)
            && row.case() == edge.row(block, 0).case();
        let is_prose =
            || row.line.split_whitespace().all(|word| page.is_word(word) || is_our_name(word));
        if is_like_a_row && !is_found && !is_prose() {
            let cause: Message = match row.has_inner_gap() {
                true => " looks like a row with a space in it".into(),
                false => {
                    format!(" has {} tiles, and the row next to it {width}", row.width()).into()
                }
            };
            let fix = "; mend it, or if it is no row, put an empty line between it and the grid";
            return Err(Error::input(message!(quote(row.line.trim()), cause, fix))
                .at(At::Line(row.index as u64 + 1)));
        }
    }
    let first = &block.rows[0];
    if width > 4
        && width <= WORD_LETTERS
        && block.height() == width + 1
        && (is_our_name(first.line) || page.is_word(first.line))
    {
        let shorter = page.read(Edge::Top.without(block, 1), false)?;
        let has_row_of_its_own = shorter.bank.entries.iter().any(|it| it.line == first.index);
        if shorter.bank.found() >= bank.found() + usize::from(has_row_of_its_own)
            && bank.found() > 0
        {
            return Err(row_or_entry(first, block));
        }
    }
    Ok(())
}

fn is_our_name(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("wordsearch")
}

/// Fails if another block of the grid's width is neither words nor a key.
fn expect_one_grid(chosen: &Candidate, others: &[Candidate], page: &Page) -> Result<()> {
    let lines = &chosen.block.lines;
    let is_grid = |other: &&Candidate| {
        let block = &other.block;
        let is_word = |row: &Row| {
            let entry = chosen.bank.entries.iter().find(|entry| entry.line == row.index);
            entry.is_some_and(|entry| entry.is_found) || page.is_word(row.line)
        };
        let is_listed = |row: &Row| chosen.bank.entries.iter().any(|it| it.line == row.index);
        let is_next = |from: usize, to: usize| {
            page.lines.get(from..to).is_some_and(|it| it.iter().all(|line| line.trim().is_empty()))
        };
        (block.lines.end <= lines.start || block.lines.start >= lines.end)
            && block.usual_width().0 == chosen.block.usual_width().0
            && block.rows[0].case() == chosen.block.rows[0].case()
            && (is_listed(&block.rows[0]) || is_next(block.lines.end, lines.start))
            && (block.height() > 1 || chosen.block.height() + 1 == block.rows[0].width())
            && !block.rows.iter().take(20).any(is_word)
    };
    others.iter().find(is_grid).map_or(Ok(()), |other| Err(two_grids(&chosen.block, &other.block)))
}
