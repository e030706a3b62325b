//! Renumbering a dictionary's characters into 32 symbols, so that any alphabet fits the kernels.
//!
//! With more than 32 characters, the rarest are spelled with several symbols. The code keeps the
//! characters' order and no code starts another, so coded words sort as the words do.

use super::WordTable;

pub(crate) const SYMBOLS: usize = 32;

/// A character's symbols. One that no word uses has none.
#[derive(Clone, Copy, Default)]
struct SymbolCode {
    length: u8,
    symbols: [u8; 7],
}

pub(crate) struct Alphabet {
    /// Indexed by character.
    codes: Vec<SymbolCode>,
}

impl Alphabet {
    pub(super) fn of(words: &WordTable) -> Self {
        let mut counts = vec![0u64; 128];
        for c in words.text().chars() {
            if c as usize >= counts.len() {
                counts.resize(c as usize + 1, 0);
            }
            counts[c as usize] += 1;
        }
        counts[usize::from(b'\n')] = 0;
        let used: Vec<_> =
            counts.iter().copied().enumerate().filter(|&(_, count)| count > 0).collect();
        let mut alphabet = Self { codes: vec![SymbolCode::default(); counts.len()] };
        alphabet.assign(&used, SymbolCode::default());
        alphabet
    }

    #[inline]
    pub(crate) fn symbols(&self, c: char) -> &[u8] {
        self.codes.get(c as usize).map_or(&[], |code| &code.symbols[..code.length.into()])
    }

    /// Gives codes that start with `prefix` to `(character, count)` pairs.
    fn assign(&mut self, characters: &[(usize, u64)], prefix: SymbolCode) {
        let mut rest = characters;
        for (size, symbol) in group_sizes(characters).into_iter().zip(0..) {
            let mut code = prefix;
            code.symbols[usize::from(code.length)] = symbol;
            code.length += 1;
            match rest.split_off(..size).expect("the sizes add up") {
                &[(only, _)] => self.codes[only] = code,
                group => self.assign(group, code),
            }
        }
    }
}

/// Cuts the characters into at most 32 runs, each of which shares a symbol.
fn group_sizes(characters: &[(usize, u64)]) -> Vec<usize> {
    if characters.len() > 2 * SYMBOLS {
        return characters.chunks(characters.len().div_ceil(SYMBOLS)).map(<[_]>::len).collect();
    }
    let mut groups: Vec<_> = characters.iter().map(|&(_, count)| (1, count)).collect();
    while groups.len() > SYMBOLS {
        let rarest = (1..groups.len()).min_by_key(|&right| groups[right - 1].1 + groups[right].1);
        let right = rarest.expect("there are several groups");
        let (size, count) = groups.remove(right);
        groups[right - 1].0 += size;
        groups[right - 1].1 += count;
    }
    groups.into_iter().map(|(size, _)| size).collect()
}
