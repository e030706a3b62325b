//! Shapes that have names, drawn at any size.

use gridlex_base::prelude::*;

use crate::board::Board;
use crate::error::{Error, Result};
use crate::limits::PAGE_SIDE;
use crate::message::{Setting, message};
use crate::names::named;
use crate::text::Language;

/// Outlines are drawn on a square of this side, in whole numbers so that every machine agrees.
const SQUARE: i64 = 1000;

/// The right half of each outline, from its top on the middle line round to its bottom there.
const DIAMOND: &[(i64, i64)] = &[(0, -15), (515, 500), (0, 1015)];
const TRIANGLE: &[(i64, i64)] = &[(0, -60), (510, 1000), (0, 1000)];
const STAR: &[(i64, i64)] = &[(0, -110), (150, 300), (570, 300), (245, 615), (380, 1050), (0, 760)];
const HEART: &[(i64, i64)] = &[
    (0, 215),
    (50, 105),
    (125, 30),
    (200, 0),
    (300, 0),
    (400, 50),
    (470, 135),
    (505, 240),
    (505, 360),
    (465, 480),
    (380, 605),
    (0, 1030),
];

/// A shape that a board can have. It is as wide as it is high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Silhouette {
    /// From 9x9.
    Circle,
    /// From 7x7.
    Diamond,
    /// From 9x9.
    Heart,
    /// With five points, from 13x13.
    Star,
    /// Standing on its base, from 7x7.
    Triangle,
}

named!(Silhouette, "shape is", {
    Circle => "circle",
    Diamond => "diamond",
    Heart => "heart",
    Star => "star",
    Triangle => "triangle",
});

impl Silhouette {
    /// A board that has a tile in each cell of the shape, for [`Recipe::shape`](crate::Recipe::shape).
    /// A `size` must be square and at most 50x50. `None` is the smallest that shows the shape. Linear in it.
    pub fn board(self, size: Option<(usize, usize)>) -> Result<Board> {
        let side = self.side_for(size)?;
        let mut board = Board::empty(Language::ENGLISH);
        board.fill(side, self.cells(side).map(|is_tile| if is_tile { "x" } else { "." }));
        Ok(board)
    }

    fn least_side(self) -> usize {
        match self {
            Self::Diamond | Self::Triangle => 7,
            Self::Circle | Self::Heart => 9,
            Self::Star => 13,
        }
    }

    pub(crate) fn side_for(self, size: Option<(usize, usize)>) -> Result<usize> {
        let least = self.least_side();
        let (rows, columns) = size.unwrap_or((least, least));
        let side = rows.max(columns).clamp(least, PAGE_SIDE);
        if (rows, columns) == (side, side) {
            return Ok(side);
        }
        let cause =
            format!(": a {self} needs a square from {least}x{least} to {PAGE_SIDE}x{PAGE_SIDE}; ");
        Err(Error::input(message!(
            Setting::Shape,
            cause,
            Setting::Size,
            format!(" {side}x{side} is one")
        )))
    }

    /// The least side at which it has so many tiles, or else the largest.
    pub(crate) fn side_with(self, tiles: usize) -> usize {
        let is_enough =
            |&side: &usize| self.cells(side).filter(|&is_tile| is_tile).count() >= tiles;
        (self.least_side()..PAGE_SIDE).find(is_enough).unwrap_or(PAGE_SIDE)
    }

    /// Whether each cell is in the shape, row by row.
    fn cells(self, side: usize) -> impl Iterator<Item = bool> {
        let side = side as i64;
        (0..side * side).map(move |cell| {
            // A cell's centre, in parts of a cell so small that the outline's corners are whole too.
            let y = (2 * (cell / side) + 1) * SQUARE / 2;
            let x = (2 * (cell % side) + 1 - side).abs() * SQUARE / 2;
            let corners = match self {
                Self::Circle => {
                    let radius = side * SQUARE / 2;
                    return x * x + (y - radius).pow(2) <= (radius - SQUARE / 16).pow(2);
                }
                Self::Diamond => DIAMOND,
                Self::Heart => HEART,
                Self::Star => STAR,
                Self::Triangle => TRIANGLE,
            };
            // A board with no middle column shows the shape's middle in the two beside it.
            let x = if side % 2 == 0 { (x - SQUARE / 2) * side / (side - 1) } else { x };
            is_inside((x, y), corners, side)
        })
    }
}

/// Whether a line from the point to the right crosses the outline, enlarged `scale` times, an odd number of times.
fn is_inside((x, y): (i64, i64), corners: &[(i64, i64)], scale: i64) -> bool {
    let is_crossed = |edge: &&[(i64, i64)]| {
        let mut ends = [edge[0], edge[1]].map(|(x, y)| (y * scale, x * scale));
        ends.sort_unstable();
        let [(top, top_x), (bottom, bottom_x)] = ends;
        (top..bottom).contains(&y) && (x - top_x) * (bottom - top) <= (bottom_x - top_x) * (y - top)
    };
    corners.windows(2).filter(is_crossed).count() % 2 == 1
}
