//! A solved word search as pages to print.

use gridlex_base::prelude::*;

use super::findings::{Findings, FoundEntry};
use crate::error::{Error, ErrorKind, Result};
use crate::key::{Key, KeyOptions, Pages};
use crate::limits::{PAGE_SIDE, TITLE_CHARS};
use crate::worksheet::{HiddenWord, Puzzle, WorksheetKind};

const MAX_DRAWN_PLACES: usize = 2_000;

impl Findings {
    /// The pages of a grid of up to 50x50, with the entries that were found. A key alone draws
    /// every place; with the puzzle, whose bank lists an entry once, it draws the first.
    pub fn key(&self, mut options: KeyOptions) -> Result<Key> {
        let rows = self.board.rows();
        let columns = self.board.columns();
        if rows.max(columns) > PAGE_SIDE {
            return Err(Error::limit(format!(
                "a {rows}x{columns} grid is past the limit of {PAGE_SIDE}x{PAGE_SIDE} for a page; choose another format"
            )));
        }
        let most = if options.pages == Pages::Key { usize::MAX } else { 1 };
        let places = self.found().iter().flat_map(|FoundEntry { word, text, paths }| {
            let place = |path: &Vec<_>| HiddenWord {
                word: word.clone(),
                text: text.clone(),
                clue: None,
                path: path.clone(),
            };
            paths.iter().take(most).map(place)
        });
        let words = Vec::from_iter(places.take(MAX_DRAWN_PLACES + 1));
        if words.is_empty() {
            return Err(Error::new(
                ErrorKind::Unmet,
                "no entry is in the grid, so there is no key",
            ));
        }
        if words.len() > MAX_DRAWN_PLACES {
            return Err(Error::limit(
                "past the limit of 2,000 places for a key; choose another format",
            ));
        }
        let is_straight = self.rules.is_straight();
        let puzzle = Puzzle {
            title: None,
            board: self.board.clone(),
            words,
            message: None,
            kind: if is_straight { WorksheetKind::Straight } else { WorksheetKind::Winding },
            has_span: false,
            no_bank: false,
            rules: self.rules,
            seed: 0,
            index: 0,
            is_repeat: false,
        };
        let title = self.title().filter(|title| title.chars().count() <= TITLE_CHARS);
        options.title = options.title.or(title.map(str::to_owned));
        Key::of_puzzles(vec![puzzle], options)
    }
}
