//! A page's shapes as the operators of a PDF.

use gridlex_base::error::Result;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Buf, Content, Name, Str, TextStr};

use super::faces::{Typeface, UsedFaces};
use super::shaping::{self, Glyph};
use crate::drawing::{Align, Colour, Point, Primitive};

pub(super) struct PageContent<'a> {
    content: Content,
    height: f32,
    faces: &'a mut UsedFaces,
    /// What has been set last, and so need not be said again.
    fill: Option<Colour>,
    stroke: Option<(Colour, f32)>,
    font: Option<(Typeface, f32)>,
}

/// Rounds to an eighth of a point. No printer shows the difference, and short numbers make a far
/// smaller file.
fn snap(length: f32) -> f32 {
    (length * 8.0).round() / 8.0
}

/// Finer, for font sizes, line widths and colours.
fn trim(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

impl<'a> PageContent<'a> {
    pub(super) fn new(height: f32, faces: &'a mut UsedFaces) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, height, faces, fill: None, stroke: None, font: None }
    }

    pub(super) fn finish(self) -> Buf {
        self.content.finish()
    }

    /// A PDF measures from the bottom of the page.
    fn point(&self, (x, y): Point) -> Point {
        (snap(x), snap(self.height - y))
    }

    pub(super) fn draw(&mut self, shape: &Primitive) -> Result<()> {
        match shape {
            Primitive::Text { at, align, size, colour, text } => {
                let glyphs = shaping::glyphs(text)?;
                let share = match align {
                    Align::Start => 0.0,
                    Align::Middle => 0.5,
                    Align::End => 1.0,
                };
                let width = size * glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
                self.set_fill(*colour);
                self.text(text, &glyphs, (at.0 - share * width, at.1), *size);
            }
            Primitive::Rectangle { at, size, radius, fill, outline } => {
                self.set_fill(*fill);
                outline.iter().for_each(|&outline| self.set_stroke(outline));
                self.round_rectangle(*at, *size, snap(*radius));
                match outline {
                    Some(_) => self.content.close_fill_nonzero_and_stroke(),
                    None => self.content.fill_nonzero(),
                };
            }
            Primitive::Line { points, width, colour } => {
                self.set_stroke((*colour, *width));
                for (at, &point) in points.iter().enumerate() {
                    let (x, y) = self.point(point);
                    if at == 0 {
                        self.content.move_to(x, y)
                    } else {
                        self.content.line_to(x, y)
                    };
                }
                self.content.stroke();
            }
        }
        Ok(())
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.set_colour(colour, ["g", "rg"]);
        }
    }

    fn set_stroke(&mut self, stroke @ (colour, width): (Colour, f32)) {
        if self.stroke.replace(stroke) != Some(stroke) {
            self.set_colour(colour, ["G", "RG"]);
            self.content.set_line_width(trim(width));
        }
    }

    /// A grey has an operator of its own, which a press prints with black ink alone.
    fn set_colour(&mut self, Colour(parts): Colour, [for_grey, for_others]: [&str; 2]) {
        let shares = parts.map(|part| trim(f32::from(part) / 255.0));
        match parts == [parts[0]; 3] {
            true => self.content.op(for_grey).operand(shares[0]),
            false => self.content.op(for_others).operands(shares),
        };
    }

    fn round_rectangle(&mut self, at: Point, (width, height): Point, radius: f32) {
        // How far from a corner a cubic's handles lie, for it to pass as a quarter circle.
        let handle = snap(radius * 0.4477);
        let (left, top) = self.point(at);
        let (right, bottom) = self.point((at.0 + width, at.1 + height));
        self.content
            .move_to(left, top - radius)
            .cubic_to(left, top - handle, left + handle, top, left + radius, top)
            .line_to(right - radius, top)
            .cubic_to(right - handle, top, right, top - handle, right, top - radius)
            .line_to(right, bottom + radius)
            .cubic_to(right, bottom + handle, right - handle, bottom, right - radius, bottom)
            .line_to(left + radius, bottom)
            .cubic_to(left + handle, bottom, left, bottom + handle, left, bottom + radius);
    }

    fn text(&mut self, text: &str, glyphs: &[Glyph], mut pen: Point, size: f32) {
        if glyphs.is_empty() {
            return;
        }
        self.content.begin_text();
        // Unshaped glyphs follow one another by their own widths, and so go in one string.
        let is_same_run =
            |a: &Glyph, b: &Glyph| a.text == b.text || a.offset.or(b.offset).is_none();
        for run in glyphs.chunk_by(is_same_run) {
            let mut codes = Vec::with_capacity(2 * run.len());
            let mut is_legible = true;
            let mut previous = None;
            for glyph in run {
                let is_first = previous.replace(&glyph.text) != Some(&glyph.text);
                let own = if is_first { &text[glyph.text.clone()] } else { "" };
                let (code, is_own) = self.faces.code(glyph.face, glyph.id, own);
                codes.extend(code.to_be_bytes());
                is_legible &= is_own;
            }
            // A glyph that has stood for other text before needs this text beside it.
            if !is_legible {
                let actual = TextStr(&text[run[0].text.start..run[run.len() - 1].text.end]);
                let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(actual);
            }
            self.show(run, &codes, &mut pen, size);
            if !is_legible {
                self.content.end_marked_content();
            }
        }
        self.content.end_text();
    }

    /// `codes` has two bytes for each glyph.
    fn show(&mut self, run: &[Glyph], codes: &[u8], pen: &mut Point, size: f32) {
        let font = (run[0].face, trim(size));
        if self.font.replace(font) != Some(font) {
            self.content.set_font(font.0.key(), font.1);
        }
        let Some(_) = run[0].offset else {
            let (x, y) = self.point(*pen);
            self.content.next_line(x, y).show(Str(codes));
            return;
        };
        for (glyph, code) in run.iter().zip(codes.chunks(2)) {
            let (across, up) = glyph.offset.unwrap_or_default();
            let x = trim(pen.0 + size * across);
            let y = trim(self.height - pen.1 + size * up);
            self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show(Str(code));
            pen.0 += size * glyph.advance;
        }
    }
}
