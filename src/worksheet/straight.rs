//! Laying words in straight lines, which may cross but never run along one another.

use std::cmp::Reverse;

use super::message;
use super::spec::PuzzleSpec;
use crate::board::CellIndex;
use crate::generate::{BoardShape, Face, PartialBoard, Random};
use crate::rules::Step;

/// From this try on, words cross as much as they can, whatever that does to the mix of directions.
const FIRST_TIGHT_ATTEMPT: usize = 8;
/// A line's merit has a random part below this, so that puzzles differ.
const JITTER: usize = 64;
/// The merit of a line through the message's weak spot.
const FOR_HIDING: isize = 150;
/// How many of its best lines a word tries.
const LINES_PER_WORD: usize = 30;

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
}

pub(super) fn lay(
    spec: &PuzzleSpec,
    shape: &BoardShape,
    order: &[usize],
    attempt: usize,
    board: &mut PartialBoard,
    random: &mut Random,
) -> bool {
    let steps = Vec::from_iter(spec.rules.directions.steps());
    let uses = vec![0; steps.len()];
    let axes = vec![0; shape.cells()];
    let mut lines = LineLayer { shape, board, steps, uses, axes };
    let is_tight = attempt >= FIRST_TIGHT_ATTEMPT;
    let for_crossing = if is_tight { 200 } else { 10 };
    let against_use = if is_tight { 4 } else { 48 };
    order.iter().all(|&word| {
        let faces = &spec.words[word].faces;
        // A pupil who found this word within a longer one would leave over the wrong letters.
        if let Some(path) = spec.message.as_ref().and_then(|_| lines.along_another(faces)) {
            lines.board.paths.push(path);
            return true;
        }
        let secret = spec.message.as_ref();
        let spot = secret.map(|secret| message::weak_spot(secret.faces.len(), lines.board));
        let mut ranked = Vec::new();
        for (line, crossings) in lines.open_to(faces) {
            let mut cells = lines.cells(line).take(faces.len());
            let hides = spot.as_ref().is_some_and(|spot| cells.any(|cell| spot.contains(&cell)));
            let merit = for_crossing * crossings - against_use * lines.uses[line.direction]
                + FOR_HIDING * isize::from(hides);
            ranked.push((Reverse(merit + random.below(JITTER) as isize), line));
        }
        ranked.sort_by_key(|&(merit, _)| merit);
        lines.board.effort += shape.cells() * lines.steps.len() / 32;
        ranked.iter().take(LINES_PER_WORD).any(|&(_, line)| lines.write(faces, line))
    })
}

impl LineLayer<'_, '_> {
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
        let starts = self.board.paths.iter().flatten().map(|&cell| cell.index());
        let lines = starts.flat_map(|start| {
            (0..self.steps.len()).map(move |direction| WordLine { start, direction })
        });
        let lines = lines.filter(|line| self.board.faces[line.start] == faces[0]);
        let mut paths = lines
            .map(|line| Vec::from_iter(self.cells(line).take(faces.len()).map(CellIndex::new)));
        paths.find(|path| {
            self.board.paths.iter().any(|own| path.iter().all(|cell| own.contains(cell)))
                && path
                    .iter()
                    .zip(faces)
                    .all(|(&cell, &face)| self.board.faces[cell.index()] == face)
        })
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

    fn write(&mut self, faces: &[Face], line: WordLine) -> bool {
        let path: Vec<_> = self.cells(line).take(faces.len()).map(CellIndex::new).collect();
        let new: Vec<_> =
            path.iter().zip(faces).filter(|&(&cell, _)| self.board.is_empty(cell)).collect();
        if !new.iter().all(|&(&cell, &face)| self.board.lay(cell, face, &path)) {
            new.iter().for_each(|&(&cell, _)| self.board.lift(cell));
            return false;
        }
        let axis = self.axis(line);
        path.iter().for_each(|&cell| self.axes[cell.index()] |= axis);
        self.uses[line.direction] += 1;
        self.board.paths.push(path);
        true
    }
}
