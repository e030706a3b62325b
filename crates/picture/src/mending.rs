//! Mending the edge of the lattice that was chosen. It grew by blobs alone, so a caption or a pattern
//! beside the board may have bent it away from some of the letters.

use std::collections::{BTreeSet, HashSet};

use crate::MAX_SIDE;
use crate::classifier::NOTHING;
use crate::geometry::Place;
use crate::lattice::{Look, SLACK};
use crate::view::View;

/// Each round adds the letters next to those of the last.
const MOST_ROUNDS: usize = 6;

pub(crate) fn mended(mut view: View) -> View {
    let grown = view.lattice.clone();
    let mut judged = HashSet::new();
    loop {
        let lattice = &view.lattice;
        let is_outermost = |place: &Place| {
            place.neighbours().iter().any(|&next| lattice.letter_at(next).is_none())
        };
        let outermost = lattice
            .nodes
            .iter()
            .filter(|(place, (_, blob))| is_outermost(place) && judged.insert(*blob));
        let places = Vec::from_iter(outermost.map(|(&place, _)| place));
        let astray = no_letters(&view, &places);
        let blobs = Vec::from_iter(astray.iter().map(|place| lattice.nodes[place].1));
        view.lattice.astray.extend(blobs);
        if !view.lattice.is_plane() {
            return View::new(view.picture, view.layer, grown);
        } else if astray.is_empty() {
            break;
        }
    }
    let mut view = View::new(view.picture, view.layer, view.lattice);
    for _ in 0..MOST_ROUNDS {
        let before = view.lattice.nodes.clone();
        let added = add_neighbours(&mut view, &mut judged);
        for place in no_letters(&view, &added) {
            view.lattice.nodes.remove(&place);
            view.lattice.nodes.extend(before.get(&place).map(|&node| (place, node)));
        }
        if added.is_empty() {
            break;
        }
    }
    view
}

fn no_letters(view: &View, places: &[Place]) -> Vec<Place> {
    let odds = view.classify(places.iter().map(|&place| view.letter_frame(place)));
    places
        .iter()
        .zip(odds)
        .filter(|(_, odds)| odds[NOTHING] > 0.5)
        .map(|(&place, _)| place)
        .collect()
}

/// Gives a blob to each cell beside the letters that has a fitting one, and says which those are.
fn add_neighbours(view: &mut View, judged: &mut HashSet<usize>) -> Vec<Place> {
    let (lattice, blobs) = (&view.lattice, &view.layer.blobs);
    let used = HashSet::<_>::from_iter(lattice.nodes.values().map(|&(_, blob)| blob));
    let is_open = |place: &Place| {
        lattice.letter_at(*place).is_none() && place.0.abs().max(place.1.abs()) <= MAX_SIDE as i32
    };
    let open = BTreeSet::from_iter(
        lattice.nodes.keys().flat_map(|place| place.neighbours()).filter(is_open),
    );
    let node = |place: Place| {
        let beside = Vec::from_iter(
            place.neighbours().into_iter().filter_map(|next| lattice.letter_at(next)),
        );
        let look = Look::of(&blobs[*beside.first().filter(|_| beside.len() > 1)?]);
        let frame = lattice.frame_of(place);
        let miss = |&blob: &usize| frame.steps_to(blobs[blob].centre).length();
        let near = view.layer.near(frame.centre, 1.6 * SLACK * frame.pitch());
        let fitting = near.filter(|blob| {
            miss(blob) < SLACK && look.is_like(&blobs[*blob]) && !used.contains(blob)
        });
        let blob = fitting.min_by(|a, b| miss(a).total_cmp(&miss(b)))?;
        judged.insert(blob).then_some((place, (blobs[blob].centre, blob)))
    };
    let added = Vec::from_iter(open.into_iter().filter_map(node));
    view.lattice.nodes.extend(added.iter().copied());
    added.into_iter().map(|(place, _)| place).collect()
}
