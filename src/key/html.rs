//! One interactive page. The template escapes every value that it is given.

use askama::Template;

use super::drawing::Drawing;
use super::sheet::{Group, Listing, Sheet};
use super::{Document, Paper};

#[derive(Template)]
#[template(path = "key.html", config = "src/key/askama.toml", whitespace = "minimize")]
struct Page<'a> {
    document: &'a Document,
}

impl Page<'_> {
    const STYLE: &'static str = include_str!("templates/key.css");
    const SCRIPT: &'static str = include_str!("templates/key.js");

    fn paper(&self) -> &'static str {
        match self.document.paper {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
        }
    }

    fn diagram(sheet: &Sheet, word: &Listing) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.diagram(sheet, &word.path, (0.0, 0.0), 100.0);
        drawing
    }

    /// The width of a group's columns, in characters.
    fn column_width(group: &Group) -> usize {
        let width = |word: &Listing| {
            unicode_width::UnicodeWidthStr::width(word.text.as_str()) + word.score.to_string().len()
        };
        group.words.iter().map(width).max().unwrap_or(0) + 2
    }
}

pub(super) fn render(document: &Document) -> String {
    Page { document }.render().expect("writing to a String cannot fail")
}
