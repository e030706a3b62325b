//! Spellings as edits to the folded word, which thousands of words share. `docs/dictionaries.md`
//! gives the layout.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Write;

use super::BLOCK;
use crate::text::Language;

const SKIP: char = '>';
const CAPITAL: char = '^';
/// Set in each byte of a pattern's number but the last.
const MORE: u8 = 0x80;

#[derive(Clone, Copy, Default)]
pub(super) struct Patterned<'a> {
    /// For each block, a bit for each word that has a pattern, and where their numbers start.
    blocks: &'a [[u8; 12]],
    ends: &'a [[u8; 4]],
    patterns: &'a [u8],
    numbers: &'a [u8],
}

fn offset(bytes: &[u8; 4]) -> usize {
    u32::from_le_bytes(*bytes) as usize
}

impl<'a> Patterned<'a> {
    /// A section that is empty or cut short has no spellings.
    pub(super) fn new(section: &'a [u8], word_count: usize) -> Self {
        let split = || {
            let (blocks, rest) = section.split_at_checked(12 * word_count.div_ceil(BLOCK))?;
            let (count, rest) = rest.split_first_chunk()?;
            let (ends, rest) = rest.split_at_checked(offset(count).checked_mul(4)?)?;
            let (patterns, numbers) = rest.split_at_checked(offset(ends.last_chunk()?))?;
            Some(Self { blocks: blocks.as_chunks().0, ends: ends.as_chunks().0, patterns, numbers })
        };
        split().unwrap_or_default()
    }

    #[inline]
    pub(super) fn mask(self, block: usize) -> u64 {
        self.blocks
            .get(block)
            .and_then(|block| block.first_chunk())
            .map_or(0, |&mask| u64::from_le_bytes(mask))
    }

    pub(super) fn of(self, rank: usize) -> Option<&'a str> {
        let mask = self.mask(rank / BLOCK);
        let bit = 1 << (rank % BLOCK);
        let start = self.blocks.get(rank / BLOCK).filter(|_| mask & bit != 0)?.last_chunk()?;
        let mut numbers = self.numbers.get(offset(start)..)?.split_inclusive(|&byte| byte < MORE);
        let digits = numbers.nth((mask & (bit - 1)).count_ones() as usize)?;
        let number =
            digits.iter().rev().fold(0, |number, &byte| number << 7 | usize::from(byte & !MORE));
        let end = offset(self.ends.get(number)?);
        let start = number.checked_sub(1).map_or(0, |before| offset(&self.ends[before]));
        str::from_utf8(self.patterns.get(start..end)?).ok()
    }
}

/// A word's spellings, a line each, unless the pattern does not fit it.
pub(super) fn applied(pattern: &str, word: &str) -> Option<String> {
    let mut lines = String::new();
    for edits in pattern.split_terminator('\n') {
        let mut rest = word.chars();
        let mut copied = 0usize;
        for edit in edits.chars() {
            if let Some(digit) = edit.to_digit(10) {
                copied = copied.checked_mul(10)?.checked_add(digit as usize)?;
                continue;
            }
            lines.extend(rest.by_ref().take(std::mem::take(&mut copied)));
            match edit {
                SKIP => _ = rest.next()?,
                CAPITAL => lines.extend(rest.next()?.to_uppercase()),
                letter => lines.push(letter),
            }
        }
        lines.extend(rest.chain(['\n']));
    }
    Some(lines)
}

/// Appends the edits that turn `word` into `spelling`.
fn push_edits(spelling: &str, mut word: &str, language: Language, pattern: &mut String) {
    let mut copied = 0;
    for c in spelling.chars() {
        let mut rest = word.chars();
        let next = rest.next();
        if next == Some(c) {
            copied += 1;
            word = rest.as_str();
            continue;
        }
        if copied > 0 {
            let _ = write!(pattern, "{}", std::mem::take(&mut copied));
        }
        if next.is_some_and(|next| next.to_uppercase().eq([c])) {
            pattern.push(CAPITAL);
            word = rest.as_str();
            continue;
        }
        pattern.push(c);
        let folded = language.fold(c.encode_utf8(&mut [0; 4])).unwrap_or_default();
        if let Some(rest) = word.strip_prefix(&folded) {
            pattern.extend(folded.chars().map(|_| SKIP));
            word = rest;
        }
    }
    // Whatever could not be matched has been written out.
    if !word.is_empty() {
        let _ = write!(pattern, "{copied}");
        pattern.extend(word.chars().map(|_| SKIP));
    }
    pattern.push('\n');
}

/// The section for some words, given in rank order with their spellings.
pub(super) fn section<'a>(
    spelled: impl Iterator<Item = (u32, &'a str, Vec<&'a str>)>,
    word_count: usize,
    language: Language,
) -> Vec<u8> {
    let mut known = HashMap::new();
    let mut uses = Vec::new();
    let mut choices = Vec::new();
    let mut pattern = String::new();
    for (rank, word, spellings) in spelled {
        pattern.clear();
        spellings.iter().for_each(|spelling| push_edits(spelling, word, language, &mut pattern));
        let index = known.get(&pattern).copied().unwrap_or_else(|| {
            known.insert(pattern.clone(), uses.len());
            uses.push(0);
            uses.len() - 1
        });
        uses[index] += 1;
        choices.push((rank as usize, index));
    }
    if choices.is_empty() {
        return Vec::new();
    }
    // The commonest get the shortest numbers.
    let mut patterns: Vec<_> = known.into_iter().collect();
    patterns.sort_unstable_by_key(|&(_, index)| (Reverse(uses[index]), index));
    let mut number_of = vec![0; uses.len()];
    let mut ends = Vec::new();
    let mut text = String::new();
    for (number, (pattern, index)) in patterns.iter().enumerate() {
        number_of[*index] = number;
        text.push_str(pattern);
        ends.extend((text.len() as u32).to_le_bytes());
    }
    let mut blocks = vec![(0u64, 0u32); word_count.div_ceil(BLOCK)];
    let mut numbers = Vec::new();
    for (rank, index) in choices {
        let (mask, start) = &mut blocks[rank / BLOCK];
        if *mask == 0 {
            *start = numbers.len() as u32;
        }
        *mask |= 1 << (rank % BLOCK);
        let mut number = number_of[index];
        while number >= MORE.into() {
            numbers.push(number as u8 | MORE);
            number >>= 7;
        }
        numbers.push(number as u8);
    }
    let blocks = blocks
        .iter()
        .flat_map(|(mask, start)| mask.to_le_bytes().into_iter().chain(start.to_le_bytes()));
    let count = (patterns.len() as u32).to_le_bytes();
    blocks.chain(count).chain(ends).chain(text.into_bytes()).chain(numbers).collect()
}
