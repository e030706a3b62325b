//! What a word is worth.

/// A game's scoring table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Classic,
    SuperBig,
    WordHunt,
    /// Letter values and multipliers, plus a bonus for length.
    Ruzzle,
    OneEach,
    Squaredle,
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
    /// The points that a word earns by its length alone. One that is too short for the game
    /// earns those of the shortest that is not.
    pub(crate) fn length_points(self, letters: usize) -> u64 {
        let letters = letters as u64;
        match (self, letters) {
            (Self::OneEach, _) => 1,
            (Self::Squaredle, _) => letters.max(4),
            (Self::SuperBig, 9..) => 2 * letters,
            (Self::Classic | Self::SuperBig, ..=4) => 1,
            (Self::Classic | Self::SuperBig, 5) => 2,
            (Self::Classic | Self::SuperBig, 6) => 3,
            (Self::Classic | Self::SuperBig, 7) => 5,
            (Self::Classic | Self::SuperBig, 8..) => 11,
            (Self::WordHunt, ..=3) => 100,
            (Self::WordHunt, 4) => 400,
            (Self::WordHunt, 5) => 800,
            (Self::WordHunt, 6..) => 1400 + 400 * (letters - 6),
            (Self::Ruzzle, _) => 5 * (letters.clamp(4, 9) - 4),
        }
    }

    /// Whether the tiles of a path add to [`Self::length_points`].
    pub(crate) fn values_tiles(self) -> bool {
        self == Self::Ruzzle
    }
}
