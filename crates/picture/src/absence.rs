//! Whether a cell with no letter really has none. It may be under a thumb, in glare, or cut off.

use crate::geometry::{Frame, Place, quantile};
use crate::view::View;

/// The samples along a side of a cell.
const SIDE: usize = 12;
/// Shades that differ by less are the same.
const SAME: f32 = 5.0;

fn middle_of(view: &View, place: Place) -> Vec<f32> {
    let frame = view.lattice.frame_of(place).scaled(view.height.min(0.6) / SIDE as f32);
    view.picture.patch(&frame, SIDE, SIDE)
}

/// The shade at one point of a cell, over a square whose side is a share of the cell's.
fn spot(view: &View, cell: &Frame, (across, down): (f32, f32), side: f32) -> f32 {
    view.picture.patch(&Frame { centre: cell.at(across, down), ..cell.scaled(side) }, 1, 1)[0]
}

fn usual(view: &View, value: impl Fn(Place) -> f32) -> f32 {
    quantile(view.sample(9).into_iter().map(value), 0.5)
}

/// Whether there is nothing where a cell's letter would be, not even a faint one.
pub(crate) fn is_bare(view: &View, place: Place) -> bool {
    let spread = |place| {
        let shades = middle_of(view, place);
        quantile(shades.iter().copied(), 0.97) - quantile(shades, 0.03)
    };
    spread(place) < 0.2 * usual(view, spread)
}

/// Whether a cell shows what lies between the board's tiles, where that is unlike their faces.
pub(crate) fn lacks_a_tile(view: &View, place: Place) -> bool {
    let shade_at = |across: f32, down: f32| {
        move |place| spot(view, &view.lattice.frame_of(place), (across, down), 0.02)
    };
    let between = usual(view, shade_at(0.5, 0.5));
    let face = usual(view, shade_at(-0.36, 0.0));
    (shade_at(0.0, 0.0)(place) - between).abs() < SAME && (face - between).abs() > SAME
}

/// Whether as much of the `outer` line as the picture shows looks like the same part of the `inner` one.
pub(crate) fn goes_on(view: &View, inner: &[Place], outer: &[Place]) -> bool {
    // The very edge of a cell is left out, since a border there looks like a rule.
    let [inner, outer] = [inner, outer]
        .map(|line| Vec::from_iter(line.iter().map(|&place| view.lattice.frame_of(place))));
    let step = (outer[0].centre - inner[0].centre).unit();
    let samples = (0..4 * SIDE * SIDE).filter_map(|at| {
        let [across, down] = [at % (2 * SIDE), at / (2 * SIDE)]
            .map(|it| (it as f32 + 0.5) / (2 * SIDE) as f32 - 0.5);
        let depth = (outer[0].at(across, down) - outer[0].centre).dot(step)
            / (outer[0].centre - inner[0].centre).length();
        let is_shown = outer.iter().all(|cell| view.picture.holds(cell.at(across, down)));
        let mean = |line: &[Frame]| {
            let shade = |cell| spot(view, cell, (across, down), 0.04);
            line.iter().map(shade).sum::<f32>() / line.len() as f32
        };
        (is_shown && depth > -0.43).then(|| (mean(&inner), mean(&outer)))
    });
    let samples = Vec::from_iter(samples);
    let mean = |value: &dyn Fn(&(f32, f32)) -> f32| {
        samples.iter().map(value).sum::<f32>() / samples.len() as f32
    };
    let level = mean(&|it| it.0);
    let spread = mean(&|it| (it.0 - level).powi(2)).sqrt();
    samples.len() >= 4 * SIDE
        && spread > SAME
        && mean(&|it| (it.0 - it.1).powi(2)).sqrt() < 0.8 * spread
}
