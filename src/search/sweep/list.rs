//! The states that spell one prefix, in pages that all lists share.

use super::cell_set::CellSet;
use super::page::{StatePage, StateVector};
use crate::search::cpu::Register;

/// Empty pages. The last to come back, which is still in the cache, is the next to go out.
#[derive(Default)]
pub(super) struct Pool<S> {
    spare: Vec<Box<StatePage<S>>>,
    made: usize,
}

impl<S: CellSet> Pool<S> {
    /// The size of all pages that have been made, whether they are here or in a list.
    #[inline(always)]
    pub(super) fn bytes(&self) -> usize {
        self.made * size_of::<StatePage<S>>()
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> Box<StatePage<S>> {
        self.spare.pop().unwrap_or_else(|| self.make())
    }

    #[cold]
    fn make(&mut self) -> Box<StatePage<S>> {
        self.made += 1;
        StatePage::new()
    }

    #[inline(always)]
    pub(super) fn give(&mut self, mut page: Box<StatePage<S>>) {
        page.clear();
        self.spare.push(page);
    }
}

#[derive(Default)]
pub(super) struct StateList<S> {
    /// None of these is empty.
    closed: Vec<Box<StatePage<S>>>,
    /// The page that is being filled.
    open: Option<Box<StatePage<S>>>,
}

impl<S: CellSet> StateList<S> {
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.closed.is_empty() & self.open.as_ref().is_none_or(|page| page.len() == 0)
    }

    #[inline(always)]
    pub(super) fn pages(&self) -> impl Iterator<Item = &StatePage<S>> + Clone {
        self.closed.iter().chain(&self.open).map(|page| &**page)
    }

    /// Adds a page that is not empty.
    pub(super) fn push(&mut self, page: Box<StatePage<S>>) {
        self.closed.push(page);
    }

    /// Removes a page that is not empty. The open one comes last.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Box<StatePage<S>>> {
        self.closed.pop().or_else(|| self.open.take_if(|page| page.len() > 0))
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, pool: &mut Pool<S>) {
        while let Some(page) = self.pop() {
            pool.give(page);
        }
    }

    /// Adds the states that `states_of` makes of each register, less those that have no end.
    #[inline(always)]
    pub(super) fn extend<'a, R: Register, T>(
        &mut self,
        cpu: R,
        pool: &mut Pool<S>,
        mut registers: &'a [T],
        states_of: impl Fn(&'a T) -> StateVector<R::Vector, S> + Copy,
    ) {
        loop {
            self.open.get_or_insert_with(|| pool.take()).fill(cpu, &mut registers, states_of);
            if registers.is_empty() {
                return;
            }
            self.closed.extend(self.open.take());
        }
    }
}
