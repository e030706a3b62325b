//! The paths from one cell that spell one word, perhaps with one tile wrong.

use super::lettering::{Letter, Lettering, TileLetters};
use super::meter::Meter;
use crate::board::Cell;
use crate::rules::Step;
use crate::search::Halt;

/// A tile that stands in the place of one of a word's letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::find) struct Slip {
    pub cell: Cell,
    /// The index of that letter in the word.
    pub letter: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::find) struct Trace {
    pub path: Vec<Cell>,
    pub slip: Option<Slip>,
}

pub(super) struct Tracer<'a> {
    lettering: &'a Lettering<'a>,
    allows_slip: bool,
    /// The most traces to keep for one word.
    most: usize,
    word: usize,
    path: Vec<Cell>,
    /// For each word.
    pub traces: Vec<Vec<Trace>>,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(lettering: &'a Lettering, allows_slip: bool, most: usize) -> Self {
        let traces = lettering.words.iter().map(|_| Vec::new()).collect();
        Self { lettering, allows_slip, most, word: 0, path: Vec::new(), traces }
    }

    /// Adds the word's paths from `start` by these steps, and says whether it has room for more.
    pub(super) fn trace(
        &mut self,
        word: usize,
        start: Cell,
        steps: &[Step],
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let lettering = self.lettering;
        self.word = word;
        self.path.clear();
        self.enter(start, &lettering.words[word], None, steps, meter)?;
        Ok(self.has_room())
    }

    fn has_room(&self) -> bool {
        self.traces[self.word].len() < self.most
    }

    /// Tries each way in which the tile in `cell` can begin the `rest` of the word.
    fn enter(
        &mut self,
        cell: Cell,
        rest: &[Letter],
        slip: Option<Slip>,
        steps: &[Step],
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        meter.step()?;
        let lettering = self.lettering;
        let is_first = self.path.is_empty();
        let mut may_slip = self.allows_slip && slip.is_none();
        self.path.push(cell);
        match lettering.tile(cell) {
            TileLetters::Hole => may_slip = false,
            TileLetters::One(letter) if *letter != rest[0] => {}
            TileLetters::One(_) | TileLetters::Blank => {
                may_slip = false;
                self.leave(cell, &rest[1..], slip, steps, meter)?;
            }
            TileLetters::Several(spellings) => {
                for spelling in spellings {
                    if let Some(after) = rest.strip_prefix(&spelling.letters[..])
                        && spelling.is_allowed[usize::from(is_first)][usize::from(after.is_empty())]
                    {
                        self.leave(cell, after, slip, steps, meter)?;
                    }
                }
            }
        }
        if may_slip {
            let letter = lettering.words[self.word].len() - rest.len();
            self.leave(cell, &rest[1..], Some(Slip { cell, letter }), steps, meter)?;
        }
        self.path.pop();
        Ok(())
    }

    #[inline(always)]
    fn leave(
        &mut self,
        cell: Cell,
        rest: &[Letter],
        slip: Option<Slip>,
        steps: &[Step],
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let lettering = self.lettering;
        if rest.is_empty() {
            // A word of one tile lies on the line of every step, and is kept for the first.
            let is_repeat = self.path.len() == 1 && steps[0] != lettering.steps[0];
            if !is_repeat && self.has_room() {
                self.traces[self.word].push(Trace { path: self.path.clone(), slip });
            }
            return Ok(());
        }
        let cannot_return = steps.len() == 1 && !lettering.topology.wrap;
        for &step in steps {
            let Some(next) = lettering.after(cell, step) else { continue };
            // A tile that is wrong on one visit cannot be right on another.
            let is_free = match slip {
                _ if cannot_return => true,
                None if lettering.reuses_tiles && !self.allows_slip => true,
                _ => !self.path.contains(&next),
            };
            if is_free && self.has_room() {
                self.enter(next, rest, slip, steps, meter)?;
            }
        }
        Ok(())
    }
}
