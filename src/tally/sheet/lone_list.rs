//! Telling one player's list that was saved as a table from a table of players.

use gridlex_lists::table::is_among;

use super::headings::{heads_no_guesses, is_only_guesses};
use super::margins::Case;
use super::{RoundTable, has_letter};

/// What a player's own table may say about each word, beside its score or a note.
const ABOUT_A_WORD: &str = "length verdict path";

impl RoundTable<'_> {
    /// Whether it names no player, and has only the words of the one who owns the file.
    pub(super) fn is_one_list(&self, owner: &str) -> bool {
        let labels = Vec::from_iter(self.first.cells().filter(|cell| has_letter(cell)));
        let is_about_words = |label: &&str| {
            is_only_guesses(label) || heads_no_guesses(label) || is_among(ABOUT_A_WORD, label)
        };
        if labels.iter().any(|label| is_only_guesses(label)) && labels.iter().all(is_about_words) {
            return true;
        }
        let Some(&first) = labels.first() else { return false };
        let is_titled = |text: &str| Case::of(text) == Case::Title;
        let has_others_untitled = || {
            labels.iter().any(|label| !is_titled(label))
                || self.sample().any(|row| !is_titled(row.first_text()))
        };
        let is_name = first.to_lowercase() == owner.to_lowercase()
            || is_titled(first) && has_others_untitled();
        // A row of capitalised words and nothing else is players who found nothing.
        let is_row_of_guesses = self.is_one_row() && !is_titled(first);
        self.titles.is_empty() && !is_name && (self.is_one_column() || is_row_of_guesses)
    }

    pub(super) fn is_one_row(&self) -> bool {
        self.below().next().is_none()
    }

    pub(super) fn is_one_column(&self) -> bool {
        self.first.filled() == 1 && self.sample().all(|row| row.filled() == 1)
    }
}
