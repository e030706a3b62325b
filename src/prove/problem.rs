//! What is to be proved, and the parts into which it is cut.

use gridlex_base::prelude::*;

use super::classes::{Classes, LetterRange, MAX_CLASS_SIZE, MAX_CLASSES};
use super::layout::{Layout, MAX_CELLS};
use super::patterns::{Patterns, Points};
use crate::board::{Board, Topology};
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::generate::{Face, Purpose, Random, Supply};
use crate::message::{Setting, message};
use crate::rules::{LoneQ, Rules};
use crate::search::{Features, WordFinder};
use crate::text::{ends_in_half_letter, letter_count};

/// A word must put each of its tiles on a cell of its own, and the moves must be the same after any
/// rotation. With no multiplier on the board, every path of a word scores the same.
const HANDLES: Features = Features {
    all_moves: true,
    orthogonal_moves: true,
    wrap: true,
    paths: true,
    large_points: true,
    ..Features::NONE
};

const MAX_LETTERS: usize = MAX_CLASSES * MAX_CLASS_SIZE;
/// The most ways to give each cell a range, before the symmetric ones are left out.
const MAX_ARRANGEMENTS: u64 = 50_000_000;
const MAX_FINDS: usize = 1_000_000;
/// On a larger board, a part of whole classes would have far more terms than memory holds.
const MOST_CELLS_FOR_WHOLE_CLASSES: usize = 12;

/// A board that scores enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Find {
    pub score: u64,
    /// In reading order.
    pub faces: Vec<Face>,
}

pub(super) fn check_count(finds: usize) -> Result<()> {
    if finds > MAX_FINDS {
        let cause = "past the limit of 1,000,000 boards that score so much; raise ";
        return Err(Error::limit(message!(cause, Setting::AtLeast)));
    }
    Ok(())
}

pub(super) struct Problem {
    pub dictionary: Dictionary,
    pub rules: Rules,
    pub at_least: u64,
    /// The same in the unit of [`Points`]. A board with a lower bound cannot score enough.
    pub target: Points,
    pub supply: Supply,
    pub classes: Classes,
    pub patterns: Patterns,
    pub layout: Layout,
    /// For each cell in reading order, the ranges that a part may give it. They hold each letter once.
    choices: Vec<Vec<LetterRange>>,
    /// Each part's choices, as a number with a digit for each cell, the first being the lowest.
    parts: Vec<u32>,
}

impl Problem {
    pub(super) fn new(
        dictionary: &Dictionary,
        rules: Rules,
        (rows, columns): (usize, usize),
        at_least: u64,
    ) -> Result<Self> {
        let cells = rows.saturating_mul(columns);
        if !(1..=MAX_CELLS).contains(&cells) {
            let cause = format!(": a proof takes 1 to {MAX_CELLS} cells, and not {rows}x{columns}");
            return Err(Error::limit(message!(Setting::Size, cause)));
        }
        let supply = letters(dictionary, &rules)?;
        let words = scoring_words(dictionary, &rules, &supply, cells)?;
        let classes = Classes::of(words.iter().map(|(tiles, _)| &tiles[..]), supply.faces.len());

        // Rounding each word's points up keeps every bound a bound.
        let unit = at_least.div_ceil(u64::from(Points::MAX / 2)).max(1);
        let in_units = |points: u64| Points::try_from(points.div_ceil(unit)).unwrap_or(Points::MAX);
        let scaled = words.iter().map(|(tiles, score)| (&tiles[..], in_units(*score)));
        let patterns = Patterns::of(scaled, &classes);

        let layout = Layout::of(Topology::new(rows, columns, &rules));
        let is_coarse = |cell| cells <= MOST_CELLS_FOR_WHOLE_CLASSES || layout.is_corner(cell);
        let ranges = |cell| if is_coarse(cell) { classes.whole() } else { classes.finer() };
        let choices = Vec::from_iter((0..cells).map(ranges));
        let parts = parts(&choices, &layout)?;
        let dictionary = dictionary.clone();
        let target = in_units(at_least);
        Ok(Self {
            dictionary,
            rules,
            at_least,
            target,
            supply,
            classes,
            patterns,
            layout,
            choices,
            parts,
        })
    }

    pub(super) fn part_count(&self) -> usize {
        self.parts.len()
    }

    /// A part's range for each cell, in reading order.
    pub(super) fn ranges(&self, part: usize) -> Vec<LetterRange> {
        let mut number = self.parts[part] as usize;
        let next = |ranges: &Vec<LetterRange>| {
            let range = ranges[number % ranges.len()];
            number /= ranges.len();
            range
        };
        self.choices.iter().map(next).collect()
    }

    /// The tiles of those ranges.
    pub(super) fn letters_of(&self, part: usize) -> Vec<Vec<String>> {
        let tiles = |range: LetterRange| {
            let face = |digit| self.classes.letter(range.class, digit) as usize;
            range.digits().map(|digit| self.supply.faces[face(digit)].clone()).collect()
        };
        self.ranges(part).into_iter().map(tiles).collect()
    }

    /// For how many cells an estimate tries only some of the letters.
    pub(super) fn sampled_cells(&self) -> usize {
        if self.layout.cells.len() > MOST_CELLS_FOR_WHOLE_CLASSES { 3 } else { 0 }
    }

    pub(super) fn board_of(&self, faces: &[Face]) -> Board {
        let mut board = Board::empty(self.dictionary.language());
        self.supply.show(faces, self.layout.columns, &mut board);
        board
    }
}

/// The tiles of which boards are made. It fails if they or the rules are beyond a proof.
fn letters(dictionary: &Dictionary, rules: &Rules) -> Result<Supply> {
    if !HANDLES.cover(Features::of_rules(rules)) {
        let cause = "a proof takes only words that wind and use each tile once; choose other ";
        return Err(Error::input(message!(
            cause,
            Setting::Rules,
            " or ",
            Setting::Moves,
            ", with no reuse"
        )));
    }
    let q = rules.q_in(dictionary.language());
    if q == LoneQ::Either {
        let cause = "a proof needs each tile to spell one thing; set ";
        return Err(Error::input(message!(cause, Setting::LoneQ, " to q or qu")));
    }
    rules.expect_scores_in(dictionary.language())?;
    let supply = Supply::of_letters(dictionary, &[], [q, q])?;
    let count = supply.faces.len();
    if !(1..=MAX_LETTERS).contains(&count) {
        let cause =
            format!(": a proof takes 1 to {MAX_LETTERS} different letters, and not {count}");
        return Err(Error::limit(message!(Setting::Dictionary, cause)));
    }
    if let Some(half) = supply.faces.iter().find(|face| ends_in_half_letter(face)) {
        let cause = format!(": a proof takes no letter such as {half}, which joins the next tile");
        return Err(Error::input(message!(Setting::Dictionary, cause)));
    }
    Ok(supply)
}

/// The tiles and the score of each word that could earn anything on so many cells.
fn scoring_words(
    dictionary: &Dictionary,
    rules: &Rules,
    supply: &Supply,
    cells: usize,
) -> Result<Vec<(Vec<Face>, u64)>> {
    let q = rules.q_in(dictionary.language());
    let mut finder = WordFinder::default();
    let mut row = Board::empty(dictionary.language());
    let mut words = Vec::new();
    for word in dictionary.words()? {
        let length = letter_count(word);
        let tiles =
            q.tiles(word).filter(|tiles| length >= rules.min_length && tiles.len() <= cells);
        let Some(tiles) = tiles else { continue };
        let score = if rules.scoring.values_tiles() {
            row.fill(tiles.len(), tiles.iter().copied());
            finder.prepare(&row, rules);
            finder.find(&row, rules, word)?.expect("its own tiles spell it")
        } else {
            rules.scoring.length_points(length)
        };
        if score > 0 {
            let face = |tile: &&str| supply.face(tile).expect("the supply has every letter");
            words.push((tiles.iter().map(face).collect(), score));
        }
    }
    Ok(words)
}

/// Every way to give each cell one of its choices, less the rotations and mirror images of others.
/// They are shuffled, so that shards are alike and the time left can be told from the time so far.
fn parts(choices: &[Vec<LetterRange>], layout: &Layout) -> Result<Vec<u32>> {
    let count: u64 = choices.iter().map(|ranges| ranges.len() as u64).product();
    if count > MAX_ARRANGEMENTS {
        let cause =
            "this dictionary has too many letters for a proof of so many cells; choose a smaller ";
        return Err(Error::limit(message!(cause, Setting::Size)));
    }
    let mut parts = Vec::new();
    let mut chosen = vec![0; choices.len()];
    for number in 0..count as u32 {
        let is_before = |image: &Vec<usize>| image.iter().map(|&cell| &chosen[cell]).lt(&chosen);
        if !layout.symmetries[1..].iter().any(is_before) {
            parts.push(number);
        }
        for (choice, ranges) in chosen.iter_mut().zip(choices) {
            *choice += 1;
            if *choice < ranges.len() {
                break;
            }
            *choice = 0;
        }
    }
    Random::new(0, Purpose::Proof, 0, 0).shuffle(&mut parts);
    Ok(parts)
}
