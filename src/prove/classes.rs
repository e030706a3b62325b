//! Classes of letters. A bound is the tighter, the less the letters of a class follow each other.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use crate::generate::Face;

/// A letter's place in its class, from 1, in four bits. 0 stands for a cell that a word does not use.
pub(super) type Digit = u8;

pub(super) const MAX_CLASS_SIZE: usize = 15;
pub(super) const MAX_CLASSES: usize = 4;
const ROUNDS: usize = 4;

/// Some letters of one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LetterRange {
    pub class: usize,
    pub first: Digit,
    pub last: Digit,
}

impl LetterRange {
    pub(super) fn digits(self) -> RangeInclusive<Digit> {
        self.first..=self.last
    }
}

pub(super) struct Classes {
    /// The letters of each class, the commonest first.
    members: Vec<Vec<Face>>,
    /// For each letter, its class and its digit.
    places: Vec<(usize, Digit)>,
    /// For each letter, how often the words have it.
    counts: Vec<u64>,
}

impl Classes {
    /// Puts each letter in turn, from the commonest, in the class with which it makes the fewest
    /// pairs. A few such rounds part the vowels from the consonants in any alphabet.
    pub(super) fn of<'w>(words: impl Iterator<Item = &'w [Face]>, letters: usize) -> Self {
        let mut counts = vec![0; letters];
        let mut pairs = vec![vec![0u64; letters]; letters];
        for word in words {
            word.iter().for_each(|&letter| counts[letter as usize] += 1);
            word.windows(2).for_each(|pair| pairs[pair[0] as usize][pair[1] as usize] += 1);
        }
        let mut by_count = Vec::from_iter(0..letters);
        by_count.sort_by_key(|&letter| Reverse(counts[letter]));
        let mut members = vec![Vec::new(); letters.div_ceil(MAX_CLASS_SIZE).max(2)];
        let mut places = vec![(usize::MAX, 0); letters];
        for _ in 0..ROUNDS {
            members.iter_mut().for_each(Vec::clear);
            for &letter in &by_count {
                let pairs_with = |&class: &usize| {
                    let others = (0..letters).filter(|&it| it != letter && places[it].0 == class);
                    others.map(|other| pairs[letter][other] + pairs[other][letter]).sum::<u64>()
                };
                let open = (0..members.len()).filter(|&it| members[it].len() < MAX_CLASS_SIZE);
                let class = open.min_by_key(pairs_with).expect("there is room for every letter");
                members[class].push(letter as Face);
                places[letter] = (class, members[class].len() as Digit);
            }
        }
        Self { members, places, counts }
    }

    /// A range for each whole class that has any letter.
    pub(super) fn whole(&self) -> Vec<LetterRange> {
        let range = |(class, letters): (usize, &Vec<Face>)| LetterRange {
            class,
            first: 1,
            last: letters.len() as Digit,
        };
        self.members.iter().enumerate().filter(|(_, class)| !class.is_empty()).map(range).collect()
    }

    /// The same, with the class that is used the most cut in two.
    pub(super) fn finer(&self) -> Vec<LetterRange> {
        let mut ranges = self.whole();
        ranges.sort_by_key(|&range| self.count(range));
        let largest = ranges.pop().expect("there is a letter");
        ranges.extend(self.halves(largest).map_or(vec![largest], Vec::from));
        ranges
    }

    /// The range's commonest letters, which are half of its use or just more, and the rest.
    pub(super) fn halves(&self, range: LetterRange) -> Option<[LetterRange; 2]> {
        let is_half =
            |&last: &Digit| 2 * self.count(LetterRange { last, ..range }) >= self.count(range);
        let mut cuts = range.first..range.last;
        let last = cuts.clone().find(is_half).or(cuts.next_back())?;
        Some([LetterRange { last, ..range }, LetterRange { first: last + 1, ..range }])
    }

    fn count(&self, range: LetterRange) -> u64 {
        range.digits().map(|digit| self.counts[self.letter(range.class, digit) as usize]).sum()
    }

    pub(super) fn letter(&self, class: usize, digit: Digit) -> Face {
        self.members[class][usize::from(digit) - 1]
    }

    pub(super) fn place(&self, letter: Face) -> (usize, Digit) {
        self.places[letter as usize]
    }

    pub(super) fn holds(&self, range: LetterRange, letter: Face) -> bool {
        let (class, digit) = self.place(letter);
        class == range.class && range.digits().contains(&digit)
    }
}
