//! The answer to a question about a board, for people.

use std::collections::BTreeMap;

use crate::report::AnswerWriter;
use crate::{Board, Cell, Hints, Order, Query, Selected, Selection, TileCount};
use unicode_width::UnicodeWidthStr;

use super::layout::{BOLD, DIM, Terminal, cells, padded};
use super::text::{self, cell_names};

/// Paths are drawn for this many words, on boards of up to this many rows and columns.
const MAX_DRAWN_WORDS: usize = 12;
const MAX_DRAWN_SIDE: usize = 8;

pub fn write(
    selection: &Selection,
    query: &Query,
    writer: &AnswerWriter,
    terminal: Terminal,
    out: &mut String,
) {
    let Selection { board, totals, words, .. } = selection;
    if writer.batch && writer.summary && !query.tiles && !query.hints {
        return text::summary_line(board, *totals, out);
    }
    terminal.grid(board, &[], out);
    let words = if writer.summary { &[] } else { &words[..] };
    let is_ranked = query.top.is_some() || query.sort.is_some_and(|order| order != Order::Word);
    if is_ranked || query.define || query.all_paths || query.sort.is_some() {
        list(words, is_ranked, writer.paths, terminal, out);
    } else {
        by_kind(words, writer.paths, terminal, out);
    }
    if query.top.is_some() && board.rows().max(board.columns()) <= MAX_DRAWN_SIDE {
        let drawing = |selected: &Selected| {
            terminal.path_drawing(board, &selected.path, &selected.word.to_string())
        };
        terminal.side_by_side(
            &words.iter().take(MAX_DRAWN_WORDS).map(drawing).collect::<Vec<_>>(),
            out,
        );
    }
    selection.tiles.iter().for_each(|counts| tiles(board, counts, terminal, out));
    selection.hints.iter().for_each(|counts| hints(counts, terminal, out));
    let shown = match words.len() {
        count if query.top.is_some() && count < totals.count => format!("{count} of "),
        _ => String::new(),
    };
    terminal.heading(shown + &text::totals(*totals), out);
    out.extend(writer.batch.then_some('\n'));
}

/// By length, with any bonus words first, so that the familiar ones end up beside the prompt.
fn by_kind(words: &[Selected], with_paths: bool, terminal: Terminal, out: &mut String) {
    for (kind, name) in [(None, ""), (Some(false), "Bonus words"), (Some(true), "Familiar words")] {
        let words = words.iter().filter(|selected| selected.is_familiar == kind);
        if kind.is_some() && words.clone().next().is_some() {
            let count = terminal.paint(DIM, format!("({})", words.clone().count()));
            out.push_str(&format!("\n{} {count}\n", terminal.paint(BOLD.underline(), name)));
        }
        let path = |selected: &Selected| with_paths.then(|| cell_names(&selected.path));
        text::groups(
            words.map(|selected| (selected.word, selected.score, path(selected))),
            terminal,
            out,
        );
    }
}

/// A line for each word, or as many to a line as fit if there is little to say.
fn list(
    words: &[Selected],
    is_ranked: bool,
    with_paths: bool,
    terminal: Terminal,
    out: &mut String,
) {
    let widest = |text: &dyn Fn(&Selected) -> String| {
        words.iter().map(|word| text(word).width()).max().unwrap_or(0)
    };
    let word_width = widest(&|selected| selected.word.spelled());
    let score_width = widest(&|selected| selected.score.to_string());
    let rank_width = words.len().to_string().len();
    let line = |(selected, rank): (&Selected, usize)| {
        let rank = if is_ranked { format!("{rank:>rank_width$}. ") } else { String::new() };
        let bonus = selected
            .is_familiar
            .map_or("", |is_familiar| if is_familiar { "       " } else { "  bonus" });
        let line = format!(
            "{rank}{} {:>score_width$}{bonus}",
            padded(&selected.word.spelled(), word_width),
            selected.score
        );
        if with_paths && selected.paths.is_empty() {
            format!("{line}  {}", cell_names(&selected.path))
        } else {
            line
        }
    };
    let lines: Vec<_> = words.iter().zip(1..).map(line).collect();
    out.extend((!words.is_empty()).then_some('\n'));
    if words.iter().all(|selected| selected.definition.is_none() && selected.paths.is_empty()) {
        return terminal.columns(lines.into_iter().map(|line| line + "  "), out);
    }
    for (line, selected) in lines.iter().zip(words) {
        terminal.hanging(&format!("  {line}  "), selected.definition.as_deref().unwrap_or(""), out);
        terminal.columns(selected.paths.iter().map(|path| format!("  {}", cell_names(path))), out);
        if selected.has_more_paths {
            out.push_str(&terminal.paint(DIM, "    and more paths\n"));
        }
    }
}

fn tiles(board: &Board, counts: &[TileCount], terminal: Terminal, out: &mut String) {
    let label = |(cell, count): (Cell, &TileCount)| match board.tile(cell) {
        tile if tile.is_hole() => "·".to_owned(),
        tile => {
            let face = padded(&tile.face(board.language()), 2);
            format!("{face} {}/{} ", count.starts, count.uses)
        }
    };
    let labels: Vec<_> = cells(board).zip(counts).map(label).map(|label| (label, BOLD)).collect();
    terminal.heading("Words that can start on / pass through each tile", out);
    if !terminal.framed(&labels, board.columns(), out) {
        let named = cells(board).zip(labels).map(|(cell, (label, _))| format!("{cell} {label}"));
        terminal.columns(named, out);
    }
}

fn hints(hints: &Hints, terminal: Terminal, out: &mut String) {
    if hints.lengths.is_empty() {
        return;
    }
    let all: usize = hints.lengths.values().sum();
    let width = all.to_string().len().max(3) + 1;
    let row = |heading: &str, cell: &dyn Fn(usize) -> Option<usize>, last: String| {
        let shown =
            |&letters: &usize| cell(letters).map_or("·".to_owned(), |count| count.to_string());
        let cells =
            hints.lengths.keys().map(shown).chain([last]).map(|text| format!("{text:>width$}"));
        format!("  {}{}", padded(heading, 3), cells.collect::<String>())
    };
    terminal.heading("Words by first letter and length", out);
    let mut initials: BTreeMap<&str, BTreeMap<usize, usize>> = BTreeMap::new();
    for ((start, letters), &words) in &hints.initials {
        initials.entry(start).or_default().insert(*letters, words);
    }
    let heading = row("", &Some, "all".to_owned());
    let fits = heading.width() <= terminal.width;
    out.extend(fits.then(|| terminal.paint(DIM, heading) + "\n"));
    for (start, counts) in initials.iter().chain([(&"all", &hints.lengths)]) {
        if fits {
            let sum = counts.values().sum::<usize>().to_string();
            out.push_str(&(row(start, &|letters| counts.get(&letters).copied(), sum) + "\n"));
        } else {
            let counts: Vec<_> = counts
                .iter()
                .map(|(letters, words)| format!("{words}\u{A0}of\u{A0}{letters}"))
                .collect();
            terminal.hanging(&format!("  {} ", padded(start, 3)), &counts.join(", "), out);
        }
    }
    terminal.heading("Words by their first two letters", out);
    for start in initials.keys() {
        let pairs = hints.pairs.iter().filter(|(pair, _)| pair.starts_with(start));
        let pairs: Vec<_> = pairs.map(|(pair, words)| format!("{pair}-{words}")).collect();
        if !pairs.is_empty() {
            terminal.hanging("  ", &pairs.join(" "), out);
        }
    }
}
