//! The secret message of a word search.
//!
//! It is every third letter that the words leave over, row by row. So it is nowhere to be seen, and
//! to count to its letters a pupil must know which tiles the words take.

use std::ops::Range;

use crate::board::CellIndex;
use crate::generate::{BoardShape, Face, PartialBoard};

/// Each language's `message-prompt` says "every third".
const STRIDE: usize = 3;
/// So many letters of the message in a row of touching tiles would catch the eye.
const READABLE: usize = 4;

/// How many tiles the words must leave over for a message of this many letters.
pub(super) fn tiles_for(letters: usize) -> usize {
    STRIDE * letters
}

/// The cells where a word would best upset the count of a pupil who has found none: the very first
/// ones, and then the middle of the message's longest stretch with no word in it.
pub(super) fn weak_spot(letters: usize, board: &PartialBoard) -> Range<usize> {
    let cells = Vec::from_iter(board.empty_cells().take(tiles_for(letters)).map(CellIndex::index));
    let stretches = cells.chunk_by(|a, b| a + 1 == *b);
    match stretches.max_by_key(|stretch| stretch.len()) {
        Some(stretch) if board.paths.is_empty() => stretch[0]..stretch[0] + STRIDE,
        Some(stretch) if stretch.len() >= tiles_for(READABLE - 1) => {
            stretch[stretch.len() / 4]..stretch[3 * stretch.len() / 4]
        }
        _ => 0..0,
    }
}

/// Lays the message among the cells that are still empty, if it fits and cannot be seen.
pub(super) fn write(faces: &[Face], shape: &BoardShape, board: &mut PartialBoard) -> bool {
    let cells = board.empty_cells().skip(STRIDE - 1).step_by(STRIDE);
    let cells = Vec::from_iter(cells.take(faces.len()));
    let touch = |pair: &[CellIndex]| {
        shape.topology.neighbours(pair[0].index()).any(|cell| cell == pair[1].index())
    };
    let mut runs = cells.windows(faces.len().clamp(2, READABLE));
    if cells.len() < faces.len() || runs.any(|run| run.windows(2).all(touch)) {
        return false;
    }
    board.message.clone_from(&cells);
    cells.iter().zip(faces).all(|(&cell, &face)| board.lay(cell, face, &[]))
}
