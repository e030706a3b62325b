//! Reads a grid of letters from a screenshot or a photo.
//!
//! This crate is a part of [gridlex](https://docs.rs/gridlex), and its API may change in any release.
//!
//! `blobs` finds the marks of a letter's size, and `lattice` links those that repeat at even steps.
//! A picture has many lattices, such as those of its tiles and of the points in their corners, so
//! `choice` asks the `classifier` which one holds letters, and `mending` puts its edge right. `extent` then finds where the board ends,
//! and `tiles` says what is in each cell, and how surely.

#![warn(missing_docs)]

mod absence;
mod alphabet;
mod blobs;
mod choice;
mod classifier;
mod decoding;
mod extent;
mod geometry;
mod grey;
mod lattice;
mod long_tiles;
mod mending;
mod tiles;
mod view;

use std::collections::BTreeSet;

use gridlex_base::error::{Detail, Error, Result};
use gridlex_base::message::{Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::Language;

use self::alphabet::Tile;
pub use self::extent::GridDoubt;
use self::geometry::{Place, Point};
use self::grey::Pyramid;
use self::tiles::TileReader;

/// The most rows or columns of a grid.
const MAX_SIDE: usize = 50;

/// In the pixels of a picture that has been doubled.
const TOO_SMALL: usize = 200;

/// The outer corners of a grid, clockwise from its first cell. Each is its distance from the
/// picture's left and from its top, as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

/// What the user knows of the grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    /// Its rows and columns.
    pub size: Option<(usize, usize)>,
    /// Letters that it folds together are then not told apart.
    pub language: Option<Language>,
    /// Where it is.
    pub corners: Option<Corners>,
}

/// A grid as it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The letters of each tile, row by row, in lower case. A hole has none.
    pub rows: Vec<Vec<String>>,
    /// The row and the column of each tile that may be wrong.
    pub doubtful: Vec<(usize, usize)>,
    /// Why the grid as a whole may be wrong.
    pub doubt: Option<GridDoubt>,
    /// Where it is.
    pub corners: Corners,
}

/// Reads a PNG, JPEG or WebP file.
pub fn read(file: &[u8], hints: &Hints) -> Result<Reading> {
    if hints.size.is_some_and(|(rows, columns)| rows.max(columns) > MAX_SIDE || rows * columns == 0)
    {
        let cause = format!(": a picture's grid has from 1 to {MAX_SIDE} rows and columns");
        return Err(Error::limit(message!(Setting::Size, cause)));
    }
    let picture = Pyramid::new(decoding::decode(file)?);
    let extent = Point(picture.base().width as f32, picture.base().height as f32);
    let corners =
        hints.corners.map(|corners| corners.map(|[x, y]| Point(x * extent.0, y * extent.1)));
    let no_grid = || no_grid(picture.base().width.min(picture.base().height), hints);
    let layers = blobs::layers(&picture, corners.as_ref());
    let (view, has_rival) =
        choice::best_view(&picture, &layers, corners.zip(hints.size)).ok_or_else(no_grid)?;
    let mut reader = TileReader::new(view, hints.language);
    let (window, doubt) = extent::find(&mut reader, hints.size).ok_or_else(no_grid)?;

    let places = Vec::from_iter(window.places());
    let tiles = reader.tiles(&places);
    let is_designed = window.is_symmetric(&tiles);
    let is_hole = |cell: usize| {
        absence::is_bare(&reader.view, places[cell])
            && (is_designed || absence::lacks_a_tile(&reader.view, places[cell]))
    };
    let is_doubtful =
        |&(cell, tile): &(usize, &Tile)| !tile.is_sure || tile.text.is_empty() && !is_hole(cell);
    let (rows, columns) = window.size();
    let doubtful = tiles.iter().enumerate().filter(is_doubtful);
    let doubtful = Vec::from_iter(doubtful.map(|(cell, _)| (cell / columns, cell % columns)));
    if corners.is_none() && !is_a_board(&tiles, doubtful.len()) {
        return Err(no_grid());
    }
    let Place(top, left) = window.first;
    let corner = |(row, column): (usize, usize)| {
        let at = reader
            .view
            .lattice
            .frame(top as f32 + row as f32 - 0.5, left as f32 + column as f32 - 0.5)
            .centre;
        [at.0 / extent.0, at.1 / extent.1]
    };
    Ok(Reading {
        rows: tiles
            .chunks(columns)
            .map(|row| row.iter().map(|tile| tile.text.clone()).collect())
            .collect(),
        doubtful,
        doubt: doubt.or(has_rival.then_some(GridDoubt::Several)),
        corners: [(0, 0), (0, columns), (rows, columns), (rows, 0)].map(corner),
    })
}

/// A wall's pattern or a page of prose can pass for a lattice, but few of its cells are sure to hold one letter.
fn is_a_board(tiles: &[Tile], doubtful: usize) -> bool {
    let letters = tiles.iter().filter(|tile| !tile.text.is_empty() && tile.is_sure);
    let (single, long): (Vec<_>, Vec<_>) =
        letters.map(|tile| &tile.text).partition(|text| text.chars().count() == 1);
    3 * single.len() >= 2 * (doubtful + long.len()) && BTreeSet::from_iter(single).len() >= 3
}

fn no_grid(shorter_side: usize, hints: &Hints) -> Error {
    let fix = match hints.size {
        Some(_) => message!("check the ", Setting::Size, ", or crop it to the board"),
        None if shorter_side < TOO_SMALL => message!("it is very small, so give a larger one"),
        None => {
            message!("crop it to the board, or take it again from straight above in good light")
        }
    };
    Error::input(message!("no grid of letters was found in this picture; ", fix))
        .with(Detail::NoGrid)
}
