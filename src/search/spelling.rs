//! Tiles as the symbols of the flat trie.

use crate::board::{Board, TileId};
use crate::dictionary::Trie;
use crate::rules::{LoneQ, Rules};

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
    /// The length of a tile that overflows `symbols`. It fits no board.
    pub(super) const TOO_LONG: usize = 1000;

    fn of(text: &str, trie: &Trie) -> Self {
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

    fn of_q(rule: LoneQ, trie: &Trie) -> Self {
        let longest = |shorter: Self, longer: Self| match longer.length {
            0 => shorter,
            _ => Self { early_exit: shorter.length, ..longer },
        };
        rule.readings("q").map(|reading| Self::of(reading, trie)).fold(Self::default(), longest)
    }
}

/// The spelling of each tile id of the current board.
#[derive(Default)]
pub(super) struct Speller {
    pub spellings: Vec<Spelling>,
}

impl Speller {
    #[inline]
    pub(super) fn prepare(&mut self, trie: &Trie, board: &Board, rules: &Rules) {
        // The fixed ids are spelled once.
        self.spellings.truncate(TileId::FIRST_IN_PALETTE.0 as usize);
        for id in (self.spellings.len()..board.tiles().id_count()).map(|id| TileId(id as u32)) {
            self.spellings.push(match id {
                TileId::HOLE | TileId::BLANK => Spelling::default(),
                TileId::Q => Spelling::of_q(rules.q_in(board.language()), trie),
                _ => Spelling::of(board.tiles().text(id), trie),
            });
        }
    }
}
