//! The solver, which offers each board to the algorithms in turn.

use std::fmt;

use gridlex_base::prelude::*;

use super::budget::Budget;
use super::choice::{Algorithm, EngineChoice};
use super::engine::Engine;
use super::features::{Features, Wanted};
use super::grid::{Grid, GridLayout, add_scores};
use super::kernel::Kernel;
use super::sieve::Sieve;
use super::solution::{Found, Solution, Totals};
use super::sweep::{Keep, Sweep, SweepContext};
use super::transcriber::Transcriber;
use super::walk::{ProgressCallback, Scratches, Stop, Walk};
use crate::board::Board;
use crate::cancel::Cancel;
use crate::dictionary::{Dictionary, Rank};
use crate::error::{Error, Result};
use crate::rules::Rules;
use crate::text::letter_count;

/// Unpacking the trie costs about as much as this many steps of the walk for each word.
const STEPS_TO_UNPACK_A_WORD: u64 = 10;

/// Finds the words on boards. Keep one per thread and reuse it: on boards of the usual sizes it
/// stops allocating once its buffers have grown.
///
/// A board costs time in proportion to the dictionary prefixes that it spells: microseconds for
/// 4x4, and at most linear in the cells beyond. After a few hundred boards the dictionary is
/// unpacked once, in some tens of milliseconds, for a faster kernel. A large board is spread over
/// the current rayon pool.
///
/// ```
/// use gridlex::{Board, Dictionary, Rules, Solver};
/// let dictionary = Dictionary::english();
/// let mut solver = Solver::new(&dictionary, Rules::classic());
/// let board = Board::parse("ca/ts", dictionary.language())?;
/// assert!(solver.solve(&board)?.words().any(|word| word.text() == "cast"));
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Solver {
    rules: Rules,
    choice: EngineChoice,
    solution: Solution,
    kernel: Option<Box<Kernel>>,
    sweep: Option<Box<Sweep>>,
    pub(super) block: BlockPlace,
    transcriber: Transcriber,
    cancel: Cancel,
    layout: GridLayout,
    scratch: Scratches,
    progress: Option<Box<ProgressCallback>>,
    steps: u64,
    last_engine: Option<Engine>,
}

/// A batch's place in the boards that the solver last tried to sweep.
#[derive(Clone, Copy, Default)]
pub(super) struct BlockPlace {
    pub next: usize,
    pub length: usize,
    /// What was kept about those boards.
    pub keep: Keep,
}

impl Solver {
    /// A solver for boards in the dictionary's language. O(1).
    pub fn new(dictionary: &Dictionary, rules: Rules) -> Self {
        Self {
            rules,
            choice: EngineChoice::of(Engine::Auto).expect("the portable kernel runs anywhere"),
            solution: Solution {
                dictionary: dictionary.clone(),
                rows: 0,
                columns: 0,
                found: Found::default(),
                totals: Totals::default(),
            },
            kernel: None,
            sweep: None,
            block: BlockPlace::default(),
            transcriber: Transcriber::default(),
            cancel: Cancel::default(),
            layout: GridLayout::default(),
            scratch: Scratches::default(),
            progress: None,
            steps: 0,
            last_engine: None,
        }
    }

    /// Fixes the engine, or fails if this processor lacks it. O(1).
    pub fn with_engine(mut self, engine: Engine) -> Result<Self> {
        self.choice = EngineChoice::of(engine).ok_or_else(|| {
            Error::input(format!("this processor cannot run the {engine} engine; use auto"))
        })?;
        self.kernel = None;
        self.sweep = None;
        Ok(self)
    }

    /// Calls `report(done, total)` from worker threads while a large board is searched. O(1).
    #[must_use]
    pub fn with_progress(mut self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Box::new(report));
        self
    }

    /// Lets `cancel` stop its searches. It can be used again afterwards. O(1).
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.transcriber.cancel_on(cancel.clone());
        self.cancel = cancel;
        self
    }

    /// Unpacks the dictionary for the kernel now, in linear time, when many boards are sure to come.
    pub fn warm_up(&mut self) -> Result<()> {
        if self.choice.allows(Algorithm::Kernel, Features::of_rules(&self.rules)) {
            self.solution.dictionary.trie()?;
        }
        Ok(())
    }

    /// Every word, with its score and its best path.
    ///
    /// Fails at the step budget, on a damaged dictionary, or if the board was read for another
    /// language than the dictionary's.
    pub fn solve(&mut self, board: &Board) -> Result<&Solution> {
        self.search(board, None, Wanted::Paths).map(|()| &self.solution)
    }

    /// As [`Self::solve`], without the paths, which makes bulk work several times faster.
    pub fn list(&mut self, board: &Board) -> Result<&Solution> {
        self.search(board, None, Wanted::Words).map(|()| &self.solution)
    }

    /// As [`Self::solve`], for the count and the score alone. For one board this is the fastest call.
    pub fn totals(&mut self, board: &Board) -> Result<Totals> {
        self.search(board, None, Wanted::Totals).map(|()| self.solution.totals)
    }

    /// The work done so far: search states in a kernel, budget steps in the walk. It is for
    /// measuring, and may differ between versions. O(1).
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The engine that answered for the last board, if there was one. An engine hands on the boards
    /// that it cannot take, so a measurement should check this. It is [`Engine::Auto`] only after the
    /// sieve, which no other name selects. Which engine takes a board may differ between versions. O(1).
    pub fn last_engine(&self) -> Option<Engine> {
        self.last_engine
    }

    /// Whether a board in the dictionary's language has any word. The search ends at the first.
    pub(crate) fn has_word(&mut self, board: &Board) -> Result<bool> {
        self.layout.prepare(board, &self.rules);
        self.run_walk(board, true)
    }

    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.solution.dictionary
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Sweeps what it can of a block at the start of `boards`, and returns the block's length.
    pub(super) fn sweep(&mut self, boards: &[Board], keep: Keep) -> usize {
        let dictionary = &self.solution.dictionary;
        let cpu = self.choice.cpu.filter(|_| {
            self.choice.allows(Algorithm::Sweep, Features::of_rules(&self.rules))
                && Sweep::suits(boards.len(), dictionary.word_count(), keep)
        });
        // A damaged dictionary is reported for each board, by the engine that gets it instead.
        let Some((cpu, Ok(Some(trie)))) = cpu.map(|cpu| (cpu, dictionary.trie())) else {
            self.sweep.iter_mut().for_each(|sweep| sweep.forget());
            return boards.len();
        };
        let rules = &self.rules;
        let sweep = self.sweep.get_or_insert_with(|| Box::new(Sweep::new(cpu, rules)));
        let context = SweepContext { trie, dictionary, rules, cancel: &self.cancel };
        let length = sweep.run(context, boards, keep);
        self.steps += sweep.states;
        length
    }

    /// The sweep, which holds the answers for the last block.
    pub(super) fn swept(&self) -> Option<&Sweep> {
        self.sweep.as_deref()
    }

    /// The totals of the board at this position of the block. Adds its words to `holders`, by rank.
    pub(super) fn count_words(
        &mut self,
        board: &Board,
        at: usize,
        holders: &mut [u64],
    ) -> Result<Totals> {
        self.search(board, Some(at), Wanted::Totals)?;
        let Solution { dictionary, found, totals, .. } = &self.solution;
        match &self.kernel {
            // The kernel lists no words when it can add up their scores itself.
            Some(kernel) if found.ranks().len() < totals.count => {
                kernel.words.count_into(dictionary.trie()?.expect("it ran"), holders);
            }
            _ => {
                for rank in found.ranks() {
                    *holders.get_mut(rank.index()).ok_or_else(|| dictionary.damaged())? += 1;
                }
            }
        }
        Ok(*totals)
    }

    /// `at` is the board's position in the last block, if it is part of a batch.
    #[inline]
    pub(super) fn search(
        &mut self,
        board: &Board,
        at: Option<usize>,
        wanted: Wanted,
    ) -> Result<()> {
        self.cancel.check()?;
        board.expect_language(self.solution.dictionary.language())?;
        self.rules.expect_scores_in(board.language())?;
        self.solution.found.clear();
        self.solution.rows = board.rows();
        self.solution.columns = board.columns();
        let needed = if self.rules.scoring.values_tiles() { Wanted::Paths } else { wanted };
        let has_totals = self.take_swept(board, at, needed)? || self.search_alone(board, needed)?;
        if has_totals && !self.rules.scoring.values_tiles() {
            return Ok(());
        }
        if wanted == Wanted::Words {
            self.solution.found.forget_paths();
        }
        let mut scores = self.solution.found.scores();
        self.solution.totals =
            Totals { count: scores.len(), score: scores.try_fold(0, add_scores)? };
        Ok(())
    }

    /// Gives a board to the first algorithm that takes it. Returns whether that has also added up
    /// the scores by length, as only the kernel does.
    fn search_alone(&mut self, board: &Board, wanted: Wanted) -> Result<bool> {
        let needs = Features::needed(board, &self.rules, wanted);
        if self.choice.allows(Algorithm::Kernel, needs) && self.run_kernel(board, wanted)? {
            return Ok(true);
        }
        self.solution.found.clear();
        self.layout.prepare(board, &self.rules);
        if self.choice.allows(Algorithm::Sieve, needs) && self.run_sieve(board) {
            return Ok(false);
        }
        if !self.choice.allows(Algorithm::Walk, needs) {
            return Err(Error::input("no engine can search this board by these rules"));
        }
        self.run_walk(board, false).map(|_| false)
    }

    /// Returns whether the sweep took the board.
    #[inline]
    fn take_swept(&mut self, board: &Board, at: Option<usize>, wanted: Wanted) -> Result<bool> {
        let Some((sweep, at)) = self.sweep.as_ref().zip(at) else { return Ok(false) };
        let Some(totals) = sweep.totals(at) else { return Ok(false) };
        self.last_engine = Some(sweep.cpu.engine());
        self.solution.totals = totals;
        if wanted == Wanted::Totals {
            return Ok(true);
        }
        let words = sweep.results.words(at);
        self.transcriber.write(words, sweep.cpu, board, &self.rules, wanted, &mut self.solution)
    }

    /// Returns whether the kernel took the board.
    fn run_kernel(&mut self, board: &Board, wanted: Wanted) -> Result<bool> {
        let dictionary = &self.solution.dictionary;
        // Unpacking the trie would be most of the time for a few boards, so those are walked.
        let is_due = || {
            !self.choice.is_automatic
                || dictionary.has_trie()
                || self.steps > STEPS_TO_UNPACK_A_WORD * dictionary.word_count() as u64
        };
        let Some(cpu) = self.choice.cpu.filter(|_| self.kernel.is_some() || is_due()) else {
            return Ok(false);
        };
        let Some(trie) = dictionary.trie()? else { return Ok(false) };
        let rules = &self.rules;
        let kernel = self.kernel.get_or_insert_with(|| Box::new(Kernel::new(cpu, trie, rules)));
        let Ok((cpu, states)) = kernel.search(trie, board, rules) else { return Ok(false) };
        self.last_engine = Some(cpu.engine());
        self.steps += states;
        self.solution.totals = kernel.words.totals();
        if wanted == Wanted::Totals {
            return Ok(true);
        }
        let words = kernel.words.in_order(trie);
        self.transcriber.write(words, cpu, board, &self.rules, wanted, &mut self.solution)
    }

    /// Returns whether the sieve took the board, whose layout must be prepared.
    fn run_sieve(&mut self, board: &Board) -> bool {
        let Solution { dictionary, found, .. } = &mut self.solution;
        let grid = Grid { board, rules: &self.rules, layout: &self.layout };
        if !Sieve::suits(grid, dictionary.word_count()) {
            return false;
        }
        let Ok(table) = dictionary.table() else { return false };
        let budget = Budget::for_board(board.cell_count(), &self.rules, &self.cancel);
        let sieve = Sieve { grid, budget: &budget, progress: self.progress.as_deref() };
        let Ok(ranks) = sieve.run(table) else { return false };
        let score =
            |rank: Rank| self.rules.scoring.length_points(letter_count(table.word(rank.index())));
        found.refer_to(table, ranks.into_iter().map(|rank| (rank, score(rank))));
        self.last_engine = Some(Engine::Auto);
        self.steps += budget.spent();
        true
    }

    /// Returns whether it ended at the one word that was wanted. The board's layout must be prepared.
    fn run_walk(&mut self, board: &Board, wants_one_word: bool) -> Result<bool> {
        let Solution { dictionary, found, .. } = &mut self.solution;
        self.last_engine = Some(Engine::Walk);
        let budget = Budget::for_board(board.cell_count(), &self.rules, &self.cancel);
        let walk = Walk {
            grid: Grid { board, rules: &self.rules, layout: &self.layout },
            budget: &budget,
            progress: self.progress.as_deref(),
            wants_one_word,
        };
        let outcome = if dictionary.is_compiled() {
            walk.run(&dictionary.graph()?, &mut self.scratch, found)
        } else {
            walk.run(dictionary.table()?, &mut self.scratch, found)
        };
        self.steps += budget.spent();
        match outcome {
            Ok(()) => Ok(false),
            Err(Stop::Satisfied) => Ok(true),
            Err(Stop::Halted(halt)) => Err(halt.into()),
            Err(Stop::Damaged) => Err(dictionary.damaged()),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("dictionary", &self.solution.dictionary).field("rules", &self.rules);
        fields.finish_non_exhaustive()
    }
}
