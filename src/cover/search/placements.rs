//! The candidates' paths as sets of tiles, in the orders in which the search tries them.

use super::problem::{Cost, Costs, Problem, Scope};
use super::tile_set::{Footprint, TileSet};

/// One path of one word, in one part.
#[derive(Clone, Copy)]
pub(super) struct Placement<const N: usize> {
    pub footprint: Footprint<N>,
    pub cost: Cost,
    /// Its cost for each tile, rounded down.
    pub rate: Cost,
    pub length: u32,
    pub last_tile: u32,
    pub candidate: u32,
    /// Its index among that candidate's paths.
    pub path: u32,
}

/// The ways to lay a word that every set must have.
pub(super) struct Required<const N: usize> {
    pub plain: Vec<Placement<N>>,
    pub spanning: Vec<Placement<N>>,
}

pub(super) struct Placements<const N: usize> {
    /// Those with the fewest ways come first.
    pub required: Vec<Required<N>>,
    /// In order of their rates.
    pub plain: Vec<Placement<N>>,
    /// In order of cost.
    pub spanning: Vec<Placement<N>>,
    /// For each tile, the words of phrases that start on it, in order of cost.
    pub leading: Vec<Vec<Placement<N>>>,
    pub closing: Vec<Vec<Placement<N>>>,
}

impl<const N: usize> Placements<N> {
    pub fn new(problem: &Problem, scope: Scope) -> Self {
        let tile_count = problem.graph.links.len();
        let mut all = Self {
            required: Vec::new(),
            plain: Vec::new(),
            spanning: Vec::new(),
            leading: vec![Vec::new(); tile_count],
            closing: vec![Vec::new(); tile_count],
        };
        for index in 0..problem.candidates.len() {
            all.add(problem, index, scope);
        }
        all.required.sort_by_key(|ways| ways.plain.len());
        all.plain.sort_by_key(|placement| placement.rate);
        for list in all.leading.iter_mut().chain(&mut all.closing).chain([&mut all.spanning]) {
            list.sort_by_key(|placement| placement.cost);
        }
        all
    }

    fn add(&mut self, problem: &Problem, index: usize, scope: Scope) {
        let graph = &problem.graph;
        let candidate = &problem.candidates[index];
        let Costs { plain, spanning, leading, closing } = candidate.costs;
        let mut ways = Required { plain: Vec::new(), spanning: Vec::new() };
        for (path_index, path) in candidate.paths.iter().enumerate() {
            let tiles = TileSet::of(path.iter().copied());
            let footprint = Footprint { tiles, squares: TileSet::of(graph.squares(path)) };
            let at = |cost: Cost| Placement {
                footprint,
                cost,
                rate: cost.div_euclid(path.len() as Cost),
                length: path.len() as u32,
                last_tile: path[path.len() - 1] as u32,
                candidate: index as u32,
                path: path_index as u32,
            };
            ways.plain.extend(plain.map(at));
            ways.spanning.extend(spanning.filter(|_| graph.is_spanned_by(path)).map(at));
            self.leading[path[0]].extend(leading.map(at));
            self.closing[path[0]].extend(closing.map(at));
        }
        for list in [&mut ways.plain, &mut ways.spanning] {
            list.sort_by_key(|placement| placement.footprint);
            list.dedup_by_key(|placement| placement.footprint);
        }
        if candidate.is_required {
            self.required.push(ways);
        } else if candidate.has_one_place || scope.has_every_word {
            self.plain.append(&mut ways.plain);
            self.spanning.append(&mut ways.spanning);
        }
    }
}
