//! Which of a picture's lattices is the board.

use crate::blobs::Layer;
use crate::classifier::{BLANK, NOTHING, SEVERAL, TURNED};
use crate::geometry::{Place, Point};
use crate::grey::Pyramid;
use crate::lattice::{Lattice, grow_all};
use crate::mending::mended;
use crate::view::View;

/// Each lattice is judged by so many of its cells, and so many lattices are judged.
const SAMPLE: usize = 10;
const MOST_JUDGED: usize = 24;
/// A blob that stands out by fewer shades counts for less.
const PLAIN_CONTRAST: f32 = 70.0;
/// Another grid is worth a doubt if it has this share of the best one's merit.
const RIVAL: f32 = 0.5;

/// The best view, and whether another part of the picture has one nearly as good. With `given`
/// corners and a size, the cells are those that they make.
pub(crate) fn best_view<'a>(
    picture: &'a Pyramid,
    layers: &'a [Layer],
    given: Option<([Point; 4], (usize, usize))>,
) -> Option<(View<'a>, bool)> {
    let lattices_of = |layer| match given {
        Some((corners, size)) => Vec::from_iter(laid_between(corners, size, layer)),
        None => grow_all(layer),
    };
    let found = layers.iter().flat_map(|layer| {
        lattices_of(layer).into_iter().map(move |it| (promise(&it, layer), layer, it))
    });
    let mut found = Vec::from_iter(found);
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut judged: Vec<(f32, View)> = Vec::new();
    for (promise, layer, lattice) in found {
        let best = judged.iter().map(standing).fold(0.0, f32::max);
        if promise < RIVAL * best || judged.len() == MOST_JUDGED {
            break;
        }
        let view = View::new(picture, layer, lattice);
        if !judged.iter().any(|(_, other)| is_repeat(&view, other)) {
            judged.push((promise * quality(&view), view));
        }
    }
    judged.sort_by(|a, b| b.0.total_cmp(&a.0));
    judged.retain(|(merit, _)| *merit > 0.0 || given.is_some());
    let first = judged.iter().max_by(|a, b| standing(a).total_cmp(&standing(b)))?;
    let is_elsewhere = |other: &(f32, View)| shared(&other.1, &first.1) < 0.3;
    let has_rival =
        judged.iter().any(|other| standing(other) > RIVAL * standing(first) && is_elsewhere(other));
    let best = judged.iter().position(|other| shared(&other.1, &first.1) > 0.7)?;
    let (_, best) = judged.swap_remove(best);
    Some(if given.is_some() { (best, false) } else { (mended(best), has_rival) })
}

/// A caption's letters are tight, and look as good as a board's once their neighbours are hidden. So
/// that counts against a part of the picture, though not against one view of that part.
fn standing((merit, view): &(f32, View)) -> f32 {
    if view.is_tight() { merit / 2.0 } else { *merit }
}

/// A lattice's merit if every blob is a letter. Large cells count for more than a keyboard's or a caption's.
fn promise(lattice: &Lattice, layer: &Layer) -> f32 {
    let frame = lattice.middle();
    let squareness = frame.across.unit().cross(frame.down.unit());
    let weight = |&(_, blob): &(Point, usize)| {
        (layer.blobs[blob].contrast / PLAIN_CONTRAST).min(1.0).powi(2)
    };
    lattice.nodes.values().map(weight).sum::<f32>() * frame.pitch().powf(0.7) * squareness.powi(4)
}

/// From 1 if the blobs are surely letters, to below 0 if they are none.
fn quality(view: &View) -> f32 {
    let odds = view.classify(view.sample(SAMPLE).into_iter().map(|place| view.letter_frame(place)));
    let of_cell = |odds: &Vec<f32>| {
        let letter = odds[BLANK..].iter().copied().fold(0.0, f32::max);
        letter + 0.9 * odds[TURNED] + 0.3 * odds[SEVERAL] - 0.5 * odds[NOTHING]
    };
    odds.iter().map(of_cell).sum::<f32>() / odds.len() as f32
}

/// The share of a view's cells that lie on those of another.
fn shared(view: &View, other: &View) -> f32 {
    let reach = other.lattice.middle().pitch();
    let sample = view.sample(20);
    let is_shared = |place: &&Place| {
        other
            .lattice
            .nodes
            .values()
            .any(|&(centre, _)| (centre - view.lattice.nodes[place].0).length() < reach)
    };
    sample.iter().filter(is_shared).count() as f32 / sample.len() as f32
}

/// Whether it has the blobs of one that was found on another level.
fn is_repeat(view: &View, other: &View) -> bool {
    let sample = view.sample(20);
    let is_same = |place: &&Place| {
        let blob = &view.layer.blobs[view.lattice.nodes[place].1];
        let mut others = other.lattice.nodes.values().map(|&(_, index)| &other.layer.blobs[index]);
        others.any(|it| {
            (it.centre - blob.centre).length() + (it.size - blob.size).abs() < 0.2 * blob.size
        })
    };
    10 * sample.iter().filter(is_same).count() >= 9 * sample.len()
}

/// The cells of a grid with these corners, each with the largest blob near its middle.
fn laid_between(
    [first, right, far, below]: [Point; 4],
    (rows, columns): (usize, usize),
    layer: &Layer,
) -> Option<Lattice> {
    // The perspective that takes the unit square to the corners.
    let bend = first - right + far - below;
    let area = (right - far).cross(below - far);
    let lean = Point(bend.cross(below - far), (right - far).cross(bend)) * area.recip();
    let at = |row: f32, column: f32| {
        let Point(x, y) = Point(column / columns as f32, row / rows as f32);
        (first + (right * (1.0 + lean.0) - first) * x + (below * (1.0 + lean.1) - first) * y)
            * (1.0 + lean.dot(Point(x, y))).recip()
    };
    let node = |cell: usize| {
        let [row, column] = [cell / columns, cell % columns].map(|line| line as f32 + 0.5);
        let centre = at(row, column);
        let pitch = (at(row, column + 1.0) - centre)
            .length()
            .min((at(row + 1.0, column) - centre).length());
        let pitch = Some(pitch).filter(|pitch| (4.0..4000.0).contains(pitch))?;
        let size = |&blob: &usize| layer.blobs[blob].size;
        let near = layer
            .near(centre, 0.35 * pitch)
            .filter(|blob| (0.15..1.1).contains(&(size(blob) / pitch)));
        let blob = near.max_by(|a, b| size(a).total_cmp(&size(b)))?;
        Some((Place(row as i32, column as i32), (layer.blobs[blob].centre, blob)))
    };
    let lattice = Lattice::new((0..rows * columns).filter_map(node).collect());
    lattice.is_plane().then_some(lattice)
}
