//! Spanning phrases, laid a word at a time.
//!
//! There are millions, so they are never listed. A tile that the start of a phrase cuts off from
//! every plain word must be in the rest of that phrase, which rules out most ways to end it.

use std::ops::Range;

use super::placements::Placement;
use super::problem::{Cost, Link};
use super::tile_set::{Footprint, TileSet};
use super::{CoverSearch, PartialCover};
use crate::search::Halt;

const MOST_WORDS: usize = 4;

/// The first words of a phrase.
#[derive(Clone, Copy)]
struct Opening<const N: usize> {
    /// The entries that were laid before it.
    others: PartialCover<N>,
    footprint: Footprint<N>,
    cost: Cost,
}

/// What the words of a phrase before its last must keep to.
#[derive(Clone, Copy)]
struct Allowance {
    cost: Cost,
    /// The tiles that the whole phrase may have, if the other words are to come to their number.
    least_tiles: usize,
    most_tiles: usize,
    /// The tiles of the longest word.
    longest: usize,
}

impl Allowance {
    fn admits(self, words: usize, tiles: usize) -> bool {
        tiles < self.most_tiles && tiles + (MOST_WORDS - words) * self.longest >= self.least_tiles
    }
}

impl<const N: usize> Opening<N> {
    fn with(self, placement: &Placement<N>) -> Self {
        let footprint = self.footprint | placement.footprint;
        Self { footprint, cost: self.cost + placement.cost, ..self }
    }

    /// The same with a step to its next word, unless something is in the way.
    fn along(mut self, link: Link) -> Option<Self> {
        let step = Footprint { tiles: TileSet::of([link.to]), squares: TileSet::of(link.square) };
        let is_free = !step.meets(self.obstacles());
        self.footprint.squares = self.footprint.squares | step.squares;
        is_free.then_some(self)
    }

    /// What its next word must avoid.
    fn obstacles(self) -> Footprint<N> {
        self.others.taken | self.footprint
    }

    fn closed(self) -> PartialCover<N> {
        let PartialCover { taken, cost, entries } = self.others;
        PartialCover { taken: taken | self.footprint, cost: cost + self.cost, entries: entries + 1 }
    }
}

impl<const N: usize> CoverSearch<'_, '_, N> {
    /// Lays each phrase that is in scope, and covers the board around it.
    pub(super) fn lay_phrases(
        &mut self,
        others: PartialCover<N>,
        stranded: TileSet<N>,
        fitting: Range<usize>,
    ) -> Result<(), Halt> {
        let Some(allowance) = self.allowance(others, stranded, fitting.clone())? else {
            return Ok(());
        };
        let opening = Opening { others, footprint: Footprint::EMPTY, cost: 0 };
        (0..self.placements.leading.len())
            .try_for_each(|tile| self.lead_from(tile, opening, allowance, fitting.clone()))
    }

    /// It is `None` if no phrase can help.
    fn allowance(
        &mut self,
        others: PartialCover<N>,
        mut stranded: TileSet<N>,
        fitting: Range<usize>,
    ) -> Result<Option<Allowance>, Halt> {
        let mut cheapest = self.scope.phrase_cost;
        let mut longest = 0;
        for words in &self.placements.closing {
            self.charge(words.len())?;
            for word in words.iter().filter(|word| !word.footprint.meets(others.taken)) {
                cheapest = cheapest.min(word.cost);
                longest = longest.max(word.length as usize);
                stranded = stranded - word.footprint.tiles;
            }
        }
        let free = (self.all_tiles - others.taken.tiles).len();
        let plain =
            self.fitting[fitting].iter().map(|&index| &self.placements.plain[index as usize]);
        let lengths = plain.map(|word| word.length as usize);
        let left_by = |length: Option<usize>| {
            let words = self.problem.word_count? - others.entries - 1;
            Some(free.saturating_sub(words.saturating_mul(length.unwrap_or(free))))
        };
        Ok(stranded.is_empty().then(|| Allowance {
            cost: self.scope.phrase_cost - cheapest,
            least_tiles: left_by(lengths.clone().max()).unwrap_or(0),
            most_tiles: left_by(lengths.clone().min()).unwrap_or(free),
            longest,
        }))
    }

    /// Adds each word from `tile` that is not to be the last.
    fn lead_from(
        &mut self,
        tile: usize,
        opening: Opening<N>,
        allowance: Allowance,
        fitting: Range<usize>,
    ) -> Result<(), Halt> {
        let words = affordable(&self.placements.leading[tile], allowance.cost - opening.cost);
        self.charge(words.len())?;
        for word in words.iter().filter(|word| !word.footprint.meets(opening.obstacles())) {
            let longer = opening.with(word);
            if allowance.admits(self.span.len() + 1, longer.footprint.tiles.len()) {
                self.span.push(word);
                self.go_on(word.last_tile as usize, longer, allowance, fitting.clone())?;
                self.span.pop();
            }
        }
        Ok(())
    }

    /// Tries every way to go on from a word that ended on `tile`.
    fn go_on(
        &mut self,
        tile: usize,
        opening: Opening<N>,
        allowance: Allowance,
        before: Range<usize>,
    ) -> Result<(), Halt> {
        let (fitting, stranded) = self.narrow(opening.obstacles(), before)?;
        for &link in &self.problem.graph.links[tile] {
            let Some(opening) = opening.along(link) else { continue };
            self.close_from(link.to, opening, stranded, fitting.clone())?;
            if self.span.len() + 2 <= MOST_WORDS {
                self.lead_from(link.to, opening, allowance, fitting.clone())?;
            }
        }
        self.fitting.truncate(fitting.start);
        Ok(())
    }

    /// Ends the phrase with each word from `tile` that makes it span, and takes all of `stranded`.
    fn close_from(
        &mut self,
        tile: usize,
        opening: Opening<N>,
        stranded: TileSet<N>,
        fitting: Range<usize>,
    ) -> Result<(), Halt> {
        let most = self.scope.phrase_cost - opening.cost;
        let words = affordable(&self.placements.closing[tile], most);
        self.charge(words.len())?;
        let obstacles = opening.obstacles();
        for word in words {
            let tiles = word.footprint.tiles;
            let fits = (stranded - tiles).is_empty() & !word.footprint.meets(obstacles);
            if fits && self.spans(opening.footprint.tiles | tiles) {
                self.span.push(word);
                self.fill(opening.with(word).closed(), fitting.clone())?;
                self.span.pop();
            }
        }
        Ok(())
    }

    fn spans(&self, tiles: TileSet<N>) -> bool {
        self.sides.iter().any(|[one, other]| tiles.meets(*one) & tiles.meets(*other))
    }
}

fn affordable<const N: usize>(words: &[Placement<N>], most: Cost) -> &[Placement<N>] {
    &words[..words.partition_point(|word| word.cost <= most)]
}
