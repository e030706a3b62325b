//! `gridlex tally`

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridlex::{Round, report};

use crate::Status;
use crate::context::Context;
use crate::format::{FormatOption, Style, text};
use crate::input::is_stdin;
use crate::options::{DictionaryOptions, GameOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex tally pers/latg/sine/ters red.txt blue.txt
  gridlex tally board.txt round.csv --keep-shared --format json")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file
    board: PathBuf,
    /// A list for each player, named by its file; or one .csv, .tsv or - with a column for each
    #[arg(value_name = "FILE", required = true)]
    lists: Vec<PathBuf>,
    /// Let a word score for everyone who found it
    #[arg(long)]
    keep_shared: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    format: FormatOption,
}

fn is_table(path: &Path) -> bool {
    let is_tabular = |extension: &std::ffi::OsStr| {
        ["csv", "tsv"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    is_stdin(path) || path.extension().is_some_and(is_tabular)
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let dictionary = args.dictionary.load(context)?;
    let rules = args.game.rules();
    let parser = args.game.parser(dictionary.language());
    let encoding = args.dictionary.encoding();
    let board = context.inputs.board(Some(&args.board), parser, encoding, context.console)?;
    let mut round = Round::new();
    round.keep_shared(args.keep_shared);
    for path in &args.lists {
        let reader = context.inputs.text(path, encoding)?;
        if args.lists.len() == 1 && is_table(path) {
            round.read_table(reader)?;
        } else {
            round.read_player(&path.file_stem().unwrap_or_default().to_string_lossy(), reader)?;
        }
    }
    context.console.tell(round.messages());
    let tally = round.tally(&dictionary, rules, &board)?;
    let mut out = String::new();
    match context.style(&args.format) {
        Style::Text(terminal) => text::tally(&tally, &board, rules.min_length, terminal, &mut out),
        Style::Data(format) => out = report::tally(format, &tally),
    }
    context.output()?.finish_with(out).map(|()| Status::Done)
}
