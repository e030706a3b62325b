//! What a grid says about pieces of text: which of them it holds, and so where a line is cut.

use std::collections::HashSet;

use super::entry::sought_form;
use super::search::Searcher;
use crate::error::Result;

/// A longer phrase is recognised only where it is a whole cell of the bank.
const MAX_PHRASE_WORDS: usize = 5;

/// The pieces of text that are in a grid, of those that were asked about.
pub(super) struct Evidence(HashSet<String>);

/// A run of words, cut into entries.
pub(super) struct Cut {
    pub entries: Vec<String>,
    /// The share of the letters that are in entries which the grid holds.
    pub share_found: f32,
}

impl Evidence {
    /// Asks about each of `cells`, and each phrase within it.
    pub(super) fn gather<'t>(
        searcher: Searcher,
        cells: impl Iterator<Item = &'t str>,
    ) -> Result<Self> {
        let mut texts = Vec::new();
        for cell in cells {
            let words = Vec::from_iter(cell.split_whitespace());
            texts.push(words.join(" "));
            for length in 1..words.len().min(MAX_PHRASE_WORDS + 1) {
                texts.extend(words.windows(length).map(|phrase| phrase.join(" ")));
            }
        }
        let language = searcher.board.language();
        let with_form = |text: String| sought_form(&text, language).map(|word| (text, word));
        let asked = Vec::from_iter(texts.into_iter().filter_map(with_form));
        let answers = searcher.holds(&Vec::from_iter(asked.iter().map(|it| it.1.as_str())))?;
        let held = asked.into_iter().zip(answers).filter(|&(_, is_held)| is_held);
        Ok(Self(held.map(|((text, _), _)| text).collect()))
    }

    /// `text` has single spaces between its words.
    pub(super) fn holds(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    /// Cuts `cell` at spaces, so that the grid holds as many of its letters as it can, in as few
    /// entries as it can. Each word that is left over is an entry.
    pub(super) fn cut(&self, cell: &str) -> Cut {
        if self.holds(cell) {
            return Cut { entries: vec![cell.to_owned()], share_found: 1.0 };
        }
        let words = Vec::from_iter(cell.split_whitespace());
        // For each count of first words: the letters lost, the entries, and the last one's length.
        let mut best = vec![(0, 0, 0)];
        for end in 1..=words.len() {
            let ways = (1..=end.min(MAX_PHRASE_WORDS)).filter_map(|length| {
                let (lost, entries, _) = best[end - length];
                match self.holds(&words[end - length..end].join(" ")) {
                    true => Some((lost, entries + 1, length)),
                    false => (length == 1).then(|| (lost + weight(words[end - 1]), entries + 1, 1)),
                }
            });
            best.extend(ways.min());
        }
        let mut entries = Vec::new();
        let mut end = words.len();
        while end > 0 {
            let start = end - best[end].2;
            entries.push(words[start..end].join(" "));
            end = start;
        }
        entries.reverse();
        entries.retain(|entry| entry.contains(char::is_alphabetic));
        let lost = best[words.len()].0 as f32;
        Cut { entries, share_found: 1.0 - lost / weight(cell).max(1) as f32 }
    }
}

/// How many letters and digits `text` has.
pub(super) fn weight(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphanumeric()).count()
}
