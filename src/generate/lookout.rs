//! Whether the tile just laid completes a word that the board must not spell.
//!
//! Solving the board would tell, but costs far more. Here each word is stored once for each of its
//! letters, as the rest of the word from that letter, a [`TURN`], and the start of the word
//! backwards. A search can then begin at the new tile, wherever in the word that is.

use std::collections::{BTreeSet, VecDeque};

use super::supply::{Face, Supply};
use crate::board::Topology;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::rules::{LoneQ, Moves, Step};
use crate::text::letters;

const TURN: u8 = 0;
/// Only a contrived list takes more steps than this for one tile, which is then refused.
const PATIENCE: usize = 20_000;

/// Why a word is unwanted, the strictest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ban {
    /// The user listed it, so it may be nowhere.
    Avoided,
    /// It is a puzzle's own word, which has its place already.
    Repeated,
    Rude,
}

/// A start of some key. Decoding an FST's nodes instead made the whole search twice as slow.
#[derive(Clone, Copy, Default)]
struct Node {
    last_byte: u8,
    /// If it is a whole key.
    ban: Option<Ban>,
    /// The [`hint`] of each child's byte.
    hints: u32,
    first_child: u32,
    children: u8,
}

/// A bit that a byte shares with few others, and no two of a–z share.
fn hint(byte: u8) -> u32 {
    1 << (byte % 32)
}

/// What one face can spell.
struct Readings {
    texts: Vec<String>,
    /// For each [`Way`], the hints of the bytes that they begin with.
    hints: [u32; 2],
}

pub(crate) struct Lookout {
    /// The root comes first, and each node's children are side by side.
    nodes: Vec<Node>,
    faces: Vec<Readings>,
    reuse: bool,
}

impl Lookout {
    pub(crate) fn new(
        lists: &[(Ban, Dictionary)],
        supply: &Supply,
        q: LoneQ,
        reuse: bool,
    ) -> Result<Self> {
        let (mut keys, mut alphabet) = (Vec::new(), BTreeSet::new());
        for (ban, list) in lists {
            for word in list.words()? {
                let mut at = 0;
                for letter in letters(word) {
                    let rest = word[at..].bytes().chain([TURN]);
                    keys.push((Vec::from_iter(rest.chain(word[..at].bytes().rev())), *ban));
                    alphabet.insert(letter);
                    at += letter.len();
                }
            }
        }
        keys.sort_unstable();
        let readings = |face: &String| {
            let texts: Vec<_> = match face.as_str() {
                "?" => alphabet.iter().map(|&letter| letter.to_owned()).collect(),
                face => q.readings(face).map(str::to_owned).collect(),
            };
            let hints = |end: fn(&[u8]) -> Option<&u8>| {
                texts
                    .iter()
                    .filter_map(|text| end(text.as_bytes()))
                    .fold(0, |all, &byte| all | hint(byte))
            };
            Readings { hints: [hints(<[u8]>::first), hints(<[u8]>::last)], texts }
        };
        Ok(Self { nodes: trie(&keys), faces: supply.faces.iter().map(readings).collect(), reuse })
    }

    /// The ban on some word whose path goes through `cell`, and is not excused. Straight words are
    /// seen whichever way they run.
    pub(crate) fn offence(
        &self,
        geometry: Topology,
        faces: &[Face],
        cell: u32,
        is_excused: &dyn Fn(Ban, &[u32]) -> bool,
    ) -> Option<Ban> {
        let geometry = Topology { directions: Default::default(), ..geometry };
        let steps: Vec<_> = geometry.steps().collect();
        let (path, patience) = (VecDeque::with_capacity(16), PATIENCE);
        let mut search =
            Search { lookout: self, geometry, faces, is_excused, steps: &steps, path, patience };
        if geometry.moves != Moves::Straight || steps.is_empty() {
            return search.enter(self.nodes[0], cell, Way::Onward);
        }
        steps.chunks(1).find_map(|step| {
            search.steps = step;
            search.enter(self.nodes[0], cell, Way::Onward)
        })
    }

    fn follow(&self, node: Node, mut bytes: impl Iterator<Item = u8>) -> Option<Node> {
        bytes.try_fold(node, |Node { hints, first_child, children, .. }, byte| {
            // Within a–z, the hints below a byte's count the children before it.
            let children = &self.nodes[first_child as usize..][..children.into()];
            let likely = children.get((hints & (hint(byte) - 1)).count_ones() as usize);
            let mut candidates = likely.into_iter().chain(children);
            (hints & hint(byte) != 0)
                .then(|| candidates.find(|child| child.last_byte == byte))?
                .copied()
        })
    }
}

/// `keys` are sorted.
fn trie(keys: &[(Vec<u8>, Ban)]) -> Vec<Node> {
    let (mut nodes, mut pending) = (vec![Node::default()], vec![(0, keys, 0)]);
    while let Some((index, keys, depth)) = pending.pop() {
        let (ended, longer) = keys.split_at(keys.partition_point(|(key, _)| key.len() == depth));
        nodes[index].ban = ended.first().map(|&(_, ban)| ban);
        nodes[index].first_child = nodes.len() as u32;
        for alike in longer.chunk_by(|(a, _), (b, _)| a[depth] == b[depth]) {
            let last_byte = alike[0].0[depth];
            nodes[index].hints |= hint(last_byte);
            nodes[index].children += 1;
            pending.push((nodes.len(), alike, depth + 1));
            nodes.push(Node { last_byte, ..Node::default() });
        }
    }
    nodes
}

/// Which end of the path is growing.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Onward,
    Back,
}

struct Search<'a> {
    lookout: &'a Lookout,
    geometry: Topology,
    faces: &'a [Face],
    is_excused: &'a dyn Fn(Ban, &[u32]) -> bool,
    steps: &'a [Step],
    path: VecDeque<u32>,
    patience: usize,
}

impl Search<'_> {
    #[inline]
    fn enter(&mut self, node: Node, cell: u32, way: Way) -> Option<Ban> {
        let lookout = self.lookout;
        let readings = lookout.faces.get(self.faces[cell as usize] as usize)?;
        if readings.hints[way as usize] & node.hints == 0
            || !lookout.reuse && self.path.contains(&cell)
        {
            return None;
        }
        readings.texts.iter().find_map(|text| self.spell(node, cell, text, way))
    }

    fn spell(&mut self, node: Node, cell: u32, text: &str, way: Way) -> Option<Ban> {
        let Some(patience) = self.patience.checked_sub(1) else { return Some(Ban::Repeated) };
        self.patience = patience;
        if way == Way::Back {
            let node = self.lookout.follow(node, text.bytes().rev())?;
            self.path.push_front(cell);
            let ban = self.go_back(node);
            self.path.pop_front();
            return ban;
        }
        let node = self.lookout.follow(node, text.bytes())?;
        self.path.push_back(cell);
        let turned = self.lookout.follow(node, [TURN].into_iter());
        let ban = turned.and_then(|node| self.go_back(node)).or_else(|| self.spread(node, way));
        self.path.pop_back();
        ban
    }

    fn go_back(&mut self, node: Node) -> Option<Ban> {
        let ban = node.ban.filter(|&ban| !(self.is_excused)(ban, self.path.make_contiguous()));
        ban.or_else(|| self.spread(node, Way::Back))
    }

    fn spread(&mut self, node: Node, way: Way) -> Option<Ban> {
        let (&end, sign) = match way {
            Way::Onward => (self.path.back()?, 1),
            Way::Back => (self.path.front()?, -1),
        };
        let columns = self.geometry.columns as u32;
        let (row, column) = ((end / columns) as isize, (end % columns) as isize);
        // Most tiles continue no word. Ruling them out with no branch halves the time.
        let mut candidates = [0; 8];
        let mut count = 0;
        for &(down, across) in self.steps {
            let Some(cell) = self.geometry.locate(row + sign * down, column + sign * across) else {
                continue;
            };
            let readings = self.lookout.faces.get(self.faces[cell] as usize);
            candidates[count] = cell as u32;
            count +=
                usize::from(readings.map_or(0, |face| face.hints[way as usize]) & node.hints != 0);
        }
        candidates[..count].iter().find_map(|&cell| self.enter(node, cell, way))
    }
}
