//! Recognising a word search that has its bank with it, whose words must not be taken for rows.

use super::Topology;
use super::layout::is_empty_row;
use crate::text::letter_count;

/// So many words show whether there is a bank.
const MAX_TRIED_WORDS: usize = 12;

/// Whether a word of `text` plainly belongs to a bank: it lies in a straight line in a grid
/// that it stands apart from, or it is written whole, after a gap, beside a grid that is spelled out.
pub(super) fn has_bank(text: &str) -> bool {
    let lines = Vec::from_iter(text.lines());
    let style = |line: &str| (is_empty_row(line), is_spelled_out(line));
    let width = |line: &str| if is_spelled_out(line) { 0 } else { line.trim().chars().count() };
    let are_alike =
        |above: &&str, below: &&str| style(above) == style(below) && width(above) == width(below);
    let mut groups = Vec::from_iter(lines.chunk_by(are_alike).filter(|it| !is_empty_row(it[0])));
    let has_words_beside =
        |group: &&[&str]| is_spelled_out(group[0]) && words(group[0]).next().is_some();
    if groups.len() < 2 && !groups.iter().any(has_words_beside) {
        return false;
    }
    groups.sort_by_key(|group| {
        std::cmp::Reverse((is_spelled_out(group[0]), group.len() * group[0].len()))
    });
    groups.iter().take(2).filter(|grid| grid.len() > 1).any(|grid| {
        let is_spaced = is_spelled_out(grid[0]);
        let rows = Vec::from_iter(grid.iter().map(|row| tiles(row, is_spaced)));
        let is_outside = |line: &&&str| {
            is_spaced
                || !line.contains(['[', '(']) && !grid.as_ptr_range().contains(&(*line as *const _))
        };
        let mut others = lines
            .iter()
            .filter(is_outside)
            .rev()
            .flat_map(|line| words(line))
            .take(MAX_TRIED_WORDS);
        let after =
            lines.iter().skip_while(|line| !std::ptr::eq(*line, &grid[grid.len() - 1])).skip(1);
        let apart =
            after.skip_while(|line| !line.trim().is_empty()).flat_map(|line| words(line)).next();
        is_spaced && apart.is_some() || others.any(|word| lies_in(word, &rows))
    })
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|piece| !piece.is_empty())
}

/// Whether a line starts with three letters that each stand alone.
fn is_spelled_out(line: &str) -> bool {
    let start = line.char_indices().nth(40).map_or(line, |(end, _)| &line[..end]);
    pieces(start).take(3).filter(|piece| letter_count(piece) == 1).count() == 3
}

/// The words of a line, without any such as `XXXX` that only fill a row.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_filler = |word: &str| word.chars().all(|c| word.starts_with(c));
    pieces(line).filter(move |word| (3..=100).contains(&letter_count(word)) && !is_filler(word))
}

fn tiles(row: &str, is_spaced: bool) -> Vec<char> {
    let pieces = pieces(row).filter(|piece| !is_spaced || letter_count(piece) == 1);
    pieces.flat_map(str::chars).flat_map(char::to_lowercase).collect()
}

fn lies_in(word: &str, rows: &[Vec<char>]) -> bool {
    let word = Vec::from_iter(word.chars().flat_map(char::to_lowercase));
    let spells = |row: usize, column: usize, (down, across): (isize, isize)| {
        word.iter().zip(0..).all(|(letter, at)| {
            let row = rows.get(row.wrapping_add_signed(at * down));
            row.and_then(|row| row.get(column.wrapping_add_signed(at * across))) == Some(letter)
        })
    };
    let starts = |row: usize, column: usize| {
        rows[row][column] == word[0]
            && Topology::DIRECTIONS.iter().any(|&step| spells(row, column, step))
    };
    (0..rows.len()).any(|row| (0..rows[row].len()).any(|column| starts(row, column)))
}
