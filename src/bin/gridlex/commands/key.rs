//! `gridlex key`

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use clap::builder::PossibleValue;
use gridlex::{
    Board, BoardParser, Dictionary, ErrorKind, Key, KeyFormat, KeyOptions, ListOptions, Message,
    Pages, Paper,
};

use crate::Status;
use crate::context::Context;
use crate::options::{DictionaryOptions, GameOptions, one_of};
use crate::wording::worded;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex key pers/latg/sine/ters -o key.pdf
  gridlex key board.txt --title \"Friday puzzle\" --paper letter -o key.html
  gridlex generate --count 30 --family-safe \\
    | gridlex key --batch - --family-safe -o week.pdf")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file [default: standard input]
    board: Option<PathBuf>,
    /// Make a numbered puzzle of each line of this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    batch: Option<PathBuf>,
    /// The heading of each page [default: Word grid]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true, value_parser = one_of::<Paper>(Paper::names()))]
    paper: Paper,
    /// Which pages to make
    #[arg(long, value_name = "WHICH", default_value = "both", value_parser = one_of::<Pages>(Pages::names()))]
    pages: Pages,
    /// The familiar words; the others are bonus words [default: en-common with en]
    #[arg(long, value_name = "DICT")]
    common: Option<PathBuf>,
    /// Leave out rude words, and warn if the board spells one
    #[arg(long)]
    family_safe: bool,
    /// In HTML, show a short definition of the word that is pointed at
    #[arg(long)]
    define: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    /// The form of the results [default: from the extension of -o, else text]
    #[arg(long, help_heading = "Output", value_parser = one_of::<KeyFormat>(format_names()))]
    format: Option<KeyFormat>,
}

fn format_names() -> impl Iterator<Item = PossibleValue> {
    let aliases =
        ["htm", "markdown", "txt", "plain"].map(|alias| PossibleValue::new(alias).hide(true));
    KeyFormat::names().map(PossibleValue::new).chain(aliases)
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let format = format(args.format, context.output_path())?;
    ensure!(
        format != KeyFormat::Pdf || !context.writes_to_terminal(),
        "a PDF is not text; write it to a file, as in -o key.pdf"
    );
    ensure!(
        format == KeyFormat::Html || !args.define,
        "only the HTML key shows definitions; leave --define out, or write a .html file"
    );
    let dictionary = args.dictionary.load(context)?;
    let mut key = Key::new(&dictionary, args.game.rules()?, options(args, &dictionary, context)?)?;
    let parser = args.game.parser(dictionary.language())?;
    let reading = &args.dictionary.reading();
    let mut failures = 0;
    match &args.batch {
        Some(path) => failures = add_batch(path, reading, parser, &mut key, context)?,
        None => key.add(&context.inputs.board(
            args.board.as_deref(),
            parser,
            reading,
            context.console,
        )?)?,
    }
    // A missing puzzle would shift the numbers of all that follow it.
    ensure!(
        failures == 0,
        "nothing was written, because {failures} of the boards could not be used"
    );
    context.console.tell(key.messages());
    let file = key.render(format)?;
    context.output()?.finish_with(file).map(|()| Status::Done)
}

fn format(chosen: Option<KeyFormat>, output: Option<&Path>) -> Result<KeyFormat> {
    let Some(path) = output else { return Ok(chosen.unwrap_or(KeyFormat::Text)) };
    chosen.or_else(|| path.extension()?.to_str()?.parse().ok()).with_context(|| {
        format!("{}: name a .pdf, .html, .svg, .md or .txt file, or give --format", path.display())
    })
}

fn options(args: &Args, dictionary: &Dictionary, context: &mut Context) -> Result<KeyOptions> {
    let mut options = KeyOptions::default();
    options.title = args.title.clone();
    options.family_safe = args.family_safe;
    options.define = args.define;
    options.paper = args.paper;
    options.pages = args.pages;
    options.common = match &args.common {
        Some(path) => Some(args.dictionary.load_beside(path, dictionary, context)?),
        None => dictionary.familiar(),
    };
    Ok(options)
}

/// Returns how many lines were reported as bad.
fn add_batch(
    path: &Path,
    reading: &ListOptions,
    mut parser: BoardParser,
    key: &mut Key,
    context: &mut Context,
) -> Result<usize> {
    /// Past this many bad lines, the file is not a batch of boards at all.
    const MAX_FAILURES: usize = 100;
    let mut reader = BoardParser::batch(context.inputs.text(path, reading)?);
    let mut failures = 0;
    let mut board = Board::default();
    while let Some(lines) = reader.next_lines()? {
        for (line, number) in lines.text.lines().zip(lines.first_line..) {
            let located = |message: &Message| message.clone().located(reader.name(), number);
            let added = parser
                .parse_line(line, &mut board)
                .and_then(|has_board| if has_board { key.add(&board) } else { Ok(()) });
            match added {
                Ok(()) => {
                    context.console.tell(&parser.messages().iter().map(located).collect::<Vec<_>>())
                }
                Err(error) if error.kind() != ErrorKind::Input || failures == MAX_FAILURES => {
                    bail!(worded(&located(error.message())))
                }
                Err(error) => {
                    context.console.error(&worded(&located(error.message())));
                    failures += 1;
                }
            }
        }
    }
    context.console.tell(&reader.messages());
    Ok(failures)
}
