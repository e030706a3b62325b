//! Writes gridlex's puzzle sheets and answer keys as PDF, SVG, HTML, Markdown or text.
//!
//! This crate is a part of [gridlex](https://docs.rs/gridlex), and its API may change in any
//! release. It knows nothing of dictionaries or of searching: the caller describes each board as a
//! [`Sheet`], puts the sheets in a [`Document`] with a [`Phrasebook`], and calls [`write()`].

#![warn(missing_docs)]

mod answer_list;
mod answer_panel;
mod binding;
mod board_drawing;
mod document;
mod drawing;
mod fitting;
mod flow;
mod font;
mod geometry;
mod html;
mod options;
mod paging;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
mod phrasebook;
mod puzzle_panel;
mod sheet;
mod svg;
mod typed;
mod wrapping;

use std::io;

pub use answer_list::{AnswerList, Listing, Trail};
pub use document::{Detours, Document, Heading, Sheets};
use gridlex_base::error::{Error, ErrorExt, ErrorKind, Result};
pub use options::{KeyFormat, PageSetup, Pages, PerPage};
pub use paging::{Crowding, crowding};
pub use paper::{Length, Paper};
#[cfg(feature = "pdf")]
pub use pdf::check_glyphs;
pub use phrasebook::Phrasebook;
pub use sheet::{Answers, Bank, Sheet, TileFace};

/// Writes the file a page at a time.
pub fn write(document: &Document, format: KeyFormat, out: &mut dyn io::Write) -> Result<()> {
    let mut write = |bytes: &[u8]| {
        out.write_all(bytes).map_err(|cause| {
            Error::new(ErrorKind::Io, format!("the key cannot be written: {cause}"))
                .caused_by(cause)
        })
    };
    let emit = &mut |text: &str| write(text.as_bytes());
    match format {
        #[cfg(feature = "pdf")]
        KeyFormat::Pdf => pdf::write(document, &mut write),
        #[cfg(not(feature = "pdf"))]
        KeyFormat::Pdf => Err(Error::input("PDF needs the `pdf` feature of gridlex")),
        KeyFormat::Html => html::write(document, emit),
        KeyFormat::Svg => svg::write(document, emit),
        KeyFormat::Markdown => typed::write(document, &typed::Markdown, emit),
        KeyFormat::Text => typed::write(document, &typed::PlainText, emit),
    }
}
