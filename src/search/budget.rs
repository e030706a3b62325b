//! The step budget, which stops a search that no real board would need.
//!
//! A step is a few nanoseconds of work. Steps are never timed, so whether a search ends
//! within its budget depends on neither the machine nor the thread count.

use std::sync::atomic::{AtomicU64, Ordering};

use gridlex_base::prelude::*;

use crate::cancel::Cancel;
use crate::error::{Error, ErrorKind};
use crate::message::{Setting, message};
use crate::rules::Rules;

/// Why a search was stopped with its answer unknown.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Halt {
    OutOfSteps,
    Cancelled,
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        let cause = "the search reached its step budget, so the answer is unknown; ";
        match halt {
            Halt::OutOfSteps => Self::new(
                ErrorKind::Budget,
                message!(cause, Setting::NoLimit, " lets it run to the end"),
            ),
            Halt::Cancelled => crate::cancel::cancelled(),
        }
    }
}

/// On a board of up to this many cells a word has few enough states to try them all.
pub(super) const UNBUDGETED_CELLS: usize = 16;

/// The steps allowed for tracing one word.
pub(crate) fn word_budget(cells: usize) -> u64 {
    100_000_000 + 500 * cells as u64
}

/// The steps that all threads of one search may take together.
pub(crate) struct Budget<'a> {
    cancel: &'a Cancel,
    limit: u64,
    spent: AtomicU64,
}

impl<'a> Budget<'a> {
    pub(super) fn for_board(cells: usize, rules: &Rules, cancel: &'a Cancel) -> Self {
        Self::new(1_000_000_000 + 10_000 * cells as u64, cells, rules, cancel)
    }

    pub(super) fn for_word(cells: usize, rules: &Rules, cancel: &'a Cancel) -> Self {
        Self::new(word_budget(cells), cells, rules, cancel)
    }

    fn new(limit: u64, cells: usize, rules: &Rules, cancel: &'a Cancel) -> Self {
        Self::of(
            if rules.step_limit && cells > UNBUDGETED_CELLS { limit } else { u64::MAX },
            cancel,
        )
    }

    pub(crate) fn of(limit: u64, cancel: &'a Cancel) -> Self {
        Self { cancel, limit, spent: AtomicU64::new(0) }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }

    pub(crate) fn meter(&self) -> StepMeter<'_> {
        StepMeter { budget: self, reported: 0, unreported: 0 }
    }
}

/// One thread's count of steps, reported to the budget in bulk.
pub(crate) struct StepMeter<'a> {
    budget: &'a Budget<'a>,
    reported: u64,
    unreported: u64,
}

impl StepMeter<'_> {
    #[inline]
    pub(crate) fn charge(&mut self, steps: usize) -> Result<(), Halt> {
        self.unreported += steps as u64;
        if self.unreported < 1 << 16 { Ok(()) } else { self.report() }
    }

    /// Every step that it has been charged, reported or not.
    pub(super) fn total(&self) -> u64 {
        self.reported + self.unreported
    }

    pub(super) fn report(&mut self) -> Result<(), Halt> {
        let steps = std::mem::take(&mut self.unreported);
        self.reported += steps;
        let spent = self.budget.spent.fetch_add(steps, Ordering::Relaxed) + steps;
        if self.budget.cancel.is_due() {
            return Err(Halt::Cancelled);
        }
        if spent <= self.budget.limit { Ok(()) } else { Err(Halt::OutOfSteps) }
    }

    /// A large board's budget would allow more states than fit in memory, so those have a cap.
    pub(super) fn hold(&self, states: usize) -> Result<(), Halt> {
        const MAX_HELD: usize = 16_000_000;
        if states <= MAX_HELD || self.budget.limit == u64::MAX {
            Ok(())
        } else {
            Err(Halt::OutOfSteps)
        }
    }
}
