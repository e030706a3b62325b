//! The neighbours of sets of cells, by shifts.

use super::page::Cells;
use crate::board::Geometry;
use crate::rules::Moves;
use crate::search::cpu::Register;

/// The rows of a board, or its columns. Masks keep each shift within its own set.
#[derive(Clone, Copy)]
struct Axis<V> {
    /// The distance from a line to the next, and from the first to the last.
    step: u32,
    span: u32,
    first: V,
    last: V,
    but_first: V,
    but_last: V,
}

#[derive(Clone, Copy)]
pub(super) struct Spread<R: Register> {
    across: Axis<R::Vector>,
    down: Axis<R::Vector>,
    has_diagonals: bool,
    wraps: bool,
}

impl<R: Register> Spread<R> {
    #[inline(always)]
    pub(super) fn new<S: Cells>(cpu: R, geometry: Geometry) -> Self {
        let Geometry { rows, columns, moves, wrap, .. } = geometry;
        let has_diagonals = match moves {
            Moves::All => true,
            Moves::Orthogonal => false,
            Moves::Straight => unreachable!("straight lines are left to the walk"),
        };
        Self {
            across: Self::axis::<S>(cpu, rows * columns, 1, columns),
            down: Self::axis::<S>(cpu, rows * columns, columns, rows),
            has_diagonals,
            wraps: wrap,
        }
    }

    #[inline(always)]
    fn axis<S: Cells>(cpu: R, cells: usize, step: usize, lines: usize) -> Axis<R::Vector> {
        let on_line = |line| (0..cells).filter(move |cell| cell / step % lines == line);
        let [first, last] =
            [0, lines - 1].map(|line| on_line(line).map(|cell| 1 << cell).sum::<u32>());
        let all = u32::MAX >> (32 - cells);
        Axis {
            step: step as u32 % 32,
            span: (step * (lines - 1)) as u32,
            first: cpu.splat(first * S::ONES),
            last: cpu.splat(last * S::ONES),
            but_first: cpu.splat((all ^ first) * S::ONES),
            but_last: cpu.splat((all ^ last) * S::ONES),
        }
    }

    /// `cells`, with every cell that is one move from any of them.
    #[inline(always)]
    pub(super) fn around(&self, cpu: R, cells: R::Vector) -> R::Vector {
        let wider = cpu.or(cells, self.along(cpu, &self.across, cells));
        cpu.or(wider, self.along(cpu, &self.down, if self.has_diagonals { wider } else { cells }))
    }

    #[inline(always)]
    fn along(&self, cpu: R, axis: &Axis<R::Vector>, cells: R::Vector) -> R::Vector {
        let onward = cpu.shift_left(cpu.and(cells, axis.but_last), axis.step);
        let moved = cpu.or(onward, cpu.shift_right(cpu.and(cells, axis.but_first), axis.step));
        if !self.wraps {
            return moved;
        }
        let to_last = cpu.shift_left(cpu.and(cells, axis.first), axis.span);
        cpu.or(moved, cpu.or(to_last, cpu.shift_right(cpu.and(cells, axis.last), axis.span)))
    }
}
