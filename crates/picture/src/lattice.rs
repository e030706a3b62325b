//! Blobs that repeat at even steps. A lattice is grown a cell at a time from a seed, each step as long
//! as those beside it, so it follows perspective and a page's curve.

use std::collections::{BTreeMap, HashSet, VecDeque};

use crate::MAX_SIDE;
use crate::blobs::{Blob, Layer};
use crate::geometry::{Frame, Place, Point};

/// A seed's steps lead to two of its nearest blobs, within so many of its own sizes.
const NEAREST: usize = 10;
const LONGEST_STEP: f32 = 7.0;
/// How far a blob may be from where it is expected, in steps.
pub(crate) const SLACK: f32 = 0.3;
/// A layer of gravel or leaves has far more blobs than a grid needs seeds.
const MOST_SEEDS: usize = 1_500;
/// The share by which a step that has been taken corrects the next.
const LEARNING: f32 = 0.3;

#[derive(Clone)]
pub(crate) struct Lattice {
    /// The centre of each cell that has a blob, and that blob's index.
    pub nodes: BTreeMap<Place, (Point, usize)>,
    /// The blobs among those that are no letters, and so say nothing of where the cells are.
    pub astray: HashSet<usize>,
}

impl Lattice {
    pub(crate) fn new(nodes: BTreeMap<Place, (Point, usize)>) -> Self {
        Self { nodes, astray: HashSet::new() }
    }

    /// A cell's blob, unless it has none or that is astray.
    pub(crate) fn letter_at(&self, place: Place) -> Option<usize> {
        self.nodes.get(&place).map(|&(_, blob)| blob).filter(|blob| !self.astray.contains(blob))
    }

    /// Whether its cells have both a width and a height.
    pub(crate) fn is_plane(&self) -> bool {
        self.nodes.len() >= self.astray.len() + 3 && self.middle().pitch() > 1.0
    }

    /// Where a cell is, and the steps to the next ones. It is a plane through the nodes, in which the nearest count most.
    pub(crate) fn frame(&self, row: f32, column: f32) -> Frame {
        self.frame_without(None, row, column)
    }

    /// Where the other cells would put one.
    pub(crate) fn expected_centre(&self, place: Place) -> Point {
        self.frame_without(Some(place), place.0 as f32, place.1 as f32).centre
    }

    fn frame_without(&self, ignored: Option<Place>, row: f32, column: f32) -> Frame {
        let letters = self
            .nodes
            .iter()
            .filter(|&(&place, (_, blob))| Some(place) != ignored && !self.astray.contains(blob));
        let weighed = Vec::from_iter(letters.map(|(place, &(centre, _))| {
            let steps = Point(place.1 as f32 - column, place.0 as f32 - row);
            ((1.0 + steps.dot(steps) / 8.0).powi(-4), steps, centre)
        }));
        let total: f32 = weighed.iter().map(|(weight, ..)| weight).sum();
        let mean = |value: &dyn Fn(Point, Point) -> Point| {
            weighed.iter().fold(Point::default(), |sum, &(weight, steps, centre)| {
                sum + value(steps, centre) * (weight / total)
            })
        };
        let middle_steps = mean(&|steps, _| steps);
        let middle = mean(&|_, centre| centre);
        let Point(xx, xy) = mean(&|steps, _| (steps - middle_steps) * (steps.0 - middle_steps.0));
        let Point(_, yy) = mean(&|steps, _| (steps - middle_steps) * (steps.1 - middle_steps.1));
        let with_x = mean(&|steps, centre| (centre - middle) * (steps.0 - middle_steps.0));
        let with_y = mean(&|steps, centre| (centre - middle) * (steps.1 - middle_steps.1));
        let scale = (xx * yy - xy * xy).recip();
        let across = (with_x * yy - with_y * xy) * scale;
        let down = (with_y * xx - with_x * xy) * scale;
        Frame { centre: middle - across * middle_steps.0 - down * middle_steps.1, across, down }
    }

    pub(crate) fn frame_of(&self, Place(row, column): Place) -> Frame {
        self.frame(row as f32, column as f32)
    }

    /// That of its middle.
    pub(crate) fn middle(&self) -> Frame {
        let sum = self.nodes.keys().fold((0, 0), |sum, place| (sum.0 + place.0, sum.1 + place.1));
        self.frame(sum.0 as f32 / self.nodes.len() as f32, sum.1 as f32 / self.nodes.len() as f32)
    }

    /// The same cells, numbered so that each frame is [turned](Frame::turned) by a quarter.
    pub(crate) fn turned(&self) -> Self {
        let nodes =
            self.nodes.iter().map(|(&Place(row, column), &node)| (Place(-column, row), node));
        Self { nodes: nodes.collect(), astray: self.astray.clone() }
    }
}

/// Every lattice of a layer.
pub(crate) fn grow_all(layer: &Layer) -> Vec<Lattice> {
    let grower = Grower {
        layer,
        crowding: (0..layer.blobs.len()).map(|blob| crowding(layer, blob)).collect(),
    };
    let candidates = (0..layer.blobs.len()).step_by(layer.blobs.len().div_ceil(MOST_SEEDS).max(1));
    let mut seeds = Vec::from_iter(candidates.filter_map(|blob| grower.seed(blob)));
    // A lattice of the diagonals fits as well as the true one, and has longer steps.
    seeds.sort_by(|a, b| {
        b.neighbours.cmp(&a.neighbours).then(a.frame.pitch().total_cmp(&b.frame.pitch()))
    });
    let mut is_taken = vec![false; layer.blobs.len()];
    let mut lattices = Vec::new();
    for seed in seeds {
        if !is_taken[seed.blob] {
            let lattice = grower.grow(&seed);
            lattice.nodes.values().for_each(|&(_, blob)| is_taken[blob] = true);
            lattices.extend((lattice.nodes.len() >= 4 && lattice.is_plane()).then_some(lattice));
        }
    }
    lattices
}

/// How far off the next letter is, if a blob seems to be a letter within a word.
fn crowding(layer: &Layer, index: usize) -> f32 {
    let blob = &layer.blobs[index];
    let others = layer.near(blob.centre, blob.size).map(|other| &layer.blobs[other]);
    let distances =
        others.filter(|other| (0.7..1.4).contains(&(other.size / blob.size))).filter_map(|other| {
            let distance = (other.centre - blob.centre).length();
            (0.3..0.85).contains(&(distance / blob.size.midpoint(other.size))).then_some(distance)
        });
    distances.fold(f32::INFINITY, f32::min)
}

/// What the blobs of a lattice are like. The grain of a table is fainter than the letters on it.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    size: f32,
    contrast: f32,
}

impl Look {
    pub(crate) fn of(&Blob { size, contrast, .. }: &Blob) -> Self {
        Self { size, contrast }
    }

    pub(crate) fn is_like(self, blob: &Blob) -> bool {
        (0.55..1.8).contains(&(blob.size / self.size))
            && (0.4..2.5).contains(&(blob.contrast / self.contrast))
    }

    fn nearer(self, blob: &Blob) -> Self {
        let [size, contrast] = [(self.size, blob.size), (self.contrast, blob.contrast)]
            .map(|(old, new)| old + LEARNING * (new - old));
        Self { size, contrast }
    }
}

struct Seed {
    blob: usize,
    frame: Frame,
    /// How many of the eight cells around it have a blob.
    neighbours: usize,
}

struct Grower<'a> {
    layer: &'a Layer,
    crowding: Vec<f32>,
}

impl Grower<'_> {
    /// Text has a letter wherever a lattice might want one, so those within words are left out.
    fn stands_alone(&self, blob: usize, frame: &Frame) -> bool {
        self.crowding[blob] > 0.72 * frame.across.length().min(frame.down.length())
    }

    fn seed(&self, index: usize) -> Option<Seed> {
        let blobs = &self.layer.blobs;
        let blob = &blobs[index];
        let others = self.layer.near(blob.centre, LONGEST_STEP * blob.size);
        let others = others.filter(|&other| Look::of(blob).is_like(&blobs[other]));
        let mut steps =
            Vec::from_iter(others.map(|other| (blobs[other].centre - blob.centre, other)));
        steps.retain(|(step, _)| step.length() > 0.75 * blob.size);
        steps.sort_by(|a, b| a.0.dot(a.0).total_cmp(&b.0.dot(b.0)));
        steps.truncate(3 * NEAREST);
        let nearest = &steps[..steps.len().min(NEAREST)];
        let mut best: Option<Seed> = None;
        for (&(across, _), &(down, _)) in
            nearest.iter().flat_map(|a| nearest.iter().map(move |b| (a, b)))
        {
            let frame = Frame { centre: blob.centre, across, down };
            let is_squarish = across.unit().cross(down.unit()) > 0.9
                && (0.3..3.4).contains(&(across.length() / down.length()));
            if !is_squarish || !self.stands_alone(index, &frame) {
                continue;
            }
            let mut filled = [[false; 3]; 3];
            for &(step, other) in &steps {
                let Point(x, y) = frame.steps_to(blob.centre + step);
                let is_on = Point(x - x.round(), y - y.round()).length() < 0.8 * SLACK;
                if is_on && x.abs().max(y.abs()) < 1.5 && self.stands_alone(other, &frame) {
                    filled[(y.round() + 1.0) as usize][(x.round() + 1.0) as usize] = true;
                }
            }
            let neighbours = filled.as_flattened().iter().filter(|&&is_filled| is_filled).count();
            let merit = |neighbours: usize, frame: &Frame| {
                (neighbours as f32 + 2.0) / (frame.across.length() + frame.down.length())
            };
            if filled[2][2]
                && neighbours >= 3
                && best.as_ref().is_none_or(|best| {
                    merit(neighbours, &frame) > merit(best.neighbours, &best.frame)
                })
            {
                best = Some(Seed { blob: index, frame, neighbours });
            }
        }
        best
    }

    fn grow(&self, seed: &Seed) -> Lattice {
        let blobs = &self.layer.blobs;
        // Its rows run as near to level as they can.
        let frames = (0..4).map(|quarters| seed.frame.turned(quarters));
        let first = frames
            .max_by(|a, b| a.across.unit().0.total_cmp(&b.across.unit().0))
            .expect("there are four");
        // Each cell's own steps, its blob, and the usual look of the blobs that led to it.
        let mut cells =
            BTreeMap::from([(Place(0, 0), (first, seed.blob, Look::of(&blobs[seed.blob])))]);
        let mut used = HashSet::from([seed.blob]);
        let mut queue = VecDeque::from(Place(0, 0).neighbours());
        while let Some(place) = queue.pop_front() {
            if cells.contains_key(&place) || place.0.abs().max(place.1.abs()) > MAX_SIDE as i32 {
                continue;
            }
            let known = place
                .neighbours()
                .into_iter()
                .filter_map(|other| Some((other, *cells.get(&other)?)));
            let known = Vec::from_iter(known);
            let share = 1.0 / known.len() as f32;
            let mean = |value: &dyn Fn(Place, &Frame) -> Point| {
                known.iter().fold(Point::default(), |sum, (other, (frame, ..))| {
                    sum + value(*other, frame) * share
                })
            };
            let mut frame = Frame {
                centre: mean(&|other, frame| {
                    frame.at((place.1 - other.1) as f32, (place.0 - other.0) as f32)
                }),
                across: mean(&|_, frame| frame.across),
                down: mean(&|_, frame| frame.down),
            };
            let sum =
                |of: fn(&Look) -> f32| known.iter().map(|(_, (.., look))| of(look)).sum::<f32>();
            let look =
                Look { size: share * sum(|it| it.size), contrast: share * sum(|it| it.contrast) };
            let miss = |blob: usize| frame.steps_to(blobs[blob].centre).length();
            let fits = |&blob: &usize| {
                miss(blob) < SLACK
                    && look.is_like(&blobs[blob])
                    && self.stands_alone(blob, &frame)
                    && !used.contains(&blob)
            };
            let cost = |blob: usize| miss(blob) + 0.3 * (blobs[blob].size / look.size).ln().abs();
            let nearby = self.layer.near(frame.centre, 1.6 * SLACK * frame.pitch()).filter(fits);
            let Some(blob) = nearby.min_by(|&a, &b| cost(a).total_cmp(&cost(b))) else { continue };
            let error = (blobs[blob].centre - frame.centre) * (LEARNING * share);
            for (other, _) in &known {
                frame.across = frame.across + error * (place.1 - other.1) as f32;
                frame.down = frame.down + error * (place.0 - other.0) as f32;
            }
            frame.centre = blobs[blob].centre;
            cells.insert(place, (frame, blob, look.nearer(&blobs[blob])));
            used.insert(blob);
            queue.extend(place.neighbours());
        }
        let nodes =
            cells.into_iter().map(|(place, (frame, blob, _))| (place, (frame.centre, blob)));
        Lattice::new(nodes.collect())
    }
}
