//! `gridlex dict`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use gridlex::{Dictionary, Verdict};

use super::guesses::{self, Guesses, Referee};
use crate::Status;
use crate::context::Context;
use crate::format::escape::visible;
use crate::format::terminal::counted;
use crate::format::{Format, FormatOption, Ruling, RulingWriter, csv, json, push_joined};
use crate::options::{DictionaryOptions, ListArgs};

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
        Command::Build { sources, lists } => build(sources, lists, context)?,
        Command::Info(inspect) => {
            let dictionary = inspect.dictionary.load(context)?;
            context.output()?.finish_with(info(&dictionary, context.format(&inspect.format)))?;
        }
        Command::List { spellings, inspect } => {
            let dictionary = inspect.dictionary.load(context)?;
            list(&dictionary, context.format(&inspect.format), *spellings, context)?;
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
            let referee =
                Speller { dictionary: inspect.dictionary.load(context)?, word: String::new() };
            let (format, terminal) = (context.format(&inspect.format), context.terminal());
            let writer = RulingWriter { format, terminal, min_length: 0 };
            return guesses::run(guesses, &referee, writer, inspect.dictionary.encoding(), context);
        }
    }
    Ok(Status::Done)
}

fn build(sources: &[PathBuf], lists: &ListArgs, context: &mut Context) -> Result<()> {
    ensure!(context.names_output(), "name the dictionary to write, as in -o mine.glx");
    ensure!(!context.writes_to_terminal(), "a dictionary is not text; write it to a file with -o");
    let (mut options, mut parts) = (lists.main(), Vec::new());
    for source in sources {
        let part = context.inputs.dictionary(source, &options)?;
        options.language = Some(part.language());
        parts.push(part);
    }
    let dictionary = lists.combine(parts, context)?;
    // A compiled source is copied as it is, so it must be known to be sound.
    dictionary.verify()?;
    context.output()?.finish_with(dictionary.to_bytes())?;
    let words = counted(dictionary.word_count(), "word");
    context.console.note(&format!("compiled {words}, language {}", dictionary.language()));
    Ok(())
}

fn info(dictionary: &Dictionary, format: Format) -> String {
    let (language, words, fingerprint) =
        (dictionary.language(), dictionary.word_count(), dictionary.fingerprint());
    let mut name = String::new();
    match format {
        Format::Json => {
            json::push_string(dictionary.name(), &mut name);
            format!(
                "{{\"name\":{name},\"language\":\"{language}\",\"words\":{words},\"fingerprint\":\"{fingerprint}\"}}\n"
            )
        }
        Format::Csv => {
            csv::push_text(dictionary.name(), &mut name);
            format!("name,language,words,fingerprint\n{name},{language},{words},{fingerprint}\n")
        }
        Format::Plain | Format::Text => {
            let name = visible(dictionary.name()).into_owned();
            let fields = [
                ("name", name),
                ("language", language.to_string()),
                ("words", words.to_string()),
                ("fingerprint", fingerprint),
            ];
            let line = |(label, value)| {
                if format == Format::Text {
                    format!("{label:<12} {value}\n")
                } else {
                    format!("{label}\t{value}\n")
                }
            };
            fields.map(line).concat()
        }
    }
}

fn list(
    dictionary: &Dictionary,
    format: Format,
    spellings: bool,
    context: &mut Context,
) -> Result<()> {
    let (words, mut output) = (dictionary.words()?, context.output()?);
    let mut line = String::from(if format == Format::Csv { "word,spellings\n" } else { "" });
    let push = |spelling, line: &mut String| line.push_str(spelling);
    for (index, word) in words.enumerate() {
        match format {
            Format::Json => {
                json::open_word(word, dictionary.spellings(index), &mut line);
                line.push('}');
            }
            Format::Csv => {
                line.extend([word, ","]);
                push_joined(dictionary.spellings(index), ' ', &mut line, push);
            }
            _ if spellings && dictionary.spellings(index).next().is_some() => {
                push_joined(dictionary.spellings(index), '\n', &mut line, push);
            }
            _ => line.push_str(word),
        }
        line.push('\n');
        output.write(&line)?;
        line.clear();
    }
    output.finish()
}

/// Rules on words with no board.
#[derive(Clone)]
struct Speller {
    dictionary: Dictionary,
    word: String,
}

impl Referee for Speller {
    const HAS_BOARD: bool = false;

    fn rule<'a>(&'a mut self, guess: &'a str) -> gridlex::Result<Ruling<'a>> {
        self.word = self.dictionary.language().fold(guess).unwrap_or_else(|| guess.to_owned());
        let verdict =
            if self.dictionary.contains(guess)? { Verdict::Valid } else { Verdict::NotAWord };
        Ok(Ruling { guess, word: &self.word, verdict, on_board: None })
    }
}
