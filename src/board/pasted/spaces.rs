//! Boards that are laid out as a picture, with spaces for their holes.

use unicode_normalization::UnicodeNormalization;

use crate::message::Message;
use crate::text::{is_mark, letters};

/// No typed picture is near this, and a larger board is spared the copy.
const MAX_BYTES: usize = 1 << 24;

pub(in crate::board) fn rewrite(text: &str, notes: &mut Vec<Message>) -> Option<String> {
    let is_filled = |line: &&str| !line.trim().is_empty();
    let rows = with_holes(text.lines().filter(is_filled), notes)?;
    Some(rows.join("\n"))
}

/// The rows with a dot for each hole. It is `None` unless they plainly make a picture, since spaces
/// far more often part tiles or stray in.
pub(in crate::board) fn with_holes<'t>(
    lines: impl Iterator<Item = &'t str> + Clone,
    notes: &mut Vec<Message>,
) -> Option<Vec<String>> {
    let is_cell = |c: char| c.is_alphabetic() || is_mark(c) || " \u{A0}?".contains(c);
    let is_candidate = lines.clone().nth(1).is_some()
        && lines.clone().any(|line| line.contains([' ', '\u{A0}']))
        && lines.clone().map(str::len).sum::<usize>() < MAX_BYTES
        && lines.clone().all(|line| line.chars().all(is_cell));
    let lines: Vec<String> =
        is_candidate.then(|| lines.map(|line| line.nfc().collect()))?.collect();
    // While the picture is measured, a letter's first character stands for it.
    let is_gap = |letter: &str| letter.trim().is_empty();
    let cell = |letter: &str| letter.chars().next().filter(|_| !is_gap(letter)).unwrap_or('.');
    let rows: Vec<Vec<_>> = lines.iter().map(|line| letters(line).map(cell).collect()).collect();
    let rows = cropped(&rows)?;
    let is_one_case = [char::is_lowercase, char::is_uppercase]
        .iter()
        .any(|&has_case| !rows.iter().flatten().any(|&c| has_case(c)));
    let has_holes = rows.iter().any(|row| without_end(row).contains(&'.'));
    let has_empty_column =
        (0..rows[0].len()).any(|column| rows.iter().all(|row| row[column] == '.'));
    if !is_one_case || !has_holes || has_empty_column {
        return None;
    }
    notes.push("read the gaps in the rows as holes".into());
    let spelled = |(row, line): (&Vec<char>, &String)| {
        let mut letters = letters(line).filter(|letter| !is_gap(letter));
        row.iter().filter_map(|&c| if c == '.' { Some(".") } else { letters.next() }).collect()
    };
    Some(rows.iter().zip(&lines).map(spelled).collect())
}

/// The cells of a picture, without its margins or the spaces that part its columns.
fn cropped(rows: &[Vec<char>]) -> Option<Vec<Vec<char>>> {
    let places = || rows.iter().flat_map(|row| (0..row.len()).filter(|&at| row[at] != '.'));
    let first = places().min()?;
    let last = places().max()?;
    let pitch = (2..=4).rfind(|pitch| places().all(|at| (at - first) % pitch == 0)).unwrap_or(1);
    let width = (last - first) / pitch + 1;
    if width * rows.len() > 3 * places().count() || pitch == 1 && are_separated(rows) {
        return None;
    }
    let cells = |row: &Vec<char>| {
        (first..=last).step_by(pitch).map(|at| row.get(at).copied().unwrap_or('.')).collect()
    };
    let cropped: Vec<Vec<_>> = rows.iter().map(cells).collect();
    // Editors take the spaces off the ends of lines, and then only symmetry shows that they were there.
    let holes = |row: &[char]| row.iter().map(|&c| c == '.').collect::<Vec<_>>();
    let is_symmetric = |row: &Vec<char>| holes(row).iter().eq(holes(row).iter().rev());
    let are_of_one_length = rows.iter().all(|row| row.len() == rows[0].len());
    (are_of_one_length || cropped.iter().all(is_symmetric)).then_some(cropped)
}

/// Whether the spaces part tiles, as in `qu a` above `t sh`, or in `c a t`.
fn are_separated(rows: &[Vec<char>]) -> bool {
    let runs = |row: &[char]| {
        row.split(|&c| c == '.').map(<[_]>::len).filter(|&length| length > 0).collect::<Vec<_>>()
    };
    let is_spelled_out = |row: &Vec<char>| matches!(runs(row)[..], [1, 1, 1, ..]);
    let is_mostly_spelled_out =
        2 * rows.iter().filter(|row| is_spelled_out(row)).count() >= rows.len();
    is_mostly_spelled_out || rows.iter().all(|row| runs(row).len() > 1)
}

fn without_end(row: &[char]) -> &[char] {
    &row[..row.iter().rposition(|&c| c != '.').map_or(0, |last| last + 1)]
}
