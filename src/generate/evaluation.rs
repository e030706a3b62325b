//! Measuring how far a candidate is from the constraints.

use std::ops::RangeInclusive;

use super::arrangement::Arrangement;
use super::ban_index::Ban;
use super::problem::SearchProblem;
use super::random::Random;
use super::supply::{Face, Supply};
use crate::board::{Board, CellIndex};
use crate::error::Result;
use crate::message::{Count, Message, Setting, message};
use crate::query::spotter;
use crate::search::{Solver, Surveyor, Totals};

/// What one missing letter, one banned word and one useless tile cost. Missing a bound on the
/// totals costs about 10 for each per cent.
const LETTER_COST: u64 = 100;
const BANNED_COST: u64 = 150;
const TILE_COST: u64 = 60;

/// What a candidate has of each thing that is asked for.
#[derive(Clone, Default)]
pub(super) struct Evaluation {
    pub totals: Totals,
    longest: usize,
    lacks_word: bool,
    /// How many banned words were seen, and the ban on one of them.
    banned: usize,
    ban: Option<Ban>,
    /// They are counted only once every other constraint is met.
    useless_tiles: Option<usize>,
    /// The cells to change first: those of a banned word, and those on no word's path.
    pub suspects: Vec<CellIndex>,
    /// Zero exactly when every constraint is met.
    pub cost: u64,
}

/// An arrangement, and what was found in it.
#[derive(Default)]
pub(super) struct Candidate {
    pub arrangement: Arrangement,
    pub evaluation: Evaluation,
}

impl Candidate {
    /// Becomes `other` with one small change, which is still to be evaluated.
    pub(super) fn vary(&mut self, other: &Self, supply: &Supply, random: &mut Random) {
        self.arrangement.vary(&other.arrangement, &other.evaluation.suspects, supply, random);
    }
}

pub(super) struct Evaluator<'a> {
    problem: &'a SearchProblem,
    /// The range to aim for, which is the problem's at first.
    pub word_count: RangeInclusive<u64>,
    solver: Solver,
    /// It finds the avoided words, if the ban index lacks some.
    spotter: Option<Solver>,
    surveyor: Surveyor,
    board: Board,
    /// Whether the totals are wanted even if no constraint needs them.
    always_totals: bool,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(problem: &'a SearchProblem, always_totals: bool) -> Self {
        Self {
            problem,
            word_count: problem.word_count.clone(),
            solver: Solver::new(&problem.dictionary, problem.rules)
                .with_cancel(problem.cancel.clone()),
            spotter: problem.bans.unindexed.as_ref().map(|avoid| spotter(avoid, problem.rules)),
            surveyor: Surveyor::default(),
            board: Board::empty(problem.dictionary.language()),
            always_totals,
        }
    }

    /// Whether these tiles spell an avoided word that the ban index lacks.
    pub(super) fn spells_unindexed_word(&mut self, faces: &[Face]) -> Result<bool> {
        let Some(spotter) = &mut self.spotter else { return Ok(false) };
        self.problem.supply.show(faces, self.problem.shape.topology.columns, &mut self.board);
        Ok(spotter.totals(&self.board)?.count > 0)
    }

    pub(super) fn evaluate(&mut self, candidate: &mut Candidate) -> Result<()> {
        let Candidate { arrangement, evaluation } = candidate;
        let problem = self.problem;
        let needs_totals =
            self.always_totals || problem.limits_totals() || self.word_count != problem.word_count;
        let may_lack_word =
            problem.needs_word && !problem.short_words.sees_one(problem, &arrangement.faces)?;
        let needs_words = problem.longest > 0 || problem.all_tiles || may_lack_word;
        if needs_totals || needs_words || self.spotter.is_some() {
            problem.supply.show(
                &arrangement.faces,
                problem.shape.topology.columns,
                &mut self.board,
            );
        }
        self.find_banned_words(arrangement, evaluation)?;
        if problem.longest > 0 {
            let solution = self.solver.list(&self.board)?;
            evaluation.totals = solution.totals();
            evaluation.longest = solution.words().map(|word| word.letters()).max().unwrap_or(0);
        } else if needs_totals {
            evaluation.totals = self.solver.totals(&self.board)?;
        }
        evaluation.lacks_word = may_lack_word && !self.solver.has_word(&self.board)?;
        evaluation.useless_tiles = None;
        evaluation.cost =
            self.shortfalls(evaluation).iter().fold(0, |sum: u64, &cost| sum.saturating_add(cost));
        if problem.all_tiles {
            if evaluation.cost == 0 {
                self.find_useless_tiles(evaluation)?;
            }
            evaluation.cost = evaluation.cost.saturating_add(
                TILE_COST * evaluation.useless_tiles.unwrap_or(problem.shape.cells()) as u64,
            );
        }
        Ok(())
    }

    fn find_banned_words(
        &mut self,
        arrangement: &mut Arrangement,
        evaluation: &mut Evaluation,
    ) -> Result<()> {
        let Arrangement { faces, unchecked, .. } = arrangement;
        unchecked.sort_unstable();
        unchecked.dedup();
        evaluation.ban = None;
        unchecked.retain(|&cell| {
            let ban = self.problem.ban_through(faces, cell);
            evaluation.ban = evaluation.ban.or(ban);
            ban.is_some()
        });
        evaluation.banned = unchecked.len();
        evaluation.suspects.clone_from(unchecked);
        if let Some(spotter) = &mut self.spotter {
            for word in spotter.solve(&self.board)?.words() {
                evaluation.banned += 1;
                evaluation.ban = Some(Ban::Avoided);
                evaluation.suspects.extend(word.cells());
            }
        }
        Ok(())
    }

    fn find_useless_tiles(&mut self, evaluation: &mut Evaluation) -> Result<()> {
        let mut useful: Vec<_> =
            (0..self.board.cell_count()).map(|cell| self.board.tile_at(cell).is_hole()).collect();
        let solution = self.solver.solve(&self.board)?;
        for &cell in solution.words().flat_map(|word| word.cells()) {
            useful[cell.index()] = true;
        }
        if self.problem.is_familiar_only && useful.contains(&false) {
            self.surveyor.prepare(&self.board, &self.problem.rules);
            let words = solution.words().map(|word| word.text());
            let counts = self.surveyor.count_tiles(&self.board, &self.problem.rules, words)?;
            useful.iter_mut().zip(counts).for_each(|(useful, count)| *useful |= count.uses > 0);
        }
        evaluation
            .suspects
            .extend(CellIndex::all(useful.len()).filter(|cell| !useful[cell.index()]));
        evaluation.useless_tiles = Some(evaluation.suspects.len());
        Ok(())
    }

    fn shortfalls(&self, evaluation: &Evaluation) -> [u64; 4] {
        [
            match evaluation.lacks_word {
                true => LETTER_COST,
                false => distance(evaluation.totals.count as u64, &self.word_count),
            },
            distance(evaluation.totals.score, &self.problem.score),
            LETTER_COST * self.problem.longest.saturating_sub(evaluation.longest) as u64,
            BANNED_COST * evaluation.banned as u64,
        ]
    }

    /// Names each constraint that the nearest candidate failed.
    pub(super) fn explain(&self, nearest: &Evaluation) -> Message {
        let failures = [
            (
                message!(Setting::WordCount),
                format!(" has {}", Count::of(nearest.totals.count, "word")),
            ),
            (message!(Setting::Score), format!(" scores {}", nearest.totals.score)),
            (
                message!(Setting::Longest),
                format!("'s longest word has {}", Count::of(nearest.longest, "letter")),
            ),
            (
                message!(self.problem.bans.setting_behind(nearest.ban)),
                " spells such a word".to_owned(),
            ),
        ];
        let failed = failures
            .into_iter()
            .zip(self.shortfalls(nearest))
            .filter(|(_, cost)| *cost > 0)
            .map(|(failure, _)| failure);
        let useless = nearest.useless_tiles.map(|count| {
            (message!(Setting::AllTiles), format!(" has {}", Count::of(count, "useless tile")))
        });
        let clauses = failed
            .chain(useless)
            .map(|(setting, found)| message!(setting, " (the nearest board", found, ")"));
        clauses.reduce(|all, next| message!(all, " and ", next)).unwrap_or_default()
    }
}

/// How far a value is from a range, in thousandths of the bound that it misses, rounded up. Far below a bound the scale is
/// logarithmic, so that the search still feels a slope there.
fn distance(value: u64, range: &RangeInclusive<u64>) -> u64 {
    let (near, far) = match value {
        _ if value < *range.start() => (value, *range.start()),
        _ if value > *range.end() => (*range.end(), value),
        _ => return 0,
    };
    let near = u128::from(near) + 10;
    let far = u128::from(far) + 10;
    let doublings = (far / near).ilog2();
    let rest = (1000 * (far - (near << doublings))).div_ceil(near << doublings);
    1000 * u64::from(doublings) + rest as u64
}
