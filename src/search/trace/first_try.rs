//! The tracer's first try, for many short words at once and with no branch.
//!
//! The tracer goes back from a word's last letter, and at each step tries the lowest cell on which the
//! word so far can end. For nearly every word on a board, no such choice has to be undone. Here each
//! word has one lane of a register.

use std::ops::Range;

use crate::board::{Axis, Board, CellIndex, Readings, Topology};
use crate::rules::Rules;
use crate::search::bits;
use crate::search::cpu::{Cpu, Lanes};
use crate::search::spread::Spread;

/// The most bytes in a word that is tried.
const BYTES: usize = 8;
/// How many words are tried together. It is a multiple of every register's lanes.
pub(in crate::search) const WORDS: usize = 64;

#[derive(Clone)]
pub(in crate::search) struct FirstTry {
    cpu: Cpu,
    topology: Topology,
    axes: [Axis; 2],
    /// For each byte, the cells that spell just that. A byte that starts a long tile has none, so its
    /// words are left to the tracer.
    cells_with: [u32; 256],
    /// For each byte of each word: first the cells that spell it, then those on which the word so far
    /// can end, and at last the index of the one that is taken.
    cells: [[u32; WORDS]; BYTES],
    lengths: [u32; WORDS],
    /// The cell that each word starts on, as a set. It is empty if the try has failed.
    starts: [u32; WORDS],
}

impl Default for FirstTry {
    fn default() -> Self {
        Self {
            cpu: Cpu::Portable,
            topology: Topology::default(),
            axes: Default::default(),
            cells_with: [0; 256],
            cells: [[0; WORDS]; BYTES],
            lengths: [0; WORDS],
            starts: [0; WORDS],
        }
    }
}

impl FirstTry {
    /// Returns whether it can serve. The board must have no blank or special tile, and the rules no reuse.
    pub(in crate::search) fn prepare(&mut self, cpu: Cpu, board: &Board, rules: &Rules) -> bool {
        self.cpu = cpu;
        let tiles = board.tiles();
        if matches!(cpu, Cpu::Portable)
            || !(1..=u32::BITS as usize).contains(&tiles.len())
            || rules.scoring.values_tiles()
        {
            return false;
        }
        let topology = Topology::of(board, rules);
        if self.topology != topology {
            self.topology = topology;
            self.axes = topology.axes();
        }
        self.cells_with.fill(0);
        let mut others = 0;
        for cell in 0..tiles.len() {
            match Readings::plain_letter(tiles.id(cell)) {
                Some(letter) => self.cells_with[usize::from(letter)] |= 1 << cell,
                None => others |= 1 << cell,
            }
        }
        for cell in bits(others) {
            let reading = Readings::new(board, rules).of(tiles, tiles.id(cell as usize));
            for first in reading.usual_texts().flat_map(|text| text.bytes().next()) {
                self.cells_with[usize::from(first)] = 0;
            }
        }
        true
    }

    /// Tries up to [`WORDS`] words, which are parts of `text`.
    #[inline]
    pub(in crate::search) fn trace(
        &mut self,
        text: &[u8],
        words: impl ExactSizeIterator<Item = Range<usize>>,
    ) {
        let count = words.len();
        for (word, span) in (0..WORDS).zip(words) {
            // No cell spells the zeros that stand in for the dictionary's last words.
            let bytes = text[span.start..].first_chunk().unwrap_or(&[0; BYTES]);
            for (cells, &byte) in self.cells.iter_mut().zip(bytes) {
                cells[word] = self.cells_with[usize::from(byte)];
            }
            self.lengths[word] = span.len() as u32;
        }
        match self.cpu {
            Cpu::Portable => unreachable!("it does not serve"),
            Cpu::Simd128(cpu) => self.trace_on(cpu, count),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(cpu) => self.trace_on(cpu, count),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512(cpu) => self.trace_on(cpu, count),
        }
    }

    /// Each step is made for all the words in turn, so that none waits for its last step.
    fn trace_on<L: Lanes>(&mut self, cpu: L, words: usize) {
        cpu.run(
            #[inline(always)]
            || {
                let Self { cells, lengths, starts, .. } = self;
                let spread = Spread::new(cpu, self.topology, self.axes, 1);
                let registers = (0..words.min(WORDS).div_ceil(L::COUNT)).map(|at| at * L::COUNT);
                for byte in 1..BYTES {
                    for at in registers.clone() {
                        let reach = spread.beside(cpu, cpu.read(&cells[byte - 1][at..]));
                        let ends = cpu.and(reach, cpu.read(&cells[byte][at..]));
                        cpu.write(&mut cells[byte][at..], ends);
                    }
                }
                // A word takes no cell before the step for its last byte, nor after it has failed.
                let mut used = [0; WORDS];
                starts.fill(0);
                for (byte, cells) in cells.iter_mut().enumerate().rev() {
                    for at in registers.clone() {
                        let bytes_after =
                            cpu.sub(cpu.read(&lengths[at..]), cpu.splat(byte as u32 + 1));
                        let if_last = cpu.where_zero(bytes_after, cpu.splat(u32::MAX));
                        let near = cpu.or(spread.beside(cpu, cpu.read(&starts[at..])), if_last);
                        let used_before = cpu.read(&used[at..]);
                        let choices =
                            cpu.and_not(cpu.and(near, cpu.read(&cells[at..])), used_before);
                        let lowest = cpu.and(choices, cpu.sub(cpu.splat(0), choices));
                        cpu.write(&mut starts[at..], lowest);
                        cpu.write(&mut used[at..], cpu.or(used_before, lowest));
                        cpu.write(&mut cells[at..], cpu.bit_index(lowest));
                    }
                }
            },
        );
    }

    /// Appends the path of one of the words that were just tried, if it was found.
    #[inline(always)]
    pub(in crate::search) fn append_path(&self, word: usize, path: &mut Vec<CellIndex>) -> bool {
        let is_found = self.starts[word] != 0;
        if is_found {
            let length = path.len() + self.lengths[word] as usize;
            path.extend(self.cells.iter().map(|cells| CellIndex(cells[word])));
            path.truncate(length);
        }
        is_found
    }
}
