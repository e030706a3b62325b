//! `gridlex read`

use serde_json::json;

use super::command::{Command, Run};
use super::fault::{Fault, Result};
use super::job::{Job, Outcome, Usage};
use super::request::{Given, Input, Kind, Size, Value, options};
use super::shared::style::FormatOption;
use crate::message::{At, MessageExt};
use crate::report::Format;
use crate::{Language, ListOptions, Picture, PictureOptions};

pub(super) static COMMAND: Command =
    Command::new::<Read>("read", "Print the board in a screenshot or a photo").with_examples(
        "Examples:
  gridlex read board.png
  gridlex read board.png --size 4x4 --lang de --format json

Any command that takes a board takes a picture too, and stops if it is doubtful.
The exit status is 1 if a tile or the grid is doubtful, and 2 if there is no grid.",
    );

options! {
    struct Read {
        /// A PNG, JPEG or WebP file [default: standard input]
        picture: Option<Input> => positional("PICTURE"),
        /// Rows by columns [default: detected]
        size: Option<Size> => value("RxC"),
        /// The language, which decides how accents fold [default: they are kept]
        language: Option<Language> => value("CODE"),
        /// Where the grid is
        corners: Option<Corners> => argument().packages_only(),
        format: FormatOption,
    }
}

struct Corners([[f32; 2]; 4]);

impl Value for Corners {
    const WANTED: &str = "four corners, each as [x, y] in shares of the picture's width and height";
    const KIND: Kind = Kind::Path;

    fn read(given: Given) -> Result<Self> {
        let corners: [[f32; 2]; 4] = given.shaped()?;
        // A grid may reach past the picture's edge.
        let are_shares = corners.as_flattened().iter().all(|share| (-1.0..=2.0).contains(share));
        if are_shares { Ok(Self(corners)) } else { Err(given.wrong()) }
    }
}

impl Run for Read {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let style = self.format.style(job)?;
        let input = match self.picture {
            Some(Input::Text(_)) => {
                let text = format!("{} must be a file or its bytes", job.mention("picture"));
                return Err(Fault::of_option("picture", text));
            }
            Some(file) => file,
            None => job.piped("picture", "a picture: a PNG, JPEG or WebP file")?,
        };
        let reader = job.reader(input, "", &ListOptions::default(), Usage::Whole)?;
        let name = reader.name().to_owned();
        let options = PictureOptions {
            size: self.size.map(|size| size.0),
            language: self.language,
            corners: self.corners.map(|corners| corners.0),
        };
        let picture = Picture::read(reader, &options)?;
        let text = match style.format() {
            Format::Json => to_json(&picture, !job.front_end.is_program()),
            Format::Csv => Vec::from_iter(picture.board.iter().map(|row| csv_row(row))).join("\n"),
            _ => picture.to_string(),
        };
        let doubts = picture.doubts().map(|doubts| doubts.at(At::Input(&name)).warning());
        job.tell(doubts.as_slice());
        job.answer(style.content(), [text + "\n"])?;
        Ok(if doubts.is_none() { Outcome::Done } else { Outcome::No })
    }
}

/// A spreadsheet would take a bare `-ing` for a formula.
fn csv_row(tiles: &[String]) -> String {
    let cell =
        |tile: &String| if tile.contains(['-', '/']) { format!("[{tile}]") } else { tile.clone() };
    Vec::from_iter(tiles.iter().map(cell)).join(",")
}

fn to_json(picture: &Picture, has_corners: bool) -> String {
    let doubtful = Vec::from_iter(picture.doubtful.iter().map(|cell| [cell.row, cell.column]));
    let mut object = json!({"board": picture.board, "doubtful": doubtful});
    if let Some(doubt) = &picture.doubt {
        object["doubt"] = doubt.as_str().into();
    }
    if has_corners {
        object["corners"] = json!(picture.corners);
    }
    object.to_string()
}
