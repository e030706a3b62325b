//! The few shapes that pages are made of. Lengths are in points, from the top left.

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Colour(pub [u8; 3]);

/// No meaning rests on a colour or a pale tint alone, since a copier loses both.
pub(super) const INK: Colour = Colour([0x1B, 0x1F, 0x27]);
pub(super) const GREY: Colour = Colour([0x5A, 0x61, 0x6C]);
pub(super) const FAINT: Colour = Colour([0x8E, 0x95, 0xA0]);
pub(super) const WASH: Colour = Colour([0xF1, 0xF3, 0xF6]);
pub(super) const ACCENT: Colour = Colour([0x1D, 0x4E, 0x89]);
pub(super) const START: Colour = Colour([0xFC, 0xE3, 0xAD]);
pub(super) const WHITE: Colour = Colour([0xFF; 3]);

pub(super) type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) enum Shape {
    /// `at` is on the baseline.
    Text { at: Point, anchor: Anchor, size: f32, colour: Colour, text: String },
    /// A rectangle with round corners, and perhaps an outline of some width.
    Panel { at: Point, size: Point, radius: f32, fill: Colour, outline: Option<(Colour, f32)> },
    /// With round ends and joins.
    Line { points: Vec<Point>, width: f32, colour: Colour },
}

#[derive(Default)]
pub(super) struct Drawing {
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub(super) fn text(
        &mut self,
        at: Point,
        anchor: Anchor,
        size: f32,
        colour: Colour,
        text: impl Into<String>,
    ) {
        self.shapes.push(Shape::Text { at, anchor, size, colour, text: text.into() });
    }

    pub(super) fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { points: points.into(), width, colour });
    }

    pub(super) fn rule(&mut self, from: Point, length: f32, width: f32, colour: Colour) {
        self.line([from, (from.0 + length, from.1)], width, colour);
    }

    /// `roundness` is the corners' radius as a share of the side, so a half makes a disc.
    pub(super) fn square(
        &mut self,
        centre: Point,
        side: f32,
        roundness: f32,
        fill: Colour,
        outline: Option<(Colour, f32)>,
    ) {
        let at = (centre.0 - side / 2.0, centre.1 - side / 2.0);
        self.shapes.push(Shape::Panel {
            at,
            size: (side, side),
            radius: side * roundness,
            fill,
            outline,
        });
    }

    /// Adds another drawing, enlarged by `scale`, with its top left at `corner`.
    pub(super) fn place(&mut self, mut other: Self, corner: Point, scale: f32) {
        let shift = |(x, y): &mut Point| (*x, *y) = (corner.0 + *x * scale, corner.1 + *y * scale);
        for shape in &mut other.shapes {
            match shape {
                Shape::Text { at, size, .. } => {
                    shift(at);
                    *size *= scale;
                }
                Shape::Panel { at, size, radius, outline, .. } => {
                    shift(at);
                    *size = (size.0 * scale, size.1 * scale);
                    *radius *= scale;
                    outline.iter_mut().for_each(|(_, width)| *width *= scale);
                }
                Shape::Line { points, width, .. } => {
                    points.iter_mut().for_each(shift);
                    *width *= scale;
                }
            }
        }
        self.shapes.append(&mut other.shapes);
    }
}
