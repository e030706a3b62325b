//! Hunspell's dictionaries: stems in a `.dic` file, and in an `.aff` file the rules that inflect them.

mod affixes;
mod conversions;
mod directives;
mod forms;
mod listing;
mod spelling;
mod syntax;

use gridlex_base::error::{Error, Result};
use gridlex_base::limits;
use gridlex_base::message::{At, Setting, message};
use gridlex_base::prelude::*;
use gridlex_base::text::Language;

use self::affixes::Affixes;
use self::listing::{Extent, list_words};
use self::syntax::stem_lines;
use super::{Entry, EntryCollector, Fit, LayoutMatch, ListInput, ListLayout};

pub(super) const LAYOUT: ListLayout =
    ListLayout { name: "hunspell", description: "a Hunspell dictionary", recognise };

/// For a language with too many forms to list. It is read only when it is asked for.
pub(super) const STEMS_LAYOUT: ListLayout = ListLayout {
    name: "stems",
    description: "a Hunspell dictionary's stems",
    recognise: |input| LayoutMatch::new(Fit::No, |entries| read(input, Extent::Stems, entries)),
};

/// Whether a layout reads the `.aff` file too.
pub(super) fn reads_affixes(layout: &ListLayout) -> bool {
    [LAYOUT.name, STEMS_LAYOUT.name].contains(&layout.name)
}

fn recognise<'a>(input: &'a ListInput<'a>) -> LayoutMatch<'a> {
    if input.hunspell.is_some() {
        return LayoutMatch::new(Fit::Sure, |entries| read(input, Extent::EveryForm, entries));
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

fn read(input: &ListInput, extent: Extent, entries: &mut EntryCollector) -> Result<()> {
    let (stems, affixes, encoding) = match &input.hunspell {
        Some((stems, affixes)) => (&stems[..], &affixes[..], input.encoding),
        // A file that came alone has been decoded already.
        None => (input.text.as_bytes(), &[][..], None),
    };
    let affixes = Affixes::parse(affixes, encoding, entries.sink.language())
        .map_err(|error| error.at(At::Part("its .aff file")))?;
    if memchr::memchr_iter(b'\n', stems).count() > limits::LIST_WORDS {
        return Err(limits::too_many_words());
    }
    let stems: Vec<_> =
        stem_lines(stems).map(|line| affixes.syntax.stem(&line)).collect::<Result<_>>()?;
    if !entries.sink.wants_forms() {
        return stems.iter().try_for_each(|stem| entries.add(Entry::new(&stem.text, stem.line)));
    }
    if input.options.language.is_none() && entries.sink.language().is_english() {
        refuse_other_language(&affixes, base_name(input))?;
    }
    list_words(&stems, &affixes, extent, entries)
}

/// These files are named for their locale, as in `de_DE.dic`, and some have a `LANG` line.
fn refuse_other_language(affixes: &Affixes, name: &str) -> Result<()> {
    let is_locale =
        name.len() == "de.dic".len() || name.get(2..3).is_some_and(|gap| "_-".contains(gap));
    let named = name.parse::<Language>().ok().filter(|_| is_locale && affixes.has_accents);
    let declared = affixes.language.map(|language| ("LANG line", language));
    match declared.or(named.map(|language| ("name", language))) {
        Some((sign, language)) if !language.is_english() => Err(Error::input(message!(
            format!("its {sign} says that it is not English; give "),
            Setting::Language,
            format!(" {language}, or "),
            Setting::Language,
            " en to read it as English"
        ))),
        _ => Ok(()),
    }
}
