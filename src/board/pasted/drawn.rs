//! Boards in a drawn box, as gridlex and other programs show them on a terminal.

use gridlex_base::prelude::*;

use crate::error::{Error, Result};
use crate::message::{Message, Setting, message};
use crate::text::quote;

const BARS: [char; 7] = ['│', '┃', '║', '┆', '┊', '╎', '|'];

fn is_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257F}').contains(&c)
}

/// The numbers with which gridlex marks the steps of a path.
fn is_step(c: char) -> bool {
    "⁰¹²³⁴⁵⁶⁷⁸⁹˒".contains(c)
}

fn is_rule(line: &str) -> bool {
    line.contains(|c| is_drawing(c) && !BARS.contains(&c))
        && line.chars().all(|c| is_drawing(c) || c.is_whitespace() || "+|".contains(c))
}

pub(super) fn rewrite(text: &str, notes: &mut Vec<Message>) -> Result<Option<String>> {
    if text.is_ascii() || !text.contains(is_drawing) {
        return Ok(None);
    }
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_row = |line: &&str| line.contains(BARS) && !is_rule(line);
    let end = lines.iter().rposition(is_row).map_or(lines.len(), |last| last + 1);
    let start = lines.iter().position(is_row).unwrap_or(end);
    let is_foreign =
        |line: &&str| !is_row(line) && !is_rule(line) || line.contains(['┌', '╔', '╭', '┏']);
    if lines[start..end].iter().any(is_foreign) {
        let fix = message!("give one of them, or write each on a line for ", Setting::Batch);
        return Err(Error::input(message!("this draws more than one board; ", fix)));
    }
    if let Some(below) = lines[end..].iter().find(|line| !is_rule(line)) {
        notes.push(message!("passed over the text under the box, from ", quote(below.trim())));
    }
    let above = lines[..start].iter().filter(|line| !is_rule(line)).map(|&line| line.to_owned());
    let rows = lines[start..end].iter().copied().filter(is_row).map(row);
    Ok(Some(above.chain(rows).collect::<Vec<_>>().join("\n")))
}

/// `1 │ S  Qu │` as `1 |S|Qu|`.
fn row(line: &str) -> String {
    let line = line.replace(is_step, "");
    let tiles = line.trim().trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let label = &line.trim()[..line.trim().len() - tiles.len()];
    let inside = tiles.strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS)).unwrap_or(tiles);
    let cells: Vec<_> = match inside.trim() {
        _ if inside.contains(BARS) => inside.split(BARS).map(str::trim).collect(),
        run if label.is_empty() && !run.contains(' ') => return run.to_owned(),
        spaced => spaced.split_whitespace().collect(),
    };
    let cells: Vec<_> =
        cells.into_iter().map(|cell| if cell.is_empty() { "." } else { cell }).collect();
    format!("{label}| {} |", cells.join(" | "))
}
