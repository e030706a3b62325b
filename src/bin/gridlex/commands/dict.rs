//! `gridlex dict`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use gridlex::Checker;
use gridlex::report::{self, visible};

use super::guesses::{self, Guesses};
use super::upkeep;
use crate::Status;
use crate::context::Context;
use crate::format::{FormatOption, Style, VerdictPrinter, text};
use crate::options::{DictionaryOptions, ListArgs};
use crate::wording::counted;

pub const EXAMPLES: &str = "Examples:
  gridlex dict build mots.txt --lang fr -o fr.glx
  gridlex dict info --dict fr.glx
  gridlex dict check zebra zebrx";

#[derive(Subcommand)]
pub enum Command {
    /// Compile word lists into a dictionary that opens at once
    #[command(after_help = "Examples:
  gridlex dict build mots.txt --lang fr -o fr.glx
  gridlex dict build en words.txt --exclude banned.txt -o house.glx")]
    Build {
        /// Word lists or dictionaries to merge
        #[arg(value_name = "LIST", required = true)]
        sources: Vec<PathBuf>,
        /// Keep only the N words of each frequency list that have the highest counts
        #[arg(long, value_name = "N")]
        most_frequent: Option<NonZeroUsize>,
        #[command(flatten)]
        lists: ListArgs,
    },
    /// Show a dictionary's language, size and fingerprint
    #[command(
        after_help = "Examples:\n  gridlex dict info\n  gridlex dict info --dict fr.glx --format json"
    )]
    Info(Inspect),
    /// Print every word
    #[command(
        after_help = "Examples:\n  gridlex dict list --dict en-common\n  gridlex dict list --dict fr.glx --spellings"
    )]
    List {
        /// Print each real spelling in place of the folded word, as a list to build from
        #[arg(long)]
        spellings: bool,
        #[command(flatten)]
        inspect: Inspect,
    },
    /// Check every word of a dictionary against its header
    #[command(after_help = "Examples:\n  gridlex dict verify --dict fr.glx")]
    Verify(DictionaryOptions),
    /// Say which words are in the dictionary
    #[command(
        after_help = "Examples:\n  gridlex dict check zebra zebrx\n  gridlex dict check --words guesses.txt --format csv"
    )]
    Check {
        #[command(flatten)]
        guesses: Guesses,
        #[command(flatten)]
        inspect: Inspect,
    },
    /// Print the words that only one of two lists or dictionaries has
    Diff(upkeep::DiffArgs),
    /// Print every doubtful entry of a word list
    Lint(upkeep::LintArgs),
}

#[derive(Args)]
pub struct Inspect {
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    format: FormatOption,
}

pub fn run(command: &Command, context: &mut Context) -> Result<Status> {
    match command {
        Command::Build { sources, most_frequent, lists } => {
            build(sources, *most_frequent, lists, context)?
        }
        Command::Diff(args) => return upkeep::diff(args, context),
        Command::Lint(args) => return upkeep::lint(args, context),
        Command::Info(inspect) => {
            let dictionary = inspect.dictionary.load(context)?;
            let info = match context.style(&inspect.format)? {
                Style::Text(_) => text::info(&dictionary),
                Style::Data(format) => report::info(format, &dictionary),
            };
            context.output()?.finish_with(info)?;
        }
        Command::List { spellings, inspect } => {
            let dictionary = inspect.dictionary.load(context)?;
            let pieces =
                report::words(context.style(&inspect.format)?.format(), &dictionary, *spellings)?;
            context.output()?.finish_with_all(pieces)?;
        }
        Command::Verify(options) => {
            let dictionary = options.load(context)?;
            dictionary.verify()?;
            let words = counted(dictionary.word_count(), "word");
            context
                .output()?
                .finish_with(format!("{}: ok, {words}\n", visible(dictionary.name())))?;
        }
        Command::Check { guesses, inspect } => {
            guesses.expect_words()?;
            context.inputs.is_brief = guesses.lone().is_some();
            let checker = Checker::without_board(&inspect.dictionary.load(context)?);
            let printer =
                VerdictPrinter::new(context.style(&inspect.format)?, &checker, 0, guesses.define)?;
            return guesses::run(
                guesses,
                false,
                &checker,
                printer,
                &inspect.dictionary.reading(),
                context,
            );
        }
    }
    Ok(Status::Done)
}

fn build(
    sources: &[PathBuf],
    most_frequent: Option<NonZeroUsize>,
    lists: &ListArgs,
    context: &mut Context,
) -> Result<()> {
    ensure!(context.names_output(), "name the dictionary to write, as in -o mine.glx");
    ensure!(!context.writes_to_terminal(), "a dictionary is not text; write it to a file with -o");
    let is_text = |ending: String| ["csv", "json", "jsonl", "tsv", "txt"].contains(&&*ending);
    ensure!(
        !context.output_ending().is_some_and(is_text),
        "a dictionary is not text; name a .glx file, or write its words with `gridlex dict list`"
    );
    let mut main = Vec::new();
    for path in sources {
        let source = context.inputs.dictionary(path, context.console)?;
        // A dictionary may be replaced with one built from it. A word list holds more than its words.
        if !source.is_list() {
            source.files().iter().for_each(|file| context.inputs.release(file));
        }
        main.push(source);
    }
    let mut options = lists.reading.options();
    options.most_frequent = most_frequent.map(NonZeroUsize::get);
    let dictionary = lists.load(main, &options, context)?;
    // A compiled source is copied as it is, so it must be known to be sound.
    dictionary.verify()?;
    context.output()?.finish_with(dictionary.to_bytes())?;
    let words = counted(dictionary.word_count(), "word");
    context.console.note(&format!("compiled {words}, language {}", dictionary.language()));
    Ok(())
}
