//! `gridlex worksheet`

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::builder::PossibleValuesParser;
use gridlex::{
    BoardParser, Directions, Key, ListOptions, Puzzle, Rules, WordBank, Worksheet, WorksheetKind,
    WorksheetOptions, report,
};

use super::generate::{indices, seed_or_new};
use crate::Status;
use crate::context::Context;
use crate::input::{self, or_piped};
use crate::options::{ReadingArgs, one_of, parse_size, parsed};
use crate::printing::{self, PrintOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex worksheet friend because people \"ice cream\" -o search.pdf
  gridlex worksheet --words spellings.csv --count 30 --per-page 2 -o week.pdf
  gridlex worksheet --words spellings.csv --clues --kind cover -o cover.html

The exit status is 1 if the words do not fit the size or the shape.")]
pub struct Args {
    /// Words or quoted phrases to hide [default: the list on standard input]
    #[arg(value_name = "WORD")]
    entries: Vec<String>,
    /// Hide the words of this list; a second column holds clues
    #[arg(long, value_name = "FILE")]
    words: Vec<PathBuf>,
    /// A word search, words that wind, or winding words that use every tile once
    #[arg(long, default_value = "straight", value_parser = one_of::<WorksheetKind>(WorksheetKind::names()))]
    kind: WorksheetKind,
    /// How many different puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The same seed, words and options always give the same puzzles [default: random, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The index of the first puzzle, from 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    start: u64,
    /// Rows by columns [default: as small as is comfortable]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// Keep the holes of this board; text such as .xx./xxxx/.xx. or a file
    #[arg(long, value_name = "BOARD")]
    shape: Option<PathBuf>,
    /// Which ways straight words run, by compass point, or all [default: e,s,se,ne]
    #[arg(long, value_name = "POINTS", value_parser = parsed::<Directions>)]
    directions: Option<Directions>,
    /// Every third letter that the words of a word search leave over spells this
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// With --kind cover, this word touches two opposite sides
    #[arg(long, value_name = "WORD")]
    span: Option<String>,
    /// Print each word's clue in its place
    #[arg(long)]
    clues: bool,
    /// The filler never spells these words, nor any that --for-children avoids
    #[arg(long, value_name = "NAME|FILE")]
    avoid: Vec<PathBuf>,
    /// Worksheets always are, so these change nothing
    #[arg(long, alias = "family-safe", hide = true)]
    for_children: bool,
    #[command(flatten)]
    print: PrintOptions,
    /// Draw the filler from the letters of this dictionary or word list [default: the language's]
    #[arg(short, long, value_name = "NAME|FILE", help_heading = "Dictionary")]
    dict: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
    /// The form of the results [default: from the extension of -o, else text]
    #[arg(long, help_heading = "Output", value_parser = PossibleValuesParser::new(printing::format_names().chain(["json".into()])))]
    format: Option<String>,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    input::expect_words(&args.entries, "--words")?;
    if matches!(
        args.format.as_deref().or(context.output_ending().as_deref()),
        Some("json" | "jsonl")
    ) {
        let puzzles = puzzles(args, context)?;
        let lines = puzzles.iter().map(|puzzle| report::puzzle_pages(puzzle, args.print.pages));
        context.output()?.finish_with_all(lines)?;
    } else {
        let chosen = args.format.as_deref().map(str::parse).transpose()?;
        let format = printing::format(chosen, context.output_path())?;
        let options = args.print.options(format, context)?;
        printing::print(&Key::of_puzzles(puzzles(args, context)?, options)?, format, context)?;
    }
    Ok(Status::Done)
}

fn puzzles(args: &Args, context: &mut Context) -> Result<Vec<Puzzle>> {
    let mut reading = args.reading.options();
    let options = options(args, &mut reading, context)?;
    let mut bank =
        WordBank::new(reading.list_language()?).assuming_english(reading.language.is_none());
    for entry in args.entries.iter().flat_map(|entries| entries.split(',')) {
        if !entry.trim().is_empty() {
            bank.add(entry, None)?;
        }
    }
    let missing = "give the words to hide, or a list of them with --words";
    let piped = (args.entries.is_empty() && args.words.is_empty()).then(|| or_piped(None, missing));
    for path in args.words.iter().map(PathBuf::as_path).chain(piped.transpose()?) {
        bank.add_list(context.inputs.text(path, &reading)?, &reading)?;
    }
    context.console.tell(bank.messages());
    let worksheet = Worksheet::new(&bank, &options, seed_or_new(args.seed, context.console))?;
    context.console.tell(worksheet.messages());
    Ok(worksheet.different_puzzles(indices(args.start, args.count)?)?)
}

/// Gives `reading` the language of a compiled dictionary.
fn options(
    args: &Args,
    reading: &mut ListOptions,
    context: &mut Context,
) -> Result<WorksheetOptions> {
    let mut options = WorksheetOptions::default();
    // --column and its like describe the words to hide, and no other file.
    let mut plain = ListOptions::default();
    plain.language = reading.language;
    plain.encoding = reading.encoding.clone();
    plain.parts = reading.parts.clone();
    if let Some(path) = &args.dict {
        let dictionary = context.inputs.dictionary(path, context.console)?.load(&plain)?;
        context.console.tell(dictionary.messages());
        plain.language = (!dictionary.assumes_english()).then(|| dictionary.language());
        reading.language = plain.language;
        options.dictionary = Some(dictionary);
    }
    plain.every_word = true;
    for path in &args.avoid {
        let list = context.inputs.dictionary(path, context.console)?.load(&plain)?;
        context.console.tell(list.messages());
        options.avoid.push(list);
    }
    if let Some(shape) = &args.shape {
        let parser = BoardParser::new(plain.language.unwrap_or_default(), &Rules::classic());
        let board = context.inputs.board(Some(shape), parser, &plain, context.console);
        options.shape = Some(board.context("--shape")?);
    }
    options.kind = args.kind;
    options.size = args.size;
    options.directions = args.directions;
    options.message = args.message.clone();
    options.span = args.span.clone();
    options.clues = args.clues;
    Ok(options)
}
