//! Branch and bound within one part.

use super::classes::LetterRange;
use super::estimate::Sampler;
use super::problem::{Find, Problem, check_count};
use super::terms::{Term, TermLister};
use super::tree::{Arena, Node, TreeBuilder};
use crate::board::Board;
use crate::error::Result;
use crate::generate::Face;
use crate::search::Solver;

/// With its spare, its share of the tree and of the merges, a term takes some 50 bytes.
const MOST_TERMS: usize = 14_000_000;

/// One thread's search. It keeps its memory from one part to the next.
pub(super) struct Search<'a> {
    problem: &'a Problem,
    go_on: &'a dyn Fn() -> Result<()>,
    pub most_terms: usize,
    terms: Vec<Term>,
    builder: TreeBuilder,
    arena: Arena,
    solver: Solver,
    board: Board,
    /// The part's range for each cell, and the letters that are fixed so far, in reading order.
    part: Vec<LetterRange>,
    faces: Vec<Face>,
    finds: Vec<Find>,
    /// It skips nothing, except in an estimate.
    sampler: Sampler,
}

impl<'a> Search<'a> {
    /// `go_on` is asked often, and ends the search by failing.
    pub(super) fn new(problem: &'a Problem, go_on: &'a dyn Fn() -> Result<()>) -> Self {
        Self {
            problem,
            go_on,
            most_terms: MOST_TERMS,
            terms: Vec::new(),
            builder: TreeBuilder::default(),
            arena: Arena::default(),
            solver: Solver::new(&problem.dictionary, problem.rules),
            board: Board::empty(problem.dictionary.language()),
            part: Vec::new(),
            faces: vec![0; problem.layout.cells.len()],
            finds: Vec::new(),
            sampler: Sampler::start(0, 0),
        }
    }

    /// The part's boards that score enough, each turned so that its letters sort first.
    pub(super) fn run(&mut self, part: usize) -> Result<Vec<Find>> {
        self.part = self.problem.ranges(part);
        let mut ranges =
            Vec::from_iter(self.problem.layout.cells.iter().map(|&cell| self.part[cell]));
        self.within(&mut ranges)?;
        Ok(std::mem::take(&mut self.finds))
    }

    /// The seconds that [`Self::run`] would take, on average.
    pub(super) fn sample(&mut self, part: usize) -> Result<f64> {
        self.sampler = Sampler::start(part, self.problem.sampled_cells());
        self.run(part)?;
        Ok(self.sampler.seconds())
    }

    /// Searches the boards of these ranges, which are by level, in as many pieces as memory needs.
    fn within(&mut self, ranges: &mut [LetterRange]) -> Result<()> {
        (self.go_on)()?;
        let Problem { patterns, layout, classes, .. } = self.problem;
        let first_cut = |(level, &range)| Some((level, classes.halves(range)?));
        let Some((level, halves)) = ranges.iter().enumerate().find_map(first_cut) else {
            for (&cell, range) in layout.cells.iter().zip(ranges) {
                self.faces[cell] = classes.letter(range.class, range.first);
            }
            return self.score();
        };
        let neighbours = &layout.neighbours;
        let lister =
            TermLister { patterns, neighbours, ranges, most: self.most_terms, go_on: self.go_on };
        if lister.list(&mut self.terms)? {
            let root = self.builder.build(
                &mut self.terms,
                ranges.len(),
                &patterns.points,
                &mut self.arena,
            );
            return self.branch(root, ranges, 0);
        }
        // Most terms use the first cells, so few are listed for both halves.
        let whole = ranges[level];
        for half in halves {
            ranges[level] = half;
            self.within(ranges)?;
        }
        ranges[level] = whole;
        Ok(())
    }

    /// Tries each letter at `level`. The cells before it are fixed, and merged into `node`.
    fn branch(&mut self, node: Node, ranges: &[LetterRange], level: usize) -> Result<()> {
        (self.go_on)()?;
        let Problem { classes, layout, target, .. } = self.problem;
        let Some(&range) = ranges.get(level) else { return self.score() };
        for digit in range.digits() {
            let Some(begun) = self.sampler.begin(level) else { continue };
            if let Some(rest) = self.arena.fix(node, digit, level + 1, *target) {
                self.faces[layout.cells[level]] = classes.letter(range.class, digit);
                self.branch(rest, ranges, level + 1)?;
            }
            self.sampler.end(level, begun);
        }
        Ok(())
    }

    /// Even one board's bound counts a word again on other cells, so the solver has the last word.
    fn score(&mut self) -> Result<()> {
        let Problem { layout, classes, supply, at_least, .. } = self.problem;
        let faces = &self.faces;
        let images = layout.symmetries.iter().map(|image| image.iter().map(|&cell| faces[cell]));
        // A symmetric part holds several images of a board, of which the first stands for all.
        let mut earlier = images.clone().filter(|image| image.clone().lt(faces.iter().copied()));
        if earlier
            .any(|image| image.zip(&self.part).all(|(face, &range)| classes.holds(range, face)))
        {
            return Ok(());
        }
        supply.show(faces, layout.columns, &mut self.board);
        let score = self.solver.totals(&self.board)?.score;
        if score >= *at_least {
            let faces = images.map(Vec::from_iter).min().expect("there is the board itself");
            self.finds.push(Find { score, faces });
        }
        check_count(self.finds.len())
    }
}
