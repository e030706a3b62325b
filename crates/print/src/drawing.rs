//! The few shapes that pages are made of. Lengths are in points, from the top left.

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    /// The grey that is as light. A dark colour becomes black, since a press prints grey as dots.
    fn grey(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        let lightness = (30 * red + 59 * green + 11 * blue) / 100;
        Self([if lightness < 80 { 0 } else { lightness as u8 }; 3])
    }
}

// No meaning rests on a colour or a pale tint alone, since a copier loses both.
pub(crate) const INK: Colour = Colour([0x1B, 0x1F, 0x27]);
pub(crate) const GREY: Colour = Colour([0x5A, 0x61, 0x6C]);
pub(crate) const FAINT: Colour = Colour([0x8E, 0x95, 0xA0]);
pub(crate) const WASH: Colour = Colour([0xF1, 0xF3, 0xF6]);
pub(crate) const ACCENT: Colour = Colour([0x1D, 0x4E, 0x89]);
pub(crate) const START: Colour = Colour([0xFC, 0xE3, 0xAD]);
pub(crate) const WHITE: Colour = Colour([0xFF; 3]);

pub(crate) type Point = (f32, f32);

/// Which part of a text is at its given point.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

pub(crate) enum Primitive {
    /// `at` is on the baseline.
    Text { at: Point, align: Align, size: f32, colour: Colour, text: String },
    /// A rectangle with round corners, and perhaps an outline of some width.
    Rectangle { at: Point, size: Point, radius: f32, fill: Colour, outline: Option<(Colour, f32)> },
    /// A line through the points, with round ends and joins.
    Line { points: Vec<Point>, width: f32, colour: Colour },
}

#[derive(Default)]
pub(crate) struct Drawing {
    pub shapes: Vec<Primitive>,
}

impl Drawing {
    pub(crate) fn text(
        &mut self,
        at: Point,
        align: Align,
        size: f32,
        colour: Colour,
        text: impl Into<String>,
    ) {
        self.shapes.push(Primitive::Text { at, align, size, colour, text: text.into() });
    }

    pub(crate) fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Colour) {
        self.shapes.push(Primitive::Line { points: points.into(), width, colour });
    }

    /// A horizontal line.
    pub(crate) fn rule(&mut self, from: Point, length: f32, width: f32, colour: Colour) {
        self.line([from, (from.0 + length, from.1)], width, colour);
    }

    /// `roundness` is the corners' radius as a share of the side, so a half makes a disc.
    pub(crate) fn square(
        &mut self,
        centre: Point,
        side: f32,
        roundness: f32,
        fill: Colour,
        outline: Option<(Colour, f32)>,
    ) {
        let at = (centre.0 - side / 2.0, centre.1 - side / 2.0);
        self.rectangle(at, (side, side), side * roundness, fill, outline);
    }

    pub(crate) fn rectangle(
        &mut self,
        at: Point,
        size: Point,
        radius: f32,
        fill: Colour,
        outline: Option<(Colour, f32)>,
    ) {
        self.shapes.push(Primitive::Rectangle { at, size, radius, fill, outline });
    }

    pub(crate) fn make_grey(&mut self) {
        for shape in &mut self.shapes {
            let (colour, outline) = match shape {
                Primitive::Text { colour, .. } | Primitive::Line { colour, .. } => (colour, None),
                Primitive::Rectangle { fill, outline, .. } => (fill, outline.as_mut()),
            };
            let colours = outline.map(|(colour, _)| colour).into_iter().chain([colour]);
            colours.for_each(|colour| *colour = colour.grey());
        }
    }

    /// Adds another drawing, enlarged by `scale`, with its top left at `corner`.
    pub(crate) fn place(&mut self, mut other: Self, corner: Point, scale: f32) {
        let shift = |at: &mut Point| *at = (corner.0 + at.0 * scale, corner.1 + at.1 * scale);
        for shape in &mut other.shapes {
            match shape {
                Primitive::Text { at, size, .. } => {
                    shift(at);
                    *size *= scale;
                }
                Primitive::Rectangle { at, size, radius, outline, .. } => {
                    shift(at);
                    *size = (size.0 * scale, size.1 * scale);
                    *radius *= scale;
                    outline.iter_mut().for_each(|(_, width)| *width *= scale);
                }
                Primitive::Line { points, width, .. } => {
                    points.iter_mut().for_each(shift);
                    *width *= scale;
                }
            }
        }
        self.shapes.append(&mut other.shapes);
    }
}
