//! Whether a banned word runs through a given cell.
//!
//! Solving the board would tell, but costs far more. This is a GADDAG, as in Scrabble programs: a
//! trie that stores each word once for each of its letters, as the rest of the word from that letter,
//! a [`TURN`], and the start of the word backwards. So `cat` is `cat|`, `at|c` and `t|ac`, and a
//! search can begin at the given cell, wherever in the word that is.

use std::collections::{BTreeSet, VecDeque};

use super::supply::{Face, Supply};
use crate::board::{CellIndex, Topology};
use crate::rules::{LoneQ, Moves, Step};
use crate::text::letters;

const TURN: u8 = 0;
/// Only a contrived list takes more steps than this for one tile, which is then refused.
const MAX_STEPS: usize = 20_000;

/// Why a word is banned, the strictest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ban {
    /// The user listed it, so it may be nowhere.
    Avoided,
    /// It is a puzzle's own word, which has its place already.
    Repeated,
    /// It is on a built-in list, and is allowed only along the user's own words.
    Rude,
}

/// A prefix of some key. Decoding an FST's nodes instead made the whole search twice as slow.
#[derive(Clone, Copy, Default)]
struct GaddagNode {
    last_byte: u8,
    /// The ban on the word, if this is a whole key.
    ban: Option<Ban>,
    /// The [`byte_bit`] of each child's byte.
    masks: u32,
    first_child: u32,
    children: u8,
}

/// A bit that a byte shares with few others, and no two of a–z share.
fn byte_bit(byte: u8) -> u32 {
    1 << (byte % 32)
}

/// What one face can spell.
struct FaceTexts {
    texts: Vec<String>,
    /// For each [`PathEnd`], the bits of the bytes with which they would extend it.
    masks: [u32; 2],
}

pub(crate) struct BanIndex {
    /// The root comes first, and each node's children are side by side.
    nodes: Vec<GaddagNode>,
    faces: Vec<FaceTexts>,
    reuse: bool,
}

impl BanIndex {
    pub(crate) fn new<'w>(
        words: impl IntoIterator<Item = (Ban, &'w str)>,
        supply: &Supply,
        q: LoneQ,
        reuse: bool,
    ) -> Self {
        let mut keys = Vec::new();
        let mut alphabet = BTreeSet::new();
        for (ban, word) in words {
            let mut at = 0;
            for letter in letters(word) {
                let rest = word[at..].bytes().chain([TURN]);
                keys.push((Vec::from_iter(rest.chain(word[..at].bytes().rev())), ban));
                alphabet.insert(letter);
                at += letter.len();
            }
        }
        keys.sort_unstable();
        let readings = |face: &String| {
            let texts: Vec<_> = match face.as_str() {
                "?" => alphabet.iter().map(|&letter| letter.to_owned()).collect(),
                face => q.readings(face).map(str::to_owned).collect(),
            };
            let masks = |end: fn(&[u8]) -> Option<&u8>| {
                texts
                    .iter()
                    .filter_map(|text| end(text.as_bytes()))
                    .fold(0, |all, &byte| all | byte_bit(byte))
            };
            FaceTexts { masks: [masks(<[u8]>::first), masks(<[u8]>::last)], texts }
        };
        Self { nodes: trie(&keys), faces: supply.faces.iter().map(readings).collect(), reuse }
    }

    /// The ban on some word whose path goes through `cell`, and is not excused. Straight words are
    /// seen whichever way they run.
    pub(crate) fn ban_through(
        &self,
        topology: Topology,
        faces: &[Face],
        cell: CellIndex,
        is_excused: &dyn Fn(Ban, &[CellIndex]) -> bool,
    ) -> Option<Ban> {
        let topology = Topology { directions: Default::default(), ..topology };
        let steps: Vec<_> = topology.steps().collect();
        let path = VecDeque::with_capacity(16);
        let mut search = BanSearch {
            index: self,
            topology,
            faces,
            is_excused,
            steps: &steps,
            path,
            steps_left: MAX_STEPS,
        };
        if topology.moves != Moves::Straight || steps.is_empty() {
            return search.enter(self.nodes[0], cell, PathEnd::Last);
        }
        steps.chunks(1).find_map(|step| {
            search.steps = step;
            search.enter(self.nodes[0], cell, PathEnd::Last)
        })
    }

    fn follow(&self, node: GaddagNode, mut bytes: impl Iterator<Item = u8>) -> Option<GaddagNode> {
        bytes.try_fold(node, |GaddagNode { masks, first_child, children, .. }, byte| {
            // Within a–z, the bits below a byte's count the children before it.
            let children = &self.nodes[first_child as usize..][..children.into()];
            let likely = children.get((masks & (byte_bit(byte) - 1)).count_ones() as usize);
            let mut candidates = likely.into_iter().chain(children);
            (masks & byte_bit(byte) != 0)
                .then(|| candidates.find(|child| child.last_byte == byte))?
                .copied()
        })
    }
}

/// Builds the nodes from sorted keys.
fn trie(keys: &[(Vec<u8>, Ban)]) -> Vec<GaddagNode> {
    let mut nodes = vec![GaddagNode::default()];
    let mut pending = vec![(0, keys, 0)];
    while let Some((index, keys, depth)) = pending.pop() {
        let (ended, longer) = keys.split_at(keys.partition_point(|(key, _)| key.len() == depth));
        nodes[index].ban = ended.first().map(|&(_, ban)| ban);
        nodes[index].first_child = nodes.len() as u32;
        for alike in longer.chunk_by(|(a, _), (b, _)| a[depth] == b[depth]) {
            let last_byte = alike[0].0[depth];
            nodes[index].masks |= byte_bit(last_byte);
            nodes[index].children += 1;
            pending.push((nodes.len(), alike, depth + 1));
            nodes.push(GaddagNode { last_byte, ..GaddagNode::default() });
        }
    }
    nodes
}

/// Which end of the path is growing.
#[derive(Clone, Copy, PartialEq)]
enum PathEnd {
    Last,
    First,
}

struct BanSearch<'a> {
    index: &'a BanIndex,
    topology: Topology,
    faces: &'a [Face],
    is_excused: &'a dyn Fn(Ban, &[CellIndex]) -> bool,
    steps: &'a [Step],
    path: VecDeque<CellIndex>,
    steps_left: usize,
}

impl BanSearch<'_> {
    #[inline]
    fn enter(&mut self, node: GaddagNode, cell: CellIndex, side: PathEnd) -> Option<Ban> {
        let index = self.index;
        let readings = index.faces.get(self.faces[cell.index()] as usize)?;
        if readings.masks[side as usize] & node.masks == 0
            || !index.reuse && self.path.contains(&cell)
        {
            return None;
        }
        readings.texts.iter().find_map(|text| self.spell(node, cell, text, side))
    }

    fn spell(
        &mut self,
        node: GaddagNode,
        cell: CellIndex,
        text: &str,
        side: PathEnd,
    ) -> Option<Ban> {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return Some(Ban::Repeated) };
        self.steps_left = steps_left;
        if side == PathEnd::First {
            let node = self.index.follow(node, text.bytes().rev())?;
            self.path.push_front(cell);
            let ban = self.go_back(node);
            self.path.pop_front();
            return ban;
        }
        let node = self.index.follow(node, text.bytes())?;
        self.path.push_back(cell);
        let turned = self.index.follow(node, [TURN].into_iter());
        let ban = turned.and_then(|node| self.go_back(node)).or_else(|| self.spread(node, side));
        self.path.pop_back();
        ban
    }

    fn go_back(&mut self, node: GaddagNode) -> Option<Ban> {
        let ban = node.ban.filter(|&ban| !(self.is_excused)(ban, self.path.make_contiguous()));
        ban.or_else(|| self.spread(node, PathEnd::First))
    }

    fn spread(&mut self, node: GaddagNode, side: PathEnd) -> Option<Ban> {
        let (&end, sign) = match side {
            PathEnd::Last => (self.path.back()?, 1),
            PathEnd::First => (self.path.front()?, -1),
        };
        let columns = self.topology.columns as u32;
        let row = (end.0 / columns) as isize;
        let column = (end.0 % columns) as isize;
        // Most tiles continue no word. Ruling them out with no branch halves the time.
        let mut candidates = [CellIndex::default(); 8];
        let mut count = 0;
        for &(down, across) in self.steps {
            let Some(cell) = self.topology.locate(row + sign * down, column + sign * across) else {
                continue;
            };
            let readings = self.index.faces.get(self.faces[cell] as usize);
            candidates[count] = CellIndex::new(cell);
            count +=
                usize::from(readings.map_or(0, |face| face.masks[side as usize]) & node.masks != 0);
        }
        candidates[..count].iter().find_map(|&cell| self.enter(node, cell, side))
    }
}
