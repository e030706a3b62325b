//! The network that says what one cell holds. `training/train.py` makes it.

use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};

use crate::geometry::{Frame, Point};
use crate::grey::Pyramid;

/// A cell's picture has this many pixels a side, and is as wide as so many capitals are high.
pub(crate) const SIDE: usize = 32;
pub(crate) const SPAN: f32 = 1.9;
/// So many cells at a time stay in the processor's cache.
const BATCH: usize = 16;

/// The first classes are these. The capitals follow, and then the small letters.
pub(crate) const NOTHING: usize = 0;
/// A letter that is on its side or upside down.
pub(crate) const TURNED: usize = 1;
/// A tile of several letters that has no class of its own.
pub(crate) const SEVERAL: usize = 2;
pub(crate) const SLASH: usize = 3;
pub(crate) const BLANK: usize = 4;

pub(crate) static CLASSES: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../classes.txt").split_whitespace().collect());

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let model = ModelOptions::with_ops(op_registry!(Conv, Relu))
        .load_static_slice(include_bytes!("../model.onnx"));
    model.expect("the model is valid")
});

/// The probability of each class.
pub(crate) type Odds = Vec<f32>;

/// A cell's picture. Each axis of the frame is as long as a capital is high.
pub(crate) fn cut_out(picture: &Pyramid, frame: Frame) -> Vec<f32> {
    picture.patch(&frame.scaled(SPAN / SIDE as f32), SIDE, SIDE)
}

/// Where each pixel of that picture is.
pub(crate) fn points(frame: Frame) -> impl Iterator<Item = Point> {
    let offset = |line: usize| ((line as f32 + 0.5) / SIDE as f32 - 0.5) * SPAN;
    (0..SIDE * SIDE).map(move |at| frame.at(offset(at % SIDE), offset(at / SIDE)))
}

pub(crate) fn classify(cells: impl Iterator<Item = Vec<f32>>) -> Vec<Odds> {
    let inputs = Vec::from_iter(cells.flat_map(normalised));
    // The shared pool would use every core whatever the user allows, and hang in a forked process.
    let options =
        RunOptions::default().with_thread_pool(Some(Arc::new(ThreadPool::with_num_threads(1))));
    let mut odds = Vec::new();
    for batch in inputs.chunks(BATCH * SIDE * SIDE) {
        let input = Value::from_shape([batch.len() / (SIDE * SIDE), 1, SIDE, SIDE], batch.to_vec());
        let output = MODEL.run_one(input.expect("it is whole cells").into(), Some(options.clone()));
        let (_, scores) = output
            .expect("the model takes any cells")
            .into_shape_vec::<f32, 4>()
            .expect("it gives scores");
        odds.extend(scores.chunks(CLASSES.len()).map(|scores| {
            let best = scores.iter().copied().fold(f32::MIN, f32::max);
            let weights = Vec::from_iter(scores.iter().map(|score| (score - best).exp()));
            let total: f32 = weights.iter().sum();
            Vec::from_iter(weights.iter().map(|weight| weight / total))
        }));
    }
    odds
}

/// Of mean 0 and about unit spread, with the middle above the rest, so that light letters are as dark ones.
fn normalised(pixels: Vec<f32>) -> impl Iterator<Item = f32> {
    let mean_within = |margin: usize| {
        let rows = pixels.chunks(SIDE).take(SIDE - margin).skip(margin);
        rows.flat_map(|row| &row[margin..SIDE - margin]).sum::<f32>()
            / (SIDE - 2 * margin).pow(2) as f32
    };
    let mean = mean_within(0);
    let spread = (pixels.iter().map(|shade| (shade - mean).powi(2)).sum::<f32>()
        / pixels.len() as f32)
        .sqrt();
    let sign = if mean_within(9) < mean_within(5) { -1.0 } else { 1.0 };
    pixels.into_iter().map(move |shade| sign * (shade - mean) / (spread + 3.0))
}
