//! `gridlex solve`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridlex::report::Format;
use gridlex::{Board, Engine, Selector, Solver};

use super::batch::{Batch, Sheet};
use crate::Status;
use crate::context::Context;
use crate::format::{AnswerPrinter, FormatOption, Style};
use crate::input::is_stdin;
use crate::options::{DictionaryOptions, Errors, GameOptions, one_of};
use crate::question::QuestionOptions;

/// A smaller board is solved before a progress bar could be seen.
const PROGRESS_CELLS: usize = 50_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex solve pers/latg/sine/ters
  gridlex solve \"SNRT OIEL EQuTT RSAT\" --min-length 6 --paths
  gridlex solve oatr/ihps/htnr/enei --rules word-hunt --top 10
  gridlex solve pers/latg/sine/ters --pattern '*ing' --through A1 --define
  gridlex solve board.csv --dict words.txt --format json
  gridlex solve --batch boards.txt --summary")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file [default: standard input]
    board: Option<PathBuf>,
    /// Solve each line of this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    batch: Option<PathBuf>,
    #[command(flatten)]
    question: QuestionOptions,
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
    /// With inline, every line of a batch is answered in the results, even a bad or empty one
    #[arg(long, value_name = "WHERE", default_value = "stderr", requires = "batch")]
    errors: Errors,
    /// Force a search engine, to measure it; all give the same answers
    #[arg(long, value_name = "NAME", default_value = "auto", help_heading = "Running",
        value_parser = one_of::<Engine>(Engine::names()))]
    engine: Engine,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    context.inputs.is_brief = args.board.as_deref().is_some_and(|board| !is_stdin(board));
    let dictionary = args.dictionary.load(context)?;
    let rules = args.game.rules()?;
    let new_solver = || Solver::new(&dictionary, rules).with_engine(args.engine);
    let mut solver = new_solver()?;
    let parser = args.game.parser(&dictionary)?;
    let reading = &args.dictionary.reading();
    let mut printer = AnswerPrinter::new(context.style(&args.format)?, &dictionary, &rules);
    printer.writer.summary = args.summary;
    printer.writer.paths = args.paths;
    printer.writer.batch = args.batch.is_some();
    printer.writer.inline_errors = args.errors == Errors::Inline;
    let query = args.question.query(&args.dictionary, &dictionary, context)?;
    let selector =
        (!query.is_empty()).then(|| Selector::new(&dictionary, rules, &query)).transpose()?;
    selector.iter().for_each(|selector| context.console.tell(selector.messages()));
    let printer = printer.for_query(&query)?;
    // A selector traces the top words by itself.
    let needs_paths =
        printer.writer.needs_paths() && !args.summary && query.top.is_none() && !query.hints;
    if let Some(path) = &args.batch {
        let is_plain = printer.style == Style::Data(Format::Plain);
        ensure!(
            !(args.paths && is_plain),
            "a plain batch has no place for paths; use --format csv, json or text"
        );
        // Words with paths are so much to print that it pays more to keep them in the cache than to
        // give the solver many boards at once.
        let result_bytes = if is_plain || args.summary { 7 << 20 } else { 256 << 10 };
        let printer = &printer;
        let batch = Batch { path, reading, parser, result_bytes, printer: Some(printer) };
        batch.warm_up(solver)?;
        let new_job = || {
            let mut solver = new_solver().expect("one was made already");
            let mut selector = selector.clone();
            move |boards: &[Board], sheet: &mut Sheet| {
                let mut batch = solver.batch(boards);
                let mut write = |board, out: &mut String| {
                    let Some(selector) = &mut selector else {
                        return printer.write_next(&mut batch, out);
                    };
                    let solution =
                        if needs_paths { batch.next_solution() } else { batch.next_list() }?;
                    let selection = solution.and_then(|solution| selector.select(board, solution));
                    Some(selection.map(|selection| printer.write_selection(&selection, out)))
                };
                boards
                    .iter()
                    .all(|board| sheet.enter(|out| write(board, out).expect("it has that board")));
            }
        };
        return batch.run(new_job, || Ok(String::new()), context);
    }

    let board = context.inputs.board(args.board.as_deref(), parser, reading, context.console)?;
    let output = context.output()?;
    let bar = (board.rows() * board.columns() >= PROGRESS_CELLS)
        .then(|| context.console.progress(Some(1000)));
    if let Some(bar) = bar.clone() {
        bar.set_message(format!("searching {}x{}", board.rows(), board.columns()));
        solver = solver.with_progress(move |done, total| bar.set_position(done * 1000 / total));
    }
    let mut text = printer.writer.header();
    let outcome = match selector {
        None => {
            printer.writer.solve(&mut solver, &board).map(|answer| printer.write(answer, &mut text))
        }
        Some(mut selector) => {
            let solution = if needs_paths { solver.solve(&board) } else { solver.list(&board) };
            let selection = solution.and_then(|solution| selector.select(&board, solution));
            selection.map(|selection| printer.write_selection(&selection, &mut text))
        }
    };
    bar.inspect(|bar| bar.finish_and_clear());
    outcome?;
    output.finish_with(text).map(|()| Status::Done)
}
