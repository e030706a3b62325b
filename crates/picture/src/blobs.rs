//! The marks of a picture that are of a letter's size.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::ops::{Range, RangeInclusive};

use crate::geometry::Point;
use crate::grey::{Grey, Pyramid};

/// The sizes that one level of the pyramid looks for, in its pixels. Every letter is on two or three levels.
const SIZES: RangeInclusive<usize> = 9..=52;
/// Ink is what stands out from the pixels within this distance.
const REACH: usize = 14;
/// It stands out by so many shades, and by this share of their standard deviation.
const LEAST_DEPTH: f32 = 7.0;
const DEVIATIONS: f32 = 0.4;
/// A blob's bounds are kept along this many axes, so that they are known at any slant.
const AXES: usize = 8;
/// The side of the squares by which blobs are looked up, in a level's pixels.
const BUCKET: f32 = 32.0;

/// Pixels of ink side by side in one row.
pub(crate) struct Run {
    pub row: usize,
    pub columns: Range<usize>,
}

/// Gathers runs that touch, even at a corner. They must come row by row, from the left.
pub(crate) fn connected(runs: Vec<Run>) -> Vec<Vec<Run>> {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let mut parents = Vec::from_iter(0..runs.len());
    let mut above = 0;
    for (at, run) in runs.iter().enumerate() {
        while (runs[above].row + 1, runs[above].columns.end) < (run.row, run.columns.start) {
            above += 1;
        }
        let touches = |&other: &usize| {
            runs[other].row + 1 == run.row && runs[other].columns.start <= run.columns.end
        };
        for other in (above..at).take_while(touches) {
            let roots = [root(&mut parents, at), root(&mut parents, other)];
            parents[roots[0].max(roots[1])] = roots[0].min(roots[1]);
        }
    }
    // A root is the first run of its group.
    let mut places = vec![0; runs.len()];
    let mut groups: Vec<Vec<Run>> = Vec::new();
    for (at, run) in runs.into_iter().enumerate() {
        let root = root(&mut parents, at);
        if root == at {
            places[at] = groups.len();
            groups.push(Vec::new());
        }
        groups[places[root]].push(run);
    }
    groups
}

/// The columns and the rows that some runs span.
pub(crate) fn bounds(runs: &[Run]) -> [Range<usize>; 2] {
    let left = runs.iter().map(|run| run.columns.start).min().unwrap_or(0);
    let right = runs.iter().map(|run| run.columns.end).max().unwrap_or(0);
    [left..right, runs[0].row..runs[runs.len() - 1].row + 1]
}

/// Adds the runs of one row's pixels that are `ink`.
pub(crate) fn add_runs(row: usize, marks: &[i8], ink: i8, runs: &mut Vec<Run>) {
    let mut end = 0;
    while let Some(gap) = marks[end..].iter().position(|&mark| mark == ink) {
        let start = end + gap;
        end = start + marks[start..].iter().take_while(|&&mark| mark == ink).count();
        runs.push(Run { row, columns: start..end });
    }
}

pub(crate) struct Blob {
    pub centre: Point,
    /// Its greatest width along any axis, which turning it does not change.
    pub size: f32,
    /// By how many shades it differs from what is around it.
    pub contrast: f32,
    /// Its least and its greatest distance along each axis.
    spans: [(f32, f32); AXES],
}

impl Blob {
    fn new(runs: &[Run], grey: &Grey, axes: &[Point; AXES], scale: f32) -> Self {
        let spans = axes.map(|axis| {
            let ends = runs.iter().flat_map(|run| {
                [run.columns.start, run.columns.end - 1]
                    .map(|x| axis.dot(Point(x as f32 + 0.5, run.row as f32 + 0.5)))
            });
            let (low, high) =
                ends.fold((f32::MAX, f32::MIN), |(low, high), end| (low.min(end), high.max(end)));
            ((low - 0.5) * scale, (high + 0.5) * scale)
        });
        let [x, y] = [0, AXES / 2].map(|axis| spans[axis].0.midpoint(spans[axis].1));
        let size = spans.iter().map(|(low, high)| high - low).fold(0.0, f32::max);
        Self { centre: Point(x, y), size, contrast: contrast(runs, grey), spans }
    }

    /// The middle and the sides of its bounds, in a box that is turned as `across` is.
    pub(crate) fn bounds_along(&self, across: Point) -> (Point, [f32; 2]) {
        let first =
            (across.1.atan2(across.0) / PI * AXES as f32).round().rem_euclid(AXES as f32) as usize;
        let [along, down] = [first, first + AXES / 2].map(|axis| {
            let (low, high) = self.spans[axis % AXES];
            (direction(axis % AXES) * low.midpoint(high), high - low)
        });
        (along.0 + down.0, [along.1, down.1])
    }
}

fn contrast(runs: &[Run], grey: &Grey) -> f32 {
    let total = |spans: &mut dyn Iterator<Item = (usize, Range<usize>)>| {
        spans.fold((0, 0), |(sum, count), (row, columns)| {
            let shades = &grey.pixels[row * grey.width..][columns];
            (sum + shades.iter().map(|&it| u32::from(it)).sum::<u32>(), count + shades.len())
        })
    };
    let [across, down] = bounds(runs);
    let wider =
        |span: &Range<usize>, end: usize| span.start.saturating_sub(1)..end.min(span.end + 1);
    let ink = total(&mut runs.iter().map(|run| (run.row, run.columns.clone())));
    let all = total(&mut wider(&down, grey.height).map(|row| (row, wider(&across, grey.width))));
    (ink.0 as f32 / ink.1 as f32 - (all.0 - ink.0) as f32 / (all.1 - ink.1).max(1) as f32).abs()
}

fn direction(axis: usize) -> Point {
    let (sin, cos) = (PI * axis as f32 / AXES as f32).sin_cos();
    Point(cos, sin)
}

/// The dark blobs of one level, or its light ones.
pub(crate) struct Layer {
    pub blobs: Vec<Blob>,
    bucket: f32,
    buckets: HashMap<(i32, i32), Vec<usize>>,
}

impl Layer {
    fn new(blobs: Vec<Blob>, scale: f32) -> Self {
        let bucket = BUCKET * scale;
        let mut buckets: HashMap<_, Vec<_>> = HashMap::new();
        for (index, Blob { centre, .. }) in blobs.iter().enumerate() {
            buckets
                .entry(((centre.0 / bucket) as i32, (centre.1 / bucket) as i32))
                .or_default()
                .push(index);
        }
        Self { blobs, bucket, buckets }
    }

    /// The indices of the blobs whose centres are so near a point.
    pub(crate) fn near(&self, point: Point, reach: f32) -> impl Iterator<Item = usize> {
        let span = move |at: f32| {
            ((at - reach) / self.bucket) as i32..=((at + reach) / self.bucket) as i32
        };
        let keys = span(point.1).flat_map(move |y| span(point.0).map(move |x| (x, y)));
        let indices = keys.filter_map(|key| self.buckets.get(&key)).flatten().copied();
        indices.filter(move |&index| (self.blobs[index].centre - point).length() <= reach)
    }
}

/// Two for each level. With `corners`, they hold only the blobs within those.
pub(crate) fn layers(picture: &Pyramid, corners: Option<&[Point; 4]>) -> Vec<Layer> {
    let axes = std::array::from_fn(direction);
    let mut layers = Vec::new();
    for (level, grey) in picture.0.iter().enumerate() {
        let scale = (1 << level) as f32;
        for runs in ink_of(grey) {
            let is_of_a_letters_size = |runs: &Vec<Run>| {
                let [across, down] = bounds(runs);
                SIZES.contains(&across.len().max(down.len()))
            };
            let blobs = connected(runs).into_iter().filter(is_of_a_letters_size);
            let blobs = blobs.map(|runs| Blob::new(&runs, grey, &axes, scale));
            let blobs =
                blobs.filter(|blob| corners.is_none_or(|corners| blob.centre.is_within(corners)));
            layers.push(Layer::new(blobs.collect(), scale));
        }
    }
    layers
}

/// The runs of pixels that are darker than those around them, and of those that are lighter.
fn ink_of(grey: &Grey) -> [Vec<Run>; 2] {
    let width = grey.width;
    let row_at = |row: usize| {
        &grey.pixels[row.saturating_sub(REACH).min(grey.height - 1) * width..][..width]
    };
    // For each column, the sum of the shades within reach of this row, and of their squares.
    let mut columns = [vec![0u32; width], vec![0u32; width]];
    let include = |columns: &mut [Vec<u32>; 2], row: &[u8], sign: u32| {
        let [sums, squares] = columns;
        for ((sum, square), shade) in
            sums.iter_mut().zip(squares).zip(row.iter().map(|&it| u32::from(it)))
        {
            *sum = sum.wrapping_add(shade.wrapping_mul(sign));
            *square = square.wrapping_add((shade * shade).wrapping_mul(sign));
        }
    };
    (0..2 * REACH).for_each(|row| include(&mut columns, row_at(row), 1));
    let share = 1.0 / ((2 * REACH + 1) * (2 * REACH + 1)) as f32;
    let mut totals = [vec![0u32; width + 2 * REACH + 1], vec![0u32; width + 2 * REACH + 1]];
    let mut marks = vec![0i8; width];
    let mut ink = [Vec::new(), Vec::new()];
    for (y, row) in grey.rows().enumerate() {
        include(&mut columns, row_at(y + 2 * REACH), 1);
        for (totals, columns) in totals.iter_mut().zip(&columns) {
            let mut total = 0u32;
            for (x, slot) in totals[1..].iter_mut().enumerate() {
                total = total.wrapping_add(columns[x.saturating_sub(REACH).min(width - 1)]);
                *slot = total;
            }
        }
        let [means, squares] = totals.each_ref().map(|totals| {
            totals
                .iter()
                .zip(&totals[2 * REACH + 1..])
                .map(|(from, to)| to.wrapping_sub(*from) as i32 as f32 * share)
        });
        for ((mark, &shade), (mean, square)) in marks.iter_mut().zip(row).zip(means.zip(squares)) {
            let depth = f32::from(shade) - mean;
            let least =
                (DEVIATIONS * DEVIATIONS * (square - mean * mean)).max(LEAST_DEPTH * LEAST_DEPTH);
            *mark = i8::from(depth * depth > least) * if depth < 0.0 { -1 } else { 1 };
        }
        ink.iter_mut().zip([-1, 1]).for_each(|(runs, sign)| add_runs(y, &marks, sign, runs));
        include(&mut columns, row_at(y), u32::MAX);
    }
    ink
}
