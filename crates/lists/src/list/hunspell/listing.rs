//! Listing a dictionary's words: the forms of its stems that are not forbidden, as people write them.

use std::collections::{HashMap, HashSet};

use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::{Count, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::quote;

use super::affixes::Affixes;
use super::forms::{Excess, Expander};
use super::spelling::{note_on_variants, written};
use super::syntax::Stem;
use crate::list::{Entry, EntryCollector};

/// How many stems are tried first, to see whether all of them are worth trying.
const SAMPLE_STEMS: usize = 1_000;

/// How much of a dictionary is listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    EveryForm,
    /// The stems that are words by themselves.
    Stems,
}

pub(super) fn list_words(
    stems: &[Stem],
    affixes: &Affixes,
    extent: Extent,
    entries: &mut EntryCollector,
) -> Result<()> {
    if extent == Extent::EveryForm {
        refuse_endless(stems, affixes)?;
    }
    let mut expander = Expander::new(affixes, extent == Extent::EveryForm);
    let forbidden = Forbidden::new(stems, affixes, &mut expander)?;
    let language = entries.sink.language();
    let mut unreachable = 0;
    let mut first_unreachable = None;
    for stem in stems.iter().filter(|stem| !affixes.forbids(&stem.flags)) {
        for form in expander.forms(stem).map_err(|excess| too_many_for(stem, affixes, excess))? {
            let is_stem = form == stem.text;
            if forbidden.holds(form, is_stem && affixes.stands_alone(&stem.flags)) {
                continue;
            }
            let Some(word) = written(affixes, form) else {
                if language.fold(form).is_some() {
                    unreachable += 1;
                    first_unreachable.get_or_insert_with(|| quote(form));
                }
                continue;
            };
            if entries.report.entries >= limits::LIST_WORDS {
                return Err(too_many("its affixes make words past the limit of 20,000,000"));
            }
            let entry = Entry::new(&word, stem.line);
            // Only a stem is reported if it is no word, since all its forms share its fault.
            if is_stem { entries.add(entry)? } else { entries.add_if_word(entry)? }
        }
    }
    let report = &mut *entries.report;
    let stems = Count::of(stems.len(), "stem");
    report.note(match extent {
        Extent::EveryForm => {
            format!("read as a Hunspell dictionary, inflecting {stems} by its .aff file")
        }
        Extent::Stems => {
            format!(
                "read a Hunspell dictionary's {stems}, and kept those that are words by themselves"
            )
        }
    });
    if let Some(example) = first_unreachable {
        let forms = Count::of(unreachable, "form");
        report
            .note(format!("left out {forms} that ICONV makes Hunspell refuse, such as {example}"));
    }
    if affixes.has_compounds {
        report.note("compounds that Hunspell would put together freely are not listed");
    }
    if affixes.keeps_case {
        report.note("KEEPCASE is not followed, since a word is the same in any case");
    }
    if let Some(note) = note_on_variants(affixes, language) {
        report.note(note);
    }
    Ok(())
}

/// What `FORBIDDENWORD` rules out. It is of one exact spelling: forbidding `Kg` leaves `kg`.
struct Forbidden<'a> {
    /// For the text of each forbidden stem, whether it comes before every homonym that is a word.
    stems: HashMap<&'a str, bool>,
    forms: HashSet<String>,
}

impl<'a> Forbidden<'a> {
    fn new(stems: &'a [Stem], affixes: &Affixes, expander: &mut Expander) -> Result<Self> {
        let mut forbidden = Self { stems: HashMap::new(), forms: HashSet::new() };
        // Going backwards leaves the last word to the first homonym.
        for stem in stems.iter().rev() {
            if affixes.forbids(&stem.flags) {
                forbidden.stems.insert(&stem.text, true);
                let forms =
                    expander.forms(stem).map_err(|excess| too_many_for(stem, affixes, excess))?;
                forbidden.forms.extend(forms.map(str::to_owned));
                if forbidden.forms.len() > limits::LIST_WORDS {
                    return Err(too_many("its forbidden forms are past the limit of 20,000,000"));
                }
            } else if affixes.stands_alone(&stem.flags)
                && let Some(is_first) = forbidden.stems.get_mut(stem.text.as_str())
            {
                *is_first = false;
            }
        }
        Ok(forbidden)
    }

    /// A stem that is a word by itself outranks a form of a forbidden one.
    #[inline]
    fn holds(&self, form: &str, is_whole_stem: bool) -> bool {
        self.stems.get(form) == Some(&true) || !is_whole_stem && self.forms.contains(form)
    }
}

/// Some languages pile up so many affixes that no list could hold them.
fn refuse_endless(stems: &[Stem], affixes: &Affixes) -> Result<()> {
    let step = stems.len().div_ceil(SAMPLE_STEMS).max(1);
    let mut expander = Expander::new(affixes, true);
    let mut sampled_forms = 0;
    let mut sample: Vec<_> =
        stems.iter().step_by(step).filter(|stem| !affixes.forbids(&stem.flags)).collect();
    // The error's example should be a word, and many files start with numbers.
    sample.sort_by_key(|stem| !stem.text.chars().all(char::is_alphabetic));
    for stem in sample {
        let forms =
            expander.forms(stem).map_err(|excess| too_many_for(stem, affixes, excess))?.count();
        sampled_forms += forms;
        // The margin is for the luck of the sample. Within it, the forms are counted as they come.
        if sampled_forms > 2 * limits::LIST_WORDS / step {
            return Err(too_many(&format!(
                "its affixes make words far past the limit of 20,000,000: it has {:#}, and {} alone \
                 has {:#}",
                Count::of(stems.len(), "stem"),
                quote(&affixes.output.convert(&stem.text)),
                Count::of(forms, "form"),
            )));
        }
    }
    Ok(())
}

fn too_many_for(stem: &Stem, affixes: &Affixes, excess: Excess) -> Error {
    too_many(&match excess {
        Excess::Forms => format!(
            "its affixes make too many words: the forms of {} alone are past the limit of 200,000 for one stem",
            quote(&affixes.output.convert(&stem.text))
        ),
        Excess::Tries => "its affixes are past the limit of 3,000,000,000 tries".to_owned(),
    })
}

fn too_many(cause: &str) -> Error {
    Error::limit(message!(
        cause,
        "; give ",
        Setting::ReadAs,
        " stems for its words without affixes, or use a frequency list of this language"
    ))
}
