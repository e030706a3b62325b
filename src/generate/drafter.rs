//! Finding one board that meets the constraints.
//!
//! Every number and every random draw here decides which board a seed gives. That is promised
//! to be the same on every machine, so none of it uses floating point. A plain roll is promised to
//! be the same in every release too.
//!
//! Plain drafts are rolled whole and then mended. *Careful* ones lay each tile so that nothing
//! unwanted is spelled, and place the included words one by one. They are for the recipes whose
//! boards the plain way does not fix, and for any board that it fails to find.

use gridlex_base::prelude::*;
use web_time::Instant;

use super::canvas::Canvas;
use super::draft::Draft;
use super::inspector::{Candidate, Findings, Inspector};
use super::lookout::{Ban, Lookout};
use super::placement::Pin;
use super::plan::{Plan, unmet};
use super::random::{Purpose, Random};
use crate::error::{Error, ErrorKind, Result};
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
const MAX_CHOICES: usize = 32;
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
    is_careful: bool,
    /// What last stood in the way of placing the words.
    obstacle: Option<Ban>,
    /// Of how many paths each word takes the best in a careful draft. It grows with each failure.
    choices: usize,
}

impl<'a> Drafter<'a> {
    pub(super) fn new(plan: &'a Plan, always_totals: bool, deadline: Option<Instant>) -> Self {
        let inspector = Inspector::new(plan, always_totals);
        Self { plan, deadline, inspector, is_careful: plan.is_careful, obstacle: None, choices: 1 }
    }

    /// Runs `search`, and if that finds nothing, runs it again with careful drafts. Under a time
    /// limit it does not, since which board it gave would depend on the clock.
    pub(super) fn persist(
        &mut self,
        search: impl Fn(&mut Self) -> Result<Outcome>,
    ) -> Result<Outcome> {
        match search(self) {
            Err(error)
                if error.kind() == ErrorKind::Unmet
                    && self.could_take_care()
                    && self.deadline.is_none() =>
            {
                self.is_careful = true;
                let outcome = search(self);
                self.is_careful = false;
                outcome
            }
            outcome => outcome,
        }
    }

    fn could_take_care(&self) -> bool {
        !self.is_careful && (self.plan.avoid.is_some() || !self.plan.include.is_empty())
    }

    fn lookout(&self) -> Result<Option<&'a Lookout>> {
        if self.is_careful { self.plan.lookout() } else { Ok(None) }
    }

    pub(super) fn roll(&self, draft: &mut Draft, pins: &[Pin], random: &mut Random) -> Result<()> {
        let Plan { shape, supply, .. } = self.plan;
        draft.roll(pins, shape, supply, random);
        if let Some(lookout) = self.lookout()? {
            draft.clean(supply, random, |faces, cell| {
                lookout.offence(shape.geometry, faces, cell, &|_, _| false).is_some()
            });
        }
        Ok(())
    }

    pub(super) fn inspect(&mut self, candidate: &mut Candidate) -> Result<()> {
        self.inspector.inspect(candidate, self.lookout()?)
    }

    pub(super) fn run(&mut self, random: &mut Random) -> Result<Outcome> {
        let (plan, cells) = (self.plan, self.plan.shape.tiles() as u64);
        let mut effort = 0;
        self.choices = 1;
        let mut steps = STEPS_PER_CELL * cells;
        let mut nearest = None::<Findings>;
        let mut current = Candidate::default();
        let mut next = Candidate::default();
        while !self.is_spent(effort) {
            plan.cancel.check()?;
            let plants = plan.longest >= PLANTED_LENGTH
                || plan.longest > 0 && nearest.is_some() && random.below(2) == 0;
            let placements = if self.is_careful {
                1 + ((3 + self.choices) * plan.include.len()) as u64
            } else {
                1
            };
            effort +=
                if plants || !plan.include.is_empty() { PLACEMENT_EFFORT * placements } else { 0 };
            let Some(pins) = self.pins(plants, random)? else { continue };
            for step in 0..if pins.len() < plan.shape.tiles() { FAIR_ROLLS + steps } else { 1 } {
                let allowance = if step < FAIR_ROLLS {
                    self.roll(&mut next.draft, &pins, random)?;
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
                self.inspect(&mut next)?;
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
        if self.is_careful {
            let mut canvas = Canvas::new(&plan.shape, self.lookout()?);
            let pins = plan.placement().place_in_turn(&words, self.choices, &mut canvas, random);
            self.choices = (self.choices + usize::from(pins.is_none())).min(MAX_CHOICES);
            self.obstacle = canvas.last_ban.or(self.obstacle);
            return Ok(pins);
        }
        let Some(pins) = plan.placement().place(&words, random) else { return Ok(None) };
        let mut faces = Vec::new();
        plan.shape.clear(&mut faces);
        pins.iter().for_each(|pin| faces[pin.cell as usize] = pin.face);
        let spoiler = self.inspector.spoiler(&faces)?;
        self.obstacle = spoiler.or(self.obstacle);
        Ok(spoiler.is_none().then_some(pins))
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
            None if !plan.include.is_empty() && self.obstacle.is_some() && self.words_fit() => {
                let cause =
                    " (the included words fit, but always spelled such a word between them)";
                message!(plan.setting_behind(self.obstacle), cause)
            }
            None if !plan.include.is_empty() => {
                message!(Setting::Include, " (the words could not all be placed)")
            }
            None if plan.longest > 0 => {
                message!(Setting::Longest, " (no word that long could be placed)")
            }
            None => message!(Setting::TimeLimit),
        };
        let time = match self.deadline.is_some() && self.could_take_care() {
            true => {
                message!("leave out ", Setting::TimeLimit, ", which allows another way to search")
            }
            false => message!("allow more ", Setting::TimeLimit),
        };
        let fix =
            message!("loosen it, change ", Setting::Size, " or ", Setting::Dice, ", or ", time);
        unmet(message!("no board was found that meets ", constraint, "; ", fix))
    }

    /// Whether the included words can be placed if no word is unwanted.
    fn words_fit(&self) -> bool {
        const TRIALS: usize = 30;
        let words: Vec<_> = self.plan.include.iter().map(String::as_str).collect();
        let (placement, mut random) = (self.plan.placement(), Random::new(0, Purpose::Pilot, 0, 0));
        (0..TRIALS).any(|_| {
            placement
                .place_in_turn(
                    &words,
                    MAX_CHOICES,
                    &mut Canvas::new(&self.plan.shape, None),
                    &mut random,
                )
                .is_some()
        })
    }
}
