//! Numbered puzzles from a seed.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use rayon::prelude::*;

use super::bank::{BankEntry, WordBank};
use super::dealing::Dealer;
use super::ingredients::Ingredients;
use super::laying::FilledBoard;
use super::options::WorksheetOptions;
use super::puzzle::{HiddenWord, Puzzle};
use super::sizing::{self, ProvenSize};
use super::spec::PuzzleSpec;
use crate::board::{Board, CellIndex};
use crate::error::Result;
use crate::generate::{BoardShape, Purpose, Random, unmet};
use crate::limits;
use crate::message::{Count, Message, Setting, message};
use crate::text::letter_count;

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
    ingredients: Ingredients,
    /// That of every puzzle, or where each has words of its own, that of the longest.
    spec: PuzzleSpec,
    shape: BoardShape,
    /// A layout of `spec`, unless each puzzle has words of its own.
    proof: Option<FilledBoard>,
    seed: u64,
}

impl Worksheet {
    /// Picks the size, or checks the one given, by making some trial puzzles. If the words do not
    /// fit, it fails with [`Unmet`](crate::ErrorKind::Unmet) and names a size that works. Whether
    /// it fails does not depend on the seed. But with both a size and
    /// [`pick`](WorksheetOptions::pick), each puzzle's words are tried only as it is made.
    pub fn new(bank: &WordBank, options: &WorksheetOptions, seed: u64) -> Result<Self> {
        let ingredients = Ingredients::new(bank, options)?;
        let mut longest = Vec::from_iter(0..ingredients.entries.len());
        let length = |index: usize| letter_count(&ingredients.entries[index].folded);
        longest.sort_by_key(|&index| (Some(index) != ingredients.span, Reverse(length(index))));
        let is_sampled = longest.drain(ingredients.hand()..).count() > 0;
        longest.sort_unstable();
        let spec = PuzzleSpec::new(&ingredients, &longest)?;
        let (shape, proof) = match sizing::given_shape(&spec, options)? {
            Some(shape) if is_sampled => (shape, None),
            _ => {
                let ProvenSize { shape, proof } = sizing::fit(&spec, options)?;
                (shape, (!is_sampled).then_some(proof))
            }
        };
        Ok(Self { ingredients, spec, shape, proof, seed })
    }

    /// What the user should know about how the words and the options were taken. O(1).
    pub fn messages(&self) -> &[Message] {
        &self.ingredients.notes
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
        let is_scarce = self.spec.is_scarce(&self.shape);
        let first = indices.start - if is_scarce { indices.start % BLOCK } else { 0 };
        let hands = self.hands(first..indices.end);
        crate::threads();
        let drawn = hands.par_iter().map(|(index, hand)| self.draw(*index, hand, 0));
        let mut seen = HashSet::new();
        let mut puzzles = Vec::new();
        let mut is_exhausted = false;
        for (puzzle, (index, hand)) in Vec::from_par_iter(drawn).into_iter().zip(&hands) {
            let mut puzzle = puzzle?;
            if index.is_multiple_of(BLOCK) {
                seen.clear();
                is_exhausted = false;
            }
            for attempt in (1..=REDRAWS).filter(|_| is_scarce && !is_exhausted) {
                if !seen.contains(&puzzle.board.to_string()) {
                    break;
                }
                puzzle = self.draw(*index, hand, attempt)?;
            }
            puzzle.is_repeat = !seen.insert(puzzle.board.to_string());
            is_exhausted |= puzzle.is_repeat;
            puzzles.extend(indices.contains(index).then_some(puzzle));
        }
        Ok(puzzles)
    }

    /// Each index with its puzzle's entries, or with none if every puzzle has them all.
    fn hands(&self, indices: Range<u64>) -> Vec<(u64, Vec<usize>)> {
        if self.proof.is_some() {
            return indices.map(|index| (index, Vec::new())).collect();
        }
        // The spanning word is in every puzzle.
        let Ingredients { entries, span, .. } = &self.ingredients;
        let dealt = Vec::from_iter((0..entries.len()).filter(|&index| Some(index) != *span));
        let count = self.ingredients.hand() - (entries.len() - dealt.len());
        let mut dealer = Dealer::new(self.seed, dealt.len(), count, indices.start);
        let with_hand = |index| {
            let mut hand =
                Vec::from_iter(dealer.deal().into_iter().map(|at| dealt[at]).chain(*span));
            hand.sort_unstable();
            (index, hand)
        };
        indices.map(with_hand).collect()
    }

    fn draw(&self, index: u64, hand: &[usize], attempt: u64) -> Result<Puzzle> {
        let mut random = Random::new(self.seed, Purpose::Worksheet, index, attempt);
        if let Some(proof) = &self.proof {
            let found = self.spec.search(&self.shape, EFFORT, &mut random)?;
            return Ok(self.puzzle(
                &self.spec,
                &self.shape,
                found.as_ref().unwrap_or(proof),
                index,
            ));
        }
        let spec = PuzzleSpec::new(&self.ingredients, hand)?;
        let is_possible = sizing::obstacle(&spec, &self.shape).is_none();
        if is_possible && let Some(layout) = spec.search(&self.shape, EFFORT, &mut random)? {
            return Ok(self.puzzle(&spec, &self.shape, &layout, index));
        }
        // These words take a size of their own, or fail with one that works.
        let fit = sizing::fit(&spec, &self.ingredients.options)?;
        Ok(self.puzzle(&spec, &fit.shape, &fit.proof, index))
    }

    fn puzzle(
        &self,
        spec: &PuzzleSpec,
        shape: &BoardShape,
        layout: &FilledBoard,
        index: u64,
    ) -> Puzzle {
        let Ingredients { options, entries, message, .. } = &self.ingredients;
        let mut board = Board::empty(spec.language);
        spec.supply.show(&layout.faces, shape.topology.columns, &mut board);
        let hidden =
            |BankEntry { text, folded, clue, .. }: &BankEntry, path: &[CellIndex]| HiddenWord {
                word: folded.clone(),
                text: text.clone(),
                clue: clue.clone(),
                path: board.cells_at(path),
            };
        let words =
            spec.entries.iter().map(|&(entry, word)| hidden(&entries[entry], &layout.paths[word]));
        Puzzle {
            title: None,
            words: words.collect(),
            message: message.as_ref().map(|message| hidden(message, &layout.message)),
            board,
            kind: spec.kind,
            has_span: spec.span.is_some(),
            no_bank: options.no_bank,
            rules: spec.rules,
            seed: self.seed,
            index,
            is_repeat: false,
        }
    }
}

impl fmt::Debug for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worksheet").field("seed", &self.seed).finish_non_exhaustive()
    }
}
