//! Drawings as SVG.

use std::fmt::{self, Display};

use askama::filters::{Html, escape};

use super::drawing::{Anchor, Colour, Drawing, Shape};
use super::{Document, layout};

/// The space between pages.
const GUTTER: f32 = 12.0;

pub(super) fn render(document: &Document) -> String {
    let (width, height) = layout::page_size(document.paper);
    let page = |(index, drawing): (usize, Drawing)| {
        let top = index as f32 * (height + GUTTER);
        format!(
            "<g transform=\"translate(0 {top:.2})\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{drawing}</g>\n"
        )
    };
    let pages: Vec<_> = layout::pages(document).enumerate().map(page).collect();
    let total = pages.len() as f32 * (height + GUTTER) - GUTTER;
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{total:.2}pt\" \
         viewBox=\"0 0 {width} {total:.2}\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n\
         <title>{}</title>\n{}</svg>\n",
        escaped(&document.title),
        pages.concat()
    )
}

fn escaped(text: &str) -> impl Display {
    let Ok(escaped) = escape(text, Html);
    escaped
}

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A drawing displays as SVG elements, with its text escaped.
impl Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shapes.iter().try_for_each(|shape| write_shape(shape, f))
    }
}

fn write_shape(shape: &Shape, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match shape {
        Shape::Text { at: (x, y), anchor, size, colour, text } => {
            let anchor = match anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            let text = escaped(text);
            writeln!(
                f,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}"{anchor}>{text}</text>"#
            )
        }
        Shape::Panel { at: (x, y), size: (width, height), radius, fill, outline } => {
            write!(
                f,
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="{fill}""#
            )?;
            if let Some((colour, width)) = outline {
                write!(f, r#" stroke="{colour}" stroke-width="{width:.1}""#)?;
            }
            writeln!(f, "/>")
        }
        Shape::Line { points, width, colour } => {
            f.write_str(r#"<polyline points=""#)?;
            points.iter().try_for_each(|(x, y)| write!(f, "{x:.1},{y:.1} "))?;
            write!(f, r#"" fill="none" stroke="{colour}" stroke-width="{width:.1}""#)?;
            writeln!(f, r#" stroke-linecap="round" stroke-linejoin="round"/>"#)
        }
    }
}
