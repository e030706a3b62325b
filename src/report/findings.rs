//! A solved word search.

use super::escape::visible;
use super::json::{self, push_array, push_board, push_string};
use super::{Format, csv, push_cell, push_path};
use crate::board::Cell;
use crate::find::{Findings, FoundEntry, MissingEntry, NearMiss};

/// A row for each place and each missing entry and one for the leftover letters, or one line of
/// JSON. Linear in the grid and the places.
pub fn findings(format: Format, findings: &Findings) -> String {
    match format {
        Format::Plain => table(findings, Table { is_csv: false, out: String::new() }),
        Format::Csv => {
            let out = "status,word,text,path,cell,found,wanted\n".to_owned();
            table(findings, Table { is_csv: true, out })
        }
        Format::Json => object(findings),
    }
}

struct Table {
    is_csv: bool,
    out: String,
}

impl Table {
    fn add(
        &mut self,
        status: &str,
        [word, text]: [&str; 2],
        path: &[Cell],
        miss: Option<&NearMiss>,
    ) {
        let Self { is_csv, ref mut out } = *self;
        let separator = if is_csv { "," } else { "\t" };
        let push_text = |text: &str, out: &mut String| {
            out.push_str(separator);
            if is_csv { csv::push_text(text, out) } else { out.push_str(&visible(text)) }
        };
        out.push_str(status);
        push_text(word, out);
        push_text(text, out);
        out.push_str(separator);
        push_path(path.iter().copied(), out);
        match miss {
            Some(NearMiss { cell, found, wanted, .. }) => {
                out.push_str(separator);
                push_cell(*cell, out);
                push_text(found, out);
                push_text(wanted, out);
            }
            None if is_csv => out.push_str(",,,"),
            None => out.truncate(out.trim_end_matches('\t').len()),
        }
        out.push('\n');
    }
}

fn table(findings: &Findings, mut table: Table) -> String {
    for FoundEntry { word, text, paths } in findings.found() {
        paths.iter().for_each(|path| table.add("found", [word, text], path, None));
    }
    for MissingEntry { word, text, near_miss } in findings.missing() {
        let path = near_miss.as_ref().map_or(&[][..], |miss| &miss.path);
        table.add("missing", [word, text], path, near_miss.as_ref());
    }
    table.add("leftover", [&findings.leftover(), ""], &[], None);
    table.out
}

fn object(findings: &Findings) -> String {
    let mut out = "{\"board\":".to_owned();
    push_board(findings.board(), &mut out);
    out.push_str(",\"words\":");
    push_array(findings.found(), &mut out, |FoundEntry { word, text, paths }, out| {
        open_entry(word, text, out);
        out.push_str(",\"paths\":");
        push_array(paths, out, |path, out| push_cells(path, out));
        out.push('}');
    });
    out.push_str(",\"missing\":");
    push_array(findings.missing(), &mut out, |entry, out| push_string(&entry.text, out));
    out.push_str(",\"near_misses\":");
    let misses = findings.missing().iter().filter_map(|it| Some((it, it.near_miss.as_ref()?)));
    push_array(misses, &mut out, push_near_miss);
    out.push_str(",\"leftover\":");
    push_string(&findings.leftover(), &mut out);
    out.push_str(",\"leftover_cells\":");
    push_array(findings.leftover_cells(), &mut out, json::push_cell);
    out.push_str(",\"title\":");
    match findings.title() {
        Some(title) => push_string(title, &mut out),
        None => out.push_str("null"),
    }
    out + "}\n"
}

fn open_entry(word: &str, text: &str, out: &mut String) {
    json::open_word(word, std::iter::empty(), out);
    out.push_str(",\"text\":");
    push_string(text, out);
}

fn push_cells(cells: &[Cell], out: &mut String) {
    push_array(cells.iter().copied(), out, json::push_cell);
}

fn push_near_miss((entry, miss): (&MissingEntry, &NearMiss), out: &mut String) {
    open_entry(&entry.word, &entry.text, out);
    out.push_str(",\"path\":");
    push_cells(&miss.path, out);
    out.push_str(",\"cell\":");
    json::push_cell(miss.cell, out);
    out.push_str(",\"found\":");
    push_string(&miss.found, out);
    out.push_str(",\"wanted\":");
    push_string(&miss.wanted, out);
    out.push('}');
}
