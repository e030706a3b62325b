//! Tiles of several letters, such as `CH`, `U/M` and `-ING`. They are cut into letters, and each is read alone.

use std::ops::Range;

use crate::alphabet::{Alphabet, Guess, SURE, Tile};
use crate::blobs::{Run, add_runs, bounds, connected};
use crate::classifier::{self, SIDE, SLASH, SPAN};
use crate::geometry::{Frame, Point, quantile};
use crate::grey::{Grey, Pyramid};

/// The pixels to a usual capital's height, in the picture of the tile.
const UNIT: f32 = 48.0;
const HEIGHT: usize = 76;
/// Where letters touch, a darker idea of ink may part them. Each is a share of the way from the paper to the ink.
const THRESHOLDS: [f32; 3] = [0.5, 0.65, 0.8];
const MOST_LETTERS: usize = 4;

/// Reads the tile whichever of these `ways` up is surest. `width` is that of its cell, in capitals' heights.
pub(crate) fn read(
    picture: &Pyramid,
    ways: impl Iterator<Item = Frame>,
    width: f32,
    alphabet: &Alphabet,
) -> Option<Tile> {
    let mut best: Option<(String, f32)> = None;
    for frame in ways {
        let strip = Strip::new(picture, frame, width.min(3.0));
        let readings =
            THRESHOLDS.into_iter().filter_map(|threshold| strip.read(threshold, alphabet));
        for reading in readings {
            let is_sure = reading.1 >= SURE;
            best = best.filter(|best| best.1 >= reading.1).or(Some(reading));
            if is_sure {
                break;
            }
        }
    }
    best.map(|(text, odds)| Tile { text, is_sure: odds >= SURE })
}

/// A tile's picture, with its paper at 0 and its ink at 255.
struct Strip(Grey);

impl Strip {
    fn new(picture: &Pyramid, frame: Frame, width: f32) -> Self {
        let width = ((width * UNIT) as usize).max(HEIGHT);
        let shades = picture.patch(&frame.scaled(1.0 / UNIT), width, HEIGHT);
        let middle = || {
            shades
                .chunks(width)
                .skip(HEIGHT / 4)
                .take(HEIGHT / 2)
                .flat_map(|row| &row[width / 5..4 * width / 5])
                .copied()
        };
        let paper = quantile(shades.iter().copied(), 0.5);
        let [dark, light] = [0.03, 0.97].map(|share| quantile(middle(), share));
        let ink = if paper - dark > light - paper { dark } else { light };
        let pixels =
            shades.iter().map(|shade| (255.0 * (shade - paper) / (ink - paper)) as u8).collect();
        Self(Grey { width, height: HEIGHT, pixels })
    }

    /// The marks on the middle line that touch no edge, from the left.
    fn marks(&self, threshold: f32) -> Vec<Vec<Run>> {
        let mut runs = Vec::new();
        for (y, row) in self.0.rows().enumerate() {
            let marks =
                Vec::from_iter(row.iter().map(|&ink| i8::from(f32::from(ink) > 255.0 * threshold)));
            add_runs(y, &marks, 1, &mut runs);
        }
        let mut marks = connected(runs);
        marks.retain(|runs| {
            let [across, down] = bounds(runs);
            let is_clear = across.start > 0
                && across.end < self.0.width
                && down.start > 0
                && down.end < HEIGHT;
            let is_on_line = down.start < HEIGHT / 2 + 10 && down.end > HEIGHT / 2 - 2;
            is_clear && is_on_line && across.len().max(down.len()) > 4
        });
        marks.sort_by_key(|runs| bounds(runs)[0].start + bounds(runs)[0].end);
        marks
    }

    /// The tile's text, and the probability of its least sure letter.
    fn read(&self, threshold: f32, alphabet: &Alphabet) -> Option<(String, f32)> {
        let marks = self.marks(threshold);
        let height = marks.iter().map(|runs| bounds(runs)[1].len()).max()?;
        let is_dash = |runs: &&Vec<Run>| 3 * bounds(runs)[1].len() < height;
        let letters = Vec::from_iter(marks.iter().filter(|runs| !is_dash(runs)));
        if !(2..=MOST_LETTERS).contains(&letters.len()) {
            return None;
        }
        // A slash is taller than the letters beside it.
        let heights = letters.iter().map(|runs| bounds(runs)[1].len() as f32);
        let capital =
            quantile(heights, if letters.len() == 3 { 0.5 } else { 1.0 }).max(0.8 * height as f32);
        let mut odds =
            classifier::classify(letters.iter().map(|runs| self.alone(runs, capital))).into_iter();
        let mut text = String::new();
        // Text that is off centre has lost a letter at the edge.
        let ends = bounds(&marks[0])[0].start + bounds(&marks[marks.len() - 1])[0].end;
        let mut least: f32 =
            if (ends.abs_diff(self.0.width) as f32) < 0.4 * UNIT { 1.0 } else { 0.5 };
        for runs in &marks {
            if is_dash(&runs) {
                text.push('-');
                continue;
            }
            let mut odds = odds.next()?;
            // After a capital I or a small l, only the height of the others could tell which it is.
            let is_small = |runs: &&Vec<Run>| (bounds(runs)[1].len() as f32) < 0.85 * capital;
            if !letters.iter().any(is_small) || text.is_empty() {
                alphabet.keep_capitals(&mut odds);
            }
            let (letter, odds) = match alphabet.guesses(&odds).swap_remove(0) {
                _ if odds[SLASH] > 0.5 => ("/".to_owned(), odds[SLASH]),
                (Guess::Text(letter), odds) if letter != "?" => (letter, odds),
                _ => return None,
            };
            text += &letter;
            least = least.min(odds);
        }
        let is_reading = |text: &str| {
            let letters = text.strip_prefix('-').or(text.strip_suffix('-')).unwrap_or(text);
            !letters.is_empty() && !letters.contains('-')
        };
        text.split('/').all(is_reading).then_some((text, least))
    }

    /// A cell's picture of one mark, and of any dot or accent above it.
    fn alone(&self, runs: &[Run], capital: f32) -> Vec<f32> {
        let Grey { width, pixels, .. } = &self.0;
        let [across, down] = bounds(runs);
        let mut kept = vec![0; pixels.len()];
        let mut keep = |rows: Range<usize>, columns: Range<usize>| {
            for row in rows {
                let span = row * width + columns.start..row * width + columns.end;
                kept[span.clone()].copy_from_slice(&pixels[span]);
            }
        };
        runs.iter().for_each(|run| {
            keep(run.row - 1..run.row + 2, run.columns.start - 1..run.columns.end + 1)
        });
        keep(down.start.saturating_sub((0.35 * capital) as usize)..down.start, across.clone());
        let picture = Pyramid(vec![Grey { width: *width, height: HEIGHT, pixels: kept }]);
        let [x, y] = [across, down].map(|span| (span.start + span.end) as f32 / 2.0);
        let step = capital * SPAN / SIDE as f32;
        picture.patch(
            &Frame { centre: Point(x, y), across: Point(step, 0.0), down: Point(0.0, step) },
            SIDE,
            SIDE,
        )
    }
}
