//! The neighbours of a whole register of sets of cells, found by shifting each set along both axes.

use super::cpu::Register;
use crate::board::{Axis, Topology};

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
    /// `ones` has the lowest bit of each set in a lane.
    #[inline(always)]
    pub(super) fn new(cpu: R, topology: Topology, [across, down]: [Axis; 2], ones: u32) -> Self {
        let all = u32::MAX >> (32 - topology.rows * topology.columns);
        Self {
            across: Self::shifts(cpu, across, all, ones),
            down: Self::shifts(cpu, down, all, ones),
            has_diagonals: topology.allows((1, 1)),
            wraps: topology.wrap,
        }
    }

    #[inline(always)]
    fn shifts(cpu: R, axis: Axis, all: u32, ones: u32) -> Shifts<R::Vector> {
        let Axis { step, span, first, last } = axis;
        Shifts {
            step,
            span,
            first: cpu.splat(first * ones),
            last: cpu.splat(last * ones),
            but_first: cpu.splat((all ^ first) * ones),
            but_last: cpu.splat((all ^ last) * ones),
        }
    }

    /// Every cell that is one move from any of `cells`.
    #[inline(always)]
    pub(super) fn beside(&self, cpu: R, cells: R::Vector) -> R::Vector {
        // A diagonal move is a move across and then one down.
        let sideways = self.along(cpu, &self.across, cells);
        let wider = if self.has_diagonals { cpu.or(cells, sideways) } else { cells };
        cpu.or(sideways, self.along(cpu, &self.down, wider))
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
