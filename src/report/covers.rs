//! The covers of a board.

use super::json::{push_array, push_board, push_cell, push_string};
use super::{Format, csv, push_path};
use crate::board::Board;
use crate::cover::{Cover, CoverWord, Covers};

/// A line of JSON for each set, a row of CSV for each word, or a plain line for each word with an
/// empty one between sets. Linear in the sets.
pub fn covers(format: Format, board: &Board, covers: &Covers) -> String {
    let mut out = String::new();
    if format == Format::Csv {
        out.push_str("set,word,span,path,text,complete\n");
    }
    for (cover, number) in covers.sets.iter().zip(1..) {
        match format {
            Format::Plain => push_lines(cover, number, &mut out),
            Format::Csv => push_rows(cover, number, covers.is_complete, &mut out),
            Format::Json => push_object(cover, board, covers.is_complete, &mut out),
        }
    }
    out
}

fn push_lines(cover: &Cover, number: usize, out: &mut String) {
    out.extend((number > 1).then_some('\n'));
    for word in &cover.words {
        out.extend([&word.word, "\t"]);
        push_path(word.path.iter().copied(), out);
        out.push_str(if word.is_spanning { "\tspan\n" } else { "\n" });
    }
}

fn push_rows(cover: &Cover, number: usize, is_complete: bool, out: &mut String) {
    for word in &cover.words {
        out.push_str(&format!("{number},{},{},", word.word, word.is_spanning));
        push_path(word.path.iter().copied(), out);
        out.push(',');
        csv::push_text(&word.text, out);
        out.push_str(&format!(",{is_complete}\n"));
    }
}

fn push_object(cover: &Cover, board: &Board, is_complete: bool, out: &mut String) {
    out.push_str("{\"words\":");
    push_array(&cover.words, out, push_word);
    out.push_str(",\"board\":");
    push_board(board, out);
    out.push_str(&format!(",\"complete\":{is_complete}}}\n"));
}

fn push_word(CoverWord { word, text, path, is_spanning }: &CoverWord, out: &mut String) {
    out.push_str("{\"word\":");
    push_string(word, out);
    out.push_str(",\"text\":");
    push_string(text, out);
    out.push_str(",\"path\":");
    push_array(path.iter().copied(), out, push_cell);
    out.push_str(if *is_spanning { ",\"span\":true}" } else { "}" });
}
