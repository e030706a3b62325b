//! `gridlex check`

use std::path::PathBuf;

use anyhow::Result;
use gridlex::{Checker, Verdict};

use super::guesses::{self, Guesses};
use crate::Status;
use crate::context::Context;
use crate::format::{FormatOption, Style, VerdictPrinter, text};
use crate::options::{DictionaryOptions, GameOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex check ILAW/BNGE/IUAO/ASRL bingo
  gridlex check ILAW/BNGE/IUAO/ASRL ilnbia --no-dictionary
  gridlex check board.txt --words guesses.txt --format csv

The exit status is 1 if any guess is not valid.")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file; - is standard input
    board: Option<PathBuf>,
    #[command(flatten)]
    guesses: Guesses,
    /// Ask only whether each guess can be traced
    #[arg(long, conflicts_with_all = ["dict", "add", "exclude"])]
    no_dictionary: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    format: FormatOption,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let dictionary = (!args.no_dictionary).then(|| args.dictionary.load(context)).transpose()?;
    let language = dictionary.as_ref().map(|dictionary| dictionary.language()).or(args
        .dictionary
        .lists
        .reading
        .lang);
    let parser = args.game.parser(language.unwrap_or_default());
    let reading = &args.dictionary.reading();
    let board = context.inputs.board(args.board.as_deref(), parser, reading, context.console)?;
    let mut rules = args.game.rules();
    let mut checker = match &dictionary {
        Some(dictionary) => Checker::new(dictionary, rules, &board)?,
        None => {
            rules.min_length = args.game.min_length.unwrap_or(1);
            Checker::without_dictionary(rules, &board)
        }
    };
    let style = context.style(&args.format);
    let printer = VerdictPrinter::new(style, &checker, rules.min_length);
    let (Some(guess), Style::Text(terminal)) = (args.guesses.lone(), style) else {
        return guesses::run(&args.guesses, &checker, printer, reading, context);
    };

    // A lone guess has its path drawn, or as much of it as can be traced.
    let checked = checker.check(guess)?.clone();
    let (start, path) = match checked.verdict {
        Verdict::Valid => (checked.word.clone(), checked.path.clone()),
        _ => checker.longest_traceable(guess),
    };
    let mut out = String::new();
    terminal.grid(&board, &path, &mut out);
    out.push('\n');
    printer.write(guess, &checked, &mut out);
    if checked.verdict != Verdict::Valid {
        text::traced(&checked, &start, &path, &mut out);
    }
    context.output()?.finish_with(out)?;
    guesses::status([checked.verdict].into_iter())
}
