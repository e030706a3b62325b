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

use std::collections::{BTreeSet, VecDeque};
use std::num::NonZero;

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
    /// The bits of each face's first bytes, by the face's lowest byte, which needs no bounds check.
    initials: [u32; 256],
    /// For each face, its byte if it can spell that one byte and nothing else, as nearly all can.
    plain: Vec<Option<NonZero<u8>>>,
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
        let mut initials = [0; 256];
        for (face, texts) in texts.iter().enumerate() {
            texts.iter().for_each(|it| initials[face % 256] |= byte_bit(it.text.as_bytes()[0]));
        }
        let plain_byte = |texts: &Vec<FaceText>| match &texts[..] {
            [only] if only.text.len() == 1 => NonZero::new(only.text.as_bytes()[0]),
            _ => None,
        };
        let plain = texts.iter().map(plain_byte).collect();
        Self { nodes: trie(&keys), texts, initials, plain, reuse }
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
        let mut search = BanSearch {
            index: self,
            neighbours,
            faces,
            is_excused,
            path,
            turn: 0,
            senses: [true; 2],
            steps_left: MAX_STEPS,
        };
        search.enter(&self.nodes[0], cell, u8::MAX, 0)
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

/// Builds the nodes from sorted keys, level by level, so that the busy ones share the cache.
fn trie(keys: &[GaddagKey]) -> Vec<GaddagNode> {
    let mut nodes = vec![GaddagNode::default()];
    let mut pending = VecDeque::from([(0, keys, 0)]);
    while let Some((index, keys, depth)) = pending.pop_front() {
        let (ended, longer) = keys.split_at(keys.partition_point(|(key, ..)| key.len() == depth));
        for &(_, ban, is_backwards) in ended {
            nodes[index].bans[usize::from(is_backwards)].get_or_insert(ban);
        }
        nodes[index].first_child = nodes.len() as u32;
        for alike in longer.chunk_by(|(a, ..), (b, ..)| a[depth] == b[depth]) {
            let last_byte = alike[0].0[depth];
            nodes[index].masks |= byte_bit(last_byte);
            nodes[index].children += 1;
            pending.push_back((nodes.len(), alike, depth + 1));
            nodes.push(GaddagNode { last_byte, ..GaddagNode::default() });
        }
    }
    nodes
}

struct BanSearch<'a> {
    index: &'a BanIndex,
    neighbours: &'a NeighbourOffsets,
    faces: &'a [Face],
    is_excused: &'a dyn Fn(Ban, &[CellIndex]) -> bool,
    /// The cells of the first arm, and then of the second.
    path: Vec<CellIndex>,
    /// How many of them come before the arm that is growing.
    turn: usize,
    /// The senses of that arm that all the tiles allow.
    senses: Senses,
    steps_left: usize,
}

impl<'a> BanSearch<'a> {
    /// `moves` has a bit for each direction in which the path may go on from `cell`, and `used` one
    /// for each cell that it has, modulo 64.
    fn enter(
        &mut self,
        node: &'a GaddagNode,
        cell: CellIndex,
        moves: u8,
        used: u64,
    ) -> Option<Ban> {
        let bit = u64::from(!self.index.reuse) << (cell.0 % 64);
        if used & bit != 0 && self.path.contains(&cell) {
            return None;
        }
        let face = self.faces[cell.index()] as usize;
        match self.index.plain.get(face)? {
            Some(byte) => self.go_on(self.index.child(node, byte.get())?, cell, moves, used | bit),
            None => self.enter_long(node, cell, moves, used | bit),
        }
    }

    /// Tries each text of a tile that is not plain.
    #[inline(never)]
    fn enter_long(
        &mut self,
        node: &'a GaddagNode,
        cell: CellIndex,
        moves: u8,
        used: u64,
    ) -> Option<Ban> {
        let index = self.index;
        let before = self.senses;
        let ban = index.texts[self.faces[cell.index()] as usize].iter().find_map(|face| {
            let node = face.text.bytes().try_fold(node, |node, byte| index.child(node, byte))?;
            self.senses = [0, 1].map(|sense| before[sense] && face.senses[sense]);
            self.go_on(node, cell, moves, used)
        });
        self.senses = before;
        ban
    }

    /// Adds `cell`, whose tile has led to `node`, to the path.
    #[inline(always)]
    fn go_on(
        &mut self,
        node: &'a GaddagNode,
        cell: CellIndex,
        moves: u8,
        used: u64,
    ) -> Option<Ban> {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return Some(Ban::Repeated) };
        self.steps_left = steps_left;
        self.path.push(cell);
        let ban = if node.bans == [None, None] { None } else { self.unexcused_ban(node) };
        let ban = ban.or_else(|| self.spread(node, cell, moves, used));
        let ban = ban.or_else(|| self.turn(self.index.child(node, TURN)?, moves, used));
        self.path.pop();
        ban
    }

    #[cold]
    fn unexcused_ban(&self, node: &GaddagNode) -> Option<Ban> {
        let (first, second) = self.path.split_at(self.turn);
        let path = Vec::from_iter(second.iter().rev().chain(first).copied());
        let bans = (0..2).filter(|&sense| self.senses[sense]).filter_map(|sense| node.bans[sense]);
        bans.filter(|&ban| !(self.is_excused)(ban, &path)).min()
    }

    /// Grows the second arm, from the first cell.
    #[inline(never)]
    fn turn(&mut self, node: &'a GaddagNode, moves: u8, used: u64) -> Option<Ban> {
        let moves = if self.neighbours.is_straight() { moves.reverse_bits() } else { u8::MAX };
        self.turn = self.path.len();
        self.senses.reverse();
        let ban = self.spread(node, self.path[0], moves, used);
        self.senses.reverse();
        self.turn = 0;
        ban
    }

    #[inline(always)]
    fn spread(
        &mut self,
        node: &'a GaddagNode,
        from: CellIndex,
        moves: u8,
        used: u64,
    ) -> Option<Ban> {
        let (possible, offsets) = self.neighbours.of(from);
        let beside = |offset| CellIndex(from.0.wrapping_add(offset));
        // Most tiles continue no word. Ruling them out with no branch halves the time.
        let likely = offsets.iter().rfold(0, |likely, &offset| {
            let initials = self.index.initials[self.faces[beside(offset).index()] as usize % 256];
            likely << 1 | u64::from(initials & node.masks != 0)
        });
        bits(likely & u64::from(possible & moves)).find_map(|direction| {
            let moves = match self.neighbours.is_straight() {
                true => 1 << direction,
                false if self.index.reuse => u8::MAX,
                false => !(0x80 >> direction),
            };
            self.enter(node, beside(offsets[direction as usize % 8]), moves, used)
        })
    }
}
