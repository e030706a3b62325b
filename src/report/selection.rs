//! The answers to a query, in each format.

use super::{AnswerWriter, Format, Origin, csv, json, plain, push_joined, push_number, push_path};
use crate::board::{Cell, CellIndex};
use crate::query::{Hints, Selected, Selection};

impl AnswerWriter {
    /// Appends the answer to the query that it was made [for](Self::for_query), in whole lines.
    pub fn write_selection(&self, selection: &Selection, origin: Option<Origin>, out: &mut String) {
        let mut answer = super::Answer::summary(selection.board, selection.totals);
        answer.origin = origin;
        let is_table = selection.tiles.is_some() || selection.hints.is_some();
        match self.format {
            Format::Json => {
                json::open_answer(answer, &self.json_setting, out);
                push_json(selection, !self.summary && selection.hints.is_none(), out);
                out.push_str("}\n");
            }
            _ if self.summary && !is_table => self.write(answer, out),
            Format::Plain if self.batch => {
                let words: Vec<_> =
                    selection.words.iter().map(|selected| selected.word.text()).collect();
                plain::joined_answer(answer, &words.join(" "), out);
            }
            Format::Plain | Format::Csv => self.write_rows(selection, out),
        }
    }

    fn write_rows(&self, selection: &Selection, out: &mut String) {
        let is_csv = self.format == Format::Csv;
        let separator = if is_csv { ',' } else { '\t' };
        let mut board = String::new();
        let start = out.len();
        if self.batch {
            plain::push_board(selection.board, &mut board);
            board.push(',');
        }
        let row = |fields: &[String], out: &mut String| {
            out.push_str(&board);
            push_joined(fields, separator, out, |field, out| out.push_str(field));
            out.push_str(csv::row_end(is_csv && self.inline_errors));
        };
        for (index, tile) in selection.tiles.iter().flatten().enumerate() {
            let cell = Cell::at(CellIndex::new(index), selection.board.columns());
            row(&[cell.to_string(), tile.starts.to_string(), tile.uses.to_string()], out);
        }
        for (start, letters, words) in selection.hints.iter().flat_map(hint_rows) {
            let letters = letters.map(|letters| letters.to_string()).unwrap_or_default();
            row(&[start.to_owned(), letters, words.to_string()], out);
        }
        for selected in selection.words.iter().filter(|_| selection.tiles.is_none()) {
            let paths = if self.extras.all_paths {
                &selected.paths
            } else {
                std::slice::from_ref(&selected.path)
            };
            paths.iter().for_each(|path| row(&self.fields(selected, path), out));
        }
        // A board with no words still has a row, or it would seem never to have been solved.
        if self.batch && out.len() == start {
            let columns = self.extras.columns(false).unwrap_or_default();
            let empty = |name| if matches!(name, "score" | "words") { "0" } else { "" }.to_owned();
            row(&columns.split(',').map(empty).collect::<Vec<_>>(), out);
        }
    }

    fn fields(&self, selected: &Selected, path: &[Cell]) -> Vec<String> {
        let word = selected.word;
        let mut cells = String::new();
        push_path(path.iter().copied(), &mut cells);
        let definition =
            self.extras.definition.then(|| selected.definition.as_deref().unwrap_or(""));
        let mut fields = vec![word.text().to_owned()];
        if self.format == Format::Csv {
            fields.extend([
                selected.score.to_string(),
                cells,
                word.spellings().collect::<Vec<_>>().join(" "),
            ]);
            fields.extend(selected.is_familiar.map(|is_familiar| is_familiar.to_string()));
            fields.extend(definition.map(|text| {
                let mut field = String::new();
                csv::push_text(text, &mut field);
                field
            }));
            fields.extend(self.extras.all_paths.then(|| selected.has_more_paths.to_string()));
        } else {
            let kind = |is_familiar| if is_familiar { "familiar" } else { "bonus" }.to_owned();
            fields.extend((self.paths || self.extras.all_paths).then_some(cells));
            fields.extend(selected.is_familiar.map(kind));
            fields.extend(definition.map(str::to_owned));
            fields.extend(selected.has_more_paths.then(|| "more-paths".to_owned()));
        }
        fields
    }
}

/// A start, a length, or both, and the words that have them.
fn hint_rows(hints: &Hints) -> impl Iterator<Item = (&str, Option<usize>, usize)> {
    let lengths = hints.lengths.iter().map(|(&letters, &words)| ("", Some(letters), words));
    let initials =
        hints.initials.iter().map(|((start, letters), &words)| (&start[..], Some(*letters), words));
    lengths
        .chain(initials)
        .chain(hints.pairs.iter().map(|(start, &words)| (&start[..], None, words)))
}

fn push_json(selection: &Selection, has_words: bool, out: &mut String) {
    if has_words {
        out.push_str(",\"words\":");
        json::push_array(&selection.words, out, push_json_word);
    }
    if let Some(tiles) = &selection.tiles {
        out.push_str(",\"tiles\":");
        json::push_array(tiles.chunks(selection.board.columns().max(1)), out, |row, out| {
            json::push_array(row, out, |tile, out| {
                out.push_str(&format!("{{\"starts\":{},\"uses\":{}}}", tile.starts, tile.uses));
            });
        });
    }
    if let Some(hints) = &selection.hints {
        out.push_str(",\"hints\":");
        json::push_array(hint_rows(hints), out, |(start, letters, words), out| {
            out.push('{');
            out.extend((!start.is_empty()).then(|| format!("\"start\":\"{start}\",")));
            out.extend(letters.map(|letters| format!("\"letters\":{letters},")));
            out.push_str(&format!("\"words\":{words}}}"));
        });
    }
}

fn push_json_word(selected: &Selected, out: &mut String) {
    let push_path = |path: &Vec<Cell>, out: &mut String| {
        json::push_array(path.iter().copied(), out, json::push_cell)
    };
    json::open_word(selected.word.text(), selected.word.spellings(), out);
    out.push_str(",\"score\":");
    push_number(selected.score, out);
    out.push_str(",\"path\":");
    push_path(&selected.path, out);
    json::push_familiar(selected.is_familiar, out);
    json::push_definition(selected.definition.as_deref(), out);
    if !selected.paths.is_empty() {
        out.push_str(",\"paths\":");
        json::push_array(&selected.paths, out, push_path);
    }
    out.push_str(if selected.has_more_paths { ",\"more_paths\":true}" } else { "}" });
}
