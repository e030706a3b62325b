//! The baseline: a recursive search over a trie with 26 pointers a node, under classic rules.

use std::io::{BufWriter, Write};

#[derive(Default)]
struct Node {
    children: [Option<Box<Node>>; 26],
    points: u32,
    /// The last board on which this word was found.
    stamp: std::cell::Cell<u32>,
}

struct Search<'a> {
    tiles: &'a [u8],
    neighbours: &'a [Vec<usize>],
    stamp: u32,
    count: u32,
    score: u32,
}

impl Search<'_> {
    fn visit(&mut self, parent: &Node, cell: usize, used: u64) {
        let Some(node) = &parent.children[usize::from(self.tiles[cell] - b'a')] else { return };
        if node.points > 0 && node.stamp.replace(self.stamp) != self.stamp {
            self.count += 1;
            self.score += node.points;
        }
        for &next in &self.neighbours[cell] {
            if used >> next & 1 == 0 {
                self.visit(node, next, used | 1 << next);
            }
        }
    }
}

/// Prints each square board of a file with its count and score.
pub fn run(words: &str, boards: &str) {
    let read = |path| std::fs::read_to_string(path).expect("the file is readable");
    let mut root = Node::default();
    for word in
        read(words).lines().filter(|word| word.len() >= 3 && !word.replace("qu", "").contains('q'))
    {
        let mut node = &mut root;
        for letter in word.replace("qu", "q").bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_default();
        }
        node.points = [0, 0, 0, 1, 1, 2, 3, 5, 11][word.len().min(8)];
    }
    let boards = read(boards);
    let side = boards.lines().next().map_or(0, |board| board.len().isqrt());
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side).max((a % side).abs_diff(b % side)) == 1;
    let neighbours: Vec<Vec<_>> =
        (0..side * side).map(|a| (0..side * side).filter(|&b| touch(a, b)).collect()).collect();
    let mut out = BufWriter::new(std::io::stdout().lock());
    for (board, stamp) in boards.lines().zip(1..) {
        let mut search =
            Search { tiles: board.as_bytes(), neighbours: &neighbours, stamp, count: 0, score: 0 };
        (0..board.len()).for_each(|cell| search.visit(&root, cell, 1 << cell));
        writeln!(out, "{board}\t{}\t{}", search.count, search.score).expect("the output is open");
    }
}
