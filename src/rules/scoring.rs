//! What a word is worth.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::letter_values::{LetterValues, TilePoints, WrittenLetters};
use crate::error::Result;
use crate::limits::WORD_LETTERS;
use crate::text::Language;

/// Length multipliers are kept as hundredths, so that scores are exact.
pub(super) const HUNDREDTHS: u32 = 100;

/// A number for each length of word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ByLength {
    /// The length that the first value is for. A shorter word has that value too.
    pub first: usize,
    /// There is at least one.
    pub values: Cow<'static, [u32]>,
    /// What each letter past the last value adds to it.
    pub step: u32,
}

impl ByLength {
    const fn always(value: &'static [u32; 1]) -> Self {
        Self { first: 0, values: Cow::Borrowed(value), step: 0 }
    }

    #[inline]
    pub(super) fn at(&self, letters: usize) -> u64 {
        let index = letters.saturating_sub(self.first);
        let listed = index.min(self.values.len() - 1);
        u64::from(self.values[listed]) + u64::from(self.step) * (index - listed) as u64
    }

    /// The most for any word that a dictionary can hold.
    pub(super) fn most(&self) -> u64 {
        (0..=WORD_LETTERS).map(|letters| self.at(letters)).fold(0, u64::max)
    }
}

/// A word scores what its tiles do, times a multiplier for its length, plus points for its length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Points {
    pub lengths: ByLength,
    pub length_multipliers: ByLength,
    pub tiles: TilePoints,
}

impl Points {
    pub(super) const NO_MULTIPLIERS: ByLength = ByLength::always(&[HUNDREDTHS]);
}

#[derive(PartialEq, Eq, Hash)]
struct Tables {
    points: Points,
    written: WrittenLetters,
}

impl Tables {
    const fn by_length(lengths: ByLength) -> Self {
        let length_multipliers = Points::NO_MULTIPLIERS;
        let points = Points { lengths, length_multipliers, tiles: TilePoints::NONE };
        Self { points, written: WrittenLetters::NONE }
    }
}

static CLASSIC: Tables =
    Tables::by_length(ByLength { first: 3, values: Cow::Borrowed(&[1, 1, 2, 3, 5, 11]), step: 0 });
static ONE_EACH: Tables = Tables::by_length(ByLength::always(&[1]));

/// A game's scoring tables, with the answers that a search asks of them for every board.
#[derive(Clone, Copy)]
pub(crate) struct Scoring {
    tables: &'static Tables,
    values_tiles: bool,
    has_large_points: bool,
}

/// What some tiles of a path contribute to a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PathValue {
    pub letter_points: u64,
    pub word_multiplier: u64,
}

impl PathValue {
    pub(crate) const EMPTY: Self = Self { letter_points: 0, word_multiplier: 1 };

    /// Saturates; a score of `u64::MAX` is reported as an overflow, never as a score.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            letter_points: self.letter_points.saturating_add(other.letter_points),
            word_multiplier: self.word_multiplier.saturating_mul(other.word_multiplier),
        }
    }

    pub(crate) fn points(self) -> u64 {
        self.letter_points.saturating_mul(self.word_multiplier)
    }
}

impl Scoring {
    /// What any rules start from. It is a constant so that the default rules need no reading.
    pub(super) const CLASSIC: Self =
        Self { tables: &CLASSIC, values_tiles: false, has_large_points: false };
    pub(super) const ONE_EACH: Self = Self { tables: &ONE_EACH, ..Self::CLASSIC };

    /// Whether a board's multipliers can change a score.
    pub(crate) fn heeds_multipliers(&self) -> bool {
        self.values_tiles && self.tables.points.tiles.multipliers
    }

    /// Each different scoring is kept until the process ends, so that rules can be `Copy`.
    pub(super) fn new(points: Points, written: WrittenLetters) -> Self {
        static KEPT: LazyLock<Mutex<HashSet<&Tables>>> = LazyLock::new(Mutex::default);
        let values_tiles = points.tiles.are_any();
        let has_large_points = points.lengths.most() > u16::MAX.into();
        let tables = Tables { points, written };
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let tables = match kept.get(&tables) {
            Some(&known) => known,
            None => Box::leak(Box::new(tables)),
        };
        kept.insert(tables);
        Self { tables, values_tiles, has_large_points }
    }

    pub(super) fn points(self) -> &'static Points {
        &self.tables.points
    }

    /// The points that a word earns by its length alone. One that is too short for the game
    /// earns those of the shortest that is not.
    #[inline]
    pub(crate) fn length_points(self, letters: usize) -> u64 {
        self.points().lengths.at(letters)
    }

    /// The score of a word whose path has these [`PathValue::points`]. It saturates as they do.
    #[inline]
    pub(crate) fn word_points(self, letters: usize, path_points: u64) -> u64 {
        let multiplied = match path_points {
            0 | u64::MAX => path_points,
            _ => {
                let whole = u64::from(HUNDREDTHS);
                let multiplier = self.points().length_multipliers.at(letters);
                let of_remainder = path_points % whole * multiplier / whole;
                (path_points / whole).saturating_mul(multiplier).saturating_add(of_remainder)
            }
        };
        multiplied.saturating_add(self.length_points(letters))
    }

    /// Whether the tiles of a path add to [`Self::length_points`].
    #[inline]
    pub(crate) fn values_tiles(self) -> bool {
        self.values_tiles
    }

    /// Whether the multipliers on a board change any score.
    pub(crate) fn uses_multipliers(self) -> bool {
        self.values_tiles && self.points().tiles.multipliers
    }

    /// Whether some length scores more than 16 bits can hold.
    #[inline]
    pub(crate) fn has_large_points(self) -> bool {
        self.has_large_points
    }

    /// What tiles are worth in a language, if they are worth anything.
    #[inline]
    pub(crate) fn letter_values(self, language: Language) -> Option<LetterValues> {
        self.values_tiles.then(|| LetterValues::new(&self.points().tiles, language))
    }

    /// Fails where any score in this language would be a guess.
    pub(super) fn expect_letters_of(self, language: Language) -> Result<()> {
        let tiles = &self.points().tiles;
        tiles.expect_language(language)?;
        self.tables.written.expect_distinct(tiles, language)
    }
}

/// Where the letters were written makes no difference.
impl PartialEq for Scoring {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tables, other.tables) || self.points() == other.points()
    }
}

impl Eq for Scoring {}

impl fmt::Debug for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}
