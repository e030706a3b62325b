//! The readings of tiles in the symbols of the flat trie, for the kernel and the sweep.

use crate::board::{Board, Reading, Readings, TileId};
use crate::dictionary::Trie;
use crate::rules::Rules;

/// A tile in trie symbols. One that no word can use has none.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Spelling {
    pub symbols: [u8; Spelling::ROOM],
    pub length: usize,
    /// After how many symbols a path may leave early, as it may after the q of a Q or Qu; else 0.
    pub early_exit: usize,
    pub starts_a_word: bool,
}

impl Spelling {
    const ROOM: usize = 16;
    /// The length of a tile that a spelling cannot describe. It is too long for any kernel or
    /// sweep, so its board goes to the walk.
    pub(super) const TOO_LONG: usize = 1000;

    fn of_text(text: &str, trie: &Trie) -> Self {
        let mut spelling = Self::default();
        for c in text.chars() {
            let symbols = trie.symbols(c);
            if symbols.is_empty() {
                return Self::default();
            }
            for &symbol in symbols {
                let Some(room) = spelling.symbols.get_mut(spelling.length) else {
                    return Self { length: Self::TOO_LONG, ..spelling };
                };
                *room = symbol;
                spelling.length += 1;
            }
        }
        Self { starts_a_word: trie.nodes()[0].children >> spelling.symbols[0] & 1 == 1, ..spelling }
    }

    fn of(reading: Reading, trie: &Trie) -> Self {
        match reading {
            // Neither the kernel nor the sweep is given a board with a blank.
            Reading::Nothing | Reading::AnyLetter => Self::default(),
            Reading::One(text) => Self::of_text(text, trie),
            Reading::Either(start, whole) if whole.starts_with(start) => {
                let start = Self::of_text(start, trie);
                match Self::of_text(whole, trie) {
                    Self { length: 0, .. } => start,
                    whole => Self { early_exit: start.length, ..whole },
                }
            }
            Reading::Either(..) | Reading::Listed(_) => {
                Self { length: Self::TOO_LONG, ..Self::default() }
            }
        }
    }
}

/// The spelling of each tile id of the current board.
#[derive(Default)]
pub(super) struct Speller {
    pub spellings: Vec<Spelling>,
    /// A speller serves one game in one language, so these are those of its first board.
    readings: Option<Readings>,
}

impl Speller {
    #[inline]
    pub(super) fn prepare(&mut self, trie: &Trie, board: &Board, rules: &Rules) {
        // The fixed ids are the same on every board, so they are spelled only once.
        self.spellings.truncate(TileId::FIRST_IN_PALETTE.0 as usize);
        let tiles = board.tiles();
        if self.spellings.len() < tiles.id_count() {
            let readings = *self.readings.get_or_insert_with(|| Readings::new(board, rules));
            let ids = (self.spellings.len()..tiles.id_count()).map(|id| TileId(id as u32));
            self.spellings.extend(ids.map(|id| Spelling::of(readings.of(tiles, id), trie)));
        }
    }
}
