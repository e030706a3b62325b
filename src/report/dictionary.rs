//! What a dictionary is, and what it holds.

use super::{Format, csv, json, push_joined, visible};
use crate::dictionary::{Change, Dictionary, Doubt};
use crate::error::Result;

/// A long list is handed over in pieces of about this size.
const PIECE_BYTES: usize = 64 << 10;

/// A dictionary's name, language, size and fingerprint. O(1).
pub fn info(format: Format, dictionary: &Dictionary) -> String {
    let language = dictionary.language();
    let words = dictionary.word_count();
    let fingerprint = dictionary.fingerprint();
    let mut name = String::new();
    let rules = language.house_rules();
    match format {
        Format::Plain => {
            let name = visible(dictionary.name());
            let fold = if rules.is_empty() {
                String::new()
            } else {
                format!("fold\t{}\n", visible(&rules))
            };
            format!(
                "name\t{name}\nlanguage\t{language}\nwords\t{words}\nfingerprint\t{fingerprint}\n{fold}"
            )
        }
        Format::Csv => {
            csv::push_text(dictionary.name(), &mut name);
            format!("name,language,words,fingerprint\n{name},{language},{words},{fingerprint}\n")
        }
        Format::Json => {
            json::push_string(dictionary.name(), &mut name);
            let mut fold = String::new();
            if !rules.is_empty() {
                fold.push_str(",\"fold\":");
                json::push_string(&rules, &mut fold);
            }
            format!(
                "{{\"name\":{name},\"language\":\"{language}\",\"words\":{words},\"fingerprint\":\"{fingerprint}\"{fold}}}\n"
            )
        }
    }
}

/// Every word of a dictionary, in pieces of whole lines. With `spellings`, plain output has each
/// real spelling in place of the folded word. Linear in the dictionary.
pub fn words(
    format: Format,
    dictionary: &Dictionary,
    spellings: bool,
) -> Result<impl Iterator<Item = String>> {
    let header = if format == Format::Csv { "word,spellings\n" } else { "" };
    let push = |spelling, out: &mut String| out.push_str(spelling);
    Ok(in_pieces(header, dictionary.words()?.enumerate(), move |(index, word), out| match format {
        Format::Plain if spellings && dictionary.spellings(index).next().is_some() => {
            push_joined(dictionary.spellings(index), '\n', out, push);
        }
        Format::Plain => out.push_str(word),
        Format::Csv => {
            out.extend([word, ","]);
            push_joined(dictionary.spellings(index), ' ', out, push);
        }
        Format::Json => {
            json::open_word(word, dictionary.spellings(index), out);
            out.push('}');
        }
    }))
}

/// The changes from [`Dictionary::diff`], in pieces of whole lines. Linear in them.
pub fn changes<'a>(
    format: Format,
    changes: impl Iterator<Item = Change<'a>>,
) -> impl Iterator<Item = String> {
    let header = if format == Format::Csv { "word,change\n" } else { "" };
    in_pieces(header, changes, move |change, out| {
        let (word, sign, name) = match change {
            Change::Removed(word) => (word, "-", "removed"),
            Change::Added(word) => (word, "+", "added"),
        };
        match format {
            Format::Plain => out.extend([sign, word]),
            Format::Csv => out.extend([word, ",", name]),
            Format::Json => {
                json::open_word(word, std::iter::empty(), out);
                out.extend([",\"change\":\"", name, "\"}"]);
            }
        }
    })
}

/// The doubtful entries of a list, in pieces of whole lines. Linear in them.
pub fn doubts(format: Format, doubts: &[Doubt]) -> impl Iterator<Item = String> {
    let header = if format == Format::Csv { "line,entry,problem,first_line\n" } else { "" };
    in_pieces(header, doubts.iter(), move |doubt, out| push_doubt(format, doubt, out))
}

/// Appends one line of [`doubts`], whose header is what that gives for none. Linear in the entry.
pub fn doubt(format: Format, doubt: &Doubt, out: &mut String) {
    push_doubt(format, doubt, out);
    out.push('\n');
}

fn push_doubt(
    format: Format,
    Doubt { line, entry, problem, first_line }: &Doubt,
    out: &mut String,
) {
    let first =
        |before: &str| first_line.map(|first| format!("{before}{first}")).unwrap_or_default();
    match format {
        Format::Plain => {
            out.push_str(&format!("{line}\t{}\t{problem}\t{}", visible(entry), first("")))
        }
        Format::Csv => {
            out.push_str(&format!("{line},"));
            csv::push_text(entry, out);
            out.push_str(&format!(",{problem},{}", first("")));
        }
        Format::Json => {
            out.push_str(&format!("{{\"line\":{line},\"entry\":"));
            json::push_string(entry, out);
            out.push_str(&format!(",\"problem\":\"{problem}\"{}}}", first(",\"first_line\":")));
        }
    }
}

/// A header, then a line for each item.
fn in_pieces<T>(
    header: &str,
    mut items: impl Iterator<Item = T>,
    write: impl Fn(T, &mut String),
) -> impl Iterator<Item = String> {
    let mut piece = header.to_owned();
    std::iter::from_fn(move || {
        while piece.len() < PIECE_BYTES
            && let Some(item) = items.next()
        {
            write(item, &mut piece);
            piece.push('\n');
        }
        Some(std::mem::take(&mut piece)).filter(|piece| !piece.is_empty())
    })
}
