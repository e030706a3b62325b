//! Whether a banned word runs through a given cell.
//!
//! Solving the board would tell, but costs far more. This is a GADDAG, as in Scrabble programs: a
//! trie that stores each word once for each of its letters, so that a search can begin at the given
//! cell, wherever in the word that is. A key has two *arms*: from that letter to the further end of
//! the word, and after a [`TURN`], the rest towards the nearer end. So `cats` is `cats`, `ats|c`,
//! `tac|s` and `stac`.
//!
//! Most searches end within three tiles. With the long arm first they never reach the turn, and one
//! look at a cell's neighbours serves words that run either way.

use std::collections::BTreeSet;

use super::supply::{Face, Supply};
use crate::board::{CellIndex, NeighbourOffsets};
use crate::rules::LoneQ;
use crate::search::bits;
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

/// Whether an arm reads its word forwards, and whether backwards. Only a tile such as Qu tells.
type Senses = [bool; 2];

/// A key, the ban on its word, and whether its last arm reads that word backwards.
type GaddagKey = (Vec<u8>, Ban, bool);

/// A prefix of some key. Decoding an FST's nodes instead made the whole search twice as slow.
#[derive(Clone, Copy, Default)]
struct GaddagNode {
    last_byte: u8,
    /// If this is a whole key, the ban on the word that it spells in each of the [`Senses`].
    bans: [Option<Ban>; 2],
    /// The [`byte_bit`] of each child's byte.
    masks: u32,
    first_child: u32,
    children: u8,
}

/// A bit that a byte shares with few others, and no two of a–z share.
fn byte_bit(byte: u8) -> u32 {
    1 << (byte % 32)
}

/// What a face adds to an arm that reads in one of these senses.
struct FaceText {
    text: String,
    senses: Senses,
}

impl FaceText {
    fn both_ways(reading: &str) -> Vec<Self> {
        let text = reading.to_owned();
        let reversed = String::from_iter(Vec::from_iter(letters(reading)).into_iter().rev());
        if text == reversed {
            return vec![Self { text, senses: [true, true] }];
        }
        vec![Self { text, senses: [true, false] }, Self { text: reversed, senses: [false, true] }]
    }
}

pub(crate) struct BanIndex {
    /// The root comes first, and each node's children are side by side.
    nodes: Vec<GaddagNode>,
    texts: Vec<Vec<FaceText>>,
    /// For each face, the bits of its texts' first bytes. A last entry stands for no tile.
    initials: Vec<u32>,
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
            let forwards = Vec::from_iter(letters(word));
            let backwards = String::from_iter(forwards.iter().rev().copied());
            let mut start = 0;
            for (at, letter) in forwards.iter().enumerate() {
                let end = start + letter.len();
                keys.push(match 2 * at < forwards.len() {
                    true => key(&word[start..], &backwards[word.len() - start..], ban, false),
                    false => key(&backwards[word.len() - end..], &word[end..], ban, true),
                });
                start = end;
            }
            alphabet.extend(forwards);
        }
        keys.sort_unstable();
        let texts_of = |face: &String| match face.as_str() {
            "?" => alphabet.iter().copied().flat_map(FaceText::both_ways).collect(),
            face => q.readings(face).flat_map(FaceText::both_ways).collect(),
        };
        let texts: Vec<Vec<_>> = supply.faces.iter().map(texts_of).collect();
        let initials_of = |texts: &Vec<FaceText>| {
            texts.iter().fold(0, |all, face| all | byte_bit(face.text.as_bytes()[0]))
        };
        let initials = texts.iter().map(initials_of).chain([0]).collect();
        Self { nodes: trie(&keys), texts, initials, reuse }
    }

    /// The ban on some word whose path goes through `cell`, and is not excused. `is_excused` may be
    /// shown the path from either end.
    pub(crate) fn ban_through(
        &self,
        neighbours: &NeighbourOffsets,
        faces: &[Face],
        cell: CellIndex,
        is_excused: &dyn Fn(Ban, &[CellIndex]) -> bool,
    ) -> Option<Ban> {
        let path = Vec::with_capacity(16);
        let mut search =
            BanSearch { index: self, neighbours, faces, is_excused, path, steps_left: MAX_STEPS };
        search.enter(&self.nodes[0], cell, Arm { senses: [true, true], moves: u8::MAX, start: 0 })
    }

    #[inline]
    fn child(&self, node: &GaddagNode, byte: u8) -> Option<&GaddagNode> {
        if node.masks & byte_bit(byte) == 0 {
            return None;
        }
        // Within a–z, the bits below a byte's count the children before it.
        let children = &self.nodes[node.first_child as usize..][..node.children.into()];
        let likely = children.get((node.masks & (byte_bit(byte) - 1)).count_ones() as usize);
        let is_it = |child: &&GaddagNode| child.last_byte == byte;
        likely.filter(is_it).or_else(|| children.iter().find(is_it))
    }
}

/// `is_backwards` is said of the first arm. An empty second arm needs no turn.
fn key(first: &str, second: &str, ban: Ban, is_backwards: bool) -> GaddagKey {
    match second {
        "" => (first.into(), ban, is_backwards),
        _ => ([first.as_bytes(), &[TURN], second.as_bytes()].concat(), ban, !is_backwards),
    }
}

/// Builds the nodes from sorted keys.
fn trie(keys: &[GaddagKey]) -> Vec<GaddagNode> {
    let mut nodes = vec![GaddagNode::default()];
    let mut pending = vec![(0, keys, 0)];
    while let Some((index, keys, depth)) = pending.pop() {
        let (ended, longer) = keys.split_at(keys.partition_point(|(key, ..)| key.len() == depth));
        for &(_, ban, is_backwards) in ended {
            nodes[index].bans[usize::from(is_backwards)].get_or_insert(ban);
        }
        nodes[index].first_child = nodes.len() as u32;
        for alike in longer.chunk_by(|(a, ..), (b, ..)| a[depth] == b[depth]) {
            let last_byte = alike[0].0[depth];
            nodes[index].masks |= byte_bit(last_byte);
            nodes[index].children += 1;
            pending.push((nodes.len(), alike, depth + 1));
            nodes.push(GaddagNode { last_byte, ..GaddagNode::default() });
        }
    }
    nodes
}

/// The part of the path that is growing.
#[derive(Clone, Copy)]
struct Arm {
    /// Those that all its tiles allow.
    senses: Senses,
    /// A bit for each direction in which it may go on.
    moves: u8,
    /// How many cells of the path come before it.
    start: u32,
}

struct BanSearch<'a> {
    index: &'a BanIndex,
    neighbours: &'a NeighbourOffsets,
    faces: &'a [Face],
    is_excused: &'a dyn Fn(Ban, &[CellIndex]) -> bool,
    /// The cells of the first arm, and then of the second.
    path: Vec<CellIndex>,
    steps_left: usize,
}

impl<'a> BanSearch<'a> {
    fn enter(&mut self, node: &'a GaddagNode, cell: CellIndex, arm: Arm) -> Option<Ban> {
        let texts = self.index.texts.get(self.faces[cell.index()] as usize)?;
        if !self.index.reuse && self.path.contains(&cell) {
            return None;
        }
        self.path.push(cell);
        let ban = texts.iter().find_map(|text| self.spell(node, cell, text, arm));
        self.path.pop();
        ban
    }

    #[inline(always)]
    fn spell(
        &mut self,
        node: &'a GaddagNode,
        cell: CellIndex,
        face: &FaceText,
        mut arm: Arm,
    ) -> Option<Ban> {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return Some(Ban::Repeated) };
        self.steps_left = steps_left;
        let node = face.text.bytes().try_fold(node, |node, byte| self.index.child(node, byte))?;
        arm.senses = [0, 1].map(|sense| arm.senses[sense] & face.senses[sense]);
        if node.bans != [None, None]
            && let Some(ban) = self.unexcused_ban(node, arm)
        {
            return Some(ban);
        }
        self.spread(node, cell, arm).or_else(|| self.turn(self.index.child(node, TURN)?, arm))
    }

    #[cold]
    fn unexcused_ban(&self, node: &GaddagNode, arm: Arm) -> Option<Ban> {
        let (before, own) = self.path.split_at(arm.start as usize);
        let path = Vec::from_iter(own.iter().rev().chain(before).copied());
        let bans = (0..2).filter(|&sense| arm.senses[sense]).filter_map(|sense| node.bans[sense]);
        bans.filter(|&ban| !(self.is_excused)(ban, &path)).min()
    }

    /// Begins the second arm, from the first cell.
    fn turn(&mut self, node: &'a GaddagNode, first: Arm) -> Option<Ban> {
        let [forwards, backwards] = first.senses;
        let moves =
            if self.neighbours.is_straight() { first.moves.reverse_bits() } else { u8::MAX };
        let second = Arm { senses: [backwards, forwards], moves, start: self.path.len() as u32 };
        self.spread(node, self.path[0], second)
    }

    #[inline(always)]
    fn spread(&mut self, node: &'a GaddagNode, from: CellIndex, arm: Arm) -> Option<Ban> {
        let (moves, cells) = self.neighbours.around(from);
        let initials = &self.index.initials[..];
        let no_tile = initials.len() - 1;
        // Most tiles continue no word. Ruling them out with no branch halves the time.
        let mut likely = 0;
        for (direction, cell) in cells.iter().enumerate() {
            let face = no_tile.min(self.faces[cell.index()] as usize);
            likely |= u8::from(initials[face] & node.masks != 0) << direction;
        }
        bits((likely & moves & arm.moves).into()).find_map(|direction| {
            let moves = match self.neighbours.is_straight() {
                true => 1 << direction,
                false if self.index.reuse => u8::MAX,
                false => !(0x80 >> direction),
            };
            self.enter(node, cells[direction as usize], Arm { moves, ..arm })
        })
    }
}
