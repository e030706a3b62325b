//! Measuring how far a draft is from the constraints.

use std::ops::RangeInclusive;

use super::draft::{Draft, show};
use super::lookout::{Ban, Lookout};
use super::plan::Plan;
use super::supply::Face;
use crate::board::Board;
use crate::error::Result;
use crate::message::{Count, Message, Setting, message};
use crate::query::spotter;
use crate::search::{Solver, Surveyor, Totals};

/// What one missing letter, one avoided word and one useless tile cost. Missing a bound on the
/// totals costs about 10 for each per cent.
const LETTER_COST: u64 = 100;
const AVOIDED_COST: u64 = 150;
const TILE_COST: u64 = 60;

/// What a draft has of each thing that is asked for.
#[derive(Clone, Default)]
pub(super) struct Findings {
    pub totals: Totals,
    longest: usize,
    /// The unwanted words, or on a careful draft the tiles that complete one, and the ban on some.
    avoided: usize,
    ban: Option<Ban>,
    /// Worked out only once all else is right.
    useless_tiles: Option<usize>,
    /// Cells that spell an avoided word or lie on no word's path.
    pub suspects: Vec<u32>,
    /// Zero exactly when every constraint is met.
    pub cost: u64,
}

/// A draft, and what was found in it.
#[derive(Default)]
pub(super) struct Candidate {
    pub draft: Draft,
    pub findings: Findings,
}

pub(super) struct Inspector<'a> {
    plan: &'a Plan,
    word_count: RangeInclusive<u64>,
    solver: Solver,
    spotter: Option<Solver>,
    surveyor: Surveyor,
    board: Board,
    /// Whether the totals are wanted even if no constraint needs them.
    always_totals: bool,
}

impl<'a> Inspector<'a> {
    pub(super) fn new(plan: &'a Plan, always_totals: bool) -> Self {
        Self {
            plan,
            word_count: plan.word_count.clone(),
            solver: Solver::new(&plan.dictionary, plan.rules).with_cancel(plan.cancel.clone()),
            spotter: plan.avoid.as_ref().map(|avoid| spotter(avoid, plan.rules)),
            surveyor: Surveyor::default(),
            board: Board::empty(plan.dictionary.language()),
            always_totals,
        }
    }

    /// Replaces the plan's range of word counts.
    pub(super) fn aim_for(&mut self, word_count: RangeInclusive<u64>) {
        self.word_count = word_count;
    }

    /// The ban on some word that these tiles spell, whatever fills the holes.
    pub(super) fn spoiler(&mut self, faces: &[Face]) -> Result<Option<Ban>> {
        let Some(spotter) = &mut self.spotter else { return Ok(None) };
        show(faces, self.plan.shape.geometry.columns, &self.plan.supply, &mut self.board);
        Ok(spotter.list(&self.board)?.words().next().and_then(|word| self.plan.ban_on(word.text())))
    }

    /// A careful draft has a `lookout`, and nothing unwanted that does not use a free tile.
    pub(super) fn inspect(
        &mut self,
        Candidate { draft, findings }: &mut Candidate,
        lookout: Option<&Lookout>,
    ) -> Result<()> {
        let faces = &draft.faces;
        let plan = self.plan;
        let needs_totals =
            self.always_totals || plan.limits_totals() || self.word_count != plan.word_count;
        if needs_totals || plan.longest > 0 || plan.all_tiles || plan.avoid.is_some() {
            show(faces, plan.shape.geometry.columns, &plan.supply, &mut self.board);
        }
        findings.suspects.clear();
        if let Some(lookout) = lookout {
            for &cell in &draft.free {
                if let Some(ban) = lookout.offence(plan.shape.geometry, faces, cell, &|_, _| false)
                {
                    findings.ban = Some(ban);
                    findings.suspects.push(cell);
                }
            }
            findings.avoided = findings.suspects.len();
        } else if let Some(spotter) = &mut self.spotter {
            let spotted = spotter.solve(&self.board)?;
            findings.avoided = spotted.totals().count;
            findings.ban = spotted.words().next().and_then(|word| plan.ban_on(word.text()));
            findings.suspects.extend(spotted.words().flat_map(|word| word.cells()));
        }
        if plan.longest > 0 {
            let solution = self.solver.list(&self.board)?;
            findings.totals = solution.totals();
            findings.longest = solution.words().map(|word| word.letters()).max().unwrap_or(0);
        } else if needs_totals {
            findings.totals = self.solver.totals(&self.board)?;
        }
        findings.useless_tiles = None;
        findings.cost =
            self.shortfalls(findings).iter().fold(0, |sum: u64, &cost| sum.saturating_add(cost));
        if plan.all_tiles {
            if findings.cost == 0 {
                self.find_useless_tiles(findings)?;
            }
            findings.cost = findings
                .cost
                .saturating_add(TILE_COST * findings.useless_tiles.unwrap_or(faces.len()) as u64);
        }
        Ok(())
    }

    fn find_useless_tiles(&mut self, findings: &mut Findings) -> Result<()> {
        let mut useful: Vec<_> =
            (0..self.board.cell_count()).map(|cell| self.board.tile_at(cell).is_hole()).collect();
        let solution = self.solver.solve(&self.board)?;
        for &cell in solution.words().flat_map(|word| word.cells()) {
            useful[cell as usize] = true;
        }
        if self.plan.is_familiar_only && useful.contains(&false) {
            self.surveyor.prepare(&self.board, &self.plan.rules);
            let words = solution.words().map(|word| word.text());
            let counts = self.surveyor.count_tiles(&self.board, &self.plan.rules, words)?;
            useful.iter_mut().zip(counts).for_each(|(useful, count)| *useful |= count.uses > 0);
        }
        findings
            .suspects
            .extend((0..).zip(useful).filter(|&(_, useful)| !useful).map(|(cell, _)| cell));
        findings.useless_tiles = Some(findings.suspects.len());
        Ok(())
    }

    fn shortfalls(&self, findings: &Findings) -> [u64; 4] {
        [
            distance(findings.totals.count as u64, &self.word_count),
            distance(findings.totals.score, &self.plan.score),
            LETTER_COST * self.plan.longest.saturating_sub(findings.longest) as u64,
            AVOIDED_COST * findings.avoided as u64,
        ]
    }

    /// Names each constraint that the nearest draft failed.
    pub(super) fn explain(&self, nearest: &Findings) -> Message {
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
            (message!(self.plan.setting_behind(nearest.ban)), " spells such a word".to_owned()),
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

/// In thousandths of the bound that is missed, rounded up. Far below a bound the scale is
/// logarithmic, so that the search still feels a slope there.
fn distance(value: u64, range: &RangeInclusive<u64>) -> u64 {
    let (near, far) = match value {
        _ if value < *range.start() => (value, *range.start()),
        _ if value > *range.end() => (*range.end(), value),
        _ => return 0,
    };
    let (near, far) = (u128::from(near) + 10, u128::from(far) + 10);
    let doublings = (far / near).ilog2();
    let rest = (1000 * (far - (near << doublings))).div_ceil(near << doublings);
    1000 * u64::from(doublings) + rest as u64
}
