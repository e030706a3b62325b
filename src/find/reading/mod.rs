//! Taking a puzzle apart into its grid, its bank and its title.
//!
//! Nothing here reads a tile or an entry itself. This finds the rows and gives them to the board's
//! reader, gives the other lines to that of lists, and asks the grid wherever the text leaves a doubt.

mod bank;
mod block;
mod blocks;
mod context;
mod page;
mod paragraph;
mod row;
mod spaced;
mod structured;
mod unspaced;

use std::borrow::Cow;

use gridlex_base::prelude::*;
use gridlex_lists::unfence;

use self::block::Block;
pub(super) use self::context::{Context, Split};
use self::page::{Candidate, Page};
use self::row::Row;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::find::entry::sought_form;
use crate::message::{Message, Setting, message};
use crate::text::is_invisible;

/// Fails if there is no bank, unless words are given.
pub(super) fn split(text: &str, context: &Context) -> Result<Split> {
    expect_no_markup(text)?;
    let text = tidy(text);
    let fenced = unfence(&text).ok().flatten().map(|fenced| fenced.text);
    let split = match structured::read(fenced.as_deref().unwrap_or(&text), context)? {
        Some(split) => split,
        None => read_page(&text, context)?,
    };
    if split.entries.is_empty() && context.given.is_empty() {
        return Err(Error::input(
            "there is a grid here, but no words to seek; list them under it, after an empty line, \
             or give them after the puzzle",
        ));
    }
    Ok(split)
}

/// Tags, styles and scripts hold runs of short words that would pass for a grid.
fn expect_no_markup(text: &str) -> Result<()> {
    let start = String::from_iter(text.trim_start().chars().take(9)).to_ascii_lowercase();
    if ["<!doctype", "<?xml", "<html", "<svg"].iter().any(|tag| start.starts_with(tag)) {
        return Err(Error::input(
            "this is HTML, SVG or XML; open it, and copy the grid and its words to a plain file",
        ));
    }
    Ok(())
}

/// The text without what editors, terminals and Markdown add to it. Its lines stay where they are.
fn tidy(text: &str) -> Cow<'_, str> {
    let is_odd = |c: char| {
        matches!(c, '\r' | '\u{1B}' | '\\' | '&' | '\u{A0}' | '\u{3000}' | '\u{FE0F}')
            || is_invisible(c)
    };
    let is_data = text.trim_start_matches(is_invisible).trim_start().starts_with(['{', '[']);
    if !text.contains(is_odd) {
        return Cow::Borrowed(text);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut tidy = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\u{1B}' if chars.peek() == Some(&'[') => {
                _ = chars.find(|&c| c.is_ascii_alphabetic() || c == '\n')
            }
            '\\' if !is_data && chars.peek().is_some_and(char::is_ascii_punctuation) => {
                tidy.extend(chars.next())
            }
            '\u{A0}' | '\u{3000}' => tidy.push(' '),
            '\u{FE0F}' => {}
            // Joiners are part of the spelling in some scripts, and the folding knows which.
            _ if is_invisible(c) && !crate::text::is_joiner(c) => {}
            _ => tidy.push(c),
        }
    }
    Cow::Owned(tidy.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
}

fn read_page(text: &str, context: &Context) -> Result<Split> {
    let mut page = Page::new(text, context);
    let (mut grids, mut others): (Vec<_>, Vec<_>) = blocks::spaced(&page.lines)
        .into_iter()
        .partition(|block| block.height() > 1 && block.tile_count() > block.height());
    let largest = grids.iter().map(Block::tile_count).max().unwrap_or(0);
    grids.retain(|grid| 4 * grid.tile_count() > largest);
    // A small block of single letters may be a title, or the entries of one letter.
    let unspaced = if largest < 9 { blocks::unspaced(&page.lines) } else { Vec::new() };
    let is_small =
        unspaced.iter().any(|block| block.tile_count() > 4 * largest && block.height() > 2);
    let candidate = if !grids.is_empty() && !is_small {
        spaced::read(&mut page, grids)?
    } else if let Some(row) = notation_line(&page.lines) {
        let board = context.sized_parser().parse(row.line)?;
        page.read_around(Block::new(vec![row]), board)?
    } else if unspaced.is_empty() && others.is_empty() {
        return whole_board(text, context);
    } else {
        others.retain(|block| block.tile_count() > 1);
        let spaced = others.into_iter().map(|block| (block, true));
        let blocks = Vec::from_iter(spaced.chain(unspaced.into_iter().map(|block| (block, false))));
        unspaced::read(&page, blocks)?
    };
    let Candidate { board, bank, .. } = reshaped(candidate, &page)?;
    if bank.entries.is_empty() && bank.has_clues && context.given.is_empty() {
        return Err(context::only_clues());
    }
    let entries = bank.entries.into_iter().map(|entry| entry.text).collect();
    Ok(Split { board, entries, title: bank.title, notes: bank.notes })
}

/// The line that is a whole board with `/` between its rows, unless the page has a larger grid.
fn notation_line<'t>(lines: &[&'t str]) -> Option<Row<'t>> {
    let tiles = |row: &str| Row::unspaced(0, row).map_or(0, |row| row.width());
    let is_notation = |line: &str| {
        let rows = || line.trim().trim_end_matches('/').split('/');
        let is_grid = rows().nth(2).is_some() || lines.len() == 1 || line.trim_end().ends_with('/');
        line.contains('/') && (lines.len() == 1 || is_grid && rows().all(|row| tiles(row) > 0))
    };
    let index =
        (0..lines.len()).filter(|&at| is_notation(lines[at])).max_by_key(|&at| lines[at].len())?;
    let line = lines[index];
    let is_longest =
        lines.iter().all(|other| other.len() <= line.len() || other.contains([' ', ',']));
    let is_even =
        line.trim().split('/').filter(|row| !row.is_empty()).map(tiles).is_sorted_by(|a, b| a == b);
    (lines.len() == 1 || is_longest && is_even).then(|| Row {
        index,
        line,
        tiles: vec![line],
        sides: [""; 2],
        stands_clear: true,
        is_erased: false,
    })
}

/// Text in which no rows were found may still be a board of a kind that only its own reader knows.
fn whole_board(text: &str, context: &Context) -> Result<Split> {
    if text.trim().is_empty() {
        return Err(Error::input("there is no puzzle here; write its grid a row to a line"));
    }
    let mut parser = context.sized_parser();
    let board = parser.parse(text)?;
    Ok(Split { board, entries: Vec::new(), title: None, notes: parser.messages().to_vec() })
}

/// A lone line may be a whole grid written out. It is if the size says so, or if that holds more
/// of the words than one row does.
fn reshaped<'t>(one_row: Candidate<'t>, page: &Page<'t>) -> Result<Candidate<'t>> {
    let context = page.context;
    let found = (one_row.board.rows(), one_row.board.columns());
    if context.size == Some(found) || context.size.is_none() && found.0 > 1 {
        return Ok(one_row);
    }
    let written = match &one_row.block.rows[..] {
        [row] => row.line.to_owned(),
        _ => one_row.board.to_string(),
    };
    let board = match context.sized_parser().parse(&written) {
        Ok(board) if board.rows() > 1 || context.size.is_some() => board,
        Err(error) if context.size.is_some() => return Err(error),
        _ => return Ok(one_row),
    };
    let mut grid = page.read_around(one_row.block.clone(), board)?;
    let held = |candidate: &Candidate| {
        Ok::<_, Error>(candidate.bank.found() + given_held(&candidate.board, context)?)
    };
    if context.size.is_some() {
        return Ok(grid);
    }
    let size = format!(" {}x{}", grid.board.rows(), grid.board.columns());
    let has_groups = written.trim().contains(' ')
        && grid.block.rows[0].tiles[0].len() < written.trim().find(' ').unwrap_or(0);
    if held(&grid)? + usize::from(has_groups) > held(&one_row)? {
        grid.bank.notes.push(Message::from(format!("read the line of tiles as a grid of{size}")));
        return Ok(grid);
    }
    let mut one_row = one_row;
    one_row.bank.notes.push(message!(
        "read the tiles as one row; ",
        Setting::Size,
        size,
        " would make them a grid"
    ));
    Ok(one_row)
}

/// How many of the words that were given are on `board`.
fn given_held(board: &Board, context: &Context) -> Result<usize> {
    let words = context.given.as_read().filter_map(|text| sought_form(text, context.language));
    let words = Vec::from_iter(words);
    let held = context.searcher(board).holds(&Vec::from_iter(words.iter().map(String::as_str)))?;
    Ok(held.into_iter().filter(|&is_held| is_held).count())
}
