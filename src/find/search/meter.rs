//! The step budget of one pass over a grid.

use gridlex_base::prelude::*;

use crate::board::Board;
use crate::cancel::Cancel;
use crate::rules::Rules;
use crate::search::{Halt, word_budget};

const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Meter<'a> {
    cancel: &'a Cancel,
    limit: u64,
    spent: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(board: &Board, rules: &Rules, cancel: &'a Cancel) -> Self {
        let limit = if rules.step_limit { word_budget(board.cell_count()) } else { u64::MAX };
        Self { cancel, limit, spent: 0 }
    }

    #[inline(always)]
    pub(super) fn step(&mut self) -> Result<(), Halt> {
        self.spent += 1;
        if self.spent.is_multiple_of(STEPS_BETWEEN_CHECKS) { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&self) -> Result<(), Halt> {
        match self.spent <= self.limit {
            _ if self.cancel.is_due() => Err(Halt::Cancelled),
            true => Ok(()),
            false => Err(Halt::OutOfSteps),
        }
    }
}
