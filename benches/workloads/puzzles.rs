//! Solving word searches.

use crate::inputs::{Inputs, picker};
use crate::race::{PROGRAM, Runner, compare};

const SIDE: usize = 1_000;
const ENTRIES: usize = 10_000;

/// A command that must end with this exit status.
fn ending(status: u8, label: &str, arguments: &str) -> Runner {
    Runner::shell(label, &format!("{PROGRAM} find {arguments} --quiet; test $? = {status}"))
}

/// Entries of 4 to 12 letters that lie along rows, columns and diagonals, half of them backwards.
fn entries_in(rows: &[&str], pick: &mut impl FnMut(usize) -> usize) -> Vec<Vec<u8>> {
    let mut entry = |_| {
        let length = 4 + pick(9);
        let (down, across) = [(0, 1), (1, 0), (1, 1)][pick(3)];
        let row = pick(SIDE - length);
        let column = pick(SIDE - length);
        let letter = |at: usize| rows[row + at * down].as_bytes()[column + at * across];
        let mut letters = Vec::from_iter((0..length).map(letter));
        if pick(2) == 0 {
            letters.reverse();
        }
        letters
    };
    (0..ENTRIES).map(&mut entry).collect()
}

/// A 1000x1000 grid with 10,000 entries should take under a second, however many are missing.
pub fn find(inputs: &Inputs) {
    let mut pick = picker();
    let grid_file = inputs.large(SIDE);
    let grid = std::fs::read_to_string(&grid_file).expect("it was just written");
    let rows = Vec::from_iter(grid.lines());
    let bank = |entries: &[Vec<u8>]| String::from_utf8(entries.join(&b'\n')).expect("it is ASCII");
    let mut entries = entries_in(&rows, &mut pick);
    let whole = bank(&entries);
    for entry in &mut entries {
        let at = pick(entry.len());
        entry[at] = b'a' + pick(26) as u8;
    }
    let slipped = bank(&entries);
    entries.iter_mut().flatten().for_each(|letter| *letter = b'a' + pick(26) as u8);
    let absent = bank(&entries);
    let spaced: String = grid.chars().flat_map(|c| [c.to_ascii_uppercase(), ' ']).collect();
    let page = |name: &str, grid: &str, bank: &str| inputs.file(name, &format!("{grid}\n{bank}\n"));
    let list = inputs.file("find-bank.txt", &whole);
    let runners = [
        ending(0, "all found", &page("find-whole.txt", &grid, &whole)),
        ending(0, "all found, from a list", &format!("{grid_file} --words {list}")),
        ending(
            0,
            "all found, spaced, as JSON",
            &(page("find-spaced.txt", &spaced, &whole) + " --format json"),
        ),
        ending(1, "a slip in each entry", &page("find-slipped.txt", &grid, &slipped)),
        ending(1, "entries of random letters", &page("find-absent.txt", &grid, &absent)),
    ];
    compare(&runners, 5);

    let all_a = inputs.file("find-a.txt", &format!("{}\n", "a".repeat(SIDE)).repeat(SIDE));
    let refusals = [
        ending(2, "all A, too many places", &format!("{all_a} aaa")),
        ending(2, "all A, past the step budget", &format!("{all_a} {}b", "a".repeat(99))),
    ];
    compare(&refusals, 2);
}
