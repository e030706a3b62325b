//! The one place that says which algorithms may take a search, and on which instructions.

use super::cpu::Cpu;
use super::engine::Engine;
use super::features::Features;
use super::{kernel, sieve, sweep, walk};

/// A way to search. A solver tries them in this order, and any but the walk may give a board up.
#[derive(Clone, Copy)]
pub(super) enum Algorithm {
    Sweep,
    Kernel,
    Sieve,
    Walk,
}

/// A public [`Engine`] names algorithms and instructions at once. This holds the two apart.
#[derive(Clone, Copy)]
pub(super) struct EngineChoice {
    /// The instructions for the sweep and the kernel, unless only the walk may run.
    pub cpu: Option<Cpu>,
    /// Whether the solver is free to use whatever it expects to be fastest.
    pub is_automatic: bool,
}

impl EngineChoice {
    /// `None` if this processor cannot run the engine.
    pub(super) fn of(engine: Engine) -> Option<Self> {
        let cpu = if engine == Engine::Walk { None } else { Some(Cpu::choose(engine)?) };
        Some(Self { cpu, is_automatic: engine == Engine::Auto })
    }

    /// Whether the algorithm may run, and handles all that a search needs.
    #[inline(always)]
    pub(super) fn allows(self, algorithm: Algorithm, needs: Features) -> bool {
        match algorithm {
            Algorithm::Sweep => self.cpu.is_some() && sweep::HANDLES.cover(needs),
            Algorithm::Kernel => self.cpu.is_some() && kernel::HANDLES.cover(needs),
            Algorithm::Sieve => self.is_automatic && sieve::HANDLES.cover(needs),
            Algorithm::Walk => walk::HANDLES.cover(needs),
        }
    }
}
