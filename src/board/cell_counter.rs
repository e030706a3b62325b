//! Refusing a board that is too large before all of it has been read.

use crate::error::Result;
use crate::limits::{self, too_many_cells};

/// A low estimate of the cells in text that is still arriving.
#[derive(Default)]
pub(super) struct CellCounter {
    cells: usize,
    /// The letters in the current run, and the byte before it.
    run: usize,
    before_run: u8,
    previous: u8,
}

impl CellCounter {
    /// Titles, and the words listed after a JSON board, are letters too.
    const SLACK: usize = limits::LIST_WORDS;

    pub(super) fn add(&mut self, block: &[u8]) -> Result<()> {
        for &byte in block {
            match byte {
                b'u' | b'U' if matches!(self.previous, b'q' | b'Q') => {}
                // The tail of a character, or the start of a combining accent.
                0x80..=0xBF | 0xCC | 0xCD => {}
                b'a'..=b'z' | b'A'..=b'Z' | 0xC0.. => self.run += 1,
                _ => {
                    // A short run may be one tile, unless it is a whole line. A multiplier is none,
                    // and what follows a slash may be only another reading.
                    let is_row = self.run > limits::TILE_LETTERS
                        || (self.before_run, byte) == (b'\n', b'\n');
                    self.cells += if is_row {
                        self.run
                    } else {
                        usize::from(self.run > 0 && !matches!(self.before_run, b':' | b'/'))
                    };
                    self.cells += usize::from(matches!(byte, b'.' | b'?' | b'#' | b'_'));
                    self.run = 0;
                    self.before_run = byte;
                }
            }
            self.previous = byte;
        }
        if self.cells + self.run > limits::BOARD_CELLS + Self::SLACK {
            return Err(too_many_cells());
        }
        Ok(())
    }
}
