//! A picture as one lattice sees it: where each cell's letter is, and how large.

use crate::blobs::{Blob, Layer};
use crate::classifier::{self, Odds};
use crate::geometry::{Frame, Place, Point, quantile};
use crate::grey::Pyramid;
use crate::lattice::Lattice;

/// Cells that differ from squares by more than this are taken to be so, and not to be seen at a slant.
const MOST_STRETCH: f32 = 1.22;
/// In cells of fewer capitals' heights, as in plain text, the letters beside one are hidden from the classifier.
const TIGHT: f32 = 1.1;
/// The height of the letters is judged by so many of them.
const SAMPLE: usize = 60;

pub(crate) struct View<'a> {
    pub picture: &'a Pyramid,
    pub layer: &'a Layer,
    pub lattice: Lattice,
    /// That of a capital, in steps of the lattice.
    pub height: f32,
}

impl<'a> View<'a> {
    pub(crate) fn new(picture: &'a Pyramid, layer: &'a Layer, lattice: Lattice) -> Self {
        let letters = lattice.nodes.iter().filter(|(_, (_, blob))| !lattice.astray.contains(blob));
        let sample = letters.step_by(lattice.nodes.len().div_ceil(SAMPLE));
        let heights = sample.map(|(&place, &(_, blob))| {
            let frame = lattice.frame_of(place);
            longer_side(&layer.blobs[blob], &frame) / frame.pitch()
        });
        // Above it are wide letters such as W, and below it short ones such as a.
        let height = quantile(heights, 0.62);
        Self { picture, layer, lattice, height }
    }

    /// Up to `count` of the cells that have a blob, from all over the lattice.
    pub(crate) fn sample(&self, count: usize) -> Vec<Place> {
        let places = self.lattice.nodes.keys().copied();
        let places =
            Vec::from_iter(places.filter(|&place| self.lattice.letter_at(place).is_some()));
        let count = count.min(places.len());
        (0..count).map(|at| places[(2 * at + 1) * places.len() / (2 * count)]).collect()
    }

    /// The frame of a cell's letters. It is centred on their ink, and each axis is as long as a capital is high.
    pub(crate) fn letter_frame(&self, place: Place) -> Frame {
        let cell = self.lattice.frame_of(place);
        let height = self.height * cell.pitch();
        let stretch = cell.across.length() / cell.down.length();
        let stretch = if stretch.ln().abs() > 2.0 * MOST_STRETCH.ln() { 1.0 } else { stretch };
        let stretch = stretch.clamp(1.0 / MOST_STRETCH, MOST_STRETCH).sqrt();
        let frame = Frame {
            centre: cell.centre,
            across: cell.across.unit() * (height * stretch),
            down: cell.down.unit() * (height / stretch),
        };
        let own = self.lattice.letter_at(place);
        let mut low = Point(f32::MAX, f32::MAX);
        let mut high = -low;
        for index in self.layer.near(cell.centre, 0.42 * cell.pitch()) {
            let (middle, [width, depth]) = self.layer.blobs[index].bounds_along(cell.across);
            let Point(x, y) = frame.steps_to(middle);
            // The points in a corner are small, and off the middle line.
            let is_letter =
                (0.55..1.7).contains(&(width.max(depth) / height)) && x.abs().min(y.abs()) < 0.3;
            let is_side_of_die = x.abs().max(y.abs()) > 0.6 && width.min(depth) < 0.42 * height;
            if own == Some(index) || is_letter && !is_side_of_die {
                let half = Point(width, depth) * (0.5 / height);
                low = Point(low.0.min(x - half.0), low.1.min(y - half.1));
                high = Point(high.0.max(x + half.0), high.1.max(y + half.1));
            }
        }
        let Point(x, y) = (low + high) * 0.5;
        Frame { centre: frame.at(x, y), ..frame }
    }

    pub(crate) fn is_tight(&self) -> bool {
        let cell = self.lattice.middle();
        cell.across.length().min(cell.down.length()) < TIGHT * self.height * cell.pitch()
    }

    pub(crate) fn classify(&self, frames: impl IntoIterator<Item = Frame>) -> Vec<Odds> {
        let cell = self.lattice.middle();
        let is_tight = self.is_tight();
        classifier::classify(frames.into_iter().map(|frame| {
            let mut shades = classifier::cut_out(self.picture, frame);
            if is_tight {
                let paper = quantile(shades.iter().copied(), 0.5);
                let cell = Frame { centre: frame.centre, ..cell };
                for (shade, point) in shades.iter_mut().zip(classifier::points(frame)) {
                    let Point(x, y) = cell.steps_to(point);
                    *shade = if x.abs().max(y.abs()) > 0.53 { paper } else { *shade };
                }
            }
            shades
        }))
    }

    /// How large a cell's blob is beside the others, and how far from where its neighbours would put it, in steps.
    pub(crate) fn fit_of(&self, place: Place) -> Option<(f32, f32)> {
        let &(centre, blob) = self.lattice.nodes.get(&place)?;
        let frame = self.lattice.frame_of(place);
        let size = longer_side(&self.layer.blobs[blob], &frame) / (self.height * frame.pitch());
        Some((size, frame.steps_to(centre).length()))
    }

    /// Whether a cell's blob is in line and as high as a letter, which a word in a caption is not, or may be a
    /// letter that the picture's edge has cut.
    pub(crate) fn is_marked(&self, place: Place) -> bool {
        let Some(&(centre, blob)) = self.lattice.nodes.get(&place) else { return false };
        let frame = self.lattice.frame_of(place);
        let [_, height] = self.layer.blobs[blob].bounds_along(frame.across).1;
        let is_cut =
            (0..4).any(|quarters| !self.picture.holds(frame.turned(quarters).at(0.4, 0.0)));
        let is_in_line = frame.steps_to(centre).length() < 0.13;
        is_cut || is_in_line && (0.55..1.5).contains(&(height / (self.height * frame.pitch())))
    }

    /// Whether a cell's blob has another letter close beside it, as in a word.
    pub(crate) fn is_in_word(&self, place: Place) -> bool {
        let Some(&(centre, own)) = self.lattice.nodes.get(&place) else { return false };
        let size = self.layer.blobs[own].size;
        let frame = self.lattice.frame_of(place);
        let mut near = self.layer.near(centre, (1.3 * size).min(0.6 * frame.across.length()));
        near.any(|blob| blob != own && (0.6..1.6).contains(&(self.layer.blobs[blob].size / size)))
    }
}

fn longer_side(blob: &Blob, frame: &Frame) -> f32 {
    let [width, height] = blob.bounds_along(frame.across).1;
    width.max(height)
}
