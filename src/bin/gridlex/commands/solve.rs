//! `gridlex solve`

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use gridlex::{Engine, Solver};

use super::batch;
use crate::Status;
use crate::context::Context;
use crate::format::{AnswerWriter, FormatOption};
use crate::options::{DictionaryOptions, GameOptions};

/// A smaller board is solved before a progress bar could be seen.
const PROGRESS_CELLS: usize = 50_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex solve pers/latg/sine/ters
  gridlex solve \"SNRT OIEL EQuTT RSAT\" --min-length 6 --paths
  gridlex solve board.csv --dict words.txt --format json
  gridlex solve --batch boards.txt --summary")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file [default: standard input]
    board: Option<PathBuf>,
    /// Solve each line of this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    batch: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    format: FormatOption,
    /// Give the totals without the words
    #[arg(long)]
    summary: bool,
    /// Show each word's path; csv and json always do
    #[arg(long, conflicts_with = "summary")]
    paths: bool,
    /// Force a search engine, to measure it; all give the same answers
    #[arg(long, value_name = "NAME", default_value = "auto", help_heading = "Running")]
    engine: EngineChoice,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineChoice {
    Auto,
    Walk,
    Portable,
    Avx2,
    Avx512,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let (dictionary, rules) = (args.dictionary.load(context)?, args.game.rules());
    let engine = match args.engine {
        EngineChoice::Auto => Engine::Auto,
        EngineChoice::Walk => Engine::Walk,
        EngineChoice::Portable => Engine::Portable,
        EngineChoice::Avx2 => Engine::Avx2,
        EngineChoice::Avx512 => Engine::Avx512,
    };
    let new_solver = || Solver::new(&dictionary, rules).with_engine(engine);
    let mut solver = new_solver()?;
    let (parser, encoding) = (args.game.parser(dictionary.language()), args.dictionary.encoding());
    let mut writer =
        AnswerWriter::new(context.format(&args.format), context.terminal(), &dictionary, &rules);
    (writer.summary, writer.paths, writer.batch) = (args.summary, args.paths, args.batch.is_some());
    if let Some(path) = &args.batch {
        let new_solver = || new_solver().expect("one was made already");
        return batch::run(path, encoding, &parser, new_solver, &writer, context);
    }

    let board = context.inputs.board(args.board.as_deref(), parser, encoding, context.console)?;
    let output = context.output()?;
    let bar = (board.rows() * board.columns() >= PROGRESS_CELLS)
        .then(|| context.console.progress(Some(1000)));
    if let Some(bar) = bar.clone() {
        bar.set_message(format!("searching {}x{}", board.rows(), board.columns()));
        solver = solver.with_progress(move |done, total| bar.set_position(done * 1000 / total));
    }
    let answer = writer.solve(&mut solver, &board);
    bar.inspect(|bar| bar.finish_and_clear());
    let mut text = writer.header().to_owned();
    writer.write(answer?, &mut text);
    output.finish_with(text).map(|()| Status::Done)
}
