//! One pass over a grid that finds each straight line which starts as one of many words does.
//!
//! It is a filter: it ignores where in a word a tile may stand, and whether a line has come round
//! to its start. The tracer has the last word.

use std::ops::Range;

use super::lettering::{Letter, Lettering, TileLetters};
use super::meter::Meter;
use crate::board::Cell;
use crate::rules::Step;
use crate::search::Halt;

/// Says whether to go on looking for the word of this index, given a line that starts as it does.
pub(super) type Visit<'v> = dyn FnMut(usize, Cell, Step, &mut Meter) -> Result<bool, Halt> + 'v;

/// A node of the trie of the openings. Its children lie side by side, in order of their letters.
#[derive(Default)]
struct Node {
    /// A bit for each of the first 64 letters that has a child.
    next_letters: u64,
    children: Range<u32>,
    letter: Letter,
    /// The words that have this opening and are still sought, as a range of `Scan::sought`.
    sought: Range<u32>,
}

struct Scan<'a, 'm> {
    lettering: &'a Lettering<'a>,
    nodes: Vec<Node>,
    sought: Vec<usize>,
    sought_count: usize,
    meter: Meter<'m>,
    visit: &'a mut Visit<'a>,
}

/// Calls `visit` for each line that spells the opening of a word, in reading order of its first
/// cell. `opening` gives how many letters that is, from the word's length.
pub(super) fn scan<'a>(
    lettering: &'a Lettering,
    opening: fn(usize) -> usize,
    meter: Meter,
    visit: &'a mut Visit<'a>,
) -> Result<(), Halt> {
    let openings = Vec::from_iter(lettering.words.iter().map(|word| &word[..opening(word.len())]));
    let mut sought = Vec::from_iter(0..openings.len());
    sought.sort_by_key(|&word| openings[word]);
    let nodes = trie(&Vec::from_iter(sought.iter().map(|&word| openings[word])));
    let mut scan = Scan { lettering, nodes, sought_count: sought.len(), sought, meter, visit };
    for start in lettering.cells() {
        if scan.sought_count == 0 {
            break;
        }
        if matches!(lettering.tile(start), &TileLetters::One(it) if scan.child(0, it).is_none()) {
            continue;
        }
        for &step in &lettering.steps {
            scan.walk(0, start, start, step)?;
        }
    }
    Ok(())
}

/// Builds the trie of sorted openings, a level at a time.
fn trie(openings: &[&[Letter]]) -> Vec<Node> {
    let mut nodes = vec![Node::default()];
    // For each node, its depth and the openings that pass through it.
    let mut spans = vec![(0, 0..openings.len())];
    let mut index = 0;
    while let Some((depth, span)) = spans.get(index).cloned() {
        let ending = openings[span.clone()].partition_point(|opening| opening.len() == depth);
        let mut next = span.start + ending;
        nodes[index].sought = span.start as u32..next as u32;
        let first_child = nodes.len() as u32;
        for group in openings[next..span.end].chunk_by(|a, b| a[depth] == b[depth]) {
            let letter = group[0][depth];
            nodes[index].next_letters |= 1u64.checked_shl(letter).unwrap_or(0);
            nodes.push(Node { letter, ..Node::default() });
            spans.push((depth + 1, next..next + group.len()));
            next += group.len();
        }
        nodes[index].children = first_child..nodes.len() as u32;
        index += 1;
    }
    nodes
}

impl Scan<'_, '_> {
    #[inline(always)]
    fn child(&self, node: usize, letter: Letter) -> Option<usize> {
        let Node { next_letters, children, .. } = &self.nodes[node];
        let first = children.start as usize;
        let Some(bit) = 1u64.checked_shl(letter) else {
            let siblings = &self.nodes[first..children.end as usize];
            return Some(first + siblings.binary_search_by_key(&letter, |it| it.letter).ok()?);
        };
        (next_letters & bit != 0).then(|| first + (next_letters & (bit - 1)).count_ones() as usize)
    }

    /// Follows the line from `start` on from `cell`, where the tiles before that led to `node`.
    #[inline(always)]
    fn walk(
        &mut self,
        mut node: usize,
        mut cell: Cell,
        start: Cell,
        step: Step,
    ) -> Result<(), Halt> {
        loop {
            self.meter.step()?;
            let &TileLetters::One(letter) = self.lettering.tile(cell) else {
                return self.branch(node, cell, start, step);
            };
            let Some(child) = self.child(node, letter) else { return Ok(()) };
            self.reach(child, start, step)?;
            let Some(next) = self.lettering.after(cell, step) else { return Ok(()) };
            node = child;
            cell = next;
        }
    }

    /// As [`Self::walk`], for a tile that is not one plain letter.
    #[inline(never)]
    fn branch(&mut self, node: usize, cell: Cell, start: Cell, step: Step) -> Result<(), Halt> {
        let lettering = self.lettering;
        let next = lettering.after(cell, step);
        let go_on = |scan: &mut Self, child| match next {
            Some(next) => scan.walk(child, next, start, step),
            None => scan.meter.step(),
        };
        match lettering.tile(cell) {
            TileLetters::Hole | TileLetters::One(_) => {}
            TileLetters::Blank => {
                for child in self.nodes[node].children.clone() {
                    self.reach(child as usize, start, step)?;
                    go_on(self, child as usize)?;
                }
            }
            TileLetters::Several(spellings) => {
                'spellings: for spelling in spellings {
                    let mut node = node;
                    // An opening may end inside a tile.
                    for &letter in &spelling.letters {
                        let Some(child) = self.child(node, letter) else { continue 'spellings };
                        self.reach(child, start, step)?;
                        node = child;
                    }
                    go_on(self, node)?;
                }
            }
        }
        Ok(())
    }

    /// Visits each word whose opening ends at `node`.
    #[inline(always)]
    fn reach(&mut self, node: usize, start: Cell, step: Step) -> Result<(), Halt> {
        for at in self.nodes[node].sought.clone().rev() {
            if !(self.visit)(self.sought[at as usize], start, step, &mut self.meter)? {
                let sought = &mut self.nodes[node].sought;
                sought.end -= 1;
                self.sought.swap(at as usize, sought.end as usize);
                self.sought_count -= 1;
            }
        }
        Ok(())
    }
}
