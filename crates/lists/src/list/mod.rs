//! Reading word lists. Each layout has a file, which looks at the whole input and says how well it
//! fits. The best fit reads it, and a tie is an error that names both.

mod counts;
mod document;
mod entries;
mod forms;
mod glossary;
mod guesses;
mod headings;
mod hunspell;
mod input;
mod json;
mod keys;
mod lines;
mod marks;
mod options;
mod outline;
mod phrases;
mod ranks;
mod report;
mod source;
mod table;
mod text;
mod titled;
mod words;

pub use entries::{Entry, EntrySink, ListSplitting, Section, Splitting};
pub use guesses::{GuessReader, GuessRow, GuessTable, RowRole, records_as_sheet};
pub use options::ReadOptions;
pub use outline::{PageLine, PageMarkup, could_be_labelled, page_lines};
pub use phrases::{MAX_PHRASES, Phrase, read_phrases};
pub use report::{Report, Skipped};
pub use text::bare_word;
pub use titled::{TitledList, read_lists};

use gridlex_base::error::{Error, Result};
use gridlex_base::message::{Setting, message};
use gridlex_base::names::unknown;
use gridlex_base::prelude::*;

use self::entries::EntryCollector;
use self::input::ListInput;
use crate::table::Piece;
use crate::{TextReader, TextReaderExt, unfence};

/// The order matters only for [`Fit::Sure`]: the first layout that is sure reads the input.
const LAYOUTS: &[ListLayout] = &[
    hunspell::LAYOUT,
    outline::LAYOUT,
    lines::LAYOUT,
    json::LAYOUT,
    keys::LAYOUT,
    source::LAYOUT,
    words::LAYOUT,
    table::LAYOUT,
    counts::LAYOUT,
    glossary::LAYOUT,
    hunspell::STEMS_LAYOUT,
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

/// Reads the entries of one piece of a text after another, and leaves in each what must wait for the next.
type PieceReader = Box<dyn FnMut(&mut Piece, &mut EntryCollector) -> Result<()> + Send>;
type Step<'a, T> = Box<dyn FnOnce(&mut EntryCollector) -> Result<T> + 'a>;

enum Read<'a> {
    Whole(Step<'a, ()>),
    /// The layout settles how to read from the text that it was shown, which may be only the start.
    InPieces(Step<'a, PieceReader>),
}

/// How well a layout fits an input, and how to read it. The user can force a layout, so `read` must
/// work even where the fit is [`Fit::No`].
struct LayoutMatch<'a> {
    fit: Fit,
    read: Read<'a>,
}

impl<'a> LayoutMatch<'a> {
    fn new(fit: Fit, read: impl FnOnce(&mut EntryCollector) -> Result<()> + 'a) -> Self {
        Self { fit, read: Read::Whole(Box::new(read)) }
    }

    fn in_pieces(
        fit: Fit,
        plan: impl FnOnce(&mut EntryCollector) -> Result<PieceReader> + 'a,
    ) -> Self {
        Self { fit, read: Read::InPieces(Box::new(plan)) }
    }
}

/// Gives each entry of a list to `sink`.
pub fn read(
    mut reader: TextReader<'_>,
    options: &ReadOptions,
    sink: &mut dyn EntrySink,
) -> Result<Report> {
    let hunspell = hunspell_pair(&mut reader, options)?;
    let text = if hunspell.is_some() { String::new() } else { reader.read_list()? };
    read_text(&text, hunspell, &reader, options, sink)
}

/// The stems and affixes, if the input is a Hunspell dictionary and is to be read as one.
fn hunspell_pair(
    reader: &mut TextReader,
    options: &ReadOptions,
) -> Result<Option<(Vec<u8>, Vec<u8>)>> {
    let forced = options.read_as.as_deref().map(layout_named).transpose()?;
    let may_be_hunspell = forced.is_none_or(hunspell::reads_affixes);
    if may_be_hunspell { reader.read_hunspell() } else { Ok(None) }
}

/// Reads a list whose whole `text` has come from `reader`.
fn read_text(
    text: &str,
    hunspell: Option<(Vec<u8>, Vec<u8>)>,
    reader: &TextReader,
    options: &ReadOptions,
    sink: &mut dyn EntrySink,
) -> Result<Report> {
    let mut report = Report::new(reader.name(), reader.messages());
    let read = || {
        let fenced = unfence(text)?;
        fenced.iter().filter_map(|fenced| fenced.note.clone()).for_each(|note| report.note(note));
        let text = fenced.as_ref().map_or(text, |fenced| &fenced.text);
        let as_it_came = ListInput::new(text, hunspell, reader, options, sink);
        let is_typed = as_it_came.is_typed();
        let outline = outline::of(&as_it_came, &mut report, sink);
        let mut entries = EntryCollector::new(&mut report, sink, is_typed);
        let blocks = match outline {
            None => return read_input(&as_it_came, &mut entries),
            Some(outline) if is_typed && !as_it_came.keeps_rows => outline.into_blocks(),
            Some(outline) => vec![outline],
        };
        blocks.iter().try_for_each(|block| {
            entries.sink.name_list(&[], 0);
            let input = ListInput::new(&block.text, None, reader, options, entries.sink);
            read_input(&input.with(block), &mut entries)
        })
    };
    read().map(|()| report).map_err(|error| reader.named(error))
}

fn read_input(input: &ListInput, entries: &mut EntryCollector) -> Result<()> {
    match choose(input)?.read {
        Read::Whole(read) => read(entries),
        Read::InPieces(plan) => plan(entries)?(&mut Piece::whole(input.text), entries),
    }
}

fn layout_named(name: &str) -> Result<&'static ListLayout> {
    let layout = LAYOUTS.iter().find(|layout| layout.name == name);
    layout.ok_or_else(|| unknown("layout of a list is", name, layouts()))
}

/// The name of each layout.
pub fn layouts() -> impl Iterator<Item = &'static str> {
    LAYOUTS.iter().map(|layout| layout.name)
}

/// The layout that the user has named, or else the one that fits best.
fn choose<'a>(input: &'a ListInput<'a>) -> Result<LayoutMatch<'a>> {
    if let Some(name) = &input.options.read_as {
        return Ok((layout_named(name)?.recognise)(input));
    }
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
    // Where every word gets a verdict, reading them all loses nothing.
    if input.guesses.is_some() {
        crate::prefer(&mut readings, |(layout, _)| layout.name == words::LAYOUT.name);
    }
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
