//! Hunspell's dictionaries: stems in a `.dic` file, and in an `.aff` file the rules that inflect them.

mod affixes;
mod forms;
mod syntax;

use std::collections::HashSet;

use self::affixes::Affixes;
use self::forms::Expander;
use self::syntax::{Stem, stem_lines};
use super::{Entries, Entry, Fit, Input, Layout, Reading};
use crate::error::{Error, Result};
use crate::limits;
use crate::message::{At, Count, Message, Setting, message};
use crate::text::Language;

pub(super) const LAYOUT: Layout =
    Layout { name: "hunspell", description: "a Hunspell dictionary", recognise };

/// How many stems are tried first, to see whether all of them are worth trying.
const SAMPLE_STEMS: usize = 1_000;

fn recognise<'a>(input: &'a Input<'a>) -> Reading<'a> {
    if let Some((stems, affixes)) = &input.hunspell {
        return Reading::new(Fit::Sure, |entries| expand(stems, affixes, input, entries));
    }
    let has_count = input.lines().next().is_some_and(|(line, _)| line.parse::<u64>().is_ok());
    let is_flagged =
        |line: &&str| line.split_whitespace().next().is_some_and(|stem| stem.contains('/'));
    let flagged = || input.odd_lines().filter(is_flagged).count();
    let fits = match (has_count, input.has_extension(&["dic"])) {
        (true, true) => flagged() > 0,
        (false, false) => false,
        _ => flagged() * 10 > input.line_count(),
    };
    Reading::new(if fits { Fit::Sure } else { Fit::No }, |entries| {
        entries.report.note(message!(
            "this is a Hunspell dictionary with no .aff file beside it, so only its stems were read; ",
            "for plurals and other forms, put that file there under the same name").warning());
        stem_lines(input.text.as_bytes()).try_for_each(|line| {
            entries.add(Entry::new(&String::from_utf8_lossy(line.word), line.number))
        })
    })
}

fn expand(stems: &[u8], affixes: &[u8], input: &Input, entries: &mut Entries) -> Result<()> {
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
    let notes = describe(stems.len(), &affixes, input);
    entries.report.names_language =
        notes.iter().flat_map(Message::settings).any(|setting| setting == Setting::Language);
    notes.into_iter().for_each(|note| entries.report.note(note));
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
         language, or a copy of the .dic file without its .aff for the stems alone",
    )
}

fn describe(stems: usize, affixes: &Affixes, input: &Input) -> Vec<Message> {
    let stems = Count::of(stems, "stem");
    let mut notes = vec![message!(format!(
        "read as a Hunspell dictionary, inflecting {stems} by its .aff file"
    ))];
    if affixes.has_compounds {
        notes.push(message!("compounds that Hunspell would put together freely are not listed"));
    }
    // These files are named for their locale, as in de_DE.dic.
    let name = input.file_name.rsplit(['/', '\\']).next().unwrap_or("");
    let is_locale =
        name.len() == "de.dic".len() || name.get(2..3).is_some_and(|gap| "_-".contains(gap));
    let named =
        name.parse::<Language>().ok().filter(|_| is_locale && input.options.language.is_none());
    if let Some(language) =
        named.filter(|&language| language != Language::ENGLISH && affixes.has_accents)
    {
        let cause = "its words were folded as English, which takes accents off; ";
        notes.push(
            message!(
                cause,
                Setting::Language,
                format!(" {language} folds them for their own language")
            )
            .warning(),
        );
    }
    notes
}
