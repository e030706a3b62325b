//! Pages as PDF.

use gridlex_base::prelude::*;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::Font;

use super::document::Document;
use super::drawing::{self, Anchor, Colour, Shape};
use super::{font, paging, shaping};
use crate::error::{Error, Result};

pub(super) fn render(document: &Document) -> Result<Vec<u8>> {
    let typeface = Font::new(font::DATA.into(), 0).expect("the font is valid");
    let (width, height) = paging::page_size(document.options.paper);
    let height = snap(height);
    let mut pdf = krilla::Document::new();
    let metadata = Metadata::new().title(document.title.clone()).creator("gridlex".to_owned());
    pdf.set_metadata(metadata.language(document.phrases.code.to_owned()));
    paging::each_page(document, &mut |drawing| {
        let mut page =
            pdf.start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
        let mut surface = page.surface();
        drawing.shapes.iter().try_for_each(|shape| draw(shape, &typeface, &mut surface))
    })?;
    pdf.finish()
        .map_err(|cause| Error::input(format!("the PDF could not be made ({cause:?}); try HTML")))
}

/// To an eighth of a point, which no printer shows. Short numbers make a far smaller file.
fn snap(length: f32) -> f32 {
    (length * 8.0).round() / 8.0
}

fn fill(Colour([red, green, blue]): Colour) -> Fill {
    Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }
}

fn stroke((colour, width): (Colour, f32)) -> Stroke {
    Stroke {
        paint: fill(colour).paint,
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}

fn draw(shape: &Shape, typeface: &Font, surface: &mut Surface) -> Result<()> {
    let mut path = PathBuilder::new();
    let (inside, outline) = match shape {
        Shape::Text { colour, .. } => (Some(*colour), None),
        Shape::Panel { at, size, radius, fill, outline } => {
            round_rectangle(
                (snap(at.0), snap(at.1)),
                (snap(size.0), snap(size.1)),
                snap(*radius),
                &mut path,
            );
            (Some(*fill), *outline)
        }
        Shape::Line { points, width, colour } => {
            path.move_to(snap(points[0].0), snap(points[0].1));
            points[1..].iter().for_each(|&(x, y)| path.line_to(snap(x), snap(y)));
            (None, Some((*colour, *width)))
        }
    };
    surface.set_fill(inside.map(fill));
    surface.set_stroke(outline.map(stroke));
    if let Shape::Text { at, anchor, size, text, .. } = shape {
        let glyphs = shaping::glyphs(text)?;
        let share = match anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let width = size * glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>();
        if !glyphs.is_empty() {
            let start = Point::from_xy(snap(at.0 - share * width), snap(at.1));
            surface.draw_glyphs(start, &glyphs, typeface.clone(), text, *size, false);
        }
        return Ok(());
    }
    path.finish().inspect(|path| surface.draw_path(path));
    Ok(())
}

fn round_rectangle(
    (left, top): drawing::Point,
    (width, height): drawing::Point,
    radius: f32,
    path: &mut PathBuilder,
) {
    // How far from a corner a cubic's handles lie, for it to pass as a quarter circle.
    let handle = snap(radius * 0.4477);
    let (right, bottom) = (left + width, top + height);
    path.move_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.close();
}
