//! Which changes of a board are worth scoring. On a good board nearly every change of a vowel to a
//! consonant is ruinous, and so is nearly every rare letter, so the hunt learns to pass over them.

use crate::generate::random::Random;
use crate::generate::supply::Face;

/// Larger alphabets share these.
const TRACKED_FACES: usize = 64;
/// A change *holds up* if it loses less than this share of one cell's part of the value.
const SMALL_LOSS: f64 = 0.75;
/// Each trial counts for this much less than the next of its kind.
const FADING: f64 = 0.998;
/// Even the worst kind of change is tried this often.
const LEAST_CHANCE: f64 = 0.01;

/// A kind of change: one tile for another, or two that swap.
#[derive(Clone, Copy)]
pub(super) struct Change(usize);

impl Change {
    pub(super) fn new(old: Face, new: Face, is_swap: bool) -> Self {
        let (old, new) = (old as usize % TRACKED_FACES, new as usize % TRACKED_FACES);
        let (first, second) = if is_swap { (old.min(new), old.max(new)) } else { (old, new) };
        Self((first * TRACKED_FACES + second) * 2 + usize::from(is_swap))
    }

    pub(super) fn between(old: &[Face], new: &[Face]) -> Option<Self> {
        let mut changed = old.iter().zip(new).filter(|(old, new)| old != new);
        let (&old, &new) = changed.next()?;
        Some(Self::new(old, new, changed.next().is_some()))
    }
}

pub(super) struct Prospects {
    /// For each kind of change, how often it has held up and how often it was tried.
    trials: Vec<(f64, f64)>,
    /// The share of its value that a board keeps through a change that holds up.
    kept_share: f64,
}

impl Prospects {
    pub(super) fn new(cells: usize) -> Self {
        let trials = vec![(1.0, 2.0); 2 * TRACKED_FACES * TRACKED_FACES];
        Self { trials, kept_share: 1.0 - SMALL_LOSS / cells as f64 }
    }

    /// It always is if it holds up at `good_rate` or more, and less often in step with its own.
    pub(super) fn is_worth_trying(
        &self,
        change: Change,
        good_rate: f64,
        random: &mut Random,
    ) -> bool {
        let (held, tried) = self.trials[change.0];
        random.fraction() < (held / tried / good_rate).max(LEAST_CHANCE)
    }

    pub(super) fn learn(&mut self, change: Change, before: f64, after: f64) {
        let (held, tried) = &mut self.trials[change.0];
        *held = *held * FADING + f64::from(after >= before * self.kept_share);
        *tried = *tried * FADING + 1.0;
    }
}
