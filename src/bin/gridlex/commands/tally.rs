//! `gridlex tally`

use std::path::PathBuf;

use anyhow::Result;
use gridlex::{PlayersIn, Round, report};

use crate::Status;
use crate::context::Context;
use crate::format::{FormatOption, Style, text};
use crate::input::is_stdin;
use crate::options::{DictionaryOptions, GameOptions, one_of};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex tally pers/latg/sine/ters red.txt blue.txt
  gridlex tally board.txt round.csv --keep-shared --format json")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file
    board: PathBuf,
    /// A list for each player, named by its file; or one table of all: .csv, .tsv, a workbook or -
    #[arg(value_name = "FILE", required = true)]
    lists: Vec<PathBuf>,
    /// Let a word score for everyone who found it
    #[arg(long)]
    keep_shared: bool,
    /// List obscenities and slurs too among the words that nobody found
    #[arg(long)]
    uncensored: bool,
    /// Whether a table has a column for each player, or a player on each row [default: detected]
    #[arg(long, value_name = "WHERE", value_parser = one_of::<PlayersIn>(PlayersIn::names()))]
    players_in: Option<PlayersIn>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    format: FormatOption,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let dictionary = args.dictionary.load(context)?;
    let rules = args.game.rules()?;
    let parser = args.game.parser(&dictionary)?;
    let reading = &args.dictionary.reading();
    let board = context.inputs.board(Some(&args.board), parser, reading, context.console)?;
    let mut round = Round::new();
    round.keep_shared(args.keep_shared);
    round.uncensored(args.uncensored);
    if let Some(players) = args.players_in {
        round.players_in(players);
    }
    for path in &args.lists {
        let reader = context.inputs.text(path, reading)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        match args.lists.len() {
            1 if is_stdin(path) => round.read_table(reader)?,
            1 => round.read_only_file(&name, reader)?,
            _ => round.read_player(&name, reader)?,
        }
    }
    let tally = round.tally(&dictionary, rules, &board)?;
    context.console.tell(round.messages());
    let style = context.style(&args.format)?;
    let output = context.output()?;
    match style {
        Style::Text(terminal) => {
            output.finish_with_all(text::tally(&tally, &board, rules.min_length, terminal))?
        }
        Style::Data(format) => output.finish_with_all(report::tally_pieces(format, &tally))?,
    }
    Ok(Status::Done)
}
