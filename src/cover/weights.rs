//! The weights of the ranking, as costs. They were fitted to 608 puzzles of Strands by logistic
//! regression: first each word against the others on its board, and then each answer against the other
//! covers of its board.

use super::search::Cost;

/// A word's cost in one part is the sum of what applies to it here.
pub(super) struct WordWeights {
    /// In the order of `Kind`. That of a rude word is chosen, since no puzzle has one.
    pub kind: [Cost; 15],
    pub level: [Cost; 16],
    /// From one letter. The last serves for longer words too.
    pub letters: [Cost; 11],
    pub familiar: Cost,
    pub extra: Cost,
}

pub(super) const PLAIN: WordWeights = WordWeights {
    kind: [-85, -230, -140, -120, -85, -170, -195, -125, 80, 0, 45, -10, -60, 70, 500],
    level: [715, 575, 470, 395, 340, 290, 255, 220, 185, 155, 125, 105, 70, 60, 55, 50],
    letters: [835, 740, 640, 540, 425, 360, 265, 195, 110, 5, -55],
    familiar: -115,
    extra: 190,
};

pub(super) const SPANNING: WordWeights = WordWeights {
    kind: [-115, -120, -115, 180, -55, -30, -80, -15, 30, 60, 105, 105, 100, 40, 500],
    level: [715, 635, 565, 505, 470, 455, 415, 355, 315, 290, 280, 275, 280, 285, 295, 300],
    letters: [1455, 1255, 1055, 855, 645, 445, 305, 195, 130, 75, 20],
    familiar: -170,
    extra: 80,
};

pub(super) const LEADING: WordWeights = WordWeights {
    kind: [5, -50, 0, 20, -80, -100, 190, 25, 145, 90, -110, 85, -10, -150, 500],
    level: [1010, 920, 825, 725, 625, 525, 415, 315, 240, 175, 125, 85, 35, -30, -100, -210],
    letters: [805, 780, 710, 640, 565, 495, 435, 370, 320, 295, 270],
    familiar: -115,
    extra: 100,
};

pub(super) const CLOSING: WordWeights = WordWeights {
    kind: [45, -130, -75, -65, 35, 145, -75, -120, 0, 175, -85, 130, -5, 70, 500],
    level: [865, 790, 715, 640, 580, 515, 455, 395, 320, 235, 165, 110, 60, 10, -25, -50],
    letters: [905, 825, 745, 660, 550, 465, 395, 355, 325, 295, 260],
    familiar: -90,
    extra: 150,
};

/// No answer of those puzzles could be traced on other tiles too. This cost is chosen and not fitted, so
/// that a puzzle that is made with less care can still be solved.
pub(super) const SEVERAL_PLACES: Cost = 600;
/// For a player's word that the dictionary lacks, as the spanning entry. It is chosen as well.
pub(super) const UNLISTED_SPAN: Cost = -300;

/// For a phrase of two words, three and four.
pub(super) const PHRASE_WORDS: [Cost; 3] = [-235, 55, 110];
/// For each letter by which a phrase is shorter than usual.
pub(super) const MISSING_LETTER: Cost = 100;
/// For two words of a phrase that follow each other in a compound.
pub(super) const COMPOUND: Cost = -75;
/// For two that do so in a definition or an example.
pub(super) const GLOSS_PAIR: Cost = -145;
/// For a spanning entry that starts on one side and ends on the other.
pub(super) const ENDS_ON_SIDES: Cost = -80;
/// For a set in which some words are plural, but not all.
pub(super) const SOME_PLURALS: Cost = 145;
/// For each word, times the share of the set that is of its kind.
pub(super) const SAME_KIND: Cost = -60;
/// For each word, times its mean likeness to the others.
pub(super) const LIKENESS: Cost = -330;
/// For each word, times its likeness to the closest word of the spanning entry.
pub(super) const SPAN_LIKENESS: Cost = -75;
/// For each word that has no theme.
pub(super) const NO_THEME: Cost = -75;
