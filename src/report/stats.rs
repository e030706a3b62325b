//! Statistics of many boards.

use super::{Format, json, push_joined, push_number};
use crate::error::Result;
use crate::stats::{Distribution, Stats};

/// The distributions, then the words. O(n log n) in the words found.
pub fn stats(format: Format, stats: &Stats) -> Result<String> {
    let separator = match format {
        Format::Json => return as_json(stats),
        Format::Csv => ",",
        Format::Plain => "\t",
    };
    let mut out = String::from(if format == Format::Csv { "measure,value,boards\n" } else { "" });
    let mut row = |measure: &str, value: &str, boards: u64| {
        out.extend([measure, separator, value, separator]);
        push_number(boards, &mut out);
        out.push('\n');
    };
    row("all", "", stats.boards());
    for (measure, values) in [("count", stats.counts()), ("score", stats.scores())] {
        values.histogram().for_each(|(value, boards)| row(measure, &value.to_string(), boards));
    }
    stats.words()?.iter().for_each(|word| row("word", word.word, word.boards));
    Ok(out)
}

fn as_json(stats: &Stats) -> Result<String> {
    let boards = stats.boards();
    let count = object(stats.counts());
    let score = object(stats.scores());
    let setting = json::setting(stats.dictionary(), stats.rules());
    let mut out =
        format!("{{\"boards\":{boards}{setting},\"count\":{count},\"score\":{score},\"words\":[");
    push_joined(stats.words()?, ',', &mut out, |word, out| {
        json::open_word(word.word, stats.dictionary().spellings(word.index), out);
        out.push_str(",\"boards\":");
        push_number(word.boards, out);
        out.push('}');
    });
    Ok(out + "]}\n")
}

fn object(values: &Distribution) -> serde_json::Value {
    serde_json::json!({
        "mean": values.mean(),
        "median": values.median(),
        "min": values.min(),
        "max": values.max(),
        "histogram": values.histogram().collect::<Vec<_>>(),
    })
}
