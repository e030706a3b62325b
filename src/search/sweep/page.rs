//! A page of up to 1,024 states, with an array for each field so that a register loads one field of
//! many states. All of the sweep's unchecked memory access is here.

#![allow(unsafe_code)]

use std::marker::PhantomData;

use wide::bytemuck::{cast_slice, cast_slice_mut};

use super::cell_set::CellSet;
use super::records::{MAX_BOARDS, PLANES, Records};
use crate::search::cpu::Register;

/// With less, the loops over a page are too short. With more, its states and their records overflow
/// the L1 cache.
const FIELD_BYTES: usize = 2048;

/// How many registers are packed together.
const GROUP: usize = 4;

/// How many registers fill a page.
pub(super) const fn registers<R: Register>() -> usize {
    FIELD_BYTES / (4 * R::COUNT)
}

/// A register of offsets into the records. Only a page makes one, so each is in bounds, as
/// [`StatePage::boards`] says.
#[derive(Clone, Copy)]
pub(super) struct BoardOffsets<V, S>(V, PhantomData<S>);

/// A register of states. A state with no ends is dead, and is dropped when it is stored.
#[derive(Clone, Copy)]
pub(super) struct StateVector<V, S> {
    pub boards: BoardOffsets<V, S>,
    /// The cells that the path has not used, or that no longer matter.
    pub free: V,
    /// Where the path may end. Several cells stand for as many paths.
    pub ends: V,
}

impl<V: Copy, S> StateVector<V, S> {
    pub(super) fn none(cpu: impl Register<Vector = V>) -> Self {
        let zero = cpu.splat(0);
        Self { boards: BoardOffsets(zero, PhantomData), free: zero, ends: zero }
    }
}

#[repr(C, align(64))]
pub(super) struct StatePage<S> {
    /// Every value of type `S` here, even past `length`, is a board's position times `S::BYTES`.
    /// That is the offset of its record in units of 8 bytes, which a load can scale for free.
    boards: [u32; FIELD_BYTES / 4],
    free: [u32; FIELD_BYTES / 4],
    ends: [u32; FIELD_BYTES / 4],
    /// At most `CAPACITY`.
    length: usize,
    cells: PhantomData<S>,
}

impl<S: CellSet> StatePage<S> {
    pub(super) const CAPACITY: usize = FIELD_BYTES / S::BYTES;

    pub(super) fn new() -> Box<Self> {
        let field = [0; FIELD_BYTES / 4];
        Box::new(Self { boards: field, free: field, ends: field, length: 0, cells: PhantomData })
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.length
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.length = 0;
    }

    /// The position of each state's board.
    #[inline(always)]
    pub(super) fn positions(&self) -> impl ExactSizeIterator<Item = usize> {
        let boards = &cast_slice::<_, S>(&self.boards)[..self.length];
        boards.iter().map(|&board| board.into() as usize / S::BYTES % MAX_BOARDS)
    }

    /// Gives each board a state from which any of `cells` may come next.
    pub(super) fn seed(&mut self, positions: &[u16], cells: u32) {
        assert!(positions.len() <= Self::CAPACITY);
        for (board, &position) in cast_slice_mut(&mut self.boards).iter_mut().zip(positions) {
            *board = S::of((usize::from(position) % MAX_BOARDS * S::BYTES) as u32);
        }
        self.free.fill(cells * S::ONES);
        self.ends.fill(cells * S::ONES);
        self.length = positions.len();
    }

    /// Loads each register of states, gathers the records of their boards, and gives both to `each`.
    /// The results go to the start of `room`, and that part of it is returned.
    #[inline(always)]
    pub(super) fn load<'a, R: Register, T>(
        &self,
        cpu: R,
        records: &Records<S>,
        room: &'a mut [T],
        each: impl Fn(StateVector<R::Vector, S>, [R::Vector; PLANES]) -> T,
    ) -> &'a [T] {
        // A window on this table masks off the stale states past the end of the page.
        static ONES_THEN_ZEROS: [[u32; 16]; 2] = [[u32::MAX; 16], [0; 16]];
        let step = 4 * R::COUNT;
        let end = self.length * S::BYTES;
        let room = &mut room[..end.div_ceil(step)];
        for (register, place) in room.iter_mut().enumerate() {
            let offset = register * step;
            // SAFETY: a field is a whole number of registers, and this one starts within it. The
            // mask starts at most 64 bytes into a table of 128.
            let (states, planes) = unsafe {
                let real = ONES_THEN_ZEROS.as_ptr().byte_add(64 - step.min(end - offset));
                let boards = self.boards.as_ptr().byte_add(offset);
                let ends = cpu.load(self.ends.as_ptr().byte_add(offset));
                let states = StateVector {
                    boards: BoardOffsets(cpu.load(boards), PhantomData),
                    free: cpu.load(self.free.as_ptr().byte_add(offset)),
                    ends: cpu.and(ends, cpu.load(real.cast())),
                };
                (states, gather(cpu, boards.cast(), records))
            };
            *place = each(states, planes);
        }
        room
    }

    /// Adds states until the registers run out, or there is no room for another.
    #[inline(always)]
    pub(super) fn fill<'a, R: Register, T>(
        &mut self,
        cpu: R,
        registers: &mut &'a [T],
        states_of: impl Fn(&'a T) -> StateVector<R::Vector, S>,
    ) {
        let mut length = self.length;
        let mut left = *registers;
        let width = 4 * R::COUNT / S::BYTES;
        // Where a register is stored depends on how many states survived in the one before. A whole
        // group is worked out first, so that the processor need not wait for each of those counts.
        while length <= Self::CAPACITY - GROUP * width
            && let Some((group, rest)) = left.split_first_chunk::<GROUP>()
        {
            let mut loaded = [StateVector::none(cpu); GROUP];
            for (states, register) in loaded.iter_mut().zip(group) {
                *states = states_of(register);
            }
            for states in loaded {
                // SAFETY: there was room for the whole group.
                length = unsafe { self.append(cpu, length, states) };
            }
            left = rest;
        }
        while length <= Self::CAPACITY - width
            && let Some(register) = left.split_off_first()
        {
            // SAFETY: there is room for one.
            length = unsafe { self.append(cpu, length, states_of(register)) };
        }
        self.length = length;
        *registers = left;
    }

    /// Packs a register of states after the first `length`, and returns how many there are then.
    ///
    /// # Safety
    /// Each field must have room for a register from `length` on.
    #[inline(always)]
    unsafe fn append<R: Register>(
        &mut self,
        cpu: R,
        length: usize,
        StateVector { boards: BoardOffsets(boards, _), free, ends }: StateVector<R::Vector, S>,
    ) -> usize {
        let to = [self.boards.as_mut_ptr(), self.free.as_mut_ptr(), self.ends.as_mut_ptr()];
        // SAFETY: the caller vouches for the room. Packing writes only zeros and the offsets of
        // boards to the first field.
        unsafe {
            if S::BYTES == 2 {
                let to = [to[0].cast(), to[1].cast(), to[2].cast()];
                return cpu.pack_halves(to, length, [boards, free, ends]);
            }
            let chosen = cpu.nonzero(ends);
            cpu.pack(to[0].add(length), chosen, boards);
            cpu.pack(to[1].add(length), chosen, free);
            cpu.pack(to[2].add(length), chosen, ends);
            length + chosen.count_ones() as usize
        }
    }
}

/// Loads the record of each board in a register, and transposes them into a register for each plane.
///
/// # Safety
/// `boards` must point to a register's length of [`StatePage::boards`].
#[inline(always)]
unsafe fn gather<R: Register, S: CellSet>(
    cpu: R,
    boards: *const S,
    records: &Records<S>,
) -> [R::Vector; PLANES] {
    // A plain loop, since whatever is not inlined here loses the processor's features.
    let mut rows = [cpu.splat(0); PLANES];
    for (row, vector) in rows.iter_mut().enumerate() {
        // A register is loaded in parts of 16 bytes, each from one record. A part of the page has
        // eight states of 16 bits or four of 32, and each row takes one state from each.
        // SAFETY: each board is the offset of a record in units of 8 bytes, and a record is
        // `S::BYTES / 2` parts long. Volatile reads are not turned into slow moves from a vector.
        unsafe {
            let part = |state: usize, part: usize| {
                let offset = boards.add(state).read_volatile().into() as usize;
                records.as_ptr().cast::<[u8; 8]>().add(offset).add(2 * part).cast()
            };
            *vector = match S::BYTES {
                2 => cpu.load_parts(|index| part(8 * index + row, 0)),
                _ => cpu.load_parts(|index| part(4 * index + row % 4, row / 4)),
            };
        }
    }
    if S::BYTES == 2 {
        return cpu.transpose_halves(rows);
    }
    let [a, b, c, d, e, f, g, h] = rows;
    let [a, b, c, d] = cpu.transpose([a, b, c, d]);
    let [e, f, g, h] = cpu.transpose([e, f, g, h]);
    [a, b, c, d, e, f, g, h]
}
