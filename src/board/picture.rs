//! Boards in screenshots and photos. `crates/picture` finds their letters.

use std::fmt;

use gridlex_base::prelude::*;
use gridlex_lists::{TextReader, TextReaderExt};

use super::{Cell, write_tile_text};
use crate::error::{Detail, Error, Result};
use crate::message::{Count, Message, Setting, message};
use crate::text::Language;

/// A message names no more of the doubtful tiles.
const MAX_NAMED: usize = 40;

/// What is known of the grid in a picture.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PictureOptions {
    /// Its rows and columns.
    pub size: Option<(usize, usize)>,
    /// Letters are folded for this. With none, they keep their accents.
    pub language: Option<Language>,
    /// Where it is, as [`Picture::corners`] says.
    pub corners: Option<[[f32; 2]; 4]>,
}

/// The grid of letters that a picture shows, and what is doubtful about it. It displays in the
/// board notation, a row a line.
///
/// [`BoardParser::read`](crate::BoardParser::read) takes a picture too, and fails if it is doubtful.
///
/// ```no_run
/// use gridlex::{Picture, PictureOptions, TextReader};
/// let picture = Picture::read(TextReader::open("dice.jpg")?, &PictureOptions::default())?;
/// println!("{picture}\nCheck these: {:?}", picture.doubtful);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// Rows of tiles, each as a [`Tile`](crate::Tile) displays.
    pub board: Vec<Vec<String>>,
    /// The tiles that may be wrong.
    pub doubtful: Vec<Cell>,
    /// Why the grid as a whole may be wrong, if it may.
    pub doubt: Option<String>,
    /// The grid's outer corners, clockwise from its first cell. Each is its distance from the
    /// picture's left and from its top, as shares of the picture's width and height.
    pub corners: [[f32; 2]; 4],
}

impl Picture {
    /// Reads a PNG, JPEG or WebP file of up to 120 megapixels, on one thread, in time linear in its
    /// pixels. It needs the `pictures` feature.
    pub fn read(mut reader: TextReader<'_>, options: &PictureOptions) -> Result<Self> {
        let file = reader.take_picture()?;
        let other = || Error::input("there is no PNG, JPEG or WebP picture in it; give one");
        let picture = file.ok_or_else(other).and_then(|file| Self::of_file(&file, options));
        picture.map_err(|error| reader.named(error))
    }

    #[cfg(feature = "pictures")]
    fn of_file(
        file: &[u8],
        &PictureOptions { size, language, corners }: &PictureOptions,
    ) -> Result<Self> {
        crate::threads();
        let read =
            gridlex_picture::read(file, &gridlex_picture::Hints { size, language, corners })?;
        let mut board = read.rows;
        board.iter_mut().flatten().filter(|tile| tile.is_empty()).for_each(|hole| hole.push('.'));
        Ok(Self {
            board,
            doubtful: read.doubtful.into_iter().map(|(row, column)| Cell { row, column }).collect(),
            doubt: read.doubt.map(|doubt| doubt.to_string()),
            corners: read.corners,
        })
    }

    #[cfg(not(feature = "pictures"))]
    fn of_file(_: &[u8], _: &PictureOptions) -> Result<Self> {
        // This tells the npm package that its largest module is needed.
        #[cfg(gridlex_fetched_data)]
        let _ = gridlex_base::SUPPLIER.get().map(|supply| supply("pictures"));
        Err(Error::input("this is a picture, which needs the `pictures` feature of gridlex"))
    }

    /// All that is doubtful, in words. It is `None` if the board is sure. O(1).
    pub fn doubts(&self) -> Option<Message> {
        let name = |cell: &Cell| match self.board[cell.row][cell.column].as_str() {
            "." => format!("{cell} (no tile)"),
            tile => format!("{cell} ({tile})"),
        };
        let names = Vec::from_iter(self.doubtful.iter().take(MAX_NAMED).map(name)).join(", ");
        let more = if self.doubtful.len() > MAX_NAMED { " and more" } else { "" };
        let count = Count::of(self.doubtful.len(), "tile");
        let tiles =
            (!names.is_empty()).then(|| message!(format!("{count} may be wrong: {names}{more}")));
        let grid = self.doubt.as_deref().map(|doubt| {
            message!(doubt, ", so crop the picture to the board or give the right ", Setting::Size)
        });
        grid.into_iter().chain(tiles).reduce(|grid, tiles| message!(grid, "; ", tiles))
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.board.iter().map(|row| {
            let mut line = String::new();
            row.iter().for_each(|tile| write_tile_text(tile, &mut line));
            line
        });
        f.write_str(&Vec::from_iter(rows).join("\n"))
    }
}

/// All of an input's text, which `watch` sees a block at a time. A picture gives its board as JSON
/// with `true`, unless it is doubtful.
pub(crate) fn text_or_picture(
    reader: &mut TextReader<'_>,
    options: &PictureOptions,
    watch: impl FnMut(&[u8]) -> Result<()>,
) -> Result<(String, bool)> {
    let Some(file) = reader.take_picture()? else { return Ok((reader.read_all(watch)?, false)) };
    let picture = Picture::of_file(&file, options).map_err(|error| reader.named(error))?;
    let Some(doubts) = picture.doubts() else {
        return Ok((serde_json::json!({"board": picture.board}).to_string(), true));
    };
    let fix = format!("; correct this text, and give it in place of the picture:\n{picture}");
    Err(reader.named(Error::input(message!(doubts, fix)).with(Detail::DoubtfulPicture)))
}
