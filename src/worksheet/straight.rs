//! Laying words in straight lines, which may cross but never run along one another.

use std::cmp::Reverse;

use super::level::Level;
use super::message;
use super::spec::PuzzleSpec;
use crate::board::CellIndex;
use crate::generate::{BoardShape, Face, PartialBoard, Random};
use crate::rules::Step;

/// From this try on, words cross as much as they can, whatever that does to the mix of directions.
pub(super) const FIRST_TIGHT_ATTEMPT: usize = 8;
/// A line's merit has a random part below this, so that puzzles differ.
const JITTER: usize = 64;
/// The merit of a line through the message's weak spot.
const FOR_HIDING: isize = 150;
/// How many of its best lines a word tries.
const LINES_PER_WORD: usize = 30;
const NEAR: usize = 2;
/// How many false starts each word of a hard puzzle gets, if there is room.
const FALSE_STARTS: usize = 2;

#[derive(Clone, Copy)]
struct WordLine {
    start: usize,
    /// An index into the steps.
    direction: usize,
}

struct LineLayer<'a, 'c> {
    shape: &'a BoardShape,
    board: &'a mut PartialBoard<'c>,
    steps: Vec<Step>,
    /// How many words run each way.
    uses: Vec<isize>,
    /// For each cell, a bit for each of the four axes on which a word passes through it.
    axes: Vec<u8>,
    /// For each cell, how many tiles of words are within [`NEAR`] of it.
    crowding: Vec<isize>,
}

pub(super) fn lay(
    spec: &PuzzleSpec,
    shape: &BoardShape,
    order: &[usize],
    attempt: usize,
    board: &mut PartialBoard,
    random: &mut Random,
) -> bool {
    let mut lines = LineLayer::new(spec, shape, board);
    let is_tight = attempt >= FIRST_TIGHT_ATTEMPT;
    let for_crossing = if is_tight { 200 } else { spec.level.merit_of_crossing() };
    let against_crowding = if is_tight { 0 } else { spec.level.cost_of_crowding() };
    let against_use = if is_tight { 4 } else { 48 };
    order.iter().all(|&word| {
        let faces = &spec.words[word].faces;
        // A word that lies within a longer one has its place already.
        if let Some(path) = lines.along_another(faces) {
            lines.board.paths.push(path);
            return true;
        }
        let secret = spec.message.as_ref();
        let spot = secret.map(|secret| message::weak_spot(secret.faces.len(), lines.board));
        let mut ranked = Vec::new();
        for (line, crossings) in lines.open_to(faces) {
            let mut cells = lines.cells(line).take(faces.len());
            let hides = spot.as_ref().is_some_and(|spot| cells.any(|cell| spot.contains(&cell)));
            let crowding = lines.cells(line).take(faces.len()).map(|cell| lines.crowding[cell]);
            let merit = for_crossing * crossings
                - against_use * lines.uses[line.direction]
                - against_crowding * crowding.sum::<isize>() / faces.len() as isize
                + FOR_HIDING * isize::from(hides);
            ranked.push((Reverse(merit + random.below(JITTER) as isize), line));
        }
        ranked.sort_by_key(|&(merit, _)| merit);
        lines.board.effort += shape.cells() * lines.steps.len() / 32;
        ranked.iter().take(LINES_PER_WORD).any(|&(_, line)| lines.write(faces, line))
    })
}

/// In a hard puzzle, writes the first letters of each word where they lead nowhere. The board refuses
/// whatever tile would complete one.
pub(super) fn add_false_starts(
    spec: &PuzzleSpec,
    shape: &BoardShape,
    board: &mut PartialBoard,
    random: &mut Random,
) {
    let mut lines = LineLayer::new(spec, shape, board);
    let mut words = Vec::from_iter(spec.words.iter().filter(|_| spec.level == Level::Hard));
    random.shuffle(&mut words);
    for word in words.iter().cycle().take(FALSE_STARTS * words.len()) {
        let faces = &word.faces;
        let start = &faces[..(faces.len() - 1).min(3 + random.below(2))];
        // It misleads most where the whole word would have room, and saves tiles where it crosses.
        let merit = |(line, crossings): (WordLine, isize)| {
            let has_room = lines.has_room(line, faces.len());
            let merit = 2 * isize::from(has_room) + crossings;
            (Reverse(merit * JITTER as isize + random.below(JITTER) as isize), line)
        };
        let mut ranked =
            Vec::from_iter(lines.open_to(start).filter(|_| start.len() > 1).map(merit));
        ranked.sort_by_key(|&(merit, _)| merit);
        _ = ranked.iter().take(LINES_PER_WORD).any(|&(_, line)| lines.spell(start, line, &[]));
    }
}

impl<'a, 'c> LineLayer<'a, 'c> {
    fn new(spec: &PuzzleSpec, shape: &'a BoardShape, board: &'a mut PartialBoard<'c>) -> Self {
        let steps = Vec::from_iter(spec.rules.directions.steps());
        let (axes, crowding) = (vec![0; shape.cells()], vec![0; shape.cells()]);
        Self { shape, board, uses: vec![0; steps.len()], steps, axes, crowding }
    }

    /// Whether a line has so many tiles before it meets a hole or the edge.
    fn has_room(&self, line: WordLine, length: usize) -> bool {
        let next = |&cell: &usize| self.shape.topology.beside(cell, self.steps[line.direction]);
        let cells = std::iter::successors(Some(line.start), next);
        cells
            .take_while(|&cell| !self.shape.is_hole(CellIndex::new(cell)))
            .nth(length - 1)
            .is_some()
    }

    fn cells(
        &self,
        WordLine { start, direction }: WordLine,
    ) -> impl Iterator<Item = usize> + use<> {
        let (down, across) = self.steps[direction];
        let stride = down * self.shape.topology.columns as isize + across;
        (0..).map(move |at| start.wrapping_add_signed(at * stride))
    }

    fn axis(&self, line: WordLine) -> u8 {
        let (down, across) = self.steps[line.direction];
        1 << ((3 * down + across).abs() - 1)
    }

    /// Each line that can take the word, with the number of tiles that it has already.
    fn open_to(&self, faces: &[Face]) -> impl Iterator<Item = (WordLine, isize)> {
        let rows = self.shape.topology.rows;
        let columns = self.shape.topology.columns;
        let starts = |step: isize, size: usize| match step {
            ..0 => faces.len() - 1..size,
            0 => 0..size,
            1.. => 0..(size + 1).saturating_sub(faces.len()),
        };
        let lines = self.steps.iter().enumerate().flat_map(move |(direction, &(down, across))| {
            starts(down, rows).flat_map(move |row| {
                starts(across, columns)
                    .map(move |column| WordLine { start: row * columns + column, direction })
            })
        });
        lines.filter_map(|line| Some((line, self.crossings(faces, line)?)))
    }

    /// The path of a word that the words on the board spell already, in one of the directions.
    fn along_another(&self, faces: &[Face]) -> Option<Vec<CellIndex>> {
        let face_at = |cell: &CellIndex| &self.board.faces[cell.index()];
        let is_allowed = |path: &Vec<CellIndex>| {
            let after_first = |&step: &Step| self.shape.topology.beside(path[0].index(), step);
            path.get(1).is_none_or(|second| {
                self.steps.iter().any(|step| after_first(step) == Some(second.index()))
            })
        };
        let stretches = || self.board.paths.iter().flat_map(|path| path.windows(faces.len()));
        let forwards = stretches().filter(|cells| cells.iter().map(face_at).eq(faces));
        let backwards = stretches().filter(|cells| cells.iter().rev().map(face_at).eq(faces));
        let backwards = backwards.map(|cells| Vec::from_iter(cells.iter().rev().copied()));
        forwards.map(<[_]>::to_vec).chain(backwards).find(is_allowed)
    }

    fn crossings(&self, faces: &[Face], line: WordLine) -> Option<isize> {
        let mut crossings = 0;
        for (&face, cell) in faces.iter().zip(self.cells(line)) {
            if !self.board.is_empty(CellIndex::new(cell)) {
                let fits = self.board.faces[cell] == face && self.axes[cell] & self.axis(line) == 0;
                crossings += fits.then_some(1)?;
            }
        }
        (crossings < faces.len() as isize).then_some(crossings)
    }

    fn path(&self, line: WordLine, length: usize) -> Vec<CellIndex> {
        self.cells(line).take(length).map(CellIndex::new).collect()
    }

    /// Lays all the tiles that a line lacks, or none. A banned word is excused along `own`.
    fn spell(&mut self, faces: &[Face], line: WordLine, own: &[CellIndex]) -> bool {
        let cells = self.path(line, faces.len()).into_iter().zip(faces);
        let new = Vec::from_iter(cells.filter(|&(cell, _)| self.board.is_empty(cell)));
        let is_laid = new.iter().all(|&(cell, &face)| self.board.lay(cell, face, own));
        new.iter().filter(|_| !is_laid).for_each(|&(cell, _)| self.board.lift(cell));
        is_laid
    }

    fn write(&mut self, faces: &[Face], line: WordLine) -> bool {
        let path = self.path(line, faces.len());
        if !self.spell(faces, line, &path) {
            return false;
        }
        let axis = self.axis(line);
        let (rows, columns) = (self.shape.topology.rows, self.shape.topology.columns);
        let around = |at: usize, end: usize| at.saturating_sub(NEAR)..end.min(at + NEAR + 1);
        for cell in path.iter().map(|cell| cell.index()) {
            self.axes[cell] |= axis;
            for row in around(cell / columns, rows) {
                let near = &mut self.crowding[row * columns..][around(cell % columns, columns)];
                near.iter_mut().for_each(|count| *count += 1);
            }
        }
        self.uses[line.direction] += 1;
        self.board.paths.push(path);
        true
    }
}
