//! Points of a picture, and places on a lattice.

use std::ops::{Add, Mul, Neg, Sub};

/// To the right, and down, in the pixels of a pyramid's base.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point(pub f32, pub f32);

/// A row and a column, counted from any cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(pub i32, pub i32);

impl Place {
    /// The eight around it, those that share a side first.
    pub(crate) fn neighbours(self) -> [Self; 8] {
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        steps.map(|(down, across)| Self(self.0 + down, self.1 + across))
    }
}

impl Point {
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    /// It is positive if `other` is clockwise from this.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.0 * other.1 - self.1 * other.0
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// Whether it is inside the quadrilateral that has these corners in order.
    pub(crate) fn is_within(self, corners: &[Self; 4]) -> bool {
        let is_right_of =
            |at: usize| (corners[(at + 1) % 4] - corners[at]).cross(self - corners[at]) > 0.0;
        (1..4).all(|at| is_right_of(at) == is_right_of(0))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// A point with two axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub(crate) fn at(&self, across: f32, down: f32) -> Point {
        self.centre + self.across * across + self.down * down
    }

    /// How many of each axis lead to `point`.
    pub(crate) fn steps_to(&self, point: Point) -> Point {
        let offset = point - self.centre;
        Point(offset.cross(self.down), self.across.cross(offset))
            * self.across.cross(self.down).recip()
    }

    /// The side of a square of its area.
    pub(crate) fn pitch(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { across: self.across * factor, down: self.down * factor, ..self }
    }

    /// After so many quarter turns clockwise.
    pub(crate) fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |frame, _| Self {
            across: frame.down,
            down: -frame.across,
            ..frame
        })
    }
}

/// The value that a `share` of the values are below. There must be some.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let at = (share * (values.len() - 1) as f32).round() as usize;
    *values.select_nth_unstable_by(at, f32::total_cmp).1
}
