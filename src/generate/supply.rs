//! Where tiles come from: a set of dice, or letters as common as they are in the dictionary.

use std::collections::BTreeMap;

use super::dice_file::Faces;
use super::random::Random;
use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::rules::LoneQ;
use crate::text::{Language, letters};

/// An index into [`Supply::faces`].
pub(crate) type Face = u32;

/// What a cell holds until it is filled, and what it holds if it is never to be.
pub(super) const EMPTY: Face = Face::MAX;
pub(super) const HOLE: Face = Face::MAX - 1;

/// An index into [`Supply::dice`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Die(u32);

impl Die {
    /// What a pin holds until it is dealt a die.
    pub(super) const NONE: Self = Self(u32::MAX);
}

pub(crate) struct Supply {
    /// The text of each distinct tile, sorted.
    pub faces: Vec<String>,
    /// Each die's faces. With none, every cell draws from all faces by weight.
    dice: Vec<Vec<Face>>,
    /// The running total of the faces' weights.
    thresholds: Vec<usize>,
}

impl Supply {
    pub(super) fn of_dice(dice: &[Faces], q: LoneQ) -> Self {
        let mut weights = BTreeMap::new();
        for face in dice.iter().flatten() {
            *weights.entry(q.resolve(face)).or_insert(0) += 1;
        }
        let mut supply = Self::weighted(weights);
        let face = |text: &String| supply.face(q.resolve(text)).expect("it was counted");
        supply.dice = dice.iter().map(|die| die.iter().map(face).collect()).collect();
        supply
    }

    /// The letters of `required` are on offer even if no dictionary word has them. The
    /// first Q rule is for the dictionary's letters, and the second for those.
    pub(crate) fn of_letters(
        dictionary: &Dictionary,
        required: &[String],
        [q, required_q]: [LoneQ; 2],
    ) -> Result<Self> {
        let mut ascii = [0; 128];
        let mut weights = BTreeMap::new();
        for word in dictionary.words()? {
            if word.is_ascii() {
                word.bytes().for_each(|byte| ascii[usize::from(byte)] += 1);
            } else {
                letters(word)
                    .for_each(|letter| *weights.entry(q.resolve(letter)).or_insert(0) += 1);
            }
        }
        for letter in letters("abcdefghijklmnopqrstuvwxyz") {
            let count = ascii[usize::from(letter.as_bytes()[0])];
            if count > 0 {
                *weights.entry(q.resolve(letter)).or_insert(0) += count;
            }
        }
        Ok(Self::offering(weights, required, required_q))
    }

    /// As [`Self::of_letters`], for letters whose weights are given. House rules may merge them.
    pub(super) fn of_weights(
        given: &[(&str, usize)],
        language: Language,
        required: &[String],
        [q, required_q]: [LoneQ; 2],
    ) -> Self {
        let fold = |&(letter, weight)| Some((language.fold(letter)?, weight));
        let folded: Vec<_> = given.iter().filter_map(fold).collect();
        let mut weights = BTreeMap::new();
        for (text, weight) in &folded {
            letters(text)
                .for_each(|letter| *weights.entry(q.resolve(letter)).or_insert(0) += weight);
        }
        Self::offering(weights, required, required_q)
    }

    fn offering<'a>(
        mut weights: BTreeMap<&'a str, usize>,
        required: &'a [String],
        q: LoneQ,
    ) -> Self {
        for letter in required.iter().flat_map(|word| letters(word)) {
            weights.entry(q.resolve(letter)).or_insert(0);
        }
        Self::weighted(weights)
    }

    fn weighted(weights: BTreeMap<&str, usize>) -> Self {
        let running_total = |total: &mut usize, weight: &usize| {
            *total += weight;
            Some(*total)
        };
        let thresholds = weights.values().scan(0, running_total).collect();
        Self {
            faces: weights.into_keys().map(str::to_owned).collect(),
            dice: Vec::new(),
            thresholds,
        }
    }

    pub(crate) fn face(&self, text: &str) -> Option<Face> {
        self.faces.binary_search_by(|face| face.as_str().cmp(text)).ok().map(|index| index as Face)
    }

    /// Shows `faces` on `board`. A face that is not in the supply is a hole.
    pub(crate) fn show(&self, faces: &[Face], columns: usize, board: &mut Board) {
        let text = |&face: &Face| self.faces.get(face as usize).map_or(".", String::as_str);
        board.fill(columns, faces.iter().map(text));
    }

    pub(super) fn dice(&self) -> impl Iterator<Item = Die> {
        (0..self.dice.len() as u32).map(Die)
    }

    pub(super) fn roll(&self, die: Die, random: &mut Random) -> Face {
        if let Some(faces) = self.dice.get(die.0 as usize) {
            return *random.pick(faces);
        }
        self.draw(random)
    }

    /// A face by weight, whatever the dice.
    pub(crate) fn draw(&self, random: &mut Random) -> Face {
        let point = random.below(self.thresholds[self.thresholds.len() - 1]);
        self.thresholds.partition_point(|&threshold| threshold <= point) as Face
    }

    /// Whether [`Self::draw`] ever gives the face.
    pub(crate) fn draws(&self, face: Face) -> bool {
        let start = face.checked_sub(1).map_or(0, |before| self.thresholds[before as usize]);
        self.thresholds[face as usize] > start
    }

    pub(super) fn can_show(&self, die: Die, face: Face) -> bool {
        self.dice.get(die.0 as usize).is_none_or(|faces| faces.contains(&face))
    }

    /// The collision entropy of a random tile, in tenths of a bit: how unlikely two are to match.
    pub(super) fn entropy(&self) -> usize {
        let starts = std::iter::once(&0).chain(&self.thresholds);
        let matching: u128 = self
            .thresholds
            .iter()
            .zip(starts)
            .map(|(end, start)| ((end - start) as u128).pow(2))
            .sum();
        let total = self.thresholds[self.thresholds.len() - 1] as u128;
        let odds_in_sixteenths = (16 * total * total / matching).min(4096);
        odds_in_sixteenths.pow(10).ilog2() as usize - 40
    }
}
