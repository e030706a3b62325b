//! Finding one board that meets the constraints.
//!
//! Every number and every random draw here decides which board a seed gives. That is promised
//! never to change, so none of it may be tuned, and none of it uses floating point.

use web_time::Instant;

use super::draft::Draft;
use super::inspector::{Candidate, Findings, Inspector};
use super::placement::Pin;
use super::plan::{Plan, unmet};
use super::random::Random;
use crate::error::{Error, Result};
use crate::message::{Setting, message};

/// Fair rolls come first, so that an easy wish gets a board as the dice would give it.
const FAIR_ROLLS: u64 = 16;
/// The first local search takes this many steps a cell, and each later one half as many more.
const STEPS_PER_CELL: u64 = 40;
const MAX_STEPS_PER_CELL: u64 = 2_000;
/// A step may raise the cost by a few times this.
const TOLERANCE: u64 = 12;
/// The drafts allowed for one board, times its cells.
const EFFORT: u64 = 3_200_000;
/// What one try at placing words counts as, in drafts.
const PLACEMENT_EFFORT: u64 = 8;
/// Words of this length are too rare to wait for, so one is planted from the start.
const PLANTED_LENGTH: usize = 11;

pub(super) struct Outcome {
    pub draft: Draft,
    pub findings: Findings,
    /// How many drafts it took.
    pub effort: u64,
}

pub(super) struct Drafter<'a> {
    pub plan: &'a Plan,
    pub inspector: Inspector<'a>,
    /// If there is one, it replaces the fixed effort.
    deadline: Option<Instant>,
}

impl<'a> Drafter<'a> {
    pub(super) fn new(plan: &'a Plan, always_totals: bool, deadline: Option<Instant>) -> Self {
        Self { plan, deadline, inspector: Inspector::new(plan, always_totals) }
    }

    pub(super) fn run(&mut self, random: &mut Random) -> Result<Outcome> {
        let (plan, cells) = (self.plan, self.plan.shape.tiles() as u64);
        let mut effort = 0;
        let mut steps = STEPS_PER_CELL * cells;
        let mut nearest = None::<Findings>;
        let mut current = Candidate::default();
        let mut next = Candidate::default();
        while !self.is_spent(effort) {
            plan.cancel.check()?;
            let plants = plan.longest >= PLANTED_LENGTH
                || plan.longest > 0 && nearest.is_some() && random.below(2) == 0;
            effort += if plants || !plan.include.is_empty() { PLACEMENT_EFFORT } else { 0 };
            let Some(pins) = self.pins(plants, random)? else { continue };
            for step in 0..if pins.len() < plan.shape.tiles() { FAIR_ROLLS + steps } else { 1 } {
                let allowance = if step < FAIR_ROLLS {
                    next.draft.roll(&pins, &plan.shape, &plan.supply, random);
                    0
                } else {
                    next.draft.vary(
                        &current.draft,
                        &current.findings.suspects,
                        &plan.supply,
                        random,
                    );
                    TOLERANCE * random.geometric()
                };
                self.inspector.inspect(&next.draft.faces, &mut next.findings)?;
                effort += 1;
                if next.findings.cost == 0 {
                    return Ok(Outcome { draft: next.draft, findings: next.findings, effort });
                }
                if nearest.as_ref().is_none_or(|nearest| next.findings.cost < nearest.cost) {
                    nearest = Some(next.findings.clone());
                }
                if step == 0
                    || next.findings.cost <= current.findings.cost.saturating_add(allowance)
                {
                    std::mem::swap(&mut current, &mut next);
                }
                if self.is_spent(effort) {
                    break;
                }
            }
            steps = (steps + steps / 2).min(MAX_STEPS_PER_CELL * cells);
        }
        Err(self.failure(nearest.as_ref()))
    }

    /// One try at placing the included words, and perhaps a long one, so that they spell nothing avoided.
    pub(super) fn pins(
        &mut self,
        plants_long_word: bool,
        random: &mut Random,
    ) -> Result<Option<Vec<Pin>>> {
        let plan = self.plan;
        let mut words: Vec<_> = plan.include.iter().map(String::as_str).collect();
        if plants_long_word
            && words.first().is_none_or(|word| crate::text::letter_count(word) < plan.longest)
        {
            words.insert(0, plan.dictionary.table()?.word(*random.pick(&plan.long_words) as usize));
        }
        if words.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let Some(pins) = plan.placement().place(&words, random) else { return Ok(None) };
        let mut faces = Vec::new();
        plan.shape.clear(&mut faces);
        pins.iter().for_each(|pin| faces[pin.cell as usize] = pin.face);
        Ok((!self.inspector.is_spoiled(&faces)?).then_some(pins))
    }

    /// A time limit replaces the fixed effort. It decides only whether a board is found, not which.
    fn is_spent(&self, effort: u64) -> bool {
        let rules = &self.plan.rules;
        let slowness =
            if rules.reuse || rules.scoring.values_tiles() || self.plan.shape.cells() > 64 {
                8
            } else {
                1
            };
        match self.deadline {
            Some(deadline) => Instant::now() >= deadline,
            None => {
                effort > 2 * FAIR_ROLLS + EFFORT / slowness / self.plan.shape.tiles().max(16) as u64
            }
        }
    }

    pub(super) fn failure(&self, nearest: Option<&Findings>) -> Error {
        let plan = self.plan;
        let constraint = match nearest {
            Some(nearest) => self.inspector.explain(nearest),
            None if !plan.include.is_empty() => {
                message!(Setting::Include, " (the words could not all be placed)")
            }
            None if plan.longest > 0 => {
                message!(Setting::Longest, " (no word that long could be placed)")
            }
            None => message!(Setting::TimeLimit),
        };
        let fix = message!(
            "loosen it, change ",
            Setting::Size,
            " or ",
            Setting::Dice,
            ", or allow more ",
            Setting::TimeLimit
        );
        unmet(message!("no board was found that meets ", constraint, "; ", fix))
    }
}
