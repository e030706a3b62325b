//! The neighbours of a whole register of sets of cells, found by shifting each set along both axes.

use super::cell_set::CellSet;
use crate::board::{Axis, Topology};
use crate::search::cpu::Register;

/// An [`Axis`] with its masks repeated across a register. They keep each shift within its own set.
#[derive(Clone, Copy)]
struct Shifts<V> {
    step: u32,
    span: u32,
    first: V,
    last: V,
    but_first: V,
    but_last: V,
}

#[derive(Clone, Copy)]
pub(super) struct Spread<R: Register> {
    across: Shifts<R::Vector>,
    down: Shifts<R::Vector>,
    has_diagonals: bool,
    wraps: bool,
}

impl<R: Register> Spread<R> {
    #[inline(always)]
    pub(super) fn new<S: CellSet>(cpu: R, topology: Topology) -> Self {
        let all = u32::MAX >> (32 - topology.rows * topology.columns);
        let [across, down] = topology.axes();
        Self {
            across: Self::shifts::<S>(cpu, across, all),
            down: Self::shifts::<S>(cpu, down, all),
            has_diagonals: topology.allows((1, 1)),
            wraps: topology.wrap,
        }
    }

    #[inline(always)]
    fn shifts<S: CellSet>(cpu: R, axis: Axis, all: u32) -> Shifts<R::Vector> {
        let Axis { step, span, first, last } = axis;
        Shifts {
            step,
            span,
            first: cpu.splat(first * S::ONES),
            last: cpu.splat(last * S::ONES),
            but_first: cpu.splat((all ^ first) * S::ONES),
            but_last: cpu.splat((all ^ last) * S::ONES),
        }
    }

    /// `cells`, with every cell that is one move from any of them.
    #[inline(always)]
    pub(super) fn around(&self, cpu: R, cells: R::Vector) -> R::Vector {
        // A diagonal move is a move across and then one down.
        let wider = cpu.or(cells, self.along(cpu, &self.across, cells));
        cpu.or(wider, self.along(cpu, &self.down, if self.has_diagonals { wider } else { cells }))
    }

    #[inline(always)]
    fn along(&self, cpu: R, axis: &Shifts<R::Vector>, cells: R::Vector) -> R::Vector {
        let onward = cpu.shift_left(cpu.and(cells, axis.but_last), axis.step);
        let moved = cpu.or(onward, cpu.shift_right(cpu.and(cells, axis.but_first), axis.step));
        if !self.wraps {
            return moved;
        }
        let to_last = cpu.shift_left(cpu.and(cells, axis.first), axis.span);
        cpu.or(moved, cpu.or(to_last, cpu.shift_right(cpu.and(cells, axis.last), axis.span)))
    }
}
