//! An array, set or object in JavaScript, TypeScript or Python source, or JSON with comments.

use super::{Fit, Input, Layout, Reading};
use crate::error::Error;
use crate::text::literal::{literals, looks_like_source};
use crate::text::{json, quote};

pub(super) const LAYOUT: Layout =
    Layout { name: "source", description: "an array in a program", recognise };

const EXTENSIONS: [&str; 10] =
    ["js", "mjs", "cjs", "jsx", "ts", "mts", "tsx", "py", "jsonc", "json5"];

fn recognise<'a>(input: &'a Input<'a>) -> Reading<'a> {
    let is_named = input.has_extension(&EXTENSIONS);
    let is_candidate = is_named || looks_like_source(input.text) || input.options.read_as.is_some();
    let found = if is_candidate { literals(input.text) } else { Ok(Vec::new()) };
    // A list of definitions may well quote something in brackets, but that is not most of it.
    let code_bytes = || {
        input
            .lines()
            .filter(|(line, _)| !line.starts_with(['/', '*']))
            .map(|(line, _)| line.len())
            .sum::<usize>()
    };
    let fit = match &found {
        Ok(found) if found.is_empty() && is_named && input.is_most(input.odd_lines().count()) => {
            Fit::Sure
        }
        Ok(found) if found.is_empty() => Fit::No,
        Ok(found)
            if !is_named
                && 5 * found.iter().map(|literal| literal.json.len()).sum::<usize>()
                    < code_bytes() =>
        {
            Fit::No
        }
        _ => Fit::Sure,
    };
    Reading::new(fit, |entries| {
        let named: Vec<_> =
            found?.into_iter().map(|literal| (literal.name.clone(), literal)).collect();
        if named.is_empty() {
            return Err(Error::input(
                "there is no array of words in this program; write one like [\"cat\", \"act\"]",
            ));
        }
        let chosen: Vec<_> = if named.iter().any(|(name, _)| input.parts.include(name)) {
            named.into_iter().filter(|(name, _)| input.parts.include(name)).collect()
        } else {
            vec![input.parts.choose(named, "arrays")?]
        };
        for (name, literal) in chosen {
            let place = if name.contains(' ') {
                format!("from {name} on")
            } else {
                format!("of {}", quote(&name))
            };
            entries.report.note(format!("read as a program, taking the words {place}"));
            super::json::read_document(
                json::parse(&literal.json)?,
                &literal.json,
                literal.first_line,
                input,
                entries,
            )?;
        }
        Ok(())
    })
}
