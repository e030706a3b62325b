//! `gridlex key`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gridlex::{Board, BoardParser, ErrorKind, Familiarity, Key, KeyFormat, ListOptions, Message};

use crate::Status;
use crate::context::Context;
use crate::options::{DictionaryOptions, GameOptions, one_of};
use crate::printing::{self, PrintOptions};
use crate::wording::worded;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex key pers/latg/sine/ters -o key.pdf
  gridlex key board.txt --title \"Friday puzzle\" --paper letter -o key.html
  gridlex generate --count 30 --for-children \\
    | gridlex key --batch - --for-children -o week.pdf")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file [default: standard input]
    board: Option<PathBuf>,
    /// Make a numbered puzzle of each line of this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    batch: Option<PathBuf>,
    /// The familiar words; the others are bonus words [default: en-common with en, and so on]
    #[arg(long, value_name = "DICT")]
    common: Option<PathBuf>,
    /// List only one kind of word; familiar leaves out the bonus words
    #[arg(long, value_name = "KIND", value_parser = one_of::<Familiarity>(Familiarity::names()))]
    only: Option<Familiarity>,
    /// List obscenities and slurs too, which are otherwise left out
    #[arg(long)]
    uncensored: bool,
    /// Warn if the board spells an obscenity or a slur
    #[arg(long)]
    family_safe: bool,
    /// Leave out a far wider list of rude words, warn of them, and list only familiar words
    #[arg(long)]
    for_children: bool,
    /// In HTML, show a short definition of the word that is pointed at
    #[arg(long)]
    define: bool,
    #[command(flatten)]
    print: PrintOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    /// The form of the results [default: from the extension of -o, else text]
    #[arg(long, help_heading = "Output", value_parser = one_of::<KeyFormat>(printing::format_names()))]
    format: Option<KeyFormat>,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let format = printing::format(args.format, context.output_path())?;
    let mut options = args.print.options(format, context)?;
    ensure!(
        format == KeyFormat::Html || !args.define,
        "only the HTML key shows definitions; leave --define out, or write a .html file"
    );
    let dictionary = args.dictionary.load(context)?;
    options.only = args.only;
    options.uncensored = args.uncensored;
    options.family_safe = args.family_safe;
    options.for_children = args.for_children;
    options.define = args.define;
    options.common = match &args.common {
        Some(path) => Some(args.dictionary.load_beside(path, &dictionary, context)?),
        None => dictionary.familiar(),
    };
    let mut key = Key::new(&dictionary, args.game.rules()?, options)?;
    let parser = args.game.parser(&dictionary)?;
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
    printing::print(&key, format, context).map(|()| Status::Done)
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
    let mut reader = parser.checked_batch(context.inputs.text(path, reading)?);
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
