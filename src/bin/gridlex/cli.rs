//! The command tree.

use std::io::Write;

use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};
use gridlex::report::visible;

use crate::commands;
use crate::global::Global;

const EXAMPLES: &str = "\
Examples:
  gridlex solve pers/latg/sine/ters              Every word on a board
  gridlex check pers/latg/sine/ters plates       Does this word count?
  gridlex tally ca/ts red.txt blue.txt           Score a round
  gridlex key pers/latg/sine/ters -o key.pdf     A puzzle sheet and its key
  gridlex worksheet cat dog hen -o pets.pdf      A word search of your own words
  gridlex generate --count 7 --word-count 120..  A week of rich boards

Exit status: 0 done, 1 the answer is no, 2 an error or a limit.";

/// Find, check and print the words on Boggle-style letter grids
#[derive(Parser)]
#[command(name = "gridlex", bin_name = "gridlex", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Subcommand)]
pub enum Command {
    /// List every word on a board, or on each board of a file
    Solve(commands::solve::Args),
    /// Sum up the counts, the scores and the words of many boards
    Stats(commands::stats::Args),
    /// Give a verdict, a score and a path for each guess
    Check(commands::check::Args),
    /// Score a round from several players' lists
    Tally(commands::tally::Args),
    /// Answer algospot's BOGGLE input format
    Judge(commands::judge::Args),
    /// Make puzzle sheets and answer keys as PDF, HTML, SVG, Markdown or text
    Key(commands::key::Args),
    /// Hide your own words in word searches and other puzzles, with their keys
    Worksheet(commands::worksheet::Args),
    /// Make boards that meet constraints, or hunt for the best one
    Generate(commands::generate::Args),
    /// Compile, inspect and compare dictionaries, and check words with no board
    #[command(subcommand, after_help = commands::dict::EXAMPLES)]
    Dict(commands::dict::Command),
    /// Print a shell completion script
    Completions(commands::about::CompletionsArgs),
    /// Print the manual page
    #[command(after_help = "Examples:\n  gridlex man | man -l -\n  gridlex man -o gridlex.1")]
    Man,
    /// Print the licences and credits of gridlex, its word lists and its font
    #[command(alias = "licenses", after_help = "Examples:\n  gridlex licences -o NOTICE.txt")]
    Licences,
}

impl Cli {
    /// Parses the arguments, or exits with help or a usage error.
    pub fn from_environment() -> Self {
        Self::try_parse().unwrap_or_else(|mut error| {
            // A usage error repeats the argument, which may be any file name.
            for kind in
                [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
            {
                if let Some(ContextValue::String(text)) = error.get(kind)
                    && visible(text) != *text
                {
                    error.insert(kind, ContextValue::String(visible(text).into_owned()));
                    error.remove(ContextKind::Suggested);
                }
            }
            // clap would exit with success even if the help could not be written.
            if let Err(cause) = error.print()
                && cause.kind() != std::io::ErrorKind::BrokenPipe
            {
                let _ = writeln!(
                    std::io::stderr(),
                    "error: standard output: cannot be written: {cause}"
                );
                std::process::exit(crate::Status::Failed as i32);
            }
            std::process::exit(error.exit_code())
        })
    }
}
