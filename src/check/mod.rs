//! Verdicts on guesses.

mod advice;
mod counts;
mod dragged;
mod misplaced;
mod verdict;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

pub use advice::{Adviser, Flags, Suggestion};
pub use counts::{Counted, GuessCounts};
pub use verdict::{Checked, Misplaced, Verdict};

use gridlex_base::prelude::*;

use self::misplaced::LooseBoard;
use crate::board::{Board, Cell};
use crate::cancel::Cancel;
use crate::dictionary::{Dictionary, Rank};
use crate::error::Result;
use crate::limits;
use crate::rules::Rules;
use crate::search::{Halt, Solution, Solver, WordFinder, add_scores, is_small, word_budget};
use crate::text::{Language, is_mark, letter_count, letters};

/// Judges guesses on one board.
///
/// On a usual board a guess takes time linear in its length; on a large one, in the cells. After
/// enough guesses the checker solves the board once and looks words up. Clones share that work.
///
/// ```
/// use gridlex::{Board, Checker, Dictionary, Rules, Verdict};
/// let dictionary = Dictionary::english();
/// let board = Board::parse("ILAW/BNGE/IUAO/ASRL", dictionary.language())?;
/// let mut checker = Checker::new(&dictionary, Rules::classic(), &board)?;
/// assert_eq!(checker.check("bingo")?.score, 2);
/// assert_eq!(checker.check("BINGO")?.verdict, Verdict::Duplicate);
/// assert_eq!(checker.check("sinus")?.verdict, Verdict::TileReused);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone)]
pub struct Checker<'a> {
    board: Cow<'a, Board>,
    /// Without a board, `board` has no cells, and any word of the dictionary is valid.
    has_board: bool,
    rules: Rules,
    dictionary: Option<Dictionary>,
    common: Option<Dictionary>,
    finder: WordFinder,
    loose: Option<Box<LooseBoard>>,
    shared: Arc<SharedSolution>,
    given: HashSet<String>,
    answer: Checked,
}

/// What clones of a checker share, so that they all switch from tracing guesses to looking them up.
#[derive(Default)]
struct SharedSolution {
    traced: AtomicUsize,
    /// The words on the board under the rules, and for a large board also with reuse. On a small
    /// one, tracing with reuse is quicker than looking up.
    solved: OnceLock<(Solution, Option<Solution>)>,
}

impl<'a> Checker<'a> {
    /// Fails if the board was read for another language than the dictionary's. Linear in the cells.
    pub fn new(dictionary: &Dictionary, rules: Rules, board: &'a Board) -> Result<Self> {
        board.expect_language(dictionary.language())?;
        rules.expect_scores_in(board.language())?;
        Ok(Self { dictionary: Some(dictionary.clone()), ..Self::without_dictionary(rules, board) })
    }

    /// A checker that takes any string of letters for a word. Linear in the cells.
    pub fn without_dictionary(rules: Rules, board: &'a Board) -> Self {
        Self::on(Cow::Borrowed(board), rules)
    }

    /// A checker that asks only whether a guess is in the dictionary. Nothing has a score or a
    /// path, and a repeat is no duplicate. O(1).
    pub fn without_board(dictionary: &Dictionary) -> Self {
        let mut rules = Rules::classic();
        rules.min_length = 0;
        let board = Cow::Owned(Board::empty(dictionary.language()));
        Self { dictionary: Some(dictionary.clone()), has_board: false, ..Self::on(board, rules) }
    }

    fn on(board: Cow<'a, Board>, rules: Rules) -> Self {
        let mut finder = WordFinder::default();
        finder.prepare(&board, &rules);
        let answer = Checked::new(String::new(), Verdict::TooShort);
        Self {
            loose: LooseBoard::of(&board, &rules).map(Box::new),
            board,
            has_board: true,
            rules,
            dictionary: None,
            common: None,
            finder,
            shared: Arc::default(),
            given: HashSet::new(),
            answer,
        }
    }

    /// The same checker with its own copy of the board, so that it borrows nothing. Linear in the
    /// cells.
    pub fn into_owned(self) -> Checker<'static> {
        let Self {
            board,
            has_board,
            rules,
            dictionary,
            common,
            finder,
            loose,
            shared,
            given,
            answer,
        } = self;
        let board = Cow::Owned(board.into_owned());
        Checker {
            board,
            has_board,
            rules,
            dictionary,
            common,
            finder,
            loose,
            shared,
            given,
            answer,
        }
    }

    /// Lets `cancel` stop its searches. It can be used again afterwards. O(1).
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.finder.cancel = cancel;
        self
    }

    /// Marks each valid word as familiar or not. Fails if the list is of another language. O(1).
    pub fn with_common(mut self, common: Dictionary) -> Result<Self> {
        self.common = Some(common.folded_for(self.language())?);
        Ok(self)
    }

    pub(crate) fn marks_familiar(&self) -> bool {
        self.common.is_some()
    }

    /// Marks the answer as familiar or not, and fails if its score cannot be trusted.
    fn finish(&mut self) -> Result<&Checked> {
        self.rules.expect_scores_in(self.board.language())?;
        let common = self.common.as_ref().filter(|_| self.answer.verdict == Verdict::Valid);
        self.answer.is_familiar =
            common.map(|common| common.holds(&self.answer.word)).transpose()?;
        add_scores(self.answer.score, 0).map(|_| &self.answer)
    }

    pub(crate) fn language(&self) -> Language {
        self.dictionary.as_ref().map_or(self.board.language(), Dictionary::language)
    }

    pub(crate) fn has_board(&self) -> bool {
        self.has_board
    }

    /// Judges a guess, and remembers a valid one so that a repeat is a duplicate.
    pub fn check(&mut self, guess: &str) -> Result<&Checked> {
        self.check_alone(guess)?;
        if self.has_board {
            strike_repeat(&mut self.given, &mut self.answer);
        }
        Ok(&self.answer)
    }

    /// Does for an answer of [`Self::check_alone`] what [`Self::check`] adds to it. Clones can thus
    /// judge a list on many threads, while one checker takes their answers in order.
    pub(crate) fn remember(&mut self, checked: &mut Checked) {
        if self.has_board {
            strike_repeat(&mut self.given, checked);
        }
    }

    /// Judges a guess as if it were the only one, and remembers nothing.
    pub fn check_alone(&mut self, guess: &str) -> Result<&Checked> {
        self.finder.cancel.check()?;
        self.answer.word.clear();
        self.answer.path.clear();
        self.answer.score = 0;
        let is_letters = self.language().folding().fold(guess, &mut self.answer.word).is_ok();
        if !is_letters {
            self.answer.word.push_str(guess);
        }
        self.answer.verdict = match &self.dictionary {
            _ if letter_count(&self.answer.word) < self.rules.min_length => Verdict::TooShort,
            None if !is_letters => Verdict::NotOnBoard,
            None => self.trace()?,
            Some(_) if !is_letters => Verdict::NotAWord,
            Some(dictionary) => match dictionary.rank(&self.answer.word)? {
                None => Verdict::NotAWord,
                Some(_) if !self.has_board => Verdict::Valid,
                Some(rank) => self.look_up(rank).map_or_else(|| self.trace(), Ok)?,
            },
        };
        self.answer.misplaced = match &mut self.loose {
            Some(loose) if is_letters && self.answer.verdict == Verdict::NotOnBoard => {
                loose.blame(&self.board, &self.rules, &self.answer.word, &self.finder.cancel)?
            }
            _ => None,
        };
        self.finish()
    }

    /// The longest start of `guess` that a path spells, folded, with that path. It tries the
    /// first 100 letters at most, at the cost of a check each.
    pub fn longest_traceable(&mut self, guess: &str) -> (String, Vec<Cell>) {
        let start = guess.split(|c: char| !c.is_alphabetic() && !is_mark(c)).next().unwrap_or("");
        let word = self.board.language().fold(start).unwrap_or_default();
        let mut best = (String::new(), Vec::new());
        let mut end = 0;
        let mut misses = 0;
        for letter in letters(&word).take(limits::WORD_LETTERS) {
            end += letter.len();
            match self.finder.find(&self.board, &self.rules, &word[..end]) {
                Ok(Some(_)) => {
                    best = (word[..end].to_owned(), self.found_path().collect());
                    misses = 0;
                }
                // A prefix may stop in the middle of a long tile.
                Ok(None) if misses < limits::TILE_LETTERS => misses += 1,
                _ => break,
            }
        }
        best
    }

    fn found_path(&self) -> impl Iterator<Item = Cell> {
        self.finder.path().iter().map(|&index| Cell::at(index, self.board.columns()))
    }

    /// Rules that ask only whether a path exists if tiles may be reused.
    fn relaxed(&self) -> Rules {
        let mut rules = self.rules.unscored();
        rules.reuse = true;
        rules
    }

    fn trace(&mut self) -> Result<Verdict> {
        match self.trace_within_budget() {
            Err(Halt::OutOfSteps) => Ok(Verdict::Undecided),
            outcome => Ok(outcome?),
        }
    }

    fn trace_within_budget(&mut self) -> Result<Verdict, Halt> {
        Ok(match self.finder.find(&self.board, &self.rules, &self.answer.word)? {
            Some(score) => {
                let mut path = std::mem::take(&mut self.answer.path);
                path.extend(self.found_path());
                self.answer.score = score;
                self.answer.path = path;
                Verdict::Valid
            }
            None if self.rules.reuse => Verdict::NotOnBoard,
            None => match self.finder.find(&self.board, &self.relaxed(), &self.answer.word)? {
                Some(_) => Verdict::TileReused,
                None => Verdict::NotOnBoard,
            },
        })
    }

    /// The verdict on a dictionary word, if the board has been solved or is now worth solving.
    fn look_up(&mut self, rank: Rank) -> Option<Verdict> {
        let is_small = is_small(&self.board);
        // About how many traces cost as much as solving.
        let break_even = if is_small { 20_000 } else { 500 };
        // One thread solves while the others go on tracing; waiting could deadlock a rayon pool.
        if self.shared.traced.load(Ordering::Relaxed) <= break_even
            && self.shared.traced.fetch_add(1, Ordering::Relaxed) == break_even
            && let Some(exact) = self.solve(self.rules)
        {
            let with_reuse = (!is_small).then(|| self.solve(self.relaxed())).flatten();
            self.shared.solved.get_or_init(|| (exact, with_reuse));
        }
        let (exact, with_reuse) = self.shared.solved.get()?;
        let is_spelled = match with_reuse {
            Some(with_reuse) => with_reuse.word_of_rank(rank).is_some(),
            None => {
                self.finder.find(&self.board, &self.relaxed(), &self.answer.word).ok()?.is_some()
            }
        };
        if !is_spelled {
            return Some(Verdict::NotOnBoard);
        }
        let Some(word) = exact.word_of_rank(rank) else { return Some(Verdict::TileReused) };
        self.answer.score = word.score();
        self.answer.path.extend(word.path());
        Some(Verdict::Valid)
    }

    /// A solution is used only if it fitted one word's budget. Tracing would then have decided
    /// every word too, so no verdict depends on when the switch came.
    fn solve(&self, rules: Rules) -> Option<Solution> {
        let mut solver =
            Solver::new(self.dictionary.as_ref()?, rules).with_cancel(self.finder.cancel.clone());
        let solution = solver.solve(&self.board).ok()?.clone();
        (solver.steps() <= word_budget(self.board.cell_count())).then_some(solution)
    }
}

fn strike_repeat(given: &mut HashSet<String>, checked: &mut Checked) {
    if checked.verdict != Verdict::Valid {
        return;
    }
    if given.contains(&checked.word) {
        checked.strike_out(Verdict::Duplicate);
    } else {
        given.insert(checked.word.clone());
    }
}

impl fmt::Debug for Checker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker").field("rules", &self.rules).finish_non_exhaustive()
    }
}
