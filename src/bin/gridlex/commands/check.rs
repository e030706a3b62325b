//! `gridlex check`

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use gridlex::{Board, Cell, Checker, Verdict};

use super::guesses::{self, Guesses};
use crate::Status;
use crate::context::Context;
use crate::format::{FormatOption, Style, VerdictPrinter, text};
use crate::options::{DictionaryOptions, GameOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex check ILAW/BNGE/IUAO/ASRL bingo
  gridlex check ILAW/BNGE/IUAO/ASRL ilnbia --no-dictionary
  gridlex check ILAW/BNGE/IUAO/ASRL --path \"A2 A1 B2 C2 D3\"
  gridlex check board.txt --words guesses.txt --format csv

The exit status is 1 if any guess is not valid.")]
pub struct Args {
    /// Rows joined by /, a run of letters, or a file; - is standard input
    board: Option<PathBuf>,
    #[command(flatten)]
    guesses: Guesses,
    /// Judge and score the path that a player dragged, such as "B1 A1 A2"; may be repeated
    #[arg(long, value_name = "CELLS", conflicts_with_all = ["typed", "words", "lines", "errors"])]
    path: Vec<String>,
    /// Take each guess, or each line of --words, as such a path
    #[arg(long, conflicts_with = "path")]
    as_paths: bool,
    /// Mark each valid word as familiar, if this list has it, or as a bonus word
    #[arg(long, value_name = "DICT", conflicts_with = "no_dictionary")]
    common: Option<PathBuf>,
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
    args.guesses.expect_words()?;
    context.inputs.is_brief = args.guesses.lone().is_some();
    let dictionary = (!args.no_dictionary).then(|| args.dictionary.load(context)).transpose()?;
    let reading = &args.dictionary.reading();
    let parser = match &dictionary {
        Some(dictionary) => args.game.parser(dictionary)?,
        None => args
            .game
            .parser_in(reading.list_language()?)?
            .assuming_english(reading.language.is_none()),
    };
    let board = context.inputs.board(args.board.as_deref(), parser, reading, context.console)?;
    let mut rules = args.game.rules()?;
    let mut checker = match &dictionary {
        Some(dictionary) => Checker::new(dictionary, rules, &board)?,
        None => {
            rules.min_length = args.game.min_length.unwrap_or(1);
            Checker::without_dictionary(rules, &board)
        }
    };
    if let Some((path, dictionary)) = args.common.as_ref().zip(dictionary.as_ref()) {
        checker = checker.with_common(args.dictionary.load_beside(path, dictionary, context)?)?;
    }
    let style = context.style(&args.format)?;
    let printer = VerdictPrinter::new(style, &checker, rules.min_length, args.guesses.define)?;
    if !args.path.is_empty() {
        return dragged(&args.path, &board, checker, printer, style, context);
    }
    let (Some(guess), Style::Text(terminal)) =
        (args.guesses.lone().filter(|_| !args.as_paths), style)
    else {
        return guesses::run(&args.guesses, args.as_paths, &checker, printer, reading, context);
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

fn dragged(
    paths: &[String],
    board: &Board,
    mut checker: Checker,
    printer: VerdictPrinter,
    style: Style,
    context: &mut Context,
) -> Result<Status> {
    let (mut out, mut verdicts) = (printer.writer.header(), Vec::new());
    for text in paths {
        let path = Cell::parse_path(text).context("--path")?;
        let checked = checker.check_path(&path)?;
        if let (Style::Text(terminal), [_]) = (style, paths) {
            terminal.grid(board, &path, &mut out);
            out.push('\n');
        }
        printer.write(&checked.word, checked, &mut out);
        verdicts.push(checked.verdict);
    }
    context.output()?.finish_with(out)?;
    guesses::status(verdicts.into_iter())
}
