//! Which cells touch. Every engine takes its moves from here, in the form that suits it.

use std::ops::BitOr;

use super::{Board, CellIndex};
use crate::rules::{Directions, Moves, Rules, Step};

/// The shape of a board and the moves on it. Cells are counted row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Topology {
    pub rows: usize,
    pub columns: usize,
    pub moves: Moves,
    pub directions: Directions,
    pub wrap: bool,
}

impl Topology {
    /// Row and column steps, in reading order.
    pub(crate) const DIRECTIONS: [Step; 8] =
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

    /// What each of [`Self::DIRECTIONS`] adds to an index, where rows are `stride` apart.
    pub(crate) const fn offsets(stride: isize) -> [isize; 8] {
        let mut offsets = [0; 8];
        let mut direction = 0;
        while direction < 8 {
            let (down, across) = Self::DIRECTIONS[direction];
            offsets[direction] = down * stride + across;
            direction += 1;
        }
        offsets
    }

    pub(crate) fn new(rows: usize, columns: usize, rules: &Rules) -> Self {
        Self { rows, columns, moves: rules.moves, directions: rules.directions, wrap: rules.wrap }
    }

    pub(crate) fn of(board: &Board, rules: &Rules) -> Self {
        Self::new(board.rows(), board.columns(), rules)
    }

    /// Whether a step in this direction is a move. On a wrapped board one cell thick, a step
    /// across would lead back to the same line, and a cell is never its own neighbour.
    pub(crate) fn allows(self, (down, across): Step) -> bool {
        let is_move = match self.moves {
            Moves::All => true,
            Moves::Orthogonal => down == 0 || across == 0,
            Moves::Straight => self.directions.has((down, across)),
        };
        is_move && (down == 0 || self.rows > 1) && (across == 0 || self.columns > 1)
    }

    /// The cell at a position up to one step off the board, if there is one.
    #[inline]
    pub(crate) fn locate(self, row: isize, column: isize) -> Option<usize> {
        let fit = |position: isize, size: usize| match usize::try_from(position) {
            Ok(position) if position < size => Some(position),
            Ok(_) => self.wrap.then_some(0),
            Err(_) => self.wrap.then(|| size - 1),
        };
        Some(fit(row, self.rows)? * self.columns + fit(column, self.columns)?)
    }

    /// The steps that are moves.
    pub(crate) fn steps(self) -> impl Iterator<Item = Step> {
        Self::DIRECTIONS.into_iter().filter(move |&step| self.allows(step))
    }

    /// The cell one step from `cell`, if there is one.
    pub(crate) fn beside(self, cell: usize, (down, across): Step) -> Option<usize> {
        self.locate((cell / self.columns) as isize + down, (cell % self.columns) as isize + across)
    }

    /// The neighbours of `cell`. A wrapped board two cells thick gives some of them twice.
    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let row = (cell / self.columns) as isize;
        let column = (cell % self.columns) as isize;
        self.steps().filter_map(move |(down, across)| self.locate(row + down, column + across))
    }

    /// For each rotation and mirror image that keeps the board's shape, the cell that it brings to
    /// each cell. The first moves none.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let Self { rows, columns, .. } = self;
        (0..if rows == columns { 8 } else { 4 }).map(move |symmetry| {
            (0..rows * columns).map(move |cell| {
                let row = cell / columns;
                let column = cell % columns;
                let row = if symmetry & 1 == 0 { row } else { rows - 1 - row };
                let column = if symmetry & 2 == 0 { column } else { columns - 1 - column };
                if symmetry & 4 == 0 { row * columns + column } else { column * columns + row }
            })
        })
    }

    /// The moves of a board of up to 32 cells as shifts of a set of cells: across, and then down.
    pub(crate) fn axes(self) -> [Axis; 2] {
        let cells = self.rows * self.columns;
        [(1, self.columns), (self.columns, self.rows)].map(|(step, lines)| {
            let on_line = |line| (0..cells).filter(move |cell| cell / step % lines == line);
            Axis {
                step: step as u32 % 32,
                span: (step * (lines - 1)) as u32,
                first: on_line(0).map(|cell| 1 << cell).sum(),
                last: on_line(lines - 1).map(|cell| 1 << cell).sum(),
            }
        })
    }

    /// The cells to which a path may go on, whether or not it has used them. It must not be empty.
    pub(crate) fn onward(self, path: &[CellIndex]) -> impl Iterator<Item = usize> {
        let last = path[path.len() - 1].index();
        let before = path.len().checked_sub(2).filter(|_| self.moves == Moves::Straight);
        let before = before.map(|index| path[index].index());
        self.steps()
            .filter(move |&step| before.is_none_or(|cell| self.beside(cell, step) == Some(last)))
            .filter_map(move |step| self.beside(last, step))
    }
}

/// The columns of a small board, or its rows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Axis {
    /// The shift from one line to the next.
    pub step: u32,
    /// The shift from the first line to the last, which is a move on a wrapped board.
    pub span: u32,
    /// The cells of the first line and of the last, a bit for each.
    pub first: u32,
    pub last: u32,
}

/// The neighbours of each of up to `N` cells, as a bit set of type `S`.
#[derive(Clone)]
pub(crate) struct NeighbourSets<S, const N: usize> {
    topology: Topology,
    pub sets: [S; N],
}

impl<S: Copy + Default, const N: usize> Default for NeighbourSets<S, N> {
    fn default() -> Self {
        Self { topology: Topology::default(), sets: [S::default(); N] }
    }
}

impl<S: Copy + Default + BitOr<Output = S>, const N: usize> NeighbourSets<S, N> {
    /// Boards mostly come in runs of one shape, so the sets are rebuilt only when it changes.
    /// `only` gives the set of one cell.
    #[inline]
    pub(crate) fn update(&mut self, topology: Topology, only: impl Fn(usize) -> S) {
        if self.topology == topology {
            return;
        }
        self.topology = topology;
        for (cell, set) in self.sets[..topology.rows * topology.columns].iter_mut().enumerate() {
            *set = topology.neighbours(cell).map(&only).fold(S::default(), S::bitor);
        }
    }
}

/// The neighbours of a whole set of up to 16 cells, from a table for each byte of the set.
#[derive(Clone)]
pub(crate) struct NearbyCells {
    topology: Topology,
    tables: [[u16; 256]; 2],
}

impl Default for NearbyCells {
    fn default() -> Self {
        Self { topology: Topology::default(), tables: [[0; 256]; 2] }
    }
}

impl NearbyCells {
    /// The tables are rebuilt only when the shape changes.
    pub(crate) fn update(&mut self, topology: Topology) {
        if self.topology == topology {
            return;
        }
        self.topology = topology;
        for cell in 0..topology.rows * topology.columns {
            let around = topology.neighbours(cell).fold(0, |set, other| set | 1 << other);
            let (without, with) = self.tables[cell / 8].split_at_mut(1 << (cell % 8));
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | around);
        }
    }

    /// Every cell that is one move from any of `cells`.
    #[inline(always)]
    pub(crate) fn of(&self, cells: u64) -> u64 {
        let [low, high, ..] = cells.to_le_bytes().map(usize::from);
        (self.tables[0][low] | self.tables[1][high]).into()
    }
}

/// The neighbours of each cell on a board of any size. Cells that touch the same sides of the board
/// have their neighbours at the same offsets, so sixteen entries serve them all.
pub(crate) struct NeighbourOffsets {
    is_straight: bool,
    /// For each cell, a bit for each side that it touches.
    sides: Vec<u8>,
    by_sides: [(u8, [u32; 8]); 16],
}

impl NeighbourOffsets {
    pub(crate) fn new(topology: Topology) -> Self {
        let Topology { rows, columns, .. } = topology;
        let ends = |line, lines| u8::from(line == 0) | u8::from(line + 1 == lines) << 1;
        let of_row =
            |row| (0..columns).map(move |column| ends(row, rows) << 2 | ends(column, columns));
        let sides = Vec::from_iter((0..rows).flat_map(of_row));
        let mut by_sides = [(0, [0; 8]); 16];
        let samples = |lines: usize| [0, lines / 2, lines - 1];
        for row in samples(rows) {
            for cell in samples(columns).map(|column| row * columns + column) {
                let (moves, offsets) = &mut by_sides[usize::from(sides[cell])];
                for (direction, step) in Topology::DIRECTIONS.into_iter().enumerate() {
                    let next = topology.beside(cell, step).filter(|_| topology.allows(step));
                    *moves |= u8::from(next.is_some()) << direction;
                    offsets[direction] = next.unwrap_or(cell).wrapping_sub(cell) as u32;
                }
            }
        }
        Self { is_straight: topology.moves == Moves::Straight, sides, by_sides }
    }

    pub(crate) fn is_straight(&self) -> bool {
        self.is_straight
    }

    /// A bit for each of [`Topology::DIRECTIONS`] that is a move from `cell`, and the wrapping
    /// difference that each makes to its index. That is 0 for the others.
    #[inline(always)]
    pub(crate) fn of(&self, cell: CellIndex) -> &(u8, [u32; 8]) {
        &self.by_sides[usize::from(self.sides[cell.index()]) % 16]
    }
}
