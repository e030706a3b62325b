//! Drawings as SVG.

use std::fmt::{self, Display};

use askama::filters::{Html, escape};
use gridlex_base::error::Result;

use crate::binding::each_page;
use crate::document::{Document, Emit};
use crate::drawing::{Align, Colour, Drawing, Primitive};
use crate::geometry::Geometry;
use crate::options::PerPage;
use crate::paging::Page;

/// The space between pages.
const GAP: f32 = 12.0;

/// The pages are laid out twice, since the file must start with its height.
pub(crate) fn write(document: &Document, emit: &mut Emit) -> Result<()> {
    let (width, height) = Geometry::new(document.setup, PerPage::One).page;
    let [width, height] = [width, height].map(|side| (side * 100.0).round() / 100.0);
    let pitch = f64::from(height + GAP);
    let mut pages = 0.0;
    each_page(document, &mut |_| {
        pages += 1.0;
        Ok(())
    })?;
    let total = pages * pitch - f64::from(GAP);
    emit(&format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"{}\" width=\"{width}pt\" height=\"{total:.2}pt\" \
         viewBox=\"0 0 {width} {total:.2}\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n\
         <title>{}</title>\n",
        document.phrases.code,
        escaped(document.title),
    ))?;
    let mut next_top = 0.0;
    each_page(document, &mut |Page { drawing, .. }| {
        let top = next_top;
        next_top += pitch;
        emit(&format!(
            "<g transform=\"translate(0 {top:.2})\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{drawing}</g>\n"
        ))
    })?;
    emit("</svg>\n")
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

fn write_shape(shape: &Primitive, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match shape {
        Primitive::Text { at: (x, y), align, size, colour, text } => {
            let align = match align {
                Align::Start => "",
                Align::Middle => r#" text-anchor="middle""#,
                Align::End => r#" text-anchor="end""#,
            };
            let text = escaped(text);
            writeln!(
                f,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}"{align}>{text}</text>"#
            )
        }
        Primitive::Rectangle { at: (x, y), size: (width, height), radius, fill, outline } => {
            write!(
                f,
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="{fill}""#
            )?;
            if let Some((colour, width)) = outline {
                write!(f, r#" stroke="{colour}" stroke-width="{width:.1}""#)?;
            }
            writeln!(f, "/>")
        }
        Primitive::Line { points, width, colour } => {
            f.write_str(r#"<polyline points=""#)?;
            points.iter().try_for_each(|(x, y)| write!(f, "{x:.1},{y:.1} "))?;
            write!(f, r#"" fill="none" stroke="{colour}" stroke-width="{width:.1}""#)?;
            writeln!(f, r#" stroke-linecap="round" stroke-linejoin="round"/>"#)
        }
    }
}
