//! Reading word lists. Each layout has a file, which looks at the whole input and says how well it
//! fits. The best fit reads it, and a tie is an error that names both.

mod counts;
mod entries;
mod glossary;
mod headings;
mod hunspell;
mod input;
mod json;
mod keys;
mod lines;
mod marks;
mod options;
mod phrases;
mod ranks;
mod report;
mod source;
mod table;
mod typed;
mod words;

pub use entries::{Entry, EntrySink, bare_word};
pub use options::ReadOptions;
pub use phrases::{Phrase, read_phrases};
pub use report::{Report, Skipped};

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Setting, message};
use gridlex_base::names::unknown;
use gridlex_base::prelude::*;

use self::entries::EntryCollector;
use self::input::ListInput;
use self::typed::Typed;
use crate::{TextReader, TextReaderExt, unfence};

/// The order matters only for [`Fit::Sure`]: the first layout that is sure reads the input.
const LAYOUTS: &[ListLayout] = &[
    hunspell::LAYOUT,
    lines::LAYOUT,
    json::LAYOUT,
    keys::LAYOUT,
    source::LAYOUT,
    words::LAYOUT,
    table::LAYOUT,
    counts::LAYOUT,
    glossary::LAYOUT,
];

/// One way to set out a list.
struct ListLayout {
    /// The value of [`ReadOptions::read_as`] that selects it.
    name: &'static str,
    /// Completes "this could be …" in messages.
    description: &'static str,
    recognise: for<'a> fn(&'a ListInput<'a>) -> LayoutMatch<'a>,
}

/// How well a layout explains an input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    No,
    LastResort,
    Possible,
    Plausible,
    Likely,
    Sure,
}

type Read<'a> = Box<dyn FnOnce(&mut EntryCollector) -> Result<()> + 'a>;

/// How well a layout fits an input, and how to read it. The user can force a layout, so `read` must
/// work even where the fit is [`Fit::No`].
struct LayoutMatch<'a> {
    fit: Fit,
    read: Read<'a>,
}

impl<'a> LayoutMatch<'a> {
    fn new(fit: Fit, read: impl FnOnce(&mut EntryCollector) -> Result<()> + 'a) -> Self {
        Self { fit, read: Box::new(read) }
    }
}

/// Gives each entry of a list to `sink`.
pub fn read(
    mut reader: TextReader<'_>,
    options: &ReadOptions,
    sink: &mut dyn EntrySink,
) -> Result<Report> {
    let forced = options.read_as.as_deref().map(layout_named).transpose()?;
    let may_be_hunspell = forced.is_none_or(|layout| layout.name == hunspell::LAYOUT.name);
    let hunspell = if may_be_hunspell { reader.read_hunspell()? } else { None };
    let mut text = if hunspell.is_some() { String::new() } else { reader.read_list()? };
    let mut report = Report::new(reader.name(), reader.messages());
    if let Some(fenced) = unfence(&text).map_err(|error| reader.named(error))? {
        text = fenced.text;
        fenced.note.into_iter().for_each(|note| report.note(note));
    }
    if sink.wants_phrases() && !text.trim_start().starts_with(['[', '{']) {
        let plain = text.replace("**", "").replace(['\u{A0}', '\u{202F}'], " ");
        let typed = Typed::new(&plain, &mut report);
        let is_free = forced.is_none() && options.column.is_none();
        if is_free
            && typed
                .read(&mut EntryCollector { report: &mut report, sink })
                .map_err(|error| reader.named(error))?
        {
            return Ok(report);
        }
        text = typed.text();
    }
    let input = ListInput::new(&text, hunspell, &reader, options, sink.wants_phrases());
    let reading = forced.map_or_else(|| recognise(&input), |layout| Ok((layout.recognise)(&input)));
    let outcome = reading
        .and_then(|reading| (reading.read)(&mut EntryCollector { report: &mut report, sink }));
    outcome.map(|()| report).map_err(|error| reader.named(error))
}

fn layout_named(name: &str) -> Result<&'static ListLayout> {
    let layout = LAYOUTS.iter().find(|layout| layout.name == name);
    layout.ok_or_else(|| unknown("layout of a list is", name, layouts()))
}

/// The name of each layout.
pub fn layouts() -> impl Iterator<Item = &'static str> {
    LAYOUTS.iter().map(|layout| layout.name)
}

fn recognise<'a>(input: &'a ListInput<'a>) -> Result<LayoutMatch<'a>> {
    let mut readings = Vec::new();
    for layout in LAYOUTS {
        let reading = (layout.recognise)(input);
        if reading.fit == Fit::Sure {
            return Ok(reading);
        }
        readings.push((layout, reading));
    }
    let best = readings.iter().map(|(_, reading)| reading.fit).max();
    readings.retain(|(_, reading)| Some(reading.fit) == best);
    if readings.len() == 1 {
        return Ok(readings.remove(0).1);
    }
    let choice = |(layout, _): &(&ListLayout, _)| {
        message!(layout.description, " (", Setting::ReadAs, " ", layout.name, ")")
    };
    let choices = readings.iter().map(choice).reduce(|all, next| message!(all, ", or ", next));
    let fix = "; say which, or put a comma after each entry";
    Err(Error::input(message!("this could be ", choices.unwrap_or_default(), fix)))
}
