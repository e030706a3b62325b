//! The cheapest exact covers of a board, by branch and bound.
//!
//! The required words are laid first, then the spanning entry, and then the rest. Each level keeps
//! the list of placements that still fit. One pass over it shows whether some tile is out of
//! reach, gives a lower bound, and finds the tile with the fewest choices.

mod phrases;
mod placements;
mod problem;
mod shortlist;
mod tile_set;

use std::ops::Range;

pub(super) use problem::{Candidate, Cost, Costs, Entry, Lines, Link, Problem, Scope, TileGraph};
pub(super) use shortlist::Shortlist;

use self::placements::{Placement, Placements};
use self::tile_set::{Footprint, TileSet};
use crate::search::{Halt, StepMeter};
use crate::text::letter_count;

/// The machine words of a set of tiles, on a board that is too large for one.
const WIDE: usize = 7;
pub(super) const MOST_TILES: usize = 400;
const _: () = assert!(MOST_TILES <= 64 * WIDE);

/// What a call costs, and what it costs to offer one word of a set, in tests of a placement.
const CALL_STEPS: usize = 16;
const OFFER_STEPS: usize = 200;

/// Offers the shortlist every set within `scope` that it could use.
pub(super) fn search(
    problem: &Problem,
    scope: Scope,
    shortlist: &mut Shortlist,
    meter: &mut StepMeter,
) -> Result<(), Halt> {
    match problem.graph.links.len() {
        ..=64 => CoverSearch::<1>::run(problem, scope, shortlist, meter),
        _ => CoverSearch::<WIDE>::run(problem, scope, shortlist, meter),
    }
}

/// Some entries on the board.
#[derive(Clone, Copy)]
struct PartialCover<const N: usize> {
    taken: Footprint<N>,
    cost: Cost,
    entries: usize,
}

impl<const N: usize> PartialCover<N> {
    fn with(self, placement: &Placement<N>) -> Self {
        Self {
            taken: self.taken | placement.footprint,
            cost: self.cost + placement.cost,
            entries: self.entries + 1,
        }
    }
}

struct CoverSearch<'a, 'm, const N: usize> {
    problem: &'a Problem,
    placements: &'a Placements<N>,
    scope: Scope,
    all_tiles: TileSet<N>,
    sides: [[TileSet<N>; 2]; 2],
    /// The lists of the plain placements that still fit, one level after another.
    fitting: Vec<u32>,
    laid: Vec<&'a Placement<N>>,
    /// The words of the spanning entry.
    span: Vec<&'a Placement<N>>,
    shortlist: &'a mut Shortlist,
    meter: &'a mut StepMeter<'m>,
}

impl<const N: usize> CoverSearch<'_, '_, N> {
    fn run(
        problem: &Problem,
        scope: Scope,
        shortlist: &mut Shortlist,
        meter: &mut StepMeter,
    ) -> Result<(), Halt> {
        let placements = &Placements::<N>::new(problem, scope);
        let set_of = |tiles: &Vec<usize>| TileSet::of(tiles.iter().copied());
        let mut search = CoverSearch {
            problem,
            placements,
            scope,
            all_tiles: TileSet::of(0..problem.graph.links.len()),
            sides: problem.graph.sides.each_ref().map(|pair| pair.each_ref().map(set_of)),
            fitting: Vec::from_iter(0..placements.plain.len() as u32),
            laid: Vec::new(),
            span: Vec::new(),
            shortlist,
            meter,
        };
        search.lay_required(PartialCover { taken: Footprint::EMPTY, cost: 0, entries: 0 })
    }

    fn charge(&mut self, tests: usize) -> Result<(), Halt> {
        self.meter.charge(CALL_STEPS + tests * N.div_ceil(2))
    }

    fn lay_required(&mut self, partial: PartialCover<N>) -> Result<(), Halt> {
        let lacks_span = self.problem.spanning_letters.is_some() && self.span.is_empty();
        let Some(ways) = self.placements.required.get(partial.entries) else {
            let every = 0..self.placements.plain.len();
            return if lacks_span {
                self.lay_span(partial, every)
            } else {
                self.fill(partial, every)
            };
        };
        self.charge(ways.plain.len() + ways.spanning.len())?;
        let fits = |placement: &&Placement<N>| !placement.footprint.meets(partial.taken);
        for placement in ways.spanning.iter().filter(|_| lacks_span).filter(fits) {
            self.span.push(placement);
            self.lay_required(partial.with(placement))?;
            self.span.pop();
        }
        for placement in ways.plain.iter().filter(fits) {
            self.laid.push(placement);
            self.lay_required(partial.with(placement))?;
            self.laid.pop();
        }
        Ok(())
    }

    fn lay_span(&mut self, partial: PartialCover<N>, before: Range<usize>) -> Result<(), Halt> {
        if self.problem.word_count.is_some_and(|count| partial.entries >= count) {
            return Ok(());
        }
        let (fitting, stranded) = self.narrow(partial.taken, before)?;
        self.charge(self.placements.spanning.len())?;
        for placement in &self.placements.spanning {
            let footprint = placement.footprint;
            if !footprint.meets(partial.taken) && (stranded - footprint.tiles).is_empty() {
                self.span.push(placement);
                self.fill(partial.with(placement), fitting.clone())?;
                self.span.pop();
            }
        }
        self.lay_phrases(partial, stranded, fitting.clone())?;
        self.fitting.truncate(fitting.start);
        Ok(())
    }

    /// Adds a list of those placements of `before` that avoid `taken`. It returns that list, and
    /// the free tiles that none of them covers.
    fn narrow(
        &mut self,
        taken: Footprint<N>,
        before: Range<usize>,
    ) -> Result<(Range<usize>, TileSet<N>), Halt> {
        self.charge(before.len())?;
        let plain = self.placements.plain.as_slice();
        let start = self.fitting.len();
        self.fitting.resize(start + before.len(), 0);
        let (old, new) = self.fitting.split_at_mut(start);
        let mut count = 0;
        // Whether one fits cannot be predicted, so this loop has no branch.
        for &index in &old[before] {
            new[count] = index;
            count += usize::from(!plain[index as usize].footprint.meets(taken));
        }
        let tiles = new[..count].iter().map(|&index| plain[index as usize].footprint.tiles);
        let covered = tiles.fold(taken.tiles, |all, tiles| all | tiles);
        self.fitting.truncate(start + count);
        Ok((start..start + count, self.all_tiles - covered))
    }

    /// Covers the free tiles with plain words in every way that is cheap enough.
    fn fill(&mut self, partial: PartialCover<N>, before: Range<usize>) -> Result<(), Halt> {
        let words_left = self.problem.word_count.map(|count| count.saturating_sub(partial.entries));
        if partial.taken.tiles == self.all_tiles {
            let has_count = self.problem.word_count.is_none_or(|count| count == partial.entries);
            return if has_count { self.offer(partial.cost) } else { Ok(()) };
        }
        if words_left == Some(0) {
            return Ok(());
        }
        let (fitting, stranded) = self.narrow(partial.taken, before)?;
        if stranded.is_empty() {
            self.charge(3 * fitting.len())?;
            let free = self.all_tiles - partial.taken.tiles;
            if let Some((tile, bound)) = self.assess(free, words_left, fitting.clone()) {
                self.branch(partial, tile, bound, fitting.clone())?;
            }
        }
        self.fitting.truncate(fitting.start);
        Ok(())
    }

    /// A free tile with few placements, and the least that the free tiles can cost, unless they are
    /// too many or too few for the words that are left.
    fn assess(
        &self,
        free: TileSet<N>,
        words_left: Option<usize>,
        fitting: Range<usize>,
    ) -> Option<(TileSet<N>, Cost)> {
        // Each holds the tiles that have more placements than its index.
        let mut above = [TileSet::EMPTY; 4];
        let mut bound = 0;
        let mut shortest = usize::MAX;
        let mut longest = 0;
        for &index in &self.fitting[fitting] {
            let placement = &self.placements.plain[index as usize];
            let tiles = placement.footprint.tiles;
            // The first placement on a tile has the lowest rate there.
            let new = tiles - above[0];
            if !new.is_empty() {
                bound += placement.rate * new.len() as Cost;
            }
            for count in (1..above.len()).rev() {
                above[count] = above[count] | (above[count - 1] & tiles);
            }
            above[0] = above[0] | tiles;
            shortest = shortest.min(placement.length as usize);
            longest = longest.max(placement.length as usize);
        }
        let can_share =
            |words| (free.len().div_ceil(longest)..=free.len() / shortest).contains(&words);
        if !words_left.is_none_or(can_share) {
            return None;
        }
        let tile = above.iter().find_map(|&tiles| (free - tiles).first()).or(free.first());
        Some((TileSet::of(tile), bound))
    }

    fn branch(
        &mut self,
        partial: PartialCover<N>,
        tile: TileSet<N>,
        bound: Cost,
        fitting: Range<usize>,
    ) -> Result<(), Halt> {
        for position in fitting.clone() {
            let placement = &self.placements.plain[self.fitting[position] as usize];
            if !placement.footprint.tiles.meets(tile) {
                continue;
            }
            if partial.cost + bound > self.shortlist.ceiling() {
                break;
            }
            if self.laid.iter().all(|other| other.candidate != placement.candidate) {
                self.laid.push(placement);
                self.fill(partial.with(placement), fitting.clone())?;
                self.laid.pop();
            }
        }
        Ok(())
    }

    fn offer(&mut self, cost: Cost) -> Result<(), Halt> {
        if cost > self.shortlist.ceiling() {
            return Ok(());
        }
        self.meter.charge(OFFER_STEPS * (1 + self.laid.len()))?;
        let mut entries = Vec::from_iter(self.laid.iter().map(|&word| self.entry(&[word], false)));
        if let Some(letters) = self.problem.spanning_letters {
            let span = self.entry(&self.span, true);
            let is_allowed = span.parts.len() == 1
                || letter_count(&span.word) >= letters
                    && self.problem.graph.allows_turns_of(&span.path);
            if !is_allowed {
                return Ok(());
            }
            entries.push(span);
        }
        self.shortlist.offer(cost, entries);
        Ok(())
    }

    fn entry(&self, words: &[&Placement<N>], is_spanning: bool) -> Entry {
        let mut entry =
            Entry { parts: Vec::new(), word: String::new(), path: Vec::new(), is_spanning };
        for placement in words {
            let candidate = &self.problem.candidates[placement.candidate as usize];
            entry.parts.push(placement.candidate as usize);
            entry.word.push_str(&candidate.word);
            entry.path.extend(&candidate.paths[placement.path as usize]);
        }
        entry
    }
}
