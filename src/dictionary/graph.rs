//! The FST from folded word to rank, read so that no file can make it panic or loop.
//!
//! Functions here return `None` for a malformed FST.

use fst::raw::{Builder, Fst, Node};

use super::{Edge, PrefixTree, Rank, WordTable};
use crate::limits;

/// The version of `fst`'s own format that [`is_readable`] describes.
const FST_VERSION: u64 = 3;

pub(crate) struct Graph<'a> {
    fst: Fst<&'a [u8]>,
    root: usize,
    word_count: u32,
    trusted: bool,
}

pub(super) fn build(words: &WordTable) -> Vec<u8> {
    let mut builder = Builder::memory();
    for (word, rank) in words.iter().zip(0..) {
        builder.insert(word, rank).expect("a table is sorted and has no repeats");
    }
    builder.into_inner().expect("writing to memory cannot fail")
}

impl<'a> Graph<'a> {
    pub(super) fn new(bytes: &'a [u8], word_count: u32, trusted: bool) -> Option<Self> {
        // The number of keys and the root's address stand before a four-byte checksum. `fst` trusts
        // both, and panics on one that does not fit a `usize`.
        let (rest, root) = bytes.split_last_chunk::<4>()?.0.split_last_chunk()?;
        let root =
            usize::try_from(u64::from_le_bytes(*root)).ok().filter(|&root| root < bytes.len())?;
        if u64::from_le_bytes(*rest.last_chunk()?) != u64::from(word_count) {
            return None;
        }
        let fst = Fst::new(bytes).ok().filter(|_| bytes.starts_with(&FST_VERSION.to_le_bytes()))?;
        Some(Self { fst, root, word_count, trusted })
    }

    #[inline]
    fn node(&self, address: usize) -> Option<Node<'_>> {
        let readable = self.trusted || is_readable(self.fst.as_bytes(), address) == Some(true);
        readable.then(|| self.fst.node(address))
    }

    /// The inner `None` means that the word is absent.
    pub(super) fn rank(&self, word: &str) -> Option<Option<u32>> {
        let mut node = self.node(self.root)?;
        let mut rank = 0u64;
        for byte in word.bytes() {
            let Some(index) = node.find_input(byte) else { return Some(None) };
            let edge = node.transition(index);
            node = self.node(edge.addr)?;
            rank = rank.checked_add(edge.out.value())?;
        }
        (rank < self.word_count.into()).then(|| node.is_final().then_some(rank as u32))
    }

    /// Lists every word, checking that they are in order, in UTF-8 and ranked as they should be.
    pub(super) fn unpack(&self) -> Option<WordTable> {
        let mut unpacker = Unpacker { graph: self, word: Vec::new(), text: Vec::new(), count: 0 };
        unpacker.visit(self.root, 0)?;
        let text = String::from_utf8(unpacker.text).ok()?;
        let table = WordTable::from_lines(text);
        let fits = self.trusted || table.iter().all(super::is_word);
        (fits && table.len() == self.word_count as usize).then_some(table)
    }
}

impl PrefixTree for Graph<'_> {
    fn entrance(&self) -> Edge {
        Edge { byte: 0, ranks: Rank(0)..Rank(self.word_count), target: self.root }
    }

    #[inline]
    fn follow(&self, edge: &Edge) -> Option<(bool, impl Iterator<Item = Option<Edge>>)> {
        let node = self.node(edge.target)?;
        let ranks = edge.ranks.start.0..edge.ranks.end.0;
        // An edge's output is how many of the node's words come before it.
        let base = u64::from(ranks.start);
        let mut start = ranks.start + u32::from(node.is_final());
        let mut next = (!node.is_empty()).then(|| node.transition(0));
        // The node's own word, if it is one, and its edges must share out exactly its ranks.
        let first_rank =
            next.map_or(ranks.end.into(), |first| base.saturating_add(first.out.value()));
        if first_rank != u64::from(start) {
            return None;
        }
        let mut index = 0;
        let edges = std::iter::from_fn(move || {
            let edge = next?;
            index += 1;
            next = (index < node.len()).then(|| node.transition(index));
            let end = next.map_or(ranks.end.into(), |next| base.saturating_add(next.out.value()));
            // Ranks that nest properly keep any walk within the dictionary's stated size, and
            // bytes that rise keep it from finding a word twice.
            let is_sound = u64::from(start) < end
                && end <= ranks.end.into()
                && next.is_none_or(|next| edge.inp < next.inp);
            let ranks = Rank(std::mem::replace(&mut start, end as u32))..Rank(end as u32);
            Some(is_sound.then_some(Edge { byte: edge.inp, ranks, target: edge.addr }))
        });
        Some((node.is_final(), edges))
    }
}

struct Unpacker<'g, 'a> {
    graph: &'g Graph<'a>,
    word: Vec<u8>,
    text: Vec<u8>,
    count: u64,
}

impl Unpacker<'_, '_> {
    /// Every branch must end in a word, and the words' number and size are limited. So a tiny FST that
    /// holds astronomically many is refused after bounded work.
    fn visit(&mut self, address: usize, rank: u64) -> Option<()> {
        let node = self.graph.node(address)?;
        let sound = rank == self.count
            && rank < self.graph.word_count.into()
            && (node.is_final() || !node.is_empty())
            && self.word.len() <= limits::WORD_BYTES
            && self.text.len() <= limits::FILE_BYTES;
        if !sound {
            return None;
        }
        if node.is_final() {
            self.text.extend_from_slice(&self.word);
            self.text.push(b'\n');
            self.count += 1;
        }
        let mut previous = b'a' - 1;
        for edge in node.transitions() {
            if std::mem::replace(&mut previous, edge.inp) >= edge.inp {
                return None;
            }
            self.word.push(edge.inp);
            self.visit(edge.addr, rank.checked_add(edge.out.value())?)?;
            self.word.pop();
        }
        Some(())
    }
}

/// Whether `fst` can decode the node at `address` without leaving `bytes`. The crate trusts its
/// input, and a checksum only shows that a file is as its maker wrote it.
///
/// A node is stored backwards from its address: a state byte, perhaps an input or a count, a byte
/// of field widths, then the inputs, the distances to the targets, and the outputs.
fn is_readable(bytes: &[u8], address: usize) -> Option<bool> {
    if address == 0 {
        return Some(true);
    }
    let state = *bytes.get(address)?;
    let inline = usize::from(state & 0x3F);
    let widths_at = address.checked_sub(1 + usize::from(inline == 0))?;
    let (edges, input_bytes, final_outputs) = match state >> 6 {
        0b11 => return Some(true),
        0b10 => (1, 0, 0),
        is_final => {
            let edges = match (inline, bytes[address - 1]) {
                (0, 1) => 256,
                (0, count) => usize::from(count),
                _ => inline,
            };
            (edges, edges + if edges > 32 { 256 } else { 0 }, usize::from(is_final))
        }
    };
    let distance_width = bytes[widths_at] >> 4;
    let output_width = bytes[widths_at] & 0xF;
    if !(1..=8).contains(&distance_width) || output_width > 8 {
        return Some(false);
    }
    let distances_end = widths_at.checked_sub(input_bytes)?;
    let distances_start = distances_end.checked_sub(edges * usize::from(distance_width))?;
    let start = distances_start.checked_sub((edges + final_outputs) * usize::from(output_width))?;
    let number = |field: &[u8]| field.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
    let mut distances = bytes[distances_start..distances_end].chunks(distance_width.into());
    Some(distances.all(|field| number(field) <= start as u64))
}
