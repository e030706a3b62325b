//! Hunspell's dictionaries: stems in a `.dic` file, and in an `.aff` file the rules that inflect them.

mod affixes;
mod forms;
mod syntax;

use std::collections::HashSet;

use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::{At, Count, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::Language;

use self::affixes::Affixes;
use self::forms::Expander;
use self::syntax::{Stem, stem_lines};
use super::{Entry, EntryCollector, Fit, LayoutMatch, ListInput, ListLayout};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "hunspell", description: "a Hunspell dictionary", recognise };

/// How many stems are tried first, to see whether all of them are worth trying.
const SAMPLE_STEMS: usize = 1_000;

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    if let Some((stems, affixes)) = &input.hunspell {
        return LayoutMatch::new(Fit::Sure, |entries| expand(stems, affixes, input, entries));
    }
    let has_count = input.lines().next().is_some_and(|(line, _)| line.parse::<u64>().is_ok());
    let is_flagged =
        |line: &&str| line.split_whitespace().next().is_some_and(|stem| stem.contains('/'));
    let flagged = || input.complex_lines().filter(is_flagged).count();
    let fits = match (has_count, input.has_extension(&["dic"])) {
        (true, true) => flagged() > 0,
        (false, false) => false,
        _ => flagged() * 10 > input.line_count(),
    };
    LayoutMatch::new(if fits { Fit::Sure } else { Fit::No }, |_| {
        let name = base_name(input);
        let stem = name.rsplit_once('.').filter(|_| input.has_extension(&["dic"]));
        let files = match stem {
            Some((stem, _)) => format!("put {stem}.aff beside it"),
            None => "give it as a .dic file with its .aff file beside it".to_owned(),
        };
        Err(Error::input(format!(
            "this is a Hunspell dictionary, whose plurals and other forms are in a second file; \
             {files}, or an empty file of that name for the stems alone"
        )))
    })
}

fn base_name<'a>(input: &ListInput<'a>) -> &'a str {
    input.file_name.rsplit(['/', '\\']).next().unwrap_or("")
}

fn expand(
    stems: &[u8],
    affixes: &[u8],
    input: &ListInput,
    entries: &mut EntryCollector,
) -> Result<()> {
    let affixes = Affixes::parse(affixes, input.encoding)
        .map_err(|error| error.at(At::Part("its .aff file")))?;
    if memchr::memchr_iter(b'\n', stems).count() > limits::LIST_WORDS {
        return Err(limits::too_many_words());
    }
    let stems: Vec<_> =
        stem_lines(stems).map(|line| affixes.syntax.stem(&line)).collect::<Result<_>>()?;
    if !entries.sink.wants_forms() {
        return stems.iter().try_for_each(|stem| entries.add(Entry::new(&stem.text, stem.line)));
    }
    refuse_other_language(&affixes, input)?;
    refuse_endless(&stems, &affixes)?;
    let mut expander = Expander::new(&affixes);
    let (forbidden, allowed): (Vec<_>, Vec<_>) =
        stems.iter().partition(|stem| affixes.forbids(&stem.flags));
    let banned_stems: HashSet<_> = forbidden.iter().map(|stem| stem.text.as_str()).collect();
    let mut banned_forms = HashSet::new();
    for stem in forbidden {
        banned_forms.extend(expander.forms(stem).ok_or_else(endless)?.map(str::to_owned));
    }
    for stem in allowed {
        for form in expander.forms(stem).ok_or_else(endless)? {
            // A stem of its own outranks a form of a forbidden one.
            if banned_stems.contains(form) || form != stem.text && banned_forms.contains(form) {
                continue;
            }
            let word = affixes.converted(form);
            let entry = Entry::new(&word, stem.line);
            // Only a stem is reported if it is no word, since all its forms share its fault.
            if form == stem.text { entries.add(entry)? } else { entries.add_if_word(entry)? }
        }
    }
    let stems = Count::of(stems.len(), "stem");
    entries
        .report
        .note(format!("read as a Hunspell dictionary, inflecting {stems} by its .aff file"));
    if affixes.has_compounds {
        entries.report.note("compounds that Hunspell would put together freely are not listed");
    }
    Ok(())
}

/// Some languages pile up so many endings that no list could hold them.
fn refuse_endless(stems: &[Stem], affixes: &Affixes) -> Result<()> {
    let step = stems.len().div_ceil(SAMPLE_STEMS).max(1);
    let mut expander = Expander::new(affixes);
    let mut estimate = 0;
    for stem in stems.iter().step_by(step) {
        estimate += step * expander.forms(stem).ok_or_else(endless)?.count();
        if estimate > 2 * limits::LIST_WORDS {
            return Err(endless());
        }
    }
    Ok(())
}

fn endless() -> Error {
    Error::limit(
        "its affixes make far more than the limit of 20,000,000 words; use a frequency list of this \
         language, or an empty .aff file for the stems alone",
    )
}

/// These files are named for their locale, as in `de_DE.dic`.
fn refuse_other_language(affixes: &Affixes, input: &ListInput) -> Result<()> {
    let name = base_name(input);
    let is_locale =
        name.len() == "de.dic".len() || name.get(2..3).is_some_and(|gap| "_-".contains(gap));
    let is_open = is_locale && affixes.has_accents && input.options.language.is_none();
    match name.parse::<Language>() {
        Ok(language) if is_open && language != Language::ENGLISH => Err(Error::input(message!(
            "its name says that it is not English; give ",
            Setting::Language,
            format!(" {language}, or "),
            Setting::Language,
            " en to read it as English"
        ))),
        _ => Ok(()),
    }
}
