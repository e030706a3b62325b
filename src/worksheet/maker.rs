//! Numbered puzzles from a seed.

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use rayon::prelude::*;

use super::bank::{BankEntry, WordBank};
use super::laying::FilledBoard;
use super::options::WorksheetOptions;
use super::puzzle::{HiddenWord, Puzzle};
use super::sizing::{self, ProvenSize};
use super::spec::PuzzleSpec;
use crate::board::{Board, CellIndex};
use crate::error::Result;
use crate::generate::{Purpose, Random, unmet};
use crate::limits;
use crate::message::{Count, Message, Setting, message};

/// The tiles that one puzzle may try before it settles for the layout that proved the size.
const EFFORT: usize = 1_000_000;
/// Repeats are ruled out within each run of this many indices.
const BLOCK: u64 = limits::PUZZLES as u64;
/// How often a repeated puzzle is drawn again.
const REDRAWS: u64 = 20;

/// Makes numbered puzzles that hide the words of a bank. Puzzle K depends only on the seed, K, the
/// words and the options.
///
/// No board spells a word of its language's list for children, except along one of the bank's own words.
///
/// ```
/// use gridlex::{Key, KeyFormat, KeyOptions, Language, WordBank, Worksheet, WorksheetOptions};
/// let mut bank = WordBank::new(Language::ENGLISH);
/// for word in ["friend", "because", "ice cream"] {
///     bank.add(word, None)?;
/// }
/// let puzzles = Worksheet::new(&bank, &WorksheetOptions::default(), 7)?.puzzles(0..30)?;
/// assert_eq!(puzzles[0].words()[2].word, "icecream");
/// let html = Key::of_puzzles(puzzles, KeyOptions::default())?.render(KeyFormat::Html)?;
/// assert!(String::from_utf8_lossy(&html).contains("ice cream"));
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Worksheet {
    spec: PuzzleSpec,
    fit: ProvenSize,
    seed: u64,
}

impl Worksheet {
    /// Picks the size, or checks the one given, by making some trial puzzles. If the words do not
    /// fit, it fails with [`Unmet`](crate::ErrorKind::Unmet) and names a size that works. Whether
    /// it fails does not depend on the seed.
    pub fn new(bank: &WordBank, options: &WorksheetOptions, seed: u64) -> Result<Self> {
        let spec = PuzzleSpec::new(bank, options)?;
        Ok(Self { fit: sizing::fit(&spec, options)?, spec, seed })
    }

    /// What the user should know about how the words and the options were taken. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.spec.notes
    }

    /// As [`Self::puzzles`], but it fails with [`Unmet`](crate::ErrorKind::Unmet) if one of them
    /// is a repeat.
    pub fn different_puzzles(&self, indices: Range<u64>) -> Result<Vec<Puzzle>> {
        let puzzles = self.puzzles(indices)?;
        let Some(repeat) = puzzles.iter().find(|puzzle| puzzle.is_repeat) else {
            return Ok(puzzles);
        };
        let found = Count::of((repeat.index % BLOCK) as usize, "different puzzle");
        let cause =
            format!("only {found} could be made of these words; give more words or a larger ");
        Err(unmet(message!(cause, Setting::Size, ", or ask for fewer")))
    }

    /// Up to 10,000 puzzles, made on the current rayon pool in some milliseconds each. They differ
    /// from one another as long as the words allow it, and then [say so](Puzzle::is_repeat).
    pub fn puzzles(&self, indices: Range<u64>) -> Result<Vec<Puzzle>> {
        if indices.end.saturating_sub(indices.start) > limits::PUZZLES as u64 {
            return Err(limits::too_many_puzzles());
        }
        // A repeat is likely only on a small board, and then the earlier puzzles must be known.
        let is_scarce = self.spec.is_scarce(&self.fit.shape);
        let first = indices.start - if is_scarce { indices.start % BLOCK } else { 0 };
        crate::threads();
        let drawn = (first..indices.end).into_par_iter().map(|index| self.draw(index, 0));
        let mut seen = HashSet::new();
        let mut puzzles = Vec::new();
        let mut is_exhausted = false;
        for (mut layout, index) in
            drawn.collect::<Result<Vec<_>>>()?.into_iter().zip(first..indices.end)
        {
            if index.is_multiple_of(BLOCK) {
                seen.clear();
                is_exhausted = false;
            }
            for attempt in (1..=REDRAWS).filter(|_| is_scarce && !is_exhausted) {
                if !seen.contains(&layout.faces) {
                    break;
                }
                layout = self.draw(index, attempt)?;
            }
            let is_repeat = !seen.insert(layout.faces.clone());
            is_exhausted |= is_repeat;
            puzzles
                .extend(indices.contains(&index).then(|| self.puzzle(&layout, index, is_repeat)));
        }
        Ok(puzzles)
    }

    fn draw(&self, index: u64, attempt: u64) -> Result<FilledBoard> {
        let mut random = Random::new(self.seed, Purpose::Worksheet, index, attempt);
        let found = self.spec.search(&self.fit.shape, EFFORT, &mut random)?;
        Ok(found.unwrap_or_else(|| self.fit.proof.clone()))
    }

    fn puzzle(&self, layout: &FilledBoard, index: u64, is_repeat: bool) -> Puzzle {
        let PuzzleSpec { kind, rules, language, .. } = self.spec;
        let mut board = Board::empty(language);
        self.spec.supply.show(&layout.faces, self.fit.shape.topology.columns, &mut board);
        let hidden =
            |(BankEntry { text, folded, clue, .. }, path): (&BankEntry, &Vec<CellIndex>)| {
                HiddenWord {
                    word: folded.clone(),
                    text: text.clone(),
                    clue: clue.clone(),
                    path: board.cells_at(path),
                }
            };
        let words =
            self.spec.words.iter().map(|word| &word.entry).zip(&layout.paths).map(hidden).collect();
        let message =
            self.spec.message.as_ref().map(|message| hidden((&message.entry, &layout.message)));
        Puzzle {
            board,
            words,
            message,
            kind,
            has_span: self.spec.span.is_some(),
            rules,
            seed: self.seed,
            index,
            is_repeat,
        }
    }
}

impl fmt::Debug for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worksheet").field("seed", &self.seed).finish_non_exhaustive()
    }
}
