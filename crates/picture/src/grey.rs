//! Grey pictures, at several sizes.

use crate::geometry::{Frame, Point};

/// A smaller level could hold no grid.
const SMALLEST_SIDE: usize = 40;

pub(crate) struct Grey {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl Grey {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(self.width)
    }

    /// Each square of `factor` pixels a side becomes one.
    pub(crate) fn reduced(self, factor: usize) -> Self {
        if factor == 1 { self } else { self.averaged(factor) }
    }

    fn averaged(&self, factor: usize) -> Self {
        let [across, down] = [self.width, self.height].map(|side| factor.min(side));
        let width = self.width / across;
        let mut pixels = Vec::with_capacity(width * (self.height / down));
        let mut sums = vec![0u32; self.width];
        for band in self.pixels.chunks_exact(down * self.width) {
            sums.fill(0);
            for row in band.chunks_exact(self.width) {
                sums.iter_mut().zip(row).for_each(|(sum, &pixel)| *sum += u32::from(pixel));
            }
            let share = 1.0 / (across * down) as f32;
            pixels.extend(
                sums.chunks_exact(across)
                    .map(|sums| (sums.iter().sum::<u32>() as f32 * share + 0.5) as u8),
            );
        }
        Self { width, height: self.height / down, pixels }
    }

    pub(crate) fn doubled(self) -> Self {
        let width = 2 * self.width;
        let middle = |at: usize| Point((at % width) as f32 + 0.5, (at / width) as f32 + 0.5) * 0.5;
        let pixels =
            (0..4 * self.pixels.len()).map(|at| (self.shade(middle(at)) + 0.5) as u8).collect();
        Self { width, height: 2 * self.height, pixels }
    }

    /// The shade between pixels. Beyond the edge, it is that of the edge.
    fn shade(&self, Point(x, y): Point) -> f32 {
        let x = (x - 0.5).clamp(0.0, (self.width - 1) as f32);
        let y = (y - 0.5).clamp(0.0, (self.height - 1) as f32);
        let left = x as usize;
        let top = y as usize;
        let right = (left + 1).min(self.width - 1);
        let of_row = |row: usize| {
            let [first, second] =
                [left, right].map(|column| f32::from(self.pixels[row * self.width + column]));
            first + (second - first) * (x - left as f32)
        };
        let upper = of_row(top);
        upper + (of_row((top + 1).min(self.height - 1)) - upper) * (y - top as f32)
    }
}

/// A picture, and then each half as large as the last.
pub(crate) struct Pyramid(pub Vec<Grey>);

impl Pyramid {
    pub(crate) fn new(base: Grey) -> Self {
        let halved = |grey: &Grey| {
            (grey.width.min(grey.height) >= 2 * SMALLEST_SIDE).then(|| grey.averaged(2))
        };
        Self(std::iter::successors(Some(base), halved).collect())
    }

    pub(crate) fn base(&self) -> &Grey {
        &self.0[0]
    }

    pub(crate) fn holds(&self, Point(x, y): Point) -> bool {
        (0.0..self.base().width as f32).contains(&x)
            && (0.0..self.base().height as f32).contains(&y)
    }

    /// A rectangle around the frame's centre, row by row. Each of its pixels is one step of the axes.
    pub(crate) fn patch(&self, frame: &Frame, width: usize, height: usize) -> Vec<f32> {
        // Four samples to a pixel cover up to two pixels of the level, so that no thin stroke is missed.
        let level = (frame.pitch().log2().max(0.0) as usize).min(self.0.len() - 1);
        let scale = 0.5f32.powi(level as i32);
        let pixel = |at: usize| {
            let across = (at % width) as f32 + 0.5 - width as f32 / 2.0;
            let down = (at / width) as f32 + 0.5 - height as f32 / 2.0;
            let offsets = [(-0.2, -0.2), (0.2, -0.2), (-0.2, 0.2), (0.2, 0.2)];
            let shades =
                offsets.map(|(x, y)| self.0[level].shade(frame.at(across + x, down + y) * scale));
            shades.iter().sum::<f32>() / 4.0
        };
        (0..width * height).map(pixel).collect()
    }
}
