//! Where folded words lie on a board, and where they nearly do.
//!
//! Straight words are all sought in one [`scan`]. One wrong tile leaves either half of a word
//! whole, so near misses take a scan for the first halves and a mirrored one for the second.
//! Words that wind are left to the walk, and so is a board on which two tiles can share a letter.

mod lettering;
mod meter;
mod scan;
mod tracer;

use gridlex_base::prelude::*;

use self::lettering::Lettering;
use self::meter::Meter;
use self::scan::scan;
use self::tracer::Tracer;
pub(super) use self::tracer::{Slip, Trace};
use crate::board::{Board, Cell, Readings, TileId};
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::message::{Setting, message};
use crate::rules::Rules;
use crate::search::{Halt, Surveyor, WordFinder};
use crate::text::{ends_in_half_letter, letter_count, quote};

/// The most places of all the entries together, and the most cells on them.
const MAX_PLACES: usize = 2_000_000;
const MAX_PLACE_CELLS: usize = 10_000_000;
const MAX_WINDING_PLACES: usize = 10_000;
/// Each word that winds takes a pass over the board, so this bounds their number times its cells.
const MAX_WINDING_WORK: u64 = 1_000_000_000;
/// The near misses that are weighed from each end, shared out among the missing entries.
const NEAR_MISSES_WEIGHED: usize = 10_000;

#[derive(Clone, Copy)]
pub(super) struct Searcher<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub cancel: &'a Cancel,
}

/// The near misses of each word.
pub(super) struct NearMisses {
    pub traces: Vec<Vec<Trace>>,
    /// Whether the search ended within its budget.
    pub is_complete: bool,
}

impl Searcher<'_> {
    fn meter(&self) -> Meter<'_> {
        Meter::new(self.board, self.rules, self.cancel)
    }

    /// The scan goes a letter at a time, so it cannot join a half letter to the next tile.
    fn can_scan(&self) -> bool {
        let tiles = self.board.tiles();
        let readings = Readings::new(self.board, self.rules);
        let mut ids = (0..tiles.id_count() as u32).map(TileId);
        let is_half =
            |id| readings.of(tiles, id).options().any(|text| ends_in_half_letter(text.letters));
        self.rules.is_straight() && !ids.any(is_half)
    }

    fn check_winding_work(&self, words: &[&str]) -> Result<()> {
        let work = words.len() as u64 * self.board.cell_count() as u64;
        if work > MAX_WINDING_WORK && self.rules.step_limit {
            let cause = "for words that wind, the entries times the cells are past the limit of 1,000,000,000; ";
            return Err(Error::limit(message!(cause, Setting::NoLimit, " lifts it")));
        }
        Ok(())
    }

    /// Whether each word is on the board.
    pub(super) fn holds(&self, words: &[&str]) -> Result<Vec<bool>> {
        if !self.can_scan() {
            self.check_winding_work(words)?;
            let mut finder = WordFinder::default();
            finder.cancel = self.cancel.clone();
            finder.prepare(self.board, self.rules);
            let rules = self.rules.unscored();
            let holds = |word: &&str| Ok(finder.find(self.board, &rules, word)?.is_some());
            return words.iter().map(holds).collect();
        }
        let lettering = Lettering::new(self.board, self.rules, words);
        let mut tracer = Tracer::new(&lettering, false, 1);
        scan(&lettering, |length| length, self.meter(), &mut |word, start, step, meter| {
            tracer.trace(word, start, &[step], meter)
        })?;
        Ok(tracer.traces.iter().map(|traces| !traces.is_empty()).collect())
    }

    /// Each word's paths, sorted. Of a path and its reverse, only the first is kept.
    pub(super) fn places(&self, words: &[&str]) -> Result<Vec<Vec<Vec<Cell>>>> {
        let mut places = match self.can_scan() {
            true => self.straight_places(words)?,
            false => self.winding_places(words)?,
        };
        for paths in &mut places {
            paths.sort_unstable();
            paths.dedup();
            let is_first = |path: &Vec<Cell>| {
                let reverse = path.iter().rev();
                path.iter().le(reverse.clone())
                    || paths.binary_search_by(|other| other.iter().cmp(reverse.clone())).is_err()
            };
            let mut are_kept = Vec::from_iter(paths.iter().map(is_first)).into_iter();
            paths.retain(|_| are_kept.next() == Some(true));
        }
        Ok(places)
    }

    fn straight_places(&self, words: &[&str]) -> Result<Vec<Vec<Vec<Cell>>>> {
        let lettering = Lettering::new(self.board, self.rules, words);
        let mut tracer = Tracer::new(&lettering, false, MAX_PLACES + 1);
        let mut total = PlaceTotal::default();
        let ended =
            scan(&lettering, |length| length, self.meter(), &mut |word, start, step, meter| {
                let known = tracer.traces[word].len();
                tracer.trace(word, start, &[step], meter)?;
                tracer.traces[word][known..].iter().for_each(|trace| total.add(&trace.path));
                if total.is_too_large() { Err(Halt::OutOfSteps) } else { Ok(true) }
            });
        total.check()?;
        ended?;
        let paths = |traces: Vec<Trace>| traces.into_iter().map(|trace| trace.path).collect();
        Ok(tracer.traces.into_iter().map(paths).collect())
    }

    fn winding_places(&self, words: &[&str]) -> Result<Vec<Vec<Vec<Cell>>>> {
        self.check_winding_work(words)?;
        let rules = self.rules.unscored();
        let mut surveyor = Surveyor::default();
        surveyor.cancel_on(self.cancel.clone());
        surveyor.prepare(self.board, &rules);
        let mut total = PlaceTotal::default();
        let paths_of = |word: &&str| {
            let paths = surveyor.paths(self.board, &rules, word, MAX_WINDING_PLACES + 1)?;
            if paths.len() > MAX_WINDING_PLACES {
                let cause = "is past the limit of 10,000 places for an entry that winds";
                return Err(Error::limit(format!("{} {cause}; leave it out", quote(word))));
            }
            let paths = Vec::from_iter(paths.iter().map(|path| self.board.cells_at(path)));
            paths.iter().for_each(|path| total.add(path));
            total.check().map(|()| paths)
        };
        words.iter().map(paths_of).collect()
    }

    /// Some paths on which each word would lie if one tile were changed. None of the words may be
    /// on the board, and each must have two letters or more.
    pub(super) fn near_misses(&self, words: &[&str]) -> Result<NearMisses> {
        let most = (NEAR_MISSES_WEIGHED / words.len().max(1)).max(1);
        let lettering = Lettering::new(self.board, self.rules, words);
        if !self.rules.is_straight() {
            return self.winding_near_misses(&lettering, most);
        }
        let mirror = lettering.mirrored();
        let forwards = || self.straight_near_misses(&lettering, |length| length.div_ceil(2), most);
        let backwards = || self.straight_near_misses(&mirror, |length| length / 2, most);
        let (forwards, backwards) = match self.board.cell_count() > 10_000 && crate::threads() > 1 {
            true => rayon::join(forwards, backwards),
            false => (forwards(), backwards()),
        };
        let mut misses = forwards?;
        let backwards = backwards?;
        misses.is_complete &= backwards.is_complete;
        for ((traces, mirrored), word) in misses.traces.iter_mut().zip(backwards.traces).zip(words)
        {
            for Trace { mut path, slip } in mirrored {
                path.reverse();
                let last = letter_count(word) - 1;
                let slip = slip.map(|slip| Slip { letter: last - slip.letter, ..slip });
                traces.push(Trace { path, slip });
            }
        }
        Ok(misses)
    }

    fn straight_near_misses(
        &self,
        lettering: &Lettering,
        half: fn(usize) -> usize,
        most: usize,
    ) -> Result<NearMisses> {
        let mut tracer = Tracer::new(lettering, true, most);
        let ended = scan(lettering, half, self.meter(), &mut |word, start, step, meter| {
            tracer.trace(word, start, &[step], meter)
        });
        NearMisses::of(tracer, ended)
    }

    fn winding_near_misses(&self, lettering: &Lettering, most: usize) -> Result<NearMisses> {
        let mut tracer = Tracer::new(lettering, true, most);
        let mut meter = self.meter();
        let ended = (0..lettering.words.len()).try_for_each(|word| {
            for start in lettering.cells() {
                if !tracer.trace(word, start, &lettering.steps, &mut meter)? {
                    break;
                }
            }
            Ok(())
        });
        NearMisses::of(tracer, ended)
    }
}

impl NearMisses {
    /// Near misses are only advice, so a search that runs out of steps keeps what it has.
    fn of(tracer: Tracer, ended: Result<(), Halt>) -> Result<Self> {
        match ended {
            Err(Halt::Cancelled) => Err(Halt::Cancelled.into()),
            _ => Ok(Self { traces: tracer.traces, is_complete: ended.is_ok() }),
        }
    }
}

#[derive(Default)]
struct PlaceTotal {
    places: usize,
    cells: usize,
}

impl PlaceTotal {
    fn add(&mut self, path: &[Cell]) {
        self.places += 1;
        self.cells += path.len();
    }

    fn is_too_large(&self) -> bool {
        self.places > MAX_PLACES || self.cells > MAX_PLACE_CELLS
    }

    fn check(&self) -> Result<()> {
        if !self.is_too_large() {
            return Ok(());
        }
        Err(Error::limit(
            "the entries are past the limit of 2,000,000 places, or 10,000,000 cells on them; \
             leave out the shortest",
        ))
    }
}
