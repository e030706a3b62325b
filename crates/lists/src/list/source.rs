//! An array, set or object in JavaScript, TypeScript or Python source, or JSON with comments.

use std::collections::{HashMap, HashSet};

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{At, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::json::{are_a_series, has_asked_list, read_document};
use super::{EntryCollector, Fit, LayoutMatch, ListInput, ListLayout};
use crate::json;
use crate::literal::{Literal, Program, looks_like_source};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "source", description: "an array in a program", recognise };

const EXTENSIONS: [&str; 10] =
    ["js", "mjs", "cjs", "jsx", "ts", "mts", "tsx", "py", "jsonc", "json5"];

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    let is_named = input.has_extension(&EXTENSIONS);
    let is_candidate = is_named || looks_like_source(input.text) || input.options.read_as.is_some();
    let program = if is_candidate { Program::scan(input.text) } else { Program::default() };
    // A list of definitions may well quote something in brackets, but that is not most of it.
    let is_mostly_literals = || {
        let code = input.lines().filter(|(line, _)| !line.starts_with(['/', '*']));
        let sizes =
            program.literals.iter().map(|literal| literal.json.as_ref().ok().map(String::len));
        let size: Option<usize> = sizes.sum();
        size.is_none_or(|size| 5 * size >= code.map(|(line, _)| line.len()).sum())
    };
    let fits = if program.literals.is_empty() {
        is_named && input.is_most(input.complex_lines().count())
    } else {
        is_named || is_mostly_literals()
    };
    LayoutMatch::new(if fits { Fit::Sure } else { Fit::No }, |entries| {
        read(program, input, entries)
    })
}

fn read(program: Program, input: &ListInput, entries: &mut EntryCollector) -> Result<()> {
    let asked = asked_variables(&program, input);
    let is_asked = !asked.is_empty();
    let chosen = chosen_variables(&program, asked, input)?;
    for Literal { name, json, first_line } in program.literals {
        if chosen.contains(&name) {
            let json = json?;
            let place = if name.contains(' ') {
                format!("from {name} on")
            } else {
                format!("of {}", quote(&name))
            };
            entries.report.note(format!("read as a program, taking the words {place}"));
            let name = (chosen.len() > 1).then_some(name.as_str());
            read_document(json::parse(&json)?, &json, first_line, name, input, entries)?;
        }
    }
    match program.stray.filter(|_| !is_asked) {
        Some((text, line)) => {
            let fix = message!("write it in one, or name the array to read with ", Setting::Part);
            let error = Error::input(message!(quote(&text), " is in no plain array; ", fix));
            Err(error.at(At::Line(line)))
        }
        None => Ok(()),
    }
}

/// The variables that are asked for by name, or else those that hold a list that is.
fn asked_variables<'p>(program: &'p Program, input: &ListInput) -> Vec<&'p str> {
    let literals = || program.literals.iter().filter(|_| !input.parts.is_empty());
    let mut asked: Vec<_> =
        literals().filter(|literal| input.parts.include(&literal.name)).collect();
    if asked.is_empty() {
        let has_list = |literal: &&Literal| {
            literal.json.as_ref().is_ok_and(|json| has_asked_list(json, input))
        };
        asked.extend(literals().filter(has_list));
    }
    asked.into_iter().map(|literal| literal.name.as_str()).collect()
}

/// Those that are `asked` for, or else those that no other holds, if they are one or a series; and
/// all that they hold.
fn chosen_variables<'p>(
    program: &'p Program,
    asked: Vec<&'p str>,
    input: &ListInput,
) -> Result<HashSet<String>> {
    let mut defined = HashSet::new();
    let mut names: Vec<_> = program.literals.iter().map(|literal| literal.name.as_str()).collect();
    names.retain(|&name| defined.insert(name));
    if names.is_empty() {
        return Err(Error::input(
            "there is no array of words in this program; write one like [\"cat\", \"act\"]",
        ));
    }
    let mut uses: HashMap<_, Vec<_>> = HashMap::new();
    for (user, used) in
        program.uses.iter().filter(|(user, used)| user != used && defined.contains(&**user))
    {
        uses.entry(user.as_str()).or_default().push(*used);
    }
    let mut pending = asked;
    if pending.is_empty() {
        let held: HashSet<_> = uses.values().flatten().collect();
        crate::prefer(&mut names, |name| !held.contains(name));
        if are_a_series(&names) {
            pending = names;
        } else {
            let choices = names.into_iter().map(|name| (name.to_owned(), name)).collect();
            pending.push(input.parts.choose(choices, "arrays")?.1);
        }
    }
    let mut chosen = HashSet::new();
    while let Some(name) = pending.pop() {
        if chosen.insert(name.to_owned()) && !defined.contains(name) {
            let cause = " are not written in this file; write them here, or take it out";
            return Err(Error::input(message!("the words of ", quote(name), cause)));
        }
        pending.extend(uses.remove(name).into_iter().flatten());
    }
    Ok(chosen)
}
