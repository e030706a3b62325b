//! The words within an edit or two of a guess.
//!
//! The walk goes down the tree of prefixes with a bit-parallel Levenshtein automaton, and leaves a
//! branch as soon as no word in it can be near enough. An edit adds, drops or changes a letter, or
//! swaps two neighbours, and no letter is edited twice.

use super::{Edge, PrefixTree, Rank, is_word};
use crate::limits;
use crate::text::{continues_letter, letters};

pub(crate) const MOST_EDITS: usize = 2;

/// Bit `n` stands for the place after the first `n` letters of the guess.
type Places = u128;

const _: () = assert!(limits::WORD_LETTERS + MOST_EDITS < Places::BITS as usize);

pub(crate) struct NearWord {
    pub word: String,
    pub rank: Rank,
}

/// The words that are exactly `edits` from `guess`, in order. `None` means that the dictionary is
/// damaged.
pub(super) fn words_at(tree: &impl PrefixTree, guess: &str, edits: usize) -> Option<Vec<NearWord>> {
    let Some(guess) = Guess::new(guess) else { return Some(Vec::new()) };
    let mut walk = Walk { tree, guess, edits, word: Vec::new(), found: Vec::new() };
    let start = Alignment::START;
    walk.visit(&tree.entrance(), &Prefix { before: start, after: start, letter: 0, end: 0 })?;
    Some(walk.found)
}

/// Where each letter of a guess is: the places just after it.
struct Guess<'a> {
    length: usize,
    ascii: [Places; 128],
    others: Vec<(&'a str, Places)>,
}

impl<'a> Guess<'a> {
    /// `None` if it is too long to be near any word.
    fn new(text: &'a str) -> Option<Self> {
        let mut guess = Self { length: 0, ascii: [0; 128], others: Vec::new() };
        for letter in letters(text) {
            guess.length += 1;
            if guess.length > limits::WORD_LETTERS + MOST_EDITS {
                return None;
            }
            let place = 1 << guess.length;
            match letter.as_bytes() {
                &[byte] => guess.ascii[usize::from(byte)] |= place,
                _ => guess.others.push((letter, place)),
            }
        }
        Some(guess)
    }

    fn places_of(&self, letter: &[u8]) -> Places {
        let same = self.others.iter().filter(|(other, _)| other.as_bytes() == letter);
        match letter {
            &[byte] => self.ascii[usize::from(byte)],
            _ => same.fold(0, |places, (_, place)| places | place),
        }
    }

    /// Whether more bytes could turn `start` into one of its letters.
    fn has_longer(&self, start: &[u8]) -> bool {
        let mut others = self.others.iter().map(|(other, _)| other.as_bytes());
        others.any(|other| other.len() > start.len() && other.starts_with(start))
    }
}

/// How a prefix of a word lines up with the guess, for each number of edits.
#[derive(Clone, Copy)]
struct Alignment {
    /// The places up to which the guess turns into the prefix with at most so many edits.
    reached: [Places; MOST_EDITS + 1],
    /// The places that are reached if the next letter completes a swap.
    swapping: [Places; MOST_EDITS + 1],
}

impl Alignment {
    const START: Self = Self { reached: [0b1, 0b11, 0b111], swapping: [0; MOST_EDITS + 1] };

    /// Adds a letter to the prefix. `matches` are that letter's places in the guess.
    #[inline]
    fn then(&self, matches: Places) -> Self {
        let mut next = *self;
        next.reached[0] = (self.reached[0] << 1) & matches;
        for edits in 1..=MOST_EDITS {
            let fewer = self.reached[edits - 1];
            let matched = (self.reached[edits] << 1) & matches;
            let swapped = self.swapping[edits] & (matches << 1);
            let added_or_changed = fewer | (fewer << 1);
            let dropped = next.reached[edits - 1] << 1;
            next.reached[edits] = matched | swapped | added_or_changed | dropped;
            next.swapping[edits] = (fewer << 2) & matches;
        }
        next
    }

    /// The places of the only letters that can come next within `edits`, or `None` if any can.
    #[inline]
    fn wanted(&self, edits: usize) -> Option<Places> {
        let is_spent = self.reached[edits - 1] == 0;
        is_spent.then_some((self.reached[edits] << 1) | (self.swapping[edits] >> 1))
    }
}

/// A prefix's last letter may yet grow by a mark or a conjunct, so the alignment without it is kept too.
struct Prefix {
    before: Alignment,
    after: Alignment,
    /// Where the last letter starts in the word, and where its last whole character ends.
    letter: usize,
    end: usize,
}

struct Walk<'a, T> {
    tree: &'a T,
    guess: Guess<'a>,
    edits: usize,
    word: Vec<u8>,
    found: Vec<NearWord>,
}

impl<T: PrefixTree> Walk<'_, T> {
    fn visit(&mut self, edge: &Edge, prefix: &Prefix) -> Option<()> {
        if self.word.len() > limits::WORD_BYTES {
            return None;
        }
        let (ends_word, edges) = self.tree.follow(edge)?;
        let reached = prefix.after.reached;
        let exactly = reached[self.edits] & !reached[self.edits - 1];
        if ends_word && (exactly >> self.guess.length) & 1 == 1 {
            let word = String::from_utf8(self.word.clone()).ok().filter(|word| is_word(word))?;
            self.found.push(NearWord { word, rank: edge.ranks.start });
        }
        let wanted = prefix.after.wanted(self.edits);
        // Most edges end here, so an ASCII letter is ruled out before anything is decoded.
        let only_ascii = wanted.filter(|_| self.guess.others.is_empty());
        for edge in edges {
            let edge = edge?;
            let places = self.guess.ascii.get(usize::from(edge.byte));
            if only_ascii.zip(places).is_some_and(|(wanted, places)| wanted & places == 0) {
                continue;
            }
            self.word.push(edge.byte);
            self.extend(&edge, prefix)?;
            self.word.pop();
        }
        Some(())
    }

    /// Goes on from `prefix`, to which the byte of `edge` has just been added.
    fn extend(&mut self, edge: &Edge, prefix: &Prefix) -> Option<()> {
        let joins_letter = match &self.word[prefix.end..] {
            [byte] if byte.is_ascii() => false,
            bytes => match str::from_utf8(bytes) {
                Ok(character) => {
                    let letter = str::from_utf8(&self.word[prefix.letter..prefix.end]).ok()?;
                    let continues = |c| continues_letter(letter.chars().rev(), c);
                    prefix.end > 0 && character.starts_with(continues)
                }
                Err(error) if error.error_len().is_none() => return self.visit(edge, prefix),
                Err(_) => return None,
            },
        };
        let (before, letter) = match joins_letter {
            true => (prefix.before, prefix.letter),
            false => (prefix.after, prefix.end),
        };
        let bytes = &self.word[letter..];
        let after = before.then(self.guess.places_of(bytes));
        let may_revive = || before.reached[self.edits] != 0 && self.guess.has_longer(bytes);
        if after.reached[self.edits] == 0 && !may_revive() {
            return Some(());
        }
        self.visit(edge, &Prefix { before, after, letter, end: self.word.len() })
    }
}
