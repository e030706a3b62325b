//! Boards with numbered rows, and perhaps a line that names the columns: from a spreadsheet, from
//! pandas, or from gridlex itself.

use crate::board::Cell;
use crate::board::layout::is_empty_row;
use crate::error::Result;
use crate::message::Message;

pub(super) fn rewrite(text: &str, notes: &mut Vec<Message>) -> Result<Option<String>> {
    let mut lines = text.rsplit('\n').filter(|line| !is_empty_row(line)).peekable();
    let mut rows = Vec::new();
    let mut number = None;
    // From the bottom up, the numbers must count down to 1 or 0.
    while let Some((label, row)) = lines.peek().and_then(|line| unlabelled(line))
        && number.is_none_or(|below: usize| below.checked_sub(1) == Some(label))
    {
        rows.push(row);
        number = Some(label);
        lines.next();
    }
    let has_header = !rows.is_empty() && lines.next_if(|line| names_columns(line)).is_some();
    if !matches!(number, Some(0 | 1)) || rows.len() < 2 && !has_header {
        return Ok(None);
    }
    let note = if has_header {
        "took the numbers and the line above the tiles as labels"
    } else {
        "took the numbers before the rows as labels"
    };
    notes.push(note.into());
    rows.extend(lines);
    rows.reverse();
    Ok(Some(rows.join("\n")))
}

/// A row's number, and its tiles.
fn unlabelled(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start_matches([' ', '|', '(', '"']);
    let (digits, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.strip_prefix(['.', ')', ':', '"']).unwrap_or(rest);
    let tiles = rest.strip_prefix([' ', '\t', ',', ';', '|'])?;
    let tiles = match rest.trim_start_matches(' ') {
        framed if framed.starts_with('|') && framed.trim_end().ends_with('|') => framed,
        other => other.strip_prefix(['\t', ',', ';', '|']).unwrap_or(tiles),
    };
    Some((digits.parse().ok()?, tiles))
        .filter(|_| tiles.contains(|c: char| c.is_alphabetic() || ".·#_?".contains(c)))
}

/// Whether `line` is A, B, C or 0, 1, 2 or 1, 2, 3.
fn names_columns(line: &str) -> bool {
    let names = || line.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty());
    let letter = |column| Cell { row: 0, column }.to_string().replace('1', "");
    let follow = |name: &dyn Fn(usize) -> String| {
        names().enumerate().all(|(column, found)| found.eq_ignore_ascii_case(&name(column)))
    };
    names().next().is_some()
        && (follow(&letter)
            || follow(&|column| column.to_string())
            || follow(&|column| (column + 1).to_string()))
}
