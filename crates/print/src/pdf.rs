//! Pages as PDF.

use gridlex_base::error::{Error, ErrorExt, Result};
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::Font;

use crate::document::Document;
use crate::drawing::{self, Align, Colour, Primitive};
use crate::{font, paging, shaping};

pub(crate) fn render(document: &Document) -> Result<Vec<u8>> {
    let typeface = Font::new(font::DATA.into(), 0).expect("the font is valid");
    let (width, height) = document.setup.page_size();
    let height = snap(height);
    let mut pdf = krilla::Document::new();
    let metadata = Metadata::new().title(document.title.to_owned()).creator("gridlex".to_owned());
    pdf.set_metadata(metadata.language(document.phrases.code.clone()));
    paging::each_page(document, &mut |drawing| {
        let mut page =
            pdf.start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
        let mut surface = page.surface();
        drawing.shapes.iter().try_for_each(|shape| draw(shape, &typeface, &mut surface))
    })?;
    pdf.finish()
        .map_err(|cause| Error::input(format!("the PDF could not be made ({cause:?}); try HTML")))
}

/// Rounds to an eighth of a point. No printer shows the difference, and short numbers make a far
/// smaller file.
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

fn draw(shape: &Primitive, typeface: &Font, surface: &mut Surface) -> Result<()> {
    let mut path = PathBuilder::new();
    let (inside, outline) = match shape {
        Primitive::Text { colour, .. } => (Some(*colour), None),
        Primitive::Rectangle { at, size, radius, fill, outline } => {
            let snapped = |&(x, y): &drawing::Point| (snap(x), snap(y));
            round_rectangle(snapped(at), snapped(size), snap(*radius), &mut path);
            (Some(*fill), *outline)
        }
        Primitive::Line { points, width, colour } => {
            path.move_to(snap(points[0].0), snap(points[0].1));
            points[1..].iter().for_each(|&(x, y)| path.line_to(snap(x), snap(y)));
            (None, Some((*colour, *width)))
        }
    };
    surface.set_fill(inside.map(fill));
    surface.set_stroke(outline.map(stroke));
    if let Primitive::Text { at, align, size, text, .. } = shape {
        let glyphs = shaping::glyphs(text)?;
        let share = match align {
            Align::Start => 0.0,
            Align::Middle => 0.5,
            Align::End => 1.0,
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
    let right = left + width;
    let bottom = top + height;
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
