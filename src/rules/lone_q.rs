//! The Q rule.

use crate::names::named;

/// What a tile that shows only Q spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoneQ {
    /// Always "qu", as on Boggle's die.
    Qu,
    /// Only "q".
    Q,
    /// "q" or "qu", whichever the word needs.
    Either,
}

named!(LoneQ, "Q rule is", { Qu => "qu", Q => "q", Either => "either" });

impl LoneQ {
    /// What a tile can spell, shortest first. Each reading starts the next.
    pub(crate) fn readings(self, tile: &str) -> impl Iterator<Item = &str> + Clone {
        let longer = (self == Self::Either && tile == "q").then_some("qu");
        std::iter::once(self.resolve(tile)).chain(longer)
    }

    /// The tile as it is stored and shown: a Q that always spells "qu" is a Qu.
    #[inline]
    pub(crate) fn resolve(self, tile: &str) -> &str {
        if self == Self::Qu && tile == "q" { "qu" } else { tile }
    }

    /// The usual tiles for a word, or `None` if it has a q that no tile spells.
    pub(crate) fn tiles(self, word: &str) -> Option<Vec<&str>> {
        let mut tiles = Vec::new();
        let mut rest = word;
        while let Some(letter) = crate::text::letters(rest).next() {
            let tile = self.resolve(letter);
            rest = rest.strip_prefix(tile)?;
            tiles.push(tile);
        }
        Some(tiles)
    }
}
